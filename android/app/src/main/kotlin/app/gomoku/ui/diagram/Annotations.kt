package app.gomoku.ui.diagram

import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.drawscope.Stroke
import app.gomoku.core.view.ForbiddenMark
import app.gomoku.core.view.MarkKind
import app.gomoku.core.view.PointMark
import app.gomoku.core.view.ShapeTag
import app.gomoku.core.view.Stone
import app.gomoku.core.view.Zone

private val Cream: Color = Color(0xFFFFF4E4)

internal fun DiagramPainter.zone(zone: Zone) {
    val (area, corners) = Rect(at(zone.first), at(zone.last)).inflate(pitch * 0.56f) to CornerRadius(pitch * 0.3f)
    drawRoundRect(Cream.copy(alpha = 0.5f), area.topLeft, area.size, corners)
    drawRoundRect(Pine, area.topLeft, area.size, corners, Stroke(pitch * 0.07f))
}

internal fun DiagramPainter.cross(mark: ForbiddenMark) {
    val (centre, arm) = at(mark.spot) to pitch * 0.18f
    val (paper, ink) = if (mark.played) Vermilion to Color.White else Cream.copy(alpha = 0.9f) to Vermilion
    drawCircle(paper, radius * 0.76f, centre)
    listOf(Offset(arm, arm), Offset(arm, -arm)).forEach {
        drawLine(ink, centre - it, centre + it, pitch * 0.1f, StrokeCap.Round)
    }
}

/** A right move is round and a wrong one square, so that colour is not all that tells them apart. */
internal fun DiagramPainter.mark(mark: PointMark) {
    val centre = at(mark.spot)
    val badge = { paper: Color, rounding: Float ->
        val (area, corners) = Rect(centre, radius * 0.82f) to CornerRadius(radius * rounding)
        drawRoundRect(paper, area.topLeft, area.size, corners)
        drawRoundRect(if (paper == Cream) Ink else Cream, area.topLeft, area.size, corners, Stroke(pitch * 0.04f))
        label(mark.text, centre, if (paper == Cream) Ink else Color.White)
    }
    val proposal = { stone: Stone ->
        drawStone(stone, centre, radius * 0.8f, alpha = 0.84f, shadow = 0f)
        drawCircle(Indigo, radius * 0.84f, centre, style = Stroke(pitch * 0.06f))
        label(mark.text, centre, stone.contrast)
    }
    when (mark.kind) {
        MarkKind.GOOD -> badge(Pine, 1f)
        MarkKind.BAD -> badge(Vermilion, 0.25f)
        MarkKind.PLAIN -> badge(Cream, 0.25f)
        MarkKind.BLACK -> proposal(Stone.BLACK)
        MarkKind.WHITE -> proposal(Stone.WHITE)
    }
}

internal fun DiagramPainter.tag(tag: ShapeTag) {
    val (centre, height) = Offset(tag.x, tag.y) * size.width to pitch * 0.62f
    val pill = Size(tag.width * size.width + height, height)
    drawRoundRect(Indigo, centre - Offset(pill.width, pill.height) / 2f, pill, CornerRadius(height / 2))
    write(tag.text, centre, pitch * 0.42f, Color.White)
}

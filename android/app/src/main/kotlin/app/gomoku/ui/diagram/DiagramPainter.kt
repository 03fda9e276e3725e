package app.gomoku.ui.diagram

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.lerp
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.PathEffect
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.sp
import app.gomoku.core.view.BoardGrid
import app.gomoku.core.view.Crosshair
import app.gomoku.core.view.Diagram
import app.gomoku.core.view.RowKind
import app.gomoku.core.view.Spot
import kotlin.math.min

internal val Ink: Color = Color(0xFF4A3212)
internal val Pine: Color = Color(0xFF0B5A44)
internal val Vermilion: Color = Color(0xFFC62814)
internal val Indigo: Color = Color(0xFF1F5FB0)

/** Where a spot is on a board [side] pixels square. */
fun BoardGrid.centreOf(
    spot: Spot,
    side: Float,
): Offset = Offset(xs[spot.column], ys[spot.row]) * side

/** The layers of a diagram. Every size is a share of the distance between lines. */
internal class DiagramPainter(
    scope: DrawScope,
    private val diagram: Diagram,
    private val measurer: TextMeasurer,
) : DrawScope by scope {
    private val grid: BoardGrid = diagram.grid
    private val side: Float = size.width
    val pitch: Float = grid.pitch * side
    val radius: Float = pitch * 0.475f
    private val first: Offset = Offset(grid.ends.left, grid.ends.top) * side
    private val last: Offset = Offset(grid.ends.right, grid.ends.bottom) * side

    fun at(spot: Spot): Offset = grid.centreOf(spot, side)

    /** [landing] and [tracing] are how far the last stone and the rows have got, from 0 to 1. */
    fun paint(
        crosshair: Crosshair? = null,
        landing: Float = 1f,
        tracing: Float = 1f,
    ) {
        diagram.zone?.let { zone(it) }
        grid(crosshair?.spot)
        crosshair?.let { crosshair(it) }
        stones(landing)
        rows(tracing)
        numbers()
        diagram.forbidden.forEach { cross(it) }
        diagram.marks.forEach { mark(it) }
        diagram.tags.forEach { tag(it) }
        crosshair?.let { preview(it) }
    }

    private fun grid(aimed: Spot?) {
        val (ink, thin) = Ink.copy(alpha = 0.66f) to (pitch * 0.034f).coerceAtLeast(1f)
        val width = { at: Float, from: Float, to: Float ->
            if (min(at - from, to - at) <
                pitch / 2
            ) {
                thin * 2.4f
            } else {
                thin
            }
        }
        for (x in grid.xs.map { it * side }) {
            drawLine(ink, Offset(x, first.y), Offset(x, last.y), width(x, first.x, last.x), StrokeCap.Square)
        }
        for (y in grid.ys.map { it * side }) {
            drawLine(ink, Offset(first.x, y), Offset(last.x, y), width(y, first.y, last.y), StrokeCap.Square)
        }
        grid.stars.forEach { drawCircle(Ink, pitch * 0.105f, at(it)) }
        val inset = grid.labelInset * side
        grid.columnLabels.forEachIndexed { column, label ->
            coordinate(label, Offset(grid.xs[column] * side, side - inset), column == aimed?.column)
        }
        grid.rowLabels.forEachIndexed { row, label ->
            coordinate(
                label,
                Offset(inset, grid.ys[row] * side),
                row == aimed?.row,
            )
        }
    }

    private fun coordinate(
        label: String,
        centre: Offset,
        aimed: Boolean,
    ) {
        if (aimed) drawCircle(Pine, pitch * 0.34f, centre)
        write(label, centre, pitch * 0.4f, if (aimed) Color.White else Ink)
    }

    /** Runs from edge to edge, so that it shows round the finger that hides the point. */
    private fun crosshair(crosshair: Crosshair) {
        val centre = at(crosshair.spot)
        drawLine(Pine, Offset(first.x, centre.y), Offset(last.x, centre.y), pitch * 0.085f)
        drawLine(Pine, Offset(centre.x, first.y), Offset(centre.x, last.y), pitch * 0.085f)
    }

    private fun preview(crosshair: Crosshair) {
        val centre = at(crosshair.spot)
        crosshair.stone?.let { drawStone(it, centre, radius * 0.94f, alpha = 0.66f, shadow = 0f) }
        drawCircle(Pine, radius * 1.2f, centre, style = Stroke(pitch * 0.1f))
    }

    private fun stones(landing: Float) {
        diagram.stones.forEach {
            val down = if (it.isLast) landing else 1f
            drawStone(it.stone, at(it.spot), radius * (1.35f - 0.35f * down), alpha = 0.3f + 0.7f * down)
        }
    }

    /** A ring on each stone, joined by a line that leaves the stones and their numbers clear. */
    private fun rows(tracing: Float) {
        diagram.rows.forEach { row ->
            // The deep colour shows on wood and shell, and the bright one on slate.
            val (deep, bright) =
                when (row.kind) {
                    RowKind.WIN -> Pine to Color(0xFF5FE3AE)
                    RowKind.FOUL -> Vermilion to Color(0xFFFF9C85)
                    RowKind.VOID, RowKind.NOTED -> Indigo to Color(0xFFA9D2FF)
                }
            val dashes = PathEffect.dashPathEffect(floatArrayOf(pitch * 0.22f, pitch * 0.14f))
            val effect = dashes.takeIf { row.kind == RowKind.VOID }
            val centres = row.spots.map(::at)
            val reached = centres.take((tracing * centres.lastIndex).toInt() + 1)
            val (start, end) = centres.first() to lerp(centres.first(), centres.last(), tracing)
            reached.forEach { drawCircle(deep, radius, it, style = Stroke(pitch * 0.1f)) }
            drawLine(deep, start, end, pitch * 0.22f, StrokeCap.Round)
            drawLine(bright, start, end, pitch * 0.1f, pathEffect = effect)
        }
    }

    private fun numbers() {
        val lined = diagram.rows.flatMap { it.spots }.toSet()
        diagram.stones.forEach { stone ->
            val (centre, number) = at(stone.spot) to stone.number?.toString()
            if (number != null) {
                if (stone.spot in lined) drawStone(stone.stone, centre, radius * 0.88f, shadow = 0f)
                if (stone.isLast) drawCircle(Vermilion, radius * 0.92f, centre, style = Stroke(pitch * 0.1f))
                label(number, centre, stone.stone.contrast)
            } else if (stone.isLast) {
                drawCircle(stone.stone.contrast, radius * 0.4f, centre)
                drawCircle(Vermilion, radius * 0.3f, centre)
            }
        }
    }

    /** Writes what has to fit on one point. */
    fun label(
        text: String,
        centre: Offset,
        colour: Color,
    ): Unit = write(text, centre, pitch * (if (text.length > 2) 0.37f else 0.46f), colour)

    /** Sized in pixels: the board does not grow with the text setting, so its writing cannot. */
    fun write(
        text: String,
        centre: Offset,
        height: Float,
        colour: Color,
    ) {
        val style = TextStyle(fontSize = height.sp, fontWeight = FontWeight.Medium)
        val layout = measurer.measure(text, style, density = Density(1f))
        drawText(layout, colour, centre - Offset(layout.size.width / 2f, layout.size.height / 2f))
    }
}

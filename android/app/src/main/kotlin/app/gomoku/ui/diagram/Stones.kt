package app.gomoku.ui.diagram

import androidx.compose.foundation.Canvas
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.withTransform
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Stone
import app.gomoku.ui.LocalDark

// One stone of each kind is shaded at this radius, and scaled to wherever it is needed.
private const val RADIUS = 100f
private val Highlight = Offset(-34f, -38f)

private val Slate =
    Brush.radialGradient(
        0f to Color(0xFF666A72),
        0.38f to Color(0xFF2A2C31),
        1f to Color(0xFF08090B),
        center = Highlight,
        radius = 145f,
    )
private val Shell =
    Brush.radialGradient(
        0f to Color.White,
        0.55f to Color(0xFFF5F2EA),
        1f to Color(0xFFC6C0B1),
        center = Highlight,
        radius = 155f,
    )
private val ShadowCentre = Offset(9f, 15f)
private val Shadow =
    Brush.radialGradient(
        0.72f to Color(0x702A1600),
        1f to Color(0x002A1600),
        center = ShadowCentre,
        radius = 116f,
    )

/** The colour that shows up on a stone. */
val Stone.contrast: Color
    get() = if (this == Stone.BLACK) Color.White else Color(0xFF1B1A18)

fun DrawScope.drawStone(
    stone: Stone,
    centre: Offset,
    radius: Float,
    alpha: Float = 1f,
    shadow: Float = alpha,
) {
    withTransform({
        translate(centre.x, centre.y)
        scale(radius / RADIUS, radius / RADIUS, Offset.Zero)
    }) {
        drawCircle(Shadow, 116f, ShadowCentre, shadow)
        drawCircle(if (stone == Stone.BLACK) Slate else Shell, RADIUS, Offset.Zero, alpha)
    }
}

/** A stone away from the board, with a rim so that it shows on a background of its own colour. */
@Composable
fun StoneSwatch(
    stone: Stone,
    modifier: Modifier = Modifier,
) {
    val rim = if (LocalDark.current) Color(0x66FFFFFF) else Color(0x33000000)
    Canvas(modifier) {
        val radius = size.minDimension * 0.46f
        drawStone(stone, center, radius, shadow = 0.45f)
        drawCircle(rim, radius, style = Stroke(0.8.dp.toPx()))
    }
}

package app.gomoku.ui.diagram

import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.drawWithCache
import androidx.compose.ui.draw.shadow
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Path
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import kotlin.random.Random

private val Corners = RoundedCornerShape(10.dp)
private val Grain = Color(0xFF8A5A1E)

private class Fibre(
    val path: Path,
    val width: Float,
    val alpha: Float,
)

/** A slab of straight-grained wood, drawn rather than stored so that it is sharp at any size. */
fun Modifier.wood(
    dark: Boolean,
    lift: Dp,
): Modifier = shadow(lift, Corners).clip(Corners).drawWithCache { onDrawBehind(grain(size, dark)) }

/** Lays out the grain, and gives the way to draw it. */
internal fun Density.grain(
    size: Size,
    dark: Boolean,
): DrawScope.() -> Unit {
    val tones = if (dark) listOf(Color(0xFFCBA365), Color(0xFFB38547)) else listOf(Color(0xFFF0D095), Color(0xFFE0B36C))
    val base = Brush.linearGradient(tones, Offset.Zero, Offset(size.width, size.height))
    val edge =
        Brush.verticalGradient(
            0f to Color(0x30FFFFFF),
            0.012f to Color.Transparent,
            0.985f to Color.Transparent,
            1f to Color(0x40402000),
        )
    val random = Random(15)
    val fibres =
        List((size.width / 4.dp.toPx()).toInt()) { index ->
            val x = random.nextFloat() * size.width
            val sway = (0.004f + random.nextFloat() * 0.016f) * size.width
            val path = Path()
            path.moveTo(x, 0f)
            path.cubicTo(x + sway, size.height * 0.35f, x - sway, size.height * 0.7f, x + sway / 2, size.height)
            val broad = index % 6 == 0
            val width = (if (broad) 14.dp else 1.2.dp).toPx() * (0.3f + random.nextFloat())
            Fibre(path, width, (if (broad) 0.035f else 0.085f) * random.nextFloat())
        }
    return {
        drawRect(base)
        fibres.forEach { drawPath(it.path, Grain, it.alpha, Stroke(it.width)) }
        drawRect(edge)
    }
}

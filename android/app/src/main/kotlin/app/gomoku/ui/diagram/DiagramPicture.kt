package app.gomoku.ui.diagram

import android.content.Context
import android.graphics.Bitmap
import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.tween
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.SideEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.drawWithCache
import androidx.compose.ui.draw.shadow
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Canvas
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.asAndroidBitmap
import androidx.compose.ui.graphics.drawscope.CanvasDrawScope
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.font.createFontFamilyResolver
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.LayoutDirection
import androidx.compose.ui.unit.dp
import app.gomoku.core.backdropSteps
import app.gomoku.core.diagramLayers
import app.gomoku.core.drawing.Coord
import app.gomoku.core.drawing.Crosshair
import app.gomoku.core.drawing.Diagram
import app.gomoku.core.drawing.Step
import app.gomoku.core.drawing.Stone
import app.gomoku.core.drawing.Surface
import app.gomoku.core.swatchSteps
import app.gomoku.ui.LocalDark

private const val BITMAP_SIDE: Int = 1200
private val Corners = RoundedCornerShape(10.dp)

/** A diagram on its wood. [modifier] has to make it square. */
@Composable
fun DiagramPicture(
    diagram: Diagram,
    modifier: Modifier = Modifier,
    crosshair: Crosshair? = null,
    lift: Dp = 0.dp,
) {
    // Room for every coordinate and move number.
    val measurer = rememberTextMeasurer(cacheSize = 300)
    val grid = diagram.grid
    val zone = diagram.zone
    val dark = LocalDark.current
    val backdrop =
        remember(grid, zone, dark, measurer) {
            Modifier.still(measurer) { backdropSteps(grid, zone, surface(it.width, dark)) }
        }
    val landing = motion(diagram.stones.size, millis = 150) { before, now -> now > before }
    val tracing = motion(diagram.rows, millis = 420) { before, now -> !before.containsAll(now) }
    Box(modifier.shadow(lift, Corners).clip(Corners).then(backdrop)) {
        // In a layer of its own, so that a move does not repaint the backdrop.
        Spacer(
            Modifier.matchParentSize().graphicsLayer().drawWithCache {
                val layers = diagramLayers(diagram, crosshair, size.width)
                onDrawBehind { layers.flatMap { it.stepsAt(landing(), tracing()) }.forEach { draw(it, measurer) } }
            },
        )
    }
}

/** A stone away from the board. */
@Composable
fun StoneSwatch(
    stone: Stone,
    modifier: Modifier = Modifier,
) {
    val dark = LocalDark.current
    Spacer(
        modifier.still(rememberTextMeasurer()) {
            swatchSteps(stone, Coord(it.width / 2, it.height / 2), surface(it.minDimension, dark))
        },
    )
}

/** The same picture off the screen, to send to someone. */
fun Diagram.toBitmap(context: Context): Bitmap {
    val image = ImageBitmap(BITMAP_SIDE, BITMAP_SIDE)
    val density = Density(3f)
    val measurer = TextMeasurer(createFontFamilyResolver(context), density, LayoutDirection.Ltr)
    val side = BITMAP_SIDE.toFloat()
    val backdrop = backdropSteps(grid, zone, density.surface(side, dark = false))
    val steps = backdrop + diagramLayers(this, null, side).flatMap { it.steps }
    CanvasDrawScope().draw(density, LayoutDirection.Ltr, Canvas(image), Size(side, side)) {
        steps.forEach { draw(it, measurer) }
    }
    return image.asAndroidBitmap()
}

internal fun Density.surface(
    side: Float,
    dark: Boolean,
): Surface = Surface(side, dp = density, pixel = 1f, isDark = dark)

/** Draws steps that do not move, and asks for them once for each size. */
internal fun Modifier.still(
    measurer: TextMeasurer,
    stepsFor: Density.(Size) -> List<Step>,
): Modifier =
    drawWithCache {
        val steps = stepsFor(size)
        onDrawBehind { steps.forEach { draw(it, measurer) } }
    }

/**
 * Runs from 0 to 1 each time that [value] changes in a way that [isNews], and otherwise stays at 1. Compose makes it
 * instant if the player has turned animations off.
 */
@Composable
private fun <T> motion(
    value: T,
    millis: Int,
    isNews: (before: T, now: T) -> Boolean,
): () -> Float {
    val previous = remember { mutableListOf(value) }
    val progress = remember(value) { Animatable(if (isNews(previous[0], value)) 0f else 1f) }
    SideEffect { previous[0] = value }
    LaunchedEffect(progress) { if (progress.value < 1f) progress.animateTo(1f, tween(millis)) }
    return progress::value
}

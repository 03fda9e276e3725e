package app.gomoku.ui.diagram

import android.content.Context
import android.graphics.Bitmap
import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.tween
import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Box
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.SideEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Size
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
import app.gomoku.core.view.Crosshair
import app.gomoku.core.view.Diagram
import app.gomoku.ui.LocalDark

private const val BITMAP_SIDE: Int = 1200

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
    val dark = LocalDark.current
    val landing = growth(diagram.stones.size, millis = 150)
    val tracing = growth(diagram.rows.size, millis = 420)
    Box(modifier.then(remember(dark, lift) { Modifier.wood(dark, lift) })) {
        // In a layer of its own, so that a move does not repaint the grain.
        Canvas(Modifier.matchParentSize().graphicsLayer()) {
            DiagramPainter(this, diagram, measurer).paint(crosshair, landing(), tracing())
        }
    }
}

/** The same picture off the screen, to send to someone. */
fun Diagram.toBitmap(context: Context): Bitmap {
    val (image, density) = ImageBitmap(BITMAP_SIDE, BITMAP_SIDE) to Density(3f)
    val measurer = TextMeasurer(createFontFamilyResolver(context), density, LayoutDirection.Ltr)
    val size = Size(image.width.toFloat(), image.height.toFloat())
    CanvasDrawScope().draw(
        density,
        LayoutDirection.Ltr,
        androidx.compose.ui.graphics
            .Canvas(image),
        size,
    ) {
        grain(size, dark = false).invoke(this)
        DiagramPainter(this, this@toBitmap, measurer).paint()
    }
    return image.asAndroidBitmap()
}

/** Runs from 0 to 1 each time [count] goes up, and otherwise stays at 1. */
@Composable
private fun growth(
    count: Int,
    millis: Int,
): () -> Float {
    val previous = remember { intArrayOf(count) }
    val progress = remember(count) { Animatable(if (count > previous[0]) 0f else 1f) }
    SideEffect { previous[0] = count }
    LaunchedEffect(progress) { if (progress.value < 1f) progress.animateTo(1f, tween(millis)) }
    return progress::value
}

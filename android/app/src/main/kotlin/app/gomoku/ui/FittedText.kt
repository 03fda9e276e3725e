package app.gomoku.ui

import androidx.compose.foundation.text.TextAutoSize
import androidx.compose.foundation.text.modifiers.TextAutoSizeLayoutScope
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.TextLayoutResult
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.TextUnit
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.max

private val SmallestText: Dp = 11.dp

/** How far text may shrink, as a share of the size that the player asked for. */
private const val SMALLEST_SHARE: Float = 0.5f
private const val SHRINKING_STEP: Float = 0.93f

/** Whether the player has asked for text so large that side-by-side layouts have to give way. */
val isLargeText: Boolean
    @Composable get() = LocalDensity.current.fontScale > 1.35f

/** How much more room than usual the player's text needs. */
val textScale: Float
    @Composable get() = LocalDensity.current.fontScale.coerceAtLeast(1f)

/** Text that shrinks to fit in [lines] without breaking a word. At its smallest it wraps, and never loses its end. */
@Composable
fun FittedText(
    text: String,
    style: TextStyle,
    modifier: Modifier = Modifier,
    color: Color = Color.Unspecified,
    lines: Int = 1,
    align: TextAlign? = null,
) {
    Text(text, modifier, color, autoSize = Shrinking(style.fontSize, lines), textAlign = align, style = style)
}

/** Chooses the largest size up to [largest] at which text keeps within its constraints, [lines] and [height]. */
internal data class Shrinking(
    private val largest: TextUnit,
    private val lines: Int = Int.MAX_VALUE,
    private val height: Dp = Dp.Infinity,
) : TextAutoSize {
    override fun TextAutoSizeLayoutScope.getFontSize(
        constraints: Constraints,
        text: AnnotatedString,
    ): TextUnit {
        var size: Dp = largest.toDp()
        val smallest: Dp = max(SmallestText, size * SMALLEST_SHARE).coerceAtMost(size)
        while (size > smallest) {
            val layout = performLayout(constraints, text, size.toSp())
            val isTooLong = layout.lineCount > lines || layout.multiParagraph.height > height.toPx()
            if (!isTooLong && !layout.didOverflowHeight && !layout.breaksAWord()) break
            size = max(size * SHRINKING_STEP, smallest)
        }
        return size.toSp()
    }
}

/** Whether a line ends in the middle of a word or a number. Chinese may break anywhere. */
internal fun TextLayoutResult.breaksAWord(): Boolean {
    val text: String = layoutInput.text.text
    return (1 until lineCount).map(::getLineStart).any { start ->
        start in 1..text.lastIndex && text[start - 1].isAlphanumeric() && text[start].isAlphanumeric()
    }
}

private fun Char.isAlphanumeric(): Boolean = isLetterOrDigit() && !Character.isIdeographic(code)

package app.gomoku.ui.board

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.tween
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.text.AnnotatedString
import androidx.compose.ui.text.SpanStyle
import androidx.compose.ui.text.buildAnnotatedString
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.text.withStyle
import androidx.compose.ui.unit.TextUnit
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em
import app.gomoku.core.view.Status
import app.gomoku.core.view.Tone
import app.gomoku.ui.GlyphIcon
import app.gomoku.ui.Shrinking
import kotlin.math.PI
import kotlin.math.cos
import kotlin.math.sin

const val STATUS_TAG: String = "status"

private val Gold = Color(0xFFF4BE3C)
private const val SPARKS: Int = 12

/** The colours of a status. One that has no fill is not a card. */
private class Palette(
    val fill: Color?,
    val headline: Color,
    val detail: Color = headline,
    val note: Color = detail,
)

@Composable
private fun Tone.palette(): Palette {
    val colours = MaterialTheme.colorScheme
    return when (this) {
        Tone.PLAIN -> Palette(null, colours.onBackground, colours.onSurfaceVariant, colours.tertiary)
        Tone.WAITING -> Palette(null, colours.onSurfaceVariant, note = colours.tertiary)
        Tone.WARNING -> Palette(colours.errorContainer, colours.onErrorContainer)
        Tone.WON -> Palette(colours.primary, colours.onPrimary)
        Tone.LOST -> Palette(colours.inverseSurface, colours.inverseOnSurface)
        Tone.DRAWN -> Palette(colours.tertiaryContainer, colours.onTertiaryContainer)
        Tone.FINISHED -> Palette(colours.surface, colours.onSurface, colours.onSurfaceVariant, colours.tertiary)
    }
}

/** The state of the game. Its words shrink to the height that it is given, and scroll only if even that is too little. */
@Composable
fun StatusCard(
    status: Status,
    isRoomy: Boolean,
    modifier: Modifier = Modifier,
    align: TextAlign = TextAlign.Center,
) {
    BoxWithConstraints(modifier.fillMaxWidth(), Alignment.Center) {
        if (status.headline.isEmpty()) return@BoxWithConstraints
        val palette = status.tone.palette()
        val isCramped = maxWidth < 240.dp
        val padding = if (palette.fill == null) 0.dp else (maxHeight / 16).coerceIn(2.dp, 14.dp)
        val style = if (isRoomy) MaterialTheme.typography.bodyLarge else MaterialTheme.typography.bodyMedium
        val fitting = Shrinking(style.fontSize, height = maxHeight - padding * 2)
        val celebration = celebration(status.tone == Tone.WON)
        Row(
            Modifier
                .fillMaxWidth()
                .background(palette.fill ?: Color.Transparent, MaterialTheme.shapes.medium)
                .padding(if (isCramped) 4.dp else 12.dp, padding),
            Arrangement.spacedBy(if (isCramped) 4.dp else 12.dp, Alignment.CenterHorizontally),
            Alignment.CenterVertically,
        ) {
            status.glyph?.let { glyph ->
                CompositionLocalProvider(LocalContentColor provides palette.headline) {
                    val side = if (isCramped) 20.dp else 32.dp
                    GlyphIcon(glyph, Modifier.size(if (isRoomy) 44.dp else side).celebrating(celebration))
                }
            }
            Text(
                words(status, palette, isRoomy),
                Modifier
                    .weight(1f, fill = align == TextAlign.Start)
                    .testTag(STATUS_TAG)
                    .verticalScroll(rememberScrollState()),
                autoSize = fitting,
                textAlign = if (status.glyph == null) align else TextAlign.Start,
                // A large headline needs its own height. Otherwise this keeps Chinese lines as close as Latin ones.
                style = if (isRoomy) style.copy(lineHeight = TextUnit.Unspecified) else style,
            )
        }
    }
}

/** It is one text, so that all of it shrinks together. */
private fun words(
    status: Status,
    palette: Palette,
    isRoomy: Boolean,
): AnnotatedString =
    buildAnnotatedString {
        val size = if (isRoomy) 1.5.em else 1.22.em
        withStyle(SpanStyle(palette.headline, size, FontWeight.Bold)) { append(status.headline) }
        val lines: List<Pair<String?, SpanStyle>> =
            listOf(
                status.detail to SpanStyle(palette.detail),
                status.note to SpanStyle(palette.note),
                status.badge to SpanStyle(palette.headline, fontWeight = FontWeight.Bold),
            )
        for ((line, style) in lines) {
            if (!line.isNullOrEmpty()) withStyle(style) { append("\n$line") }
        }
    }

/** Runs from 0 to 1 when a win comes, and is otherwise at 1. With animations turned off it takes no time. */
@Composable
private fun celebration(hasWon: Boolean): () -> Float {
    val progress = remember(hasWon) { Animatable(if (hasWon) 0f else 1f) }
    LaunchedEffect(progress) { if (hasWon) progress.animateTo(1f, tween(1100)) }
    return progress::value
}

/** The picture swells, and gold sparks fly from it. */
private fun Modifier.celebrating(progress: () -> Float): Modifier =
    drawBehind {
        val share = progress()
        if (share >= 1f) return@drawBehind
        repeat(SPARKS) { spark ->
            val angle = 2 * PI.toFloat() * spark / SPARKS
            val reach = size.width * share * if (spark % 2 == 0) 1.8f else 1.2f
            drawCircle(Gold, 4.dp.toPx() * (1 - share), center + Offset(cos(angle), sin(angle)) * reach)
        }
    }.graphicsLayer {
        scaleX = 1f + 0.35f * sin(PI.toFloat() * progress())
        scaleY = scaleX
    }

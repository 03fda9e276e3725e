package app.gomoku.ui.page

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.Shape
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.toggleableState
import androidx.compose.ui.state.ToggleableState
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Card
import app.gomoku.core.view.CardState
import app.gomoku.core.view.Glyph
import app.gomoku.ui.FittedText
import app.gomoku.ui.GlyphIcon
import app.gomoku.ui.diagram.DiagramPicture
import app.gomoku.ui.diagram.PortraitPicture
import app.gomoku.ui.faintColour
import app.gomoku.ui.isLargeText
import app.gomoku.ui.sends

/** A card as a line of a list. */
@Composable
fun CardRow(card: Card) {
    val colours = MaterialTheme.colorScheme
    Row(
        Modifier
            .fillMaxWidth()
            .background(if (card.standsOut) colours.primaryContainer else Color.Transparent)
            .outlinedIfChosen(card, MaterialTheme.shapes.medium)
            .opens(card)
            .padding(14.dp, 10.dp),
        Arrangement.spacedBy(14.dp),
        Alignment.CenterVertically,
    ) {
        CardPicture(card, Modifier.size(if (card.thumbnail == null) 44.dp else 64.dp))
        CardWords(card, MaterialTheme.typography.labelLarge, Modifier.weight(1f))
        when {
            isLargeText -> Unit
            card.state == CardState.CURRENT -> GlyphIcon(Glyph.PLAY, Modifier.size(20.dp))
            else -> GlyphIcon(Glyph.NEXT, Modifier.size(18.dp).alpha(0.5f))
        }
    }
}

internal val Card.standsOut: Boolean get() = state == CardState.CURRENT || state == CardState.CHOSEN

/** Makes something a button for [card], and tells a screen reader how the card stands. */
@Composable
internal fun Modifier.opens(card: Card): Modifier =
    sends(card.id, card.command).semantics {
        if (card.state == CardState.DONE) toggleableState = ToggleableState.On
        if (card.standsOut) selected = true
    }

@Composable
internal fun Modifier.outlinedIfChosen(
    card: Card,
    shape: Shape,
): Modifier = if (card.state == CardState.CHOSEN) border(3.dp, MaterialTheme.colorScheme.primary, shape) else this

/** A card's title, details and progress, in the colours of the surface that it is on. */
@Composable
internal fun CardWords(
    card: Card,
    titleStyle: TextStyle,
    modifier: Modifier = Modifier,
    detailStyle: TextStyle = MaterialTheme.typography.bodyMedium,
    isCentred: Boolean = false,
) {
    val align = if (isCentred) TextAlign.Center else TextAlign.Start
    Column(modifier, Arrangement.spacedBy(1.dp), if (isCentred) Alignment.CenterHorizontally else Alignment.Start) {
        FittedText(card.title, titleStyle, lines = Int.MAX_VALUE, align = align)
        for (detail in card.details) {
            FittedText(detail, detailStyle, color = faintColour, lines = Int.MAX_VALUE, align = align)
        }
        card.progress?.let { ProgressBar(it) }
    }
}

/** The details say the same in words, so a screen reader is not told of it. */
@Composable
private fun ProgressBar(share: Float) {
    val isOnPlainCard = LocalContentColor.current == MaterialTheme.colorScheme.onSurface
    val colour = if (isOnPlainCard) MaterialTheme.colorScheme.primary else LocalContentColor.current
    Spacer(
        Modifier.padding(top = 5.dp).fillMaxWidth().height(5.dp).clip(CircleShape).drawBehind {
            drawRect(colour.copy(alpha = 0.18f))
            drawRect(colour, size = size.copy(width = size.width * share))
        },
    )
}

/** The best picture that a card has, with a tick if it is done. [modifier] has to make it square. */
@Composable
internal fun CardPicture(
    card: Card,
    modifier: Modifier,
) {
    val thumbnail = card.thumbnail
    val portrait = card.portrait
    Box(modifier, Alignment.BottomEnd) {
        val whole = Modifier.matchParentSize()
        when {
            thumbnail != null -> DiagramPicture(thumbnail, whole)
            portrait != null -> PortraitPicture(portrait, whole)
            else -> GlyphPicture(card.glyph, whole)
        }
        if (card.state == CardState.DONE) Tick()
    }
}

@Composable
private fun GlyphPicture(
    glyph: Glyph,
    modifier: Modifier,
) {
    Surface(modifier, RoundedCornerShape(percent = 30), MaterialTheme.colorScheme.primaryContainer) {
        Box(contentAlignment = Alignment.Center) { GlyphIcon(glyph, Modifier.fillMaxSize(0.54f)) }
    }
}

@Composable
private fun Tick() {
    val colours = MaterialTheme.colorScheme
    Surface(Modifier.offset(3.dp, 3.dp).border(2.dp, colours.surface, CircleShape), CircleShape, colours.primary) {
        GlyphIcon(Glyph.CONFIRM, Modifier.padding(4.dp).size(13.dp))
    }
}

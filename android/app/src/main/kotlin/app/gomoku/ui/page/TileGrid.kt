package app.gomoku.ui.page

import androidx.compose.foundation.BorderStroke
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Card
import app.gomoku.core.view.CardState
import app.gomoku.core.view.Glyph
import app.gomoku.core.view.TileSize
import app.gomoku.core.view.Tiles
import app.gomoku.ui.GlyphIcon
import app.gomoku.ui.LocalDark
import app.gomoku.ui.isLargeText
import app.gomoku.ui.textScale
import kotlin.math.ceil
import kotlin.math.roundToInt

/** How tiles of one size share a width. A phone has [onAPhone] across, and a wider window one for each [width]. */
private class Spacing(
    val onAPhone: Int,
    val width: Dp,
    val gap: Dp,
)

private val TileSize.spacing: Spacing
    get() =
        when (this) {
            TileSize.FACE -> Spacing(5, 68.dp, 4.dp)
            TileSize.SMALL -> Spacing(3, 116.dp, 8.dp)
            TileSize.MEDIUM -> Spacing(2, 180.dp, 10.dp)
            TileSize.LARGE -> Spacing(1, 340.dp, 10.dp)
        }

/** The fewest columns that hold [count] things in no more lines than [most] columns do. */
fun evenColumns(
    count: Int,
    most: Int,
): Int {
    if (count == 0) return 1
    val lines = ceil(count.toFloat() / most.coerceAtLeast(1))
    return ceil(count / lines).toInt()
}

@Composable
fun TileGrid(tiles: Tiles) {
    val spacing = tiles.size.spacing
    BoxWithConstraints {
        val usual = maxOf(spacing.onAPhone, (maxWidth / spacing.width).toInt())
        val most = (usual / textScale).roundToInt().coerceAtLeast(1)
        // A few tiles spread out, but a thumbnail must not grow into a board.
        val fewest = if (tiles.cards.any { it.thumbnail != null } && tiles.size != TileSize.LARGE) most * 2 / 3 else 1
        val columns = maxOf(evenColumns(tiles.cards.size, most), fewest)
        Column(verticalArrangement = Arrangement.spacedBy(spacing.gap)) {
            for (line in tiles.cards.chunked(columns)) {
                Row(Modifier.height(IntrinsicSize.Min), Arrangement.spacedBy(spacing.gap)) {
                    for (card in line) key(card.id) { Tile(card, tiles.size, Modifier.weight(1f).fillMaxHeight()) }
                    repeat(columns - line.size) { Spacer(Modifier.weight(1f)) }
                }
            }
        }
    }
}

@Composable
private fun Tile(
    card: Card,
    size: TileSize,
    modifier: Modifier,
) {
    val colours = MaterialTheme.colorScheme
    val shape = if (size == TileSize.LARGE) MaterialTheme.shapes.large else MaterialTheme.shapes.medium
    val fill =
        when {
            size == TileSize.LARGE && card.state == CardState.CURRENT && !LocalDark.current -> colours.primary
            card.standsOut -> colours.primaryContainer
            else -> colours.surface
        }
    val isRinged = card.state == CardState.CURRENT && size != TileSize.LARGE
    val ring = if (isRinged) BorderStroke(1.5.dp, colours.primary) else null
    Surface(modifier.outlinedIfChosen(card, shape), shape, fill, border = ring) {
        when (size) {
            TileSize.FACE -> FaceTile(card)
            TileSize.SMALL -> SmallTile(card)
            TileSize.MEDIUM -> MediumTile(card)
            TileSize.LARGE -> LargeTile(card)
        }
    }
}

@Composable
private fun FaceTile(card: Card) {
    val type = MaterialTheme.typography
    Column(Modifier.opens(card).padding(3.dp, 8.dp), Arrangement.spacedBy(4.dp), Alignment.CenterHorizontally) {
        CardPicture(card, Modifier.size(46.dp))
        CardWords(card, type.labelMedium, detailStyle = type.labelSmall, isCentred = true)
    }
}

@Composable
private fun SmallTile(card: Card) {
    val type = MaterialTheme.typography
    Column(Modifier.opens(card).padding(6.dp, 8.dp), Arrangement.spacedBy(6.dp), Alignment.CenterHorizontally) {
        CardPicture(card, if (card.thumbnail == null) Modifier.padding(top = 4.dp).size(48.dp) else FullSquare)
        CardWords(card, type.titleSmall, detailStyle = type.labelSmall, isCentred = true)
    }
}

private val FullSquare: Modifier = Modifier.fillMaxWidth().aspectRatio(1f)

@Composable
private fun MediumTile(card: Card) {
    val type = MaterialTheme.typography
    Column(Modifier.opens(card).padding(14.dp, 12.dp), Arrangement.spacedBy(8.dp)) {
        CardPicture(card, Modifier.size(if (card.thumbnail == null) 42.dp else 96.dp))
        CardWords(card, type.titleSmall, detailStyle = type.bodySmall)
    }
}

@Composable
private fun LargeTile(card: Card) {
    val isGlyph = card.portrait == null && card.thumbnail == null
    Row(Modifier.opens(card).padding(16.dp), Arrangement.spacedBy(16.dp), Alignment.CenterVertically) {
        CardPicture(card, Modifier.size(if (isGlyph || isLargeText) 56.dp else 80.dp))
        CardWords(card, MaterialTheme.typography.titleLarge, Modifier.weight(1f))
        if (card.state == CardState.CURRENT && !isLargeText) GlyphIcon(Glyph.PLAY)
    }
}

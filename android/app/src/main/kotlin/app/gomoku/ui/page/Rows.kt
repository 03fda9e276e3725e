package app.gomoku.ui.page

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Control
import app.gomoku.core.view.Illustration
import app.gomoku.core.view.PageRow
import app.gomoku.core.view.Paging
import app.gomoku.ui.FittedText
import app.gomoku.ui.GlyphButton
import app.gomoku.ui.GlyphIcon
import app.gomoku.ui.LabelledButton
import app.gomoku.ui.diagram.DiagramPicture
import app.gomoku.ui.faintColour
import app.gomoku.ui.table.TableRows
import app.gomoku.ui.textScale

@Composable
fun RowContent(row: PageRow) {
    when (row) {
        is PageRow.Paragraph -> Text(row.text, Modifier.padding(16.dp, 12.dp))
        is PageRow.Figures -> Figures(row.figures)
        is PageRow.Empty -> Empty(row)
        is PageRow.Banner -> Banner(row)
        is PageRow.Scannable -> ScannableRow(row)
        is PageRow.Link -> CardRow(row.card)
        is PageRow.Buttons -> Buttons(row.controls)
        is PageRow.Tiles -> TileGrid(row.tiles)
        is PageRow.Table -> TableRows(row.table)
        is PageRow.Moves -> MoveLines(row.moves)
        is PageRow.Paging -> PagingRow(row.paging)
        is PageRow.Chart -> ChartRow(row.chart)
        is PageRow.Picker -> PickerRow(row.picker)
        is PageRow.Toggle -> ToggleRow(row.toggle)
        is PageRow.Field -> FieldRow(row.field)
    }
}

/** A label over its lesser text. Either may be empty. */
@Composable
fun Labelled(
    label: String,
    detail: String,
    modifier: Modifier = Modifier,
) {
    val type = MaterialTheme.typography
    Column(modifier, Arrangement.spacedBy(2.dp)) {
        if (label.isNotEmpty()) FittedText(label, type.labelLarge, lines = Int.MAX_VALUE)
        if (detail.isNotEmpty()) Text(detail, color = faintColour, style = type.bodyMedium)
    }
}

@Composable
private fun Empty(row: PageRow.Empty) {
    val colours = MaterialTheme.colorScheme
    val type = MaterialTheme.typography
    Column(
        Modifier.fillMaxWidth().padding(20.dp).semantics(mergeDescendants = true) {},
        Arrangement.spacedBy(6.dp),
        Alignment.CenterHorizontally,
    ) {
        Surface(Modifier.padding(bottom = 4.dp), CircleShape, colours.primaryContainer) {
            GlyphIcon(row.glyph, Modifier.padding(14.dp).size(28.dp))
        }
        Text(row.headline, textAlign = TextAlign.Center, style = type.titleMedium)
        if (row.detail.isNotEmpty()) {
            Text(row.detail, color = colours.onSurfaceVariant, textAlign = TextAlign.Center, style = type.bodyMedium)
        }
    }
}

@Composable
private fun Buttons(controls: List<Control>) {
    FlowRow(Modifier.fillMaxWidth(), Arrangement.spacedBy(8.dp), Arrangement.spacedBy(8.dp)) {
        for (control in controls) key(control.id) { LabelledButton(control) }
    }
}

@Composable
private fun PagingRow(paging: Paging) {
    Row(Modifier.padding(horizontal = 4.dp), verticalAlignment = Alignment.CenterVertically) {
        GlyphButton(paging.previous)
        val spoken = Modifier.weight(1f).semantics { liveRegion = LiveRegionMode.Polite }
        Text(paging.text, spoken, textAlign = TextAlign.Center, style = MaterialTheme.typography.bodyMedium)
        GlyphButton(paging.next)
    }
}

@Composable
private fun Figures(figures: List<Illustration>) {
    BoxWithConstraints(Modifier.padding(14.dp)) {
        val room = maxWidth / textScale
        val lone = figures.singleOrNull()
        if (lone != null && room >= 300.dp) {
            val side = (maxWidth * 0.46f).coerceAtMost(240.dp)
            Row(Modifier.semantics(true) {}, Arrangement.spacedBy(16.dp), Alignment.CenterVertically) {
                DiagramPicture(lone.diagram, Modifier.size(side))
                Labelled(lone.title, lone.caption)
            }
        } else {
            Column(verticalArrangement = Arrangement.spacedBy(16.dp)) {
                for (line in figures.chunked(if (room >= 240.dp) 2 else 1)) {
                    Row(horizontalArrangement = Arrangement.spacedBy(12.dp)) {
                        for (figure in line) FigureOverWords(figure, Modifier.weight(1f))
                    }
                }
            }
        }
    }
}

@Composable
private fun FigureOverWords(
    figure: Illustration,
    modifier: Modifier,
) {
    Column(modifier.semantics(mergeDescendants = true) {}, Arrangement.spacedBy(8.dp)) {
        DiagramPicture(figure.diagram, Modifier.widthIn(max = 240.dp).fillMaxWidth().aspectRatio(1f))
        Labelled(figure.title, figure.caption)
    }
}

package app.gomoku.ui.table

import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.selection.selectableGroup
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Cell
import app.gomoku.ui.FittedText
import app.gomoku.ui.GlyphIcon
import app.gomoku.ui.diagram.StoneSwatch
import app.gomoku.ui.faintColour
import app.gomoku.ui.page.Chip

private val Slate = Color(0xFF26282D)
private val Shell = Color(0xFFFDFBF4)
private val Between = Color(0xFF9C978C)

/** What a cell holds. [id] names its choices for the focus, and a screen reader says [heading] before its text. */
@Composable
fun CellContent(
    cell: Cell,
    id: String,
    isBold: Boolean,
    isWide: Boolean = false,
    heading: String = "",
) {
    when (cell) {
        is Cell.Text -> Words(cell, isBold, isWide, heading)
        is Cell.Piece -> Piece(cell, isBold)
        is Cell.Bar -> Bar(cell)
        is Cell.Sign -> GlyphIcon(cell.glyph, Modifier.size(20.dp), "$heading ${cell.spoken}".trim())
        is Cell.Choices -> Choices(cell, id)
    }
}

@Composable
private fun Words(
    cell: Cell.Text,
    isBold: Boolean,
    isWide: Boolean,
    heading: String,
) {
    val type = MaterialTheme.typography
    val isNamed = heading.isNotEmpty() && cell.text.isNotEmpty()
    val spoken = if (isNamed) Modifier.semantics { contentDescription = "$heading ${cell.text}" } else Modifier
    FlowRow(
        Modifier.padding(vertical = 5.dp),
        Arrangement.spacedBy(ColumnGap),
        itemVerticalAlignment = Alignment.Bottom,
        maxItemsInEachRow = if (isWide) 2 else 1,
    ) {
        FittedText(cell.text, type.cell(isBold), spoken, lines = Int.MAX_VALUE)
        if (cell.detail.isNotEmpty()) {
            FittedText(
                cell.detail,
                type.bodySmall,
                color = faintColour,
                lines = Int.MAX_VALUE,
            )
        }
    }
}

@Composable
private fun Piece(
    cell: Cell.Piece,
    isBold: Boolean,
) {
    Row(Modifier.padding(vertical = 5.dp), Arrangement.spacedBy(6.dp), Alignment.CenterVertically) {
        StoneSwatch(cell.stone, Modifier.size(PieceSide))
        if (cell.text.isNotEmpty()) FittedText(cell.text, MaterialTheme.typography.cell(isBold), lines = Int.MAX_VALUE)
    }
}

@Composable
private fun Bar(cell: Cell.Bar) {
    Column(Modifier.padding(vertical = 4.dp), Arrangement.spacedBy(2.dp), Alignment.CenterHorizontally) {
        FittedText(cell.text, MaterialTheme.typography.labelMedium)
        Spacer(
            Modifier
                .fillMaxWidth()
                .height(10.dp)
                .clip(CircleShape)
                .border(1.dp, MaterialTheme.colorScheme.outline, CircleShape)
                .drawBehind {
                    drawRect(Between)
                    drawRect(Slate, size = size.copy(width = size.width * cell.black))
                    drawRect(Shell, Offset(size.width * (1 - cell.white), 0f))
                },
        )
    }
}

@Composable
private fun Choices(
    cell: Cell.Choices,
    id: String,
) {
    Row(Modifier.selectableGroup(), Arrangement.spacedBy(ChoiceGap)) {
        for ((index, alternative) in cell.alternatives.withIndex()) {
            val spoken = Modifier.semantics { alternative.detail?.let { contentDescription = it } }
            Chip("$id/$index", alternative, ChoicePadding, spoken.weight(1f))
        }
    }
}

package app.gomoku.ui.table

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.input.key.type
import androidx.compose.ui.input.key.utf16CodePoint
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Cell
import app.gomoku.core.view.ColumnKind
import app.gomoku.core.view.DataRow
import app.gomoku.core.view.DataTable
import app.gomoku.ui.FittedText
import app.gomoku.ui.LocalFocusKeeper
import app.gomoku.ui.LocalSender
import app.gomoku.ui.TargetSize
import app.gomoku.ui.faintColour
import app.gomoku.ui.focusEntry
import app.gomoku.ui.sends

@Composable
fun TableRows(table: DataTable) {
    BoxWithConstraints {
        val plan = planColumns(table, maxWidth)
        Column(Modifier.semantics { isTraversalGroup = true }) {
            if (table.columns.any { it.title.isNotEmpty() }) Headings(table.label, plan)
            for ((index, row) in table.rows.withIndex()) {
                key(row.id) {
                    if (index > 0) HorizontalDivider(Modifier.padding(horizontal = TableMargin), Dp.Hairline)
                    TableRow(row, plan, nextRow = table.rows.getOrNull(index + 1)?.id)
                }
            }
        }
    }
}

/** A screen reader hears the table's name here, and each heading with the cells under it. */
@Composable
private fun Headings(
    label: String,
    plan: ColumnPlan,
) {
    val spoken = Modifier.clearAndSetSemantics { contentDescription = label }
    Line(plan, spoken.padding(TableMargin, 8.dp)) { shown ->
        FittedText(shown.column.title, MaterialTheme.typography.labelMedium, color = faintColour, lines = 2)
    }
    HorizontalDivider()
}

@Composable
private fun TableRow(
    row: DataRow,
    plan: ColumnPlan,
    nextRow: String?,
) {
    val tint = if (row.highlighted) MaterialTheme.colorScheme.primaryContainer else Color.Transparent
    val target = if (row.command == null) Modifier.focusEntry(row.id) else Modifier.sends(row.id, row.command)
    Column(
        Modifier
            .background(tint)
            .pickingByKeys(row, nextRow)
            .then(target)
            .semantics(mergeDescendants = true) { if (row.highlighted) selected = true }
            .heightIn(min = if (row.command == null) 40.dp else TargetSize)
            .padding(horizontal = TableMargin),
        Arrangement.Center,
    ) {
        Line(plan) { shown ->
            val cell = row.cells.getOrNull(shown.index) ?: return@Line
            val heading = shown.column.title.takeIf { shown.column.kind != ColumnKind.FILL }
            CellContent(cell, "${row.id}/${shown.index}", row.highlighted, plan.isWide, heading.orEmpty())
        }
        for (shown in plan.below) {
            row.cells.getOrNull(shown.index)?.let { CellContent(it, "${row.id}/${shown.index}", row.highlighted) }
        }
    }
}

@Composable
private fun Line(
    plan: ColumnPlan,
    modifier: Modifier = Modifier,
    content: @Composable (ShownColumn) -> Unit,
) {
    Row(modifier.fillMaxWidth(), Arrangement.spacedBy(ColumnGap), Alignment.CenterVertically) {
        for (shown in plan.inLine) {
            val alignment =
                when (shown.column.kind) {
                    ColumnKind.FILL -> Alignment.CenterStart
                    ColumnKind.FIT -> Alignment.Center
                    ColumnKind.NUMBER -> Alignment.CenterEnd
                }
            Box(if (shown.width == null) Modifier.weight(1f) else Modifier.width(shown.width), alignment) {
                content(shown)
            }
        }
    }
}

/** Typing an alternative's key picks it and moves on, so that a round's results can be typed in one go. */
@Composable
private fun Modifier.pickingByKeys(
    row: DataRow,
    nextRow: String?,
): Modifier {
    val sender = LocalSender.current
    val focus = LocalFocusKeeper.current
    val alternatives = row.cells.filterIsInstance<Cell.Choices>().flatMap { it.alternatives }
    return onKeyEvent { event ->
        val typed = event.utf16CodePoint.toChar()
        val picked = alternatives.find { typed in it.keys } ?: return@onKeyEvent false
        if (event.type == KeyEventType.KeyDown) {
            sender.press(picked.command)
            focus?.moveTo(nextRow)
        }
        true
    }
}

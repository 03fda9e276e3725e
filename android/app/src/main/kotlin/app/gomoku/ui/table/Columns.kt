package app.gomoku.ui.table

import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Typography
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.text.TextMeasurer
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.max
import app.gomoku.core.view.Cell
import app.gomoku.core.view.ColumnKind
import app.gomoku.core.view.DataColumn
import app.gomoku.core.view.DataTable
import app.gomoku.core.view.Priority
import app.gomoku.ui.TargetSize
import app.gomoku.ui.textScale

internal val ColumnGap: Dp = 8.dp
internal val TableMargin: Dp = 10.dp
internal val ChoiceGap: Dp = 3.dp
internal val ChoicePadding: Dp = 6.dp
internal val PieceSide: Dp = 18.dp

/** The width that a filling column should have before choices share its line. */
private val ComfortableFill: Dp = 84.dp

/** The width that a filling column keeps even if the others have to shrink. */
private val LeastFill: Dp = 64.dp

/** A column that shows. One without a [width] shares what the others leave. */
internal class ShownColumn(
    val index: Int,
    val column: DataColumn,
    val width: Dp?,
)

/** Which columns are [inLine], and which columns of choices go [below] the rest of their row. */
internal class ColumnPlan(
    val inLine: List<ShownColumn>,
    val below: List<ShownColumn>,
    val isWide: Boolean,
)

/** Measures the cells, so that every row can be laid out by itself and still line up with the others. */
@Composable
internal fun planColumns(
    table: DataTable,
    width: Dp,
): ColumnPlan {
    val ruler = Ruler(rememberTextMeasurer(cacheSize = 0), LocalDensity.current, MaterialTheme.typography)
    val scale = textScale
    return remember(table, width, ruler) { plan(table, width, scale, ruler) }
}

private fun plan(
    table: DataTable,
    width: Dp,
    textScale: Float,
    ruler: Ruler,
): ColumnPlan {
    val room = width / textScale
    val isWide = room >= Priority.WIDE.leastWidth
    val shown =
        table.columns.withIndex().filter { room >= it.value.priority.leastWidth }.map { (index, column) ->
            val cells = table.rows.mapNotNull { it.cells.getOrNull(index) }
            val fills = column.kind == ColumnKind.FILL && cells.none { it is Cell.Choices }
            ShownColumn(index, column, if (fills) null else ruler.column(column.title, cells, isWide))
        }
    val inner = width - TableMargin * 2
    val isCrowded = shown.fixedWidth() + shown.gaps() + ComfortableFill * textScale * shown.fills() > inner
    val (below, inLine) =
        shown.partition { isCrowded && table.rows.any { row -> row.cells.getOrNull(it.index) is Cell.Choices } }
    val forFixed = inner - inLine.gaps() - LeastFill * inLine.fills()
    val squeeze = if (inLine.fixedWidth() > forFixed) (forFixed / inLine.fixedWidth()).coerceAtLeast(0.1f) else 1f
    return ColumnPlan(inLine.map { ShownColumn(it.index, it.column, it.width?.times(squeeze)) }, below, isWide)
}

private fun List<ShownColumn>.fixedWidth(): Dp = fold(0.dp) { sum, shown -> sum + (shown.width ?: 0.dp) }

private fun List<ShownColumn>.fills(): Int = count { it.width == null }

private fun List<ShownColumn>.gaps(): Dp = ColumnGap * lastIndex.coerceAtLeast(0)

private val Priority.leastWidth: Dp
    get() =
        when (this) {
            Priority.ALWAYS -> 0.dp
            Priority.ROOMY -> 340.dp
            Priority.WIDE -> 560.dp
        }

/** A cell's text. Its digits are all of one width. */
internal fun Typography.cell(isBold: Boolean): TextStyle =
    titleSmall.copy(fontWeight = if (isBold) FontWeight.Bold else FontWeight.Normal, fontFeatureSettings = "tnum")

/** Says how wide cells would be if nothing wrapped. */
private data class Ruler(
    val measurer: TextMeasurer,
    val density: Density,
    val type: Typography,
) {
    fun column(
        title: String,
        cells: List<Cell>,
        isWide: Boolean,
    ): Dp = cells.fold(text(title, type.labelMedium)) { widest, cell -> max(widest, cell(cell, isWide)) }

    private fun cell(
        cell: Cell,
        isWide: Boolean,
    ): Dp =
        when (cell) {
            is Cell.Text -> {
                val main = text(cell.text, type.cell(isBold = true))
                val detail = text(cell.detail, type.bodySmall)
                if (isWide && cell.detail.isNotEmpty()) main + ColumnGap + detail else max(main, detail)
            }

            is Cell.Piece -> {
                PieceSide + ColumnGap + text(cell.text, type.cell(isBold = true))
            }

            is Cell.Bar -> {
                max(88.dp, text(cell.text, type.labelMedium))
            }

            is Cell.Sign -> {
                22.dp
            }

            is Cell.Choices -> {
                val widest = cell.alternatives.maxOfOrNull { text(it.label, type.titleSmall) + 26.dp * it.stones.size }
                (max(TargetSize, (widest ?: 0.dp) + ChoicePadding * 2) + ChoiceGap) * cell.alternatives.size
            }
        }

    private fun text(
        text: String,
        style: TextStyle,
    ): Dp {
        if (text.isEmpty()) return 0.dp
        val pixels = measurer.measure(text, style, softWrap = false).size.width
        return with(density) { (pixels + 1).toDp() }
    }
}

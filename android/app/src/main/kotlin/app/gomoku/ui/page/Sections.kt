package app.gomoku.ui.page

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Shape
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.layout.Placeable
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.IntOffset
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.PageRow
import app.gomoku.core.view.PageSection

private val RowGap: Dp = 2.dp

/** Sections from the top. In two columns, each run of them between wide ones is divided where it comes out evenest. */
@Composable
fun Sections(
    sections: List<PageSection>,
    modifier: Modifier = Modifier,
    hasColumns: Boolean = false,
    gap: Dp = 18.dp,
) {
    Layout({ for (section in sections) key(section.id) { Section(section) } }, modifier) { measurables, constraints ->
        val width = constraints.maxWidth
        val space = gap.roundToPx()
        val places: MutableList<Pair<Placeable, IntOffset>> = mutableListOf()
        var top = 0
        for (run in runsOf(sections, hasColumns)) {
            val columnWidth = if (run.size == 1) width else (width - space) / 2
            val placeables = run.map { measurables[it].measure(Constraints.fixedWidth(columnWidth)) }
            val onTheLeft = evenestSplit(placeables.map { it.height + space })
            val columns = listOf(0 to placeables.take(onTheLeft), width - columnWidth to placeables.drop(onTheLeft))
            top =
                columns.maxOf { (x, column) ->
                    column.fold(top) { y, placeable ->
                        places += placeable to IntOffset(x, y)
                        y + placeable.height + space
                    }
                }
        }
        layout(width, (top - space).coerceAtLeast(constraints.minHeight)) {
            for ((placeable, place) in places) placeable.place(place)
        }
    }
}

/** The indices of the sections, in groups that share the two columns. A group of one takes the whole width. */
private fun runsOf(
    sections: List<PageSection>,
    hasColumns: Boolean,
): List<List<Int>> {
    val runs: MutableList<MutableList<Int>> = mutableListOf()
    for ((index, section) in sections.withIndex()) {
        val continues = hasColumns && index > 0 && !section.isWide && !sections[index - 1].isWide
        if (continues) runs.last().add(index) else runs.add(mutableListOf(index))
    }
    return runs
}

private fun evenestSplit(heights: List<Int>): Int =
    (heights.size downTo 1).minBy { maxOf(heights.take(it).sum(), heights.drop(it).sum()) }

@Composable
fun Heading(
    text: String,
    modifier: Modifier = Modifier,
) {
    Text(
        text,
        modifier.padding(start = 6.dp, bottom = 6.dp).semantics { heading() },
        MaterialTheme.colorScheme.primary,
        style = MaterialTheme.typography.titleSmall,
    )
}

/** Each row draws its own part of the card, so that a row which comes between two others disturbs neither. */
@Composable
private fun Section(section: PageSection) {
    val rows = section.rows
    Column(Modifier.semantics { isTraversalGroup = true }) {
        section.title?.let { Heading(it) }
        for ((index, row) in rows.withIndex()) {
            val joinsAbove = row.isOnCard && rows.getOrNull(index - 1)?.isOnCard == true
            val joinsBelow = row.isOnCard && rows.getOrNull(index + 1)?.isOnCard == true
            key(row.id ?: row::class) {
                if (index > 0) Spacer(Modifier.height(if (joinsAbove) RowGap else 10.dp))
                if (row.isOnCard) {
                    Surface(Modifier.fillMaxWidth(), cardShape(joinsAbove, joinsBelow)) { RowContent(row) }
                } else {
                    RowContent(row)
                }
            }
        }
    }
}

private fun cardShape(
    joinsAbove: Boolean,
    joinsBelow: Boolean,
): Shape {
    val top = if (joinsAbove) 4.dp else 18.dp
    val bottom = if (joinsBelow) 4.dp else 18.dp
    return RoundedCornerShape(top, top, bottom, bottom)
}

private val PageRow.isOnCard: Boolean
    get() = this !is PageRow.Tiles && this !is PageRow.Buttons && this !is PageRow.Banner

private val PageRow.id: String?
    get() =
        when (this) {
            is PageRow.Link -> card.id
            is PageRow.Picker -> picker.id
            is PageRow.Toggle -> toggle.id
            is PageRow.Field -> this.field.id
            else -> null
        }

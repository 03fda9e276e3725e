package app.gomoku.ui.page

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.PrimaryTabRow
import androidx.compose.material3.Tab
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.runtime.saveable.rememberSaveableStateHolder
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Pane
import app.gomoku.ui.FittedText
import app.gomoku.ui.LocalSender
import app.gomoku.ui.TargetSize
import app.gomoku.ui.focusId

private val List<Pane>.selected: Pane get() = find { it.selected } ?: first()

/** The selected pane under a row of tabs. Each comes back scrolled as it was left. */
@Composable
fun TabbedPanes(
    panes: List<Pane>,
    modifier: Modifier = Modifier,
    margin: Dp = 8.dp,
) {
    val savedStates = rememberSaveableStateHolder()
    Column(modifier) {
        if (panes.size > 1) PaneTabs(panes)
        val pane = panes.selected
        savedStates.SaveableStateProvider(pane.id) { ScrollingPane(pane, PaddingValues(margin, 6.dp)) }
    }
}

/** Every pane at once, each scrolling by itself. With two [columns] the first pane has one to itself. */
@Composable
fun StackedPanes(
    panes: List<Pane>,
    columns: Int,
) {
    val stacks = if (columns > 1 && panes.size > 1) listOf(panes.take(1), panes.drop(1)) else listOf(panes)
    Row {
        for (stack in stacks) {
            Column(Modifier.weight(1f)) {
                for (pane in stack) {
                    key(pane.id) {
                        if (panes.size > 1) Heading(pane.title, Modifier.padding(start = 8.dp, top = 8.dp))
                        Box(Modifier.weight(pane.share)) { ScrollingPane(pane, PaddingValues(horizontal = 8.dp)) }
                    }
                }
            }
        }
    }
}

/** The panes of a page that scrolls as a whole: side by side, or else under tabs. */
@Composable
fun PanesInPage(
    panes: List<Pane>,
    showsAll: Boolean,
) {
    if (!showsAll) {
        if (panes.size > 1) PaneTabs(panes)
        key(panes.selected.id) { Sections(panes.selected.sections) }
        return
    }
    Row(horizontalArrangement = Arrangement.spacedBy(20.dp)) {
        for (pane in panes) {
            key(pane.id) {
                Column(Modifier.weight(pane.share), Arrangement.spacedBy(8.dp)) {
                    val title = Modifier.padding(start = 6.dp).semantics { heading() }
                    Text(pane.title, title, style = MaterialTheme.typography.titleLarge)
                    Sections(pane.sections)
                }
            }
        }
    }
}

private val Pane.share: Float get() = weight.coerceAtLeast(1u).toFloat()

@Composable
private fun ScrollingPane(
    pane: Pane,
    padding: PaddingValues,
) {
    Sections(pane.sections, Modifier.fillMaxSize().verticalScroll(rememberScrollState()).padding(padding), gap = 10.dp)
}

@Composable
private fun PaneTabs(panes: List<Pane>) {
    val sender = LocalSender.current
    val colours = MaterialTheme.colorScheme
    PrimaryTabRow(panes.indexOf(panes.selected), containerColor = Color.Transparent) {
        for (pane in panes) {
            Tab(
                selected = pane.selected,
                onClick = { sender.click(pane.command) },
                modifier = Modifier.focusId(pane.id).height(TargetSize),
                unselectedContentColor = colours.onSurfaceVariant,
            ) {
                val padding = Modifier.padding(horizontal = 4.dp)
                FittedText(pane.title, MaterialTheme.typography.titleSmall, padding, align = TextAlign.Center)
            }
        }
    }
}

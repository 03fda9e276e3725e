package app.gomoku.ui.page

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.selection.selectable
import androidx.compose.foundation.selection.selectableGroup
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.RadioButton
import androidx.compose.material3.Slider
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.stateDescription
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Alternative
import app.gomoku.ui.FittedText
import app.gomoku.ui.LocalSender
import app.gomoku.ui.diagram.StoneSwatch
import app.gomoku.ui.picked
import kotlin.math.roundToInt

@Composable
private fun Modifier.picks(alternative: Alternative): Modifier {
    val sender = LocalSender.current
    return selectable(alternative.selected, role = Role.RadioButton) { sender.press(alternative.command) }
}

@Composable
private fun Swatches(alternative: Alternative) {
    Row(horizontalArrangement = Arrangement.spacedBy((-8).dp)) {
        alternative.stones.forEach { StoneSwatch(it, Modifier.size(28.dp)) }
    }
}

@Composable
fun Choice(alternatives: List<Alternative>) {
    Column(Modifier.selectableGroup().padding(vertical = 4.dp)) {
        alternatives.forEach {
            Row(
                Modifier.picks(it).heightIn(min = 48.dp).padding(16.dp, 10.dp),
                Arrangement.spacedBy(14.dp),
                Alignment.CenterVertically,
            ) {
                RadioButton(it.selected, onClick = null)
                Labelled(it.label, it.detail, Modifier.weight(1f))
                Swatches(it)
            }
        }
    }
}

@Composable
fun Segments(alternatives: List<Alternative>) {
    Row(Modifier.selectableGroup().padding(6.dp), Arrangement.spacedBy(6.dp)) {
        alternatives.forEach {
            Column(
                Modifier
                    .weight(1f)
                    .picked(it.selected)
                    .picks(it)
                    .heightIn(min = 48.dp)
                    .padding(6.dp, 10.dp),
                Arrangement.Center,
                Alignment.CenterHorizontally,
            ) {
                Swatches(it)
                FittedText(it.label, MaterialTheme.typography.titleSmall, Modifier.padding(vertical = 3.dp))
            }
        }
    }
}

@Composable
fun Scale(alternatives: List<Alternative>) {
    val sender = LocalSender.current
    val index = alternatives.indexOfFirst { it.selected }
    val chosen = alternatives[index]
    Column(Modifier.padding(16.dp, 14.dp, 16.dp, 8.dp)) {
        FlowRow(Modifier.semantics(mergeDescendants = true) {}, Arrangement.spacedBy(10.dp)) {
            Text(chosen.label, Modifier.alignByBaseline(), style = MaterialTheme.typography.titleLarge)
            Text(chosen.detail.orEmpty(), Modifier.alignByBaseline(), MaterialTheme.colorScheme.onSurfaceVariant)
        }
        Slider(
            value = index.toFloat(),
            onValueChange = { sender.press(alternatives[it.roundToInt()].command) },
            modifier =
                Modifier.semantics {
                    stateDescription =
                        listOfNotNull(
                            chosen.label,
                            chosen.detail,
                        ).joinToString()
                },
            valueRange = 0f..alternatives.lastIndex.toFloat(),
            steps = alternatives.size - 2,
        )
    }
}

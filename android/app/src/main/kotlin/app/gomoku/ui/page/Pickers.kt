package app.gomoku.ui.page

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.sizeIn
import androidx.compose.foundation.selection.selectable
import androidx.compose.foundation.selection.selectableGroup
import androidx.compose.foundation.selection.toggleable
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.RadioButton
import androidx.compose.material3.Switch
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Alternative
import app.gomoku.core.view.Picker
import app.gomoku.core.view.PickerStyle
import app.gomoku.core.view.Toggle
import app.gomoku.ui.FittedText
import app.gomoku.ui.LocalSender
import app.gomoku.ui.TargetSize
import app.gomoku.ui.diagram.StoneSwatch
import app.gomoku.ui.faintColour
import app.gomoku.ui.focusEntry
import app.gomoku.ui.focusId

@Composable
fun PickerRow(picker: Picker) {
    Column(Modifier.focusEntry(picker.id).selectableGroup().padding(vertical = 6.dp)) {
        if (picker.label.isNotEmpty()) {
            Text(picker.label, Modifier.padding(16.dp, 4.dp), style = MaterialTheme.typography.labelLarge)
        }
        when (picker.style) {
            PickerStyle.CHIPS -> Chips(picker)
            PickerStyle.LIST -> RadioList(picker)
        }
    }
}

@Composable
private fun Modifier.picks(
    id: String,
    alternative: Alternative,
): Modifier {
    val sender = LocalSender.current
    return focusId(id).selectable(alternative.selected, role = Role.RadioButton) { sender.click(alternative.command) }
}

@Composable
private fun Swatches(
    alternative: Alternative,
    side: Dp,
) {
    if (alternative.stones.isEmpty()) return
    Row(horizontalArrangement = Arrangement.spacedBy(-side / 3)) {
        for (stone in alternative.stones) StoneSwatch(stone, Modifier.size(side))
    }
}

@Composable
private fun RadioList(picker: Picker) {
    for ((index, alternative) in picker.alternatives.withIndex()) {
        Row(
            Modifier.picks("${picker.id}/$index", alternative).heightIn(min = TargetSize).padding(16.dp, 8.dp),
            Arrangement.spacedBy(14.dp),
            Alignment.CenterVertically,
        ) {
            RadioButton(alternative.selected, onClick = null)
            Labelled(alternative.label, alternative.detail.orEmpty(), Modifier.weight(1f))
            Swatches(alternative, 26.dp)
        }
    }
}

@Composable
private fun Chips(picker: Picker) {
    FlowRow(Modifier.padding(horizontal = 12.dp), Arrangement.spacedBy(6.dp)) {
        for ((index, alternative) in picker.alternatives.withIndex()) {
            Chip("${picker.id}/$index", alternative, padding = 12.dp)
        }
    }
    picker.alternatives.find { it.selected }?.detail?.let {
        Text(it, Modifier.padding(16.dp, 4.dp), faintColour, style = MaterialTheme.typography.bodyMedium)
    }
}

/** The chosen one is filled, where the others are only outlined. It takes taps a little above and below itself too. */
@Composable
internal fun Chip(
    id: String,
    alternative: Alternative,
    padding: Dp,
    modifier: Modifier = Modifier,
) {
    val colours = MaterialTheme.colorScheme
    val shape = MaterialTheme.shapes.small
    val fill = if (alternative.selected) colours.primary else Color.Transparent
    Row(
        modifier
            .sizeIn(minWidth = TargetSize, minHeight = TargetSize)
            .padding(vertical = 4.dp)
            .clip(shape)
            .background(fill)
            .border(1.dp, if (alternative.selected) colours.primary else colours.outline, shape)
            .picks(id, alternative)
            .padding(padding, 4.dp),
        Arrangement.spacedBy(6.dp, Alignment.CenterHorizontally),
        Alignment.CenterVertically,
    ) {
        Swatches(alternative, 20.dp)
        val colour = if (alternative.selected) colours.onPrimary else colours.onSurface
        FittedText(alternative.label, MaterialTheme.typography.titleSmall, color = colour, lines = 2)
    }
}

@Composable
fun ToggleRow(toggle: Toggle) {
    val sender = LocalSender.current
    Row(
        Modifier
            .focusId(toggle.id)
            .toggleable(toggle.on, role = Role.Switch) { sender.click(toggle.command) }
            .padding(16.dp, 10.dp),
        Arrangement.spacedBy(16.dp),
        Alignment.CenterVertically,
    ) {
        Labelled(toggle.label, toggle.detail, Modifier.weight(1f))
        Switch(toggle.on, onCheckedChange = null)
    }
}

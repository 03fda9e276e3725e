package app.gomoku.ui.board

import androidx.compose.foundation.horizontalScroll
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.RowScope
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.rememberScrollState
import androidx.compose.material3.Slider
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.stateDescription
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.min
import app.gomoku.core.view.Control
import app.gomoku.core.view.Panel
import app.gomoku.core.view.Timeline
import app.gomoku.ui.LabelledButton
import app.gomoku.ui.LocalSender
import app.gomoku.ui.StackedButton
import app.gomoku.ui.TargetSize
import app.gomoku.ui.focusId
import app.gomoku.ui.page.evenColumns
import app.gomoku.ui.textScale
import kotlin.math.roundToInt

private val Inset: Dp = 4.dp
private val LesserWidth: Dp = 56.dp

/** A main control is this many times as wide as a lesser one. */
private const val MAIN_SHARE: Float = 2.1f

/** The height of the row of controls under a board, whatever it holds. */
internal val controlsHeight: Dp
    @Composable get() = 58.dp * textScale.coerceAtMost(1.2f)

private val Panel.mainControls: List<Control> get() = choices + listOfNotNull(primary)

/** The least width in which a main control can be read. A digit needs no more than a finger does. */
private val Control.leastWidth: Dp get() = if (label.length <= 2) TargetSize + Inset else 68.dp

private fun List<Control>.leastWidth(): Dp = fold(0.dp) { sum, control -> sum + control.leastWidth }

/** Whether a row of this width holds the choices beside the other controls. */
internal fun Panel.choicesFit(width: Dp): Boolean =
    choices.isEmpty() || mainControls.leastWidth() + TargetSize * controls.size + Inset * 2 <= width

/**
 * The timeline, and one row of controls. Choices that do not fit are left to [SpareChoices], unless it
 * [holdsAllChoices], and then it scrolls sideways from them to the lesser controls.
 */
@Composable
internal fun ControlRow(
    panel: Panel,
    width: Dp,
    holdsAllChoices: Boolean = false,
) {
    panel.timeline?.let { TimelineSlider(it) }
    val row = Modifier.height(controlsHeight).padding(Inset, 2.dp)
    if (holdsAllChoices && !panel.choicesFit(width)) {
        Row(row.horizontalScroll(rememberScrollState())) {
            for (control in panel.mainControls) MainButton(control, control.leastWidth)
            for (control in panel.controls) StackedButton(control, Modifier.width(LesserWidth).fillMaxHeight())
        }
        return
    }
    val main = if (panel.choicesFit(width)) panel.mainControls else listOfNotNull(panel.primary)
    val inner = width - Inset * 2
    val mainShares = MAIN_SHARE * main.size
    val fair = inner * mainShares / (mainShares + panel.controls.size).coerceAtLeast(1f)
    val forMain = min(fair, inner - LesserWidth * panel.controls.size).coerceAtLeast(main.leastWidth())
    Row(row) {
        LesserButtons(panel.controls)
        for (control in main) {
            key(control.id) { MainButton(control, forMain * (control.leastWidth / main.leastWidth())) }
        }
    }
}

/** The choices that [ControlRow] has no room for. They go directly under the question that they answer. */
@Composable
internal fun SpareChoices(
    panel: Panel,
    width: Dp,
) {
    if (!panel.choicesFit(width)) MainRows(panel.choices, width)
}

/** The controls beside a board, where they can take more than one row without moving it. */
@Composable
internal fun ControlColumn(
    panel: Panel,
    width: Dp,
) {
    if (width >= 300.dp) {
        SpareChoices(panel, width)
        ControlRow(panel, width)
        return
    }
    panel.timeline?.let { TimelineSlider(it) }
    for (line in panel.controls.inEvenLines(((width - Inset * 2) / TargetSize).toInt())) {
        Row(Modifier.height(controlsHeight - Inset * 2).padding(horizontal = Inset)) { LesserButtons(line) }
    }
    MainRows(panel.mainControls, width)
}

@Composable
private fun MainRows(
    controls: List<Control>,
    width: Dp,
) {
    val widest: Dp = controls.maxOfOrNull { it.leastWidth } ?: return
    val inner = width - Inset * 2
    for (line in controls.inEvenLines((inner / (widest - Inset)).toInt())) {
        Row(Modifier.height(TargetSize + Inset).padding(horizontal = Inset)) {
            for (control in line) key(control.id) { MainButton(control, inner / line.size) }
        }
    }
}

private fun List<Control>.inEvenLines(most: Int): List<List<Control>> = chunked(evenColumns(size, most))

@Composable
private fun RowScope.LesserButtons(controls: List<Control>) {
    for (control in controls) key(control.id) { StackedButton(control, Modifier.weight(1f).fillMaxHeight()) }
}

@Composable
private fun MainButton(
    control: Control,
    width: Dp,
) {
    val room = Modifier.width(width).fillMaxHeight().padding(2.dp)
    LabelledButton(control, room, isMain = true, showsGlyph = width / textScale >= 150.dp)
}

@Composable
private fun TimelineSlider(timeline: Timeline) {
    val sender = LocalSender.current
    val last = timeline.stops.lastIndex.coerceAtLeast(0)
    Slider(
        value = timeline.position.toFloat(),
        onValueChange = { sender.press(timeline.stops.getOrNull(it.roundToInt())) },
        modifier =
            Modifier
                .height(TargetSize)
                .padding(horizontal = 20.dp)
                .focusId("the timeline")
                .semantics { stateDescription = timeline.label },
        enabled = last > 0,
        valueRange = 0f..last.toFloat(),
    )
}

package app.gomoku.ui.page

import androidx.compose.foundation.gestures.detectHorizontalDragGestures
import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.ui.Modifier
import androidx.compose.ui.input.pointer.PointerInputScope
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.semantics.ProgressBarRangeInfo
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.progressBarRangeInfo
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.setProgress
import androidx.compose.ui.semantics.stateDescription
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.dp
import app.gomoku.core.drawing.Plot
import app.gomoku.core.plotIndexAt
import app.gomoku.core.plotSteps
import app.gomoku.core.view.Chart
import app.gomoku.core.view.Timeline
import app.gomoku.ui.LocalDark
import app.gomoku.ui.LocalSender
import app.gomoku.ui.diagram.still
import app.gomoku.ui.diagram.surface
import kotlin.math.roundToInt

@Composable
fun ChartRow(chart: Chart) {
    val colours = MaterialTheme.colorScheme
    val type = MaterialTheme.typography
    val dark = LocalDark.current
    val drawing = Modifier.still(rememberTextMeasurer()) { plotSteps(chart.plot, it.height, surface(it.width, dark)) }
    val scrubbing = chart.timeline?.let { Modifier.scrubbing(chart.plot, it) } ?: Modifier
    Column(Modifier.padding(8.dp), Arrangement.spacedBy(2.dp)) {
        chart.headline?.let { Text(it, Modifier.padding(start = 8.dp), colours.primary, style = type.displaySmall) }
        Spacer(
            Modifier
                .fillMaxWidth()
                .height(if (chart.timeline == null) 170.dp else 124.dp)
                .then(drawing)
                .then(scrubbing)
                .semantics { contentDescription = chart.spoken },
        )
        if (chart.caption.isNotEmpty()) {
            Text(chart.caption, Modifier.padding(horizontal = 8.dp), colours.onSurfaceVariant, style = type.bodySmall)
        }
    }
}

/** A tap or a sideways drag points at a value. To a screen reader the chart is a slider. */
@Composable
private fun Modifier.scrubbing(
    plot: Plot,
    timeline: Timeline,
): Modifier {
    val sender = LocalSender.current
    val pointAt: PointerInputScope.(Float) -> Unit by rememberUpdatedState { x ->
        val index = plotIndexAt(plot, x, surface(size.width.toFloat(), dark = false))
        if (index != timeline.position) sender.press(timeline.stops[index.toInt()])
    }
    val last = timeline.stops.lastIndex
    return this
        .pointerInput(Unit) { detectTapGestures { pointAt(it.x) } }
        .pointerInput(Unit) { detectHorizontalDragGestures { change, _ -> pointAt(change.position.x) } }
        .semantics {
            stateDescription = timeline.label
            progressBarRangeInfo = ProgressBarRangeInfo(timeline.position.toFloat(), 0f..last.toFloat(), last - 1)
            setProgress {
                sender.press(timeline.stops[it.roundToInt().coerceIn(0, last)])
                true
            }
        }
}

package app.gomoku.ui

import androidx.compose.animation.core.animateFloatAsState
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.unit.dp

/** Picks one thing out from its neighbours, by an outline as well as a tint. */
@Composable
fun Modifier.picked(
    on: Boolean,
    isAlarming: Boolean = false,
): Modifier {
    val (colours, shape) = MaterialTheme.colorScheme to MaterialTheme.shapes.medium
    val strength by animateFloatAsState(if (on) 1f else 0f)
    val tint = if (isAlarming) colours.errorContainer else colours.primaryContainer
    val outline = if (isAlarming) colours.error else colours.primary
    return clip(shape)
        .background(tint.copy(alpha = strength))
        .border(if (isAlarming) 3.dp else 2.dp, outline.copy(alpha = strength), shape)
}

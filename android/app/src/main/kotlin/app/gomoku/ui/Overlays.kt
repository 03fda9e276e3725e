package app.gomoku.ui

import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.AlertDialog
import androidx.compose.material3.Button
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.rotate
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Notice
import app.gomoku.core.view.Prompt

@Composable
fun PromptDialog(prompt: Prompt) {
    val sender = LocalSender.current
    AlertDialog(
        modifier = Modifier.rotate(if (prompt.flipped) 180f else 0f),
        onDismissRequest = { sender.press(prompt.decline.command) },
        title = { Text(prompt.title) },
        text = { Text(prompt.detail, style = MaterialTheme.typography.bodyLarge) },
        confirmButton = { Button({ sender.press(prompt.accept.command) }) { Text(prompt.accept.label) } },
        dismissButton = { TextButton({ sender.press(prompt.decline.command) }) { Text(prompt.decline.label) } },
    )
}

@Composable
fun NoticeBanner(notice: Notice) {
    Surface(
        Modifier.fillMaxWidth().padding(8.dp),
        shape = MaterialTheme.shapes.medium,
        color = MaterialTheme.colorScheme.run { if (notice.isBusy) primaryContainer else errorContainer },
    ) {
        Row(Modifier.padding(start = 16.dp), verticalAlignment = Alignment.CenterVertically) {
            Text(
                notice.text,
                Modifier
                    .weight(1f)
                    .heightIn(max = 140.dp)
                    .verticalScroll(rememberScrollState())
                    .padding(vertical = 12.dp)
                    .semantics { liveRegion = LiveRegionMode.Polite },
                style = MaterialTheme.typography.bodyMedium,
            )
            GlyphButton(notice.dismiss)
        }
    }
}

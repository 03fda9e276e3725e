package app.gomoku.ui.overlay

import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.AlertDialog
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.rotate
import androidx.compose.ui.unit.dp
import androidx.compose.ui.window.DialogProperties
import app.gomoku.core.view.Prompt
import app.gomoku.ui.FittedText
import app.gomoku.ui.LabelledButton
import app.gomoku.ui.LocalSender
import app.gomoku.ui.TargetSize
import app.gomoku.ui.watchedBy

/** A tap outside it is no answer, since that is where the second half of a double tap lands. */
@Composable
fun PromptDialog(prompt: Prompt) {
    val sender = LocalSender.current
    AlertDialog(
        modifier = Modifier.watchedBy(sender).rotate(if (prompt.flipped) 180f else 0f),
        onDismissRequest = { sender.press(prompt.dismiss.command) },
        properties = DialogProperties(dismissOnClickOutside = false),
        title = { FittedText(prompt.title, MaterialTheme.typography.titleLarge, lines = 3) },
        text = {
            val scrolling = Modifier.verticalScroll(rememberScrollState())
            Text(prompt.detail, scrolling, style = MaterialTheme.typography.bodyLarge)
        },
        confirmButton = { LabelledButton(prompt.accept, Modifier.widthIn(min = 88.dp), isMain = true) },
        dismissButton = {
            TextButton({ sender.click(prompt.decline.command) }, Modifier.heightIn(min = TargetSize)) {
                Text(prompt.decline.label)
            }
        },
    )
}

package app.gomoku.ui.page

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.text.KeyboardActions
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalSoftwareKeyboardController
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.TextRange
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.text.input.KeyboardCapitalization
import androidx.compose.ui.text.input.KeyboardType
import androidx.compose.ui.text.input.TextFieldValue
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Action
import app.gomoku.core.view.Field
import app.gomoku.core.view.FieldKind
import app.gomoku.ui.LabelledButton
import app.gomoku.ui.LocalHandled
import app.gomoku.ui.LocalSender
import app.gomoku.ui.focusId
import app.gomoku.ui.revealedFor
import app.gomoku.ui.textScale

@Composable
fun FieldRow(field: Field) {
    val colours = MaterialTheme.colorScheme
    BoxWithConstraints(Modifier.padding(14.dp, 6.dp, 14.dp, 12.dp)) {
        val isButtonBeside = maxWidth / textScale >= 320.dp && field.kind != FieldKind.PROSE
        val button = field.button
        Column(verticalArrangement = Arrangement.spacedBy(6.dp)) {
            Row(horizontalArrangement = Arrangement.spacedBy(10.dp), verticalAlignment = Alignment.Bottom) {
                Editor(field, Modifier.weight(1f))
                if (button != null && isButtonBeside) {
                    LabelledButton(button, Modifier.heightIn(min = 56.dp).widthIn(max = 150.dp))
                }
            }
            field.remark?.let { remark ->
                Text(
                    remark,
                    Modifier
                        .padding(horizontal = 4.dp)
                        .revealedFor(remark.takeIf { field.isWrong })
                        .semantics { liveRegion = LiveRegionMode.Polite },
                    if (field.isWrong) colours.error else colours.onSurfaceVariant,
                    style = MaterialTheme.typography.bodyMedium,
                )
            }
            if (button != null && !isButtonBeside) LabelledButton(button, Modifier.align(Alignment.End))
        }
    }
}

/**
 * The text, its cursor and what the keyboard is composing live here, since a frame lags behind the fingers. The core's
 * text replaces them only when it differs although the core has seen every keystroke.
 */
@Composable
private fun Editor(
    field: Field,
    modifier: Modifier,
) {
    val sender = LocalSender.current
    val keyboard = LocalSoftwareKeyboardController.current
    val handled = LocalHandled.current
    var edited: TextFieldValue by remember { mutableStateOf(withCursorAtEnd(field.value)) }
    var lastKeystroke: ULong by remember { mutableStateOf(0uL) }
    LaunchedEffect(field.value, handled) {
        if (handled >= lastKeystroke && field.value != edited.text) edited = withCursorAtEnd(field.value)
    }
    val isProse = field.kind == FieldKind.PROSE
    OutlinedTextField(
        value = edited,
        onValueChange = {
            if (it.text != edited.text) lastKeystroke = sender.send(Action.Type(field.id, it.text))
            edited = it
        },
        modifier = modifier.focusId(field.id),
        label = { Text(field.label) },
        isError = field.isWrong,
        keyboardOptions = keyboardFor(field.kind),
        keyboardActions =
            KeyboardActions {
                sender.press(field.submit)
                keyboard?.hide()
            },
        singleLine = !isProse,
        minLines = if (isProse) 2 else 1,
        maxLines = if (isProse) 8 else 1,
        shape = MaterialTheme.shapes.medium,
    )
}

private fun withCursorAtEnd(text: String): TextFieldValue = TextFieldValue(text, TextRange(text.length))

private fun keyboardFor(kind: FieldKind): KeyboardOptions {
    val exact = KeyboardOptions(autoCorrectEnabled = false, imeAction = ImeAction.Done)
    return when (kind) {
        FieldKind.WORDS -> exact.copy(KeyboardCapitalization.Words)

        FieldKind.CODE -> exact.copy(KeyboardCapitalization.Characters, keyboardType = KeyboardType.Ascii)

        // A keyboard does not learn what is typed as a password. The text itself stays visible.
        FieldKind.SECRET -> exact.copy(KeyboardCapitalization.Characters, keyboardType = KeyboardType.Password)

        FieldKind.ADDRESS, FieldKind.PATH -> exact.copy(keyboardType = KeyboardType.Uri)

        FieldKind.PROSE -> KeyboardOptions(KeyboardCapitalization.Sentences)
    }
}

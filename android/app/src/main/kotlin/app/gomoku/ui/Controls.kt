package app.gomoku.ui

import androidx.compose.foundation.focusable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.sizeIn
import androidx.compose.material3.Button
import androidx.compose.material3.ButtonColors
import androidx.compose.material3.ButtonDefaults
import androidx.compose.material3.IconButton
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.input.InputMode
import androidx.compose.ui.platform.LocalInputModeManager
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em
import app.gomoku.core.view.Control
import app.gomoku.core.view.Role as ControlRole

/** The least width and height of anything that is tapped. */
val TargetSize: Dp = 48.dp

const val DISABLED_ALPHA: Float = 0.38f

@Composable
fun GlyphButton(control: Control) {
    val sender = LocalSender.current
    IconButton({ sender.click(control.command) }, Modifier.focusId(control.id), enabled = control.command != null) {
        GlyphIcon(control.glyph, label = control.label)
    }
}

/** A button with its label. It is filled if it [isMain], and its glyph goes if there is no room to show it. */
@Composable
fun LabelledButton(
    control: Control,
    modifier: Modifier = Modifier,
    isMain: Boolean = control.role == ControlRole.PRIMARY,
    showsGlyph: Boolean = true,
) {
    val sender = LocalSender.current
    Button(
        onClick = { sender.click(control.command) },
        modifier = modifier.focusId(control.id).sizeIn(minWidth = TargetSize, minHeight = TargetSize),
        enabled = control.command != null,
        shape = MaterialTheme.shapes.medium,
        colors = buttonColours(control.role, isMain),
        contentPadding = PaddingValues(horizontal = if (showsGlyph) 14.dp else 4.dp, vertical = 2.dp),
    ) {
        if (showsGlyph) GlyphIcon(control.glyph, Modifier.padding(end = 8.dp).size(20.dp))
        FittedText(control.label, MaterialTheme.typography.labelLarge, lines = 2, align = TextAlign.Center)
    }
}

@Composable
private fun buttonColours(
    role: ControlRole,
    isMain: Boolean,
): ButtonColors {
    val colours = MaterialTheme.colorScheme
    return when {
        role == ControlRole.DESTRUCTIVE -> ButtonDefaults.buttonColors(colours.errorContainer, colours.onErrorContainer)
        isMain -> ButtonDefaults.buttonColors()
        else -> ButtonDefaults.filledTonalButtonColors()
    }
}

/** A glyph over its label, or alone for a control that steps. */
@Composable
fun StackedButton(
    control: Control,
    modifier: Modifier = Modifier,
) {
    Column(
        modifier
            .clip(MaterialTheme.shapes.medium)
            .sends(control.id, control.command)
            .alpha(if (control.command == null) DISABLED_ALPHA else 1f)
            .padding(horizontal = 1.dp),
        Arrangement.Center,
        Alignment.CenterHorizontally,
    ) {
        if (control.role == ControlRole.STEP) {
            GlyphIcon(control.glyph, Modifier.size(30.dp), control.label)
        } else {
            CompositionLocalProvider(LocalContentColor provides control.colour()) {
                GlyphIcon(control.glyph, Modifier.size(22.dp))
                FittedText(
                    control.label,
                    MaterialTheme.typography.labelMedium.tight(),
                    lines = 2,
                    align = TextAlign.Center,
                )
            }
        }
    }
}

/** The colour of a control that has no fill. */
@Composable
fun Control.colour(): Color =
    if (role == ControlRole.DESTRUCTIVE) MaterialTheme.colorScheme.error else LocalContentColor.current

/** The way back, a title with a lesser line that may be empty, and what stands beside them. */
@Composable
fun TopBar(
    back: Control?,
    title: String,
    subtitle: String,
    titleStyle: TextStyle,
    tools: @Composable () -> Unit,
) {
    Row(
        Modifier.fillMaxWidth().heightIn(min = TargetSize).padding(horizontal = 4.dp),
        verticalAlignment = Alignment.CenterVertically,
    ) {
        if (back != null) GlyphButton(back)
        BoxWithConstraints(
            Modifier
                .weight(1f)
                .padding(start = if (back == null) 14.dp else 2.dp)
                .semantics(mergeDescendants = true) { heading() }
                .focusId(TITLE_FOCUS)
                .focusable(LocalInputModeManager.current.inputMode == InputMode.Keyboard),
        ) {
            // Beside a board on the smallest phone, the tools may leave no room for these. A screen reader still
            // announces the title with the screen.
            val showsTitle = maxWidth >= 72.dp
            val showsSubtitle = maxWidth >= 110.dp && subtitle.isNotEmpty()
            Column {
                if (showsTitle) FittedText(title, titleStyle.tight(), lines = if (showsSubtitle) 1 else 2)
                if (showsSubtitle) FittedText(subtitle, MaterialTheme.typography.bodySmall.tight(), color = faintColour)
            }
        }
        tools()
    }
}

/** With its lines as close as they can be. */
fun TextStyle.tight(): TextStyle = copy(lineHeight = 1.12.em)

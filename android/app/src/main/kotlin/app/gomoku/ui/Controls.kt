package app.gomoku.ui

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.text.TextAutoSize
import androidx.compose.material3.Button
import androidx.compose.material3.ButtonDefaults
import androidx.compose.material3.IconButton
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Control
import app.gomoku.core.view.Glyph

/** Whether the player has asked for text so large that side-by-side layouts have to give way. */
val isLargeText: Boolean
    @Composable get() = LocalDensity.current.fontScale > 1.35f

/** Text that shrinks to fit rather than losing its end. */
@Composable
fun FittedText(
    text: String,
    style: TextStyle,
    modifier: Modifier = Modifier,
    color: Color = Color.Unspecified,
    lines: Int = 1,
) {
    val smallest = with(LocalDensity.current) { 10.dp.toSp() }
    Text(
        text,
        modifier,
        color,
        autoSize = TextAutoSize.StepBased(smallest, style.fontSize),
        overflow = TextOverflow.Ellipsis,
        maxLines = lines,
        style = style,
    )
}

@Composable
fun GlyphButton(control: Control) {
    val sender = LocalSender.current
    IconButton({ sender.press(control.command) }, enabled = control.command != null) {
        GlyphIcon(control.glyph, label = control.label)
    }
}

@Composable
fun PrimaryButton(
    control: Control,
    modifier: Modifier = Modifier,
    showsGlyph: Boolean = true,
) {
    val sender = LocalSender.current
    val isWayOut = control.glyph == Glyph.CLOSE
    Button(
        onClick = { sender.press(control.command) },
        modifier = modifier.heightIn(min = 54.dp),
        enabled = control.command != null,
        shape = MaterialTheme.shapes.medium,
        colors = if (isWayOut) ButtonDefaults.filledTonalButtonColors() else ButtonDefaults.buttonColors(),
        contentPadding = PaddingValues(horizontal = if (showsGlyph) 12.dp else 4.dp, vertical = 4.dp),
    ) {
        if (showsGlyph) GlyphIcon(control.glyph, Modifier.padding(end = 8.dp).size(22.dp))
        val style = MaterialTheme.typography.run { if (showsGlyph) labelLarge else titleSmall }
        FittedText(control.label, style.copy(textAlign = TextAlign.Center), lines = if (showsGlyph) 1 else 2)
    }
}

/** A glyph over its label. */
@Composable
fun StackedButton(
    control: Control,
    modifier: Modifier = Modifier,
) {
    val sender = LocalSender.current
    Column(
        modifier
            .clip(MaterialTheme.shapes.medium)
            .clickable(enabled = control.command != null, role = Role.Button) { sender.press(control.command) }
            .alpha(if (control.command != null) 1f else 0.35f)
            .heightIn(min = 54.dp)
            .padding(4.dp),
        verticalArrangement = Arrangement.spacedBy(2.dp, Alignment.CenterVertically),
        horizontalAlignment = Alignment.CenterHorizontally,
    ) {
        GlyphIcon(control.glyph)
        val style = MaterialTheme.typography.labelMedium.copy(textAlign = TextAlign.Center)
        FittedText(control.label, style, lines = if (isLargeText && ' ' in control.label) 2 else 1)
    }
}

@Composable
fun TopBar(
    back: Control?,
    title: String,
    subtitle: String? = null,
    tools: List<Control> = emptyList(),
) {
    Row(
        Modifier.fillMaxWidth().heightIn(min = 56.dp).padding(horizontal = 4.dp),
        verticalAlignment = Alignment.CenterVertically,
    ) {
        back?.let { GlyphButton(it) }
        Column(Modifier.weight(1f).padding(horizontal = 4.dp).semantics(mergeDescendants = true) { heading() }) {
            val type = MaterialTheme.typography
            FittedText(title, if (subtitle == null) type.titleLarge else type.titleSmall)
            subtitle?.let { FittedText(it, type.bodySmall, color = MaterialTheme.colorScheme.onSurfaceVariant) }
        }
        tools.forEach { GlyphButton(it) }
    }
}

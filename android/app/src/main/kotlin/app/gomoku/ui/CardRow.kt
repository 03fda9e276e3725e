package app.gomoku.ui

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Card
import app.gomoku.core.view.Glyph
import app.gomoku.ui.diagram.DiagramPicture

/** A picture, a title and its details, leading somewhere. It takes its colours from the surface it is on. */
@Composable
fun CardRow(card: Card) {
    val sender = LocalSender.current
    Row(
        Modifier.fillMaxWidth().clickable(role = Role.Button) { sender.press(card.command) }.padding(14.dp),
        horizontalArrangement = Arrangement.spacedBy(14.dp),
        verticalAlignment = Alignment.CenterVertically,
    ) {
        card.thumbnail?.let { DiagramPicture(it, Modifier.size(68.dp)) }
            ?: Surface(shape = MaterialTheme.shapes.medium, color = MaterialTheme.colorScheme.primaryContainer) {
                GlyphIcon(card.glyph, Modifier.padding(12.dp).size(26.dp))
            }
        Column(Modifier.weight(1f), Arrangement.spacedBy(2.dp)) {
            Text(card.title, style = MaterialTheme.typography.titleMedium)
            card.details.forEach {
                Text(
                    it,
                    color = LocalContentColor.current.copy(alpha = 0.76f),
                    style = MaterialTheme.typography.bodyMedium,
                )
            }
        }
        if (!isLargeText) GlyphIcon(Glyph.NEXT, Modifier.size(18.dp).alpha(0.5f))
    }
}

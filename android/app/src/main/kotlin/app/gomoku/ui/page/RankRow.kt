package app.gomoku.ui.page

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.RankLine
import app.gomoku.ui.picked

@Composable
fun RankRow(line: RankLine) {
    val (colours, type) = MaterialTheme.colorScheme to MaterialTheme.typography
    val spoken = Modifier.semantics(mergeDescendants = true) { if (line.isOwn) selected = true }
    val frame = spoken.padding(4.dp).picked(line.isOwn)
    Row(frame.padding(10.dp, 8.dp, 14.dp, 8.dp), Arrangement.spacedBy(10.dp), Alignment.CenterVertically) {
        if (line.place.isNotEmpty()) {
            val place = Modifier.widthIn(min = 26.dp)
            Text(line.place, place, colours.primary, textAlign = TextAlign.Center, style = type.titleMedium)
        }
        Labelled(line.name, line.detail, Modifier.weight(1f))
        Text(line.figure, style = type.titleLarge)
    }
}

package app.gomoku.ui.board

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Seat
import app.gomoku.ui.FittedText
import app.gomoku.ui.diagram.StoneSwatch
import app.gomoku.ui.isLargeText
import app.gomoku.ui.picked

/** The players side by side. The one whose turn it is stands out. */
@Composable
fun Seats(
    seats: List<Seat>,
    modifier: Modifier = Modifier,
) {
    Row(modifier, Arrangement.spacedBy(8.dp)) { seats.forEach { SeatCard(it, Modifier.weight(1f)) } }
}

@Composable
fun SeatCard(
    seat: Seat,
    modifier: Modifier = Modifier,
) {
    Row(
        modifier.picked(seat.highlighted).heightIn(min = 52.dp).padding(10.dp, 4.dp).clearAndSetSemantics {
            contentDescription =
                seat.spoken
        },
        Arrangement.spacedBy(8.dp),
        Alignment.CenterVertically,
    ) {
        val type = MaterialTheme.typography
        StoneSwatch(seat.stone, Modifier.size(28.dp))
        Column(Modifier.weight(1f)) {
            FittedText(seat.name, type.titleSmall)
            if (!isLargeText) {
                FittedText(
                    seat.detail,
                    type.bodySmall,
                    color = MaterialTheme.colorScheme.onSurfaceVariant,
                )
            }
        }
        seat.score?.let { Text(it.toString(), style = type.titleLarge) }
    }
}

package app.gomoku.ui.board

import androidx.compose.animation.core.animateFloatAsState
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.getValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.keepScreenOn
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Density
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.TextUnit
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import app.gomoku.core.view.Countdown
import app.gomoku.core.view.Seat
import app.gomoku.ui.FittedText
import app.gomoku.ui.TargetSize
import app.gomoku.ui.diagram.PortraitPicture
import app.gomoku.ui.diagram.StoneSwatch
import app.gomoku.ui.faintColour
import app.gomoku.ui.tight
import app.gomoku.words

/** The players side by side. The one whose turn it is has an outline as well as a tint. */
@Composable
fun Seats(
    seats: List<Seat>,
    isRoomy: Boolean,
    modifier: Modifier = Modifier,
) {
    if (seats.isEmpty()) return
    Row(modifier.height(IntrinsicSize.Min), Arrangement.spacedBy(8.dp)) {
        for (seat in seats) SeatCard(seat, isRoomy, Modifier.weight(1f).fillMaxHeight())
    }
}

@Composable
private fun SeatCard(
    seat: Seat,
    isRoomy: Boolean,
    modifier: Modifier,
) {
    val colours = MaterialTheme.colorScheme
    val clock = seat.clock
    val isUrgent = clock?.isUrgent == true
    val strength by animateFloatAsState(if (seat.highlighted) 1f else 0f)
    val tint = if (isUrgent) colours.errorContainer else colours.primaryContainer
    val outline = if (isUrgent) colours.error else colours.primary
    // Large text would leave a name no room beside a face, and the status none below it.
    val density = LocalDensity.current
    CompositionLocalProvider(LocalDensity provides Density(density.density, density.fontScale.coerceAtMost(1.3f))) {
        Column(
            modifier
                .clip(MaterialTheme.shapes.medium)
                .background(colours.surface)
                .background(tint.copy(alpha = strength))
                .border(2.dp, outline.copy(alpha = strength), MaterialTheme.shapes.medium)
                .heightIn(min = TargetSize)
                .padding(if (isRoomy) 10.dp else 7.dp, if (isRoomy) 10.dp else 3.dp)
                .clearAndSetSemantics { contentDescription = listOfNotNull(seat.spoken, clock?.spoken).joinToString() },
            Arrangement.Center,
            Alignment.CenterHorizontally,
        ) {
            when {
                clock == null && isRoomy -> PlayerUnderFace(seat)
                clock == null || isRoomy -> PlayerBesideFace(seat, if (isRoomy) 48.dp else 32.dp)
                else -> PlayerInBrief(seat)
            }
            if (clock != null) Clock(clock, seat.highlighted, isRoomy)
        }
    }
}

@Composable
private fun PlayerUnderFace(seat: Seat) {
    val type = MaterialTheme.typography
    Box(Modifier.fillMaxWidth().height(76.dp), Alignment.Center) {
        FaceAndStone(seat, 72.dp)
        seat.score?.let { Text(it.toString(), Modifier.align(Alignment.TopEnd), style = type.headlineSmall) }
    }
    FittedText(seat.name, type.titleMedium, align = TextAlign.Center)
    if (seat.detail.isNotEmpty()) FittedText(seat.detail, type.bodySmall, color = faintColour, align = TextAlign.Center)
}

@Composable
private fun PlayerBesideFace(
    seat: Seat,
    pictureSide: Dp,
) {
    val type = MaterialTheme.typography
    Row(horizontalArrangement = Arrangement.spacedBy(pictureSide / 6), verticalAlignment = Alignment.CenterVertically) {
        FaceAndStone(seat, pictureSide)
        Column(Modifier.weight(1f)) {
            FittedText(seat.name, type.titleSmall)
            if (seat.detail.isNotEmpty()) FittedText(seat.detail, type.bodySmall, color = faintColour)
        }
        seat.score?.let { Text(it.toString(), style = type.titleLarge) }
    }
}

/** One line, which leaves the next to the clock. */
@Composable
private fun PlayerInBrief(seat: Seat) {
    val type = MaterialTheme.typography
    val words = listOf(seat.name, seat.detail).filter(String::isNotEmpty).joinToString(" · ")
    Row(horizontalArrangement = Arrangement.spacedBy(5.dp), verticalAlignment = Alignment.CenterVertically) {
        StoneSwatch(seat.stone, Modifier.size(16.dp))
        FittedText(words, type.labelMedium.tight(), Modifier.weight(1f))
        seat.score?.let { Text(it.toString(), fontWeight = FontWeight.Bold, style = type.labelMedium) }
    }
}

/** Their stone, on the corner of their picture if they have one. */
@Composable
private fun FaceAndStone(
    seat: Seat,
    side: Dp,
) {
    val portrait = seat.portrait ?: return StoneSwatch(seat.stone, Modifier.size(side * 0.72f))
    Box(contentAlignment = Alignment.BottomEnd) {
        PortraitPicture(portrait, Modifier.padding(end = side / 8).size(side))
        StoneSwatch(seat.stone, Modifier.size(side * 0.48f))
    }
}

/** The time, over a line that drains away. A turn can outlast the screen's timeout, so the screen stays on. */
@Composable
private fun Clock(
    clock: Countdown,
    isRunning: Boolean,
    isRoomy: Boolean,
) {
    val colours = MaterialTheme.colorScheme
    val colour =
        when {
            clock.isUrgent -> colours.error
            isRunning -> colours.primary
            else -> colours.onSurfaceVariant
        }
    val digits =
        MaterialTheme.typography.titleMedium.copy(
            fontSize = if (isRoomy) 36.sp else 25.sp,
            fontWeight = FontWeight.Bold,
            fontFeatureSettings = "tnum",
            lineHeight = TextUnit.Unspecified,
        )
    FittedText(clock.text, digits, Modifier.keepScreenOn(), colour)
    Spacer(
        Modifier.fillMaxWidth(0.8f).height(2.dp).drawBehind {
            if (isRunning) drawRect(colour, size = size.copy(width = size.width * clock.share))
        },
    )
}

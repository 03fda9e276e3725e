package app.gomoku.ui.board

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.rotate
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.max
import androidx.compose.ui.unit.min
import app.gomoku.core.view.BoardScreen
import app.gomoku.core.view.Panel
import app.gomoku.ui.TargetSize
import app.gomoku.ui.textScale

/** The narrowest column that holds three controls abreast. */
private val LeastColumn: Dp = 152.dp

/** The narrowest column that has room for the top bar too. */
private val ColumnWithBar: Dp = 224.dp

/** Each player has one edge of the phone, and the far one's is upside down. */
@Composable
internal fun FaceToFaceUpright(
    screen: BoardScreen,
    far: Panel,
    window: DpSize,
    bar: @Composable () -> Unit,
) {
    val barHeight = TargetSize * panelScale
    val leastHalf = controlsHeight + 66.dp * panelScale
    val side = min(window.width - BoardMargin * 2, window.height - barHeight - leastHalf * 2).coerceAtLeast(96.dp)
    val half = (window.height - barHeight - side) / 2
    val width = max(side + BoardMargin * 2, min(window.width, 420.dp))
    Column(Modifier.width(width), horizontalAlignment = Alignment.CenterHorizontally) {
        Column(Modifier.weight(1f)) {
            bar()
            Half(far, width, Modifier.weight(1f).rotate(180f))
        }
        PlayingBoard(screen, side)
        Half(screen.near, width, Modifier.height(half))
    }
}

@Composable
private fun Half(
    panel: Panel,
    width: Dp,
    modifier: Modifier,
) {
    Column(modifier) {
        Row(
            Modifier.weight(1f).padding(start = 6.dp, top = 3.dp, end = 6.dp),
            Arrangement.spacedBy(6.dp),
            Alignment.CenterVertically,
        ) {
            // The choices of an opening need the seat's place, and only come while its clock is not worth watching.
            if (panel.choicesFit(width)) Seats(panel.seats, isRoomy = false, Modifier.weight(0.6f))
            StatusCard(panel.status, isRoomy = false, Modifier.weight(1f))
        }
        ControlRow(panel, width, holdsAllChoices = true)
    }
}

/** Each player has the column on their own right. */
@Composable
internal fun FaceToFaceSideways(
    screen: BoardScreen,
    far: Panel,
    window: DpSize,
    bar: @Composable () -> Unit,
) {
    val fullHeight = window.height - BoardMargin * 2
    val isBarAbove = (window.width - fullHeight) / 2 < ColumnWithBar
    val tallest = if (isBarAbove) fullHeight - TargetSize else fullHeight
    val side = min(tallest, window.width - LeastColumn * 2)
    val width = min((window.width - side) / 2, 420.dp)
    val isRoomy = side / textScale >= 520.dp
    Column(horizontalAlignment = Alignment.CenterHorizontally) {
        if (isBarAbove) Box(Modifier.height(TargetSize)) { bar() }
        Row(verticalAlignment = Alignment.CenterVertically) {
            Side(far, width, isRoomy, Modifier.rotate(180f)) {}
            PlayingBoard(screen, side)
            Side(screen.near, width, isRoomy, Modifier) { if (!isBarAbove) bar() }
        }
    }
}

@Composable
private fun Side(
    panel: Panel,
    width: Dp,
    isRoomy: Boolean,
    modifier: Modifier,
    top: @Composable () -> Unit,
) {
    Column(modifier.width(width)) {
        top()
        Seats(panel.seats, isRoomy, Modifier.padding(6.dp, 2.dp))
        StatusCard(panel.status, isRoomy, Modifier.weight(1f).padding(6.dp, 2.dp))
        ControlColumn(panel, width)
    }
}

package app.gomoku.ui.board

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.ime
import androidx.compose.foundation.layout.imePadding
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.max
import androidx.compose.ui.unit.min
import app.gomoku.core.view.BoardScreen
import app.gomoku.core.view.Control
import app.gomoku.ui.GlyphButton
import app.gomoku.ui.TargetSize
import app.gomoku.ui.TopBar
import app.gomoku.ui.page.StackedPanes
import app.gomoku.ui.page.TabbedPanes
import app.gomoku.ui.textScale

internal val BoardMargin: Dp = 4.dp

/** The least height of a row of seats. */
private val SeatsHeight: Dp = 56.dp

/**
 * Chooses among the layouts of a board. In each, the board's size and place depend only on the window, so that nothing
 * said in the panels can move it under a finger.
 */
@Composable
fun BoardLayout(
    screen: BoardScreen,
    back: Control?,
) {
    val bar: @Composable () -> Unit = {
        TopBar(back, screen.title, screen.subtitle, MaterialTheme.typography.titleMedium) {
            for (tool in screen.tools) key(tool.id) { GlyphButton(tool) }
        }
    }
    BoxWithConstraints(
        Modifier.fillMaxSize().semantics {
            paneTitle = screen.title
            isTraversalGroup = true
        },
        Alignment.Center,
    ) {
        val window = DpSize(maxWidth, maxHeight)
        val isSideways = maxWidth > maxHeight
        val far = screen.far
        when {
            far != null && isSideways -> FaceToFaceSideways(screen, far, window, bar)
            far != null -> FaceToFaceUpright(screen, far, window, bar)
            isSideways -> Sideways(screen, window, bar)
            screen.panes.isEmpty() -> GameUpright(screen, window, bar)
            else -> PanesUpright(screen, window, bar)
        }
    }
}

/** How much more room the words around a board get. Beyond that, large text shrinks, and the board does not. */
internal val panelScale: Float
    @Composable get() = textScale.coerceAtMost(1.4f)

private val isTyping: Boolean
    @Composable get() = WindowInsets.ime.getBottom(LocalDensity.current) > 0

@Composable
private fun GameUpright(
    screen: BoardScreen,
    window: DpSize,
    bar: @Composable () -> Unit,
) {
    val panel = screen.near
    val below = controlsHeight + if (panel.timeline == null) 0.dp else TargetSize
    val leastAbove = (TargetSize + SeatsHeight + 84.dp) * panelScale
    val side = min(window.width - BoardMargin * 2, window.height - below - leastAbove).coerceAtLeast(window.height / 3)
    val isRoomy = (window.height - below - side) / textScale >= 320.dp
    val width = max(side + BoardMargin * 2, min(window.width, 420.dp))
    Column(Modifier.width(width), horizontalAlignment = Alignment.CenterHorizontally) {
        Column(Modifier.weight(1f)) {
            bar()
            Seats(panel.seats, isRoomy, Modifier.padding(8.dp, if (isRoomy) 8.dp else 0.dp))
            StatusCard(panel.status, isRoomy, Modifier.weight(1f).padding(8.dp, if (isRoomy) 8.dp else 4.dp))
            SpareChoices(panel, width)
        }
        PlayingBoard(screen, side)
        ControlRow(panel, width)
    }
}

/** The board gives way to the keyboard, so that a field in a pane stays in view. */
@Composable
private fun PanesUpright(
    screen: BoardScreen,
    window: DpSize,
    bar: @Composable () -> Unit,
) {
    val panel = screen.near
    val showsAll = window.width / textScale >= 700.dp
    val showsSeats = window.height / textScale >= 700.dp
    val seats = if (showsSeats && panel.seats.isNotEmpty()) SeatsHeight else 0.dp
    val timeline = if (panel.timeline == null) 0.dp else TargetSize
    val tabs = if (screen.panes.size > 1) TargetSize else 0.dp
    val reading = (TargetSize + seats + tabs + if (showsAll) 352.dp else 148.dp) * panelScale
    BoxWithConstraints(Modifier.imePadding()) {
        val side = min(maxWidth - BoardMargin * 2, maxHeight - controlsHeight - timeline - reading)
        Column(horizontalAlignment = Alignment.CenterHorizontally) {
            bar()
            if (side >= 96.dp) PlayingBoard(screen, side)
            Reading(screen, showsSeats, columns = if (showsAll) 2 else null, Modifier.weight(1f).padding(top = 4.dp))
            SpareChoices(panel, window.width)
            ControlRow(panel, window.width)
        }
    }
}

@Composable
private fun Sideways(
    screen: BoardScreen,
    window: DpSize,
    bar: @Composable () -> Unit,
) {
    val panel = screen.near
    val margin = if (window.height >= 600.dp) 16.dp else BoardMargin
    val side = min(window.height - margin * 2, window.width - margin * 2 - max(252.dp, window.width * 0.34f))
    val width = min(window.width - side - margin * 2, if (screen.panes.isEmpty()) 480.dp else 960.dp)
    val isRoomy = window.height / textScale >= 560.dp
    // The keyboard of a phone on its side leaves room for little more than the field that is being typed in.
    val isCrowdedOut = isTyping && !isRoomy
    Row(Modifier.padding(start = margin), Arrangement.spacedBy(margin), Alignment.CenterVertically) {
        PlayingBoard(screen, side)
        Column(Modifier.width(width).imePadding().padding(vertical = margin - BoardMargin)) {
            if (!isCrowdedOut) bar()
            if (screen.panes.isEmpty()) {
                Seats(panel.seats, isRoomy, Modifier.padding(8.dp, if (isRoomy) 8.dp else 0.dp))
                StatusCard(panel.status, isRoomy, Modifier.weight(1f).padding(8.dp, 4.dp))
            } else {
                val columns = if (width / textScale >= 720.dp) 2 else 1
                Reading(screen, showsSeats = isRoomy, columns.takeIf { isRoomy }, Modifier.weight(1f))
            }
            if (!isCrowdedOut) ControlColumn(panel, width)
        }
    }
}

/** The seats, the status and the panes. Those are under tabs, unless there are [columns] to show them all in. */
@Composable
private fun Reading(
    screen: BoardScreen,
    showsSeats: Boolean,
    columns: Int?,
    modifier: Modifier,
) {
    val panel = screen.near
    Column(modifier) {
        if (showsSeats) Seats(panel.seats, isRoomy = false, Modifier.padding(horizontal = 8.dp))
        BoxWithConstraints(Modifier.weight(1f)) {
            val leastForPanes = if (columns == null && screen.panes.size > 1) 112.dp else 64.dp
            val mostForStatus = min(maxHeight / 2, maxHeight - leastForPanes).coerceAtLeast(TargetSize)
            Column {
                if (panel.status.headline.isNotEmpty() && !isTyping) {
                    val room = Modifier.heightIn(max = mostForStatus).padding(8.dp, 2.dp)
                    StatusCard(panel.status, isRoomy = false, room, TextAlign.Start)
                }
                if (columns == null) TabbedPanes(screen.panes) else StackedPanes(screen.panes, columns)
            }
        }
    }
}

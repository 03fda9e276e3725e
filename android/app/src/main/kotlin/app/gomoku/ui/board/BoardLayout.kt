package app.gomoku.ui.board

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.rotate
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.min
import app.gomoku.core.view.BoardScreen
import app.gomoku.core.view.Control
import app.gomoku.core.view.Panel
import app.gomoku.ui.TopBar

private val Gap: Dp = 6.dp

/** The board's size depends only on the window, so that nothing said in the panels can move it under a finger. */
@Composable
fun BoardLayout(
    screen: BoardScreen,
    back: Control?,
) {
    val bar: @Composable () -> Unit = { TopBar(back, screen.title, screen.subtitle, screen.tools) }
    BoxWithConstraints(
        Modifier.fillMaxSize().semantics {
            paneTitle = screen.title
            isTraversalGroup = true
        },
        Alignment.Center,
    ) {
        val far = screen.far
        when {
            maxWidth > maxHeight -> Sideways(screen, maxWidth, maxHeight, bar)
            far != null -> FaceToFace(screen, far, maxWidth, maxHeight, bar)
            else -> Upright(screen, maxWidth, maxHeight, bar)
        }
    }
}

/** How much ordinary-sized text would fit in this height. */
@Composable
private fun Dp.inText(): Dp = this / LocalDensity.current.fontScale

/** Takes the height that is left, and scrolls if the words need more. */
@Composable
private fun ColumnScope.Remainder(
    panel: Panel,
    roomy: Boolean,
    seatsFit: Boolean,
) {
    val isTimed = panel.seats.any { it.clock != null }
    Column(
        Modifier.weight(1f).verticalScroll(rememberScrollState()).padding(16.dp, 4.dp),
        Arrangement.spacedBy(8.dp, Alignment.CenterVertically),
    ) {
        // Seats with no place of their own come first if they hold the clocks, and a replay does without them.
        if (!seatsFit && isTimed) Seats(panel.seats)
        StatusText(panel.status, roomy)
        if (!seatsFit && !isTimed && panel.timeline == null) Seats(panel.seats)
    }
}

@Composable
private fun Upright(
    screen: BoardScreen,
    width: Dp,
    height: Dp,
    bar: @Composable () -> Unit,
) {
    val side = min(width - Gap * 2, height * 0.64f)
    val spare = (height - side).inText()
    val roomy = spare > 370.dp
    val seatsFit = spare > if (screen.near.timeline == null) 205.dp else 260.dp
    Column(
        Modifier.width((side + Gap * 2).coerceAtLeast(min(width, 400.dp))),
        horizontalAlignment = Alignment.CenterHorizontally,
    ) {
        bar()
        if (seatsFit) {
            Seats(
                screen.near.seats,
                Modifier.padding(Gap, if (roomy) 10.dp else 0.dp, Gap, if (roomy) 14.dp else Gap),
            )
        }
        PlayingBoard(screen, side)
        Remainder(screen.near, roomy, seatsFit)
        PanelControls(screen.near, roomy)
    }
}

@Composable
private fun FaceToFace(
    screen: BoardScreen,
    far: Panel,
    width: Dp,
    height: Dp,
    bar: @Composable () -> Unit,
) {
    val side = min(width - Gap * 2, height * 0.62f).coerceAtMost(height - 300.dp).coerceAtLeast(height * 0.4f)
    val half: @Composable (Panel, Modifier) -> Unit = { panel, modifier ->
        Column(modifier.widthIn(max = side.coerceAtLeast(400.dp) + Gap * 2)) {
            Row(Modifier.weight(1f).padding(horizontal = 12.dp), verticalAlignment = Alignment.CenterVertically) {
                Seats(panel.seats, Modifier.weight(0.8f))
                Column(Modifier.weight(1f).verticalScroll(rememberScrollState()).padding(start = 12.dp)) {
                    StatusText(panel.status, roomy = false, TextAlign.Start)
                }
            }
            PanelControls(panel, roomy = false)
        }
    }
    Column(horizontalAlignment = Alignment.CenterHorizontally) {
        bar()
        half(far, Modifier.weight(1f).rotate(180f))
        PlayingBoard(screen, side)
        half(screen.near, Modifier.weight(1f))
    }
}

@Composable
private fun Sideways(
    screen: BoardScreen,
    width: Dp,
    height: Dp,
    bar: @Composable () -> Unit,
) {
    val side = min(height - Gap * 2, width * (if (screen.far == null) 0.62f else 0.46f))
    val roomy = side.inText() > 460.dp
    val column: @Composable (Panel, Modifier, @Composable () -> Unit) -> Unit = { panel, modifier, top ->
        Column(modifier.widthIn(max = 480.dp).height(side)) {
            top()
            val seatsFit = side.inText() > 280.dp
            if (seatsFit) Seats(panel.seats, Modifier.padding(12.dp, 4.dp))
            Remainder(panel, roomy, seatsFit)
            PanelControls(panel, roomy)
        }
    }
    Row(Modifier.padding(horizontal = Gap), Arrangement.spacedBy(Gap), Alignment.CenterVertically) {
        screen.far?.let { column(it, Modifier.weight(1f, fill = false).rotate(180f)) {} }
        PlayingBoard(screen, side)
        column(screen.near, Modifier.weight(1f, fill = false), bar)
    }
}

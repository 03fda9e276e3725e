package app.gomoku.ui.board

import androidx.compose.foundation.focusable
import androidx.compose.foundation.gestures.awaitEachGesture
import androidx.compose.foundation.gestures.awaitFirstDown
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.size
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.input.InputMode
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.input.key.KeyEvent
import androidx.compose.ui.input.key.KeyEventType
import androidx.compose.ui.input.key.key
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.input.key.type
import androidx.compose.ui.input.pointer.PointerInputScope
import androidx.compose.ui.input.pointer.changedToUp
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.layout.Layout
import androidx.compose.ui.platform.LocalInputModeManager
import androidx.compose.ui.platform.LocalViewConfiguration
import androidx.compose.ui.platform.ViewConfiguration
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.traversalIndex
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.DpSize
import androidx.compose.ui.unit.dp
import app.gomoku.core.drawing.BoardGrid
import app.gomoku.core.view.Action
import app.gomoku.core.view.BoardKey
import app.gomoku.core.view.BoardPoint
import app.gomoku.core.view.BoardScreen
import app.gomoku.core.view.Command
import app.gomoku.core.view.TouchPhase
import app.gomoku.ui.BOARD_FOCUS
import app.gomoku.ui.LocalFocusKeeper
import app.gomoku.ui.LocalSender
import app.gomoku.ui.Sender
import app.gomoku.ui.diagram.DiagramPicture
import app.gomoku.ui.focusId

const val BOARD_TAG: String = "board"

/** The board, passing touches and keys to the core as they come. */
@Composable
fun PlayingBoard(
    screen: BoardScreen,
    side: Dp,
) {
    val sender = LocalSender.current
    val focus = LocalFocusKeeper.current
    val isByTouch = LocalInputModeManager.current.inputMode == InputMode.Touch
    // A first key press then aims at a point, where it would otherwise only look for something to focus.
    LaunchedEffect(screen.takesKeys) {
        if (isByTouch && screen.takesKeys && focus?.holder == null) focus?.moveTo(BOARD_FOCUS)
    }
    Box(
        Modifier
            .size(side)
            .testTag(BOARD_TAG)
            .semantics {
                // Last in reading order, so that the controls are not 225 swipes away.
                isTraversalGroup = true
                traversalIndex = 1f
            }.onKeyEvent { screen.takesKeys && forwardKey(it, sender) }
            .focusId(BOARD_FOCUS)
            .focusable()
            .pointerInput(sender) { forwardTouches(sender) },
    ) {
        DiagramPicture(screen.diagram, Modifier.size(side), screen.crosshair, lift = 4.dp)
        SpokenPoints(screen.points, screen.diagram.grid)
    }
}

private fun forwardKey(
    event: KeyEvent,
    sender: Sender,
): Boolean {
    val key =
        when (event.key) {
            Key.DirectionLeft -> BoardKey.LEFT
            Key.DirectionRight -> BoardKey.RIGHT
            Key.DirectionUp -> BoardKey.UP
            Key.DirectionDown -> BoardKey.DOWN
            Key.Enter, Key.NumPadEnter, Key.DirectionCenter, Key.Spacebar -> BoardKey.ENTER
            Key.LeftBracket -> BoardKey.EARLIER
            Key.RightBracket -> BoardKey.LATER
            Key.Slash -> BoardKey.EXPLAIN
            else -> return false
        }
    if (event.type == KeyEventType.KeyDown) sender.send(Action.Key(key))
    return true
}

/** Follows the first finger down. The system cancels a gesture with a lift that is already consumed. */
private suspend fun PointerInputScope.forwardTouches(sender: Sender): Unit =
    awaitEachGesture {
        var finger = awaitFirstDown()
        var phase = TouchPhase.DOWN
        while (true) {
            sender.send(Action.Touch(phase, finger.position.x / size.width, finger.position.y / size.height))
            finger.consume()
            if (!finger.pressed) break
            finger = awaitPointerEvent().changes.firstOrNull { it.id == finger.id } ?: break
            phase =
                when {
                    finger.pressed -> TouchPhase.DRAG
                    finger.changedToUp() -> TouchPhase.UP
                    else -> TouchPhase.CANCEL
                }
        }
    }

/** A node on each point for screen readers. They take no touches themselves. */
@Composable
private fun SpokenPoints(
    points: List<BoardPoint>,
    grid: BoardGrid,
) {
    // Grown to the usual 48 dp, the empty points would cover their neighbours and hide them from the reader.
    val usual = LocalViewConfiguration.current
    val exact =
        remember(usual) {
            object : ViewConfiguration by usual {
                override val minimumTouchTargetSize: DpSize = DpSize.Zero
            }
        }
    CompositionLocalProvider(LocalViewConfiguration provides exact) {
        Layout({ points.forEach { SpokenPoint(it.label, it.command) } }) { nodes, constraints ->
            val side = constraints.maxWidth
            val cell = (grid.pitch * side).toInt()
            layout(side, side) {
                nodes.zip(points) { node, point ->
                    val x = grid.xs[point.spot.column] * side
                    val y = grid.ys[point.spot.row] * side
                    node.measure(Constraints.fixed(cell, cell)).place(x.toInt() - cell / 2, y.toInt() - cell / 2)
                }
            }
        }
    }
}

@Composable
private fun SpokenPoint(
    label: String,
    command: Command?,
) {
    val sender = LocalSender.current
    Spacer(
        Modifier.semantics(mergeDescendants = true) {
            contentDescription = label
            if (command != null) {
                onClick {
                    sender.press(command)
                    true
                }
            }
        },
    )
}

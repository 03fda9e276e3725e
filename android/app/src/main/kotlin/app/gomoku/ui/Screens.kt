package app.gomoku.ui

import androidx.activity.BackEventCompat
import androidx.activity.compose.PredictiveBackHandler
import androidx.compose.animation.AnimatedContent
import androidx.compose.animation.ContentTransform
import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.tween
import androidx.compose.animation.fadeIn
import androidx.compose.animation.fadeOut
import androidx.compose.animation.slideInHorizontally
import androidx.compose.animation.slideOutHorizontally
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberCoroutineScope
import androidx.compose.runtime.saveable.rememberSaveableStateHolder
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Action
import app.gomoku.core.view.Frame
import app.gomoku.core.view.Screen
import app.gomoku.ui.board.BoardLayout
import app.gomoku.ui.page.PageLayout
import kotlinx.coroutines.launch
import kotlin.math.abs

/** The screen that is showing, and the way that it comes and goes. Each keeps its scrolling and focus by its key. */
@Composable
fun Screens(latest: Frame) {
    val savedStates = rememberSaveableStateHolder()
    val backSwipe = backSwipe(isEnabled = latest.back != null && latest.menu == null)
    AnimatedContent(
        targetState = latest,
        contentKey = { it.place.key },
        transitionSpec = { transition(initialState, targetState) },
    ) { frame ->
        val isLatest = frame.place.key == latest.place.key
        val back = frame.back.takeIf { frame.tabs.isEmpty() }
        savedStates.SaveableStateProvider(frame.place.key) {
            KeepingFocus(frame, isInFront = isLatest && frame.menu == null) {
                Surface(Modifier.fillMaxSize().following(backSwipe), color = MaterialTheme.colorScheme.background) {
                    when (val screen = frame.screen) {
                        is Screen.Board -> BoardLayout(screen.board, back)
                        is Screen.Rows -> PageLayout(screen.page, back)
                    }
                }
            }
        }
    }
}

/** Tabs fade through one another. Other screens slide forwards or backwards as well. */
private fun transition(
    from: Frame,
    to: Frame,
): ContentTransform {
    val isBetweenTabs = from.tabs.isNotEmpty() && to.tabs.isNotEmpty()
    val way = if (isBetweenTabs) 0 else to.place.depth.compareTo(from.place.depth)
    val entering = fadeIn(tween(200, delayMillis = 60)) + slideInHorizontally(tween(260)) { way * it / 8 }
    val leaving = fadeOut(tween(90)) + slideOutHorizontally(tween(260)) { -way * it / 8 }
    return ContentTransform(entering, leaving, sizeTransform = null)
}

/** Handles the system's back. Gives how far a swipe has got: to 1 from the left edge, and to -1 from the right. */
@Composable
private fun backSwipe(isEnabled: Boolean): () -> Float {
    val sender = LocalSender.current
    val scope = rememberCoroutineScope()
    val progress = remember { Animatable(0f) }
    PredictiveBackHandler(isEnabled) { events ->
        try {
            events.collect {
                progress.snapTo(if (it.swipeEdge == BackEventCompat.EDGE_RIGHT) -it.progress else it.progress)
            }
            sender.send(Action.Back)
        } finally {
            scope.launch { progress.animateTo(0f, tween(200)) }
        }
    }
    return remember { progress::value }
}

/** A screen that is being swiped away shrinks into a card, as Android's own do. */
private fun Modifier.following(swipe: () -> Float): Modifier =
    graphicsLayer {
        val share = abs(swipe())
        scaleX = 1f - 0.1f * share
        scaleY = scaleX
        translationX = swipe() * size.width / 24
        shadowElevation = 12.dp.toPx() * share
        shape = RoundedCornerShape(28.dp * share)
        clip = share > 0f
    }

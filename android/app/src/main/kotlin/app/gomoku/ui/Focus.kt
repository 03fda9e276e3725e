package app.gomoku.ui

import androidx.compose.foundation.relocation.BringIntoViewRequester
import androidx.compose.foundation.relocation.bringIntoViewRequester
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.MutableState
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.runtime.withFrameNanos
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.FocusDirection
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.focus.onFocusChanged
import androidx.compose.ui.input.InputMode
import androidx.compose.ui.platform.LocalInputModeManager
import app.gomoku.core.view.Frame

const val BOARD_FOCUS: String = "the board"
const val TITLE_FOCUS: String = "the title"

/** Knows what on one screen can take the keyboard's focus, and what has it. */
class FocusKeeper(
    private val lastHolder: MutableState<String?>,
) {
    private val requesters: MutableMap<String, FocusRequester> = mutableMapOf()

    var holder: String? = null
        private set

    /** Gives the focus to the first of these that is on the screen and enabled. */
    fun moveTo(vararg ids: String?): Boolean = ids.any { requesters[it]?.requestFocus(FocusDirection.Enter) == true }

    internal fun register(
        id: String,
        requester: FocusRequester,
    ): () -> Unit {
        requesters[id] = requester
        return { if (requesters[id] === requester) requesters.remove(id) }
    }

    internal fun note(
        id: String,
        isFocused: Boolean,
    ) {
        if (isFocused) {
            holder = id
            lastHolder.value = id
        } else if (holder == id) {
            holder = null
        }
    }
}

/** Outside a screen there is none: the tabs and the overlays look after their own focus. */
val LocalFocusKeeper: ProvidableCompositionLocal<FocusKeeper?> = staticCompositionLocalOf { null }

/** Names a group, so that the focus can be sent to the first control in it. */
@Composable
fun Modifier.focusEntry(id: String): Modifier {
    val keeper = LocalFocusKeeper.current ?: return this
    val requester = remember { FocusRequester() }
    DisposableEffect(keeper, id) { onDispose(keeper.register(id, requester)) }
    return focusRequester(requester)
}

/** Names the control that follows, so that the focus can be kept on it. */
@Composable
fun Modifier.focusId(id: String): Modifier {
    val keeper = LocalFocusKeeper.current ?: return this
    return focusEntry(id).onFocusChanged { keeper.note(id, it.isFocused) }
}

/**
 * Keeps the focus within a screen while a keyboard is in use. When what had it goes or is disabled, it moves to what
 * the frame names. Under a finger nothing is focused unasked, because a field would raise the keyboard.
 */
@Composable
fun KeepingFocus(
    frame: Frame,
    isInFront: Boolean,
    content: @Composable () -> Unit,
) {
    val lastHolder = rememberSaveable { mutableStateOf<String?>(null) }
    val keeper = remember { FocusKeeper(lastHolder) }
    val isActive = isInFront && LocalInputModeManager.current.inputMode == InputMode.Keyboard
    // These are read before the frame is applied, since Android hands a lost focus to the first control that it finds.
    val held: String? = remember(frame) { keeper.holder }
    val heldWhenLeft: String? = remember(isActive) { lastHolder.value }
    CompositionLocalProvider(LocalFocusKeeper provides keeper, content = content)
    LaunchedEffect(isActive) {
        if (!isActive) return@LaunchedEffect
        awaitLayout()
        keeper.moveTo(heldWhenLeft, frame.focus, BOARD_FOCUS, TITLE_FOCUS)
    }
    LaunchedEffect(frame) {
        if (!isActive || held == null || keeper.holder == held) return@LaunchedEffect
        keeper.moveTo(held, frame.focus, BOARD_FOCUS, TITLE_FOCUS)
    }
}

/** What depends on the window's size is composed only while it is laid out, which may be after an effect starts. */
private suspend fun awaitLayout(): Unit = withFrameNanos {}

/** Scrolls this into view whenever [news] changes to something. Coming back to a screen is no change. */
@Composable
fun Modifier.revealedFor(news: String?): Modifier {
    val requester = remember { BringIntoViewRequester() }
    var revealed: String? by rememberSaveable { mutableStateOf(null) }
    LaunchedEffect(news) {
        val isNew = news != null && news != revealed
        revealed = news
        if (isNew) {
            awaitLayout()
            requester.bringIntoView()
        }
    }
    return bringIntoViewRequester(requester)
}

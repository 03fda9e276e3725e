package app.gomoku.ui

import android.os.SystemClock
import androidx.compose.foundation.clickable
import androidx.compose.runtime.Composable
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.compositionLocalOf
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.Modifier
import androidx.compose.ui.input.pointer.PointerEventPass
import androidx.compose.ui.input.pointer.PointerInputScope
import androidx.compose.ui.input.pointer.changedToDownIgnoreConsumed
import androidx.compose.ui.input.pointer.changedToUpIgnoreConsumed
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.semantics.Role
import app.gomoku.core.view.Action
import app.gomoku.core.view.Command

/** The way back to the core. [dispatch] gives the `handled` count of the first frame that will reflect its action. */
class Sender(
    private val dispatch: (Action) -> ULong,
) {
    /** When the finger came down that is lifting at this very moment, by the system's uptime. */
    private var liftingFingerDownAt: Long? = null

    fun send(action: Action): ULong = dispatch(action)

    /** For sliders and keys, whose commands always take effect. */
    fun press(command: Command?) {
        if (command != null) send(Action.Press(command))
    }

    /** For a click, which is a tap if a finger caused it, and a press if a key or a screen reader did. */
    fun click(command: Command?) {
        val downAt: Long = liftingFingerDownAt ?: return press(command)
        val heldMillis: Long = (SystemClock.uptimeMillis() - downAt).coerceAtLeast(0)
        if (command != null) send(Action.Tap(command, heldMillis.toUInt()))
    }

    /** Controls click between the first and the last pass of a lift, so this sees each lift before and after them. */
    internal suspend fun watchFingers(scope: PointerInputScope): Unit =
        scope.awaitPointerEventScope {
            var downAt = 0L
            while (true) {
                val changes = awaitPointerEvent(PointerEventPass.Initial).changes
                downAt = changes.find { it.changedToDownIgnoreConsumed() }?.uptimeMillis ?: downAt
                try {
                    if (changes.any { it.changedToUpIgnoreConsumed() }) liftingFingerDownAt = downAt
                    awaitPointerEvent(PointerEventPass.Final)
                } finally {
                    liftingFingerDownAt = null
                }
            }
        }
}

/** Lets [sender] tell taps from presses. The root of each window needs it. */
fun Modifier.watchedBy(sender: Sender): Modifier = pointerInput(sender) { sender.watchFingers(this) }

val LocalSender: ProvidableCompositionLocal<Sender> = staticCompositionLocalOf { error("no core") }

/** How many actions the frame that is being drawn has taken account of. */
val LocalHandled: ProvidableCompositionLocal<ULong> = compositionLocalOf { 0uL }

/** Makes something a button that sends [command], or a disabled one if there is none. */
@Composable
fun Modifier.sends(
    id: String,
    command: Command?,
): Modifier {
    val sender = LocalSender.current
    return focusId(id).clickable(enabled = command != null, role = Role.Button) { sender.click(command) }
}

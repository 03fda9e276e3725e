package app.gomoku

import android.view.HapticFeedbackConstants
import android.view.KeyEvent
import android.view.ViewGroup
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.test.assertIsFocused
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.performTouchInput
import org.junit.Assert.assertEquals
import org.junit.Before
import org.junit.Test
import org.robolectric.Shadows.shadowOf

class PlacingTest : Phone() {
    @Before fun start() {
        launch()
        tap("Same screen", "Start game")
    }

    @Test fun `a misplaced tap is only a preview, and another tap adjusts it`() {
        touch("i8")
        see("Place at i8")
        touch("h8")
        assertEquals(0, screen.diagram.stones.size)
        touch("h8")
        hear("h8, Black, last move")
        hear("i8, empty")
    }

    @Test fun `a drag moves the preview and the button confirms it`() {
        val (from, to) = whereIs("c3") to whereIs("o15")
        board.performTouchInput {
            down(from)
            moveTo(to)
            up()
        }
        tap("Place at o15")
        hear("o15, Black, last move")
    }

    @Test fun `a tap on a stone changes nothing`() {
        play("h8")
        val before = screen
        play("h8")
        assertEquals(before, screen)
    }

    @Test fun `with one-tap placing a tap places, but not if it slides off or the system takes it`() {
        tap("Settings", "One-tap placing", "Back")
        val at = whereIs("d4")
        board.performTouchInput {
            down(at)
            moveTo(Offset(at.x, height + 40f))
            up()
            down(at)
            cancel()
        }
        touch("a1")
        hear("a1, Black, last move")
        hear("d4, empty")
    }

    @Test fun `arrow keys and Enter play a whole game`() {
        val (up, down, right) =
            listOf(
                KeyEvent.KEYCODE_DPAD_UP,
                KeyEvent.KEYCODE_DPAD_DOWN,
                KeyEvent.KEYCODE_DPAD_RIGHT,
            )
        keys(KeyEvent.KEYCODE_DPAD_LEFT, KeyEvent.KEYCODE_ENTER)
        repeat(4) { keys(up, KeyEvent.KEYCODE_ENTER, right, down, KeyEvent.KEYCODE_ENTER) }
        see("Black made five in a row, g8 to k8.")
    }

    @Test fun `Tab leaves the board for the controls`() {
        play("h8")
        useKeyboard()
        board.assertIsFocused()
        keys(KeyEvent.KEYCODE_TAB)
        find(hasText("Undo")).assertIsFocused()
        keys(KeyEvent.KEYCODE_ENTER)
        hear("h8, empty")
    }

    @Test fun `a stone clicks and taps once, even across a rotation, and not when switched off`() {
        fun clicks() = shadowOf(activity.feedback.pool).getResourcePlaybacks(R.raw.stone).size
        play("h8")
        until("the stone clicks") { clicks() == 1 }
        val content = activity.findViewById<ViewGroup>(android.R.id.content).getChildAt(0) as ViewGroup
        assertEquals(HapticFeedbackConstants.VIRTUAL_KEY, shadowOf(content.getChildAt(0)).lastHapticFeedbackPerformed())
        scenario.recreate()
        tap("Settings", "Sound", "Back")
        play("i9")
        hear("i9, White, last move")
        assertEquals(0, clicks())
    }
}

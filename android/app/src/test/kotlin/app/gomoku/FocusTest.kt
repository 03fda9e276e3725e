package app.gomoku

import android.view.KeyEvent
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.assertIsFocused
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.isFocused
import androidx.compose.ui.test.performSemanticsAction
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Before
import org.junit.Test

/** A player who has only a keyboard. */
class FocusTest : Phone() {
    @Before fun start() {
        launch()
        useKeyboard()
    }

    private fun enterOn(label: String) {
        control(label).performSemanticsAction(SemanticsActions.RequestFocus)
        settle()
        keys(KeyEvent.KEYCODE_ENTER)
    }

    @Test fun `when Rematch goes, the board has the focus`() {
        open("/game/new/exact-five/friend/moves-h8-a1-i8-a2-j8-a3-k8-a4")
        play("l8")
        enterOn("Rematch")
        assertFalse(frame.isOver)
        board.assertIsFocused()
    }

    @Test fun `coming back to a page finds the focus and the scrolling as they were left`() {
        tap("You")
        enterOn("Settings")
        assertEquals("/settings", frame.place.route)
        find(isFocused())
        back()
        find(hasText("Settings")).assertIsFocused().assertIsDisplayed()
    }

    @Test fun `a menu takes the focus, and gives it back`() {
        open("/game/new/renju/friend/moves-h8-h9")
        enterOn("More")
        find(hasText(checkNotNull(frame.menu).controls.first { it.command != null }.label)).assertIsFocused()
        back()
        control("More").assertIsFocused()
    }
}

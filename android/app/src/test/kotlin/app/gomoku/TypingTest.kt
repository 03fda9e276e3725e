package app.gomoku

import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.test.assertTextContains
import androidx.compose.ui.test.hasSetTextAction
import androidx.compose.ui.test.junit4.v2.createEmptyComposeRule
import androidx.compose.ui.test.performImeAction
import androidx.compose.ui.test.performTextInput
import app.gomoku.core.view.Action
import app.gomoku.core.view.Field
import app.gomoku.core.view.FieldKind
import app.gomoku.layout.Display
import app.gomoku.layout.Easel
import app.gomoku.ui.LocalHandled
import app.gomoku.ui.LocalSender
import app.gomoku.ui.Sender
import app.gomoku.ui.page.FieldRow
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

/** A field under frames that lag behind the fingers. */
@RunWith(RobolectricTestRunner::class)
class TypingTest {
    @get:Rule val compose = createEmptyComposeRule()

    @Test fun `a frame that has not seen every keystroke leaves the text alone, and one that has may replace it`() {
        val sent: MutableList<Action> = mutableListOf()
        val sender = Sender { sent.add(it).let { sent.size.toULong() } }
        var handled: ULong by mutableStateOf(0uL)
        var value: String by mutableStateOf("")
        Easel(compose, Display.PHONE).use { easel ->
            easel.show {
                CompositionLocalProvider(LocalSender provides sender, LocalHandled provides handled) {
                    FieldRow(Field("name", "Name", value, FieldKind.WORDS, null, false, null, submit = "save"))
                }
            }
            val editor = compose.onNode(hasSetTextAction())
            editor.performTextInput("陳")
            editor.performTextInput("大")
            handled = 1u
            value = "陳"
            editor.performTextInput("文")
            editor.performImeAction()
            editor.assertTextContains("陳大文")
            assertEquals(listOf("陳", "陳大", "陳大文").map { Action.Type("name", it) } + Action.Press("save"), sent)

            handled = 4u
            value = "Chan"
            editor.assertTextContains("Chan")
        }
    }
}

package app.gomoku

import android.view.KeyEvent
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.performSemanticsAction
import app.gomoku.layout.PUPILS
import org.junit.After
import org.junit.Assert.assertEquals
import org.junit.Test

/** A teacher runs an event from the real app, against the real server. */
class EventTest : Phone() {
    private val server = Server()

    @After fun stopServer() = server.close()

    private fun results(): List<String?> = frame.boards.map { row -> row.choices.find { it.selected }?.label }

    @Test fun `a round's results are tapped, cleared and typed, and a restart returns to the desk`() {
        launch(server.link)
        tap("Connect", "Events", "New event")
        type("The event’s name", "Spring Cup")
        tap("Create", "Add players")
        type("Names and schools", PUPILS)
        tap("Check the list")
        see("Island School")
        tap("Add 4 players", "Pair round 1", "Start round 1", "Start", "½")
        until("the lower board is drawn") { results() == listOf(null, "½") }

        val desk = frame.place.route
        open("$desk/board/1/2")
        tap("No result yet")
        frame.prompt?.let { tap(it.accept.label) }
        open(desk)
        until("no board has a result") { results() == listOf(null, null) }

        useKeyboard()
        compose.onAllNodes(hasText("1–0") and hasClickAction())[0].performSemanticsAction(SemanticsActions.RequestFocus)
        keys(KeyEvent.KEYCODE_1, KeyEvent.KEYCODE_0)
        until("both results are in") { results() == listOf("1–0", "0–1") }

        quit()
        launch()
        tap("Standings")
        assertEquals(desk, frame.place.route)
        see("Grace Ho")
    }
}

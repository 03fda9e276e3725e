package app.gomoku

import android.app.Application
import androidx.compose.ui.test.hasText
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Test
import org.robolectric.RuntimeEnvironment
import org.robolectric.annotation.Config

/** With the base Application, which is what a process that Auto Backup started has. */
@Config(application = Application::class)
class LifecycleTest : Phone() {
    @Before fun start() = launch()

    private fun reconfigure(qualifiers: String) {
        RuntimeEnvironment.setQualifiers(qualifiers)
        scenario.recreate()
        settle()
    }

    @Test fun `rotation keeps the game and the preview, and play goes on beside the board`() {
        tap("Same screen", "Start game")
        play("h8")
        touch("i9")
        reconfigure("+w891dp-h411dp-land")
        val button = find(hasText("Place at i9")).fetchSemanticsNode().boundsInRoot
        assertTrue(button.left >= board.fetchSemanticsNode().boundsInRoot.right)
        touch("i9")
        hear("h8, Black")
        hear("i9, White, last move")
    }

    @Test fun `back closes a question, then each screen, then the app`() {
        tap("Same screen", "Start game")
        play("h8")
        tap("Resign")
        back()
        assertNull(frame.prompt)
        tap("Settings")
        back()
        see("White to play")
        back()
        see("Continue")
        val last = activity
        last.onBackPressedDispatcher.onBackPressed()
        assertTrue(last.isFinishing)
    }

    @Test fun `a restart from the files returns to the game, with the score and the settings`() {
        tap("Same screen", "Start game")
        play(BLACK_FIVE)
        tap("Rematch", "Settings", "Move numbers", "Back")
        play("c3 d4 e5")
        quit()
        launch()
        hear("d4, White, move 2")
        hear("Player 1, White, 1 win")
        see("White to play")
    }

    @Test fun `a restart during the computer's turn lets it move`() {
        tap("Computer", "Start game")
        play("h8")
        quit()
        launch()
        awaitComputer()
        assertEquals(2, screen.diagram.stones.size)
    }

    @Test fun `a damaged file is reported and the app still plays`() {
        quit()
        application.filesDir
            .resolve("gomoku")
            .apply { mkdirs() }
            .resolve("settings.json")
            .writeText("{\"vers")
        launch()
        see("settings.json was damaged")
        tap("Dismiss", "Same screen", "Start game")
        assertNull(frame.notice)
    }

    @Test fun `the language follows the phone until one is chosen`() {
        reconfigure("+zh-rHK")
        see("電腦對戰")
        reconfigure("+zh-rCN")
        see("人机对战")
        open("/settings")
        tap("English")
        open("/")
        reconfigure("+zh-rHK")
        see("Tournament practice")
    }
}

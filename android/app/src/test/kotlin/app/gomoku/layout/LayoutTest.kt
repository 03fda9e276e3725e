package app.gomoku.layout

import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.test.hasTestTag
import androidx.compose.ui.test.junit4.v2.createEmptyComposeRule
import app.gomoku.board
import app.gomoku.panes
import app.gomoku.ui.board.BOARD_TAG
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

/** Lays out every screen of the [catalogue], in every language, in windows of every kind. */
@RunWith(RobolectricTestRunner::class)
class LayoutTest {
    @get:Rule val compose = createEmptyComposeRule()

    @Test fun `a small phone`() = check(Display.SMALL)

    @Test fun `a phone`() = check(Display.PHONE)

    @Test fun `a phone on its side`() = check(Display.SIDEWAYS)

    @Test fun `a tablet`() = check(Display.TABLET)

    @Test fun `a desktop`() = check(Display.DESKTOP)

    @Test fun `text at twice the size`() = check(Display.LARGE_TEXT)

    @Test fun `games on a small phone on its side`() =
        check(
            Display.SMALL_SIDEWAYS,
            catalogue.filter {
                it.frame.board
                    ?.panes
                    ?.isEmpty() == true
            },
        )

    @Test fun `the board of a game stays where it is, whatever is said or asked`() {
        val games = catalogue.filter { it.name.startsWith("game-") && it.language == "en" }
        assertTrue(games.size > 5)
        for (display in listOf(Display.SMALL, Display.TALL)) {
            val places =
                Easel(compose, display).use { easel ->
                    games.groupBy({ game ->
                        easel.show(game.frame)
                        compose.onNode(hasTestTag(BOARD_TAG), useUnmergedTree = true).fetchSemanticsNode().boundsInRoot
                    }, Scene::name)
                }
            val place: Rect = places.keys.singleOrNull() ?: error("The board moves: $places")
            assertTrue("$place", place.width >= display.width - 8 && place.bottom >= display.height - 64)
        }
    }

    private fun check(
        display: Display,
        scenes: List<Scene> = catalogue,
    ) {
        val faults: List<String> =
            Easel(compose, display).use { easel ->
                scenes.flatMap { scene ->
                    easel.show(scene.frame)
                    compose.layoutFaults().map { "${scene.name} (${scene.language}): ${it.kind} \"${it.what}\"" }
                }
            }
        assertTrue(faults.joinToString("\n", prefix = "${faults.size} faults:\n", limit = 60), faults.isEmpty())
    }
}

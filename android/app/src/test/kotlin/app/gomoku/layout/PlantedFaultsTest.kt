package app.gomoku.layout

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.requiredSize
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clipToBounds
import androidx.compose.ui.test.junit4.v2.createEmptyComposeRule
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Control
import app.gomoku.core.view.Status
import app.gomoku.core.view.Tone
import app.gomoku.ui.GomokuTheme
import app.gomoku.ui.board.StatusCard
import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

/** The check of layouts has to find each kind of fault, and nothing in a sound layout. */
@RunWith(RobolectricTestRunner::class)
class PlantedFaultsTest {
    @get:Rule val compose = createEmptyComposeRule()

    private val sentence = "Black may not play here, because it would make two open threes at once."

    private fun faultsIn(content: @Composable () -> Unit): Set<FaultKind> =
        Easel(compose, Display.SMALL).use { easel ->
            easel.show { GomokuTheme(dark = false, "en") { Box(Modifier.fillMaxSize()) { content() } } }
            compose.layoutFaults().map { it.kind }.toSet()
        }

    @Composable
    private fun Control(modifier: Modifier = Modifier) {
        Spacer(modifier.requiredSize(48.dp).clickable {})
    }

    @Test fun `a control and a sentence that can be scrolled to are sound`() {
        val faults =
            faultsIn {
                Column(Modifier.verticalScroll(rememberScrollState()).padding(top = 900.dp)) {
                    Text(sentence)
                    Control()
                }
            }
        assertEquals(emptySet<FaultKind>(), faults)
    }

    @Test fun `text that loses its end is found, however it loses it`() {
        val ways: List<@Composable () -> Unit> =
            listOf(
                { Text(sentence, overflow = TextOverflow.Ellipsis, maxLines = 1) },
                { Text(sentence, softWrap = false) },
                { Text(sentence, Modifier.height(24.dp)) },
                { Text(sentence, Modifier.offset(y = 550.dp)) },
                { Box(Modifier.clipToBounds()) { Text(sentence, Modifier.offset(y = 20.dp)) } },
                { StatusCard(Status("Foul", sentence, null, null, null, Tone.PLAIN), false, Modifier.height(20.dp)) },
            )
        for ((index, way) in ways.withIndex()) assertEquals("way $index", setOf(FaultKind.TEXT_CUT_OFF), faultsIn(way))
    }

    @Test fun `a word that is broken across lines is found`() {
        assertEquals(setOf(FaultKind.WORD_BROKEN), faultsIn { Text("Resign", Modifier.width(20.dp)) })
    }

    @Test fun `a control that is off the screen, behind a slit or under another is found`() {
        val offScreen = faultsIn { Box(Modifier.offset(x = 300.dp)) { Control() } }
        assertEquals(setOf(FaultKind.OUT_OF_REACH), offScreen)
        val slit = faultsIn { Column(Modifier.height(20.dp).verticalScroll(rememberScrollState())) { Control() } }
        assertEquals(setOf(FaultKind.OUT_OF_REACH), slit)
        assertEquals(setOf(FaultKind.COVERED), faultsIn { repeat(2) { Control() } })
    }

    @Test fun `a small target is found`() {
        assertEquals(setOf(FaultKind.TOO_SMALL), faultsIn { Spacer(Modifier.size(48.dp, 40.dp).clickable {}) })
    }
}

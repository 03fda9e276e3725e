package app.gomoku

import android.accessibilityservice.AccessibilityServiceInfo
import android.graphics.Rect
import android.view.View
import android.view.ViewGroup
import android.view.accessibility.AccessibilityManager
import android.view.accessibility.AccessibilityNodeInfo
import android.view.accessibility.AccessibilityNodeProvider
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.hasContentDescription
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Test
import org.robolectric.Shadows.shadowOf

/** These go through the node provider that TalkBack itself uses. */
class ScreenReaderTest : Phone() {
    @Before fun start() {
        shadowOf(application.getSystemService(AccessibilityManager::class.java)).apply {
            setEnabled(true)
            setTouchExplorationEnabled(true)
            setEnabledAccessibilityServiceList(listOf(AccessibilityServiceInfo()))
        }
        launch()
    }

    private val provider: AccessibilityNodeProvider
        get() {
            val content = activity.findViewById<ViewGroup>(android.R.id.content).getChildAt(0) as ViewGroup
            return content.getChildAt(0).accessibilityNodeProvider
        }

    private fun activate(label: String) {
        assertTrue(
            provider.performAction(hear(label).fetchSemanticsNode().id, AccessibilityNodeInfo.ACTION_CLICK, null),
        )
        settle()
    }

    @Test fun `every point has its own node, over the place where it is drawn`() {
        tap("Same screen", "Start game")
        play("h8 i9")
        val provider = provider
        val origin = board.fetchSemanticsNode().positionOnScreen
        val everything = board.fetchSemanticsNode().children.mapNotNull { provider.createAccessibilityNodeInfo(it.id) }
        val nodes = everything.filter { it.isScreenReaderFocusable }
        val names = (15 downTo 1).flatMap { row -> ('a'..'o').map { "$it$row" } }
        assertEquals(names.size, nodes.size)
        names.zip(nodes) { name, node ->
            val what = mapOf("h8" to "Black", "i9" to "White, last move").getOrDefault(name, "empty")
            assertEquals("$name, $what", node.contentDescription)
            assertEquals(name, what == "empty", node.isClickable)
            assertTrue(name, node.isVisibleToUser)
            val (bounds, at) = Rect().also(node::getBoundsInScreen) to origin + whereIs(name)
            assertEquals(name, at.x, bounds.exactCenterX(), 2f)
            assertEquals(name, at.y, bounds.exactCenterY(), 2f)
        }
    }

    @Test fun `a whole game can be played from the nodes`() {
        tap("Same screen", "Start game")
        BLACK_FIVE.split(' ').forEach { activate("$it, empty") }
        hear("Black played l8.\nBlack wins\nBlack made five in a row, h8 to l8.")
    }

    @Test fun `the computer's move is spoken`() {
        tap("Computer", "Start game")
        activate("h8, empty")
        awaitComputer()
        val reply =
            screen.points
                .single { it.label.endsWith("White, last move") }
                .label
                .substringBefore(',')
        val live = SemanticsMatcher.keyIsDefined(SemanticsProperties.LiveRegion)
        val id = find(live and hasContentDescription("White played $reply.", substring = true)).fetchSemanticsNode().id
        val node = checkNotNull(provider.createAccessibilityNodeInfo(id))
        assertEquals(View.ACCESSIBILITY_LIVE_REGION_POLITE, node.liveRegion)
        assertFalse(Rect().also(node::getBoundsInScreen).isEmpty)
    }
}

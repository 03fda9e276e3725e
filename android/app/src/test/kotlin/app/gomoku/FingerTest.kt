package app.gomoku

import android.os.Looper
import android.os.SystemClock
import android.view.InputDevice
import android.view.MotionEvent
import androidx.compose.ui.geometry.Offset
import app.gomoku.core.view.Action
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotNull
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Test
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowSystemClock
import java.time.Duration

/** Longer than the core's wait before a new control takes taps. */
private const val READING_MILLIS: Long = 450

/** Real touches through the Activity's window, which reach the core as taps with the time that they were held. */
class FingerTest : Phone() {
    @Before fun start() = launch()

    private fun placeOf(label: String): Offset = control(label).fetchSemanticsNode().boundsInWindow.center

    private fun send(
        action: Int,
        at: Offset,
        downAt: Long,
    ) {
        val event = MotionEvent.obtain(downAt, SystemClock.uptimeMillis(), action, at.x, at.y, 0)
        event.source = InputDevice.SOURCE_TOUCHSCREEN
        activity.dispatchTouchEvent(event)
    }

    /** The core times taps by the real clock, and Android's clock is the test's, so both have to move. */
    private fun passTime(millis: Long) {
        Thread.sleep(millis)
        shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(millis))
    }

    private fun tapAt(at: Offset) {
        val downAt = SystemClock.uptimeMillis()
        send(MotionEvent.ACTION_DOWN, at, downAt)
        send(MotionEvent.ACTION_UP, at, downAt)
        settle()
    }

    /**
     * The second tap lands on the frame that the first one brought. A busy computer may take long to draw that, so the
     * second finger is held for as long as it took, which dates it from when the first lifted.
     */
    private fun doubleTapAt(at: Offset) {
        passTime(READING_MILLIS)
        val firstLifted = System.nanoTime()
        tapAt(at)
        val downAt = SystemClock.uptimeMillis()
        send(MotionEvent.ACTION_DOWN, at, downAt)
        ShadowSystemClock.advanceBy(Duration.ofNanos(System.nanoTime() - firstLifted))
        send(MotionEvent.ACTION_UP, at, downAt)
        settle()
    }

    @Test fun `a double tap on the winning stone's button does not skip the result, and a later tap goes on`() {
        open("/game/new/exact-five/friend/moves-h8-a1-i8-a2-j8-a3-k8-a4")
        touch("l8")
        val place = placeOf("Place at l8")
        doubleTapAt(place)
        assertTrue(control("Rematch").fetchSemanticsNode().boundsInWindow.contains(place))
        assertEquals(9, screen.diagram.stones.size)
        passTime(READING_MILLIS)
        tapAt(place)
        assertTrue(screen.diagram.stones.size < 9)
    }

    @Test fun `a double tap opens a menu and leaves it open, and a later tap outside closes it`() {
        open("/game/new/renju/friend/moves-h8-h9")
        doubleTapAt(placeOf("More"))
        assertNotNull(frame.menu)
        assertNull(frame.prompt)
        passTime(READING_MILLIS)
        tapAt(Offset(20f, 200f))
        assertNull(frame.menu)
    }

    @Test fun `every quick tap on a step counts`() {
        core.dispatch(Action.Import("", BLACK_FIVE.toByteArray()))
        settle()
        doubleTapAt(placeOf("Previous move"))
        assertEquals(7, screen.diagram.stones.size)
    }
}

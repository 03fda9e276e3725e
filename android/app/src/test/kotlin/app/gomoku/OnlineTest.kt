package app.gomoku

import android.content.Intent
import androidx.compose.ui.test.hasContentDescription
import androidx.lifecycle.Lifecycle
import app.gomoku.core.drawing.Stone
import app.gomoku.core.view.Glyph
import app.gomoku.core.view.Tone
import org.junit.After
import org.junit.Assert.assertEquals
import org.junit.Test
import org.robolectric.Shadows.shadowOf

/** The real app against the real server. */
class OnlineTest : Phone() {
    private val opened = mutableListOf<AutoCloseable>()

    private fun <T : AutoCloseable> T.closedAfter() = also { opened += it }

    @After fun closeAll() = opened.asReversed().forEach(AutoCloseable::close)

    /** A quick match, played until it is the phone's turn with stones on the board. */
    private fun matched(server: Server): Player {
        val rival = Player().closedAfter()
        rival.join(server, "Mei")
        rival.press("Quick match")
        launch(server.link)
        tap("Connect", "Quick match")
        playOnline(if (rival.colour == Stone.WHITE) "h8 h9" else "h8 h9 i9", rival::play)
        return rival
    }

    private fun connectAndOpenAccount() {
        tap("Connect")
        control("Quick match")
        open("/online/account")
    }

    @Test fun `the phone and the terminal app play a whole game`() {
        val server = Server().closedAfter()
        launch()
        tap("Online")
        see("Scan its QR code")
        type("Address or link", server.address)
        tap("Connect", "Invite a friend", "Get a code", "Share")
        val chooser = shadowOf(activity).nextStartedActivity
        val message = chooser.getParcelableExtra(Intent.EXTRA_INTENT, Intent::class.java)
        val terminal = TerminalApp(checkNotNull(message?.getStringExtra(Intent.EXTRA_TEXT))).closedAfter()

        playOnline(BLACK_FIVE, terminal::play)
        see("made five in a row")
        until("the terminal files the game") { terminal.history().any { BLACK_FIVE in it } }
        val hasWon = screen.near.status.tone == Tone.WON
        back()
        tap("Leaderboard")
        see(if (hasWon) "1662" else "1338")
        assertEquals(if (hasWon) 0 else 1, frame.tables[0].rows.indexOfFirst { it.highlighted })
    }

    @Test fun `the countdown warns in its last ten seconds, and running out loses`() {
        matched(Server(turnSeconds = 12).closedAfter())
        val alerts = { shadowOf(activity.feedback.pool).getResourcePlaybacks(R.raw.alert).size }
        until("time is short") { screen.near.seats.any { it.clock?.isUrgent == true } }
        find(hasContentDescription("You", substring = true) and hasContentDescription(" left", substring = true))
        until("a second alert follows the one for the start") { alerts() >= 2 }
        see("ran out of time")
        see("You lost")
    }

    @Test fun `a move made while the server is down survives a restart of the app`() {
        val server = Server().closedAfter()
        val rival = matched(server)
        server.kill()
        see("Reconnecting")
        play("a1")
        see("Your move is saved")
        quit()
        server.restart()
        launch()
        rival.play("o15")
        see("played o15")
    }

    @Test fun `a move that came in the background is there on return, and back asks before resigning`() {
        val rival = matched(Server().closedAfter())
        play("a1")
        scenario.moveToState(Lifecycle.State.CREATED)
        rival.play("o15")
        scenario.moveToState(Lifecycle.State.RESUMED)
        see("played o15")
        back()
        tap("Resign")
        until("the game ends") { screen.near.status.tone == Tone.LOST }
        rival.press(Glyph.REMATCH)
        tap("Accept rematch")
        until("the rematch begins") { screen.diagram.stones.isEmpty() }
    }

    @Test fun `a name is checked, saved, and still there after a restart`() {
        launch(Server().closedAfter().link)
        connectAndOpenAccount()
        type("Your name", "x".repeat(21))
        tap("Save")
        see("at most 20 characters")
        type("Your name", "陳大文")
        tap("Save")
        see("Your name has been changed")
        quit()
        launch()
        open("/online")
        see("陳大文")
    }

    @Test fun `after the Keystore fails for good, a new key and a recovery code bring the account back`() {
        launch(Server().closedAfter().link)
        connectAndOpenAccount()
        type("Your name", "Mei")
        tap("Save", "Get a recovery code")
        val code = awaitCode()
        restartWithBrokenKeystore()
        open("/online")
        see("This device cannot unlock your account")
        tap("Make a new key", "Make a new key", "Use a recovery code")
        type("Recovery code", code)
        tap("Use", "Use it")
        see("Your account is now on this device")
        quit()
        launch()
        open("/online")
        see("Mei")
    }
}

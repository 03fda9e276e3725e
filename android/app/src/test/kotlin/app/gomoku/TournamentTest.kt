package app.gomoku

import androidx.lifecycle.Lifecycle
import org.junit.Assert.assertEquals
import org.junit.Before
import org.junit.Test

class TournamentTest : Phone() {
    @Before fun start() = launch()

    @Test fun `two friends play the Chinese opening, with a swap, a refused twin and a restart`() {
        open("/game/new/renju/friend/chinese-2013")
        play("h8 h9 i9")
        see("Kagetsu")
        tap("2", "Take Black")
        hear("Player 2, Black")
        play("i8 g7 j10")
        see("j10 is the same shape as g7")
        quit()
        launch()
        see("Offer fifth move 2 of 2")
        play("h7")
        touch("g7")
        tap("Keep g7")
        see("White to play")
        tap("Undo")
        see("Choose the fifth move that Black keeps.")
    }

    @Test fun `the computer answers a Swap2 opening by taking the better side`() {
        open("/game/new/exact-five/level-1/swap2")
        play("h8 a1 h9")
        see("Pip swapped and took Black.")
        hear("You, White")
    }

    @Test fun `a chosen opening is played with a clock that pauses, and ends in an agreed draw`() {
        tap("Tournament practice", "Friend", "Start from", "Kagetsu 花月 D4")
        tap("15+5", "Start game")
        assertEquals(3, screen.diagram.stones.size)
        play("g7")
        until("Black's clock runs") { screen.near.seats.any { it.clock?.text?.startsWith("14:") == true } }
        tap("Pause")
        see("Both clocks are stopped.")
        scenario.moveToState(Lifecycle.State.CREATED).moveToState(Lifecycle.State.RESUMED)
        tap("Resume", "More", "Draw")
        see("Black offers a draw")
        tap(checkNotNull(frame.prompt).accept.label)
        see("agree")
    }
}

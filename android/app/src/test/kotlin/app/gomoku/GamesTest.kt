package app.gomoku

import androidx.compose.ui.test.hasText
import app.gomoku.core.drawing.RowKind
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Before
import org.junit.Test

class GamesTest : Phone() {
    @Before fun start() = launch()

    private fun lines() = screen.diagram.rows.map { it.kind to it.spots.size }

    @Test fun `a newcomer is placing a stone after two taps`() {
        tap("Computer", "Start game")
        see("Your turn")
        play("h8")
        awaitComputer()
        hear("h8, Black")
        assertEquals(2, screen.diagram.stones.size)
    }

    @Test fun `the computer wins a whole game of exactly five as White`() {
        tap("Computer", "Mimi", "Start game")
        loseToComputer()
        see("You lost")
        see("Mimi made five in a row")
    }

    @Test fun `the computer wins a whole tournament game as Black and alternates on a rematch`() {
        tap("Computer", "Renju", "Alternate", "Start game")
        play("h8")
        tap("More", "Resign", "Resign")
        see("You resigned.")
        tap("Rematch")
        loseToComputer()
        see("Pip made five in a row")
        hear("Pip, Black, 2 wins")
    }

    @Test fun `two friends keep score and swap colours`() {
        tap("Same screen", "Start game")
        play(BLACK_FIVE)
        see("Black wins")
        see("Black made five in a row, h8 to l8.")
        assertEquals(listOf(RowKind.WIN to 5), lines())
        play("a5")
        hear("a5, empty")
        tap("Rematch")
        hear("Player 1, White, 1 win")
        hear("Player 2, Black, 0 wins")
    }

    @Test fun `a six says why it did not win`() {
        tap("Same screen", "Start game")
        play("e8 a1 f8 a3 g8 a5 i8 a7 j8 a9 h8")
        see("6 in a row does not win")
        see("White to play")
        assertEquals(listOf(RowKind.VOID to 6), lines())
    }

    @Test fun `a double three is marked, warned of, and loses with its lines drawn`() {
        open("/game/new/renju/friend")
        play("g8 a1 i8 a3 h7 a5 h9 a7")
        hear("h8, forbidden to Black, double three")
        touch("h8")
        see("h8 is forbidden (double three)")
        tap("Hide forbidden points")
        hear("h8, empty")
        tap("Place at h8")
        see("White wins")
        see("a double three (三三)")
        assertEquals(List(2) { RowKind.FOUL to 3 }, lines())
    }

    @Test fun `two passes draw under Renju`() {
        tap("Same screen", "Renju", "Start game")
        play("h8 h9 i9 g7 j10")
        tap("More", "Pass")
        see("White passed.")
        tap("More", "Pass", "Pass")
        see("Draw")
        see("Both players passed.")
    }

    @Test fun `undo takes back the computer's reply too`() {
        tap("Computer", "Start game")
        play("h8")
        awaitComputer()
        tap("Undo")
        assertEquals(0, screen.diagram.stones.size)
        see("Your turn")
    }

    @Test fun `face to face each player has their own controls`() {
        tap("Same screen", "Face to face", "Start game")
        play("h8")
        touch("i9")
        val far = find(hasText("Place at i9")).fetchSemanticsNode().boundsInRoot
        assertTrue(far.bottom <= board.fetchSemanticsNode().boundsInRoot.top)
        tap("Place at i9", "Resign", "Resign")
        see("You won")
        see("You lost")
    }

    @Test fun `a finished game is in the history and can be stepped through and deleted`() {
        tap("Same screen", "Start game")
        play(BLACK_FIVE)
        tap("Back", "You", "History", "Black wins", "More", "Start", "Next move", "Next move")
        see("Move 2 of 9")
        hear("h8, Black, move 1")
        hear("i8, empty")
        slideTo(9)
        see("Black wins")
        tap("Delete", "Delete")
        see("No games yet")
    }
}

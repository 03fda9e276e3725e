package app.gomoku

import androidx.compose.ui.test.click
import androidx.compose.ui.test.hasContentDescription
import androidx.compose.ui.test.hasSetTextAction
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.performTouchInput
import androidx.compose.ui.test.swipe
import app.gomoku.core.drawing.MarkKind
import app.gomoku.core.drawing.RowKind
import app.gomoku.core.view.Tone
import org.junit.Assert.assertEquals
import org.junit.Assert.assertNotNull
import org.junit.Before
import org.junit.Test

class CoachTest : Phone() {
    @Before fun start() = launch()

    /** Has the app show its answer, and gives the point. */
    private fun peek(): String {
        tap("Show answer", "Before")
        val spot =
            screen.diagram.marks
                .single { it.kind == MarkKind.GOOD }
                .spot
        return "${'a' + spot.column}${15 - spot.row}"
    }

    @Test fun `a lesson's exercise refutes a wrong try and counts a right one`() {
        open("/lesson/4")
        tap("Try it")
        play("o15")
        see("Not that one")
        val answer = peek()
        tap("Done", "Try it")
        play(answer)
        see("Solved")
        tap("Done", "Back", "Lessons")
        see("1 of 5 solved")
    }

    @Test fun `a problem gives hints, is missed, and waits to come back`() {
        tap("Learn", "Problems", "Win now", "Hint")
        assertNotNull(screen.near.status.note)
        peek()
        tap("Back", "Missed problems")
        see("Done for today")
        see("The next comes back tomorrow.")
    }

    @Test fun `the first tap starts a game, whose result is rated for that player alone`() {
        tap("Play Pip")
        loseToComputer()
        see("Rating ")
        back()
        see("Lesson: How to play")
        tap("You", "Players")
        type("New player’s name", "Mei")
        tap("Add")
        open("/players")
        find(hasSetTextAction() and hasText("Mei"))
        tap("Player 1", "You")
        see("Your rating over 1 game")
    }

    @Test fun `a hint goes from a nudge to the stones to the point`() {
        tap("Same screen", "Start game")
        play("a1 d8 a15 e8 o1 g8 o15 h8")
        tap("Hint")
        see("White has a broken four.")
        tap("Show stones")
        assertEquals(listOf(RowKind.NOTED), screen.diagram.rows.map { it.kind })
        tap("Show point", "Place at f8")
        hear("f8, Black, last move")
    }

    @Test fun `a long press says why a look-alike is legal, and places nothing`() {
        open("/game/new/renju/friend")
        play("g8 e8 i8 k8 h7 a1 h9 a3")
        hold("h8") { screen.diagram.rows.isNotEmpty() }
        see("g8–i8 is no open three")
        hear("h8, empty")
    }

    @Test fun `a review turns a mistake into a problem and a second chance`() {
        tap("Same screen", "Start game")
        play("h8 h9 i8 g8 j8 a1 k8 a3 o15 a5 l8")
        tap("Review")
        until("the review ends") { frame.isReviewed }
        val chart = find(hasContentDescription("A chart.", substring = true))
        chart.performTouchInput { swipe(center, centerRight) }
        see("Black wins")
        chart.performTouchInput { click(centerLeft) }
        see("Move 0 of 11")
        slideTo(3)
        see("Move 3 of 11")
        tap("Moments", "Move 9: Black missed a five")
        see("l8 wins at once.")
        tap("Save as a problem", "Try again from here")
        play("l8")
        see("You won")
        open("/")
        tap("Learn", "Problems", "From your games")
        play("l8")
        see("Solved")
        assertEquals(Tone.WON, screen.near.status.tone)
    }
}

package app.gomoku.bench

import app.gomoku.Player
import app.gomoku.Server
import app.gomoku.board
import app.gomoku.boards
import app.gomoku.choices
import app.gomoku.core.diagramLayers
import app.gomoku.core.view.Glyph
import app.gomoku.isReviewed
import app.gomoku.moves
import app.gomoku.scratch
import app.gomoku.tables
import org.junit.Assert.assertEquals
import org.junit.Test
import java.io.File
import kotlin.random.Random
import kotlin.time.measureTime

private const val BOARD_PIXELS: Float = 1080f
private const val GAME: String = "h8 i8 g6 i7 i9 g7 h5 j9 k7 h7 f7 i4 i6 h10 e6 i10 g10 i11 f6 h6 c6 d6 e8 d9"

/** Times a tap to its frame through the generated Kotlin, on a plain JVM. It reports figures and judges none. */
class BindingsBench {
    /** Renju with forbidden points marked has the dearest frame of any game. Placing a stone includes saving it. */
    @Test fun game() =
        Player().use { player ->
            val points = GAME.split(' ')
            player.open("/game/new/renju/friend/moves-${points.dropLast(1).joinToString("-")}")
            report("game, previewing") { count -> measureTime { player.touch(if (count % 2 == 0) "a1" else "o15") } }
            report("game, placing") {
                player.touch(points.last())
                val time = measureTime { player.touch(points.last()) }
                assertEquals(points.size, player.board.diagram.stones.size)
                player.press("Undo")
                time
            }
            val board = player.board
            report("frame to drawing steps") { measureTime { diagramLayers(board.diagram, null, BOARD_PIXELS) } }
            player.timePresses("game, menu", labelled("More"), pictured(Glyph.CLOSE))
        }

    @Test fun pages() =
        Player().use { player ->
            player.timePresses("tabs", labelled("Learn"), labelled("Study"), labelled("You"), labelled("Play"))
            player.open("/computer")
            player.timePresses("setup", labelled("Mimi"), labelled("Pip"))
            player.open("/tournament")
            player.timePresses("the 26 openings, in and out", labelled("Start from"), labelled("Back"))
            player.open("/settings")
            player.timePresses("settings", labelled("Sound"))
            player.open("/lesson/4")
            player.timePresses("a lesson and its exercise", labelled("Try it"), labelled("Back"))
            player.open("/players")
            report("typing") { count -> measureTime { player.type("New player’s name", "Mei $count") } }
        }

    @Test fun review() =
        Player().use { player ->
            player.open("/review/renju/friend/moves-${GAME.replace(' ', '-')}")
            player.until("the review") { it.isReviewed }
            player.timePresses("review, stepping", pictured(Glyph.PREVIOUS), pictured(Glyph.NEXT))
        }

    @Test fun study() {
        for (moves in listOf(100, 100_000)) {
            Player().use { player ->
                player.import("tree.sgf", tree(moves))
                repeat(3) { player.press(Glyph.NEXT) }
                player.timePresses("study of $moves moves, stepping", pictured(Glyph.NEXT), pictured(Glyph.PREVIOUS))
            }
        }
    }

    @Test fun savedGames() {
        for (games in listOf(100, 10_000)) {
            Player(folderOfGames(games)).use { player ->
                player.timePresses("tabs, with $games games", labelled("You"), labelled("Play"))
                player.open("/you")
                player.timePresses("history of $games games, in and out", labelled("History"), labelled("Back"))
                player.open("/history")
                player.timePresses("history of $games games, paging", pictured(Glyph.NEXT), pictured(Glyph.PREVIOUS))
            }
        }
    }

    /** The search is a job, so this times the frame that shows the move, and not the later one with the games. */
    @Test fun database() {
        for (games in listOf(100, 10_000)) {
            Player().use { player ->
                player.import("games.txt", List(games) { "${line(it).joinToString(" ")} 1-0" }.joinToString("\n\n"))
                player.press("Add these to the database")
                player.open("/database")
                player.until("the games") { it.tables.size > 1 }
                player.play("h8")
                player.timePresses("explorer of $games games, stepping", pictured(Glyph.PREVIOUS), pictured(Glyph.NEXT))
            }
        }
    }

    @Test fun event() {
        for (players in listOf(30, 500)) {
            Server().use { server -> Player().use { timeEvent(server, it, players) } }
        }
    }

    private fun timeEvent(
        server: Server,
        teacher: Player,
        players: Int,
    ) = with(teacher) {
        join(server, "Teacher")
        if (players < 100) timePresses("lobby and past games", labelled("Your games"), labelled("Back"))
        open("/events/new")
        type("The event’s name", "Spring Cup")
        press("Create", "Add players")
        type("Names and schools", "Name\tSchool\n" + (1..players).joinToString("\n") { "Pupil $it\tSchool ${it % 20}" })
        press("Check the list", "Add $players players", "Pair round 1", "Start round 1", "Start")
        until("the round") { frame -> frame.boards.any { it.choices.isNotEmpty() } }
        timePresses("desk of $players players, panes", labelled("Players"), labelled("Standings"), labelled("Round 1"))
        report("desk of $players players, typing a result") { count ->
            measureTime { type("Board and result", "$count") }
        }
    }
}

/** Eight moves, which are too few for a five, and are chosen by [number]. */
private fun line(number: Int): List<String> =
    Random(number).let { random -> listOf("h8") + (1..7).map { row -> "${'a' + random.nextInt(15)}$row" } }

/** A tree in which each of the first levels branches up to 15 ways, with about this many moves in all. */
private fun tree(moves: Int): String {
    var left = moves

    fun branches(ply: Int): String =
        buildString {
            for (column in 'a'..'o') {
                if (ply == 6 || left-- <= 0) break
                append("(;${"BW"[ply % 2]}[$column${'a' + 2 * ply}]${branches(ply + 1)})")
            }
        }
    return "(;GM[4]SZ[15]${branches(0)})"
}

private fun folderOfGames(games: Int): File {
    val folder = scratch()
    val game =
        """{"version":1,"started":"2026-12-24T09:30:00Z","rule":"renju","moves":"$GAME",""" +
            """"opponent":{"kind":"friend"},"near":"black","earlier":{"near":0,"far":0}}"""
    folder.resolve("games").mkdir()
    for (id in 1..games) folder.resolve("games/$id.json").writeText(game)
    return folder
}

package app.gomoku.layout

import androidx.compose.animation.core.Spring
import app.gomoku.core.view.Glyph
import app.gomoku.core.view.PageRow
import app.gomoku.rows
import app.gomoku.tables

private const val STUDY =
    "(;GM[4]SZ[15]PB[Chan Tai Man]PW[Grace Ho];B[hh];W[ig];B[gg]C[A quiet start.](;W[ii];B[ih];W[gh];B[jh];W[hf]" +
        ";B[jf];W[ge];B[fd];W[ij];B[kh];W[lh];B[je];W[jg];B[kg];W[gi];B[ki];W[kj])(;W[ff](;B[gi])(;B[gh])))"

private const val GAMES = """Black: 陳大文 White: Emily Cheung
Event: Spring Cup
h8 a1 i8 a3 j8 o15 1-0

h8 i9 h8

Black: 李小明 White: Grace Ho
h8 h9 i8 g8 j8 k8 i7 i9 g9 j9 0-1

h8 h7 1-0"""

/** The study board, the database, and the ways in and out of them. */
fun Recorder.studies() =
    with(player) {
        import("club.sgf", STUDY)
        repeat(11) { press(Glyph.NEXT) }
        keep("study")
        press("More")
        keep("study-menu", hasOnlyThisPane = true)
        back()
        press("Analyse")
        until("the engine's lines") { frame -> frame.rows.count { it is PageRow.Moves } > 1 }
        keep("study-analysis", hasOnlyThisPane = true)
        press("Share")
        keep("share")
        import("club.txt", GAMES)
        keep("file-of-games")
        press("Dismiss", "Add these to the database")
        open("/database")
        until("the games") { it.tables.size > 1 }
        press("Only some games")
        keep("database", hasOnlyThisPane = true)
        visit("/collections", "collections")
        open("/study")
        press("Set up a position")
        listOf("h8", "i9").forEach(::touch)
        keep("set-up")
        visit("/study", "studies")
    }

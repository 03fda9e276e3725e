package app.gomoku.pictures

import app.gomoku.core.view.Action
import app.gomoku.core.view.Cue
import app.gomoku.core.view.Glyph
import app.gomoku.core.view.PageRow

/** The database of games, and homework from the teacher to a pupil and back. */
class ClubScreenshots : Tour("club-") {
    private val fields get() = rows.filterIsInstance<PageRow.Field>().map { it.field }
    private val lastShared get() = frame.cues.mapNotNull { (it.cue as? Cue.Share)?.text }.last()

    override fun visit(shoot: (String) -> Unit) {
        launch()
        press(Glyph.STUDY)
        database(shoot)
        val homework = setHomework(shoot)
        val results = onAnotherPhone { doHomework(homework, shoot) }
        receive("", results)
        shoot("results")
        longRead(shoot)
    }

    private fun receive(
        name: String,
        text: String,
    ) {
        core.dispatch(Action.Import(name, text.toByteArray()))
        settle()
    }

    private fun fillIn(text: String) {
        until("there is a field") { fields.isNotEmpty() }
        val field = fields.first()
        type(field.label, text)
        tap(field.submit.label)
    }

    private fun database(shoot: (String) -> Unit) {
        receive("club.txt", GAMES)
        shoot("file")
        tap(checkNotNull(frame.notice).dismiss.label)
        repeat(2) { open(Glyph.LEADERBOARD) }
        until("the games are found") { cards.any { it.glyph == Glyph.PLAY } }
        shoot("explorer")
        tap(rows.firstNotNullOf { it as? PageRow.Toggle }.label)
        scrollTo(cards.first { it.glyph == Glyph.STUDY }.title)
        shoot("filter")
        open(Glyph.PLAY)
        shoot("counts")
        back()
    }

    private fun setHomework(shoot: (String) -> Unit): String {
        open(Glyph.COACH)
        until("the positions are checked") { fields.isNotEmpty() }
        shoot("check")
        fillIn("Week 1")
        shoot("set")
        open(Glyph.ADD)
        shoot("adding")
        open(Glyph.SHARE)
        return lastShared
    }

    private fun doHomework(
        homework: String,
        shoot: (String) -> Unit,
    ): String {
        receive("", homework)
        shoot("pupil")
        press(Glyph.PLAY)
        play("g8")
        awaitComputer()
        shoot("solving")
        back()
        fillIn("李小明")
        return lastShared
    }

    private fun onAnotherPhone(errand: () -> String): String {
        val (files, aside) = listOf("gomoku", "aside").map(application.filesDir::resolve)
        quit()
        check(files.renameTo(aside))
        launch()
        val outcome = errand()
        quit()
        check(files.deleteRecursively() && aside.renameTo(files))
        launch()
        return outcome
    }

    private fun longRead(shoot: (String) -> Unit) {
        core.dispatch(Action.Import("large.sgf", "(;B[hh];W[ig];B[gg])".repeat(3_000_000).toByteArray()))
        until("progress shows") { frame.notice?.text?.any(Char::isDigit) == true }
        shootAtOnce("reading")
        tap(checkNotNull(frame.notice).dismiss.label)
    }
}

private const val GAMES = """Black: 陳大文 White: Emily Cheung
Event: Spring Cup
h8 a1 i8 a3 j8 o15 1-0

h8 i9 h8

Black: 李小明 White: Grace Ho
h8 h9 i8 g8 j8 k8 i7 i9 g9 j9 0-1

h8 h7 1-0"""

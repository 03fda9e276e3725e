package app.gomoku.layout

import app.gomoku.Player
import app.gomoku.core.view.Cue
import app.gomoku.fields
import app.gomoku.tables

/** The four tabs of a new player, and the pages that they lead to. */
fun Recorder.tabs() {
    keep("play")
    visit("/computer", "setup-computer")
    visit("/settings", "settings")
    visit("/lesson/4", "lesson-4")
    for (route in "learn study you players rules history homework same-screen tournament openings online".split(' ')) {
        visit("/$route", "first-$route")
    }
}

fun Recorder.learning() =
    with(player) {
        for (lesson in listOf(6, 13)) visit("/lesson/$lesson", "lesson-$lesson")
        visit("/path", "path")
        open("/lesson/4")
        press("Try it")
        keep("exercise")
        play("o15")
        awaitTurn()
        keep("exercise-wrong")
        open("/learn")
        press("Win now", "Hint")
        keep("problem-hint")
        press("Show answer")
        awaitTurn()
        keep("problem-answer")
        visit("/missed", "missed")
        open("/players")
        type("New player’s name", "Christopher Cheung")
        press("Add")
        visit("/players", "players")
    }

fun Recorder.homework() =
    with(player) {
        visit("/homework/new", "homework-new")
        type("A new set’s name", "Week 1")
        press("Create")
        until("the problems") { "/add" in it.place.route }
        keep("homework-adding")
        press("Add these 5", "Give it out")
        val message: String = shared()
        val results: String =
            Player().use { pupil ->
                pupil.import("", message)
                pupil.until("the homework") { it.fields.isNotEmpty() }
                Recorder(pupil, scenes).keep("homework-pupil")
                pupil.type("Your name", "李小明")
                pupil.press("Hand it in")
                pupil.shared()
            }
        import("", results)
        until("the marks") { it.tables.isNotEmpty() }
        keep("homework-marks")
        press("李小明")
        keep("homework-marks-of-one")
        visit("/homework", "homework")
    }

private fun Player.shared(): String =
    await("something to share") { frame -> frame.cues.mapNotNull { (it.cue as? Cue.Share)?.text }.lastOrNull() }

package app.gomoku.layout

import app.gomoku.Player
import app.gomoku.board
import app.gomoku.core.view.Action
import app.gomoku.core.view.Device
import app.gomoku.core.view.Frame
import app.gomoku.core.view.Pane
import app.gomoku.core.view.Screen
import app.gomoku.page
import app.gomoku.panes

/** A screen in one state and one language. */
class Scene(
    val name: String,
    val frame: Frame,
) {
    val language: String get() = frame.language
}

private val LANGUAGES: List<String> = listOf("zh-Hant-HK", "zh-Hans", "en")

private val recordings: List<Lazy<List<Scene>>> =
    listOf(
        Recorder::tabs,
        Recorder::games,
        Recorder::studies,
        Recorder::learning,
        Recorder::homework,
        Recorder::online,
        Recorder::friends,
        Recorder::events,
    ).map { tour ->
        lazy { Player().use { Recorder(it).apply(tour).scenes } }
    }

/** Every screen of the app, in each language. The real core is driven through them once, for all the tests. */
val catalogue: List<Scene> by lazy { recordings.flatMap { it.value } }

/** The English scene of this name. Only as many tours are made as it takes to find it. */
fun sceneNamed(name: String): Scene =
    recordings.firstNotNullOf { scenes -> scenes.value.find { it.name == name && it.language == "en" } }

/** Keeps the frames of the screens that [player] goes through. */
class Recorder(
    val player: Player,
    val scenes: MutableList<Scene> = mutableListOf(),
) {
    /** Keeps the present screen in each language, and with each of its panes selected unless [hasOnlyThisPane]. */
    fun keep(
        name: String,
        hasOnlyThisPane: Boolean = false,
    ) {
        for (language in LANGUAGES) {
            player.act(Action.Configure(Device(listOf(language), 0)))
            val frame = player.await(language) { frame -> frame.takeIf { it.language == language } }
            scenes += Scene(name, frame)
            if (hasOnlyThisPane) continue
            for (pane in frame.panes.filterNot { it.selected }) {
                scenes += Scene("$name-${pane.id}", frame.selecting(pane))
            }
        }
    }

    fun visit(
        route: String,
        name: String,
    ) {
        player.open(route)
        player.until(route) { it.place.route.startsWith(route) }
        keep(name)
    }
}

private fun Frame.selecting(pane: Pane): Frame {
    val changed = panes.map { it.copy(selected = it.id == pane.id) }
    return when (val old = screen) {
        is Screen.Board -> copy(screen = Screen.Board(old.board.copy(panes = changed)))
        is Screen.Rows -> copy(screen = Screen.Rows(old.page.copy(panes = changed)))
    }
}

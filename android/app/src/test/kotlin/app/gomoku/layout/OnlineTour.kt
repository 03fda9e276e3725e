package app.gomoku.layout

import app.gomoku.Player
import app.gomoku.Server
import app.gomoku.banners
import app.gomoku.board
import app.gomoku.boards
import app.gomoku.choices
import app.gomoku.code
import app.gomoku.core.view.Action
import app.gomoku.fields
import app.gomoku.isOver
import app.gomoku.page
import app.gomoku.panes
import app.gomoku.tables
import app.gomoku.targets

const val PUPILS: String =
    "姓名\t學校\n陳大文\t青松小學\n李小明\t海灣小學\nGrace Ho\tIsland School\n" +
        "Christopher Cheung\tThe Church of Christ in China Kei Wan Primary School"

/** The lobby and an online game, over a real server. */
fun Recorder.online() =
    Server().use { server ->
        Player().use { rival ->
            rival.join(server, "Swift Otter 27")
            player.join(server, "陳大文")
            onlineGame(rival)
        }
        with(player) {
            visit("/online", "lobby")
            for (route in listOf("leaderboard", "games")) {
                open("/online/$route")
                until("its table") { it.tables.isNotEmpty() }
                keep("online-$route")
            }
            visit("/online/server", "online-server")
            visit("/online/friend", "online-friend")
            press("Get a code")
            await("the code") { it.code }
            keep("online-invitation")
            open("/online/account")
            press("Get a recovery code")
            await("the code") { it.code }
            keep("online-account")
            visit("/backup", "backup")
            visit("/online/devices/join", "join-account")
            visit("/online/devices", "devices")
            press("Add a device")
            accept()
            await("the code") { it.code }
            keep("add-device")
        }
    }

private fun Recorder.onlineGame(rival: Player) {
    player.press("Quick match")
    player.until("the wait") { it.banners.isNotEmpty() }
    keep("online-waiting")
    rival.press("Quick match")
    val seats = listOf(player, rival).sortedBy { it.colour }
    "h8 h9 i9 g7 j10 i8 k11 l12".split(' ').forEachIndexed { ply, point -> seats[ply % 2].play(point) }
    player.until("the last move") {
        it.board
            ?.diagram
            ?.stones
            ?.size == 8
    }
    keep("game-online")
    visit("/online/report", "online-report")
    player.back()
    rival.back()
    rival.accept()
    player.until("the result") { it.isOver }
    keep("game-online-won")
}

/** An event on real boards, as its organiser and one of its players see it. */
fun Recorder.events() =
    Server().use { server ->
        with(player) {
            join(server, "Teacher")
            visit("/events/new", "event-new")
            type("The event’s name", "Spring Cup")
            press("Create")
            until("the desk") { it.panes.isNotEmpty() }
            val desk: String = frame.place.route
            keep("event-empty")
            press("Add players")
            type("Names and schools", PUPILS)
            keep("event-pasting")
            press("Check the list")
            keep("event-checking")
            press("Add 4 players", "Pair round 1")
            until("the draft") { frame -> frame.targets.any { it.label == "Start round 1" } }
            keep("event-draft", hasOnlyThisPane = true)
            press("Start round 1", "Start", "1–0")
            until("the result") { frame -> frame.boards.any { row -> row.choices.any { it.selected } } }
            keep("event-desk")
            for (page in listOf("board/1/1", "player/1", "papers", "settings")) {
                visit("$desk/$page", "event-${page.substringBefore('/')}")
            }
            open("$desk/papers")
            val code: String = await("the event's code") { it.code }
            visit("/events", "events")
            Player().use { Recorder(it, scenes).entrant(server, code) }
        }
    }

private fun Recorder.entrant(
    server: Server,
    code: String,
) = with(player) {
    join(server, "Pupil")
    open("/events")
    val field = await("the field") { it.fields.firstOrNull() }
    act(Action.Type(field.id, code))
    send(frame.fields.first().submit)
    until("the names") { frame -> frame.targets.any { it.label == "Grace Ho" } }
    keep("event-who")
    press("Grace Ho")
    frame.prompt?.let { accept() }
    until("the standings") { it.panes.size > 1 }
    keep("event-entrant")
}

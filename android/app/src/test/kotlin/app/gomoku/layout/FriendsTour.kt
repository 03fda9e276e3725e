package app.gomoku.layout

import app.gomoku.Player
import app.gomoku.Server
import app.gomoku.board
import app.gomoku.core.view.Action
import app.gomoku.core.view.Cue
import app.gomoku.tables
import app.gomoku.targets

/** Friends, watching and slow games, over a real server. */
fun Recorder.friends() =
    Server().use { server ->
        Player().use { friend ->
            friend.join(server, "Swift Otter 27")
            player.join(server, "陳大文")
            befriend(friend)
            watch(friend, server)
            slowGames(friend)
        }
    }

private fun Recorder.befriend(friend: Player) {
    player.press("Friends", "Add a friend")
    player.until("the link") { frame -> frame.targets.any { it.label == "Share" && it.command != null } }
    keep("friend-add")
    player.press("Share")
    friend.act(Action.Open(player.await("a share") { (it.cues.lastOrNull()?.cue as? Cue.Share)?.text }))
    friend.accept()
    player.open("/online/friends")
    player.until("the friend") { it.tables.isNotEmpty() }
    keep("friends")
}

private fun Recorder.watch(
    friend: Player,
    server: Server,
) = Player().use { rival ->
    rival.join(server, "Mei")
    friend.open("/online")
    val seats = listOf(friend, rival).onEach { it.press("Quick match") }.sortedBy { it.colour }
    "h8 h9 i9 g7 j10 i8 k11 l12".split(' ').forEachIndexed { ply, point -> seats[ply % 2].play(point) }
    player.open("/online/watch")
    player.until("the game") { it.board != null }
    keep("watching")
    rival.back()
    rival.accept()
    friend.until("the result") { !it.isInOnlineGame }
    player.open("/online/friends")
    player.send(player.await("the friend") { it.tables.firstOrNull() }.rows[0].command)
    player.until("the record") { frame -> frame.targets.any { it.label == "Slow game" } }
    keep("friend-profile")
}

private fun Recorder.slowGames(friend: Player) {
    friend.open("/online/friends")
    friend.press("Slow")
    player.until("the challenge") { it.prompt != null }
    keep("challenge")
    player.accept()
    player.until("the game") { it.board != null }
    friend.open(player.frame.place.route)
    val (black, white) = listOf(player, friend).sortedBy { it.colour }
    black.play("h8")
    white.play("h9")
    if (black === friend) black.play("i9")
    player.until("the turn") { it.gamesWaiting == 1u }
    keep("slow-game")
    player.press("Try moves")
    player.play("g7")
    keep("slow-trying")
    visit("/online/slow", "slow-games")
    visit("/", "your-move")
}

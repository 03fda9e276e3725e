package app.gomoku.layout

import app.gomoku.board
import app.gomoku.cards
import app.gomoku.isReviewed
import app.gomoku.panes
import app.gomoku.rows
import app.gomoku.tables
import app.gomoku.targets

private const val FRIEND = "/game/new/exact-five/friend"
private const val RENJU = "/game/new/renju/friend"

/** Games on this device in each of their moods, and what follows them. Those named `game-` share one layout. */
fun Recorder.games() {
    moods()
    procedures()
    faceToFace()
    afterwards()
}

private fun Recorder.moods() =
    with(player) {
        open("/game/new/exact-five/level-4/moves-h8-h9-i8-g8-i9-j10-i7-i10-g9-j6")
        touch("j7")
        keep("game-preview")
        press("Hint")
        until("the hint") {
            it.board
                ?.near
                ?.status
                ?.note
                ?.endsWith("…") == false
        }
        keep("game-hint")
        open("$FRIEND/moves-e8-f9-f8-g7-g8-i9-i8-i7-j8-h10")
        play("h8")
        keep("game-six")
        play("g9 h9 f10 i10 h7 j11 k12 f7")
        keep("game-won")
        open("/game/new/exact-five/level-4")
        loseToComputer()
        keep("game-lost")
        open("$RENJU/moves-h8-h9-i8-i9-j9-h7-j10-g10-f11-g9-f9-h11")
        press("More")
        keep("game-menu")
        press("Resign")
        keep("question")
        back()
        touch("j8")
        keep("game-warning")
        touch("j8")
        keep("game-foul")
        open("$RENJU/clock-15-5")
        play("h8 h9 i9 g7")
        touch("j10")
        keep("game-clocks")
        press("More", "Draw")
        accept()
        keep("game-drawn")
    }

private fun Recorder.procedures() =
    with(player) {
        open("$RENJU/chinese-2013/clock-15-5")
        play("h8 h9")
        keep("game-zone")
        play("i9")
        keep("game-count")
        press("2")
        keep("game-swap")
        press("Take Black")
        play("i8 g7")
        touch("j10")
        keep("game-same-shape")
        open("$FRIEND/swap2")
        play("h8 a1 h9")
        keep("game-swap2")
    }

private fun Recorder.faceToFace() =
    with(player) {
        open("/settings")
        press("Face to face")
        open("$RENJU/moves-h8-h9-i8-i9-j9-h7-j10-g10-f11-g9-f9")
        touch("h11")
        keep("face-to-face")
        press("More")
        keep("face-to-face-menu")
        back()
        play("h11")
        repeat(2) { touch("j8") }
        keep("face-to-face-foul")
        open("$RENJU/chinese-2013/clock-15-5")
        play("h8 h9 i9")
        keep("face-to-face-count")
        press("2")
        keep("face-to-face-swap")
        open("/settings")
        press("Face to face")
    }

private fun Recorder.afterwards() =
    with(player) {
        visit("/", "play-continue")
        open("/history")
        until("the games") { it.cards.size + it.tables.size > 0 }
        keep("history")
        open("$FRIEND/moves-h8-a1-i8-a2-j8-a3-k8-a4")
        play("l8")
        press("Replay", "Previous move")
        keep("replay")
        open("/review/exact-five/level-1/moves-$REVIEWED")
        until("the review") { it.isReviewed }
        keep("review")
        press("Moments")
        send(
            frame.panes
                .single { it.selected }
                .sections
                .flatMap { it.rows }
                .flatMap { it.targets }
                .first()
                .command,
        )
        keep("review-moment", hasOnlyThisPane = true)
    }

private const val REVIEWED = "h8-i9-g9-i7-i8-g8-j8-h9-k8-l8-f7-j9-k9-k10-e9-h7-g6-l11"

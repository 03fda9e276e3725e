package app.gomoku

import androidx.compose.ui.geometry.Offset
import app.gomoku.core.Core
import app.gomoku.core.drawing.Stone
import app.gomoku.core.view.Action
import app.gomoku.core.view.BoardScreen
import app.gomoku.core.view.Command
import app.gomoku.core.view.Device
import app.gomoku.core.view.Frame
import app.gomoku.core.view.Glyph
import app.gomoku.core.view.Tone
import app.gomoku.core.view.TouchPhase
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withTimeoutOrNull
import java.io.File

const val PATIENCE_MILLIS: Long = 60_000

/** Someone using a real core that has no screen, in English. It keeps its files in [directory] until it is closed. */
class Player(
    private val directory: File = scratch(),
) : AutoCloseable {
    private val core: Core = startCore(directory, Device(listOf("en"), 0))

    var frame: Frame = runBlocking { checkNotNull(core.nextFrame()) }
        private set

    val board: BoardScreen get() = await("a board") { it.board }
    val colour: Stone get() = await("a game") { frame -> frame.board?.takeIf { it.takesKeys } }.near.seats[0].stone

    fun <T : Any> await(
        what: String,
        find: (Frame) -> T?,
    ): T =
        runBlocking {
            withTimeoutOrNull(PATIENCE_MILLIS) { while (find(frame) == null) frame = checkNotNull(core.nextFrame()) }
            checkNotNull(find(frame)) { "Waited in vain for $what: ${frame.summary()}" }
        }

    fun until(
        what: String,
        condition: (Frame) -> Boolean,
    ) {
        await(what) { it.takeIf(condition) }
    }

    /** Sends the actions, and waits for the frame that has handled them. */
    fun act(vararg actions: Action) {
        val last: ULong = actions.map(core::dispatch).last()
        until("an answer") { it.handled >= last }
    }

    fun open(route: String) = act(Action.Reopen(route))

    fun back() = act(Action.Back)

    fun send(command: Command?): Unit =
        act(Action.Press(checkNotNull(command) { "It is disabled: ${frame.summary()}" }))

    fun press(vararg labels: String): Unit = labels.forEach { label -> pressFirst(label) { it.label == label } }

    fun press(glyph: Glyph): Unit = pressFirst(glyph.name) { it.glyph == glyph }

    private fun pressFirst(
        what: String,
        matches: (Target) -> Boolean,
    ): Unit = send(await(what) { frame -> frame.targets.filter(matches).firstNotNullOfOrNull { it.command } })

    fun accept() = send(await("a question") { it.prompt }.accept.command)

    fun type(
        label: String,
        text: String,
    ) = act(Action.Type(await(label) { frame -> frame.fields.find { it.label == label } }.id, text))

    fun import(
        name: String,
        text: String,
    ) = act(Action.Import(name, text.toByteArray()))

    fun touch(point: String) {
        val at: Offset = board.whereIs(point)
        act(Action.Touch(TouchPhase.DOWN, at.x, at.y), Action.Touch(TouchPhase.UP, at.x, at.y))
    }

    /** Plays each point as soon as it is this player's turn. */
    fun play(moves: String) = moves.split(' ').forEach { point -> send(await(point) { it.board?.commandAt(point) }) }

    fun awaitTurn() =
        until("the turn") {
            it.board
                ?.near
                ?.status
                ?.tone != Tone.WAITING
        }

    fun loseToComputer() {
        for (point in EDGES) {
            awaitTurn()
            if (frame.isOver) return
            board.commandAt(point)?.let { send(it) }
        }
    }

    /** Goes to the lobby of [server], under this name. */
    fun join(
        server: Server,
        name: String,
    ) {
        act(Action.Unlock(directory.name), Action.Open(server.link))
        accept()
        until("the lobby") { frame -> frame.targets.any { it.label == "Quick match" && it.command != null } }
        open("/online/account")
        type("Your name", name)
        press("Save")
        until("the name is saved") { frame -> frame.banners.isNotEmpty() || frame.fields.any { it.remark != null } }
        open("/online")
    }

    override fun close() {
        core.shutdown()
        directory.deleteRecursively()
    }
}

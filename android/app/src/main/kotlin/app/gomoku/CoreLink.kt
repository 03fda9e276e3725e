package app.gomoku

import app.gomoku.core.Core
import app.gomoku.core.view.Action
import app.gomoku.core.view.Cue
import app.gomoku.core.view.Device
import app.gomoku.core.view.Frame
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.launch
import java.io.File

/** The Rust core as a flow of frames and a sink for actions. Use it from the main thread. */
class CoreLink(
    dataDir: File,
    device: Device,
) : AutoCloseable {
    private val core = Core(dataDir.path, device)
    private val latest = MutableStateFlow<Frame?>(null)
    private var lastCue: ULong = 0u

    val frames: StateFlow<Frame?> = latest

    /** How many actions have been sent. A frame whose `handled` has reached it is up to date. */
    var dispatched: ULong = 0u
        private set

    init {
        CoroutineScope(Dispatchers.Default).launch {
            while (true) latest.value = core.nextFrame() ?: break
        }
    }

    fun dispatch(action: Action) {
        dispatched = core.dispatch(action)
    }

    /** The cues in [frame] that have not been taken before, by this Activity or an earlier one. */
    fun takeCues(frame: Frame): List<Cue> {
        val fresh = frame.cues.filter { it.number > lastCue }
        lastCue = fresh.lastOrNull()?.number ?: lastCue
        return fresh.map { it.cue }
    }

    override fun close(): Unit = core.shutdown()
}

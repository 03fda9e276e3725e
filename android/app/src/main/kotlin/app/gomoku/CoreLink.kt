package app.gomoku

import androidx.compose.runtime.key
import app.gomoku.core.Core
import app.gomoku.core.uniffiRustFutureContinuationCallbackImpl
import app.gomoku.core.view.Action
import app.gomoku.core.view.Cue
import app.gomoku.core.view.Device
import app.gomoku.core.view.Frame
import com.sun.jna.CallbackThreadInitializer
import com.sun.jna.Native
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.Job
import kotlinx.coroutines.cancel
import kotlinx.coroutines.cancelAndJoin
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.delay
import kotlinx.coroutines.ensureActive
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.launch
import java.io.File
import java.util.concurrent.atomic.AtomicLong
import kotlin.time.Duration.Companion.seconds

/** The Rust core as a flow of frames and a sink for actions. */
class CoreLink(
    dataDir: File,
    device: Device,
    private val vault: Vault,
) : AutoCloseable {
    private val core = startCore(dataDir, device)
    private val latest = MutableStateFlow<Frame?>(null)
    private var lastCue: ULong = 0u

    val frames: StateFlow<Frame?> = latest

    private val count = AtomicLong()
    private val scope = CoroutineScope(Dispatchers.IO)

    /** How many actions have been sent. A frame whose `handled` has reached it is up to date. */
    val dispatched: ULong get() = count.get().toULong()

    init {
        // This comes before any link that the app was opened with, so that the link has the last word.
        dispatch(Action.Resume)
        scope.launch { while (true) latest.value = core.nextFrame() ?: break }
    }

    @Volatile private var isUnlocked: Boolean = false
    private var unlocking: Job = scope.launch { unlock(vault::key) }

    /**
     * The Keystore is slow, and only online play waits for it. It can fail for a while after a reboot, or for good,
     * and its errors do not say which. So this keeps trying, and the core lets the player decide when to give up.
     */
    private suspend fun unlock(key: () -> String) {
        for (failures in generateSequence(1, Int::inc)) {
            val attempt = runCatching { dispatch(Action.Unlock(key())) }.onSuccess { isUnlocked = true }
            val failure = attempt.exceptionOrNull() ?: return
            currentCoroutineContext().ensureActive()
            if (failures >= QUIET_TRIES) dispatch(Action.KeyUnreadable(failure.localizedMessage ?: failure.toString()))
            delay(minOf(failures, LONGEST_WAIT_SECONDS).seconds)
        }
    }

    /** Gives up the key that cannot be read, unless a try that is under way reads it after all. */
    fun replaceKey() {
        val earlier = unlocking
        unlocking =
            scope.launch {
                earlier.cancelAndJoin()
                if (!isUnlocked) unlock(vault::replace)
            }
    }

    /** Gives the `handled` count of the first frame that will reflect the action. */
    fun dispatch(action: Action): ULong {
        val number: ULong = core.dispatch(action)
        count.accumulateAndGet(number.toLong(), ::maxOf)
        return number
    }

    /** For an action that is slow to make. It is sent even if the Activity has gone by then. */
    fun dispatchLater(action: () -> Action) {
        scope.launch { dispatch(action()) }
    }

    /** The cues in [frame] that have not been taken before, by this Activity or an earlier one. */
    fun takeCues(frame: Frame): List<Cue> {
        val fresh = frame.cues.filter { it.number > lastCue }
        lastCue = fresh.lastOrNull()?.number ?: lastCue
        return fresh.map { it.cue }
    }

    override fun close() {
        scope.cancel()
        core.shutdown()
    }
}

/** The player hears of a failing Keystore at this try. */
private const val QUIET_TRIES = 3
private const val LONGEST_WAIT_SECONDS = 30

/** Left to itself, JNA would attach the core's thread to the VM and detach it again for every frame. */
internal fun startCore(
    dataDir: File,
    device: Device,
): Core {
    val staysAttached = CallbackThreadInitializer(true, false, "gomoku-model")
    Native.setCallbackThreadInitializer(uniffiRustFutureContinuationCallbackImpl, staysAttached)
    return Core(dataDir.path, device)
}

package app.gomoku

import android.content.Intent
import android.graphics.Bitmap
import android.graphics.Color
import android.media.AudioManager
import android.net.Uri
import android.os.Bundle
import android.widget.Toast
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.activity.result.ActivityResultLauncher
import androidx.activity.result.contract.ActivityResultContracts
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.platform.LocalView
import androidx.lifecycle.compose.collectAsStateWithLifecycle
import androidx.lifecycle.lifecycleScope
import app.gomoku.core.view.Action
import app.gomoku.core.view.Cue
import app.gomoku.core.view.Frame
import app.gomoku.ui.App
import app.gomoku.ui.GomokuTheme
import app.gomoku.ui.diagram.toBitmap
import app.gomoku.ui.isDark
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import java.io.ByteArrayOutputStream

class MainActivity : ComponentActivity() {
    internal val core: CoreLink by lazy { RunningCore.of(this) }
    internal lateinit var feedback: Feedback
    private val picker: ActivityResultLauncher<String> =
        registerForActivityResult(ActivityResultContracts.GetContent()) { it?.let(::open) }
    private val turnAlerts: TurnAlerts = TurnAlerts(this) { core.dispatch(it) }

    override fun onCreate(savedInstanceState: Bundle?) {
        enableEdgeToEdge()
        super.onCreate(savedInstanceState)
        feedback = Feedback(this)
        volumeControlStream = AudioManager.STREAM_MUSIC
        if (savedInstanceState == null) follow(intent)
        setContent {
            val frame by core.frames.collectAsStateWithLifecycle()
            frame?.let { Content(it) }
        }
    }

    override fun onStart() {
        super.onStart()
        core.dispatch(Action.Configure(device()))
        core.dispatch(Action.Visible(true))
        clearTurns()
    }

    override fun onStop() {
        if (!isChangingConfigurations) core.dispatch(Action.Visible(false))
        super.onStop()
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        follow(intent)
    }

    /** Reopening the app from Recents repeats the intent that first opened it, whose link has been used. */
    private fun follow(intent: Intent) {
        val isRepeat = intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0
        if (isRepeat) return
        // Extras of a class that only the sender knows cannot be read.
        runCatching { intent.file?.let(::open) ?: (intent.route ?: intent.words)?.let(core::dispatch) }
            .onFailure(::report)
    }

    private fun open(file: Uri): Unit = core.dispatchLater { applicationContext.importFile(file) }

    /** A full disk, or a phone with no app for the job, is reported in the system's words. */
    private fun handOver(
        dispatcher: CoroutineDispatcher,
        work: () -> Unit,
    ) {
        lifecycleScope.launch {
            withContext(dispatcher) { runCatching(work) }.onFailure(::report)
        }
    }

    private fun report(failure: Throwable): Unit =
        Toast.makeText(this, failure.localizedMessage ?: failure.toString(), Toast.LENGTH_LONG).show()

    private fun share(file: Cue.ShareFile): Unit =
        handOver(Dispatchers.IO) {
            shareFile(file.name, "application/octet-stream", file.contents.toByteArray())
        }

    private fun share(picture: Cue.SharePicture): Unit =
        handOver(Dispatchers.IO) {
            // Made in memory first, because `compress` would swallow a failure to write.
            val png = ByteArrayOutputStream()
            picture.diagram.toBitmap(this).compress(Bitmap.CompressFormat.PNG, 100, png)
            shareFile(picture.name, "image/png", png.toByteArray())
        }

    override fun onDestroy() {
        feedback.close()
        super.onDestroy()
    }

    @Composable
    private fun Content(frame: Frame) {
        val dark = frame.appearance.isDark()
        LaunchedEffect(dark) {
            val bars = SystemBarStyle.auto(Color.TRANSPARENT, Color.TRANSPARENT) { dark }
            enableEdgeToEdge(bars, bars)
        }
        val view = LocalView.current
        var announcement by remember(frame.place.key) { mutableStateOf("") }
        LaunchedEffect(frame.cues) {
            val cues = core.takeCues(frame)
            val spoken = mutableListOf<String>()
            // Of two that are alike the later is kept, so that a switch which goes on, off and on ends up on.
            for (cue in cues.asReversed().distinct().asReversed()) {
                when (cue) {
                    is Cue.Sound -> feedback.sound(cue.occasion)
                    is Cue.Haptic -> feedback.haptic(cue.occasion, view)
                    is Cue.Announce -> spoken += cue.text
                    is Cue.Share -> share(cue.text)
                    is Cue.ShareFile -> share(cue)
                    is Cue.SharePicture -> share(cue)
                    is Cue.PickFile -> handOver(Dispatchers.Main) { picker.launch("*/*") }
                    is Cue.Paste -> core.dispatchLater(applicationContext.copied())
                    is Cue.Copy -> copySecret(cue.text)
                    is Cue.Browse -> browse(cue.url)
                    is Cue.ReplaceKey -> core.replaceKey()
                    is Cue.CheckTurns -> turnAlerts.follow(cue)
                    is Cue.KeepStorage -> Unit // It is only for a web page.
                }
            }
            if (spoken.isNotEmpty()) announcement = spoken.joinToString("\n")
        }
        GomokuTheme(dark, frame.language) { App(frame, announcement, core::dispatch) }
    }
}

package app.gomoku

import android.graphics.Color
import android.media.AudioManager
import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.platform.LocalView
import androidx.lifecycle.compose.collectAsStateWithLifecycle
import app.gomoku.core.view.Action
import app.gomoku.core.view.Cue
import app.gomoku.core.view.Frame
import app.gomoku.ui.App
import app.gomoku.ui.GomokuTheme
import app.gomoku.ui.isDark

class MainActivity : ComponentActivity() {
    internal val core: CoreLink by lazy { (application as GomokuApplication).core }
    internal lateinit var feedback: Feedback

    override fun onCreate(savedInstanceState: Bundle?) {
        enableEdgeToEdge()
        super.onCreate(savedInstanceState)
        feedback = Feedback(this)
        volumeControlStream = AudioManager.STREAM_MUSIC
        setContent {
            val frame by core.frames.collectAsStateWithLifecycle()
            frame?.let { Content(it) }
        }
    }

    override fun onStart() {
        super.onStart()
        core.dispatch(Action.Configure(device()))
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
        var announcement by remember(frame.place) { mutableStateOf("") }
        LaunchedEffect(frame.cues) {
            val cues = core.takeCues(frame)
            cues.filterIsInstance<Cue.Sound>().distinct().forEach { feedback.sound(it.occasion) }
            cues.filterIsInstance<Cue.Haptic>().forEach { feedback.haptic(it.occasion, view) }
            val spoken = cues.filterIsInstance<Cue.Announce>()
            if (spoken.isNotEmpty()) announcement = spoken.joinToString("\n") { it.text }
        }
        GomokuTheme(dark, frame.language) { App(frame, announcement, core::dispatch) }
    }
}

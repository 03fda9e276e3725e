package app.gomoku.layout

import android.graphics.Bitmap
import android.graphics.Canvas
import android.view.View
import androidx.activity.ComponentActivity
import androidx.activity.compose.setContent
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.test.junit4.ComposeTestRule
import app.gomoku.R
import app.gomoku.board
import app.gomoku.core.view.Frame
import app.gomoku.core.view.Screen
import app.gomoku.file
import app.gomoku.ui.App
import app.gomoku.ui.GomokuTheme
import app.gomoku.ui.diagram.draw
import org.robolectric.Robolectric
import org.robolectric.RuntimeEnvironment
import org.robolectric.shadows.ShadowDialog
import java.io.File

/** A window to lay screens out in. [width] and [height] are in dp. */
enum class Display(
    val width: Int,
    val height: Int,
    val fontScale: Float = 1f,
) {
    SMALL(320, 568),
    SMALL_SIDEWAYS(568, 320),
    PHONE(390, 664),
    SIDEWAYS(844, 390),
    TALL(411, 891),
    TABLET(800, 1280),
    DESKTOP(1440, 900),
    LARGE_TEXT(390, 664, fontScale = 2f),
}

/** An Activity of one size that draws whatever it is given, with no core behind it. */
class Easel(
    private val compose: ComposeTestRule,
    display: Display,
    density: String = "mdpi",
) : AutoCloseable {
    private var content: @Composable () -> Unit by mutableStateOf({})
    private val controller =
        run {
            val orientation = if (display.width > display.height) "land" else "port"
            RuntimeEnvironment.setQualifiers("en-w${display.width}dp-h${display.height}dp-$orientation-$density")
            RuntimeEnvironment.setFontScale(display.fontScale)
            Robolectric.buildActivity(ComponentActivity::class.java)
        }

    init {
        controller.get().setTheme(R.style.Theme_Gomoku)
        controller.setup().get().setContent { key(content) { content() } }
    }

    fun show(newContent: @Composable () -> Unit) {
        content = newContent
        compose.waitForIdle()
    }

    /** The board's 225 nodes for screen readers draw nothing and cost the most, so they are left out. */
    fun show(
        frame: Frame,
        isDark: Boolean = false,
    ) {
        val screen = frame.board?.let { Screen.Board(it.copy(points = emptyList())) } ?: frame.screen
        show { GomokuTheme(isDark, frame.language) { App(frame.copy(screen = screen), "") { 0u } } }
    }

    /** What the window shows, with any dialog over it. */
    fun picture(): Bitmap {
        val window: View = controller.get().window.decorView
        window.jumpDrawablesToCurrentState()
        val bitmap = Bitmap.createBitmap(window.width, window.height, Bitmap.Config.ARGB_8888)
        val canvas = Canvas(bitmap)
        window.draw(canvas)
        val dialog = ShadowDialog.getLatestDialog()?.takeIf { it.isShowing }
        dialog?.window?.decorView?.let {
            canvas.drawARGB(130, 0, 0, 0)
            canvas.translate((window.width - it.width) / 2f, (window.height - it.height) / 2f)
            it.draw(canvas)
        }
        return bitmap
    }

    override fun close() {
        controller.close()
    }
}

fun Bitmap.saveAs(file: File) {
    file.parentFile?.mkdirs()
    file.outputStream().use { compress(Bitmap.CompressFormat.PNG, 100, it) }
}

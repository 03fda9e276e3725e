package app.gomoku.pictures

import android.app.Application
import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color
import android.graphics.drawable.AdaptiveIconDrawable
import androidx.compose.ui.test.junit4.v2.createEmptyComposeRule
import androidx.test.core.app.ApplicationProvider
import app.gomoku.R
import app.gomoku.layout.Display
import app.gomoku.layout.Easel
import app.gomoku.layout.catalogue
import app.gomoku.layout.saveAs
import app.gomoku.ui.diagram.draw
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import java.io.File

/** Writes a picture of every screen on each kind of device, and of the icon. */
@RunWith(RobolectricTestRunner::class)
class Screenshots {
    @get:Rule val compose = createEmptyComposeRule()

    private val directory = File(checkNotNull(System.getProperty("gomoku.screenshots")))

    @Test fun tall() = shoot(Display.TALL, "en", "xhdpi")

    @Test fun phone() = shoot(Display.PHONE, "zh-Hant-HK", "hdpi", isDark = true)

    @Test fun small() = shoot(Display.SMALL, "en", "hdpi")

    @Test fun smallSideways() = shoot(Display.SMALL_SIDEWAYS, "en", "hdpi")

    @Test fun sideways() = shoot(Display.SIDEWAYS, "en", "mdpi", isDark = true)

    @Test fun tablet() = shoot(Display.TABLET, "zh-Hans", "mdpi")

    @Test fun desktop() = shoot(Display.DESKTOP, "en", "mdpi")

    @Test fun largeText() = shoot(Display.LARGE_TEXT, "en", "hdpi")

    private fun shoot(
        display: Display,
        language: String,
        density: String,
        isDark: Boolean = false,
    ) = Easel(compose, display, density).use { easel ->
        for (scene in catalogue.filter { it.language == language }) {
            easel.show(scene.frame, isDark)
            easel.picture().saveAs(directory.resolve("${display.name.lowercase()}-${scene.name}.png"))
        }
    }

    @Test fun icon() {
        val application: Application = ApplicationProvider.getApplicationContext()
        val icon = checkNotNull(application.getDrawable(R.mipmap.ic_launcher)).apply { setBounds(0, 0, 432, 432) }
        write("icon", 432, icon::draw)
        val themed = checkNotNull((icon as AdaptiveIconDrawable).monochrome)
        write("icon-themed", 432) { canvas ->
            canvas.drawColor(Color.LTGRAY)
            themed.draw(canvas)
        }
        // A store rounds the corners itself.
        icon.setBounds(0, 0, 512, 512)
        write("icon-store", 512) { canvas -> listOf(icon.background, icon.foreground).forEach { it.draw(canvas) } }
    }

    private fun write(
        name: String,
        side: Int,
        draw: (Canvas) -> Unit,
    ) {
        val bitmap = Bitmap.createBitmap(side, side, Bitmap.Config.ARGB_8888)
        draw(Canvas(bitmap))
        bitmap.saveAs(directory.resolve("$name.png"))
    }
}

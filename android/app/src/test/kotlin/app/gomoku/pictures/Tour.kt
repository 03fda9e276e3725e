package app.gomoku.pictures

import android.graphics.Bitmap
import android.graphics.Canvas
import android.view.View
import app.gomoku.Phone
import app.gomoku.core.view.Glyph
import app.gomoku.core.view.PageRow
import app.gomoku.core.view.Screen
import org.junit.Test
import org.robolectric.RuntimeEnvironment
import org.robolectric.shadows.ShadowDialog
import java.io.File

/** Plays the same tour on each kind of device, and writes a picture of every screen. */
abstract class Tour(
    private val prefix: String,
) : Phone() {
    private val directory = File(checkNotNull(System.getProperty("gomoku.screenshots"))).apply { mkdirs() }
    private lateinit var device: String
    private var count = 0
    val home get() = (frame.screen as Screen.Home).home

    abstract fun visit(shoot: (String) -> Unit)

    @Test fun phone() = tour("phone-light-en", "en-w411dp-h891dp-port-xhdpi")

    @Test fun dark() = tour("phone-dark-hk", "zh-rHK-w411dp-h891dp-port-night-xhdpi")

    @Test fun small() = tour("small-light-hk", "zh-rHK-w320dp-h568dp-port-xhdpi")

    @Test fun landscape() = tour("landscape-dark-en", "en-w891dp-h411dp-land-night-xhdpi")

    @Test fun tablet() = tour("tablet-light-cn", "zh-rCN-w800dp-h1280dp-port-hdpi")

    @Test fun tabletLandscape() = tour("tablet-landscape-light-en", "en-w1280dp-h800dp-land-hdpi")

    @Test fun largeText() = tour("text200-light-en", "en-w393dp-h800dp-port-xhdpi", fontScale = 2f)

    private fun tour(
        device: String,
        qualifiers: String,
        fontScale: Float = 1f,
    ) {
        RuntimeEnvironment.setQualifiers(qualifiers)
        RuntimeEnvironment.setFontScale(fontScale)
        this.device = device
        visit { name ->
            settle()
            shootAtOnce(name)
        }
    }

    /** Finds controls by glyph, because the tour runs in every language. */
    fun press(glyph: Glyph) {
        val controls =
            when (frame.screen) {
                is Screen.Home -> home.links
                is Screen.Rows -> page.footer
                is Screen.Board -> screen.tools + screen.near.run { controls + choices + listOfNotNull(primary) }
            }
        tap(controls.first { it.glyph == glyph }.label)
    }

    fun segment(index: Int) = tap(rows.firstNotNullOf { it as? PageRow.Segments }.alternatives[index].label)

    fun open(glyph: Glyph) {
        until("$glyph is offered") { frame.screen is Screen.Rows && cards.any { it.glyph == glyph } }
        settle()
        tap(cards.first { it.glyph == glyph }.title)
    }

    /** Takes the next picture without waiting for the core to finish. */
    fun shootAtOnce(name: String) {
        compose.mainClock.advanceTimeBy(1000)
        compose.waitForIdle()
        val window = activity.window.decorView
        window.jumpDrawablesToCurrentState()
        val dialog: View? =
            ShadowDialog
                .getLatestDialog()
                ?.takeIf { it.isShowing }
                ?.window
                ?.decorView
        write("$device-$prefix%02d-$name".format(++count), window.width, window.height) { canvas ->
            window.draw(canvas)
            dialog?.let {
                canvas.drawARGB(130, 0, 0, 0)
                canvas.translate((window.width - it.width) / 2f, (window.height - it.height) / 2f)
                it.draw(canvas)
            }
        }
    }

    fun write(
        name: String,
        width: Int,
        height: Int,
        draw: (Canvas) -> Unit,
    ) {
        val bitmap = Bitmap.createBitmap(width, height, Bitmap.Config.ARGB_8888)
        draw(Canvas(bitmap))
        directory.resolve("$name.png").outputStream().use { bitmap.compress(Bitmap.CompressFormat.PNG, 100, it) }
    }
}

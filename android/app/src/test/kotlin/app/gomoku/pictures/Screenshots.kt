package app.gomoku.pictures

import android.graphics.Bitmap
import android.graphics.Canvas
import android.view.View
import app.gomoku.Phone
import app.gomoku.R
import app.gomoku.core.view.Glyph
import app.gomoku.core.view.PageRow
import app.gomoku.core.view.Screen
import org.junit.Test
import org.robolectric.RuntimeEnvironment
import org.robolectric.shadows.ShadowDialog
import java.io.File

/** Plays the same tour on each kind of device, and writes a picture of every screen. */
class Screenshots : Phone() {
    private val directory = File(checkNotNull(System.getProperty("gomoku.screenshots"))).apply { mkdirs() }
    private val home get() = (frame.screen as Screen.Home).home
    private val page get() = (frame.screen as Screen.Rows).page
    private val rows get() = page.sections.flatMap { it.rows }

    @Test fun phone() = tour("phone-light-en", "en-w411dp-h891dp-port-xhdpi")

    @Test fun dark() = tour("phone-dark-hk", "zh-rHK-w411dp-h891dp-port-night-xhdpi")

    @Test fun small() = tour("small-light-hk", "zh-rHK-w320dp-h568dp-port-xhdpi")

    @Test fun landscape() = tour("landscape-dark-en", "en-w891dp-h411dp-land-night-xhdpi")

    @Test fun tablet() = tour("tablet-light-cn", "zh-rCN-w800dp-h1280dp-port-hdpi")

    @Test fun tabletLandscape() = tour("tablet-landscape-light-en", "en-w1280dp-h800dp-land-hdpi")

    @Test fun largeText() = tour("text200-light-en", "en-w393dp-h800dp-port-xhdpi", fontScale = 2f)

    @Test fun icon() {
        launch()
        val icon = checkNotNull(application.getDrawable(R.mipmap.ic_launcher)).apply { setBounds(0, 0, 432, 432) }
        write("icon", 432, 432, icon::draw)
    }

    private fun tour(
        device: String,
        qualifiers: String,
        fontScale: Float = 1f,
    ) {
        RuntimeEnvironment.setQualifiers(qualifiers)
        RuntimeEnvironment.setFontScale(fontScale)
        var count = 0
        val shoot = { name: String -> capture("$device-%02d-$name".format(++count)) }
        launch()
        shoot("home")
        againstComputer(shoot)
        onOneScreen(shoot)
        tournament(shoot)
        shoot("home-continue")
        press(Glyph.HISTORY)
        shoot("history")
        tap(rows.filterIsInstance<PageRow.Link>()[1].card.title)
        slideTo(11)
        shoot("replay")
        repeat(2) { back() }
        press(Glyph.GUIDE)
        shoot("rules")
        back()
        press(Glyph.SETTINGS)
        shoot("settings")
    }

    private fun againstComputer(shoot: (String) -> Unit) {
        tap(home.modes[0].title)
        shoot("setup-computer")
        press(Glyph.PLAY)
        for (point in listOf("h8", "h9", "g7")) {
            play(point)
            awaitComputer()
        }
        touch(
            screen.points
                .drop(7 * 15 + 9)
                .first { it.command != null }
                .label
                .takeWhile { it.isLetterOrDigit() },
        )
        shoot("preview")
        press(Glyph.RESIGN)
        shoot("resign")
        repeat(2) { back() }
    }

    private fun onOneScreen(shoot: (String) -> Unit) {
        tap(home.modes[1].title)
        press(Glyph.PLAY)
        play("e8 f9 f8 g7 g8 i9 i8 i7 j8 h10 h8")
        shoot("six")
        play("g9 h9 f10 i10 h7 j11 k12 f7")
        shoot("win")
        back()
    }

    private fun tournament(shoot: (String) -> Unit) {
        tap(home.modes[2].title)
        tap(
            rows
                .filterIsInstance<PageRow.Segments>()
                .first()
                .alternatives[1]
                .label,
        )
        shoot("setup-tournament")
        press(Glyph.PLAY)
        play("h8 h9 i8 i9 j9 h7 j10 g10 f11 g9 f9 h11")
        shoot("marks")
        touch("j8")
        shoot("warning")
        touch("j8")
        shoot("forbidden")
        press(Glyph.UNDO)
        press(Glyph.SETTINGS)
        tap(rows.filterIsInstance<PageRow.Toggle>()[3].label)
        back()
        touch("i10")
        shoot("face-to-face")
        back()
    }

    /** Finds controls by glyph, because the tour runs in every language. */
    private fun press(glyph: Glyph) {
        val controls =
            when (frame.screen) {
                is Screen.Home -> home.links
                is Screen.Rows -> page.footer
                is Screen.Board -> screen.tools + screen.near.controls
            }
        tap(controls.first { it.glyph == glyph }.label)
    }

    private fun capture(name: String) {
        compose.mainClock.advanceTimeBy(1000)
        settle()
        val window = activity.window.decorView
        window.jumpDrawablesToCurrentState()
        val dialog: View? =
            ShadowDialog
                .getLatestDialog()
                ?.takeIf { it.isShowing }
                ?.window
                ?.decorView
        write(name, window.width, window.height) { canvas ->
            window.draw(canvas)
            dialog?.let {
                canvas.drawARGB(130, 0, 0, 0)
                canvas.translate((window.width - it.width) / 2f, (window.height - it.height) / 2f)
                it.draw(canvas)
            }
        }
    }

    private fun write(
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

package app.gomoku.layout

import android.graphics.Bitmap
import android.graphics.BitmapFactory
import androidx.compose.ui.test.junit4.v2.createEmptyComposeRule
import app.gomoku.core.view.Frame
import app.gomoku.core.view.Screen
import app.gomoku.page
import app.gomoku.ui.diagram.draw
import org.junit.Assert.assertFalse
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import java.io.File
import kotlin.math.abs

/** The screens whose pictures are stored. Nothing on them depends on the date, on chance or on the engine's speed. */
private val STORED: List<Pair<String, Display>> =
    listOf(
        "play" to Display.PHONE,
        "setup-computer" to Display.PHONE,
        "settings" to Display.PHONE,
        "lesson-4" to Display.PHONE,
        "game-warning" to Display.PHONE,
        "game-menu" to Display.PHONE,
        "game-foul" to Display.SMALL,
        "game-won" to Display.SMALL,
        "face-to-face" to Display.SMALL,
        "face-to-face" to Display.SMALL_SIDEWAYS,
        "study" to Display.PHONE,
        "study" to Display.SIDEWAYS,
    )

/** Processors round colours differently, by up to this much in 255. */
private const val SHADE_TOLERANCE: Int = 24

/** One changed letter is more pixels than this. */
private const val PIXEL_TOLERANCE: Int = 8

/** Compares the main screens with their pictures in `src/test/pictures`. `-Pgomoku.renew` stores new ones instead. */
@RunWith(RobolectricTestRunner::class)
class StoredPicturesTest {
    @get:Rule val compose = createEmptyComposeRule()

    private fun draw(
        frame: Frame,
        display: Display,
    ): Bitmap =
        Easel(compose, display).use { easel ->
            easel.show(frame)
            easel.picture()
        }

    @Test fun `the main screens look as they did`() {
        val changed: MutableList<File> = mutableListOf()
        for ((name, display) in STORED) {
            val picture = draw(sceneNamed(name).frame, display)
            val stored = File("src/test/pictures/$name-${display.width}x${display.height}.png")
            if (System.getProperty("gomoku.renew") != null) picture.saveAs(stored)
            if (!stored.exists() || !picture.looksLike(BitmapFactory.decodeFile(stored.path))) {
                changed += File("build/changed-pictures", stored.name).absoluteFile.also(picture::saveAs)
            }
        }
        val advice = "If they are right, run: cargo xtask gradle testDebugUnitTest -Pgomoku.renew"
        assertTrue("These differ from the stored pictures:\n${changed.joinToString("\n")}\n$advice", changed.isEmpty())
    }

    @Test fun `one more letter in a title is a difference`() {
        val frame = sceneNamed("settings").frame
        val page = checkNotNull(frame.page)
        val changed = frame.copy(screen = Screen.Rows(page.copy(title = page.title + "s")))
        assertFalse(draw(changed, Display.PHONE).looksLike(draw(frame, Display.PHONE)))
    }
}

private fun Bitmap.looksLike(other: Bitmap): Boolean {
    if (width != other.width || height != other.height) return false
    val theirs: IntArray = other.pixels()
    val differing =
        pixels().withIndex().count { (index, pixel) ->
            (0..16 step 8).any { abs((pixel shr it and 0xFF) - (theirs[index] shr it and 0xFF)) > SHADE_TOLERANCE }
        }
    return differing <= PIXEL_TOLERANCE
}

private fun Bitmap.pixels(): IntArray = IntArray(width * height).also { getPixels(it, 0, width, 0, 0, width, height) }

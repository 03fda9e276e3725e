package app.gomoku

import android.app.Activity
import android.content.ClipData
import android.content.ClipboardManager
import android.content.Intent
import android.graphics.BitmapFactory
import android.graphics.Color
import android.net.Uri
import androidx.core.content.IntentCompat
import androidx.core.net.toUri
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Test
import org.robolectric.Shadows.shadowOf
import java.io.FileNotFoundException

class RecordsTest : Phone() {
    private val sgf = "(;GM[4]SZ[15]PB[Chan]PW[Lee];B[hh]C[The centre](;W[ig])(;W[hg]))"

    private fun provide(name: String): Uri =
        "content://drive/$name".toUri().also {
            shadowOf(application.contentResolver).registerInputStream(it, sgf.byteInputStream())
        }

    private fun nextIntent(): Intent {
        until("another app is asked") { shadowOf(application).peekNextStartedActivity() != null }
        return shadowOf(application).nextStartedActivity
    }

    private fun offered(): Intent =
        checkNotNull(IntentCompat.getParcelableExtra(nextIntent(), Intent.EXTRA_INTENT, Intent::class.java))

    private fun offeredFile(): ByteArray {
        val send = offered()
        assertTrue(send.flags and Intent.FLAG_GRANT_READ_URI_PERMISSION != 0)
        val uri = checkNotNull(send.file)
        return application.cacheDir.resolve(uri.pathSegments.joinToString("/")).readBytes()
    }

    @Test fun `a file from another app opens with its variations, and is shared in each form`() {
        launch(Intent(Intent.ACTION_VIEW, provide("club.sgf")))
        see("Chan – Lee")
        tap("Next move", "Notes")
        see("The centre")
        tap("Next move", "Variation", "Share", "Move text")
        assertEquals("h8 h9", offered().getStringExtra(Intent.EXTRA_TEXT))
        tap("SGF file")
        assertTrue("C[The centre]" in offeredFile().decodeToString())
        tap("Piskvork file")
        assertTrue(offeredFile().decodeToString().startsWith("Piskvorky 15x15"))
        back()
        val grid = screen.diagram.grid
        tap("Share", "Picture")
        val picture = offeredFile().let { BitmapFactory.decodeByteArray(it, 0, it.size) }
        val (black, white) =
            listOf(7, 6).map {
                val (x, y) = grid.xs[7] + 0.27f * grid.pitch to grid.ys[it]
                Color.luminance(picture.getPixel((x * picture.width).toInt(), (y * picture.height).toInt()))
            }
        assertTrue("$black $white", black < 0.1f && white > 0.6f)
        saveAndOpenBackup()
    }

    /** It has no test of its own, because `FileProvider` remembers the folders of the first test that uses it. */
    private fun saveAndOpenBackup() {
        open("/backup")
        tap("Save a backup")
        val backup = "content://drive/backup.gomoku".toUri()
        shadowOf(application.contentResolver).registerInputStream(backup, offeredFile().inputStream())
        tap("Open a backup")
        val request = nextIntent()
        scenario.onActivity { shadowOf(it).receiveResult(request, Activity.RESULT_OK, Intent().setData(backup)) }
        see("Nothing new to add")
    }

    @Test fun `a message shared by another app opens`() {
        launch(Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, "1. H8 I9 2. J10"))
        hear("j10, Black, last move")
    }

    @Test fun `a bad paste says what is wrong, and a picked file opens`() {
        launch()
        application.getSystemService(ClipboardManager::class.java).setPrimaryClip(ClipData.newPlainText("", "h8 i9 h8"))
        tap("Study", "Paste")
        see("Move 3: h8 is on a stone.")
        tap("Choose a file")
        val picked = Intent().setData(provide("picked"))
        val request = nextIntent()
        scenario.onActivity { shadowOf(it).receiveResult(request, Activity.RESULT_OK, picked) }
        see("Chan – Lee")
        assertEquals(null, frame.notice)
    }

    @Test fun `a file that has gone is named`() {
        val gone = "content://drive/x.sgf".toUri()
        shadowOf(application.contentResolver).registerInputStreamSupplier(gone) { throw FileNotFoundException("Gone") }
        launch(Intent(Intent.ACTION_SEND).putExtra(Intent.EXTRA_STREAM, gone))
        see("x.sgf could not be opened. Gone")
    }

    @Test fun `a position is set up, solved by the engine and played on`() {
        launch()
        tap("Study", "Set up a position")
        listOf("g8", "h8", "i8").forEach(::touch)
        tap("Place White")
        touch("a1")
        tap("Done", "Analyse")
        see("Forced win for Black")
        tap("More", "Play on from here")
        play("j8")
        awaitComputer()
        assertEquals(6, screen.diagram.stones.size)
    }
}

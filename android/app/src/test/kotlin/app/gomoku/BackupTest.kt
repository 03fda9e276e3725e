package app.gomoku

import org.junit.Assert.assertEquals
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import java.io.File

class BackupTest {
    @get:Rule val folder = TemporaryFolder()

    private fun write(
        path: String,
        bytes: Int,
    ): File {
        val file: File = folder.root.resolve(path)
        file.parentFile?.mkdirs()
        file.writeBytes(ByteArray(bytes))
        return file
    }

    @Test fun `the open screens and the summaries are left out`() {
        val settings: File = write("settings.json", 100)
        write("place.json", 100)
        write("player-2-summary.json", 100)
        assertEquals(listOf(settings), filesToBackUp(folder.root, 100_000))
    }

    @Test fun `libraries and collections are left out until the rest fits`() {
        val log: File = write("log/log-4.json", 100)
        val game: File = write("games/1.json", 100)
        val study: File = write("studies/player-2-study-2.json", 100)
        val library: File = write("studies/player-2-library-2.json", 20_000)
        val collection: File = write("collections/collection-3.json", 20_000)

        assertEquals(listOf(log), filesToBackUp(folder.root, 3_000))
        assertEquals(setOf(log, game, study), filesToBackUp(folder.root, 25_000).toSet())
        assertEquals(setOf(log, game, study, library, collection), filesToBackUp(folder.root, 100_000).toSet())
    }
}

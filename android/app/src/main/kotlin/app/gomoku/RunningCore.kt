package app.gomoku

import android.content.Context
import androidx.annotation.VisibleForTesting
import app.gomoku.core.view.Device
import java.io.File
import java.util.TimeZone

/**
 * The process's one core, which has to outlive an Activity that rotation recreates. An Application subclass cannot
 * hold it: a process that Auto Backup started has the base Application, and Android may then open the app in it.
 */
object RunningCore {
    private var running: CoreLink? = null

    fun of(context: Context): CoreLink = running ?: context.startLink().also { running = it }

    /** A phone just kills the process. The next [of] starts afresh from the saved files. */
    @VisibleForTesting
    fun stop() {
        running?.close()
        running = null
    }

    private fun Context.startLink(): CoreLink = CoreLink(coreFolder(), device(), vault())
}

/** Where the core keeps its files. */
fun Context.coreFolder(): File = filesDir.resolve("gomoku")

fun Context.vault(): Vault = Vault(noBackupFilesDir.resolve("key"))

/** The system settings that the core follows. */
fun Context.device(): Device =
    Device(
        locales =
            resources.configuration.locales
                .toLanguageTags()
                .split(','),
        utcOffsetSeconds = TimeZone.getDefault().getOffset(System.currentTimeMillis()) / 1000,
    )

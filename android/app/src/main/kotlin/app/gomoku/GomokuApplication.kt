package app.gomoku

import android.app.Application
import android.content.Context
import app.gomoku.core.view.Device
import java.util.TimeZone

/** Holds the core, because rotation recreates the Activity and the game has to outlive it. */
class GomokuApplication : Application() {
    private var running: CoreLink? = null

    val core: CoreLink
        get() = running ?: start().also { running = it }

    private fun start(): CoreLink =
        CoreLink(filesDir.resolve("gomoku"), device(), Vault(noBackupFilesDir.resolve("key")))

    /** Android never calls this on a phone. The next use of [core] starts afresh from the saved files. */
    override fun onTerminate() {
        running?.close()
        running = null
        super.onTerminate()
    }
}

/** The system settings that the core follows. */
fun Context.device(): Device =
    Device(
        locales =
            resources.configuration.locales
                .toLanguageTags()
                .split(','),
        utcOffsetSeconds = TimeZone.getDefault().getOffset(System.currentTimeMillis()) / 1000,
    )

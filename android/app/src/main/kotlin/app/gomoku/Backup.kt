package app.gomoku

import android.app.backup.BackupAgent
import android.app.backup.BackupDataInput
import android.app.backup.BackupDataOutput
import android.app.backup.FullBackupDataOutput
import android.os.ParcelFileDescriptor
import java.io.File

/** The quota of Android's cloud backup. A transfer to a new phone has a far larger one. */
private const val CLOUD_QUOTA = 25L * 1024 * 1024

/** The most that the archive adds to each file, in headers and padding. */
private const val FILE_OVERHEAD = 2048L

/** Room for the app's own entry in the archive, and for a file that grows meanwhile. */
private const val RESERVE = 1024L * 1024

/**
 * The open screens mean nothing on another phone or another day. A summary is of the whole log, which may grow while
 * the backup is made, so the core works it out again.
 */
private val PASSING_FILE = Regex("""place\.json|(player-\d+-)?summary\.json""")

/**
 * Chooses what Auto Backup takes, because Android drops a whole backup that is over its quota. Rules in XML cannot do
 * it: they have no wildcards, and libraries share a folder with studies. Android restores the files by itself.
 */
class Backup : BackupAgent() {
    override fun onFullBackup(data: FullBackupDataOutput) {
        val quota: Long = if (data.quota > 0) data.quota else CLOUD_QUOTA
        for (file in filesToBackUp(coreFolder(), quota - RESERVE)) {
            fullBackupFile(file, data)
        }
    }

    // These two are for backups of keys and values, which the manifest's `fullBackupOnly` turns off.
    override fun onBackup(
        oldState: ParcelFileDescriptor?,
        data: BackupDataOutput?,
        newState: ParcelFileDescriptor?,
    ) = Unit

    override fun onRestore(
        data: BackupDataInput?,
        appVersionCode: Int,
        newState: ParcelFileDescriptor?,
    ) = Unit
}

/** The files of the data folder that fit in [room] bytes, by their priority and then the newest first. */
internal fun filesToBackUp(
    folder: File,
    room: Long,
): List<File> {
    val files: Sequence<File> = folder.walk().filter { it.isFile && !PASSING_FILE.matches(it.name) }
    val times: Map<File, Long> = files.associateWith { it.lastModified() }
    val newestFirst: List<File> = times.keys.sortedByDescending { times.getValue(it) }
    val chosen: MutableList<File> = mutableListOf()
    var left: Long = room
    for (file in newestFirst.sortedBy { priorityOf(it, folder) }) {
        val size: Long = file.length() + FILE_OVERHEAD
        if (size <= left) {
            chosen.add(file)
            left -= size
        }
    }
    return chosen
}

/** Settings, progress and homework come first. Libraries and collections are large and can be imported again. */
private fun priorityOf(
    file: File,
    folder: File,
): Int =
    when {
        file.parentFile == folder || file.parentFile?.name in listOf("log", "homework") -> 0
        file.parentFile?.name == "damaged" -> 3
        "library-" in file.name || "collection-" in file.name -> 2
        else -> 1
    }

package app.gomoku

import android.content.ActivityNotFoundException
import android.content.ClipData
import android.content.ClipboardManager
import android.content.ComponentName
import android.content.Context
import android.content.Intent
import android.os.PersistableBundle
import android.text.format.DateUtils
import android.widget.Toast
import androidx.core.content.FileProvider
import androidx.core.net.toUri
import java.io.File
import java.util.UUID

fun Context.share(text: String) {
    val send = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
    offer(send)
}

/** To every app but this one, which also takes shares. */
private fun Context.offer(send: Intent) {
    val self = arrayOf(ComponentName(this, MainActivity::class.java))
    startActivity(Intent.createChooser(send, null).putExtra(Intent.EXTRA_EXCLUDE_COMPONENTS, self))
}

/** Offers a file of the cache that other apps can read only by being handed it. It blocks while it writes. */
fun Context.shareFile(
    name: String,
    type: String,
    contents: ByteArray,
) {
    // Another app may still be sending an earlier file of the same name, so each has a folder, kept for a day.
    val (shared, yesterday) = cacheDir.resolve("shared") to System.currentTimeMillis() - DateUtils.DAY_IN_MILLIS
    shared.listFiles { old: File -> old.lastModified() < yesterday }?.forEach(File::deleteRecursively)
    val folder = shared.resolve(UUID.randomUUID().toString()).apply { mkdirs() }
    val file = folder.resolve(name)
    file.writeBytes(contents)
    val uri = FileProvider.getUriForFile(this, "$packageName.files", file)
    val send = Intent(Intent.ACTION_SEND).setType(type).putExtra(Intent.EXTRA_STREAM, uri)
    send.clipData = ClipData.newRawUri(name, uri)
    offer(send.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION))
}

/** Marked as sensitive, so that the system does not show it in a preview. */
fun Context.copySecret(text: String) {
    val clip = ClipData.newPlainText(null, text)
    clip.description.extras = PersistableBundle().apply { putBoolean("android.content.extra.IS_SENSITIVE", true) }
    getSystemService(ClipboardManager::class.java).setPrimaryClip(clip)
}

/** A child's phone may have no browser, and then the address is shown instead. */
fun Context.browse(url: String) {
    try {
        startActivity(Intent(Intent.ACTION_VIEW, url.toUri()))
    } catch (_: ActivityNotFoundException) {
        Toast.makeText(this, url, Toast.LENGTH_LONG).show()
    }
}

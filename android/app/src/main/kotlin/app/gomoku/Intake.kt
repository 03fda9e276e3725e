package app.gomoku

import android.content.ClipboardManager
import android.content.ContentResolver
import android.content.Context
import android.content.Intent
import android.net.Uri
import android.provider.OpenableColumns
import androidx.core.content.IntentCompat
import app.gomoku.core.importLimit
import app.gomoku.core.view.Action
import java.io.ByteArrayOutputStream
import java.io.FileNotFoundException
import java.io.InputStream

/** Only what a provider lends. A path could name this app's own files. */
private fun Uri.ifLent(): Uri? = takeIf { scheme == ContentResolver.SCHEME_CONTENT }

/** The file that another app has sent or asked to have opened. */
val Intent.file: Uri?
    get() = (IntentCompat.getParcelableExtra(this, Intent.EXTRA_STREAM, Uri::class.java) ?: data)?.ifLent()

/** The text that another app has sent, or the link that it has followed. */
val Intent.words: Action?
    get() = getCharSequenceExtra(Intent.EXTRA_TEXT)?.let(::importText) ?: dataString?.let(Action::Open)

private fun importText(text: CharSequence): Action = Action.Import("", text.toString().toByteArray())

/** Takes what has been copied, and gives the way to read it, which may block. */
fun Context.copied(): () -> Action {
    val clip = getSystemService(ClipboardManager::class.java).primaryClip?.takeIf { it.itemCount > 0 }
    val item = clip?.getItemAt(0)
    val file = item?.uri?.ifLent()?.takeIf { item.text == null }
    return { file?.let(::importFile) ?: importText(item?.text ?: item?.uri?.toString().orEmpty()) }
}

/** It blocks, for as long as a cloud drive takes. Another app's provider may throw anything. */
fun Context.importFile(uri: Uri): Action {
    val named =
        runCatching {
            contentResolver.query(uri, arrayOf(OpenableColumns.DISPLAY_NAME), null, null, null)?.use {
                if (it.moveToFirst()) it.getString(0) else null
            }
        }
    val name = named.getOrNull() ?: uri.lastPathSegment.orEmpty()
    return runCatching {
        val stream = contentResolver.openInputStream(uri) ?: throw FileNotFoundException(uri.toString())
        Action.Import(name, stream.use { it.readAtMost(importLimit().toInt()) })
    }.getOrElse { Action.Unreadable(name, it.localizedMessage ?: it.toString()) }
}

private fun InputStream.readAtMost(limit: Int): ByteArray {
    val (bytes, chunk) = ByteArrayOutputStream() to ByteArray(1 shl 16)
    while (bytes.size() < limit) {
        val count = read(chunk, 0, minOf(chunk.size, limit - bytes.size()))
        if (count < 0) break
        bytes.write(chunk, 0, count)
    }
    return bytes.toByteArray()
}

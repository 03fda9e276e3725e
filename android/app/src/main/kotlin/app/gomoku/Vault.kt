package app.gomoku

import android.security.keystore.KeyGenParameterSpec
import android.security.keystore.KeyProperties
import android.util.AtomicFile
import java.io.File
import java.security.KeyStore
import java.security.SecureRandom
import java.util.Base64
import javax.crypto.AEADBadTagException
import javax.crypto.Cipher
import javax.crypto.KeyGenerator
import javax.crypto.SecretKey
import javax.crypto.spec.GCMParameterSpec

/** Keeps the key behind the player's online accounts, sealed by a key that never leaves the Android Keystore. */
class Vault(
    private val file: File,
    private val sealingKey: () -> SecretKey = ::keystoreKey,
) {
    /** It blocks, and throws if the Keystore fails for now. Only a seal that can never be opened is replaced. */
    fun key(): String = Base64.getEncoder().encodeToString(stored() ?: fresh())

    private fun stored(): ByteArray? {
        val bytes = if (file.exists()) AtomicFile(file).readFully() else return null
        if (bytes.size == KEY_BYTES) return bytes
        if (bytes.size != IV_BYTES + KEY_BYTES + TAG_BITS / 8) return null
        val cipher = Cipher.getInstance(CIPHER)
        cipher.init(Cipher.DECRYPT_MODE, sealingKey(), GCMParameterSpec(TAG_BITS, bytes, 0, IV_BYTES))
        return try {
            cipher.doFinal(bytes, IV_BYTES, bytes.size - IV_BYTES)
        } catch (_: AEADBadTagException) {
            null
        }
    }

    /** On a phone whose Keystore is broken, the app's private storage has to do. */
    private fun fresh(): ByteArray {
        val key = ByteArray(KEY_BYTES).also(SecureRandom()::nextBytes)
        val sealed =
            runCatching {
                val cipher = Cipher.getInstance(CIPHER).apply { init(Cipher.ENCRYPT_MODE, sealingKey()) }
                cipher.iv + cipher.doFinal(key)
            }
        with(AtomicFile(file)) { finishWrite(startWrite().apply { write(sealed.getOrDefault(key)) }) }
        return key
    }
}

private const val CIPHER = "AES/GCM/NoPadding"
private const val KEY_BYTES = 32
private const val IV_BYTES = 12
private const val TAG_BITS = 128

private fun keystoreKey(): SecretKey {
    val (provider, alias) = "AndroidKeyStore" to "vault"
    val keystore = KeyStore.getInstance(provider).apply { load(null) }
    (keystore.getKey(alias, null) as? SecretKey)?.let { return it }
    val spec =
        KeyGenParameterSpec
            .Builder(alias, KeyProperties.PURPOSE_ENCRYPT or KeyProperties.PURPOSE_DECRYPT)
            .setBlockModes(KeyProperties.BLOCK_MODE_GCM)
            .setEncryptionPaddings(KeyProperties.ENCRYPTION_PADDING_NONE)
            .build()
    return KeyGenerator.getInstance(KeyProperties.KEY_ALGORITHM_AES, provider).apply { init(spec) }.generateKey()
}

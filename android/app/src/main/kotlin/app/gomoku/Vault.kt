package app.gomoku

import android.security.keystore.KeyGenParameterSpec
import android.security.keystore.KeyProperties
import android.util.AtomicFile
import java.io.File
import java.security.KeyStore
import java.security.KeyStoreException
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
    private val discardSealingKey: () -> Unit = { keystore().deleteEntry(ALIAS) },
    private val sealingKey: (mayCreate: Boolean) -> SecretKey = ::keystoreKey,
) {
    /** It blocks, and throws if the Keystore fails. Only a seal that is shown to be broken is replaced unasked. */
    fun key(): String = Base64.getEncoder().encodeToString(stored() ?: fresh())

    /** Like [key], but it never makes one. */
    fun existingKey(): String? = stored()?.let(Base64.getEncoder()::encodeToString)

    /** A new key in place of one that cannot be read. */
    fun replace(): String {
        // If even this fails, the new key is kept unsealed.
        runCatching(discardSealingKey)
        return Base64.getEncoder().encodeToString(fresh())
    }

    private fun stored(): ByteArray? {
        val bytes = if (file.exists()) AtomicFile(file).readFully() else return null
        if (bytes.size == KEY_BYTES) return bytes
        if (bytes.size != IV_BYTES + KEY_BYTES + TAG_BITS / 8) return null
        return unseal(bytes)
    }

    private fun unseal(bytes: ByteArray): ByteArray? {
        val cipher = Cipher.getInstance(CIPHER)
        cipher.init(Cipher.DECRYPT_MODE, sealingKey(false), GCMParameterSpec(TAG_BITS, bytes, 0, IV_BYTES))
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
                val cipher = Cipher.getInstance(CIPHER).apply { init(Cipher.ENCRYPT_MODE, sealingKey(true)) }
                // Some Keystores seal what they then cannot open.
                (cipher.iv + cipher.doFinal(key)).also { check(unseal(it).contentEquals(key)) }
            }
        with(AtomicFile(file)) { finishWrite(startWrite().apply { write(sealed.getOrDefault(key)) }) }
        return key
    }
}

private const val PROVIDER = "AndroidKeyStore"
private const val ALIAS = "vault"
private const val CIPHER = "AES/GCM/NoPadding"
private const val KEY_BYTES = 32
private const val IV_BYTES = 12
private const val TAG_BITS = 128

private fun keystore(): KeyStore = KeyStore.getInstance(PROVIDER).apply { load(null) }

/** Before Android 12, a Keystore that is only busy says that it has no key. Making one then would overwrite it. */
private fun keystoreKey(mayCreate: Boolean): SecretKey {
    (keystore().getKey(ALIAS, null) as? SecretKey)?.let { return it }
    if (!mayCreate) throw KeyStoreException("The Keystore has no key")
    val spec =
        KeyGenParameterSpec
            .Builder(ALIAS, KeyProperties.PURPOSE_ENCRYPT or KeyProperties.PURPOSE_DECRYPT)
            .setBlockModes(KeyProperties.BLOCK_MODE_GCM)
            .setEncryptionPaddings(KeyProperties.ENCRYPTION_PADDING_NONE)
            .build()
    return KeyGenerator.getInstance(KeyProperties.KEY_ALGORITHM_AES, PROVIDER).apply { init(spec) }.generateKey()
}

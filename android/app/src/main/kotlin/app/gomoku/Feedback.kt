package app.gomoku

import android.content.Context
import android.media.AudioAttributes
import android.media.SoundPool
import android.os.Build
import android.view.HapticFeedbackConstants
import android.view.View
import app.gomoku.core.view.Occasion

/** Sounds and haptics. The core has already applied the player's settings. */
class Feedback(
    context: Context,
) : AutoCloseable {
    internal val pool: SoundPool =
        SoundPool
            .Builder()
            .setMaxStreams(3)
            .setAudioAttributes(
                AudioAttributes
                    .Builder()
                    .setUsage(AudioAttributes.USAGE_GAME)
                    .setContentType(AudioAttributes.CONTENT_TYPE_SONIFICATION)
                    .build(),
            ).build()

    private val sounds: Map<Occasion, Int> =
        mapOf(
            Occasion.STONE to R.raw.stone,
            Occasion.WIN to R.raw.win,
            Occasion.END to R.raw.end,
            Occasion.ALERT to R.raw.alert,
        ).mapValues { pool.load(context, it.value, 1) }

    fun sound(occasion: Occasion) {
        sounds[occasion]?.let { pool.play(it, 1f, 1f, 1, 0, 1f) }
    }

    fun haptic(
        occasion: Occasion,
        view: View,
    ) {
        view.performHapticFeedback(
            when (occasion) {
                Occasion.AIM -> HapticFeedbackConstants.CLOCK_TICK
                Occasion.STONE -> HapticFeedbackConstants.VIRTUAL_KEY
                Occasion.WIN -> success
                Occasion.END, Occasion.ALERT -> HapticFeedbackConstants.LONG_PRESS
            },
        )
    }

    override fun close(): Unit = pool.release()

    private val success: Int =
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R) {
            HapticFeedbackConstants.CONFIRM
        } else {
            HapticFeedbackConstants.LONG_PRESS
        }
}

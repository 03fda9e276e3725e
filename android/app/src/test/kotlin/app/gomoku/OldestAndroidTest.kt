package app.gomoku

import org.junit.Test
import org.robolectric.annotation.Config
import org.robolectric.annotation.GraphicsMode

/** Native graphics abort the JVM at this version. */
@Config(sdk = [26])
@GraphicsMode(GraphicsMode.Mode.LEGACY)
class OldestAndroidTest : Phone() {
    @Test fun `a whole game can be played on Android 8`() {
        launch()
        tap("Same screen", "Start game")
        play(BLACK_FIVE)
        see("Black wins")
        tap("Replay", "Previous move")
        see("Move 8 of 9")
    }
}

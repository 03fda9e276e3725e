package app.gomoku

import android.app.Application
import android.content.Intent
import android.view.KeyEvent
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.test.ComposeTimeoutException
import androidx.compose.ui.test.SemanticsMatcher
import androidx.compose.ui.test.SemanticsNodeInteraction
import androidx.compose.ui.test.assertIsDisplayed
import androidx.compose.ui.test.click
import androidx.compose.ui.test.hasAnyAncestor
import androidx.compose.ui.test.hasClickAction
import androidx.compose.ui.test.hasContentDescription
import androidx.compose.ui.test.hasScrollAction
import androidx.compose.ui.test.hasSetTextAction
import androidx.compose.ui.test.hasTestTag
import androidx.compose.ui.test.hasText
import androidx.compose.ui.test.isDialog
import androidx.compose.ui.test.isEnabled
import androidx.compose.ui.test.junit4.v2.createEmptyComposeRule
import androidx.compose.ui.test.performScrollTo
import androidx.compose.ui.test.performSemanticsAction
import androidx.compose.ui.test.performTextReplacement
import androidx.compose.ui.test.performTouchInput
import androidx.core.net.toUri
import androidx.test.core.app.ActivityScenario
import androidx.test.core.app.ApplicationProvider
import androidx.test.platform.app.InstrumentationRegistry
import app.gomoku.core.drawing.Stone
import app.gomoku.core.view.Action
import app.gomoku.core.view.Frame
import app.gomoku.core.view.Screen
import app.gomoku.core.view.Tone
import app.gomoku.ui.board.BOARD_TAG
import org.junit.After
import org.junit.Rule
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner

/** A person holding the real app: the real Activity, over the real Rust library. */
@RunWith(RobolectricTestRunner::class)
abstract class Phone {
    @get:Rule val compose = createEmptyComposeRule()

    lateinit var scenario: ActivityScenario<MainActivity>

    val application: Application get() = ApplicationProvider.getApplicationContext()
    val core: CoreLink get() = RunningCore.of(application)
    val activity: MainActivity get() = buildList { scenario.onActivity { add(it) } }.single()
    val frame: Frame get() = checkNotNull(core.frames.value)
    val screen get() = (frame.screen as Screen.Board).board
    val board get() = find(hasTestTag(BOARD_TAG))

    fun launch(link: String? = null) = launch(Intent().setData(link?.toUri()))

    fun launch(intent: Intent) {
        scenario = ActivityScenario.launch(intent.setClass(application, MainActivity::class.java))
        settle()
    }

    /** Leaves nothing but the files. */
    @After fun quit() {
        scenario.close()
        RunningCore.stop()
    }

    /** Robolectric has no Keystore, so a key that looks sealed is one that can never be read. */
    fun restartWithBrokenKeystore() {
        quit()
        application.noBackupFilesDir.resolve("key").writeBytes(ByteArray(60))
        launch()
    }

    /** Waits for the page to show an invitation's code or a recovery code. */
    fun awaitCode(): String {
        until("the code comes") { frame.code != null }
        return checkNotNull(frame.code)
    }

    fun until(
        what: String,
        condition: () -> Boolean,
    ) {
        try {
            compose.waitUntil(what, PATIENCE_MILLIS, condition)
        } catch (timeout: ComposeTimeoutException) {
            throw AssertionError("Waited in vain for $what: ${core.frames.value?.summary()}", timeout)
        }
    }

    /** Waits for the core to answer everything sent so far, and for the screen to show it. */
    fun settle() {
        compose.waitForIdle()
        until("the core answers") { core.run { frames.value?.handled == dispatched } }
        compose.waitForIdle()
    }

    fun find(matcher: SemanticsMatcher): SemanticsNodeInteraction {
        until(matcher.description) { compose.onAllNodes(matcher).fetchSemanticsNodes().isNotEmpty() }
        return compose.onAllNodes(matcher).let { it[it.fetchSemanticsNodes().lastIndex] }
    }

    fun see(text: String) = find(hasText(text, substring = true)).inView()

    fun hear(description: String) = find(hasContentDescription(description))

    /** The control with this name, scrolled into view. Where two have one name, it is the lower or the one in a dialog. */
    fun control(label: String): SemanticsNodeInteraction {
        var matcher = (hasText(label) or hasContentDescription(label)) and hasClickAction() and isEnabled()
        if (frame.prompt != null) matcher = matcher and hasAnyAncestor(isDialog())
        return find(matcher).inView()
    }

    private fun SemanticsNodeInteraction.inView(): SemanticsNodeInteraction {
        if (hasAnyAncestor(hasScrollAction()).matches(fetchSemanticsNode())) performScrollTo()
        return assertIsDisplayed()
    }

    /** Clicks each control in turn, as a screen reader does. A finger would have to wait for each new control. */
    fun tap(vararg labels: String) =
        labels.forEach { label ->
            control(label).performSemanticsAction(SemanticsActions.OnClick)
            settle()
        }

    /** Goes straight to a screen, where the way there is not what is being tested. */
    fun open(route: String) {
        core.dispatch(Action.Reopen(route))
        settle()
    }

    fun type(
        field: String,
        text: String,
    ) {
        find(hasText(field) and hasSetTextAction()).performTextReplacement(text)
        settle()
    }

    fun slideTo(stop: Int) {
        find(SemanticsMatcher.keyIsDefined(SemanticsActions.SetProgress))
            .performSemanticsAction(SemanticsActions.SetProgress) { it(stop.toFloat()) }
        settle()
    }

    fun back() {
        scenario.onActivity { it.onBackPressedDispatcher.onBackPressed() }
        settle()
    }

    /** Where a point such as "h8" is drawn, within the board. */
    fun whereIs(point: String): Offset = screen.whereIs(point) * board.fetchSemanticsNode().boundsInRoot.width

    fun touch(point: String) {
        val at = whereIs(point)
        board.performTouchInput { click(at) }
        settle()
    }

    /** Keeps a finger on a point until [isAnswered]. The core times a long press by the real clock. */
    fun hold(
        point: String,
        isAnswered: () -> Boolean,
    ) {
        val at = whereIs(point)
        board.performTouchInput { down(at) }
        until("the long press is answered", isAnswered)
        board.performTouchInput { up() }
        settle()
    }

    /** Places each stone by two taps. */
    fun play(moves: String) =
        moves.split(' ').forEach { point ->
            val at = whereIs(point)
            board.performTouchInput { repeat(2) { click(at) } }
            settle()
        }

    fun awaitComputer() {
        until("the computer moves") { screen.near.status.tone != Tone.WAITING }
        settle()
    }

    fun loseToComputer() {
        for (point in EDGES) {
            awaitComputer()
            if (frame.isOver) return
            play(point)
        }
    }

    fun keys(vararg codes: Int) =
        codes.forEach { code ->
            listOf(KeyEvent.ACTION_DOWN, KeyEvent.ACTION_UP).forEach { activity.dispatchKeyEvent(KeyEvent(it, code)) }
            settle()
        }

    /** A real key press leaves touch mode before it reaches the Activity. */
    fun useKeyboard() {
        InstrumentationRegistry.getInstrumentation().setInTouchMode(false)
        scenario.recreate()
        settle()
    }

    /** Plays an online game's moves from the empty board, each by whoever has its colour. */
    fun playOnline(
        moves: String,
        opponent: (String) -> Unit,
    ) {
        until("the game begins") { frame.board?.takesKeys == true }
        settle()
        val own = screen.near.seats[0].stone
        moves.split(' ').forEachIndexed { ply, point ->
            if (Stone.entries[ply % 2] == own) play(point) else opponent(point)
            until("move ${ply + 1} shows") { screen.diagram.stones.size > ply }
        }
        settle()
    }
}

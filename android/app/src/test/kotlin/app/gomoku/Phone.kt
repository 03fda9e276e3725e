package app.gomoku

import android.app.Application
import android.content.Intent
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.semantics.SemanticsActions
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
import androidx.compose.ui.test.performClick
import androidx.compose.ui.test.performScrollTo
import androidx.compose.ui.test.performSemanticsAction
import androidx.compose.ui.test.performTextReplacement
import androidx.compose.ui.test.performTouchInput
import androidx.core.net.toUri
import androidx.test.core.app.ActivityScenario
import androidx.test.core.app.ApplicationProvider
import app.gomoku.core.view.BannerKind
import app.gomoku.core.view.Frame
import app.gomoku.core.view.PageRow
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
    val page get() = (frame.screen as Screen.Rows).page
    val rows get() = page.sections.flatMap { it.rows }
    val cards get() = rows.filterIsInstance<PageRow.Link>().map { it.card }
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
        val code = { rows.filterIsInstance<PageRow.Banner>().find { it.kind == BannerKind.CODE }?.headline }
        until("the code comes") { code() != null }
        return checkNotNull(code())
    }

    fun until(
        what: String,
        condition: () -> Boolean,
    ) = compose.waitUntil(what, 60_000, condition)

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

    fun see(text: String) = find(hasText(text, substring = true)).assertIsDisplayed()

    fun hear(description: String) = find(hasContentDescription(description))

    /** Taps each control in turn. Where two have one name, it is the lower or the one in a dialog. */
    fun tap(vararg labels: String) =
        labels.forEach { label ->
            var matcher = (hasText(label) or hasContentDescription(label)) and hasClickAction() and isEnabled()
            if (frame.prompt != null) matcher = matcher and hasAnyAncestor(isDialog())
            val node = find(matcher)
            if (hasAnyAncestor(hasScrollAction()).matches(node.fetchSemanticsNode())) node.performScrollTo()
            node.performClick()
            settle()
        }

    fun scrollTo(text: String) = find(hasText(text)).performScrollTo()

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
    fun whereIs(point: String): Offset {
        val grid = screen.diagram.grid
        val side =
            board
                .fetchSemanticsNode()
                .size.width
                .toFloat()
        return Offset(grid.xs[point[0] - 'a'], grid.ys[15 - point.drop(1).toInt()]) * side
    }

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

    /** Plays far apart along the edges, and so loses. */
    fun loseToComputer() {
        val edges =
            (1..15 step 2).flatMap { listOf("a$it", "o$it") } +
                ('c'..'m' step 2).flatMap { listOf("${it}1", "${it}15") }
        for (point in edges) {
            awaitComputer()
            if (screen.near.status.tone == Tone.FINISHED) return
            play(point)
        }
    }
}

const val BLACK_FIVE = "h8 a1 i8 a2 j8 a3 k8 a4 l8"

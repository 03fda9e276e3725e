package app.gomoku.layout

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Rect
import androidx.compose.ui.layout.LayoutCoordinates
import androidx.compose.ui.layout.findRootCoordinates
import androidx.compose.ui.semantics.SemanticsActions
import androidx.compose.ui.semantics.SemanticsNode
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.test.isRoot
import androidx.compose.ui.test.junit4.ComposeTestRule
import androidx.compose.ui.text.TextLayoutResult
import androidx.compose.ui.unit.toSize
import app.gomoku.ui.TargetSize
import app.gomoku.ui.board.BOARD_TAG
import app.gomoku.ui.board.STATUS_TAG
import app.gomoku.ui.breaksAWord
import app.gomoku.words

/** The ways in which a layout can fail the player. */
enum class FaultKind { TEXT_CUT_OFF, WORD_BROKEN, OUT_OF_REACH, COVERED, TOO_SMALL }

data class Fault(
    val kind: FaultKind,
    val what: String,
)

/** Rounding may cost this many pixels. */
private const val SLACK: Float = 1.5f

/** No column is expected to hold a longer word than this, such as an address or a code. */
private const val LONGEST_WORD: Int = 14

/** All that is wrong with what the windows show. */
fun ComposeTestRule.layoutFaults(): List<Fault> {
    val everything = onAllNodes(isRoot(), useUnmergedTree = true).fetchSemanticsNodes().flatMap { it.withDescendants() }
    val windows = onAllNodes(isRoot()).fetchSemanticsNodes()
    return everything.flatMap(::textFaults) + windows.flatMap { controlFaults(it.withDescendants()) }
}

private fun SemanticsNode.withDescendants(): List<SemanticsNode> =
    if (layoutInfo.isPlaced) listOf(this) + children.flatMap { it.withDescendants() } else emptyList()

private fun textFaults(node: SemanticsNode): List<Fault> {
    // A field scrolls what is typed in it.
    if (SemanticsProperties.EditableText in node.config) return emptyList()
    val layouts: MutableList<TextLayoutResult> = mutableListOf()
    val getLayouts = node.config.getOrNull(SemanticsActions.GetTextLayoutResult)?.action ?: return emptyList()
    getLayouts(layouts)
    val layout = layouts.firstOrNull() ?: return emptyList()
    val text: String = layout.layoutInput.text.text
    if (text.isBlank()) return emptyList()
    val isCutOff = layout.overflows() || !node.canBeSeenWhole() || node.isAStatusThatScrolls()
    val hasLongWord = Regex("[A-Za-z0-9]{${LONGEST_WORD + 1}}").containsMatchIn(text)
    return listOfNotNull(
        Fault(FaultKind.TEXT_CUT_OFF, text).takeIf { isCutOff },
        Fault(FaultKind.WORD_BROKEN, text).takeIf { layout.breaksAWord() && !hasLongWord },
    )
}

private fun TextLayoutResult.overflows(): Boolean =
    multiParagraph.didExceedMaxLines ||
        multiParagraph.height > size.height + SLACK ||
        (0 until lineCount).any { isLineEllipsized(it) || getLineRight(it) - getLineLeft(it) > size.width + SLACK }

/** Nobody thinks of scrolling the status, so only large text may need that. */
private fun SemanticsNode.isAStatusThatScrolls(): Boolean {
    val isStatus = config.getOrNull(SemanticsProperties.TestTag) == STATUS_TAG
    return isStatus && layoutInfo.density.fontScale == 1f && (verticalRange?.maxValue?.invoke() ?: 0f) > SLACK
}

private fun controlFaults(nodes: List<SemanticsNode>): List<Fault> {
    val controls = nodes.filter { it.isControl }
    return controls.flatMap { control ->
        val least = with(control.layoutInfo.density) { TargetSize.toPx() } - SLACK
        val isTooSmall = control.layoutInfo.width < least || control.layoutInfo.height < least
        listOfNotNull(
            Fault(FaultKind.TOO_SMALL, control.name).takeIf { isTooSmall },
            Fault(FaultKind.OUT_OF_REACH, control.name).takeIf { !control.canBeSeenWhole() },
            Fault(FaultKind.COVERED, control.name).takeIf { controls.any { it.id > control.id && it.meets(control) } },
        )
    }
}

private val SemanticsNode.isControl: Boolean
    get() =
        SemanticsActions.OnClick in config ||
            SemanticsActions.SetProgress in config ||
            config.getOrNull(SemanticsProperties.TestTag) == BOARD_TAG

private val SemanticsNode.name: String
    get() {
        val words =
            config.getOrNull(SemanticsProperties.Text) ?: config.getOrNull(SemanticsProperties.ContentDescription)
        return words?.joinToString() ?: config.getOrNull(SemanticsProperties.TestTag) ?: "a slider"
    }

private val SemanticsNode.ancestors: Sequence<SemanticsNode> get() = generateSequence(parent) { it.parent }
private val SemanticsNode.verticalRange get() = config.getOrNull(SemanticsProperties.VerticalScrollAxisRange)
private val SemanticsNode.horizontalRange get() = config.getOrNull(SemanticsProperties.HorizontalScrollAxisRange)

/** A row may hold its own choices, but no other two controls may share a place. */
private fun SemanticsNode.meets(other: SemanticsNode): Boolean {
    val shared: Rect = boundsInRoot.intersect(other.boundsInRoot)
    if (shared.width <= SLACK || shared.height <= SLACK) return false
    return ancestors.none { it.id == other.id } && other.ancestors.none { it.id == id }
}

/** Its place before anything clips it. What is upside down extends up and to the left of its position. */
private val SemanticsNode.wholeBounds: Rect
    get() {
        val coordinates: LayoutCoordinates = layoutInfo.coordinates
        val isUpsideDown = coordinates.localToRoot(Offset(1f, 0f)).x < coordinates.localToRoot(Offset.Zero).x
        val extent = Offset(size.width.toFloat(), size.height.toFloat())
        return Rect(if (isUpsideDown) positionInRoot - extent else positionInRoot, size.toSize())
    }

/** Whether every part of it is in the window, or can be brought there by scrolling. */
private fun SemanticsNode.canBeSeenWhole(): Boolean {
    val whole: Rect = wholeBounds
    val scroller = ancestors.find { it.verticalRange != null || it.horizontalRange != null }
    if (scroller == null) {
        val window =
            Rect(
                Offset.Zero,
                layoutInfo.coordinates
                    .findRootCoordinates()
                    .size
                    .toSize(),
            )
        return window.holds(whole) && boundsInRoot.holds(whole)
    }
    val viewport: Rect = scroller.wholeBounds
    // A half that is upside down scrolls the other way, so allow for the whole travel in both directions.
    val across: Float = scroller.horizontalRange?.maxValue?.invoke() ?: 0f
    val down: Float = scroller.verticalRange?.maxValue?.invoke() ?: 0f
    val reach = Rect(viewport.left - across, viewport.top - down, viewport.right + across, viewport.bottom + down)
    val finger = with(layoutInfo.density) { TargetSize.toPx() }
    val isSlit = viewport.height + SLACK < minOf(finger, whole.height)
    val isClippedOtherwise = viewport.holds(whole) && !boundsInRoot.holds(whole)
    return reach.holds(whole) && !isSlit && !isClippedOtherwise && scroller.canBeSeenWhole()
}

private fun Rect.holds(inner: Rect): Boolean =
    inner.left >= left - SLACK && inner.top >= top - SLACK && inner.right <= right + SLACK &&
        inner.bottom <= bottom + SLACK

package app.gomoku.ui.overlay

import androidx.activity.compose.BackHandler
import androidx.compose.animation.AnimatedContent
import androidx.compose.animation.ContentTransform
import androidx.compose.animation.EnterTransition
import androidx.compose.animation.ExitTransition
import androidx.compose.animation.core.animate
import androidx.compose.animation.core.tween
import androidx.compose.animation.fadeIn
import androidx.compose.animation.fadeOut
import androidx.compose.animation.slideInVertically
import androidx.compose.animation.slideOutVertically
import androidx.compose.foundation.background
import androidx.compose.foundation.focusGroup
import androidx.compose.foundation.gestures.Orientation
import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.gestures.draggable
import androidx.compose.foundation.gestures.rememberDraggableState
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.WindowInsetsSides
import androidx.compose.foundation.layout.asPaddingValues
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.only
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawing
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.statusBarsPadding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableFloatStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberUpdatedState
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.draw.rotate
import androidx.compose.ui.focus.FocusDirection
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusProperties
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.IntOffset
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Action
import app.gomoku.core.view.Command
import app.gomoku.core.view.Control
import app.gomoku.core.view.Menu
import app.gomoku.ui.DISABLED_ALPHA
import app.gomoku.ui.FittedText
import app.gomoku.ui.GlyphButton
import app.gomoku.ui.GlyphIcon
import app.gomoku.ui.LocalSender
import app.gomoku.ui.colour
import app.gomoku.ui.sends
import kotlin.math.roundToInt

/** A sheet that is dragged further than this closes. */
private val ClosingDrag: Dp = 72.dp

/**
 * A menu as a sheet from the bottom. Material's own sheet cannot come upside down from the top, and closes itself on a
 * tap outside, where the core has to decide whether that tap counts.
 */
@Composable
fun MenuSheet(open: Menu?) {
    val sender = LocalSender.current
    // It is composed after the screen's own handler, and so is asked first.
    BackHandler(enabled = open != null) { sender.send(Action.Back) }
    AnimatedContent(
        targetState = open,
        modifier = Modifier.fillMaxSize(),
        contentKey = { it != null },
        transitionSpec = { ContentTransform(EnterTransition.None, ExitTransition.None, sizeTransform = null) },
    ) { menu ->
        if (menu == null) return@AnimatedContent
        val dismiss: Command? by rememberUpdatedState(menu.dismiss.command)
        Spacer(
            Modifier
                .fillMaxSize()
                .animateEnterExit(fadeIn(), fadeOut())
                .background(Color.Black.copy(alpha = 0.4f))
                .pointerInput(sender) { detectTapGestures { sender.click(dismiss) } },
        )
        Box(Modifier.fillMaxSize().rotate(if (menu.flipped) 180f else 0f), Alignment.BottomCenter) {
            Sheet(menu, isOpen = open != null, Modifier.animateEnterExit(SlidingUp, SlidingDown))
        }
    }
}

private val SlidingUp: EnterTransition = slideInVertically(tween(240)) { it }
private val SlidingDown: ExitTransition = slideOutVertically(tween(160)) { it }

@Composable
private fun Sheet(
    menu: Menu,
    isOpen: Boolean,
    modifier: Modifier,
) {
    val focus = remember { FocusRequester() }
    LaunchedEffect(focus) { focus.requestFocus(FocusDirection.Enter) }
    Surface(
        modifier
            .statusBarsPadding()
            .padding(top = 24.dp)
            .widthIn(max = 560.dp)
            .draggedAway(menu.dismiss.command)
            .semantics { paneTitle = menu.title },
        shape = RoundedCornerShape(topStart = 28.dp, topEnd = 28.dp),
    ) {
        val edge = if (menu.flipped) WindowInsetsSides.Top else WindowInsetsSides.Bottom
        val inset: PaddingValues = WindowInsets.safeDrawing.only(edge).asPaddingValues()
        Column(
            Modifier
                .padding(bottom = 8.dp + inset.calculateTopPadding() + inset.calculateBottomPadding())
                .focusProperties { onExit = { if (isOpen) cancelFocusChange() } }
                .focusGroup(),
        ) {
            SheetTitle(menu)
            Column(Modifier.focusRequester(focus).verticalScroll(rememberScrollState())) {
                for (control in menu.controls) key(control.id) { MenuLine(control) }
            }
        }
    }
}

@Composable
private fun Modifier.draggedAway(dismiss: Command?): Modifier {
    val sender = LocalSender.current
    val closing: Float = with(LocalDensity.current) { ClosingDrag.toPx() }
    var dragged: Float by remember { mutableFloatStateOf(0f) }
    return offset { IntOffset(0, dragged.roundToInt()) }.draggable(
        rememberDraggableState { dragged = (dragged + it).coerceAtLeast(0f) },
        Orientation.Vertical,
        onDragStopped = {
            if (dragged > closing) sender.press(dismiss) else animate(dragged, 0f) { value, _ -> dragged = value }
        },
    )
}

@Composable
private fun ColumnScope.SheetTitle(menu: Menu) {
    Spacer(
        Modifier
            .align(Alignment.CenterHorizontally)
            .padding(top = 10.dp)
            .size(32.dp, 4.dp)
            .background(MaterialTheme.colorScheme.outline, CircleShape),
    )
    Row(Modifier.padding(start = 24.dp, end = 8.dp), verticalAlignment = Alignment.CenterVertically) {
        val title = Modifier.weight(1f).semantics { heading() }
        FittedText(menu.title, MaterialTheme.typography.titleLarge, title, lines = 2)
        GlyphButton(menu.dismiss)
    }
}

@Composable
private fun MenuLine(control: Control) {
    CompositionLocalProvider(LocalContentColor provides control.colour()) {
        Row(
            Modifier
                .fillMaxWidth()
                .sends(control.id, control.command)
                .alpha(if (control.command == null) DISABLED_ALPHA else 1f)
                .heightIn(min = 52.dp)
                .padding(24.dp, 6.dp),
            Arrangement.spacedBy(18.dp),
            Alignment.CenterVertically,
        ) {
            GlyphIcon(control.glyph)
            Text(control.label, style = MaterialTheme.typography.bodyLarge)
        }
    }
}

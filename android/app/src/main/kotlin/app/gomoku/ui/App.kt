package app.gomoku.ui

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.WindowInsets
import androidx.compose.foundation.layout.consumeWindowInsets
import androidx.compose.foundation.layout.displayCutout
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.systemBars
import androidx.compose.foundation.layout.union
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.NavigationBar
import androidx.compose.material3.NavigationBarItem
import androidx.compose.material3.NavigationRail
import androidx.compose.material3.NavigationRailItem
import androidx.compose.material3.Scaffold
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Action
import app.gomoku.core.view.Frame
import app.gomoku.core.view.TabItem
import app.gomoku.ui.overlay.MenuSheet
import app.gomoku.ui.overlay.NoticeBanner
import app.gomoku.ui.overlay.PromptDialog

/** From this width, or in a window that is wider than it is tall, the tabs are a rail at the side. */
private val RailWidth: Dp = 600.dp

/** Draws a frame. [announcement] is for screen readers, which speak it whenever it changes. */
@Composable
fun App(
    frame: Frame,
    announcement: String,
    dispatch: (Action) -> ULong,
) {
    val sender = remember { Sender(dispatch) }
    CompositionLocalProvider(LocalSender provides sender, LocalHandled provides frame.handled) {
        BoxWithConstraints(Modifier.fillMaxSize().watchedBy(sender)) {
            val underMenu = if (frame.menu == null) Modifier else Modifier.clearAndSetSemantics {}
            Window(frame, hasRail = maxWidth >= RailWidth || maxWidth > maxHeight, underMenu)
            MenuSheet(frame.menu)
            Spacer(
                Modifier.safeDrawingPadding().size(1.dp).semantics {
                    liveRegion = LiveRegionMode.Polite
                    if (announcement.isNotEmpty()) contentDescription = announcement
                },
            )
        }
        frame.prompt?.let { key(it.id) { PromptDialog(it) } }
    }
}

/** Each screen makes room for the keyboard by itself, so that the keyboard never changes which layout it has. */
@Composable
private fun Window(
    frame: Frame,
    hasRail: Boolean,
    modifier: Modifier,
) {
    val hasTabs = frame.tabs.isNotEmpty()
    Scaffold(
        modifier,
        bottomBar = { if (hasTabs && !hasRail) TabBar(frame.tabs) },
        contentWindowInsets = WindowInsets.systemBars.union(WindowInsets.displayCutout),
    ) { insets ->
        Row(Modifier.padding(insets).consumeWindowInsets(insets)) {
            if (hasTabs && hasRail) TabRail(frame.tabs)
            Column {
                frame.notice?.let { NoticeBanner(it) }
                Screens(frame)
            }
        }
    }
}

@Composable
private fun TabBar(tabs: List<TabItem>) {
    val sender = LocalSender.current
    NavigationBar {
        for (tab in tabs) {
            NavigationBarItem(
                selected = tab.selected,
                onClick = { sender.click(tab.control.command) },
                icon = { GlyphIcon(tab.control.glyph) },
                label = { FittedText(tab.control.label, MaterialTheme.typography.labelMedium) },
            )
        }
    }
}

@Composable
private fun TabRail(tabs: List<TabItem>) {
    val sender = LocalSender.current
    NavigationRail {
        Column(Modifier.fillMaxHeight(), Arrangement.spacedBy(8.dp, Alignment.CenterVertically)) {
            for (tab in tabs) {
                NavigationRailItem(
                    selected = tab.selected,
                    onClick = { sender.click(tab.control.command) },
                    icon = { GlyphIcon(tab.control.glyph) },
                    label = { Text(tab.control.label) },
                )
            }
        }
    }
}

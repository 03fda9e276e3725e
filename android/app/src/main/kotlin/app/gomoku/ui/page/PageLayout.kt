package app.gomoku.ui.page

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.imePadding
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.wrapContentWidth
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.MaterialTheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.draw.clip
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.max
import app.gomoku.core.view.Control
import app.gomoku.core.view.Glyph
import app.gomoku.core.view.Page
import app.gomoku.ui.GlyphButton
import app.gomoku.ui.LabelledButton
import app.gomoku.ui.TargetSize
import app.gomoku.ui.TopBar
import app.gomoku.ui.sends
import app.gomoku.ui.textScale
import app.gomoku.core.view.Role as ControlRole

private val ReadableWidth: Dp = 720.dp
private val TwoColumnWidth: Dp = 840.dp
private val WidestPage: Dp = 1400.dp

/** The least width of each pane, where all are shown. */
private val PaneWidth: Dp = 340.dp

@Composable
fun PageLayout(
    page: Page,
    back: Control?,
) {
    BoxWithConstraints(Modifier.fillMaxSize().imePadding().semantics { paneTitle = page.title }) {
        val room = maxWidth / textScale
        val showsAllPanes = page.panes.size > 1 && room >= max(TwoColumnWidth, PaneWidth * page.panes.size)
        val canDivide = page.sections.size > 1 || page.sections.any { it.isWide }
        val hasColumns = room >= TwoColumnWidth && canDivide && !page.isProse && page.panes.isEmpty()
        val widest = if (showsAllPanes || hasColumns) WidestPage else ReadableWidth
        val measure = Modifier.fillMaxWidth().wrapContentWidth().widthIn(max = widest)
        val margin = if (maxWidth < 360.dp) 12.dp else 16.dp
        val isTall = maxHeight >= 600.dp
        // The keyboard of a phone on its side leaves room for little more than the field that is being typed in.
        val hasBars = maxHeight >= 200.dp
        Column {
            if (hasBars) Box(measure.padding(vertical = if (isTall) 4.dp else 0.dp)) { PageBar(page, back) }
            if (page.sections.isEmpty() && page.panes.isNotEmpty() && !showsAllPanes) {
                TabbedPanes(page.panes, Modifier.weight(1f).then(measure), margin)
            } else {
                val scroll = rememberScrollState()
                HorizontalDivider(Modifier.alpha(if (scroll.canScrollBackward) 1f else 0f))
                val scrolling = Modifier.weight(1f).verticalScroll(scroll)
                Column(scrolling.then(measure).padding(margin, 4.dp, margin, 16.dp), Arrangement.spacedBy(12.dp)) {
                    if (page.sections.isNotEmpty()) Sections(page.sections, hasColumns = hasColumns)
                    if (page.panes.isNotEmpty()) PanesInPage(page.panes, showsAllPanes)
                }
            }
            if (hasBars && page.footer.isNotEmpty()) Footer(page.footer)
        }
    }
}

@Composable
private fun PageBar(
    page: Page,
    back: Control?,
) {
    val type = MaterialTheme.typography
    TopBar(back, page.title, page.subtitle, if (back == null) type.headlineSmall else type.titleLarge) {
        for (tool in page.tools) key(tool.id) { GlyphButton(tool) }
        page.player?.let { player ->
            Box(
                Modifier
                    .padding(end = 6.dp)
                    .size(TargetSize)
                    .clip(CircleShape)
                    .sends(player.id, player.command)
                    .semantics { contentDescription = player.title },
                Alignment.Center,
            ) { CardPicture(player, Modifier.size(36.dp)) }
        }
    }
}

/** A lone control is the page's main one, whatever its role. */
@Composable
private fun Footer(controls: List<Control>) {
    HorizontalDivider()
    BoxWithConstraints(Modifier.fillMaxWidth().wrapContentWidth().widthIn(max = ReadableWidth)) {
        val showsGlyphs = maxWidth / controls.size / textScale >= 160.dp
        Row(Modifier.padding(16.dp, 8.dp).height(54.dp * textScale.coerceAtMost(1.3f)), Arrangement.spacedBy(8.dp)) {
            for (control in controls) {
                val isMain = control.role == ControlRole.PRIMARY || (controls.size == 1 && control.glyph != Glyph.CLOSE)
                key(control.id) { LabelledButton(control, Modifier.weight(1f).fillMaxHeight(), isMain, showsGlyphs) }
            }
        }
    }
}

package app.gomoku.ui.page

import androidx.compose.foundation.BorderStroke
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.wrapContentWidth
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Control
import app.gomoku.core.view.Page
import app.gomoku.core.view.PageSection
import app.gomoku.ui.PrimaryButton
import app.gomoku.ui.TopBar

/** Centred, and no wider than is comfortable to read. */
private val Measure: Modifier = Modifier.fillMaxWidth().wrapContentWidth().widthIn(max = 640.dp)

@Composable
fun PageLayout(
    page: Page,
    back: Control?,
) {
    val scroll = rememberScrollState()
    Column(Modifier.fillMaxSize().semantics { paneTitle = page.title }) {
        Row(Measure) { TopBar(back, page.title) }
        HorizontalDivider(Modifier.alpha(if (scroll.canScrollBackward) 1f else 0f))
        Column(
            Modifier
                .weight(1f)
                .verticalScroll(scroll)
                .then(Measure)
                .padding(16.dp, 4.dp, 16.dp, 16.dp),
            Arrangement.spacedBy(18.dp),
        ) {
            // Banners come and go at the top, and must not disturb what is being typed below them.
            page.sections.forEachIndexed { index, section -> key(page.sections.size - index) { Section(section) } }
        }
        page.pinned?.let {
            HorizontalDivider(Modifier.alpha(if (scroll.canScrollForward) 1f else 0f))
            Row(Measure.padding(16.dp, 6.dp)) { RankRow(it) }
        }
        if (page.footer.isNotEmpty()) {
            HorizontalDivider(Modifier.alpha(if (scroll.canScrollForward) 1f else 0f))
            Row(Measure.padding(16.dp, 10.dp), Arrangement.spacedBy(12.dp)) {
                page.footer.forEach { PrimaryButton(it, Modifier.weight(1f)) }
            }
        }
    }
}

@Composable
private fun Section(section: PageSection) {
    Column {
        section.title?.let {
            Text(
                it,
                Modifier.padding(start = 6.dp, bottom = 8.dp).semantics { heading() },
                MaterialTheme.colorScheme.primary,
                style = MaterialTheme.typography.titleSmall,
            )
        }
        Surface(
            shape = MaterialTheme.shapes.large,
            border = BorderStroke(1.dp, MaterialTheme.colorScheme.outlineVariant),
        ) {
            Column(Modifier.fillMaxWidth()) {
                section.rows.forEachIndexed { index, row ->
                    if (index > 0) HorizontalDivider(Modifier.padding(horizontal = 16.dp))
                    RowContent(row)
                }
            }
        }
    }
}

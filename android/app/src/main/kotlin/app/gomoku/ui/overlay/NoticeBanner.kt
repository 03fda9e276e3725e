package app.gomoku.ui.overlay

import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Notice
import app.gomoku.ui.GlyphButton

@Composable
fun NoticeBanner(notice: Notice) {
    val colours = MaterialTheme.colorScheme
    Surface(
        Modifier.fillMaxWidth().padding(8.dp),
        shape = MaterialTheme.shapes.medium,
        color = if (notice.isBusy) colours.primaryContainer else colours.errorContainer,
    ) {
        Row(Modifier.padding(start = 16.dp), verticalAlignment = Alignment.CenterVertically) {
            Text(
                notice.text,
                Modifier
                    .weight(1f)
                    .heightIn(max = 120.dp)
                    .verticalScroll(rememberScrollState())
                    .padding(vertical = 12.dp)
                    .semantics { liveRegion = LiveRegionMode.Polite },
                style = MaterialTheme.typography.bodyMedium,
            )
            GlyphButton(notice.dismiss)
        }
    }
}

package app.gomoku.ui.page

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material3.CircularProgressIndicator
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.em
import androidx.compose.ui.unit.sp
import app.gomoku.core.view.BannerKind
import app.gomoku.core.view.Glyph
import app.gomoku.core.view.PageRow
import app.gomoku.ui.FittedText
import app.gomoku.ui.GlyphIcon
import app.gomoku.ui.revealedFor

/** A code of up to this many characters is set large enough to read across a room. */
private const val SHORT_CODE: Int = 10

private val Spoken: Modifier = Modifier.fillMaxWidth().semantics(true) { liveRegion = LiveRegionMode.Polite }

@Composable
fun Banner(row: PageRow.Banner) {
    val colours = MaterialTheme.colorScheme
    val fill =
        when (row.kind) {
            BannerKind.CODE, BannerKind.BUSY -> colours.surface
            BannerKind.DONE -> colours.primaryContainer
            BannerKind.PROBLEM -> colours.errorContainer
        }
    // A busy banner's words may count up, and that must not keep pulling the page back to it.
    val news = if (row.kind == BannerKind.BUSY) row.kind.name else row.headline
    Surface(Modifier.revealedFor(news), MaterialTheme.shapes.large, fill) {
        when (row.kind) {
            BannerKind.CODE -> CodeBanner(row)
            BannerKind.BUSY -> Line(row) { CircularProgressIndicator(Modifier.size(24.dp), strokeWidth = 3.dp) }
            BannerKind.DONE -> Line(row) { GlyphIcon(Glyph.CONFIRM) }
            BannerKind.PROBLEM -> Line(row) { GlyphIcon(Glyph.REPORT) }
        }
    }
}

@Composable
private fun Line(
    row: PageRow.Banner,
    sign: @Composable () -> Unit,
) {
    Row(Spoken.padding(16.dp, 12.dp), Arrangement.spacedBy(16.dp), Alignment.CenterVertically) {
        sign()
        Labelled(row.headline, row.detail)
    }
}

@Composable
private fun CodeBanner(row: PageRow.Banner) {
    val colours = MaterialTheme.colorScheme
    val type = MaterialTheme.typography
    val size = if (row.headline.length > SHORT_CODE) 26.sp else 42.sp
    val code = type.displaySmall.copy(fontSize = size, fontFamily = FontFamily.Monospace, letterSpacing = 0.08.em)
    Column(Spoken.padding(20.dp), Arrangement.spacedBy(8.dp), Alignment.CenterHorizontally) {
        FittedText(row.headline, code, color = colours.primary, align = TextAlign.Center)
        Text(row.detail, color = colours.onSurfaceVariant, textAlign = TextAlign.Center, style = type.bodyMedium)
    }
}

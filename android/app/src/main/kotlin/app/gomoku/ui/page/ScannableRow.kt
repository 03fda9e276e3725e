package app.gomoku.ui.page

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.aspectRatio
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.dp
import app.gomoku.core.qrCodeSteps
import app.gomoku.core.view.PageRow
import app.gomoku.ui.diagram.still
import app.gomoku.ui.diagram.surface

/** A QR code, for another device's camera. */
@Composable
fun ScannableRow(row: PageRow.Scannable) {
    val drawing: Modifier =
        Modifier.still(rememberTextMeasurer()) { qrCodeSteps(row.code, surface(it.width, dark = false)) }
    Box(Modifier.fillMaxWidth().padding(16.dp, 12.dp), Alignment.Center) {
        Spacer(
            Modifier
                .widthIn(max = 220.dp)
                .fillMaxWidth()
                .aspectRatio(1f)
                .semantics { contentDescription = row.spoken }
                .then(drawing),
        )
    }
}

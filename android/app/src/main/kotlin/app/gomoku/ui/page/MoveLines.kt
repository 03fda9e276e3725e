package app.gomoku.ui.page

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.sizeIn
import androidx.compose.foundation.layout.width
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.gomoku.core.drawing.Stone
import app.gomoku.core.view.Cell
import app.gomoku.core.view.MoveList
import app.gomoku.core.view.MoveToken
import app.gomoku.ui.TargetSize
import app.gomoku.ui.diagram.StoneSwatch
import app.gomoku.ui.revealedFor
import app.gomoku.ui.sends
import app.gomoku.ui.table.CellContent
import app.gomoku.ui.textScale

private const val DEEPEST_INDENT: Int = 3
private val Indent: Dp = 12.dp

@Composable
fun MoveLines(moves: MoveList) {
    val rule = MaterialTheme.colorScheme.outline.copy(alpha = 0.5f)
    Column(Modifier.padding(horizontal = 6.dp).semantics { isTraversalGroup = true }) {
        for (line in moves.lines) {
            val depth = minOf(line.depth.toInt(), DEEPEST_INDENT)
            val rules =
                Modifier.drawBehind {
                    repeat(depth) {
                        val x = (Indent * (it + 0.6f)).toPx()
                        drawLine(rule, Offset(x, 0f), Offset(x, size.height), 2.dp.toPx())
                    }
                }
            FlowRow(rules.padding(start = Indent * depth), itemVerticalAlignment = Alignment.CenterVertically) {
                line.head?.let { head ->
                    val room = if (head is Cell.Bar) Modifier.width(72.dp * textScale) else Modifier
                    Box(Modifier.padding(horizontal = 6.dp).then(room)) { CellContent(head, "head", isBold = true) }
                }
                for (token in line.tokens) key(token.id) { Move(token) }
            }
        }
    }
}

@Composable
private fun Move(token: MoveToken) {
    val colours = MaterialTheme.colorScheme
    Row(
        Modifier
            .revealedFor(token.id.takeIf { token.isCurrent })
            .sizeIn(minWidth = TargetSize, minHeight = TargetSize)
            .padding(vertical = 6.dp)
            .clip(MaterialTheme.shapes.small)
            .background(if (token.isCurrent) colours.primary else Color.Transparent)
            .sends(token.id, token.command)
            .clearAndSetSemantics {
                contentDescription = token.spoken
                if (token.isCurrent) selected = true
            }.padding(horizontal = 5.dp),
        Arrangement.spacedBy(3.dp, Alignment.CenterHorizontally),
        Alignment.CenterVertically,
    ) {
        token.stone?.let { NumberedStone(it, token.number) }
        val colour = if (token.isCurrent) colours.onPrimary else colours.onSurface
        Text(token.text, color = colour, style = MaterialTheme.typography.titleSmall)
    }
}

/** The number is part of the picture, and is sized by the stone and not by the setting for text. */
@Composable
private fun NumberedStone(
    stone: Stone,
    number: UInt?,
) {
    val side = 22.dp * textScale.coerceAtMost(1.5f)
    Box(contentAlignment = Alignment.Center) {
        StoneSwatch(stone, Modifier.size(side))
        if (number != null) {
            val size = with(LocalDensity.current) { (side * if (number < 100u) 0.5f else 0.4f).toSp() }
            val colour = if (stone == Stone.BLACK) Color.White else Color.Black
            Text(number.toString(), color = colour, style = TextStyle(fontSize = size, fontWeight = FontWeight.Medium))
        }
    }
}

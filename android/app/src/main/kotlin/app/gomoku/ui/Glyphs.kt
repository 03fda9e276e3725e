package app.gomoku.ui

import androidx.compose.material3.Icon
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.SolidColor
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.graphics.vector.addPathNodes
import androidx.compose.ui.unit.dp
import app.gomoku.core.view.Glyph

@Composable
fun GlyphIcon(
    glyph: Glyph,
    modifier: Modifier = Modifier,
    label: String? = null,
) {
    val image =
        remember(glyph) {
            ImageVector
                .Builder(glyph.name, 24.dp, 24.dp, 24f, 24f)
                .addPath(
                    addPathNodes(outline(glyph)),
                    stroke = SolidColor(Color.Black),
                    strokeLineWidth = 1.8f,
                    strokeLineCap = StrokeCap.Round,
                    strokeLineJoin = StrokeJoin.Round,
                ).build()
        }
    Icon(image, label, modifier)
}

private fun circle(
    x: Double,
    y: Double,
    r: Double,
): String = "M${x - r},${y}a$r,$r 0 1 0 ${2 * r},0a$r,$r 0 1 0 ${-2 * r},0"

private const val BRANCH = "M7,7V17M7,14Q17,14 17,10"
private const val EYE = "M2.5,12Q6,5.5 12,5.5T21.5,12Q18,18.5 12,18.5T2.5,12Z"
private const val COMPUTER =
    "M7,8H17Q20,8 20,11V17Q20,20 17,20H7Q4,20 4,17V11Q4,8 7,8ZM12,8V5M9,13V15M15,13V15M1.5,13V15M22.5,13V15"
private const val FRIENDS = "M2.5,20Q2.5,14 9,14T15.5,20M18,14.4Q21.5,15.4 21.5,20M15.6,4.4a3.4,3.4 0 0 1 0,6.2"
private const val SETTINGS = "M4,7.5H12.5M17.5,7.5H20M4,16.5H6.5M11.5,16.5H20"
private const val TOURNAMENT =
    "M7,4H17V9.5a5,5 0 0 1 -10,0ZM7,6H3.5Q3.5,11 7.3,11.3M17,6H20.5Q20.5,11 16.7,11.3M12,14.5V20M8,20H16"

/** Line drawings on a 24-unit square. */
private fun outline(glyph: Glyph): String =
    when (glyph) {
        Glyph.ACCOUNT -> "M4.5,20.5Q4.5,14 12,14T19.5,20.5" + circle(12.0, 7.5, 3.7)
        Glyph.ADD -> "M12,5V19M5,12H19"
        Glyph.BACK -> "M19,12H5M11,6L5,12L11,18"
        Glyph.BLOCK -> "M6,6L18,18" + circle(12.0, 12.0, 8.5)
        Glyph.BOOKMARK -> "M6.5,4H17.5V20.5L12,16.3L6.5,20.5Z"
        Glyph.BRANCH -> BRANCH + circle(7.0, 5.0, 2.0) + circle(7.0, 19.0, 2.0) + circle(17.0, 8.0, 2.0)
        Glyph.CHART -> "M4,4V20H20M7.5,15.5L11.5,10.5L14.5,13.5L19.5,7"
        Glyph.CLOSE -> "M6,6L18,18M18,6L6,18"
        Glyph.COACH -> "M2.5,9.5L12,5L21.5,9.5L12,14ZM6.5,11.6V16.5Q12,21 17.5,16.5V11.6M21.5,9.5V15"
        Glyph.COMPUTER -> COMPUTER + circle(12.0, 3.8, 1.1)
        Glyph.CONFIRM -> "M5,12.5L10,17.5L19,7"
        Glyph.DELETE -> "M4.5,7H19.5M9.5,7V4H14.5V7M6.5,7L7.5,20H16.5L17.5,7M10.3,11V16M13.7,11V16"
        Glyph.DRAW -> "M8.5,10H15.5M8.5,14H15.5" + circle(12.0, 12.0, 8.5)
        Glyph.EDIT -> "M4,20L5,15.5L16,4.5L19.5,8L8.5,19ZM13.5,7L17,10.5"
        Glyph.FILE -> "M6,3.5H14L18.5,8V20.5H6ZM13.5,3.5V8.5H18.5M9,13H15.5M9,16.5H15.5"
        Glyph.FIRST -> "M7,6V18M17,6L11,12L17,18"
        Glyph.FRIENDS -> FRIENDS + circle(9.0, 7.5, 3.4)
        Glyph.GUIDE -> "M12,7Q8.5,4 3,5V18.5Q8.5,17.5 12,20Q15.5,17.5 21,18.5V5Q15.5,4 12,7V20"
        Glyph.HINT -> "M9,17.5V15A6.2,6.2 0 1 1 15,15V17.5ZM10,20.8H14"
        Glyph.HISTORY -> "M12,7.5V12L15.2,14" + circle(12.0, 12.0, 8.5)
        Glyph.KEY -> "M11,13L20,4M16.5,7.5L19.5,10.5" + circle(8.0, 16.0, 4.2)
        Glyph.LAST -> "M17,6V18M7,6L13,12L7,18"
        Glyph.LEADERBOARD -> "M9,20V5H15V20M9,11H3V20H21V14H15"
        Glyph.LEVEL_DOWN -> "M6,6L12,12L18,6M6,12.5L12,18.5L18,12.5"
        Glyph.LEVEL_UP -> "M6,18L12,12L18,18M6,11.5L12,5.5L18,11.5"
        Glyph.MARKS_OFF -> EYE + "M4.5,20L19.5,4"
        Glyph.MARKS_ON -> EYE + "M9.8,9.8L14.2,14.2M14.2,9.8L9.8,14.2"
        Glyph.MORE -> listOf(5.5, 12.0, 18.5).joinToString("") { circle(12.0, it, 0.8) }
        Glyph.NEXT -> "M9,6L15,12L9,18"
        Glyph.ONLINE -> "M3,12H21M12,3Q4.5,12 12,21Q19.5,12 12,3" + circle(12.0, 12.0, 9.0)
        Glyph.PASS -> "M3.5,15Q6,7 12,7T20,14M20.8,9L20,14L15.2,12.6" + circle(11.5, 16.5, 2.0)
        Glyph.PASTE -> "M9,5.2H5.5V20.5H18.5V5.2H15M9,3.5H15V7H9ZM9,12H15M9,16H13"
        Glyph.PAUSE -> "M8.5,5.5V18.5M15.5,5.5V18.5"
        Glyph.PICTURE -> "M3.5,5H20.5V19H3.5ZM3.5,16.5L9,11.5L14,16L17,13.5L20.5,16.5" + circle(15.5, 9.0, 1.1)
        Glyph.PLAY -> "M8,5L19,12L8,19Z"
        Glyph.PREVIOUS -> "M15,6L9,12L15,18"
        Glyph.PROBLEM -> "M9.3,9.8A2.7,2.7 0 1 1 13,12.3Q12,12.8 12,13.8M12,16.8V16.9" + circle(12.0, 12.0, 8.8)
        Glyph.REMATCH -> "M19.5,13A7.6,7.6 0 1 1 18.6,8.2M19.5,3.8V8.6H14.7"
        Glyph.REPORT -> "M12,3.5L21.5,20H2.5ZM12,10V14M12,17V17.1"
        Glyph.RESIGN -> "M6,21V4M6,5Q9.5,3 12.5,5T19,5V13.5Q15.5,15.5 12.5,13.5T6,13.5"
        Glyph.REVIEW -> "M10.2,8.5L15.6,12L10.2,15.5Z" + circle(12.0, 12.0, 8.5)
        Glyph.SETTINGS -> SETTINGS + circle(15.0, 7.5, 2.5) + circle(9.0, 16.5, 2.5)
        Glyph.SHAPES -> listOf(5.8, 12.0, 18.2).joinToString("") { circle(it, 24 - it, 2.8) }
        Glyph.SHARE -> "M12,15V3.5M8,7.5L12,3.5L16,7.5M5,12V20H19V12"
        Glyph.STUDY -> "M4,4H20V20H4ZM4,12H9.4M14.6,12H20M12,4V9.4M12,14.6V20" + circle(12.0, 12.0, 2.6)
        Glyph.SWAP -> "M4,8H19.5M15.5,4L19.5,8L15.5,12M20,16H4.5M8.5,12L4.5,16L8.5,20"
        Glyph.TOURNAMENT -> TOURNAMENT
        Glyph.UNDO -> "M8.5,4.5L4,9L8.5,13.5M4,9H14.5a5.2,5.2 0 0 1 0,10.4H9"
    }

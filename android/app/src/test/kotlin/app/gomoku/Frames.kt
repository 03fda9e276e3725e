package app.gomoku

import androidx.compose.ui.geometry.Offset
import app.gomoku.core.view.Alternative
import app.gomoku.core.view.BannerKind
import app.gomoku.core.view.BoardScreen
import app.gomoku.core.view.Card
import app.gomoku.core.view.Cell
import app.gomoku.core.view.Command
import app.gomoku.core.view.Control
import app.gomoku.core.view.DataRow
import app.gomoku.core.view.DataTable
import app.gomoku.core.view.Field
import app.gomoku.core.view.Frame
import app.gomoku.core.view.Glyph
import app.gomoku.core.view.MoveToken
import app.gomoku.core.view.Page
import app.gomoku.core.view.PageRow
import app.gomoku.core.view.Pane
import app.gomoku.core.view.Screen
import app.gomoku.core.view.Tone

/** Something in a frame that sends a command. Its [command] is null while it is disabled. */
class Target(
    val label: String,
    val command: Command?,
    val glyph: Glyph? = null,
)

val Frame.board: BoardScreen? get() = (screen as? Screen.Board)?.board
val Frame.page: Page? get() = (screen as? Screen.Rows)?.page
val Frame.panes: List<Pane> get() = board?.panes ?: page?.panes.orEmpty()

/** The rows of the page and of every pane. */
val Frame.rows: List<PageRow> get() = (page?.sections.orEmpty() + panes.flatMap { it.sections }).flatMap { it.rows }
val Frame.fields: List<Field> get() = rows.filterIsInstance<PageRow.Field>().map { it.field }
val Frame.tables: List<DataTable> get() = rows.filterIsInstance<PageRow.Table>().map { it.table }
val Frame.banners: List<PageRow.Banner> get() = rows.filterIsInstance<PageRow.Banner>()
val Frame.cards: List<Card> get() = rows.flatMap { it.cards }
val Frame.moves: List<MoveToken>
    get() = rows.filterIsInstance<PageRow.Moves>().flatMap { it.moves.lines }.flatMap { it.tokens }
val Frame.isOver: Boolean get() = board?.near?.status?.tone in setOf(Tone.WON, Tone.LOST, Tone.DRAWN, Tone.FINISHED)

val Frame.isReviewed: Boolean get() = rows.any { it is PageRow.Chart } && banners.isEmpty()

/** The code of an invitation, an event or an account, if the page shows one. */
val Frame.code: String? get() = banners.find { it.kind == BannerKind.CODE }?.headline

/** All that can be used now, in every pane. While a question or a menu is open, that is only its own controls. */
val Frame.targets: List<Target>
    get() {
        prompt?.let { return listOf(it.accept.target, it.decline.target) }
        menu?.let { return (it.controls + it.dismiss).map(Control::target) }
        val panels = listOfNotNull(board?.near, board?.far)
        val main = panels.flatMap { it.choices + listOfNotNull(it.primary) + it.controls } + page?.footer.orEmpty()
        val lesser = (board?.tools ?: page?.tools.orEmpty()) + tabs.map { it.control }
        return main.map(Control::target) + rows.flatMap { it.targets } + panes.map { Target(it.title, it.command) } +
            (lesser + listOfNotNull(back, notice?.dismiss)).map(Control::target)
    }

val PageRow.targets: List<Target>
    get() =
        when (this) {
            is PageRow.Buttons -> controls.map(Control::target)
            is PageRow.Paging -> listOf(paging.previous.target, paging.next.target)
            is PageRow.Field -> listOfNotNull(this.field.button?.target)
            is PageRow.Picker -> picker.alternatives.map { Target(it.label, it.command) }
            is PageRow.Toggle -> listOf(Target(toggle.label, toggle.command))
            is PageRow.Moves -> moves.lines.flatMap { it.tokens }.map { Target(it.spoken, it.command) }
            is PageRow.Table -> table.rows.flatMap { it.targets }
            else -> cards.map { Target(it.title, it.command, it.glyph) }
        }

/** The row itself under the words of each of its cells, and then its choices. */
private val DataRow.targets: List<Target>
    get() {
        val words = cells.mapNotNull { (it as? Cell.Text)?.text ?: (it as? Cell.Piece)?.text }
        return words.filter { command != null }.map { Target(it, command) } +
            choices.map { Target(it.label, it.command) }
    }

/** The rows of an event's table of boards. */
val Frame.boards: List<DataRow> get() = tables.find { it.label == "Boards" }?.rows.orEmpty()

val DataRow.choices: List<Alternative> get() = cells.filterIsInstance<Cell.Choices>().flatMap { it.alternatives }

private val PageRow.cards: List<Card>
    get() =
        when (this) {
            is PageRow.Link -> listOf(card)
            is PageRow.Tiles -> tiles.cards
            else -> emptyList()
        }

private val Control.target: Target get() = Target(label, command, glyph)

/** Where a point such as "h8" is, in the board's unit square. */
fun BoardScreen.whereIs(point: String): Offset =
    Offset(diagram.grid.xs[point[0] - 'a'], diagram.grid.ys[15 - point.drop(1).toInt()])

/** What plays at a point such as "h8", if the player can. */
fun BoardScreen.commandAt(point: String): Command? =
    points.getOrNull((15 - point.drop(1).toInt()) * 15 + (point[0] - 'a'))?.command

/** For the message of a test that has waited in vain. */
fun Frame.summary(): String {
    val words = listOfNotNull(board?.near?.status, prompt?.title, notice?.text) + banners + fields.map { it.label }
    return "${place.route} says $words, and offers ${targets.filter { it.command != null }.map { it.label }.take(60)}"
}

const val BLACK_FIVE = "h8 a1 i8 a2 j8 a3 k8 a4 l8"

/** Points far apart along the edges. Whoever plays them loses. */
val EDGES: List<String> =
    (1..15 step 2).flatMap { listOf("a$it", "o$it") } + ('c'..'m' step 2).flatMap { listOf("${it}1", "${it}15") }

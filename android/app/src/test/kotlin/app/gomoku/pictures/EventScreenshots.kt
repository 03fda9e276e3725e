package app.gomoku.pictures

import app.gomoku.Server
import app.gomoku.core.view.Glyph
import app.gomoku.core.view.PageRow

private const val PUPILS = "姓名\t學校\t組別\n陳大文\t青松小學\t甲\n李小明\t海灣小學\t甲\nGrace Ho\tIsland School\t乙\n張三\t青松小學\t乙"

/** An organiser's screens, over a real server. */
class EventScreenshots : Tour("event-") {
    override fun visit(shoot: (String) -> Unit) =
        Server().use { server ->
            launch()
            tap(home.modes[2].title)
            submit(server.address)
            open(Glyph.TOURNAMENT)
            press(Glyph.ADD)
            submit("Spring Cup")
            pressOnceOffered(Glyph.ADD)
            submit(PUPILS)
            pressOnceOffered(Glyph.SWAP)
            pressOnceOffered(Glyph.PLAY)
            tap(checkNotNull(frame.prompt).accept.label)
            until("the round starts") { rows.any { it is PageRow.Toggle } }
            segment(0)
            shoot("results")
            back()
            shoot("desk")
        }

    private fun submit(text: String) {
        val field = rows.filterIsInstance<PageRow.Field>().single().field
        type(field.label, text)
        tap(field.submit.label)
    }

    private fun pressOnceOffered(glyph: Glyph) {
        until("$glyph is offered") { page.footer.any { it.glyph == glyph && it.command != null } }
        press(glyph)
    }
}

//! Each kind of screen as a sheet.

use gomoku_app::frame::{
    Alternative, BannerKind, BoardScreen, Card, CardState, Chart, Diagram, Page, PageRow, Prompt, Stone, Tone,
};
use ratatui::style::{Style, Stylize};

use super::board::{self, Scale};
use super::sheet::{Drafts, Sheet};
use crate::chart;

const PLAIN: Style = Style::new();
const DIM: Style = Style::new().dim();
const BOLD: Style = Style::new().bold();
/// A longer note goes under the buttons, which it would otherwise push out of the window.
const NOTE_LINES: usize = 6;

pub fn page(sheet: &mut Sheet, page: &Page, drafts: &Drafts) {
    // A page's one main control comes first, so that it has the focus and is in view however long the page is.
    if page.footer.len() == 1 {
        sheet.controls(&page.footer);
        sheet.blank();
    }
    for section in &page.sections {
        if let Some(title) = &section.title {
            sheet.text(2, title, BOLD.yellow());
        }
        for each in &section.rows {
            row(sheet, each, drafts);
        }
        sheet.blank();
    }
    if page.footer.len() > 1 {
        sheet.controls(&page.footer);
    }
}

fn row(sheet: &mut Sheet, row: &PageRow, drafts: &Drafts) {
    let radio = |sheet: &mut Sheet, each: &Alternative| {
        let mark = if each.selected { "(•)" } else { "( )" };
        sheet.button(&format!("{mark} {}", each.label), Some(each.command.clone()), each.selected);
    };
    match row {
        PageRow::Paragraph { text } => sheet.text(2, text, PLAIN),
        PageRow::Figures { figures } => {
            for each in figures {
                figure(sheet, &each.diagram, &each.title, &each.caption);
            }
        }
        PageRow::Empty { headline, detail, .. } => {
            sheet.text(2, headline, BOLD);
            sheet.text(2, detail, DIM);
        }
        PageRow::Chart { chart } => self::chart(sheet, chart),
        PageRow::Picker { picker: gomoku_app::frame::Picker { alternatives, .. } } => {
            for each in alternatives {
                sheet.blank();
                radio(sheet, each);
                each.detail.iter().for_each(|detail| sheet.text(6, detail, DIM));
            }
        }
        PageRow::Toggle { toggle: gomoku_app::frame::Toggle { label, detail, on, command, .. } } => {
            sheet.blank();
            sheet.button(&format!("[{}] {label}", if *on { 'x' } else { ' ' }), Some(command.clone()), *on);
            sheet.text(6, detail, DIM);
        }
        PageRow::Link { card: link } => card(sheet, link),
        PageRow::Field { field } => {
            sheet.field(field, drafts);
            field
                .remark
                .iter()
                .for_each(|remark| sheet.text(2, remark, if field.is_wrong { PLAIN.red() } else { PLAIN.green() }));
        }
        PageRow::Banner { headline, detail, kind } => {
            sheet.text(2, headline, if *kind == BannerKind::Problem { BOLD.red() } else { BOLD.green() });
            sheet.text(2, detail, DIM);
        }
        PageRow::Tiles { tiles } => tiles.cards.iter().for_each(|each| card(sheet, each)),
        PageRow::Buttons { controls } => sheet.controls(controls),
        PageRow::Table { .. } | PageRow::Moves { .. } | PageRow::Paging { .. } => {}
    }
}

fn chart(sheet: &mut Sheet, chart: &Chart) {
    chart.headline.iter().for_each(|headline| sheet.text(2, headline, BOLD));
    for line in chart::lines(&chart.plot, sheet.width().saturating_sub(2).into()) {
        sheet.spans(["  ".into(), line.into()]);
    }
    sheet.text(2, &chart.caption, DIM);
    if let Some(timeline) = &chart.timeline {
        sheet.blank();
        for (label, by) in [("[←]", -1), ("[→]", 1)] {
            let stop = timeline.position.checked_add_signed(by).and_then(|stop| timeline.stops.get(stop as usize));
            sheet.button(label, stop.cloned(), false);
        }
    }
}

fn figure(sheet: &mut Sheet, diagram: &Diagram, title: &str, caption: &str) {
    sheet.blank();
    sheet.text(2, title, BOLD);
    sheet.text(2, caption, PLAIN);
    for line in board::lines(diagram, None, Scale::MEDIUM) {
        sheet.spans(["  ".into()].into_iter().chain(line));
    }
}

fn card(sheet: &mut Sheet, card: &Card) {
    sheet.blank();
    let sign = match card.state {
        CardState::Plain => "",
        CardState::Current | CardState::Chosen => " ←",
        CardState::Done => " ✓",
    };
    sheet.button(&format!("{}{sign}", card.title), Some(card.command.clone()), true);
    let is_prose = card.details.iter().any(|detail| detail.ends_with(['.', '。']));
    sheet.text(2, &card.details.join(if is_prose { "\n" } else { " · " }), DIM);
    sheet.extend_button();
}

/// The text beside the board.
pub fn panel(sheet: &mut Sheet, screen: &BoardScreen) {
    let panel = &screen.near;
    for seat in &panel.seats {
        let score = seat.score.map(|wins| format!("  {wins}")).unwrap_or_default();
        let (pointer, style) = if seat.highlighted { ("* ", BOLD) } else { ("  ", PLAIN) };
        let swatch = format!(" {} ", board::symbol(seat.stone)).bg(board::WOOD);
        let clock = seat.clock.as_ref().map(|clock| {
            let text = format!(" {}", clock.text).bold();
            if clock.is_urgent { format!(" {}!", clock.text).red().bold() } else { text }
        });
        sheet.spans([
            pointer.bold(),
            swatch.fg(if seat.stone == Stone::Black { board::BLACK } else { board::WHITE }),
            clock.unwrap_or_default(),
            ratatui::text::Span::styled(format!(" {}", seat.name), style),
            format!(" {}", seat.detail).dim(),
            score.bold(),
        ]);
    }
    sheet.blank();
    let status = &panel.status;
    sheet.text(2, &status.headline, if status.tone == Tone::Finished { BOLD.yellow() } else { BOLD });
    sheet.text(2, &status.detail, if status.tone == Tone::Warning { BOLD.red() } else { PLAIN });
    status.badge.iter().for_each(|badge| sheet.text(2, badge, BOLD.green()));
    let note = status.note.as_deref();
    let is_long = note.is_some_and(|note| textwrap::wrap(note, usize::from(sheet.width())).len() > NOTE_LINES);
    note.filter(|_| !is_long).into_iter().for_each(|note| sheet.text(2, note, PLAIN.cyan()));
    sheet.blank();
    sheet.controls(panel.choices.iter().chain(&panel.primary));
    sheet.controls(&panel.controls);
    sheet.blank();
    sheet.controls(&screen.tools);
    if let Some(note) = note.filter(|_| is_long) {
        sheet.blank();
        sheet.text(2, note, PLAIN.cyan());
    }
}

pub fn prompt(sheet: &mut Sheet, prompt: &Prompt) {
    sheet.text(2, &prompt.title, BOLD);
    sheet.text(2, &prompt.detail, PLAIN);
    sheet.blank();
    sheet.controls([&prompt.decline, &prompt.accept]);
}

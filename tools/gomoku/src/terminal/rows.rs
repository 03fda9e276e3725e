//! The sections of a page or a pane, and each kind of row in them.

use gomoku_app::frame::{
    BannerKind, Card, CardState, Chart, Illustration, MoveList, PageRow, PageSection, Role, TileSize, Tiles, Timeline,
};
use ratatui::text::Span;

use super::board::{self, Scale};
use super::sheet::{BOLD, DIM, GUTTER, PLAIN, Sheet, width_of};
use super::target::Target;
use super::{form, qr_code, table};
use crate::chart;

/// The most lines that a tile's thumbnail may have. A whole board would fill the window.
const THUMBNAIL_LINES: usize = 7;
const PROGRESS_WIDTH: u16 = 10;

pub fn sections<'a>(sheet: &mut Sheet, sections: impl IntoIterator<Item = &'a PageSection>) {
    for (index, section) in sections.into_iter().enumerate() {
        if index > 0 {
            sheet.blank();
        }
        sheet.text(section.title.as_deref().unwrap_or_default(), BOLD.yellow());
        for (index, each) in section.rows.iter().enumerate() {
            sheet.end_line();
            row(sheet, each, &format!("{} {index}", section.id));
        }
    }
}

/// `id` names the buttons that the core has given no id.
fn row(sheet: &mut Sheet, row: &PageRow, id: &str) {
    match row {
        PageRow::Paragraph { text } => sheet.text(text, PLAIN),
        PageRow::Figures { figures } => {
            for each in figures {
                figure(sheet, each);
            }
        }
        PageRow::Empty { headline, detail, .. } => {
            sheet.text(headline, BOLD);
            sheet.text(detail, DIM);
        }
        PageRow::Banner { headline, detail, kind } => banner(sheet, headline, detail, *kind),
        PageRow::Scannable { code, .. } => qr_code::write(sheet, code),
        PageRow::Link { card } => link(sheet, card),
        PageRow::Buttons { controls } => sheet.controls(controls),
        PageRow::Tiles { tiles: grid } => tiles(sheet, grid),
        PageRow::Table { table } => table::write(sheet, table),
        PageRow::Moves { moves: list } => moves(sheet, list),
        PageRow::Paging { paging } => {
            sheet.control(&paging.previous);
            sheet.label(paging.text.clone());
            sheet.control(&paging.next);
        }
        PageRow::Chart { chart } => self::chart(sheet, chart, id),
        PageRow::Picker { picker } => form::picker(sheet, picker),
        PageRow::Toggle { toggle } => form::toggle(sheet, toggle),
        PageRow::Field { field } => form::field(sheet, field),
    }
}

fn banner(sheet: &mut Sheet, headline: &str, detail: &str, kind: BannerKind) {
    match kind {
        BannerKind::Busy => sheet.text(headline, BOLD.cyan()),
        BannerKind::Done => sheet.text(&format!("✓ {headline}"), BOLD.green()),
        BannerKind::Problem => sheet.text(&format!("! {headline}"), BOLD.red()),
        BannerKind::Code => sheet.text(headline, BOLD.green()),
    }
    sheet.landmark(headline.to_owned());
    sheet.text(detail, PLAIN);
}

fn figure(sheet: &mut Sheet, figure: &Illustration) {
    let fits = GUTTER + Scale::MEDIUM.area(&figure.diagram).width <= sheet.width();
    sheet.blank();
    sheet.text(&figure.title, BOLD);
    sheet.text(&figure.caption, PLAIN);
    for line in board::lines(&figure.diagram, None, if fits { Scale::MEDIUM } else { Scale::SMALL }) {
        sheet.line(line);
    }
}

fn chart(sheet: &mut Sheet, chart: &Chart, id: &str) {
    sheet.text(chart.headline.as_deref().unwrap_or_default(), BOLD);
    for line in chart::lines(&chart.plot, sheet.width().saturating_sub(GUTTER).into()) {
        sheet.line(line);
    }
    sheet.text(&chart.caption, DIM);
    if let Some(line) = &chart.timeline {
        timeline(sheet, line, id);
    }
}

/// A slider, as a bar between buttons that step along it.
pub fn timeline(sheet: &mut Sheet, timeline: &Timeline, id: &str) {
    let step = |by: i32, part: usize| {
        let stop = timeline.position.checked_add_signed(by).and_then(|stop| timeline.stops.get(stop as usize));
        Target { role: Role::Step, is_slider: true, ..Target::new(id, stop.cloned()).with_part(part) }
    };
    let last = timeline.stops.len().saturating_sub(1).max(1);
    sheet.end_line();
    sheet.button("[←]", PLAIN, step(-1, 0));
    sheet.label(progress(timeline.position as f32 / last as f32));
    sheet.button("[→]", PLAIN, step(1, 1));
    sheet.end_line();
}

fn progress(share: f32) -> Span<'static> {
    let done = PROGRESS_WIDTH.min((share * f32::from(PROGRESS_WIDTH)).round() as u16);
    Span::styled("█".repeat(done.into()) + &"░".repeat((PROGRESS_WIDTH - done).into()), PLAIN.green())
}

fn card_title(sheet: &mut Sheet, card: &Card) {
    let title = match card.state {
        CardState::Plain => card.title.clone(),
        CardState::Current => format!("{} ←", card.title),
        CardState::Done => format!("{} ✓", card.title),
        CardState::Chosen => format!("(•) {}", card.title),
    };
    let target = Target::new(&card.id, Some(card.command.clone()));
    sheet.button(&title, BOLD, Target { selected: card.state == CardState::Chosen, ..target });
}

fn card_details(card: &Card) -> String {
    let is_prose = card.details.iter().any(|detail| detail.ends_with(['.', '。']));
    card.details.join(if is_prose { "\n" } else { " · " })
}

/// A card across the sheet, on one line if it fits.
fn link(sheet: &mut Sheet, card: &Card) {
    card_title(sheet, card);
    if let Some(share) = card.progress {
        sheet.label(progress(share));
    }
    let details = card_details(card);
    if details.contains('\n') || width_of(&details) > sheet.width().saturating_sub(GUTTER) {
        sheet.text(&details, DIM);
    } else if !details.is_empty() {
        sheet.label(Span::styled(details, DIM));
    }
    sheet.extend_button();
    sheet.end_line();
}

fn tiles(sheet: &mut Sheet, tiles: &Tiles) {
    let narrowest = match tiles.size {
        TileSize::Face => 15,
        TileSize::Small => 25,
        TileSize::Medium => 36,
        TileSize::Large => {
            for card in &tiles.cards {
                link(sheet, card);
            }
            return;
        }
    };
    let across = (sheet.width() / narrowest).max(1);
    let width = sheet.width() / across;
    for cards in tiles.cards.chunks(across.into()) {
        sheet.columns(cards.iter().map(|card| tile(card, width)));
    }
}

fn tile(card: &Card, width: u16) -> Sheet {
    let mut sheet = Sheet::new(width);
    card_title(&mut sheet, card);
    sheet.text(&card_details(card), DIM);
    if let Some(share) = card.progress {
        sheet.line(progress(share));
    }
    if let Some(diagram) = &card.thumbnail
        && diagram.grid.ys.len() <= THUMBNAIL_LINES
        && GUTTER + Scale::SMALL.area(diagram).width <= width
    {
        for line in board::lines(diagram, None, Scale::SMALL) {
            sheet.line(line);
        }
    }
    sheet.extend_button();
    sheet
}

fn moves(sheet: &mut Sheet, moves: &MoveList) {
    sheet.group(|sheet| {
        for line in &moves.lines {
            let depth = line.depth.min(3) as u16;
            let mut run = Sheet::new(sheet.width().saturating_sub(GUTTER * depth));
            if let Some(head) = &line.head {
                run.label(table::inline(head));
            }
            for token in &line.tokens {
                let number = token.number.map(|number| number.to_string()).unwrap_or_default();
                let text = format!("{number}{}{}", token.stone.map_or("", board::symbol), token.text);
                let target = Target::new(&token.id, Some(token.command.clone()));
                if token.is_current {
                    run.button(&format!("«{text}»"), BOLD.yellow(), Target { selected: true, ..target });
                    run.landmark(token.id.clone());
                } else {
                    run.button(&text, PLAIN, target);
                }
            }
            let top = sheet.height();
            sheet.paste(GUTTER * depth, top, run);
            for y in top..sheet.height() {
                for level in 1..=depth {
                    sheet.put(GUTTER * level - 1, y, Span::styled("│", DIM));
                }
            }
        }
    });
}

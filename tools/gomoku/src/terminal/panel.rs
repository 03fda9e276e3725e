//! What goes beside the board: the players, the state of the game and the controls.

use gomoku_app::frame::{BoardScreen, Panel, Seat, Status, Tone};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::sheet::{BOLD, DIM, GUTTER, PLAIN, Sheet, width_of};
use super::{board, rows};

/// The seats, and then the status.
pub fn state(panel: &Panel, width: u16) -> Sheet {
    let mut sheet = Sheet::new(width);
    for each in &panel.seats {
        seat(&mut sheet, each);
    }
    if !panel.seats.is_empty() && !panel.status.headline.is_empty() {
        sheet.blank();
    }
    status(&mut sheet, &panel.status);
    sheet
}

pub fn controls(screen: &BoardScreen, width: u16) -> Sheet {
    let panel = &screen.near;
    let mut sheet = Sheet::new(width);
    sheet.controls(panel.choices.iter().chain(&panel.primary));
    sheet.controls(&panel.controls);
    if let Some(timeline) = &panel.timeline {
        rows::timeline(&mut sheet, timeline, "timeline");
    }
    sheet.controls(&screen.tools);
    sheet
}

/// The clock is at the right, apart from the rating.
fn seat(sheet: &mut Sheet, seat: &Seat) {
    let clock = seat
        .clock
        .as_ref()
        .map(|clock| if clock.is_urgent { format!("{}!", clock.text).red().bold() } else { clock.text.clone().bold() });
    let clock = clock.unwrap_or_default();
    let clock_x = sheet.width().saturating_sub(width_of(&clock.content));
    let mut words = Sheet::new(clock_x.saturating_sub(GUTTER + 1));
    let score = seat.score.map(|wins| format!(" ({wins})")).unwrap_or_default();
    words.text(&format!("{}{score}", seat.name), if seat.highlighted { BOLD } else { PLAIN });
    words.text(&seat.detail, DIM);

    let top = sheet.height();
    sheet.put(0, top, Span::styled(if seat.highlighted { "*" } else { "" }, BOLD));
    sheet.put(GUTTER, top, board::swatch(seat.stone));
    sheet.paste(GUTTER, top, words);
    sheet.put(clock_x, top, clock);
}

fn status(sheet: &mut Sheet, status: &Status) {
    let (sign, style) = match status.tone {
        Tone::Plain | Tone::Warning => ("", BOLD),
        Tone::Waiting => ("", PLAIN),
        Tone::Won => ("★ ", BOLD.green()),
        Tone::Lost => ("▼ ", BOLD.red()),
        Tone::Drawn => ("= ", BOLD.cyan()),
        Tone::Finished => ("", BOLD.yellow()),
    };
    if !status.headline.is_empty() {
        sheet.text(&format!("{sign}{}", status.headline), style);
    }
    sheet.text(&status.detail, if status.tone == Tone::Warning { BOLD.red() } else { PLAIN });
    sheet.text(status.badge.as_deref().unwrap_or_default(), BOLD.green());
    sheet.text(status.note.as_deref().unwrap_or_default(), PLAIN.cyan());
}

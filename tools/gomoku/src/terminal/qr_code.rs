//! A QR code as text, with two of its squares in each character.

use gomoku_app::frame::QrCode;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::sheet::Sheet;

/// The light squares round it. Half the standard margin is enough on a screen, and saves scarce lines.
const MARGIN: usize = 2;
/// A camera wants black on white, and a theme may change the first sixteen colours.
const INK: Style = Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(231));

pub fn write(sheet: &mut Sheet, code: &QrCode) {
    let side = code.rows.len() + 2 * MARGIN;
    let square = |x: usize, y: usize| code.rows.get(y.checked_sub(MARGIN)?)?.as_bytes().get(x.checked_sub(MARGIN)?);
    let is_dark = |x, y| square(x, y) == Some(&b'1');
    for y in (0..side).step_by(2) {
        let character = |x| match (is_dark(x, y), is_dark(x, y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        sheet.line(Span::styled((0..side).map(character).collect::<String>(), INK));
    }
}

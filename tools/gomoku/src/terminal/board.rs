//! A diagram in characters. Every mark has a shape as well as a colour.

use gomoku_app::frame::{Crosshair, Diagram, MarkKind, PlacedStone, RowKind, Spot, Stone};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Span;

// From the 256-colour palette, which every terminal in use has and none themes.
pub const WOOD: Color = Color::Indexed(179);
pub const BLACK: Color = Color::Indexed(16);
pub const WHITE: Color = Color::Indexed(231);
const GRID: Color = Color::Indexed(94);
const AIMED: Color = Color::Indexed(222);
const RED: Color = Color::Indexed(160);
const ZONE: Color = Color::Indexed(151);

/// The columns before the first line: the row's number and a gap.
const LEFT: u16 = 4;

/// Characters from one line to the next.
#[derive(Debug, Clone, Copy)]
pub struct Scale {
    across: u16,
    down: u16,
}

impl Scale {
    pub const SMALL: Self = Self { across: 2, down: 1 };
    pub const MEDIUM: Self = Self { across: 3, down: 1 };
    pub const LARGE: Self = Self { across: 4, down: 2 };

    /// The area that a diagram takes, from (0, 0).
    pub fn area(self, diagram: &Diagram) -> Rect {
        let last = diagram.grid.xs.len() as i32 - 1;
        let corner = self.cell(Spot { column: last, row: last });
        Rect::new(0, 0, corner.x + 2, corner.y + 1 + u16::from(!diagram.grid.column_labels.is_empty()))
    }

    fn cell(self, spot: Spot) -> Position {
        Position::new(LEFT + spot.column as u16 * self.across, spot.row as u16 * self.down)
    }

    /// Where a character is in the diagram's unit square. The core decides what is there.
    pub fn unit(self, diagram: &Diagram, column: i32, row: i32) -> (f32, f32) {
        let grid = &diagram.grid;
        // Slightly up and left, so that a character exactly between two lines belongs to one of them.
        let lines = |cells: i32, step: u16| (cells as f32 - 0.1) / f32::from(step) * grid.pitch;
        (grid.xs[0] + lines(column - i32::from(LEFT), self.across), grid.ys[0] + lines(row, self.down))
    }
}

pub const fn symbol(stone: Stone) -> &'static str {
    match stone {
        Stone::Black => "●",
        Stone::White => "○",
    }
}

/// A stone away from the board, on wood so that it shows in any terminal's colours.
pub fn swatch(stone: Stone) -> Span<'static> {
    Span::styled(symbol(stone), Style::new().bg(WOOD).fg(if stone == Stone::Black { BLACK } else { WHITE }))
}

pub fn lines(diagram: &Diagram, crosshair: Option<&Crosshair>, scale: Scale) -> Vec<Vec<Span<'static>>> {
    let area = scale.area(diagram);
    let mut buffer = Buffer::empty(area);
    buffer.set_style(area, Style::new().fg(GRID).bg(WOOD));
    draw_grid(&mut buffer, diagram, scale);
    if let Some([first, last]) = diagram.zone.as_ref().map(|zone| [zone.first, zone.last].map(|spot| scale.cell(spot)))
    {
        let zone = Rect::new(first.x - 1, first.y, last.x - first.x + 3, last.y - first.y + 1);
        buffer.set_style(zone, Style::new().bg(ZONE));
    }
    if let Some(at) = crosshair.map(|crosshair| scale.cell(crosshair.spot)) {
        buffer.set_style(Rect::new(0, at.y, area.width, 1), Style::new().bg(AIMED));
        buffer.set_style(Rect::new(at.x, 0, 1, area.height), Style::new().bg(AIMED));
    }
    draw_stones(&mut buffer, diagram, scale);
    draw_marks(&mut buffer, diagram, scale);
    if let Some(crosshair) = crosshair {
        bracket(&mut buffer, scale.cell(crosshair.spot), ["[", "]"], Style::new().fg(BLACK).bold());
    }
    let rows = buffer.content.chunks(area.width.into());
    rows.map(|row| row.iter().map(|cell| Span::styled(cell.symbol().to_owned(), cell.style())).collect()).collect()
}

fn draw_grid(buffer: &mut Buffer, diagram: &Diagram, scale: Scale) {
    let grid = &diagram.grid;
    let last = grid.xs.len() as i32 - 1;
    let corner = scale.cell(Spot { column: last, row: last });
    let is_edge = |end: f32| end > 0.0 && end < 1.0;
    let side = |at: u16, [first, last]: [u16; 2], [start, end]: [f32; 2]| match at {
        _ if at == first && is_edge(start) => 0,
        _ if at == last && is_edge(end) => 2,
        _ => 1,
    };
    let (across, down) = ([grid.ends.left, grid.ends.right], [grid.ends.top, grid.ends.bottom]);
    for y in 0..=corner.y {
        for x in LEFT..=corner.x {
            let symbol = match ((x - LEFT).is_multiple_of(scale.across), y.is_multiple_of(scale.down)) {
                (true, true) => [["┌", "┬", "┐"], ["├", "┼", "┤"], ["└", "┴", "┘"]][side(y, [0, corner.y], down)]
                    [side(x, [LEFT, corner.x], across)],
                (true, false) => "│",
                (false, true) => "─",
                (false, false) => " ",
            };
            buffer[(x, y)].set_symbol(symbol);
        }
    }
    for &star in &grid.stars {
        buffer[scale.cell(star)].set_symbol("╋");
    }
    for (label, row) in grid.row_labels.iter().zip(0..) {
        buffer.set_string(0, row * scale.down, format!("{label:>2}"), Style::new().fg(BLACK));
    }
    for (label, column) in grid.column_labels.iter().zip(0..) {
        buffer.set_string(LEFT + column * scale.across, corner.y + 1, label, Style::new().fg(BLACK));
    }
}

fn draw_stones(buffer: &mut Buffer, diagram: &Diagram, scale: Scale) {
    for stone in &diagram.stones {
        let at = scale.cell(stone.spot);
        let (ink, paper) = if stone.stone == Stone::Black { (BLACK, WHITE) } else { (WHITE, BLACK) };
        match stone.number.map(|number| format!("{number:^3}")).filter(|_| scale.across > 2) {
            Some(number) => buffer.set_string(at.x - 1, at.y, number, Style::new().fg(paper).bg(ink)),
            None => buffer.set_string(at.x, at.y, symbol(stone.stone), Style::new().fg(ink).bold()),
        }
        if stone.is_last {
            bracket(buffer, at, ["(", ")"], Style::new().fg(RED).bold());
        }
    }
    for row in &diagram.rows {
        let (marks, colour) = match row.kind {
            RowKind::Win => (["<", ">"], Color::Indexed(71)),
            RowKind::Foul => (["!", "!"], Color::Indexed(167)),
            RowKind::Void => (["~", "~"], Color::Indexed(67)),
            RowKind::Noted => (["{", "}"], Color::Indexed(74)),
        };
        for at in row.spots.iter().map(|&spot| scale.cell(spot)) {
            bracket(buffer, at, marks, Style::new().fg(BLACK));
            buffer.set_style(Rect::new(at.x - 1, at.y, 3, 1), Style::new().bg(colour));
        }
    }
    for mark in &diagram.forbidden {
        let at = scale.cell(mark.spot);
        // It goes beside a move's number, which a caption may refer to.
        let has_number = |stone: &PlacedStone| stone.spot == mark.spot && stone.number.is_some();
        let is_beside = scale.across > 2 && diagram.stones.iter().any(has_number);
        buffer.set_string(
            at.x + u16::from(is_beside),
            at.y,
            "×",
            Style::new().fg(if mark.played { BLACK } else { RED }).bold(),
        );
    }
}

fn draw_marks(buffer: &mut Buffer, diagram: &Diagram, scale: Scale) {
    for mark in &diagram.marks {
        let (sign, ink, paper) = match mark.kind {
            MarkKind::Good => ("+", WHITE, Color::Indexed(28)),
            MarkKind::Bad => ("-", WHITE, RED),
            MarkKind::Plain => (" ", BLACK, AIMED),
            MarkKind::Black => (" ", WHITE, Color::Indexed(240)),
            MarkKind::White => (" ", BLACK, Color::Indexed(253)),
            MarkKind::Variation => (">", WHITE, Color::Indexed(25)),
            MarkKind::Engine => ("*", WHITE, Color::Indexed(54)),
        };
        let (at, style) = (scale.cell(mark.spot), Style::new().fg(ink).bg(paper).bold());
        let lead = if Span::raw(&mark.text).width() < 3 { sign } else { "" };
        buffer.set_stringn(at.x - 1, at.y, format!("{lead}{} ", mark.text), scale.across.min(3).into(), style);
    }
}

/// Marks either side of a point, leaving the digits of a move number alone.
fn bracket(buffer: &mut Buffer, at: Position, marks: [&str; 2], style: Style) {
    for (x, mark) in [at.x - 1, at.x + 1].into_iter().zip(marks) {
        if !buffer[(x, at.y)].symbol().starts_with(|symbol: char| symbol.is_ascii_digit()) {
            buffer.set_string(x, at.y, mark, style);
        }
    }
}

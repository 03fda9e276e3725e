//! Tables, with their columns aligned by the width that their text takes on the display.

use gomoku_app::frame::{Alternative, Cell, ColumnKind, DataRow, DataTable, Glyph, Priority};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board;
use super::sheet::{BOLD, DIM, GUTTER, PLAIN, Sheet, width_of, wrap};
use super::target::Target;

/// The widths of a table, in characters, from which its lesser columns show.
const ROOMY: u16 = 40;
const WIDE: u16 = 68;
const GAP: u16 = 2;
/// A filling column is not squeezed below this to keep a row's choices on its line.
const NARROWEST_FILL: u16 = 8;
const BAR_WIDTH: u16 = 12;

/// A column that is showing.
struct Column {
    /// Which of each row's cells it holds.
    index: usize,
    kind: ColumnKind,
    width: u16,
}

struct Layout {
    columns: Vec<Column>,
    /// A cell's lesser text goes after its main text, and not below.
    is_wide: bool,
    /// The columns leave no room for a row's choices, which get a line of their own.
    has_choices_below: bool,
}

pub fn write(sheet: &mut Sheet, table: &DataTable) {
    let layout = Layout::new(table, sheet.width());
    if table.columns.iter().any(|column| !column.title.is_empty()) {
        let top = sheet.height();
        for (column, x) in layout.positions() {
            column.write(sheet, x, top, styled(&table.columns[column.index].title, column.width, DIM.underlined()));
        }
    }
    sheet.group(|sheet| {
        for row in &table.rows {
            layout.write_row(sheet, row);
        }
    });
}

impl Layout {
    fn new(table: &DataTable, width: u16) -> Self {
        let is_wide = width >= WIDE;
        let mut columns = Vec::new();
        for (index, column) in table.columns.iter().enumerate() {
            let needs = match column.priority {
                Priority::Always => 0,
                Priority::Roomy => ROOMY,
                Priority::Wide => WIDE,
            };
            if width >= needs {
                let cells = table.rows.iter().filter_map(|row| row.cells.get(index));
                let widest = cells.map(|cell| natural_width(cell, is_wide)).fold(width_of(&column.title), u16::max);
                columns.push(Column { index, kind: column.kind, width: widest.min(width) });
            }
        }
        let least = |column: &Column| match column.kind {
            ColumnKind::Fill => column.width.min(NARROWEST_FILL),
            ColumnKind::Fit | ColumnKind::Number => column.width,
        };
        // The gutter is as wide as a gap, so each column needs one gap before it.
        let has_choices_below = columns.iter().map(|column| least(column) + GAP).sum::<u16>() > width;
        if has_choices_below {
            let is_choices = |row: &DataRow, index| matches!(row.cells.get(index), Some(Cell::Choices { .. }));
            columns.retain(|column| !table.rows.iter().any(|row| is_choices(row, column.index)));
        }
        // The widest column gives way each time: one that fills while any can, and then one of the others.
        while columns.iter().map(|column| column.width + GAP).sum::<u16>() > width {
            let widest = columns.iter_mut().max_by_key(|column| (column.width > least(column), column.width));
            let Some(widest) = widest.filter(|column| column.width > 1) else { break };
            widest.width -= 1;
        }
        Self { columns, is_wide, has_choices_below }
    }

    /// Each column, with where it begins.
    fn positions(&self) -> impl Iterator<Item = (&Column, u16)> {
        self.columns.iter().scan(GUTTER, |next, column| {
            let x = *next;
            *next += column.width + GAP;
            Some((column, x))
        })
    }

    fn write_row(&self, sheet: &mut Sheet, row: &DataRow) {
        let top = sheet.height();
        let first_target = sheet.targets.len();
        sheet.blank();
        if row.highlighted {
            sheet.put(1, top, Span::styled("*", BOLD));
        }
        let style = if row.highlighted { BOLD } else { PLAIN };
        for (column, x) in self.positions() {
            match row.cells.get(column.index) {
                Some(Cell::Choices { alternatives }) => {
                    sheet.paste(x, top, choices(row, column.index, alternatives, column.width));
                }
                Some(cell) => column.write(sheet, x, top, lines(cell, column.width, self.is_wide, style)),
                None => {}
            }
        }
        if row.command.is_some() {
            let area = Rect::new(0, top, sheet.width(), sheet.height() - top);
            let target = Target { area, selected: row.highlighted, ..Target::new(&row.id, row.command.clone()) };
            sheet.targets.insert(first_target, target);
        }
        if self.has_choices_below {
            for (index, cell) in row.cells.iter().enumerate() {
                if let Cell::Choices { alternatives } = cell {
                    let line = choices(row, index, alternatives, sheet.width().saturating_sub(GUTTER));
                    sheet.paste(GUTTER, sheet.height(), line);
                }
            }
        }
    }
}

impl Column {
    fn write(&self, sheet: &mut Sheet, x: u16, top: u16, lines: Vec<Line<'static>>) {
        for (line, below) in lines.into_iter().zip(0..) {
            let spare = self.width.saturating_sub(line.width() as u16);
            let indent = match self.kind {
                ColumnKind::Fill => 0,
                ColumnKind::Fit => spare / 2,
                ColumnKind::Number => spare,
            };
            sheet.put(x + indent, top.saturating_add(below), line);
        }
    }
}

/// The buttons of one cell. Each is as wide whether it is chosen or not, so that they line up down the table.
fn choices(row: &DataRow, column: usize, alternatives: &[Alternative], width: u16) -> Sheet {
    let mut sheet = Sheet::new(width);
    for (index, alternative) in alternatives.iter().enumerate() {
        let Alternative { label, selected, keys, command, .. } = alternative;
        let target = Target { row_keys: keys.clone(), ..Target::new(&row.id, Some(command.clone())) };
        // Part 0 is the row itself, and a cell has at most four choices.
        let target = target.with_part(1 + 4 * column + index);
        if *selected {
            sheet.button(&format!("({label})"), BOLD.green(), target);
        } else {
            sheet.button(&format!("\u{a0}{label}\u{a0}"), DIM, target);
        }
    }
    sheet
}

fn natural_width(cell: &Cell, is_wide: bool) -> u16 {
    match cell {
        Cell::Choices { alternatives } => alternatives.iter().map(|each| GUTTER + width_of(&each.label) + 2).sum(),
        _ => lines(cell, u16::MAX, is_wide, PLAIN).iter().map(|line| line.width() as u16).max().unwrap_or(0),
    }
}

/// A cell on one line, for the head of a line of moves.
pub fn inline(cell: &Cell) -> Line<'static> {
    lines(cell, u16::MAX, true, BOLD).into_iter().next().unwrap_or_default()
}

fn lines(cell: &Cell, width: u16, is_wide: bool, style: Style) -> Vec<Line<'static>> {
    match cell {
        Cell::Text { text, detail } if detail.is_empty() => styled(text, width, style),
        Cell::Text { text, detail } if is_wide && width_of(text).saturating_add(width_of(detail)) < width => {
            vec![Line::from(vec![Span::styled(format!("{text} "), style), Span::styled(detail.clone(), DIM)])]
        }
        Cell::Text { text, detail } => [styled(text, width, style), styled(detail, width, DIM)].concat(),
        Cell::Piece { stone, text } if text.is_empty() => vec![board::swatch(*stone).into()],
        Cell::Piece { stone, text } => {
            let mut lines = styled(text, width.saturating_sub(2), style);
            for (index, line) in lines.iter_mut().enumerate() {
                let lead = if index == 0 { board::swatch(*stone) } else { " ".into() };
                line.spans.splice(0..0, [lead, " ".into()]);
            }
            lines
        }
        Cell::Bar { black, white, text } => {
            let length = width.saturating_sub(width_of(text) + 1).min(BAR_WIDTH);
            vec![bar(*black, *white, length, Span::styled(text.clone(), style))]
        }
        Cell::Sign { glyph: Glyph::Confirm, .. } => styled("✓", width, style),
        Cell::Sign { glyph: Glyph::Close, .. } => styled("✗", width, style),
        Cell::Sign { spoken, .. } => styled(spoken, width, style),
        Cell::Choices { .. } => styled(cell.words(), width, style),
    }
}

fn styled(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    wrap(text, width).into_iter().map(|line| Span::styled(line, style).into()).collect()
}

/// Black's share as black stones from the left, and White's as white ones from the right.
fn bar(black: f32, white: f32, length: u16, text: Span<'static>) -> Line<'static> {
    let cells = |share: f32| usize::from(length).min((share * f32::from(length)).round() as usize);
    let blacks = cells(black);
    let whites = cells(white).min(usize::from(length) - blacks);
    let wood = PLAIN.bg(board::WOOD);
    Line::from(vec![
        Span::styled("●".repeat(blacks), wood.fg(board::BLACK)),
        Span::styled("·".repeat(usize::from(length) - blacks - whites), wood.fg(board::BLACK)),
        Span::styled("○".repeat(whites), wood.fg(board::WHITE)),
        Span::raw(if length > 0 { " " } else { "" }),
        text,
    ])
}

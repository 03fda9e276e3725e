//! A spreadsheet with a game on each row, under a header that names its columns.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::fields;
use super::tokens::Tokens;

/// The names of a column of moves, in small letters.
const MOVES: [&str; 8] = ["moves", "record", "game", "棋譜", "棋谱", "着法", "著法", "棋步"];
const DELIMITERS: [u8; 3] = *b"\t,;";
/// How many lines of titles may stand above the header.
const MOST_TITLES: usize = 5;

pub struct Table<'a> {
    /// The lines above the header.
    pub titles: &'a str,
    /// The header and all that follows it.
    body: &'a str,
    delimiter: u8,
    header: StringRecord,
    moves_column: usize,
}

pub struct Row<'a> {
    /// The text from the start of this row on.
    pub rest: &'a str,
    pub line: usize,
    pub cells: StringRecord,
}

impl<'a> Table<'a> {
    /// The table that a text is, if a header near its top names a column that has moves in the first row.
    pub fn find(text: &'a str) -> Option<Self> {
        let mut start = 0;
        for line in text.split_inclusive('\n').take(MOST_TITLES + 1) {
            let lowered = line.to_lowercase();
            if MOVES.iter().any(|name| lowered.contains(name))
                && let Some(&delimiter) = DELIMITERS.iter().find(|sign| line.as_bytes().contains(sign))
                && let Some(table) = Self::with_header_at(text, start, delimiter)
            {
                return Some(table);
            }
            start += line.len();
        }
        None
    }

    fn with_header_at(text: &'a str, start: usize, delimiter: u8) -> Option<Self> {
        let (titles, body) = text.split_at(start);
        let mut rows = records(body, delimiter);
        let header = rows.next()?;
        let first = rows.next()?;
        let has_moves = |cell: &str| Tokens::new(cell).any(|token| token.point().is_some());
        let is_moves = |(name, cell): (&str, &str)| MOVES.contains(&&*name.to_lowercase()) && has_moves(cell);
        let moves_column = header.iter().zip(&first).position(is_moves)?;
        let is_header = !header.iter().any(has_moves)
            && header.iter().filter(|name| name.contains(char::is_alphabetic)).count() > 1;
        is_header.then_some(Self { titles, body, delimiter, header, moves_column })
    }

    /// The rows under the header that are not empty.
    pub fn rows(&self) -> impl Iterator<Item = Row<'a>> {
        let lines_above = self.titles.lines().count();
        let body = self.body;
        let rows = records(body, self.delimiter).skip(1).filter(|cells| cells.iter().any(|cell| !cell.is_empty()));
        rows.filter_map(move |cells| {
            let position = cells.position()?;
            let rest = body.get(position.byte() as usize..)?;
            Some(Row { rest, line: lines_above + position.line() as usize, cells })
        })
    }

    /// The name and the value of each tag that a row's other cells stand for.
    pub fn tags<'b>(&'b self, row: &'b Row) -> impl Iterator<Item = (&'b str, &'b str)> {
        let cells = self.header.iter().zip(&row.cells).enumerate().filter(|&(column, _)| column != self.moves_column);
        cells.map(|(_, (name, value))| (fields::tag_for(name).unwrap_or(name), value))
    }

    /// A row's moves. Where they are separated like the cells, and not quoted, they take up the row's extra cells.
    pub fn moves(&self, row: &Row) -> Option<String> {
        let extra = row.cells.len().saturating_sub(self.header.len());
        let is_last = self.moves_column + 1 == self.header.len();
        let cells: Vec<_> = row.cells.iter().skip(self.moves_column).take(1 + extra).collect();
        (extra == 0 || is_last).then(|| cells.join(" ").replace('\n', " "))
    }
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).trim(Trim::All).delimiter(delimiter);
    // Rows of any length, from text that is already UTF-8, cannot fail.
    builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok)
}

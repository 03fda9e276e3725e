//! A list of names and schools, as it is pasted from a spreadsheet, copied from a chat or typed.
//!
//! The text is cut into [`rows`], a heading or else the cells themselves say which [`columns`] hold what, and each row
//! then gives a player. Whatever is not used is reported, and a list that can be read in two ways is refused.

mod columns;
mod names;
mod rows;
mod words;

use columns::Columns;
use rows::Row;
use serde::{Deserialize, Serialize};

/// One player on a list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// What they are called.
    pub name: String,
    /// Their school or team, or nothing.
    #[serde(default)]
    pub team: String,
}

/// A list that has been read.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Roster {
    /// Each player after their line.
    pub players: Vec<(u64, Entry)>,
    /// The columns that gave neither names nor teams, by their headings or their first cells. Running numbers are not
    /// mentioned.
    pub unused_columns: Vec<String>,
    /// The titles, notes and totals, by their first cells.
    pub unused_lines: Vec<String>,
}

/// Why a list cannot be read. Lines are counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BadRoster {
    /// It names nobody.
    Empty,
    /// It has far more rows or columns than any event needs.
    TooLong,
    /// This line has something, but no name.
    NoName(u64),
    /// This line has more than a name and a team, and no heading says which is which.
    UnclearColumns(u64),
    /// No heading says which of this line's cells is the name.
    UnclearName(u64),
    /// A comma on this line may come after a surname, or before a team.
    UnclearComma(u64),
    /// This line has several names in one cell.
    SeveralNames(u64),
    /// This line has no number, as the others have, so it may be a player or a note.
    Unnumbered(u64),
    /// This line is the first, and may be a title or a player with no team.
    UnclearTitle(u64),
    /// This line is a heading, and there seem to be players above it.
    LateHeading(u64),
    /// A quotation mark on this line is never closed.
    OpenQuote(u64),
}

/// Reads a list.
///
/// # Errors
/// Where it cannot be told who is meant.
pub fn read_roster(text: &str) -> Result<Roster, BadRoster> {
    let rows = rows::read(text)?;
    let mut roster = Roster::default();
    let mut headings = columns::headings(&rows).into_iter().peekable();
    match headings.peek() {
        Some(&(first, _)) => roster.pass_over_preamble(&rows[..first], &rows[first])?,
        None => roster.take_section(&rows, None)?,
    }
    // A sheet with several divisions has a heading above each.
    while let Some((at, columns)) = headings.next() {
        let end = headings.peek().map_or(rows.len(), |next| next.0);
        roster.take_section(&rows[at + 1..end], Some((&rows[at], columns)))?;
    }
    if roster.players.is_empty() { Err(BadRoster::Empty) } else { Ok(roster) }
}

impl Roster {
    fn pass_over(&mut self, row: &Row) {
        self.unused_lines.extend(row.filled().next().map(str::to_owned));
    }

    /// Titles and settings may come above a heading. Players do only if it was sorted along with them.
    fn pass_over_preamble(&mut self, above: &[Row], heading: &Row) -> Result<(), BadRoster> {
        let width = heading.filled().count();
        let is_like_player = |row: &&Row| row.filled().count() == width && !row.filled().any(words::is_label);
        let most_titles = if width == 1 { 2 } else { 1 };
        if above.iter().filter(is_like_player).count() > most_titles {
            return Err(BadRoster::LateHeading(heading.line));
        }
        for row in above {
            self.pass_over(row);
        }
        Ok(())
    }

    fn take_section(&mut self, rows: &[Row], heading: Option<(&Row, Columns)>) -> Result<(), BadRoster> {
        let rows = self.without_notes(rows, heading.is_some())?;
        let (heading, columns) = match heading {
            Some((row, columns)) => (Some(row), columns),
            None => (None, Columns::guess(&rows)?),
        };
        for row in &rows {
            self.players.push((row.line, columns.entry(row, heading, &rows)?));
        }
        for label in columns.unused(heading, &rows) {
            if !self.unused_columns.contains(&label) {
                self.unused_columns.push(label);
            }
        }
        Ok(())
    }

    /// The rows that have players, with any numbers taken from before their names.
    fn without_notes(&mut self, rows: &[Row], is_headed: bool) -> Result<Vec<Row>, BadRoster> {
        let rows = rows::without_numbers(rows);
        let first_numbered = rows.iter().position(Row::is_numbered);
        let counts_from_one = first_numbered.is_some_and(|at| rows[at].number() == Some(1));
        let is_numbered_list = counts_from_one && rows.iter().filter(|row| row.is_numbered()).count() >= 2;
        let mut players = Vec::new();
        for (at, row) in rows.into_iter().enumerate() {
            let is_above_numbers = is_numbered_list && !is_headed && Some(at) < first_numbered;
            let is_lone_line = !row.cell(0).is_empty() && row.filled().count() == 1;
            if row.is_spare() {
                continue;
            }
            if row.is_note() || is_above_numbers && !row.cell(0).is_empty() {
                self.pass_over(&row);
            } else if is_numbered_list && is_lone_line && !row.is_numbered() {
                return Err(BadRoster::Unnumbered(row.line));
            } else {
                players.push(row);
            }
        }
        Ok(players)
    }
}

//! A list of names and schools, as it is pasted from a spreadsheet, copied from a chat or typed.
//!
//! The text is cut into [`rows`], and a heading or else the cells themselves suggest which [`columns`] hold what. No
//! guess is right for every list, so a [`Roster`] keeps the whole table, and the organiser has the last word on its
//! [`Layout`].

mod columns;
mod names;
mod reading;
mod rows;
mod words;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::spelling::spelling_key;

/// One player on a list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// What they are called.
    pub name: String,
    /// Their school or team, or nothing.
    #[serde(default)]
    pub team: String,
}

impl Entry {
    /// The same for entries that differ only in case, width or spaces.
    pub fn spelling_key(&self) -> [String; 2] {
        [spelling_key(&self.name), spelling_key(&self.team)]
    }
}

/// A list that has been read as a table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Roster {
    /// Those that have anything but a running number.
    pub lines: Vec<Line>,
    /// The likeliest way to take it.
    pub guess: Layout,
    /// The first reason to think that the guess is wrong.
    pub doubt: Option<Doubt>,
    /// The number of the heading's line, or else of the first line that is no title.
    pub first_line: u64,
    /// What goes between the parts of a name that has several columns.
    name_separator: &'static str,
}

/// A line of a [`Roster`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    /// Its place in the text, from 1.
    pub number: u64,
    /// One for each column.
    pub cells: Vec<String>,
    /// It looks like a title, a setting, a total or a repeated heading.
    is_note: bool,
}

/// What the columns and the lines of a [`Roster`] are taken for.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// The [first line](Roster::first_line) is a heading, and not a player.
    pub has_heading: bool,
    /// From the left.
    pub columns: Vec<ColumnUse>,
    /// The numbers of the lines that look like players and are left out, or look like notes and are players.
    pub switched: BTreeSet<u64>,
}

/// What a column is taken for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColumnUse {
    /// The name, or a part of it.
    Name,
    /// The school or team.
    Team,
    /// Nothing.
    Unused,
}

/// What a line is taken for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum LineUse {
    Heading,
    Player,
    LeftOut,
}

/// Why some text is no table. Lines are counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BadRoster {
    /// It has nothing but spaces and running numbers.
    Empty,
    /// It has far more rows or columns than any event needs.
    TooLong,
    /// A quotation mark on this line is never closed.
    OpenQuote(u64),
}

/// Why a list can be read in more than one way. Lines are counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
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
}

impl Roster {
    /// Reads a list.
    ///
    /// # Errors
    /// If it is no table.
    pub fn read(text: &str) -> Result<Self, BadRoster> {
        Ok(reading::read(&rows::read(text)?))
    }

    /// Says whether [`Roster::read`] would succeed, at a small part of its cost.
    ///
    /// # Errors
    /// As that has.
    pub fn check(text: &str) -> Result<(), BadRoster> {
        rows::read(text).map(drop)
    }

    /// What a layout takes one of its lines for.
    pub fn use_of(&self, line: &Line, layout: &Layout) -> LineUse {
        if layout.has_heading && line.number == self.first_line {
            LineUse::Heading
        } else if line.is_note == layout.switched.contains(&line.number) {
            LineUse::Player
        } else {
            LineUse::LeftOut
        }
    }

    /// The player that a layout makes of one of its lines. The name may be empty.
    pub fn entry(&self, line: &Line, layout: &Layout) -> Entry {
        let cells = |wanted: ColumnUse| {
            let used = line.cells.iter().zip(&layout.columns).filter(move |(_, column)| **column == wanted);
            used.map(|(cell, _)| cell.as_str())
        };
        Entry {
            name: columns::joined(cells(ColumnUse::Name), self.name_separator),
            team: columns::joined(cells(ColumnUse::Team), " "),
        }
    }
}

impl Layout {
    /// Changes what a column is taken for. A name can have several columns, but a team only one.
    pub fn assign(&mut self, column: usize, wanted: ColumnUse) {
        for (index, present) in self.columns.iter_mut().enumerate() {
            if index == column {
                *present = wanted;
            } else if wanted == ColumnUse::Team && *present == ColumnUse::Team {
                *present = ColumnUse::Unused;
            }
        }
    }

    /// Leaves out the line with this number, or puts it back.
    pub fn switch(&mut self, line: u64) {
        if !self.switched.remove(&line) {
            self.switched.insert(line);
        }
    }
}

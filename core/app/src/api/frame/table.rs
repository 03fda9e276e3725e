//! Rows and columns: standings, pairings, the explorer, marks and leaderboards.

use serde::{Deserialize, Serialize};

use super::{Alternative, Control, Glyph, PageRow, Stone};
use crate::api::Command;

/// A table. It never scrolls sideways: a narrow one leaves out its lesser columns.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct DataTable {
    /// Its name, for a screen reader.
    pub label: String,
    /// From the left. If no column has a title, there is no row of headings.
    pub columns: Vec<DataColumn>,
    /// Only those of the page that is showing, so that a frame stays small.
    pub rows: Vec<DataRow>,
}

/// A column of a [`DataTable`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct DataColumn {
    /// Its heading.
    pub title: String,
    /// How it takes its room.
    pub kind: ColumnKind,
    /// When it is shown.
    pub priority: Priority,
}

/// How a column takes its room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum ColumnKind {
    /// It shares the width that the others leave, and its text wraps. For names and bars.
    Fill,
    /// It is as wide as its widest cell, and its cells are centred.
    Fit,
    /// The same, with its cells set to the right in digits of equal width.
    Number,
}

/// How wide a table has to be for a column to show. Widths are in dp, divided by the scale of the text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Priority {
    /// At any width. Where even these do not fit, a row's choices go on a line of their own.
    Always,
    /// From 340.
    Roomy,
    /// From 560.
    Wide,
}

/// A row of a [`DataTable`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct DataRow {
    /// Unique in the frame, and the same wherever the row moves to.
    pub id: String,
    /// One for each column.
    pub cells: Vec<Cell>,
    /// It is the player's own row, or the one in view. It is tinted and set in bold.
    pub highlighted: bool,
    /// What a tap on the row sends, outside any choices.
    pub command: Option<Command>,
}

/// What a table's cell, or the head of a line of moves, holds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Cell {
    /// Words or a number.
    Text {
        /// The main line.
        text: String,
        /// Lesser text, which may be empty. It goes below, or after the text where the table is `Wide`.
        detail: String,
    },
    /// A stone, and words after it.
    Piece {
        /// Its colour.
        stone: Stone,
        /// A name or a point, which may be empty.
        text: String,
    },
    /// A bar that is black from the left and white from the right, and grey between.
    Bar {
        /// Black's share, from 0 to 1.
        black: f32,
        /// White's share.
        white: f32,
        /// The same in a few characters, shown with it and spoken.
        text: String,
    },
    /// A small picture, such as a tick.
    Sign {
        /// The picture.
        glyph: Glyph,
        /// What it means, for a screen reader.
        spoken: String,
    },
    /// Two to four short buttons, of which one may be chosen.
    Choices {
        /// From the left.
        alternatives: Vec<Alternative>,
    },
}

/// The way through a list that is sent a page at a time.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Paging {
    /// Which part is showing, like `26–50 of 500`. It goes between the two controls.
    pub text: String,
    /// Leads to the page before.
    pub previous: Control,
    /// Leads to the page after.
    pub next: Control,
}

impl DataColumn {
    pub(crate) const fn new(title: String, kind: ColumnKind, priority: Priority) -> Self {
        Self { title, kind, priority }
    }
}

impl DataRow {
    pub(crate) const fn new(id: String, cells: Vec<Cell>) -> Self {
        Self { id, cells, highlighted: false, command: None }
    }
}

impl Cell {
    pub(crate) fn text(text: impl Into<String>) -> Self {
        Self::Text { text: text.into(), detail: String::new() }
    }

    /// What it says, without any lesser text.
    pub fn words(&self) -> &str {
        match self {
            Self::Text { text, .. } | Self::Piece { text, .. } | Self::Bar { text, .. } => text,
            Self::Sign { spoken, .. } => spoken,
            Self::Choices { alternatives } => {
                alternatives.iter().find(|each| each.selected).map_or("", |chosen| &chosen.label)
            }
        }
    }
}

impl From<DataTable> for PageRow {
    fn from(table: DataTable) -> Self {
        Self::Table { table }
    }
}

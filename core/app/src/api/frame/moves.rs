//! Moves that can be tapped: a game, a tree of variations, or the engine's lines.

use serde::{Deserialize, Serialize};

use super::{Cell, PageRow, Stone};
use crate::api::Command;

/// A window onto a tree of any size. A shell scrolls the current move into view when that changes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct MoveList {
    /// Its name, for a screen reader.
    pub label: String,
    /// From the top.
    pub lines: Vec<MoveLine>,
}

/// A run of moves, which begins on a new line and wraps.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct MoveLine {
    /// 0 for a main line, and one more for each branching. A variation is indented behind a rule, up to three deep.
    pub depth: u32,
    /// What goes before the moves, such as an engine line's score.
    pub head: Option<Cell>,
    /// In the order played.
    pub tokens: Vec<MoveToken>,
}

/// One move, or a gap that stands for those outside the window.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct MoveToken {
    /// Unique in the frame, and the same as the window moves.
    pub id: String,
    /// Who played it, drawn as a small stone. A gap has none.
    pub stone: Option<Stone>,
    /// Its number in the game, written on that stone.
    pub number: Option<u32>,
    /// Its point, with any sign such as `?`.
    pub text: String,
    /// All of that, for a screen reader.
    pub spoken: String,
    /// The board shows the position after it.
    pub is_current: bool,
    /// Shows that position.
    pub command: Command,
}

impl From<MoveList> for PageRow {
    fn from(moves: MoveList) -> Self {
        Self::Moves { moves }
    }
}

//! How a game ended.

use gomoku_rules::Stone;
use serde::{Deserialize, Serialize};

/// The result of a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// `None` for a draw.
    pub winner: Option<Stone>,
    /// How a game was won, if not on the board. A draw has none.
    pub by: Option<By>,
}

/// A way to win that the moves do not show.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum By {
    /// The loser gave up.
    Resignation,
    /// The loser's clock ran out.
    Time,
}

impl Ending {
    pub(crate) const DRAW: Self = Self { winner: None, by: None };

    pub(crate) const fn won_by(winner: Stone) -> Self {
        Self { winner: Some(winner), by: None }
    }
}

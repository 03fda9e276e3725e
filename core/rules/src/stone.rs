use serde::{Deserialize, Serialize};

/// The colour of a stone, and so of a player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stone {
    /// Moves first.
    Black,
    /// Moves second.
    White,
}

impl Stone {
    /// The other colour.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// Whose turn it is after `plies` moves, passes included.
    pub const fn after(plies: usize) -> Self {
        if plies.is_multiple_of(2) { Self::Black } else { Self::White }
    }
}

use std::fmt;

use serde::{Deserialize, Serialize};

/// What a problem asks for, in the order of the grades.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Make five.
    WinNow,
    /// Find the move that does not lose.
    OnlyDefence,
    /// Win with a stone that makes two threats.
    DoubleThreat,
    /// Win by continuous fours.
    Fours,
    /// Win by threes and fours.
    Threats,
    /// Point out where Black may not play.
    Forbidden,
    /// Win as White with a four that Black may not block.
    Trap,
}

impl Kind {
    /// Every kind, the first grade first.
    pub const ALL: [Self; 7] =
        [Self::WinNow, Self::OnlyDefence, Self::DoubleThreat, Self::Fours, Self::Threats, Self::Forbidden, Self::Trap];

    /// Its name in JSON, like `win-now`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::WinNow => "win-now",
            Self::OnlyDefence => "only-defence",
            Self::DoubleThreat => "double-threat",
            Self::Fours => "fours",
            Self::Threats => "threats",
            Self::Forbidden => "forbidden",
            Self::Trap => "trap",
        }
    }

    /// Whether it exists under the tournament rules only.
    pub const fn is_for_tournaments(self) -> bool {
        matches!(self, Self::Forbidden | Self::Trap)
    }

    /// The inverse of [`Kind::name`].
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

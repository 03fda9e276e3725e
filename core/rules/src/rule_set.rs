use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Error, Stone};

/// What wins and what is forbidden.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RuleSet {
    /// Exactly five wins for both sides. Nothing is forbidden, and six or more wins nothing.
    #[default]
    ExactFive,
    /// The Chinese tournament rules: 三三, 四四 and 長連 lose for Black; five or more wins for White.
    Renju,
    /// Five or more wins for both sides, and nothing is forbidden.
    Freestyle,
}

impl RuleSet {
    /// Every rule set.
    pub const ALL: [Self; 3] = [Self::ExactFive, Self::Renju, Self::Freestyle];

    /// Whether `stone` wins only with exactly five.
    pub const fn needs_exact_five(self, stone: Stone) -> bool {
        !matches!((self, stone), (Self::Renju, Stone::White) | (Self::Freestyle, _))
    }

    /// Whether `stone` has forbidden points.
    pub const fn restricts(self, stone: Stone) -> bool {
        matches!((self, stone), (Self::Renju, Stone::Black))
    }

    /// Whether a player may ever pass.
    pub const fn has_pass(self) -> bool {
        matches!(self, Self::Renju)
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::ExactFive => "exact-five",
            Self::Renju => "renju",
            Self::Freestyle => "freestyle",
        })
    }
}

impl FromStr for RuleSet {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::ALL
            .into_iter()
            .find(|rule| text.trim().eq_ignore_ascii_case(&rule.to_string()))
            .ok_or_else(|| Error::NotARuleSet(text.to_owned()))
    }
}

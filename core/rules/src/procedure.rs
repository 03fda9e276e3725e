use serde::{Deserialize, Serialize};

use crate::RuleSet;

/// How the first stones are placed and the colours decided.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Procedure {
    /// Ordinary alternation.
    #[default]
    #[serde(rename = "free")]
    Free,
    /// 指定開局, 三手交換 and 五手N打.
    #[serde(rename = "chinese-2013")]
    Chinese2013,
    /// A swap after each of the first five moves, or ten fifth moves.
    #[serde(rename = "taraguchi-10")]
    Taraguchi10,
    /// Three stones, then a choice of colour or two stones more.
    #[serde(rename = "swap2")]
    Swap2,
}

impl Procedure {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Free, Self::Chinese2013, Self::Taraguchi10, Self::Swap2];

    /// The rule set that it belongs to. A free opening goes with both.
    pub const fn rule(self) -> Option<RuleSet> {
        match self {
            Self::Free => None,
            Self::Chinese2013 | Self::Taraguchi10 => Some(RuleSet::Renju),
            Self::Swap2 => Some(RuleSet::ExactFive),
        }
    }
}

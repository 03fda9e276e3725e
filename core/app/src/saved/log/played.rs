//! A result against the computer, and what each level counts as.

use gomoku_engine::Level;
use gomoku_rules::Stone;
use serde::{Deserialize, Deserializer, Serialize};

use crate::api::GameId;

/// They are not any federation's ratings. `docs/path.md` says how they are spaced.
const LEVEL_RATINGS: [u16; Level::COUNT as usize] =
    [300, 570, 830, 1110, 1410, 1640, 1840, 2000, 2160, 2320, 2480, 2640, 2800];
/// What the top level counted as in results that have no rating of their own. The others' ratings are as they were then.
const FORMER_TOP_RATING: u16 = 2320;
/// What the first move is taken to be worth.
const BLACKS_EDGE: i16 = 60;

pub(crate) fn level_rating(level: Level) -> u16 {
    LEVEL_RATINGS[usize::from(level.number() - 1)]
}

/// What an opponent with this rating counts as for a player of this colour, given who had a head start.
pub(crate) fn allowing_for_first_move(rating: u16, colour: Stone, head_start: Option<Stone>) -> u16 {
    let edge = head_start.map_or(0, |ahead| if ahead == colour { BLACKS_EDGE } else { -BLACKS_EDGE });
    rating.saturating_add_signed(-edge)
}

/// A whole game against the computer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Played {
    /// The number of its file. The coach's file named its owner too.
    #[serde(deserialize_with = "number_of_game")]
    pub game: u64,
    pub level: Level,
    pub colour: Stone,
    /// `None` for a draw.
    pub won: Option<bool>,
    /// A hint or an undo was used, or the result is from before that was recorded. Either way it is not rated.
    pub aided: bool,
    /// What the opponent counted as, allowing for the first move. Releases before 0.3.0 did not record it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<u16>,
    /// The player moved first on the empty board, against a level that the path has them meet from an even opening.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub had_head_start: bool,
}

fn number_of_game<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    GameId::deserialize(deserializer).map(|id| id.number)
}

impl Played {
    /// What the opponent counts as, unless the result is not rated.
    pub fn rated_against(&self) -> Option<u16> {
        let unrecorded = || {
            allowing_for_first_move(level_rating(self.level).min(FORMER_TOP_RATING), self.colour, Some(Stone::Black))
        };
        (!self.aided).then(|| self.rating.unwrap_or_else(unrecorded))
    }
}

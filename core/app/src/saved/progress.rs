use gomoku_engine::Level;
use gomoku_rules::Stone;
use serde::{Deserialize, Serialize};

use super::{Format, Played, SavedGame};
use crate::api::GameId;

/// Where the player has got to.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The game that Continue opens.
    pub current: Option<GameId>,
    /// The player's colour in the latest game against the computer.
    pub last_colour: Option<Stone>,
    /// When a backup was last saved, in milliseconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub backed_up: Option<u64>,
    /// In a browser, the player has done something worth keeping since then.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_new_work: bool,
    /// Version 1 had the last three results against the computer, oldest first. They stay only until they have been
    /// moved to the player's log, and nothing is added.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    results: Vec<GameResult>,
}

impl Format for Progress {
    const VERSION: u32 = 2;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct GameResult {
    game: GameId,
    level: Level,
    /// `None` for a draw.
    won: Option<bool>,
}

impl Progress {
    /// Takes account of a game as it now stands.
    pub fn follow(&mut self, id: GameId, saved: &SavedGame) {
        self.current = Some(id);
        // A game from a given position leaves the colours as they were.
        if saved.computer_playing(saved.near.opponent()).is_some() && saved.is_whole() {
            self.last_colour = Some(saved.first_colour());
        }
    }

    /// The results of version 1. It recorded neither help nor colours, so they are unrated, and the colour is not used.
    pub fn old_results(&self) -> Vec<Played> {
        let played = |&GameResult { game, level, won }: &GameResult| Played {
            game: game.number,
            level,
            colour: Stone::Black,
            won,
            aided: true,
            rating: None,
            had_head_start: false,
        };
        self.results.iter().map(played).collect()
    }

    pub fn forget_old_results(&mut self) {
        self.results.clear();
    }
}

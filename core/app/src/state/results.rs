//! What a run of results against the computer says about the level to play.

use gomoku_engine::Level;

use super::Context;
use crate::saved::Played;

/// This many wins or losses in a row at one level earn a suggestion.
const RUN: usize = 3;

impl Context {
    /// The level to try next, if this is the latest game and has completed a run of wins or of losses.
    pub fn suggestion_after(&self, played: &Played) -> Option<Level> {
        if self.learning.games.last()?.game != played.game {
            return None;
        }
        // A game that ended again after an undo is in the log twice, and counts by its later result.
        let mut run = vec![played];
        for earlier in self.learning.games.iter().rev() {
            if run.len() < RUN && run.iter().all(|later| later.game != earlier.game) {
                run.push(earlier);
            }
        }
        if run.len() < RUN || run.iter().any(|each| each.level != played.level || each.won != played.won) {
            return None;
        }
        Level::new(if played.won? { played.level.number() + 1 } else { played.level.number() - 1 })
    }
}

//! What players offer each other: a draw, or another game.

use gomoku_protocol::{DrawStep, Reason, Refusal, Rematch};
use gomoku_rules::Stone;

use super::Match;

/// How often a player may ask for one rematch.
const REMATCH_REQUESTS: u8 = 2;

impl Match {
    pub fn answer_rematch(&mut self, stone: Stone, answer: Rematch) -> Result<(), Refusal> {
        self.ending.ok_or(Refusal::InGame)?;
        // The next slow game has begun, and nothing but this says so.
        if self.is_slow() && self.do_both_want_rematch() {
            return Ok(());
        }
        let is_invited = self.side(stone.opponent()).rematch == Rematch::Wanted;
        let side = self.side_mut(stone);
        if answer == Rematch::Wanted && side.rematch != answer && !is_invited {
            if side.rematch_requests == REMATCH_REQUESTS {
                return Err(Refusal::TooOften);
            }
            side.rematch_requests += 1;
        }
        side.rematch = answer;
        Ok(())
    }

    pub fn do_both_want_rematch(&self) -> bool {
        self.sides.iter().all(|side| side.rematch == Rematch::Wanted)
    }

    pub fn does_only_one_want_rematch(&self) -> bool {
        self.sides.iter().filter(|side| side.rematch == Rematch::Wanted).count() == 1
    }

    /// A step that the game has overtaken does nothing.
    pub fn draw(&mut self, stone: Stone, ply: usize, step: DrawStep) {
        let (own, other) = (self.side(stone).offered_at, self.side(stone.opponent()).offered_at);
        // An offer outlasts its maker's own move, which may cross with the answer.
        let answers_offer = self.draw_offer == Some(stone.opponent()) && other <= Some(ply);
        match step {
            // An offer would change hands with the colours.
            _ if self.ending.is_some() || self.contest.is_opening() => {}
            DrawStep::Decline if answers_offer => self.draw_offer = None,
            DrawStep::Accept | DrawStep::Offer if answers_offer => self.end(None, Reason::Agreement),
            DrawStep::Offer if ply == self.plies() && own != Some(ply) => {
                self.side_mut(stone).offered_at = Some(ply);
                self.draw_offer = Some(stone);
            }
            _ => {}
        }
    }
}

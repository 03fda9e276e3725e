//! The state that a step was made on, so that two organisers cannot overwrite each other unawares.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Board, Entry, Event, Objection, Score, Step};

/// The part of an event that a step changes, as its organiser saw it. Steps on other parts do not affect it, so
/// several organisers can enter one round's results side by side.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Premise {
    /// The board's result.
    Result(Option<Score>),
    /// The board's result and its online game.
    Board(Option<Score>, Option<i64>),
    /// A digest of the draft, if there was one.
    Draft(Option<u32>),
    /// The player's name and team.
    Entry(Entry),
    /// The number of rounds.
    Rounds(u8),
}

/// The first four bytes of the text's SHA-256, the highest first.
fn digest(text: &str) -> u32 {
    let hash = Sha256::digest(text);
    u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]])
}

impl Event {
    /// How the part that a step would change stands now. A step that can overwrite nothing has none.
    pub fn premise(&self, step: &Step) -> Option<Premise> {
        Some(match *step {
            Step::Add { .. } | Step::Withdraw { .. } => return None,
            Step::Describe { player, .. } => Premise::Entry(self.entrant(player)?.entry()),
            Step::Exchange { .. } | Step::Start { .. } => self.draft_premise(),
            Step::Result { round, board, .. } => Premise::Result(self.board(round, board)?.result),
            Step::Reopen { round, board } => {
                let board = self.board(round, board)?;
                Premise::Board(board.result, board.game)
            }
            Step::SetRounds { .. } => Premise::Rounds(self.plan.rounds),
        })
    }

    /// The premise of pairing a round, and of changing or starting its draft.
    pub fn draft_premise(&self) -> Premise {
        Premise::Draft(self.draft.as_deref().map(boards_digest))
    }

    /// Takes a step, unless somebody has changed what it changes since `premise` was seen.
    ///
    /// # Errors
    /// As [`Event::take`], and [`Objection::ChangedMeanwhile`].
    pub fn take_on(&mut self, step: Step, premise: Option<&Premise>, now: i64) -> Result<(), Objection> {
        match premise {
            Some(premise) if self.premise(&step).is_some_and(|present| present != *premise) => {
                if self.has_already(&step, premise) { Ok(()) } else { Err(Objection::ChangedMeanwhile) }
            }
            _ => self.take(step, now),
        }
    }

    /// Whether somebody else has done the very same, which is no conflict.
    fn has_already(&self, step: &Step, premise: &Premise) -> bool {
        let outcome = match *step {
            Step::Start { round } => {
                let started = round.checked_sub(1).and_then(|index| self.rounds.get(index));
                return started.is_some_and(|boards| Premise::Draft(Some(boards_digest(boards))) == *premise);
            }
            Step::Add { .. } | Step::Withdraw { .. } | Step::Exchange { .. } => return false,
            Step::Describe { ref entry, .. } => Premise::Entry(entry.clone()),
            Step::Result { score, .. } => Premise::Result(Some(score)),
            Step::Reopen { .. } => Premise::Board(None, None),
            Step::SetRounds { rounds } => Premise::Rounds(rounds),
        };
        self.premise(step) == Some(outcome)
    }

    /// It changes with any result.
    pub(crate) fn results_digest(&self) -> u32 {
        let signs = self.rounds.iter().flatten().map(|board| board.result.map_or("?", Score::sign));
        digest(&signs.collect::<String>())
    }
}

/// Of the boards written like `1-3 4-2 5-0`.
fn boards_digest(boards: &[Board]) -> u32 {
    let pairs: Vec<_> = boards.iter().map(|board| format!("{}-{}", board.first, board.second.unwrap_or(0))).collect();
    digest(&pairs.join(" "))
}

//! Who plays whom.

mod round_robin;
mod swiss;

use crate::{Event, Objection, Phase, Round, System};

impl Event {
    /// The best pairings for the next round. For hundreds of players this takes a good part of a second.
    ///
    /// # Errors
    /// While results are missing, after the last round, or with fewer than two players.
    pub fn pair(&self) -> Result<Round, Objection> {
        match (self.phase(), self.plan.system) {
            (Phase::Playing, _) => Err(Objection::RoundUnfinished),
            (Phase::Finished, _) => Err(Objection::EventOver),
            _ if self.active().count() < 2 => Err(Objection::TooFewPlayers),
            (_, System::Swiss) => Ok(swiss::pair(self)),
            (_, System::RoundRobin) => Ok(round_robin::pair(self)),
        }
    }

    /// Makes those pairings the draft.
    pub fn propose(&mut self, round: Round) {
        if self.plan.system == System::RoundRobin {
            self.plan.rounds = self.table_places().len() as u8 - 1;
        }
        self.draft = Some(round);
        self.paired_on = None;
    }
}

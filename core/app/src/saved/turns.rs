//! Taking turns in a game that may have an opening procedure and a clock, which all have to keep step.

use gomoku_rules::{Decision, Error, Move, Outcome, Stone};

use super::Record;

impl Record {
    /// The colour of the player who has to do something next.
    pub fn decider(&self) -> Stone {
        self.opening.decider().unwrap_or(self.game.to_move())
    }

    pub fn is_opening(&self) -> bool {
        self.opening.decider().is_some() && self.game.outcome().is_none()
    }

    /// Whether [`Record::play`] would accept a move.
    pub fn check(&self, next: Move) -> Result<(), Error> {
        self.game.check(next)?;
        match next {
            Move::Place(point) if self.is_opening() => self.opening.check(point.into()),
            // No procedure has more than five stones, and a swap may still be due after the fifth.
            Move::Pass if self.is_opening() => Err(Error::EarlyPass),
            _ => Ok(()),
        }
    }

    /// Within a procedure, a point is whatever the procedure wants: a stone, an offer or a pick.
    pub fn play(&mut self, next: Move) -> Result<(), Error> {
        self.check(next)?;
        if let Some(point) = next.point().filter(|_| self.is_opening()) {
            return self.decide(point.into());
        }
        let mover = self.game.to_move();
        self.game.play(next).map(|()| self.hand_over(mover))
    }

    pub fn decide(&mut self, decision: Decision) -> Result<(), Error> {
        if self.game.outcome().is_some() {
            return Err(Error::GameOver);
        }
        let decider = self.decider();
        self.opening.decide(decision)?;
        self.follow_opening(decision);
        self.hand_over(if decision == Decision::Swap { decider.opponent() } else { decider });
        Ok(())
    }

    /// Catches up with a decision that has been made or taken back.
    fn follow_opening(&mut self, decision: Decision) {
        self.game = self.opening.game();
        if decision == Decision::Swap {
            self.near = self.near.opponent();
            self.clock.iter_mut().for_each(gomoku_rules::Clock::swap);
        }
    }

    /// A player's turn lasts until the other has something to do.
    fn hand_over(&mut self, from: Stone) {
        if self.decider() != from
            && let Some(clock) = &mut self.clock
        {
            clock.end_turn(from);
        }
    }

    /// The game as it was the last time that a person had something to do, if it can go back there.
    pub fn taken_back(&self) -> Option<Self> {
        let mut earlier = self.clone();
        match self.game.outcome() {
            Some(Outcome::Time { .. }) => return None,
            Some(Outcome::Resignation { .. } | Outcome::Agreement) => return earlier.game.undo().then_some(earlier),
            _ => {}
        }
        loop {
            // The seat, and not the colour, which a swap changes.
            let is_nears_turn = |record: &Self| record.decider() == record.near;
            let was_nears_turn = is_nears_turn(&earlier);
            if earlier.game.moves().len() > earlier.opening.stones().len() {
                earlier.game.undo();
            } else {
                let decision = earlier.opening.undo()?;
                earlier.follow_opening(decision);
            }
            if Some(earlier.game.moves().len()) < self.given {
                return None;
            }
            let (decider, has_turned) = (earlier.decider(), is_nears_turn(&earlier) != was_nears_turn);
            if let Some(clock) = earlier.clock.as_mut().filter(|_| has_turned) {
                clock.take_back(decider);
            }
            if earlier.computer_playing(decider).is_none() {
                return Some(earlier);
            }
        }
    }
}

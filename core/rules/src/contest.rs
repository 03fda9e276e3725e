//! A game being played: its moves, its opening procedure and its clock, which all have to keep step.

use std::time::Duration;

use crate::{Clock, Decision, Error, Game, Move, Opening, Outcome, Procedure, Stone};

/// A [`Game`] with who acts next, and the time that they have.
///
/// ```
/// use gomoku_rules::{Contest, Decision, Opening, Procedure, Stone};
///
/// let opening = Opening::parse(Procedure::Swap2, "h8 h9 j10")?;
/// let mut contest = Contest::resume(opening.game(), opening, None)?;
/// contest.decide(Decision::Swap)?;
/// assert_eq!(contest.colour_now(Stone::Black), Stone::White);
/// # Ok::<(), gomoku_rules::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Contest {
    game: Game,
    /// Its stones are the game's first moves, and all of them until it is over.
    opening: Opening,
    clock: Option<Clock>,
}

impl From<Game> for Contest {
    /// With a free opening and no clock.
    fn from(game: Game) -> Self {
        Self { game, opening: Opening::default(), clock: None }
    }
}

impl Contest {
    /// Puts one together from its parts.
    ///
    /// # Errors
    /// [`Error::WrongOpening`] unless the game begins as the opening procedure went.
    pub fn resume(game: Game, opening: Opening, clock: Option<Clock>) -> Result<Self, Error> {
        let opened = opening.game();
        let begun = game.until(opened.moves().len());
        let is_in_step = opening.decider().is_none() || game.moves().len() == opened.moves().len();
        let fits = (begun.rule(), begun.board(), begun.to_move()) == (opened.rule(), opened.board(), opened.to_move());
        if opening.procedure() != Procedure::Free && !(is_in_step && fits) {
            return Err(Error::WrongOpening);
        }
        Ok(Self { game, opening, clock })
    }

    /// Begins from a position, whose moves count as the first stones of the procedure.
    pub fn begin(game: Game, procedure: Procedure, clock: Option<Clock>) -> Self {
        let opening = Opening::starting_with(procedure, game.moves().iter().filter_map(|next| next.point()));
        Self { game, opening, clock }
    }

    /// The board and the moves.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The opening procedure, as far as it has got.
    pub const fn opening(&self) -> &Opening {
        &self.opening
    }

    /// The time that each colour has left, in a timed game.
    pub const fn clock(&self) -> Option<Clock> {
        self.clock
    }

    /// The colour of the player who has to do something next.
    pub fn decider(&self) -> Stone {
        self.opening.decider().unwrap_or(self.game.to_move())
    }

    /// The colour that a player has after the swaps so far, given the one that they began with. And the other way round.
    pub fn colour_now(&self, first: Stone) -> Stone {
        self.opening.swaps().iter().fold(first, |stone, _| stone.opponent())
    }

    /// Whether the procedure is still under way.
    pub fn is_opening(&self) -> bool {
        self.opening.decider().is_some() && self.game.outcome().is_none()
    }

    /// Whether each player has finished a turn. In a procedure, one turn can put down several stones.
    pub fn have_both_played(&self) -> bool {
        if self.opening.decider().is_some() { self.opening.turns_taken() >= 2 } else { self.game.moves().len() >= 2 }
    }

    /// Whether a pass now would be the second in a row, which draws.
    pub fn would_pass_draw(&self) -> bool {
        self.game.moves().last() == Some(&Move::Pass)
    }

    /// Whether [`Contest::play`] would accept a move.
    ///
    /// # Errors
    /// As [`Game::check`], and within a procedure as [`Opening::check`].
    pub fn check(&self, next: Move) -> Result<(), Error> {
        self.game.check(next)?;
        match next {
            Move::Place(point) if self.is_opening() => self.opening.check(point.into()),
            // No procedure has more than five stones, and a swap may still be due after the fifth.
            Move::Pass if self.is_opening() => Err(Error::EarlyPass),
            _ => Ok(()),
        }
    }

    /// Makes a move. Within a procedure, a point is whatever the procedure wants: a stone, an offer or a pick.
    ///
    /// # Errors
    /// As [`Contest::check`]; nothing then changes.
    pub fn play(&mut self, next: Move) -> Result<(), Error> {
        self.check(next)?;
        if let Some(point) = next.point().filter(|_| self.is_opening()) {
            return self.decide(point.into());
        }
        let actor = self.acting_player();
        self.game.play(next)?;
        self.hand_over(actor);
        Ok(())
    }

    /// Takes a step in the opening procedure.
    ///
    /// # Errors
    /// [`Error::GameOver`], or as [`Opening::check`]; nothing then changes.
    pub fn decide(&mut self, decision: Decision) -> Result<(), Error> {
        if self.game.outcome().is_some() {
            return Err(Error::GameOver);
        }
        let actor = self.acting_player();
        self.opening.decide(decision)?;
        self.follow_opening(decision);
        self.hand_over(actor);
        Ok(())
    }

    /// Charges whoever has to act for time taken. One who has none left loses.
    pub fn charge(&mut self, taken: Duration) {
        let decider = self.decider();
        if let Some(clock) = self.clock.as_mut().filter(|_| self.game.outcome().is_none()) {
            clock.spend(decider, taken);
            if clock.left(decider).is_zero() {
                // It fails only for a game that is over.
                let _ = self.game.lose_on_time(decider);
            }
        }
    }

    /// As [`Game::resign`].
    ///
    /// # Errors
    /// [`Error::GameOver`].
    pub fn resign(&mut self, loser: Stone) -> Result<(), Error> {
        self.game.resign(loser)
    }

    /// As [`Game::agree_draw`].
    ///
    /// # Errors
    /// [`Error::GameOver`].
    pub fn agree_draw(&mut self) -> Result<(), Error> {
        self.game.agree_draw()
    }

    /// Takes back the last move, decision, resignation or agreed draw, and says whether there was one. A loss on time
    /// stands.
    pub fn take_back(&mut self) -> bool {
        let actor = self.acting_player();
        match self.game.outcome() {
            Some(Outcome::Time { .. }) => return false,
            Some(Outcome::Resignation { .. } | Outcome::Agreement) => return self.game.undo(),
            _ if self.game.moves().len() > self.opening.stones().len() => _ = self.game.undo(),
            _ => match self.opening.undo() {
                Some(decision) => self.follow_opening(decision),
                None => return false,
            },
        }
        let decider = self.decider();
        if self.acting_player() != actor
            && let Some(clock) = &mut self.clock
        {
            clock.take_back(decider);
        }
        true
    }

    /// Whoever has to act, named by the colour that they began with, which no swap changes.
    fn acting_player(&self) -> Stone {
        self.colour_now(self.decider())
    }

    /// Catches up with a decision that has been made or taken back.
    fn follow_opening(&mut self, decision: Decision) {
        self.game = self.opening.game();
        if decision == Decision::Swap {
            self.clock.iter_mut().for_each(Clock::swap);
        }
    }

    /// A player's turn lasts until the other has something to do.
    fn hand_over(&mut self, actor: Stone) {
        let colour = self.colour_now(actor);
        if self.acting_player() != actor
            && let Some(clock) = &mut self.clock
        {
            clock.end_turn(colour);
        }
    }
}

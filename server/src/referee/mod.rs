//! One online game and all that can happen to it. No I/O, and the time is an argument.

mod move_list;
mod offers;
#[cfg(test)]
mod tests;
mod time;

use gomoku_protocol::{Ending, EventBoard, Phrase, Player, Reason, Refusal, Rematch, Snapshot, Uncounted};
use gomoku_rules::{Clock, Contest, Decision, Game, Move, Outcome, Procedure, RuleSet, Stone};
use serde::{Deserialize, Serialize};
use time::GivenBack;
pub use time::SLOW_GRACE_MS;

use crate::ids::{GameId, PlayerId};
use crate::settings::RatingThresholds;

/// Stored as JSON, so a new field needs a default or a migration.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub id: GameId,
    pub version: i64,
    /// Stored as `rule` and `moves`, with any `procedure` and `decisions`. The match has its own clock and ending, which are by the server's time.
    #[serde(flatten, with = "move_list")]
    contest: Contest,
    /// Whether the result counts.
    pub rated: bool,
    /// Whether it would but for the pair's daily limit, their being newcomers, or its being void. A rematch takes after this.
    pub meant_to_count: bool,
    /// Whoever opened, then the other. An opening procedure may have changed their colours since.
    sides: [Side; 2],
    /// The length of the present turn.
    turn_ms: u32,
    deadline: i64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    given_back: Option<GivenBack>,
    /// The main clock, as it stood when the present turn began.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<Clock>,
    draw_offer: Option<Stone>,
    pub ending: Option<Ending>,
    #[serde(default)]
    pub beginning: Beginning,
    /// Who resigned or ran out of time, even if that made the game void.
    #[serde(skip)]
    pub quitter: Option<Stone>,
    /// Why the result did not count for both, though the game was rated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub uncounted: Option<Uncounted>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fixture: Option<Fixture>,
}

/// What a game has for being part of an event.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    pub place: EventBoard,
    /// The longest that a player's first turn can be.
    pub wait_ms: u32,
    /// When each move was made, in seconds from the start, for a page that shows them late.
    pub seconds: Vec<u32>,
}

/// How a game came about. With the default, any result counts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Beginning {
    pub started: i64,
    pub is_quick_match: bool,
    /// Strangers may watch it, if it is rated.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_public: bool,
    #[serde(rename = "bar")]
    pub thresholds: RatingThresholds,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    pub player: PlayerId,
    pub rating: i32,
    pub rating_change: Option<i32>,
    pub rematch: Rematch,
    /// The ply at which they last offered a draw. One offer a ply keeps a resent one from pestering.
    pub offered_at: Option<usize>,
    #[serde(default)]
    pub rematch_requests: u8,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_bot: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub said: Vec<Phrase>,
}

impl Match {
    pub fn new(id: GameId, rule: RuleSet, rated: bool, sides: [Side; 2], turn_ms: u32, now: i64) -> Self {
        Self {
            id,
            version: 0,
            contest: Game::new(rule).into(),
            rated,
            meant_to_count: rated,
            sides,
            turn_ms,
            deadline: now + i64::from(turn_ms),
            given_back: None,
            clock: None,
            draw_offer: None,
            ending: None,
            beginning: Beginning::default(),
            quitter: None,
            uncounted: None,
            fixture: None,
        }
    }

    /// Gives a game that has just been made an opening procedure.
    pub fn follow(&mut self, procedure: Procedure) {
        self.contest = Contest::begin(Game::new(self.rule()), procedure, None);
    }

    pub const fn procedure(&self) -> Procedure {
        self.contest.opening().procedure()
    }

    /// Stands in for a game whose row cannot be read. Its version is above any that a client has seen.
    pub fn unreadable(id: GameId, players: [PlayerId; 2]) -> Self {
        let sides = players.map(|player| Side { player, rematch: Rematch::Declined, ..Side::default() });
        let mut game = Self { version: 1 << 30, ..Self::new(id, RuleSet::default(), false, sides, 90_000, 0) };
        game.call_off();
        game
    }

    /// Whoever opened, then the other.
    pub const fn players(&self) -> [PlayerId; 2] {
        [self.sides[0].player, self.sides[1].player]
    }

    pub fn has_bot(&self) -> bool {
        self.sides.iter().any(|side| side.is_bot)
    }

    /// If strangers may watch it, the lower of its players' ratings, by which the best game is chosen.
    pub fn public_rating(&self) -> Option<i32> {
        (self.beginning.is_public && self.rated).then(|| self.sides[0].rating.min(self.sides[1].rating))
    }

    pub fn decisions_made(&self) -> usize {
        self.contest.opening().decisions().len()
    }

    /// In a slow game that is over, the player who has yet to answer the other's offer of a rematch.
    pub fn asked_for_slow_rematch(&self) -> Option<PlayerId> {
        let is_asked = self.is_slow() && self.sides.iter().any(|side| side.rematch == Rematch::Wanted);
        self.sides.iter().find(|side| is_asked && side.rematch == Rematch::Undecided).map(|side| side.player)
    }

    /// Whether a game that has just ended was long enough to show anything.
    pub fn is_real(&self, now: i64) -> bool {
        let Beginning { started, thresholds, .. } = self.beginning;
        self.ending.is_some_and(|ending| ending.reason != Reason::Void)
            && self.plies() >= thresholds.real_game_moves.into()
            && (now - started).abs() >= i64::from(thresholds.real_game_seconds) * 1000
    }

    pub fn colour_of(&self, player: PlayerId) -> Result<Stone, Refusal> {
        let colour = [Stone::Black, Stone::White].into_iter().find(|&stone| self.side(stone).player == player);
        colour.ok_or(Refusal::NotYourGame)
    }

    /// The place in [`Match::players`] of whoever has a colour.
    pub fn seat(&self, stone: Stone) -> usize {
        self.contest.colour_now(stone) as usize
    }

    pub fn side(&self, stone: Stone) -> &Side {
        &self.sides[self.seat(stone)]
    }

    pub fn side_mut(&mut self, stone: Stone) -> &mut Side {
        &mut self.sides[self.seat(stone)]
    }

    pub const fn rule(&self) -> RuleSet {
        self.contest.game().rule()
    }

    pub fn deadline(&self) -> Option<i64> {
        self.ending.is_none().then_some(self.deadline)
    }

    /// The colour of the player who has to act.
    pub fn decider(&self) -> Stone {
        self.contest.decider()
    }

    pub fn plies(&self) -> usize {
        self.contest.game().moves().len()
    }

    fn ensure_live(&self) -> Result<(), Refusal> {
        self.ending.map_or(Ok(()), |_| Err(Refusal::GameOver))
    }

    pub fn have_both_played(&self) -> bool {
        self.contest.have_both_played()
    }

    /// An event needs a result however soon a game ends.
    fn end(&mut self, winner: Option<Stone>, reason: Reason) {
        let is_void = !self.have_both_played() && self.fixture.is_none() || reason == Reason::Void;
        self.ending =
            Some(if is_void { Ending { winner: None, reason: Reason::Void } } else { Ending { winner, reason } });
        self.rated &= !is_void;
        self.uncounted = self.uncounted.filter(|_| !is_void);
        self.draw_offer = None;
    }

    pub fn call_off(&mut self) {
        self.end(None, Reason::Void);
    }

    pub fn play(&mut self, stone: Stone, ply: usize, next: Move, now: i64) -> Result<(), Refusal> {
        let game = self.contest.game();
        if game.moves().get(ply) == Some(&next) && game.mover(ply) == stone {
            return Ok(());
        }
        self.ensure_live()?;
        if self.contest.decider() != stone {
            return Err(Refusal::NotYourTurn);
        }
        if ply != game.moves().len() {
            return Err(Refusal::WrongPly);
        }
        if self.contest.is_opening() {
            return Err(Refusal::IllegalMove);
        }
        self.contest.play(next).map_err(|_| Refusal::IllegalMove)?;
        self.note_time(now);
        self.hand_over(stone, now);
        // Moving is a way to decline.
        self.draw_offer.take_if(|offerer| *offerer != stone);
        if let Some(outcome) = self.contest.game().outcome() {
            let reason = match outcome {
                Outcome::Five { .. } => Reason::Five,
                Outcome::Foul(_) => Reason::Forbidden,
                Outcome::TwoPasses => Reason::TwoPasses,
                _ => Reason::FullBoard,
            };
            self.end(outcome.winner(), reason);
        }
        Ok(())
    }

    /// Takes a step in the opening procedure. A player's turn lasts until the other has something to do.
    pub fn decide(&mut self, stone: Stone, made: usize, decision: Decision, now: i64) -> Result<(), Refusal> {
        let decisions = self.contest.opening().decisions();
        if decisions.get(made) == Some(&decision) {
            return Ok(());
        }
        self.ensure_live()?;
        if self.contest.decider() != stone {
            return Err(Refusal::NotYourTurn);
        }
        if made != decisions.len() {
            return Err(Refusal::WrongPly);
        }
        self.contest.decide(decision).map_err(|_| Refusal::IllegalMove)?;
        self.note_time(now);
        let is_swap = decision == Decision::Swap;
        self.clock.iter_mut().filter(|_| is_swap).for_each(Clock::swap);
        let colour = if is_swap { stone.opponent() } else { stone };
        if self.contest.decider() != colour {
            self.hand_over(colour, now);
        }
        Ok(())
    }

    fn note_time(&mut self, now: i64) {
        let (plies, seconds) = (self.plies(), (now - self.beginning.started).unsigned_abs().div_ceil(1000) as u32);
        self.fixture.iter_mut().for_each(|fixture| fixture.seconds.resize(plies, seconds));
    }

    /// The moves that had been made by a time, unless the game is over.
    pub fn seen_at(&self, time: i64) -> Game {
        let is_made = |&&seconds: &&u32| {
            self.ending.is_some() || self.beginning.started + 1000 * i64::from(seconds) <= time + 999
        };
        self.contest.game().until(self.fixture.iter().flat_map(|fixture| &fixture.seconds).take_while(is_made).count())
    }

    /// Does nothing to a game that is over.
    pub fn resign(&mut self, stone: Stone) {
        if self.ending.is_none() {
            self.quitter = Some(stone);
            self.end(Some(stone.opponent()), Reason::Resignation);
        }
    }

    /// The names are those of [`Match::players`].
    pub fn snapshot(&self, names: &[String; 2], now: i64) -> Snapshot {
        let sides = [Stone::Black, Stone::White].map(|stone| (self.side(stone), &names[self.seat(stone)]));
        let [black, white] = sides.map(|(side, name)| Player {
            id: side.player.0,
            name: name.clone(),
            rating: side.rating,
            rating_change: side.rating_change,
            rematch: side.rematch,
            bot: side.is_bot,
            said: side.said.clone(),
        });
        Snapshot {
            id: self.id.0,
            version: self.version,
            started: u64::try_from(self.beginning.started).ok().filter(|&started| started > 0),
            rule: self.rule(),
            rated: self.rated,
            black,
            white,
            moves: self.contest.game().to_string(),
            opening: self.contest.opening().clone(),
            event: self.fixture.as_ref().map(|fixture| fixture.place),
            turn_ms: self.turn_ms,
            left_ms: self.left_ms(now),
            given_back_ms: self.given_back.map(|given| given.ms).filter(|&ms| ms > 0),
            clock: self.clock,
            draw_offer: self.draw_offer,
            ending: self.ending,
            uncounted: self.uncounted,
        }
    }
}

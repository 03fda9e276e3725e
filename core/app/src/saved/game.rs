use chrono::{DateTime, FixedOffset};
use gomoku_engine::{Level, is_even_start};
use gomoku_rules::{Clock, Contest, Game, Outcome, Procedure, Stone};
use serde::{Deserialize, Serialize};

use super::{Format, Revised, Revision};

/// A game and who played it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts, and each is a field of the file")]
pub(crate) struct SavedGame {
    pub started: DateTime<FixedOffset>,
    /// Change it through [`SavedGame::change`].
    #[serde(flatten)]
    pub contest: Contest,
    /// How many moves were on the board before play began, where that was not the empty board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given: Option<usize>,
    pub opponent: Opponent,
    /// What an online opponent was called.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// That opponent was one of the server's bots.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_against_bot: bool,
    /// The colour of the player on the near side: "You", or Player 1. A swap changes it.
    pub near: Stone,
    /// The earlier games in this run of rematches.
    pub earlier: Score,
    /// It is played as in a tournament, with no help of any kind.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub strict: bool,
    /// A hint or an undo has been used against the computer, so the result is not rated.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub aided: bool,
    /// The player has stopped its clock.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
    /// It is over and a rematch has been asked for. That has no file before its first move, so Continue gets there from this.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub rematch_waits: bool,
    /// Two devices went on with a game differently, and this is the one that lost its place.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_fork: bool,
    /// As it was read. Saving the game gives its file a later one.
    #[serde(default, skip_serializing_if = "Revision::is_empty")]
    pub revision: Revision,
}

impl Format for SavedGame {
    const VERSION: u32 = 4;

    fn complete(&mut self, bytes: &[u8]) {
        self.revision.default_to_contents(bytes);
    }
}

impl Revised for SavedGame {
    fn revision(&mut self) -> &mut Revision {
        &mut self.revision
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Opponent {
    Computer {
        level: Level,
        /// Colours change at each rematch.
        alternate: bool,
    },
    Friend,
    Online,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Score {
    pub near: u32,
    pub far: u32,
}

impl SavedGame {
    /// A game that follows no other.
    pub fn new(started: DateTime<FixedOffset>, contest: Contest, opponent: Opponent, near: Stone) -> Self {
        Self {
            started,
            contest,
            given: None,
            opponent,
            name: None,
            is_against_bot: false,
            near,
            earlier: Score::default(),
            strict: false,
            aided: false,
            paused: false,
            rematch_waits: false,
            is_fork: false,
            revision: Revision::default(),
        }
    }

    /// A game against the computer from a position, with the player to move.
    pub fn from_position(started: DateTime<FixedOffset>, game: Game, level: Level) -> Self {
        let given = Some(game.moves().len());
        let near = game.to_move();
        Self { given, ..Self::new(started, game.into(), Opponent::Computer { level, alternate: false }, near) }
    }

    pub const fn game(&self) -> &Game {
        self.contest.game()
    }

    /// Whether another copy has no move and no result that this one lacks.
    pub fn includes(&self, other: &Self) -> bool {
        let (game, other) = (self.game(), other.game());
        let has_same_start = game.rule() == other.rule() && game.until(0).board() == other.until(0).board();
        let has_same_end = game.moves() == other.moves() && game.outcome() == other.outcome();
        has_same_start && (has_same_end || other.outcome().is_none() && game.moves().starts_with(other.moves()))
    }

    /// Whether play began from one of the engine's even openings.
    pub fn began_even(&self) -> bool {
        self.given.is_some_and(|given| is_even_start(&self.game().unfinished().until(given)))
    }

    /// Whether this is a whole game, and not one from a position that somebody chose. Only whole games are rated.
    pub fn is_whole(&self) -> bool {
        self.given.is_none() || self.began_even()
    }

    /// The colour that gained from moving first, if nothing was done to make the opening even.
    pub fn head_start(&self) -> Option<Stone> {
        (self.given.is_none() && self.contest.opening().procedure() == Procedure::Free).then_some(Stone::Black)
    }

    /// The colour of the one player who is "you". On a shared screen there is none.
    pub fn own_colour(&self) -> Option<Stone> {
        (self.opponent != Opponent::Friend).then_some(self.near)
    }

    /// The next game of the run, with the same start, procedure and clock.
    pub fn rematch(&self, started: DateTime<FixedOffset>) -> Self {
        let near = match self.opponent {
            Opponent::Computer { alternate: false, .. } => self.first_colour(),
            _ => self.first_colour().opponent(),
        };
        let start = self.game().unfinished().until(self.given.unwrap_or(0));
        let clock = self.contest.clock().map(|clock| Clock::new(clock.control()));
        let contest = Contest::begin(start, self.contest.opening().procedure(), clock);
        let next = Self::new(started, contest, self.opponent, near);
        Self { given: self.given, strict: self.strict, earlier: self.score(), ..next }
    }

    /// The near player's colour before any swap.
    pub fn first_colour(&self) -> Stone {
        self.contest.colour_now(self.near)
    }

    /// Changes the contest, and follows the near player through any swap.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Contest) -> T) -> T {
        let first = self.first_colour();
        let result = change(&mut self.contest);
        self.near = self.contest.colour_now(first);
        result
    }

    /// The game as it was the last time that a person had something to do, if it can go back there.
    pub fn taken_back(&self) -> Option<Self> {
        let mut earlier = Some(self).filter(|_| !self.strict)?.clone();
        earlier.aided = self.opponent != Opponent::Friend;
        let was_given_up = matches!(self.game().outcome(), Some(Outcome::Resignation { .. } | Outcome::Agreement));
        while earlier.change(Contest::take_back) && Some(earlier.game().moves().len()) >= self.given {
            if was_given_up || earlier.computer_playing(earlier.contest.decider()).is_none() {
                return Some(earlier);
            }
        }
        None
    }

    /// The running score, this game included. Deriving it lets undo take a point back.
    pub fn score(&self) -> Score {
        let winner = self.game().outcome().and_then(Outcome::winner);
        Score {
            near: self.earlier.near.saturating_add(u32::from(winner == Some(self.near))),
            far: self.earlier.far.saturating_add(u32::from(winner == Some(self.near.opponent()))),
        }
    }

    /// The computer's level, if it plays this colour.
    pub fn computer_playing(&self, stone: Stone) -> Option<Level> {
        match self.opponent {
            Opponent::Computer { level, .. } if stone != self.near => Some(level),
            _ => None,
        }
    }
}

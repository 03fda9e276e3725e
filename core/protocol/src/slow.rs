//! Games that are played over days, and invitations that wait for an answer.

use gomoku_rules::{Procedure, RuleSet, TimeControl};
use serde::{Deserialize, Serialize};

use crate::{InviteCode, Person};

/// The most slow games and open slow invitations that an account can have together.
pub const MOST_SLOW_GAMES: usize = 30;

/// An open invitation to a slow game, or a friend's challenge to a game of either kind.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// The code that joins it or withdraws it.
    pub code: InviteCode,
    /// The rule set of its game.
    pub rule: RuleSet,
    /// Whether the game is meant to count.
    pub rated: bool,
    /// The game's clock, or `None` for the server's timed turns.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
    /// The game's opening procedure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub procedure: Option<Procedure>,
    /// When it lapses, in milliseconds since 1970.
    pub expires: i64,
    /// The ticket that it was made with. Only its host is told.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ticket: Option<u64>,
    /// In a challenge, the other player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub friend: Option<Person>,
}

/// What is waiting for a player, as a phone in the background is told.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turns {
    /// The slow games in which the player has to act, the most urgent first.
    pub games: Vec<Turn>,
    /// The challenges that they have not answered.
    pub challenges: Vec<Invitation>,
}

/// A slow game in which it is the player's move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// The game's id.
    pub game: i64,
    /// The number of moves so far.
    pub ply: usize,
    /// The number of decisions so far in the opening procedure.
    pub made: usize,
    /// The other player's name.
    pub opponent: String,
    /// The time that is left for this turn.
    pub left_ms: u32,
}

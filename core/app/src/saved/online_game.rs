//! Online games, as the device keeps them.

use std::ops::Deref;

use chrono::{DateTime, FixedOffset};
use gomoku_protocol::{Invitation, Snapshot};
use gomoku_rules::{Contest, Decision, Move, Stone};
use serde::{Deserialize, Serialize};

use super::{Format, Opponent, SavedGame};
use crate::api::GameId;

/// The player's slow games, so that they show and can be played with no connection.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SlowGames {
    /// Those in play, and those whose result the player has yet to see.
    pub games: Vec<OnlineGame>,
    /// The player's own invitations that nobody has taken up yet.
    pub invitations: Vec<Invitation>,
}

impl Format for SlowGames {
    const VERSION: u32 = 1;
}

/// An online game as the server last told it, and what the player has done since.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OnlineGame {
    /// Its place in the history, fixed at the start so that it cannot go in twice.
    pub file: GameId,
    pub started: DateTime<FixedOffset>,
    pub near: Stone,
    pub snapshot: Confirmed,
    /// When this turn ends by the device's clock, in milliseconds since 1970.
    pub deadline: u64,
    /// A move that is on the board but not yet in the snapshot.
    pub pending: Option<Move>,
    /// The same, for a step of an opening procedure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deciding: Option<Decision>,
    pub resigning: bool,
    /// The ply at which the player last offered a draw.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offered_at: Option<usize>,
    /// How many phrases the opponent had said when the player last moved. Only a later one is shown.
    #[serde(default)]
    pub phrases_answered: usize,
    /// The game's steps when the player last had a slow game's board open on their own turn. No notification tells of that turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opened_at: Option<usize>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_blocked_opponent: bool,
}

/// A snapshot, with its moves put through the referee once.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Snapshot", into = "Snapshot")]
pub(crate) struct Confirmed {
    snapshot: Snapshot,
    pub contest: Contest,
}

impl From<Snapshot> for Confirmed {
    fn from(snapshot: Snapshot) -> Self {
        Self { contest: snapshot.contest(), snapshot }
    }
}

impl Confirmed {
    /// As the player with this colour would find it in their history.
    pub fn seen_by(&self, near: Stone, started: DateTime<FixedOffset>) -> SavedGame {
        let opponent = self.player(near.opponent());
        SavedGame {
            name: Some(opponent.name.clone()),
            is_against_bot: opponent.bot,
            ..SavedGame::new(started, self.contest.clone(), Opponent::Online, near)
        }
    }
}

impl From<Confirmed> for Snapshot {
    fn from(confirmed: Confirmed) -> Self {
        confirmed.snapshot
    }
}

impl Deref for Confirmed {
    type Target = Snapshot;

    fn deref(&self) -> &Snapshot {
        &self.snapshot
    }
}

use std::ops::Deref;

use chrono::{DateTime, FixedOffset};
use gomoku_protocol::{Address, EventView, InviteCode, PublicKey, Refusal, Request, Snapshot};
use gomoku_rules::{Contest, Decision, Move, Stone};
use serde::{Deserialize, Serialize};

use super::{Format, Opponent, SavedGame};
use crate::api::GameId;

/// What has to outlast the process for online play. It holds no secret.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Membership {
    /// `None` leaves it to the build's default.
    pub server: Option<Address>,
    /// Who the server at that address last proved to be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub identity: Option<PublicKey>,
    /// An address that was left while its account still had a secret, which is made from the address.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub former: Option<Address>,
    /// The server has had an account for this device, so its lack of one is worth telling.
    pub known: bool,
    /// An event has online games to come, so the app connects as it starts.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_expected: bool,
    /// An invitation waits for the player to be there, so the app connects as it starts.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_awaited: bool,
    /// The code in a link that was opened, to be used once the player is signed in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invited: Option<InviteCode>,
    /// What the player has asked of events, and the server has yet to answer, the oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub directions: Vec<Request>,
    /// The id and the name of each event that has directions waiting, since the server may never name it again.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub event_names: Vec<(i64, String)>,
    /// The directions that were not carried out, the oldest first, until the player dismisses them or tries again.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub failed: Vec<FailedChange>,
    /// The unfinished event on real boards that the player last looked at as its organiser, without the directions that
    /// are waiting. Its results can then be entered after a restart with the server away.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub running: Option<EventView>,
    /// When the next page closes of the events that the player runs, so that they are told even without a connection.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page_closes: Option<i64>,
    /// The online game on the board, until the player leaves its result.
    #[serde(rename = "sitting")]
    pub game: Option<OnlineGame>,
}

impl Format for Membership {
    const VERSION: u32 = 4;
}

/// A change to an event that was not made.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FailedChange {
    pub event_name: String,
    pub request: Request,
    /// Nothing, if it was never answered because the server or the account has changed.
    pub reason: Option<Refusal>,
}

impl FailedChange {
    /// Nothing for an event that could not be made.
    pub const fn event(&self) -> Option<i64> {
        if let Request::Direct { event, .. } = self.request { Some(event) } else { None }
    }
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
        let name = Some(self.player(near.opponent()).name.clone());
        SavedGame { name, ..SavedGame::new(started, self.contest.clone(), Opponent::Online, near) }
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

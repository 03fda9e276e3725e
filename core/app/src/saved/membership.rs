use gomoku_protocol::{Address, Request, Snapshot};
use gomoku_rules::{Move, Stone};
use serde::{Deserialize, Serialize};

use super::Format;
use crate::GameId;

/// What has to outlast the process for online play. It holds no secret.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Membership {
    /// `None` leaves it to the build's default.
    pub server: Option<Address>,
    /// The server has had an account for this device, so its lack of one is worth telling.
    pub known: bool,
    /// The online game on the board, until the player leaves its result.
    pub sitting: Option<Sitting>,
}

impl Format for Membership {
    const VERSION: u32 = 1;
}

/// An online game as the server last told it, and what the player has done since.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sitting {
    /// Its place in the history, fixed at the start so that it cannot go in twice.
    pub file: GameId,
    pub started: chrono::DateTime<chrono::FixedOffset>,
    pub near: Stone,
    pub snapshot: Snapshot,
    /// When this turn ends by the device's clock, in milliseconds since 1970.
    pub deadline: u64,
    /// A move that is on the board but not yet in the snapshot.
    pub pending: Option<Move>,
    pub resigning: bool,
}

impl Sitting {
    pub fn is_live(&self) -> bool {
        self.snapshot.ending.is_none()
    }

    /// The moves that the server has.
    pub fn ply(&self) -> usize {
        self.snapshot.moves.split_whitespace().count()
    }

    /// What the server has yet to acknowledge.
    pub fn unsent(&self) -> impl Iterator<Item = Request> + use<> {
        let (game, ply) = (self.snapshot.id, self.ply());
        let resignation = self.resigning.then_some(Request::Resign { game });
        self.pending.map(|next| Request::Move { game, ply, next }).into_iter().chain(resignation)
    }
}

//! What a transaction announces once it is durable, and what a connection can listen to.

use gomoku_protocol::{Snapshot, SyncStep};
use serde::{Deserialize, Serialize};

use crate::ids::{EventId, GameId, PlayerId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Topic {
    /// An account, and the games that it plays.
    Player(PlayerId),
    /// A game, for those who watch it.
    Game(GameId),
    /// A player's comings and goings, and the start and end of their games, for their friends.
    Friend(PlayerId),
    Event(EventId),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Change {
    /// A game has begun or changed. This goes to the game's topic, and to those of its players.
    Game(Box<Snapshot>),
    /// Something in this player's state has changed.
    Account(PlayerId),
    /// This player's friends, or their requests, have changed.
    Friends(PlayerId),
    /// This player's files have had this step, or are no longer kept.
    Sync(PlayerId, Option<SyncStep>),
    /// This player has come or gone.
    Presence(PlayerId),
    /// An event has a new version, or has been deleted.
    Event(EventId),
    /// Some change may have gone untold, on any topic.
    Anything,
}

//! The table `presences`, which has the connections of bots and of players who have friends.

use super::waits::Place;
use super::{Outcome, Tx, args};
use crate::ids::{ConnectionId, NodeId, PlayerId};

/// Finds a connection of the player `p`. A node that has died leaves its rows behind.
macro_rules! presence_of_p {
    () => {
        "SELECT 1 FROM presences WHERE presences.player = p.id AND node IN (SELECT id FROM nodes)"
    };
}
pub(super) use presence_of_p;

/// Finds the live game of the player `p`, if it is in play.
macro_rules! live_game_of_p {
    () => {
        "SELECT g.id FROM games g WHERE g.id = p.last_game AND g.deadline IS NOT NULL"
    };
}
pub(super) use live_game_of_p;

/// It also clears away what dead nodes have left of this player.
pub async fn add(tx: &mut Tx, player: PlayerId, place: Place) -> Outcome<()> {
    tx.write("DELETE FROM presences WHERE player = $1 AND node NOT IN (SELECT id FROM nodes)", args![player]).await?;
    let insert = "INSERT INTO presences VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
    tx.write(insert, args![player, place.connection, place.node]).await.map(drop)
}

pub async fn remove(tx: &mut Tx, player: PlayerId, connection: ConnectionId) -> Outcome<()> {
    tx.write("DELETE FROM presences WHERE player = $1 AND connection = $2", args![player, connection]).await.map(drop)
}

pub async fn remove_all_on(tx: &mut Tx, node: NodeId) -> Outcome<()> {
    tx.write("DELETE FROM presences WHERE node = $1", args![node]).await.map(drop)
}

pub async fn remove_all_of(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    tx.write("DELETE FROM presences WHERE player = $1", args![player]).await.map(drop)
}

/// The connected bots that have no game. The one that has rested longest is first, which leaves the others for rematches.
pub async fn free_bots(tx: &mut Tx) -> Outcome<Vec<PlayerId>> {
    let select = concat!(
        "SELECT p.id FROM players p WHERE is_bot = 1 AND EXISTS (",
        presence_of_p!(),
        ") AND NOT EXISTS (",
        live_game_of_p!(),
        ") ORDER BY coalesce(last_game, 0), p.id"
    );
    tx.values(select, args![]).await
}

/// How many bots have a game in play, whether or not they are connected.
pub async fn count_playing_bots(tx: &mut Tx) -> Outcome<i64> {
    tx.count(concat!("SELECT count(*) FROM players p WHERE is_bot = 1 AND EXISTS (", live_game_of_p!(), ")"), args![])
        .await
}

//! The table `blocks`.

use super::{Outcome, Tx, args};
use crate::ids::PlayerId;

pub async fn has(tx: &mut Tx, player: PlayerId, blocked: PlayerId) -> Outcome<bool> {
    tx.exists("SELECT player FROM blocks WHERE player = $1 AND blocked = $2", args![player, blocked]).await
}

/// Whether either has blocked the other.
pub async fn is_between(tx: &mut Tx, one: PlayerId, other: PlayerId) -> Outcome<bool> {
    let select = "SELECT player FROM blocks WHERE player = $1 AND blocked = $2 OR player = $2 AND blocked = $1";
    tx.exists(select, args![one, other]).await
}

pub async fn add(tx: &mut Tx, player: PlayerId, blocked: PlayerId) -> Outcome<()> {
    tx.write("INSERT INTO blocks VALUES ($1, $2) ON CONFLICT DO NOTHING", args![player, blocked]).await.map(drop)
}

pub async fn remove(tx: &mut Tx, player: PlayerId, blocked: PlayerId) -> Outcome<()> {
    tx.write("DELETE FROM blocks WHERE player = $1 AND blocked = $2", args![player, blocked]).await.map(drop)
}

pub async fn remove_all_by(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    tx.write("DELETE FROM blocks WHERE player = $1", args![player]).await.map(drop)
}

pub async fn remove_all_with(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    tx.write("DELETE FROM blocks WHERE player = $1 OR blocked = $1", args![player]).await.map(drop)
}

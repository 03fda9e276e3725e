//! The table `device_codes`.

use super::{Outcome, Tx, args};
use crate::ids::PlayerId;

pub async fn replace(tx: &mut Tx, player: PlayerId, hash: &str, expires: i64) -> Outcome<()> {
    remove(tx, player).await?;
    tx.write("INSERT INTO device_codes VALUES ($1, $2, $3, NULL)", args![player, hash, expires]).await.map(drop)
}

/// The account that a code lets this device into.
pub async fn owner(tx: &mut Tx, hash: &str, device: &str) -> Outcome<Option<PlayerId>> {
    let select =
        "SELECT player FROM device_codes WHERE hash = $1 AND (used_by IS NULL AND expires > $2 OR used_by = $3)";
    tx.value(select, args![hash, tx.now, device]).await
}

pub async fn mark_used(tx: &mut Tx, player: PlayerId, device: &str) -> Outcome<()> {
    tx.write("UPDATE device_codes SET used_by = $2 WHERE player = $1", args![player, device]).await.map(drop)
}

pub async fn remove(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    tx.write("DELETE FROM device_codes WHERE player = $1", args![player]).await.map(drop)
}

pub async fn remove_all(tx: &mut Tx) -> Outcome<()> {
    tx.write("DELETE FROM device_codes", args![]).await.map(drop)
}

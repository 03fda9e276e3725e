//! The devices that can sign in to each account, which are stored as public keys or as the hashes of secrets.
//!
//! An account's first device is in `players.secret_hash`, and any others are in the table `devices`.

use gomoku_protocol::DeviceKind;

use super::players::edit_whole;
use super::{Outcome, Tx, args, device_codes, from_json};
use crate::ids::PlayerId;
use crate::json::to_json;

pub async fn owner(tx: &mut Tx, device: &str) -> Outcome<Option<PlayerId>> {
    let select = "SELECT id FROM players WHERE secret_hash = $1 \
                  UNION ALL SELECT player FROM devices WHERE secret_hash = $1";
    tx.value(select, args![device]).await
}

/// The first device of each table that sorts at or after `start`, with its owner.
pub async fn next_from(tx: &mut Tx, start: &str) -> Outcome<Vec<(PlayerId, String)>> {
    let select = "SELECT * FROM (SELECT id, secret_hash FROM players WHERE secret_hash >= $1 \
                  ORDER BY secret_hash LIMIT 1) AS first_devices \
                  UNION ALL SELECT * FROM (SELECT player, secret_hash FROM devices WHERE secret_hash >= $1 \
                  ORDER BY secret_hash LIMIT 1) AS other_devices";
    tx.rows(select, args![start]).await
}

/// All but the first.
pub async fn more_of(tx: &mut Tx, player: PlayerId) -> Outcome<Vec<String>> {
    tx.values("SELECT secret_hash FROM devices WHERE player = $1", args![player]).await
}

async fn set_first(tx: &mut Tx, player: PlayerId, device: Option<&str>) -> Outcome<()> {
    edit_whole(tx, player).await?.secret_hash = device.map(str::to_owned);
    tx.write("UPDATE players SET secret_hash = $2 WHERE id = $1", args![player, device]).await.map(drop)
}

/// The device must belong to no account.
pub async fn add(tx: &mut Tx, player: PlayerId, device: &str) -> Outcome<()> {
    if edit_whole(tx, player).await?.secret_hash.is_none() {
        return set_first(tx, player, Some(device)).await;
    }
    tx.write("INSERT INTO devices VALUES ($1, $2)", args![device, player]).await.map(drop)
}

/// If it was the first, another takes its place. Any code for a new device ends, because this one may have made it.
pub async fn remove(tx: &mut Tx, player: PlayerId, device: &str) -> Outcome<()> {
    device_codes::remove(tx, player).await?;
    tx.write("DELETE FROM device_notes WHERE player = $1 AND device = $2", args![player, device]).await?;
    let delete = "DELETE FROM devices WHERE secret_hash = $1";
    if edit_whole(tx, player).await?.secret_hash.as_deref() != Some(device) {
        return tx.write(delete, args![device]).await.map(drop);
    }
    let successor = more_of(tx, player).await?.pop();
    if let Some(successor) = &successor {
        tx.write(delete, args![successor]).await?;
    }
    set_first(tx, player, successor.as_deref()).await
}

/// Leaves an account with this device alone, or with none.
pub async fn replace_all(tx: &mut Tx, player: PlayerId, device: Option<&str>) -> Outcome<()> {
    set_first(tx, player, device).await?;
    device_codes::remove(tx, player).await?;
    tx.write("DELETE FROM device_notes WHERE player = $1", args![player]).await?;
    tx.write("DELETE FROM devices WHERE player = $1", args![player]).await.map(drop)
}

pub async fn note(tx: &mut Tx, player: PlayerId, device: &str, kind: DeviceKind) -> Outcome<()> {
    let upsert = "INSERT INTO device_notes VALUES ($1, $2, $3, $4) \
                  ON CONFLICT (player, device) DO UPDATE SET kind = $3, seen = $4";
    tx.write(upsert, args![player, device, to_json(&kind), tx.now]).await.map(drop)
}

/// Each device that has said what it is, with when it last did.
pub async fn notes(tx: &mut Tx, player: PlayerId) -> Outcome<Vec<(String, DeviceKind, i64)>> {
    let rows: Vec<(String, String, i64)> =
        tx.rows("SELECT device, kind, seen FROM device_notes WHERE player = $1", args![player]).await?;
    rows.into_iter().map(|(device, kind, seen)| Ok((device, from_json(&kind)?, seen))).collect()
}

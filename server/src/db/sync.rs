//! The tables `sync_accounts`, `sync_steps` and `sync_files`.

use gomoku_protocol::{SyncStep, SyncedFile};
use sqlx::FromRow;

use super::{Outcome, Tx, args};
use crate::ids::PlayerId;
use crate::json::to_json;

#[derive(FromRow)]
pub struct Account {
    /// Nothing once sync has been turned off.
    pub head: Option<SyncStep>,
    pub used: i64,
}

pub async fn account(tx: &mut Tx, player: PlayerId) -> Outcome<Option<Account>> {
    tx.row("SELECT head, used FROM sync_accounts WHERE player = $1", args![player]).await
}

/// Makes a step the latest, and forgets those before `oldest`.
pub async fn add_step(tx: &mut Tx, player: PlayerId, step: SyncStep, used: i64, oldest: SyncStep) -> Outcome<()> {
    let upsert =
        "INSERT INTO sync_accounts VALUES ($1, $2, $3) ON CONFLICT (player) DO UPDATE SET head = $2, used = $3";
    tx.write(upsert, args![player, step, used]).await?;
    tx.write("DELETE FROM sync_steps WHERE player = $1 AND step < $2", args![player, oldest]).await?;
    tx.write("INSERT INTO sync_steps VALUES ($1, $2)", args![player, step]).await.map(drop)
}

/// A step that is no longer recent is still known while a file dates from it.
pub async fn knows_step(tx: &mut Tx, player: PlayerId, step: SyncStep) -> Outcome<bool> {
    let select = "SELECT step FROM sync_steps WHERE player = $1 AND step = $2 \
                  UNION ALL SELECT step FROM sync_files WHERE player = $1 AND step = $2";
    tx.exists(select, args![player, step]).await
}

/// The next steps that any file dates from, each with the size of those files.
pub async fn sizes_after(tx: &mut Tx, player: PlayerId, after: SyncStep, most: i64) -> Outcome<Vec<(SyncStep, i64)>> {
    let select = "SELECT step, CAST(sum(size) AS BIGINT) FROM sync_files WHERE player = $1 AND step > $2 \
                  GROUP BY step ORDER BY step LIMIT $3";
    tx.rows(select, args![player, after, most]).await
}

pub async fn files_between(tx: &mut Tx, player: PlayerId, after: SyncStep, last: SyncStep) -> Outcome<Vec<SyncedFile>> {
    let select = "SELECT name, contents FROM sync_files WHERE player = $1 AND step > $2 AND step <= $3";
    let rows: Vec<(String, String)> = tx.rows(select, args![player, after, last]).await?;
    Ok(rows.into_iter().map(|(name, contents)| SyncedFile { name, contents }).collect())
}

/// Removes any files with these names, and gives the size that they had.
pub async fn remove_files(tx: &mut Tx, player: PlayerId, names: &[&str]) -> Outcome<i64> {
    let delete = tx.pick(
        "DELETE FROM sync_files WHERE player = $1 AND name IN (SELECT value FROM json_each($2)) RETURNING size",
        "DELETE FROM sync_files WHERE player = $1 \
         AND name = ANY (ARRAY(SELECT json_array_elements_text($2::json))) RETURNING size",
    );
    Ok(tx.write_returning::<i64>(delete, args![player, to_json(&names)]).await?.into_iter().sum())
}

pub async fn add_files(tx: &mut Tx, player: PlayerId, step: SyncStep, files: &[&SyncedFile]) -> Outcome<()> {
    macro_rules! insert_from {
        ($rows:literal) => {
            concat!(
                "INSERT INTO sync_files SELECT $1, value ->> 0, $2, CAST(value ->> 1 AS BIGINT), value ->> 2 FROM ",
                $rows
            )
        };
    }
    let insert = tx.pick(insert_from!("json_each($3)"), insert_from!("jsonb_array_elements($3::jsonb)"));
    let rows: Vec<_> = files.iter().map(|file| (&file.name, file.size(), &file.contents)).collect();
    tx.write(insert, args![player, step, to_json(&rows)]).await.map(drop)
}

/// Leaves only the note that sync has been turned off.
pub async fn stop(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    remove_all(tx, player).await?;
    tx.write("INSERT INTO sync_accounts VALUES ($1, NULL, 0)", args![player]).await.map(drop)
}

pub async fn remove_all(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    tx.write("DELETE FROM sync_files WHERE player = $1", args![player]).await?;
    tx.write("DELETE FROM sync_steps WHERE player = $1", args![player]).await?;
    tx.write("DELETE FROM sync_accounts WHERE player = $1", args![player]).await.map(drop)
}

//! Making a database fit to serve, when it is from an older server or from a backup.

use anyhow::Result;

use super::{games, names};
use crate::db::{self, Database};
use crate::referee::{Match, SLOW_GRACE_MS};

/// The slow games that one transaction changes.
const GAMES_AT_ONCE: i64 = 1000;

/// Brings a database to the present format.
pub async fn migrate(db: &Database) -> Result<()> {
    db.migrate().await?;
    loop {
        let mut tx = db.begin().await?;
        let unkeyed = db::players::without_name_key(&mut tx).await?;
        for (player, name) in &unkeyed {
            db::players::fill_in_name_key(&mut tx, *player, &names::name_key(name)).await?;
        }
        tx.commit().await?;
        if unkeyed.is_empty() {
            return Ok(());
        }
    }
}

/// A backup's live games may have ended since, in ways that are no longer known, so they are void. Gives how many there
/// were. Slow games go on, and whoever may have to make a lost move again has time for it.
pub async fn after_restoring(db: &Database) -> Result<usize> {
    let mut tx = db.begin().await?;
    let now = tx.now;
    let live = db::games::live_ids(&mut tx).await?;
    db::games::hold(&mut tx, &live).await?;
    for &id in &live {
        games::adjust(&mut tx, id, Match::call_off).await?;
    }
    db::waits::remove_all(&mut tx).await?;
    db::nodes::remove_all(&mut tx).await?;
    tx.commit().await?;
    loop {
        let mut tx = db.begin().await?;
        let urgent = db::games::slow_due_by(&mut tx, now + SLOW_GRACE_MS - 1, GAMES_AT_ONCE).await?;
        db::games::hold(&mut tx, &urgent).await?;
        for &id in &urgent {
            games::adjust(&mut tx, id, |game| game.grant_slow_grace(now)).await?;
        }
        tx.commit().await?;
        if urgent.is_empty() {
            return Ok(live.len());
        }
    }
}

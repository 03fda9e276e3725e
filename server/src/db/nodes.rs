//! The table `nodes`, in which each node shows that it is alive, and the one query by which it finds what has fallen due.

use sqlx::FromRow;

use super::waits::stranded;
use super::{Dialect, Flag, Outcome, Tx, any, args};
use crate::ids::NodeId;
use crate::json::to_json;
use crate::reach::Report;
use crate::topics::Change;

pub struct Beat {
    pub node: NodeId,
    pub time: i64,
    /// The players connected to it.
    pub online: u32,
    pub report: Report,
}

/// The latest beat of each node, living or dead.
pub async fn beats(tx: &mut Tx) -> Outcome<Vec<Beat>> {
    let rows: Vec<(NodeId, i64, i64, Option<String>)> =
        tx.rows("SELECT id, beat, online, report FROM nodes", args![]).await?;
    let beats = rows.into_iter().map(|(node, time, online, report)| {
        let report = report.and_then(|json| serde_json::from_str(&json).ok());
        Beat {
            node,
            time,
            online: online as u32,
            report: report.unwrap_or(Report { served: time, ..Report::default() }),
        }
    });
    Ok(beats.collect())
}

pub async fn record(tx: &mut Tx, beat: &Beat) -> Outcome<()> {
    let upsert = "INSERT INTO nodes (id, beat, online, report) VALUES ($1, $2, $3, $4) \
                  ON CONFLICT (id) DO UPDATE SET beat = $2, online = $3, report = $4";
    tx.write(upsert, args![beat.node, beat.time, i64::from(beat.online), to_json(&beat.report)]).await.map(drop)
}

/// Removes the nodes that have not beaten for `life_ms`. On SQLite, every other node is dead.
pub async fn remove_dead(tx: &mut Tx, own: NodeId, life_ms: i64) -> Outcome<()> {
    if tx.dialect == Dialect::Sqlite {
        return tx.write("DELETE FROM nodes WHERE id <> $1", args![own]).await.map(drop);
    }
    let delete = "DELETE FROM nodes WHERE id IN \
                  (SELECT id FROM nodes WHERE id <> $1 AND abs(beat - $2) >= $3 FOR UPDATE SKIP LOCKED)";
    tx.write(delete, args![own, tx.now, life_ms]).await.map(drop)
}

/// Forgets every node, and whatever was left for one to announce.
pub async fn remove_all(tx: &mut Tx) -> Outcome<()> {
    tx.write("DELETE FROM nodes", args![]).await?;
    tx.write("DELETE FROM presences", args![]).await?;
    tx.write("DELETE FROM notices", args![]).await.map(drop)
}

/// Which kinds of work a beat has to do. Each is found at the start of an index, however large its table is.
#[derive(FromRow)]
#[expect(clippy::struct_excessive_bools, reason = "each stands for a query of its own")]
pub struct Due {
    #[sqlx(try_from = "Flag")]
    pub has_live_games: bool,
    #[sqlx(try_from = "Flag")]
    pub has_overdue_live_games: bool,
    #[sqlx(try_from = "Flag")]
    pub has_overdue_slow_games: bool,
    #[sqlx(try_from = "Flag")]
    pub has_stranded_waits: bool,
    #[sqlx(try_from = "Flag")]
    pub has_seekers: bool,
    #[sqlx(try_from = "Flag")]
    pub has_notices: bool,
}

/// An invitation to a live game has lapsed if it was made before `oldest_invitation`.
pub async fn due(tx: &mut Tx, oldest_invitation: i64) -> Outcome<Due> {
    let select = concat!(
        "SELECT ",
        any!("SELECT 1 FROM games WHERE deadline IS NOT NULL ORDER BY deadline"),
        " AS has_live_games, ",
        any!("SELECT 1 FROM games WHERE deadline <= $2 ORDER BY deadline"),
        " AS has_overdue_live_games, ",
        any!("SELECT 1 FROM games WHERE due <= $2 ORDER BY due"),
        " AS has_overdue_slow_games, ",
        any!(stranded!("")),
        " AS has_stranded_waits, ",
        any!("SELECT 1 FROM waits WHERE code IS NULL AND joining IS NULL"),
        " AS has_seekers, ",
        any!("SELECT 1 FROM notices"),
        " AS has_notices"
    );
    tx.only_row(select, args![oldest_invitation, tx.now]).await
}

/// Takes what an operator's commands have left to be announced.
pub async fn take_notices(tx: &mut Tx) -> Outcome<Vec<Change>> {
    let notices: Vec<String> = tx.write_returning("DELETE FROM notices RETURNING change", args![]).await?;
    Ok(notices.iter().map(|notice| serde_json::from_str(notice).unwrap_or(Change::Anything)).collect())
}

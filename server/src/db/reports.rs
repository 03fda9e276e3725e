//! The table `reports`.

use sqlx::FromRow;

use super::{Flag, Outcome, Tx, args};
use crate::ids::{GameId, PlayerId};

#[derive(FromRow)]
pub struct Report {
    pub game: GameId,
    pub reporter: PlayerId,
    pub complaint: String,
    pub reported: PlayerId,
    /// The reported player's name at the time.
    pub name: String,
    pub made: i64,
}

/// A report, with the reported player's present name and ban.
#[derive(FromRow)]
pub struct Listed {
    #[sqlx(flatten)]
    pub report: Report,
    pub name_now: String,
    #[sqlx(rename = "banned", try_from = "Flag")]
    pub is_banned: bool,
}

/// The newest first.
pub async fn list(tx: &mut Tx) -> Outcome<Vec<Listed>> {
    let select = "SELECT r.*, p.name AS name_now, p.banned FROM reports r JOIN players p ON p.id = r.reported \
                  ORDER BY made DESC, game, complaint";
    tx.rows(select, args![]).await
}

pub async fn made_since(tx: &mut Tx, reporter: PlayerId, time: i64) -> Outcome<Vec<Report>> {
    tx.rows("SELECT * FROM reports WHERE reporter = $1 AND made > $2", args![reporter, time]).await
}

pub async fn add(tx: &mut Tx, report: Report) -> Outcome<()> {
    let Report { game, reporter, complaint, reported, name, made } = report;
    let insert = "INSERT INTO reports VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
    tx.write(insert, args![game, reporter, complaint, reported, name, made]).await.map(drop)
}

pub async fn remove_by(tx: &mut Tx, reporter: PlayerId) -> Outcome<()> {
    tx.write("DELETE FROM reports WHERE reporter = $1", args![reporter]).await.map(drop)
}

pub async fn remove_against(tx: &mut Tx, reported: PlayerId) -> Outcome<()> {
    tx.write("DELETE FROM reports WHERE reported = $1", args![reported]).await.map(drop)
}

//! Reports, blocks and bans.

use gomoku_protocol::{Complaint, Refusal};
use sqlx::{FromRow, query, query_as, query_scalar};

use super::{Change, DAY_MS, Outcome, Tx};

/// The reports that one player may make in any 24 hours.
const DAILY_REPORTS: usize = 10;

/// A report, with the reported player's present name and ban.
#[derive(FromRow)]
pub struct ReportRow {
    pub made: i64,
    pub game: i64,
    pub reporter: i64,
    pub complaint: String,
    pub reported: i64,
    pub name_then: String,
    pub name_now: String,
    pub banned: i64,
}

/// An account, as the operator sees it.
#[derive(FromRow)]
pub struct PlayerRow {
    pub id: i64,
    pub name: String,
    pub banned: i64,
    pub admitted: i64,
}

impl Tx {
    /// Whether either has blocked the other.
    pub(super) async fn either_has_blocked(&mut self, one: i64, other: i64) -> Outcome<bool> {
        let select = "SELECT count(*) FROM blocks WHERE player = $1 AND blocked = $2 OR player = $2 AND blocked = $1";
        Ok(query_scalar::<_, i64>(select).bind(one).bind(other).fetch_one(&mut *self.sql).await? > 0)
    }

    pub(super) async fn block(&mut self, player: i64, game: i64, blocked: bool) -> Outcome<()> {
        let opponent = self.opponent(player, game).await?.0;
        self.lock(&[opponent]).await?;
        let statement = if blocked {
            "INSERT INTO blocks VALUES ($1, $2) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM blocks WHERE player = $1 AND blocked = $2"
        };
        query(statement).bind(player).bind(opponent).execute(&mut *self.sql).await?;
        self.changes.push(Change::Account(player));
        Ok(())
    }

    pub(super) async fn unblock_all(&mut self, player: i64) -> Outcome<()> {
        query("DELETE FROM blocks WHERE player = $1").bind(player).execute(&mut *self.sql).await?;
        self.changes.push(Change::Account(player));
        Ok(())
    }

    /// The same complaint of the same player counts once a day.
    pub(super) async fn report(&mut self, player: i64, game: i64, complaint: Complaint) -> Outcome<()> {
        let (opponent, name) = self.opponent(player, game).await?;
        self.lock(&[opponent]).await?;
        let complaint = format!("{complaint:?}").to_lowercase();
        let select = query_as("SELECT reported, complaint FROM reports WHERE reporter = $1 AND made > $2");
        let today: Vec<(i64, String)> = select.bind(player).bind(self.now - DAY_MS).fetch_all(&mut *self.sql).await?;
        if today.contains(&(opponent, complaint.clone())) {
            return Ok(());
        }
        if today.len() >= DAILY_REPORTS {
            return Err(Refusal::TooOften.into());
        }
        let insert = query("INSERT INTO reports VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING");
        let insert = insert.bind(game).bind(player).bind(complaint);
        insert.bind(opponent).bind(name).bind(self.now).execute(&mut *self.sql).await?;
        Ok(())
    }

    /// The newest first.
    pub async fn reports(&mut self) -> Outcome<Vec<ReportRow>> {
        let select = "SELECT made, game, reporter, complaint, reported, r.name AS name_then, p.name AS name_now, p.banned \
                      FROM reports r JOIN players p ON p.id = r.reported ORDER BY made DESC, game, complaint";
        Ok(query_as(select).fetch_all(&mut *self.sql).await?)
    }

    /// The oldest account first.
    pub async fn players(&mut self) -> Outcome<Vec<PlayerRow>> {
        let select =
            query_as("SELECT id, name, banned, admitted FROM players WHERE secret_hash IS NOT NULL ORDER BY id");
        Ok(select.fetch_all(&mut *self.sql).await?)
    }

    pub async fn has_players(&mut self) -> Outcome<bool> {
        Ok(query("SELECT id FROM players LIMIT 1").fetch_optional(&mut *self.sql).await?.is_some())
    }

    pub async fn has_player(&mut self, player: i64) -> Outcome<bool> {
        let select = query("SELECT id FROM players WHERE id = $1 AND secret_hash IS NOT NULL").bind(player);
        Ok(select.fetch_optional(&mut *self.sql).await?.is_some())
    }

    /// Removes the reports against a player.
    pub async fn dismiss(&mut self, player: i64) -> Outcome<()> {
        query("DELETE FROM reports WHERE reported = $1").bind(player).execute(&mut *self.sql).await?;
        Ok(())
    }

    /// Lets a newcomer play on a closed server.
    pub async fn admit(&mut self, player: i64) -> Outcome<()> {
        self.lock(&[player]).await?;
        query("UPDATE players SET admitted = 1 WHERE id = $1").bind(player).execute(&mut *self.sql).await?;
        Ok(())
    }

    /// A ban resigns their game, withdraws them from their events, and hides their name there and on the leaderboards.
    pub async fn ban(&mut self, player: i64, banned: bool) -> Outcome<()> {
        self.lock(&[player]).await?;
        if banned {
            self.withdraw(player).await?;
        }
        self.ban_from_events(player, banned).await?;
        let update = query("UPDATE players SET banned = $2 WHERE id = $1").bind(player).bind(i64::from(banned));
        update.execute(&mut *self.sql).await?;
        // Only the ban was left of an account that was deleted under it.
        let is_deleted = query("SELECT id FROM players WHERE id = $1 AND name = ''").bind(player);
        if !banned && is_deleted.fetch_optional(&mut *self.sql).await?.is_some() {
            self.delete_account(player).await?;
        }
        self.list(player, !banned).await
    }
}

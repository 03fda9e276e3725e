//! Repeating, on a copy of a backup, the decisions that were made after it: bans, deletions, and whatever took somebody's
//! access away. Games and results are not carried over.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use gomoku_protocol::Name;
use sqlx::{AnyConnection, Connection, Executor, query, query_scalar};

use super::history::{History, Overlap, Player};
use crate::store::{Failure, Location, Outcome, Store, Tx, unix_ms};

/// The most players or events that one line of the report names.
const MOST_NAMED: usize = 30;

/// Changes `copy` to agree with the database that it will replace, as far as that can say. Gives a report for the operator.
pub async fn carry_over(database: &Location, copy: &Location) -> Result<String> {
    let backup = History::read(copy).await?;
    let known = History::read(database).await.and_then(|live| Ok((live.overlap_with(&backup)?, live)));
    let is_complete = known.as_ref().is_ok_and(|(overlap, _)| overlap.is_complete);
    let mut report = Report::default();
    match known {
        Ok((overlap, live)) => Comparison { backup: &backup, live: &live, overlap }.apply(copy, &mut report).await?,
        Err(cause) => report.gaps.push(format!("{cause:#}")),
    }
    let mut sql = copy.connect().await?;
    let insert =
        "INSERT INTO restores (made, last_player, last_event, digest, was_complete) VALUES ($1, $2, $3, $4, $5)";
    let insert =
        query(insert).bind(unix_ms()).bind(backup.last_player()).bind(backup.last_event()).bind(backup.digest());
    insert.bind(i64::from(is_complete && report.gaps.is_empty())).execute(&mut sql).await?;
    sql.close().await?;
    Ok(report.text())
}

struct Comparison<'a> {
    backup: &'a History,
    /// The database that is being replaced.
    live: &'a History,
    overlap: Overlap,
}

impl Comparison<'_> {
    async fn apply(&self, copy: &Location, report: &mut Report) -> Result<()> {
        if !self.overlap.is_later {
            report.gaps.push("the database that it replaced had itself lost some in an earlier restore".to_owned());
        }
        // The backup's accounts from after a fork have other ids in the database, and are known by their devices.
        let after_fork = self.backup.players.values().filter(|player| player.id > self.overlap.last_player);
        let by_device: HashMap<_, _> = after_fork.filter_map(|it| Some((it.secret_hash.as_ref()?, it))).collect();
        let mut banned_newcomers = Vec::new();

        let store = Store::new(copy);
        let mut tx = store.begin().await?;
        self.carry_events(&mut tx, report).await?;
        for live in self.live.players.values() {
            if let Some(old) = self.in_backup(live.id) {
                self.carry_ban(old, live, &mut tx, report).await?;
                Self::carry_account(old, live, &mut tx, report).await?;
            } else if let Some(old) = live.secret_hash.as_ref().and_then(|device| by_device.get(device)) {
                self.carry_ban(old, live, &mut tx, report).await?;
            } else if live.is_banned() {
                banned_newcomers.push(live);
            }
        }
        tx.commit().await?;
        store.close().await;

        let mut sql = copy.connect().await?;
        sql.execute("BEGIN").await?;
        if self.overlap.is_later {
            self.carry_credentials(&mut sql, report).await?;
        }
        for player in banned_newcomers {
            add_banned(player, &mut sql, report).await?;
        }
        sql.execute("COMMIT").await?;
        Ok(sql.close().await?)
    }

    /// The backup's row for an account of the database.
    fn in_backup(&self, player: i64) -> Option<&Player> {
        self.backup.players.get(&player).filter(|_| player <= self.overlap.last_player)
    }

    async fn carry_ban(&self, old: &Player, live: &Player, tx: &mut Tx, report: &mut Report) -> Result<()> {
        if live.is_banned() && !old.is_banned() && !old.is_deleted() {
            report.note("Players banned", &old.id, tx.ban(old.id, true).await)?;
        } else if old.is_banned() && !live.is_banned() && self.overlap.is_later {
            report.note("Players whose bans were lifted", &old.id, tx.ban(old.id, false).await)?;
        }
        Ok(())
    }

    async fn carry_account(old: &Player, live: &Player, tx: &mut Tx, report: &mut Report) -> Result<()> {
        if old.is_deleted() {
            return Ok(());
        }
        if live.is_deleted() {
            return report.note("Accounts deleted", &old.id, tx.delete_account(old.id).await);
        }
        if live.name_fixed_until > old.name_fixed_until
            && let Ok(name) = Name::new(&live.name)
        {
            report.note("Players renamed", &old.id, tx.fix_name(old.id, &name).await)?;
        }
        if old.admitted == Some(0) && live.admitted == Some(1) {
            report.note("Players admitted", &old.id, tx.admit(old.id).await)?;
        }
        Ok(())
    }

    async fn carry_events(&self, tx: &mut Tx, report: &mut Report) -> Result<()> {
        let (Some(old_events), Some(live_events)) = (&self.backup.events, &self.live.events) else {
            report.gaps.push("the events of the database that it replaced could not be read".to_owned());
            return Ok(());
        };
        for old in old_events.by_id.values() {
            if old.made <= self.overlap.last_event && live_events.has_no_trace_of(old.id) {
                report.note("Events deleted", &old.name, tx.delete_event(old.id).await)?;
            } else if let Some(live) = live_events.by_id.get(&old.id)
                && live.organiser_code != old.organiser_code
                && self.overlap.is_later
            {
                let mut organisers = live_events.organisers.get(&old.id).cloned().unwrap_or_default();
                organisers.retain(|&player| self.in_backup(player).is_some_and(|player| !player.is_deleted()));
                let outcome = tx.set_organisers(old.id, &live.organiser_code, &organisers).await;
                report.note("Events whose organiser’s code was replaced", &old.name, outcome)?;
            }
        }
        Ok(())
    }

    /// Otherwise a lost phone or a replaced recovery code would open the account again, and a ban would hold only
    /// against the player's old phone.
    async fn carry_credentials(&self, sql: &mut AnyConnection, report: &mut Report) -> Result<()> {
        for live in self.live.players.values().filter(|player| player.secret_hash.is_some()) {
            let Some(old) = self.in_backup(live.id).filter(|old| !old.is_deleted()) else { continue };
            if old.secret_hash != live.secret_hash || old.recovery_hash != live.recovery_hash {
                // A device has one account, and an account that it had in the backup is its no longer.
                let release = query("UPDATE players SET secret_hash = NULL WHERE secret_hash = $1");
                release.bind(live.secret_hash.clone()).execute(&mut *sql).await?;
                let update =
                    query("UPDATE players SET secret_hash = $2, recovery_hash = $3 WHERE id = $1").bind(live.id);
                update.bind(live.secret_hash.clone()).bind(live.recovery_hash.clone()).execute(&mut *sql).await?;
                if !live.is_deleted() {
                    report.note("Accounts with a new device or recovery code", &live.id, Ok(()))?;
                }
            }
        }
        Ok(())
    }
}

/// A device that the backup does not know would be given a new account. This gives it a banned one, under the same id
/// if that is free.
async fn add_banned(player: &Player, sql: &mut AnyConnection, report: &mut Report) -> Result<()> {
    let insert = "INSERT OR IGNORE INTO players (id, name, secret_hash, banned) \
                  SELECT CASE WHEN $1 IN (SELECT id FROM players) THEN (SELECT max(id) + 1 FROM players) ELSE $1 END, \
                  $2, $3, 1 RETURNING id";
    let insert = query_scalar(insert).bind(player.id).bind(player.name.clone()).bind(player.secret_hash.clone());
    let added: Vec<i64> = insert.fetch_all(sql).await?;
    added.iter().try_for_each(|id| report.note("Players banned", id, Ok(())))
}

#[derive(Default)]
struct Report {
    /// Each kind of decision, with the players or events that it was carried over for.
    carried: BTreeMap<&'static str, Vec<String>>,
    /// The decisions that the backup refused, such as a name that another player has there.
    refused: Vec<String>,
    /// The reasons that some decisions cannot be known.
    gaps: Vec<String>,
}

impl Report {
    fn note(&mut self, kind: &'static str, subject: &impl ToString, outcome: Outcome<()>) -> Result<()> {
        let subject = subject.to_string();
        match outcome {
            Ok(()) => self.carried.entry(kind).or_default().push(subject),
            Err(Failure::Refused(reason)) => self.refused.push(format!("  {kind}: {subject} ({reason})")),
            Err(failure) => return Err(failure.into()),
        }
        Ok(())
    }

    fn text(&self) -> String {
        let mut lines = Vec::new();
        if !self.carried.is_empty() {
            lines.push("Carried over from the database that it replaced:".to_owned());
        }
        for (kind, subjects) in &self.carried {
            let (named, others) = subjects.split_at(subjects.len().min(MOST_NAMED));
            let more = if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
            lines.push(format!("  {kind}: {}{more}", named.join(", ")));
        }
        if !self.refused.is_empty() {
            lines.push("These could not be carried over, and have to be done again:".to_owned());
            lines.extend_from_slice(&self.refused);
        }
        let extent = if self.carried.is_empty() { "Bans" } else { "Other bans" };
        for gap in &self.gaps {
            lines.push(format!("{extent}, deletions and new codes since the backup could not be carried over: {gap}."));
        }
        if lines.is_empty() {
            lines.push("Nothing had to be carried over: there has been no ban, deletion or new code since.".to_owned());
        }
        lines.join("\n")
    }
}

//! What any node does on each beat: noticing outages, and finding what players and dead nodes have left behind.

use sqlx::{FromRow, query, query_as, query_scalar};

use super::{Change, DAY_MS, Failure, Kind, Outcome, Tx, to_json};
use crate::reach::{Assessment, Evidence, Knowledge, Report};
use crate::referee::Match;
use crate::settings::Terms;

/// A node that has not beaten for this long is gone.
const NODE_LIFE_MS: i64 = 5000;
const INVITATION_LIFE_MS: i64 = 60 * 60 * 1000;
/// Games or waits ended in one beat, so that a crowd of them does not hold up moves.
const SWEEP: i64 = 50;
/// A player leaves the leaderboards when others have gone on playing for this long without them.
const INACTIVE_MS: i64 = 90 * DAY_MS;

/// While games are live, SQLite is told the served time this often. A crash gives back up to this much too much.
const RECORD_EVERY_MS: i64 = 500;

/// What a node brings to a beat.
#[derive(Clone, Copy)]
pub struct Pulse {
    pub node: i64,
    /// The players connected to it.
    pub online: u32,
    pub evidence: Option<Evidence>,
    /// It has to write something, to show that it can.
    pub needs_write_probe: bool,
}

/// What a beat found. The default stands for no beat yet.
#[derive(Default)]
pub struct Census {
    pub reach: Assessment,
    /// Players have been able to reach the service at some time since this node started.
    has_served: bool,
    /// The other nodes.
    pub nodes: Vec<i64>,
    /// The players connected to them.
    pub elsewhere: u32,
    /// How many games were given an outage back.
    pub given_back: usize,
    /// Games whose deadline has passed, each with that deadline.
    pub overdue: Vec<(i64, i64)>,
}

/// A row of `nodes`.
#[derive(FromRow)]
struct NodeRow {
    id: i64,
    beat: i64,
    online: i64,
    report: Option<String>,
}

impl NodeRow {
    fn report(&self) -> Report {
        let report = self.report.as_deref().and_then(|json| serde_json::from_str(json).ok());
        report.unwrap_or(Report { served: self.beat, evidence: None })
    }
}

/// Quick matches on nodes that are gone, old invitations, and guests whose invitation has gone.
macro_rules! stranded {
    ($rest:literal) => {
        concat!(
            "SELECT player FROM waits WHERE code IS NULL AND joining IS NULL AND node NOT IN (SELECT id FROM nodes) ",
            $rest,
            " UNION ALL SELECT player FROM waits WHERE code IS NOT NULL AND since < $1 ",
            $rest,
            " UNION ALL SELECT player FROM waits w WHERE joining IS NOT NULL \
             AND NOT EXISTS (SELECT 1 FROM waits WHERE code = w.joining) ",
            $rest
        )
    };
}

impl Tx {
    /// `last` is what this node's last beat found.
    pub async fn beat(&mut self, pulse: Pulse, last: &Census) -> Outcome<Census> {
        let now = self.now;
        let rows: Vec<NodeRow> = query_as("SELECT * FROM nodes").fetch_all(&mut *self.sql).await?;
        let is_alive = |row: &&NodeRow| self.kind == Kind::Postgres && (now - row.beat).abs() < NODE_LIFE_MS;
        let others: Vec<_> = rows.iter().filter(|row| row.id != pulse.node).filter(is_alive).collect();
        let any_live_game = query("SELECT id FROM games WHERE deadline IS NOT NULL ORDER BY deadline LIMIT 1");
        let has_live_games = any_live_game.fetch_optional(&mut *self.sql).await?.is_some();

        let served: Vec<_> = rows.iter().map(|row| row.report().served).chain([last.reach.served]).collect();
        let evidence: Vec<_> = others.iter().filter_map(|row| row.report().evidence).chain(pulse.evidence).collect();
        let is_restart = !last.has_served && others.is_empty();
        let reach = Knowledge { now, has_live_games, served: &served, evidence: &evidence, is_restart }.assess();
        let mut given_back = 0;
        if let Some(outage) = reach.outage {
            given_back = self.change_live_games(|game| game.give_back(outage)).await?;
            self.save_games().await?;
            self.restart_waits().await?;
        }

        // SQLite has no other node to tell, so with no game going on it writes nothing.
        let recorded = rows.iter().find(|row| row.id == pulse.node).map_or(0, |row| row.report().served);
        let is_record_stale = has_live_games && (reach.served - recorded).abs() >= RECORD_EVERY_MS;
        if self.kind == Kind::Postgres || pulse.needs_write_probe || is_record_stale || given_back > 0 {
            self.record_beat(pulse, Report { served: reach.served, evidence: pulse.evidence }).await?;
        }
        self.end_stranded_waits().await?;
        self.take_notices().await?;
        let select = query_as("SELECT id, deadline FROM games WHERE deadline <= $1 ORDER BY deadline LIMIT $2");
        let overdue = select.bind(now).bind(SWEEP).fetch_all(&mut *self.sql).await?;
        // A node that has just died keeps its row for a while, but its players are back on another.
        let elsewhere: i64 =
            others.iter().filter(|row| now - row.beat < 3 * Terms::BEAT_MS).map(|row| row.online).sum();
        Ok(Census {
            reach,
            has_served: last.has_served || !reach.is_cut_off,
            nodes: others.iter().map(|row| row.id).collect(),
            elsewhere: elsewhere as u32,
            given_back,
            overdue,
        })
    }

    /// Writes this node's row, and deletes those of dead nodes.
    async fn record_beat(&mut self, pulse: Pulse, report: Report) -> Outcome<()> {
        let upsert = "INSERT INTO nodes (id, beat, online, report) VALUES ($1, $2, $3, $4) \
                      ON CONFLICT (id) DO UPDATE SET beat = $2, online = $3, report = $4";
        let upsert = query(upsert).bind(pulse.node).bind(self.now).bind(i64::from(pulse.online));
        upsert.bind(to_json(&report)).execute(&mut *self.sql).await?;
        let delete = match self.kind {
            Kind::Sqlite => query("DELETE FROM nodes WHERE id <> $1").bind(pulse.node),
            Kind::Postgres => {
                let delete = "DELETE FROM nodes WHERE id IN \
                              (SELECT id FROM nodes WHERE id <> $1 AND abs(beat - $2) >= $3 FOR UPDATE SKIP LOCKED)";
                query(delete).bind(pulse.node).bind(self.now).bind(NODE_LIFE_MS)
            }
        };
        delete.execute(&mut *self.sql).await?;
        Ok(())
    }

    /// Leaves out any that another node is changing. Gives how many it changed.
    async fn change_live_games(&mut self, change: impl Fn(&mut Match)) -> Outcome<usize> {
        let select = query_scalar("SELECT id FROM games WHERE deadline IS NOT NULL");
        let mut live: Vec<i64> = select.fetch_all(&mut *self.sql).await?;
        self.hold_games(live.clone()).await?;
        live.retain(|id| self.games.contains_key(id));
        for &id in &live {
            self.adjust_game(id, |game, _| change(game)).await?;
        }
        Ok(live.len())
    }

    async fn end_stranded_waits(&mut self) -> Outcome<()> {
        let oldest = self.now - INVITATION_LIFE_MS;
        let select = query_scalar(concat!(stranded!(""), "LIMIT $2")).bind(oldest).bind(SWEEP);
        for player in select.fetch_all(&mut *self.sql).await? {
            match self.lock(&[player]).await {
                Err(Failure::Busy) => continue,
                locked => locked?,
            }
            // They may have begun another wait before the lock was had.
            let select = query(stranded!("AND player = $2")).bind(oldest).bind(player);
            if select.fetch_optional(&mut *self.sql).await?.is_some() {
                self.cancel(player).await?;
            }
        }
        Ok(())
    }

    async fn take_notices(&mut self) -> Outcome<()> {
        // Without the condition, SQLite would write the table's first page even when it is empty.
        let take = query_scalar("DELETE FROM notices WHERE change IS NOT NULL RETURNING change");
        let notices: Vec<String> = take.fetch_all(&mut *self.sql).await?;
        self.changes.extend(notices.iter().map(|notice| serde_json::from_str(notice).unwrap_or(Change::Anything)));
        Ok(())
    }

    /// Takes some inactive players off the leaderboards, and says whether there were any.
    pub async fn unlist_inactive(&mut self) -> Outcome<bool> {
        macro_rules! unlist {
            ($locking:literal) => {
                concat!(
                    "UPDATE standings SET tier = 0 WHERE (player, rule) IN (SELECT player, rule FROM standings \
                     WHERE tier <> 0 AND played < (SELECT max(played) FROM standings WHERE tier <> 0 AND played <= $1) - $2 \
                     LIMIT 200 ",
                    $locking,
                    ")"
                )
            };
        }
        let update = query(self.kind.pick(unlist!(""), unlist!("FOR UPDATE SKIP LOCKED")));
        Ok(update.bind(self.now).bind(INACTIVE_MS).execute(&mut *self.sql).await?.rows_affected() > 0)
    }

    /// Makes a restored backup fit to serve. Its live games may have ended since, in ways that are no longer known.
    pub async fn after_restoring(&mut self) -> Outcome<usize> {
        // No node is running, and locking every player could use up PostgreSQL's locks.
        let select = query_as("SELECT black, white FROM games WHERE deadline IS NOT NULL");
        let players: Vec<(i64, i64)> = select.fetch_all(&mut *self.sql).await?;
        self.locks.extend(players.into_iter().flat_map(<[i64; 2]>::from));
        let voided = self.change_live_games(Match::call_off).await?;
        for statement in ["DELETE FROM waits", "DELETE FROM nodes", "DELETE FROM notices"] {
            query(statement).execute(&mut *self.sql).await?;
        }
        Ok(voided)
    }
}

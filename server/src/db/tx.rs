//! A transaction, in which a group of requests is carried out, and any one of them can be undone.

use std::collections::HashSet;

use sha2::{Digest, Sha256};

use super::held::Held;
use super::pool::Lease;
use super::prospects::Prospect;
use super::save::LaterRow;
use super::{Dialect, Failure, Outcome, args, events, games, players};
use crate::ids::{EventId, GameId, PlayerId};
use crate::json::to_json;
use crate::topics::Change;

pub struct Tx {
    pub(super) sql: Lease,
    pub(super) dialect: Dialect,
    /// When it began, by the database's clock. Services know no other time.
    pub now: i64,
    pub(super) round_trips: u64,
    pub(super) changes: Vec<Change>,
    locks: Held<Lock, ()>,
    pub(super) games: Held<GameId, games::HeldGame>,
    /// The games that another node was found to have locked.
    pub(super) busy_games: HashSet<GameId>,
    pub(super) players: Held<PlayerId, players::Player>,
    /// While this is `Some`, a request that needs a player who is not held adds them here and is deferred.
    pub(super) wanted_players: Option<Vec<PlayerId>>,
    /// Those that were read ahead, and that no write can have outdated.
    pub(super) prospects: Vec<Prospect>,
    pub(super) events: Held<EventId, events::HeldEvent>,
    pub(super) later_rows: Vec<LaterRow>,
    request: Option<RequestStart>,
    has_savepoint: bool,
}

/// How the transaction stood when the present request began.
struct RequestStart {
    changes: usize,
    later_rows: usize,
    /// The request has sent a write to the database, and so has a savepoint. Most need none.
    has_written: bool,
}

/// The key of a PostgreSQL advisory lock.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lock(i64);

impl Lock {
    /// The lock on anything but a player or a game. Its key is negative, as no player's id is.
    pub fn named(kind: &str, name: &str) -> Self {
        let hash = Sha256::new().chain_update(kind).chain_update(name).finalize();
        Self(i64::from_le_bytes(std::array::from_fn(|index| hash[index])) | i64::MIN)
    }

    pub(super) const fn player(player: PlayerId) -> Self {
        Self(player.0)
    }

    pub const fn key(self) -> i64 {
        self.0
    }
}

/// What a transaction leaves once it is durable.
pub struct Committed {
    pub changes: Vec<Change>,
    pub round_trips: u64,
}

impl Tx {
    pub(super) fn new(sql: Lease, dialect: Dialect, now: i64) -> Self {
        Self {
            sql,
            dialect,
            now,
            round_trips: 1,
            changes: Vec::new(),
            locks: Held::default(),
            games: Held::default(),
            busy_games: HashSet::new(),
            players: Held::default(),
            wanted_players: None,
            prospects: Vec::new(),
            events: Held::default(),
            later_rows: Vec::new(),
            request: None,
            has_savepoint: false,
        }
    }

    /// Whether other nodes may be using the database.
    pub fn is_shared(&self) -> bool {
        self.dialect == Dialect::Postgres
    }

    /// Has a change told to whoever listens, on any node, once it is durable.
    pub fn announce(&mut self, change: Change) {
        self.changes.push(change);
    }

    /// Takes a lock until the transaction ends.
    pub async fn lock(&mut self, lock: Lock) -> Outcome<()> {
        self.try_locks(&[lock]).await?;
        if self.has_lock(lock) { Ok(()) } else { Err(Failure::Busy) }
    }

    pub(super) fn has_lock(&self, lock: Lock) -> bool {
        !self.is_shared() || self.locks.has(lock)
    }

    /// Takes those of the locks that no other node has.
    pub(super) async fn try_locks(&mut self, locks: &[Lock]) -> Outcome<()> {
        let keys: Vec<i64> = locks.iter().filter(|&&lock| !self.has_lock(lock)).map(|lock| lock.0).collect();
        if keys.is_empty() {
            return Ok(());
        }
        let select = "SELECT value::bigint FROM json_array_elements_text($1::json) \
                      WHERE pg_try_advisory_xact_lock(value::bigint)";
        for key in self.values(select, args![to_json(&keys)]).await? {
            self.locks.add(Lock(key), ());
        }
        Ok(())
    }

    /// Keeps all that has been done so far, and marks the place that [`Tx::undo_request`] goes back to.
    pub fn begin_request(&mut self) {
        self.locks.keep();
        self.games.keep();
        self.players.keep();
        self.events.keep();
        self.request =
            Some(RequestStart { changes: self.changes.len(), later_rows: self.later_rows.len(), has_written: false });
    }

    /// Keeps what the present request has done.
    pub const fn end_request(&mut self) {
        self.request = None;
    }

    /// Leaves nothing of the present request: no write, no lock and no news.
    pub async fn undo_request(&mut self) -> Outcome<()> {
        let Some(start) = self.request.take() else { return Ok(()) };
        self.locks.undo();
        self.games.undo();
        self.players.undo();
        self.events.undo();
        self.changes.truncate(start.changes);
        self.later_rows.truncate(start.later_rows);
        if start.has_written {
            self.run("ROLLBACK TO SAVEPOINT request").await?;
        }
        Ok(())
    }

    /// Whether starting the present request again would waste a write.
    pub(super) fn has_request_written(&self) -> bool {
        self.request.as_ref().is_some_and(|start| start.has_written)
    }

    /// Forgets what was read ahead, and sets the request's savepoint if this is its first write.
    pub(super) async fn prepare_to_write(&mut self) -> Outcome<()> {
        self.prospects.clear();
        let Some(start) = self.request.as_mut().filter(|start| !start.has_written) else { return Ok(()) };
        start.has_written = true;
        let had_savepoint = std::mem::replace(&mut self.has_savepoint, true);
        self.run(if had_savepoint { "RELEASE SAVEPOINT request; SAVEPOINT request" } else { "SAVEPOINT request" }).await
    }

    /// Commits durably, and gives the changes to announce.
    pub async fn commit(mut self) -> Outcome<Committed> {
        self.end_request();
        self.save().await?;
        self.run("COMMIT").await?;
        self.sql.give_back();
        Ok(Committed { changes: without_repeats(self.changes), round_trips: self.round_trips })
    }

    pub async fn roll_back(mut self) -> Outcome<()> {
        self.run("ROLLBACK").await?;
        self.sql.give_back();
        Ok(())
    }
}

/// Keeps only the last change of each account and each event, since whoever hears of one reads the whole again.
fn without_repeats(mut changes: Vec<Change>) -> Vec<Change> {
    let mut accounts = HashSet::new();
    let mut events = HashSet::new();
    changes.reverse();
    changes.retain(|change| match change {
        Change::Account(player) => accounts.insert(*player),
        Change::Event(id) => events.insert(*id),
        _ => true,
    });
    changes.reverse();
    changes
}

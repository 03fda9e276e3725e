//! The database, SQLite or PostgreSQL.
//!
//! SQLite has one writer. On PostgreSQL nodes write side by side: a transaction locks a game before it changes it, and
//! a player before it changes or relies on anything of theirs. It never waits for either lock, so nodes cannot
//! deadlock. A request that finds one taken is [`Failure::Busy`], and is tried again from its start.

mod accounts;
mod archive;
mod events;
mod games;
mod guest_name;
mod invitations;
mod leaderboards;
mod lobby;
mod location;
mod login;
mod moderation;
mod names;
mod pairing;
mod pool;
mod requests;
mod results;
mod schema;
mod standings;
mod upkeep;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;
use std::time::SystemTime;

pub use events::Published;
use futures_util::future::BoxFuture;
use gomoku_events::Objection;
use gomoku_protocol::{Refusal, Snapshot};
pub use location::{Location, beside};
pub use login::{Caller, Greeted, Login};
pub use pool::with_timeout;
use pool::{Lease, Pool};
pub use schema::{DROP_TABLES, FORMAT};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use sqlx::{Executor, Row, query, query_scalar};
pub use upkeep::{Census, Pulse};

/// The PostgreSQL channel on which nodes tell each other of changes.
pub const CHANNEL: &str = "gomoku";

const DAY_MS: i64 = 24 * 60 * 60 * 1000;

const SQLITE_READING: &str = "PRAGMA busy_timeout = 4000";
const SQLITE_WRITING: &str = "PRAGMA busy_timeout = 4000; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; \
                              PRAGMA cache_size = -65536; PRAGMA journal_size_limit = 16777216";
/// Every query has an index. A plan is kept, and one made while a table was small would go on scanning it.
const POSTGRES_READING: &str = "SET enable_seqscan = off; SET jit = off";
/// A node that freezes while it holds locks loses its connection, and a request that meets somebody else's lock fails.
const POSTGRES_WRITING: &str = "SET enable_seqscan = off; SET jit = off; SET synchronous_commit = on; \
                                SET idle_in_transaction_session_timeout = '5s'; SET lock_timeout = '500ms'; \
                                SET client_min_messages = warning";

/// Begins a PostgreSQL transaction and asks the time, in one round trip.
macro_rules! begin_postgres {
    ($mode:literal) => {
        concat!("BEGIN ISOLATION LEVEL ", $mode, "; SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint")
    };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Sqlite,
    Postgres,
}

impl Kind {
    const fn pick(self, sqlite: &'static str, postgres: &'static str) -> &'static str {
        match self {
            Self::Sqlite => sqlite,
            Self::Postgres => postgres,
        }
    }
}

/// Each kind of work has connections of its own, so that no crowd of readers can keep a move or a hello waiting.
pub struct Store {
    writer: Arc<Pool>,
    readers: Arc<Pool>,
    /// For leaderboards, past games, events' pages and backups.
    browsers: Arc<Pool>,
    /// For telling other nodes.
    notifier: Arc<Pool>,
    tallies: leaderboards::Tallies,
    published: events::Cache,
    pub kind: Kind,
}

/// What players who are connected have to be told.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Change {
    Game(Box<Snapshot>),
    /// Something about this player.
    Account(i64),
    /// Some change may have gone untold.
    Anything,
}

/// Why a step did not happen.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The transaction goes on.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The transaction goes on, and keeps the request's earlier steps. So each step has to bear being repeated.
    #[error("another node is using the player or the game")]
    Busy,
    /// The transaction is lost.
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

impl From<Objection> for Failure {
    fn from(objection: Objection) -> Self {
        Self::Refused(objection.into())
    }
}

pub type Outcome<T> = Result<T, Failure>;

/// A transaction.
pub struct Tx {
    sql: Lease,
    kind: Kind,
    /// When it began, by the database's clock.
    pub now: i64,
    changes: Vec<Change>,
    locks: HashSet<i64>,
    /// The games that it has locked.
    games: BTreeMap<i64, games::Held>,
    /// The events that it has locked.
    events: BTreeMap<i64, events::Held>,
}

impl Store {
    /// Connects only when it is first used.
    pub fn new(location: &Location) -> Self {
        sqlx::any::install_default_drivers();
        let (kind, url) =
            (if matches!(location, Location::Sqlite(_)) { Kind::Sqlite } else { Kind::Postgres }, location.url());
        let reading = kind.pick(SQLITE_READING, POSTGRES_READING);
        Self {
            writer: Pool::new(&url, kind.pick(SQLITE_WRITING, POSTGRES_WRITING), 1),
            readers: Pool::new(&url, reading, if kind == Kind::Sqlite { 2 } else { 6 }),
            browsers: Pool::new(&url, reading, 3),
            notifier: Pool::new(&url, "SET synchronous_commit = off", 1),
            tallies: leaderboards::Tallies::default(),
            published: events::cache(),
            kind,
        }
    }

    /// A transaction that may write.
    pub async fn begin(&self) -> sqlx::Result<Tx> {
        self.open(&self.writer, self.kind.pick("BEGIN IMMEDIATE", begin_postgres!("READ COMMITTED"))).await
    }

    async fn open(&self, pool: &Arc<Pool>, begin: &'static str) -> sqlx::Result<Tx> {
        let (sql, rows) = pool.begin(begin).await?;
        let now = rows.first().map_or_else(|| Ok(unix_ms()), |row| row.try_get(0))?;
        let (games, events) = Default::default();
        Ok(Tx { sql, kind: self.kind, now, changes: Vec::new(), locks: HashSet::new(), games, events })
    }

    /// Does `work` on the database as it is now. It takes no lock, and waits for none.
    pub async fn read<T>(&self, work: impl for<'a> FnOnce(&'a mut Tx) -> BoxFuture<'a, Outcome<T>>) -> Outcome<T> {
        self.read_from(&self.readers, work).await
    }

    async fn read_from<T>(
        &self,
        pool: &Arc<Pool>,
        work: impl for<'a> FnOnce(&'a mut Tx) -> BoxFuture<'a, Outcome<T>>,
    ) -> Outcome<T> {
        let mut tx = self.open(pool, self.kind.pick("BEGIN", begin_postgres!("REPEATABLE READ READ ONLY"))).await?;
        let outcome = with_timeout(work(&mut tx)).await;
        if !matches!(outcome, Err(Failure::Database(_))) {
            with_timeout(tx.roll_back()).await?;
        }
        outcome
    }

    /// Tells the other nodes. This is no part of the transaction that made the changes, because PostgreSQL commits
    /// those that notify one at a time.
    pub async fn notify(&self, node: i64, changes: &[Change]) -> sqlx::Result<()> {
        let lines: Vec<_> = changes.iter().map(|change| to_json(&(node, change))).collect();
        let notify = "SELECT count(pg_notify($1, line)::text) FROM unnest(string_to_array($2, chr(10))) AS line";
        let mut sql = self.notifier.lease().await?;
        with_timeout(query(notify).bind(CHANNEL).bind(lines.join("\n")).execute(&mut *sql)).await?;
        sql.give_back();
        Ok(())
    }

    /// Writes a consistent copy of a SQLite database, which may be in use, into an empty file.
    pub async fn copy_into(&self, file: &Path) -> sqlx::Result<()> {
        let mut sql = self.browsers.lease().await?;
        query("VACUUM INTO $1").bind(file.to_string_lossy().into_owned()).execute(&mut *sql).await?;
        sql.give_back();
        Ok(())
    }

    fn pools(&self) -> [&Pool; 4] {
        [&self.readers, &self.browsers, &self.notifier, &self.writer]
    }

    /// Has all later work connect afresh, perhaps to a standby that has taken over.
    pub fn reconnect(&self) {
        self.pools().into_iter().for_each(Pool::forget);
    }

    pub async fn close(&self) {
        for pool in self.pools() {
            pool.close().await;
        }
    }
}

impl Tx {
    /// Locks players by their ids, and anything else by its [`topic`], until the transaction ends.
    async fn lock(&mut self, keys: &[i64]) -> Outcome<()> {
        let new: Vec<_> = keys.iter().copied().filter(|key| !self.locks.contains(key)).collect();
        if self.kind == Kind::Postgres && !new.is_empty() {
            let lock = "SELECT count(*) FROM json_array_elements_text($1::json) \
                        WHERE NOT pg_try_advisory_xact_lock(value::bigint)";
            if query_scalar::<_, i64>(lock).bind(to_json(&new)).fetch_one(&mut *self.sql).await? > 0 {
                return Err(Failure::Busy);
            }
            self.locks.extend(new);
        }
        Ok(())
    }

    /// Commits durably, and gives the changes to announce.
    pub async fn commit(mut self) -> sqlx::Result<Vec<Change>> {
        self.save_games().await?;
        self.save_events().await?;
        self.sql.execute("COMMIT").await?;
        self.sql.give_back();
        Ok(self.changes)
    }

    /// Commits from outside any node, leaving the changes for one to announce.
    pub async fn commit_as_operator(mut self) -> sqlx::Result<()> {
        self.save_events().await?;
        for change in &self.changes {
            query("INSERT INTO notices VALUES ($1)").bind(to_json(change)).execute(&mut *self.sql).await?;
        }
        self.commit().await.map(drop)
    }

    pub async fn roll_back(mut self) -> sqlx::Result<()> {
        self.sql.execute("ROLLBACK").await?;
        self.sql.give_back();
        Ok(())
    }
}

/// A key for [`Tx::lock`] that no player's id can be.
fn topic(kind: &str, name: &str) -> i64 {
    let hash = Sha256::new().chain_update(kind).chain_update(name).finalize();
    i64::from_le_bytes(std::array::from_fn(|index| hash[index])) | i64::MIN
}

/// By this computer's clock.
pub fn unix_ms() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as i64
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("nothing here has a map with keys that are not text")
}

fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> sqlx::Result<T> {
    serde_json::from_str(text).map_err(|cause| sqlx::Error::Decode(cause.into()))
}

fn parsed<T: FromStr<Err: std::error::Error + Send + Sync + 'static>>(text: &str) -> sqlx::Result<T> {
    text.parse().map_err(|cause: T::Err| sqlx::Error::Decode(cause.into()))
}

/// From the system's secure generator.
pub fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}

//! The database, SQLite or PostgreSQL. All of the server's SQL is here, as named queries in a module for each table.
//!
//! SQLite has one writer. On PostgreSQL nodes write side by side: a transaction locks a game before it changes it, and
//! a player before it changes or relies on anything of theirs. It never waits for either lock, so nodes cannot
//! deadlock. A request that finds one taken is [`Failure::Busy`], and is tried again from its start.

pub mod blocks;
pub mod certificates;
mod change_count;
pub mod device_codes;
pub mod devices;
pub mod events;
pub mod friendships;
pub mod games;
mod held;
pub mod history;
pub mod leaderboards;
mod location;
pub mod members;
pub mod nodes;
mod notices;
pub mod players;
mod pool;
pub mod presences;
pub mod prospects;
pub mod rating_history;
pub mod reports;
mod save;
mod schema;
pub mod seekers;
pub mod slow_invitations;
pub mod standings;
mod statements;
pub mod sync;
pub mod tables;
mod tx;
pub mod waits;

use std::path::Path;
use std::sync::Arc;

pub use change_count::ChangeCounter;
use futures_util::future::BoxFuture;
use gomoku_events::Objection;
use gomoku_protocol::Refusal;
pub use location::{Location, beside};
pub use notices::Listener;
use pool::Pool;
pub use pool::with_timeout;
pub use schema::{FORMAT, MIGRATION_DESCRIPTION};
use sqlx::{Row, query};
use statements::{Flag, any, args, from_json, parsed};
pub use tx::{Lock, Tx};

use crate::clock::unix_ms;

const SQLITE_READING: &str = "PRAGMA busy_timeout = 4000";
const SQLITE_WRITING: &str = "PRAGMA busy_timeout = 4000; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; \
                              PRAGMA cache_size = -65536; PRAGMA journal_size_limit = 16777216; \
                              PRAGMA temp_store = MEMORY";

/// Every query has an index. A plan is kept, and one made while a table was small would go on reading all of it.
macro_rules! postgres_planning {
    () => {
        "SET enable_seqscan = off; SET enable_mergejoin = off; SET enable_hashjoin = off; SET jit = off; \
         SET plan_cache_mode = force_generic_plan"
    };
}
const POSTGRES_READING: &str = postgres_planning!();
/// A node that freezes while it holds locks loses its connection, and a request that meets somebody else's lock fails.
const POSTGRES_WRITING: &str = concat!(
    postgres_planning!(),
    "; SET synchronous_commit = on; SET idle_in_transaction_session_timeout = '5s'; SET lock_timeout = '500ms'; \
     SET client_min_messages = warning"
);

/// Begins a PostgreSQL transaction and asks the time, in one round trip.
macro_rules! begin_postgres {
    ($mode:literal) => {
        concat!("BEGIN ISOLATION LEVEL ", $mode, "; SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint")
    };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Sqlite,
    Postgres,
}

impl Dialect {
    const fn pick(self, sqlite: &'static str, postgres: &'static str) -> &'static str {
        match self {
            Self::Sqlite => sqlite,
            Self::Postgres => postgres,
        }
    }
}

/// Why a request did not happen. Whatever it had done so far is undone.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The request is tried again in the next transaction.
    #[error("another node is using the player or the game")]
    Busy,
    /// The request is tried again in this transaction, once the players that its group needs have been read together.
    #[error("the player has not been read yet")]
    Deferred,
    /// The whole transaction is lost.
    #[error(transparent)]
    Database(#[from] sqlx::Error),
}

impl From<Objection> for Failure {
    fn from(objection: Objection) -> Self {
        Self::Refused(objection.into())
    }
}

pub type Outcome<T> = Result<T, Failure>;

/// Each kind of work has connections of its own, so that no crowd of readers can keep a move or a hello waiting.
pub struct Database {
    writer: Arc<Pool>,
    readers: Arc<Pool>,
    /// For leaderboards, past games, events' pages and backups.
    browsers: Arc<Pool>,
    /// For telling other nodes.
    notifier: Arc<Pool>,
    pub dialect: Dialect,
}

impl Database {
    /// Connects only when it is first used.
    pub fn new(location: &Location) -> Self {
        sqlx::any::install_default_drivers();
        let dialect = location.dialect();
        let url = location.url();
        let reading = dialect.pick(SQLITE_READING, POSTGRES_READING);
        Self {
            writer: Pool::new(&url, dialect.pick(SQLITE_WRITING, POSTGRES_WRITING), 1),
            readers: Pool::new(&url, reading, if dialect == Dialect::Sqlite { 2 } else { 6 }),
            browsers: Pool::new(&url, reading, 3),
            notifier: Pool::new(&url, "SET synchronous_commit = off", 1),
            dialect,
        }
    }

    /// Begins a transaction that may write.
    pub async fn begin(&self) -> sqlx::Result<Tx> {
        self.open(&self.writer, self.dialect.pick("BEGIN IMMEDIATE", begin_postgres!("READ COMMITTED"))).await
    }

    async fn open(&self, pool: &Arc<Pool>, begin: &'static str) -> sqlx::Result<Tx> {
        let (sql, rows) = pool.begin(begin).await?;
        let now = rows.first().map_or_else(|| Ok(unix_ms()), |row| row.try_get(0))?;
        Ok(Tx::new(sql, self.dialect, now))
    }

    /// Does quick `work` on the database as it is now. It takes no lock, and waits for none.
    pub async fn read<T>(&self, work: impl for<'a> FnOnce(&'a mut Tx) -> BoxFuture<'a, Outcome<T>>) -> Outcome<T> {
        self.read_from(&self.readers, work).await
    }

    /// Like [`Database::read`], for work that may be slow or that anybody can ask for.
    pub async fn browse<T>(&self, work: impl for<'a> FnOnce(&'a mut Tx) -> BoxFuture<'a, Outcome<T>>) -> Outcome<T> {
        self.read_from(&self.browsers, work).await
    }

    async fn read_from<T>(
        &self,
        pool: &Arc<Pool>,
        work: impl for<'a> FnOnce(&'a mut Tx) -> BoxFuture<'a, Outcome<T>>,
    ) -> Outcome<T> {
        let mut tx = self.open(pool, self.dialect.pick("BEGIN", begin_postgres!("REPEATABLE READ READ ONLY"))).await?;
        let outcome = with_timeout(work(&mut tx)).await;
        if !matches!(outcome, Err(Failure::Database(_))) {
            with_timeout(tx.roll_back()).await?;
        }
        outcome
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
        for pool in self.pools() {
            pool.forget();
        }
    }

    pub async fn close(&self) {
        for pool in self.pools() {
            pool.close().await;
        }
    }
}

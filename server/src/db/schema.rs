//! Which format a database is in, and bringing it up to date.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use gomoku_protocol::ServerKey;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, Executor, SqlSafeStr, query_as, query_scalar};

use super::{Database, Dialect, args};
use crate::random::random;
use crate::settings::Terms;

const FORMAT_1: &str = include_str!("../../migrations/1.sql");
const FORMAT_2: &str = include_str!("../../migrations/2.sql");
const FORMAT_2_POSTGRES: &str =
    concat!(include_str!("../../migrations/2.sql"), include_str!("../../migrations/2-postgres.sql"));
const FORMAT_3: &str = concat!(
    include_str!("../../migrations/3.sql"),
    include_str!("../../migrations/3-restores.sql"),
    include_str!("../../migrations/3-certificates.sql"),
    include_str!("../../migrations/3-devices.sql"),
    include_str!("../../migrations/3-slow-games.sql"),
    include_str!("../../migrations/3-social.sql"),
    include_str!("../../migrations/3-sync.sql"),
);
/// For SQLite, and for PostgreSQL. Never change one that has been released.
const MIGRATIONS: [(&str, &str); 3] = [(FORMAT_1, FORMAT_1), (FORMAT_2, FORMAT_2_POSTGRES), (FORMAT_3, FORMAT_3)];
/// The format that this server uses.
pub const FORMAT: i64 = MIGRATIONS.len() as i64;
/// Empties a PostgreSQL database of everything that any format has.
pub(super) const DROP_TABLES: &str = "DROP TABLE IF EXISTS _sqlx_migrations, players, standings, games, waits, blocks, \
                                      certificates, \
                                      reports, nodes, notices, seats, events, members, unreadable_games, restores, \
                                      identity, devices, slow_invitations, friendships, friend_codes, \
                                      presences, rating_history, device_notes, device_codes, sync_accounts, \
                                      sync_steps, sync_files CASCADE";
/// Tells our migrations from those of other programs.
pub const MIGRATION_DESCRIPTION: &str = "gomoku";

impl Dialect {
    /// Runs those of the migrations up to `format` that the database has not had.
    pub(super) async fn migrate_to(self, format: i64, sql: &mut AnyConnection) -> Result<()> {
        ensure_known(format)?;
        let migrations = MIGRATIONS.into_iter().zip(1..=format).map(|((sqlite, postgres), version)| {
            let statements = self.pick(sqlite, postgres).into_sql_str();
            Migration::new(version, MIGRATION_DESCRIPTION.into(), MigrationType::Simple, statements, false)
        });
        let migrator = Migrator::with_migrations(migrations.collect());
        // The future of `Migrator::run` cannot be proved to be `Send`.
        migrator.run_direct(None, sql, false).await.context("cannot bring the database up to date")
    }
}

fn ensure_known(format: i64) -> Result<()> {
    ensure!(format <= FORMAT, "the database is from a newer server: its format is {format}, and ours is {FORMAT}");
    Ok(())
}

impl Database {
    /// Ours, and any other program's beside them.
    pub async fn table_names(&self) -> Result<Vec<String>> {
        let mut sql = self.readers.lease().await.context("cannot connect to the database")?;
        let select = self.dialect.pick(
            "SELECT name FROM sqlite_master WHERE type = 'table'",
            "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()",
        );
        let tables = query_scalar(select).fetch_all(&mut *sql).await.context("cannot read the database")?;
        sql.give_back();
        Ok(tables)
    }

    /// 0 if the database has none of our tables yet. Changes nothing.
    pub async fn format(&self) -> Result<i64> {
        let tables = self.table_names().await?;
        let mut sql = self.readers.lease().await?;
        let applied: Vec<(i64, String)> = if tables.iter().any(|table| table == "_sqlx_migrations") {
            query_as("SELECT version, description FROM _sqlx_migrations").fetch_all(&mut *sql).await?
        } else {
            Vec::new()
        };
        sql.give_back();
        // A PostgreSQL database may be shared with other programs, but a file is one program's own.
        let is_foreign = applied.iter().any(|(_, description)| description != MIGRATION_DESCRIPTION)
            || self.dialect == Dialect::Sqlite && applied.is_empty() && tables.len() > 1
            || self.dialect == Dialect::Sqlite && tables.len() == 1 && tables[0] != "_sqlx_migrations";
        ensure!(!is_foreign, "the database is another program's");
        Ok(applied.into_iter().map(|(version, _)| version).max().unwrap_or(0))
    }

    /// Like [`Database::format`], but refuses one that this server does not know.
    pub async fn known_format(&self) -> Result<i64> {
        let format = self.format().await?;
        ensure_known(format)?;
        Ok(format)
    }

    pub async fn migrate(&self) -> Result<()> {
        let mut sql = self.writer.lease().await?;
        sql.execute(self.dialect.pick("PRAGMA journal_mode = WAL", "RESET ALL")).await?;
        self.dialect.migrate_to(FORMAT, &mut sql).await?;
        sql.execute(self.dialect.pick(super::SQLITE_WRITING, super::POSTGRES_WRITING)).await?;
        sql.give_back();
        let mut tx = self.begin().await?;
        tx.write("INSERT INTO identity VALUES (1, $1) ON CONFLICT DO NOTHING", args![hex::encode(random::<32>())])
            .await?;
        tx.commit().await?;
        Ok(())
    }

    /// The same on every node, and after a restore.
    pub async fn key(&self) -> Result<ServerKey> {
        let mut sql = self.readers.lease().await?;
        let seed: String = query_scalar("SELECT seed FROM identity").fetch_one(&mut *sql).await?;
        sql.give_back();
        Ok(ServerKey::new(&hex::FromHex::from_hex(seed).context("the server's key is damaged")?))
    }

    /// Fails if a node is writing its beat to a PostgreSQL database. A SQLite file has a lock instead. The format must
    /// not be 0.
    pub async fn ensure_no_node_is_running(&self) -> Result<()> {
        if self.dialect == Dialect::Sqlite || !self.table_names().await?.iter().any(|table| table == "nodes") {
            return Ok(());
        }
        let mut sql = self.readers.lease().await?;
        let beats = || query_scalar::<_, i64>("SELECT beat FROM nodes ORDER BY id");
        let before = beats().fetch_all(&mut *sql).await?;
        if !before.is_empty() {
            tokio::time::sleep(4 * Duration::from_millis(Terms::BEAT_MS as u64)).await;
        }
        let after = beats().fetch_all(&mut *sql).await?;
        sql.give_back();
        ensure!(before == after, "a server is running on this database: stop every node first");
        Ok(())
    }

    /// Reads the whole of a SQLite file of `length` bytes.
    pub async fn check_integrity(&self, length: u64) -> Result<()> {
        let mut sql = self.readers.lease().await?;
        let verdict: String = query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut *sql).await?;
        let page: i64 = query_scalar("PRAGMA page_size").fetch_one(&mut *sql).await?;
        sql.give_back();
        // SQLite reads the missing end of a page as zeros.
        ensure!(length.is_multiple_of(page.unsigned_abs()), "its end is missing");
        ensure!(verdict == "ok", "it is damaged: {verdict}");
        Ok(())
    }
}

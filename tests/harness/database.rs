//! An empty database for each test.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

use sqlx::{AnyConnection, AssertSqlSafe, Connection};

pub struct Database {
    pub url: String,
    pub dir: tempfile::TempDir,
}

impl Database {
    pub fn sqlite() -> Self {
        let dir = tempfile::tempdir().unwrap();
        Self { url: format!("sqlite://{}/gomoku.db", dir.path().display()), dir }
    }

    pub fn postgres() -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        assert!(test.contains("postgres"), "name this test with `postgres`, so that the quick tier leaves it out");
        let cluster = std::env::var("GOMOKU_TEST_POSTGRES")
            .expect("NOT RUN: this needs PostgreSQL. `cargo xtask test rust` starts one and sets GOMOKU_TEST_POSTGRES");
        let name = format!("test_{}_{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let mut database = Self { url: format!("{cluster}/postgres"), dir: tempfile::tempdir().unwrap() };
        database.execute(&format!("CREATE DATABASE {name}"));
        database.url = format!("{cluster}/{name}");
        database
    }

    pub fn execute(&self, sql: &str) {
        self.holding(sql, || ());
    }

    /// The answer to a query for one number.
    pub fn number(&self, sql: &str) -> i64 {
        with_connection(&self.url, async |connection| {
            sqlx::query_scalar(AssertSqlSafe(sql.to_owned())).fetch_one(connection).await.unwrap()
        })
    }

    /// The answer to a query for one text.
    pub fn text(&self, sql: &str) -> String {
        with_connection(&self.url, async |connection| {
            sqlx::query_scalar(AssertSqlSafe(sql.to_owned())).fetch_one(connection).await.unwrap()
        })
    }

    pub fn is_sqlite(&self) -> bool {
        self.url.starts_with("sqlite")
    }

    /// Where a SQLite database is.
    pub fn file(&self) -> PathBuf {
        self.dir.path().join("gomoku.db")
    }

    /// Keeps the locks that `sql` takes until `meanwhile` is done.
    pub fn holding(&self, sql: &str, meanwhile: impl FnOnce()) {
        with_connection(&self.url, async |connection| {
            sqlx::raw_sql(AssertSqlSafe(sql.to_owned())).execute(connection).await.unwrap();
            meanwhile();
        });
    }
}

fn with_connection<T>(url: &str, work: impl AsyncFnOnce(&mut AnyConnection) -> T) -> T {
    sqlx::any::install_default_drivers();
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        let mut connection = AnyConnection::connect(url).await.unwrap();
        let result = work(&mut connection).await;
        connection.close().await.unwrap();
        result
    })
}

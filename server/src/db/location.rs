//! Where the database is.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, Connection};

use super::Dialect;
use super::pool::with_timeout;
use crate::private_files;

#[derive(Debug, Clone)]
pub enum Location {
    Sqlite(PathBuf),
    /// By its URL, which may have a password.
    Postgres(String),
}

/// Keeps every other server and `restore` away from a SQLite file, until it is dropped or the process dies.
pub struct Claim {
    _lock: Option<File>,
}

impl Location {
    pub fn parse(url: &str) -> Result<Self> {
        match url.split_once(':') {
            Some(("sqlite", _)) => {
                let is_in_memory = url.contains(":memory:") || url.contains("mode=memory");
                ensure!(!is_in_memory, "the database has to be a file: games must outlast the process");
                let file = SqliteConnectOptions::from_str(url)?.get_filename().to_owned();
                // SQLite follows links, so its log and our lock belong beside the real file.
                Ok(Self::Sqlite(file.canonicalize().unwrap_or(file)))
            }
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(url.to_owned())),
            _ => bail!("the database URL has to begin with sqlite:// or postgres://"),
        }
    }

    pub const fn dialect(&self) -> Dialect {
        match self {
            Self::Sqlite(_) => Dialect::Sqlite,
            Self::Postgres(_) => Dialect::Postgres,
        }
    }

    pub(super) fn url(&self) -> String {
        match self {
            Self::Postgres(url) => url.clone(),
            Self::Sqlite(file) => {
                // On read-only storage SQLite cannot make its log, and has to be told that it needs none.
                let is_frozen = !beside(file, "-wal").exists() && File::options().append(true).open(file).is_err();
                let path = percent_encode(file.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
                format!("sqlite:{path}{}", if is_frozen { "?immutable=true" } else { "" })
            }
        }
    }

    /// A connection outside the pools, for work on whole tables.
    pub(super) async fn connect(&self) -> sqlx::Result<AnyConnection> {
        sqlx::any::install_default_drivers();
        with_timeout(AnyConnection::connect(&self.url())).await
    }

    /// Takes a SQLite file for this process, and makes it private. SQLite gives the same mode to the files that it makes
    /// beside it. Any number of nodes may share a PostgreSQL database, so there is nothing to claim there.
    pub fn claim(&self) -> Result<Claim> {
        let Self::Sqlite(file) = self else { return Ok(Claim { _lock: None }) };
        let path = beside(file, ".lock");
        let lock =
            private_files::open(&path).with_context(|| format!("cannot open the database {}", file.display()))?;
        for ending in ["", "-wal", "-shm", "-journal", ".lock"] {
            let part = beside(file, ending);
            // A mistaken URL may name a folder or a device.
            if part.is_file() {
                private_files::tighten(&part);
            }
        }
        match lock.try_lock() {
            Ok(()) => Ok(Claim { _lock: Some(lock) }),
            Err(TryLockError::WouldBlock) => {
                bail!("a server is running on {}: stop it first. Only PostgreSQL can be shared", file.display())
            }
            Err(TryLockError::Error(cause)) => Err(cause).with_context(|| format!("cannot lock {}", path.display())),
        }
    }
}

/// `file` with more at the end of its name.
pub fn beside(file: &Path, ending: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

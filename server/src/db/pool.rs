//! Connections to the database. Only one that has just worked is used again, so none is kept that has hung, turned
//! read-only or been left in mid-transaction. sqlx's pool keeps the second, and waits on the first with no limit.

use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Connection, Executor};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// How long the database may take over one piece of work.
const PATIENCE: Duration = Duration::from_secs(10);

pub(super) struct Pool {
    url: String,
    /// Run on each new connection.
    setup: &'static str,
    idle: Mutex<Vec<AnyConnection>>,
    places: Arc<Semaphore>,
}

/// Dropping it closes the connection, which undoes any transaction.
pub(super) struct Lease {
    connection: AnyConnection,
    pool: Arc<Pool>,
    _place: OwnedSemaphorePermit,
}

impl Pool {
    pub fn new(url: &str, setup: &'static str, size: usize) -> Arc<Self> {
        Arc::new(Self { url: url.to_owned(), setup, idle: Mutex::default(), places: Semaphore::new(size).into() })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<AnyConnection>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn lease(self: &Arc<Self>) -> sqlx::Result<Lease> {
        let place = self.places.clone().acquire_owned().await.map_err(|_| sqlx::Error::PoolClosed)?;
        let idle = self.idle().pop();
        let connection = match idle {
            Some(connection) => connection,
            None => with_timeout(self.connect()).await?,
        };
        Ok(Lease { connection, pool: self.clone(), _place: place })
    }

    async fn connect(&self) -> sqlx::Result<AnyConnection> {
        let mut connection = AnyConnection::connect(&self.url).await?;
        connection.execute(self.setup).await?;
        Ok(connection)
    }

    /// Runs `begin` and gives its rows. Idle connections may have died with a restart of the database, so a failure is
    /// worth one more try on a new one.
    pub async fn begin(self: &Arc<Self>, begin: &'static str) -> sqlx::Result<(Lease, Vec<AnyRow>)> {
        let mut lease = self.lease().await?;
        if let Ok(rows) = with_timeout(lease.connection.fetch_all(begin)).await {
            return Ok((lease, rows));
        }
        self.forget();
        lease.connection = with_timeout(self.connect()).await?;
        let rows = with_timeout(lease.connection.fetch_all(begin)).await?;
        Ok((lease, rows))
    }

    /// Drops the idle connections.
    pub fn forget(&self) {
        self.idle().clear();
    }

    /// Closes the idle connections in good order, which has SQLite fold its log into its file.
    pub async fn close(&self) {
        let idle = std::mem::take(&mut *self.idle());
        for connection in idle {
            let _ = tokio::time::timeout(Duration::from_secs(2), connection.close()).await;
        }
    }
}

impl Lease {
    pub fn give_back(self) {
        self.pool.idle().push(self.connection);
    }
}

impl Deref for Lease {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        &self.connection
    }
}

impl DerefMut for Lease {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        &mut self.connection
    }
}

/// Gives up on a database that has stopped answering.
pub async fn with_timeout<T, E: From<sqlx::Error>>(work: impl Future<Output = Result<T, E>>) -> Result<T, E> {
    let timed_out = |_| Err(sqlx::Error::Io(std::io::ErrorKind::TimedOut.into()).into());
    tokio::time::timeout(PATIENCE, work).await.unwrap_or_else(timed_out)
}

//! Noticing that a database has been written to, by any node or command.

use sqlx::{AnyConnection, query_scalar};

use super::{Dialect, Location, with_timeout};

/// Counts from different counters cannot be compared.
pub struct ChangeCounter {
    connection: AnyConnection,
    dialect: Dialect,
}

impl ChangeCounter {
    pub async fn connect(location: &Location) -> sqlx::Result<Self> {
        Ok(Self { connection: location.connect().await?, dialect: location.dialect() })
    }

    /// A number that differs after any write. PostgreSQL's leaves out the nodes' beats.
    pub async fn count(&mut self) -> sqlx::Result<i64> {
        let select = self.dialect.pick(
            "PRAGMA data_version",
            // Where PostgreSQL has been told not to count, the time stands in, and every check finds a change.
            "SELECT CASE WHEN current_setting('track_counts')::boolean \
             THEN coalesce(sum(n_tup_ins + n_tup_upd + n_tup_del), 0)::bigint \
             ELSE (extract(epoch FROM clock_timestamp()) * 1000)::bigint END \
             FROM pg_stat_user_tables WHERE schemaname = current_schema() AND relname <> 'nodes'",
        );
        with_timeout(query_scalar(select).fetch_one(&mut self.connection)).await
    }
}

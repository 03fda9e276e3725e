//! The ways in which a named query reaches the database. Each is one round trip.

use std::str::FromStr;

use serde::de::DeserializeOwned;
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{Any, Arguments, Decode, Encode, Executor, FromRow, Row, SqlSafeStr, Type, query_with};

use super::{Outcome, Tx};

/// The values of a statement's parameters, from `$1` on.
macro_rules! args {
    ($($value:expr),* $(,)?) => {
        $crate::db::statements::Args::default()$(.and($value))*
    };
}
pub(super) use args;

/// An expression that is 1 if a query finds any row, and otherwise 0. `EXISTS` has another type in each database.
macro_rules! any {
    ($($select:expr),+) => {
        concat!("(SELECT count(*) FROM (", $($select),+, " LIMIT 1) AS found)")
    };
}
pub(super) use any;

#[derive(Default)]
pub(super) struct Args(AnyArguments);

impl Args {
    pub fn and<'a>(mut self, value: impl Encode<'a, Any> + Type<Any>) -> Self {
        self.0.add(value).expect("numbers and text can always be encoded");
        self
    }
}

/// A column that is 0 or 1.
#[derive(Clone, Copy, sqlx::Type)]
#[sqlx(transparent, no_pg_array)]
pub(super) struct Flag(i64);

impl Flag {
    pub const fn new(is_set: bool) -> Self {
        Self(is_set as i64)
    }
}

impl From<Flag> for bool {
    fn from(flag: Flag) -> Self {
        flag.0 != 0
    }
}

/// The type of a single column.
pub(super) trait Value: for<'r> Decode<'r, Any> + Type<Any> {}

impl<T: for<'r> Decode<'r, Any> + Type<Any>> Value for T {}

impl Tx {
    pub(super) const fn pick(&self, sqlite: &'static str, postgres: &'static str) -> &'static str {
        self.dialect.pick(sqlite, postgres)
    }

    /// Runs statements that have no parameters and no rows.
    pub(super) async fn run(&mut self, statements: &'static str) -> Outcome<()> {
        self.round_trips += 1;
        self.sql.execute(statements).await?;
        Ok(())
    }

    pub(super) async fn raw_rows(&mut self, select: &'static str, args: Args) -> Outcome<Vec<AnyRow>> {
        self.round_trips += 1;
        Ok(query_with(select, args.0).fetch_all(&mut *self.sql).await?)
    }

    pub(super) async fn rows<T>(&mut self, select: &'static str, args: Args) -> Outcome<Vec<T>>
    where
        T: for<'r> FromRow<'r, AnyRow>,
    {
        Ok(self.raw_rows(select, args).await?.iter().map(T::from_row).collect::<sqlx::Result<_>>()?)
    }

    /// For a query that finds one row at most.
    pub(super) async fn row<T>(&mut self, select: &'static str, args: Args) -> Outcome<Option<T>>
    where
        T: for<'r> FromRow<'r, AnyRow>,
    {
        Ok(self.rows(select, args).await?.pop())
    }

    /// For a query that always gives one row.
    pub(super) async fn only_row<T>(&mut self, select: &'static str, args: Args) -> Outcome<T>
    where
        T: for<'r> FromRow<'r, AnyRow>,
    {
        Ok(self.row(select, args).await?.ok_or(sqlx::Error::RowNotFound)?)
    }

    /// The first column of each row.
    pub(super) async fn values<T: Value>(&mut self, select: &'static str, args: Args) -> Outcome<Vec<T>> {
        Ok(self.raw_rows(select, args).await?.iter().map(|row| row.try_get(0)).collect::<sqlx::Result<_>>()?)
    }

    /// The first column of a query that finds one row at most.
    pub(super) async fn value<T: Value>(&mut self, select: &'static str, args: Args) -> Outcome<Option<T>> {
        Ok(self.values(select, args).await?.pop())
    }

    pub(super) async fn count(&mut self, select: &'static str, args: Args) -> Outcome<i64> {
        Ok(self.value(select, args).await?.unwrap_or(0))
    }

    pub(super) async fn exists(&mut self, select: &'static str, args: Args) -> Outcome<bool> {
        Ok(!self.raw_rows(select, args).await?.is_empty())
    }

    /// Gives the number of rows that were changed.
    pub(super) async fn write(&mut self, statement: impl SqlSafeStr, args: Args) -> Outcome<u64> {
        self.prepare_to_write().await?;
        self.round_trips += 1;
        Ok(query_with(statement, args.0).execute(&mut *self.sql).await?.rows_affected())
    }

    /// Gives the first column of what the statement returns.
    pub(super) async fn write_returning<T: Value>(&mut self, statement: &'static str, args: Args) -> Outcome<Vec<T>> {
        self.prepare_to_write().await?;
        self.values(statement, args).await
    }
}

pub(super) fn from_json<T: DeserializeOwned>(text: &str) -> sqlx::Result<T> {
    serde_json::from_str(text).map_err(|cause| sqlx::Error::Decode(cause.into()))
}

pub(super) fn parsed<T: FromStr<Err: std::error::Error + Send + Sync + 'static>>(text: &str) -> sqlx::Result<T> {
    text.parse().map_err(|cause: T::Err| sqlx::Error::Decode(cause.into()))
}

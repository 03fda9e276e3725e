//! Copying our own tables, row by row, between SQLite and PostgreSQL.
//!
//! The tables and their columns are found by running the migrations, so a new one needs no change here.

use std::path::Path;

use anyhow::{Context, Result, bail};
use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, Row, query, query_as, query_scalar};

use super::schema::DROP_TABLES;
use super::{Dialect, FORMAT, Location, with_timeout};

/// The rows that go into one statement. SQLite finds each parameter by a linear search, so many more would be slower.
pub const BATCH: usize = 32;

pub struct Table {
    pub name: String,
    pub columns: Vec<Column>,
}

pub struct Column {
    pub name: String,
    pub kind: ColumnKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ColumnKind {
    Integer,
    Real,
    Text,
}

/// One value. PostgreSQL needs to know the type even of a NULL.
pub enum Cell {
    Integer(Option<i64>),
    Real(Option<f64>),
    Text(Option<String>),
}

impl Table {
    /// The tables of a format, each after those that it refers to.
    pub async fn all(format: i64) -> Result<Vec<Self>> {
        sqlx::any::install_default_drivers();
        let mut sample = AnyConnection::connect("sqlite::memory:").await?;
        Dialect::Sqlite.migrate_to(format, &mut sample).await?;
        let select =
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name <> '_sqlx_migrations' ORDER BY rowid";
        let names: Vec<String> = query_scalar(select).fetch_all(&mut sample).await?;
        let mut tables = Vec::new();
        for name in names {
            let select = query_as("SELECT name, type FROM pragma_table_info($1) ORDER BY cid").bind(name.clone());
            let declared: Vec<(String, String)> = select.fetch_all(&mut sample).await?;
            let mut columns = Vec::new();
            for (column, kind) in declared {
                columns.push(Column { name: column, kind: ColumnKind::declared_as(&kind)? });
            }
            tables.push(Self { name, columns });
        }
        sample.close().await?;
        Ok(tables)
    }

    fn column_list(&self) -> String {
        self.columns.iter().map(|column| column.name.as_str()).collect::<Vec<_>>().join(", ")
    }

    /// Adds all of the table's rows in one database to the same table in another.
    async fn copy(&self, from: &mut AnyConnection, to: &mut AnyConnection) -> Result<()> {
        let select = format!("SELECT {} FROM {}", self.column_list(), self.name);
        let mut rows = query(AssertSqlSafe(select)).fetch(from);
        let mut batch = Vec::new();
        while let Some(row) =
            with_timeout(rows.try_next()).await.with_context(|| format!("cannot read {}", self.name))?
        {
            batch.push(self.cells_of(&row)?);
            if batch.len() == BATCH {
                self.insert(std::mem::take(&mut batch), to).await?;
            }
        }
        self.insert(batch, to).await
    }

    fn cells_of(&self, row: &AnyRow) -> sqlx::Result<Vec<Cell>> {
        let cell = |(index, column): (usize, &Column)| match column.kind {
            ColumnKind::Integer => row.try_get(index).map(Cell::Integer),
            ColumnKind::Real => row.try_get(index).map(Cell::Real),
            ColumnKind::Text => row.try_get(index).map(Cell::Text),
        };
        self.columns.iter().enumerate().map(cell).collect()
    }

    /// Each row has a cell for each column, in order.
    async fn insert(&self, rows: Vec<Vec<Cell>>, to: &mut AnyConnection) -> Result<()> {
        if rows.is_empty() {
            return Ok(());
        }
        let width = self.columns.len();
        let parameters: Vec<_> = (1..=rows.len() * width).map(|number| format!("${number}")).collect();
        let values: Vec<_> = parameters.chunks(width).map(|row| format!("({})", row.join(", "))).collect();
        let statement = format!("INSERT INTO {} ({}) VALUES {}", self.name, self.column_list(), values.join(", "));
        let mut insert = query(AssertSqlSafe(statement));
        for row in rows {
            for cell in row {
                insert = match cell {
                    Cell::Integer(value) => insert.bind(value),
                    Cell::Real(value) => insert.bind(value),
                    Cell::Text(value) => insert.bind(value),
                };
            }
        }
        insert.execute(to).await.with_context(|| format!("cannot write {}", self.name))?;
        Ok(())
    }
}

impl ColumnKind {
    fn declared_as(name: &str) -> Result<Self> {
        Ok(match name {
            "BIGINT" => Self::Integer,
            "DOUBLE PRECISION" => Self::Real,
            "TEXT" => Self::Text,
            other => bail!("a backup cannot hold a column of type {other}"),
        })
    }
}

/// An empty SQLite file that is being filled with rows.
pub struct NewFile {
    connection: AnyConnection,
}

impl NewFile {
    /// Gives it the tables of a format.
    pub async fn begin(file: &Path, format: i64) -> Result<Self> {
        let mut connection = Location::Sqlite(file.to_owned()).connect().await?;
        // The file is flushed once it is whole. Its source has already checked the references, in whatever order they come.
        connection.execute("PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF").await?;
        Dialect::Sqlite.migrate_to(format, &mut connection).await?;
        connection.execute("BEGIN").await?;
        Ok(Self { connection })
    }

    /// Each row has a cell for each of the table's columns, in order.
    pub async fn insert(&mut self, table: &Table, rows: Vec<Vec<Cell>>) -> Result<()> {
        table.insert(rows, &mut self.connection).await
    }

    pub async fn finish(mut self) -> Result<()> {
        self.connection.execute("COMMIT").await?;
        Ok(self.connection.close().await?)
    }
}

/// Copies tables of a PostgreSQL database, as they all are at one moment, into an empty file.
pub async fn export(postgres: &Location, format: i64, tables: &[Table], file: &Path) -> Result<()> {
    let mut copy = NewFile::begin(file, format).await?;
    let mut source = postgres.connect().await?;
    with_timeout(source.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")).await?;
    for table in tables {
        table.copy(&mut source, &mut copy.connection).await?;
    }
    with_timeout(source.execute("COMMIT")).await?;
    with_timeout(source.close()).await?;
    copy.finish().await
}

/// Puts the rows of a SQLite file of the present format in place of ours in a PostgreSQL database, all or none.
pub async fn import(postgres: &Location, file: &Location, has_lost_a_table: bool) -> Result<()> {
    let mut connection = postgres.connect().await?;
    let mut transaction = connection.begin().await?;
    transaction.execute("SET LOCAL lock_timeout = '10s'").await?;
    // Otherwise the tables themselves stay, and with them the operator's grants and views.
    if has_lost_a_table {
        transaction.execute(DROP_TABLES).await?;
    }
    Dialect::Postgres.migrate_to(FORMAT, &mut transaction).await?;
    let tables = Table::all(FORMAT).await?;
    let names: Vec<_> = tables.iter().map(|table| table.name.as_str()).collect();
    transaction.execute(AssertSqlSafe(format!("TRUNCATE {} RESTART IDENTITY", names.join(", ")))).await?;
    let mut source = file.connect().await?;
    for table in &tables {
        table.copy(&mut source, &mut transaction).await?;
        if table.columns.iter().any(|column| column.name == "id" && column.kind == ColumnKind::Integer) {
            // This does nothing for a table whose ids come from no sequence.
            let name = &table.name;
            let sequence = format!("pg_get_serial_sequence('{name}', 'id')");
            let advance = format!("SELECT setval({sequence}, max(id)) FROM {name}");
            transaction.execute(AssertSqlSafe(advance)).await?;
        }
    }
    source.close().await?;
    transaction.commit().await?;
    Ok(())
}

/// The schema in which a PostgreSQL database has our tables.
pub async fn schema_of(postgres: &Location) -> Result<String> {
    Ok(query_scalar("SELECT current_schema()::text").fetch_one(&mut postgres.connect().await?).await?)
}

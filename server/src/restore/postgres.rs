//! Replacing our tables in a PostgreSQL database. Any other tables there are left alone.

use std::path::PathBuf;

use anyhow::{Context, Result};
use sqlx::{AssertSqlSafe, Connection, Executor};

use crate::backups;
use crate::backups::scratch::Scratch;
use crate::backups::tables::{self, ColumnKind, Table};
use crate::store::{DROP_TABLES, FORMAT, Kind, Location, Store};

pub async fn ensure_replaceable(location: &Location) -> Result<()> {
    let store = Store::new(location);
    // We could not keep a copy of tables that we do not know.
    if store.known_format().await? > 0 {
        store.ensure_no_node_is_running().await?;
    }
    store.close().await;
    Ok(())
}

/// Puts the rows of a SQLite file in place of ours, all or none. Gives the backup of what was there.
pub async fn replace(location: &Location, source: &Location) -> Result<Option<PathBuf>> {
    let store = Store::new(location);
    let format = store.known_format().await?;
    let mut replaced = None;
    let mut has_lost_a_table = false;
    if format > 0 {
        let present = store.table_names().await?;
        let mut ours = Table::all(format).await?;
        has_lost_a_table = ours.iter().any(|table| !present.contains(&table.name));
        ours.retain(|table| present.contains(&table.name));
        let file = backups::path_for("replaced", location)?;
        let scratch = Scratch::beside(&file)?;
        tables::export(location, format, &ours, &scratch.file()).await.context("cannot keep what it would replace")?;
        scratch.move_to(&file)?;
        replaced = Some(file);
    }
    store.close().await;

    let mut connection = location.connect().await?;
    let mut transaction = connection.begin().await?;
    transaction.execute("SET LOCAL lock_timeout = '10s'").await?;
    // Otherwise the tables themselves stay, and with them the operator's grants and views.
    if has_lost_a_table {
        transaction.execute(DROP_TABLES).await?;
    }
    Kind::Postgres.migrate_to(FORMAT, &mut transaction).await?;
    let tables = Table::all(FORMAT).await?;
    let names: Vec<_> = tables.iter().map(|table| table.name.as_str()).collect();
    transaction.execute(AssertSqlSafe(format!("TRUNCATE {} RESTART IDENTITY", names.join(", ")))).await?;
    let mut source = source.connect().await?;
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
    Ok(replaced)
}

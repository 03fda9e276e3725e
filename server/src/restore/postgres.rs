//! Replacing our tables in a PostgreSQL database. Any other tables there are left alone.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::backups;
use crate::backups::scratch::Scratch;
use crate::db::tables::{self, Table};
use crate::db::{Database, Location};

pub async fn ensure_replaceable(location: &Location) -> Result<()> {
    let database = Database::new(location);
    // We could not keep a copy of tables that we do not know.
    if database.known_format().await? > 0 {
        database.ensure_no_node_is_running().await?;
    }
    database.close().await;
    Ok(())
}

/// Puts the rows of a SQLite file in place of ours, all or none. Gives the backup of what was there.
pub async fn replace(location: &Location, source: &Location) -> Result<Option<PathBuf>> {
    let database = Database::new(location);
    let format = database.known_format().await?;
    let mut replaced = None;
    let mut has_lost_a_table = false;
    if format > 0 {
        let present = database.table_names().await?;
        let mut ours = Table::all(format).await?;
        has_lost_a_table = ours.iter().any(|table| !present.contains(&table.name));
        ours.retain(|table| present.contains(&table.name));
        let file = backups::path_for("replaced", location)?;
        let scratch = Scratch::beside(&file)?;
        tables::export(location, format, &ours, &scratch.file()).await.context("cannot keep what it would replace")?;
        scratch.move_to(&file)?;
        replaced = Some(file);
    }
    database.close().await;

    tables::import(location, source, has_lost_a_table).await?;
    Ok(replaced)
}

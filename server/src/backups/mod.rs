//! Backups: the operator's, the automatic ones, and the one before an upgrade.
//!
//! A backup is a SQLite file that holds our own tables, whichever database it is of. It is whole or absent, and only its
//! owner can read it.

pub mod automatic;
pub mod scratch;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use chrono::DateTime;

use self::scratch::Scratch;
use crate::clock::unix_ms;
use crate::db::tables::{self, Table};
use crate::db::{Database, Location, beside};
use crate::private_files;

/// Writes a consistent copy of a database, which may be in use, to a new file.
pub async fn back_up(database: &Database, location: &Location, file: &Path) -> Result<()> {
    ensure!(file.file_name().is_some(), "that is not the name of a file");
    ensure!(!file.exists(), "it already exists");
    let scratch = Scratch::beside(file)?;
    copy(database, location, &scratch).await?;
    ensure!(!file.exists(), "it already exists");
    scratch.move_to(file)
}

async fn copy(database: &Database, location: &Location, scratch: &Scratch) -> Result<()> {
    match location {
        Location::Sqlite(_) => Ok(database.copy_into(&scratch.file()).await?),
        Location::Postgres(_) => {
            let format = database.known_format().await?;
            tables::export(location, format, &Table::all(format).await?, &scratch.file()).await
        }
    }
}

/// Where the server puts backups of its own making.
fn folder_path(location: &Location) -> PathBuf {
    match location {
        Location::Sqlite(file) => beside(&file.with_extension(""), "-backups"),
        Location::Postgres(_) => PathBuf::from("gomoku-backups"),
    }
}

/// The folder of the server's own backups, which is made if need be.
pub fn folder(location: &Location) -> Result<PathBuf> {
    let folder = folder_path(location);
    private_files::make_folder(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Ok(folder)
}

/// A path in [`folder`] that is named for an occasion and the present time.
pub fn path_for(occasion: &str, location: &Location) -> Result<PathBuf> {
    Ok(folder(location)?.join(format!("{occasion}-{}", now("%F-%H%M%S%3f"))))
}

fn now(format: &str) -> String {
    DateTime::from_timestamp_millis(unix_ms()).unwrap_or_default().format(format).to_string()
}

/// Makes the existing backups private, and removes what a killed backup or restore has left behind.
pub fn tidy(location: &Location) {
    let folder = folder_path(location);
    scratch::sweep_own_folder(&folder);
    if let Location::Sqlite(file) = location
        && let Ok(parent) = scratch::folder_of(file)
    {
        scratch::sweep(&parent);
    }
    private_files::tighten(&folder);
    for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
        // A link leads to a file that is not ours to change.
        if entry.file_type().is_ok_and(|kind| kind.is_file()) {
            private_files::tighten(&entry.path());
        }
    }
}

//! Putting a backup in the database's place.
//!
//! All the work is done on a private SQLite copy of the backup: checking it, upgrading it, and carrying over the bans and
//! deletions made since. Only then is the database set aside and replaced.

mod archive;
mod carry_over;
mod history;
mod postgres;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::backups::{self, scratch::Scratch};
use crate::db::{Database, Location, beside};
use crate::services::upgrades;

/// Gives a report for the operator.
pub async fn restore(location: &Location, backup: &Path) -> Result<String> {
    let mut header = Vec::new();
    File::open(backup)?.take(archive::SIGNATURE.len() as u64).read_to_end(&mut header)?;
    let _claim = location.claim()?;
    backups::tidy(location);
    let scratch = match location {
        Location::Sqlite(file) => Scratch::beside(file)?,
        Location::Postgres(_) => {
            postgres::ensure_replaceable(location).await?;
            Scratch::within(&backups::folder(location).unwrap_or_else(|_| std::env::temp_dir()))?
        }
    };

    if header == archive::SIGNATURE {
        archive::convert(backup, location, &scratch.file()).await?;
    } else {
        copy_checked(backup, &scratch.file()).await?;
    }
    let copy = Location::Sqlite(scratch.file());
    let voided = make_fit_to_serve(&copy).await?;
    let carried_over = carry_over::carry_over(location, &copy).await?;
    ensure!(!beside(&scratch.file(), "-wal").exists(), "the copy could not be finished");

    let replaced = match location {
        Location::Sqlite(file) => replace_file(location, file, scratch)?,
        Location::Postgres(_) => postgres::replace(location, &copy).await?,
    };
    let mut report = vec![
        format!("Restored {}. Live games that were under way in it, and are now void: {voided}.", backup.display()),
        carried_over,
    ];
    report.extend(replaced.map(|file| format!("What it replaced is in {}.", file.display())));
    Ok(report.join("\n"))
}

async fn copy_checked(backup: &Path, copy: &Path) -> Result<()> {
    let source = Database::new(&Location::Sqlite(backup.to_owned()));
    source.check_integrity(fs::metadata(backup)?.len()).await.context("it is not a whole SQLite database")?;
    source.copy_into(copy).await?;
    source.close().await;
    Ok(())
}

/// Upgrades the copy and voids its live games. Gives how many there were.
async fn make_fit_to_serve(copy: &Location) -> Result<usize> {
    let database = Database::new(copy);
    ensure!(database.known_format().await? > 0, "it is not a backup of a Gomoku server");
    upgrades::migrate(&database).await?;
    let voided = upgrades::after_restoring(&database).await?;
    database.close().await;
    Ok(voided)
}

/// Gives where the old file now is. It is moved as it is, since it may be too damaged to open.
fn replace_file(location: &Location, file: &Path, scratch: Scratch) -> Result<Option<PathBuf>> {
    let replaced = file.exists().then(|| backups::path_for("replaced", location)).transpose()?;
    for ending in ["", "-wal", "-shm"] {
        match (beside(file, ending), &replaced) {
            (old, _) if !old.exists() => {}
            (old, Some(replaced)) => move_file(&old, &beside(replaced, ending))?,
            // SQLite would apply a log that has lost its database to the restored one.
            (old, None) => fs::remove_file(old)?,
        }
    }
    scratch.move_to(file)?;
    Ok(replaced)
}

/// The folder of backups may be a link to another disk.
fn move_file(from: &Path, to: &Path) -> io::Result<()> {
    match fs::rename(from, to) {
        Err(cause) if cause.kind() == ErrorKind::CrossesDevices => {
            fs::copy(from, to)?;
            File::options().write(true).open(to)?.sync_all()?;
            fs::remove_file(from)
        }
        other => other,
    }
}

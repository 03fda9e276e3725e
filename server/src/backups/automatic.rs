//! The backups that a node makes by itself.
//!
//! Each day has one file, which is made afresh at intervals for as long as the database changes. The copies that it
//! replaces are kept for a while, in case the latest change is the mistake that has to be undone.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use tokio::task::block_in_place;
use tokio::time::sleep;

use super::scratch::Scratch;
use super::{copy, folder, folder_path, now, path_for};
use crate::db::{self, ChangeCounter, Location};
use crate::node::Node;

const DAILY: &str = "daily";
const EARLIER: &str = "earlier";
/// With the default interval, these go back an hour.
const EARLIER_KEPT: usize = 6;

/// Runs until it is dropped.
pub async fn run(node: Arc<Node>, location: Location) {
    let interval = Duration::from_secs(node.settings.backup_seconds.into());
    let mut schedule = Schedule { node, location, interval, counter: None, backed_up: None };
    loop {
        if let Err(cause) = schedule.back_up_if_due().await {
            tracing::error!(cause = format!("{cause:#}"), "the automatic backup failed");
            // A full disk should not be filled again at every check.
            sleep(interval / 5).await;
        }
        sleep(interval / 10).await;
    }
}

struct Schedule {
    node: Arc<Node>,
    location: Location,
    interval: Duration,
    counter: Option<ChangeCounter>,
    /// The count of changes just before the last backup.
    backed_up: Option<i64>,
}

impl Schedule {
    async fn back_up_if_due(&mut self) -> Result<()> {
        let today = folder_path(&self.location).join(format!("{DAILY}-{}", now("%F")));
        // The file's own time outlasts a restart, and goes on while a laptop sleeps.
        let age = fs::metadata(&today).and_then(|file| file.modified()).ok().and_then(|made| made.elapsed().ok());
        if age.is_some_and(|age| age < self.interval)
            || !self.node.db.read(|tx| Box::pin(db::players::are_any(tx))).await?
        {
            return Ok(());
        }
        let changes = self.change_count().await?;
        if self.backed_up == Some(changes) && today.exists() {
            return Ok(());
        }
        let folder = folder(&self.location)?;
        let scratch = Scratch::within(&folder)?;
        copy(&self.node.db, &self.location, &scratch).await?;
        // Flushing a large file takes seconds, in which this thread's connections have to be served by another.
        block_in_place(|| self.put_in_place(scratch, &folder, &today))?;
        self.backed_up = Some(changes);
        Ok(())
    }

    /// Makes a finished copy the backup of today, and removes those that are now too many.
    fn put_in_place(&self, copy: Scratch, folder: &Path, today: &Path) -> Result<()> {
        ignore_missing(fs::rename(today, path_for(EARLIER, &self.location)?))?;
        copy.move_to(today)?;
        let mut other_days = made_for(DAILY, folder)?;
        other_days.retain(|file| file != today);
        keep_latest(&other_days, self.node.settings.keep_backups - 1)?;
        Ok(keep_latest(&made_for(EARLIER, folder)?, EARLIER_KEPT)?)
    }

    /// A number that differs after any write, by any node or command.
    async fn change_count(&mut self) -> Result<i64> {
        let mut counter = if let Some(counter) = self.counter.take() {
            counter
        } else {
            self.backed_up = None;
            ChangeCounter::connect(&self.location).await?
        };
        let count = counter.count().await?;
        self.counter = Some(counter);
        Ok(count)
    }
}

/// For a server that is about to make a new database. Any backups are of one that has been lost or moved, so the latest
/// is copied to a name that the new database's backups will never displace.
pub fn preserve_orphan(location: &Location) -> Result<()> {
    let days = made_for(DAILY, &folder_path(location)).unwrap_or_default();
    let Some(latest) = days.last() else { return Ok(()) };
    if fs::metadata(latest)?.len() == 0 {
        return Ok(());
    }
    let orphan = path_for("orphaned", location)?;
    let scratch = Scratch::beside(&orphan)?;
    fs::copy(latest, scratch.file())?;
    scratch.move_to(&orphan)?;
    tracing::warn!(file = %orphan.display(), "the database is new, but there is a backup of an earlier one");
    Ok(())
}

/// The backups that are named for an occasion, the oldest first.
fn made_for(occasion: &str, folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name();
        let time = name.to_str().and_then(|name| name.strip_prefix(occasion)?.strip_prefix('-'));
        // An operator's own `daily-2027-01-02.gz` is not ours to count or to remove.
        if time.is_some_and(|time| time.chars().all(|next| next.is_ascii_digit() || next == '-')) {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

fn keep_latest(files: &[PathBuf], count: usize) -> io::Result<()> {
    files.iter().rev().skip(count).try_for_each(|file| ignore_missing(fs::remove_file(file)))
}

/// Nodes may share a folder, and another may have got to a file first.
fn ignore_missing(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
        other => other,
    }
}

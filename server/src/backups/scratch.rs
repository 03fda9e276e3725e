//! A private folder in which a database file is written before it takes its name.
//!
//! The folder goes when it is dropped. Its process holds a lock in it, so one that a kill has left behind can be told
//! from one that is in use.

use std::fs::{self, DirEntry, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::private_files;

const PREFIX: &str = "unfinished-";
const LOCK: &str = "gomoku-server.lock";

pub struct Scratch {
    /// This comes first, so that it is closed before its folder is removed.
    _lock: File,
    folder: TempDir,
}

impl Scratch {
    /// Makes one on the same disk as `file`, so that moving its work there is a single step.
    pub fn beside(file: &Path) -> Result<Self> {
        Self::within(&folder_of(file)?)
    }

    pub fn within(parent: &Path) -> Result<Self> {
        sweep(parent);
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?;
        private_files::tighten(folder.path());
        let lock = private_files::open(&folder.path().join(LOCK))?;
        // On a disk that has no locks, no sweep can take the lock either.
        let _ = lock.try_lock();
        let scratch = Self { _lock: lock, folder };
        private_files::open(&scratch.file())?;
        Ok(scratch)
    }

    /// The file to write, which is empty at first.
    pub fn file(&self) -> PathBuf {
        self.folder.path().join("database")
    }

    /// Flushes the file to the disk and renames it, over any file of that name.
    pub fn move_to(self, destination: &Path) -> Result<()> {
        private_files::open(&self.file())?.sync_all()?;
        fs::rename(self.file(), destination)?;
        // This makes the new name survive a power cut. Not every system can flush a folder.
        let _ = File::open(folder_of(destination)?).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

pub fn folder_of(file: &Path) -> Result<PathBuf> {
    Ok(std::path::absolute(file)?.parent().context("that is not the name of a file")?.to_owned())
}

fn unfinished_in(parent: &Path) -> impl Iterator<Item = DirEntry> {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX))
}

/// Removes the scratch folders whose processes have died. It is safe among an operator's own files.
pub fn sweep(parent: &Path) {
    for entry in unfinished_in(parent) {
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
        if is_folder && File::open(entry.path().join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok()) {
            // Whatever stays is tried again at the next sweep.
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// Sweeps a folder in which every name is the server's, so that plain unfinished files and empty folders can go too.
pub fn sweep_own_folder(parent: &Path) {
    sweep(parent);
    for entry in unfinished_in(parent) {
        // Neither call can remove a folder that is in use.
        let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir(entry.path()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_removes_only_what_a_dead_process_has_left() {
        let parent = tempfile::tempdir().unwrap();
        let in_use = Scratch::within(parent.path()).unwrap();
        let abandoned = parent.path().join("unfinished-killed");
        let somebody_elses = parent.path().join("unfinished-thesis");
        for (folder, file) in [(&abandoned, LOCK), (&somebody_elses, "chapter")] {
            fs::create_dir(folder).unwrap();
            fs::write(folder.join(file), "").unwrap();
        }
        sweep_own_folder(parent.path());
        assert!(!abandoned.exists());
        assert!(somebody_elses.exists());
        assert!(in_use.file().exists());
    }
}

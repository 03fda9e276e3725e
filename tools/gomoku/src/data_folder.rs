//! The folder that the app saves in.

use std::fs::{self, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

/// The one that was asked for, or else the usual one.
pub fn choose(asked: Option<PathBuf>) -> Result<PathBuf> {
    asked
        .or_else(|| Some(dirs::data_dir()?.join("gomoku")))
        .context("there is no user data folder here; choose a folder with --data-dir")
}

/// Two copies saving into one folder would overwrite each other's moves.
pub fn claim(data_dir: &Path) -> Result<Option<fs::File>> {
    let lock = match fs::create_dir_all(data_dir).and_then(|()| fs::File::create(data_dir.join("lock"))) {
        // Play goes on, and the core tells of each save that fails.
        Err(error) if matches!(error.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded) => return Ok(None),
        lock => lock.with_context(|| format!("cannot save in {}", data_dir.display()))?,
    };
    if let Err(TryLockError::WouldBlock) = lock.try_lock() {
        bail!("another gomoku is using {}; close it, or choose another --data-dir", data_dir.display());
    }
    Ok(Some(lock))
}

//! Tools installed on demand into the user's cache directory, which every checkout shares.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::places;
use crate::process::{Run, command};

/// The cache's directory `name`, which `install` fills the first time it is asked for.
pub fn entry(name: &str, install: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    entry_in(&root()?, name, install)
}

/// Whether `name` has been installed.
pub fn has(name: &str) -> bool {
    root().is_ok_and(|root| marker(&root, name).exists())
}

/// The first conda client on the PATH.
pub fn conda_client() -> Option<PathBuf> {
    ["micromamba", "mamba", "conda"].into_iter().find_map(|client| which::which(client).ok())
}

/// The prefix of an environment made by `conda create` with the given packages and options, from conda-forge.
pub fn conda(name: &str, arguments: &[impl AsRef<OsStr>]) -> Result<PathBuf> {
    let directory = entry(name, |directory| {
        let client = conda_client().context("none of micromamba, mamba and conda is on the PATH")?;
        command(client)
            .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"])
            .arg(directory.join("env"))
            .args(arguments)
            .run()
    })?;
    Ok(directory.join("env"))
}

fn root() -> Result<PathBuf> {
    places::from_env("GOMOKU_CACHE")
        .or_else(|| Some(dirs::cache_dir()?.join("gomoku-build")))
        .context("this user has no cache directory: set GOMOKU_CACHE to a directory for downloaded tools")
}

fn marker(root: &Path, name: &str) -> PathBuf {
    root.join(name).join(".installed")
}

// Installs in place and then marks, rather than renaming into place, because conda environments cannot be moved.
fn entry_in(root: &Path, name: &str, install: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let directory = root.join(name);
    let lock = fs::create_dir_all(root)
        .and_then(|()| File::create(root.join(format!("{name}.lock"))))
        .with_context(|| format!("could not write to {}: set GOMOKU_CACHE to another directory", root.display()))?;
    lock.lock().with_context(|| format!("could not lock {}", directory.display()))?;
    if !marker(root, name).exists() {
        eprintln!("Installing {name} into {}", root.display());
        places::empty(&directory)?;
        install(&directory).with_context(|| format!("could not install {name}"))?;
        File::create(marker(root, name))?;
    }
    Ok(directory)
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

    #[test]
    fn a_finished_install_is_not_repeated() {
        let root = tempfile::tempdir().unwrap();
        entry_in(root.path(), "tool", |directory| Ok(fs::write(directory.join("file"), "first")?)).unwrap();
        let directory = entry_in(root.path(), "tool", |_| bail!("installed twice")).unwrap();
        assert_eq!(places::read(&directory.join("file")).unwrap(), "first");
    }

    #[test]
    fn a_broken_install_is_started_afresh() {
        let root = tempfile::tempdir().unwrap();
        let broken = entry_in(root.path(), "tool", |directory| {
            fs::write(directory.join("half"), "")?;
            bail!("the network went away")
        });
        assert_eq!(format!("{:#}", broken.unwrap_err()), "could not install tool: the network went away");
        let directory = entry_in(root.path(), "tool", |_| Ok(())).unwrap();
        assert!(!directory.join("half").exists());
    }
}

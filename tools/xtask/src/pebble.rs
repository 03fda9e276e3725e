//! Pebble, a small certificate authority for tests, which the tests of `--domain` start on loopback.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::{cache, debian, places};

/// An installed one, or Debian's: installed if that can be done, and otherwise unpacked into the cache.
pub fn program() -> Result<PathBuf> {
    // Other programs have the same name, so the PATH is not searched.
    let installed =
        || places::from_env("GOMOKU_TEST_PEBBLE").or(Some("/usr/bin/pebble".into())).filter(|it| it.exists());
    if installed().is_none() {
        debian::install("pebble")?;
    }
    installed()
        .map_or_else(unpacked, Ok)
        .context("Pebble is missing: install Let's Encrypt's `pebble`, and name it in GOMOKU_TEST_PEBBLE")
}

fn unpacked() -> Result<PathBuf> {
    let name = format!("pebble-{}", debian::SUITE);
    Ok(cache::entry(&name, |directory| debian::unpack(directory, &["pebble"]))?.join("root/usr/bin/pebble"))
}

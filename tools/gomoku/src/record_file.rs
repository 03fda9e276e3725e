//! Reads game records from a path given on the command line.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZero;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gomoku_records::{Cause, Error, MAX_BYTES, Record};

/// Every game in a file, or just the one with this number. The path `-` is standard input. Errors name the file.
pub fn read(path: &Path, game: Option<NonZero<usize>>) -> Result<Vec<Record>> {
    let chosen = bytes(path).and_then(|bytes| {
        let mut records = gomoku_records::read(&bytes)?;
        let Some(game) = game else { return Ok(records) };
        ensure!(game.get() <= records.len(), "there is no game {game}: the last is {}", records.len());
        Ok(vec![records.swap_remove(game.get() - 1)])
    });
    chosen.with_context(|| name(path))
}

/// What messages call a path.
pub fn name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".to_owned() } else { path.display().to_string() }
}

fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn bytes(path: &Path) -> Result<Vec<u8>> {
    // A pipe has no length to ask for. One byte too many is enough for the reader to refuse it.
    let most = MAX_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    if is_standard_input(path) {
        io::stdin().take(most).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        if file.metadata()?.len() >= most {
            return Err(Error::from(Cause::TooLarge { megabytes: MAX_BYTES >> 20 }).into());
        }
        file.take(most).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

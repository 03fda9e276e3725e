//! `gomoku convert`: writes a game record in another format.

use std::io::{self, ErrorKind, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::slice;

use anyhow::{Context, Result, anyhow};
use gomoku_records::{Cause, Error, Format, Record};

use crate::record_file;

#[derive(clap::Args)]
pub struct Arguments {
    /// Move text, a link, SGF, .psq, .lib, .pos, C5 or PlayOK, told apart by content; "-" is standard input
    file: PathBuf,
    /// What to print
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Target,
    /// Only this game of the file, counted from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZero<usize>>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    /// Each game's main line on one line
    Moves,
    /// Every game, with its variations and notes
    Sgf,
    /// One game's main line, for Piskvork
    Psq,
    /// A numbered picture of one game
    Svg,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let records = record_file::read(&arguments.file)?;
    let text = convert(&records, arguments).with_context(|| record_file::name(&arguments.file))?;
    match io::stdout().write_all(text.as_bytes()) {
        // A reader like `head` has seen all it wants.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => Ok(result?),
    }
}

fn convert(records: &[Record], arguments: &Arguments) -> Result<String> {
    let chosen = match arguments.game {
        None => records,
        Some(game) => slice::from_ref(
            records
                .get(game.get() - 1)
                .with_context(|| format!("there is no game {game}: the last is {}", records.len()))?,
        ),
    };
    let format = match arguments.to {
        Target::Moves => Format::Moves,
        Target::Sgf => Format::Sgf,
        Target::Psq => Format::Psq,
        Target::Svg => Format::Svg,
    };
    gomoku_records::write(chosen, format).map_err(|error| match error {
        Error { cause: Cause::SeveralGames(_), .. } => anyhow!("{error}; choose one with --game N"),
        _ => error.into(),
    })
}

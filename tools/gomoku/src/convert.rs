//! `gomoku convert`: writes a game record in another format.

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use gomoku_records::{Cause, Error, Format, Record};

use crate::record_file;

#[derive(clap::Args)]
pub struct Arguments {
    /// Move text, a link, SGF, .psq, .lib, .pos, C5, PlayOK, problems in JSON or diagrams, told apart by content; "-" is standard input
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
    let records = record_file::read(&arguments.file, arguments.game)?;
    crate::print(&convert(&records, arguments.to).with_context(|| record_file::name(&arguments.file))?)
}

fn convert(records: &[Record], to: Target) -> Result<String> {
    let format = match to {
        Target::Moves => Format::Moves,
        Target::Sgf => Format::Sgf,
        Target::Psq => Format::Psq,
        Target::Svg => Format::Svg,
    };
    gomoku_records::write(records, format).map_err(|error| match error {
        Error { cause: Cause::SeveralGames(_), .. } => anyhow!("{error}; choose one with --game N"),
        _ => error.into(),
    })
}

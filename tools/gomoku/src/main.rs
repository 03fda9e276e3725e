//! The `gomoku` command.

mod backup;
mod bench;
mod bots;
mod chart;
mod convert;
mod data_folder;
mod find;
mod judge;
mod problems;
mod record_file;
mod review;
mod solve;
mod terminal;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::{Parser, Subcommand};
use gomoku_app::{Action, Device};

/// Gomoku (五子棋). With no command, plays in the terminal.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Where games and settings are saved [default: "gomoku" in your user data folder]
    #[arg(long, value_name = "DIR", global = true)]
    data_dir: Option<PathBuf>,
    /// Play online on this server: its address, or a link to a private game
    #[arg(long, value_name = "ADDRESS")]
    server: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Referee positions: JSON Lines in, one answer a line out
    #[command(after_help = judge::HELP)]
    Judge,
    /// Look for a forced win for the side to move
    Solve(solve::Arguments),
    /// Turn a game record into move text, SGF, .psq or a picture
    Convert(convert::Arguments),
    /// List the games of a file that reach a position, in any orientation and order of moves
    Find(find::Arguments),
    /// Open a game record on the study board
    Open {
        /// A record in any format that `convert` reads
        file: PathBuf,
    },
    /// Go over a game: who stood better, the turning points, and the better moves
    Review(review::Arguments),
    /// Save every player's progress, games, studies and homework in one file
    Backup {
        /// The file to write. An earlier backup of this name is replaced
        file: PathBuf,
    },
    /// Add what a backup holds to what is saved here. Nothing is overwritten
    Restore {
        /// A backup, from this command line or from the app on any device
        file: PathBuf,
    },
    /// Count the coach's problems, or print them
    Problems(problems::Arguments),
    /// Measure the engine's speed
    Bench(bench::Arguments),
    /// Play as the bots of a server on this computer
    #[command(after_help = bots::HELP)]
    Bots(bots::Arguments),
}

/// This computer's languages and time zone.
fn device() -> Device {
    let utc_offset_seconds = chrono::Local::now().offset().local_minus_utc();
    Device { locales: sys_locale::get_locales().collect(), utc_offset_seconds }
}

/// Writes to standard output. A reader like `head` may leave early, having seen all it wants.
fn print(text: &str) -> anyhow::Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let result = match arguments.command {
        None => terminal::run(arguments.data_dir, arguments.server.map(|link| Action::Open { link })),
        Some(Command::Open { file }) => terminal::run(arguments.data_dir, Some(terminal::import(&file))),
        Some(Command::Review(arguments)) => review::run(&arguments),
        Some(Command::Find(arguments)) => find::run(&arguments),
        Some(Command::Backup { file }) => backup::save(arguments.data_dir, &file),
        Some(Command::Restore { file }) => backup::restore(arguments.data_dir, &file),
        Some(Command::Judge) => judge::run(),
        Some(Command::Solve(arguments)) => solve::run(&arguments),
        Some(Command::Convert(arguments)) => convert::run(&arguments),
        Some(Command::Problems(arguments)) => problems::run(&arguments),
        Some(Command::Bench(arguments)) => bench::run(&arguments),
        Some(Command::Bots(arguments)) => bots::run(&arguments),
    };
    result.map_or_else(
        |error| {
            eprintln!("gomoku: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

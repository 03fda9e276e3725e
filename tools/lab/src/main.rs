//! Trains the engine and measures it. `docs/engine.md` describes each command.

mod arena;
mod book;
mod learn;
mod mcts;
mod mine;
mod practice;
mod record;
mod selfplay;
mod starts;
mod teach;
mod train;
mod tuner;

use anyhow::Result;
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};

/// Trains the Gomoku engine and measures it
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Make a network on a GPU: a large one learns from its own games, and teaches the engine's
    Teach(teach::Args),
    /// Make a network without a GPU: self-play and training in turn, for some generations, and then practice
    Learn(learn::Args),
    /// Record games of the engine against itself
    Selfplay(selfplay::Args),
    /// Fit a network to recorded games
    Train(train::Args),
    /// Play two Gomocup engines against each other
    Match(arena::Args),
    /// Play each level against the one below
    Levels(arena::ladder::Args),
    /// Compute the opening book
    Book(book::Args),
    /// Find the coach's problems in games of the engine against itself
    Mine(mine::Args),
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Teach(args) => teach::run(&args),
        Command::Learn(args) => learn::run(&args),
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Match(args) => arena::run(&args),
        Command::Levels(args) => arena::ladder::run(&args),
        Command::Book(args) => book::run(&args),
        Command::Mine(args) => mine::run(&args),
    }
}

/// A bar on standard error, drawn only if that is a terminal.
fn progress(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left {msg}").expect("the template is valid");
    ProgressBar::new(length).with_style(style)
}

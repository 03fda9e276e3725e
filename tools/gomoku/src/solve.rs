//! `gomoku solve`: looks for a forced win.

use std::io::{self, Write};
use std::num::NonZero;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::Result;
use gomoku_engine::{Engine, Limits, Options};
use gomoku_rules::{Game, RuleSet};
use serde::Serialize;

#[derive(clap::Args)]
pub struct Arguments {
    /// exact-five or renju
    #[arg(long, default_value_t)]
    rule: RuleSet,
    /// How long to look
    #[arg(long, value_name = "N", default_value_t = 1000)]
    time_ms: u64,
    /// Threads to search with
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZero<u8>,
    /// Print {"win":true,"move":"i9","line":"i9 ..."} or {"win":false}
    #[arg(long)]
    json: bool,
    /// The game so far, like "h8 i9 j8"
    #[arg(required = true)]
    moves: Vec<String>,
}

#[derive(Serialize)]
struct Answer {
    win: bool,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    first: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let game = Game::parse(arguments.rule, &arguments.moves.join(" "))?;
    let mut engine = Engine::with_options(Options { threads: arguments.threads.into(), ..Options::ONE_THREAD });
    let limits = Limits { time: Some(Duration::from_millis(arguments.time_ms)), ..Limits::default() };
    let moves = engine.solve(&game, limits, &AtomicBool::new(false)).unwrap_or_default();
    let moves: Vec<_> = moves.iter().map(ToString::to_string).collect();
    let win = !moves.is_empty();
    let answer = Answer { win, first: moves.first().cloned(), line: win.then(|| moves.join(" ")) };

    let (board, side) = (game.board(), game.to_move());
    let text = match &answer.line {
        _ if arguments.json => serde_json::to_string(&answer)?,
        Some(line) => format!("{board}\n\n{side:?} wins: {line}"),
        None if game.outcome().is_some() => format!("{board}\n\nThe game is already over."),
        None => format!("{board}\n\nNo forced win for {side:?} was found within {} ms.", arguments.time_ms),
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

//! `gomoku bench`: the engine's speed, and a node count that identifies its behaviour.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use gomoku_engine::{Engine, Limits, Options};
use gomoku_rules::{Game, RuleSet};

/// Openings and middle games from the engine's own play. Each is searched under both rule sets.
const POSITIONS: [&str; 6] = [
    "h8 h9 i9",
    "h8 i9 j10 g9",
    "l8 k6 m8 j7 l9 i8 l5",
    "l6 j3 j2 n3 l4 l5 k4 m3 k3 m5",
    "k13 l14 l13 j11 m14 m13 k11 k10 i12 m11 i13 n12 j13 h13 i14",
    "n6 l9 m8 l6 l7 l8 k8 k7 m6 n5 k6 j5 m5 m9 j9 i10 j6 k5 j7 m7",
];

#[derive(clap::Args)]
pub struct Arguments {
    /// The depth to search each position to
    #[arg(long, default_value_t = 14, value_parser = clap::value_parser!(u8).range(1..=30))]
    depth: u8,
    /// Do without NEON and AVX2; the node count stays the same
    #[arg(long)]
    scalar: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let games = [RuleSet::ExactFive, RuleSet::Renju].map(|rule| POSITIONS.map(|moves| Game::parse(rule, moves)));
    let games: Vec<_> = games.into_iter().flatten().collect::<Result<_, _>>()?;
    let go = AtomicBool::new(false);

    // Tables and weights are set up on first use, so being ready includes a first, tiny search.
    let started = Instant::now();
    let mut engine = Engine::with_options(Options { vectors: !arguments.scalar, ..Options::ONE_THREAD });
    engine.analyse(&games[0], Limits { nodes: Some(1), ..Limits::default() }, &go);
    let ready = started.elapsed();

    let limits = Limits { depth: Some(arguments.depth), ..Limits::default() };
    let started = Instant::now();
    let searches = games.iter().map(|game| engine.analyse(game, limits, &go).map(|analysis| analysis.nodes));
    let nodes = searches.sum::<Option<u64>>().context("a position is already decided")?;
    let rate = nodes as f64 / started.elapsed().as_secs_f64();

    let stop = time_to_stop(&mut engine, &games[0])?;
    let mut out = io::stdout();
    writeln!(out, "{}: ready in {ready:.1?}, stops in {stop:.1?}", engine.instruction_set())?;
    Ok(writeln!(out, "{nodes} nodes {rate:.0} nps")?)
}

/// From setting the flag in mid-search to having the move.
fn time_to_stop(engine: &mut Engine, game: &Game) -> Result<Duration> {
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        let search = scope.spawn(|| engine.analyse(game, Limits::default(), &stop));
        thread::sleep(Duration::from_millis(50));
        let asked = Instant::now();
        stop.store(true, Ordering::Relaxed);
        search.join().map(|_| asked.elapsed()).map_err(|_| anyhow!("the search panicked"))
    })
}

//! Matches: both colours from each start, judged by the project's referee.

mod brain;
pub mod ladder;
mod tally;

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;
use gomoku_engine::{Engine, Options};
use gomoku_rules::{Game, Move, RuleSet, Stone};

use crate::{progress, starts};
use brain::Brain;
use tally::Tally;

trait Player {
    fn begin(&mut self, rule: RuleSet) -> Result<()>;
    fn choose(&mut self, game: &Game) -> Result<Move>;
}

#[derive(clap::Args)]
pub struct Args {
    /// The Gomocup engine whose score is reported
    engine: PathBuf,
    /// The Gomocup engine that it plays
    opponent: PathBuf,
    /// exact-five, renju or freestyle
    #[arg(long, default_value_t)]
    rule: RuleSet,
    /// Games to play, rounded up to whole pairs
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// A file with one start to a line, like "h8 i9 j9", used in turn [default: random balanced starts]
    #[arg(long)]
    starts: Option<PathBuf>,
    /// Chooses the random starts
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Milliseconds for each move
    #[arg(long, default_value_t = 100)]
    time_ms: u32,
    /// The opponent's milliseconds, if they differ
    #[arg(long)]
    opponent_time_ms: Option<u32>,
    /// Also limit both engines to this many nodes a move
    #[arg(long)]
    nodes: Option<u64>,
    /// Call a game drawn at this many stones
    #[arg(long, default_value_t = 200)]
    draw_at: usize,
    /// Write each game here: the engine's colour, its points, and the moves
    #[arg(long)]
    log: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let pairs = args.games.div_ceil(2) as usize;
    let starts = if let Some(path) = &args.starts {
        starts::read(path, args.rule)?
    } else {
        let (mut judge, mut rng) = (Engine::with_options(Options::ONE_THREAD), Rng::with_seed(args.seed));
        (0..pairs).map(|_| starts::undecided(&mut judge, args.rule, &mut rng)).collect()
    };
    let create = |path: &PathBuf| File::create(path).with_context(|| format!("cannot write {}", path.display()));
    let mut log = args.log.as_ref().map(create).transpose()?;
    let launch = |path, time: u32| Brain::launch(path, Duration::from_millis(time.into()), args.nodes);
    let mut engine = launch(&args.engine, args.time_ms)?;
    let mut opponent = launch(&args.opponent, args.opponent_time_ms.unwrap_or(args.time_ms))?;

    let (mut tally, bar) = (Tally::default(), progress(2 * pairs as u64));
    let outcome = starts.iter().cycle().take(pairs).try_for_each(|start| {
        let games = play_pair([&mut engine, &mut opponent], start, args.draw_at)?;
        tally.add([games[0].1, games[1].1]);
        bar.inc(2);
        bar.set_message(tally.to_string());
        for ((game, halves), colour) in games.iter().zip(["black", "white"]) {
            log.iter_mut().try_for_each(|log| writeln!(log, "{colour}\t{}\t{game}", *halves as f32 / 2.0))?;
        }
        Ok(())
    });
    bar.finish_and_clear();
    // An engine that fails ends the match, so that a fault is never counted as strength.
    if bar.message().is_empty() {
        return outcome;
    }
    println!("{}: {tally}", args.rule);
    println!("mean think time: {:.1?} against {:.1?}", engine.mean_think_time(), opponent.mean_think_time());
    outcome
}

/// The first player takes Black and then White. Each game comes with that player's half points.
fn play_pair(mut players: [&mut dyn Player; 2], start: &Game, draw_at: usize) -> Result<[(Game, usize); 2]> {
    let mut play = |colour: Stone| {
        let mut game = start.clone();
        players.iter_mut().try_for_each(|player| player.begin(game.rule()))?;
        while game.outcome().is_none() && game.moves().len() < draw_at {
            let player = &mut players[usize::from(game.to_move() != colour)];
            game.play(player.choose(&game).with_context(|| format!("after \"{game}\""))?)?;
        }
        let winner = game.outcome().and_then(gomoku_rules::Outcome::winner);
        anyhow::Ok((game, winner.map_or(1, |winner| 2 * usize::from(winner == colour))))
    };
    Ok([play(Stone::Black)?, play(Stone::White)?])
}

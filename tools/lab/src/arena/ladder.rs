//! Each level against the one below.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use fastrand::Rng;
use gomoku_engine::{Engine, Level, Options, even_start};
use gomoku_rules::{Game, Move, POINTS, RuleSet};

use super::{Player, Tally, play_pair};
use crate::{progress, starts};

#[derive(clap::Args)]
pub struct Args {
    /// Games for each level, in pairs that alternate between the rule sets
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The first level to measure
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..=i64::from(Level::COUNT)))]
    from: u8,
    /// The last level to measure
    #[arg(long, default_value_t = Level::COUNT, value_parser = clap::value_parser!(u8).range(2..=i64::from(Level::COUNT)))]
    to: u8,
    /// Begin from balanced random positions. By default games begin on an empty board
    #[arg(long)]
    balanced: bool,
    /// Begin from the even openings of the app's path
    #[arg(long, conflicts_with = "balanced")]
    even: bool,
    /// Call a game drawn at this many moves
    #[arg(long, default_value_t = POINTS)]
    draw_at: usize,
    /// Chooses the starts and the levels' whims
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

struct Computer {
    engine: Engine,
    level: Level,
    rng: Rng,
    thought: Duration,
    moves: u32,
}

impl Player for Computer {
    fn begin(&mut self, _: RuleSet) -> Result<()> {
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Move> {
        let asked = Instant::now();
        let choice = self.engine.choose(game, self.level, self.rng.u64(..), &AtomicBool::new(false));
        self.thought += asked.elapsed();
        self.moves += 1;
        choice.context("the game is over")
    }
}

pub fn run(args: &Args) -> Result<()> {
    let mut rng = Rng::with_seed(args.seed);
    let mut judge = Engine::with_options(Options::ONE_THREAD);
    let steps = Level::all().zip(Level::all().skip(1));
    for (lower, level) in steps.filter(|(_, level)| (args.from..=args.to).contains(&level.number())) {
        let [mut computer, mut below] = [level, lower].map(|level| {
            let engine = Engine::with_options(Options::ONE_THREAD);
            Computer { engine, level, rng: rng.fork(), thought: Duration::ZERO, moves: 0 }
        });
        let pairs = args.games.div_ceil(2);
        let (mut tally, bar) = (Tally::default(), progress(pairs.into()));
        for rule in [RuleSet::ExactFive, RuleSet::Renju].into_iter().cycle().take(pairs as usize) {
            let start = if args.even {
                even_start(rule, rng.u64(..))
            } else if args.balanced {
                starts::balanced(&mut judge, rule, 5000, 50, &mut rng)
            } else {
                Game::new(rule)
            };
            tally.add(play_pair([&mut computer, &mut below], &start, args.draw_at)?.map(|(_, halves)| halves));
            bar.inc(1);
        }
        bar.finish_and_clear();
        let mean = computer.thought / computer.moves.max(1);
        println!("level {} against {}: {tally}, {mean:.1?} a move", level.number(), lower.number());
    }
    Ok(())
}

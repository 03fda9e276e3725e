//! Games of the engine against itself, with each position's score and best move.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use fastrand::Rng;
use gomoku_engine::training::Network;
use gomoku_engine::{Engine, Limits, Options, Score};
use gomoku_rules::{Game, RuleSet, Stone};
use rayon::prelude::*;

use crate::record::{PlayedGame, Turn, VERSION, WON};
use crate::tuner::Tuner;
use crate::{progress, starts};

const FINAL_TUNING_RATE: f32 = 0.015;
/// The share of moves that are deliberately careless, so that the network meets bad positions too.
const CARELESS: f32 = 0.06;

#[derive(clap::Args)]
pub struct Args {
    /// The network that plays [default: one that knows nothing]
    #[arg(long)]
    pub network: Option<PathBuf>,
    /// The search's margins, as an earlier run wrote them [default: the shipped ones]
    #[arg(long)]
    pub margins: Option<PathBuf>,
    /// Games to play, rounded up to whole pairs, half under each rule set
    #[arg(long)]
    pub games: u64,
    /// Nodes for each move
    #[arg(long)]
    pub nodes: u64,
    /// Chooses the starts
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// Where to write the games
    #[arg(long)]
    pub out: PathBuf,
    /// Tune the margins on these games, and write them here
    #[arg(long)]
    pub tuned: Option<PathBuf>,
    /// The share of a step that a margin moves for each game won
    #[arg(long, default_value_t = 0.01, requires = "tuned")]
    pub tuning_rate: f32,
}

/// How the margins are tuned to a finished network.
#[derive(clap::Args)]
pub struct TuningArgs {
    /// The games on which the search's margins are tuned to the finished network
    #[arg(long, default_value_t = 6000)]
    tuning_games: u64,
    /// Nodes for each move of those games
    #[arg(long, default_value_t = 5000)]
    tuning_nodes: u64,
}

/// Gives the file of margins in `dir`, and makes it unless it is there.
pub fn tune(args: &TuningArgs, network: &Path, margins: Option<PathBuf>, dir: &Path) -> Result<PathBuf> {
    let tuned = dir.join("margins.json");
    if !tuned.exists() {
        run(&Args {
            network: Some(network.to_owned()),
            margins,
            games: args.tuning_games,
            nodes: args.tuning_nodes,
            seed: 0,
            out: dir.join("games.jsonl"),
            tuned: Some(tuned.clone()),
            tuning_rate: FINAL_TUNING_RATE,
        })?;
    }
    Ok(tuned)
}

pub fn run(args: &Args) -> Result<()> {
    let network = Arc::new(args.network.as_deref().map_or_else(|| Ok(Network::default()), read_network)?);
    let tuner = Mutex::new(args.margins.as_deref().map_or_else(|| Ok(Tuner::default()), Tuner::read)?);
    let file = File::create(&args.out).with_context(|| format!("cannot write {}", args.out.display()))?;
    let out = Mutex::new(BufWriter::new(file));
    let pairs = args.games.div_ceil(2);
    let bar = progress(2 * pairs);
    // To a network that knows nothing all moves are alike, and with few whims to choose from it would drift to one corner.
    let variety = if args.network.is_some() { 4 } else { 300 };
    let play_pair = |pair: u64| -> Result<usize> {
        let mut rng = Rng::with_seed(args.seed << 32 | pair).fork();
        let trial = tuner.lock().expect("no thread panics").trial(args.tuned.is_some().into(), &mut rng);
        let mut engines = trial.players.map(|tuning| {
            let mut engine =
                Engine::with_network(Options { table_bytes: 1 << 18, ..Options::ONE_THREAD }, network.clone());
            engine.tune(tuning);
            engine
        });
        let rule = [RuleSet::ExactFive, RuleSet::Renju][pair as usize % 2];
        let start = starts::balanced(&mut engines[0], rule, args.nodes / 8, 200, &mut rng);
        let limits = Limits { nodes: Some(args.nodes), variety, ..Limits::default() };
        let first = play(&mut engines, &start, limits, &mut rng)?;
        engines.reverse();
        engines.iter_mut().for_each(Engine::forget);
        let second = play(&mut engines, &start, limits, &mut rng)?;

        let lead = 2.0 * (first.earned_by_black() - second.earned_by_black());
        tuner.lock().expect("no thread panics").nudge(&trial, args.tuning_rate * lead);
        let lines = format!("{}\n{}", serde_json::to_string(&first)?, serde_json::to_string(&second)?);
        writeln!(out.lock().expect("no thread panics"), "{lines}")?;
        bar.inc(2);
        Ok(first.turns.len() + second.turns.len())
    };
    let positions: usize = (0..pairs).par_bridge().map(play_pair).sum::<Result<_>>()?;
    out.into_inner()?.flush()?;
    bar.finish_and_clear();
    println!("{} games, {positions} positions, {:.0?}", 2 * pairs, bar.elapsed());
    args.tuned.as_deref().map_or(Ok(()), |path| tuner.into_inner()?.write(path))
}

pub fn read_network(path: &Path) -> Result<Network> {
    let read = || anyhow::Ok(Network::from_bytes(&std::fs::read(path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

pub fn write_network(path: &Path, network: &Network) -> Result<()> {
    std::fs::write(path, network.to_bytes()).with_context(|| format!("cannot write {}", path.display()))
}

/// The first engine takes Black.
fn play(engines: &mut [Engine; 2], start: &Game, limits: Limits, rng: &mut Rng) -> Result<PlayedGame> {
    let (mut game, mut turns) = (start.clone(), Vec::new());
    let stop = AtomicBool::new(false);
    let careful = Limits { seed: rng.u64(..), ..limits };
    let careless = Limits { nodes: limits.nodes.map(|nodes| nodes / 16), variety: 500, ..careful };
    let length = starts::length(rng);
    while game.moves().len() < length
        && let engine = &mut engines[usize::from(game.to_move() == Stone::White)]
        && let Some(analysis) = engine.analyse(&game, careful, &stop)
        && let Some(best) = analysis.best.point()
    {
        let (mut played, mut is_decided) = (best, false);
        let score = match analysis.score {
            Score::Estimate(score) => {
                if rng.f32() < CARELESS {
                    played =
                        engine.analyse(&game, careless, &stop).and_then(|other| other.best.point()).unwrap_or(best);
                }
                score
            }
            Score::Win(plies) => {
                is_decided = plies <= 3;
                WON
            }
            Score::Loss(_) => -WON,
        };
        turns.push(Turn(played, best, score));
        game.play(played.into())?;
        if is_decided {
            break;
        }
    }
    let points = start.moves().iter().filter_map(|next| next.point()).collect();
    Ok(PlayedGame { version: VERSION, rule: game.rule(), start: points, turns })
}

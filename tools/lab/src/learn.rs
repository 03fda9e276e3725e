//! The whole recipe for a network. Each generation plays games, and the next is fitted to them. The last one then
//! practises, and the search's margins are tuned to it.

use std::fs;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::selfplay::{read_network, write_network};
use crate::{practice, selfplay, train};

/// A network is fitted to the games of this many generations, the latest ones.
const MEMORY: usize = 4;
/// Shorter searches than this say nothing useful about the margins.
const LEAST_NODES_TO_TUNE: u64 = 3000;
/// The rate of tuning in the last generation. Each one before it has this much more.
const LAST_TUNING_RATE: f32 = 0.005;

#[derive(clap::Args)]
pub struct Args {
    /// Where the games, networks and margins go. Running again carries on from the last whole file or checkpoint
    #[arg(long)]
    dir: PathBuf,
    /// The network that plays first [default: one that knows nothing]
    #[arg(long)]
    network: Option<PathBuf>,
    /// The games of each generation
    #[arg(long, value_delimiter = ',', default_value = "600,1500,3000,6000,10000,14000,18000")]
    games: Vec<u64>,
    /// Nodes for each move, in each generation. The last number serves for any later ones
    #[arg(long, value_delimiter = ',', default_value = "500,700,1000,1500,3000,3000,4000")]
    nodes: Vec<u64>,
    /// Passes over the games for each network
    #[arg(long, default_value_t = 5)]
    epochs: usize,
    /// The positions that the last generation practises on [default: no practice]
    #[arg(long)]
    practice: Option<NonZero<usize>>,
    /// Play no generations: the given network goes straight to practice
    #[arg(long, requires = "network", requires = "practice")]
    only_practice: bool,
    /// The positions that are judged for each move of that practice
    #[arg(long, default_value_t = 48, value_parser = clap::value_parser!(u32).range(1..))]
    visits: u32,
    #[command(flatten)]
    tuning: selfplay::TuningArgs,
}

/// The latest network and margins.
type Made = (Option<PathBuf>, Option<PathBuf>);

pub fn run(args: &Args) -> Result<()> {
    fs::create_dir_all(&args.dir).with_context(|| format!("cannot create {}", args.dir.display()))?;
    let (mut network, mut margins) =
        if args.only_practice { (args.network.clone(), None) } else { run_generations(args)? };
    if let (Some(latest), Some(positions)) = (&network, args.practice) {
        let practised = args.dir.join("practised.bin");
        if !practised.exists() {
            println!("practice");
            let checkpoint = args.dir.join("practice.checkpoint");
            let network = practice::run(&read_network(latest)?, positions.get(), args.visits, &checkpoint)?;
            write_network(&practised, &network)?;
        }
        margins = Some(selfplay::tune(&args.tuning, &practised, margins, &args.dir)?);
        network = Some(practised);
    }
    for (name, file) in [("the network is", network), ("the margins are in", margins)] {
        if let Some(file) = file {
            println!("{name} {}", file.display());
        }
    }
    Ok(())
}

impl Args {
    fn file(&self, name: &str, number: usize, kind: &str) -> PathBuf {
        self.dir.join(format!("{name}-{number}.{kind}"))
    }
}

fn run_generations(args: &Args) -> Result<Made> {
    let (mut network, mut margins) = (args.network.clone(), None);
    let finished = (1..=args.games.len()).rfind(|&generation| args.file("network", generation, "bin").exists());
    let mut played = Vec::new();
    for (before, &games) in args.games.iter().enumerate() {
        let (generation, nodes) = (before + 1, args.nodes[before.min(args.nodes.len() - 1)]);
        let file = |name: &str, kind: &str| args.file(name, generation, kind);
        let (record, fitted) = (file("games", "jsonl"), file("network", "bin"));
        let tuned = (nodes >= LEAST_NODES_TO_TUNE).then(|| file("margins", "json"));
        played.push(record.clone());
        if Some(generation) > finished {
            println!("generation {generation}");
            if !record.exists() {
                let (seed, tuning_rate) = (generation as u64, LAST_TUNING_RATE * (args.games.len() - before) as f32);
                let (margins, tuned, out) = (margins.clone(), tuned.clone(), file("games", "part"));
                selfplay::run(&selfplay::Args { network, margins, games, nodes, seed, out, tuned, tuning_rate })?;
                fs::rename(file("games", "part"), &record)?;
            }
            let recent = played[played.len().saturating_sub(MEMORY)..].to_vec();
            train::run(&train::Args { games: recent, epochs: args.epochs, out: fitted.clone() })?;
        }
        (network, margins) = (Some(fitted), tuned.or(margins));
    }
    Ok((network, margins))
}

//! The whole recipe for a network: each generation plays games, and the next is fitted to them.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::{selfplay, train};

/// A network is fitted to the games of this many generations, the latest ones.
const MEMORY: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// Where the games and networks go. Running again carries on after the last whole generation
    #[arg(long)]
    dir: PathBuf,
    /// The network that plays first [default: one that knows nothing]
    #[arg(long)]
    network: Option<PathBuf>,
    /// The games of each generation
    #[arg(long, value_delimiter = ',', default_value = "500,2000,5000,15000,15000")]
    games: Vec<u64>,
    /// Nodes for each move
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// Passes over the games for each network
    #[arg(long, default_value_t = 10)]
    epochs: usize,
}

pub fn run(args: &Args) -> Result<()> {
    fs::create_dir_all(&args.dir).with_context(|| format!("cannot create {}", args.dir.display()))?;
    let mut network = args.network.clone();
    let mut played = Vec::new();
    for (&games, generation) in args.games.iter().zip(1..) {
        let [record, fitted] =
            [format!("games-{generation}.jsonl"), format!("network-{generation}.bin")].map(|name| args.dir.join(name));
        played.push(record.clone());
        if !fitted.exists() {
            println!("generation {generation}");
            selfplay::run(&selfplay::Args { network, games, nodes: args.nodes, seed: generation, out: record })?;
            let recent = played[played.len().saturating_sub(MEMORY)..].to_vec();
            train::run(&train::Args { games: recent, epochs: args.epochs, out: fitted.clone() })?;
        }
        network = Some(fitted);
    }
    if let Some(last) = network {
        println!("the network is {}", last.display());
    }
    Ok(())
}

//! The recipe for a machine with a GPU. A large network, the *teacher*, learns from its own games. The engine's network,
//! the *pupil*, learns the teacher's verdicts on the positions that those games' searches meet.

mod school;
mod teacher;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::selfplay;

#[derive(clap::Args)]
pub struct Args {
    /// Where the teacher, the network and the margins go. Running again carries on from the files that are there
    #[arg(long)]
    dir: PathBuf,
    /// The network that plays the teacher's first examples [default: the shipped one]
    #[arg(long)]
    network: Option<PathBuf>,
    /// The steps that the teacher takes on those examples before it plays for itself
    #[arg(long, default_value_t = 1500)]
    warm_up: u64,
    /// Seconds for which the teacher then plays and learns, with the pupil learning beside it
    #[arg(long, default_value_t = 840)]
    teacher_seconds: u32,
    /// Seconds for which the pupil goes on learning from the finished teacher
    #[arg(long, default_value_t = 150)]
    pupil_seconds: u32,
    /// The positions that are judged for each move
    #[arg(long, default_value_t = 32, value_parser = clap::value_parser!(u32).range(1..))]
    visits: u32,
    #[command(flatten)]
    tuning: selfplay::TuningArgs,
    #[command(flatten)]
    teacher: teacher::Args,
}

pub fn run(args: &Args) -> Result<()> {
    fs::create_dir_all(&args.dir).with_context(|| format!("cannot create {}", args.dir.display()))?;
    let network = args.dir.join("network.bin");
    if !network.exists() {
        selfplay::write_network(&network, &school::run(args)?)?;
    }
    println!("the network is {}", network.display());
    let margins = selfplay::tune(&args.tuning, &network, None, &args.dir)?;
    println!("the margins are in {}", margins.display());
    Ok(())
}

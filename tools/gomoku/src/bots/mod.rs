//! `gomoku bots`: computer players that are clients of a server on the same computer.

mod client;
mod conduct;
mod strength;
mod thinker;

use std::io::{self, BufRead};
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, anyhow, ensure};
use gomoku_protocol::Secret;
use tokio::task::JoinSet;

use client::Bot;
use thinker::Thinker;

pub const HELP: &str = "gomoku-server runs this command by itself when it lies beside the server. It sends the bots' \
                        token as the first line of standard input, and the bots stop when that input ends.";

#[derive(clap::Args)]
pub struct Arguments {
    /// Where the server listens on this computer
    #[arg(long, value_name = "IP:PORT")]
    connect: SocketAddr,
    /// How many bots there are. Each plays one game at a time
    #[arg(long, default_value_t = 16, value_name = "N")]
    count: u16,
    /// The most of one processor core that their thinking takes together
    #[arg(long, default_value_t = 25, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(1..=100))]
    share: u8,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let token = read_token()?;
    let thinker = Arc::new(Mutex::new(Thinker::new(arguments.share)));
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(async {
        let mut tasks = JoinSet::new();
        // The input ends however the server does, so no bot outlives it.
        tasks.spawn_blocking(|| Ok(io::copy(&mut io::stdin(), &mut io::sink()).map(drop)?));
        for number in 0..arguments.count {
            tasks.spawn(Bot::new(arguments.connect, token.clone(), number, thinker.clone()).run());
        }
        tasks.join_next().await.context("there was nothing to run")?.context("a bot has failed")?
    });
    // A plain drop would wait for the input to end.
    runtime.shutdown_background();
    outcome
}

fn read_token() -> Result<Secret> {
    let mut line = String::new();
    io::stdin().lock().read_line(&mut line).context("cannot read the token from standard input")?;
    ensure!(!line.trim().is_empty(), "standard input has no token");
    line.trim().to_owned().try_into().map_err(|cause| anyhow!("standard input does not begin with a token: {cause}"))
}

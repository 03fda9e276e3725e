//! A bounded load on a server on this computer. `docs/performance.md` has the figures.

mod event;
mod measure;
mod pair;
mod player;
mod watchers;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::Instant;

use crate::measure::{Tally, Window};
use crate::pair::{Meeting, Pair};

/// Games being set up at any one time.
const ARRIVALS: usize = 32;

/// Plays many games at once, and times each move from being sent to reaching the opponent.
/// Start the server with --per-address above twice the games, plus the watchers.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Loopback addresses. With two, the players of each game are on different nodes
    #[arg(required = true, num_args = 1..=2, value_parser = loopback)]
    servers: Vec<SocketAddr>,
    /// Games at once
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=12_000))]
    games: u32,
    /// How long to measure, once all have begun
    #[arg(long, default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
    /// The time between the moves of one game
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(100..=60_000))]
    move_ms: u64,
    /// Have this many strangers watch one of the games, whose moves are then timed apart too
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=5_000))]
    watchers: u32,
    /// Play a whole Swiss event with this many bots instead, and print its id last
    #[arg(long, value_name = "PLAYERS", value_parser = clap::value_parser!(u16).range(2..=500))]
    #[arg(conflicts_with_all = ["games", "seconds", "move_ms", "watchers"])]
    event: Option<u16>,
    /// The event's rounds
    #[arg(long, requires = "event", default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..=15))]
    rounds: u8,
}

fn loopback(text: &str) -> Result<SocketAddr> {
    let address: SocketAddr = text.parse()?;
    ensure!(address.ip().is_loopback(), "only a server on this computer may be loaded");
    Ok(address)
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let files = rlimit::increase_nofile_limit(u64::MAX)?;
    let sockets = 2 * arguments.games + arguments.watchers;
    let servers = [arguments.servers[0], arguments.servers[arguments.servers.len() - 1]];
    let executor = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = if let Some(players) = arguments.event {
        executor.block_on(event::play(servers, players, arguments.rounds))
    } else {
        ensure!(
            files > u64::from(sockets) + 20,
            "{sockets} sockets need more than the {files} open files allowed here"
        );
        executor.block_on(play_games(servers, &arguments))
    };
    // After a failure, the watchers' thread would wait for a window that never ends.
    executor.shutdown_background();
    outcome
}

async fn play_games(servers: [SocketAddr; 2], arguments: &Arguments) -> Result<()> {
    let &Arguments { games, seconds, watchers, .. } = arguments;
    let interval = Duration::from_millis(arguments.move_ms);
    let window = Window::default();
    let gate = Arc::new(Semaphore::new(ARRIVALS));
    let (seated, mut arrivals) = mpsc::unbounded_channel();

    let started = Instant::now();
    let mut pairs = JoinSet::new();
    for number in 0..games {
        let meeting = if number == 0 && watchers > 0 { Meeting::QuickMatch } else { Meeting::Invitation };
        let gate = gate.clone();
        let seated = seated.clone();
        let window = window.clone();
        pairs.spawn(async move {
            let turn = gate.acquire().await?;
            let mut pair = Pair::open(servers, meeting).await.context("a game could not begin")?;
            drop(turn);
            seated.send(())?;
            let tally = pair.play(interval, &window).await?;
            // The pair is handed back, because closing its sockets now would slow the games that are still being timed.
            anyhow::Ok((meeting, tally, pair))
        });
    }
    for _ in 0..games {
        tokio::select! {
            _ = arrivals.recv() => {}
            Some(failed) = pairs.join_next() => drop(failed??),
        }
    }

    let (arrived, all_watching) = oneshot::channel();
    let watching = spawn_blocking({
        let window = window.clone();
        move || watchers::run(servers, watchers, &window, arrived)
    });
    if all_watching.await.is_err() {
        return watching.await?.map(drop);
    }
    println!("{games} games began in {:.1?}", started.elapsed());
    window.open(Duration::from_secs(seconds));

    let mut all = Tally::default();
    let mut watched = Tally::default();
    let mut finished = Vec::new();
    while let Some(played) = pairs.join_next().await {
        let (meeting, tally, pair) = played??;
        all.add(&tally);
        if meeting == Meeting::QuickMatch {
            watched = tally;
        }
        finished.push(pair);
    }
    if all.reconnections > 0 {
        println!("players reconnected {} times", all.reconnections);
    }
    if watchers > 0 {
        println!("{watchers} watchers saw {} positions", watching.await??);
        println!("the watched game had {}", watched.summary(seconds)?);
    }
    println!("{}", all.summary(seconds)?);
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_loopback_is_accepted() {
        assert!(super::loopback("127.0.0.1:7878").is_ok() && super::loopback("[::1]:7878").is_ok());
        assert!(super::loopback("192.0.2.1:7878").is_err() && super::loopback("example.org:7878").is_err());
    }
}

//! Strangers who watch the best game in play, and go on to the next when it ends.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result};
use gomoku_protocol::{Refusal, Request};
use tokio::sync::oneshot;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout_at};

use crate::measure::Window;
use crate::player::{PING, Player};

/// How long to wait between two games, and for how long.
const RETRY: Duration = Duration::from_millis(250);
const PATIENCE: Duration = Duration::from_secs(10);

/// Watches until the window is over, and gives the number of positions that were seen in it. It has an executor of its
/// own, so that reading a thousand copies of a move does not hold up the timing of the players.
pub fn run(servers: [SocketAddr; 2], count: u32, window: &Window, arrived: oneshot::Sender<()>) -> Result<u64> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut watchers = JoinSet::new();
        for server in servers.into_iter().cycle().take(count as usize) {
            let mut watcher = Player::arrive(server).await?;
            choose_game(&mut watcher).await?;
            watchers.spawn(watch(watcher, window.clone()));
        }
        // Nobody listens if the games have failed meanwhile.
        let _ = arrived.send(());
        watchers.join_all().await.into_iter().sum()
    })
}

async fn choose_game(watcher: &mut Player) -> Result<()> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match watcher.ask(Request::Watch { game: None }).await {
            Err(cause) if cause.downcast_ref() == Some(&Refusal::NothingToWatch) && Instant::now() < deadline => {
                sleep(RETRY).await;
            }
            outcome => return outcome.context("cannot watch: it takes release 0.3.0, run with --newcomer-games 0"),
        }
    }
}

async fn watch(mut watcher: Player, window: Window) -> Result<u64> {
    let position = |watcher: &Player| watcher.watched.as_ref().map(|game| (game.id, game.moves.len(), game.ending));
    let mut seen = 0;
    while !window.is_over() {
        let before = position(&watcher);
        if watcher.watched.as_ref().is_none_or(|game| game.ending.is_some()) {
            sleep(RETRY.mul_f64(fastrand::f64())).await;
            // The players start no new game once the time is up.
            match choose_game(&mut watcher).await {
                Err(_) if window.is_over() => break,
                outcome => outcome?,
            }
        } else if let Ok(news) = timeout_at(watcher.last_sent + PING, watcher.until(|it| position(it) != before)).await
        {
            news?;
            seen += u64::from(window.is_open());
        } else {
            watcher.ask(Request::Ping).await?;
        }
    }
    Ok(seen)
}

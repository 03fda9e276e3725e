//! Two players who keep playing each other.

use std::net::SocketAddr;
use std::ops::Range;
use std::time::Duration;

use anyhow::{Context, Result};
use gomoku_protocol::{Request, Snapshot};
use gomoku_rules::{Game, Point, RuleSet};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use crate::player::{PING, Player};

/// After one move in this many the game is resigned, so that results and rematches are part of the load.
const USUAL_LENGTH: u32 = 30;

pub struct Pair([Player; 2]);

impl Pair {
    pub async fn open(servers: [SocketAddr; 2]) -> Result<Self> {
        let [mut host, mut guest] = [Player::arrive(servers[0]).await?, Player::arrive(servers[1]).await?];
        let rule = if fastrand::bool() { RuleSet::Renju } else { RuleSet::ExactFive };
        host.ask(&Request::Host {
            rule,
            rated: true,
            clock: None,
            procedure: None,
            ticket: None,
            friend: None,
            after: None,
        })
        .await?;
        let code = host.state.as_ref().and_then(|state| state.waiting.as_ref()?.code).context("no invitation")?;
        guest.ask(&Request::Join { code, after: None }).await?;
        host.until(|host| host.game.is_some()).await?;
        let mut pair = Self([host, guest]);
        // A stone each, so that any ending is rated.
        pair.make_move().await?;
        pair.make_move().await?;
        Ok(pair)
    }

    /// Plays to the end of the window, and gives the times of the moves in it.
    pub async fn play(
        mut self,
        interval: Duration,
        window: watch::Receiver<Option<Range<Instant>>>,
    ) -> Result<(Self, Vec<Duration>)> {
        let (mut times, mut due) = (Vec::new(), Instant::now() + interval.mul_f64(fastrand::f64()));
        while window.borrow().as_ref().is_none_or(|window| Instant::now() < window.end) {
            let quiet = self.0.iter_mut().min_by_key(|player| player.last_sent).context("no players")?;
            if quiet.last_sent + PING < due {
                sleep_until(quiet.last_sent + PING).await;
                quiet.ask(&Request::Ping).await?;
                continue;
            }
            sleep_until(due).await;
            let time = self.make_move().await?;
            times.extend(window.borrow().as_ref().is_some_and(|window| window.contains(&due)).then_some(time));
            if self.game()?.ending.is_some() || fastrand::u32(..USUAL_LENGTH) == 0 {
                self.rematch().await?;
            }
            due += interval;
        }
        Ok((self, times))
    }

    fn game(&self) -> Result<&Snapshot> {
        self.0[0].game.as_ref().context("no game")
    }

    async fn make_move(&mut self) -> Result<Duration> {
        let snapshot = self.game()?.clone();
        let game = Game::parse(snapshot.rule, &snapshot.moves)?;
        let points: Vec<Point> = game.board().empty_points().collect();
        let next = fastrand::choice(points).context("the board is full")?.into();
        let [one, other] = &mut self.0;
        let is_first = one.state.as_ref().is_some_and(|state| state.profile.id == snapshot.player(game.to_move()).id);
        let (mover, opponent) = if is_first { (one, other) } else { (other, one) };

        let sent = Instant::now();
        mover.send(&Request::Move { game: snapshot.id, ply: game.moves().len(), next }).await?;
        opponent
            .until(|player| player.game.as_ref().is_some_and(|game| game.moves.len() > snapshot.moves.len()))
            .await?;
        let time = sent.elapsed();
        mover.catch_up().await?;
        Ok(time)
    }

    async fn rematch(&mut self) -> Result<()> {
        let game = self.game()?.id;
        self.0[0].ask(&Request::Resign { game }).await?;
        for player in &mut self.0 {
            player.ask(&Request::Rematch { game, wanted: true }).await?;
        }
        self.0[0].until(|player| player.game.as_ref().is_some_and(|next| next.id > game)).await
    }
}

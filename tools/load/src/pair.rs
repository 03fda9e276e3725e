//! Two players who keep playing each other.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result};
use gomoku_protocol::{Request, Snapshot};
use gomoku_rules::{Point, RuleSet, Stone};
use tokio::time::{Instant, sleep_until};

use crate::measure::{Tally, Window};
use crate::player::{PING, Player};

/// After one move in this many the game is resigned, so that results and rematches are part of the load.
const USUAL_LENGTH: u32 = 30;

/// How two players come to play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meeting {
    /// By an invitation, and then by rematches.
    Invitation,
    /// By quick matches, which are the games that strangers can watch. Each is played to its end.
    QuickMatch,
}

pub struct Pair {
    servers: [SocketAddr; 2],
    meeting: Meeting,
    players: [Player; 2],
}

impl Pair {
    /// Makes an account at each of the servers, and starts a game between the two.
    pub async fn open(servers: [SocketAddr; 2], meeting: Meeting) -> Result<Self> {
        let mut first = Player::arrive(servers[0]).await?;
        let mut second = Player::arrive(servers[1]).await?;
        match meeting {
            Meeting::Invitation => invite(&mut first, &mut second).await?,
            Meeting::QuickMatch => {
                first.ask(Request::quick_match(RuleSet::ExactFive, None)).await?;
                second.ask(Request::quick_match(RuleSet::ExactFive, None)).await?;
            }
        }
        first.until(|player| player.game.is_some()).await?;
        second.until(|player| player.game.is_some()).await?;
        let mut pair = Self { servers, meeting, players: [first, second] };
        // With a stone each, any ending is rated.
        pair.make_move().await?;
        pair.make_move().await?;
        Ok(pair)
    }

    /// Plays to the end of the window, and times the moves in it.
    pub async fn play(&mut self, interval: Duration, window: &Window) -> Result<Tally> {
        let mut tally = Tally::default();
        let mut due = Instant::now() + interval.mul_f64(fastrand::f64());
        while !window.is_over() {
            let quiet = self.players.iter_mut().min_by_key(|player| player.last_sent).context("no players")?;
            if quiet.last_sent + PING < due {
                sleep_until(quiet.last_sent + PING).await;
                quiet.ask(Request::Ping).await?;
                continue;
            }
            sleep_until(due).await;
            let is_measured = window.is_open();
            let time = self.make_move().await?;
            if is_measured {
                tally.times.push(time);
            }
            tally.reconnections += self.take_reconnections();
            let is_over = self.game()?.ending.is_some();
            match self.meeting {
                Meeting::Invitation if is_over || fastrand::u32(..USUAL_LENGTH) == 0 => self.rematch().await?,
                // New players, because only so many games between the same two are rated.
                Meeting::QuickMatch if is_over => *self = Self::open(self.servers, self.meeting).await?,
                _ => {}
            }
            // Moves that a slow server has cost are not made up for, which would break its limit on messages.
            due = Instant::now().max(due + interval);
        }
        tally.reconnections += self.take_reconnections();
        Ok(tally)
    }

    fn take_reconnections(&mut self) -> u32 {
        self.players.iter_mut().map(|player| std::mem::take(&mut player.reconnections)).sum()
    }

    fn game(&self) -> Result<&Snapshot> {
        self.players[0].game.as_ref().context("no game")
    }

    /// Plays anywhere, and gives the time until the opponent had the move.
    async fn make_move(&mut self) -> Result<Duration> {
        // The game is not put through the rules, because this program shares the processor with the server.
        let game = self.game()?;
        let taken = game.moves.split_whitespace().map(str::parse).collect::<Result<Vec<Point>, _>>()?;
        let random_point = || Point::from_index(fastrand::usize(..Point::all().len()));
        let next = std::iter::repeat_with(random_point).flatten().find(|point| !taken.contains(point));
        let request = Request::Move { game: game.id, ply: taken.len(), next: next.context("no point")?.into() };
        let before = (game.id, game.moves.len());
        let to_move = game.player(if taken.len() % 2 == 0 { Stone::Black } else { Stone::White }).id;

        let [first, second] = &mut self.players;
        let (mover, opponent) = if first.id() == Some(to_move) { (first, second) } else { (second, first) };
        let sent = Instant::now();
        mover.send(request).await;
        let arrival = async {
            opponent.until(|it| it.game.as_ref().is_some_and(|game| (game.id, game.moves.len()) > before)).await?;
            anyhow::Ok(sent.elapsed())
        };
        // Both read at once, because either may have to reconnect before the other hears anything.
        Ok(tokio::try_join!(arrival, mover.catch_up())?.0)
    }

    async fn rematch(&mut self) -> Result<()> {
        let game = self.game()?.id;
        self.players[0].ask(Request::Resign { game }).await?;
        for player in &mut self.players {
            player.ask(Request::Rematch { game, wanted: true }).await?;
        }
        self.players[0].until(|player| player.game.as_ref().is_some_and(|next| next.id > game)).await
    }
}

async fn invite(host: &mut Player, guest: &mut Player) -> Result<()> {
    let rule = if fastrand::bool() { RuleSet::Renju } else { RuleSet::ExactFive };
    let terms =
        Request::Host { rule, rated: true, clock: None, procedure: None, after: None, ticket: None, friend: None };
    host.ask(terms).await?;
    let code = host.state.as_ref().and_then(|state| state.waiting.as_ref()?.code).context("no invitation")?;
    guest.ask(Request::Join { code, after: None }).await
}

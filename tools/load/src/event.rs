//! A whole online event: an organiser, and bots who come when they are called and play short games.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use gomoku_events::{Phase, Plan, Step, Venue};
use gomoku_protocol::{Direction, EventView, Reply, Request, Snapshot};
use gomoku_rules::{Direction as Line, Game, Point, RuleSet};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use crate::player::{PING, Player};

/// Between one client's messages, which keeps it within the server's limit.
const PACE: Duration = Duration::from_millis(60);

pub async fn play(servers: [SocketAddr; 2], players: u16, rounds: u8) -> Result<()> {
    let mut organiser = Player::arrive(servers[0]).await?;
    let plan = Plan { venue: Venue::Online, rounds, ..Plan::new("Load test".to_owned(), RuleSet::ExactFive) };
    organiser.ask(Request::CreateEvent { ticket: 0, plan }).await?;
    let Some(Reply::Entered { event }) = organiser.answer else { bail!("the server made no event") };
    let code = view(&mut organiser, event).await?.desk.context("the organiser has no desk")?.code;
    let mut bots = JoinSet::new();
    for server in servers.into_iter().cycle().take(players.into()) {
        let mut bot = Player::arrive(server).await?;
        bot.ask(Request::Join { code, after: None }).await?;
        bots.spawn(take_part(bot));
        if organiser.last_sent.elapsed() > PING {
            organiser.ask(Request::Ping).await?;
        }
    }
    for round in 1..=rounds.into() {
        let started = Instant::now();
        for (direction, ticket) in
            [Direction::Pair(round), Direction::Step(Step::Start { round })].into_iter().zip(2 * round as u64..)
        {
            organiser.ask(Request::Direct { event, ticket, direction, seen: None }).await?;
        }
        while view(&mut organiser, event).await?.phase == Phase::Playing {
            tokio::select! {
                () = sleep(4 * PACE) => {}
                Some(failed) = bots.join_next() => match failed?? {},
            }
        }
        println!("round {round} took {:.1?}", started.elapsed());
    }
    println!("{}", view(&mut organiser, event).await?.address);
    Ok(())
}

async fn view(organiser: &mut Player, event: i64) -> Result<EventView> {
    organiser.ask(Request::Event { event, known: None, pages: None, follow: false }).await?;
    let Some(Reply::Event(view)) = organiser.answer.take() else { bail!("the server did not give the event") };
    Ok(*view)
}

async fn take_part(mut bot: Player) -> Result<Infallible> {
    loop {
        // A read that is given up loses nothing.
        let waited = timeout_at(bot.last_sent + PING, bot.until(|bot| next_request(bot).is_some())).await;
        waited.unwrap_or(Ok(()))?;
        sleep_until(bot.last_sent + PACE).await;
        bot.ask(next_request(&bot).unwrap_or(Request::Ping)).await?;
    }
}

fn next_request(bot: &Player) -> Option<Request> {
    let state = bot.state.as_ref()?;
    match bot.game.as_ref().filter(|game| game.ending.is_none()) {
        Some(game) => next_move(game, state.profile.id),
        None => state.events.iter().find_map(|it| Some(Request::Attend { event: it.event, round: it.call? })),
    }
}

/// Lengthens a row of its own or, as often, plays anywhere. So games are short, and either side can win.
fn next_move(snapshot: &Snapshot, player: i64) -> Option<Request> {
    let game =
        Game::parse(snapshot.rule, &snapshot.moves).ok().filter(|it| snapshot.player(it.to_move()).id == player)?;
    let board = game.board();
    let own = game.to_move();
    let row = |&point: &Point| {
        (1..5).take_while(|&back| point.step(Line::Horizontal, -back).and_then(|it| board.get(it)) == Some(own)).count()
    };
    let mut points: Vec<_> = board.empty_points().collect();
    fastrand::shuffle(&mut points);
    let next = if fastrand::bool() { points.into_iter().max_by_key(row) } else { points.pop() };
    Some(Request::Move { game: snapshot.id, ply: game.moves().len(), next: next?.into() })
}

//! An event's online games: beginning them when both players have come, and taking in their results.

use std::time::Duration;

use gomoku_events::{Board, Event, Objection, Score, Step};
use gomoku_protocol::{Ending, EventBoard, Reason, Refusal};

use super::members;
use crate::db::{self, Failure, Outcome, Tx};
use crate::ids::{EventId, GameId, PlayerId};
use crate::referee::{Fixture, Match};
use crate::services::seating::{self, Offer};
use crate::services::{games, lobby};
use crate::settings::Terms;
use crate::topics::Change;

/// When most of a round's players are missing, and at least this many, their network is a likelier cause than they are.
const FEWEST_CUT_OFF: usize = 3;

fn accounts(event: &Event, board: Board) -> [Option<PlayerId>; 2] {
    [Some(board.first), board.second].map(|number| event.entrant(number?)?.account.map(PlayerId))
}

/// Nothing for a game that was called off, which is played again. Only whoever failed to make a move forfeits.
fn score(game: &Match) -> Option<Score> {
    let Ending { winner, reason } = game.ending.filter(|ending| ending.reason != Reason::Void)?;
    let is_forfeit = reason == Reason::Time && !game.have_both_played();
    let wins =
        if is_forfeit { [Score::OnlyFirstCame, Score::OnlySecondCame] } else { [Score::FirstWon, Score::SecondWon] };
    Some(winner.map_or(Score::Drawn, |winner| wins[game.seat(winner)]))
}

async fn mark(tx: &mut Tx, player: PlayerId, id: EventId, has_come: bool) -> Outcome<()> {
    db::members::set_has_come(tx, player, id, has_come).await?;
    tx.announce(Change::Account(player));
    Ok(())
}

/// Does nothing unless the player has a game waiting in that round.
pub async fn attend(tx: &mut Tx, player: PlayerId, id: EventId, round: usize, terms: Terms) -> Outcome<()> {
    members::role(tx, player, id).await?;
    let event = super::get(tx, id).await?;
    let is_theirs = |&(its_round, _, board): &(usize, usize, Board)| {
        its_round == round && accounts(event, board).contains(&Some(player))
    };
    let Some((_, board, pairing)) = event.boards_to_call().into_iter().find(is_theirs) else { return Ok(()) };
    let seated = accounts(event, pairing);
    let plan = event.plan.clone();
    if games::is_playing_live(tx, player).await? {
        return Err(Refusal::InGame.into());
    }
    lobby::cancel(tx, player).await?;

    let [Some(first), Some(second)] = seated else { return mark(tx, player, id, true).await };
    let opponent = if first == player { second } else { first };
    if !db::members::present(tx, id).await?.contains(&opponent) {
        return mark(tx, player, id, true).await;
    }
    if games::is_playing_live(tx, opponent).await? {
        // They have begun another game while they waited, and have to come again.
        mark(tx, opponent, id, false).await?;
        return mark(tx, player, id, true).await;
    }
    members::name_in_games(tx, first, id).await?;
    members::name_in_games(tx, second, id).await?;
    let place = EventBoard { id: id.0, round, board, ruling: None };
    let fixture = Some(Fixture { place, wait_ms: 1000 * u32::from(plan.wait_seconds), seconds: Vec::new() });
    let offer = Offer { clock: plan.clock, procedure: plan.procedure, fixture, ..Offer::plain(plan.rule, false) };
    let game = seating::start_game(tx, [first, second], offer, terms).await?;
    let begin = |event: &mut Event| {
        event.board_mut(round, board).ok_or(Objection::OutOfDate)?.game = Some(game.0);
        Ok(())
    };
    super::change(tx, id, begin).await
}

/// For a game that has just ended. A result that an organiser has entered stands.
pub async fn record_result(tx: &mut Tx, game: &Match) -> Outcome<()> {
    let Some(EventBoard { id, round, board, .. }) = game.fixture.as_ref().map(|it| it.place) else { return Ok(()) };
    let record = |event: &mut Event| {
        let board = event.board_mut(round, board).filter(|it| it.game == Some(game.id.0) && it.result.is_none());
        let board = board.ok_or(Objection::OutOfDate)?;
        board.result = score(game);
        if board.result.is_none() {
            board.game = None;
        }
        Ok(())
    };
    match super::change(tx, EventId(id), record).await {
        Err(Failure::Refused(_)) => Ok(()),
        recorded => recorded,
    }
}

/// Ends a game in play whose board an organiser has given a result, or reopened.
pub(super) async fn stop_game(tx: &mut Tx, id: GameId, ruling: Option<Score>) -> Outcome<()> {
    let stop = |game: &mut Match| {
        if let (None, Some(fixture)) = (game.ending, &mut game.fixture) {
            fixture.place.ruling = ruling;
            game.call_off();
        }
    };
    games::adjust(tx, id, stop).await
}

/// Nobody could come while the service was out, so every wait starts again.
pub async fn restart_waits(tx: &mut Tx) -> Outcome<()> {
    for id in db::events::waiting_ids(tx).await? {
        match wait_again(tx, id).await {
            Ok(()) | Err(Failure::Busy | Failure::Refused(_)) => {}
            failure => return failure,
        }
    }
    Ok(())
}

async fn wait_again(tx: &mut Tx, id: EventId) -> Outcome<()> {
    let now = tx.now;
    let held = db::events::edit(tx, id).await?;
    held.due = held.due.map(|_| now + super::wait_ms(&held.stored.event));
    Ok(())
}

/// Has those who have not come forfeit, once the wait is over. The event's players have been heard from without a
/// break for the last `reachable`. Unless that is a whole wait, their network may have been down, and the wait goes on.
pub async fn end_wait(tx: &mut Tx, id: EventId, reachable: Duration) -> Outcome<()> {
    let now = tx.now;
    // This spares most calls the lock, and the reading of the whole event.
    if !db::events::is_wait_over(tx, id).await? {
        return Ok(());
    }
    let held = db::events::get(tx, id).await?;
    let event = &held.stored.event;
    if (reachable.as_millis() as i64) < super::wait_ms(event) || held.due.is_none_or(|due| now < due) {
        return Ok(());
    }
    let called: Vec<_> = event.boards_to_call().into_iter().flat_map(|(.., board)| accounts(event, board)).collect();
    let players = 2 * event.present_boards().count();
    let present = db::members::present(tx, id).await?;
    let has_come = |account: Option<PlayerId>| account.is_some_and(|account| present.contains(&account));
    let missing = called.into_iter().filter(|&account| !has_come(account)).count();
    // One pupil on mobile data is heard while the room's Wi-Fi is down.
    if missing >= FEWEST_CUT_OFF && 2 * missing > players {
        return wait_again(tx, id).await;
    }
    let forfeit = |event: &mut Event| {
        for (round, number, board) in event.boards_to_call() {
            let score = match accounts(event, board).map(has_come) {
                [true, _] => Score::OnlyFirstCame,
                [_, true] => Score::OnlySecondCame,
                _ => Score::NeitherCame,
            };
            event.take(Step::Result { round, board: number, score }, now)?;
        }
        Ok(())
    };
    super::change(tx, id, forfeit).await
}

//! An event's online games: beginning them when both players have come, and taking in their results.

use std::time::Duration;

use gomoku_events::{Board, Event, Objection, Score, Step};
use gomoku_protocol::{Ending, EventBoard, Reason, Refusal};
use sqlx::{query, query_scalar};

use crate::referee::{Fixture, Match};
use crate::settings::Terms;
use crate::store::pairing::Offer;
use crate::store::{Change, Failure, Outcome, Tx};

/// When most of a round's players are missing, and at least this many, their network is a likelier cause than they are.
const FEWEST_CUT_OFF: usize = 3;

fn accounts(event: &Event, board: Board) -> [Option<i64>; 2] {
    [Some(board.first), board.second].map(|number| event.entrant(number?)?.account)
}

/// Nothing for a game that was called off, which is played again. Only whoever failed to make a move forfeits.
fn score(game: &Match) -> Option<Score> {
    let Ending { winner, reason } = game.ending.filter(|ending| ending.reason != Reason::Void)?;
    let is_forfeit = reason == Reason::Time && !game.have_both_played();
    let wins =
        if is_forfeit { [Score::OnlyFirstCame, Score::OnlySecondCame] } else { [Score::FirstWon, Score::SecondWon] };
    Some(winner.map_or(Score::Drawn, |winner| wins[game.seat(winner)]))
}

impl Tx {
    /// Those who have come to the round, and are waiting for their opponents.
    async fn present(&mut self, event: i64) -> Outcome<Vec<i64>> {
        let select = query_scalar("SELECT player FROM members WHERE event = $1 AND has_come = 1").bind(event);
        Ok(select.fetch_all(&mut *self.sql).await?)
    }

    async fn mark(&mut self, player: i64, event: i64, has_come: bool) -> Outcome<()> {
        let update = query("UPDATE members SET has_come = $3 WHERE player = $1 AND event = $2").bind(player);
        update.bind(event).bind(i64::from(has_come)).execute(&mut *self.sql).await?;
        self.changes.push(Change::Account(player));
        Ok(())
    }

    /// Does nothing unless the player has a game waiting in that round. They have to be locked.
    pub(in crate::store) async fn attend(&mut self, player: i64, id: i64, round: usize, terms: Terms) -> Outcome<()> {
        self.is_organiser(player, id).await?;
        let event = &self.hold_event(id).await?.stored.event;
        let is_theirs = |&(its_round, _, board): &(usize, usize, Board)| {
            its_round == round && accounts(event, board).contains(&Some(player))
        };
        let Some((_, board, pairing)) = event.boards_to_call().into_iter().find(is_theirs) else { return Ok(()) };
        let seated = accounts(event, pairing);
        let plan = event.plan.clone();
        let last_game = self.last_game(player).await?;
        self.ensure_free(last_game).await?;
        self.cancel(player).await?;

        let present = self.present(id).await?;
        let players = match seated {
            [Some(first), Some(second)] if [first, second].iter().all(|it| *it == player || present.contains(it)) => {
                [first, second]
            }
            _ => return self.mark(player, id, true).await,
        };
        self.lock(&players).await?;
        let opponent = players[usize::from(players[0] == player)];
        let last_game = self.last_game(opponent).await?;
        match self.ensure_free(last_game).await {
            // They have begun another game while they waited, and have to come again.
            Err(Failure::Refused(Refusal::InGame)) => {
                self.mark(opponent, id, false).await?;
                return self.mark(player, id, true).await;
            }
            free => free?,
        }
        for player in players {
            self.name_in_games(player, id).await?;
        }
        let wait_ms = 1000 * u32::from(plan.wait_seconds);
        let fixture =
            Some(Fixture { place: EventBoard { id, round, board, ruling: None }, wait_ms, seconds: Vec::new() });
        let offer = Offer { clock: plan.clock, procedure: plan.procedure, fixture, ..Offer::plain(plan.rule, false) };
        let game = self.start_game(players, offer, terms).await?;
        let begin = |event: &mut Event| {
            event.board_mut(round, board).ok_or(Objection::OutOfDate)?.game = Some(game);
            Ok(())
        };
        self.change_event(id, begin).await
    }

    /// For a game that has just ended. A result that an organiser has entered stands.
    pub(in crate::store) async fn report_to_event(&mut self, game: &Match) -> Outcome<()> {
        let Some(EventBoard { id, round, board, .. }) = game.fixture.as_ref().map(|it| it.place) else { return Ok(()) };
        let record = |event: &mut Event| {
            let board = event.board_mut(round, board).filter(|it| it.game == Some(game.id) && it.result.is_none());
            let board = board.ok_or(Objection::OutOfDate)?;
            (board.result, board.game) = (score(game), score(game).and(board.game));
            Ok(())
        };
        match self.change_event(id, record).await {
            Err(Failure::Refused(_)) => Ok(()),
            recorded => recorded,
        }
    }

    /// Takes all the locks that [`Tx::stop_game`] needs.
    pub(super) async fn hold_game_and_players(&mut self, id: i64) -> Outcome<()> {
        self.hold_games([id]).await?;
        let players = self.game(id).await?.0.players();
        if !self.games.contains_key(&id) {
            return Err(Failure::Busy);
        }
        self.lock(&players).await
    }

    /// Ends a game in play whose board an organiser has given a result, or reopened.
    pub(super) async fn stop_game(&mut self, id: i64, ruling: Option<Score>) -> Outcome<()> {
        let stop = |game: &mut Match, _| {
            if let (None, Some(fixture)) = (game.ending, &mut game.fixture) {
                fixture.place.ruling = ruling;
                game.call_off();
            }
        };
        self.adjust_game(id, stop).await
    }

    /// Nobody could come while the service was out, so every wait starts again.
    pub(in crate::store) async fn restart_waits(&mut self) -> Outcome<()> {
        let select = query_scalar("SELECT id FROM events WHERE due IS NOT NULL");
        for id in select.fetch_all(&mut *self.sql).await? {
            match self.wait_again(id).await {
                Ok(()) | Err(Failure::Busy | Failure::Refused(_)) => {}
                failure => return failure,
            }
        }
        Ok(())
    }

    async fn wait_again(&mut self, id: i64) -> Outcome<()> {
        let now = self.now;
        let held = self.hold_event(id).await?;
        let wait_ms = 1000 * i64::from(held.stored.event.plan.wait_seconds);
        held.due = held.due.map(|_| now + wait_ms);
        held.is_changed = true;
        Ok(())
    }

    /// Has those who have not come forfeit, once the wait is over. The event's players have been heard from without a
    /// break for the last `reachable`. Unless that is a whole wait, their network may have been down, and the wait goes on.
    pub async fn end_wait(&mut self, id: i64, reachable: Duration) -> Outcome<()> {
        let now = self.now;
        // This spares most calls the lock, and the reading of the whole event.
        let select = query("SELECT id FROM events WHERE id = $1 AND due <= $2").bind(id).bind(now);
        if select.fetch_optional(&mut *self.sql).await?.is_none() {
            return Ok(());
        }
        let held = self.hold_event(id).await?;
        let wait = Duration::from_secs(held.stored.event.plan.wait_seconds.into());
        if reachable < wait || held.due.is_none_or(|due| now < due) {
            return Ok(());
        }
        let called = held.stored.event.boards_to_call();
        let called: Vec<_> = called.into_iter().flat_map(|(.., board)| accounts(&held.stored.event, board)).collect();
        let players = 2 * held.stored.event.present_boards().count();
        let present = self.present(id).await?;
        let has_come = |account: Option<i64>| account.is_some_and(|account| present.contains(&account));
        let missing = called.into_iter().filter(|&account| !has_come(account)).count();
        // One pupil on mobile data is heard while the room's Wi-Fi is down.
        if missing >= FEWEST_CUT_OFF && 2 * missing > players {
            return self.wait_again(id).await;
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
        self.change_event(id, forfeit).await
    }
}

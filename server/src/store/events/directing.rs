//! What organisers, and players for themselves, do to an event.

use gomoku_events::{Event, Objection, Premise, Round, Score, Step, Venue};
use gomoku_protocol::{Direction, Refusal, tidy_entry};
use sqlx::query_scalar;

use super::expiry::is_public;
use super::organisers::new_organiser_code;
use crate::store::{Caller, Outcome, Tx};

/// More than a client can have unanswered, with several devices at work.
const TICKETS_KEPT: usize = 512;

/// With its names tidied.
fn checked(step: Step, venue: Venue) -> Result<Step, Refusal> {
    Ok(match step {
        // They would have no account to be called by.
        Step::Add { .. } if venue == Venue::Online => return Err(Refusal::BadRequest),
        Step::Add { entries } => Step::Add {
            entries: entries.iter().map(tidy_entry).collect::<Result<_, _>>().map_err(|_| Refusal::BadName)?,
        },
        Step::Describe { player, entry } => {
            Step::Describe { player, entry: tidy_entry(&entry).map_err(|_| Refusal::BadName)? }
        }
        other => other,
    })
}

/// Whether a player may take a step that is otherwise an organiser's. Only an organiser puts anybody back, so that
/// one whom they have taken out stays out.
fn is_own_affair(step: &Step, event: &Event, account: i64) -> bool {
    let is_own = |player| event.number_of(account) == Some(player);
    match *step {
        Step::Describe { player, .. } => is_own(player) && !event.has_been_paired(player),
        Step::Withdraw { player, is_out } => is_own(player) && is_out,
        _ => false,
    }
}

/// The account whose name in the event a step changes.
fn renamed_account(step: &Step, event: &Event) -> Option<i64> {
    let Step::Describe { player, entry } = step else { return None };
    event.entrant(*player).filter(|entrant| entrant.name != entry.name)?.account
}

/// The game that a step ends if it is still in play, with the result that takes its place.
fn game_stopped_by(step: &Step, event: &Event) -> Option<(i64, Option<Score>)> {
    let (round, board, ruling) = match *step {
        Step::Result { round, board, score } => (round, board, Some(score)),
        Step::Reopen { round, board } => (round, board, None),
        _ => return None,
    };
    Some((event.board(round, board)?.game?, ruling))
}

impl Tx {
    async fn has_used(&mut self, player: i64, event: i64, ticket: u64) -> Outcome<bool> {
        Ok(self.hold_event(event).await?.stored.tickets.contains(&(player, ticket)))
    }

    async fn use_up(&mut self, player: i64, event: i64, ticket: u64) -> Outcome<()> {
        let tickets = &mut self.hold_event(event).await?.stored.tickets;
        tickets.push_front((player, ticket));
        tickets.truncate(TICKETS_KEPT);
        Ok(())
    }

    /// Anything but [`Direction::Pair`], which is too slow to work out within a transaction.
    pub(in crate::store) async fn direct(
        &mut self,
        player: i64,
        id: i64,
        ticket: u64,
        direction: Direction,
        seen: Option<Premise>,
    ) -> Outcome<()> {
        self.lock_event(id).await?;
        let is_organiser = self.is_organiser(player, id).await?;
        if is_organiser && direction == Direction::Delete {
            return self.delete_event(id).await;
        }
        if self.has_used(player, id, ticket).await? {
            return Ok(());
        }
        match direction {
            Direction::Step(step) => self.take_step(player, id, is_organiser, step, seen).await?,
            Direction::Follow(number) => self.follow_listed(player, id, number).await?,
            Direction::Enter => self.enter_by_account(player, id).await?,
            Direction::KeepPage if is_organiser => self.keep_page(id).await?,
            Direction::NewCode if is_organiser => self.set_organisers(id, &new_organiser_code(), &[player]).await?,
            _ => return Err(Refusal::NotOrganiser.into()),
        }
        self.use_up(player, id, ticket).await
    }

    async fn take_step(
        &mut self,
        player: i64,
        id: i64,
        is_organiser: bool,
        step: Step,
        seen: Option<Premise>,
    ) -> Outcome<()> {
        let now = self.now;
        let held = self.hold_event(id).await?;
        let event = &held.stored.event;
        if !is_organiser && !is_own_affair(&step, event, player) {
            return Err(Refusal::NotOrganiser.into());
        }
        let step = checked(step, event.plan.venue)?;
        // A closed page is not opened by a late correction, but a new round has to be published.
        let keeps_page = is_organiser && (is_public(held.expires, now) || matches!(step, Step::Start { .. }));
        let renamed = renamed_account(&step, event);
        let stopped = game_stopped_by(&step, event);
        if renamed == Some(player) {
            self.ensure_name_is_free_to_change(player).await?;
        }
        // Every lock is taken before anything changes, because a step that finds one taken starts again.
        if let Some((game, _)) = stopped {
            self.hold_game_and_players(game).await?;
        }
        self.change_event(id, |event| Ok(event.take_on(step, seen.as_ref(), now)?)).await?;
        if let Some((game, ruling)) = stopped {
            self.stop_game(game, ruling).await?;
        }
        if let Some(account) = renamed {
            self.name_in_games(account, id).await?;
        }
        if keeps_page { self.keep_page(id).await } else { Ok(()) }
    }

    /// A name that the operator gave is not to be undone by way of an event.
    async fn ensure_name_is_free_to_change(&mut self, player: i64) -> Outcome<()> {
        let select = query_scalar("SELECT name_fixed_until FROM players WHERE id = $1").bind(player);
        let fixed_until: i64 = select.fetch_one(&mut *self.sql).await?;
        if self.now < fixed_until { Err(Refusal::NameFixed.into()) } else { Ok(()) }
    }

    /// Makes a draft of pairings that were worked out from the event as it was at `version`, or passes on why there are
    /// none. Gives `false` if the event has changed since, so that they have to be worked out again.
    pub async fn propose(
        &mut self,
        caller: &Caller,
        id: i64,
        ticket: u64,
        version: i64,
        draft: Result<Round, Objection>,
    ) -> Outcome<bool> {
        self.authorise(caller).await?;
        if self.has_used(caller.player, id, ticket).await? {
            return Ok(true);
        }
        // A change of organisers is a change of version too.
        if self.hold_event(id).await?.version != version {
            return Ok(false);
        }
        let propose = |event: &mut Event| {
            event.propose(draft?);
            Ok(())
        };
        self.change_event(id, propose).await?;
        self.use_up(caller.player, id, ticket).await?;
        Ok(true)
    }
}

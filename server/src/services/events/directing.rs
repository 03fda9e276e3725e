//! What organisers, and players for themselves, do to an event.

use gomoku_events::{Event, Objection, Premise, Round, Score, Step, Venue};
use gomoku_protocol::{Direction, Refusal, tidy_entry};

use super::{expiry, fixtures, members, moderation, organisers};
use crate::db::{self, Outcome, Tx};
use crate::ids::{EventId, GameId, PlayerId};
use crate::services::accounts;
use crate::services::login::Caller;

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
fn is_own_affair(step: &Step, event: &Event, account: PlayerId) -> bool {
    let is_own = |player| event.number_of(account.0) == Some(player);
    match *step {
        Step::Describe { player, .. } => is_own(player) && !event.has_been_paired(player),
        Step::Withdraw { player, is_out } => is_own(player) && is_out,
        _ => false,
    }
}

/// The account whose name in the event a step changes.
fn renamed_account(step: &Step, event: &Event) -> Option<PlayerId> {
    let Step::Describe { player, entry } = step else { return None };
    event.entrant(*player).filter(|entrant| entrant.name != entry.name)?.account.map(PlayerId)
}

/// The game that a step ends if it is still in play, with the result that takes its place.
fn game_stopped_by(step: &Step, event: &Event) -> Option<(GameId, Option<Score>)> {
    let (round, board, ruling) = match *step {
        Step::Result { round, board, score } => (round, board, Some(score)),
        Step::Reopen { round, board } => (round, board, None),
        _ => return None,
    };
    Some((GameId(event.board(round, board)?.game?), ruling))
}

async fn has_used(tx: &mut Tx, player: PlayerId, id: EventId, ticket: u64) -> Outcome<bool> {
    Ok(db::events::get(tx, id).await?.stored.tickets.contains(&(player, ticket)))
}

async fn use_up(tx: &mut Tx, player: PlayerId, id: EventId, ticket: u64) -> Outcome<()> {
    let tickets = &mut db::events::edit(tx, id).await?.stored.tickets;
    tickets.push_front((player, ticket));
    tickets.truncate(TICKETS_KEPT);
    Ok(())
}

/// Carries out anything but [`Direction::Pair`], which is too slow to work out within a transaction.
pub async fn direct(
    tx: &mut Tx,
    player: PlayerId,
    id: EventId,
    ticket: u64,
    direction: Direction,
    seen: Option<Premise>,
) -> Outcome<()> {
    db::events::lock(tx, id).await?;
    let is_organiser = members::role(tx, player, id).await?.is_organiser;
    if is_organiser && direction == Direction::Delete {
        return moderation::delete(tx, id).await;
    }
    if has_used(tx, player, id, ticket).await? {
        return Ok(());
    }
    match direction {
        Direction::Step(step) => take_step(tx, player, id, is_organiser, step, seen).await?,
        Direction::Follow(number) => members::follow_listed(tx, player, id, number).await?,
        Direction::Enter => members::enter_by_account(tx, player, id).await?,
        Direction::KeepPage if is_organiser => expiry::keep_page(tx, id).await?,
        Direction::NewCode if is_organiser => {
            organisers::set_organisers(tx, id, &organisers::new_code(), &[player]).await?;
        }
        _ => return Err(Refusal::NotOrganiser.into()),
    }
    use_up(tx, player, id, ticket).await
}

async fn take_step(
    tx: &mut Tx,
    player: PlayerId,
    id: EventId,
    is_organiser: bool,
    step: Step,
    seen: Option<Premise>,
) -> Outcome<()> {
    let now = tx.now;
    let held = db::events::get(tx, id).await?;
    let event = &held.stored.event;
    if !is_organiser && !is_own_affair(&step, event, player) {
        return Err(Refusal::NotOrganiser.into());
    }
    let step = checked(step, event.plan.venue)?;
    // A closed page is not opened by a late correction, but a new round has to be published.
    let keeps_page = is_organiser && (expiry::is_public(held.expires, now) || matches!(step, Step::Start { .. }));
    let renamed = renamed_account(&step, event);
    let stopped = game_stopped_by(&step, event);
    // A name that the operator gave is not to be undone by way of an event.
    if renamed == Some(player) && now < db::players::get(tx, player).await?.name_fixed_until {
        return Err(Refusal::NameFixed.into());
    }
    super::change(tx, id, |event| Ok(event.take_on(step, seen.as_ref(), now)?)).await?;
    if let Some((game, ruling)) = stopped {
        fixtures::stop_game(tx, game, ruling).await?;
    }
    if let Some(account) = renamed {
        members::name_in_games(tx, account, id).await?;
    }
    if keeps_page { expiry::keep_page(tx, id).await } else { Ok(()) }
}

/// Makes a draft of pairings that were worked out from the event as it was at `version`, or passes on why there are
/// none. Gives `false` if the event has changed since, so that they have to be worked out again.
pub async fn propose(
    tx: &mut Tx,
    caller: &Caller,
    id: EventId,
    ticket: u64,
    version: i64,
    draft: Result<Round, Objection>,
) -> Outcome<bool> {
    accounts::authorise(tx, caller).await?;
    if has_used(tx, caller.player, id, ticket).await? {
        return Ok(true);
    }
    // A change of organisers is a change of version too.
    if db::events::get(tx, id).await?.version != version {
        return Ok(false);
    }
    let draft = draft?;
    let propose = |event: &mut Event| {
        event.propose(draft);
        Ok(())
    };
    super::change(tx, id, propose).await?;
    use_up(tx, caller.player, id, ticket).await?;
    Ok(true)
}

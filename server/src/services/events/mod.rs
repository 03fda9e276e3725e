//! Tournaments. A step and all that follows from it are durable together or not at all.

mod directing;
mod expiry;
mod fixtures;
mod members;
mod moderation;
mod organisers;
mod published;

use std::collections::BTreeMap;

pub(super) use directing::direct;
pub use directing::propose;
pub(super) use expiry::expire_some;
pub use fixtures::end_wait;
pub(super) use fixtures::{attend, record_result, restart_waits};
use gomoku_events::Event;
use gomoku_protocol::Refusal;
pub(super) use members::enter;
pub use moderation::delete;
pub(super) use moderation::{ban_entrant, erase_entrant, rename_entrant};
pub use organisers::set_organisers;
pub(super) use organisers::{create, organise, organiser_code};
pub use published::{Published, PublishedEvents, read_games};

use crate::db::members::Duty;
use crate::db::{self, Outcome, Tx};
use crate::ids::{EventId, PlayerId};
use crate::topics::Change;

/// Locks an event, and lends it.
async fn get(tx: &mut Tx, id: EventId) -> Outcome<&Event> {
    Ok(&db::events::get(tx, id).await?.stored.event)
}

/// Applies `apply`, which has to leave the event as it was if it refuses. Players are then called, or told that they no
/// longer are.
async fn change(tx: &mut Tx, id: EventId, apply: impl FnOnce(&mut Event) -> Result<(), Refusal>) -> Outcome<()> {
    let now = tx.now;
    let held = db::events::edit(tx, id).await?;
    let before = members::duties(&held.stored.event);
    apply(&mut held.stored.event)?;
    let after = members::duties(&held.stored.event);
    // A whole round's calls are alike, and go in one statement.
    let mut new_duties: BTreeMap<Duty, Vec<PlayerId>> = BTreeMap::new();
    for (&player, &duty) in after.iter().filter(|&(player, duty)| before.get(player) != Some(duty)) {
        new_duties.entry(duty).or_default().push(player);
    }
    if new_duties.keys().any(|duty| duty.called.is_some()) {
        held.due = Some(now + wait_ms(&held.stored.event));
    } else if after.values().all(|duty| duty.called.is_none()) {
        held.due = None;
    }
    held.version += 1;
    tx.announce(Change::Event(id));
    for (duty, players) in new_duties {
        db::members::assign(tx, id, &players, duty).await?;
        for player in players {
            tx.announce(Change::Account(player));
        }
    }
    Ok(())
}

/// Has everybody's view of an event sent again, after a change that is stored beside it.
async fn touch(tx: &mut Tx, id: EventId) -> Outcome<()> {
    change(tx, id, |_| Ok(())).await
}

/// How long players have to come when they are called.
fn wait_ms(event: &Event) -> i64 {
    1000 * i64::from(event.plan.wait_seconds)
}

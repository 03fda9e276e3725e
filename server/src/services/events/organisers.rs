//! Making an event, and who runs it.

use gomoku_events::{Event, Plan};
use gomoku_protocol::{OrganiserCode, Refusal, Reply, event_name, is_main_clock};

use super::{expiry, members};
use crate::db::events::NewEvent;
use crate::db::{self, Lock, Outcome, Tx};
use crate::ids::{EventId, PlayerId};
use crate::random::random;
use crate::services::lobby;
use crate::topics::Change;

/// The events that one account may run.
const MOST_EVENTS: i64 = 20;

pub(super) fn new_code() -> String {
    OrganiserCode::from_random(random()).to_string()
}

pub async fn create(tx: &mut Tx, player: PlayerId, ticket: u64, plan: Plan) -> Outcome<Reply> {
    if !plan.is_sound() || !plan.clock.is_none_or(is_main_clock) {
        return Err(Refusal::BadRequest.into());
    }
    let name = event_name(&plan.name).map_err(|_| Refusal::BadName)?;
    // The same request leads to the same id, which fits in a JavaScript number.
    let id = EventId(Lock::named("new event", &format!("{player} {ticket}")).key() & ((1 << 53) - 1));
    if db::events::version(tx, id).await?.is_none() {
        ensure_room_to_organise(tx, player).await?;
        let new = NewEvent {
            id,
            address: hex::encode(random::<12>()),
            code: lobby::fresh_code(tx).await?,
            organiser_code: new_code(),
            event: Event::new(Plan { name, ..plan }),
            expires: expiry::expiry_after(tx.now),
        };
        db::events::add(tx, new).await?;
        appoint(tx, player, id).await?;
    }
    Ok(Reply::Entered { event: id.0 })
}

async fn ensure_room_to_organise(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    let count = db::members::count_organised_by(tx, player).await?;
    if count < MOST_EVENTS { Ok(()) } else { Err(Refusal::TooManyEvents.into()) }
}

async fn appoint(tx: &mut Tx, player: PlayerId, id: EventId) -> Outcome<()> {
    db::members::set_organiser(tx, player, id, true).await?;
    tx.announce(Change::Account(player));
    Ok(())
}

pub async fn organise(tx: &mut Tx, player: PlayerId, code: OrganiserCode) -> Outcome<Reply> {
    let id = db::events::with_organiser_code(tx, code).await?.ok_or(Refusal::UnknownCode)?;
    db::events::lock(tx, id).await?;
    // The code may have been replaced before the lock was had.
    db::events::with_organiser_code(tx, code).await?.ok_or(Refusal::UnknownCode)?;
    if !db::members::role(tx, player, id).await?.is_some_and(|role| role.is_organiser) {
        ensure_room_to_organise(tx, player).await?;
        appoint(tx, player, id).await?;
        // Their view of it now has more, and has to be sent again.
        super::touch(tx, id).await?;
    }
    Ok(Reply::Entered { event: id.0 })
}

pub async fn organiser_code(tx: &mut Tx, player: PlayerId, id: EventId) -> Outcome<Reply> {
    if !members::role(tx, player, id).await?.is_organiser {
        return Err(Refusal::NotOrganiser.into());
    }
    Ok(Reply::OrganiserCode { code: db::events::organiser_code(tx, id).await? })
}

/// Replaces the organisers' code, and makes these the only organisers.
pub async fn set_organisers(tx: &mut Tx, id: EventId, code: &str, organisers: &[PlayerId]) -> Outcome<()> {
    super::touch(tx, id).await?;
    db::events::set_organiser_code(tx, id, code).await?;
    for other in db::members::organisers(tx, id).await?.into_iter().filter(|other| !organisers.contains(other)) {
        if super::get(tx, id).await?.number_of(other.0).is_some() {
            db::members::set_organiser(tx, other, id, false).await?;
        } else {
            db::members::remove(tx, other, id).await?;
        }
        tx.announce(Change::Account(other));
    }
    for &player in organisers {
        appoint(tx, player, id).await?;
    }
    Ok(())
}

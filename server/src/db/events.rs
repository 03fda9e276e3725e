//! The table `events`. A transaction locks and reads an event once, however many requests change it, and writes it back
//! as it commits.

use std::collections::VecDeque;

use gomoku_events::Event;
use gomoku_protocol::{InviteCode, OrganiserCode, Refusal};
use serde::{Deserialize, Serialize};
use sqlx::FromRow;

use super::{Lock, Outcome, Tx, args, parsed};
use crate::ids::{EventId, PlayerId};
use crate::json::to_json;

/// The column `state`.
#[derive(Clone, Serialize, Deserialize)]
pub struct Stored {
    pub event: Event,
    /// The latest requests that have been carried out, as their players and tickets.
    pub tickets: VecDeque<(PlayerId, u64)>,
}

#[derive(Clone)]
pub struct HeldEvent {
    pub stored: Stored,
    pub version: i64,
    /// When the wait for the players who have been called is over.
    pub due: Option<i64>,
    /// When its public page closes.
    pub expires: Option<i64>,
}

impl Stored {
    /// One that cannot be read is as good as gone, and harms nothing else.
    fn read(id: EventId, state: &str) -> Result<Self, Refusal> {
        serde_json::from_str(state).map_err(|cause| {
            tracing::error!(event = id.0, line = cause.line(), column = cause.column(), "an event cannot be read");
            Refusal::UnknownEvent
        })
    }
}

/// Locks an event without reading it.
pub async fn lock(tx: &mut Tx, id: EventId) -> Outcome<()> {
    tx.lock(Lock::named("event", &id.to_string())).await
}

/// Locks an event, and lends it.
pub async fn get(tx: &mut Tx, id: EventId) -> Outcome<&HeldEvent> {
    if !tx.events.has(id) {
        lock(tx, id).await?;
        let select = "SELECT state, version, due, expires FROM events WHERE id = $1";
        let (state, version, due, expires): (String, _, _, _) =
            tx.row(select, args![id]).await?.ok_or(Refusal::UnknownEvent)?;
        tx.events.add(id, HeldEvent { stored: Stored::read(id, &state)?, version, due, expires });
    }
    Ok(tx.events.get(id).ok_or(Refusal::UnknownEvent)?)
}

/// Like [`get`], for an event that will be saved.
pub async fn edit(tx: &mut Tx, id: EventId) -> Outcome<&mut HeldEvent> {
    get(tx, id).await?;
    Ok(tx.events.edit(id).ok_or(Refusal::UnknownEvent)?)
}

pub(super) async fn save(tx: &mut Tx) -> Outcome<()> {
    let changed = tx.events.changed();
    let rows: Vec<_> =
        changed.map(|(id, held)| args![id, to_json(&held.stored), held.version, held.due, held.expires]).collect();
    for row in rows {
        tx.write("UPDATE events SET state = $2, version = $3, due = $4, expires = $5 WHERE id = $1", row).await?;
    }
    Ok(())
}

pub struct NewEvent {
    pub id: EventId,
    /// The address of its public page.
    pub address: String,
    pub code: InviteCode,
    pub organiser_code: String,
    pub event: Event,
    pub expires: i64,
}

pub async fn add(tx: &mut Tx, new: NewEvent) -> Outcome<()> {
    let name = new.event.plan.name.clone();
    let state = to_json(&Stored { event: new.event, tickets: VecDeque::new() });
    let insert = "INSERT INTO events (id, address, code, organiser_code, name, made, version, state, expires) \
                  VALUES ($1, $2, $3, $4, $5, $6, 0, $7, $8)";
    let args = args![new.id, new.address, new.code.to_string(), new.organiser_code, name, tx.now, state, new.expires];
    tx.write(insert, args).await.map(drop)
}

/// The event has to be locked.
pub async fn remove(tx: &mut Tx, id: EventId) -> Outcome<()> {
    tx.events.remove(id);
    tx.write("DELETE FROM events WHERE id = $1", args![id]).await.map(drop)
}

/// Its version as it was last saved, or `None` if there is no such event.
pub async fn version(tx: &mut Tx, id: EventId) -> Outcome<Option<i64>> {
    tx.value("SELECT version FROM events WHERE id = $1", args![id]).await
}

/// The event whose page has an address, with its version.
pub async fn at_address(tx: &mut Tx, address: &str) -> Outcome<Option<(EventId, i64)>> {
    tx.row("SELECT id, version FROM events WHERE address = $1", args![address]).await
}

/// The event that players enter with a code.
pub async fn with_code(tx: &mut Tx, code: InviteCode) -> Outcome<Option<EventId>> {
    tx.value("SELECT id FROM events WHERE code = $1", args![code.to_string()]).await
}

pub async fn with_organiser_code(tx: &mut Tx, code: OrganiserCode) -> Outcome<Option<EventId>> {
    tx.value("SELECT id FROM events WHERE organiser_code = $1", args![code.to_string()]).await
}

pub async fn organiser_code(tx: &mut Tx, id: EventId) -> Outcome<OrganiserCode> {
    let code: Option<String> = tx.value("SELECT organiser_code FROM events WHERE id = $1", args![id]).await?;
    Ok(parsed(&code.ok_or(Refusal::UnknownEvent)?)?)
}

pub async fn set_organiser_code(tx: &mut Tx, id: EventId, code: &str) -> Outcome<()> {
    tx.write("UPDATE events SET organiser_code = $2 WHERE id = $1", args![id, code]).await.map(drop)
}

/// What an event's readers need of its row.
pub struct Page {
    pub address: String,
    pub code: InviteCode,
    pub expires: Option<i64>,
    pub event: Event,
}

/// Reads an event without locking it.
pub async fn read(tx: &mut Tx, id: EventId) -> Outcome<Page> {
    let select = "SELECT address, code, expires, state FROM events WHERE id = $1";
    let (address, code, expires, state): (String, String, _, String) = tx.only_row(select, args![id]).await?;
    Ok(Page { address, code: parsed(&code)?, expires, event: Stored::read(id, &state)?.event })
}

pub async fn has_closed_its_page(tx: &mut Tx, id: EventId) -> Outcome<bool> {
    tx.exists("SELECT id FROM events WHERE id = $1 AND expires <= $2", args![id, tx.now]).await
}

/// The events that have called players, and are waiting for them.
pub async fn waiting_ids(tx: &mut Tx) -> Outcome<Vec<EventId>> {
    tx.values("SELECT id FROM events WHERE due IS NOT NULL", args![]).await
}

pub async fn is_wait_over(tx: &mut Tx, id: EventId) -> Outcome<bool> {
    tx.exists("SELECT id FROM events WHERE id = $1 AND due <= $2", args![id, tx.now]).await
}

/// Some events that have no expiry yet, or that have expired and still have names in games or have no organiser.
pub async fn needing_expiry(tx: &mut Tx, limit: i64) -> Outcome<Vec<EventId>> {
    let select = "SELECT id FROM events e WHERE expires IS NULL OR expires <= $1 AND \
                  (EXISTS (SELECT 1 FROM members m WHERE m.event = e.id AND name_in_games IS NOT NULL) OR \
                  NOT EXISTS (SELECT 1 FROM members m WHERE m.event = e.id AND is_organiser = 1)) LIMIT $2";
    tx.values(select, args![tx.now, limit]).await
}

/// An event, as the operator sees it.
#[derive(FromRow)]
pub struct Listed {
    pub id: EventId,
    pub name: String,
    pub address: String,
    pub organiser_code: String,
    pub expires: Option<i64>,
}

/// The latest first.
pub async fn list(tx: &mut Tx) -> Outcome<Vec<Listed>> {
    tx.rows("SELECT id, name, address, organiser_code, expires FROM events ORDER BY made DESC", args![]).await
}

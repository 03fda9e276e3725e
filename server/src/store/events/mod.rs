//! Events in the database. A transaction locks and reads one once, however many requests change it, and writes it back
//! as it commits. So a step and all that follows from it are durable together or not at all.

mod directing;
mod expiry;
mod fixtures;
mod members;
mod moderation;
mod organisers;
mod published;

use std::collections::VecDeque;

use gomoku_events::Event;
use gomoku_protocol::{InviteCode, Refusal};
pub use published::Published;
pub(super) use published::{Cache, cache};
use serde::{Deserialize, Serialize};
use sqlx::{query, query_as, query_scalar};

use super::{Outcome, Tx, to_json, topic};

/// The column `state`.
#[derive(Serialize, Deserialize)]
struct Stored {
    event: Event,
    /// The latest requests that have been carried out, as their players and tickets.
    tickets: VecDeque<(i64, u64)>,
}

/// An event that a transaction has locked.
pub(super) struct Held {
    stored: Stored,
    version: i64,
    /// When the wait for the players who have been called is over.
    due: Option<i64>,
    /// When its public page closes.
    expires: Option<i64>,
    is_changed: bool,
}

impl Stored {
    /// One that cannot be read is as good as gone, and harms nothing else.
    fn read(id: i64, state: &str) -> Result<Self, Refusal> {
        serde_json::from_str(state).map_err(|cause| {
            tracing::error!(event = id, line = cause.line(), column = cause.column(), "an event cannot be read");
            Refusal::UnknownEvent
        })
    }
}

impl Tx {
    async fn lock_event(&mut self, id: i64) -> Outcome<()> {
        self.lock(&[topic("event", &id.to_string())]).await
    }

    async fn hold_event(&mut self, id: i64) -> Outcome<&mut Held> {
        if !self.events.contains_key(&id) {
            self.lock_event(id).await?;
            let select = query_as("SELECT state, version, due, expires FROM events WHERE id = $1").bind(id);
            let (state, version, due, expires): (String, _, _, _) =
                select.fetch_optional(&mut *self.sql).await?.ok_or(Refusal::UnknownEvent)?;
            self.events
                .insert(id, Held { stored: Stored::read(id, &state)?, version, due, expires, is_changed: false });
        }
        Ok(self.events.get_mut(&id).ok_or(Refusal::UnknownEvent)?)
    }

    /// Applies `change`, which has to leave the event as it was if it refuses. Players are then called, or told that they
    /// no longer are.
    async fn change_event(&mut self, id: i64, change: impl FnOnce(&mut Event) -> Result<(), Refusal>) -> Outcome<()> {
        let now = self.now;
        let held = self.hold_event(id).await?;
        let before = members::duties(&held.stored.event);
        change(&mut held.stored.event)?;
        let (event, after) = (&held.stored.event, members::duties(&held.stored.event));
        let changed: Vec<_> = after.iter().filter(|&(player, duty)| before.get(player) != Some(duty)).collect();
        if changed.iter().any(|(_, duty)| duty.called.is_some()) {
            held.due = Some(now + 1000 * i64::from(event.plan.wait_seconds));
        }
        held.due.take_if(|_| after.values().all(|duty| duty.called.is_none()));
        held.version += 1;
        held.is_changed = true;
        self.assign(id, &changed).await
    }

    /// Has everybody's view of an event sent again, after a change that is stored beside it.
    async fn touch_event(&mut self, id: i64) -> Outcome<()> {
        self.change_event(id, |_| Ok(())).await
    }

    pub(super) async fn save_events(&mut self) -> sqlx::Result<()> {
        for (id, held) in &mut self.events {
            if std::mem::take(&mut held.is_changed) {
                let update = query("UPDATE events SET state = $2, version = $3, due = $4, expires = $5 WHERE id = $1");
                let update = update.bind(id).bind(to_json(&held.stored)).bind(held.version);
                update.bind(held.due).bind(held.expires).execute(&mut *self.sql).await?;
            }
        }
        Ok(())
    }

    /// The event that players enter with a code.
    pub(super) async fn event_with(&mut self, code: InviteCode) -> Outcome<Option<i64>> {
        let select = query_scalar("SELECT id FROM events WHERE code = $1").bind(code.to_string());
        Ok(select.fetch_optional(&mut *self.sql).await?)
    }
}

//! Making an event, and who runs it.

use gomoku_events::{Event, Plan};
use gomoku_protocol::{OrganiserCode, Refusal, Reply, event_name, is_main_clock};
use sqlx::{query, query_scalar};

use super::{Stored, expiry};
use crate::store::{Change, Outcome, Tx, parsed, random, to_json, topic};

/// The events that one account may run.
const MOST_EVENTS: i64 = 20;

pub(super) fn new_organiser_code() -> String {
    OrganiserCode::from_random(random()).to_string()
}

impl Tx {
    pub(in crate::store) async fn create_event(&mut self, player: i64, ticket: u64, plan: Plan) -> Outcome<Reply> {
        if !plan.is_sound() || !plan.clock.is_none_or(is_main_clock) {
            return Err(Refusal::BadRequest.into());
        }
        let name = event_name(&plan.name).map_err(|_| Refusal::BadName)?;
        // The same request leads to the same id, which fits in a JavaScript number.
        let event = topic("new event", &format!("{player} {ticket}")) & ((1 << 53) - 1);
        if query("SELECT id FROM events WHERE id = $1").bind(event).fetch_optional(&mut *self.sql).await?.is_none() {
            self.ensure_room_to_organise(player).await?;
            let stored = Stored { event: Event::new(Plan { name: name.clone(), ..plan }), tickets: [].into() };
            let code = self.fresh_code().await?.to_string();
            let insert = query("INSERT INTO events VALUES ($1, $2, $3, $4, $5, $6, 0, NULL, $7, $8)").bind(event);
            let insert = insert.bind(hex::encode(random::<12>())).bind(code).bind(new_organiser_code());
            let insert = insert.bind(name).bind(self.now).bind(to_json(&stored));
            insert.bind(expiry::expiry_after(self.now)).execute(&mut *self.sql).await?;
            self.appoint(player, event).await?;
        }
        Ok(Reply::Entered { event })
    }

    async fn ensure_room_to_organise(&mut self, player: i64) -> Outcome<()> {
        let count = query_scalar("SELECT count(*) FROM members WHERE player = $1 AND is_organiser = 1").bind(player);
        let count: i64 = count.fetch_one(&mut *self.sql).await?;
        if count < MOST_EVENTS { Ok(()) } else { Err(Refusal::TooManyEvents.into()) }
    }

    async fn appoint(&mut self, player: i64, event: i64) -> Outcome<()> {
        let upsert = "INSERT INTO members (player, event, is_organiser) VALUES ($1, $2, 1) \
                      ON CONFLICT (player, event) DO UPDATE SET is_organiser = 1";
        query(upsert).bind(player).bind(event).execute(&mut *self.sql).await?;
        self.changes.push(Change::Account(player));
        Ok(())
    }

    pub(in crate::store) async fn organise(&mut self, player: i64, code: OrganiserCode) -> Outcome<Reply> {
        let find = || query_scalar("SELECT id FROM events WHERE organiser_code = $1").bind(code.to_string());
        let event: i64 = find().fetch_optional(&mut *self.sql).await?.ok_or(Refusal::UnknownCode)?;
        self.lock_event(event).await?;
        // The code may have been replaced before the lock was had.
        find().fetch_optional(&mut *self.sql).await?.ok_or(Refusal::UnknownCode)?;
        if !matches!(self.is_organiser(player, event).await, Ok(true)) {
            self.ensure_room_to_organise(player).await?;
            self.appoint(player, event).await?;
            // So that their view of it, which now has more, is sent again.
            self.touch_event(event).await?;
        }
        Ok(Reply::Entered { event })
    }

    pub(in crate::store) async fn organiser_code(&mut self, player: i64, event: i64) -> Outcome<Reply> {
        if !self.is_organiser(player, event).await? {
            return Err(Refusal::NotOrganiser.into());
        }
        let select = query_scalar("SELECT organiser_code FROM events WHERE id = $1").bind(event);
        let code: String = select.fetch_optional(&mut *self.sql).await?.ok_or(Refusal::UnknownEvent)?;
        Ok(Reply::OrganiserCode { code: parsed(&code)? })
    }

    pub(super) async fn organisers(&mut self, event: i64) -> Outcome<Vec<i64>> {
        let select = query_scalar("SELECT player FROM members WHERE event = $1 AND is_organiser = 1").bind(event);
        Ok(select.fetch_all(&mut *self.sql).await?)
    }

    /// Replaces the organisers' code, and makes these the only organisers.
    pub async fn set_organisers(&mut self, event: i64, code: &str, organisers: &[i64]) -> Outcome<()> {
        self.touch_event(event).await?;
        let update = query("UPDATE events SET organiser_code = $2 WHERE id = $1").bind(event);
        update.bind(code).execute(&mut *self.sql).await?;
        for other in self.organisers(event).await?.into_iter().filter(|other| !organisers.contains(other)) {
            let dismiss = match self.hold_event(event).await?.stored.event.number_of(other) {
                Some(_) => "UPDATE members SET is_organiser = 0 WHERE player = $1 AND event = $2",
                None => "DELETE FROM members WHERE player = $1 AND event = $2",
            };
            query(dismiss).bind(other).bind(event).execute(&mut *self.sql).await?;
            self.changes.push(Change::Account(other));
        }
        for &player in organisers {
            self.appoint(player, event).await?;
        }
        Ok(())
    }
}

//! What organisers do.

use gomoku_events::{Event, Plan, Round, Step, Venue};
use gomoku_protocol::{Direction, OrganiserCode, Refusal, Reply, event_name, is_main_clock, tidy_entry};
use sqlx::{query, query_scalar};

use super::Stored;
use crate::store::{Caller, Change, Outcome, Tx, random, to_json, topic};

/// The events that one account may run.
const MOST_EVENTS: i64 = 20;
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
            let insert = query("INSERT INTO events VALUES ($1, $2, $3, $4, $5, $6, 0, NULL, $7)").bind(event);
            let insert = insert.bind(hex::encode(random::<12>())).bind(code).bind(new_organiser_code());
            insert.bind(name).bind(self.now).bind(to_json(&stored)).execute(&mut *self.sql).await?;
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
            self.change_event(event, |_| Ok(())).await?;
        }
        Ok(Reply::Entered { event })
    }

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
    ) -> Outcome<()> {
        self.lock_event(id).await?;
        let (is_organiser, now) = (self.is_organiser(player, id).await?, self.now);
        if is_organiser && direction == Direction::Delete {
            return self.delete_event(id).await;
        }
        if self.has_used(player, id, ticket).await? {
            return Ok(());
        }
        match direction {
            Direction::Step(step) => {
                let take = |event: &mut Event| {
                    if !is_organiser && !is_own_affair(&step, event, player) {
                        return Err(Refusal::NotOrganiser);
                    }
                    Ok(event.take(checked(step, event.plan.venue)?, now)?)
                };
                self.change_event(id, take).await?;
            }
            Direction::NewCode if is_organiser => self.replace_code(player, id).await?,
            _ => return Err(Refusal::NotOrganiser.into()),
        }
        self.use_up(player, id, ticket).await
    }

    /// Makes a draft of pairings that were worked out from the event as it was at `version`.
    pub async fn propose(&mut self, caller: &Caller, id: i64, ticket: u64, version: i64, draft: Round) -> Outcome<()> {
        self.authorise(caller).await?;
        if self.has_used(caller.player, id, ticket).await? {
            return Ok(());
        }
        // A change of organisers is a change of version too.
        if self.hold_event(id).await?.version != version {
            return Err(Refusal::OutOfDate.into());
        }
        let propose = |event: &mut Event| {
            event.propose(draft);
            Ok(())
        };
        self.change_event(id, propose).await?;
        self.use_up(caller.player, id, ticket).await
    }

    async fn replace_code(&mut self, player: i64, id: i64) -> Outcome<()> {
        let update = query("UPDATE events SET organiser_code = $2 WHERE id = $1").bind(id);
        update.bind(new_organiser_code()).execute(&mut *self.sql).await?;
        let dismiss = "UPDATE members SET is_organiser = 0 WHERE event = $1 AND is_organiser = 1 AND player <> $2 RETURNING player";
        let dismissed: Vec<i64> = query_scalar(dismiss).bind(id).bind(player).fetch_all(&mut *self.sql).await?;
        for other in dismissed {
            if self.hold_event(id).await?.stored.event.number_of(other).is_none() {
                let delete = query("DELETE FROM members WHERE player = $1 AND event = $2");
                delete.bind(other).bind(id).execute(&mut *self.sql).await?;
            }
            self.changes.push(Change::Account(other));
        }
        self.change_event(id, |_| Ok(())).await
    }

    /// Its games go on, and stay in their players' lists.
    async fn delete_event(&mut self, id: i64) -> Outcome<()> {
        let delete = query_scalar("DELETE FROM members WHERE event = $1 RETURNING player").bind(id);
        self.changes.extend(delete.fetch_all(&mut *self.sql).await?.into_iter().map(Change::Account));
        query("DELETE FROM events WHERE id = $1").bind(id).execute(&mut *self.sql).await?;
        self.events.remove(&id);
        Ok(())
    }
}

fn new_organiser_code() -> String {
    OrganiserCode::from_random(random()).to_string()
}

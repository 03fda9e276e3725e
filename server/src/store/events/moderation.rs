//! What the operator's commands, and the deletion of an account, do to events.

use gomoku_events::{Event, Number, Objection, Step};
use gomoku_protocol::Name;
use sqlx::{FromRow, query, query_as, query_scalar};

use crate::store::{Change, Failure, Outcome, Tx};

/// An event, as the operator sees it.
#[derive(FromRow)]
pub struct EventRow {
    pub id: i64,
    pub name: String,
    pub address: String,
    pub organiser_code: String,
    pub expires: Option<i64>,
}

impl Tx {
    /// The latest first.
    pub async fn events(&mut self) -> Outcome<Vec<EventRow>> {
        let select = query_as("SELECT id, name, address, organiser_code, expires FROM events ORDER BY made DESC");
        Ok(select.fetch_all(&mut *self.sql).await?)
    }

    /// Its games go on, and stay in their players' lists under their accounts' names.
    pub async fn delete_event(&mut self, id: i64) -> Outcome<()> {
        self.lock_event(id).await?;
        let delete = query_scalar("DELETE FROM members WHERE event = $1 RETURNING player").bind(id);
        self.changes.extend(delete.fetch_all(&mut *self.sql).await?.into_iter().map(Change::Account));
        query("DELETE FROM events WHERE id = $1").bind(id).execute(&mut *self.sql).await?;
        self.events.remove(&id);
        Ok(())
    }

    /// Changes an account's entry in each event that it has entered. A name that an organiser listed is not the
    /// account's, even if the account follows it.
    async fn change_entries(
        &mut self,
        player: i64,
        change: impl Fn(&mut Event, Number) -> Result<(), Objection>,
    ) -> Outcome<()> {
        let select = query_scalar("SELECT event FROM members WHERE player = $1").bind(player);
        let events: Vec<i64> = select.fetch_all(&mut *self.sql).await?;
        for id in events {
            let apply = |event: &mut Event| match event.number_of(player) {
                Some(number) => Ok(change(event, number)?),
                None => Ok(()),
            };
            match self.change_event(id, apply).await {
                Ok(()) => self.name_in_games(player, id).await?,
                // The event cannot be read.
                Err(Failure::Refused(_)) => {}
                failure => return failure,
            }
        }
        Ok(())
    }

    pub(in crate::store) async fn ban_from_events(&mut self, player: i64, is_banned: bool) -> Outcome<()> {
        self.change_entries(player, |event, number| event.ban(number, is_banned)).await
    }

    pub(in crate::store) async fn rename_in_events(&mut self, player: i64, name: &Name) -> Outcome<()> {
        let rename = |event: &mut Event, number: Number| {
            name.as_str().clone_into(&mut event.entrants[usize::from(number) - 1].name);
            Ok(())
        };
        self.change_entries(player, rename).await
    }

    /// For an account that is being deleted. Its results stay, under no name.
    pub(in crate::store) async fn leave_events(&mut self, player: i64) -> Outcome<()> {
        let erase = |event: &mut Event, number: Number| {
            if event.active().any(|active| active == number) {
                event.take(Step::Withdraw { player: number, is_out: true }, 0)?;
            }
            let entrant = &mut event.entrants[usize::from(number) - 1];
            entrant.name.clear();
            entrant.team.clear();
            entrant.account = None;
            Ok(())
        };
        self.change_entries(player, erase).await?;
        query("DELETE FROM members WHERE player = $1").bind(player).execute(&mut *self.sql).await?;
        Ok(())
    }
}

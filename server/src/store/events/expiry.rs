//! An event's page has children's names, so it closes once its organisers have left it alone for a month. They keep the
//! event itself, and can open the page again.

use sqlx::{query, query_scalar};

use crate::store::{Change, DAY_MS, Failure, Outcome, Tx};

/// A page is public for at least this many days after an organiser's last step.
const PUBLIC_DAYS: i64 = 30;
/// The events that are looked after in one transaction.
const AT_ONCE: i64 = 50;

/// At the end of a day, so that it moves, and organisers have to be told, at most once a day.
pub(super) const fn expiry_after(now: i64) -> i64 {
    (now / DAY_MS + PUBLIC_DAYS + 1) * DAY_MS
}

pub(super) fn is_public(expires: Option<i64>, now: i64) -> bool {
    expires.is_none_or(|expires| now < expires)
}

impl Tx {
    /// Gives the page its whole time from now, opening it if it has closed.
    pub(super) async fn keep_page(&mut self, id: i64) -> Outcome<()> {
        let expires = Some(expiry_after(self.now));
        let held = self.hold_event(id).await?;
        if held.expires != expires {
            held.expires = expires;
            let organisers = self.organisers(id).await?;
            self.changes.extend(organisers.into_iter().map(Change::Account));
        }
        self.touch_event(id).await
    }

    /// Looks after some of the events that need it, and says whether there may be more.
    pub async fn expire_events(&mut self) -> Outcome<bool> {
        let select = "SELECT id FROM events e WHERE expires IS NULL OR expires <= $1 AND \
                      (EXISTS (SELECT 1 FROM members m WHERE m.event = e.id AND name_in_games IS NOT NULL) OR \
                      NOT EXISTS (SELECT 1 FROM members m WHERE m.event = e.id AND is_organiser = 1)) LIMIT $2";
        let ids: Vec<i64> = query_scalar(select).bind(self.now).bind(AT_ONCE).fetch_all(&mut *self.sql).await?;
        let mut has_done_any = false;
        for id in ids {
            match self.expire_event(id).await {
                Ok(()) => has_done_any = true,
                // It cannot be read, so it has no page.
                Err(Failure::Refused(_)) => {}
                Err(failure) => return Err(failure),
            }
        }
        Ok(has_done_any)
    }

    async fn expire_event(&mut self, id: i64) -> Outcome<()> {
        let expires = self.hold_event(id).await?.expires;
        if expires.is_none() {
            return self.take_over_old_event(id).await;
        }
        if is_public(expires, self.now) {
            return Ok(());
        }
        if self.organisers(id).await?.is_empty() {
            return self.delete_event(id).await;
        }
        query("UPDATE members SET name_in_games = NULL WHERE event = $1").bind(id).execute(&mut *self.sql).await?;
        Ok(())
    }

    /// An event from a database of format 2 has no expiry, and bans have not reached it.
    async fn take_over_old_event(&mut self, id: i64) -> Outcome<()> {
        let select =
            query_scalar("SELECT player FROM members JOIN players ON id = player WHERE event = $1 AND banned <> 0");
        for player in select.bind(id).fetch_all(&mut *self.sql).await? {
            self.ban_from_events(player, true).await?;
        }
        self.keep_page(id).await
    }
}

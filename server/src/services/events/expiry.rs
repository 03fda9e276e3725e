//! An event's page has children's names, so it closes once its organisers have left it alone for a month. They keep the
//! event itself, and can open the page again.

use super::moderation;
use crate::clock::DAY_MS;
use crate::db::{self, Failure, Outcome, Tx};
use crate::ids::EventId;
use crate::topics::Change;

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

/// Gives the page its whole time from now, opening it if it has closed.
pub(super) async fn keep_page(tx: &mut Tx, id: EventId) -> Outcome<()> {
    let expires = Some(expiry_after(tx.now));
    let held = db::events::edit(tx, id).await?;
    if held.expires != expires {
        held.expires = expires;
        for organiser in db::members::organisers(tx, id).await? {
            tx.announce(Change::Account(organiser));
        }
    }
    super::touch(tx, id).await
}

/// Looks after some of the events that need it, and says whether there may be more.
pub async fn expire_some(tx: &mut Tx) -> Outcome<bool> {
    let mut has_done_any = false;
    for id in db::events::needing_expiry(tx, AT_ONCE).await? {
        match expire(tx, id).await {
            Ok(()) => has_done_any = true,
            // It cannot be read, so it has no page.
            Err(Failure::Refused(_)) => {}
            Err(failure) => return Err(failure),
        }
    }
    Ok(has_done_any)
}

async fn expire(tx: &mut Tx, id: EventId) -> Outcome<()> {
    let expires = db::events::get(tx, id).await?.expires;
    if expires.is_none() {
        take_over_old_event(tx, id).await
    } else if is_public(expires, tx.now) {
        Ok(())
    } else if db::members::organisers(tx, id).await?.is_empty() {
        moderation::delete(tx, id).await
    } else {
        db::members::clear_names_in_games(tx, id).await
    }
}

/// An event from a database of format 2 has no expiry, and bans have not reached it.
async fn take_over_old_event(tx: &mut Tx, id: EventId) -> Outcome<()> {
    for player in db::members::banned(tx, id).await? {
        moderation::ban_entrant(tx, player, true).await?;
    }
    keep_page(tx, id).await
}

//! Games that are played over days, and the invitations to them, which need nobody to be online.
//!
//! A slow game in play is a row and nothing more: no node keeps it in memory, or looks at it before it is due.

use gomoku_protocol::{Invitation, InviteCode, MOST_SLOW_GAMES, Refusal, Waiting};

use super::seating::{self, Offer};
use super::{games, invitations, lobby};
use crate::clock::DAY_MS;
use crate::db::slow_invitations::SlowInvitation;
use crate::db::{self, Outcome, Tx};
use crate::ids::{GameId, PlayerId};
use crate::settings::Terms;
use crate::topics::Change;

const INVITATION_LIFE_MS: i64 = 7 * DAY_MS;
/// An invitation is remembered for this long after its week, in case a request about it is sent again.
const REMEMBERED_MS: i64 = 30 * DAY_MS;
/// The most invitations of one host that are remembered.
const MOST_REMEMBERED: i64 = 500;

/// Refuses a player, who has to be locked, if they can have no more slow games or invitations.
pub(super) async fn ensure_room(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    let games = db::games::slow_ids(tx, player).await?.len();
    let invitations = db::slow_invitations::made_by(tx, player).await?.len();
    if games + invitations < MOST_SLOW_GAMES { Ok(()) } else { Err(Refusal::TooManyGames.into()) }
}

/// Opens one more invitation, unless this request has been carried out already.
pub(super) async fn host(
    tx: &mut Tx,
    host: PlayerId,
    wanted: Waiting,
    ticket: Option<u64>,
    after: Option<GameId>,
) -> Outcome<()> {
    let is_repeat = match ticket {
        Some(ticket) => db::slow_invitations::has_used_ticket(tx, host, ticket).await?,
        None => is_repeat_without_ticket(tx, host, &wanted, after).await?,
    };
    if is_repeat {
        return Ok(());
    }
    ensure_room(tx, host).await?;
    if db::slow_invitations::count_kept(tx, host).await? >= MOST_REMEMBERED {
        return Err(Refusal::TooOften.into());
    }
    let Waiting { rule, rated, clock, procedure, friend, .. } = wanted;
    let code = lobby::fresh_code(tx).await?;
    let expires = tx.now + INVITATION_LIFE_MS;
    let invitation = Invitation { code, rule, rated, clock, procedure, expires, ticket, friend };
    db::slow_invitations::add(tx, host, &invitation).await?;
    tell_parties(tx, host, &invitation);
    Ok(())
}

async fn is_repeat_without_ticket(
    tx: &mut Tx,
    host: PlayerId,
    wanted: &Waiting,
    after: Option<GameId>,
) -> Outcome<bool> {
    let play = &db::players::get(tx, host).await?.play;
    if play.last_game.max(play.last_slow_game) > after {
        return Ok(true);
    }
    let open = db::slow_invitations::made_by(tx, host).await?;
    Ok(shown_as_waiting(&open).is_some_and(|shown| Waiting { code: None, ..shown } == *wanted))
}

/// A client that sends no tickets looks for its invitation in `waiting`. It is shown the newest of them.
pub(super) fn shown_as_waiting(open: &[SlowInvitation]) -> Option<Waiting> {
    let newest = open.iter().rfind(|invitation| invitation.terms.ticket.is_none())?;
    let Invitation { code, rule, rated, clock, procedure, friend, .. } = newest.terms.clone();
    Some(Waiting { code: Some(code), rated, clock, procedure, friend, ..Waiting::quick_match(rule) })
}

/// Withdraws the invitation that is in the player's `waiting`, if that is a slow one.
pub(super) async fn cancel_shown_as_waiting(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    let shown = shown_as_waiting(&db::slow_invitations::made_by(tx, player).await?);
    if let Some(code) = shown.and_then(|shown| shown.code)
        && db::waits::of(tx, player).await?.is_none()
    {
        withdraw(tx, player, code).await?;
    }
    Ok(())
}

/// Locks the host of an invitation, and gives it as it then stands.
pub(super) async fn hold_invitation(tx: &mut Tx, code: InviteCode) -> Outcome<Option<SlowInvitation>> {
    let Some(invitation) = db::slow_invitations::with_code(tx, code).await? else { return Ok(None) };
    db::players::hold(tx, &[invitation.host]).await?;
    db::slow_invitations::with_code(tx, code).await
}

/// Starts the game of an invitation that [`hold_invitation`] has given.
pub(super) async fn join(tx: &mut Tx, guest: PlayerId, invitation: SlowInvitation, terms: Terms) -> Outcome<()> {
    if invitation.guest == Some(guest) {
        return Ok(());
    }
    if !invitation.is_open {
        return Err(Refusal::UnknownCode.into());
    }
    invitations::ensure_welcome(tx, guest, invitation.host).await?;
    if invitation.terms.friend.as_ref().is_some_and(|friend| friend.id != guest.0) {
        return Err(Refusal::UnknownCode.into());
    }
    ensure_room(tx, guest).await?;
    let Invitation { rule, rated, clock, procedure, .. } = invitation.terms;
    let offer = Offer { clock, procedure: procedure.unwrap_or_default(), ..Offer::plain(rule, rated) };
    seating::start_game(tx, [guest, invitation.host], offer, terms).await?;
    close(tx, &invitation, Some(guest)).await
}

/// Ends an invitation that the player has made, or that was made for them. Any other code changes nothing.
pub(super) async fn withdraw(tx: &mut Tx, player: PlayerId, code: InviteCode) -> Outcome<()> {
    let Some(invitation) = hold_invitation(tx, code).await? else { return Ok(()) };
    let is_challenged = invitation.terms.friend.as_ref().is_some_and(|friend| friend.id == player.0);
    if invitation.is_open && (invitation.host == player || is_challenged) {
        close(tx, &invitation, None).await?;
    }
    Ok(())
}

/// Withdraws the challenges that a host has made for one friend.
pub(super) async fn end_challenges(tx: &mut Tx, host: PlayerId, friend: PlayerId) -> Outcome<()> {
    for challenge in db::slow_invitations::made_for(tx, friend).await? {
        if challenge.host == host {
            close(tx, &challenge, None).await?;
        }
    }
    Ok(())
}

async fn close(tx: &mut Tx, invitation: &SlowInvitation, guest: Option<PlayerId>) -> Outcome<()> {
    db::slow_invitations::close(tx, invitation.terms.code, guest).await?;
    tell_parties(tx, invitation.host, &invitation.terms);
    Ok(())
}

fn tell_parties(tx: &mut Tx, host: PlayerId, invitation: &Invitation) {
    tx.announce(Change::Account(host));
    if let Some(friend) = &invitation.friend {
        tx.announce(Change::Account(PlayerId(friend.id)));
    }
}

/// Resigns all of a player's slow games, and ends the invitations that they have made or been sent.
pub(super) async fn leave_all(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    let ids = db::games::slow_ids(tx, player).await?;
    db::games::hold(tx, &ids).await?;
    for id in ids {
        games::resign(tx, player, id).await?;
        seating::decline_rematch(tx, player, id).await?;
    }
    let mut invitations = db::slow_invitations::made_by(tx, player).await?;
    invitations.extend(db::slow_invitations::made_for(tx, player).await?);
    for invitation in invitations {
        withdraw(tx, player, invitation.terms.code).await?;
    }
    Ok(())
}

/// Forgets some invitations that are long past, and says whether there were any.
pub(super) async fn forget_old_invitations(tx: &mut Tx) -> Outcome<bool> {
    db::slow_invitations::remove_old(tx, tx.now - REMEMBERED_MS).await
}

//! Invitations to live games. Sending the link takes its host out of the app, so the game starts only when both players
//! are there.

use gomoku_protocol::{InviteCode, Meeting, Refusal, Waiting};

use super::lobby;
use super::login::Caller;
use super::seating::{self, Offer};
use crate::db::{self, Failure, Outcome, Tx};
use crate::ids::PlayerId;
use crate::settings::Terms;
use crate::topics::Change;

/// `wanted` has no code yet. Asking again for the same invitation keeps its code.
pub(super) async fn host(tx: &mut Tx, caller: &Caller, wanted: Waiting, terms: Terms) -> Outcome<()> {
    let own = db::waits::of(tx, caller.player).await?.filter(|old| !old.is_guest());
    let same = own.filter(|old| Waiting { code: None, meeting: None, ..old.clone() } == wanted);
    let code = match same.and_then(|old| old.code) {
        Some(code) => code,
        None => lobby::fresh_code(tx).await?,
    };
    lobby::wait(tx, caller, &Waiting { code: Some(code), ..wanted }).await?;
    start_if_both_there(tx, code, terms).await
}

/// Locks the host of an invitation, and gives them with its terms.
pub(super) async fn hold(tx: &mut Tx, code: InviteCode) -> Outcome<Option<(PlayerId, Waiting)>> {
    let Some(host) = db::waits::host_of(tx, code).await? else { return Ok(None) };
    db::players::hold(tx, &[host]).await?;
    // Somebody else may have taken it up before the lock was had.
    let invitation = db::waits::of(tx, host).await?.filter(|now| now.code == Some(code));
    Ok(invitation.map(|invitation| (host, invitation)))
}

/// Refuses a guest who may not take up an invitation of this host's, of either kind.
pub(super) async fn ensure_welcome(tx: &mut Tx, guest: PlayerId, host: PlayerId) -> Outcome<()> {
    if host == guest {
        return Err(Refusal::OwnInvitation.into());
    }
    // A player is not told that they have been blocked.
    if db::blocks::is_between(tx, guest, host).await? {
        return Err(Refusal::UnknownCode.into());
    }
    Ok(())
}

/// Takes up an invitation that [`hold`] has given.
pub(super) async fn join(
    tx: &mut Tx,
    caller: &Caller,
    host: PlayerId,
    invitation: Waiting,
    terms: Terms,
) -> Outcome<()> {
    ensure_welcome(tx, caller.player, host).await?;
    let code = invitation.code.ok_or(Refusal::UnknownCode)?;
    let meeting = Some(Meeting { is_guest: true, is_friend_here: false });
    lobby::wait(tx, caller, &Waiting { meeting, ..invitation }).await?;
    start_if_both_there(tx, code, terms).await
}

/// Ends the player's wait, if it is for the invitation that has this code.
pub(super) async fn withdraw(tx: &mut Tx, player: PlayerId, code: InviteCode) -> Outcome<()> {
    if awaited_code(tx, player).await? == Some(code) {
        lobby::cancel(tx, player).await?;
    }
    Ok(())
}

/// Locks a player, and gives the code of the invitation that they are the host or a guest of.
async fn awaited_code(tx: &mut Tx, player: PlayerId) -> Outcome<Option<InviteCode>> {
    db::players::hold(tx, &[player]).await?;
    Ok(db::waits::of(tx, player).await?.and_then(|waiting| waiting.code))
}

/// The caller is connected, with the app on their screen.
pub async fn come_back(tx: &mut Tx, caller: &Caller, terms: Terms) -> Outcome<()> {
    let Some(code) = awaited_code(tx, caller.player).await? else { return Ok(()) };
    db::waits::mark_there(tx, caller.player, caller.place).await?;
    start_if_both_there(tx, code, terms).await
}

/// The caller has left the app, or their connection has closed or fallen silent. No other connection of theirs is affected.
pub async fn step_away(tx: &mut Tx, caller: &Caller) -> Outcome<()> {
    let Some(code) = awaited_code(tx, caller.player).await? else { return Ok(()) };
    db::waits::mark_away(tx, caller.player, caller.place.connection).await?;
    tell_parties(tx, code).await
}

/// Of several guests who are there, the game goes to the one who came first.
async fn start_if_both_there(tx: &mut Tx, code: InviteCode, terms: Terms) -> Outcome<()> {
    let Some((host, invitation)) = hold(tx, code).await? else { return Ok(()) };
    let Some(guest) = db::waits::first_guest(tx, host, code).await? else { return tell_parties(tx, code).await };
    db::players::hold(tx, &[guest]).await?;
    if db::waits::first_guest(tx, host, code).await? != Some(guest) {
        return Err(Failure::Busy);
    }
    let Waiting { rule, rated, clock, procedure, .. } = invitation;
    let offer = Offer { clock, procedure: procedure.unwrap_or_default(), ..Offer::plain(rule, rated) };
    seating::start_game(tx, [guest, host], offer, terms).await.map(drop)
}

/// Has the host and the guests of an invitation hear who is there now.
pub(super) async fn tell_parties(tx: &mut Tx, code: InviteCode) -> Outcome<()> {
    for player in db::waits::parties_to(tx, code).await? {
        tx.announce(Change::Account(player));
    }
    Ok(())
}

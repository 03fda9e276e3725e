//! Invitations to live games. Sending the link takes its host out of the app, so the game starts only when both players
//! are there.

use gomoku_protocol::{Invitation, InviteCode, Meeting, Person, Refusal, Waiting};

use super::lobby;
use super::login::Caller;
use super::seating::{self, Offer};
use crate::db::{self, Failure, Outcome, Tx};
use crate::ids::PlayerId;
use crate::settings::Terms;
use crate::topics::Change;

pub(super) const LIFE_MS: i64 = 60 * 60 * 1000;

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
    let friend = match invitation.friend {
        Some(challenged) if challenged.id != caller.player.0 => return Err(Refusal::UnknownCode.into()),
        Some(_) => Some(Person { id: host.0, name: db::players::get(tx, host).await?.name.clone() }),
        None => None,
    };
    let meeting = Some(Meeting { is_guest: true, is_friend_here: false });
    lobby::wait(tx, caller, &Waiting { meeting, friend, ..invitation }).await?;
    start_if_both_there(tx, code, terms).await
}

/// Ends the player's wait, if it is for the invitation that has this code, and declines that if it is a challenge to them.
pub(super) async fn withdraw(tx: &mut Tx, player: PlayerId, code: InviteCode) -> Outcome<()> {
    if awaited_code(tx, player).await? == Some(code) {
        lobby::cancel(tx, player).await?;
    }
    if let Some((host, _)) = hold(tx, code).await? {
        end_challenge(tx, host, player).await?;
    }
    Ok(())
}

/// Ends the wait of a player, who has to be locked, if it is for a challenge between them and this friend.
pub(super) async fn end_challenge(tx: &mut Tx, player: PlayerId, friend: PlayerId) -> Outcome<()> {
    let awaited = db::waits::of(tx, player).await?.and_then(|waiting| waiting.friend);
    if awaited.is_some_and(|awaited| awaited.id == friend.0) {
        lobby::cancel(tx, player).await?;
    }
    Ok(())
}

/// The challenges to live games that friends have made for a player. Only reads.
pub(super) async fn challenges_to(tx: &mut Tx, player: PlayerId) -> Outcome<Vec<Invitation>> {
    let mut challenges = Vec::new();
    for (host, name, since) in db::waits::challengers_of(tx, player).await? {
        if let Some(Waiting { code: Some(code), rule, rated, clock, procedure, .. }) = db::waits::of(tx, host).await? {
            let friend = Some(Person { id: host.0, name });
            let expires = since + LIFE_MS;
            challenges.push(Invitation { code, rule, rated, clock, procedure, expires, ticket: None, friend });
        }
    }
    Ok(challenges)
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

//! Waiting for a live game, whether for a quick match or at an invitation.

use gomoku_protocol::{InviteCode, Waiting};

use super::invitations;
use super::login::Caller;
use super::seating;
use crate::db::players::Play;
use crate::db::{self, Outcome, Tx};
use crate::ids::{GameId, PlayerId};
use crate::random::random;
use crate::topics::Change;

/// Leaving this many quick matches early costs nothing.
const FREE_WALKOUTS: i64 = 2;
/// The next costs this wait, which then doubles five times.
const WALKOUT_WAIT_MS: i64 = 30_000;

pub(super) fn must_sit_out(play: &Play, now: i64) -> bool {
    let costly = play.walkouts - FREE_WALKOUTS;
    costly > 0 && (0..WALKOUT_WAIT_MS << (costly - 1).min(5)).contains(&(now - play.walked_out))
}

/// Whether a request for a live game still stands. If so, the player has left their last one behind, and it is refused
/// if that is still in play.
pub(super) async fn is_looking(tx: &mut Tx, player: PlayerId, after: Option<GameId>) -> Outcome<bool> {
    let last_game = db::players::get(tx, player).await?.play.last_game;
    if last_game > after {
        return Ok(false);
    }
    if let Some(game) = last_game {
        seating::decline_rematch(tx, player, game).await?;
    }
    Ok(true)
}

/// Takes the place of any other wait of the caller's.
pub(super) async fn wait(tx: &mut Tx, caller: &Caller, waiting: &Waiting) -> Outcome<()> {
    cancel(tx, caller.player).await?;
    if let Some(friend) = &waiting.friend {
        tx.announce(Change::Account(PlayerId(friend.id)));
    }
    db::waits::add(tx, caller.player, caller.place, waiting).await
}

pub(super) async fn cancel(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    for code in db::waits::remove(tx, player, None).await? {
        invitations::tell_parties(tx, code).await?;
    }
    tx.announce(Change::Account(player));
    Ok(())
}

/// A connection has closed. Its quick match goes with it, but not one that another connection asked for.
pub async fn hang_up(tx: &mut Tx, caller: &Caller) -> Outcome<()> {
    db::players::hold(tx, &[caller.player]).await?;
    if db::waits::remove_quick_match(tx, caller.player, caller.place.connection).await? {
        tx.announce(Change::Account(caller.player));
    }
    invitations::step_away(tx, caller).await
}

/// A code that no invitation and no event has.
pub(super) async fn fresh_code(tx: &mut Tx) -> Outcome<InviteCode> {
    loop {
        let code = InviteCode::from_random(random());
        if db::waits::host_of(tx, code).await?.is_none()
            && db::slow_invitations::with_code(tx, code).await?.is_none()
            && db::events::with_code(tx, code).await?.is_none()
        {
            return Ok(code);
        }
    }
}

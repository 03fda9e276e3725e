//! Waiting for a live game, and quick matches.

use gomoku_protocol::{InviteCode, Waiting};
use gomoku_rules::RuleSet;

use super::invitations;
use super::login::Caller;
use super::seating::{self, Offer};
use crate::db::players::Play;
use crate::db::{self, Failure, Lock, Outcome, Tx};
use crate::ids::{GameId, PlayerId};
use crate::random::random;
use crate::settings::Terms;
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

/// Pairs the caller with whoever has waited longest, or else has them wait.
pub(super) async fn seek(tx: &mut Tx, caller: &Caller, rule: RuleSet, terms: Terms) -> Outcome<()> {
    // Without this lock, two who came at once would both wait.
    tx.lock(Lock::named("quick match", &rule.to_string())).await?;
    let Some(opponent) = db::waits::longest_seeker(tx, caller.player, rule).await? else {
        return wait(tx, caller, &Waiting::quick_match(rule)).await;
    };
    db::players::hold(tx, &[opponent]).await?;
    if db::waits::longest_seeker(tx, caller.player, rule).await? != Some(opponent) {
        return Err(Failure::Busy);
    }
    let offer = Offer { is_quick_match: true, ..Offer::plain(rule, true) };
    seating::start_game(tx, [caller.player, opponent], offer, terms).await.map(drop)
}

/// Takes the place of any other wait of the caller's.
pub(super) async fn wait(tx: &mut Tx, caller: &Caller, waiting: &Waiting) -> Outcome<()> {
    cancel(tx, caller.player).await?;
    db::waits::add(tx, caller.player, caller.place, waiting).await
}

pub(super) async fn cancel(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    if let Some(code) = db::waits::remove(tx, player).await? {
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

//! Reports, blocks and bans.

use gomoku_protocol::{Complaint, Refusal};

use super::{accounts, events, friends, games};
use crate::clock::DAY_MS;
use crate::db::reports::Report;
use crate::db::{self, Outcome, Tx};
use crate::ids::{GameId, PlayerId};
use crate::topics::Change;

/// The reports that one player may make in any 24 hours.
const DAILY_REPORTS: usize = 10;

/// A block ends no game that is in play, or it would be a way out of a loss.
pub(super) async fn block(tx: &mut Tx, player: PlayerId, game: GameId, is_blocked: bool) -> Outcome<()> {
    let opponent = games::opponent(tx, player, game).await?.0;
    db::players::hold(tx, &[opponent]).await?;
    if is_blocked {
        db::blocks::add(tx, player, opponent).await?;
        friends::remove(tx, player, opponent).await?;
    } else {
        db::blocks::remove(tx, player, opponent).await?;
    }
    tx.announce(Change::Account(player));
    Ok(())
}

pub(super) async fn unblock_all(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    db::blocks::remove_all_by(tx, player).await?;
    tx.announce(Change::Account(player));
    Ok(())
}

/// The same complaint of the same player counts once a day.
pub(super) async fn report(tx: &mut Tx, reporter: PlayerId, game: GameId, complaint: Complaint) -> Outcome<()> {
    let (opponent, name) = games::opponent(tx, reporter, game).await?;
    // The operator can do nothing about a bot but turn them all off.
    if db::players::get(tx, opponent).await?.is_bot {
        return Ok(());
    }
    let complaint = format!("{complaint:?}").to_lowercase();
    let today = db::reports::made_since(tx, reporter, tx.now - DAY_MS).await?;
    if today.iter().any(|earlier| earlier.reported == opponent && earlier.complaint == complaint) {
        return Ok(());
    }
    if today.len() >= DAILY_REPORTS {
        return Err(Refusal::TooOften.into());
    }
    db::reports::add(tx, Report { game, reporter, complaint, reported: opponent, name, made: tx.now }).await
}

/// Lets a newcomer play on a closed server.
pub async fn admit(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    db::players::edit(tx, player).await?.is_admitted = true;
    Ok(())
}

/// A ban resigns their games, withdraws them from their events, and hides their name there and on the leaderboards.
pub async fn set_banned(tx: &mut Tx, player: PlayerId, is_banned: bool) -> Outcome<()> {
    let is_deleted = db::players::get(tx, player).await?.is_deleted();
    if is_banned {
        accounts::withdraw(tx, player).await?;
    }
    events::ban_entrant(tx, player, is_banned).await?;
    db::players::set_banned(tx, player, is_banned).await?;
    friends::tell_all(tx, player).await?;
    // Only the ban was left of an account that was deleted under it.
    if is_deleted && !is_banned {
        accounts::delete(tx, player).await?;
    }
    db::standings::set_listed(tx, player, !is_banned).await
}

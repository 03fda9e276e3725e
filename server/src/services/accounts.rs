//! Accounts: who may use one, their recovery codes, and deleting them.

use gomoku_protocol::{Code, RecoveryCode, Refusal};
use sha2::{Digest, Sha256};

use super::login::Caller;
use super::{events, friends, games, lobby, seating, slow_games};
use crate::db::players::Player;
use crate::db::{self, Failure, Outcome, Tx};
use crate::ids::PlayerId;
use crate::random::random;
use crate::topics::Change;

/// A code is long and random, so it needs no salt and no stretching.
pub(super) fn hash<const LENGTH: usize>(code: Code<LENGTH>) -> String {
    hex::encode(Sha256::digest(code.to_string()))
}

/// The caller's account, if it is still theirs to use. It takes no lock.
pub(super) async fn authorise(tx: &mut Tx, caller: &Caller) -> Outcome<Player> {
    let account = db::players::read(tx, caller.player).await?;
    let is_first_device = account.secret_hash.as_deref() == Some(&caller.device);
    if !is_first_device && db::devices::owner(tx, &caller.device).await? != Some(caller.player) {
        return Err(Refusal::UnknownAccount.into());
    }
    if account.is_banned { Err(Refusal::Banned.into()) } else { Ok(account) }
}

pub(super) async fn new_recovery_code(tx: &mut Tx, player: PlayerId) -> Outcome<RecoveryCode> {
    let code = RecoveryCode::from_random(random());
    db::players::set_recovery_hash(tx, player, Some(&hash(code))).await?;
    tx.announce(Change::Account(player));
    Ok(code)
}

/// Locks the account that has a recovery code.
pub async fn with_recovery_code(tx: &mut Tx, code: RecoveryCode) -> Outcome<PlayerId> {
    let hash = hash(code);
    let player = db::players::with_recovery_hash(tx, &hash).await?.ok_or(Refusal::UnknownCode)?;
    db::players::hold(tx, &[player]).await?;
    // The code may have been replaced before the lock was had.
    if db::players::with_recovery_hash(tx, &hash).await? == Some(player) { Ok(player) } else { Err(Failure::Busy) }
}

/// Leaves only the moves of their games, under no name. A ban stays too, with their devices and the reports that led to it.
pub async fn delete(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    withdraw(tx, player).await?;
    events::erase_entrant(tx, player).await?;
    friends::erase(tx, player).await?;
    db::standings::delete_all(tx, player).await?;
    db::rating_history::remove_all(tx, player).await?;
    db::sync::remove_all(tx, player).await?;
    db::device_codes::remove(tx, player).await?;
    db::games::unseat(tx, player).await?;
    db::slow_invitations::remove_all_by(tx, player).await?;
    db::blocks::remove_all_with(tx, player).await?;
    db::reports::remove_by(tx, player).await?;
    if !db::players::get(tx, player).await?.is_banned {
        db::reports::remove_against(tx, player).await?;
        db::devices::replace_all(tx, player, None).await?;
    }
    db::players::set_name(tx, player, "", "").await?;
    db::players::set_recovery_hash(tx, player, None).await?;
    let play = db::players::edit(tx, player).await?;
    play.last_game = None;
    play.last_slow_game = None;
    Ok(())
}

/// Takes a player out of every wait, invitation, game and rematch.
pub(super) async fn withdraw(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    let last_game = db::players::get(tx, player).await?.play.last_game;
    lobby::cancel(tx, player).await?;
    if let Some(game) = last_game {
        games::resign(tx, player, game).await?;
        seating::decline_rematch(tx, player, game).await?;
    }
    slow_games::leave_all(tx, player).await
}

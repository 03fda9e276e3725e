//! Keeps the latest version of each of a player's files, for their own devices only.
//!
//! Each change is a *step*. A device may store files only if it has fetched every step so far, so it has merged whatever it
//! replaces.

use std::collections::HashSet;

use gomoku_protocol::{MOST_FILES_STORED_AT_ONCE, Refusal, SyncStep, Synced, SyncedFile};

use super::accounts;
use super::login::Caller;
use crate::clock::DAY_MS;
use crate::db::{self, Outcome, Tx};
use crate::ids::PlayerId;
use crate::settings::Terms;
use crate::topics::Change;

/// A device that has been away for longer than this may have to fetch everything again.
const STEPS_KEPT_MS: i64 = 90 * DAY_MS;
/// A step's number is the time, and then three random digits.
const STEPS_A_MILLISECOND: i64 = 1000;
/// A fetch gives whole steps, until it has this many bytes or this many steps.
const BYTES_A_FETCH: i64 = 32 << 10;
const STEPS_A_FETCH: i64 = 64;

/// The latest step, and the bytes in use.
async fn head(tx: &mut Tx, player: PlayerId) -> Outcome<(SyncStep, i64)> {
    let account = db::sync::account(tx, player).await?.ok_or(Refusal::NotSyncing)?;
    Ok((account.head.ok_or(Refusal::SyncStopped)?, account.used))
}

/// Counting would give a restored database's steps the numbers of those that it has lost.
fn step_after(head: SyncStep, now: i64) -> SyncStep {
    (now * STEPS_A_MILLISECOND).max(head + 1) + fastrand::i64(0..STEPS_A_MILLISECOND)
}

async fn add_step(tx: &mut Tx, player: PlayerId, step: SyncStep, used: i64) -> Outcome<()> {
    tx.announce(Change::Sync(player, Some(step)));
    db::sync::add_step(tx, player, step, used, (tx.now - STEPS_KEPT_MS) * STEPS_A_MILLISECOND).await
}

pub(super) async fn start(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    if db::sync::account(tx, player).await?.is_none_or(|account| account.head.is_none()) {
        add_step(tx, player, step_after(0, tx.now), 0).await?;
    }
    Ok(())
}

pub(super) async fn stop(tx: &mut Tx, player: PlayerId) -> Outcome<()> {
    tx.announce(Change::Sync(player, None));
    db::sync::stop(tx, player).await
}

/// Only reads.
pub async fn fetch(tx: &mut Tx, caller: &Caller, after: Option<SyncStep>, terms: Terms) -> Outcome<Synced> {
    let player = caller.player;
    accounts::authorise(tx, caller).await?;
    let (head, used) = head(tx, player).await?;
    let mut answer = Synced { step: head, used: used as u64, quota: terms.sync_quota, ..Synced::default() };
    match after {
        Some(step) if step == head => return Ok(answer),
        Some(step) if !db::sync::knows_step(tx, player, step).await? => return Err(Refusal::UnknownStep.into()),
        _ => {}
    }
    let after = after.unwrap_or(0);
    let mut bytes = 0;
    for ((step, size), count) in db::sync::sizes_after(tx, player, after, STEPS_A_FETCH).await?.into_iter().zip(1..) {
        bytes += size;
        if bytes >= BYTES_A_FETCH || count == STEPS_A_FETCH {
            answer.step = step;
            break;
        }
    }
    let files = db::sync::files_between(tx, player, after, answer.step).await?;
    Ok(Synced { files, has_more: answer.step < head, ..answer })
}

pub(super) async fn store(
    tx: &mut Tx,
    player: PlayerId,
    after: SyncStep,
    files: &[SyncedFile],
    terms: Terms,
) -> Outcome<Synced> {
    let names: Vec<&str> = files.iter().map(|file| file.name.as_str()).collect();
    let has_repeats = names.iter().collect::<HashSet<_>>().len() < names.len();
    if has_repeats || !(1..=MOST_FILES_STORED_AT_ONCE).contains(&files.len()) || !files.iter().all(SyncedFile::is_sound)
    {
        return Err(Refusal::BadRequest.into());
    }
    let (head, used_before) = head(tx, player).await?;
    if after != head {
        return Err(Refusal::Behind.into());
    }
    let kept: Vec<&SyncedFile> = files.iter().filter(|file| !file.contents.is_empty()).collect();
    let added: usize = kept.iter().map(|file| file.size()).sum();
    let used = used_before - db::sync::remove_files(tx, player, &names).await? + added as i64;
    // An account that is over a lowered quota can still make room.
    if used as u64 > terms.sync_quota && used > used_before {
        return Err(Refusal::OverQuota.into());
    }
    let step = step_after(head, tx.now);
    db::sync::add_files(tx, player, step, &kept).await?;
    add_step(tx, player, step, used).await?;
    Ok(Synced { step, used: used as u64, quota: terms.sync_quota, ..Synced::default() })
}

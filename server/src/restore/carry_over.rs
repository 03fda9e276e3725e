//! Repeating, on a copy of a backup, the decisions that were made after it: bans, deletions, and whatever took somebody's
//! access away. Games and results are not carried over.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use gomoku_protocol::Name;

use super::history::{self, Overlap};
use crate::db::history::{Fork, History, Player};
use crate::db::{self, Database, Failure, Location, Outcome, Tx};
use crate::ids::PlayerId;
use crate::services::{accounts, events, friends, moderation, names};

/// The most players or events that one line of the report names.
const MOST_NAMED: usize = 30;

/// Changes `copy` to agree with the database that it will replace, as far as that can say. Gives a report for the operator.
pub async fn carry_over(database: &Location, copy: &Location) -> Result<String> {
    let backup = history::read(copy).await?;
    let known = history::read(database).await.and_then(|live| Ok((live.overlap_with(&backup)?, live)));
    let is_complete = known.as_ref().is_ok_and(|(overlap, _)| overlap.is_complete);
    let mut report = Report::default();
    let copy = Database::new(copy);
    let mut tx = copy.begin().await?;
    match known {
        Ok((overlap, live)) => Comparison { backup: &backup, live: &live, overlap }.apply(&mut tx, &mut report).await?,
        Err(cause) => report.gaps.push(format!("{cause:#}")),
    }
    // A code may have been ended since, to keep somebody out. Its owner is simply given another.
    db::friendships::remove_all_codes(&mut tx).await?;
    db::device_codes::remove_all(&mut tx).await?;
    let fork = Fork {
        made: tx.now,
        last_player: Some(backup.last_player()),
        last_event: Some(backup.last_event()),
        was_complete: Some(i64::from(is_complete && report.gaps.is_empty())),
        digest: Some(backup.digest()),
    };
    db::history::add_fork(&mut tx, fork).await?;
    tx.commit().await?;
    copy.close().await;
    Ok(report.text())
}

struct Comparison<'a> {
    backup: &'a History,
    /// The database that is being replaced.
    live: &'a History,
    overlap: Overlap,
}

impl Comparison<'_> {
    async fn apply(&self, tx: &mut Tx, report: &mut Report) -> Result<()> {
        if !self.overlap.is_later {
            report.gaps.push("the database that it replaced had itself lost some in an earlier restore".to_owned());
        }
        // The backup's accounts from after a fork have other ids in the database, and are known by their devices.
        let after_fork = self.backup.players.values().filter(|player| player.id > self.overlap.last_player);
        let by_device: HashMap<_, _> =
            after_fork.flat_map(|player| player.devices().map(move |device| (device, player))).collect();
        let mut banned_newcomers = Vec::new();

        self.carry_events(tx, report).await?;
        for live in self.live.players.values() {
            if let Some(old) = self.in_backup(live.id) {
                self.carry_ban(old, live, tx, report).await?;
                Self::carry_account(old, live, tx, report).await?;
            } else if let Some(old) = live.devices().find_map(|device| by_device.get(device)) {
                self.carry_ban(old, live, tx, report).await?;
            } else if live.is_banned() {
                banned_newcomers.push(live);
            }
        }
        if self.overlap.is_later {
            self.carry_credentials(tx, report).await?;
            self.carry_friendships(tx, report).await?;
            self.carry_blocks(tx, report).await?;
            self.carry_stopped_sync(tx, report).await?;
        }
        for player in banned_newcomers {
            add_banned(player, tx, report).await?;
        }
        Ok(())
    }

    /// The backup's row for an account of the database.
    fn in_backup(&self, player: PlayerId) -> Option<&Player> {
        self.backup.players.get(&player).filter(|_| player <= self.overlap.last_player)
    }

    async fn carry_ban(&self, old: &Player, live: &Player, tx: &mut Tx, report: &mut Report) -> Result<()> {
        if live.is_banned() && !old.is_banned() && !old.is_deleted() {
            report.note("Players banned", &old.id, moderation::set_banned(tx, old.id, true).await)?;
        } else if old.is_banned() && !live.is_banned() && self.overlap.is_later {
            report.note("Players whose bans were lifted", &old.id, moderation::set_banned(tx, old.id, false).await)?;
        }
        Ok(())
    }

    async fn carry_account(old: &Player, live: &Player, tx: &mut Tx, report: &mut Report) -> Result<()> {
        if old.is_deleted() {
            return Ok(());
        }
        if live.is_deleted() {
            return report.note("Accounts deleted", &old.id, accounts::delete(tx, old.id).await);
        }
        if live.name_fixed_until > old.name_fixed_until
            && let Ok(name) = Name::new(&live.name)
        {
            report.note("Players renamed", &old.id, names::fix(tx, old.id, &name).await)?;
        }
        if old.admitted == Some(0) && live.admitted == Some(1) {
            report.note("Players admitted", &old.id, moderation::admit(tx, old.id).await)?;
        }
        Ok(())
    }

    async fn carry_events(&self, tx: &mut Tx, report: &mut Report) -> Result<()> {
        let (Some(old_events), Some(live_events)) = (&self.backup.events, &self.live.events) else {
            report.gaps.push("the events of the database that it replaced could not be read".to_owned());
            return Ok(());
        };
        for old in old_events.by_id.values() {
            if old.made <= self.overlap.last_event && live_events.has_no_trace_of(old.id) {
                report.note("Events deleted", &old.name, events::delete(tx, old.id).await)?;
            } else if let Some(live) = live_events.by_id.get(&old.id)
                && live.organiser_code != old.organiser_code
                && self.overlap.is_later
            {
                let mut organisers = live_events.organisers.get(&old.id).cloned().unwrap_or_default();
                organisers.retain(|&player| self.in_backup(player).is_some_and(|player| !player.is_deleted()));
                let outcome = events::set_organisers(tx, old.id, &live.organiser_code, &organisers).await;
                report.note("Events whose organiser’s code was replaced", &old.name, outcome)?;
            }
        }
        Ok(())
    }

    /// Otherwise somebody who had been removed or blocked could see a player again.
    async fn carry_friendships(&self, tx: &mut Tx, report: &mut Report) -> Result<()> {
        let (Some(old), Some(live)) = (&self.backup.friendships, &self.live.friendships) else {
            report.gaps.push("the friends of the database that it replaced could not be read".to_owned());
            return Ok(());
        };
        for &(one, other) in old.difference(live) {
            // The deletion of an account has ended its friendships already.
            if self.in_backup(other).is_some() && db::friendships::are_friends(tx, one, other).await? {
                report.note(
                    "Friendships ended",
                    &format!("{one} with {other}"),
                    friends::erase_between(tx, one, other).await,
                )?;
            }
        }
        Ok(())
    }

    /// Otherwise the files that a player has had the server delete would be back.
    async fn carry_stopped_sync(&self, tx: &mut Tx, report: &mut Report) -> Result<()> {
        let Some(players) = &self.live.stopped_syncing else {
            report.gaps.push("who had turned sync off could not be read".to_owned());
            return Ok(());
        };
        for &player in players.iter().filter(|&&player| self.in_backup(player).is_some()) {
            if db::sync::account(tx, player).await?.is_none_or(|account| account.head.is_some()) {
                report.note("Accounts whose sync was turned off", &player, db::sync::stop(tx, player).await)?;
            }
        }
        Ok(())
    }

    /// Otherwise somebody who had been blocked could ask to be a friend again, or take up an old invitation.
    async fn carry_blocks(&self, tx: &mut Tx, report: &mut Report) -> Result<()> {
        let (Some(old), Some(live)) = (&self.backup.blocks, &self.live.blocks) else {
            report.gaps.push("the blocks of the database that it replaced could not be read".to_owned());
            return Ok(());
        };
        for &(player, blocked) in live.difference(old) {
            if self.in_backup(player).is_some() && self.in_backup(blocked).is_some() {
                let outcome = db::blocks::add(tx, player, blocked).await;
                report.note("Players blocked", &format!("{blocked} by {player}"), outcome)?;
            }
        }
        Ok(())
    }

    /// Otherwise a lost phone or a replaced recovery code would open the account again, and a ban would hold only
    /// against the player's old phone.
    async fn carry_credentials(&self, tx: &mut Tx, report: &mut Report) -> Result<()> {
        if self.live.lacks_devices {
            report.gaps.push("the devices of the database that it replaced could not be read".to_owned());
            return Ok(());
        }
        for live in self.live.players.values().filter(|player| player.secret_hash.is_some()) {
            let Some(old) = self.in_backup(live.id).filter(|old| !old.is_deleted()) else { continue };
            if old.devices().eq(live.devices()) && old.recovery_hash == live.recovery_hash {
                continue;
            }
            db::devices::replace_all(tx, live.id, None).await?;
            for device in live.devices() {
                // A device has one account, and an account that it had in the backup is its no longer.
                if let Some(former_owner) = db::devices::owner(tx, device).await? {
                    db::devices::remove(tx, former_owner, device).await?;
                }
                db::devices::add(tx, live.id, device).await?;
            }
            db::players::set_recovery_hash(tx, live.id, live.recovery_hash.as_deref()).await?;
            if !live.is_deleted() {
                report.note("Accounts with a new device or recovery code", &live.id, Ok(()))?;
            }
        }
        Ok(())
    }
}

/// A device that the backup does not know would be given a new account. This gives it a banned one.
async fn add_banned(player: &Player, tx: &mut Tx, report: &mut Report) -> Result<()> {
    let mut unknown_devices = Vec::new();
    for device in player.devices() {
        if db::devices::owner(tx, device).await?.is_none() {
            unknown_devices.push(device);
        }
    }
    if unknown_devices.is_empty() {
        return Ok(());
    }
    let id = db::history::add_banned(tx, player).await?;
    for device in unknown_devices {
        db::devices::add(tx, id, device).await?;
    }
    report.note("Players banned", &id, Ok(()))
}

#[derive(Default)]
struct Report {
    /// Each kind of decision, with the players or events that it was carried over for.
    carried: BTreeMap<&'static str, Vec<String>>,
    /// The decisions that the backup refused, such as a name that another player has there.
    refused: Vec<String>,
    /// The reasons that some decisions cannot be known.
    gaps: Vec<String>,
}

impl Report {
    fn note(&mut self, kind: &'static str, subject: &impl ToString, outcome: Outcome<()>) -> Result<()> {
        let subject = subject.to_string();
        match outcome {
            Ok(()) => self.carried.entry(kind).or_default().push(subject),
            Err(Failure::Refused(reason)) => self.refused.push(format!("  {kind}: {subject} ({reason})")),
            Err(failure) => return Err(failure.into()),
        }
        Ok(())
    }

    fn text(&self) -> String {
        let mut lines = Vec::new();
        if !self.carried.is_empty() {
            lines.push("Carried over from the database that it replaced:".to_owned());
        }
        for (kind, subjects) in &self.carried {
            let (named, others) = subjects.split_at(subjects.len().min(MOST_NAMED));
            let more = if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
            lines.push(format!("  {kind}: {}{more}", named.join(", ")));
        }
        if !self.refused.is_empty() {
            lines.push("These could not be carried over, and have to be done again:".to_owned());
            lines.extend_from_slice(&self.refused);
        }
        let extent = if self.carried.is_empty() { "Bans" } else { "Other bans" };
        for gap in &self.gaps {
            lines.push(format!("{extent}, deletions and new codes since the backup could not be carried over: {gap}."));
        }
        if lines.is_empty() {
            lines.push("Nothing had to be carried over: there has been no ban, deletion or new code since.".to_owned());
        }
        lines.join("\n")
    }
}

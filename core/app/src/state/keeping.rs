//! How safe the player's data is: what the screens know of sync, of backups and of the browser's storage.

use super::Context;
use crate::api::{BadBackup, File};
use crate::saved::sync::SavedSync;

/// A player has something to lose once they have this many results against the computer and problems tried.
const WORTH_KEEPING: usize = 5;
/// New work is not mentioned for this long after a backup.
const FRESH_BACKUP_MS: u64 = 7 * 24 * 3600 * 1000;

#[derive(Debug, Default)]
pub(crate) struct SyncState {
    /// Nothing while sync is off.
    pub saved: Option<SavedSync>,
    pub status: SyncStatus,
    /// The bytes that the server keeps, and the most that it will, once it has said.
    pub usage: Option<(u64, u64)>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) enum SyncStatus {
    /// The server may have files that this device lacks.
    #[default]
    Behind,
    CaughtUp,
    /// The server has no room for more.
    Full,
    /// Another device has a later version of the app, whose files this one cannot merge.
    NeedsUpdate,
    /// The server is from before there was sync.
    NotOffered,
    /// It will be tried again. With the cause, in words.
    Failed(String),
}

/// What a merge has done.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub players: usize,
    /// Of the log.
    pub entries: usize,
    /// This and the next three count the files that were added or brought up to date.
    pub games: usize,
    pub studies: usize,
    pub homework: usize,
    pub collections: usize,
    /// The files that were deleted here because they had been on another device.
    pub removed: usize,
    /// Those that were left out because they had been deleted.
    pub deleted: usize,
    /// Those that were left out because they are damaged, or there was no room for their player.
    pub left_out: usize,
}

impl Tally {
    pub const fn count_changed(&mut self, file: File) {
        match file {
            File::Game(_) => self.games += 1,
            File::Study(_) => self.studies += 1,
            File::Homework(_) => self.homework += 1,
            File::Collection(_) => self.collections += 1,
            _ => {}
        }
    }

    pub const fn add(&mut self, other: &Self) {
        self.players += other.players;
        self.entries += other.entries;
        self.games += other.games;
        self.studies += other.studies;
        self.homework += other.homework;
        self.collections += other.collections;
        self.removed += other.removed;
        self.deleted += other.deleted;
        self.left_out += other.left_out;
    }
}

/// How saving or opening a backup went.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum BackupNews {
    /// With the number of files that could not be read or did not fit.
    Saved {
        left_out: usize,
    },
    Opened(Tally),
    Refused(BadBackup),
    /// It stopped part of the way, for a cause that is in words.
    Stopped(String),
}

impl Context {
    /// Whether sync is on for the server that the player is using.
    pub fn is_syncing(&self) -> bool {
        self.sync.saved.as_ref().is_some_and(|saved| Some(saved.server) == self.online.membership().identity)
    }

    /// Whether sync could bring the player's data back after the loss of this device.
    pub fn is_sync_recoverable(&self) -> bool {
        self.is_syncing() && self.sync.saved.as_ref().is_some_and(|saved| saved.is_recoverable)
    }

    pub fn has_something_to_lose(&self) -> bool {
        let results = self.learning.games.len() + self.learning.tried.len();
        self.progress.has_new_work || self.progress.backed_up.is_none() && results >= WORTH_KEEPING
    }

    /// Whether a browser may clear work of which there is no other copy.
    pub fn is_at_risk(&self) -> bool {
        let has_fresh_backup =
            self.progress.backed_up.is_some_and(|time| time.abs_diff(self.unix_ms) < FRESH_BACKUP_MS);
        self.may_be_cleared && self.has_something_to_lose() && !has_fresh_backup && !self.is_sync_recoverable()
    }
}

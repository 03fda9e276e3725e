//! Keeps each player's data, and lets it follow them: the log, the homework, backups and sync.
//!
//! All of it is files that can be [merged](merge), and one routine merges them, whether they come from a backup, from
//! another device or from an earlier release.

mod backup;
mod homework;
mod journal;
mod merge;
mod naming;
mod restore;
mod sync;
mod upgrade;

use backup::BackingUp;
use homework::HomeworkReading;
pub(super) use homework::NeedsHomework;
use journal::Journal;
use merge::Merge;
pub(super) use restore::ConfirmRestore;
use restore::Restoring;
use serde::{Deserialize, Serialize};
use sync::Syncer;
use upgrade::Upgrade;

use super::Model;
use super::jobs::PATIENCE_MS;
use crate::api::frame::{Control, Cue, Glyph, Notice};
use crate::api::{self, File, PlayerId, Route};
use crate::saved::{Learnt, Revision};
use crate::screens::keeping::news_in_words;
use crate::state::{BackupNews, Destination, HomeworkShelf, Step, SyncState};
use crate::text::{narration, say};

/// The work on players' files that is under way.
#[derive(Debug)]
pub(super) struct Keeping {
    random: fastrand::Rng,
    journal: Journal,
    homework: Option<HomeworkReading>,
    upgrades: Vec<Upgrade>,
    merges: Vec<Merge>,
    syncer: Syncer,
    backing_up: Option<BackingUp>,
    restoring: Option<Restoring>,
    /// For a backup that is being saved or opened: how many actions came before it, and when it began.
    errand: Option<(u64, u64)>,
    /// The player's files have changed, and the screen on top has yet to hear.
    has_news: bool,
    has_asked_for_storage: bool,
}

/// The intent of the control that stops a backup from being saved or opened.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct CancelBackup;

impl api::Intent for CancelBackup {}

impl Keeping {
    pub fn new(seed: u64) -> Self {
        Self {
            random: fastrand::Rng::with_seed(seed),
            journal: Journal::default(),
            homework: None,
            upgrades: Vec::new(),
            merges: Vec::new(),
            syncer: Syncer::default(),
            backing_up: None,
            restoring: None,
            errand: None,
            has_news: false,
            has_asked_for_storage: false,
        }
    }

    /// Whether nothing can be shown until more files have been read.
    pub fn is_awaited(&self) -> bool {
        self.journal.is_awaited() || self.is_homework_awaited()
    }

    pub fn is_homework_awaited(&self) -> bool {
        self.homework.as_ref().is_some_and(HomeworkReading::is_awaited)
    }

    pub fn is_idle(&self) -> bool {
        self.merges.is_empty() && self.errand.is_none() && self.journal.is_idle()
    }

    /// While a backup is being saved or opened, how many actions have had their whole effect.
    pub fn actions_done(&self) -> Option<u64> {
        self.errand.map(|(actions_before, _)| actions_before)
    }

    /// A number below 2^40, which suits a file's name or an entry's id.
    fn random_number(&mut self) -> u64 {
        self.random.u64(..1 << 40)
    }
}

impl Model {
    /// Follows every event. Each step comes before those that wait for it.
    pub(super) fn keep_files(&mut self) {
        self.storage.is_hurried = self.is_waiting();
        self.keep_upgrades();
        self.keep_merges();
        self.keep_journal();
        self.keep_homework();
        self.keep_backup();
        self.keep_restore();
        self.keep_sync();
        self.storage.drop_answers();
        let is_settled = self.keeping.is_idle() && !self.keeping.syncer.is_fetching() && !self.is_waiting();
        if is_settled && std::mem::take(&mut self.keeping.has_news) {
            self.turn(self.stack.top(), |screen, update| screen.refresh(update));
        }
    }

    /// Follows every event too, once the screens have had their turns, and begins whatever those have made due.
    pub(super) fn keep_files_again(&mut self) {
        self.keep_files();
        if self.storage.is_holding_back() {
            self.effects.wake_in(1);
        }
        if let Some((_, began)) = self.keeping.errand
            && let Some(wait @ 1..) = (began + PATIENCE_MS).checked_sub(self.context.unix_ms)
        {
            self.effects.wake_in(wait);
        }
        let context = &self.context;
        let should_ask = context.page_address.is_some() && !self.is_waiting() && context.has_something_to_lose();
        if should_ask && !std::mem::replace(&mut self.keeping.has_asked_for_storage, true) {
            self.cues.push(Cue::KeepStorage);
        }
    }

    /// Forgets the last player's files, and reads those of whoever is playing now.
    pub(super) fn open_player(&mut self) {
        let player = self.context.roster.current;
        self.stop_sync_work();
        self.context.sync = SyncState::default();
        self.context.homework = HomeworkShelf::default();
        self.keeping.homework = None;
        self.keeping.journal = Journal::before_upgrade();
        self.load_first(File::Sync(player));
        self.start_upgrade(player);
        self.keep_upgrades();
    }

    /// Stops whatever would write a file of a player who has been removed.
    pub(super) fn forget_player(&mut self, player: PlayerId) {
        self.keeping.merges.retain(|merge| merge.player != player);
        self.keeping.upgrades.retain(|upgrade| upgrade.player != player);
    }

    /// Saves one of the files that follow a player to their other devices.
    fn save_shared(&mut self, file: File, contents: String) {
        self.note_unsent(file);
        self.storage.save_text(file, contents);
    }

    pub(super) fn save_revised(&mut self, file: File, revision: &Revision, contents: String) {
        self.context.writers.note_save(file, revision, self.context.unix_ms);
        self.save_shared(file, contents);
        if !matches!(file, File::Game(_)) {
            self.note_new_work();
        }
    }

    /// The entry goes first, so that no kill leaves a file missing that another device would send again.
    pub(super) fn delete_everywhere(&mut self, file: File, mut revision: Revision) {
        self.context.revise(file, &mut revision);
        self.learn(Learnt::Deleted(file.shared(), revision));
        self.note_unsent(file);
        self.delete(file);
    }

    fn note_new_work(&mut self) {
        if self.context.page_address.is_some() {
            self.change_progress(|progress| progress.has_new_work = true);
        }
    }

    fn begin_errand(&mut self) {
        self.context.backup_news = None;
        self.keeping.errand = Some((self.actions_taken.saturating_sub(1), self.context.unix_ms));
    }

    /// Shows how saving or opening a backup went.
    fn end_errand(&mut self, news: BackupNews) {
        self.keeping.errand = None;
        if self.stack.routes().last() != Some(&Route::Keeping) {
            self.go(Step::Push(Destination::at(Route::Keeping)));
        }
        self.own_turn(|update| {
            let (headline, detail) = news_in_words(update.language(), &news);
            update.announce(narration::spoken([Some(headline), Some(detail)]));
        });
        self.context.backup_news = Some(news);
    }

    /// What has been merged so far stays.
    pub(super) fn cancel_backup(&mut self) {
        self.keeping.errand = None;
        self.keeping.backing_up = None;
        self.cancel_restore();
    }

    pub(super) fn backup_notice(&self) -> Option<Notice> {
        self.keeping.errand.filter(|&(_, began)| began + PATIENCE_MS <= self.context.unix_ms)?;
        let language = self.context.language();
        let text = say!(language, if self.keeping.backing_up.is_some() { "backup-saving" } else { "backup-opening" });
        let dismiss = Control::new(say!(language, "wait-cancel"), Glyph::Close, CancelBackup);
        Some(Notice { text, dismiss, is_busy: true })
    }
}

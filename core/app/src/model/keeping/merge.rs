//! Merges files from elsewhere into a player's own. It never overwrites, and doing it again changes nothing.
//!
//! Pages of the log go first, because they say what has been deleted. A library goes before its study.

use std::collections::BTreeSet;

use gomoku_protocol::SyncStep;

use super::upgrade::OldFiles;
use crate::api::{File, GameId, PlayerId, Shelf};
use crate::model::Model;
use crate::model::notices::Trouble;
use crate::model::storage::Storage;
use crate::model::walk::{Reading, Survey, Walk};
use crate::saved::sync::SavedSync;
use crate::saved::{self, Deletions, Entry, Fork, FormatError, LogPage, Merged, Revision, Work};
use crate::state::Tally;

/// A file whose screen has saved it this lately is being worked on, and is left until that stops.
const IN_USE_MS: u64 = 3000;

/// Where the files come from.
#[derive(Debug)]
pub(super) enum Purpose {
    Upgrade(OldFiles),
    Restore,
    /// They bring the device up to this step, which may not be the last.
    Sync {
        step: SyncStep,
        has_more: bool,
    },
}

/// What has come for one file.
#[derive(Debug, Default)]
pub(super) struct Piece {
    /// Without this, the player's own copy is only looked at.
    text: Option<String>,
    /// The server has the file as this text.
    is_from_server: bool,
    /// The copy with this revision has been given a file of its own.
    forked: Option<Revision>,
    /// It waits until this one has been saved.
    next: Option<Box<(File, Self)>>,
}

impl Piece {
    pub fn of(text: String) -> Self {
        Self { text: Some(text), ..Self::default() }
    }

    /// Nothing stands for a file that the server has, and that makes no sense.
    pub fn from_server(text: Option<String>) -> Self {
        Self { text, is_from_server: true, ..Self::default() }
    }

    /// If it came from the server, what that has.
    #[expect(clippy::option_option, reason = "the server's copy may be one that makes no sense")]
    pub fn server_copy(&self) -> Option<Option<&str>> {
        self.is_from_server.then_some(self.text.as_deref())
    }

    fn before(self, file: File, next: Self) -> Self {
        Self { next: Some(Box::new((file, next))), ..self }
    }
}

#[derive(Debug)]
pub(super) struct Merge {
    pub player: PlayerId,
    pub purpose: Purpose,
    /// Finds the player's own pages, for their deletions, unless those are known already.
    survey: Option<Survey>,
    walk: Walk<Piece>,
    /// The pieces whose stage has not come, and those whose files are in use.
    later: Vec<(File, Piece)>,
    /// When to try those that are in use again.
    retry_at: Option<u64>,
    deletions: Deletions,
    /// Those that have been added to the log.
    entries: Vec<Entry>,
    has_deleted_summary: bool,
    written: BTreeSet<File>,
    pub tally: Tally,
    /// Why it is not whole.
    pub fault: Option<Trouble>,
}

const fn stage(file: File) -> u8 {
    match file {
        File::Log(_) | File::Sync(_) => 0,
        File::Library(_) => 1,
        _ => 2,
    }
}

impl Merge {
    pub fn new(
        player: PlayerId,
        purpose: Purpose,
        pieces: impl IntoIterator<Item = (File, Piece)>,
        storage: &mut Storage,
    ) -> Self {
        let mut merge = Self {
            player,
            survey: (!matches!(purpose, Purpose::Sync { .. })).then(|| Survey::new(&[Shelf::Log], storage)),
            purpose,
            walk: Walk::new(storage),
            later: pieces.into_iter().map(|(file, piece)| (file.owned_by(player), piece)).collect(),
            retry_at: None,
            deletions: Deletions::new(),
            entries: Vec::new(),
            has_deleted_summary: false,
            written: BTreeSet::new(),
            tally: Tally::default(),
            fault: None,
        };
        if merge.survey.is_none() {
            merge.begin_next_stage();
        }
        merge
    }

    fn begin_next_stage(&mut self) {
        let next = self.later.iter().map(|&(file, _)| stage(file)).min();
        for (file, piece) in self.later.extract_if(.., |&mut (file, _)| Some(stage(file)) == next) {
            self.walk.push(file, piece);
        }
    }

    /// An upgrade goes on through a full disk, because the app has to start with all that the player had.
    fn must_stop(&self) -> bool {
        self.fault.is_some() && !matches!(self.purpose, Purpose::Upgrade(_))
    }

    fn find_failed_save(&mut self, storage: &Storage) {
        if self.fault.is_none() {
            self.fault = storage.failure_among(&self.written).map(|(file, cause)| Trouble::NotSaved(file, cause));
        }
    }
}

impl Model {
    pub(super) fn keep_merges(&mut self) {
        let mut index = 0;
        while index < self.keeping.merges.len() {
            let mut merge = self.keeping.merges.remove(index);
            if self.advance(&mut merge) {
                self.end_merge(merge);
            } else {
                self.keeping.merges.insert(index, merge);
                index += 1;
            }
        }
    }

    /// Gives whether it has ended.
    fn advance(&mut self, merge: &mut Merge) -> bool {
        match Survey::finish(&mut merge.survey, &mut self.storage) {
            Some(Ok(pages)) => {
                let coming: BTreeSet<File> = merge.later.iter().map(|&(file, _)| file).collect();
                let own = pages.into_iter().filter(|page| page.owner() == Some(merge.player) && !coming.contains(page));
                merge.later.extend(own.map(|page| (page, Piece::default())));
            }
            Some(Err(cause)) => merge.fault = Some(Trouble::NotListed(cause)),
            None if merge.survey.is_some() => return false,
            None => {}
        }
        loop {
            merge.find_failed_save(&self.storage);
            if merge.must_stop() {
                return true;
            }
            if let Some((file, piece, reading)) = merge.walk.poll(&mut self.storage) {
                self.merge_piece(merge, file, piece, reading);
            } else if !merge.walk.is_done() {
                return false;
            } else if merge.later.is_empty() {
                return !self.storage.is_writing_any(&merge.written);
            } else if let Some(wait @ 1..=IN_USE_MS) =
                merge.retry_at.and_then(|at| at.checked_sub(self.context.unix_ms))
            {
                self.effects.wake_in(wait);
                return false;
            } else {
                merge.retry_at = None;
                merge.begin_next_stage();
            }
        }
    }

    /// Whatever has been merged stays, however the merge has ended.
    fn settle_merge(&mut self, merge: &mut Merge) {
        merge.tally.entries = merge.entries.len();
        if merge.player == self.context.roster.current {
            self.keeping.has_news |= !merge.written.is_empty();
            self.entries_merged(std::mem::take(&mut merge.entries));
        }
    }

    pub(super) fn stop_merges(&mut self, is_unwanted: impl Fn(&Purpose) -> bool) {
        let stopped: Vec<Merge> = self.keeping.merges.extract_if(.., |merge| is_unwanted(&merge.purpose)).collect();
        for mut merge in stopped {
            self.settle_merge(&mut merge);
        }
    }

    fn end_merge(&mut self, mut merge: Merge) {
        self.settle_merge(&mut merge);
        match merge.purpose {
            Purpose::Upgrade(old) => self.finish_upgrade(merge.player, old, merge.fault.is_none()),
            Purpose::Restore => self.player_restored(&merge.tally, merge.fault),
            Purpose::Sync { step, has_more } => self.step_merged(step, has_more, merge.fault),
        }
    }

    fn merge_piece(&mut self, merge: &mut Merge, file: File, piece: Piece, reading: Reading) {
        let own = match reading {
            Ok(bytes) => bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()),
            Err(cause) => return merge.fault = Some(Trouble::Unreadable(file, cause)),
        };
        let merged = match file {
            File::Log(id) => self.merge_page(merge, id, own.as_deref(), &piece),
            File::Sync(_) => return self.start_sync_over(file, own.as_deref()),
            File::Library(id) => return self.merge_library(merge, id, own, piece),
            _ => self.merge_work(merge, file, own.as_ref(), piece),
        };
        if merged.is_err() {
            merge.fault = Some(Trouble::Newer(file));
        }
    }

    /// A backup may bring files that the player's other devices lack, while that player's sync is not running.
    fn start_sync_over(&mut self, file: File, own: Option<&str>) {
        if let Some(mut saved) = own.and_then(|text| saved::decode::<SavedSync>(text.as_bytes()).ok()) {
            saved.start_over();
            self.storage.save(file, &saved);
            if file.owner() == Some(self.context.roster.current) {
                self.context.sync.saved = Some(saved);
                self.fetch_again();
            }
        }
    }

    fn merge_page(
        &mut self,
        merge: &mut Merge,
        id: GameId,
        own: Option<&str>,
        piece: &Piece,
    ) -> Result<(), FormatError> {
        let file = File::Log(id);
        let mut page = own.map(LogPage::read).transpose()?.unwrap_or_default();
        let length_before = page.len();
        if let Some(text) = piece.text.as_deref().filter(|&text| Some(text) != own) {
            merge.entries.extend(page.absorb(LogPage::read(text)?));
        }
        let text = page.text();
        if page.len() > length_before {
            if !std::mem::replace(&mut merge.has_deleted_summary, true) {
                self.storage.delete(File::Summary(merge.player));
            }
            if merge.player == self.context.roster.current {
                self.page_merged(id.number);
            }
            self.write_merged(merge, file, Some(text.clone()), piece);
        }
        self.compare_with_server(file, Some(&text), piece);
        for (deleted, revision) in page.deletions() {
            let known = merge.deletions.entry(deleted).or_default();
            known.join(&revision);
            if deleted.place().is_some_and(|(shelf, _)| shelf != Shelf::Log) && !matches!(deleted, File::Library(_)) {
                merge.later.push((deleted.owned_by(merge.player), Piece::default()));
            }
        }
        Ok(())
    }

    /// What is known of the deletion of a file.
    fn deletion(&self, merge: &Merge, file: File) -> Option<Revision> {
        let is_loaded = merge.player == self.context.roster.current && !self.keeping.journal.is_awaited();
        let noted = self.context.learning.deletions.get(&file.shared()).filter(|_| is_loaded);
        merge.deletions.get(&file.shared()).into_iter().chain(noted).cloned().reduce(|mut all, one| {
            all.join(&one);
            all
        })
    }

    /// A library never changes, and is wanted unless its study has been deleted. One with no text is read for a fork.
    fn merge_library(&mut self, merge: &mut Merge, id: GameId, own: Option<String>, mut piece: Piece) {
        let study = File::Study(id);
        let is_deleted = self.deletion(merge, study).is_some_and(|deleted| {
            let texts = merge.later.iter().filter(|(file, _)| *file == study).filter_map(|(_, it)| it.text.clone());
            texts.filter_map(|text| Work::read(study, text).ok()).all(|work| work.is_deleted(Some(&deleted)))
        });
        let is_for_fork = piece.text.is_none();
        if own.is_none() && !is_for_fork && !is_deleted {
            let text = piece.text.take();
            self.write_merged(merge, File::Library(id), text, &piece);
        }
        if let Some((file, mut next)) = piece.next.map(|next| *next) {
            if is_for_fork && matches!(file, File::Library(_)) {
                next.text = own;
            }
            merge.walk.push(file, next);
        }
    }

    fn merge_work(
        &mut self,
        merge: &mut Merge,
        file: File,
        own: Option<&String>,
        piece: Piece,
    ) -> Result<(), FormatError> {
        let Some((_, id)) = file.place() else { return Ok(()) };
        let deletion = self.deletion(merge, file);
        let mut text = own.cloned();
        if own != piece.text.as_ref() || deletion.is_some() {
            let [own_work, other] =
                [own, piece.text.as_ref()].map(|text| text.cloned().map(|text| Work::read(file, text)));
            let own_work = sound(own_work, |cause| {
                self.storage.set_aside(file);
                self.notices.post(Trouble::Damaged(file, cause));
            })?;
            let other = sound(other, |_| merge.tally.left_out += 1)?;
            let is_alive = |work: &Work| !work.is_deleted(deletion.as_ref());
            let was_deleted = other.as_ref().is_some_and(|work| !is_alive(work));
            let Merged { text: merged, fork } = Work::merge(id, own_work.filter(is_alive), other.filter(is_alive));
            if merged.as_ref() != own && self.is_in_use(merge, file) {
                merge.retry_at = Some(self.context.unix_ms + IN_USE_MS / 3);
                merge.later.push((file, piece));
                return Ok(());
            }
            if let Some(fork) = fork.filter(|fork| piece.forked.as_ref() != Some(&fork.revision)) {
                push_fork(merge, file, piece, fork);
                return Ok(());
            }
            merge.tally.deleted += usize::from(was_deleted && merged.is_none());
            if merged.as_ref() != own {
                self.replace_work(merge, file, merged.clone(), &piece);
            }
            text = merged;
        }
        self.compare_with_server(file, text.as_deref(), &piece);
        if let Some((file, next)) = piece.next.map(|next| *next) {
            merge.walk.push(file, next);
        }
        Ok(())
    }

    /// Whether a screen may be about to read the file, or has changes to it that are not saved yet.
    fn is_in_use(&self, merge: &Merge, file: File) -> bool {
        let is_fresh = self.context.writers.saved_at(file).abs_diff(self.context.unix_ms) < IN_USE_MS;
        !matches!(merge.purpose, Purpose::Upgrade(_)) && (self.is_waiting() || is_fresh && self.is_open(file))
    }

    fn replace_work(&mut self, merge: &mut Merge, file: File, text: Option<String>, piece: &Piece) {
        self.context.writers.note_merge(file);
        match text {
            Some(_) => merge.tally.count_changed(file),
            None => merge.tally.removed += 1,
        }
        let is_kept = text.is_some();
        let bytes = text.as_deref().unwrap_or_default().as_bytes();
        match file {
            _ if merge.player != self.context.roster.current => {}
            File::Homework(id) if !is_kept => drop(self.context.homework.remove(id.number)),
            File::Homework(_) if self.context.homework.is_read || self.keeping.homework.is_some() => {
                if let Ok(homework) = saved::decode(bytes) {
                    self.context.homework.put(homework);
                }
            }
            File::Game(id) if self.context.progress.current == Some(id) => {
                self.context.current = saved::decode(bytes).ok();
            }
            _ => {}
        }
        self.write_merged(merge, file, text, piece);
        self.reopen_screens_of(file, is_kept);
    }

    fn write_merged(&mut self, merge: &mut Merge, file: File, text: Option<String>, piece: &Piece) {
        // It has just been read, so whatever kept it from being written has passed.
        self.storage.protected.remove(&file);
        merge.written.insert(file);
        match text {
            Some(text) if piece.is_from_server && piece.text.as_ref() == Some(&text) => {
                self.storage.save_text(file, text);
            }
            Some(text) => self.save_shared(file, text),
            None => self.delete(file),
        }
    }
}

/// A copy that is damaged counts as none. One from a newer app stops the merge.
fn sound(work: Option<Result<Work, FormatError>>, damaged: impl FnOnce(String)) -> Result<Option<Work>, FormatError> {
    match work {
        Some(Err(FormatError::Damaged(cause))) => {
            damaged(cause.to_string());
            Ok(None)
        }
        other => other.transpose(),
    }
}

/// Has the fork saved, and only then the piece merged again, so that no kill loses either.
fn push_fork(merge: &mut Merge, file: File, piece: Piece, fork: Fork) {
    let Some((shelf, id)) = file.place() else { return };
    let again = Piece { forked: Some(fork.revision), ..piece };
    let copy = Piece::of(fork.text).before(file, again);
    if fork.has_library {
        let library = Piece::default().before(shelf.file(fork.id), copy);
        merge.walk.push(File::Library(id), Piece::default().before(File::Library(fork.id), library));
    } else {
        merge.walk.push(shelf.file(fork.id), copy);
    }
}

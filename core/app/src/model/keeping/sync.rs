//! Syncs the files of whoever is playing through their server, one request at a time.
//!
//! It fetches the steps that it lacks and merges them, and only then stores the files that the server lacks. The step
//! that it has reached is saved after those files are, so a kill only has it fetch some again.

use std::collections::BTreeSet;

use gomoku_protocol::{LONGEST_UPLOAD, Refusal, Reply, Request, SyncStep, Synced, SyncedFile};

use super::merge::{Merge, Piece, Purpose};
use crate::api::File;
use crate::model::notices::Trouble;
use crate::model::walk::{Survey, Walk};
use crate::model::{Model, router};
use crate::online::SyncNews;
use crate::saved::sync::{self, Consent, Names, SYNCED_SHELVES, SavedSync};
use crate::state::{SyncState, SyncStatus};
use crate::text;

/// Changes are gathered for this long before they are sent, and for longer while a game or a study is open.
const GATHERING_MS: u64 = 2000;
const GATHERING_WHILE_OPEN_MS: u64 = 10_000;
/// A server allows a connection twenty requests a second.
const BETWEEN_REQUESTS_MS: u64 = 70;
const AFTER_FAILURE_MS: u64 = 60_000;
/// An upload has this many files at most, and takes no more once it has this many bytes.
const FILES_AN_UPLOAD: usize = 48;
const BYTES_AN_UPLOAD: usize = 32 << 10;

#[derive(Debug, Default)]
pub(super) struct Syncer {
    stage: Stage,
    /// Nothing begins before this time.
    rests_until: u64,
    /// When the oldest change that is being gathered was made. Without it, unsent files go at once.
    gathering_since: Option<u64>,
    /// The server's latest word has been fetched, but for any step in `announced`.
    is_caught_up: bool,
    announced: Option<SyncStep>,
    /// The files of the upload in hand that have not changed since they were read.
    in_flight: BTreeSet<File>,
    /// The server has no room, so only deletions are sent.
    is_full: bool,
}

#[derive(Debug, Default)]
enum Stage {
    #[default]
    Idle,
    Listing(Survey),
    Packing(Walk<()>, Vec<(File, SyncedFile)>),
    Starting,
    Fetching,
    Merging,
    /// There is more to fetch.
    BetweenFetches,
    Storing,
}

impl Syncer {
    pub const fn is_fetching(&self) -> bool {
        matches!(self.stage, Stage::Fetching | Stage::Merging | Stage::BetweenFetches)
    }
}

impl Model {
    pub(super) fn change_sync(&mut self, change: impl FnOnce(&mut SavedSync)) {
        if let Some(saved) = &mut self.context.sync.saved {
            self.storage.change(File::Sync(self.context.roster.current), saved, change);
        }
    }

    /// Call it before the file is changed.
    pub(super) fn note_unsent(&mut self, file: File) {
        let player = self.context.roster.current;
        if let Some(saved) = &mut self.context.sync.saved
            && file.owner() == Some(player)
            && sync::is_synced(file)
        {
            if self.keeping.syncer.in_flight.remove(&file) || saved.unsent.is_empty() {
                self.keeping.syncer.gathering_since = Some(self.context.unix_ms);
            }
            if saved.unsent.insert(file) {
                self.storage.save(File::Sync(player), saved);
            }
        }
    }

    /// A piece has been merged, and the file now has this text.
    pub(super) fn compare_with_server(&mut self, file: File, text: Option<&str>, piece: &Piece) {
        match (piece.server_copy(), &mut self.context.sync.saved) {
            (Some(theirs), Some(saved)) if theirs.is_some() && theirs == text => drop(saved.unsent.remove(&file)),
            (Some(_), _) => self.note_unsent(file),
            (None, _) => {}
        }
    }

    pub(in crate::model) fn start_sync(&mut self, consent: Consent) {
        let Some(server) = self.context.online.membership().identity else { return };
        self.stop_sync_work();
        let mut saved = SavedSync::new(server, consent);
        // A device that joins an account does not name its owner.
        saved.names = (consent == Consent::IfAccountSyncs).then(|| Names { logged: None, ..self.names() });
        self.storage.save(File::Sync(self.context.roster.current), &saved);
        self.context.sync = SyncState { saved: Some(saved), ..SyncState::default() };
    }

    fn end_sync(&mut self) {
        self.stop_sync_work();
        if std::mem::take(&mut self.context.sync).saved.is_some() {
            self.storage.delete(File::Sync(self.context.roster.current));
        }
    }

    /// Gives up what is in hand. An answer that is on its way is ignored.
    pub(in crate::model) fn stop_sync_work(&mut self) {
        self.stop_merges(|purpose| matches!(purpose, Purpose::Sync { .. }));
        self.keeping.syncer = Syncer::default();
    }

    pub(super) const fn fetch_again(&mut self) {
        self.keeping.syncer.is_caught_up = false;
    }

    /// The server may have a sound copy of a file that has been found damaged here.
    pub(in crate::model) fn sync_everything_again(&mut self) {
        self.stop_sync_work();
        self.change_sync(SavedSync::start_over);
    }

    pub(in crate::model) fn hear_of_sync(&mut self, news: SyncNews) {
        let syncer = &mut self.keeping.syncer;
        match news {
            SyncNews::SignedIn => {
                if !matches!(syncer.stage, Stage::Merging | Stage::Listing(_)) {
                    syncer.stage = Stage::Idle;
                }
                (syncer.is_caught_up, syncer.rests_until) = (false, 0);
            }
            SyncNews::Changed(None) => syncer.is_caught_up = false,
            SyncNews::Changed(step) => syncer.announced = syncer.announced.max(step),
            SyncNews::Answered(request, reply) => self.sync_answered(&request, *reply),
            SyncNews::Joined if self.context.is_syncing() => self.sync_everything_again(),
            SyncNews::Joined => self.start_sync(Consent::IfAccountSyncs),
            SyncNews::Ended if self.context.is_syncing() => self.end_sync(),
            SyncNews::Ended => {}
        }
    }

    fn sync_answered(&mut self, request: &Request, reply: Reply) {
        let Some(saved) = &self.context.sync.saved else { return };
        let is_awaited = match (&self.keeping.syncer.stage, request) {
            (Stage::Starting, Request::StartSync) => true,
            (Stage::Fetching, Request::Fetch { after }) => *after == saved.step,
            (Stage::Storing, Request::Store { after, .. }) => Some(*after) == saved.step,
            _ => false,
        };
        if !is_awaited {
            return;
        }
        let stage = std::mem::take(&mut self.keeping.syncer.stage);
        match (stage, reply) {
            (_, Reply::Refused { reason, message }) => self.sync_refused(reason, &message),
            (Stage::Fetching, Reply::Synced(synced)) => self.fetched(synced),
            (Stage::Storing, Reply::Synced(synced)) => {
                self.context.sync.usage = Some((synced.used, synced.quota));
                self.keeping.syncer.is_full = false;
                let sent = std::mem::take(&mut self.keeping.syncer.in_flight);
                self.change_sync(|saved| {
                    saved.step = Some(synced.step);
                    saved.unsent.retain(|file| !sent.contains(file));
                });
            }
            _ => self.change_sync(|saved| saved.consent = Consent::Given),
        }
    }

    fn sync_refused(&mut self, reason: Refusal, message: &str) {
        let has_said_yes = self.context.sync.saved.as_ref().is_some_and(|saved| saved.consent == Consent::Given);
        match reason {
            Refusal::Behind => self.fetch_again(),
            Refusal::UnknownStep => self.sync_everything_again(),
            // The server has been restored from before sync was turned on.
            Refusal::NotSyncing if has_said_yes => self.start_sync(Consent::New),
            Refusal::NotSyncing | Refusal::SyncStopped => self.end_sync(),
            Refusal::OverQuota => self.keeping.syncer.is_full = true,
            Refusal::BadRequest => self.sync_failed(SyncStatus::NotOffered),
            _ => self.sync_failed(SyncStatus::Failed(text::online::refusal(self.context.language(), reason, message))),
        }
    }

    fn sync_failed(&mut self, status: SyncStatus) {
        self.context.sync.status = status;
        self.keeping.syncer.stage = Stage::Idle;
        self.keeping.syncer.is_caught_up = false;
        self.keeping.syncer.rests_until = self.context.unix_ms + AFTER_FAILURE_MS;
    }

    fn fetched(&mut self, Synced { files, step, has_more, used, quota }: Synced) {
        self.context.sync.usage = Some((used, quota));
        let piece = |packed: &SyncedFile| {
            let file = File::named(&packed.name).filter(|&file| file == file.shared() && sync::is_synced(file))?;
            Some((file, Piece::from_server(sync::unpack(packed))))
        };
        let purpose = Purpose::Sync { step, has_more };
        let merge = Merge::new(self.context.roster.current, purpose, files.iter().filter_map(piece), &mut self.storage);
        self.keeping.merges.push(merge);
        self.keeping.syncer.stage = Stage::Merging;
    }

    pub(super) fn step_merged(&mut self, step: SyncStep, has_more: bool, fault: Option<Trouble>) {
        match fault {
            Some(Trouble::Newer(_)) => return self.sync_failed(SyncStatus::NeedsUpdate),
            Some(trouble) => return self.sync_failed(SyncStatus::Failed(trouble.describe(self.context.language()))),
            None => {}
        }
        self.change_sync(|saved| (saved.step, saved.consent) = (Some(step), Consent::Given));
        self.context.sync.status = SyncStatus::Behind;
        self.keeping.syncer.is_caught_up &= !has_more;
        self.keeping.syncer.stage = if has_more { Stage::BetweenFetches } else { Stage::Idle };
    }

    pub(super) fn keep_sync(&mut self) {
        let online = &self.context.online;
        let is_connected = self.context.is_syncing() && online.connection.is_ready();
        if is_connected && let Some(profile) = &online.profile {
            let is_recoverable = profile.has_recovery_code || profile.other_devices > 0;
            if self.context.is_sync_recoverable() != is_recoverable {
                self.change_sync(|saved| saved.is_recoverable = is_recoverable);
            }
        }
        self.follow_sync_reading();
        // A live game has the connection to itself.
        let may_ask = is_connected && !self.context.online.is_playing() && self.keeping.errand.is_none();
        let is_waiting = self.is_waiting();
        let syncer = &mut self.keeping.syncer;
        match syncer.stage {
            Stage::Starting | Stage::Fetching | Stage::Storing if !is_connected => syncer.stage = Stage::Idle,
            Stage::BetweenFetches if !may_ask => syncer.stage = Stage::Idle,
            Stage::Idle | Stage::BetweenFetches if may_ask && !is_waiting => self.take_next_sync_step(),
            _ => {}
        }
        self.show_sync();
    }

    fn show_sync(&mut self) {
        let syncer = &self.keeping.syncer;
        let is_syncing = self.context.is_syncing();
        let sync = &mut self.context.sync;
        let has_unsent = sync.saved.as_ref().is_some_and(|saved| !saved.unsent.is_empty());
        let is_sound = matches!(sync.status, SyncStatus::Behind | SyncStatus::CaughtUp | SyncStatus::Full);
        if is_sound {
            sync.status = match () {
                () if syncer.is_full => SyncStatus::Full,
                () if syncer.is_caught_up && !has_unsent && matches!(syncer.stage, Stage::Idle) => SyncStatus::CaughtUp,
                () => SyncStatus::Behind,
            };
        }
        let connection = &mut self.context.online.connection;
        connection.is_syncing = is_syncing;
        connection.is_sending_files = is_syncing && has_unsent && sync.status == SyncStatus::Behind;
    }

    /// Asks to be woken if a time that is at most `longest` away has yet to come. A clock that is put back holds nothing up.
    fn must_wait_until(&mut self, time: u64, longest: u64) -> bool {
        let wait = time.checked_sub(self.context.unix_ms).filter(|wait| (1..=longest).contains(wait));
        wait.inspect(|&wait| self.effects.wake_in(wait)).is_some()
    }

    fn take_next_sync_step(&mut self) {
        let Some(saved) = &self.context.sync.saved else { return };
        let syncer = &self.keeping.syncer;
        let is_behind = !syncer.is_caught_up || syncer.announced > saved.step || saved.step.is_none();
        let (consent, is_listed, after) = (saved.consent, saved.is_listed, saved.step);
        let has_unsent = !saved.unsent.is_empty();
        if !is_behind {
            self.share_name();
        }
        if !is_behind && !has_unsent && is_listed
            || self.must_wait_until(self.keeping.syncer.rests_until, AFTER_FAILURE_MS)
        {
            return;
        }
        if consent == Consent::New {
            self.ask_for_sync(Stage::Starting, Request::StartSync);
        } else if !is_listed {
            self.keeping.syncer.stage = Stage::Listing(Survey::new(&SYNCED_SHELVES, &mut self.storage));
        } else if is_behind {
            (self.keeping.syncer.is_caught_up, self.keeping.syncer.announced) = (true, None);
            self.ask_for_sync(Stage::Fetching, Request::Fetch { after });
        } else if !self.is_gathering() {
            self.begin_packing();
        }
    }

    fn ask_for_sync(&mut self, stage: Stage, request: Request) {
        self.keeping.syncer.stage = stage;
        self.keeping.syncer.rests_until = self.context.unix_ms + BETWEEN_REQUESTS_MS;
        self.context.online.ask_for_sync(request);
    }

    fn is_gathering(&mut self) -> bool {
        let is_open = self.stack.routes().iter().any(|route| router::file(route, &self.context).is_some());
        let wait = if is_open { GATHERING_WHILE_OPEN_MS } else { GATHERING_MS };
        let since = self.keeping.syncer.gathering_since.filter(|_| !self.is_hidden);
        since.is_some_and(|since| self.must_wait_until(since + wait, wait))
    }

    /// The log goes first, and then the newest files. So a fork, which is numbered after its original, goes before that.
    fn begin_packing(&mut self) {
        let Some(saved) = &self.context.sync.saved else { return };
        let is_deleted = |file: &File| self.context.learning.deletions.contains_key(&file.shared());
        let is_wanted =
            |file: &&File| self.storage.is_settled(**file) && (!self.keeping.syncer.is_full || is_deleted(file));
        let files: BTreeSet<File> =
            saved.unsent.iter().rev().filter(is_wanted).take(FILES_AN_UPLOAD).copied().collect();
        if !files.is_empty() {
            let mut walk = Walk::new(&mut self.storage);
            walk.extend(files.iter().copied());
            let syncer = &mut self.keeping.syncer;
            (syncer.in_flight, syncer.gathering_since) = (files, None);
            syncer.stage = Stage::Packing(walk, Vec::new());
            self.follow_sync_reading();
        }
    }

    fn follow_sync_reading(&mut self) {
        let player = self.context.roster.current;
        match &mut self.keeping.syncer.stage {
            Stage::Listing(survey) => match survey.poll(&mut self.storage) {
                Some(Ok(files)) => {
                    self.keeping.syncer.stage = Stage::Idle;
                    self.change_sync(|saved| {
                        saved.unsent.extend(files.into_iter().filter(|file| file.owner() == Some(player)));
                        saved.is_listed = true;
                    });
                }
                Some(Err(cause)) => {
                    self.sync_failed(SyncStatus::Failed(Trouble::NotListed(cause).describe(self.context.language())));
                }
                None => {}
            },
            Stage::Packing(walk, packed) => {
                while let Some((file, (), reading)) = walk.poll(&mut self.storage) {
                    let deletion = || SyncedFile { name: file.shared().to_string(), contents: String::new() };
                    let upload = match reading {
                        Ok(Some(bytes)) => sync::pack(file, &bytes),
                        Ok(None) => self.context.learning.deletions.contains_key(&file.shared()).then(deletion),
                        Err(cause) => {
                            let cause = Trouble::Unreadable(file, cause).describe(self.context.language());
                            return self.sync_failed(SyncStatus::Failed(cause));
                        }
                    };
                    packed.extend(upload.map(|upload| (file, upload)));
                }
                if walk.is_done() {
                    let packed = std::mem::take(packed);
                    self.store(packed);
                }
            }
            _ => {}
        }
    }

    /// A file of the batch that is not among these is not to be sent at all.
    fn store(&mut self, mut packed: Vec<(File, SyncedFile)>) {
        self.keeping.syncer.stage = Stage::Idle;
        let in_flight = &mut self.keeping.syncer.in_flight;
        let skipped: Vec<File> = in_flight.extract_if(.., |file| packed.iter().all(|(each, _)| each != file)).collect();
        packed.sort_by_key(|&(file, _)| std::cmp::Reverse(file));
        let mut files = Vec::new();
        let mut bytes = 0;
        for (file, upload) in packed {
            if bytes == 0 || bytes < BYTES_AN_UPLOAD && bytes + upload.size() < LONGEST_UPLOAD - 1024 {
                bytes += upload.size();
                files.push(upload);
            } else {
                bytes = LONGEST_UPLOAD;
                in_flight.remove(&file);
            }
        }
        self.change_sync(|saved| saved.unsent.retain(|file| !skipped.contains(file)));
        let step = self.context.sync.saved.as_ref().and_then(|saved| saved.step);
        if let Some(after) = step.filter(|_| !files.is_empty() && self.context.is_syncing()) {
            self.ask_for_sync(Stage::Storing, Request::Store { after, files });
        }
    }
}

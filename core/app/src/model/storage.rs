//! The queue in front of storage, which may be slow, answer in any order, and fail.
//!
//! Reads go out side by side. A write goes alone, after everything asked before it, so a read sees every earlier write
//! and an old write can never land on a newer one. A large study is two files, and its own is never written before its
//! library is, so it is stored whole or not at all.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::Serialize;

use super::effects::Effects;
use super::stack::ScreenId;
use crate::api::{Effect, File, GameId, Operation, Stored, Ticket};
use crate::saved::{self, Format};

/// The files that background work may read between one wake and the next. A tap waits for no more than these.
const READS_A_TURN: usize = 24;

/// Names one piece of background reading.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct WalkId(u64);

/// Who gets the answer to a request.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Asker {
    Model,
    Screen(ScreenId),
    Walk(WalkId),
}

impl From<Option<ScreenId>> for Asker {
    fn from(screen: Option<ScreenId>) -> Self {
        screen.map_or(Self::Model, Self::Screen)
    }
}

#[derive(Debug)]
pub(super) struct Request {
    pub operation: Operation,
    pub asker: Asker,
    /// It has failed before, and the player has been told.
    pub is_retry: bool,
}

impl Request {
    /// The file that it changes.
    pub const fn written(&self) -> Option<File> {
        match self.operation {
            Operation::Save(file, _) | Operation::Delete(file) | Operation::SetAside(file) => Some(file),
            Operation::Load(_) | Operation::LoadGames(_) | Operation::List(_) => None,
        }
    }

    /// The file that it saves or deletes, which makes any earlier save or deletion of that file pointless.
    const fn replaced(&self) -> Option<File> {
        if matches!(self.operation, Operation::SetAside(_)) { None } else { self.written() }
    }
}

#[derive(Debug, Default)]
pub(super) struct Storage {
    waiting: VecDeque<Request>,
    under_way: BTreeMap<Ticket, Request>,
    /// The last save or deletion of each file, if it failed.
    failed: BTreeMap<File, Operation>,
    /// Files that may be sound although they could not be read. They are never saved over.
    pub protected: BTreeSet<File>,
    /// Why the last write of each file failed, until one works.
    causes: BTreeMap<File, String>,
    latest_walk: WalkId,
    /// Those that walks have yet to take.
    answers: Vec<(WalkId, Operation, Result<Stored, String>)>,
    reads_this_turn: usize,
    /// A walk has been refused a read in this turn.
    is_holding_back: bool,
    /// Nothing is being shown, so no tap can be waiting.
    pub is_hurried: bool,
}

impl Storage {
    pub fn read(&mut self, asker: impl Into<Asker>, operation: Operation) {
        self.waiting.push_back(Request { operation, asker: asker.into(), is_retry: false });
    }

    pub const fn new_walk(&mut self) -> WalkId {
        self.latest_walk.0 += 1;
        self.latest_walk
    }

    /// How many of the files that a walk wants it may read now.
    pub fn allow_reads(&mut self, wanted: usize) -> usize {
        let left = if self.is_hurried { 4 * READS_A_TURN } else { READS_A_TURN.saturating_sub(self.reads_this_turn) };
        self.is_holding_back |= left == 0;
        self.reads_this_turn += wanted.min(left);
        wanted.min(left)
    }

    pub const fn is_holding_back(&self) -> bool {
        self.is_holding_back
    }

    /// Walks that have been held back go on only at a wake, so that no tap has to carry their work.
    pub const fn begin_turn(&mut self, is_wake: bool) {
        if is_wake || !self.is_holding_back {
            self.reads_this_turn = 0;
            self.is_holding_back = false;
        }
    }

    pub fn give_to_walk(&mut self, walk: WalkId, operation: Operation, result: Result<Stored, String>) {
        // A long file takes as much time as several short ones.
        if let Ok(Stored::Contents(bytes)) = &result {
            self.reads_this_turn += bytes.len() >> 13;
        }
        self.answers.push((walk, operation, result));
    }

    pub fn take_answer(&mut self, walk: WalkId) -> Option<(Operation, Result<Stored, String>)> {
        let (_, operation, result) = self.answers.extract_if(.., |answer| answer.0 == walk).next()?;
        Some((operation, result))
    }

    /// Any that are left once every walk has been polled are for walks that have been given up.
    pub fn drop_answers(&mut self) {
        self.answers.clear();
    }

    pub fn save(&mut self, file: File, value: &(impl Format + Serialize)) {
        self.save_text(file, saved::encode(value));
    }

    pub fn save_text(&mut self, file: File, contents: String) {
        self.write(file, Operation::Save(file, contents.into()));
    }

    /// Changes a value, and saves it if that made a difference.
    pub fn change<T: Format + Serialize + Clone + PartialEq>(
        &mut self,
        file: File,
        value: &mut T,
        change: impl FnOnce(&mut T),
    ) {
        let before = value.clone();
        change(value);
        if *value != before {
            self.save(file, value);
        }
    }

    pub fn delete(&mut self, file: File) {
        self.write(file, Operation::Delete(file));
    }

    /// A run of writes to one file, while storage is busy, comes down to the last.
    pub fn write(&mut self, file: File, operation: Operation) {
        self.failed.remove(&file);
        self.causes.remove(&file);
        self.waiting.pop_back_if(|last| last.replaced() == Some(file));
        self.waiting.push_back(Request { operation, asker: Asker::Model, is_retry: false });
    }

    /// Goes ahead of any save that would replace the damaged file.
    pub fn set_aside(&mut self, file: File) {
        self.waiting.push_front(Request { operation: Operation::SetAside(file), asker: Asker::Model, is_retry: false });
    }

    pub fn retry_failures(&mut self) {
        let failed = std::mem::take(&mut self.failed).into_values();
        self.waiting.extend(failed.map(|operation| Request { operation, asker: Asker::Model, is_retry: true }));
    }

    /// Whether a write to this file has yet to succeed or fail.
    pub fn is_writing(&self, file: File) -> bool {
        self.waiting.iter().chain(self.under_way.values()).any(|request| request.written() == Some(file))
    }

    pub fn is_writing_any(&self, files: &BTreeSet<File>) -> bool {
        let mut written = self.waiting.iter().chain(self.under_way.values()).filter_map(Request::written);
        written.any(|file| files.contains(&file))
    }

    /// One of these files whose last write failed, with the cause.
    pub fn failure_among(&self, files: &BTreeSet<File>) -> Option<(File, String)> {
        self.causes.iter().find(|(file, _)| files.contains(file)).map(|(&file, cause)| (file, cause.clone()))
    }

    /// Whether storage has the file as the model means it to be.
    pub fn is_settled(&self, file: File) -> bool {
        !self.is_writing(file) && !self.failed.contains_key(&file) && !self.protected.contains(&file)
    }

    /// Whether everything that was asked for has been done.
    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.under_way.is_empty() && self.failed.is_empty()
    }

    /// Forgets the writes to a file that have not gone out, or have failed.
    pub fn abandon(&mut self, file: File) {
        self.failed.remove(&file);
        self.waiting.retain(|request| request.written() != Some(file));
    }

    pub fn forget_failure(&mut self, file: File) {
        self.failed.remove(&file);
    }

    fn has_unsaved_library(&self, id: GameId) -> bool {
        let mut unsaved = self.failed.values().chain(self.waiting.iter().map(|request| &request.operation));
        unsaved.any(|operation| matches!(operation, Operation::Save(file, _) if *file == File::Library(id)))
    }

    /// Keeps a write to be tried again, unless a later one has made it pointless.
    fn postpone(&mut self, file: File, operation: Operation) {
        if !self.is_writing(file) {
            self.failed.insert(file, operation);
        }
    }

    /// Sends out whatever can go now.
    pub fn dispatch(&mut self, effects: &mut Effects) {
        while let Some(next) = self.waiting.pop_front_if(|next| {
            self.under_way.values().all(|earlier| earlier.written().is_none() && next.written().is_none())
        }) {
            match next.operation {
                Operation::Save(file, _) if self.protected.contains(&file) => {}
                Operation::Save(file @ File::Study(id), _) if self.has_unsaved_library(id) => {
                    self.postpone(file, next.operation);
                }
                _ => {
                    let ticket = effects.ask(|ticket| Effect::Store(ticket, next.operation.clone()));
                    self.under_way.insert(ticket, next);
                }
            }
        }
    }

    /// Gives the request that an answer is for. The answer to a read is corrected for writes that the disk has refused,
    /// so the player sees their latest work even while it cannot be saved.
    pub fn answered(&mut self, ticket: Ticket, result: &mut Result<Stored, String>) -> Option<Request> {
        let request = self.under_way.remove(&ticket)?;
        match (request.replaced(), &result) {
            (Some(file), Err(cause)) => drop(self.causes.insert(file, cause.clone())),
            (Some(file), Ok(_)) => drop(self.causes.remove(&file)),
            (None, _) => {}
        }
        if let Some(file) = request.replaced().filter(|_| result.is_err()) {
            self.postpone(file, request.operation.clone());
        } else if let Operation::Save(File::Library(id), _) = request.operation
            && let Some(operation) = self.failed.remove(&File::Study(id))
        {
            self.waiting.push_front(Request { operation, asker: Asker::Model, is_retry: false });
        }
        let retries = self.waiting.iter().filter(|request| request.is_retry).map(|request| &request.operation);
        for refused in self.failed.values().chain(retries) {
            match (refused, &request.operation, &mut *result) {
                (Operation::Save(file, contents), Operation::Load(wanted), _) if file == wanted => {
                    *result = Ok(Stored::Contents(contents.as_bytes().into()));
                }
                (Operation::Save(File::Game(id), contents), Operation::LoadGames(wanted), Ok(Stored::Games(texts))) => {
                    if let Some((_, text)) = wanted.iter().zip(texts).find(|(each, _)| *each == id) {
                        text.clone_from(contents);
                    }
                }
                (Operation::Save(file, _), &Operation::List(kind), Ok(Stored::Ids(ids))) => {
                    ids.extend(file.id_on(kind));
                }
                (Operation::Delete(file), &Operation::List(kind), Ok(Stored::Ids(ids))) => {
                    ids.retain(|&id| kind.file(id) != *file);
                }
                _ => {}
            }
        }
        if let Ok(Stored::Ids(ids)) = result {
            ids.sort_unstable();
            ids.dedup();
        }
        Some(request)
    }
}

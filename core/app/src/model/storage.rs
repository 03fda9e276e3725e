//! The queue in front of storage, which may be slow, answer in any order, and fail.
//!
//! Reads go out side by side. A write goes alone, after everything asked before it, so a read sees every earlier write
//! and an old write can never land on a newer one. A large study is two files, and its own is never written before its
//! library is, so it is stored whole or not at all.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::effects::Effects;
use super::stack::ScreenId;
use crate::api::{Effect, File, GameId, Operation, Stored, Ticket};
use crate::saved::{self, Format};

#[derive(Debug)]
pub(super) struct Request {
    pub operation: Operation,
    /// The screen that is reading. The model's own requests have none.
    pub asker: Option<ScreenId>,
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
}

impl Storage {
    pub fn read(&mut self, asker: Option<ScreenId>, operation: Operation) {
        self.waiting.push_back(Request { operation, asker, is_retry: false });
    }

    pub fn save(&mut self, file: File, value: &impl Format) {
        self.write(file, Operation::Save(file, saved::encode(value).into()));
    }

    /// Changes a value, and saves it if that made a difference.
    pub fn change<T: Format + Clone + PartialEq>(&mut self, file: File, value: &mut T, change: impl FnOnce(&mut T)) {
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
        self.waiting.pop_back_if(|last| last.replaced() == Some(file));
        self.waiting.push_back(Request { operation, asker: None, is_retry: false });
    }

    /// Goes ahead of any save that would replace the damaged file.
    pub fn set_aside(&mut self, file: File) {
        self.waiting.push_front(Request { operation: Operation::SetAside(file), asker: None, is_retry: false });
    }

    pub fn retry_failures(&mut self) {
        let failed = std::mem::take(&mut self.failed).into_values();
        self.waiting.extend(failed.map(|operation| Request { operation, asker: None, is_retry: true }));
    }

    /// Whether a write to this file has yet to succeed or fail.
    pub fn is_writing(&self, file: File) -> bool {
        self.waiting.iter().chain(self.under_way.values()).any(|request| request.written() == Some(file))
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
        if let Some(file) = request.replaced().filter(|_| result.is_err()) {
            self.postpone(file, request.operation.clone());
        } else if let Operation::Save(File::Library(id), _) = request.operation
            && let Some(operation) = self.failed.remove(&File::Study(id))
        {
            self.waiting.push_front(Request { operation, asker: None, is_retry: false });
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

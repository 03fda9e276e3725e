//! Reading many files in the background, a few at a time, so that a tap never waits behind them.

use std::collections::VecDeque;

use super::storage::{Asker, Storage, WalkId};
use crate::api::{File, Operation, Shelf, Stored};

/// A file's bytes, nothing if it is missing, or why it cannot be read.
pub(super) type Reading = Result<Option<Vec<u8>>, String>;

/// Files to read, each with something that its reader wants back. It has to be polled after every event.
#[derive(Debug)]
pub(super) struct Walk<T> {
    id: WalkId,
    waiting: VecDeque<(File, T)>,
    under_way: Vec<(File, T)>,
}

impl<T> Walk<T> {
    pub fn new(storage: &mut Storage) -> Self {
        Self { id: storage.new_walk(), waiting: VecDeque::new(), under_way: Vec::new() }
    }

    pub fn push(&mut self, file: File, purpose: T) {
        self.waiting.push_back((file, purpose));
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty() && self.under_way.is_empty()
    }

    /// The next file that has been read. It is as the app last wrote it: one that has changed meanwhile is read again.
    pub fn poll(&mut self, storage: &mut Storage) -> Option<(File, T, Reading)> {
        while let Some((operation, result)) = storage.take_answer(self.id) {
            let place = self.under_way.iter().position(|&(file, _)| operation == Operation::Load(file))?;
            let (file, purpose) = self.under_way.remove(place);
            if storage.is_writing(file) {
                self.waiting.push_front((file, purpose));
            } else {
                let contents = |stored| if let Stored::Contents(bytes) = stored { Some(bytes) } else { None };
                return Some((file, purpose, result.map(contents)));
            }
        }
        if self.under_way.is_empty() && !self.waiting.is_empty() {
            let count = storage.allow_reads(self.waiting.len());
            self.under_way.extend(self.waiting.drain(..count));
            for &(file, _) in &self.under_way {
                storage.read(Asker::Walk(self.id), Operation::Load(file));
            }
        }
        None
    }
}

impl Walk<()> {
    pub fn extend(&mut self, files: impl IntoIterator<Item = File>) {
        self.waiting.extend(files.into_iter().map(|file| (file, ())));
    }
}

/// Finds every player's files on some shelves. It has to be polled after every event.
#[derive(Debug)]
pub(super) struct Survey {
    id: WalkId,
    shelves_left: usize,
    found: Result<Vec<File>, String>,
}

impl Survey {
    pub fn new(shelves: &[Shelf], storage: &mut Storage) -> Self {
        let id = storage.new_walk();
        for &shelf in shelves {
            storage.read(Asker::Walk(id), Operation::List(shelf));
        }
        Self { id, shelves_left: shelves.len(), found: Ok(Vec::new()) }
    }

    /// Gives the files once every shelf has been listed, or why one could not be.
    pub fn poll(&mut self, storage: &mut Storage) -> Option<Result<Vec<File>, String>> {
        while let Some((operation, result)) = storage.take_answer(self.id) {
            self.shelves_left -= 1;
            match (operation, result, &mut self.found) {
                (Operation::List(kind), Ok(Stored::Ids(ids)), Ok(files)) => {
                    files.extend(ids.into_iter().map(|id| kind.file(id)));
                }
                (_, Err(cause), found) => *found = Err(cause),
                _ => {}
            }
        }
        (self.shelves_left == 0).then(|| std::mem::replace(&mut self.found, Ok(Vec::new())))
    }

    /// As [`Survey::poll`], for one that may be absent. It is taken out once it has given its answer.
    pub fn finish(survey: &mut Option<Self>, storage: &mut Storage) -> Option<Result<Vec<File>, String>> {
        let found = survey.as_mut()?.poll(storage)?;
        *survey = None;
        Some(found)
    }
}

//! What comes in from outside, as a file or as text: an invitation, a backup, homework, or games.

use std::sync::Arc;

use gomoku_records::{Error, Omissions, Record};

use super::Model;
use super::jobs::Errand;
use super::notices::Trouble;
use crate::api::{File, GameId, Imported, Operation, Route, Stored, StudyRoute, Task};
use crate::online::{Act, invitation_in};
use crate::saved::{self, Backup, Message, SavedStudy};
use crate::state::{Destination, Order, Step};

/// An import that is longer than this is a record, and goes to a job unread. So a runtime may show the model only one byte
/// more of it, and give the job the whole file.
pub const MAX_MESSAGE_BYTES: usize = 1 << 20;

/// A large import that has been read. It opens once storage has all of it, and is deleted if storage refuses any.
#[derive(Debug)]
pub(super) struct Saving {
    id: GameId,
    /// The study and the text of its library. A collection has neither.
    study: Option<(SavedStudy, Arc<String>)>,
    left_out: Omissions,
}

impl Saving {
    /// In the order in which they are written.
    pub fn files(&self) -> Vec<File> {
        match self.study {
            Some(_) => vec![File::Library(self.id), File::Study(self.id)],
            None => vec![File::Collection(self.id)],
        }
    }
}

impl Model {
    pub(super) fn import(&mut self, name: String, contents: Vec<u8>) {
        let is_meant_as_backup = !name.is_empty() && self.stack.routes().last() == Some(&Route::Keeping);
        if self.is_engine_barred() {
            self.notices.post(Trouble::InGame);
        } else if is_meant_as_backup || Backup::is_in(&name, &contents) {
            self.restore(contents, true);
        } else if contents.len() <= MAX_MESSAGE_BYTES && Message::is_in(&contents) {
            self.import_homework(contents);
        } else if let Some(link) = invitation_in(&contents) {
            self.apply(None, Order::Online(Act::Open(link.to_owned())));
        } else {
            self.start_errand(None, name.clone(), Task::Import { name, contents });
        }
    }

    /// A record that cannot be read changes nothing but the notice.
    pub(super) fn imported(&mut self, errand: Errand, read: Result<(Imported, Omissions), Error>) {
        let (games, left_out) = match read {
            Ok(read) => read,
            Err(error) => return self.complain(Trouble::NotOpened(errand.name, error)),
        };
        let (file, outline) = match games {
            Imported::Records(records) => {
                return self.open_import(destination_of(records, errand.name, &left_out), left_out);
            }
            Imported::Library { outline, file } => (file, Some(*outline)),
            Imported::Collection(file) => (file, None),
        };
        let text = Arc::new(String::from_utf8(file).expect("a job writes JSON"));
        let id = self.context.free_id();
        self.context.latest_id = id;
        let file = if outline.is_some() { File::Library(id) } else { File::Collection(id) };
        self.storage.write(file, Operation::Save(file, text.clone()));
        let study = outline.map(|mut outline| {
            name_after_file(&mut outline, &errand.name);
            let mut study = SavedStudy { edits: Some(Vec::new()), ..SavedStudy::new(self.context.now(), outline) };
            self.own_turn(|update| update.save_revised(File::Study(id), &mut study));
            (study, text)
        });
        self.jobs.await_saving(errand, Saving { id, study, left_out });
    }

    /// Takes storage's answer for one of the files of a large import.
    pub(super) fn import_saved(&mut self, file: File, result: Result<Stored, String>) {
        if result.is_ok() && matches!(file, File::Library(_)) {
            return;
        }
        let Some((name, saving)) = self.jobs.finish_saving(file) else { return };
        if let Err(cause) = result {
            saving.files().into_iter().for_each(|file| self.storage.abandon(file));
            if let File::Study(id) = file {
                self.storage.delete(File::Library(id));
            }
            return self.complain(Trouble::NotKept(name, cause));
        }
        let destination = match saving.study {
            Some((study, text)) => {
                let library = saved::decode(text.as_bytes()).expect("a job has just written it");
                Destination::ResumeStudy(saving.id, study.with(library))
            }
            None => Destination::at(StudyRoute::Database),
        };
        self.open_import(destination, saving.left_out);
    }

    /// Takes back whatever has been saved of an import that the player has cancelled.
    pub(super) fn discard_import(&mut self, saving: &Saving) {
        for file in saving.files().into_iter().rev() {
            self.storage.abandon(file);
            self.storage.delete(file);
        }
    }

    fn open_import(&mut self, destination: Destination, left_out: Omissions) {
        self.go(Step::Push(destination));
        if !left_out.causes.is_empty() {
            self.complain(Trouble::LeftOut(left_out));
        }
    }

    pub(super) fn complain(&mut self, trouble: Trouble) {
        self.own_turn(|update| update.announce(trouble.describe(update.language())));
        self.notices.post(trouble);
    }
}

/// Gives a title to a record that names nobody.
fn name_after_file(record: &mut Record, name: &str) {
    let info = &mut record.info;
    if info.title.is_empty() && info.black.is_empty() && info.white.is_empty() {
        name.rsplit_once('.').map_or(name, |(stem, _)| stem).clone_into(&mut info.title);
    }
}

/// Where the records of a file open.
fn destination_of(mut records: Vec<Record>, name: String, left_out: &Omissions) -> Destination {
    for record in &mut records {
        name_after_file(record, &name);
    }
    match <[Record; 1]>::try_from(records) {
        Ok([record]) => Destination::NewStudy(record),
        Err(records) => Destination::Collection(records, name, left_out.causes.clone()),
    }
}

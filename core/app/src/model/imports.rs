//! What comes in from outside, as a file or as text: an invitation, homework, or games.

use gomoku_records::{Error, Info, Omissions, Record};

use super::Model;
use super::notices::Trouble;
use crate::api::{File, Imported, Task};
use crate::online::{Act, invitation_in};
use crate::saved::{Message, SavedCollection};
use crate::state::{Destination, Order, Step};

impl Model {
    pub(super) fn import(&mut self, name: String, contents: Vec<u8>) {
        if self.is_engine_barred() {
            self.notices.post(Trouble::InGame);
        } else if Message::is_in(&contents) {
            self.import_homework(&contents);
        } else if let Some(link) = invitation_in(&contents) {
            self.obey(None, Order::Online(Act::Open(link.to_owned())));
        } else {
            self.start_errand(None, name, Task::Import(contents));
        }
    }

    /// A record that cannot be read changes nothing but the notice.
    pub(super) fn imported(&mut self, name: String, read: Result<(Imported, Omissions), Error>) {
        let (games, left_out) = match read {
            Ok(read) => read,
            Err(error) => return self.complain(Trouble::NotOpened(name, error)),
        };
        let destination = match games {
            Imported::Records(records) => destination_of(records, name, &left_out),
            Imported::Packed(games) => {
                self.own_turn(|update| {
                    let id = update.new_id();
                    update.save(File::Collection(id), &SavedCollection { name, games });
                });
                Destination::Database
            }
        };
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

/// Where the records of a file open. One that names nobody is called after the file.
fn destination_of(mut records: Vec<Record>, name: String, left_out: &Omissions) -> Destination {
    let is_unnamed = |info: &Info| [&info.title, &info.black, &info.white].iter().all(|name| name.is_empty());
    for record in records.iter_mut().filter(|record| is_unnamed(&record.info)) {
        name.rsplit_once('.').map_or(&name[..], |(stem, _)| stem).clone_into(&mut record.info.title);
    }
    match <[Record; 1]>::try_from(records) {
        Ok([record]) => Destination::NewStudy(record),
        Err(records) => Destination::Collection(records, name, left_out.causes.clone()),
    }
}

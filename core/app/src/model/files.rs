//! What the files hold, and what the model does about those that cannot be read or written.

use gomoku_records::Record;

use super::Model;
use super::notices::Trouble;
use super::stack::ScreenId;
use super::storage::Asker;
use super::walk::Reading;
use crate::api::{File, GameId, Operation, Stored, Ticket};
use crate::saved::{self, Format, FormatError, Progress, SavedGame, SavedStudy, Shelved};
use crate::text::say;

impl Model {
    pub(super) fn load_first_files(&mut self) {
        for file in [File::Settings, File::Players, File::Place] {
            self.load_first(file);
        }
    }

    pub(super) fn load_first(&mut self, file: File) {
        self.first_loads += 1;
        self.storage.read(None, Operation::Load(file));
    }

    pub(super) fn stored(&mut self, ticket: Ticket, mut result: Result<Stored, String>) {
        let Some(request) = self.storage.answered(ticket, &mut result) else { return };
        match (request.operation, request.asker, result) {
            (operation, Asker::Walk(walk), result) => self.storage.give_to_walk(walk, operation, result),
            (Operation::Save(file, _), _, result) if self.jobs.is_saving(file) => self.import_saved(file, result),
            (Operation::LoadGames(ids), Asker::Screen(asker), result) => self.games_loaded(asker, &ids, result),
            (Operation::Load(file), Asker::Model, result) => self.loaded_first(file, result),
            (Operation::Load(file), Asker::Screen(asker), result) => self.loaded_for(asker, file, result),
            (Operation::List(kind), asker, result) => {
                let ids = match result {
                    Ok(Stored::Ids(ids)) => ids,
                    other => {
                        other.err().into_iter().for_each(|cause| self.notices.post(Trouble::NotListed(cause)));
                        Vec::new()
                    }
                };
                let player = self.context.roster.current;
                match asker {
                    Asker::Screen(asker) => self.turn(asker, |screen, update| {
                        screen.listed(ids.into_iter().filter(|id| id.owner == player).collect(), update);
                    }),
                    _ => self.clear_shelf(kind, ids),
                }
            }
            // Losing the place or a summary is not worth a notice, or another try.
            (Operation::Save(file @ (File::Place | File::Summary(_)), _), _, Err(_)) => {
                self.storage.forget_failure(file);
            }
            // The damaged file is still in its place, so nothing may replace it.
            (Operation::SetAside(file), _, Err(cause)) => {
                self.storage.protected.insert(file);
                self.notices.post(Trouble::Unreadable(file, cause));
            }
            (Operation::Save(file, _) | Operation::Delete(file), _, Err(cause)) if !request.is_retry => {
                self.notices.post(Trouble::NotSaved(file, cause));
            }
            (Operation::Save(file, _) | Operation::Delete(file), _, Ok(_)) => {
                self.notices.withdraw(|trouble| matches!(trouble, Trouble::NotSaved(same, _) if *same == file));
            }
            _ => {}
        }
    }

    fn loaded_first(&mut self, file: File, result: Result<Stored, String>) {
        self.first_loads -= 1;
        if self.opening.as_ref().is_some_and(|opening| opening.file == file) {
            let contents = self.decode_shelved(file, result).and_then(|(_, contents)| contents);
            return self.open_loaded(contents);
        }
        match file {
            File::Place => self.place_loaded(result),
            File::Settings => self.context.settings = self.decode(file, result).unwrap_or_default(),
            File::Players => {
                self.context.roster = self.decode(file, result).unwrap_or_default();
                self.load_player();
            }
            File::Sync(_) => self.context.sync.saved = self.decode(file, result),
            File::Online(account) => {
                // A player who has no account yet starts with the server of whoever played before them.
                if let Some(saved) = self.decode(file, result) {
                    self.saved_membership = saved;
                }
                self.context.online.resume(self.saved_membership.clone());
                self.follow_online();
                if self.saved_membership.known {
                    self.load_first(File::SlowGames(account));
                }
                if self.saved_membership.event_journal.is_some() {
                    self.load_first(File::RunningEvent(account));
                }
            }
            File::SlowGames(_) => {
                let saved = self.decode(file, result).unwrap_or_default();
                self.context.online.resume_slow_games(saved);
            }
            File::RunningEvent(_) => {
                if let Some(saved) = self.decode(file, result) {
                    self.context.online.resume_running_event(saved);
                }
            }
            File::Game(_) => self.context.current = self.decode(file, result),
            _ => {}
        }
    }

    fn loaded_for(&mut self, asker: ScreenId, file: File, result: Result<Stored, String>) {
        if let Some((id, contents)) = self.decode_shelved(file, result) {
            self.turn(asker, |screen, _| screen.loaded(id, contents));
        }
    }

    /// Gives nothing for a file that is on no shelf.
    fn decode_shelved(&mut self, file: File, result: Result<Stored, String>) -> Option<(GameId, Option<Shelved>)> {
        let is_missing = result == Ok(Stored::Nothing);
        Some(match file {
            File::Game(id) => (id, self.decode(file, result).map(Shelved::Game)),
            File::Study(id) if is_missing => (id, self.study_for_orphan_library(id).map(Shelved::Study)),
            File::Study(id) => (id, self.decode(file, result).map(Shelved::Study)),
            File::Library(id) if is_missing => {
                self.notices.post(Trouble::LibraryLost);
                (id, Some(Shelved::LostLibrary))
            }
            File::Library(id) => {
                let library = self.decode(file, result).map(Shelved::Library);
                let is_left_in_place = self.storage.protected.contains(&file);
                (id, library.or((!is_left_in_place).then_some(Shelved::LostLibrary)))
            }
            File::Collection(id) => (id, self.decode(file, result).map(Shelved::Collection)),
            _ => return None,
        })
    }

    /// A library has no study if the app was stopped between their two saves, or if the study's file was damaged. It may be
    /// the player's only copy, so it is listed, to be opened or deleted like any other.
    fn study_for_orphan_library(&self, id: GameId) -> Option<SavedStudy> {
        let mut record = Record::default();
        record.info.title = say!(self.context.language(), "study-recovered");
        let study =
            SavedStudy { edits: Some(Vec::new()), ..SavedStudy::new(self.context.local_time(id.number), record) };
        (self.storage.is_settled(File::Study(id)) && self.storage.is_settled(File::Library(id))).then_some(study)
    }

    pub(super) fn decode_reading<T: Format>(&mut self, file: File, reading: Reading) -> Option<T> {
        self.decode(file, reading.map(|bytes| bytes.map_or(Stored::Nothing, Stored::Contents)))
    }

    /// A damaged file is set aside. One that is unreadable, or from a newer app, is left where it is.
    fn decode<T: Format>(&mut self, file: File, result: Result<Stored, String>) -> Option<T> {
        let trouble = match result {
            Ok(Stored::Contents(bytes)) => match saved::decode(&bytes) {
                Ok(value) => {
                    self.storage.protected.remove(&file);
                    return Some(value);
                }
                Err(FormatError::Damaged(cause)) => {
                    self.storage.set_aside(file);
                    if saved::sync::is_synced(file) {
                        self.sync_everything_again();
                    }
                    self.notices.post(Trouble::Damaged(file, cause.to_string()));
                    return None;
                }
                Err(FormatError::Newer(_)) => Trouble::Newer(file),
            },
            Ok(_) => return None,
            Err(cause) => Trouble::Unreadable(file, cause),
        };
        self.storage.protected.insert(file);
        self.notices.post(trouble);
        None
    }

    /// The game goes first, so that a kill between the two files leaves it in the history.
    pub(super) fn save_game(&mut self, id: GameId, mut saved: SavedGame) {
        self.own_turn(|update| update.save_revised(File::Game(id), &mut saved));
        self.continue_with(id, saved);
    }

    pub(super) fn continue_with(&mut self, id: GameId, saved: SavedGame) {
        self.change_progress(|progress| progress.follow(id, &saved));
        self.context.current = Some(saved);
    }

    pub(super) fn clear_continue(&mut self) {
        self.context.current = None;
        self.change_progress(|progress| progress.current = None);
    }

    pub(super) fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        self.storage.change(File::Progress(self.context.roster.current), &mut self.context.progress, change);
    }

    pub(super) fn delete(&mut self, file: File) {
        if self.context.progress.current.map(File::Game) == Some(file) {
            self.clear_continue();
        }
        self.storage.delete(file);
        if let File::Study(id) = file {
            self.storage.delete(File::Library(id));
        }
    }
}

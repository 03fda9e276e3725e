//! Reads the player's own games for the database, a batch at a time. Storage loads a batch, a job packs it, and the screen
//! gets it. The model's thread does none of the work, and the explorer opens after the first batch.

use std::time::Duration;

use gomoku_records::Collection;

use super::Model;
use super::notices::Trouble;
use super::stack::ScreenId;
use crate::api::{Effect, File, GameFiles, GameId, Language, Operation, Stored, Task, Ticket};
use crate::saved::Shelved;

/// So few that a phone reads them in a moment, and so many that the trips between threads cost little.
const BATCH: usize = 1000;

/// One screen's reading of the games.
#[derive(Debug)]
pub(super) struct Reading {
    asker: ScreenId,
    language: Language,
    /// Those that the screen has yet to get. The first of them are the batch in hand.
    ids: Vec<GameId>,
    /// The job that is packing that batch, once storage has loaded it.
    job: Option<Ticket>,
    /// Until the screen has its first batch, how many actions came before the one that opened it.
    pub actions_before: Option<u64>,
}

impl Reading {
    fn batch(&self) -> &[GameId] {
        &self.ids[..self.ids.len().min(BATCH)]
    }
}

impl Model {
    /// It takes the place of any earlier reading for the same screen.
    pub(super) fn collect_games(&mut self, asker: Option<ScreenId>, files: GameFiles) {
        let Some(asker) = asker else { return };
        self.stop_readings(Some(asker));
        let actions_before = Some(self.actions_taken.saturating_sub(1));
        self.load_batch(Reading { asker, language: files.language, ids: files.ids, job: None, actions_before });
    }

    /// Stops those of screens that have gone, and that of `also`.
    pub(super) fn stop_readings(&mut self, also: Option<ScreenId>) {
        let is_unwanted =
            |reading: &mut Reading| Some(reading.asker) == also || self.stack.get(reading.asker).is_none();
        for ticket in self.readings.extract_if(.., is_unwanted).filter_map(|reading| reading.job) {
            self.effects.push(Effect::Stop(ticket));
        }
    }

    fn load_batch(&mut self, reading: Reading) {
        if !reading.ids.is_empty() {
            self.storage.read(Some(reading.asker), Operation::LoadGames(reading.batch().to_vec()));
            self.readings.push(reading);
        }
    }

    pub(super) fn games_loaded(&mut self, asker: ScreenId, ids: &[GameId], result: Result<Stored, String>) {
        let is_waiting = |it: &&mut Reading| it.asker == asker && it.job.is_none() && it.batch() == ids;
        let Some(reading) = self.readings.iter_mut().find(is_waiting) else { return };
        let contents = match result {
            Ok(Stored::Games(contents)) => contents,
            Ok(_) => Vec::new(),
            Err(cause) => {
                self.notices.post(Trouble::NotListed(cause));
                Vec::new()
            }
        };
        let task = Task::Collect(GameFiles { ids: ids.to_vec(), contents, language: reading.language });
        reading.job = Some(self.jobs.start(task, Duration::MAX, &mut self.effects));
    }

    pub(super) fn games_collected(&mut self, ticket: Ticket, games: Collection, unreadable: Vec<GameId>) {
        let Some(mut reading) = self.readings.extract_if(.., |it| it.job == Some(ticket)).next() else { return };
        // Loading such a game by itself tells the player what is wrong with it.
        for id in unreadable {
            self.storage.read(Some(reading.asker), Operation::Load(File::Game(id)));
        }
        let first = reading.ids[0];
        reading.ids.drain(..reading.batch().len());
        let batch = Shelved::OwnGames { games, files_left: reading.ids.len() };
        self.turn(reading.asker, |screen, _| screen.loaded(first, Some(batch)));
        self.load_batch(Reading { job: None, actions_before: None, ..reading });
    }
}

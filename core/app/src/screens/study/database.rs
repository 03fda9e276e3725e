//! The player's collections and own games, read into memory. A job searches them.

use std::collections::{BTreeSet, VecDeque};

use gomoku_records::{CollectionKey, Found, Hit, Record, Search, SearchSource, SharedCollection};

use crate::api::{File, GameFiles, GameId, Shelf, Task};
use crate::saved::Shelved;
use crate::state::{Order, Update};
use crate::text::{Language, records, say};

#[derive(Debug)]
pub(super) struct Source {
    /// `None` for the player's own games, which come in batches, each a source.
    pub id: Option<GameId>,
    name: String,
    pub games: SharedCollection,
    /// How many of its games the latest search found to be the same as earlier ones.
    pub duplicates: usize,
    /// An earlier search has enclosed its games, so the next need only name them.
    is_sent: bool,
}

#[derive(Debug, Default)]
pub(super) struct Database {
    /// The collections with the oldest first, and then the player's own games.
    pub sources: Vec<Source>,
    /// Those that storage has still to list. The first has been asked for.
    shelves: VecDeque<Shelf>,
    /// Every collection that has been asked for, and those of them that have still to come.
    known_collections: BTreeSet<GameId>,
    awaited_collections: BTreeSet<GameId>,
    /// The files of the player's games, and how many of them have still to be read.
    own_files: Vec<GameId>,
    own_files_left: usize,
    /// Whether the sources have changed since the latest search.
    has_changed: bool,
    latest_search: u64,
}

impl Source {
    pub fn name(&self, language: Language) -> String {
        if self.name.is_empty() { say!(language, "database-pasted") } else { records::brief(&self.name) }
    }
}

impl Database {
    /// Lists the files, and reads those that it does not have yet.
    pub fn refresh(&mut self, update: &mut Update<'_>) {
        if self.shelves.is_empty() {
            self.shelves = [Shelf::Collections, Shelf::Games].into();
            update.order(Order::List(Shelf::Collections));
        }
    }

    pub fn listed(&mut self, ids: Vec<GameId>, update: &mut Update<'_>) {
        match self.shelves.pop_front() {
            Some(Shelf::Collections) => self.read_collections(&ids, update),
            Some(_) if ids != self.own_files => self.read_own_games(ids, update),
            _ => {}
        }
        if let Some(&next) = self.shelves.front() {
            update.order(Order::List(next));
        }
    }

    fn read_collections(&mut self, ids: &[GameId], update: &mut Update<'_>) {
        self.keep_sources(|source| source.id.is_none_or(|id| ids.contains(&id)));
        for &id in ids {
            if self.known_collections.insert(id) {
                self.awaited_collections.insert(id);
                update.order(Order::Load(File::Collection(id)));
            }
        }
    }

    fn read_own_games(&mut self, ids: Vec<GameId>, update: &mut Update<'_>) {
        self.keep_sources(|source| source.id.is_some());
        self.own_files_left = ids.len();
        self.own_files.clone_from(&ids);
        update.order(Order::Start(Task::Collect(GameFiles { ids, contents: Vec::new(), language: update.language() })));
    }

    pub fn keep_sources(&mut self, is_kept: impl Fn(&Source) -> bool) {
        let before = self.sources.len();
        self.sources.retain(is_kept);
        self.has_changed |= self.sources.len() < before;
    }

    pub fn loaded(&mut self, id: GameId, contents: Option<Shelved>) {
        let (id, name, games) = match contents {
            Some(Shelved::OwnGames { games, files_left }) => {
                self.own_files_left = files_left;
                (None, String::new(), games)
            }
            other => {
                self.awaited_collections.remove(&id);
                let Some(Shelved::Collection(saved)) = other else { return };
                (Some(id), saved.name, saved.games)
            }
        };
        self.sources.push(Source { id, name, games: SharedCollection::new(games), duplicates: 0, is_sent: false });
        self.sources.sort_by_key(|source| (source.id.is_none(), source.id));
        self.has_changed = true;
    }

    /// Whether the collections and the first batch of the player's own games have been read.
    pub fn is_ready(&self) -> bool {
        let has_first_batch = self.own_files_left < self.own_files.len() || self.own_files.is_empty();
        self.shelves.is_empty() && self.awaited_collections.is_empty() && has_first_batch
    }

    /// Whether the latest search has to be made again.
    pub const fn has_changed(&self) -> bool {
        self.has_changed
    }

    /// The percentage of the player's own games that has been read, unless all have.
    pub fn own_percent(&self) -> Option<usize> {
        let total = self.own_files.len();
        (self.own_files_left > 0).then(|| 100 * (total - self.own_files_left) / total)
    }

    /// How many finished games of the player's own have been read.
    pub fn own_count(&self) -> usize {
        self.sources.iter().filter(|source| source.id.is_none()).map(|source| source.games.count()).sum()
    }

    pub fn collections(&self) -> impl Iterator<Item = &Source> {
        self.sources.iter().filter(|source| source.id.is_some())
    }

    /// Starts a job, after filling in the sources of its search.
    pub fn search(&mut self, mut search: Search, update: &mut Update<'_>) {
        for source in &mut self.sources {
            search.sources.push(SearchSource { key: source.games.key(), is_own: source.id.is_none() });
            if !std::mem::replace(&mut source.is_sent, true) {
                search.enclosed.push(source.games.clone());
            }
        }
        self.has_changed = false;
        self.latest_search += 1;
        update.order(Order::Start(Task::Search(self.latest_search, Box::new(search))));
    }

    /// Takes a job's answer, and gives it back unless it is out of date.
    pub fn answered(&mut self, number: u64, found: Option<Found>) -> Option<Found> {
        if number != self.latest_search || self.has_changed {
            return None;
        }
        let Some(found) = found else {
            // The worker has lost the games, or has let them go for another screen's.
            for source in &mut self.sources {
                source.is_sent = false;
            }
            self.has_changed = true;
            return None;
        };
        for (source, &duplicates) in self.sources.iter_mut().zip(&found.duplicates) {
            source.duplicates = duplicates;
        }
        Some(found)
    }

    /// Has the worker let go of the games, as the screen closes.
    pub fn release(&self, update: &mut Update<'_>) {
        if self.sources.iter().any(|source| source.is_sent) {
            update.order(Order::Start(Task::Search(0, Box::default())));
        }
    }

    /// A game that a search has found, turned to match the position that was looked for.
    pub fn record(&self, key: CollectionKey, hit: Hit) -> Option<Record> {
        self.sources.iter().find(|source| source.games.key() == key)?.games.record(hit)
    }
}

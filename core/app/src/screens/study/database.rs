//! The player's collections and own games, read into memory, and what they have for the position in view.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use gomoku_records::{Collection, Filter, Hit, Position, Query, Record, Tally, latest};
use gomoku_rules::{POINTS, Point};

use crate::api::{File, GameFiles, GameId, Shelf, Task};
use crate::saved::Shelved;
use crate::screens::parts::PAGE;
use crate::state::{Order, Update};

#[derive(Debug)]
pub(super) struct Source {
    /// `None` for the player's own games, which come in batches, each a source.
    pub id: Option<GameId>,
    pub name: String,
    pub games: Collection,
    /// For each game, whether an earlier one is the same. Such a one is never counted.
    pub is_repeat: Vec<bool>,
}

/// What has to come from storage before anything is shown.
#[derive(Debug)]
struct Loading {
    /// The first has been asked for.
    shelves: Vec<Shelf>,
    collections: BTreeSet<GameId>,
}

/// How many files of the player's own games there are, and how many have still to be read.
#[derive(Debug, Default)]
struct OwnFiles {
    total: usize,
    left: usize,
}

#[derive(Debug, Default)]
pub(super) struct Found {
    pub all: Tally,
    /// The most played first.
    pub moves: Vec<(Point, Tally)>,
    /// Those of the page in view, the latest first, each with the place of its source.
    pub games: Vec<(usize, Hit)>,
}

#[derive(Debug)]
pub(super) struct Database {
    loading: Option<Loading>,
    own_files: OwnFiles,
    /// The oldest first, and the player's own games last.
    pub sources: Vec<Source>,
    pub filter: Filter,
    pub shows_filter: bool,
    /// What was last typed for the years meant nothing.
    pub are_years_wrong: bool,
    pub page: usize,
    /// `None` until the collections and the first batch of the player's own games have been read.
    pub found: Option<Found>,
}

impl Database {
    pub fn open(update: &mut Update<'_>) -> Self {
        let shelves = vec![Shelf::Collections, Shelf::Games];
        update.order(Order::List(shelves[0]));
        Self {
            loading: Some(Loading { shelves, collections: BTreeSet::new() }),
            own_files: OwnFiles::default(),
            sources: Vec::new(),
            filter: Filter::default(),
            shows_filter: false,
            are_years_wrong: false,
            page: 0,
            found: None,
        }
    }

    pub fn listed(&mut self, ids: &[GameId], update: &mut Update<'_>) {
        let Some(loading) = self.loading.as_mut().filter(|it| !it.shelves.is_empty()) else { return };
        if loading.shelves.remove(0) == Shelf::Collections {
            loading.collections.extend(ids);
            for &id in ids {
                update.order(Order::Load(File::Collection(id)));
            }
        } else if !ids.is_empty() {
            self.own_files = OwnFiles { total: ids.len(), left: ids.len() };
            let files = GameFiles { ids: ids.to_vec(), contents: Vec::new(), language: update.language() };
            update.order(Order::Start(Task::Collect(files)));
        }
        if let Some(&next) = loading.shelves.first() {
            update.order(Order::List(next));
        }
        self.finish_loading();
    }

    pub fn loaded(&mut self, id: GameId, contents: Option<Shelved>) {
        if let Some(Shelved::OwnGames { games, files_left }) = contents {
            // An earlier opening of the explorer may have asked for them.
            if files_left < self.own_files.left {
                self.own_files.left = files_left;
                self.sources.push(Source { id: None, name: String::new(), games, is_repeat: Vec::new() });
            }
        } else if let Some(loading) = &mut self.loading
            && loading.collections.remove(&id)
            && let Some(Shelved::Collection(saved)) = contents
        {
            self.sources.push(Source { id: Some(id), name: saved.name, games: saved.games, is_repeat: Vec::new() });
        }
        self.finish_loading();
    }

    fn finish_loading(&mut self) {
        let OwnFiles { total, left } = self.own_files;
        let has_first_batch = left < total || total == 0;
        self.loading.take_if(|it| it.shelves.is_empty() && it.collections.is_empty() && has_first_batch);
        if self.loading.is_none() {
            self.sources.sort_by_key(|source| (source.id.is_none(), source.id));
            self.mark_repeats();
        }
    }

    /// The percentage of the player's own games that has been read, unless all have.
    pub fn own_percent(&self) -> Option<usize> {
        let OwnFiles { total, left } = self.own_files;
        (left > 0).then(|| 100 * (total - left) / total)
    }

    /// How many finished games of the player's own have been read.
    pub fn own_count(&self) -> usize {
        self.sources.iter().filter(|source| source.id.is_none()).map(|source| source.games.count()).sum()
    }

    /// A player may well play one game twice, so their own are not repeats of each other.
    fn mark_repeats(&mut self) {
        let mut seen = HashSet::new();
        for source in &mut self.sources {
            let is_repeat =
                |fingerprint| if source.id.is_some() { !seen.insert(fingerprint) } else { seen.contains(&fingerprint) };
            source.is_repeat = source.games.fingerprints().map(is_repeat).collect();
        }
    }

    pub fn forget(&mut self, id: GameId) {
        self.sources.retain(|source| source.id != Some(id));
        self.mark_repeats();
    }

    pub fn search(&mut self, here: &Position) {
        if self.loading.is_some() {
            return;
        }
        let query = Query::new(&here.board, here.game.to_move());
        let mut all = Tally::default();
        let mut by_point = [Tally::default(); POINTS];
        let mut hits = Vec::new();
        for (place, source) in self.sources.iter().enumerate() {
            for hit in source.games.search(&query, &self.filter).filter(|hit| !source.is_repeat[hit.game]) {
                all.add(hit.result);
                if let Some(point) = hit.next.and_then(gomoku_rules::Move::point) {
                    by_point[point.index()].add(hit.result);
                }
                hits.push((place, hit));
            }
        }
        let mut moves: Vec<_> = Point::all().zip(by_point).filter(|(_, tally)| tally.games > 0).collect();
        moves.sort_by_key(|(_, tally)| Reverse(tally.games));
        self.found = Some(Found { all, moves, games: latest(hits, PAGE * self.page..PAGE * (self.page + 1)) });
    }

    pub fn record(&self, source: usize, hit: Hit) -> Option<Record> {
        self.sources.get(source)?.games.record(hit)
    }
}

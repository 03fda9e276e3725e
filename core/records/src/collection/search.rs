//! One search through several collections, as a request and an answer that can pass between workers.
//!
//! A worker may share no memory with whoever asks, and collections are large. So a [`Searcher`] keeps those that it has
//! been sent, and a later [`Search`] names them by their keys.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::{Deref, Range};
use std::sync::Arc;

use gomoku_rules::{Board, Move, POINTS, Point, Stone};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Collection, Filter, Hit, Query, Tally, latest};

/// Stands for the contents of a collection. It is never stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct CollectionKey(u64);

/// A collection with its key. A clone shares its memory.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SharedCollection {
    key: CollectionKey,
    games: Arc<Collection>,
}

impl SharedCollection {
    /// Reads all of it once, to find its key.
    pub fn new(games: Collection) -> Self {
        let key = CollectionKey(BuildHasherDefault::<DefaultHasher>::default().hash_one(&games));
        Self { key, games: Arc::new(games) }
    }

    /// What a [`Search`] calls it.
    pub const fn key(&self) -> CollectionKey {
        self.key
    }
}

impl Deref for SharedCollection {
    type Target = Collection;

    fn deref(&self) -> &Collection {
        &self.games
    }
}

impl Serialize for SharedCollection {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.key, &*self.games).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for SharedCollection {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (key, games) = Deserialize::deserialize(deserializer)?;
        Ok(Self { key, games: Arc::new(games) })
    }
}

/// One of the collections to search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchSource {
    /// Which one.
    pub key: CollectionKey,
    /// It has the player's own games. A player may well play one game twice, so they are not duplicates of each other.
    pub is_own: bool,
}

/// What to look for, and where. The default searches nothing, and so makes a [`Searcher`] let go of all that it has.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    /// A game that is also in an earlier one is a duplicate, and is not counted.
    pub sources: Vec<SearchSource>,
    /// Those of the sources that the searcher may not have.
    pub enclosed: Vec<SharedCollection>,
    /// The stones of the position.
    pub stones: Vec<(Point, Stone)>,
    /// Otherwise Black is to move.
    pub is_whites_turn: bool,
    /// Which games count.
    pub filter: Filter,
    /// Which of the games to list, when the latest is first.
    pub listed: Range<usize>,
}

/// What a [`Search`] found.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    /// The games that reach the position.
    pub all: Tally,
    /// What they played next, with the most played first.
    pub moves: Vec<(Point, Tally)>,
    /// The games to list, each with the place of its source.
    pub games: Vec<(usize, Hit)>,
    /// How many games of each source are duplicates, whatever their positions.
    pub duplicates: Vec<usize>,
}

/// Does searches, and keeps the collections of the latest.
#[derive(Debug, Default)]
pub struct Searcher {
    sources: Vec<SearchSource>,
    held: Vec<Held>,
}

#[derive(Debug)]
struct Held {
    games: SharedCollection,
    is_duplicate: Vec<bool>,
    duplicates: usize,
}

impl Searcher {
    /// Gives nothing if it lacks one of the sources. The search then has to be made again, with all of them enclosed.
    pub fn search(&mut self, search: &Search) -> Option<Found> {
        if self.sources != search.sources {
            self.take_sources(search)?;
        }
        let mut board = Board::default();
        for &(point, stone) in &search.stones {
            board.set(point, Some(stone));
        }
        let query = Query::new(&board, if search.is_whites_turn { Stone::White } else { Stone::Black });
        let mut all = Tally::default();
        let mut by_point = [Tally::default(); POINTS];
        let mut hits = Vec::new();
        for (place, held) in self.held.iter().enumerate() {
            for hit in held.games.search(&query, &search.filter).filter(|hit| !held.is_duplicate[hit.game]) {
                all.add(hit.result);
                if let Some(point) = hit.next.and_then(Move::point) {
                    by_point[point.index()].add(hit.result);
                }
                hits.push((place, hit));
            }
        }
        let mut moves: Vec<_> = Point::all().zip(by_point).filter(|(_, tally)| tally.games > 0).collect();
        moves.sort_by_key(|(_, tally)| Reverse(tally.games));
        let duplicates = self.held.iter().map(|held| held.duplicates).collect();
        Some(Found { all, moves, games: latest(hits, search.listed.clone()), duplicates })
    }

    fn take_sources(&mut self, search: &Search) -> Option<()> {
        let mut seen = HashSet::new();
        let mut held = Vec::new();
        for source in &search.sources {
            let mut known = search.enclosed.iter().chain(self.held.iter().map(|held| &held.games));
            let games = known.find(|games| games.key == source.key)?.clone();
            let is_duplicate: Vec<bool> = games
                .fingerprints()
                .map(|fingerprint| if source.is_own { seen.contains(&fingerprint) } else { !seen.insert(fingerprint) })
                .collect();
            let duplicates = is_duplicate.iter().filter(|&&is_duplicate| is_duplicate).count();
            held.push(Held { games, is_duplicate, duplicates });
        }
        *self = Self { sources: search.sources.clone(), held };
        Some(())
    }
}

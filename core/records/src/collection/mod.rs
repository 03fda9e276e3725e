//! Many games, packed so that all of them can be searched for a position at once. Each keeps its main line at a byte a
//! move, its players, event, date, rule set and result.

mod dates;
mod query;
mod search;

use std::collections::HashMap;

use gomoku_rules::{Board, Move, POINTS, Point, RuleSet, Stone, Symmetry};
pub use query::{Filter, Hit, Query, Score, Tally, latest};
pub use search::{CollectionKey, Found, Search, SearchSource, Searcher, SharedCollection};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::write::plain_moves;
use crate::{Cause, Ending, Error, Info, NodeId, Record, Tree};

/// A point's code is its index.
const PASS: u8 = POINTS as u8;

/// Games in the order that they were added. Files store it, so its fields are a format.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Collection {
    /// Each name, event and date once.
    texts: Vec<String>,
    games: Vec<Entry>,
    /// Those of every game, one after another.
    #[serde(with = "base64_text")]
    moves: Vec<u8>,
    /// For each text that is a game's date, that date as [`Hit::date`] gives it.
    #[serde(skip)]
    dates: Vec<u32>,
}

impl Serialize for Collection {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// Completes the stored fields with what follows from them.
impl<'de> Deserialize<'de> for Collection {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut collection = Self::deserialize(deserializer)?;
        if collection.is_sound() {
            collection.read_dates();
            collection.referee_games_without_result();
        }
        Ok(collection)
    }
}

/// Where its moves end, its fingerprint, the texts of Black, White, event and date, its rule set, and its result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Entry(u32, u64, [u32; 4], RuleSet, Option<Score>);

mod base64_text {
    use base64::Engine;
    use base64::engine::general_purpose::STANDARD;
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&STANDARD.encode(bytes))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
        STANDARD.decode(String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

fn code(next: Move) -> u8 {
    next.point().map_or(PASS, |point| point.index() as u8)
}

fn turned(code: u8, symmetry: Symmetry) -> Move {
    Point::from_index(code.into()).map_or(Move::Pass, |point| symmetry.apply(point).into())
}

/// The same for the same players and moves, however the board is turned and the names are ordered or capitalised. It is
/// 64-bit FNV-1a, and can never change.
fn fingerprint(moves: &[u8], info: &Info) -> u64 {
    let turning = |symmetry| moves.iter().map(move |&each| code(turned(each, symmetry)));
    let least = Symmetry::ALL.into_iter().min_by(|&one, &other| turning(one).cmp(turning(other)));
    let name = |name: &str| {
        let name = name.to_lowercase();
        let mut words: Vec<_> = name.split(|sign: char| !sign.is_alphanumeric()).collect();
        words.sort_unstable();
        words.concat() + "\n"
    };
    let bytes =
        (name(&info.black) + &name(&info.white)).into_bytes().into_iter().chain(least.into_iter().flat_map(turning));
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// The result that the stones alone show: the first five, or a full board.
fn result_on_board(moves: &[u8], rule: RuleSet) -> Option<Score> {
    let mut board = Board::default();
    for (ply, &code) in moves.iter().enumerate() {
        let Some(point) = Point::from_index(code.into()) else { continue };
        let stone = Stone::after(ply);
        if board.wins(rule, stone, point) {
            return Some(Score::of(Some(stone)));
        }
        board.set(point, Some(stone));
    }
    board.is_full().then_some(Score::Draw)
}

/// Makes a [`Collection`].
#[derive(Debug, Default)]
pub struct Collector {
    collection: Collection,
    places: HashMap<String, u32>,
}

impl Collector {
    /// Adds a record's main line.
    ///
    /// # Errors
    /// If it has no moves, or does not start from the empty board with the colours taking turns.
    pub fn add(&mut self, record: &Record) -> Result<(), Error> {
        let moves: Vec<_> = plain_moves(record)?.into_iter().map(code).collect();
        if moves.is_empty() {
            return Err(Cause::NoMoves.into());
        }
        let info = &record.info;
        let event = if info.event.is_empty() && info.black.is_empty() { &info.title } else { &info.event };
        let texts = [&info.black, &info.white, event, &info.date].map(|text| self.place_of(text));
        let rule = record.rule();
        let result = record.result_at(record.tree.end_of_line(NodeId::ROOT), rule);
        let result = result.map(|ending| Score::of(ending.winner));
        let Collection { games, moves: all, .. } = &mut self.collection;
        all.extend_from_slice(&moves);
        games.push(Entry(all.len() as u32, fingerprint(&moves, info), texts, rule, result));
        Ok(())
    }

    fn place_of(&mut self, text: &str) -> u32 {
        if let Some(&place) = self.places.get(text) {
            return place;
        }
        self.collection.texts.push(text.to_owned());
        *self.places.entry(text.to_owned()).or_insert(self.collection.texts.len() as u32 - 1)
    }

    /// All that has been added.
    pub fn finish(mut self) -> Collection {
        self.collection.read_dates();
        self.collection
    }
}

impl Collection {
    /// How many games it has.
    pub fn count(&self) -> usize {
        self.games.len()
    }

    /// One for each game. Two games with the same one are duplicates.
    pub fn fingerprints(&self) -> impl Iterator<Item = u64> {
        self.games.iter().map(|entry| entry.1)
    }

    /// Whether its parts fit together, as those of a damaged file may not.
    pub fn is_sound(&self) -> bool {
        self.games.is_sorted_by_key(|entry| entry.0)
            && self.games.last().map_or(0, |entry| entry.0 as usize) == self.moves.len()
            && self.games.iter().flat_map(|entry| entry.2).all(|place| (place as usize) < self.texts.len())
            && self.moves.iter().all(|&code| code <= PASS)
    }

    fn read_dates(&mut self) {
        let mut written = vec![""; self.texts.len()];
        for &Entry(_, _, [.., date], ..) in &self.games {
            written[date as usize] = &self.texts[date as usize];
        }
        self.dates = dates::read_all(&written);
    }

    /// Files that were saved by 0.2.0 have only the results that their records stated.
    fn referee_games_without_result(&mut self) {
        for game in 0..self.games.len() {
            if let Entry(.., rule, None) = self.games[game] {
                self.games[game].4 = result_on_board(self.moves_of(game), rule);
            }
        }
    }

    fn moves_of(&self, game: usize) -> &[u8] {
        let start = game.checked_sub(1).map_or(0, |before| self.games[before].0);
        &self.moves[start as usize..self.games[game].0 as usize]
    }

    /// A game that a search has found, turned to match the position that was looked for.
    pub fn record(&self, hit: Hit) -> Option<Record> {
        let Entry(_, _, texts, rule, result) = *self.games.get(hit.game)?;
        let [black, white, event, date] = texts.map(|place| self.texts[place as usize].clone());
        let result = result.map(|result| Ending { winner: result.winner(), by: None });
        let mut tree = Tree::default();
        let moves = self.moves_of(hit.game).iter().map(|&code| turned(code, Symmetry::ALL[usize::from(hit.turning)]));
        moves.enumerate().fold(NodeId::ROOT, |node, (ply, next)| tree.add(node, Stone::after(ply), next));
        Some(Record { info: Info { black, white, event, date, result, rule: Some(rule), ..Info::default() }, tree })
    }
}

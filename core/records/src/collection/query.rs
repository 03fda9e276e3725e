//! Finding the games that reach a position, in any orientation and any order of moves.
//!
//! There is no index. A table says, for each stone, under which of the eight turnings it is in the position, and a game is
//! followed only until no turning is left. For nearly all games that takes a few moves.

use std::cmp::Reverse;
use std::ops::Range;

use gomoku_rules::{Board, Move, POINTS, Point, RuleSet, Stone, Symmetry};
use serde::{Deserialize, Serialize};

use super::{Collection, Entry, PASS, code, turned};
use crate::{NodeId, Record};

/// How a game came out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Score {
    Black,
    Draw,
    White,
}

impl Score {
    pub(super) const fn of(winner: Option<Stone>) -> Self {
        match winner {
            Some(Stone::Black) => Self::Black,
            None => Self::Draw,
            Some(Stone::White) => Self::White,
        }
    }

    /// Nobody, for a draw.
    pub const fn winner(self) -> Option<Stone> {
        match self {
            Self::Black => Some(Stone::Black),
            Self::Draw => None,
            Self::White => Some(Stone::White),
        }
    }
}

/// Which games to look at. An empty part lets all through.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filter {
    /// Words that are all in one of the players' names.
    pub player: String,
    /// Words that are all in the event's name.
    pub event: String,
    /// The first and the last year.
    pub years: Option<(u16, u16)>,
    /// The rule set.
    pub rule: Option<RuleSet>,
    /// The result.
    pub result: Option<Score>,
}

/// A game that reaches the position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hit {
    /// Its place in its collection, from 0.
    pub game: usize,
    /// After how many moves.
    pub ply: usize,
    /// What came next, in the position's own orientation. Moves that its symmetry makes alike are all given as one.
    pub next: Option<Move>,
    /// How it came out.
    pub result: Option<Score>,
    /// When it was played, as a number like 20240425. Each part that the record does not give is zero.
    pub date: u32,
    /// The place in [`Symmetry::ALL`] of what takes the game to the position.
    pub(super) turning: u8,
}

/// The hits that stand at some `places` when all are listed latest first. Each comes with the number of its collection.
/// Games with no date come last. Of those with the same date, the one that was added later comes first.
pub fn latest(mut hits: Vec<(usize, Hit)>, places: Range<usize>) -> Vec<(usize, Hit)> {
    let order = |&(collection, hit): &(usize, Hit)| Reverse((hit.date, collection, hit.game));
    if places.end < hits.len() {
        hits.select_nth_unstable_by_key(places.end, order);
        hits.truncate(places.end);
    }
    hits.sort_unstable_by_key(order);
    hits.get(places.start..).unwrap_or_default().to_vec()
}

/// The results of some games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// With or without a result.
    pub games: usize,
    results: [usize; 3],
}

impl Tally {
    /// Counts one more.
    pub fn add(&mut self, result: Option<Score>) {
        self.games += 1;
        if let Some(result) = result {
            self.results[result as usize] += 1;
        }
    }

    /// The share of the games with a result that a side won, from 0 to 1.
    pub fn wins(self, side: Stone) -> f32 {
        let decided: usize = self.results.iter().sum();
        self.results[Score::of(Some(side)) as usize] as f32 / decided.max(1) as f32
    }

    /// A side's share of the points, out of 100, if any game has a result.
    pub fn score(self, side: Stone) -> Option<usize> {
        let [black, draws, white] = self.results;
        let (halves, total) = (2 * if side == Stone::Black { black } else { white } + draws, black + draws + white);
        (100 * halves + total).checked_div(2 * total)
    }
}

/// A position to look for.
#[derive(Debug)]
pub struct Query {
    /// By colour and move: a bit for each turning under which the position has that stone.
    turnings: [[u8; 256]; 2],
    stones: usize,
    to_move: Stone,
}

impl Query {
    /// The side to move has to be the same too.
    pub fn new(board: &Board, to_move: Stone) -> Self {
        let mut turnings = [[0; 256]; 2];
        for (point, stone) in board.stones() {
            for (bit, symmetry) in Symmetry::ALL.into_iter().enumerate() {
                turnings[stone as usize][symmetry.inverse().apply(point).index()] |= 1 << bit;
            }
        }
        [turnings[0][POINTS], turnings[1][POINTS]] = [u8::MAX; 2];
        Self { turnings, stones: board.stones().count(), to_move }
    }

    /// After how many moves a game reaches it, and under which turnings.
    fn reached_in(&self, moves: &[u8]) -> Option<(usize, u8)> {
        let (mut stones, mut left, mut ply) = (0, u8::MAX, 0);
        while stones < self.stones || Stone::after(ply) != self.to_move {
            let next = *moves.get(ply)?;
            left &= self.turnings[ply % 2][usize::from(next)];
            if left == 0 {
                return None;
            }
            (stones, ply) = (stones + usize::from(next != PASS), ply + 1);
        }
        Some((ply, left))
    }

    /// After how many moves the main line of any record reaches it, set-ups and all.
    pub fn reached_by(&self, Record { tree, .. }: &Record) -> Option<usize> {
        let (mut board, mut moves) = (Board::default(), 0);
        let fits = |left: u8, (point, stone): (Point, Stone)| left & self.turnings[stone as usize][point.index()];
        let is_reached = |&node: &NodeId| {
            tree.apply(node, &mut board);
            moves += usize::from(tree.play(node).is_some());
            board.stones().try_fold(u8::MAX, |left, stone| Some(fits(left, stone)).filter(|&left| left != 0)).is_some()
                && board.stones().count() == self.stones
                && tree.to_move(node) == self.to_move
        };
        tree.main_line().iter().any(is_reached).then_some(moves)
    }
}

impl Collection {
    /// The games that pass the filter and reach the position, in their order.
    pub fn search<'a>(&'a self, query: &'a Query, filter: &'a Filter) -> impl Iterator<Item = Hit> {
        let having = |words: &str| {
            let words = words.to_lowercase();
            let has_all = |text: &String| words.split_whitespace().all(|word| text.to_lowercase().contains(word));
            (!words.trim().is_empty()).then(|| self.texts.iter().map(has_all).collect::<Vec<_>>())
        };
        let players = having(&filter.player);
        let events = having(&filter.event);
        self.games.iter().enumerate().filter_map(
            move |(game, &Entry(_, _, [black, white, event, date], rule, result))| {
                let passes =
                    |allowed: &Option<Vec<bool>>, text: u32| allowed.as_ref().is_none_or(|it| it[text as usize]);
                let date = *self.dates.get(date as usize)?;
                let year = (date / 10_000) as u16;
                let is_wanted = (passes(&players, black) || passes(&players, white))
                    && passes(&events, event)
                    && filter.years.is_none_or(|(first, last)| (first..=last).contains(&year))
                    && filter.rule.is_none_or(|wanted| wanted == rule)
                    && filter.result.is_none_or(|wanted| Some(wanted) == result);
                let moves = Some(self.moves_of(game)).filter(|_| is_wanted)?;
                let (ply, left) = query.reached_in(moves)?;
                let next = |turning: u8| moves.get(ply).map(|&next| turned(next, Symmetry::ALL[usize::from(turning)]));
                let turning = (0..8)
                    .filter(|bit| left >> bit & 1 == 1)
                    .max_by_key(|&bit| (next(bit).map(code), u8::MAX - bit))?;
                Some(Hit { game, ply, next: next(turning), result, date, turning })
            },
        )
    }
}

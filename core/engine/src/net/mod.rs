//! The learned evaluation and move ordering.
//!
//! Each line pattern has a row of small integers. An empty cell's four rows, added and clipped at
//! zero, are its activations. For a third of them, what other cells send is added before the clip.
//! Their totals over the board feed a hidden layer, which gives the value and also the weights that
//! turn a cell's activations into its ordering score.

mod packing;
mod ranking;
mod weights;
mod whole;

use std::array::from_fn;

use gomoku_rules::{RuleSet, Stone};

pub(crate) use packing::fetched_network;
pub use packing::network_assets;
pub(crate) use ranking::Ranking;
pub use weights::{BadWeights, Head, Layer, Network};
use whole::{Units, WholeHead};

use crate::board::Position;
use crate::cell::{Cell, Cells, Grid};
pub use crate::simd::HIDDEN;
use crate::simd::{Accumulator, CHANNELS, LANES, PART, Simd};

/// The hidden layer sees the totals times this.
pub const TOTAL_SCALE: f32 = 1.0 / 256.0;
/// An activation that counts as 1 in an ordering score.
pub const ACTIVATION_ONE: f32 = 64.0;
/// The largest ordering weight, which is stored in a byte.
pub const ORDER_LIMIT: f32 = 127.0 / ORDER_ONE;
/// The score at which the odds of winning are e to 1.
pub const SCORE_SCALE: f32 = 200.0;
/// The number of ways in which a cell can lie from a recent move.
pub const BEARINGS: usize = 21;

const ORDER_ONE: f32 = 32.0;
/// The ordering score that makes a move e times as likely to be best.
pub(crate) const NAT: i32 = (ACTIVATION_ONE * ORDER_ONE) as i32;
/// No evaluation goes beyond this, so none looks like a proved win.
const EVALUATION_LIMIT: f32 = 3000.0;
/// The largest spread, which is stored in five bits.
const SPREAD_LIMIT: f32 = 31.0;

/// What the network makes of a position, for the side to move.
#[derive(Clone, Copy)]
pub(crate) struct Value {
    pub score: i32,
    /// How far from the score a search is likely to end up, in sixteenths of [`SCORE_SCALE`].
    pub spread: u8,
}

/// Turns channels from Black's first in each part to the mover's first, or back.
#[inline]
pub fn mover_first<T>(mut channels: [T; CHANNELS], side: Stone) -> [T; CHANNELS] {
    if side == Stone::White {
        for part in channels.as_chunks_mut::<PART>().0 {
            let (black, white) = part.split_at_mut(LANES);
            black.swap_with_slice(white);
        }
    }
    channels
}

/// How one cell lies from another, up to symmetry; beyond five steps all distances are alike.
pub(crate) fn bearing(from: Cell, to: Cell) -> usize {
    if from == Cell::NONE {
        0
    } else {
        offset_bearing(from.column().abs_diff(to.column()), from.row().abs_diff(to.row()))
    }
}

fn offset_bearing(across: usize, up: usize) -> usize {
    let (short, long) = (across.min(up), across.max(up));
    if long > 5 { 0 } else { long * (long + 1) / 2 + short }
}

/// The ordering score for each offset from a recent move, which lies at row 15, column 15. The
/// board is a window onto this, so whole rows can be added at once.
struct Closeness([[i16; 32]; 32]);

impl Closeness {
    fn new(bearings: &[f32; BEARINGS]) -> Self {
        // Only differences matter, and the limit leaves room to add two such grids.
        let scores = bearings.map(|score| ((score - bearings[0]).clamp(-4.0, 4.0) * NAT as f32) as i16);
        Self(from_fn(|row| from_fn(|column| scores[offset_bearing(column.abs_diff(15), row.abs_diff(15))])))
    }

    fn add_to(&self, scores: &mut Grid<i16>, from: Cell) {
        if from != Cell::NONE {
            for (row, window) in scores.0.as_chunks_mut::<16>().0.iter_mut().zip(&self.0[15 - from.row()..][..16]) {
                let window = &window[15 - from.column()..][..16];
                *row = from_fn(|column| row[column] + window[column]);
            }
        }
    }
}

/// Applies a network to the positions of one game.
pub(crate) struct Evaluator<'a> {
    network: &'a Network,
    simd: Simd,
    accumulator: Accumulator,
    /// By side to move, then for the last move and the one before.
    closeness: [[Closeness; 2]; 2],
    heads: [&'a WholeHead; 2],
    hidden: Units,
    /// The position that `hidden` belongs to.
    hash: Option<u64>,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network, rule: RuleSet, simd: Simd) -> Self {
        let closeness =
            [Stone::Black, Stone::White].map(|side| network.head(rule, side).bearings.each_ref().map(Closeness::new));
        let heads = [Stone::Black, Stone::White].map(|side| network.whole_head(rule, side));
        Self { network, simd, closeness, heads, accumulator: Accumulator::default(), hidden: [0; HIDDEN], hash: None }
    }

    fn follow(&mut self, position: &Position) -> &'a WholeHead {
        let head = self.heads[position.side() as usize];
        if self.hash.replace(position.hash()) != Some(position.hash()) {
            let (rows, mixing) = (self.network.rows(position.rule()), &self.network.mixing);
            self.simd.refresh(&mut self.accumulator, rows, mixing, position.patterns());
            self.simd.mix(&mut self.accumulator, mixing, position.stones(), position.near());
            self.hidden = head.hidden(self.simd, &self.accumulator.totals);
        }
        head
    }

    pub fn value(&mut self, position: &Position) -> Value {
        let [odds, spread] = self.follow(position).value(self.simd, &self.hidden);
        let score = (odds * SCORE_SCALE).clamp(-EVALUATION_LIMIT, EVALUATION_LIMIT) as i32;
        Value { score, spread: (16.0 * spread).clamp(0.0, SPREAD_LIMIT) as u8 }
    }

    /// Scores `cells` in units of 1 / [`NAT`].
    pub fn order(&mut self, position: &Position, cells: Cells) -> Ranking {
        let weights = self.follow(position).order(self.simd, &self.hidden);
        let mut bonus = Grid::filled(0);
        for (closeness, from) in self.closeness[position.side() as usize].iter().zip(position.recent()) {
            closeness.add_to(&mut bonus, from);
        }
        let score = |cells: &_, dots: &mut _| self.simd.dots(&self.accumulator.activations, &weights, cells, dots);
        Ranking::new(self.simd, cells, score, &bonus)
    }
}

#[cfg(test)]
mod tests {
    use gomoku_rules::{Game, Move, Symmetry};
    use proptest::prelude::*;
    use proptest::test_runner::TestRunner;

    use super::*;
    use crate::board::tests::{crowded_games, seeded};

    /// The value, and every empty cell's ordering score from the best down.
    fn outputs(evaluator: &mut Evaluator, game: &Game) -> (i32, u8, Vec<i32>) {
        let position = Position::new(game, Simd::detect());
        let Value { score, spread } = evaluator.value(&position);
        (score, spread, evaluator.order(&position, position.empty()).map(|(_, score)| score).collect())
    }

    #[test]
    fn what_it_looked_at_before_makes_no_difference() {
        let network = Network::shipped();
        let check = |mut game: Game| {
            let rule = game.rule();
            let evaluator = || Evaluator::new(&network, rule, Simd::detect());
            let mut used = evaluator();
            while game.moves().len() > 3 {
                prop_assert_eq!(outputs(&mut used, &game), outputs(&mut evaluator(), &game), "{}", game);
                for _ in 0..3 {
                    game.undo();
                }
            }
            Ok(())
        };
        TestRunner::new(seeded(30)).run(&crowded_games(20..70), check).unwrap();
    }

    /// It also shows that no window or neighbour wraps round an edge. Rows are added in pairs that every symmetry keeps.
    #[test]
    fn a_position_is_judged_alike_in_all_eight_orientations() {
        let network = Network::shipped();
        for rule in RuleSet::ALL {
            let game = Game::parse(rule, "o1 a2 n1 b2 o2 a3 o15 a15 n14 b14 m1 h8 o8 a9 n8 a8").unwrap();
            let mut evaluator = Evaluator::new(&network, rule, Simd::detect());
            for symmetry in Symmetry::all() {
                let mut turned = Game::new(rule);
                for point in game.moves().iter().copied().filter_map(Move::point) {
                    turned.play(symmetry.apply(point).into()).unwrap();
                }
                assert_eq!(outputs(&mut evaluator, &turned), outputs(&mut evaluator, &game), "{turned}");
            }
        }
    }
}

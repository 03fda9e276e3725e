//! What is thought of a position, in the form that passes to and from the teacher.

use bytemuck::{Pod, Zeroable};
use gomoku_engine::training::{Oracle, Sandbox};
use gomoku_rules::Point;

/// No more moves than this are considered in any position.
pub const MOVES: usize = 24;
/// Values are kept this far inside -1 and 1, so that their odds are finite.
const SUREST: f32 = 0.9995;

/// The chance of winning and the likeliest moves.
#[derive(Debug, Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Verdict {
    /// The logarithm of the mover's odds of winning, a draw counting half.
    pub odds: f32,
    /// By [`Point::index`].
    points: [f32; MOVES],
    /// Of each being the best move. Zero where a place is not used.
    chances: [f32; MOVES],
}

/// From a value, which runs from -1 for a loss to 1 for a win, to the logarithm of the odds.
pub fn odds(value: f32) -> f32 {
    2.0 * value.clamp(-SUREST, SUREST).atanh()
}

impl Verdict {
    /// From moves with their scores in nats. Any after the first [`MOVES`] are left out.
    pub fn new(odds: f32, scores: impl Iterator<Item = (Point, f32)>) -> Self {
        let mut verdict = Self { odds, points: [0.0; MOVES], chances: [f32::NEG_INFINITY; MOVES] };
        for (place, (point, score)) in (0..MOVES).zip(scores) {
            (verdict.points[place], verdict.chances[place]) = (point.index() as f32, score);
        }
        let top = verdict.chances.into_iter().fold(f32::MIN, f32::max);
        let weights = verdict.chances.map(|score| (score - top).exp());
        let sum: f32 = weights.iter().sum();
        Self { chances: weights.map(|weight| weight / sum), ..verdict }
    }

    /// What the engine's own network thinks of an open position.
    pub fn of(oracle: &mut Oracle<'_>, open: &Sandbox) -> Self {
        let (odds, scores) = oracle.ask(open);
        Self::new(odds, scores)
    }

    /// The inverse of [`odds`].
    pub fn value(&self) -> f32 {
        (self.odds / 2.0).tanh()
    }

    /// Each move with its chance of being the best.
    pub fn moves(&self) -> impl Iterator<Item = (Point, f32)> {
        let used = self.points.into_iter().zip(self.chances).filter(|&(_, chance)| chance > 0.0);
        used.filter_map(|(index, chance)| Some((Point::from_index(index as usize)?, chance)))
    }
}

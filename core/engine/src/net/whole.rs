//! A head in whole numbers, which is how the search runs it: they take half the memory and half the instructions of the
//! floats that it was trained in.

use std::array::from_fn;

use bytemuck::must_cast_ref;
use gomoku_rules::Stone;

use super::{HIDDEN, Head, Layer, ORDER_LIMIT, ORDER_ONE, TOTAL_SCALE, mover_first};
use crate::simd::{CHANNELS, Dense, Row, Simd};

/// A weight of 1, and a hidden unit of 1. A layer's sums are in units of their product.
pub(super) const WEIGHT_ONE: f32 = 4096.0;
const UNIT_ONE: f32 = 512.0;
const SUM_ONE: f32 = WEIGHT_ONE * UNIT_ONE;
/// A weight of 1 in the first layer, whose inputs are totals and not units.
pub(super) const HIDDEN_WEIGHT_ONE: f32 = WEIGHT_ONE * TOTAL_SCALE * UNIT_ONE;

pub(super) type Units = [i16; HIDDEN];

/// As [`Head`], but with Black's channels first whoever is to move.
#[derive(Clone)]
pub(super) struct WholeHead {
    hidden: Dense<{ CHANNELS / 2 }>,
    deeper: Dense<{ HIDDEN / 2 }>,
    /// Each output's weights and bias.
    value: [(Units, i32); 2],
    order: [Dense<{ HIDDEN / 2 }>; CHANNELS / HIDDEN],
}

fn whole(weight: f32) -> i16 {
    (weight * WEIGHT_ONE).round() as i16
}

/// `weight` is asked by input and then by output.
fn dense<const PAIRS: usize>(weight: impl Fn(usize, usize) -> f32, bias: impl Fn(usize) -> f32) -> Dense<PAIRS> {
    let whole = |input, output| whole(weight(input, output));
    Dense {
        weights: from_fn(|pair| from_fn(|output| [whole(2 * pair, output), whole(2 * pair + 1, output)])),
        bias: from_fn(|output| (bias(output) * SUM_ONE) as i32),
    }
}

/// Sums as numbers of which `one` counts as 1, within some bounds.
#[inline]
fn rescaled(sums: [i32; HIDDEN], one: f32, least: i32, most: i32) -> Units {
    let shift = ((SUM_ONE / one) as u32).ilog2();
    let mut units = [0; HIDDEN];
    for (unit, sum) in units.iter_mut().zip(sums) {
        *unit = (sum.wrapping_add(1 << (shift - 1)) >> shift).max(least).min(most) as i16;
    }
    units
}

impl WholeHead {
    pub fn new(Head { hidden, deeper, value, order, .. }: &Head, side: Stone) -> Self {
        let channel: [usize; CHANNELS] = mover_first(from_fn(|at| at), side);
        let part = |part: usize| {
            let output = |at: usize| channel[part * HIDDEN + at];
            dense(|input, at| order.weights[input][output(at)], |at| order.bias[output(at)])
        };
        let Layer { weights, bias } = value;
        Self {
            hidden: dense(
                |input, at| hidden.weights[channel[input]][at] * TOTAL_SCALE * UNIT_ONE,
                |at| hidden.bias[at],
            ),
            deeper: dense(|input, at| deeper.weights[input][at], |at| deeper.bias[at]),
            value: from_fn(|output| (weights.map(|weights| whole(weights[output])), (bias[output] * SUM_ONE) as i32)),
            order: from_fn(part),
        }
    }

    pub fn hidden(&self, simd: Simd, totals: &[i16; CHANNELS]) -> Units {
        rescaled(simd.apply(&self.hidden, must_cast_ref(totals)), UNIT_ONE, 0, i16::MAX.into())
    }

    /// The logarithm of the odds of winning, and the spread.
    pub fn value(&self, simd: Simd, hidden: &Units) -> [f32; 2] {
        let deeper = rescaled(simd.apply(&self.deeper, must_cast_ref(hidden)), UNIT_ONE, 0, i16::MAX.into());
        let output = |(weights, bias): &(Units, i32)| {
            let dot = |units: &Units| {
                let products = units.iter().zip(weights).map(|(&unit, &weight)| i32::from(unit) * i32::from(weight));
                products.fold(0, i32::wrapping_add)
            };
            bias.wrapping_add(dot(hidden)).wrapping_add(dot(&deeper)) as f32 / SUM_ONE
        };
        [output(&self.value[0]), output(&self.value[1])]
    }

    /// The weight of each of a cell's activations in its ordering score.
    pub fn order(&self, simd: Simd, hidden: &Units) -> Row {
        const LIMIT: i32 = (ORDER_LIMIT * ORDER_ONE) as i32;
        let mut row = Row([0; CHANNELS]);
        for (bytes, layer) in row.0.as_chunks_mut::<HIDDEN>().0.iter_mut().zip(&self.order) {
            let weights = rescaled(simd.apply(layer, must_cast_ref(hidden)), ORDER_ONE, -LIMIT, LIMIT);
            bytes.iter_mut().zip(weights).for_each(|(byte, weight)| *byte = weight as i8);
        }
        row
    }
}

//! The network's loss on a sample, and its gradient.
//!
//! The first layer runs on the very integers that the engine uses, and gradients pass straight
//! through the rounding, so training makes up for it.

use gomoku_engine::training::{
    ACTIVATION_ONE, CHANNELS, HIDDEN, Head, Layer, Network, ORDER_LIMIT, PATTERNS, TOTAL_SCALE, activate,
};
use gomoku_rules::Stone;

use super::sample::{Sample, sigmoid};

/// How much more the value counts than the ordering.
const VALUE_WEIGHT: f32 = 6.0;

type Channels = [f32; CHANNELS];

/// The gradient of a row, aligned because adding to these is most of the trainer's work.
#[derive(Clone)]
#[repr(align(64))]
pub struct Row(pub Channels);

/// Summed over samples, in the shape of a network.
pub struct Gradient {
    /// By rule set, then by pattern.
    pub rows: [Vec<Row>; 2],
    /// By rule set, then by side to move.
    pub heads: [[Head; 2]; 2],
}

impl Default for Gradient {
    fn default() -> Self {
        Self { rows: [(); 2].map(|()| vec![Row([0.0; CHANNELS]); PATTERNS]), heads: Default::default() }
    }
}

/// What the network makes of a sample.
pub struct Pass {
    activations: Vec<[i8; CHANNELS]>,
    input: Channels,
    hidden: [f32; HIDDEN],
    /// Mover's half first, before the limit.
    order: Channels,
    /// The logarithm of the odds of winning.
    pub odds: f32,
    /// Each candidate's ordering score.
    pub scores: Vec<f32>,
}

/// Between Black's half first and the mover's half first.
fn turned(mut channels: Channels, side: Stone) -> Channels {
    if side == Stone::White {
        let (first, second) = channels.split_at_mut(CHANNELS / 2);
        first.swap_with_slice(second);
    }
    channels
}

fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * factor);
}

/// In eight lanes, so that it can be vectorised.
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    let ((one, one_rest), (other, other_rest)) = (one.as_chunks::<8>(), other.as_chunks::<8>());
    for (one, other) in one.iter().zip(other) {
        for (at, lane) in lanes.iter_mut().enumerate() {
            *lane += one[at] * other[at];
        }
    }
    lanes.into_iter().chain(one_rest.iter().zip(other_rest).map(|(a, b)| a * b)).sum()
}

fn floats(activations: &[i8; CHANNELS]) -> Channels {
    let mut floats = [0.0; CHANNELS];
    floats.iter_mut().zip(activations).for_each(|(float, &activation)| *float = activation.into());
    floats
}

fn forward<const IN: usize, const OUT: usize>(layer: &Layer<IN, OUT>, input: &[f32; IN]) -> [f32; OUT] {
    let mut output = layer.bias;
    layer.weights.iter().zip(input).for_each(|(weights, &input)| add_scaled(&mut output, weights, input));
    output
}

/// Adds to the layer's gradient, and gives the gradient of its input.
fn backward<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    gradient: &mut Layer<IN, OUT>,
    input: &[f32; IN],
    error: &[f32; OUT],
) -> [f32; IN] {
    add_scaled(&mut gradient.bias, error, 1.0);
    gradient.weights.iter_mut().zip(input).for_each(|(weights, &input)| add_scaled(weights, error, input));
    std::array::from_fn(|at| dot(&layer.weights[at], error))
}

impl Pass {
    pub fn new(network: &Network, sample: &Sample) -> Self {
        let head = network.head(sample.rule, sample.side);
        let row = |pattern| network.row(sample.rule, pattern);
        let activations: Vec<_> =
            sample.patterns.iter().map(|&[a, b, c, d]| activate([row(a), row(b), row(c), row(d)])).collect();
        let mut totals = [0_i16; CHANNELS];
        for cell in &activations {
            totals.iter_mut().zip(cell).for_each(|(total, &activation)| *total += i16::from(activation));
        }
        let input = turned(totals.map(|total| f32::from(total) * TOTAL_SCALE), sample.side);
        let hidden = forward(&head.hidden, &input).map(|unit| unit.max(0.0));
        let [odds] = forward(&head.value, &hidden);
        let order = forward(&head.order, &hidden);
        let mut pass = Self { activations, input, hidden, order, odds, scores: Vec::new() };
        let weights = pass.order_weights(sample.side);
        let score = |(cell, &[last, before]): (_, &[u8; 2])| {
            dot(&floats(cell), &weights) + head.bearings[0][usize::from(last)] + head.bearings[1][usize::from(before)]
        };
        pass.scores = pass.activations.iter().zip(&sample.bearings).map(score).collect();
        pass
    }

    /// The weight of each of a cell's activations in its score.
    fn order_weights(&self, side: Stone) -> Channels {
        turned(self.order.map(|weight| weight.clamp(-ORDER_LIMIT, ORDER_LIMIT) / ACTIVATION_ONE), side)
    }

    /// The probability of each candidate being the best move.
    pub fn chances(&self) -> Vec<f32> {
        let top = self.scores.iter().copied().fold(f32::MIN, f32::max);
        let mut chances: Vec<_> = self.scores.iter().map(|score| (score - top).max(-30.0).exp()).collect();
        let sum: f32 = chances.iter().sum();
        for chance in &mut chances {
            *chance /= sum;
        }
        chances
    }

    /// Adds the gradient of the cross-entropies of value and ordering.
    pub fn learn(&self, network: &Network, sample: &Sample, gradient: &mut Gradient) {
        let head = network.head(sample.rule, sample.side);
        let of_head = &mut gradient.heads[sample.rule as usize][sample.side as usize];
        let mut errors = self.chances();
        if let Some(best) = errors.first_mut() {
            *best -= 1.0;
        }
        let mut of_order = [0.0; CHANNELS];
        for ((cell, bearings), &error) in self.activations.iter().zip(&sample.bearings).zip(&errors) {
            add_scaled(&mut of_order, &floats(cell), error / ACTIVATION_ONE);
            of_head.bearings.iter_mut().zip(bearings).for_each(|(sums, &bearing)| sums[usize::from(bearing)] += error);
        }
        let mut of_order = turned(of_order, sample.side);
        for (error, weight) in of_order.iter_mut().zip(self.order) {
            // A weight beyond the limit may only come back.
            if weight.abs() > ORDER_LIMIT && *error * weight < 0.0 {
                *error = 0.0;
            }
        }

        let of_odds = VALUE_WEIGHT * (sigmoid(self.odds) - sample.value);
        let mut of_hidden = backward(&head.value, &mut of_head.value, &self.hidden, &[of_odds]);
        add_scaled(&mut of_hidden, &backward(&head.order, &mut of_head.order, &self.hidden, &of_order), 1.0);
        of_hidden.iter_mut().zip(self.hidden).for_each(|(error, unit)| *error = if unit > 0.0 { *error } else { 0.0 });
        let of_input = backward(&head.hidden, &mut of_head.hidden, &self.input, &of_hidden);

        let of_totals = turned(of_input.map(|error| error * TOTAL_SCALE), sample.side);
        let weights = self.order_weights(sample.side);
        let rows = &mut gradient.rows[sample.rule as usize];
        let errors = errors.into_iter().chain(std::iter::repeat(0.0));
        for ((cell, patterns), error) in self.activations.iter().zip(&sample.patterns).zip(errors) {
            let mut of_cell = [0.0; CHANNELS];
            for at in 0..CHANNELS {
                let slope = f32::from(u8::from(cell[at].wrapping_add(1) > 1));
                of_cell[at] = slope * (of_totals[at] + error * weights[at]);
            }
            for &pattern in patterns {
                add_scaled(&mut rows[usize::from(pattern)].0, &of_cell, 1.0);
            }
        }
    }
}

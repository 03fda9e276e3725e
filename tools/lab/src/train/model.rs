//! The trainable form of the network.
//!
//! Most patterns are too rare to learn alone, so half a row is the sum of several *factors*, each
//! shared by patterns that are alike in some way, and by both colours and both rule sets. Likewise
//! each head is a common head plus a difference. All of that is added to the network that training began from.

use std::collections::HashMap;

use fastrand::Rng;
use gomoku_engine::training::{
    ACTIVATION_ONE, BIAS_ONE, CHANNELS, Head, LANES, Network, Pattern, WEIGHT_ONE, patterns,
};
use gomoku_rules::{RuleSet, Stone};

use super::arithmetic::{add, add_scaled, floats};
use super::gradient::Gradient;

/// One colour's channels, from all the parts of a row.
const HALF: usize = CHANNELS / 2;
/// The largest mixing weight that the engine can hold.
const WEIGHT_LIMIT: f32 = 127.0 / WEIGHT_ONE;
/// Who may be looking at a pattern, or be about to move.
const PLAYERS: [(RuleSet, Stone); 4] = [
    (RuleSet::ExactFive, Stone::Black),
    (RuleSet::ExactFive, Stone::White),
    (RuleSet::Renju, Stone::Black),
    (RuleSet::Renju, Stone::White),
];

/// Under `exact-five` the two colours play the same game.
fn role(rule: RuleSet, stone: Stone) -> usize {
    if rule == RuleSet::ExactFive { 0 } else { 1 + stone as usize }
}

/// Numbers under the `AdamW` optimiser.
struct Parameters {
    values: Vec<f32>,
    gradient: Vec<f32>,
    mean: Vec<f32>,
    variance: Vec<f32>,
}

impl Parameters {
    fn new(values: Vec<f32>) -> Self {
        let zeros = vec![0.0; values.len()];
        Self { values, gradient: zeros.clone(), mean: zeros.clone(), variance: zeros }
    }

    fn step(&mut self, rate: f32, decay: f32) {
        let moments = self.mean.iter_mut().zip(&mut self.variance);
        for ((value, gradient), (mean, variance)) in self.values.iter_mut().zip(&mut self.gradient).zip(moments) {
            // The tiny term keeps unused numbers from decaying into slow subnormal floats.
            let gradient = std::mem::take(gradient) + 1e-12;
            *mean += 0.1 * (gradient - *mean);
            *variance += 0.005 * (gradient * gradient - *variance);
            *value -= rate * (*mean / (variance.sqrt() + 1e-3) + decay * *value);
        }
    }
}

/// How many stones the fullest possible five through the point holds, how many fives are that
/// full, and how many hold one fewer.
fn prospects(pattern: &Pattern, exact: bool) -> u32 {
    let mut fives = [0; 6];
    for first in 1..=5 {
        let (window, flanks) = (0b11111 << first, 0b100_0001 << (first - 1));
        if (pattern.own | pattern.empty) & window == window && !(exact && pattern.own & flanks != 0) {
            fives[(pattern.own & window).count_ones() as usize] += 1;
        }
    }
    (1..6)
        .rev()
        .find(|&stones| fives[stones] > 0)
        .map_or(0, |most| (most as u32 * 6 + fives[most]) * 3 + fives[most - 1].min(2))
}

/// The cells that Black can use, the same from either end.
fn outline(pattern: &Pattern) -> u32 {
    let mirrored = |cells: u32| cells.reverse_bits() >> 21;
    (pattern.own << 11 | pattern.empty).min(mirrored(pattern.own) << 11 | mirrored(pattern.empty))
}

/// Mixing weights to start from: most channels add what they hear, and some subtract it.
fn first_mixing(noise: &[f32]) -> Vec<f32> {
    let sizes = [0.0, 0.2, 0.2, 0.1, 0.2, 0.2, 0.0, 0.0, 0.0];
    let is_negative = |at: usize| at % 4 == if at < 3 * LANES { 2 } else { 3 };
    noise
        .iter()
        .enumerate()
        .map(|(at, noise)| noise + sizes[at / LANES] * if is_negative(at) { -1.0 } else { 1.0 })
        .collect()
}

/// The whole number that stands for 1 at a place in the mixing layer.
const fn mixing_one(at: usize) -> f32 {
    if at < 6 * LANES { WEIGHT_ONE } else { BIAS_ONE }
}

pub struct Model {
    /// What training began from.
    base: Network,
    /// Its heads' numbers, by player.
    base_heads: [Vec<f32>; 4],
    /// By player, then by pattern: the factors in `broad`, and those in `narrow`.
    factors: Vec<Vec<([usize; 4], [usize; 4])>>,
    /// Factors that many patterns share.
    broad: Parameters,
    /// Factors of few patterns, which are kept small.
    narrow: Parameters,
    /// In the order of [`Gradient::mixing`].
    mixing: Parameters,
    common_head: Parameters,
    /// By role.
    head_differences: [Parameters; 3],
}

impl Model {
    pub fn new(rng: &mut Rng) -> Self {
        let patterns: Vec<_> = patterns().collect();
        let (mut broad, mut narrow) = (HashMap::new(), HashMap::new());
        let number = |known: &mut HashMap<_, _>, key: (usize, u32)| {
            let next = known.len();
            *known.entry(key).or_insert(next)
        };
        let factors = PLAYERS.map(|(rule, stone)| {
            let of_pattern = |pattern: &Pattern| {
                let exchanged = &patterns[usize::from(pattern.exchanged)];
                let (mine, theirs) = if stone == Stone::Black { (pattern, exchanged) } else { (exchanged, pattern) };
                let shared = [
                    (0, prospects(mine, true)),
                    (1, prospects(theirs, true)),
                    (2 + role(rule, stone), prospects(mine, rule.needs_exact_five(stone))),
                    (5 + role(rule, stone), prospects(theirs, rule.needs_exact_five(stone.opponent()))),
                ];
                let whole = theirs.exchanged.into();
                let special = [(0, outline(mine)), (1, outline(theirs)), (2, whole), (3 + role(rule, stone), whole)];
                (shared.map(|key| number(&mut broad, key)), special.map(|key| number(&mut narrow, key)))
            };
            patterns.iter().map(of_pattern).collect()
        });
        let mut noise =
            |count: usize, size: f32| (0..count).map(|_| size * (2.0 * rng.f32() - 1.0)).collect::<Vec<_>>();
        let head_size = Head::default().numbers().count();
        Self {
            base: Network::default(),
            base_heads: [(); 4].map(|()| vec![0.0; head_size]),
            factors: factors.into(),
            broad: Parameters::new(noise(broad.len() * HALF, 0.04)),
            narrow: Parameters::new(vec![0.0; narrow.len() * HALF]),
            mixing: Parameters::new(first_mixing(&noise(9 * LANES, 0.05))),
            common_head: Parameters::new(noise(head_size, 0.1)),
            head_differences: [(); 3].map(|()| Parameters::new(vec![0.0; head_size])),
        }
    }

    /// One that bakes to `base` until it takes a step.
    pub fn on_top_of(mut base: Network) -> Self {
        let mut model = Self::new(&mut Rng::with_seed(0));
        model.broad.values.fill(0.0);
        model.common_head.values.fill(0.0);
        let mixing = base.mixing.numbers().enumerate().map(|(at, number)| f32::from(*number) / mixing_one(at));
        model.mixing = Parameters::new(mixing.collect());
        let base_heads = PLAYERS.map(|(rule, stone)| base.head_mut(rule, stone).numbers().map(|it| *it).collect());
        Self { base, base_heads, ..model }
    }

    /// Every list of numbers that lasts from one step to the next, always in the same order.
    pub fn state(&mut self) -> impl Iterator<Item = &mut [f32]> {
        let common = [&mut self.broad, &mut self.narrow, &mut self.mixing, &mut self.common_head];
        let all = common.into_iter().chain(&mut self.head_differences);
        all.flat_map(|Parameters { values, mean, variance, .. }| [values, mean, variance].map(Vec::as_mut_slice))
    }

    /// Adds the factors up into the form that the engine runs.
    pub fn bake(&self, network: &mut Network) {
        let (broad, narrow) = (self.broad.values.as_chunks::<HALF>().0, self.narrow.values.as_chunks::<HALF>().0);
        for (((rule, stone), factors), base_head) in PLAYERS.into_iter().zip(&self.factors).zip(&self.base_heads) {
            for (pattern, (shared, special)) in factors.iter().enumerate() {
                let (mut sums, base) = ([0.0; HALF], self.base.row(rule, pattern).as_chunks::<LANES>().0);
                for (part, lanes) in sums.as_chunks_mut().0.iter_mut().enumerate() {
                    *lanes = floats(&base[2 * part + stone as usize], 1.0 / ACTIVATION_ONE);
                }
                for factor in shared.iter().map(|&at| &broad[at]).chain(special.iter().map(|&at| &narrow[at])) {
                    add(&mut sums, factor);
                }
                let mut bytes = [0; HALF];
                for (byte, sum) in bytes.iter_mut().zip(sums) {
                    // Adding 1.5 * 2^23 leaves the nearest integer in the low bits, and vectorises.
                    *byte = ((sum * ACTIVATION_ONE).clamp(-127.0, 127.0) + 12_582_912.0).to_bits() as i8;
                }
                let row = network.row_mut(rule, pattern).as_chunks_mut::<LANES>().0;
                for (part, &lanes) in bytes.as_chunks().0.iter().enumerate() {
                    row[2 * part + stone as usize] = lanes;
                }
            }
            let parts = self.common_head.values.iter().zip(&self.head_differences[role(rule, stone)].values);
            let numbers = network.head_mut(rule, stone).numbers();
            for ((number, base), (common, difference)) in numbers.zip(base_head).zip(parts) {
                *number = base + common + difference;
            }
        }
        for (at, (number, value)) in network.mixing.numbers().zip(&self.mixing.values).enumerate() {
            *number = (value * mixing_one(at)).round() as i16;
        }
    }

    /// Takes over some gradients, for the next step, and clears them.
    pub fn absorb(&mut self, gradients: &mut [Gradient]) {
        if let [first, others @ ..] = gradients {
            first.gather_rows(others);
            self.absorb_rows(first);
        }
        for gradient in gradients {
            self.absorb_layers(gradient);
        }
    }

    fn absorb_rows(&mut self, gradient: &mut Gradient) {
        for ((rule, stone), factors) in PLAYERS.into_iter().zip(&self.factors) {
            for (row, (shared, special)) in gradient.rows[rule as usize].iter_mut().zip(factors) {
                let (row, mut half) = (row.0.as_chunks_mut::<LANES>().0, [0.0; HALF]);
                for (part, lanes) in half.as_chunks_mut().0.iter_mut().enumerate() {
                    *lanes = std::mem::take(&mut row[2 * part + stone as usize]);
                }
                // Most patterns do not occur in a batch.
                if half.iter().fold(0, |bits, term| bits | term.to_bits()) == 0 {
                    continue;
                }
                for (parameters, factors) in [(&mut self.broad, &shared[..]), (&mut self.narrow, special)] {
                    for &factor in factors {
                        add_scaled(&mut parameters.gradient.as_chunks_mut().0[factor], &half, ACTIVATION_ONE);
                    }
                }
            }
        }
    }

    fn absorb_layers(&mut self, gradient: &mut Gradient) {
        for (rule, stone) in PLAYERS {
            let parts =
                self.common_head.gradient.iter_mut().zip(&mut self.head_differences[role(rule, stone)].gradient);
            for (term, (common, difference)) in gradient.heads[rule as usize][stone as usize].numbers().zip(parts) {
                *common += *term;
                *difference += std::mem::take(term);
            }
        }
        for (sum, term) in self.mixing.gradient.iter_mut().zip(gradient.mixing.iter_mut().flatten().flatten()) {
            *sum += std::mem::take(term);
        }
    }

    /// Takes one step against what it has absorbed. `restraint`, up to 1, is how hard it is held back from learning
    /// single positions by heart.
    pub fn step(&mut self, rate: f32, restraint: f32) {
        self.mixing.step(rate, 0.0);
        for value in &mut self.mixing.values {
            *value = value.clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT);
        }
        self.broad.step(rate, 0.01);
        self.narrow.step(0.5 * rate, 0.5 * restraint);
        self.common_head.step(rate, 0.02);
        self.head_differences.iter_mut().for_each(|difference| difference.step(0.3 * rate, 0.3 * restraint));
    }
}

//! The engine's network plays itself with a small tree search, and learns from those games as they come.
//!
//! A position costs a tenth of one from the engine's own search, and teaches a chance for every likely move.

mod checkpoint;

use std::path::Path;

use anyhow::Result;
use fastrand::Rng;
use gomoku_engine::training::{Network, Oracle};
use gomoku_rules::{RuleSet, Stone};
use rayon::prelude::*;

use crate::mcts::{Table, Verdict};
use crate::progress;
use crate::train::{Fit, Memory, PIECES, Sample, Trainer};
use checkpoint::Checkpoint;

/// Playing and learning take turns. In a turn, each table gives about this many examples.
const TABLES: usize = 16;
const EXAMPLES_AT_A_TABLE: usize = 512;
const BATCH: usize = 2048;
/// An example is learnt from about this many times.
const REPETITIONS: usize = 3;
/// The examples that are kept, which take about a gigabyte.
const MEMORY: usize = 1_500_000;
const PEAK_RATE: f32 = 0.0015;
/// It seldom sees a position twice, so it needs little.
const RESTRAINT: f32 = 0.15;
/// A checkpoint is saved after about this many examples, which is two minutes of one core.
const EXAMPLES_BETWEEN_CHECKPOINTS: usize = 250_000;
/// The tree search throws away more leads than the engine's does, so the odds that it teaches are too mild. This brings
/// their logarithms back to the scale of the engine's own games, on which the margins and the coach's verdicts rest.
const SHARPENING: f32 = 1.5;

/// Gives what `network` becomes after some examples, each from a search that judges `visits` positions. It carries on
/// from the checkpoint at `path`, if there is one.
pub fn run(network: &Network, examples: usize, visits: u32, path: &Path) -> Result<Network> {
    let checkpoint = Checkpoint::new(path, network);
    let mut trainer = Trainer::from_network(&with_odds_scaled(network.clone(), 1.0 / SHARPENING), PIECES, RESTRAINT);
    let mut made = checkpoint.load(&mut trainer)?;
    let resumed_at = made;
    // A run that carries on must not play the games of the one before.
    let mut rng = Rng::with_seed(1 + made as u64);
    let mut memory = Memory::new(MEMORY);
    let mut tables: Vec<_> = (0..TABLES).map(|_| Table::new(visits, rng.fork())).collect();
    let bar = progress(examples as u64);
    while made < examples {
        let fresh: Vec<_> = tables.par_iter_mut().flat_map_iter(|table| play(table, trainer.network())).collect();
        let before = made;
        made += fresh.len();
        let is_time_to_save =
            made >= examples || made / EXAMPLES_BETWEEN_CHECKPOINTS > before / EXAMPLES_BETWEEN_CHECKPOINTS;
        if is_time_to_save {
            bar.suspend(|| println!("{made} positions; on new ones, {}", Fit::of(trainer.network(), &fresh)));
        }
        let steps = REPETITIONS * fresh.len() / BATCH;
        memory.extend(fresh);
        let rate = learning_rate(before.midpoint(made), resumed_at, examples);
        for _ in 0..steps {
            trainer.step(&memory.draw(BATCH, &mut rng), rate);
        }
        if is_time_to_save {
            checkpoint.save(&mut trainer, made)?;
        }
        bar.set_position(made as u64);
    }
    bar.finish_and_clear();
    Ok(with_odds_scaled(trainer.network().clone(), SHARPENING))
}

/// The rate rises while the memory is small, holds, and falls to nothing over the last two thirds. A checkpoint does not
/// hold the memory, so the rate rises again in a run that carries on.
fn learning_rate(made: usize, resumed_at: usize, examples: usize) -> f32 {
    let rising = (made - resumed_at) as f32 / (examples / 10).clamp(1, MEMORY / 3) as f32;
    let falling = 1.5 * (1.0 - made as f32 / examples as f32);
    PEAK_RATE * rising.min(falling).clamp(0.0, 1.0)
}

/// Multiplies the logarithm of the odds that a network gives.
fn with_odds_scaled(mut network: Network, factor: f32) -> Network {
    // Freestyle plays with the weights of exact-five.
    for rule in [RuleSet::ExactFive, RuleSet::Renju] {
        for side in [Stone::Black, Stone::White] {
            let value = &mut network.head_mut(rule, side).value;
            value.weights.as_flattened_mut().iter_mut().chain(&mut value.bias).for_each(|number| *number *= factor);
        }
    }
    network
}

fn play(table: &mut Table, network: &Network) -> Vec<Sample> {
    let (mut oracle, mut examples) = (Oracle::new(network), Vec::new());
    while examples.len() < EXAMPLES_AT_A_TABLE {
        let verdict = Verdict::of(&mut oracle, table.ask(&mut examples));
        table.hear(&verdict);
    }
    examples.into_iter().map(Sample::from).collect()
}

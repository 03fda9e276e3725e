//! The engine's network plays itself with a small tree search, and learns from those games as they come.
//!
//! A position costs a tenth of one from the engine's own search, and teaches a chance for every likely move.

use fastrand::Rng;
use gomoku_engine::training::{Network, Oracle};
use gomoku_rules::{RuleSet, Stone};
use rayon::prelude::*;

use crate::mcts::{Table, Verdict};
use crate::progress;
use crate::train::{Fit, Memory, PIECES, Sample, Trainer};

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
const REPORTS: usize = 10;
/// The tree search throws away more leads than the engine's does, so the odds that it teaches are too mild. This brings
/// their logarithms back to the scale of the engine's own games, on which the margins and the coach's verdicts rest.
const SHARPENING: f32 = 1.5;

/// Gives what `network` becomes after some examples, each from a search that judges `visits` positions.
pub fn run(network: &Network, examples: usize, visits: u32) -> Network {
    let (mut rng, mut memory) = (Rng::with_seed(1), Memory::new(MEMORY));
    let mut trainer = Trainer::from_network(network, PIECES, RESTRAINT);
    let mut tables: Vec<_> = (0..TABLES).map(|_| Table::new(visits, rng.fork())).collect();
    let (mut made, bar) = (0, progress(examples as u64));
    while made < examples {
        let fresh: Vec<_> = tables.par_iter_mut().flat_map_iter(|table| play(table, trainer.network())).collect();
        let (before, steps) = (made, REPETITIONS * fresh.len() / BATCH);
        made += fresh.len();
        bar.set_position(made as u64);
        if made * REPORTS / examples > before * REPORTS / examples {
            bar.suspend(|| println!("{made} positions; on new ones, {}", Fit::of(trainer.network(), &fresh)));
        }
        memory.extend(fresh);
        // The rate rises while the memory is small, holds, and falls to nothing over the last two thirds.
        let done = (before + made) as f32 / (2 * examples) as f32;
        let rate = PEAK_RATE * (10.0 * done).min(1.5 * (1.0 - done)).clamp(0.0, 1.0);
        for _ in 0..steps {
            trainer.step(&memory.draw(BATCH, &mut rng), rate);
        }
    }
    bar.finish_and_clear();
    sharpened(trainer.network().clone())
}

fn sharpened(mut network: Network) -> Network {
    // Freestyle plays with the weights of exact-five.
    for rule in [RuleSet::ExactFive, RuleSet::Renju] {
        for side in [Stone::Black, Stone::White] {
            let value = &mut network.head_mut(rule, side).value;
            value.weights.as_flattened_mut().iter_mut().chain(&mut value.bias).for_each(|number| *number *= SHARPENING);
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

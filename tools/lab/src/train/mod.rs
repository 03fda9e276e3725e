//! Fits a network to self-play games.

mod arithmetic;
mod fit;
mod gradient;
mod heads;
mod memory;
mod model;
mod sample;

use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use gomoku_engine::training::Network;
use rayon::prelude::*;

use crate::selfplay::write_network;
use crate::{progress, record};
pub use fit::Fit;
use gradient::Gradient;
pub use memory::Memory;
use model::Model;
pub use sample::Sample;

const BATCH: usize = 768;
/// A batch is shared out in this many pieces, however many cores there are, so that a run can be repeated.
pub const PIECES: usize = 2;
const PEAK_RATE: f32 = 0.004;
/// One game in this many is kept out of training, to measure it.
const HELD_OUT: usize = 30;

#[derive(clap::Args)]
pub struct Args {
    /// Files of self-play games, the oldest first. The last is the one that progress is measured on
    #[arg(required = true)]
    pub games: Vec<PathBuf>,
    /// Passes over the games
    #[arg(long)]
    pub epochs: usize,
    /// Where to write the network
    #[arg(long)]
    pub out: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut samples, mut held_out) = (Vec::new(), Vec::new());
    for path in &args.games {
        samples.append(&mut held_out);
        let collect = |(index, record)| {
            sample::collect(record).with_context(|| format!("{}, line {}", path.display(), index + 1))
        };
        let games: Vec<_> = record::read(path)?.par_iter().enumerate().map(collect).collect::<Result<_>>()?;
        for (index, game) in games.into_iter().enumerate() {
            // In fours, because a pair shares its start, and the rule sets alternate.
            if index / 4 % HELD_OUT == 0 { &mut held_out } else { &mut samples }.extend(game);
        }
    }
    ensure!(!samples.is_empty(), "there are too few games to learn from");
    let network = fit(&samples, args.epochs);
    println!("{} positions: {}", samples.len(), Fit::of(&network, &samples[samples.len().saturating_sub(20_000)..]));
    println!("{} held out: {}", held_out.len(), Fit::of(&network, &held_out));
    write_network(&args.out, &network)
}

/// Later games were played better, so each pass leaves out more of the oldest, up to nearly half.
fn fit(samples: &[Sample], epochs: usize) -> Network {
    let (mut rng, mut trainer) = (Rng::with_seed(0), Trainer::new(PIECES, 1.0));
    let passes: Vec<_> = (0..epochs).map(|epoch| &samples[samples.len() * epoch / (2 * epochs)..]).collect();
    let steps: usize = passes.iter().map(|samples| samples.len().div_ceil(BATCH)).sum();
    let bar = progress(steps as u64);
    for samples in passes {
        let mut samples: Vec<_> = samples.iter().collect();
        rng.shuffle(&mut samples);
        for batch in samples.chunks(BATCH) {
            bar.inc(1);
            let done = bar.position() as f32 / steps as f32;
            trainer.step(batch, PEAK_RATE * (20.0 * done).min(1.0 - done));
        }
    }
    bar.finish_and_clear();
    trainer.network
}

/// A network in training.
pub struct Trainer {
    model: Model,
    network: Network,
    gradients: Vec<Gradient>,
    restraint: f32,
}

impl Trainer {
    /// It shares each batch out in `pieces`. See [`Model::step`] for `restraint`.
    pub fn new(pieces: usize, restraint: f32) -> Self {
        Self::of(Model::new(&mut Rng::with_seed(0)), pieces, restraint)
    }

    /// As [`Trainer::new`], starting from what a network already knows.
    pub fn from_network(network: &Network, pieces: usize, restraint: f32) -> Self {
        Self::of(Model::on_top_of(network.clone()), pieces, restraint)
    }

    fn of(model: Model, pieces: usize, restraint: f32) -> Self {
        let mut network = Network::default();
        model.bake(&mut network);
        Self { model, network, gradients: (0..pieces).map(|_| Gradient::default()).collect(), restraint }
    }

    pub const fn network(&self) -> &Network {
        &self.network
    }

    /// All that it has learnt, and the optimiser's state.
    pub fn state(&mut self) -> Vec<u8> {
        self.model.state().flat_map(|numbers| bytemuck::cast_slice(numbers).to_vec()).collect()
    }

    /// Takes up the [`Trainer::state`] of one that began from the same network.
    pub fn restore(&mut self, mut state: &[u8]) -> Result<()> {
        let size: usize = self.model.state().map(|numbers| size_of_val(numbers)).sum();
        ensure!(state.len() == size, "it is cut short, or is for a network of another shape");
        for numbers in self.model.state() {
            state.read_exact(bytemuck::cast_slice_mut(numbers))?;
        }
        self.model.bake(&mut self.network);
        Ok(())
    }

    pub fn step(&mut self, batch: &[&Sample], rate: f32) {
        let pieces = batch.par_chunks(batch.len().div_ceil(self.gradients.len()));
        self.gradients.par_iter_mut().zip(pieces).for_each(|(gradient, piece)| {
            for sample in piece {
                gradient.learn(&self.network, sample);
            }
        });
        self.model.absorb(&mut self.gradients);
        self.model.step(rate, self.restraint);
        self.model.bake(&mut self.network);
    }
}

#[cfg(test)]
mod tests {
    use gomoku_engine::training::{Oracle, Sandbox, Trace};
    use gomoku_rules::{Game, Point, RuleSet};

    use super::heads::Pass;
    use super::*;
    use crate::record::{PlayedGame, Turn, VERSION};

    #[test]
    fn training_can_start_exactly_where_a_network_left_off() {
        let network = Network::shipped();
        assert!(Trainer::from_network(&network, 1, 1.0).network().to_bytes() == network.to_bytes());
    }

    #[test]
    fn the_trainer_and_the_engine_compute_the_same_value() {
        let network = Network::shipped();
        let corner = Point::new(0, 0).unwrap();
        for rule in [RuleSet::ExactFive, RuleSet::Renju] {
            for moves in ["h8 h9 i9", "h8 i9 j10 g9", "l8 k6 m8 j7 l9 i8 l5"] {
                let game = Game::parse(rule, moves).unwrap();
                let start = game.moves().iter().filter_map(|next| next.point()).collect();
                let turns = vec![Turn(corner, corner, 0)];
                let samples = sample::collect(&PlayedGame { version: VERSION, rule, start, turns }).unwrap();
                let (odds, _) = Oracle::new(&network).ask(&Sandbox::from(&samples[0].situation));
                let mut trace = Trace::default();
                trace.follow(&network, &samples[0].situation);
                let pass = Pass::new(network.head(rule, game.to_move()), &trace, &samples[0]);
                assert!((pass.odds - odds).abs() < 0.01, "{rule} {moves}");
            }
        }
    }
}

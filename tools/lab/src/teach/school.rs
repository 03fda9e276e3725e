//! The threads that play, train the teacher and train the pupil, all at once.

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use fastrand::Rng;
use gomoku_engine::training::{Network, Oracle};

use super::Args;
use super::teacher::Teacher;
use crate::mcts::{Example, Table, Verdict};
use crate::selfplay::read_network;
use crate::train::{Fit, Memory, Sample, Trainer};

/// The teacher learns from each example about this many times.
const REPETITIONS: u64 = 4;
const TEACHER_RATE: f32 = 0.0015;
const PUPIL_RATE: f32 = 0.004;
/// It seldom sees a position twice, so it needs little.
const PUPIL_RESTRAINT: f32 = 0.1;
/// The pupil learns from this many times the teacher's memory of positions, the latest ones.
const PUPIL_MEMORY: usize = 4;
/// The positions of one search are much alike, so the pupil is given only this share of them.
const PUPIL_SHARE: f32 = 0.5;
/// A learner's rate rises over its first steps.
const FIRST_STEPS: f32 = 200.0;
const BETWEEN_REPORTS: Duration = Duration::from_secs(30);
/// The batches that may wait for a learner, before the players wait for it.
const BACKLOG: usize = 4096;

struct School<'a> {
    args: &'a Args,
    teacher: Teacher,
    /// When the teacher began to play for itself.
    opened: OnceLock<Instant>,
    is_over: AtomicBool,
    verdicts: AtomicU64,
}

/// Gives the pupil.
pub fn run(args: &Args) -> Result<Network> {
    let first =
        args.network.as_deref().map_or_else(|| Ok(Network::shipped()), |path| read_network(path).map(Into::into))?;
    let weights = args.dir.join("teacher.pt");
    let opened = if weights.exists() { OnceLock::from(Instant::now()) } else { OnceLock::new() };
    let teacher = Teacher::launch(&args.teacher, &weights)?;
    let school = &School { args, teacher, opened, is_over: AtomicBool::new(false), verdicts: AtomicU64::new(0) };
    // The players spend much of their time waiting for the teacher, whose process takes a core or two.
    let half = thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(half).build()?;
    let ((to_teacher, examples), (to_pupil, samples)) = (mpsc::sync_channel(BACKLOG), mpsc::sync_channel(BACKLOG));
    thread::scope(|scope| {
        let first = &first;
        let players = vec![(to_teacher, to_pupil); half].into_iter().zip(1..);
        let mut workers: Vec<_> = players
            .map(|((examples, samples), seed)| {
                scope.spawn(move || school.or_close(school.play(seed, first, &examples, &samples)))
            })
            .collect();
        workers.push(scope.spawn(move || school.or_close(school.train_teacher(examples))));
        let pupil = pool.install(move || school.train_pupil(samples, half));
        school.is_over.store(true, Relaxed);
        workers.into_iter().try_for_each(|worker| worker.join().expect("no thread panics"))?;
        pupil
    })
}

impl School<'_> {
    /// One thread's failure stops the others.
    fn or_close(&self, outcome: Result<()>) -> Result<()> {
        outcome.inspect_err(|_| self.is_over.store(true, Relaxed))
    }

    /// The share that has passed of some seconds since the teacher began to play.
    fn progress(&self, seconds: u32) -> f32 {
        self.opened.get().map_or(0.0, |opened| opened.elapsed().as_secs_f32() / seconds as f32)
    }

    /// Plays many games side by side, with one position from each in a batch.
    fn play(
        &self,
        seed: u64,
        first: &Network,
        examples: &SyncSender<Vec<Example>>,
        samples: &SyncSender<Vec<Sample>>,
    ) -> Result<()> {
        let (mut rng, mut oracle) = (Rng::with_seed(seed).fork(), Oracle::new(first));
        let mut tables: Vec<_> =
            (0..self.args.teacher.batch / 2).map(|_| Table::new(self.args.visits, rng.fork())).collect();
        while !self.is_over.load(Relaxed) {
            let mut finished = Vec::new();
            let mut asked: Vec<_> = tables.iter_mut().map(|table| table.ask(&mut finished)).collect();
            let verdicts = if self.opened.get().is_some() {
                let verdicts = self.teacher.judge(&asked.iter_mut().map(|open| open.planes()).collect::<Vec<_>>())?;
                self.verdicts.fetch_add(verdicts.len() as u64, Relaxed);
                let chosen = asked.iter().zip(&verdicts).filter(|_| rng.f32() < PUPIL_SHARE);
                let chosen =
                    chosen.map(|(open, verdict)| Sample::judged(open.situation(), verdict.odds, verdict.moves()));
                // A learner that has finished is no longer listening.
                let _ = samples.send(chosen.collect());
                verdicts
            } else {
                asked.iter().map(|open| Verdict::of(&mut oracle, open)).collect()
            };
            tables.iter_mut().zip(&verdicts).for_each(|(table, verdict)| table.hear(verdict));
            if !finished.is_empty() {
                let _ = examples.send(finished);
            }
        }
        Ok(())
    }

    #[expect(clippy::needless_pass_by_value, reason = "dropping the receiver tells the players that it has finished")]
    fn train_teacher(&self, incoming: Receiver<Vec<Example>>) -> Result<()> {
        let (args, started) = (self.args, Instant::now());
        let (mut steps, mut made, mut losses, mut reported) = (0, 0, Vec::new(), started);
        while self.progress(args.teacher_seconds) < 1.0 {
            let mut examples: Vec<_> = incoming.try_iter().flatten().collect();
            while REPETITIONS * (made + examples.len() as u64) <= steps * u64::from(args.teacher.batch) {
                let Ok(more) = incoming.recv() else { return Ok(()) };
                examples.extend(more);
            }
            (steps, made) = (steps + 1, made + examples.len() as u64);
            // The rate rises over the first steps, holds, and falls to nothing over the second half of the time.
            let share =
                (steps as f32 / FIRST_STEPS).min(2.0 - 2.0 * self.progress(args.teacher_seconds)).clamp(0.0, 1.0);
            losses.push(self.teacher.learn(&examples, TEACHER_RATE * share)?);
            ensure!(losses.last().is_some_and(|last| last[0].is_finite()), "the teacher has diverged");
            if steps >= args.warm_up {
                self.opened.get_or_init(Instant::now);
            }
            if reported.elapsed() >= BETWEEN_REPORTS {
                let [value, moves] =
                    [0, 1].map(|at| losses.iter().map(|loss| loss[at]).sum::<f32>() / losses.len() as f32);
                let (time, verdicts) = (started.elapsed(), self.verdicts.load(Relaxed));
                println!(
                    "{time:.0?}: teacher, {verdicts} verdicts, {made} examples, {steps} steps, losses {value:.4} {moves:.3}"
                );
                (losses, reported) = (Vec::new(), Instant::now());
                if self.opened.get().is_some() {
                    self.teacher.save()?;
                }
            }
        }
        self.teacher.save()
    }

    /// Its rate falls steadily, to nothing at the end. However short the time, it takes some hundreds of steps.
    #[expect(clippy::needless_pass_by_value, reason = "dropping the receiver tells the players that it has finished")]
    fn train_pupil(&self, incoming: Receiver<Vec<Sample>>, threads: usize) -> Result<Network> {
        let (args, mut rng, mut trainer) = (self.args, Rng::with_seed(0), Trainer::new(threads, PUPIL_RESTRAINT));
        let (room, batch) = (PUPIL_MEMORY * args.teacher.memory as usize, 4 * args.teacher.batch as usize);
        let (mut memory, mut steps, mut reported) = (Memory::new(room), 0, Instant::now());
        let seconds = args.teacher_seconds.saturating_add(args.pupil_seconds);
        let progress = |steps: usize| self.progress(seconds).min(steps as f32 / (2.0 * FIRST_STEPS));
        while progress(steps) < 1.0 && !self.is_over.load(Relaxed) {
            let fresh: Vec<_> = incoming.try_iter().flatten().collect();
            if reported.elapsed() >= BETWEEN_REPORTS && !fresh.is_empty() {
                let fit = Fit::of(trainer.network(), &fresh[..fresh.len().min(batch)]);
                println!("pupil, {} positions; on new ones, {fit}", steps * batch);
                reported = Instant::now();
            }
            memory.extend(fresh);
            if memory.is_empty() {
                memory.extend(incoming.recv()?);
                continue;
            }
            steps += 1;
            let chosen = memory.draw(batch, &mut rng);
            trainer.step(&chosen, PUPIL_RATE * (steps as f32 / FIRST_STEPS).min(1.0 - progress(steps)).max(0.0));
        }
        Ok(trainer.network().clone())
    }
}

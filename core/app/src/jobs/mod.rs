//! Does the jobs, on whichever thread or worker the runtime has for them.

mod import;
mod own_games;
mod search;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use gomoku_coach::problems;
use gomoku_engine::Engine;

use crate::api::{Finding, Job, Task};
use crate::saved::Backup;

/// How long the computer thinks about a draw offer.
const DRAW_NODES: u64 = 100_000;
/// With fewer stones than this, an even game is still worth playing out.
const DRAWN_OUT: usize = 30;

impl Job {
    /// Does the job, which may take seconds. The engine is made if it is needed and there is none. After `stop` is set
    /// it returns promptly, with nothing worth having. A long import tells `advanced` what percentage it has read.
    pub fn run(self, engine: &mut Option<Engine>, stop: &AtomicBool, advanced: &mut dyn FnMut(u8)) -> Option<Finding> {
        if self.needs_engine() {
            self.run_with_engine(engine.get_or_insert_default(), stop)
        } else {
            self.run_without_engine(stop, advanced)
        }
    }

    /// As [`Job::run`], for a job that [needs the engine](Job::needs_engine). Any other gives nothing. A browser has each
    /// of the two kinds in a module of its own.
    pub fn run_with_engine(self, engine: &mut Engine, stop: &AtomicBool) -> Option<Finding> {
        let Self { task, seed, time } = self;
        Some(match task {
            Task::Move(game, level) => Finding::Move(engine.choose_within(&game, level, seed, time, stop)?),
            Task::Decide(opening, level) => Finding::Decide(engine.decide(&opening, level, seed, time, stop)?),
            Task::Draw(game, computer) => {
                let line = gomoku_coach::best_lines(engine, &game, 1, DRAW_NODES, stop).pop()?;
                let enough = if game.board().stones().count() < DRAWN_OUT { 0.15 } else { 0.55 };
                Finding::Draw(line.standing.chances(computer) < enough)
            }
            Task::Hint(game) => Finding::Hint(gomoku_coach::hint(engine, &game, stop)?),
            Task::Judge(problem, game, point) => Finding::Judge(problems::judge(engine, &problem, &game, point, stop)),
            Task::Solution(problem, game) => Finding::Solution(problems::solution(engine, &problem, &game, stop)),
            Task::Pose(game) => Finding::Pose(problems::pose(engine, &game, stop)),
            Task::Lines { game, count, nodes } => {
                Finding::Lines(gomoku_coach::best_lines(engine, &game, count, nodes, stop))
            }
            Task::Review(mut review) => {
                review.step(engine, stop);
                Finding::Review(review.into())
            }
            _ => return None,
        })
    }

    /// As [`Job::run`], for a job that does not need the engine. Any other gives nothing.
    pub fn run_without_engine(self, stop: &AtomicBool, advanced: &mut dyn FnMut(u8)) -> Option<Finding> {
        Some(match self.task {
            Task::Import { name, contents } => Finding::Import(import::read(name, contents, &mut |percent| {
                advanced(percent);
                if stop.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })),
            Task::CheckBackup(contents) => Finding::CheckBackup(Backup::check(&contents).map(|()| contents)),
            Task::Collect(files) => own_games::collect(&files),
            Task::Search(number, request) => Finding::Search(number, search::run(&request)),
            Task::Export(record, format) => Finding::Export(format, gomoku_records::write(&[record], format)),
            _ => return None,
        })
    }
}

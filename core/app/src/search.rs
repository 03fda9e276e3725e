//! The jobs that screens give the engine. A screen only says which [`Task`] it wants done now, and the
//! model starts and stops searches to match.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gomoku_coach::problems::{self, Problem, Verdict};
use gomoku_coach::{Hint, Line, Review};
use gomoku_engine::{Engine, Level};
use gomoku_rules::{Decision, Game, Move, Opening, Point, Stone};

const DRAW_NODES: u64 = 100_000;
/// With fewer stones than this, an even game is still worth playing out.
const DRAWN_OUT: usize = 30;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Task {
    Move(Game, Level),
    Decide(Opening, Level),
    /// Whether the computer, playing this colour, takes a draw.
    Draw(Game, Stone),
    Hint(Game),
    Judge(Problem, Game, Point),
    Solution(Problem, Game),
    Lines {
        game: Game,
        count: usize,
        nodes: u64,
    },
    /// One more move of a review.
    Review(Review),
}

#[derive(Debug, Clone)]
#[expect(clippy::large_enum_variant, reason = "it travels in a box")]
pub(crate) enum Found {
    Move(Move),
    Decision(Decision),
    Draw(bool),
    Hint(Hint),
    Verdict(Verdict),
    Solution(Vec<Move>),
    Lines(Vec<Line>),
    Review(Review),
}

/// A job for the engine.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Search {
    /// Tells this job's answer from a late one.
    pub id: u64,
    /// Makes games differ.
    pub seed: u64,
    /// What the computer's clock can spare.
    pub time: Duration,
    pub(crate) task: Task,
}

/// What came of a [`Search`].
#[derive(Debug, Clone)]
pub struct Finding(pub(crate) Box<Found>);

/// The answer to a search for the computer's move.
impl From<Move> for Finding {
    fn from(choice: Move) -> Self {
        Self(Box::new(Found::Move(choice)))
    }
}

impl Search {
    /// The game and the level, if the job is to choose the computer's move.
    pub const fn turn(&self) -> Option<(&Game, Level)> {
        if let Task::Move(game, level) = &self.task { Some((game, *level)) } else { None }
    }

    /// Whether the answer is an opponent's, which should not land together with the player's own stone.
    pub const fn is_reply(&self) -> bool {
        matches!(self.task, Task::Move(..) | Task::Decide(..) | Task::Draw(..) | Task::Judge(..))
    }

    /// Does the job, which may take seconds. After `stop` is set it returns promptly, with nothing worth having.
    pub fn run(self, engine: &mut Engine, stop: &AtomicBool) -> Option<Finding> {
        let Self { seed, time, .. } = self;
        let found = match self.task {
            Task::Move(game, level) => Found::Move(engine.choose_within(&game, level, seed, time, stop)?),
            Task::Decide(opening, level) => Found::Decision(engine.decide(&opening, level, seed, time, stop)?),
            Task::Draw(game, computer) => {
                let line = gomoku_coach::best_lines(engine, &game, 1, DRAW_NODES, stop).pop()?;
                let enough = if game.board().stones().count() < DRAWN_OUT { 0.15 } else { 0.55 };
                Found::Draw(line.standing.chances(computer) < enough)
            }
            Task::Hint(game) => Found::Hint(gomoku_coach::hint(engine, &game, stop)?),
            Task::Judge(problem, game, point) => Found::Verdict(problems::judge(engine, &problem, &game, point, stop)),
            Task::Solution(problem, game) => Found::Solution(problems::solution(engine, &problem, &game, stop)),
            Task::Lines { game, count, nodes } => {
                Found::Lines(gomoku_coach::best_lines(engine, &game, count, nodes, stop))
            }
            Task::Review(mut review) => {
                review.step(engine, stop);
                Found::Review(review)
            }
        };
        Some(Finding(Box::new(found)))
    }
}

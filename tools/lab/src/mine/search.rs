//! The searches that decide whether exactly one point is right.

use std::sync::atomic::AtomicBool;

use gomoku_coach::made_by;
use gomoku_engine::{Analysis, Engine, Limits, Options, Score};
use gomoku_rules::{Game, Point};

use super::games::with;

pub static GO: AtomicBool = AtomicBool::new(false);

/// Most candidates fail, and nearly all of those fail a cheap search.
const STAGES: [u64; 5] = [200, 2000, 15_000, 100_000, 1_000_000];
/// For each rival by itself, since a search of them all spends little on the unlikely ones.
const FORCING_RIVAL_NODES: u64 = 40_000;
const QUIET_RIVAL_NODES: u64 = 1500;
/// A rival that keeps more of a lead than this might win for a stronger solver.
const EVEN: i16 = 50;

/// Each has its own hash table, so that what it finds does not depend on earlier games.
pub struct Search(pub Engine);

impl Search {
    pub fn small() -> Self {
        Self(Engine::with_options(Options { table_bytes: 1 << 18, ..Options::ONE_THREAD }))
    }

    pub fn large() -> Self {
        Self(Engine::with_options(Options::ONE_THREAD))
    }

    pub fn best(&mut self, game: &Game, excluded: &[Point], nodes: u64) -> Option<Analysis> {
        self.0.analyse_except(game, excluded, Limits { nodes: Some(nodes), ..Limits::default() }, &GO)
    }

    /// The score of `point` for the side that plays it.
    pub fn score_of(&mut self, game: &Game, point: Point, nodes: u64) -> Score {
        let after = with(game, point);
        match self.best(&after, &[], nodes).map(|found| found.score) {
            Some(Score::Win(plies)) => Score::Loss(plies + 1),
            Some(Score::Loss(plies)) => Score::Win(plies + 1),
            Some(Score::Estimate(score)) => Score::Estimate(-score),
            None => match after.outcome().and_then(gomoku_rules::Outcome::winner) {
                Some(winner) if winner == game.to_move() => Score::Win(1),
                Some(_) => Score::Loss(1),
                None => Score::Estimate(0),
            },
        }
    }

    /// A quick look for a second winning move, before anything dearer.
    pub fn may_be_alone(&mut self, game: &Game, answer: Point) -> bool {
        STAGES[..3]
            .iter()
            .all(|&nodes| self.best(game, &[answer], nodes).is_some_and(|rest| is_at_most(rest.score, EVEN)))
    }
}

/// Whether every move but `answer` is proved to lose, or keeps no lead through a long search.
pub fn is_only_win(game: &Game, answer: Point) -> Option<Rivals> {
    let mut search = Search::large();
    for nodes in &STAGES[3..] {
        match search.best(game, &[answer], *nodes)?.score {
            Score::Loss(_) => return Some(Rivals::Lose),
            score if is_at_most(score, EVEN) => {}
            _ => return None,
        }
    }
    let mut rivals = game.board().empty_points().filter(|&point| point != answer);
    let fails = |point| {
        let is_forcing = !made_by(game.board(), game.rule(), game.to_move(), point).is_empty();
        let nodes = if is_forcing { FORCING_RIVAL_NODES } else { QUIET_RIVAL_NODES };
        // A short search is noisy, so a rival that looks good gets a longer one.
        [nodes, 5 * nodes].into_iter().any(|nodes| is_at_most(search.score_of(game, point, nodes), 2 * EVEN))
    };
    rivals.all(fails).then_some(Rivals::Searched)
}

/// As [`is_only_win`] where the answer makes five and the opponent has a four, so that only a block is a rival.
pub fn is_only_five(game: &Game, answer: Point) -> Option<Rivals> {
    let block = game.board().winning_points(game.rule(), game.to_move().opponent()).find(|&five| five != answer)?;
    let mut search = Search::large();
    for nodes in STAGES {
        match search.score_of(game, block, nodes) {
            Score::Loss(_) => return Some(Rivals::Lose),
            score if is_at_most(score, EVEN) => {}
            _ => return None,
        }
    }
    Some(Rivals::Searched)
}

/// Whether `answer` is still neither lost nor won, nor far behind, after a long search.
pub fn holds(game: &Game, answer: Point) -> bool {
    let mut search = Search::large();
    STAGES[1..].iter().all(|&nodes| matches!(search.score_of(game, answer, nodes), Score::Estimate(-150..=300)))
}

/// What is known of the moves other than the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rivals {
    /// Each is proved to lose, or to be legal where the answer is forbidden.
    Lose,
    /// No win was found with any.
    Searched,
}

const fn is_at_most(score: Score, lead: i16) -> bool {
    match score {
        Score::Win(_) => false,
        Score::Loss(_) => true,
        Score::Estimate(score) => score <= lead,
    }
}

//! A learner's tries are judged by search and not against the stored answer, which a saved problem
//! may share with other moves.

use std::sync::atomic::AtomicBool;

use gomoku_engine::{Engine, Score};
use gomoku_rules::{Game, Move, Point};
use serde::{Deserialize, Serialize};

use super::proof::{MOST_NODES, Prover, USUAL_NODES};
use super::{Kind, Problem};
use crate::fours::is_unanswerable;

/// A lead of nearly three to one, in the units of [`Score::Estimate`]. A forced win may hide behind it.
const CLEAR_LEAD: i16 = 200;
/// A stored defence has been searched before, so this only guards against bad data.
const STORED_DEFENCE_NODES: u64 = 20_000;
const FIRST_LOOK_NODES: u64 = 50_000;
/// A move that leaves more defences than this to be beaten one by one threatens nothing, and would take too long to prove.
const MOST_DEFENCES: usize = 12;

/// What a try comes to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// Right, and nothing is left to play.
    Solved,
    /// Proved to win, and play goes on.
    Right {
        /// The most stubborn defence.
        reply: Move,
        /// A proved answer to it, for the hint.
        next: Point,
    },
    /// Wrong.
    Wrong {
        /// What refutes it, from the opponent's reply on. Empty if there is no reply to show.
        line: Vec<Move>,
        /// Whether the learner is now proved to lose. Otherwise the solver finds no win after the reply, which proves nothing.
        loses: bool,
    },
    /// Neither proved right nor shown to fail, so it is no miss. A search that was stopped and a
    /// move that cannot be played come to this too.
    Unproved,
}

/// Judges the learner's `point` in `game`, which is [`Problem::game`] and the moves since.
pub fn judge(engine: &mut Engine, problem: &Problem, game: &Game, point: Point, stop: &AtomicBool) -> Verdict {
    let learner = game.to_move();
    let mut after = game.clone();
    if learner != problem.to_move || after.play(point.into()).is_err() {
        return Verdict::Unproved;
    }
    if problem.kind == Kind::Forbidden {
        let is_forbidden = game.rule().restricts(learner) && game.board().foul_kind(point).is_some();
        return if is_forbidden { Verdict::Solved } else { Verdict::Wrong { line: Vec::new(), loses: false } };
    }
    let is_defence = problem.kind == Kind::OnlyDefence;
    let mut prover = Prover { engine, stop };
    match after.outcome().map(gomoku_rules::Outcome::winner) {
        Some(Some(winner)) if winner == learner => Verdict::Solved,
        Some(None) if is_defence => Verdict::Solved,
        Some(winner) => Verdict::Wrong { line: Vec::new(), loses: winner.is_some() },
        None if is_unanswerable(after.board(), after.rule(), learner) => Verdict::Solved,
        None if is_defence && is_forced(game, point) => Verdict::Solved,
        None if is_defence => defence(&mut prover, &after, point == problem.answer).unwrap_or(Verdict::Unproved),
        None => attack(&mut prover, &after).unwrap_or(Verdict::Unproved),
    }
}

/// The line for Show answer, from `game` on: one move for a defence or a forbidden point, and
/// otherwise a win played to the game's end. Empty if the learner has nothing right to play there.
pub fn solution(engine: &mut Engine, problem: &Problem, game: &Game, stop: &AtomicBool) -> Vec<Move> {
    if game.to_move() != problem.to_move {
        return Vec::new();
    }
    let is_right = |engine: &mut Engine, point| {
        matches!(judge(engine, problem, game, point, stop), Verdict::Solved | Verdict::Right { .. })
    };
    // Bad data must not be taught, so even the stored answer has to pass.
    let stored = Some(problem.answer).filter(|&answer| game.moves().is_empty() && is_right(engine, answer));
    let mut prover = Prover { engine, stop };
    let single = match problem.kind {
        Kind::Forbidden => stored,
        Kind::OnlyDefence => stored
            .or_else(|| prover.analyse(game, USUAL_NODES)?.best.point().filter(|&best| is_right(prover.engine, best))),
        _ => {
            let first = stored.or_else(|| prover.winning_move(game));
            return first.map(|first| prover.play_out(game, first)).unwrap_or_default();
        }
    };
    single.map(Move::Place).into_iter().collect()
}

/// Whether every other move loses at once. That is the defence even if a long search would break it.
fn is_forced(game: &Game, point: Point) -> bool {
    let fives = |stone| game.board().winning_points(game.rule(), stone);
    fives(game.to_move().opponent()).eq([point]) && fives(game.to_move()).next().is_none()
}

/// `after` has the opponent to move, here and below.
///
/// The main search proposes defences, and the solver tries to beat each, until one holds or none is left.
fn attack(prover: &mut Prover, after: &Game) -> Option<Verdict> {
    let mut beaten = Vec::new();
    // A defence that the solver could not beat.
    let mut holding = None;
    while let Some(found) =
        prover.defence(after, &beaten, if holding.is_some() { MOST_NODES } else { FIRST_LOOK_NODES })
    {
        match found.score {
            Score::Win(_) => return refuted(prover, after),
            Score::Loss(_) => break,
            Score::Estimate(_) if prover.is_stopped() || beaten.len() == MOST_DEFENCES => return None,
            Score::Estimate(_) if holding != Some(found.best) && prover.still_wins(after, found.best) => {
                beaten.push(found.best.point()?);
            }
            Score::Estimate(_) if holding.is_none() => holding = Some(found.best),
            Score::Estimate(score) if score <= -CLEAR_LEAD => return None,
            Score::Estimate(_) => return Some(Verdict::Wrong { line: vec![found.best], loses: false }),
        }
    }
    let reply = prover.stubborn_reply(after)?;
    let mut defended = after.clone();
    defended.play(reply).ok()?;
    Some(Verdict::Right { reply, next: prover.winning_move(&defended)? })
}

fn defence(prover: &mut Prover, after: &Game, is_stored: bool) -> Option<Verdict> {
    if !is_stored && let Some(verdict) = refuted(prover, after) {
        return Some(verdict);
    }
    let found = prover.analyse(after, if is_stored { STORED_DEFENCE_NODES } else { MOST_NODES })?;
    match found.score {
        Score::Win(_) => refuted(prover, after),
        Score::Estimate(_) if prover.is_stopped() => None,
        // To praise a move that looks lost would teach the wrong thing as surely as to blame a good one.
        Score::Estimate(score) if score >= 2 * CLEAR_LEAD && !is_stored => None,
        Score::Estimate(_) | Score::Loss(_) => Some(Verdict::Solved),
    }
}

fn refuted(prover: &mut Prover, after: &Game) -> Option<Verdict> {
    let first = prover.winning_move(after)?;
    Some(Verdict::Wrong { line: prover.play_out(after, first), loses: true })
}

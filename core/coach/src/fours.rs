//! Wins by fours, as a teacher shows them: with no detours.

use std::sync::atomic::AtomicBool;

use gomoku_engine::Engine;
use gomoku_rules::{Board, Game, Point, RuleSet, Stone};

use crate::lines::within;

/// Nearly every position is settled in a thousandth of this.
const NODES: u64 = 500_000;

/// The winner's stones in the shortest win by continuous fours for the side to move, up to the first that cannot be
/// answered.
pub fn fewest_fours(engine: &Engine, game: &Game, stop: &AtomicBool) -> Option<Vec<Point>> {
    let line = engine.win_by_fours(game, within(NODES), stop).line()?;
    // The five at the end does not count, unless it is all there is.
    let fours = (line.len() / 2).max(1);
    line.iter().step_by(2).take(fours).map(|next| next.point()).collect()
}

/// Whether `attacker`, who has just moved, makes five next whatever the reply.
pub fn is_unanswerable(board: &Board, rule: RuleSet, attacker: Stone) -> bool {
    let mut fives = board.winning_points(rule, attacker);
    fives.next().is_some_and(|first| fives.next().is_some() || !allows(board, rule, attacker.opponent(), first))
        && board.winning_points(rule, attacker.opponent()).next().is_none()
}

pub(crate) fn allows(board: &Board, rule: RuleSet, stone: Stone, point: Point) -> bool {
    !rule.restricts(stone) || board.foul_kind(point).is_none()
}

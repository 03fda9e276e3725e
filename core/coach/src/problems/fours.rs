//! The shortest win by fours. The engine takes the first that it finds, detours and all, which is
//! no line to teach from.

use std::collections::{HashSet, VecDeque};

use gomoku_rules::{Board, Direction, Game, Point, RuleSet, Stone};

/// Independent fours combine in very many ways, and a learner is waiting.
const MOST_POSITIONS: usize = 1500;

/// The winner's stones in a shortest win by continuous fours for the side to move, up to the first
/// that cannot be answered. It uses the referee alone, and gives up on a board with very many fours.
pub fn fewest_fours(game: &Game) -> Option<Vec<Point>> {
    let (rule, attacker, defender) = (game.rule(), game.to_move(), game.to_move().opponent());
    if game.outcome().is_some() {
        return None;
    }
    if let Some(five) = game.board().winning_points(rule, attacker).next() {
        return Some(vec![five]);
    }
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(game.board().clone(), Vec::new())]);
    while let Some((board, line)) = queue.pop_front() {
        let urgent: Vec<_> = board.winning_points(rule, defender).collect();
        for point in board.empty_points().filter(|&point| urgent.iter().all(|&five| five == point)) {
            if !may_make_four(&board, attacker, point) || !allows(&board, rule, attacker, point) {
                continue;
            }
            let mut after = board.clone();
            after.set(point, Some(attacker));
            let line = [&line[..], &[point]].concat();
            if is_unanswerable(&after, rule, attacker) {
                return Some(line);
            }
            let Some(block) = after.winning_points(rule, attacker).next() else { continue };
            after.set(block, Some(defender));
            if seen.len() < MOST_POSITIONS && seen.insert(after.clone()) {
                queue.push_back((after, line));
            }
        }
    }
    None
}

/// Whether `attacker`, who has just moved, makes five next whatever the reply.
pub(super) fn is_unanswerable(board: &Board, rule: RuleSet, attacker: Stone) -> bool {
    let mut fives = board.winning_points(rule, attacker);
    fives.next().is_some_and(|first| fives.next().is_some() || !allows(board, rule, attacker.opponent(), first))
        && board.winning_points(rule, attacker.opponent()).next().is_none()
}

pub(super) fn allows(board: &Board, rule: RuleSet, stone: Stone, point: Point) -> bool {
    !rule.restricts(stone) || board.foul_kind(point).is_none()
}

/// A cheap test that most points fail: a four takes three more stones within reach on one line.
fn may_make_four(board: &Board, stone: Stone, point: Point) -> bool {
    Direction::ALL.into_iter().any(|direction| {
        let within_reach = |way: i8| {
            let cells = (1..=4).map_while(|steps| point.step(direction, way * steps)).map(|next| board.get(next));
            cells.take_while(|&cell| cell != Some(stone.opponent())).flatten().count()
        };
        within_reach(1) + within_reach(-1) >= 3
    })
}

//! A beginner's move: no looking ahead, and an eye that misses what people miss.

use fastrand::Rng;
use gomoku_rules::{Direction, Game, Move, Point, Shape, ShapeKind, Stone};

use crate::level::Style;

/// Takes a five, blocks a four, deals with the threes that it sees, or else adds to its own stones
/// near the last move.
pub(crate) fn choose(game: &Game, style: Style, rng: &mut Rng) -> Move {
    let (board, rule, side) = (game.board(), game.rule(), game.to_move());
    // One glance along each direction, so that a three is seen at both ends or at neither.
    let glances = Direction::ALL.map(|_| rng.u8(..100));
    let sees = |four: &Shape, point: Point| {
        let is_diagonal = matches!(four.direction, Direction::Rising | Direction::Falling);
        let is_broken = four.stones.first() != Some(&point) && four.stones.last() != Some(&point);
        glances[four.direction as usize] < if is_diagonal || is_broken { style.sees_subtle } else { style.sees_plain }
    };
    let last = game.moves().last().and_then(|last| last.point()).unwrap_or(Point::CENTRE);
    let appeal = |point: Point| {
        let attack = board.shapes(rule, side, point).into_iter().map(|shape| match shape.kind {
            ShapeKind::Five => 1_000_000,
            ShapeKind::OpenFour if sees(&shape, point) => 10_000,
            ShapeKind::OpenThree | ShapeKind::ClosedFour | ShapeKind::BrokenFour => 12,
            _ => 0,
        });
        let defence = board.shapes(rule, side.opponent(), point).into_iter().map(|shape| match shape.kind {
            ShapeKind::Five => 100_000,
            ShapeKind::OpenFour if sees(&shape, point) => 1000,
            _ => 0,
        });
        let company = 8 * neighbours(game, point, side).min(2) + 4 * neighbours(game, point, side.opponent()).min(1);
        attack.chain(defence).sum::<i32>() + company - 2 * i32::from(point.distance(last))
    };
    let allowed = board.empty_points().filter(|&point| !rule.restricts(side) || board.foul_kind(point).is_none());
    allowed.max_by_key(|&point| appeal(point) + rng.i32(0..16)).map_or(Move::Pass, Move::Place)
}

fn neighbours(game: &Game, point: Point, stone: Stone) -> i32 {
    let around = Direction::ALL.into_iter().flat_map(|direction| [-1, 1].map(|way| point.step(direction, way)));
    around.flatten().filter(|&next| game.board().get(next) == Some(stone)).count() as i32
}

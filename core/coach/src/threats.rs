//! The fours and open threes on a board.

use std::cmp::Reverse;

use gomoku_rules::{Board, Direction, Point, RuleSet, Shape, ShapeKind, Stone};

/// The fives, fours and open threes that a `stone` on `point` is part of, the strongest first.
pub fn made_by(board: &Board, rule: RuleSet, stone: Stone, point: Point) -> Vec<Shape> {
    let mut shapes = board.shapes(rule, stone, point);
    shapes.retain(|shape| !matches!(shape.kind, ShapeKind::Dead | ShapeKind::Overline));
    shapes.sort_by_key(|shape| shape.kind as u8);
    shapes
}

/// Every five, four and open three of one side, each once, the strongest first.
pub fn live_shapes(board: &Board, rule: RuleSet, stone: Stone) -> Vec<Shape> {
    let own = board.stones().filter(|&(_, colour)| colour == stone);
    let mut seen: Vec<Shape> = own.flat_map(|(point, _)| made_by(board, rule, stone, point)).collect();
    seen.sort_by_key(|shape| (shape.kind as u8, Reverse(shape.stones.len())));
    let mut shapes: Vec<Shape> = Vec::new();
    for shape in seen {
        if !shapes.iter().any(|known| shape.stones.iter().all(|stone| known.stones.contains(stone))) {
            shapes.push(shape);
        }
    }
    shapes
}

/// For each direction with room for a five through `point`, the most stones of one side that such a five would hold.
pub(crate) fn company(board: &Board, stone: Stone, point: Point) -> Vec<Vec<Point>> {
    let along = |direction| {
        let fives =
            spans(point, direction, 5).filter(|span| span.iter().all(|&at| board.get(at) != Some(stone.opponent())));
        fives
            .map(|span| span.into_iter().filter(|&at| board.get(at).is_some()).collect::<Vec<_>>())
            .max_by_key(Vec::len)
    };
    let mut rows: Vec<_> = Direction::ALL.into_iter().filter_map(along).filter(|row| !row.is_empty()).collect();
    rows.sort_by_key(|row| Reverse(row.len()));
    rows
}

/// Every run of `length` points that holds `point` and lies on the board.
pub(crate) fn spans(point: Point, direction: Direction, length: i8) -> impl Iterator<Item = Vec<Point>> {
    (1 - length..=0)
        .filter_map(move |start| (start..start + length).map(|steps| point.step(direction, steps)).collect())
}

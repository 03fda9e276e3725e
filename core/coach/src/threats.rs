//! The fours and open threes on a board.

use gomoku_rules::{Board, Point, RuleSet, Shape, ShapeKind, Stone};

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
    seen.sort_by_key(|shape| (shape.kind as u8, std::cmp::Reverse(shape.stones.len())));
    let mut shapes: Vec<Shape> = Vec::new();
    for shape in seen {
        if !shapes.iter().any(|known| shape.stones.iter().all(|stone| known.stones.contains(stone))) {
            shapes.push(shape);
        }
    }
    shapes
}

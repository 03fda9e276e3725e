//! Games on a board of eight by eight, whose records are spelt with the same points as ours.

use gomoku_rules::Point;

/// This many moves that keep off the four middle squares do not do so by chance.
const TELLING_OTHELLO_MOVES: usize = 10;

/// The name of the game that these points are from, if it is not ours. `is_paired` is for moves numbered in pairs.
pub fn name(points: &[Point], is_paired: bool) -> Option<&'static str> {
    if points.len() < 2 || points.iter().any(|point| point.column() >= 8 || point.row() >= 8) {
        return None;
    }
    let is_among = |point: &Point, names: &[&str]| names.contains(&point.to_string().as_str());
    // Only a pawn's move is written as a bare point, and each side's start on its own side of the board.
    let are_pawn_moves = is_paired
        && is_among(&points[0], &["c4", "d4", "e4"])
        && points.iter().step_by(2).all(|point| (2..=4).contains(&point.row()))
        && points.iter().skip(1).step_by(2).all(|point| (3..=5).contains(&point.row()));
    // Engines write each move as the square that it leaves and the one that it reaches, as in `e2e4 e7e5`.
    let is_pawn_push = |from: &Point, to: &Point, home: u8| {
        from.row() == home && from.column() == to.column() && from.distance(*to) <= 2
    };
    let are_engine_moves = matches!(points, [a, b, c, d, ..] if is_pawn_push(a, b, 1) && is_pawn_push(c, d, 6))
        || matches!(points, [a, b, c, d, ..] if is_pawn_push(a, b, 1) && c.row() == 7 && d.row() == 5);
    if are_pawn_moves || are_engine_moves {
        return Some("chess");
    }
    let is_othello = points.len() >= TELLING_OTHELLO_MOVES
        && is_among(&points[0], &["c4", "d3", "e6", "f5"])
        && !points.iter().any(|point| is_among(point, &["d4", "d5", "e4", "e5"]));
    is_othello.then_some("Othello")
}

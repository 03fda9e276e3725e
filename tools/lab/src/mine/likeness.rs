//! Keeps out of the set what a learner would take for a problem that is already in it.

use std::collections::HashSet;

use gomoku_coach::problems::Problem;
use gomoku_rules::{Point, Stone, Symmetry};

/// The same for stones that are turned, mirrored or shifted.
#[derive(PartialEq, Eq, Hash)]
pub struct Outline(Vec<(u8, u8, bool)>);

impl Outline {
    pub fn of(stones: impl Iterator<Item = (Point, Stone)>) -> Self {
        let stones: Vec<_> = stones.collect();
        let turned = |symmetry: Symmetry| {
            let points = stones.iter().map(|&(point, _)| symmetry.apply(point));
            let [left, bottom] = [Point::column, Point::row].map(|axis| points.clone().map(axis).min().unwrap_or(0));
            let shift =
                |(point, &(_, stone)): (Point, _)| (point.column() - left, point.row() - bottom, stone == Stone::Black);
            let mut cells: Vec<_> = points.zip(&stones).map(shift).collect();
            cells.sort_unstable();
            cells
        };
        Self(Symmetry::all().map(turned).min().unwrap_or_default())
    }
}

/// The problems so far, of every kind.
#[derive(Default)]
pub struct Seen(HashSet<Outline>);

impl Seen {
    /// Adds `problem` unless it differs from an earlier one only in a stone that is added, removed or moved.
    pub fn admits(&mut self, problem: &Problem) -> bool {
        let without =
            |left_out| Outline::of(problem.stones().zip(0..).filter(|cell| cell.1 != left_out).map(|cell| cell.0));
        let outlines: Vec<_> = (0..=problem.stones().count()).map(without).collect();
        let is_new = !outlines.iter().any(|outline| self.0.contains(outline));
        if is_new {
            self.0.extend(outlines);
        }
        is_new
    }
}

#[cfg(test)]
mod tests {
    use gomoku_coach::problems::Kind;
    use gomoku_rules::{Game, RuleSet};

    use super::*;

    #[test]
    fn a_problem_must_differ_in_more_than_one_stone() {
        let mut seen = Seen::default();
        let mut admits = |moves| {
            let game = Game::parse(RuleSet::Renju, moves).unwrap();
            seen.admits(&Problem::new(Kind::Fours, &game, "a1".parse().unwrap()))
        };
        assert!(admits("h8 h9 i9 g7 k8 j10"));
        assert!(!admits("h8 h9 g9 i7 e8 f10"), "mirrored");
        assert!(!admits("h7 h8 i8 g6 k7 j9"), "shifted");
        assert!(!admits("h8 h9 i9 g7 k8 c3"), "a stone moved");
        assert!(!admits("h8 h9 i9 g7 k8 j10 c3"), "a stone added");
        assert!(admits("h8 h9 i9 g7 m4 c3"));
    }
}

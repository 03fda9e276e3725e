//! Why a point is forbidden to Black under `renju`, or why one that looks forbidden is not.

use gomoku_rules::{Board, Direction, Foul, FoulKind, Point, RuleSet, Shape, ShapeKind, Stone};

use crate::made_by;
use crate::threats::spans;

/// The referee's answer about one point.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ruling {
    /// It is forbidden.
    Forbidden(Foul),
    /// It makes exactly five, which wins whatever else it makes. These are all its shapes.
    Five(Vec<Shape>),
    /// It makes one four and one open three.
    FourThree(Vec<Shape>),
    /// It would be forbidden if these lines were what they look like.
    LookAlike {
        /// The fours and open threes that it does make.
        real: Vec<Shape>,
        /// The lines that fall short.
        false_ones: Vec<FalseShape>,
    },
    /// Nothing about it looks forbidden.
    Plain,
}

/// Three or four stones that are no open three or four.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FalseShape {
    /// In order along their line.
    pub stones: Vec<Point>,
    /// Why.
    pub flaw: Flaw,
}

/// Why a line falls short.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    /// Filling it would make six, because of a black stone further on.
    Overline,
    /// A white stone or the edge leaves no room for an open four.
    Blocked,
    /// The point that would make an open four is itself forbidden.
    Forbidden(Point, FoulKind),
    /// The point that would make an open four makes five on another line.
    MakesFive(Point),
}

/// Explains an empty point.
pub fn ruling(board: &Board, point: Point) -> Ruling {
    if let Some(foul) = board.foul(point) {
        return Ruling::Forbidden(foul);
    }
    let real = made_by(board, RuleSet::Renju, Stone::Black, point);
    if real.first().is_some_and(|shape| shape.kind == ShapeKind::Five) {
        return Ruling::Five(real);
    }
    let mut after = board.clone();
    after.set(point, Some(Stone::Black));
    let others = Direction::ALL.into_iter().filter(|&direction| real.iter().all(|shape| shape.direction != direction));
    let false_ones: Vec<_> = others.filter_map(|direction| false_shape(&after, point, direction)).collect();
    match (real.len(), false_ones.len()) {
        (2.., 0) => Ruling::FourThree(real),
        (1.., 1..) | (_, 2..) => Ruling::LookAlike { real, false_ones },
        _ => Ruling::Plain,
    }
}

/// What looks like a four or a three on a line that has neither.
fn false_shape(board: &Board, point: Point, direction: Direction) -> Option<FalseShape> {
    let one_short = |length: i8| {
        spans(point, direction, length).filter_map(move |span| {
            let stones: Vec<_> = span.iter().copied().filter(|&at| board.get(at) == Some(Stone::Black)).collect();
            let has_gap = span.iter().any(|&at| board.get(at).is_none());
            (has_gap && stones.len() + 1 == span.len()).then_some((span, stones))
        })
    };
    if let Some((_, stones)) = one_short(5).next() {
        return Some(FalseShape { stones, flaw: Flaw::Overline });
    }
    // With nothing forbidden, the same line is a three exactly when only its key points are at fault.
    let unrestricted = board.shapes(RuleSet::ExactFive, Stone::Black, point);
    if let Some(three) = unrestricted.iter().find(|it| it.direction == direction && it.kind == ShapeKind::OpenThree) {
        let key = *three.keys.first()?;
        let flaw = board.foul_kind(key).map_or(Flaw::MakesFive(key), |kind| Flaw::Forbidden(key, kind));
        return Some(FalseShape { stones: three.stones.clone(), flaw });
    }
    let is_open = |span: &[Point]| {
        let ends = [span[0].step(direction, -1), span[3].step(direction, 1)];
        ends.iter().all(|end| end.is_some_and(|end| board.get(end).is_none()))
    };
    let (span, stones) = one_short(4).max_by_key(|(span, _)| is_open(span))?;
    Some(FalseShape { stones, flaw: if is_open(&span) { Flaw::Overline } else { Flaw::Blocked } })
}

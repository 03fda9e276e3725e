//! Problems that are solved by looking: a five, and a forbidden point.

use gomoku_coach::made_by;
use gomoku_coach::problems::{Kind, Problem};
use gomoku_rules::{Board, Direction, FoulKind, Game, Point, RuleSet, ShapeKind, Stone};

use super::games::{crowded_lines, with};
use super::search::{Rivals, is_only_five};
use super::shelves::{Find, Shelves};

/// `game` has White to move. Every level blocks a four, so the beginner's mistake of answering one
/// with a four of one's own is added here. It also makes the five Black's only win.
pub fn win_now(game: &Game, shelves: &Shelves) -> Option<Find> {
    let rule = game.rule();
    let answer = only(game.board().winning_points(rule, Stone::Black))?;
    let makes_four = |&point: &Point| {
        made_by(game.board(), rule, Stone::White, point).first().is_some_and(|shape| shape.kind.is_four())
    };
    game.board().empty_points().filter(|&point| point != answer).filter(makes_four).find_map(|slip| {
        let game = with(game, slip);
        let board = game.board();
        let five = made_by(board, rule, Stone::Black, answer).into_iter().next()?;
        let is_gap = five.stones[1..4].contains(&answer);
        let is_diagonal = matches!(five.direction, Direction::Rising | Direction::Falling);
        let makes_six = |point| has(board, rule, point, ShapeKind::Overline);
        let decoys = [
            ("six", board.empty_points().any(makes_six)),
            ("diagonal gap", is_gap && is_diagonal),
            ("blocked line", has_blocked_four(board)),
        ];
        let (sort, _) = decoys.into_iter().find(|&(sort, is_there)| is_there && shelves.wants(rule, sort))?;
        let rivals = is_only_five(&game, answer)?;
        let difficulty =
            board.stones().count() + 10 * (usize::from(is_gap) + usize::from(is_diagonal) + usize::from(decoys[0].1));
        Some(Find { problem: Problem::new(Kind::WinNow, &game, answer), sort, rivals, difficulty })
    })
}

/// The one forbidden point, where some legal point looks like another.
pub fn forbidden(game: &Game, shelves: &Shelves) -> Option<Find> {
    let (board, rule) = (game.board(), game.rule());
    let (answer, foul) = only(board.forbidden_points(rule))?;
    if [Stone::Black, Stone::White].into_iter().any(|stone| board.winning_points(rule, stone).next().is_some()) {
        return None;
    }
    let legal = || board.empty_points().filter(|&point| point != answer);
    let look_alikes = legal().filter(|&point| crowded_lines(board, Stone::Black, point) >= 2).count();
    // Where nothing is forbidden these are two threes, so under renju one of them must be false.
    let has_false_three = legal().any(|point| {
        let shapes = made_by(board, RuleSet::ExactFive, Stone::Black, point);
        shapes.iter().filter(|shape| shape.kind == ShapeKind::OpenThree).count() >= 2
    });
    let (sort, subtlety) = match foul {
        _ if has_false_three => ("beside a false three", 60),
        FoulKind::Overline => ("overline", 0),
        FoulKind::DoubleThree => ("double three", 10),
        FoulKind::DoubleFour => ("double four", 15),
    };
    (look_alikes >= 2 && shelves.wants(rule, sort)).then(|| Find {
        problem: Problem::new(Kind::Forbidden, game, answer),
        sort,
        rivals: Rivals::Lose,
        difficulty: board.stones().count() + 3 * look_alikes + subtlety,
    })
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

fn has(board: &Board, rule: RuleSet, point: Point, kind: ShapeKind) -> bool {
    board.shapes(rule, Stone::Black, point).iter().any(|shape| shape.kind == kind)
}

/// Whether four black stones in a row are shut in at both ends.
fn has_blocked_four(board: &Board) -> bool {
    let black = board.stones().filter(|&(_, stone)| stone == Stone::Black);
    let mut shapes = black.flat_map(|(point, _)| board.shapes(RuleSet::ExactFive, Stone::Black, point));
    shapes.any(|shape| shape.kind == ShapeKind::Dead && shape.stones.len() == 4)
}

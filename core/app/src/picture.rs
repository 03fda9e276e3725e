//! Draws a game: its stones, and the rows that explain how it stands.

use gomoku_rules::{Board, FoulKind, Game, Outcome, POINTS, Point, SIZE, Shape, ShapeKind, Stone};

use crate::Command;
use crate::frame::{BoardPoint, Diagram, ForbiddenMark, PlacedStone, RowKind, RowMark};
use crate::geometry::Window;
use crate::narration;
use crate::text::{Language, say};

/// A game with the choices made about how to show it.
pub(crate) struct Picture<'a> {
    pub game: &'a Game,
    pub numbered: bool,
    /// The forbidden points to give away.
    pub forbidden: Vec<(Point, FoulKind)>,
}

impl<'a> Picture<'a> {
    pub fn plain(game: &'a Game) -> Self {
        Self { game, numbered: false, forbidden: Vec::new() }
    }

    /// Marks Black's forbidden points, while there is still a move to make.
    pub fn with_forbidden(self, wanted: bool) -> Self {
        if !wanted || self.game.outcome().is_some() {
            return self;
        }
        Self { forbidden: self.game.board().forbidden_points(self.game.rule()).collect(), ..self }
    }

    pub fn forbidden_at(&self, point: Point) -> Option<FoulKind> {
        self.forbidden.iter().find_map(|&(at, kind)| (at == point).then_some(kind))
    }

    /// The part of the board that has stones on it, for a thumbnail or a figure.
    pub fn cropped(&self) -> Diagram {
        self.diagram(Window::around(self.game.moves(), 7))
    }

    pub fn diagram(&self, window: Window) -> Diagram {
        let moves = self.game.moves();
        let stones = moves.iter().enumerate().filter_map(|(ply, next)| {
            Some(PlacedStone {
                spot: window.spot(next.point()?),
                stone: Stone::after(ply),
                number: self.numbered.then_some(ply as u32 + 1),
                is_last: ply + 1 == moves.len(),
            })
        });
        let mut rows = row_marks(window, RowKind::TooLong, &unrewarded_rows(self.game));
        let mut forbidden: Vec<_> = self
            .forbidden
            .iter()
            .filter(|&&(point, _)| window.holds(point))
            .map(|&(point, _)| ForbiddenMark { spot: window.spot(point), played: false })
            .collect();
        match self.game.outcome() {
            Some(Outcome::Five { rows: fives, .. }) => rows.extend(row_marks(window, RowKind::Win, fives)),
            Some(Outcome::Foul(foul)) => {
                rows.extend(row_marks(window, RowKind::Foul, &foul.shapes));
                forbidden.push(ForbiddenMark { spot: window.spot(foul.point), played: true });
            }
            _ => {}
        }
        Diagram { grid: window.grid(), stones: stones.collect(), rows, forbidden }
    }

    /// Every point in reading order, with what a sighted player sees there.
    pub fn points(&self, language: Language, command: impl Fn(Point) -> Option<Command>) -> Vec<BoardPoint> {
        let mut numbers = [0; POINTS];
        for (next, number) in self.game.moves().iter().zip(1..) {
            if let Some(point) = next.point() {
                numbers[point.index()] = number;
            }
        }
        let label = |point: Point| {
            let (name, number) = (point.to_string(), numbers[point.index()]);
            let Some(stone) = self.game.board().get(point) else {
                return match self.forbidden_at(point) {
                    Some(kind) => {
                        say!(language, "point-forbidden", point = name, foul = narration::foul(language, kind))
                    }
                    None => say!(language, "point-empty", point = name),
                };
            };
            let id = match (number == self.game.moves().len(), self.numbered) {
                (true, _) => "point-last",
                (false, true) => "point-numbered",
                (false, false) => "point-stone",
            };
            say!(language, id, point = name, colour = narration::colour(language, stone), number = number)
        };
        (0..SIZE)
            .rev()
            .flat_map(|row| (0..SIZE).filter_map(move |column| Point::new(column, row)))
            .map(|point| BoardPoint { spot: Window::PLAYING.spot(point), label: label(point), command: command(point) })
            .collect()
    }
}

pub(crate) fn row_marks(window: Window, kind: RowKind, shapes: &[Shape]) -> Vec<RowMark> {
    let spots = |shape: &Shape| shape.stones.iter().map(|&point| window.spot(point)).collect();
    shapes.iter().map(|shape| RowMark { kind, spots: spots(shape) }).collect()
}

/// Rows of six or more that either side's latest move made for nothing, latest first. Going back two
/// moves keeps the explanation up after the computer's quick reply.
pub(crate) fn unrewarded_rows(game: &Game) -> Vec<Shape> {
    let board: &Board = game.board();
    let latest = game.moves().iter().rev().take(2).filter_map(|next| next.point());
    latest
        .filter_map(|point| Some((point, board.get(point)?)))
        .filter(|&(point, stone)| !game.rule().restricts(stone) && !board.wins(game.rule(), stone, point))
        .flat_map(|(point, stone)| board.shapes(game.rule(), stone, point))
        .filter(|shape| shape.kind == ShapeKind::Overline)
        .collect()
}

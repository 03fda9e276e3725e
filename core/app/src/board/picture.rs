//! Draws a position: its stones, and the rows and marks that explain how it stands.

use gomoku_rules::{Board, FoulKind, Game, Move, Outcome, POINTS, Point, SIZE, Shape, Stone};
use once_cell::sync::OnceCell;

use super::{Window, tags};
use crate::api::Command;
use crate::api::frame::{
    BoardPoint, BoardScreen, Diagram, ForbiddenMark, MarkKind, Panel, PlacedStone, PointMark, RowKind, RowMark, Zone,
};
use crate::text::advice::{self, Explanation};
use crate::text::{Language, narration, say};

/// A game with the choices made about how to show it.
pub(crate) struct Picture<'a> {
    pub game: &'a Game,
    /// The stones and the moves that placed them. A record that no game could follow has its own.
    pub board: &'a Board,
    pub moves: &'a [Move],
    /// The moves after this many are numbered, from 1.
    pub numbered_from: Option<usize>,
    /// The forbidden points to give away.
    pub forbidden: Vec<(Point, FoulKind)>,
    /// Forbidden moves that were played.
    pub fouls: Vec<Point>,
    pub rows: Vec<(RowKind, Vec<Point>)>,
    pub marks: Vec<(Point, MarkKind, String)>,
    pub names: Vec<(Shape, String)>,
    /// How far from the centre the next stone may be.
    pub reach: Option<u8>,
}

impl<'a> Picture<'a> {
    pub fn plain(game: &'a Game) -> Self {
        let mut picture = Self {
            game,
            board: game.board(),
            moves: game.moves(),
            numbered_from: None,
            forbidden: Vec::new(),
            fouls: Vec::new(),
            rows: Vec::new(),
            marks: Vec::new(),
            names: Vec::new(),
            reach: None,
        };
        picture.line(RowKind::Void, &narration::unrewarded_rows(game));
        match game.outcome() {
            Some(Outcome::Five { rows, .. }) => picture.line(RowKind::Win, rows),
            Some(Outcome::Foul(foul)) => {
                picture.line(RowKind::Foul, &foul.shapes);
                picture.fouls.push(foul.point);
            }
            _ => {}
        }
        picture
    }

    pub fn numbered(game: &'a Game) -> Self {
        Self { numbered_from: Some(0), ..Self::plain(game) }
    }

    /// Marks Black's forbidden points, while there is still a move to make.
    pub fn with_forbidden(self, wanted: bool) -> Self {
        if !wanted || self.game.outcome().is_some() {
            return self;
        }
        Self { forbidden: self.game.board().forbidden_points(self.game.rule()).collect(), ..self }
    }

    pub fn line(&mut self, kind: RowKind, shapes: &[Shape]) {
        self.rows.extend(shapes.iter().map(|shape| (kind, shape.stones.clone())));
    }

    pub fn note(&mut self, rows: &[Vec<Point>]) {
        self.rows.extend(rows.iter().map(|row| (RowKind::Noted, row.clone())));
    }

    /// Draws the referee's reasons.
    pub fn explain(&mut self, explanation: Explanation) {
        self.rows.extend(explanation.rows);
        for point in explanation.spoilers {
            self.mark(point, MarkKind::Bad, "×");
        }
    }

    /// Draws and names the fours and open threes of both sides.
    pub fn name_shapes(&mut self, language: Language) {
        for (_, shape) in advice::live_shapes(self.game) {
            self.rows.push((RowKind::Noted, shape.stones.clone()));
            let name = advice::shape_name(language, &shape);
            self.names.push((shape, name));
        }
    }

    /// The first mark on a point is the one that shows.
    pub fn mark(&mut self, point: Point, kind: MarkKind, text: impl Into<String>) {
        if self.marks.iter().all(|&(at, ..)| at != point) {
            self.marks.push((point, kind, text.into()));
        }
    }

    /// Shows moves that might follow, as numbered stones that are not yet there.
    pub fn propose(&mut self, line: &[Move]) {
        let colours = [self.game.to_move(), self.game.to_move().opponent()].into_iter().cycle();
        for ((next, stone), number) in narration::followable(line).iter().zip(colours).zip(1..) {
            let kind = if stone == Stone::Black { MarkKind::Black } else { MarkKind::White };
            if let Some(point) = next.point() {
                self.mark(point, kind, format!("{number}"));
            }
        }
    }

    /// The points that have a stone or a mark.
    pub fn extent(&self) -> Vec<Point> {
        self.board.stones().map(|(point, _)| point).chain(self.marks.iter().map(|&(point, ..)| point)).collect()
    }

    /// The part of the board that has something on it, for a thumbnail or a figure.
    pub fn cropped(&self) -> Diagram {
        self.diagram(Window::around(&self.extent(), 7))
    }

    /// For each point, the number of the latest move there, or 0.
    fn plies(&self) -> [usize; POINTS] {
        let mut plies = [0; POINTS];
        for (next, ply) in self.moves.iter().zip(1..) {
            if let Some(point) = next.point() {
                plies[point.index()] = ply;
            }
        }
        plies
    }

    fn number(&self, ply: usize) -> Option<u32> {
        Some(ply.checked_sub(self.numbered_from?)? as u32).filter(|&number| number > 0)
    }

    pub fn diagram(&self, window: Window) -> Diagram {
        let plies = self.plies();
        let grid = window.grid();
        let mut stones: Vec<_> =
            self.board.stones().map(|(point, stone)| (plies[point.index()], point, stone)).collect();
        stones.sort_by_key(|&(ply, ..)| ply);
        let placed = |&(ply, point, stone): &(usize, Point, Stone)| PlacedStone {
            spot: window.spot(point),
            stone,
            number: self.number(ply),
            is_last: ply > 0 && ply == self.moves.len(),
        };
        let spots = |points: &[Point]| points.iter().map(|&point| window.spot(point)).collect::<Vec<_>>();
        let is_unmarked = |point: Point| window.holds(point) && self.marks.iter().all(|&(at, ..)| at != point);
        let crosses = self.forbidden.iter().filter(|&&(point, _)| is_unmarked(point)).map(|&(point, _)| (point, false));
        let crosses = crosses.chain(self.fouls.iter().map(|&point| (point, true)));
        let names: Vec<_> = self.names.iter().map(|(shape, name)| (spots(&shape.stones), name.as_str())).collect();
        let keys = self.names.iter().flat_map(|(shape, _)| shape.keys.iter().copied());
        let corner = |reach: u8| [SIZE / 2 - reach, SIZE / 2 + reach];
        Diagram {
            stones: stones.iter().map(placed).collect(),
            rows: self.rows.iter().map(|(kind, row)| RowMark { kind: *kind, spots: spots(row) }).collect(),
            forbidden: crosses.map(|(point, played)| ForbiddenMark { spot: window.spot(point), played }).collect(),
            marks: (self.marks.iter())
                .map(|(point, kind, text)| PointMark { spot: window.spot(*point), kind: *kind, text: text.clone() })
                .collect(),
            tags: tags::place(&grid, &names, &spots(&self.extent().into_iter().chain(keys).collect::<Vec<_>>())),
            zone: self.reach.filter(|&reach| reach < SIZE / 2).map(corner).and_then(|[low, high]| {
                Some(Zone { first: window.spot(Point::new(low, high)?), last: window.spot(Point::new(high, low)?) })
            }),
            grid,
        }
    }

    /// Every point in reading order, with what a sighted player sees there.
    pub fn points(&self, language: Language, command: impl Fn(Point) -> Option<Command>) -> Vec<BoardPoint> {
        let plies = self.plies();
        let contents = |point: Point| {
            let ply = plies[point.index()];
            let Some(stone) = self.board.get(point) else {
                return match self.forbidden.iter().find(|&&(at, _)| at == point) {
                    Some(&(_, kind)) => {
                        say!(
                            language,
                            "point-forbidden",
                            point = point.to_string(),
                            foul = narration::foul(language, kind)
                        )
                    }
                    None => empty_label(language, point).to_owned(),
                };
            };
            let (id, number) = match self.number(ply) {
                _ if ply > 0 && ply == self.moves.len() => ("point-last", 0),
                Some(number) => ("point-numbered", number),
                None => ("point-stone", 0),
            };
            say!(language, id, point = point.to_string(), colour = narration::colour(language, stone), number = number)
        };
        let label = |point: Point| match self.marks.iter().find(|&&(at, ..)| at == point) {
            Some((.., mark)) => say!(language, "point-marked", point = contents(point), mark = mark.as_str()),
            None => contents(point),
        };
        (0..SIZE)
            .rev()
            .flat_map(|row| (0..SIZE).filter_map(move |column| Point::new(column, row)))
            .map(|point| BoardPoint { spot: Window::PLAYING.spot(point), label: label(point), command: command(point) })
            .collect()
    }

    /// A screen that only shows this picture.
    pub fn screen(&self, language: Language, title: String, near: Panel) -> BoardScreen {
        self.screen_with(language, title, near, |_| None)
    }

    /// A screen whose points send commands.
    pub fn screen_with(
        &self,
        language: Language,
        title: String,
        near: Panel,
        command: impl Fn(Point) -> Option<Command>,
    ) -> BoardScreen {
        BoardScreen {
            panes: Vec::new(),
            title,
            subtitle: narration::rule_and_opening(language, self.game),
            tools: Vec::new(),
            diagram: self.diagram(Window::PLAYING),
            crosshair: None,
            points: self.points(language, command),
            takes_keys: false,
            near,
            far: None,
        }
    }
}

/// What a screen reader says of an empty point. Every frame has some 200 of these, so each is worded only once.
fn empty_label(language: Language, point: Point) -> &'static str {
    static LABELS: [[OnceCell<String>; POINTS]; Language::ALL.len()] = [const { [const { OnceCell::new() }; _] }; _];
    LABELS[language as usize][point.index()].get_or_init(|| say!(language, "point-empty", point = point.to_string()))
}

//! The one home of the mapping between points and the unit square.

use gomoku_rules::{Point, SIZE};
use serde::{Deserialize, Serialize};

use crate::diagram::{BoardGrid, LineEnds, Spot};

/// The margins of the playing board, in pitches. Each just clears a stone on the edge, and the left and bottom ones
/// also hold the coordinates.
const WIDE_MARGIN: f32 = 0.97;
const NARROW_MARGIN: f32 = 0.56;
const PITCH: f32 = 1.0 / (WIDE_MARGIN + (SIZE - 1) as f32 + NARROW_MARGIN);
const STARS: [(u8, u8); 5] = [(3, 3), (3, 11), (7, 7), (11, 3), (11, 11)];

/// The square part of the board that a diagram shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Window {
    left: u8,
    bottom: u8,
    lines: u8,
    labelled: bool,
}

impl Window {
    /// The board that games are played on.
    pub const PLAYING: Self = Self { left: 0, bottom: 0, lines: SIZE, labelled: true };

    /// The smallest window of at least `least` lines that holds some points.
    pub fn around(points: &[Point], least: u8) -> Self {
        let points = points.iter().copied();
        let range = |of: fn(Point) -> u8| {
            let centre = of(Point::CENTRE);
            (points.clone().map(of).min().unwrap_or(centre), points.clone().map(of).max().unwrap_or(centre))
        };
        let (columns, rows) = (range(Point::column), range(Point::row));
        let lines = (columns.1 - columns.0 + 1).max(rows.1 - rows.0 + 1).clamp(least, SIZE);
        let start = |(low, high): (u8, u8)| low.saturating_sub((lines - (high - low + 1)) / 2).min(SIZE - lines);
        Self { left: start(columns), bottom: start(rows), lines, labelled: false }
    }

    /// Where a point is in this window.
    pub fn spot(self, point: Point) -> Spot {
        Spot {
            column: i32::from(point.column()) - i32::from(self.left),
            row: i32::from(self.bottom + self.lines - 1) - i32::from(point.row()),
        }
    }

    /// Whether a point is in this window.
    pub fn holds(self, point: Point) -> bool {
        let Spot { column, row } = self.spot(point);
        [column, row].iter().all(|index| (0..i32::from(self.lines)).contains(index))
    }

    /// The lines, stars and coordinates that show.
    pub fn grid(self) -> BoardGrid {
        let (left, top) = if self.labelled { (WIDE_MARGIN, NARROW_MARGIN) } else { (0.8, 0.8) };
        let pitch = 1.0 / (left + f32::from(self.lines - 1) + top);
        let positions = |margin: f32| (0..self.lines).map(|line| (margin + f32::from(line)) * pitch).collect();
        let labelled = (0..SIZE).filter(|_| self.labelled);
        let stars = STARS.into_iter().filter_map(|(column, row)| Point::new(column, row));
        BoardGrid {
            xs: positions(left),
            ys: positions(top),
            pitch,
            ends: LineEnds {
                left: if self.left == 0 { left * pitch } else { 0.0 },
                top: if self.bottom + self.lines == SIZE { top * pitch } else { 0.0 },
                right: if self.left + self.lines == SIZE { 1.0 - top * pitch } else { 1.0 },
                bottom: if self.bottom == 0 { 1.0 - left * pitch } else { 1.0 },
            },
            stars: stars.filter(|&star| self.holds(star)).map(|star| self.spot(star)).collect(),
            column_labels: labelled.clone().map(|column| char::from(b'a' + column).to_string()).collect(),
            row_labels: labelled.map(|row| (SIZE - row).to_string()).collect(),
            label_inset: 0.28 * pitch,
        }
    }
}

/// A place on the playing board, in columns from a and rows from 1.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Position {
    column: f32,
    row: f32,
}

impl Position {
    /// `None` off the wood, which includes anything that is not a number.
    pub fn at(x: f32, y: f32) -> Option<Self> {
        [x, y]
            .iter()
            .all(|value| (0.0..=1.0).contains(value))
            .then(|| Self { column: x / PITCH - WIDE_MARGIN, row: (1.0 - y) / PITCH - WIDE_MARGIN })
    }

    /// The closest point of the board.
    pub fn nearest(self) -> Point {
        let line = |value: f32| (value.round() as u8).min(SIZE - 1);
        Point::new(line(self.column), line(self.row)).unwrap_or(Point::CENTRE)
    }

    /// The distance to a point along the farther axis, in pitches.
    pub fn distance(self, point: Point) -> f32 {
        (self.column - f32::from(point.column())).abs().max((self.row - f32::from(point.row())).abs())
    }
}

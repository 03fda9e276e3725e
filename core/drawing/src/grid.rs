//! A grid at the size that it is drawn.

use crate::colour::Colour;
use crate::diagram::{BoardGrid, Spot};
use crate::step::{Coord, Step};

#[derive(Clone, Copy)]
pub(crate) struct ScaledGrid<'a> {
    grid: &'a BoardGrid,
    pub side: f32,
    /// The distance between lines. Nearly every size is a share of it.
    pub pitch: f32,
    /// Where the lines start and end.
    pub top_left: Coord,
    pub bottom_right: Coord,
}

impl<'a> ScaledGrid<'a> {
    pub fn new(grid: &'a BoardGrid, side: f32) -> Self {
        let top_left = Coord { x: grid.ends.left * side, y: grid.ends.top * side };
        let bottom_right = Coord { x: grid.ends.right * side, y: grid.ends.bottom * side };
        Self { grid, side, pitch: grid.pitch * side, top_left, bottom_right }
    }

    pub fn at(self, spot: Spot) -> Coord {
        Coord { x: self.grid.xs[spot.column as usize] * self.side, y: self.grid.ys[spot.row as usize] * self.side }
    }

    /// The letter under a column and its centre, if the grid has coordinates.
    pub fn column_label(self, column: usize) -> Option<(&'a str, Coord)> {
        let y = self.side - self.grid.label_inset * self.side;
        Some((self.grid.column_labels.get(column)?, Coord { x: self.grid.xs[column] * self.side, y }))
    }

    /// The number beside a row and its centre, if the grid has coordinates.
    pub fn row_label(self, row: usize) -> Option<(&'a str, Coord)> {
        let x = self.grid.label_inset * self.side;
        Some((self.grid.row_labels.get(row)?, Coord { x, y: self.grid.ys[row] * self.side }))
    }

    pub fn coordinate(self, (text, centre): (&str, Coord), colour: Colour) -> Step {
        Step::Text { text: text.to_owned(), centre, height: 0.38 * self.pitch, colour }
    }
}

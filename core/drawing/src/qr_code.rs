//! A QR code, for another device's camera.

use serde::{Deserialize, Serialize};

use crate::colour::Colour;
use crate::step::{Coord, Step, Surface};

/// The light squares that a reader needs round a code.
const MARGIN: usize = 4;
/// A camera wants dark on light, whatever the theme.
const LIGHT: Colour = Colour(0xFFFF_FFFF);
const DARK: Colour = Colour(0xFF00_0000);

/// The squares of a QR code.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct QrCode {
    /// From the top, with `1` for a dark square.
    pub rows: Vec<String>,
}

impl QrCode {
    /// Each square is a whole number of pixels, so that no seams show between them.
    pub fn steps(&self, surface: Surface) -> Vec<Step> {
        let whole_pixels = |length: f32| (length / surface.pixel).floor() * surface.pixel;
        let square = whole_pixels(surface.side / (self.rows.len() + 2 * MARGIN) as f32);
        let edge = whole_pixels((surface.side - square * self.rows.len() as f32) / 2.0);
        let corner =
            |column: usize, row: usize| Coord { x: edge + square * column as f32, y: edge + square * row as f32 };
        let filled = |from, to, rounding, colour| Step::Rectangle { from, to, rounding, colour, outline: None };

        let mut steps =
            vec![filled(Coord { x: 0.0, y: 0.0 }, Coord { x: surface.side, y: surface.side }, square, LIGHT)];
        for (row, squares) in self.rows.iter().enumerate() {
            let mut column = 0;
            for run in squares.as_bytes().chunk_by(|one, other| one == other) {
                if run[0] == b'1' {
                    steps.push(filled(corner(column, row), corner(column + run.len(), row + 1), 0.0, DARK));
                }
                column += run.len();
            }
        }
        steps
    }
}

//! What is on the board, with nothing of how it looks.

use gomoku_rules::Stone;
use serde::{Deserialize, Serialize};

/// A picture of the board, or of a square part of it, in the unit square with (0, 0) at the top left.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Diagram {
    /// The lines.
    pub grid: BoardGrid,
    /// Any stones that were set up, then the others in the order played.
    pub stones: Vec<PlacedStone>,
    /// Rows of stones to pick out.
    pub rows: Vec<RowMark>,
    /// Points that Black may not play, or just did.
    pub forbidden: Vec<ForbiddenMark>,
    /// What the coach, a record or an opening procedure has to say of some points.
    pub marks: Vec<PointMark>,
    /// The names of shapes.
    pub tags: Vec<ShapeTag>,
    /// Where the next stone may go, if not anywhere.
    pub zone: Option<Zone>,
}

impl Diagram {
    /// A board with nothing on it.
    pub fn empty(grid: BoardGrid) -> Self {
        Self { grid, stones: vec![], rows: vec![], forbidden: vec![], marks: vec![], tags: vec![], zone: None }
    }
}

/// Where the lines of a [`Diagram`] lie.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct BoardGrid {
    /// The x of each column from the left.
    pub xs: Vec<f32>,
    /// The y of each row from the top.
    pub ys: Vec<f32>,
    /// The distance between lines.
    pub pitch: f32,
    /// Where the lines end.
    pub ends: LineEnds,
    /// The star points.
    pub stars: Vec<Spot>,
    /// A letter for each column, or none.
    pub column_labels: Vec<String>,
    /// A number for each row, or none.
    pub row_labels: Vec<String>,
    /// How far the centres of the labels are from the left edge (rows) and the bottom edge (columns).
    pub label_inset: f32,
}

/// Lines stop at the board's edge, and run out of the picture where the board goes on.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[expect(missing_docs, reason = "the names say it all")]
pub struct LineEnds {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

/// A crossing, as indices into [`BoardGrid::xs`] and [`BoardGrid::ys`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Spot {
    /// From the left.
    pub column: i32,
    /// From the top.
    pub row: i32,
}

/// A stone on a [`Diagram`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct PlacedStone {
    /// Where.
    pub spot: Spot,
    /// Its colour.
    pub stone: Stone,
    /// The move number to write on it.
    pub number: Option<u32>,
    /// It is the latest move.
    pub is_last: bool,
}

/// A row of stones with a line drawn along it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct RowMark {
    /// Why.
    pub kind: RowKind,
    /// Its stones, from one end to the other.
    pub spots: Vec<Spot>,
}

/// Why a row is picked out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum RowKind {
    /// It won.
    Win,
    /// It makes a move forbidden.
    Foul,
    /// It looks as if it counts, and does not: a six that wins nothing, or a false three.
    Void,
    /// The coach is pointing at it.
    Noted,
}

/// A cross on a forbidden point.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct ForbiddenMark {
    /// Where.
    pub spot: Spot,
    /// Black's stone is on it.
    pub played: bool,
}

/// A letter, a number or a sign on a point.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct PointMark {
    /// Where.
    pub spot: Spot,
    /// How to draw it.
    pub kind: MarkKind,
    /// One to three characters.
    pub text: String,
}

/// What a [`PointMark`] says of its point.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum MarkKind {
    /// A right move.
    Good,
    /// A wrong one.
    Bad,
    /// Just a name, such as a library's label.
    Plain,
    /// A black move that is only proposed.
    Black,
    /// A white move that is only proposed.
    White,
    /// The first move of a variation that a record holds.
    Variation,
    /// One of the engine's candidates.
    Engine,
}

/// A few words on a rounded label, beside the stones that they name.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct ShapeTag {
    /// The words.
    pub text: String,
    /// The label's centre, from the left.
    pub x: f32,
    /// And from the top.
    pub y: f32,
    /// From one end of the words to the other.
    pub width: f32,
}

impl ShapeTag {
    /// A label's height in pitches. Each round end adds half as much to its width.
    pub const HEIGHT: f32 = 0.62;
}

/// The square of points where the next stone may go.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Zone {
    /// Its top left point.
    pub first: Spot,
    /// Its bottom right point.
    pub last: Spot,
}

/// Lines through the point being aimed at.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Crosshair {
    /// Where.
    pub spot: Spot,
    /// The stone to preview, if one can go there now.
    pub stone: Option<Stone>,
}

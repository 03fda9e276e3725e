use super::{Control, Stone};
use crate::Command;

/// A game being played or stepped through.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct BoardScreen {
    /// The mode.
    pub title: String,
    /// The rule set.
    pub subtitle: String,
    /// Glyph-only controls beside the title.
    pub tools: Vec<Control>,
    /// The board and what is on it.
    pub diagram: Diagram,
    /// The point that the player is aiming at.
    pub crosshair: Option<Crosshair>,
    /// All 225 points in reading order, for screen readers.
    pub points: Vec<BoardPoint>,
    /// Whether arrows and Enter should go to the board, as opposed to moving between controls.
    pub takes_keys: bool,
    /// For the player holding the device.
    pub near: Panel,
    /// For the player across the table, to be drawn upside down on the far side of the board.
    pub far: Option<Panel>,
}

/// The players, the state of the game, and what can be done about it.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Panel {
    /// Both players, or only this panel's when they sit face to face.
    pub seats: Vec<Seat>,
    /// What is happening.
    pub status: Status,
    /// The position within a game that is being stepped through.
    pub timeline: Option<Timeline>,
    /// The lesser controls.
    pub controls: Vec<Control>,
    /// The main control.
    pub primary: Option<Control>,
}

/// One player.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Seat {
    /// Their colour.
    pub stone: Stone,
    /// Who they are.
    pub name: String,
    /// Their colour in words, their rating, or the computer's level.
    pub detail: String,
    /// Games won in this run of rematches.
    pub score: Option<u32>,
    /// Their time, in a game with a clock.
    pub clock: Option<Countdown>,
    /// It is their turn, or they won.
    pub highlighted: bool,
    /// All of that, for a screen reader.
    pub spoken: String,
}

/// The time left in a turn. While it runs, a frame comes each second.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Countdown {
    /// Like `1:30`.
    pub text: String,
    /// The same, for a screen reader.
    pub spoken: String,
    /// From 1 at the start of a turn to 0.
    pub share: f32,
    /// It is about to run out.
    pub is_urgent: bool,
}

/// The state of the game in words.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Status {
    /// Whose turn it is, or who won.
    pub headline: String,
    /// What just happened, what to do next, or why the game ended.
    pub detail: String,
    /// A point of the rules that the board is showing.
    pub note: Option<String>,
    /// How to set it.
    pub tone: Tone,
}

/// The mood of a [`Status`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Tone {
    /// The game goes on.
    Plain,
    /// It is someone else's turn.
    Waiting,
    /// The previewed move would lose, or the connection is down.
    Warning,
    /// The game is over.
    Finished,
}

/// A slider over the moves of a game.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Timeline {
    /// Its spoken name.
    pub label: String,
    /// The stop that is showing.
    pub position: u32,
    /// The command for each stop, from the empty board to the last move.
    pub stops: Vec<Command>,
}

/// A picture of the board, or of a square part of it, in the unit square with (0, 0) at the top left.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Diagram {
    /// The lines.
    pub grid: BoardGrid,
    /// The stones, in the order played.
    pub stones: Vec<PlacedStone>,
    /// Rows of stones to pick out.
    pub rows: Vec<RowMark>,
    /// Points that Black may not play, or just did.
    pub forbidden: Vec<ForbiddenMark>,
}

/// Where the lines of a [`Diagram`] lie.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct BoardGrid {
    /// The x of each column from the left.
    pub xs: Vec<f32>,
    /// The y of each row from the top.
    pub ys: Vec<f32>,
    /// The distance between lines.
    pub pitch: f32,
    /// How far lines run on past the outermost crossings: 0 for a whole board.
    pub overhang: f32,
    /// The star points.
    pub stars: Vec<Spot>,
    /// A letter for each column, or none.
    pub column_labels: Vec<String>,
    /// A number for each row, or none.
    pub row_labels: Vec<String>,
    /// How far the centres of the labels are from the left edge (rows) and the bottom edge (columns).
    pub label_inset: f32,
}

/// A crossing, as indices into [`BoardGrid::xs`] and [`BoardGrid::ys`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Spot {
    /// From the left.
    pub column: i32,
    /// From the top.
    pub row: i32,
}

/// A stone on a [`Diagram`].
#[derive(Debug, Clone, PartialEq)]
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
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct RowMark {
    /// Why.
    pub kind: RowKind,
    /// Its stones, from one end to the other.
    pub spots: Vec<Spot>,
}

/// Why a row is picked out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum RowKind {
    /// It won.
    Win,
    /// It makes a move forbidden.
    Foul,
    /// It is longer than five, and wins nothing.
    TooLong,
}

/// A cross on a forbidden point.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct ForbiddenMark {
    /// Where.
    pub spot: Spot,
    /// Black's stone is on it.
    pub played: bool,
}

/// Lines through the point being aimed at.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Crosshair {
    /// Where.
    pub spot: Spot,
    /// The stone to preview, if one can go there now.
    pub stone: Option<Stone>,
}

/// A point as a screen reader meets it.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct BoardPoint {
    /// Where.
    pub spot: Spot,
    /// Its name and what is on it.
    pub label: String,
    /// Plays there, if the player can.
    pub command: Option<Command>,
}

use serde::{Deserialize, Serialize};

use super::{Control, Crosshair, Diagram, Glyph, Pane, Portrait, Spot, Stone};
use crate::api::Command;

/// A game being played or stepped through.
///
/// The controls are always at the bottom. Without panes it is a game, whose board sits directly above them, within the
/// thumb's reach, under the seats and the status. With panes the board comes first, and then the status and the panes.
/// A wide window has the board at its full height, and the rest beside it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct BoardScreen {
    /// The mode.
    pub title: String,
    /// The rule set.
    pub subtitle: String,
    /// At most three glyph-only controls beside the title.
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
    /// What there is to read about the position. A game in play has none.
    pub panes: Vec<Pane>,
}

/// The players, the state of the game, and what can be done about it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Panel {
    /// Both players, only this panel's when they sit face to face, or none for a position without players.
    pub seats: Vec<Seat>,
    /// What is happening.
    pub status: Status,
    /// The position within a game that is being stepped through.
    pub timeline: Option<Timeline>,
    /// The lesser controls: at most three beside a main control, and five without one. A menu holds any more.
    pub controls: Vec<Control>,
    /// The main control.
    pub primary: Option<Control>,
    /// Equal answers to what the status asks, to be shown as prominently as a main control.
    pub choices: Vec<Control>,
}

impl Panel {
    pub(crate) const fn new(status: Status, controls: Vec<Control>, primary: Option<Control>) -> Self {
        Self { seats: Vec::new(), status, timeline: None, controls, primary, choices: Vec::new() }
    }
}

/// One player.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Seat {
    /// Their colour.
    pub stone: Stone,
    /// Who they are.
    pub name: String,
    /// Their picture, if they have one.
    pub portrait: Option<Portrait>,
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

/// The time that a player has left. While it runs, a frame comes each second.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Countdown {
    /// Like `1:30`.
    pub text: String,
    /// The same, for a screen reader.
    pub spoken: String,
    /// From 1 at the start to 0.
    pub share: f32,
    /// It is about to run out.
    pub is_urgent: bool,
}

/// The state of the game in words.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Status {
    /// Whose turn it is, or who won. If it is empty, the status takes no room.
    pub headline: String,
    /// What just happened, what to do next, or why the game ended.
    pub detail: String,
    /// One remark about what the board is showing, such as a hint or a point of the rules.
    pub note: Option<String>,
    /// What a result did to the player's rating.
    pub badge: Option<String>,
    /// A picture beside the headline, so that a result does not depend on its colour.
    pub glyph: Option<Glyph>,
    /// Its mood, which decides its colours.
    pub tone: Tone,
}

impl Status {
    pub(crate) const fn new(headline: String, detail: String, tone: Tone) -> Self {
        Self { headline, detail, note: None, badge: None, glyph: None, tone }
    }
}

/// The mood of a [`Status`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Tone {
    /// The game goes on.
    Plain,
    /// It is someone else's turn.
    Waiting,
    /// The previewed move would lose, or the connection is down.
    Warning,
    /// Whoever holds this panel has won, or solved the problem. It is the one mood that is celebrated.
    Won,
    /// They have lost.
    Lost,
    /// The game is drawn.
    Drawn,
    /// The game is over, and the result is nobody's here: it was void, or it is being watched or replayed.
    Finished,
}

impl Tone {
    /// Whether the game has ended.
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost | Self::Drawn | Self::Finished)
    }
}

/// A slider over the moves of a game.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Timeline {
    /// Its spoken name.
    pub label: String,
    /// The stop that is showing.
    pub position: u32,
    /// The command for each stop, from the empty board to the last move.
    pub stops: Vec<Command>,
}

/// A point as a screen reader meets it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct BoardPoint {
    /// Where.
    pub spot: Spot,
    /// Its name and what is on it.
    pub label: String,
    /// Plays there, if the player can.
    pub command: Option<Command>,
}

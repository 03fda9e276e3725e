//! What a shell draws. All text is already in the player's language, and every control carries the
//! command that it sends.

mod board;
mod card;
mod control;
mod form;
mod glyph;
mod moves;
mod page;
mod table;
mod targets;

pub use board::{BoardPoint, BoardScreen, Countdown, Panel, Seat, Status, Timeline, Tone};
pub use card::{Card, CardState, TileSize, Tiles};
pub use control::{Control, Menu, Role, TabItem};
pub use form::{Alternative, Field, FieldKind, Picker, PickerStyle, Toggle};
pub use glyph::Glyph;
pub use gomoku_drawing::{
    BoardGrid, Crosshair, Diagram, ForbiddenMark, LineEnds, MarkKind, PlacedStone, Plot, PlotLabel, PointMark,
    Portrait, QrCode, RowKind, RowMark, ShapeTag, Spot, Zone,
};
pub use gomoku_rules::Stone;
pub use moves::{MoveLine, MoveList, MoveToken};
pub(crate) use page::ShowPane;
pub use page::{BannerKind, Chart, Illustration, Page, PageRow, PageSection, Pane};
use serde::{Deserialize, Serialize};
pub use table::{Cell, ColumnKind, DataColumn, DataRow, DataTable, Paging, Priority};
pub use targets::Target;

#[cfg(feature = "uniffi")]
uniffi::use_remote_type!(gomoku_drawing::Stone);

/// Everything on the display at one moment.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Frame {
    /// How many actions this frame has taken account of. One that starts an import or an export counts once that ends.
    pub handled: u64,
    /// The BCP 47 tag of the text, for choosing glyphs and a voice.
    pub language: String,
    /// Light or dark.
    pub appearance: Appearance,
    /// Which screen this is.
    pub place: Place,
    /// What is on it.
    pub screen: Screen,
    /// The tab bar, on the first screen of each tab. Other screens have none.
    pub tabs: Vec<TabItem>,
    /// The way back, which is drawn only where there are no tabs. Without one, the system's back leaves the app.
    pub back: Option<Control>,
    /// A question over the screen.
    pub prompt: Option<Prompt>,
    /// A menu over the screen. There is none while a question is open.
    pub menu: Option<Menu>,
    /// The id of what takes the focus when whatever had it has gone. It is empty for the board, or else the title.
    pub focus: String,
    /// Trouble that the player should know about, shown without blocking play.
    pub notice: Option<Notice>,
    /// An online game may still be going on, whatever screen this is. A record that is handed over now is refused.
    pub is_in_online_game: bool,
    /// How many slow games are waiting for the player's move, for a browser's tab or the app's badge.
    pub games_waiting: u32,
    /// Online play is waiting for [`Action::Unlock`](crate::Action::Unlock). A shell need make no key until then.
    pub needs_key: bool,
    /// Which keys do what, for a terminal.
    pub key_help: Option<String>,
    /// The latest one-off effects, oldest first. Perform those numbered above the last one performed.
    pub cues: Vec<NumberedCue>,
}

/// Identifies a screen while its contents change, for transitions, focus and scroll positions.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Place {
    /// 0 at home, and one more for each step that back would undo.
    pub depth: u32,
    /// Its address, a path like `/lesson/3` that needs no escaping. It can change while the screen stays, as a study's
    /// does from move to move.
    pub route: String,
    /// Means nothing by itself. A shell keeps the scroll position and the focus for as long as it stays the same, and
    /// restores them when it returns.
    pub key: String,
}

/// The kinds of screen.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[expect(missing_docs, reason = "each variant is its documented field")]
#[expect(clippy::large_enum_variant, reason = "a frame has only one, and the bindings cannot carry a box")]
pub enum Screen {
    Board { board: BoardScreen },
    Rows { page: Page },
}

/// Which colour scheme to use.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(rename_all = "lowercase")]
pub enum Appearance {
    /// As the system does.
    #[default]
    System,
    /// Always light.
    Light,
    /// Always dark.
    Dark,
}

/// A question that needs an answer before anything else.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Prompt {
    /// Differs from one question to the next. The controls answer this question and no later one.
    pub id: u64,
    /// The question.
    pub title: String,
    /// What saying yes will do.
    pub detail: String,
    /// Yes.
    pub accept: Control,
    /// No.
    pub decline: Control,
    /// Closes it with no answer. It is for Back and Escape, and is not drawn.
    pub dismiss: Control,
    /// It is for the player across the table, so draw it upside down.
    pub flipped: bool,
}

/// A message about saved data, or about a record that is slow to open or would not.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Notice {
    /// What happened, and why.
    pub text: String,
    /// Hides it, or stops what it tells of.
    pub dismiss: Control,
    /// It tells of work that [`Frame::handled`] is waiting for. A shell should not hold input back meanwhile.
    pub is_busy: bool,
}

/// A cue and its place in the sequence.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct NumberedCue {
    /// Counts up from 1.
    pub number: u64,
    /// What to do.
    pub cue: Cue,
}

/// Something for the shell to do once. The player's settings have already been applied.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[expect(clippy::large_enum_variant, reason = "only the last few cues are kept")]
pub enum Cue {
    /// Play a sound.
    Sound {
        /// For what.
        occasion: Occasion,
    },
    /// Give a haptic.
    Haptic {
        /// For what.
        occasion: Occasion,
    },
    /// Have the screen reader say something.
    Announce {
        /// The words.
        text: String,
    },
    /// Offer some text to other apps.
    Share {
        /// The text.
        text: String,
    },
    /// Offer a file to other apps.
    ShareFile {
        /// Its name, with the extension.
        name: String,
        /// What it holds.
        contents: String,
    },
    /// Offer a picture to other apps, as a PNG file.
    SharePicture {
        /// Its name, with the extension.
        name: String,
        /// What it shows.
        diagram: Diagram,
    },
    /// Let the player pick a file, and send it with [`Action::Import`](crate::Action::Import).
    PickFile,
    /// Send the clipboard's text with [`Action::Import`](crate::Action::Import), even if there is none.
    Paste,
    /// Put a secret on the clipboard.
    Copy {
        /// The secret.
        text: String,
    },
    /// Open a web page.
    Browse {
        /// Its address.
        url: String,
    },
    /// Make a new device key, and send it with [`Action::Unlock`](crate::Action::Unlock). It comes only to a shell
    /// that has sent [`Action::KeyUnreadable`](crate::Action::KeyUnreadable).
    ReplaceKey,
    /// Start or stop making a [`TurnCheck`](crate::TurnCheck) now and then in the background. Starting may need the
    /// player's permission. It comes when they turn the switch, and at each start while that is on.
    CheckTurns {
        /// Whether to make them.
        wanted: bool,
        /// What the system's settings should call these notifications.
        channel: String,
    },
    /// Ask the browser not to clear the app's files, and answer with
    /// [`Action::StorageKept`](crate::Action::StorageKept). It comes only to an app that runs in a web page.
    KeepStorage,
}

/// What a sound or haptic stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Occasion {
    /// The preview moved to another point.
    Aim,
    /// A stone went down.
    Stone,
    /// Someone holding the device won.
    Win,
    /// The game ended some other way.
    End,
    /// The game needs the player: it has begun, time is short, or the opponent is asking something.
    Alert,
}

//! What a shell can tell the core.

use serde::{Deserialize, Serialize};

use super::{Command, Device, PlayerId};

/// Something that the player or the device did.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Action {
    /// A control was used by a key, a slider, a screen reader or a script. It always takes effect.
    Press {
        /// The control's command.
        command: Command,
    },
    /// A control was tapped by a finger, or clicked by a mouse. That does nothing if the control had only just appeared
    /// or changed its meaning when the finger came down, as happens to the second half of a double tap.
    Tap {
        /// The control's command.
        command: Command,
        /// How long ago the finger came down, or 0 if the shell cannot tell.
        held_ms: u32,
    },
    /// The text of a field has changed.
    Type {
        /// The field's id.
        field: String,
        /// All that it holds now.
        text: String,
    },
    /// A finger or pointer on the board. The board is the unit square, with (0, 0) at the top left.
    Touch {
        /// Where the gesture has got to.
        phase: TouchPhase,
        /// From the left.
        x: f32,
        /// From the top.
        y: f32,
    },
    /// A key, while the board has the focus.
    Key {
        /// The key that was pressed.
        key: BoardKey,
    },
    /// The system's back gesture or key.
    Back,
    /// The device's languages or time zone may have changed.
    Configure {
        /// How they stand now.
        device: Device,
    },
    /// The app has come to the foreground or left it.
    Visible {
        /// True in the foreground.
        visible: bool,
    },
    /// The system has handed the app a link.
    Open {
        /// The link.
        link: String,
    },
    /// Goes to the screen at an address, or to the nearest that exists. A browser sends it when it starts, and when the
    /// player changes its URL.
    Reopen {
        /// That screen's [`Place::route`](super::frame::Place::route).
        route: String,
    },
    /// A phone's app has started. If it was in use in the last few hours, this returns to the screen that was showing.
    Resume,
    /// A game record or a backup has been picked, pasted, or shared by another app.
    Import {
        /// The file's name, or nothing for text.
        name: String,
        /// Its bytes, in whatever format and encoding.
        contents: Vec<u8>,
    },
    /// The system would not give up a file's bytes for [`Action::Import`].
    Unreadable {
        /// The file's name.
        name: String,
        /// Why, in the system's words.
        cause: String,
    },
    /// Online play waits for this. Send it once: after starting, or when a frame needs the key.
    Unlock {
        /// The same each time.
        key: DeviceKey,
    },
    /// The system will not give up the device key. The shell goes on trying, and the player may choose a new key.
    KeyUnreadable {
        /// Why, in the system's words.
        cause: String,
    },
    /// The system will not let the app show notifications, as [`Cue::CheckTurns`](super::frame::Cue::CheckTurns) needs.
    NotificationsRefused,
    /// Makes a backup, as the button for that does. It comes in a [`Cue::ShareFile`](super::frame::Cue::ShareFile).
    BackUp,
    /// Merges a backup without asking the player anything. The page that follows says how that went, in a banner.
    Restore {
        /// The backup's bytes.
        contents: Vec<u8>,
    },
    /// A browser's answer to [`Cue::KeepStorage`](super::frame::Cue::KeepStorage).
    StorageKept {
        /// It will not clear the app's files by itself.
        is_lasting: bool,
    },
}

/// Random text, of 128 bits or more, that the shell keeps as safely as its platform can. The secrets
/// of online accounts are derived from it, and the core never writes either to a file.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceKey(pub String);

#[cfg(feature = "uniffi")]
uniffi::custom_newtype!(DeviceKey, String);

impl DeviceKey {
    /// Each of a device's accounts has a key of its own. The first one's is the device key itself.
    pub(crate) fn for_account(&self, account: PlayerId) -> Self {
        if account == PlayerId::FIRST { self.clone() } else { Self(format!("{}\nplayer {}", self.0, account.0)) }
    }
}

impl std::fmt::Debug for DeviceKey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("DeviceKey(..)")
    }
}

/// The stages of a tap or a drag.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum TouchPhase {
    /// The finger landed.
    Down,
    /// It moved.
    Drag,
    /// It lifted.
    Up,
    /// The system took the gesture away.
    Cancel,
    /// A mouse is over the board, or has just left it. It previews a point, so that one click there places the stone.
    Hover,
}

/// The keys that the board understands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[expect(missing_docs, reason = "the names say it all")]
pub enum BoardKey {
    Left,
    Right,
    Up,
    Down,
    Enter,
    /// `[`: the move before, on a study board.
    Earlier,
    /// `]`: the move after.
    Later,
    /// `?`: what a long press does.
    Explain,
}

impl BoardKey {
    /// Where it leads from `place`, in a line of `length` moves that is being stepped through.
    pub(crate) fn along(self, place: usize, length: usize) -> usize {
        match self {
            Self::Left | Self::Earlier => place.saturating_sub(1),
            Self::Right | Self::Later | Self::Enter => length.min(place + 1),
            Self::Explain => place,
            Self::Up => 0,
            Self::Down => length,
        }
    }
}

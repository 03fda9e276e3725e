//! What a shell can tell the core.

use serde::{Deserialize, Serialize};

use crate::{history, home, online, preferences, question, replay, setup, table};

/// Something that the player or the device did.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum Action {
    /// A control of a frame was used.
    Press {
        /// The control's command.
        command: Command,
    },
    /// A field's button was used.
    Submit {
        /// The button's command.
        command: Command,
        /// What the field holds.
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
        /// Which.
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
        /// Which.
        visible: bool,
    },
    /// The system has handed the app a link.
    Open {
        /// The link.
        link: String,
    },
    /// Online play waits for this. Send it once after starting.
    Unlock {
        /// The same each time.
        key: DeviceKey,
    },
}

/// Random text, of 128 bits or more, that the shell keeps as safely as its platform can. The secrets
/// of online accounts are derived from it, and the core never writes either to a file.
#[derive(Clone, PartialEq, Eq)]
pub struct DeviceKey(pub String);

#[cfg(feature = "uniffi")]
uniffi::custom_newtype!(DeviceKey, String);

impl std::fmt::Debug for DeviceKey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("DeviceKey(..)")
    }
}

/// The stages of a tap or a drag.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
}

/// The keys that the board understands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[expect(missing_docs, reason = "the names say it all")]
pub enum BoardKey {
    Left,
    Right,
    Up,
    Down,
    Enter,
}

/// The system settings that the app follows.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Device {
    /// The preferred languages, best first, as BCP 47 tags or POSIX locale names.
    pub locales: Vec<String>,
    /// How far local time is ahead of UTC.
    pub utc_offset_seconds: i32,
}

/// What a control does. A shell takes it from a frame and hands it back unread, so new features
/// need no new bindings. One that no longer fits the screen is ignored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Command(pub(crate) Intent);

#[cfg(feature = "uniffi")]
uniffi::custom_type!(Command, String, {
    lower: |command| serde_json::to_string(&command.0).unwrap_or_default(),
    try_lift: |text| Ok(Command(serde_json::from_str(&text)?)),
});

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Intent {
    Back,
    DismissNotice,
    Answer(question::Answer),
    Change(preferences::Change),
    Home(home::Intent),
    Setup(setup::Start),
    Table(table::Intent),
    History(history::Intent),
    Replay(replay::Intent),
    Online(online::Intent),
}

macro_rules! commands {
    ($($variant:ident($feature:ty)),*) => {$(
        impl From<$feature> for Command {
            fn from(intent: $feature) -> Self {
                Self(Intent::$variant(intent))
            }
        }
    )*};
}

commands!(
    Answer(question::Answer),
    Change(preferences::Change),
    Home(home::Intent),
    Setup(setup::Start),
    Table(table::Intent),
    History(history::Intent),
    Replay(replay::Intent),
    Online(online::Intent)
);

//! What a shell says of itself and of the device.

use serde::{Deserialize, Serialize};

/// Something that a shell can do. The frames offer only what their shell has declared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Capability {
    /// It is worked by taps. Without this, the frames say which keys do what.
    Touch,
    /// It has a mouse, and says where that [hovers](super::TouchPhase::Hover).
    Mouse,
    /// It plays sounds.
    Sound,
    /// It vibrates.
    Haptics,
    /// It has a light and a dark look.
    Themes,
    /// It can draw a panel upside down, for a player across the table.
    UpsideDown,
    /// It can copy and paste.
    Clipboard,
    /// It has a file picker. Without one, the player types a path.
    PickFile,
    /// It can hand text and PNG pictures to other apps. Without this, both are offered as files.
    Share,
    /// It can check in the background whose move it is, and show a notification.
    Notifications,
}

impl Capability {
    /// Those of the phone apps.
    pub const PHONE: &[Self] = &[
        Self::Touch,
        Self::Sound,
        Self::Haptics,
        Self::Themes,
        Self::UpsideDown,
        Self::Clipboard,
        Self::PickFile,
        Self::Share,
        Self::Notifications,
    ];
}

/// The system settings that the app follows.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Device {
    /// The preferred languages, best first, as BCP 47 tags or POSIX locale names.
    pub locales: Vec<String>,
    /// How far local time is ahead of UTC.
    pub utc_offset_seconds: i32,
}

/// A language that the app speaks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh-Hant-HK")]
    Traditional,
    #[serde(rename = "zh-Hans")]
    Simplified,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Traditional, Self::Simplified];

    /// The first of the device's languages that the app speaks, or else English.
    pub fn best_for(locales: &[String]) -> Self {
        let tag = gomoku_words::language_for(locales.iter().map(String::as_str));
        Self::ALL.into_iter().find(|language| language.tag() == tag).unwrap_or_default()
    }

    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Traditional => "zh-Hant-HK",
            Self::Simplified => "zh-Hans",
        }
    }
}

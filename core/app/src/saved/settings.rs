use gomoku_engine::Level;
use gomoku_rules::{NamedOpening, Procedure, RuleSet, TimeControl};
use serde::{Deserialize, Serialize};

use super::{Format, level_number};
use crate::frame::Appearance;
use crate::text::Language;

/// What the player has chosen, on the settings page and when starting games.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent switches")]
pub(crate) struct Settings {
    /// `None` follows the device.
    pub language: Option<Language>,
    pub appearance: Appearance,
    pub one_tap: bool,
    pub forbidden_marks: bool,
    pub move_numbers: bool,
    pub shape_names: bool,
    pub face_to_face: bool,
    pub sound: bool,
    pub haptics: bool,
    pub rule: RuleSet,
    #[serde(with = "level_number")]
    pub level: Level,
    pub colour: Colour,
    /// The opponent in tournament practice, and the three fields that follow, which are also for that alone.
    pub rival: Rival,
    pub procedure: Procedure,
    /// The opening to start from.
    pub opening: Option<NamedOpening>,
    pub clock: Option<TimeControl>,
    /// Whether a private game that the player hosts counts.
    pub rated: bool,
}

impl Format for Settings {
    const VERSION: u32 = 1;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            appearance: Appearance::System,
            one_tap: false,
            forbidden_marks: true,
            move_numbers: false,
            shape_names: false,
            face_to_face: false,
            sound: true,
            haptics: true,
            rule: RuleSet::ExactFive,
            level: Level::new(2).expect("there are more than two levels"),
            colour: Colour::Black,
            rival: Rival::Computer,
            procedure: Procedure::Free,
            opening: None,
            clock: None,
            rated: true,
        }
    }
}

/// The player's colour against the computer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Colour {
    Black,
    White,
    Alternate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Rival {
    Computer,
    Friend,
}

/// The settings that are on or off.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Switch {
    OneTap,
    ForbiddenMarks,
    MoveNumbers,
    ShapeNames,
    FaceToFace,
    Sound,
    Haptics,
    Rated,
}

use gomoku_engine::Level;
use gomoku_rules::{NamedOpening, Procedure, RuleSet, TimeControl};
use serde::{Deserialize, Serialize};

use super::Format;
use crate::api::Language;
use crate::api::frame::Appearance;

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
    pub level: Level,
    pub colour: Colour,
    /// The opponent in tournament practice, and the four fields that follow, which are also for that alone.
    pub rival: Rival,
    pub procedure: Procedure,
    /// The opening to start from.
    pub opening: Option<NamedOpening>,
    pub clock: Option<TimeControl>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub strict: bool,
    /// Whether a private game that the player hosts counts.
    pub rated: bool,
    /// Its main clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub private_clock: Option<TimeControl>,
    /// Its opening procedure, under the rule set which that is for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub private_procedure: Option<Procedure>,
    /// Whether it is a slow game, which has `slow_days` for each move in place of that clock.
    pub is_slow: bool,
    pub slow_days: u8,
    /// Whether the phone checks in the background for slow games in which it is the player's move.
    pub notifications: bool,
    /// Whether an opponent's phrases are shown.
    pub phrases: bool,
    /// Whether strangers may watch the player's quick matches. Until the player chooses, a pupil's may not be watched.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub watchable: Option<bool>,
}

impl Format for Settings {
    const VERSION: u32 = 4;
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
            level: Level::new(1).expect("levels are counted from 1"),
            colour: Colour::Black,
            rival: Rival::Computer,
            procedure: Procedure::Free,
            opening: None,
            clock: None,
            strict: false,
            rated: true,
            private_clock: None,
            private_procedure: None,
            is_slow: false,
            slow_days: 3,
            notifications: false,
            phrases: true,
            watchable: None,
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
    Strict,
    Rated,
    Notifications,
    Phrases,
    Watchable,
}

/// One change to the settings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Change {
    Language(Option<Language>),
    Appearance(Appearance),
    Switch(Switch, bool),
    Rule(RuleSet),
    Level(Level),
    Colour(Colour),
    Rival(Rival),
    Procedure(Procedure),
    Opening(Option<NamedOpening>),
    Clock(Option<TimeControl>),
    PrivateClock(Option<TimeControl>),
    PrivateProcedure(Procedure),
    Slow(bool),
    SlowDays(u8),
}

impl Change {
    pub fn apply(self, settings: &mut Settings) {
        match self {
            Self::Language(language) => settings.language = language,
            Self::Appearance(appearance) => settings.appearance = appearance,
            Self::Switch(Switch::OneTap, on) => settings.one_tap = on,
            Self::Switch(Switch::ForbiddenMarks, on) => settings.forbidden_marks = on,
            Self::Switch(Switch::MoveNumbers, on) => settings.move_numbers = on,
            Self::Switch(Switch::ShapeNames, on) => settings.shape_names = on,
            Self::Switch(Switch::FaceToFace, on) => settings.face_to_face = on,
            Self::Switch(Switch::Sound, on) => settings.sound = on,
            Self::Switch(Switch::Haptics, on) => settings.haptics = on,
            Self::Switch(Switch::Strict, on) => settings.strict = on,
            Self::Switch(Switch::Rated, on) => settings.rated = on,
            Self::Switch(Switch::Notifications, on) => settings.notifications = on,
            Self::Switch(Switch::Phrases, on) => settings.phrases = on,
            Self::Switch(Switch::Watchable, on) => settings.watchable = Some(on),
            Self::Rule(rule) => settings.rule = rule,
            Self::Level(level) => settings.level = level,
            Self::Colour(colour) => settings.colour = colour,
            Self::Rival(rival) => settings.rival = rival,
            Self::Procedure(procedure) => settings.procedure = procedure,
            Self::Opening(opening) => settings.opening = opening,
            Self::Clock(clock) => settings.clock = clock,
            Self::PrivateClock(clock) => settings.private_clock = clock,
            Self::Slow(is_slow) => settings.is_slow = is_slow,
            Self::SlowDays(days) => settings.slow_days = days,
            Self::PrivateProcedure(chosen) => {
                settings.private_procedure = Some(chosen).filter(|&it| it != Procedure::Free);
            }
        }
    }
}

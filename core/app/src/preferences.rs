//! The settings page, and the changes that it and other screens make to the settings.

use gomoku_engine::Level;
use gomoku_rules::{Procedure, RuleSet, TimeControl};
use serde::{Deserialize, Serialize};

use crate::Shell;
use crate::context::Context;
use crate::frame::{Alternative, Appearance, Page, PageRow, PageSection};
use crate::saved::{Colour, Rival, Settings, Switch, level_number};
use crate::text::{Language, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Change {
    Language(Option<Language>),
    Appearance(Appearance),
    Switch(Switch, bool),
    Rule(RuleSet),
    Level(#[serde(with = "level_number")] Level),
    Colour(Colour),
    Rival(Rival),
    Procedure(Procedure),
    Clock(Option<TimeControl>),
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
            Self::Switch(Switch::Rated, on) => settings.rated = on,
            Self::Rule(rule) => settings.rule = rule,
            Self::Level(level) => settings.level = level,
            Self::Colour(colour) => settings.colour = colour,
            Self::Rival(rival) => settings.rival = rival,
            Self::Procedure(procedure) => settings.procedure = procedure,
            Self::Clock(clock) => settings.clock = clock,
        }
    }
}

pub(crate) fn view(context: &Context) -> Page {
    let board = [Switch::OneTap, Switch::ForbiddenMarks, Switch::MoveNumbers, Switch::ShapeNames];
    let sections = match context.shell {
        Shell::Touch => vec![
            switches(context, "settings-board", &[&board[..], &[Switch::FaceToFace]].concat()),
            switches(context, "settings-feedback", &[Switch::Sound, Switch::Haptics]),
            appearances(context),
            languages(context),
        ],
        Shell::Terminal => vec![switches(context, "settings-board", &board), languages(context)],
    };
    Page { title: say!(context.language(), "settings-title"), sections, pinned: None, footer: Vec::new() }
}

pub(crate) fn switches(context: &Context, title: &str, switches: &[Switch]) -> PageSection {
    let (language, settings) = (context.language(), &context.settings);
    let row = |&switch| {
        let (on, label, detail) = match switch {
            Switch::OneTap => (settings.one_tap, "switch-one-tap", "switch-one-tap-detail"),
            Switch::ForbiddenMarks => (settings.forbidden_marks, "switch-marks", "switch-marks-detail"),
            Switch::MoveNumbers => (settings.move_numbers, "switch-numbers", "switch-numbers-detail"),
            Switch::ShapeNames => (settings.shape_names, "switch-shapes", "switch-shapes-detail"),
            Switch::FaceToFace => (settings.face_to_face, "switch-face-to-face", "switch-face-to-face-detail"),
            Switch::Sound => (settings.sound, "switch-sound", "switch-sound-detail"),
            Switch::Haptics => (settings.haptics, "switch-haptics", "switch-haptics-detail"),
            Switch::Rated => (settings.rated, "switch-rated", "switch-rated-detail"),
        };
        let command = Change::Switch(switch, !on).into();
        PageRow::Toggle { label: say!(language, label), detail: say!(language, detail), on, command }
    };
    PageSection::titled(say!(language, title), switches.iter().map(row).collect())
}

fn appearances(context: &Context) -> PageSection {
    let language = context.language();
    let alternatives = [
        (Appearance::System, "appearance-system"),
        (Appearance::Light, "appearance-light"),
        (Appearance::Dark, "appearance-dark"),
    ]
    .map(|(look, name)| {
        Alternative::new(say!(language, name), look == context.settings.appearance, Change::Appearance(look))
    })
    .into();
    PageSection::titled(say!(language, "settings-appearance"), vec![PageRow::Segments { alternatives }])
}

fn languages(context: &Context) -> PageSection {
    let alternative = |choice: Option<Language>| {
        // Each language is named in itself, so that someone who cannot read the current one can find it.
        let label = match choice {
            Some(language) => say!(language, "language-name"),
            None => say!(context.language(), "language-system"),
        };
        Alternative::new(label, choice == context.settings.language, Change::Language(choice))
    };
    let alternatives = std::iter::once(None).chain(Language::ALL.map(Some)).map(alternative).collect();
    PageSection::titled(say!(context.language(), "settings-language"), vec![PageRow::Choice { alternatives }])
}

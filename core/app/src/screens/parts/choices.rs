//! Rows that change the settings.

use gomoku_rules::RuleSet;

use crate::api::Command;
use crate::api::frame::{Alternative, PageRow, PageSection, Picker};
use crate::saved::{Change, Switch};
use crate::state::Context;
use crate::text::{Language, say};

/// `title` is the id of a message.
pub(crate) fn switches(context: &Context, title: &str, switches: &[Switch]) -> PageSection {
    let rows = switches.iter().map(|&each| switch(context, each)).collect();
    PageSection::titled(say!(context.language(), title), rows)
}

pub(crate) fn switch(context: &Context, switch: Switch) -> PageRow {
    let language = context.language();
    let settings = &context.settings;
    let (on, label, detail) = match switch {
        Switch::OneTap => (settings.one_tap, "switch-one-tap", "switch-one-tap-detail"),
        Switch::ForbiddenMarks => (settings.forbidden_marks, "switch-marks", "switch-marks-detail"),
        Switch::MoveNumbers => (settings.move_numbers, "switch-numbers", "switch-numbers-detail"),
        Switch::ShapeNames => (settings.shape_names, "switch-shapes", "switch-shapes-detail"),
        Switch::FaceToFace => (settings.face_to_face, "switch-face-to-face", "switch-face-to-face-detail"),
        Switch::Sound => (settings.sound, "switch-sound", "switch-sound-detail"),
        Switch::Haptics => (settings.haptics, "switch-haptics", "switch-haptics-detail"),
        Switch::Strict => (settings.strict, "switch-strict", "switch-strict-detail"),
        Switch::Rated => (settings.rated, "switch-rated", "switch-rated-detail"),
        Switch::Notifications if context.are_notifications_refused => {
            (false, "switch-notifications", "switch-notifications-refused")
        }
        Switch::Notifications => (settings.notifications, "switch-notifications", "switch-notifications-detail"),
        Switch::Phrases => (settings.phrases, "switch-phrases", "switch-phrases-detail"),
        Switch::Watchable => (context.is_watchable(), "switch-watchable", "switch-watchable-detail"),
    };
    PageRow::toggle(say!(language, label), say!(language, detail), on, Change::Switch(switch, !on))
}

/// Rule sets side by side, for a page with less room.
pub(crate) fn rule_segments<C: Into<Command>>(
    language: Language,
    offered: &[RuleSet],
    chosen: RuleSet,
    pick: impl Fn(RuleSet) -> C,
) -> PageRow {
    let name = |rule| match rule {
        RuleSet::ExactFive => "rule-exact-five-short",
        RuleSet::Renju => "rule-renju-short",
        RuleSet::Freestyle => "rule-freestyle-short",
    };
    let alternative = |rule| Alternative::new(say!(language, name(rule)), rule == chosen, pick(rule));
    PageRow::from(Picker::chips(offered.iter().copied().map(alternative).collect()))
}

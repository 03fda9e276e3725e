//! The terms of an online game, as the lobby, an invitation and an event offer them.

use gomoku_rules::{Procedure, RuleSet, TimeControl};

use crate::api::Command;
use crate::api::frame::{Alternative, PageRow, Picker};
use crate::screens::parts;
use crate::text::{Language, narration, say};

/// The main clocks that an online game can have, as minutes and added seconds.
const MAIN_CLOCKS: [(u16, u16); 7] = [(3, 2), (5, 3), (10, 5), (15, 5), (30, 5), (60, 30), (90, 30)];

pub(super) fn rules<C: Into<Command>>(language: Language, chosen: RuleSet, pick: impl Fn(RuleSet) -> C) -> PageRow {
    match parts::rule_segments(language, &RuleSet::ALL, chosen, pick) {
        PageRow::Picker { picker } => picker.labelled(say!(language, "setup-rules")).into(),
        row => row,
    }
}

/// A game in the app that has no main clock has timed turns, and one on a real board has no clock at all.
pub(super) fn clocks<C: Into<Command>>(
    language: Language,
    chosen: Option<TimeControl>,
    is_in_app: bool,
    pick: fn(Option<TimeControl>) -> C,
) -> PageRow {
    let mut controls = vec![None];
    controls.extend(MAIN_CLOCKS.map(|(minutes, increment)| Some(TimeControl::Game { minutes, increment })));
    if !controls.contains(&chosen) {
        controls.push(chosen);
    }
    let alternative = |control: Option<TimeControl>| {
        let [label, detail] = match control {
            Some(control) => narration::time_control(language, control),
            None if is_in_app => [say!(language, "invite-turns"), say!(language, "invite-turns-detail")],
            None => [say!(language, "clock-none"), say!(language, "clock-none-detail")],
        };
        Alternative::new(label, control == chosen, pick(control)).explained(detail)
    };
    Picker::chips(controls.into_iter().map(alternative).collect()).labelled(say!(language, "setup-clock")).into()
}

/// Those that go with a rule set, unless that has only the free opening.
pub(super) fn procedures<C: Into<Command>>(
    language: Language,
    rule: RuleSet,
    chosen: Procedure,
    pick: fn(Procedure) -> C,
) -> Option<PageRow> {
    let fitting = Procedure::ALL.into_iter().filter(|procedure| procedure.rule().is_none_or(|its| its == rule));
    let alternative = |each| Alternative::new(narration::procedure(language, each), each == chosen, pick(each));
    let picker = Picker::chips(fitting.map(alternative).collect()).labelled(say!(language, "setup-opening"));
    (picker.alternatives.len() > 1).then(|| picker.into())
}

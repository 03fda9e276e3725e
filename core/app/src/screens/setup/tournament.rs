//! The choices that only tournament practice has.

use gomoku_rules::{Procedure, RuleSet, TimeControl};
use unicode_normalization::UnicodeNormalization;

use super::{Intent, openings};
use crate::api::frame::{Alternative, Card, Control, Field, FieldKind, Glyph, PageRow, PageSection, Picker};
use crate::saved::{Change, Settings};
use crate::text::{Language, narration, say};

/// Of minutes, or of seconds.
const MOST_ON_A_CLOCK: u16 = 600;

pub(super) fn opening(language: Language, settings: &Settings) -> PageSection {
    let alternative = |procedure: Procedure| {
        let detail = match procedure {
            Procedure::Free => "procedure-free-detail",
            Procedure::Chinese2013 => "procedure-chinese-detail",
            Procedure::Taraguchi10 => "procedure-taraguchi-detail",
            Procedure::Swap2 => "procedure-swap2-detail",
        };
        let name = narration::procedure(language, procedure);
        Alternative::new(name, procedure == settings.procedure, Change::Procedure(procedure))
            .explained(say!(language, detail))
    };
    let start = settings.opening.map_or_else(|| say!(language, "openings-none"), |it| narration::opening(language, it));
    let card = Card {
        thumbnail: settings.opening.map(|opening| openings::thumbnail(&openings::game(RuleSet::Renju, opening))),
        ..Card::new(say!(language, "openings-title"), start, Glyph::Study, Intent::Openings)
    };
    let rows = vec![PageRow::from(Picker::list(Procedure::ALL.map(alternative).into())), card.into()];
    PageSection::titled(say!(language, "setup-opening"), rows)
}

pub(super) fn clocks(language: Language, chosen: Option<TimeControl>, is_wrong: bool) -> PageSection {
    let mut controls: Vec<_> = [None].into_iter().chain(TimeControl::PRESETS.map(Some)).collect();
    // Any clock can be typed, and one of the steps has to be the chosen one.
    controls.extend((!controls.contains(&chosen)).then_some(chosen));
    let alternative = |control: Option<TimeControl>| {
        let none = || ["clock-none", "clock-none-detail"].map(|id| say!(language, id));
        let [label, detail] = control.map_or_else(none, |control| narration::time_control(language, control));
        Alternative::new(label, control == chosen, Change::Clock(control)).explained(detail)
    };
    let alternatives = controls.into_iter().map(alternative).collect();
    let submit = Control::new(say!(language, "clock-set"), Glyph::Confirm, Intent::SetClock);
    let field = Field {
        remark: is_wrong.then(|| say!(language, "clock-malformed")),
        is_wrong,
        ..Field::single(say!(language, "clock-other"), String::new(), FieldKind::Address, submit)
    };
    PageSection::titled(
        say!(language, "setup-clock"),
        vec![PageRow::from(Picker::chips(alternatives)), PageRow::Field { field }],
    )
}

/// `10+3` is ten minutes with three seconds added after each turn, `10` is ten minutes, and `45s` is for each turn.
pub(super) fn typed_clock(text: &str) -> Option<TimeControl> {
    // A Chinese keyboard gives full-width digits and signs.
    let text = text.nfkc().collect::<String>().to_lowercase();
    let number =
        |text: &str, least| text.trim().parse().ok().filter(|number| (least..=MOST_ON_A_CLOCK).contains(number));
    if let Some(seconds) = text.trim().strip_suffix(['s', '秒']) {
        return Some(TimeControl::Turn { seconds: number(seconds, 1)? });
    }
    let (minutes, increment) = text.split_once('+').unwrap_or((&text, "0"));
    Some(TimeControl::Game { minutes: number(minutes, 1)?, increment: number(increment, 0)? })
}

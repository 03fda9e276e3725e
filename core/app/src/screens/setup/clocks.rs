//! Choosing a clock from the usual ones, or typing another.

use gomoku_rules::TimeControl;
use unicode_normalization::UnicodeNormalization;

use super::Intent;
use crate::api::frame::{Alternative, Field, FieldKind, PageSection, Picker};
use crate::state::Context;
use crate::text::{Language, narration, say};

/// The id of the field for another clock.
pub(super) const FIELD: &str = "clock";
/// The most minutes, or seconds, that can be typed.
const MOST_ON_A_CLOCK: u16 = 600;

/// What is typed is no clock.
pub(super) struct Malformed;

/// The clock that Start would use: the one that is typed, or else the one that was last chosen.
pub(super) fn chosen(context: &Context) -> Result<Option<TimeControl>, Malformed> {
    match context.typed(FIELD).filter(|text| !text.trim().is_empty()) {
        Some(text) => parse(text).map(Some).ok_or(Malformed),
        None => Ok(context.settings.clock),
    }
}

/// A clock's short name, and what that means.
pub(super) fn describe(language: Language, clock: Option<TimeControl>) -> [String; 2] {
    match clock {
        Some(clock) => narration::time_control(language, clock),
        None => ["clock-none", "clock-none-detail"].map(|id| say!(language, id)),
    }
}

pub(super) fn section(context: &Context, is_wrong: bool) -> PageSection {
    let language = context.language();
    let chosen = chosen(context).ok();
    let mut clocks = vec![None];
    clocks.extend(TimeControl::PRESETS.map(Some));
    // A clock that was typed for an earlier game is still the chosen one.
    if !clocks.contains(&context.settings.clock) {
        clocks.push(context.settings.clock);
    }
    let typed = chosen.filter(|clock| !clocks.contains(clock));
    let alternative = |clock: Option<TimeControl>| {
        let [label, detail] = describe(language, clock);
        Alternative::new(label, Some(clock) == chosen, Intent::Clock(clock)).explained(detail)
    };
    let remark = typed.map(|clock| {
        let [name, meaning] = describe(language, clock);
        say!(language, "two-facts", first = name, second = meaning)
    });
    let field = Field::new(FIELD, say!(language, "clock-other"), String::new(), FieldKind::Address);
    let field = Field { remark, submit: Some(Intent::Start.into()), ..field }
        .with_complaint(is_wrong.then(|| say!(language, "clock-malformed")));
    let picker = Picker::chips(clocks.into_iter().map(alternative).collect());
    PageSection::titled(say!(language, "setup-clock"), vec![picker.into(), field.into()])
}

/// `10+3` is ten minutes with three seconds added after each turn, `10` is ten minutes, and `45s` is for each turn.
fn parse(text: &str) -> Option<TimeControl> {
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

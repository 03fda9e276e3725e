//! The explorer's filter. It has no button, and applies as it is typed.

use gomoku_records::{Filter, Score};
use gomoku_rules::RuleSet;
use unicode_normalization::UnicodeNormalization;

use super::{Explorer, ExplorerIntent};
use crate::api::frame::{Alternative, Field, FieldKind, PageRow, PageSection, Picker};
use crate::state::{Context, Update};
use crate::text::{Language, narration, say};

const PLAYER: &str = "explorer.player";
const EVENT: &str = "explorer.event";
pub(super) const YEARS: &str = "explorer.years";

pub(in super::super) fn clear_filter_fields(update: &mut Update<'_>) {
    for field in [PLAYER, EVENT, YEARS] {
        update.clear_typed(field);
    }
}

/// The part of the filter that is typed. Only the model keeps that text.
pub(super) fn typed(context: &Context) -> Filter {
    let text = |field| context.typed(field).unwrap_or_default().trim();
    Filter {
        player: text(PLAYER).to_owned(),
        event: text(EVENT).to_owned(),
        years: years(text(YEARS)),
        ..Filter::default()
    }
}

/// Reads one year, like `2019`, or two, like `2015-2019`.
fn years(text: &str) -> Option<(u16, u16)> {
    let text: String = text.nfkc().collect();
    let numbers = text.split(|sign: char| !sign.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let years: Option<Vec<u16>> = numbers.map(|digits| digits.parse().ok().filter(|_| digits.len() == 4)).collect();
    match years?[..] {
        [year] => Some((year, year)),
        [one, other] => Some((one.min(other), one.max(other))),
        _ => None,
    }
}

pub(super) fn section(language: Language, explorer: &Explorer) -> PageSection {
    let choices = explorer.choices;
    let is_on = choices.is_filtered;
    let mut rows =
        vec![PageRow::toggle(say!(language, "explorer-filter"), String::new(), is_on, ExplorerIntent::Filter(!is_on))];
    if !is_on {
        return PageSection::untitled(rows);
    }
    let field = |id, label, kind| Field::new(id, say!(language, label), String::new(), kind);
    let complaint = explorer.are_years_wrong.then(|| say!(language, "explorer-bad-years"));
    rows.push(field(PLAYER, "explorer-player", FieldKind::Words).into());
    rows.push(field(EVENT, "explorer-event", FieldKind::Words).into());
    rows.push(field(YEARS, "explorer-years", FieldKind::Address).with_complaint(complaint).into());

    let rules = [
        (None, "explorer-any-rule"),
        (Some(RuleSet::ExactFive), "rule-exact-five-short"),
        (Some(RuleSet::Renju), "rule-renju-short"),
        (Some(RuleSet::Freestyle), "rule-freestyle-short"),
    ];
    let rules = rules
        .map(|(rule, label)| Alternative::new(say!(language, label), rule == choices.rule, ExplorerIntent::Rule(rule)));
    rows.push(Picker::chips(rules.into()).labelled(say!(language, "setup-rules")).into());

    let results = [None, Some(Score::Black), Some(Score::Draw), Some(Score::White)].map(|result| {
        let label = match result {
            Some(score) => narration::result(language, score.winner()),
            None => say!(language, "explorer-any-result"),
        };
        Alternative::new(label, result == choices.result, ExplorerIntent::Result(result))
    });
    rows.push(Picker::chips(results.into()).labelled(say!(language, "explorer-result")).into());
    PageSection::untitled(rows)
}

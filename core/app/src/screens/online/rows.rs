//! The pieces that the online pages share: fields, choices, trouble and refusals.

use gomoku_protocol::Refusal;
use gomoku_rules::{Procedure, RuleSet, TimeControl};

use super::Intent;
use crate::api::Command;
use crate::api::frame::{Alternative, BannerKind, Control, Field, FieldKind, Glyph, PageRow, PageSection, Picker};
use crate::online::{Act, Form, Online, RemarkText, Stage};
use crate::text::{self, Language, narration, say};

/// The main clocks that an online game can have, as minutes and added seconds.
const MAIN_CLOCKS: [(u16, u16); 7] = [(3, 2), (5, 3), (10, 5), (15, 5), (30, 5), (60, 30), (90, 30)];

/// `without` has the ids of what to call having none, and of its explanation.
pub(super) fn clocks<C: Into<Command>>(
    language: Language,
    chosen: Option<TimeControl>,
    without: [&str; 2],
    pick: fn(Option<TimeControl>) -> C,
) -> PageRow {
    let main = MAIN_CLOCKS.map(|(minutes, increment)| Some(TimeControl::Game { minutes, increment }));
    let mut controls: Vec<_> = [None].into_iter().chain(main).collect();
    controls.extend((!controls.contains(&chosen)).then_some(chosen));
    let alternative = |control: Option<TimeControl>| {
        let none = || without.map(|id| say!(language, id));
        let [label, detail] = control.map_or_else(none, |control| narration::time_control(language, control));
        Alternative::new(label, control == chosen, pick(control)).explained(detail)
    };
    PageRow::from(Picker::chips(controls.into_iter().map(alternative).collect()))
}

/// Those that go with a rule set.
pub(super) fn procedures<C: Into<Command>>(
    language: Language,
    rule: RuleSet,
    chosen: Procedure,
    pick: fn(Procedure) -> C,
) -> PageRow {
    let fitting = Procedure::ALL.into_iter().filter(|procedure| procedure.rule().is_none_or(|its| its == rule));
    let alternative = |each| Alternative::new(narration::procedure(language, each), each == chosen, pick(each));
    PageRow::from(Picker::chips(fitting.map(alternative).collect()))
}

pub(super) fn field(online: &Online, form: Form, value: String, language: Language) -> PageRow {
    let (label, submit, kind) = match form {
        Form::Server => ("server-field", "server-connect", FieldKind::Address),
        Form::Invitation => ("invite-field", "invite-join", FieldKind::Code),
        Form::Name => ("name-field", "name-save", FieldKind::Words),
        Form::Recovery => ("recovery-field", "recovery-use", FieldKind::Code),
    };
    let remark = online.remark.as_ref().filter(|remark| remark.form == Some(form));
    let submit = Control::new(say!(language, submit), Glyph::Confirm, Intent::Submit(form));
    let field = Field {
        remark: remark.and_then(|_| text::online::remark(language, online)),
        is_wrong: remark.is_some_and(|remark| !matches!(remark.text, RemarkText::Done(_))),
        ..Field::single(
            say!(language, label),
            value,
            kind,
            submit.only_if(form == Form::Server || online.connection.is_ready()),
        )
    };
    PageRow::Field { field }
}

pub(super) fn remark_section(online: &Online, language: Language) -> Option<PageSection> {
    // The waiting page has no field, and a link's refusal would otherwise go unseen.
    let is_homeless = |form: Option<Form>| form == Some(Form::Invitation) && online.waiting.is_some() || form.is_none();
    let remark = online.remark.as_ref().filter(|remark| is_homeless(remark.form))?;
    let kind = if matches!(remark.text, RemarkText::Done(_)) { BannerKind::Done } else { BannerKind::Problem };
    Some(PageSection::banner(text::online::remark(language, online)?, String::new(), kind))
}

/// What goes at the top of a page while anything is amiss.
pub(super) fn trouble_sections(online: &Online, language: Language) -> Vec<PageSection> {
    let server = online.server().map(|server| server.short().to_owned()).unwrap_or_default();
    let link = match (&online.connection.stage, &online.connection.failure) {
        (Stage::Ready, _) => None,
        (Stage::Barred(_), _)
            if online.remark.as_ref().is_some_and(|remark| matches!(remark.text, RemarkText::Done(_))) =>
        {
            None
        }
        (&Stage::Barred(reason), _) => {
            Some((text::online::refusal(language, reason, &reason.to_string()), String::new(), BannerKind::Problem))
        }
        (_, None) => Some(match &online.connection.key_failure {
            Some(cause) => (
                say!(language, "link-locked"),
                say!(language, "link-locked-detail", cause = cause.as_str()),
                BannerKind::Problem,
            ),
            None => (say!(language, "link-connecting"), server, BannerKind::Busy),
        }),
        (_, Some(cause)) => Some((
            say!(language, "link-unreachable", server = server),
            say!(language, "link-trying", cause = cause.as_str()),
            BannerKind::Problem,
        )),
    };
    link.map(|(headline, detail, kind)| PageSection::banner(headline, detail, kind))
        .into_iter()
        .chain(remark_section(online, language))
        .collect()
}

/// The way on, once the server has turned the player away or the key cannot be read.
pub(super) fn retry(online: &Online, language: Language) -> Option<Control> {
    if online.connection.key_failure.is_some() {
        return Some(Control::new(say!(language, "link-new-key"), Glyph::Key, Intent::AskToReplaceKey));
    }
    let Stage::Barred(reason) = online.connection.stage else { return None };
    let (label, act) = match reason {
        Refusal::UnknownAccount => ("link-new-guest", Act::NewGuest { is_recovering: false }),
        _ => ("link-retry", Act::Retry),
    };
    Some(Control::new(say!(language, label), Glyph::Rematch, act))
}

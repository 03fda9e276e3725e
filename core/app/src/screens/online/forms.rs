//! The fields whose text goes to online play. Each is a whole form by itself.

use serde::{Deserialize, Serialize};

use crate::api;
use crate::api::frame::{Control, Field, FieldKind, Glyph, PageRow};
use crate::online::Form;
use crate::state::Context;
use crate::text::{self, say};

/// The intent of a form's button.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Submit(pub Form);

impl api::Intent for Submit {}

pub(super) const fn id(form: Form) -> &'static str {
    match form {
        Form::Server => "server_address",
        Form::Invitation => "invitation_code",
        Form::EventCode => "event_code",
        Form::FriendCode => "friend_code",
        Form::Name => "account_name",
        Form::Recovery => "recovery_code",
        Form::DeviceCode => "device_code",
    }
}

/// What the field shows.
pub(super) fn text(form: Form, context: &Context) -> String {
    let online = &context.online;
    let untouched = || match form {
        Form::Server => online.server().map(|server| server.short().to_owned()),
        Form::Name => online.profile.as_ref().map(|profile| profile.name.clone()),
        Form::Invitation | Form::EventCode | Form::FriendCode | Form::Recovery | Form::DeviceCode => None,
    };
    context.typed(id(form)).map(str::to_owned).or_else(untouched).unwrap_or_default()
}

pub(super) fn field(form: Form, context: &Context) -> PageRow {
    let language = context.language();
    let online = &context.online;
    let (label, button, kind) = match form {
        Form::Server => ("server-field", "server-connect", FieldKind::Address),
        Form::Invitation => ("invite-field", "invite-join", FieldKind::Code),
        Form::EventCode => ("event-code-field", "invite-join", FieldKind::Secret),
        Form::FriendCode => ("friend-code-field", "friend-add", FieldKind::Code),
        Form::Name => ("name-field", "name-save", FieldKind::Words),
        Form::Recovery => ("recovery-field", "recovery-use", FieldKind::Secret),
        Form::DeviceCode => ("join-field", "recovery-use", FieldKind::Secret),
    };
    let is_usable = form == Form::Server || online.connection.is_ready();
    let button = Control::new(say!(language, button), Glyph::Confirm, Submit(form)).only_if(is_usable);
    let remark = online.remark.as_ref().filter(|remark| remark.form == Some(form));
    let field = Field {
        remark: remark.and_then(|_| text::online::remark(language, online)),
        is_wrong: remark.is_some_and(|remark| !remark.text.is_good_news()),
        ..Field::new(id(form), say!(language, label), text(form, context), kind)
    };
    field.with_button(button).into()
}

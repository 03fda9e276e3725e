//! The ways in for a set or for results, and what is said of links that could not be used.

use serde::{Deserialize, Serialize};

use crate::api::frame::{BannerKind, Control, Cue, Field, FieldKind, Glyph, PageRow, PageSection};
use crate::api::{self, Capability, Command};
use crate::state::{Context, Order, RefusedLink, Update};
use crate::text::{Language, say};

#[derive(Debug, Serialize, Deserialize)]
enum Intent {
    /// Opens what is typed in the field with this id.
    Open(String),
    Paste,
    PickFile,
}

impl api::Intent for Intent {}

/// `field` is the id of the field for a link, which has to differ from one screen to another.
pub(super) fn rows(field: &str, context: &Context) -> Vec<PageRow> {
    let language = context.language();
    let control = |label, glyph, intent| Control::new(say!(language, label), glyph, intent);
    let has_text = context.typed(field).is_some_and(|text| !text.trim().is_empty());
    let open = control("library-open", Glyph::Confirm, Intent::Open(field.to_owned())).only_if(has_text);
    let link = Field::new(field, say!(language, "homework-link"), String::new(), FieldKind::Address);
    let mut rows = vec![link.with_button(open).into()];
    let mut controls = Vec::new();
    if context.can(Capability::Clipboard) {
        controls.push(control("library-paste", Glyph::Paste, Intent::Paste));
    }
    if context.can(Capability::PickFile) {
        controls.push(control("library-file", Glyph::File, Intent::PickFile));
    } else {
        let id = format!("{field}_path");
        rows.push(Field::new(&id, say!(language, "library-path"), String::new(), FieldKind::Path).into());
    }
    if !controls.is_empty() {
        rows.push(PageRow::Buttons { controls });
    }
    rows
}

/// Acts on a command of those rows. Any other command does nothing.
pub(super) fn press(command: &Command, update: &mut Update<'_>) {
    match command.intent() {
        Some(Intent::Open(field)) => {
            if let Some(text) = update.context().typed(&field) {
                update.order(Order::Import(text.to_owned()));
            }
        }
        Some(Intent::Paste) => update.cue(Cue::Paste),
        Some(Intent::PickFile) => update.cue(Cue::PickFile),
        None => {}
    }
}

/// A banner for each reason that links were refused, which names them.
pub(super) fn refusals(language: Language, refused: &[RefusedLink]) -> Vec<PageSection> {
    let mut causes: Vec<_> = refused.iter().map(|link| link.cause).collect();
    causes.sort_unstable();
    causes.dedup();
    let name = |link: &RefusedLink| {
        if link.name.is_empty() {
            say!(language, "homework-link-number", number = link.number)
        } else {
            link.name.clone()
        }
    };
    let banner = |cause: &str| {
        let names: Vec<_> = refused.iter().filter(|link| link.cause == cause).map(name).collect();
        let headline = say!(language, "homework-left-out", names = names.join(" · "));
        PageSection::banner(headline, say!(language, cause), BannerKind::Problem).with_id(cause).wide()
    };
    causes.into_iter().map(banner).collect()
}

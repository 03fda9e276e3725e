//! The way through a long comment, and through the explorer's games, whose pages are not those of other lists.

use crate::api::Command;
use crate::api::frame::{Control, Glyph, PageRow, Paging, Role};
use crate::text::{Language, say};

/// The ids of the labels for the pages before and after. They differ from those that step through the moves.
pub(super) const LABELS: [&str; 2] = ["study-page-before", "study-page-after"];

/// Leads to the pages before and after the one with this number.
pub(super) fn row<C: Into<Command>>(
    language: Language,
    text: String,
    page: usize,
    has_next: bool,
    turn: fn(usize) -> C,
) -> PageRow {
    let control = |label, glyph, page| Control::new(say!(language, label), glyph, turn(page)).with_role(Role::Step);
    let previous = control(LABELS[0], Glyph::Previous, page.saturating_sub(1)).only_if(page > 0);
    let next = control(LABELS[1], Glyph::Next, page + 1).only_if(has_next);
    PageRow::Paging { paging: Paging { text, previous: previous.with_id("earlier"), next: next.with_id("later") } }
}

//! The way through whatever is shown a page at a time.

use crate::api::Command;
use crate::api::frame::{Control, Glyph, PageRow, Paging, Role};
use crate::text::{Language, say};

/// Leads to the pages before and after the one with this number.
pub(super) fn row<C: Into<Command>>(
    language: Language,
    text: String,
    page: usize,
    has_next: bool,
    turn: fn(usize) -> C,
) -> PageRow {
    let control = |label, glyph, page| Control::new(say!(language, label), glyph, turn(page)).with_role(Role::Step);
    let previous = control("study-page-before", Glyph::Previous, page.saturating_sub(1)).only_if(page > 0);
    let next = control("study-page-after", Glyph::Next, page + 1).only_if(has_next);
    PageRow::Paging { paging: Paging { text, previous: previous.with_id("earlier"), next: next.with_id("later") } }
}

/// The same for a list of `total` items with `size` on a page. A list that fits one page needs none.
pub(super) fn of_list<C: Into<Command>>(
    language: Language,
    page: usize,
    size: usize,
    total: usize,
    turn: fn(usize) -> C,
) -> Option<PageRow> {
    let last = total.min((page + 1) * size);
    let text = || say!(language, "study-range", first = page * size + 1, last = last, total = total);
    (total > size).then(|| row(language, text(), page, last < total, turn))
}

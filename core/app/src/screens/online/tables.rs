//! The columns and the paging of the online pages' tables. Titles are given by the ids of their messages.

use gomoku_events::{ROWS_ON_A_PAGE, TablePage};

use crate::api::Command;
use crate::api::frame::{ColumnKind, Control, DataColumn, DataTable, Glyph, PageRow, Paging, Priority, Role};
use crate::text::{Language, say};

pub(super) fn words(language: Language, title: &str) -> DataColumn {
    DataColumn::new(say!(language, title), ColumnKind::Fill, Priority::Always)
}

pub(super) fn figures(language: Language, title: &str, priority: Priority) -> DataColumn {
    DataColumn::new(say!(language, title), ColumnKind::Number, priority)
}

pub(super) fn centred(language: Language, title: &str) -> DataColumn {
    DataColumn::new(say!(language, title), ColumnKind::Fit, Priority::Always)
}

pub(super) const fn untitled() -> DataColumn {
    DataColumn::new(String::new(), ColumnKind::Fit, Priority::Always)
}

/// A table, and the way to its other pages if it has any.
pub(super) fn paged<Row, C: Into<Command>>(
    language: Language,
    table: DataTable,
    page: &TablePage<Row>,
    turn_to: impl Fn(usize) -> C,
) -> Vec<PageRow> {
    if page.total <= ROWS_ON_A_PAGE {
        return vec![table.into()];
    }
    let first = page.number.saturating_mul(ROWS_ON_A_PAGE);
    let end = page.total.min(first.saturating_add(ROWS_ON_A_PAGE));
    let control = |label, glyph, number| {
        let control = Control::new(say!(language, label), glyph, turn_to(number));
        control.with_role(Role::Step).with_id(&format!("{} {label}", table.label))
    };
    let paging = Paging {
        text: say!(language, "rows-range", first = first.saturating_add(1), last = end, total = page.total),
        previous: control("rows-previous", Glyph::Previous, page.number.saturating_sub(1)).only_if(page.number > 0),
        next: control("rows-next", Glyph::Next, page.number.saturating_add(1)).only_if(end < page.total),
    };
    vec![table.into(), PageRow::Paging { paging }]
}

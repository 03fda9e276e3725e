//! The columns and the paging of the online pages' tables. Titles are given by the ids of their messages.

use gomoku_events::{ROWS_ON_A_PAGE, TablePage};

use crate::api::Command;
use crate::api::frame::{ColumnKind, DataColumn, DataTable, PageRow, Priority};
use crate::screens::parts::{PAGE, PageRange};
use crate::text::{Language, say};

const _: () = assert!(ROWS_ON_A_PAGE == PAGE, "the server cuts its pages as the app counts them");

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

pub(super) const fn untitled_words() -> DataColumn {
    DataColumn::new(String::new(), ColumnKind::Fill, Priority::Always)
}

/// A table, and the way to its other pages if it has any.
pub(super) fn paged<Row, C: Into<Command>>(
    language: Language,
    table: DataTable,
    page: &TablePage<Row>,
    turn_to: impl Fn(usize) -> C,
) -> Vec<PageRow> {
    let mut paging = PageRange::new(page.number, page.total).paging(language, ["rows-previous", "rows-next"], turn_to);
    // Several tables can be paged at once, and the focus must stay with its own.
    if let Some(PageRow::Paging { paging }) = &mut paging {
        paging.previous.id.push_str(&table.label);
        paging.next.id.push_str(&table.label);
    }
    [table.into()].into_iter().chain(paging).collect()
}

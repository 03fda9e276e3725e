//! Stand-ins for the screens that have yet to be rebuilt.

use super::{Cell, ColumnKind, Control, DataColumn, DataRow, DataTable, Field, FieldKind, PageRow, Priority};

pub(crate) struct RankLine {
    pub place: String,
    pub name: String,
    pub detail: String,
    pub figure: String,
    pub is_own: bool,
}

impl From<RankLine> for PageRow {
    fn from(line: RankLine) -> Self {
        let column = |kind| DataColumn::new(String::new(), kind, Priority::Always);
        let columns = [ColumnKind::Number, ColumnKind::Fill, ColumnKind::Number].map(column).into();
        let name = Cell::Text { text: line.name.clone(), detail: line.detail };
        let cells = vec![Cell::text(line.place), name, Cell::text(line.figure)];
        let rows = vec![DataRow { highlighted: line.is_own, ..DataRow::new(line.name, cells) }];
        DataTable { label: String::new(), columns, rows }.into()
    }
}

impl Field {
    pub(crate) fn single(label: String, value: String, kind: FieldKind, button: Control) -> Self {
        Self::new(&label.clone(), label, value, kind).with_button(button)
    }
}

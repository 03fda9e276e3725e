//! The table of a class's results.

use gomoku_coach::problems::Id;

use super::papers::mark_name;
use crate::api::frame::{Cell, ColumnKind, DataColumn, DataRow, DataTable, Glyph, PageRow, Priority};
use crate::api::{HomeworkRoute, Route};
use crate::saved::{Homework, Mark};
use crate::text::{Language, say};

/// With up to this many problems, each has a column on most phones.
const MOST_MARKS_ON_A_PHONE: usize = 5;
/// With more than this many, no table is wide enough, and the marks are only counted.
const MOST_MARKS_IN_A_ROW: usize = 10;

/// A row for each of the pupils at these places in the mark book, which leads to their marks.
pub(super) fn table(language: Language, homework: &Homework, places: &[usize], problems: &[Id]) -> PageRow {
    let total = problems.len();
    let shown_marks = if total <= MOST_MARKS_IN_A_ROW { total } else { 0 };
    let mark_priority = if total <= MOST_MARKS_ON_A_PHONE { Priority::Roomy } else { Priority::Wide };
    let count_column = |title, priority| DataColumn::new(say!(language, title), ColumnKind::Number, priority);

    let mut columns = vec![DataColumn::new(say!(language, "entry-name"), ColumnKind::Fill, Priority::Always)];
    columns.extend((1..=shown_marks).map(|number| DataColumn::new(number.to_string(), ColumnKind::Fit, mark_priority)));
    let mut counted = Vec::new();
    if shown_marks == 0 {
        counted = vec![Some(Mark::AfterASlip), Some(Mark::Missed), None];
        columns.push(count_column("mark-after-a-slip", Priority::Wide));
        columns.push(count_column("mark-missed", Priority::Always));
        columns.push(count_column("mark-untried", Priority::Roomy));
    }
    columns.push(count_column("homework-score", Priority::Always));

    let signs = Signs::new(language);
    let rows = homework.handed_in.rows(places.iter().copied(), problems).into_iter().map(|row| {
        let mut cells = vec![Cell::text(row.name)];
        cells.extend(row.marks[..shown_marks].iter().map(|&mark| signs.cell(mark)));
        cells.extend(counted.iter().map(|&mark| Cell::text(row.count(mark).to_string())));
        cells.push(Cell::text(format!("{}/{total}", row.count(Some(Mark::FirstTime)))));
        let route = Route::from(HomeworkRoute::Pupil { set: homework.set.id, pupil: row.id, page: 0 });
        DataRow { command: Some(route.into()), ..DataRow::new(format!("pupil {}", row.id), cells) }
    });
    DataTable { label: say!(language, "homework-results"), columns, rows: rows.collect() }.into()
}

/// The cell for each mark, made once for the whole table.
struct Signs {
    first_time: Cell,
    after_a_slip: Cell,
    missed: Cell,
}

impl Signs {
    fn new(language: Language) -> Self {
        let sign = |glyph, mark| Cell::Sign { glyph, spoken: mark_name(language, Some(mark)) };
        Self {
            first_time: sign(Glyph::Confirm, Mark::FirstTime),
            after_a_slip: sign(Glyph::Rematch, Mark::AfterASlip),
            missed: sign(Glyph::Close, Mark::Missed),
        }
    }

    fn cell(&self, mark: Option<Mark>) -> Cell {
        match mark {
            Some(Mark::FirstTime) => self.first_time.clone(),
            Some(Mark::AfterASlip) => self.after_a_slip.clone(),
            Some(Mark::Missed) => self.missed.clone(),
            None => Cell::text("–"),
        }
    }
}

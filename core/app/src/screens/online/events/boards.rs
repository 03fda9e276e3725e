//! The table of a round's boards, as a draft, the results and a player's page all have it.

use gomoku_events::{BoardRow, TablePage};

use super::super::tables;
use super::overview::Intent;
use super::scene::Scene;
use crate::api::EventPosition;
use crate::api::frame::{Cell, DataRow, DataTable, PageRow, Priority};
use crate::text::say;

/// A board's row, with `between` standing between its players.
pub(super) fn row(board: &BoardRow, between: Cell, scene: Scene<'_>) -> DataRow {
    let second = board.second.as_ref().map_or_else(|| say!(scene.language, "event-bye"), |second| scene.name(second));
    let cells =
        vec![Cell::text(board.number.to_string()), Cell::text(scene.name(&board.first)), between, Cell::text(second)];
    let is_own = [&board.first].into_iter().chain(&board.second).any(|it| Some(it.number) == scene.own_number());
    DataRow { highlighted: is_own, ..DataRow::new(format!("board {}", board.number), cells) }
}

/// `between` is the id of the title of the column between the players. A row can have a sign after them too.
pub(super) fn table(
    page: &TablePage<BoardRow>,
    between: &str,
    position: EventPosition,
    scene: Scene<'_>,
    row: impl Fn(&BoardRow) -> DataRow,
) -> Vec<PageRow> {
    let language = scene.language;
    let [first, second] =
        if scene.has_colours() { ["colour-black", "colour-white"] } else { ["column-opens", "column-replies"] };
    let rows: Vec<_> = page.rows.iter().map(row).collect();
    let mut columns = vec![
        tables::figures(language, "column-board", Priority::Always),
        tables::words(language, first),
        tables::centred(language, between),
        tables::words(language, second),
    ];
    if rows.first().is_some_and(|row| row.cells.len() > columns.len()) {
        columns.push(tables::untitled());
    }
    let turn_to = |number| {
        let mut position = position;
        position.pages.boards = number;
        Intent::Show(position)
    };
    tables::paged(language, DataTable { label: say!(language, "event-boards"), columns, rows }, page, turn_to)
}

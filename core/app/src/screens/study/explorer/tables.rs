//! The explorer's table of next moves, and its table of games.

use gomoku_records::{Hit, Info, Record, Score, SharedCollection};
use gomoku_rules::Stone;

use super::{ExplorerIntent, GAMES_A_PAGE, NextMove, Results};
use crate::api::Command;
use crate::api::frame::{Cell, ColumnKind, DataColumn, DataRow, DataTable, PageSection, Priority};
use crate::screens::study::{Intent, paging};
use crate::text::{Language, narration, records, say};

/// As much of a game as its row shows.
#[derive(Debug)]
pub(super) struct ListedGame {
    info: Info,
    moves: usize,
    result: Option<Score>,
    open: Command,
}

impl ListedGame {
    pub fn new(games: &SharedCollection, hit: Hit) -> Option<Self> {
        let Record { info, tree } = games.record(hit)?;
        let open = ExplorerIntent::Open(games.key(), hit).into();
        Some(Self { info, moves: tree.len() - 1, result: hit.result, open })
    }
}

/// It has the database's columns only if a game goes on from here, and the book's only if the book does.
pub(super) fn moves(language: Language, results: &Results) -> DataTable {
    let side = results.side;
    let has_games = results.moves.iter().any(|next| next.tally.games > 0);
    let has_book = results.moves.iter().any(|next| next.book.is_some());
    let column = |title, kind| DataColumn::new(title, kind, Priority::Always);
    let mut columns = vec![column(say!(language, "explorer-move"), ColumnKind::Fill)];
    if has_games {
        columns.push(column(say!(language, "explorer-list"), ColumnKind::Number));
        columns.push(column(
            say!(language, "explorer-scores", colour = narration::colour(language, side)),
            ColumnKind::Fill,
        ));
    }
    if has_book {
        columns.push(column(say!(language, "explorer-book"), ColumnKind::Number));
    }
    let row = |NextMove { point, tally, book }: &NextMove| {
        let mut cells = vec![Cell::Piece { stone: side, text: point.to_string() }];
        if has_games {
            cells.push(Cell::text(tally.games.to_string()));
            cells.push(match tally.score(side) {
                Some(score) => Cell::Bar {
                    black: tally.wins(Stone::Black),
                    white: tally.wins(Stone::White),
                    text: format!("{score}%"),
                },
                None => Cell::text(""),
            });
        }
        if has_book {
            cells.push(Cell::text(book.clone().unwrap_or_default()));
        }
        let command = (!results.is_stale).then(|| Intent::Place(*point).into());
        DataRow { command, ..DataRow::new(format!("next {point}"), cells) }
    };
    DataTable { label: say!(language, "explorer-moves"), columns, rows: results.moves.iter().map(row).collect() }
}

pub(super) fn games(language: Language, results: &Results, page: usize) -> PageSection {
    let column = |title, kind, priority| DataColumn::new(say!(language, title), kind, priority);
    let columns = vec![
        column("explorer-players", ColumnKind::Fill, Priority::Always),
        column("explorer-result", ColumnKind::Fit, Priority::Always),
        column("study-moves", ColumnKind::Number, Priority::Roomy),
    ];
    let row = |game: &ListedGame| {
        let occasion = [&game.info.event, &game.info.date].into_iter().filter(|fact| !fact.is_empty());
        let detail = occasion.map(|fact| records::brief(fact)).collect::<Vec<_>>().join(" · ");
        let result = match game.result {
            Some(Score::Black) => "1–0",
            Some(Score::Draw) => "½–½",
            Some(Score::White) => "0–1",
            None => "",
        };
        let players = Cell::Text { text: records::players(language, &game.info), detail };
        let cells = vec![players, Cell::text(result), Cell::text(game.moves.to_string())];
        DataRow { command: (!results.is_stale).then(|| game.open.clone()), ..DataRow::new(game.open.id(), cells) }
    };
    let table =
        DataTable { label: say!(language, "explorer-list"), columns, rows: results.games.iter().map(row).collect() };
    let mut rows = vec![table.into()];
    let total = results.all.games;
    if total > GAMES_A_PAGE {
        let last = total.min((page + 1) * GAMES_A_PAGE);
        let text = say!(language, "rows-range", first = page * GAMES_A_PAGE + 1, last = last, total = total);
        rows.push(paging::row(language, text, page, last < total, ExplorerIntent::Page));
    }
    PageSection::untitled(rows).with_id("games")
}

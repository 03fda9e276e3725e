//! The pairings and the standings, a page at a time, with the names that a reader needs. A page is as small in an event
//! of 500 players as in one of 50.

use serde::{Deserialize, Serialize};

use crate::{Board, Entry, Event, Halves, Number, Quarters, Score, Standing, TeamTotal};

/// The most rows of a page, apart from the reader's own.
pub const ROWS_ON_A_PAGE: usize = 25;

/// Which page of each table is wanted, counted from 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct PageNumbers {
    pub boards: usize,
    pub standings: usize,
    pub teams: usize,
}

/// A page of each of an event's tables.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tables {
    /// Of the latest round that has started.
    pub boards: TablePage<BoardRow>,
    /// The best first.
    pub standings: TablePage<StandingRow>,
    /// The schools and teams, the best first.
    pub teams: TablePage<TeamTotal>,
}

/// A page of a table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TablePage<Row> {
    /// From 0. It is the last page, if a later one was wanted.
    pub number: usize,
    /// How many rows the whole table has.
    pub total: usize,
    /// In order. The reader's own row is there even if it belongs to another page, and is then the first or the last.
    pub rows: Vec<Row>,
}

/// A player, as a table names them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Named {
    /// Their number.
    pub number: Number,
    /// Their name and team.
    #[serde(flatten)]
    pub entry: Entry,
}

/// One pairing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardRow {
    /// From 1.
    pub number: usize,
    /// Who opens.
    pub first: Named,
    /// Nobody, for a bye.
    pub second: Option<Named>,
    /// Once there is one.
    pub result: Option<Score>,
}

/// One player's row of the standings.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the fields are those of a `Standing`")]
pub struct StandingRow {
    pub place: usize,
    pub player: Named,
    pub points: Halves,
    pub buchholz: Halves,
    pub median: Halves,
    pub sonneborn_berger: Quarters,
    pub wins: usize,
}

impl<Row> TablePage<Row> {
    /// Makes a row of each item on a page, and of the reader's own. `row` is given the item's index too.
    pub fn of<Item>(items: &[Item], wanted: usize, own: Option<usize>, row: impl Fn(usize, &Item) -> Row) -> Self {
        let number = wanted.min(items.len().saturating_sub(1) / ROWS_ON_A_PAGE);
        let range = number * ROWS_ON_A_PAGE..items.len().min((number + 1) * ROWS_ON_A_PAGE);
        let own_before = own.filter(|&own| own < range.start);
        let own_after = own.filter(|&own| own >= range.end);
        let indices = own_before.into_iter().chain(range).chain(own_after);
        Self { number, total: items.len(), rows: indices.map(|index| row(index, &items[index])).collect() }
    }
}

impl Event {
    /// The name is empty if there is no such player.
    pub fn named(&self, number: Number) -> Named {
        let entry = self.entrant(number).map(crate::Entrant::entry);
        Named { number, entry: entry.unwrap_or(Entry { name: String::new(), team: String::new() }) }
    }

    /// A page of one of its rounds, or of its draft, for a reader who may be one of its players.
    pub fn boards_page(&self, boards: &[Board], wanted: usize, reader: Option<Number>) -> TablePage<BoardRow> {
        let own = reader.and_then(|reader| boards.iter().position(|board| board.seats(reader)));
        TablePage::of(boards, wanted, own, |index, board| BoardRow {
            number: index + 1,
            first: self.named(board.first),
            second: board.second.map(|second| self.named(second)),
            result: board.result,
        })
    }

    /// A page of its standings, for a reader who may be one of its players.
    pub fn standings_page(&self, all: &[Standing], wanted: usize, reader: Option<Number>) -> TablePage<StandingRow> {
        let own = reader.and_then(|reader| all.iter().position(|standing| standing.player == reader));
        TablePage::of(all, wanted, own, |_, standing| StandingRow {
            place: standing.place,
            player: self.named(standing.player),
            points: standing.points,
            buchholz: standing.buchholz,
            median: standing.median,
            sonneborn_berger: standing.sonneborn_berger,
            wins: standing.wins,
        })
    }

    /// `standings` and `teams` are its own, which take too long to work out for every reader.
    pub fn tables(
        &self,
        standings: &[Standing],
        teams: &[TeamTotal],
        wanted: PageNumbers,
        reader: Option<Number>,
    ) -> Tables {
        Tables {
            boards: self.boards_page(self.rounds.last().map_or(&[], Vec::as_slice), wanted.boards, reader),
            standings: self.standings_page(standings, wanted.standings, reader),
            teams: TablePage::of(teams, wanted.teams, None, |_, team| team.clone()),
        }
    }
}

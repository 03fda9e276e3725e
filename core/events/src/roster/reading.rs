//! Making one table of a list's rows, with its titles marked and every player's name and team in the same columns.

use std::collections::BTreeSet;

use super::columns::{self, Columns};
use super::rows::{self, Row};
use super::{ColumnUse, Doubt, Entry, Layout, Line, Roster, words};

struct Reader {
    lines: Vec<Line>,
    doubt: Option<Doubt>,
    /// Those of the list's first section, which the whole table follows.
    columns: Columns,
    /// Where the teams go. It is past the last column if the list has none for them, since one may follow a name.
    team_column: usize,
}

pub(super) fn read(rows: &[Row]) -> Roster {
    let headings = columns::headings(rows);
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut reader = Reader { lines: Vec::new(), doubt: None, columns: Columns::likeliest(&[]), team_column: width };
    let Some((first, first_columns)) = headings.first() else {
        reader.read_without_heading(rows);
        let name_separator = if rows.iter().any(|row| row.is_cut_at_commas) { ", " } else { " " };
        return reader.finish(None, name_separator);
    };
    reader.follow(first_columns.clone());
    reader.pass_over_preamble(&rows[..*first], &rows[*first]);
    // A sheet with several divisions has a heading above each.
    for (index, (at, columns)) in headings.iter().enumerate() {
        let end = headings.get(index + 1).map_or(rows.len(), |next| next.0);
        reader.keep(&rows[*at], index > 0);
        let players = reader.without_notes(&rows[at + 1..end], true);
        reader.take_players(&players, Some(&rows[*at]), columns);
    }
    reader.finish(Some(rows[*first].line), " ")
}

impl Reader {
    fn follow(&mut self, columns: Columns) {
        self.team_column = columns.team.unwrap_or(self.team_column);
        self.columns = columns;
    }

    fn keep(&mut self, row: &Row, is_note: bool) {
        self.lines.push(Line { number: row.line, cells: row.cells.clone(), is_note });
    }

    fn note_doubt(&mut self, doubt: Option<Doubt>) {
        self.doubt = self.doubt.or(doubt);
    }

    fn read_without_heading(&mut self, rows: &[Row]) {
        let players = self.without_notes(rows, false);
        let guess = Columns::guess(&players);
        self.note_doubt(guess.as_ref().err().copied());
        let columns = guess.unwrap_or_else(|_| Columns::likeliest(&players));
        self.follow(columns.clone());
        self.take_players(&players, None, &columns);
    }

    /// Titles and settings may come above a heading. Players do only if it was sorted along with them.
    fn pass_over_preamble(&mut self, above: &[Row], heading: &Row) {
        let width = heading.filled().count();
        let is_like_player = |row: &&Row| row.filled().count() == width && !row.filled().any(words::is_label);
        let most_titles = if width == 1 { 2 } else { 1 };
        let has_players = above.iter().filter(is_like_player).count() > most_titles;
        self.note_doubt(has_players.then_some(Doubt::LateHeading(heading.line)));
        for row in above {
            self.keep(row, !(has_players && is_like_player(&row)));
        }
    }

    /// Keeps the notes, and gives the rows that have players, with any numbers taken from before their names.
    fn without_notes(&mut self, rows: &[Row], is_headed: bool) -> Vec<Row> {
        let rows = rows::without_numbers(rows);
        let first_numbered = rows.iter().position(Row::is_numbered);
        let counts_from_one = first_numbered.is_some_and(|at| rows[at].number() == Some(1));
        let is_numbered_list = counts_from_one && rows.iter().filter(|row| row.is_numbered()).count() >= 2;
        let mut players = Vec::new();
        for (at, row) in rows.into_iter().enumerate() {
            let is_above_numbers = is_numbered_list && !is_headed && Some(at) < first_numbered;
            let is_lone_line = !row.cell(0).is_empty() && row.filled().count() == 1;
            if row.is_spare() {
                continue;
            }
            if row.is_note() || is_above_numbers && !row.cell(0).is_empty() {
                self.keep(&row, true);
            } else if is_numbered_list && is_lone_line && !row.is_numbered() {
                self.note_doubt(Some(Doubt::Unnumbered(row.line)));
                self.keep(&row, true);
            } else {
                players.push(row);
            }
        }
        players
    }

    fn take_players(&mut self, rows: &[Row], heading: Option<&Row>, columns: &Columns) {
        for row in rows {
            let (entry, doubt) = columns.entry(row, heading, rows);
            self.note_doubt(doubt);
            let has_own_columns = *columns != self.columns || columns::has_commas_in_names(row, heading);
            let cells = if has_own_columns { Vec::new() } else { row.cells.clone() };
            let cells = self.with_entry(cells, entry);
            self.lines.push(Line { number: row.line, cells, is_note: false });
        }
    }

    /// A row's cells, with its player's name and team in the table's columns for them.
    fn with_entry(&self, mut cells: Vec<String>, entry: Entry) -> Vec<String> {
        let name_columns = &self.columns.name;
        let last_column = name_columns.iter().copied().fold(self.team_column, usize::max);
        cells.resize(cells.len().max(last_column + 1), String::new());
        if columns::joined(name_columns.iter().map(|&index| cells[index].as_str()), " ") != entry.name {
            for &index in name_columns {
                cells[index].clear();
            }
            cells[name_columns[0]] = entry.name;
        }
        cells[self.team_column] = entry.team;
        cells
    }

    /// Puts the lines in order, and drops the columns that are empty in all of them.
    fn finish(mut self, heading_line: Option<u64>, name_separator: &'static str) -> Roster {
        self.lines.sort_by_key(|line| line.number);
        let mut filled = BTreeSet::new();
        for line in &self.lines {
            filled.extend((0..line.cells.len()).filter(|&index| !line.cells[index].is_empty()));
        }
        for line in &mut self.lines {
            let take = |&index: &usize| line.cells.get_mut(index).map(std::mem::take).unwrap_or_default();
            line.cells = filled.iter().map(take).collect();
        }
        let use_of = |index: &usize| {
            if self.columns.name.contains(index) {
                ColumnUse::Name
            } else if *index == self.team_column {
                ColumnUse::Team
            } else {
                ColumnUse::Unused
            }
        };
        let columns = filled.iter().map(use_of).collect();
        let first_player = self.lines.iter().find(|line| !line.is_note).map(|line| line.number);
        Roster {
            guess: Layout { has_heading: heading_line.is_some(), columns, switched: BTreeSet::new() },
            first_line: heading_line.or(first_player).unwrap_or(1),
            lines: self.lines,
            doubt: self.doubt,
            name_separator,
        }
    }
}

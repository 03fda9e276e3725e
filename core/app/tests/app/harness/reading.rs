//! What a player can see on the screen.

use gomoku_app::frame::{
    BoardScreen, Card, Cue, DataTable, Field, MarkKind, Page, PageRow, Pane, Screen, Status, Target,
};
use gomoku_app::{Command, Frame};
use gomoku_coach::problems::{self, Entry};

use super::{App, point_at};

impl App {
    pub fn fields(&self) -> Vec<Field> {
        let field = |row| if let PageRow::Field { field } = row { Some(field) } else { None };
        self.rows().into_iter().filter_map(field).collect()
    }

    pub fn field(&self, label: &str) -> Field {
        let found = self.fields().into_iter().find(|field| field.label == label);
        found.unwrap_or_else(|| panic!("no {label} among {:?}", self.fields()))
    }

    pub fn route(&self) -> String {
        self.frame().place.route
    }

    /// The text or the file that has just been shared.
    pub fn shared(&self) -> String {
        let (Cue::Share { text } | Cue::ShareFile { contents: text, .. }) = self.last_cue() else {
            panic!("nothing was shared")
        };
        text
    }

    pub fn page(&self) -> Page {
        let Screen::Rows { page } = self.frame().screen else { panic!("no page in {:?}", self.frame().place) };
        page
    }

    /// Those of the page and of every pane.
    pub fn rows(&self) -> Vec<PageRow> {
        self.frame().screen.rows().cloned().collect()
    }

    /// Those in lists and those in grids.
    pub fn cards(&self) -> Vec<Card> {
        let cards = |row| match row {
            PageRow::Link { card } => vec![card],
            PageRow::Tiles { tiles } => tiles.cards,
            _ => Vec::new(),
        };
        self.rows().into_iter().flat_map(cards).collect()
    }

    pub fn card(&self, title: &str) -> Option<Card> {
        self.cards().into_iter().find(|card| card.title == title)
    }

    pub fn tables(&self) -> Vec<DataTable> {
        let table = |row| if let PageRow::Table { table } = row { Some(table) } else { None };
        self.rows().into_iter().filter_map(table).collect()
    }

    /// The words in each row of the table with this label.
    pub fn table(&self, label: &str) -> Vec<Vec<String>> {
        let table = self.tables().into_iter().find(|table| table.label == label);
        let rows = table.unwrap_or_else(|| panic!("no {label} among {:?}", self.tables())).rows;
        rows.iter().map(|row| row.cells.iter().map(|cell| cell.words().to_owned()).collect()).collect()
    }

    pub fn pane(&self, title: &str) -> Pane {
        let found = self.frame().screen.panes().iter().find(|pane| pane.title == title).cloned();
        found.unwrap_or_else(|| panic!("no pane {title} at {}", self.route()))
    }

    /// The lesser text of the card with this title.
    pub fn details(&self, title: &str) -> Vec<String> {
        self.cards().into_iter().find(|card| card.title == title).unwrap_or_else(|| panic!("no {title}")).details
    }

    pub fn note(&self) -> String {
        self.status().note.unwrap_or_default()
    }

    /// The board's marks of one kind, like `A:h8`.
    pub fn marks(&self, kind: MarkKind) -> Vec<String> {
        let marks = self.board().diagram.marks.into_iter().filter(|mark| mark.kind == kind);
        marks.map(|mark| format!("{}:{}", mark.text, point_at(mark.spot))).collect()
    }

    pub fn last_cue(&self) -> Cue {
        self.frame().cues.pop().unwrap().cue
    }

    pub fn frame(&self) -> Frame {
        self.model.view().expect("the first files have not come")
    }

    pub fn board(&self) -> BoardScreen {
        let Screen::Board { board } = self.frame().screen else { panic!("no board in {:?}", self.frame().place) };
        board
    }

    pub fn status(&self) -> Status {
        self.board().near.status
    }

    pub fn stones(&self) -> usize {
        self.board().diagram.stones.len()
    }

    pub fn seats(&self) -> Vec<String> {
        self.board().near.seats.into_iter().map(|seat| seat.spoken).collect()
    }

    pub fn notice(&self) -> String {
        self.frame().notice.map(|notice| notice.text).unwrap_or_default()
    }

    pub fn announcement(&self) -> Option<String> {
        self.frame()
            .cues
            .into_iter()
            .rev()
            .find_map(|each| if let Cue::Announce { text } = each.cue { Some(text) } else { None })
    }

    /// Every enabled control but the board's points, by label.
    pub fn controls(&self) -> Vec<(String, Command)> {
        let frame = self.frame();
        let enabled = |target: Target<'_>| Some((target.label.to_owned(), target.command?.clone()));
        frame.targets().into_iter().filter_map(enabled).collect()
    }

    pub fn command(&self, label: &str) -> Option<Command> {
        self.controls().into_iter().find_map(|(each, command)| (each == label).then_some(command))
    }

    /// The shipped problem that is on the board.
    pub fn problem(&self) -> Entry<'static> {
        let route = self.route();
        *problems::all().iter().find(|entry| route.split('/').any(|part| part == entry.id.to_string())).unwrap()
    }
}

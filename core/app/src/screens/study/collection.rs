//! The games of a file that holds several.

use gomoku_records::{Collector, Error, NodeId, Omissions, Position, Record};
use serde::{Deserialize, Serialize};

use super::library;
use crate::api::frame::{Card, Glyph, Page, PageRow, PageSection};
use crate::api::{self, Command, File, Route, StudyRoute, Tab};
use crate::saved::SavedCollection;
use crate::screens::parts::PageRange;
use crate::screens::{Screen, View};
use crate::state::{Context, Destination, Update};
use crate::text::{records, say};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Choose(usize),
    Page(usize),
    AddToDatabase,
    MakeHomework,
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Collection {
    /// The file's name, which is empty for pasted text.
    name: String,
    records: Vec<Record>,
    page: PageRange,
    /// Why some of the file is not listed.
    left_out: Vec<Error>,
    /// Once it has been added to the database, what could not be.
    added: Option<Omissions>,
}

impl Collection {
    pub fn new(records: Vec<Record>, name: String, left_out: Vec<Error>) -> Self {
        Self { name, page: PageRange::new(0, records.len()), records, left_out, added: None }
    }

    fn add_to_database(&mut self, update: &mut Update<'_>) {
        let (mut collector, mut unfit) = (Collector::default(), Omissions::default());
        for (record, number) in self.records.iter().zip(1..) {
            collector.add(record).unwrap_or_else(|error| unfit.add_game(number, error));
        }
        if unfit.games < self.records.len() {
            let id = update.new_id();
            update.save(File::Collection(id), &SavedCollection { name: self.name.clone(), games: collector.finish() });
        }
        self.added = Some(unfit);
    }
}

/// A problem is a set-up, perhaps with its solution after it, or else where a game has got to.
fn position(record: &Record) -> gomoku_rules::Game {
    let tree = &record.tree;
    let is_set_up = tree.notes(NodeId::ROOT).is_some_and(|notes| !notes.setup.is_empty());
    Position::at(tree, if is_set_up { NodeId::ROOT } else { tree.end_of_line(NodeId::ROOT) }, record.rule()).game
}

impl Screen for Collection {
    fn route(&self) -> Route {
        Tab::Study.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let row = |index: usize| {
            let record = &self.records[index];
            let date = records::brief(&record.info.date);
            library::card(language, record, record.rule(), date, Intent::Choose(index).into())
        };
        let title = if self.name.is_empty() { say!(language, "library-records") } else { self.name.clone() };
        let (title_id, detail) = match &self.added {
            None => ("database-add", String::new()),
            Some(unfit) => {
                let left_out = (unfit.games > 0).then(|| records::left_out(language, unfit));
                ("database-added", left_out.unwrap_or_default())
            }
        };
        let range = self.page.range();
        let homework = say!(language, "homework-from-file", first = range.start + 1, last = range.end);
        let uses = [
            Card::new(say!(language, title_id), detail, Glyph::Leaderboard, Intent::AddToDatabase),
            Card::new(homework, String::new(), Glyph::Coach, Intent::MakeHomework),
        ];
        let mut sections = vec![
            PageSection::untitled(uses.map(PageRow::from).into()),
            self.page.section(language, range.map(row).collect()),
        ];
        if !self.left_out.is_empty() {
            let causes =
                self.left_out.iter().map(|error| PageRow::Paragraph { text: records::describe(language, error) });
            sections.push(PageSection::titled(say!(language, "left-out-title"), causes.collect()));
        }
        let footer = self.page.footer(language, ["list-previous", "list-next"], Intent::Page);
        View::page(Page::new(title, sections, footer))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::Choose(index)) if index < self.records.len() => {
                let record = &self.records[index];
                update.push(Destination::ScratchStudy(record.clone(), super::opening_index(&record.tree)));
            }
            Some(Intent::Page(number)) => self.page = PageRange::new(number, self.records.len()),
            Some(Intent::AddToDatabase) if self.added.is_none() => self.add_to_database(update),
            Some(Intent::AddToDatabase) => update.push(Destination::at(StudyRoute::Database)),
            Some(Intent::MakeHomework) => {
                update.push(Destination::Checking(self.records[self.page.range()].iter().map(position).collect()));
            }
            _ => {}
        }
    }
}

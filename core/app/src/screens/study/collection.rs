//! The games of a file that holds several.

use std::sync::Arc;

use gomoku_records::{Collector, Error, NodeId, Omissions, Position, Record};
use gomoku_rules::Game;
use serde::{Deserialize, Serialize};

use super::paging;
use super::summary::Summary;
use crate::api::frame::{BannerKind, Card, Control, Glyph, Page, PageRow, PageSection, Role, TileSize};
use crate::api::studies::Carried;
use crate::api::{self, Command, File, Route, StudyRoute};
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
    /// Sets the games of this page.
    MakeHomework(usize),
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Collection {
    /// The file's name, which is empty for pasted text.
    name: String,
    records: Vec<Record>,
    /// The same for its route, unless they are too large.
    carried: Arc<[Carried]>,
    page: PageRange,
    /// One for each game of the page.
    summaries: Vec<Summary>,
    /// Why some of the file is not listed.
    left_out: Vec<Error>,
    /// Once it has been added to the database, what could not be.
    added: Option<Omissions>,
}

impl Collection {
    pub fn new(records: Vec<Record>, name: String, left_out: Vec<Error>) -> Self {
        let carried = Carried::records(&records).unwrap_or_default().into();
        let page = PageRange::default();
        let mut collection = Self { name, records, carried, page, summaries: Vec::new(), left_out, added: None };
        collection.turn_to(0);
        collection
    }

    /// The one whose games a route carries.
    pub fn carried(name: &Carried, games: &Arc<[Carried]>, page: usize, is_added: bool) -> Option<Self> {
        let records: Vec<Record> = games.iter().map(Carried::record).collect::<Option<_>>()?;
        if records.is_empty() {
            return None;
        }
        let mut collection = Self::new(records, name.text()?, Vec::new());
        collection.carried = games.clone();
        collection.added = is_added.then(Omissions::default);
        collection.turn_to(page);
        Some(collection)
    }

    fn turn_to(&mut self, page: usize) {
        self.page = PageRange::new(page, self.records.len());
        self.summaries = self.records[self.page.range()].iter().map(|it| Summary::new(it, it.rule())).collect();
    }

    fn add_to_database(&mut self, update: &mut Update<'_>) {
        let mut collector = Collector::default();
        let mut unfit = Omissions::default();
        for (record, number) in self.records.iter().zip(1..) {
            if let Err(error) = collector.add(record) {
                unfit.add_game(number, error);
            }
        }
        if unfit.games < self.records.len() {
            let id = update.new_id();
            update.save(File::Collection(id), &SavedCollection { name: self.name.clone(), games: collector.finish() });
        }
        self.added = Some(unfit);
    }
}

/// A problem is a set-up, perhaps with its solution after it, or else where a game has got to.
fn position(record: &Record) -> Game {
    let tree = &record.tree;
    let is_set_up = tree.notes(NodeId::ROOT).is_some_and(|notes| !notes.setup.is_empty());
    Position::at(tree, if is_set_up { NodeId::ROOT } else { tree.end_of_line(NodeId::ROOT) }, record.rule()).game
}

impl Screen for Collection {
    fn route(&self) -> Route {
        let name = Carried::new(&self.name);
        StudyRoute::File { name, page: self.page.number, is_added: self.added.is_some(), games: self.carried.clone() }
            .into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let range = self.page.range();
        let mut sections = Vec::new();
        if let Some(unfit) = &self.added {
            let added = self.records.len() - unfit.games;
            let detail = if unfit.games > 0 { records::left_out(language, unfit) } else { String::new() };
            let kind = if added > 0 { BannerKind::Done } else { BannerKind::Problem };
            sections
                .push(PageSection::banner(say!(language, "database-added-count", count = added), detail, kind).wide());
        }
        let card = |(index, summary): (usize, &Summary)| {
            summary.card(language, records::brief(&summary.info.date), Intent::Choose(index))
        };
        let cards: Vec<Card> = range.clone().zip(&self.summaries).map(card).collect();
        let mut rows = vec![PageRow::tiles(TileSize::Medium, cards)];
        rows.extend(self.page.paging(language, paging::LABELS, Intent::Page));
        sections.push(PageSection::untitled(rows).wide());
        if !self.left_out.is_empty() {
            let cause = |error| PageRow::Paragraph { text: records::describe(language, error) };
            let title = say!(language, "left-out-title");
            sections.push(PageSection::titled(title, self.left_out.iter().map(cause).collect()).wide());
        }

        let database = match self.added {
            None => Control::new(say!(language, "database-add"), Glyph::Leaderboard, Intent::AddToDatabase),
            Some(_) => {
                Control::new(say!(language, "database-added"), Glyph::Leaderboard, Route::from(StudyRoute::Database))
            }
        };
        let homework = say!(language, "homework-from-file", first = range.start + 1, last = range.end);
        let footer = vec![
            Control::new(homework, Glyph::Coach, Intent::MakeHomework(self.page.number)),
            database.with_role(Role::Primary),
        ];
        let title = if self.name.is_empty() { say!(language, "database-pasted") } else { records::brief(&self.name) };
        let subtitle = say!(language, "explorer-games", count = self.records.len());
        View { leaf: self.page.number, ..View::page(Page { subtitle, ..Page::new(title, sections, footer) }) }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::Choose(index)) if index < self.records.len() => {
                let record = &self.records[index];
                let depth = record.tree.path(super::opening_node(&record.tree)).len() - 1;
                update.push(Destination::ScratchStudy(record.clone(), depth));
            }
            Some(Intent::Page(page)) => self.turn_to(page),
            Some(Intent::AddToDatabase) if self.added.is_none() => self.add_to_database(update),
            Some(Intent::MakeHomework(page)) => {
                let range = PageRange::new(page, self.records.len()).range();
                update.push(Destination::Checking(self.records[range].iter().map(position).collect()));
            }
            _ => {}
        }
    }
}

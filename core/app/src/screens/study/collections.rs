//! The collections that make up the database, and the ways to add and delete one.

use gomoku_records::Search;
use serde::{Deserialize, Serialize};

use super::database::{Database, Source};
use super::paging;
use crate::api::frame::{
    BannerKind, Cell, ColumnKind, Control, Cue, DataColumn, DataRow, DataTable, Glyph, Page, PageRow, PageSection,
    Priority, Role,
};
use crate::api::{self, Capability, Command, File, Finding, GameId, Route, StudyRoute};
use crate::saved::Revision;
use crate::saved::Shelved;
use crate::screens::parts::PageRange;
use crate::screens::{Screen, View};
use crate::state::{Context, Order, Question, Update};
use crate::text::{Language, say};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    PickFile,
    Page(usize),
    AskToDelete(GameId),
    Delete(GameId),
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Collections {
    database: Database,
    page: usize,
}

impl Collections {
    pub fn new(page: usize) -> Self {
        Self { database: Database::default(), page }
    }

    fn list(&self, language: Language) -> Vec<PageRow> {
        let total = self.database.collections().count();
        if total == 0 {
            let headline = say!(language, "database-empty");
            return vec![PageRow::Empty { glyph: Glyph::File, headline, detail: say!(language, "database-how") }];
        }
        let page = PageRange::new(self.page, total);
        let column = |title, kind| DataColumn::new(title, kind, Priority::Always);
        let table = DataTable {
            label: say!(language, "database-collections"),
            columns: vec![
                column(say!(language, "library-path"), ColumnKind::Fill),
                column(say!(language, "explorer-list"), ColumnKind::Number),
                column(String::new(), ColumnKind::Fit),
            ],
            rows: self.database.sources[page.range()].iter().filter_map(|source| row(language, source)).collect(),
        };
        [table.into()].into_iter().chain(page.paging(language, paging::LABELS, Intent::Page)).collect()
    }
}

fn row(language: Language, source: &Source) -> Option<DataRow> {
    let command = Command::from(Intent::AskToDelete(source.id?));
    let detail = match source.duplicates {
        0 => String::new(),
        count => say!(language, "database-repeats", count = count),
    };
    let cells = vec![
        Cell::Text { text: source.name(language), detail },
        Cell::text(source.games.count().to_string()),
        Cell::Sign { glyph: Glyph::Delete, spoken: say!(language, "replay-delete") },
    ];
    let id = command.id();
    Some(DataRow { command: Some(command), ..DataRow::new(id, cells) })
}

impl Screen for Collections {
    fn route(&self) -> Route {
        StudyRoute::Collections(self.page).into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let sections = if self.database.is_ready() {
            let own = if let Some(percent) = self.database.own_percent() {
                say!(language, "database-reading", percent = percent)
            } else {
                let games = say!(language, "explorer-games", count = self.database.own_count());
                say!(language, "database-own", games = games)
            };
            vec![
                PageSection::untitled(self.list(language)).with_id("collections"),
                PageSection::untitled(vec![PageRow::Paragraph { text: own }]),
            ]
        } else {
            vec![PageSection::banner(say!(language, "database-opening"), String::new(), BannerKind::Busy)]
        };
        let mut footer = Vec::new();
        if context.can(Capability::PickFile) {
            footer.push(
                Control::new(say!(language, "library-file"), Glyph::Add, Intent::PickFile).with_role(Role::Primary),
            );
        }
        let page = Page { is_prose: true, ..Page::new(say!(language, "database-collections"), sections, footer) };
        View { leaf: self.page, ..View::page(page) }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::PickFile) => update.cue(Cue::PickFile),
            Some(Intent::Page(page)) => self.page = page,
            Some(Intent::AskToDelete(id)) => {
                update.ask(Question::delete(update.language(), "ask-delete-collection", Intent::Delete(id)));
            }
            Some(Intent::Delete(id)) => {
                update.order(Order::Delete(File::Collection(id), Revision::default()));
                self.database.keep_sources(|source| source.id != Some(id));
            }
            None => {}
        }
    }

    fn shown(&mut self, update: &mut Update<'_>) {
        self.database.refresh(update);
    }

    fn closed(&mut self, update: &mut Update<'_>) {
        self.database.release(update);
    }

    /// Any search counts the duplicates.
    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        if is_seen && self.database.is_ready() && self.database.has_changed() {
            self.database.search(Search::default(), update);
        }
    }

    fn found(&mut self, finding: Finding, _: &mut Update<'_>) {
        if let Finding::Search(number, found) = finding {
            self.database.answered(number, found);
        }
    }

    fn listed(&mut self, ids: Vec<GameId>, update: &mut Update<'_>) {
        self.database.listed(ids, update);
    }

    fn loaded(&mut self, id: GameId, contents: Option<Shelved>) {
        self.database.loaded(id, contents);
    }
}

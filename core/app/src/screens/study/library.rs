//! The Study tab: the ways to a new study, and those that are saved. Older ones are on pages of their own.

use chrono::{DateTime, FixedOffset};
use gomoku_rules::Stone;
use serde::{Deserialize, Serialize};

use super::paging;
use super::summary::Summary;
use crate::api::frame::{Card, Control, Cue, Field, FieldKind, Glyph, Page, PageRow, PageSection, TileSize};
use crate::api::studies::Source;
use crate::api::{self, Capability, Command, GameId, Route, Shelf, StudyRoute, Tab};
use crate::saved::{self, Shelved};
use crate::screens::parts::Pager;
use crate::screens::{Screen, View};
use crate::state::{Context, Order, Update};
use crate::text::{Language, narration, records, say};

const MOVES_FIELD: &str = "library.moves";
const PATH_FIELD: &str = "library.path";

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    PickFile,
    Paste,
    OpenTyped,
    /// The button of the field for a path. The shell reads that file itself.
    OpenPath,
    /// Opens a library that has lost its study.
    Recover(GameId),
    Page(usize),
}

impl api::Intent for Intent {}

#[derive(Debug)]
struct ListedStudy {
    summary: Summary,
    started: DateTime<FixedOffset>,
    is_fork: bool,
    /// The file of a large study with no moves of its own, which may be the model's stand-in for a lost one.
    bare_outline: Option<saved::SavedStudy>,
}

#[derive(Debug)]
pub(crate) struct Library {
    studies: Pager<ListedStudy>,
    /// The page, if this is the list of all studies and not the tab.
    list_page: Option<usize>,
}

impl Default for Library {
    fn default() -> Self {
        Self { studies: Pager::new(Shelf::Studies), list_page: None }
    }
}

impl Screen for Library {
    fn route(&self) -> Route {
        self.list_page.map_or(Tab::Study.into(), |page| StudyRoute::List(page).into())
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let Some(page) = self.list_page else {
            let mut sections = vec![ways_in(context), ways_to_open(context)];
            sections.extend(self.studies_section(language));
            return View::page(Page::new(say!(language, "study-title"), sections, Vec::new()));
        };
        let sections = self.studies_section(language).map(|section| PageSection { title: None, ..section });
        let list = Page::new(say!(language, "library-studies"), sections.into_iter().collect(), Vec::new());
        View { leaf: page, ..View::page(list) }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::PickFile) => update.cue(Cue::PickFile),
            Some(Intent::Paste) => update.cue(Cue::Paste),
            Some(Intent::OpenTyped) => {
                update.order(Order::Import(update.typed(MOVES_FIELD).unwrap_or_default().to_owned()));
            }
            Some(Intent::Recover(id)) => {
                if let Some(stand_in) = self.studies.get(id).and_then(|study| study.bare_outline.as_ref()) {
                    let route = Box::new(StudyRoute::board(Source::Saved(id.number)));
                    update.visit(StudyRoute::Library { route, outline: saved::encode(stand_in) });
                }
            }
            Some(Intent::Page(page)) if self.list_page.is_some() => {
                self.list_page = Some(page);
                self.studies.turn_to(page, update);
            }
            Some(Intent::Page(page)) => update.visit(StudyRoute::List(page)),
            Some(Intent::OpenPath) | None => {}
        }
    }

    fn shown(&mut self, update: &mut Update<'_>) {
        self.studies.refresh(update);
    }

    fn refresh(&mut self, update: &mut Update<'_>) {
        self.shown(update);
    }

    fn listed(&mut self, ids: Vec<GameId>, update: &mut Update<'_>) {
        self.studies.listed(ids, update);
    }

    fn loaded(&mut self, id: GameId, contents: Option<Shelved>) {
        let Some(Shelved::Study(study)) = contents else { return self.studies.loaded(id, None) };
        let summary = Summary::new(&study.record, study.rule());
        let saved::SavedStudy { started, is_fork, .. } = study;
        let bare_outline = Some(study).filter(|study| study.edits.is_some() && study.record.tree.len() == 1);
        self.studies.loaded(id, Some(ListedStudy { summary, started, is_fork, bare_outline }));
    }
}

impl Library {
    /// A page of all the saved studies.
    pub fn list(page: usize) -> Self {
        Self { studies: Pager::at_page(Shelf::Studies, page), list_page: Some(page) }
    }

    /// There is none until the page has been read.
    fn studies_section(&self, language: Language) -> Option<PageSection> {
        if !self.studies.is_complete() {
            return None;
        }
        let card = |(id, study): (GameId, &ListedStudy)| {
            let is_lost = study.bare_outline.as_ref().is_some_and(|it| records::stands_in_for_lost_study(language, it));
            let open: Command = if is_lost {
                Intent::Recover(id).into()
            } else {
                Route::from(StudyRoute::board(Source::Saved(id.number))).into()
            };
            let mut card = study.summary.card(language, narration::date(language, study.started), open);
            card.details.extend(study.is_fork.then(|| say!(language, "other-version")));
            card
        };
        let cards: Vec<Card> = self.studies.items().map(card).collect();
        let mut rows = vec![if cards.is_empty() {
            let headline = say!(language, "library-empty");
            PageRow::Empty { glyph: Glyph::Study, headline, detail: say!(language, "library-empty-detail") }
        } else {
            PageRow::tiles(TileSize::Medium, cards)
        }];
        rows.extend(self.studies.page.paging(language, paging::LABELS, Intent::Page));
        Some(PageSection::titled(say!(language, "library-studies"), rows).wide())
    }
}

fn ways_in(context: &Context) -> PageSection {
    let language = context.language();
    let empty_board = Source::empty_board(context.settings.rule);
    let arrange = StudyRoute::Arranging { source: empty_board.clone(), brush: Stone::Black, is_editing: false };
    let tile =
        |title, glyph, route: StudyRoute| Card::new(say!(language, title), String::new(), glyph, Route::from(route));
    let mut tiles = vec![
        tile("library-new", Glyph::Study, StudyRoute::board(empty_board)),
        tile("study-arrange", Glyph::Shapes, arrange),
        tile("library-database", Glyph::Leaderboard, StudyRoute::Database),
    ];
    if context.can(Capability::PickFile) {
        tiles.push(Card::new(say!(language, "library-file"), String::new(), Glyph::File, Intent::PickFile));
    }
    if context.can(Capability::Clipboard) {
        tiles.push(Card::new(say!(language, "library-paste"), String::new(), Glyph::Paste, Intent::Paste));
    }
    tiles.push(tile("database-collections", Glyph::Guide, StudyRoute::Collections(0)));
    PageSection::untitled(vec![PageRow::tiles(TileSize::Small, tiles)]).wide()
}

fn ways_to_open(context: &Context) -> PageSection {
    let language = context.language();
    let field = |id, label, kind, intent: Intent| {
        let open = Control::new(say!(language, "library-open"), Glyph::Confirm, intent);
        PageRow::from(Field::new(id, say!(language, label), String::new(), kind).with_button(open))
    };
    let mut rows = Vec::new();
    if !context.can(Capability::PickFile) {
        rows.push(field(PATH_FIELD, "library-path", FieldKind::Path, Intent::OpenPath));
    }
    rows.push(field(MOVES_FIELD, "library-moves", FieldKind::Address, Intent::OpenTyped));
    PageSection::untitled(rows).wide()
}

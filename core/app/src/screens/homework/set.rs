//! One set of homework. [`teacher`] lays it out for whoever made it, and [`pupil`] for whoever was sent it.

use serde::{Deserialize, Serialize};

use super::boards::SmallBoard;
use super::naming::NameCheck;
use super::teacher::Class;
use super::{PAGING_LABELS, pupil, receiving, teacher};
use crate::api::frame::{BannerKind, Card, Control, Glyph, Page, PageRow, PageSection, Role, TileSize};
use crate::api::{self, Command, HomeworkRoute, Route};
use crate::saved::HomeworkChange;
use crate::screens::parts::{PAGE, PageRange};
use crate::screens::{Screen, View};
use crate::state::{Context, Order, Question, RefusedLink, Step, Update};
use crate::text::{Language, say};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) enum Intent {
    TurnProblemsTo(usize),
    TurnResultsTo(usize),
    AskToDelete,
    Delete,
}

impl api::Intent for Intent {}

#[derive(Debug, Default)]
pub(crate) struct SetPage {
    id: u64,
    problems_page: usize,
    pub(super) results_page: usize,
    /// This and the next are made whenever the page comes on top. Only other screens change the set or its results.
    pub(super) boards: Vec<SmallBoard>,
    pub(super) class: Class,
    pub(super) pupil_name: NameCheck,
    /// Something has just come in, and these of its links were left out.
    delivery: Option<Vec<RefusedLink>>,
}

impl SetPage {
    pub fn new(id: u64, problems_page: usize, results_page: usize) -> Self {
        Self { id, problems_page, results_page, ..Self::default() }
    }

    pub fn after_delivery(id: u64, refused: Vec<RefusedLink>, update: &mut Update<'_>) -> Self {
        let handed_in = update.homework.get(id).map_or(0, |homework| homework.handed_in.pupil_count());
        if handed_in > 0 {
            update.announce(say!(update.language(), "homework-handed-in", count = handed_in));
        }
        Self { id, delivery: Some(refused), ..Self::default() }
    }

    /// The page of the problems that is in view, as tiles.
    pub(super) fn grid(&self, language: Language, card: impl Fn(&SmallBoard) -> Card) -> PageSection {
        let page = PageRange::new(self.problems_page, self.boards.len());
        let mut rows = vec![PageRow::tiles(TileSize::Small, self.boards[page.range()].iter().map(card).collect())];
        rows.extend(page.paging(language, PAGING_LABELS, Intent::TurnProblemsTo));
        PageSection::untitled(rows).with_id("boards")
    }

    fn delivery_banners(&self, language: Language, handed_in: usize) -> Vec<PageSection> {
        let Some(refused) = &self.delivery else { return Vec::new() };
        if refused.is_empty() && handed_in > 0 {
            let headline = say!(language, "homework-handed-in", count = handed_in);
            return vec![PageSection::banner(headline, String::new(), BannerKind::Done)];
        }
        receiving::refusals(language, refused)
    }
}

impl Screen for SetPage {
    fn route(&self) -> Route {
        HomeworkRoute::Set { set: self.id, problems_page: self.problems_page, results_page: self.results_page }.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let Some(homework) = context.homework.get(self.id) else {
            return View::page(Page::new(say!(language, "homework-title"), Vec::new(), Vec::new()));
        };
        let mut page =
            if homework.is_own { teacher::page(self, homework, context) } else { pupil::page(self, homework, context) };
        page.sections.splice(..0, self.delivery_banners(language, homework.handed_in.pupil_count()));
        let delete = Control::new(say!(language, "homework-delete"), Glyph::Delete, Intent::AskToDelete);
        page.tools.push(delete.with_role(Role::Destructive));
        // A set has fewer than `PAGE` pages of problems, so each pair of pages has a number of its own.
        View { leaf: self.results_page * PAGE + self.problems_page, ..View::page(page) }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let Some(homework) = update.context().homework.get(self.id) else { return };
        match command.intent() {
            Some(Intent::TurnProblemsTo(number)) => {
                self.problems_page = PageRange::new(number, self.boards.len()).number;
            }
            Some(Intent::TurnResultsTo(number)) => {
                self.results_page = PageRange::new(number, homework.handed_in.pupil_count()).number;
                self.delivery = None;
            }
            Some(Intent::AskToDelete) => {
                update.ask(Question::delete(update.language(), "ask-delete-homework", Intent::Delete));
            }
            Some(Intent::Delete) => {
                update.order(Order::Homework(self.id, HomeworkChange::Deleted));
                update.go(Step::Pop);
            }
            None if homework.is_own => teacher::press(command, homework, update),
            None => pupil::press(command, &mut self.pupil_name, homework, update),
        }
    }

    fn typed(&mut self, _: &str, _: &str, _: &mut Update<'_>) {
        self.pupil_name.forget();
    }

    fn shown(&mut self, update: &mut Update<'_>) {
        let Some(homework) = update.homework.get(self.id) else { return };
        self.boards = SmallBoard::all(&homework.set.problems, 1);
        self.class = Class::of(homework, &self.boards);
        self.problems_page = PageRange::new(self.problems_page, self.boards.len()).number;
        self.results_page = PageRange::new(self.results_page, homework.handed_in.pupil_count()).number;
    }

    fn refresh(&mut self, update: &mut Update<'_>) {
        self.shown(update);
    }

    fn closed(&mut self, update: &mut Update<'_>) {
        update.order(Order::DropSharedFiles);
    }
}

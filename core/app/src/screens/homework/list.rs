//! The sets that a player has made or been sent, the latest first.

use serde::{Deserialize, Serialize};

use super::{PAGING_LABELS, boards, own_set_card, receiving};
use crate::api::frame::{Card, CardState, Control, Diagram, Glyph, Page, PageRow, PageSection};
use crate::api::{self, Command, HomeworkRoute, Route};
use crate::saved::Homework;
use crate::screens::parts::{self, PageRange};
use crate::screens::{Screen, View};
use crate::state::{Context, Update};
use crate::text::{Language, say};

#[derive(Debug, Serialize, Deserialize)]
struct TurnTo(usize);

impl api::Intent for TurnTo {}

#[derive(Debug)]
pub(crate) struct AllHomework {
    page: usize,
    /// For the sets of that page, as they were when it was last shown.
    summaries: Vec<Summary>,
}

#[derive(Debug)]
struct Summary {
    set: u64,
    tried: usize,
    first_problem: Option<Diagram>,
}

impl AllHomework {
    pub const fn new(page: usize) -> Self {
        Self { page, summaries: Vec::new() }
    }

    fn turn_to(&mut self, number: usize, context: &Context) {
        let all = context.homework.all();
        let page = PageRange::new(number, all.len());
        let summary = |homework: &Homework| Summary {
            set: homework.set.id,
            tried: if homework.is_own { 0 } else { homework.tried() },
            first_problem: homework.set.problems.first().and_then(boards::thumbnail),
        };
        self.page = page.number;
        self.summaries = all.iter().rev().skip(page.range().start).take(page.range().len()).map(summary).collect();
    }
}

impl Screen for AllHomework {
    fn route(&self) -> Route {
        if self.page == 0 { HomeworkRoute::All.into() } else { HomeworkRoute::Older(self.page).into() }
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let sets = &context.homework;
        let row = |summary: &Summary| Some(card(language, sets.get(summary.set)?, summary).into());
        let mut rows: Vec<PageRow> = self.summaries.iter().filter_map(row).collect();
        rows.extend(PageRange::new(self.page, sets.all().len()).paging(language, PAGING_LABELS, TurnTo));
        if rows.is_empty() {
            let headline = say!(language, "homework-empty");
            rows.push(PageRow::Empty {
                glyph: Glyph::Coach,
                headline,
                detail: say!(language, "homework-empty-detail"),
            });
        }
        let sections = vec![
            PageSection::untitled(rows).with_id("sets"),
            PageSection::titled(say!(language, "homework-receive"), receiving::rows("homework_link", context)),
        ];
        let new = Control::new(say!(language, "homework-new"), Glyph::Add, Route::from(HomeworkRoute::New));
        View { leaf: self.page, ..View::page(Page::new(say!(language, "homework-title"), sections, vec![new])) }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            Some(TurnTo(number)) => self.turn_to(number, update),
            None => receiving::press(command, update),
        }
    }

    fn shown(&mut self, update: &mut Update<'_>) {
        self.turn_to(self.page, update);
    }

    fn refresh(&mut self, update: &mut Update<'_>) {
        self.shown(update);
    }
}

fn card(language: Language, homework: &Homework, summary: &Summary) -> Card {
    let route = Route::from(HomeworkRoute::set(summary.set));
    let thumbnail = summary.first_problem.clone();
    if homework.is_own {
        return Card { thumbnail, ..own_set_card(language, homework, route) };
    }
    let total = homework.set.problems.len();
    let detail = say!(language, "homework-tried", total = total, count = summary.tried);
    Card {
        thumbnail,
        progress: Some(parts::share(summary.tried, total)),
        state: CardState::of(summary.tried == total, false),
        ..Card::new(homework.set.title.clone(), detail, Glyph::Coach, route)
    }
}

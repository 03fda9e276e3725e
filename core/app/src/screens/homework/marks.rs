//! One pupil's marks, as their teacher sees them.

use serde::{Deserialize, Serialize};

use super::PAGING_LABELS;
use super::boards::SmallBoard;
use crate::api::frame::{Control, Glyph, Page, PageRow, PageSection, Role, TileSize};
use crate::api::{self, Command, HomeworkRoute, Route};
use crate::saved::{Homework, HomeworkChange, Mark};
use crate::screens::parts::PageRange;
use crate::screens::{Screen, View};
use crate::state::{Context, Order, Question, Step, Update};
use crate::text::say;

#[derive(Debug, Serialize, Deserialize)]
enum Intent {
    TurnTo(usize),
    /// This and the next name the pupil's row.
    AskToRemove(u64),
    Remove(u64),
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct PupilMarks {
    set: u64,
    /// The id of their row.
    pupil: u64,
    name: String,
    page: PageRange,
    marks: Vec<(SmallBoard, Option<Mark>)>,
}

impl PupilMarks {
    pub fn new(homework: &Homework, pupil: u64, page: usize) -> Option<Self> {
        let Homework { set, handed_in, .. } = homework;
        let row = handed_in.rows(handed_in.place_of(pupil), &set.problem_ids()).pop()?;
        let page = PageRange::new(page, set.problems.len());
        let marks = SmallBoard::all(&set.problems, 1).into_iter().zip(row.marks).collect();
        Some(Self { set: set.id, pupil, name: row.name.to_owned(), page, marks })
    }
}

impl Screen for PupilMarks {
    fn route(&self) -> Route {
        HomeworkRoute::Pupil { set: self.set, pupil: self.pupil, page: self.page.number }.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let card = |(board, mark): &(SmallBoard, Option<Mark>)| {
            board.marked_card(language, *mark, Route::from(HomeworkRoute::Answer(self.set, board.id)))
        };
        let mut rows = vec![PageRow::tiles(TileSize::Small, self.marks[self.page.range()].iter().map(card).collect())];
        rows.extend(self.page.paging(language, PAGING_LABELS, Intent::TurnTo));
        let remove =
            Control::new(say!(language, "homework-remove-results"), Glyph::Delete, Intent::AskToRemove(self.pupil));
        let page = Page {
            subtitle: context.homework.get(self.set).map(|it| it.set.title.clone()).unwrap_or_default(),
            tools: vec![remove.with_role(Role::Destructive)],
            ..Page::new(self.name.clone(), vec![PageSection::untitled(rows).wide()], Vec::new())
        };
        View { leaf: self.page.number, ..View::page(page) }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let language = update.language();
        match command.intent() {
            Some(Intent::TurnTo(number)) => self.page = PageRange::new(number, self.marks.len()),
            Some(Intent::AskToRemove(pupil)) if pupil == self.pupil => {
                let title = say!(language, "ask-remove-results", name = self.name.as_str());
                let accept = ("ask-remove-yes", Glyph::Delete, Intent::Remove(pupil).into());
                update.ask(Question::new(title, say!(language, "ask-remove-results-detail"), accept, "wait-cancel"));
            }
            Some(Intent::Remove(pupil)) => {
                update.order(Order::Homework(self.set, HomeworkChange::RemovedResults(pupil)));
                update.go(Step::Pop);
            }
            Some(Intent::AskToRemove(_)) | None => {}
        }
    }

    /// A problem may have been taken out of the set meanwhile.
    fn shown(&mut self, update: &mut Update<'_>) {
        let homework = update.homework.get(self.set);
        if let Some(fresh) = homework.and_then(|homework| Self::new(homework, self.pupil, self.page.number)) {
            *self = fresh;
        }
    }

    fn refresh(&mut self, update: &mut Update<'_>) {
        self.shown(update);
    }
}

//! Positions that a teacher has chosen: what the solver says of each, and the set that they go into.

use gomoku_coach::problems::{Posed, Problem};
use gomoku_rules::Game;
use serde::{Deserialize, Serialize};

use super::{CREATE, card, create, extend, name_field};
use crate::api::frame::{BannerKind, Illustration, Page, PageRow, PageSection};
use crate::api::{self, Command, Finding, HomeworkRoute, Route, Task};
use crate::board::Picture;
use crate::saved::{Assignment, Homework};
use crate::screens::{Screen, View};
use crate::state::{Context, Destination, Step, Update};
use crate::text::{Language, narration, say};

const RIVALS_NAMED: usize = 6;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    AddTo(u64),
    Create,
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Checking {
    games: Vec<Game>,
    /// Of the first so many.
    verdicts: Vec<Posed>,
    complaint: Option<String>,
}

impl Checking {
    pub const fn new(games: Vec<Game>) -> Self {
        Self { games, verdicts: Vec::new(), complaint: None }
    }

    fn problems(&self) -> Vec<Problem> {
        self.verdicts.iter().filter_map(|verdict| verdict.problem.clone()).collect()
    }

    fn fits(&self, homework: &Homework) -> bool {
        homework.is_own && homework.set.problems.len() + self.problems().len() <= Assignment::MOST_PROBLEMS
    }
}

fn verdict_row(language: Language, game: &Game, Posed { problem, rivals }: &Posed) -> PageRow {
    let answer = problem.iter().map(|problem| problem.answer.to_string()).collect::<String>();
    let named = rivals.iter().take(RIVALS_NAMED).map(ToString::to_string);
    let others = named.chain((rivals.len() > RIVALS_NAMED).then(|| "…".to_owned())).collect::<Vec<_>>().join(" ");
    let id = match (problem, rivals.is_empty()) {
        (None, _) => "check-no-win",
        (_, true) => "check-one-win",
        (_, false) => "check-several-wins",
    };
    let caption = say!(language, id, answer = answer, others = others);
    PageRow::Figures {
        figures: vec![Illustration {
            diagram: Picture::plain(game).cropped(),
            title: narration::to_move(language, game.to_move()),
            caption,
        }],
    }
}

impl Screen for Checking {
    fn route(&self) -> Route {
        HomeworkRoute::All.into()
    }

    fn view(&self, context: &Context) -> View {
        let (language, count) = (context.language(), self.problems().len());
        let mut sections = Vec::new();
        if self.task().is_some() {
            let headline = say!(language, "check-busy", number = self.verdicts.len() + 1, total = self.games.len());
            sections.push(PageSection::banner(headline, String::new(), BannerKind::Busy));
        } else if count > 0 {
            let sets = context.learning.homework.iter().rev().filter(|homework| self.fits(homework));
            let mut rows: Vec<_> = sets.map(|it| card(language, it, Intent::AddTo(it.set.id))).collect();
            rows.push(name_field(language, CREATE, String::new(), self.complaint.clone(), Intent::Create));
            sections.push(PageSection::titled(say!(language, "check-add", count = count), rows));
        }
        let rows: Vec<_> =
            self.games.iter().zip(&self.verdicts).map(|(game, it)| verdict_row(language, game, it)).collect();
        sections.extend((!rows.is_empty()).then(|| PageSection::untitled(rows)));
        View::page(Page::new(say!(language, "homework-title"), sections, Vec::new()))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        if let Some(Intent::AddTo(id)) = command.intent()
            && let Some(homework) = update.context().learning.homework(id).filter(|homework| self.fits(homework))
        {
            extend(homework.set.clone(), self.problems(), update);
            update.go(Step::Swap(Destination::at(HomeworkRoute::Set(id))));
        }
    }

    fn submit(&mut self, command: &Command, text: &str, update: &mut Update<'_>) {
        if let Some(Intent::Create) = command.intent() {
            match create(text, self.problems(), update) {
                Ok(id) => update.go(Step::Swap(Destination::at(HomeworkRoute::Set(id)))),
                Err(complaint) => self.complaint = Some(complaint),
            }
        }
    }

    fn task(&self) -> Option<Task> {
        self.games.get(self.verdicts.len()).cloned().map(Task::Pose)
    }

    fn found(&mut self, finding: Finding, _: &mut Update<'_>) {
        if let Finding::Pose(verdict) = finding {
            self.verdicts.push(verdict);
        }
    }
}

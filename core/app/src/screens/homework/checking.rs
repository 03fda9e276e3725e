//! Positions that a teacher has chosen: what the solver says of each, and the set that they go into.

use gomoku_coach::problems::{Posed, Problem};
use gomoku_rules::{Board, Game, Stone};
use serde::{Deserialize, Serialize};

use super::naming::{Create, NewSetForm};
use super::{own_set_card, save_set};
use crate::api::frame::{BannerKind, Diagram, MarkKind, Page, PageRow, PageSection};
use crate::api::{self, Command, Finding, HomeworkRoute, Route, Task};
use crate::board::Picture;
use crate::saved::{Assignment, Homework};
use crate::screens::parts::PAGE;
use crate::screens::{Screen, View};
use crate::state::{Context, Destination, Step, Update};
use crate::text::{Language, narration, say};

/// By the id of the set.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct AddTo(u64);

impl api::Intent for AddTo {}

#[derive(Debug)]
pub(crate) struct Checking {
    games: Vec<Game>,
    /// The same positions, as the route has them.
    written: Vec<String>,
    /// For the first so many.
    verdicts: Vec<Verdict>,
    form: NewSetForm,
}

#[derive(Debug)]
struct Verdict {
    posed: Posed,
    /// The position, with every move that wins marked on it.
    diagram: Diagram,
}

impl Checking {
    pub fn new(games: Vec<Game>) -> Self {
        let written = games.iter().map(write_position).collect();
        Self { games, written, verdicts: Vec::new(), form: NewSetForm::new("checked_set_name") }
    }

    pub fn from_route(positions: &[String]) -> Option<Self> {
        if !(1..=Assignment::MOST_PROBLEMS).contains(&positions.len()) {
            return None;
        }
        Some(Self::new(positions.iter().map(|text| read_position(text)).collect::<Option<_>>()?))
    }

    const fn is_finished(&self) -> bool {
        self.verdicts.len() == self.games.len()
    }

    fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.verdicts.iter().filter_map(|verdict| verdict.posed.problem.as_ref())
    }

    fn fits(&self, homework: &Homework) -> bool {
        homework.is_own && homework.set.problems.len() + self.problems().count() <= Assignment::MOST_PROBLEMS
    }

    /// A new set, or one of the latest that have room.
    fn choice_of_set(&self, context: &Context) -> PageSection {
        let language = context.language();
        let mut rows = vec![self.form.field(language, self.is_finished()).into()];
        if !self.is_finished() {
            return PageSection::untitled(rows).with_id("sets");
        }
        for homework in context.homework.all().iter().rev().filter(|homework| self.fits(homework)).take(PAGE) {
            rows.push(own_set_card(language, homework, AddTo(homework.set.id)).into());
        }
        PageSection::titled(say!(language, "check-add", count = self.problems().count()), rows).with_id("sets")
    }
}

/// The rule set, the side to move, Black's stones and White's, like `renju.b.h8-i9.h9-g7`.
fn write_position(game: &Game) -> String {
    let stones = |colour| {
        let own = game.board().stones().filter(|&(_, stone)| stone == colour);
        own.map(|(point, _)| point.to_string()).collect::<Vec<_>>().join("-")
    };
    let to_move = if game.to_move() == Stone::Black { "b" } else { "w" };
    format!("{}.{to_move}.{}.{}", game.rule(), stones(Stone::Black), stones(Stone::White))
}

fn read_position(text: &str) -> Option<Game> {
    let [rule, to_move, black, white] = text.split('.').collect::<Vec<_>>()[..] else { return None };
    let to_move = match to_move {
        "b" => Stone::Black,
        "w" => Stone::White,
        _ => return None,
    };
    let mut board = Board::default();
    for (points, stone) in [(black, Stone::Black), (white, Stone::White)] {
        for point in points.split_terminator('-') {
            let point = point.parse().ok().filter(|&point| board.get(point).is_none())?;
            board.set(point, Some(stone));
        }
    }
    Game::from_board(rule.parse().ok()?, board, to_move).ok()
}

fn verdict_row(language: Language, game: &Game, verdict: &Verdict) -> PageRow {
    let caption = match &verdict.posed {
        Posed { problem: None, .. } => say!(language, "check-no-win"),
        Posed { rivals, .. } if rivals.is_empty() => say!(language, "check-one-win"),
        Posed { rivals, .. } => say!(language, "check-several-wins", count = rivals.len() + 1),
    };
    PageRow::figure(verdict.diagram.clone(), narration::to_move(language, game.to_move()), caption)
}

impl Screen for Checking {
    fn route(&self) -> Route {
        HomeworkRoute::Checking(self.written.clone()).into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let mut sections = Vec::new();
        if !self.is_finished() {
            let headline = say!(language, "check-busy", number = self.verdicts.len() + 1, total = self.games.len());
            sections.push(PageSection::banner(headline, String::new(), BannerKind::Busy));
        }
        // The form is there from the start, so that a name can be typed meanwhile and is still in view after a restart.
        if !self.is_finished() || self.problems().next().is_some() {
            sections.push(self.choice_of_set(context));
        }
        if !self.verdicts.is_empty() {
            let rows =
                self.games.iter().zip(&self.verdicts).map(|(game, verdict)| verdict_row(language, game, verdict));
            sections.push(PageSection::untitled(rows.collect()));
        }
        View::page(Page::new(say!(language, "homework-title"), sections, Vec::new()))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        if !self.is_finished() {
            return;
        }
        let problems = self.problems().cloned().collect();
        if let Some(Create) = command.intent() {
            self.form.create(problems, update);
        } else if let Some(AddTo(id)) = command.intent()
            && let Some(homework) = update.context().homework.get(id).filter(|homework| self.fits(homework))
        {
            save_set(homework.set.clone(), problems, update);
            update.go(Step::Swap(Destination::at(HomeworkRoute::set(id))));
        }
    }

    fn typed(&mut self, _: &str, _: &str, _: &mut Update<'_>) {
        self.form.check.forget();
    }

    fn task(&self) -> Option<Task> {
        self.games.get(self.verdicts.len()).cloned().map(Task::Pose)
    }

    fn found(&mut self, finding: Finding, _: &mut Update<'_>) {
        let Finding::Pose(posed) = finding else { return };
        let Some(game) = self.games.get(self.verdicts.len()) else { return };
        let mut picture = Picture::plain(game);
        for point in posed.problem.iter().map(|problem| problem.answer).chain(posed.rivals.iter().copied()) {
            picture.mark(point, MarkKind::Good, "1");
        }
        self.verdicts.push(Verdict { diagram: picture.cropped(), posed });
    }
}

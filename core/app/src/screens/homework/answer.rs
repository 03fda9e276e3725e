//! One problem of a teacher's set, with its answer on the board.

use gomoku_coach::problems::{Id, Problem};
use serde::{Deserialize, Serialize};

use super::boards::SmallBoard;
use super::save_set;
use crate::api::frame::{Control, Diagram, Glyph, MarkKind, Page, PageRow, PageSection, Role};
use crate::api::{self, Command, HomeworkRoute, Route};
use crate::board::Picture;
use crate::saved::Homework;
use crate::screens::{Screen, View};
use crate::state::{Context, Question, Step, Update};
use crate::text::{narration, say};

#[derive(Debug, Serialize, Deserialize)]
enum Intent {
    AskToRemove(Id),
    Remove(Id),
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct AnswerPage {
    set: u64,
    problem: Problem,
    board: SmallBoard,
    diagram: Diagram,
}

impl AnswerPage {
    pub fn new(homework: &Homework, id: Id) -> Option<Self> {
        let place = homework.set.problem_ids().into_iter().position(|each| each == id)?;
        let problem = homework.set.problems[place].clone();
        let game = problem.game().ok()?;
        let mut picture = Picture::plain(&game);
        picture.mark(problem.answer, MarkKind::Good, "1");
        let board = SmallBoard::all(std::slice::from_ref(&problem), place + 1).pop()?;
        Some(Self { set: homework.set.id, problem, board, diagram: picture.cropped() })
    }
}

impl Screen for AnswerPage {
    fn route(&self) -> Route {
        HomeworkRoute::Answer(self.set, self.board.id).into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let task = narration::to_move(language, self.problem.to_move);
        let answer = say!(language, "homework-answer", answer = self.problem.answer.to_string());
        let sections = vec![PageSection::untitled(vec![PageRow::figure(self.diagram.clone(), task, answer)])];
        let remove =
            Control::new(say!(language, "homework-take-out"), Glyph::Delete, Intent::AskToRemove(self.board.id));
        let page = Page::new(self.board.title(language), sections, vec![remove.with_role(Role::Destructive)]);
        View::page(Page { subtitle: narration::rule(language, self.problem.rule), is_prose: true, ..page })
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::AskToRemove(id)) => {
                update.ask(Question::delete(update.language(), "ask-delete-problem", Intent::Remove(id)));
            }
            Some(Intent::Remove(id)) => {
                if let Some(homework) = update.homework.get(self.set) {
                    let mut set = homework.set.clone();
                    set.problems.retain(|problem| problem.id() != id);
                    save_set(set, Vec::new(), update);
                }
                update.go(Step::Pop);
            }
            None => {}
        }
    }
}

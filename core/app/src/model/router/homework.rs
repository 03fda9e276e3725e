//! The screens at the routes of homework.

use crate::api::HomeworkRoute;
use crate::screens::Screen;
use crate::screens::coach::puzzle::Puzzle;
use crate::screens::homework::{
    adding::Adding, answer::AnswerPage, checking::Checking, list::AllHomework, marks::PupilMarks, naming::NewSet,
    set::SetPage,
};
use crate::screens::players::Players;
use crate::state::{Delivery, ProblemSet, Update};

pub(super) fn build(route: &HomeworkRoute, update: &mut Update<'_>) -> Option<Box<dyn Screen>> {
    let shelf = &update.context().homework;
    let own_set = |set| shelf.get(set).filter(|homework| homework.is_own);
    Some(match *route {
        HomeworkRoute::All => Box::new(AllHomework::new(0)),
        HomeworkRoute::Older(page) => Box::new(AllHomework::new(page)),
        HomeworkRoute::New => Box::new(NewSet::default()),
        HomeworkRoute::Who => Box::new(Players::for_homework(Delivery::of(&update.roster.unclaimed)?)),
        HomeworkRoute::Checking(ref positions) => Box::new(Checking::from_route(positions)?),
        HomeworkRoute::Set { set, problems_page, results_page } => {
            shelf.get(set)?;
            Box::new(SetPage::new(set, problems_page, results_page))
        }
        HomeworkRoute::Add { set, kind, grade, rule } => Box::new(Adding::new(own_set(set)?, kind, grade, rule)?),
        HomeworkRoute::Problem(set, id) => {
            let set = ProblemSet::Homework(set);
            Box::new(Puzzle::of_problem(set, set.find(id, update)?)?)
        }
        HomeworkRoute::Answer(set, id) => Box::new(AnswerPage::new(own_set(set)?, id)?),
        HomeworkRoute::Pupil { set, pupil, page } => Box::new(PupilMarks::new(own_set(set)?, pupil, page)?),
    })
}

//! The screens at the routes of homework.

use crate::api::HomeworkRoute;
use crate::screens::Screen;
use crate::screens::coach::puzzle::Puzzle;
use crate::screens::homework::{AllHomework, set::SetPage};
use crate::state::{ProblemSet, Update};

pub(super) fn build(route: &HomeworkRoute, update: &mut Update<'_>) -> Option<Box<dyn Screen>> {
    Some(match *route {
        HomeworkRoute::All => Box::new(AllHomework::default()),
        HomeworkRoute::Set(id) => {
            update.learning.homework(id)?;
            Box::new(SetPage::new(id, update))
        }
        HomeworkRoute::Problem(set, id) => {
            let set = ProblemSet::Homework(set);
            Box::new(Puzzle::of_problem(set, set.find(id, update)?)?)
        }
    })
}

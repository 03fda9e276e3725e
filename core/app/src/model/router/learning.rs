//! The screens at the routes of the path, lessons and problems.

use crate::api::LearningRoute;
use crate::screens::coach::{lesson::LessonPage, missed::MissedProblems, puzzle::Puzzle};
use crate::screens::{Screen, path::Path};
use crate::state::{ProblemSet, Update};

pub(super) fn build(route: &LearningRoute, update: &mut Update<'_>) -> Option<Box<dyn Screen>> {
    Some(match *route {
        LearningRoute::Path(from) => Box::new(Path { from }),
        LearningRoute::Missed => Box::new(MissedProblems),
        LearningRoute::Lesson(lesson) => Box::new(LessonPage::new(lesson)?),
        LearningRoute::Exercise { lesson, part } => Box::new(Puzzle::of_exercise(lesson, part)?),
        LearningRoute::Problem { ref set, id } => {
            let set = ProblemSet::from_route(set)?;
            Box::new(Puzzle::of_problem(set, set.find(id, update)?)?)
        }
    })
}

pub(super) const fn is_fair(route: &LearningRoute) -> bool {
    matches!(route, LearningRoute::Path(_) | LearningRoute::Missed | LearningRoute::Lesson(_))
}

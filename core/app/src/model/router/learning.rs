//! The screens at the routes of the path, lessons and problems.

use crate::api::LearningRoute;
use crate::screens::{Screen, coach::lesson::LessonPage, path::Path};
use crate::state::Update;

pub(super) fn build(route: &LearningRoute, _: &mut Update<'_>) -> Option<Box<dyn Screen>> {
    Some(match *route {
        LearningRoute::Path => Box::new(Path::default()),
        LearningRoute::Lesson(lesson) => Box::new(LessonPage::new(lesson)?),
    })
}

pub(super) const fn is_fair(route: &LearningRoute) -> bool {
    matches!(route, LearningRoute::Path | LearningRoute::Lesson(_))
}

//! The screens at the routes of studies and the database.

use crate::api::{File, StudyRoute};
use crate::saved::Shelved;
use crate::screens::Screen;
use crate::screens::study::{Study, arrange::Arranging};
use crate::state::{Context, Update};

pub(super) fn build(route: &StudyRoute, contents: Option<Shelved>, update: &mut Update<'_>) -> Option<Box<dyn Screen>> {
    Some(match (route, contents) {
        (StudyRoute::Database, _) => Box::new(Study::of_database(update)),
        (&StudyRoute::Arranging(number), _) => Box::new(Arranging::reopened(number, update)),
        (&StudyRoute::Saved(number), Some(Shelved::Study(saved))) => {
            Box::new(Study::resume(update.own_id(number), saved))
        }
        _ => return None,
    })
}

pub(super) fn file(route: &StudyRoute, context: &Context) -> Option<File> {
    match *route {
        StudyRoute::Saved(number) => Some(File::Study(context.own_id(number))),
        _ => None,
    }
}

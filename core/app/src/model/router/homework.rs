//! The screens at the routes of homework.

use crate::api::HomeworkRoute;
use crate::screens::Screen;
use crate::screens::homework::{AllHomework, set::SetPage};
use crate::state::Update;

pub(super) fn build(route: &HomeworkRoute, update: &mut Update<'_>) -> Option<Box<dyn Screen>> {
    Some(match *route {
        HomeworkRoute::All => Box::new(AllHomework::default()),
        HomeworkRoute::Set(id) => {
            update.learning.homework(id)?;
            Box::new(SetPage::new(id, update))
        }
    })
}

//! The screens at the routes of online play and events.

use crate::api::OnlineRoute;
use crate::screens::Screen;
use crate::screens::online::OnlineScreen;
use crate::screens::online::events::{EventScreen, NewEvent};
use crate::state::Update;

pub(super) fn build(route: OnlineRoute, update: &mut Update<'_>) -> Option<Box<dyn Screen>> {
    Some(match route {
        OnlineRoute::Board | OnlineRoute::Report if update.online.game().is_none() => return None,
        OnlineRoute::NewEvent => Box::new(NewEvent::new(update.settings.rule)),
        OnlineRoute::Event(id) => Box::new(EventScreen::new(id)),
        _ => Box::new(OnlineScreen::new(route)),
    })
}

//! What every page of one event has in common. It keeps the event up to date, shows the changes that failed, and sends
//! the directions that the page's controls give.

use std::fmt;

use gomoku_events::PageNumbers;
use gomoku_protocol::Direction;

use super::scene::Scene;
use super::{change_sections, directing, papers};
use crate::api::frame::{self, Page};
use crate::api::{Command, EventRoute, OnlineRoute, Route};
use crate::online::{Act, EventAct};
use crate::screens::{Screen, View};
use crate::state::{Context, Order, Step, Update};
use crate::text::say;

/// One page of an event. Apart from `route`, `typed` and `closed`, it is used only once the server has told of the event.
#[expect(unused_variables, reason = "the defaults do nothing")]
pub(crate) trait EventPage: Send {
    fn route(&self) -> EventRoute;

    /// Whether the event has this page for this player. If not, the page closes.
    fn exists(&self, scene: Scene<'_>) -> bool {
        scene.event().is_some()
    }

    /// Nothing, if it does not exist.
    fn view(&self, scene: Scene<'_>) -> Option<View>;

    fn press(&mut self, command: &Command, scene: Scene<'_>, update: &mut Update<'_>) {}

    /// The text of one of its fields has changed.
    fn typed(&mut self) {}

    fn back(&mut self, update: &mut Update<'_>) {
        update.go(Step::Pop);
    }

    /// It has left the stack.
    fn closed(&mut self, update: &mut Update<'_>) {}

    /// One of its controls has sent a direction, after any question that went with it.
    fn directed(&mut self, direction: &Direction, update: &mut Update<'_>) {}

    /// Comes after every event of the model, any of which may have changed the scene.
    fn keep_up(&mut self, scene: Scene<'_>) {}

    /// The pages of the tables that a player has to be sent.
    fn pages(&self) -> PageNumbers {
        PageNumbers::default()
    }
}

/// Only the route is shown. If the trait required `Debug`, the code to print all that any page holds would ship.
impl fmt::Debug for dyn EventPage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.route().fmt(f)
    }
}

#[derive(Debug)]
pub(crate) struct EventScreen {
    id: i64,
    page: Box<dyn EventPage>,
}

impl EventScreen {
    pub const fn new(id: i64, page: Box<dyn EventPage>) -> Self {
        Self { id, page }
    }
}

impl Screen for EventScreen {
    fn route(&self) -> Route {
        OnlineRoute::Event(self.id, self.page.route()).into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let blank = || View::page(Page::new(say!(language, "events-title"), Vec::new(), Vec::new()));
        let mut view = Scene::of(self.id, context).and_then(|scene| self.page.view(scene)).unwrap_or_else(blank);
        if let frame::Screen::Rows { page } = &mut view.body {
            page.sections.splice(..0, change_sections(&context.online, language, |event| event == Some(self.id)));
            // The connection's state goes in the subtitle, so that line is there beforehand.
            if let Some(event) = context.online.events.view(self.id)
                && page.subtitle.is_empty()
                && page.title != event.plan.name
            {
                page.subtitle.clone_from(&event.plan.name);
            }
        }
        // A failure moves the tables, so the guard against a second tap has to take the page for a new one.
        let failures = context.online.failed_changes().iter().filter(|failed| failed.event() == Some(self.id)).count();
        View { leaf: view.leaf.wrapping_mul(1021).wrapping_add(failures), ..view }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let Some(scene) = Scene::of(self.id, update.context()) else { return };
        if let Some(change) = command.intent::<directing::Change>() {
            if let Some(direction) = directing::follow(change, scene, update) {
                self.page.directed(&direction, update);
            }
        } else if let Some(intent) = command.intent::<papers::Outside>() {
            papers::follow(intent, scene, update);
        } else {
            self.page.press(command, scene, update);
        }
    }

    fn typed(&mut self, _: &str, _: &str, _: &mut Update<'_>) {
        self.page.typed();
    }

    fn back(&mut self, update: &mut Update<'_>) {
        if update.online.events.view(self.id).is_some() {
            self.page.back(update);
        } else {
            update.go(Step::Pop);
        }
    }

    fn closed(&mut self, update: &mut Update<'_>) {
        self.page.closed(update);
        update.order(Order::Online(Act::Event(EventAct::HideCode)));
    }

    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        if let Some(scene) = Scene::of(self.id, update.context()) {
            if is_seen && !self.page.exists(scene) {
                return update.go(Step::Pop);
            }
            self.page.keep_up(scene);
        }
        if is_seen && update.online.server().is_some() {
            update.order(Order::Online(Act::Event(EventAct::Watch(self.id, self.page.pages()))));
        }
    }
}

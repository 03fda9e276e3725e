//! Opens and closes screens.

use super::keeping::NeedsHomework;
use super::notices::Trouble;
use super::{Model, router};
use crate::api::{File, OnlineRoute, Route, Tab};
use crate::saved::Shelved;
use crate::state::{Destination, Step};

/// A step to a route whose screen is made from a file, while storage reads that file.
#[derive(Debug)]
pub(super) struct Opening {
    pub file: File,
    route: Route,
    replaces_top: bool,
}

impl Model {
    pub(super) fn go(&mut self, step: Step) {
        if let Step::Push(destination) | Step::Swap(destination) | Step::Restart(destination) = &step
            && self.is_engine_barred()
            && !router::is_fair_during_online_game(destination)
        {
            return self.notices.post(Trouble::InGame);
        }
        match step {
            Step::Pop => self.close_down_to(self.stack.depth().saturating_sub(1)),
            Step::Push(Destination::Route(Route::Tab(tab)))
            | Step::Swap(Destination::Route(Route::Tab(tab)))
            | Step::Restart(Destination::Route(Route::Tab(tab))) => self.switch_to(tab),
            Step::Push(destination) => self.open(destination, false),
            Step::Swap(destination) => self.open(destination, true),
            Step::Restart(destination) => {
                let routes = self.stack.routes();
                let has_base = matches!(routes.get(1), Some(Route::Tab(_) | Route::Online(OnlineRoute::Lobby)));
                self.close_down_to(has_base.into());
                self.open(destination, false);
            }
        }
        if self.opening.is_none() && !self.keeping.is_homework_awaited() {
            self.arrive();
        }
    }

    /// Play is always at the bottom of the stack, and any other tab directly on it, so Back leads from them to Play.
    fn switch_to(&mut self, tab: Tab) {
        self.close_down_to(0);
        if tab != Tab::Play || self.stack.is_empty() {
            self.build(Destination::at(tab), false);
        }
    }

    fn open(&mut self, destination: Destination, replaces_top: bool) {
        if router::needs_homework(&destination) && !self.context.homework.is_read {
            self.read_homework(Some(NeedsHomework::Open { destination: Box::new(destination), replaces_top }));
        } else if let Destination::Route(route) = &destination
            && let Some(file) = router::file(route, &self.context)
        {
            self.opening = Some(Opening { file, route: route.clone(), replaces_top });
            self.load_first(file);
        } else {
            self.build(destination, replaces_top);
        }
    }

    /// Finishes the step that was waiting for a file. If that is missing or cannot be read, the player stays where they are.
    pub(super) fn open_loaded(&mut self, contents: Option<Shelved>) {
        if let (Some(Opening { route, replaces_top, .. }), Some(contents)) = (self.opening.take(), contents) {
            self.build(Destination::Loaded(route, Box::new(contents)), replaces_top);
        }
        self.arrive();
    }

    /// Finishes the step that was waiting for the homework.
    pub(super) fn open_now(&mut self, destination: Destination, replaces_top: bool) {
        self.build(destination, replaces_top);
        self.arrive();
    }

    fn build(&mut self, destination: Destination, replaces_top: bool) {
        let Some(screen) = self.own_turn(|update| router::build(destination, update)) else { return };
        if replaces_top {
            self.context.drafts.clear_from(self.stack.depth());
            self.stack.pop();
        }
        self.stack.push(screen);
    }

    /// Whatever was open over one screen means nothing on another.
    pub(super) fn arrive(&mut self) {
        self.question.withdraw();
        self.open_menu = None;
        self.notices.withdraw(Trouble::is_about_a_record);
        self.turn(self.stack.top(), |screen, update| screen.shown(update));
    }

    pub(super) fn close_down_to(&mut self, depth: u32) {
        while self.stack.depth() > depth
            && let Some(mut screen) = self.stack.pop()
        {
            self.own_turn(|update| screen.closed(update));
        }
        self.context.drafts.clear_from(depth + 1);
    }
}

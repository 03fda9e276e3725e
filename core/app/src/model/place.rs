//! Keeps the player's place: the open screens, their panes, and what is typed in them. A phone that kills the app, or a
//! browser that reloads it, brings them back there.

use std::collections::VecDeque;

use super::{Model, router};
use crate::api::{File, OnlineRoute, Route, Stored, Tab};
use crate::saved::{self, OpenScreen, SavedPlace};
use crate::state::{Destination, Step};

/// After this long a phone starts on the Play tab, because the player has come for something new.
const RESUME_WITHIN_MS: u64 = 12 * 3600 * 1000;

#[derive(Debug, Default)]
pub(super) struct PlaceKeeper {
    /// What the last run left, until the shell has said where to start.
    earlier: Option<SavedPlace>,
    /// The screens as last saved. Until the player goes anywhere it is empty, and the file is left alone.
    saved: Vec<OpenScreen>,
    /// The screens that have still to be opened, from the bottom up.
    to_open: VecDeque<OpenScreen>,
    /// The one that is being opened, and the depth that it will have.
    restoring: Option<(OpenScreen, u32)>,
}

impl PlaceKeeper {
    /// Once the player has done anything, the text that the last run left may be out of date.
    pub fn forget_earlier(&mut self) {
        self.earlier = None;
    }

    /// Opens no more of the screens that were being restored.
    pub fn stop_restoring(&mut self) {
        self.to_open.clear();
        self.restoring = None;
    }
}

impl Model {
    /// The file is only a convenience, so one that cannot be read is passed over without a word.
    pub(super) fn place_loaded(&mut self, result: Result<Stored, String>) {
        if let Ok(Stored::Contents(bytes)) = result {
            self.place.earlier = saved::decode(&bytes).ok();
        }
    }

    pub(super) fn resume(&mut self) {
        let now_ms = self.context.unix_ms;
        if let Some(earlier) = self.take_earlier().filter(|it| now_ms.abs_diff(it.changed) < RESUME_WITHIN_MS) {
            self.open_screens(earlier.screens);
        }
    }

    /// If the last run ended at this address, the screens under it come back too. Otherwise they are its usual parents.
    pub(super) fn reopen(&mut self, path: &str) {
        let ended_here = |place: &SavedPlace| place.screens.last().is_some_and(|top| top.route == path);
        if let Some(earlier) = self.take_earlier().filter(ended_here) {
            self.open_screens(earlier.screens);
        } else if let Ok(route) = path.parse::<Route>() {
            let screen = |route: Route| OpenScreen { route: route.to_string(), ..OpenScreen::default() };
            self.open_screens(self.trail_to(route).into_iter().map(screen).collect());
        }
    }

    /// It keeps the open screens as far as the route or its parent, so that a browser's Forward loses nothing typed there.
    fn trail_to(&self, route: Route) -> Vec<Route> {
        let mut open = self.stack.routes();
        if let Some(index) = open.iter().rposition(|each| *each == route) {
            open.truncate(index + 1);
        } else if let Some(index) = open.iter().rposition(|each| Some(each) == route.parent().as_ref()) {
            open.truncate(index + 1);
            open.push(route);
        } else {
            return route.trail();
        }
        open
    }

    fn take_earlier(&mut self) -> Option<SavedPlace> {
        self.place.earlier.take().filter(|place| place.player == self.context.roster.current)
    }

    /// Those that are open already stay. An online game is never closed for the sake of an address.
    fn open_screens(&mut self, screens: Vec<OpenScreen>) {
        let open = self.stack.routes();
        let shared = open.iter().zip(&screens).take_while(|(open, wanted)| open.to_string() == wanted.route).count();
        if open[shared..].contains(&OnlineRoute::Board.into()) && self.is_engine_barred() {
            return;
        }
        if shared.max(1) < open.len() {
            self.close_down_to(shared.saturating_sub(1) as u32);
            self.arrive();
        }
        self.place.to_open = screens.into_iter().skip(shared).collect();
        self.restore_screens();
    }

    /// The depth of the lowest screen that was made from a file.
    fn depth_of(&self, file: File) -> Option<usize> {
        let is_made_from =
            |route: &Route| router::file(route, &self.context).is_some_and(|it| it.place() == file.place());
        self.stack.routes().iter().position(is_made_from)
    }

    pub(super) fn is_open(&self, file: File) -> bool {
        self.depth_of(file).is_some()
    }

    /// A merge has replaced or deleted a file. Its screens go without saving their old copies, and open again on the new one.
    pub(super) fn reopen_screens_of(&mut self, file: File, is_kept: bool) {
        let Some(depth) = self.depth_of(file) else { return };
        let screen = |(route, pane): (Route, Option<&str>)| OpenScreen {
            route: route.to_string(),
            pane: pane.map(str::to_owned),
            ..OpenScreen::default()
        };
        self.place.to_open = self.stack.routes_and_panes().skip(depth).filter(|_| is_kept).map(screen).collect();
        self.stack.abandon_from(depth);
        self.context.drafts.clear_from(depth as u32);
        self.arrive();
    }

    /// Opens the screens in turn, stopping whenever one has to wait for its file.
    pub(super) fn restore_screens(&mut self) {
        while !self.is_waiting() {
            if let Some((screen, depth)) = self.place.restoring.take()
                && self.stack.depth() == depth
            {
                self.restore_contents(screen);
            }
            let Some(screen) = self.place.to_open.pop_front() else { return };
            if let Ok(route) = screen.route.parse::<Route>()
                && route != Route::Tab(Tab::Play)
            {
                self.place.restoring = Some((screen, self.stack.depth() + 1));
                self.go(Step::Push(Destination::Route(route)));
            }
        }
    }

    fn restore_contents(&mut self, screen: OpenScreen) {
        if let Some(pane) = screen.pane {
            self.stack.choose_pane(self.stack.top(), pane);
        }
        for (field, text) in &screen.typed {
            self.keep_typed(field, text, true);
        }
    }

    /// Follows every event.
    pub(super) fn keep_place(&mut self) {
        if self.is_waiting() || self.place.saved.is_empty() && self.stack.depth() == 0 {
            return;
        }
        let drafts = &self.context.drafts;
        let screen = |(depth, (route, pane)): (u32, (Route, Option<&str>))| OpenScreen {
            route: route.to_string(),
            pane: pane.map(str::to_owned),
            typed: drafts.to_save(depth),
        };
        let screens: Vec<OpenScreen> = (0..).zip(self.stack.routes_and_panes()).map(screen).collect();
        if screens != self.place.saved {
            let place = SavedPlace { changed: self.context.unix_ms, player: self.context.roster.current, screens };
            self.storage.save(File::Place, &place);
            self.place.saved = place.screens;
        }
    }
}

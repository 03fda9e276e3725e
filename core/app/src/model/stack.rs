//! The screens that are open, with home at the bottom.

use crate::api::{OnlineRoute, Route};
use crate::screens::Screen;

/// Names one opening of one screen, so that an answer reaches whoever asked, or nobody if they have gone.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct ScreenId(u64);

impl std::fmt::Display for ScreenId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug)]
struct Entry {
    id: ScreenId,
    screen: Box<dyn Screen>,
    /// The id of the pane that the player chose.
    pane: Option<String>,
}

#[derive(Debug, Default)]
pub(super) struct Stack {
    entries: Vec<Entry>,
    opened: u64,
}

impl Stack {
    pub fn push(&mut self, screen: Box<dyn Screen>) {
        self.opened += 1;
        self.entries.push(Entry { id: ScreenId(self.opened), screen, pane: None });
    }

    /// Home stays.
    pub fn pop(&mut self) -> Option<Box<dyn Screen>> {
        let is_above_home = self.depth() > 0;
        self.entries.pop_if(|_| is_above_home).map(|entry| entry.screen)
    }

    /// Drops the screen at a depth and those over it, without a word to any. Home stays.
    pub fn abandon_from(&mut self, depth: usize) {
        self.entries.truncate(depth.max(1));
    }

    /// How many are above home.
    pub fn depth(&self) -> u32 {
        self.entries.len().saturating_sub(1) as u32
    }

    pub fn ids(&self) -> Vec<ScreenId> {
        self.entries.iter().map(|entry| entry.id).collect()
    }

    pub fn top(&self) -> ScreenId {
        self.entries.last().map(|entry| entry.id).unwrap_or_default()
    }

    /// The one that has the use of the engine.
    pub fn engine_user(&self) -> ScreenId {
        self.entries.iter().rfind(|entry| !entry.screen.is_overlay()).map(|entry| entry.id).unwrap_or_default()
    }

    pub fn get(&self, id: ScreenId) -> Option<&dyn Screen> {
        self.entries.iter().find(|entry| entry.id == id).map(|entry| &*entry.screen)
    }

    pub fn get_mut(&mut self, id: ScreenId) -> Option<&mut Box<dyn Screen>> {
        self.entries.iter_mut().find(|entry| entry.id == id).map(|entry| &mut entry.screen)
    }

    pub const fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// From the bottom up.
    pub fn routes(&self) -> Vec<Route> {
        self.entries.iter().map(|entry| entry.screen.route()).collect()
    }

    pub fn routes_and_panes(&self) -> impl Iterator<Item = (Route, Option<&str>)> {
        self.entries.iter().map(|entry| (entry.screen.route(), entry.pane.as_deref()))
    }

    pub fn online_routes(&self) -> impl Iterator<Item = OnlineRoute> {
        self.entries.iter().filter_map(|entry| match entry.screen.route() {
            Route::Online(route) => Some(route),
            _ => None,
        })
    }

    pub fn choose_pane(&mut self, id: ScreenId, pane: String) {
        if let Some(entry) = self.entries.iter_mut().find(|entry| entry.id == id) {
            entry.pane = Some(pane);
        }
    }

    /// That of the screen on top.
    pub fn chosen_pane(&self) -> Option<&str> {
        self.entries.last()?.pane.as_deref()
    }
}

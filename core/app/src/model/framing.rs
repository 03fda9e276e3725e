//! Puts a frame together, from the screen on top and whatever the model shows over and around it.

use super::{Model, finishing};
use crate::api::frame::{Control, Frame, Glyph, Menu, Place, TabItem};
use crate::api::{Capability, Route, Tab};
use crate::screens::{ScreenMenu, View};
use crate::state::Back;
use crate::text::{Language, say};

impl Model {
    /// The frame to show now. A runtime calls this and not [`Self::view`], because the guard against a second tap has to
    /// know when each control appeared.
    pub fn present(&mut self) -> Option<Frame> {
        let frame = self.view()?;
        self.guard.watch(&frame, self.context.unix_ms);
        Some(frame)
    }

    /// What to draw. There is nothing until storage has given the files that the screen on top is made from.
    pub fn view(&self) -> Option<Frame> {
        if self.is_waiting() {
            return None;
        }
        let context = &self.context;
        let language = context.language();
        let top = self.stack.top();
        let screen = self.stack.get(top)?;
        let route = screen.route();
        let View { body, menus, leaf, key_help } = screen.view(context);
        let depth = self.stack.depth();
        let prompt = self.question.view(language);
        let menu = menus.into_iter().find(|menu| prompt.is_none() && Some(menu.id) == self.open_menu.as_deref());
        let key_help = if prompt.is_some() || menu.is_some() { "keys-menu" } else { key_help };
        let games_waiting = context.online.slow.waiting_for_player().len() as u32;
        let mut frame = Frame {
            handled: self.actions_done(),
            language: language.tag().to_owned(),
            appearance: context.settings.appearance,
            place: Place { depth, route: route.to_string(), key: format!("{top}.{leaf}") },
            screen: body,
            tabs: tab_bar(language, &route, games_waiting),
            back: (depth > 0).then(|| Control::new(say!(language, "go-back"), Glyph::Back, Back)),
            prompt,
            menu: menu.map(|menu| open_menu(language, menu)),
            focus: String::new(),
            notice: self.jobs.notice(context).or_else(|| self.backup_notice()).or_else(|| self.notices.view(language)),
            is_in_online_game: self.is_engine_barred(),
            games_waiting,
            needs_key: context.online.connection.needs_key,
            key_help: (!context.can(Capability::Touch)).then(|| say!(language, key_help)),
            cues: self.cues.recent(),
        };
        finishing::finish(&mut frame, self.stack.chosen_pane(), &context.drafts);
        Some(frame)
    }

    /// The part of the frame that the screen on top gives.
    pub(super) fn top_view(&self) -> Option<View> {
        Some(self.stack.get(self.stack.top())?.view(&self.context))
    }

    /// How many actions have had their whole effect.
    fn actions_done(&self) -> u64 {
        let readings = self.readings.iter().filter_map(|reading| reading.actions_before);
        readings.chain(self.jobs.actions_done()).chain(self.keeping.actions_done()).min().unwrap_or(self.actions_taken)
    }
}

fn tab_bar(language: Language, route: &Route, games_waiting: u32) -> Vec<TabItem> {
    let Route::Tab(showing) = *route else { return Vec::new() };
    let item = |tab| {
        let (name, glyph) = match tab {
            Tab::Play => ("tab-play", Glyph::Play),
            Tab::Learn => ("tab-learn", Glyph::Coach),
            Tab::Study => ("tab-study", Glyph::Study),
            Tab::You => ("tab-you", Glyph::Account),
        };
        let label = if tab == Tab::Play && games_waiting > 0 {
            say!(language, "tab-play-waiting", count = games_waiting)
        } else {
            say!(language, name)
        };
        let control = Control::new(label, glyph, Route::Tab(tab)).with_id(name);
        TabItem { control, selected: tab == showing }
    };
    Tab::ALL.map(item).into()
}

fn open_menu(language: Language, ScreenMenu { title, controls, flipped, .. }: ScreenMenu) -> Menu {
    let dismiss = Control::new(say!(language, "menu-close"), Glyph::Close, Back);
    Menu { title, controls, dismiss, flipped }
}

//! The You tab.

use crate::api::frame::{Card, Glyph, Page, PageSection};
use crate::api::{GameRoute, Route, Tab};
use crate::screens::{Screen, View};
use crate::state::Context;
use crate::text::say;

#[derive(Debug)]
pub(crate) struct You;

impl Screen for You {
    fn route(&self) -> Route {
        Tab::You.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let link = |title, glyph, route: Route| Card::new(say!(language, title), String::new(), glyph, route).into();
        let links = vec![
            link("history-title", Glyph::History, GameRoute::History.into()),
            link("players-title", Glyph::Friends, Route::Players),
            link("guide-title", Glyph::Guide, Route::Guide),
            link("settings-title", Glyph::Settings, Route::Settings),
        ];
        View::page(Page::new(say!(language, "tab-you"), vec![PageSection::untitled(links)], Vec::new()))
    }
}

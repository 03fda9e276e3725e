//! The list of saved games.

use serde::{Deserialize, Serialize};

use crate::api::frame::{Glyph, Page, PageRow, PageSection};
use crate::api::{self, Command, GameId, GameRoute, Route, Shelf};
use crate::saved::{SavedGame, Shelved};
use crate::screens::parts::{self, Pager};
use crate::screens::{Screen, View};
use crate::state::{Context, Destination, Update};
use crate::text::say;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Open(GameId),
    Page(usize),
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct History {
    games: Pager<SavedGame>,
}

impl Default for History {
    fn default() -> Self {
        Self { games: Pager::new(Shelf::Games) }
    }
}

impl Screen for History {
    fn route(&self) -> Route {
        GameRoute::History.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let page = self.games.page;
        let rows: Vec<_> =
            self.games.items().map(|(id, saved)| parts::game_card(language, saved, Intent::Open(id)).into()).collect();
        let section = if rows.is_empty() {
            let [headline, detail] = ["history-empty", "history-empty-detail"].map(|id| say!(language, id));
            PageSection::untitled(vec![PageRow::Empty { glyph: Glyph::History, headline, detail }])
        } else {
            page.section(language, rows)
        };
        let sections = if self.games.is_complete() { vec![section] } else { Vec::new() };
        let footer = page.footer(language, ["history-newer", "history-older"], Intent::Page);
        // Each page has a key of its own, and so starts at the top.
        View::page(Page::new(say!(language, "history-title"), sections, footer))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::Open(id)) => {
                if let Some(saved) = self.games.get(id) {
                    update.push(Destination::Replay(Some(id), saved.clone()));
                }
            }
            Some(Intent::Page(number)) => self.games.turn_to(number, update),
            None => {}
        }
    }

    fn shown(&mut self, update: &mut Update<'_>) {
        self.games.refresh(update);
    }

    fn listed(&mut self, ids: Vec<GameId>, update: &mut Update<'_>) {
        self.games.listed(ids, update);
    }

    fn loaded(&mut self, id: GameId, contents: Option<Shelved>) {
        self.games.loaded(id, if let Some(Shelved::Game(saved)) = contents { Some(saved) } else { None });
    }
}

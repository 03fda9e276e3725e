//! The list of saved games.

use serde::{Deserialize, Serialize};

use crate::api::frame::{Glyph, Page, PageRow, PageSection};
use crate::api::{self, Command, GameId, GameRoute, Route, Shelf};
use crate::saved::{SavedGame, Shelved};
use crate::screens::parts::{self, PageRange, Pager};
use crate::screens::{Screen, View};
use crate::state::{Context, Update};
use crate::text::{Language, say};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct TurnTo(usize);

impl api::Intent for TurnTo {}

#[derive(Debug)]
pub(crate) struct History {
    games: Pager<SavedGame>,
    /// The last page that came whole. It stays in view while its files are read again, so that a player who comes back
    /// from a game finds the list where they left it.
    listing: Option<Listing>,
    /// The listing was made from the files that `games` now holds.
    is_listing_fresh: bool,
}

#[derive(Debug)]
struct Listing {
    page: PageRange,
    language: Language,
    rows: Vec<PageRow>,
}

impl Default for History {
    fn default() -> Self {
        Self::at_page(0)
    }
}

impl History {
    pub fn at_page(page: usize) -> Self {
        Self { games: Pager::at_page(Shelf::Games, page), listing: None, is_listing_fresh: false }
    }
}

impl Screen for History {
    fn route(&self) -> Route {
        match self.games.page.number {
            0 => GameRoute::History.into(),
            page => GameRoute::OlderHistory(page).into(),
        }
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let mut sections = Vec::new();
        if let Some(Listing { page, rows, .. }) = &self.listing {
            let mut rows = rows.clone();
            rows.extend(page.paging(language, ["history-newer", "history-older"], TurnTo));
            if rows.is_empty() {
                let headline = say!(language, "history-empty");
                rows.push(PageRow::Empty {
                    glyph: Glyph::History,
                    headline,
                    detail: say!(language, "history-empty-detail"),
                });
            }
            sections.push(PageSection::untitled(rows).with_id("games"));
        }
        let page = Page { is_prose: true, ..Page::new(say!(language, "history-title"), sections, Vec::new()) };
        View { leaf: self.listing.as_ref().map_or(self.games.page, |it| it.page).number, ..View::page(page) }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        if let Some(TurnTo(number)) = command.intent() {
            self.is_listing_fresh = false;
            self.games.turn_to(number, update);
        }
    }

    fn shown(&mut self, update: &mut Update<'_>) {
        self.is_listing_fresh = false;
        self.games.refresh(update);
    }

    fn refresh(&mut self, update: &mut Update<'_>) {
        self.shown(update);
    }

    fn after_event(&mut self, _: bool, update: &mut Update<'_>) {
        let language = update.language();
        let is_up_to_date = self.is_listing_fresh && self.listing.as_ref().is_some_and(|it| it.language == language);
        if is_up_to_date || !self.games.is_complete() {
            return;
        }
        // A game is opened by its route, which reads its file again, so a row never opens an old copy.
        let row = |(id, saved): (GameId, &SavedGame)| {
            parts::game_card(language, saved, Route::from(GameRoute::Replay(id.number))).into()
        };
        self.listing = Some(Listing { page: self.games.page, language, rows: self.games.items().map(row).collect() });
        self.is_listing_fresh = true;
    }

    fn listed(&mut self, ids: Vec<GameId>, update: &mut Update<'_>) {
        self.is_listing_fresh = false;
        self.games.listed(ids, update);
    }

    fn loaded(&mut self, id: GameId, contents: Option<Shelved>) {
        self.games.loaded(id, if let Some(Shelved::Game(saved)) = contents { Some(saved) } else { None });
    }
}

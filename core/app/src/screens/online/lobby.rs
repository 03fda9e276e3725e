//! The first page of online play.

use super::{events, forms, pickers};
use crate::api::frame::{Card, CardState, Glyph, Page, PageRow, PageSection, TileSize};
use crate::api::{OnlineRoute, Route};
use crate::online::{Act, Form};
use crate::saved::Change;
use crate::screens::{Screen, View};
use crate::state::Context;
use crate::text::{self, narration, say};

#[derive(Debug)]
pub(crate) struct Lobby;

impl Screen for Lobby {
    fn route(&self) -> Route {
        OnlineRoute::Lobby.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let online = &context.online;
        let mut sections = events::change_sections(online, language, |_| true);
        if let Some(card) = main_card(context) {
            let card = Card { state: CardState::Current, ..card };
            sections
                .push(PageSection::untitled(vec![PageRow::tiles(TileSize::Large, vec![card])]).with_id("main").wide());
        }
        if !online.is_playing() {
            let rules = pickers::rules(language, context.settings.rule, Change::Rule);
            sections.push(PageSection::untitled(vec![rules]).with_id("rules").wide());
            sections.push(PageSection::untitled(vec![PageRow::tiles(TileSize::Medium, other_cards(context))]).wide());
            sections.push(PageSection::untitled(vec![forms::field(Form::Invitation, context)]));
        }
        let server = online.server().map(|server| server.short().to_owned()).unwrap_or_default();
        let server = Card::new(say!(language, "server-title"), server, Glyph::Online, OnlineRoute::Server);
        let links = account_card(context).into_iter().chain([server]);
        sections.push(PageSection::untitled(links.map(PageRow::from).collect()));
        let mut page = Page::new(say!(language, "mode-online"), sections, Vec::new());
        if online.connection.is_ready() {
            page.subtitle = say!(language, "online-crowd", count = online.crowd);
        }
        View::page(page)
    }
}

/// The game or the wait that the player has, or else a quick match. Until the server has been reached, a banner has its place.
fn main_card(context: &Context) -> Option<Card> {
    let language = context.language();
    let online = &context.online;
    let rule = context.settings.rule;
    if online.is_playing() {
        let detail = say!(language, "link-clock-runs");
        Some(Card::new(say!(language, "online-return"), detail, Glyph::Play, OnlineRoute::Board))
    } else if let Some(waiting) = &online.waiting {
        let detail = narration::rule(language, waiting.rule);
        Some(Card::new(text::online::wait(language, waiting), detail, Glyph::History, OnlineRoute::Waiting))
    } else {
        let detail = say!(language, "online-quick-detail", rule = narration::rule(language, rule));
        let card = Card::new(say!(language, "online-quick"), detail, Glyph::Play, Act::Seek(rule));
        let is_offered = online.connection.is_ready() || online.connection.is_returning();
        is_offered.then_some(Card { id: "quick match".to_owned(), ..card })
    }
}

fn other_cards(context: &Context) -> Vec<Card> {
    let language = context.language();
    let card = |title, glyph, route: OnlineRoute| Card::new(say!(language, title), String::new(), glyph, route);
    vec![
        card("invite-host", Glyph::Friends, OnlineRoute::Friend),
        card("events-title", Glyph::Tournament, OnlineRoute::Events),
        card("rank-title", Glyph::Leaderboard, OnlineRoute::Leaderboard(None)),
        card("profile-title", Glyph::History, OnlineRoute::PastGames(None)),
    ]
}

fn account_card(context: &Context) -> Option<Card> {
    let language = context.language();
    let online = &context.online;
    let profile = online.profile.as_ref().filter(|_| !online.is_playing())?;
    let record = match online.standing(context.settings.rule) {
        Some(standing) => say!(language, "rank-own", rating = text::online::rating(standing), streak = standing.streak),
        None => say!(language, "rank-none"),
    };
    Some(Card::new(profile.name.clone(), record, Glyph::Account, OnlineRoute::Account))
}

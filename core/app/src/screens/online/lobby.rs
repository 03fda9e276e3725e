//! The first page of online play.

use gomoku_protocol::Pool;

use super::{events, forms, offers, pickers};
use crate::api::frame::{Card, CardState, Glyph, Page, PageRow, PageSection, TileSize};
use crate::api::{OnlineRoute, Route};
use crate::online::{Act, Form};
use crate::saved::Change;
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Order, Update};
use crate::text::{self, narration, say, slow, social};

#[derive(Debug)]
pub(crate) struct Lobby;

impl Screen for Lobby {
    fn route(&self) -> Route {
        OnlineRoute::Lobby.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let online = &context.online;
        let tiles = |id, size, cards| PageSection::untitled(vec![PageRow::tiles(size, cards)]).with_id(id).wide();
        let mut sections = events::change_sections(online, language, |_| true);
        let mut main_cards = main_cards(context);
        if let Some(first) = main_cards.first_mut() {
            first.state = CardState::Current;
            sections.push(tiles("main", TileSize::Large, main_cards));
        }
        if !online.is_playing() {
            let rules = pickers::rules(language, context.settings.rule, Change::Rule);
            sections.push(PageSection::untitled(vec![rules]).with_id("rules").wide());
            sections.push(tiles("others", TileSize::Medium, other_cards(context)));
            sections.push(PageSection::untitled(vec![forms::field(Form::Invitation, context)]));
        }
        sections.push(PageSection::untitled(links(context).into_iter().map(PageRow::from).collect()));
        let mut page = Page::new(say!(language, "mode-online"), sections, Vec::new());
        if online.connection.is_ready() {
            page.subtitle = social::crowd(language, online);
        }
        View::page(page)
    }

    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        if is_seen {
            update.order(Order::Online(Act::FollowLobby));
        }
    }
}

/// The game or the wait that the player has, or else a quick match in each pool. Until the server has been reached, a
/// banner has their place.
fn main_cards(context: &Context) -> Vec<Card> {
    let language = context.language();
    let online = &context.online;
    if online.is_playing() {
        let detail = say!(language, "link-clock-runs");
        return vec![Card::new(say!(language, "online-return"), detail, Glyph::Play, OnlineRoute::Board)];
    }
    let mut cards = Vec::new();
    if let Some(waiting) = &online.waiting {
        let detail = narration::rule(language, waiting.rule);
        cards.push(Card::new(text::online::wait(language, waiting), detail, Glyph::History, OnlineRoute::Waiting));
    } else if online.connection.is_ready() || online.connection.is_returning() {
        cards.extend(Pool::ALL.map(|pool| pool_card(pool, context)));
    }
    cards.extend(parts::challenge_cards(context));
    cards
}

fn pool_card(pool: Pool, context: &Context) -> Card {
    let language = context.language();
    let online = &context.online;
    let rule = context.settings.rule;
    let (title, detail, glyph) = match pool {
        Pool::Standard => {
            ("online-quick", say!(language, "online-quick-detail", rule = narration::rule(language, rule)), Glyph::Play)
        }
        Pool::Fast => ("online-fast", say!(language, "online-fast-detail"), Glyph::Swap),
    };
    let mut seeking = online.lobby.iter().flat_map(|lobby| &lobby.seeking);
    let waiting = seeking.find(|each| each.pool == pool && (each.rule == rule || !pool.allows(rule)));
    // It takes the place of the usual line, so that the cards keep their size as players come and go.
    let detail = waiting.map_or(detail, |each| say!(language, "online-seeking", count = each.players));
    let mut card = Card::new(say!(language, title), detail, glyph, offers::quick_match(pool, rule, context));
    card.id = format!("quick match {pool:?}");
    if pool == Pool::Standard && online.newcomer_games_left() > 0 {
        card.details.push(say!(language, "counting-newcomer-short", count = online.newcomer_games_left()));
    }
    card
}

fn other_cards(context: &Context) -> Vec<Card> {
    let language = context.language();
    let online = &context.online;
    let card = |title, detail, glyph, route: OnlineRoute| Card::new(say!(language, title), detail, glyph, route);
    vec![
        card("friends-title", friends_summary(context), Glyph::Friends, OnlineRoute::Friends(0)),
        card("slow-title", slow::summary(language, online), Glyph::History, OnlineRoute::SlowGames),
        card("invite-host", String::new(), Glyph::Share, OnlineRoute::Terms(None)),
        card("watch-title", String::new(), Glyph::Review, OnlineRoute::Watch(None)),
        card("events-title", String::new(), Glyph::Tournament, OnlineRoute::Events),
        card("rank-title", String::new(), Glyph::Leaderboard, OnlineRoute::Leaderboard(None)),
    ]
}

fn friends_summary(context: &Context) -> String {
    let language = context.language();
    match &context.online.circle.list {
        Some(list) if !list.asking.is_empty() => say!(language, "friends-asking-count", count = list.asking.len()),
        Some(list) if !list.friends.is_empty() => {
            say!(language, "friends-online-count", count = list.friends.iter().filter(|friend| friend.online).count())
        }
        _ => say!(language, "friends-about"),
    }
}

fn links(context: &Context) -> Vec<Card> {
    let language = context.language();
    let online = &context.online;
    let mut cards = Vec::new();
    if !online.is_playing() {
        if let Some(profile) = &online.profile {
            cards.push(Card::new(
                profile.name.clone(),
                say!(language, "account-title"),
                Glyph::Account,
                OnlineRoute::Account,
            ));
            let record = match online.standing(context.settings.rule) {
                Some(standing) => {
                    say!(language, "rank-own", rating = text::online::rating(standing), streak = standing.streak)
                }
                None => say!(language, "rank-none"),
            };
            cards.push(Card::new(say!(language, "profile-own"), record, Glyph::Chart, OnlineRoute::Profile(None)));
        }
        let games = say!(language, "past-games-title");
        cards.push(Card::new(games, String::new(), Glyph::History, OnlineRoute::PastGames(None)));
    }
    let server = online.server().map(|server| server.short().to_owned()).unwrap_or_default();
    cards.push(Card::new(say!(language, "server-title"), server, Glyph::Online, OnlineRoute::Server));
    cards
}

//! The Play tab: what waits for the player, their next opponent, and every way to start a game.

use gomoku_coach::path::Stage;
use gomoku_engine::Level;
use serde::{Deserialize, Serialize};

use crate::api::frame::{Card, CardState, Control, Glyph, Page, PageRow, PageSection, TileSize};
use crate::api::{self, Command, GameRoute, HomeworkRoute, Mode, OnlineRoute, Route, Tab};
use crate::board::Picture;
use crate::saved::{OnlineGame, SavedGame};
use crate::screens::parts::SLOW_GAMES_ACROSS;
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Order, Update};
use crate::text::{Language, narration, online, say, slow};

/// How many large tiles fit above Computer, Same screen and Online on the smallest phone. Any more go below those.
const LARGE_TILES_ABOVE_MODES: usize = 2;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    /// Answers whether the player is experienced.
    Experience(bool),
    Continue,
    Play(Level),
    /// The lesson or the problems that come before the next opponent.
    NextStep,
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Home;

impl Screen for Home {
    fn route(&self) -> Route {
        Tab::Play.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let is_asking = context.is_experience_unknown();
        let your_move = your_move(context);
        let room = LARGE_TILES_ABOVE_MODES - usize::from(is_asking) - usize::from(your_move.is_some());
        let mut above = large_cards(context);
        let below = above.split_off(above.len().min(room));
        let tiles = |id, size, cards| PageSection::untitled(vec![PageRow::tiles(size, cards)]).with_id(id);
        // When either of these comes or goes, everything moves under the finger, so the page counts as a new one.
        let leaf = usize::from(is_asking) + 2 * usize::from(your_move.is_some());

        let mut sections = Vec::from_iter(your_move);
        sections.extend(is_asking.then(|| question(language).wide()));
        sections.extend((!above.is_empty()).then(|| tiles("next", TileSize::Large, above).wide()));
        sections.push(tiles("modes", TileSize::Small, modes(language)));
        if !below.is_empty() {
            sections.push(tiles("waiting", TileSize::Large, below));
        }
        sections.push(PageSection::untitled(links(context)));
        sections.push(path(context));
        let page =
            Page { player: parts::own_card(context), ..Page::new(say!(language, "app-name"), sections, Vec::new()) };
        View { leaf, ..View::page(page) }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        if let Some(act) = command.intent() {
            return update.order(Order::Online(act));
        }
        match command.intent() {
            Some(Intent::Experience(is_experienced)) => update.set_experience(is_experienced),
            Some(Intent::Continue) => update.open(update.continued()),
            Some(Intent::Play(level)) => update.open(update.destination_of(Stage::Game(level))),
            Some(Intent::NextStep) => update.open(update.next_destination()),
            None => {}
        }
    }

    /// A change of player closes every other screen, so it falls to this one to ask again for homework that is waiting.
    fn after_event(&mut self, _: bool, update: &mut Update<'_>) {
        if let Some(delivery) = update.waiting_homework.clone() {
            update.order(Order::Deliver(delivery));
        }
    }
}

fn question(language: Language) -> PageSection {
    let controls = vec![
        Control::new(say!(language, "experience-new"), Glyph::Guide, Intent::Experience(false)),
        Control::new(say!(language, "experience-club"), Glyph::Tournament, Intent::Experience(true)),
    ];
    PageSection::titled(say!(language, "experience-question"), vec![PageRow::Buttons { controls }])
}

/// The slow games that wait for the player, the most urgent first. If they do not fit, the last tile leads to the rest.
fn your_move(context: &Context) -> Option<PageSection> {
    let language = context.language();
    let games = context.online.slow.by_urgency(OnlineGame::needs_player);
    let shown = if games.len() > SLOW_GAMES_ACROSS { SLOW_GAMES_ACROSS - 1 } else { games.len() };
    let mut cards: Vec<_> = games[..shown].iter().map(|game| parts::slow_game_card(game, context)).collect();
    if games.len() > shown {
        let more = say!(language, "slow-more", count = games.len() - shown);
        cards.push(Card::new(more, String::new(), Glyph::History, OnlineRoute::SlowGames));
    }
    let section = PageSection::titled(say!(language, "slow-your-move"), vec![parts::slow_game_tiles(cards)]);
    (!games.is_empty()).then(|| section.wide())
}

/// The most pressing comes first, and only that one stands out.
fn large_cards(context: &Context) -> Vec<Card> {
    let language = context.language();
    let mut cards = Vec::from_iter(online_card(context));
    cards.extend(parts::challenge_cards(context).into_iter().take(SLOW_GAMES_ACROSS));
    cards.extend(slow_result_card(context));
    cards.extend(friend_request_card(context));
    if !context.roster.unclaimed.is_empty() {
        let title = say!(language, "homework-who");
        cards.push(Card::new(title, say!(language, "homework-title"), Glyph::Coach, Route::from(HomeworkRoute::Who)));
    }
    cards.extend(event_cards(context));
    cards.extend(context.current.as_ref().map(|saved| continue_card(language, saved)));
    cards.push(opponent_card(context));
    cards[0].state = CardState::Current;
    cards
}

/// For an online game under way, a wait for one, or an organiser's change that needs looking at.
fn online_card(context: &Context) -> Option<Card> {
    let language = context.language();
    let summary = online::summary(language, &context.online);
    if let Some(game) = context.online.live_game().filter(|game| game.is_in_play()) {
        let saved = game.as_seen();
        let card =
            Card::new(summary, narration::matchup(language, &saved), Glyph::Online, Route::from(OnlineRoute::Board));
        return Some(Card { thumbnail: Some(Picture::plain(saved.game()).cropped()), ..card });
    }
    let has_news = summary != say!(language, "home-online");
    has_news.then(|| Card::new(say!(language, "mode-online"), summary, Glyph::Online, Route::from(OnlineRoute::Lobby)))
}

/// For one slow game that has ended, until the player has seen how.
fn slow_result_card(context: &Context) -> Option<Card> {
    let game = context.online.slow.games().iter().find(|game| !game.is_in_play())?;
    Some(parts::slow_game_card(game, context))
}

fn friend_request_card(context: &Context) -> Option<Card> {
    let language = context.language();
    let person = context.online.circle.list.as_ref()?.asking.first()?;
    let title = say!(language, "friend-asking", name = online::player_name(language, &person.name));
    Some(Card::new(title, String::new(), Glyph::Friends, OnlineRoute::Friends(0)))
}

/// For the events in which the player has games to come, and the one that they are running.
fn event_cards(context: &Context) -> Vec<Card> {
    let card = |id, name: &str, detail| {
        let route = Route::from(OnlineRoute::event(id));
        Card::new(name.to_owned(), say!(context.language(), detail), Glyph::Tournament, route)
    };
    let running = context.online.running.view();
    let mut cards = Vec::from_iter(running.map(|event| card(event.id, &event.plan.name, "home-event-running")));
    for event in &context.online.events.list {
        if event.call.is_some() {
            cards.insert(0, card(event.event, &event.name, "event-called"));
        } else if event.is_expected {
            cards.push(card(event.event, &event.name, "home-event-expected"));
        }
    }
    cards
}

fn continue_card(language: Language, saved: &SavedGame) -> Card {
    let state = match saved.game().outcome() {
        Some(_) if saved.rematch_waits => {
            let score = saved.score();
            let score = format!("{}–{}", score.near, score.far);
            say!(language, "two-facts", first = say!(language, "table-rematch"), second = score)
        }
        Some(outcome) => narration::verdict(language, saved, outcome),
        None => say!(language, "move-count", count = saved.game().moves().len()),
    };
    Card {
        details: vec![narration::matchup(language, saved), state],
        thumbnail: Some(Picture::plain(saved.game()).cropped()),
        ..Card::new(say!(language, "home-continue"), String::new(), Glyph::Play, Intent::Continue)
    }
}

/// Once every opponent has been beaten, the strongest plays again.
fn opponent_card(context: &Context) -> Card {
    let language = context.language();
    let level = context.scorecard.next_level().or(Level::all().last()).expect("there are levels");
    let rule = narration::rule(language, context.settings.rule);
    Card {
        details: vec![say!(language, "two-facts", first = narration::level_name(language, level), second = rule)],
        state: CardState::Plain,
        ..parts::stage_card(Stage::Game(level), context, Intent::Play(level))
    }
}

fn modes(language: Language) -> Vec<Card> {
    let card = |title, detail, glyph, route| Card::new(say!(language, title), say!(language, detail), glyph, route);
    let setup = |mode| Route::from(GameRoute::Setup(mode));
    vec![
        card("mode-computer", "home-computer", Glyph::Computer, setup(Mode::Computer)),
        card("mode-same-screen", "home-same-screen", Glyph::Friends, setup(Mode::SameScreen)),
        card("mode-online", "home-online", Glyph::Online, OnlineRoute::Lobby.into()),
    ]
}

/// Each face leads to its place on the path.
fn path(context: &Context) -> PageSection {
    let faces = context.scorecard.levels().map(|level| parts::face_card(level, context)).collect();
    PageSection::titled(say!(context.language(), "path-pane"), vec![PageRow::tiles(TileSize::Face, faces)]).wide()
}

fn links(context: &Context) -> Vec<PageRow> {
    let language = context.language();
    let link = |title, detail, glyph, route: Route| {
        PageRow::from(Card::new(say!(language, title), say!(language, detail), glyph, route))
    };
    let mut rows = Vec::new();
    if context.is_at_risk() {
        rows.push(link("keeping-at-risk", "keeping-at-risk-short", Glyph::Report, Route::Keeping));
    } else if context.is_experience_unknown() && !context.is_syncing() {
        rows.push(link("keeping-returning", "keeping-returning-detail", Glyph::Devices, Route::Keeping));
    }
    if !context.online.slow.is_empty() {
        let detail = slow::summary(language, &context.online);
        rows.push(Card::new(say!(language, "slow-title"), detail, Glyph::History, OnlineRoute::SlowGames).into());
    }
    if let Some(stage @ (Stage::Lesson(_) | Stage::Problems(..))) = context.next_stage() {
        rows.push(Card { state: CardState::Plain, ..parts::stage_card(stage, context, Intent::NextStep) }.into());
    }
    rows.push(link("mode-tournament", "home-tournament", Glyph::History, GameRoute::Setup(Mode::Tournament).into()));
    rows.push(link("events-title", "home-events", Glyph::Tournament, OnlineRoute::Events.into()));
    rows
}

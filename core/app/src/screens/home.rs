//! The first screen: one thing to do next, how far the player has come, and the ways to everything else.

use gomoku_engine::Level;
use serde::{Deserialize, Serialize};

use crate::api::frame::{Card, Glyph, Page, PageRow, PageSection, TileSize};
use crate::api::{self, Command, GameRoute, LearningRoute, Mode, OnlineRoute, Route, Tab};
use crate::board::Picture;
use crate::saved::SavedGame;
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Order, ProblemSet, Update};
use crate::text::{Language, narration, online, say};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Continue,
    Next,
    Daily,
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Home;

impl Screen for Home {
    fn route(&self) -> Route {
        Tab::Play.into()
    }

    fn view(&self, context: &Context) -> View {
        View::page(contents(context))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let Some(intent) = command.intent() else { return };
        let destination = match intent {
            Intent::Continue => update.continued(),
            Intent::Next => update.next_destination(),
            Intent::Daily => ProblemSet::Daily(update.today()).destination(update),
        };
        update.open(destination);
    }

    /// A change of player closes every other screen, so it falls to home to ask again for homework that is waiting.
    fn after_event(&mut self, _: bool, update: &mut Update<'_>) {
        if let Some(delivery) = update.waiting_homework.clone() {
            update.order(Order::Deliver(delivery));
        }
    }
}

fn contents(context: &Context) -> Page {
    let language = context.language();
    let mode = |mode: Mode, detail, glyph| {
        Card::new(say!(language, mode.name()), say!(language, detail), glyph, Route::from(GameRoute::Setup(mode)))
    };
    let summary = online::summary(language, &context.online);
    let modes = vec![
        mode(Mode::Computer, "home-computer", Glyph::Computer),
        mode(Mode::SameScreen, "home-same-screen", Glyph::Friends),
        Card::new(say!(language, "mode-online"), summary, Glyph::Online, Route::from(OnlineRoute::Lobby)),
        mode(Mode::Tournament, "home-tournament", Glyph::Tournament),
        parts::daily_card(context, Intent::Daily),
        Card::new(say!(language, "coach-title"), coach_detail(context), Glyph::Coach, Route::from(Tab::Learn)),
    ];
    let mut next = Vec::from_iter(context.current.as_ref().map(|saved| resume_card(language, saved)));
    next.extend([parts::next_card(context, Intent::Next), path_card(context)]);
    let sections = vec![
        PageSection::untitled(vec![PageRow::tiles(TileSize::Large, next)]),
        PageSection::untitled(vec![PageRow::tiles(TileSize::Medium, modes)]),
    ];
    let player = context.roster.get(context.roster.current);
    let player = player.map(|player| parts::player_card(language, player, Route::Players));
    Page { player, ..Page::new(say!(language, "app-name"), sections, Vec::new()) }
}

fn path_card(context: &Context) -> Card {
    let (language, scorecard) = (context.language(), &context.scorecard);
    let beaten = say!(language, "path-beaten", count = scorecard.beaten.len(), total = Level::COUNT);
    let detail = match scorecard.games.count() {
        0 => beaten,
        _ => say!(language, "path-rated", beaten = beaten, rating = scorecard.games.now()),
    };
    Card::new(say!(language, "path-title"), detail, Glyph::LevelUp, Route::from(LearningRoute::Path))
}

fn coach_detail(context: &Context) -> String {
    match parts::due_count(context) {
        0 => say!(context.language(), "home-coach"),
        count => say!(context.language(), "problems-due", count = count),
    }
}

fn resume_card(language: Language, saved: &SavedGame) -> Card {
    let state = match saved.game().outcome() {
        Some(outcome) => narration::verdict(language, saved, outcome),
        None => say!(language, "move-count", count = saved.game().moves().len()),
    };
    Card {
        details: vec![narration::matchup(language, saved), state],
        thumbnail: Some(Picture::plain(saved.game()).cropped()),
        ..Card::new(say!(language, "home-continue"), String::new(), Glyph::Play, Intent::Continue)
    }
}

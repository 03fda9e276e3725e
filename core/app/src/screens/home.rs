//! The first screen: one thing to do next, how far the player has come, and the ways to everything else.

use gomoku_engine::Level;
use gomoku_rules::{Game, RuleSet};
use serde::{Deserialize, Serialize};

use crate::api::frame::{self, Card, CardState, Control, Glyph, HomeScreen, Milestone, Portrait};
use crate::api::{self, Command};
use crate::board::{Picture, Window};
use crate::saved::SavedGame;
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Destination, Mode, OnlinePlace, Order, ProblemSet, Update};
use crate::text::{Language, narration, online, say};

const EMBLEM: &str = "h8 h9 i9 g9 g7 i8 j10 h7 f6";

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Players,
    Continue,
    Next,
    Path,
    Setup(Mode),
    Online,
    Daily,
    Coach,
    History,
    Study,
    Guide,
    Settings,
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Home;

impl Screen for Home {
    fn view(&self, context: &Context) -> View {
        View::new("home", frame::Screen::Home { home: contents(context) }, "keys-menu")
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let Some(intent) = command.intent() else { return };
        let destination = match intent {
            Intent::Players => Some(Destination::Players),
            Intent::Continue => update.continued(),
            Intent::Next => update.next_destination(),
            Intent::Path => Some(Destination::Path),
            Intent::Setup(mode) => Some(Destination::Setup(mode)),
            Intent::Online => Some(Destination::Online(OnlinePlace::Lobby)),
            Intent::Daily => ProblemSet::Daily(update.today()).destination(update),
            Intent::Coach => Some(Destination::Coach),
            Intent::History => Some(Destination::History),
            Intent::Study => Some(Destination::Library),
            Intent::Guide => Some(Destination::Guide),
            Intent::Settings => Some(Destination::Settings),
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

fn contents(context: &Context) -> HomeScreen {
    let (language, roster, scorecard) = (context.language(), &context.roster, &context.scorecard);
    let mode = |mode: Mode, detail, glyph| {
        Card::new(say!(language, mode.name()), say!(language, detail), glyph, Intent::Setup(mode))
    };
    let game = Game::parse(RuleSet::ExactFive, EMBLEM).expect("the emblem is a legal game");
    let picture = Picture::plain(&game);
    let mut emblem = picture.diagram(Window::around(&picture.extent(), 5));
    emblem.rows.clear();
    emblem.stones.iter_mut().for_each(|stone| stone.is_last = false);
    let player = roster.get(roster.current).expect("the roster has whoever is playing");
    let milestone = |level: Level| Milestone {
        portrait: Portrait::Rival { level: level.number() },
        state: CardState::of(scorecard.beaten.contains_key(&level), scorecard.next_level() == Some(level)),
    };
    HomeScreen {
        title: say!(language, "app-name"),
        emblem,
        player: parts::player_card(language, player, Intent::Players),
        resume: context.current.as_ref().map(|saved| resume_card(language, saved)),
        next_heading: say!(language, if context.learning.games.is_empty() { "path-begin" } else { "path-next" }),
        next: parts::next_card(context, Intent::Next),
        path: path_card(context),
        milestones: Level::all().map(milestone).collect(),
        modes: vec![
            mode(Mode::Computer, "home-computer", Glyph::Computer),
            mode(Mode::SameScreen, "home-same-screen", Glyph::Friends),
            Card::new(
                say!(language, "mode-online"),
                online::summary(language, &context.online),
                Glyph::Online,
                Intent::Online,
            ),
            mode(Mode::Tournament, "home-tournament", Glyph::Tournament),
            parts::daily_card(context, Intent::Daily),
            Card::new(say!(language, "coach-title"), coach_detail(context), Glyph::Coach, Intent::Coach),
        ],
        links: vec![
            Control::new(say!(language, "history-title"), Glyph::History, Intent::History),
            Control::new(say!(language, "study-title"), Glyph::Study, Intent::Study),
            Control::new(say!(language, "guide-title"), Glyph::Guide, Intent::Guide),
            Control::new(say!(language, "settings-title"), Glyph::Settings, Intent::Settings),
        ],
    }
}

fn path_card(context: &Context) -> Card {
    let (language, scorecard) = (context.language(), &context.scorecard);
    let beaten = say!(language, "path-beaten", count = scorecard.beaten.len(), total = Level::COUNT);
    let detail = match scorecard.games.count() {
        0 => beaten,
        _ => say!(language, "path-rated", beaten = beaten, rating = scorecard.games.now()),
    };
    Card::new(say!(language, "path-title"), detail, Glyph::LevelUp, Intent::Path)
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

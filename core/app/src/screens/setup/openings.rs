//! The page of the 26 openings, to choose one to practise from.

use gomoku_rules::{Game, NamedOpening, Point, RuleSet};
use serde::{Deserialize, Serialize};

use crate::api::frame::{Card, CardState, Diagram, Glyph, Page, PageRow, PageSection, TileSize};
use crate::api::{self, Command, GameRoute, Route};
use crate::board::{Picture, Window};
use crate::saved::Change;
use crate::screens::{Screen, View};
use crate::state::{Context, Order, Step, Update};
use crate::text::{Language, narration, say};

#[derive(Debug, Serialize, Deserialize)]
struct StartFrom(Option<NamedOpening>);

impl api::Intent for StartFrom {}

#[derive(Debug)]
pub(crate) struct Openings;

impl Screen for Openings {
    fn route(&self) -> Route {
        GameRoute::Openings.into()
    }

    fn view(&self, context: &Context) -> View {
        View::page(page(context.language(), context.settings.opening))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        if let Some(StartFrom(opening)) = command.intent() {
            update.order(Order::Change(Change::Opening(opening)));
            update.go(Step::Pop);
        }
    }
}

pub(super) fn game(rule: RuleSet, opening: NamedOpening) -> Game {
    let moves = opening.stones().map(|stone| stone.to_string()).join(" ");
    Game::parse(rule, &moves).expect("an opening is three different points")
}

pub(super) fn name(language: Language, opening: Option<NamedOpening>) -> String {
    opening.map_or_else(|| say!(language, "openings-none"), |opening| narration::opening(language, opening))
}

/// The central 5x5, where every opening lies.
pub(super) fn thumbnail(opening: Option<NamedOpening>) -> Diagram {
    let game = opening.map_or_else(|| Game::new(RuleSet::Renju), |opening| game(RuleSet::Renju, opening));
    let mut diagram = Picture::numbered(&game).diagram(Window::around(&[Point::CENTRE], 5));
    for stone in &mut diagram.stones {
        stone.is_last = false;
    }
    diagram
}

fn page(language: Language, chosen: Option<NamedOpening>) -> Page {
    let card = |opening: Option<NamedOpening>| Card {
        thumbnail: opening.map(|_| thumbnail(opening)),
        state: if opening == chosen { CardState::Chosen } else { CardState::Plain },
        ..Card::new(name(language, opening), String::new(), Glyph::Study, StartFrom(opening))
    };
    let family = |title, is_direct| {
        let openings = NamedOpening::all().filter(|opening| opening.is_direct() == is_direct);
        let grid = PageRow::tiles(TileSize::Small, openings.map(Some).map(card).collect());
        PageSection::titled(say!(language, title), vec![grid])
    };
    let sections = vec![
        PageSection::untitled(vec![card(None).into()]).wide(),
        family("openings-direct", true),
        family("openings-indirect", false),
    ];
    Page::new(say!(language, "openings-title"), sections, Vec::new())
}

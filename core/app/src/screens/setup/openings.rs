//! The page of the 26 openings, to choose one to practise from.

use gomoku_rules::{Game, NamedOpening, Point, RuleSet};
use serde::{Deserialize, Serialize};

use crate::api::frame::{Card, Diagram, Glyph, Page, PageSection};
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
        View::page(page(context.language()))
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

/// The central 5x5, where every opening lies.
pub(super) fn thumbnail(game: &Game) -> Diagram {
    let mut diagram = Picture::plain(game).diagram(Window::around(&[Point::CENTRE], 5));
    diagram.stones.iter_mut().for_each(|stone| stone.is_last = false);
    diagram
}

fn page(language: Language) -> Page {
    let row = |opening: NamedOpening| {
        let game = game(RuleSet::Renju, opening);
        let name = narration::opening(language, opening);
        let card = Card::new(name, game.to_string(), Glyph::Study, StartFrom(Some(opening)));
        Card { thumbnail: Some(thumbnail(&game)), ..card }.into()
    };
    let family = |title, is_direct| {
        let rows = NamedOpening::all().filter(|opening| opening.is_direct() == is_direct).map(row).collect();
        PageSection::titled(say!(language, title), rows)
    };
    let none = Card::new(say!(language, "openings-none"), String::new(), Glyph::Study, StartFrom(None));
    let sections = vec![
        PageSection::untitled(vec![none.into()]),
        family("openings-direct", true),
        family("openings-indirect", false),
    ];
    Page::new(say!(language, "openings-title"), sections, Vec::new())
}

//! The page of the 26 openings, to choose one to practise from.

use gomoku_rules::{Game, NamedOpening, Point, RuleSet};

use super::Intent;
use crate::context::Context;
use crate::frame::{Card, Diagram, Glyph, Page, PageSection};
use crate::geometry::Window;
use crate::narration;
use crate::picture::Picture;
use crate::route::Step;
use crate::text::{Language, say};

pub(crate) fn update(intent: Intent, context: &mut Context) -> Step {
    let Intent::StartFrom(opening) = intent else { return Step::Stay };
    context.change_settings(|settings| settings.opening = opening);
    Step::Pop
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

pub(crate) fn view(language: Language) -> Page {
    let row = |opening: NamedOpening| {
        let (game, name) = (game(RuleSet::Renju, opening), narration::opening(language, opening));
        let card = Card::new(name, game.to_string(), Glyph::Study, Intent::StartFrom(Some(opening)));
        Card { thumbnail: Some(thumbnail(&game)), ..card }.into()
    };
    let family = |title, is_direct| {
        let rows = NamedOpening::all().filter(|opening| opening.is_direct() == is_direct).map(row).collect();
        PageSection::titled(say!(language, title), rows)
    };
    let none = Card::new(say!(language, "openings-none"), String::new(), Glyph::Study, Intent::StartFrom(None));
    let sections = vec![
        PageSection::untitled(vec![none.into()]),
        family("openings-direct", true),
        family("openings-indirect", false),
    ];
    Page::new(say!(language, "openings-title"), sections, Vec::new())
}

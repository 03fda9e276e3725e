//! The rules, in pictures. Each figure is a real game, so the referee draws its lines.

use gomoku_rules::{Game, RuleSet};

use crate::api::Route;
use crate::api::frame::{Page, PageRow, PageSection};
use crate::board::Picture;
use crate::screens::{Screen, View};
use crate::state::Context;
use crate::text::{narration, say};

#[derive(Debug)]
pub(crate) struct Guide;

impl Screen for Guide {
    fn route(&self) -> Route {
        Route::Guide
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let figure = |rule, moves, title, caption| {
            let game = Game::parse(rule, moves).expect("the figures are legal games");
            PageRow::figure(Picture::plain(&game).cropped(), say!(language, title), say!(language, caption))
        };
        let paragraph = |id| PageRow::Paragraph { text: say!(language, id) };
        let exact = RuleSet::ExactFive;
        let renju = RuleSet::Renju;
        let sections = vec![
            PageSection::untitled(vec![paragraph("guide-intro")]),
            PageSection::titled(
                narration::rule(language, exact),
                vec![
                    figure(exact, "h8 h9 i9 g9 g7 i8 j10 h7 f6", "guide-five", "guide-five-caption"),
                    figure(exact, "e8 f9 f8 g7 g8 i9 i8 i7 j8 h10 h8", "guide-six", "guide-six-caption"),
                ],
            ),
            PageSection::titled(
                narration::rule(language, RuleSet::Freestyle),
                vec![figure(
                    RuleSet::Freestyle,
                    "e8 f9 f8 g7 g8 i9 i8 i7 j8 h10 h8",
                    "guide-freestyle",
                    "guide-freestyle-caption",
                )],
            ),
            PageSection::titled(
                narration::rule(language, renju),
                vec![
                    paragraph("guide-renju"),
                    figure(renju, "g8 g10 i8 j9 h7 j6 h9 f6 h8", "guide-double-three", "guide-double-three-caption"),
                    figure(
                        renju,
                        "e8 d8 f8 h4 g8 f6 h5 g9 h6 i7 h7 f10 h8",
                        "guide-double-four",
                        "guide-double-four-caption",
                    ),
                    figure(renju, "e8 f9 f8 g7 g8 i9 i8 i7 j8 h10 h8", "guide-overline", "guide-overline-caption"),
                    paragraph("guide-renju-more"),
                ],
            ),
        ];
        View::page(Page { is_prose: true, ..Page::new(say!(language, "guide-title"), sections, Vec::new()) })
    }
}

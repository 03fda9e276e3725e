//! One board of a round, with every result that it can have.

use gomoku_events::Score;
use gomoku_protocol::Direction;
use gomoku_rules::Stone;

use super::directing::Change;
use super::scene::Scene;
use super::{EventPage, results};
use crate::api::EventRoute;
use crate::api::frame::{Alternative, Page, PageSection, Picker};
use crate::screens::View;
use crate::state::{Step, Update};
use crate::text::say;

#[derive(Debug)]
pub(crate) struct BoardPage {
    pub round: usize,
    pub board: usize,
}

impl EventPage for BoardPage {
    fn route(&self) -> EventRoute {
        EventRoute::Board { round: self.round, board: self.board }
    }

    fn exists(&self, scene: Scene<'_>) -> bool {
        scene.event().and_then(|event| event.board(self.round, self.board)?.second).is_some()
    }

    fn view(&self, scene: Scene<'_>) -> Option<View> {
        let Self { round, board } = *self;
        let language = scene.language;
        let event = scene.event()?;
        let pairing = event.board(round, board)?;
        let first = event.named(pairing.first);
        let second = event.named(pairing.second?);
        let is_in_play = pairing.game.is_some() && pairing.result.is_none();
        let alternative = |label, score| {
            Alternative::new(label, pairing.result == score && !is_in_play, Change::Result { round, board, score })
        };
        let win = |winner, stone: Stone, score| Alternative {
            stones: scene.has_colours().then_some(stone).into_iter().collect(),
            ..alternative(say!(language, "result-winner", name = scene.name(winner)), Some(score))
        };
        let absence =
            |absent, score| alternative(say!(language, "result-absent", name = scene.name(absent)), Some(score));
        let played = Picker::list(vec![
            win(&first, Stone::Black, Score::FirstWon),
            alternative(say!(language, "result-drawn"), Some(Score::Drawn)),
            win(&second, Stone::White, Score::SecondWon),
            alternative(say!(language, if is_in_play { "result-replay" } else { "result-none" }), None),
        ]);
        let forfeited = Picker::list(vec![
            absence(&first, Score::OnlySecondCame),
            absence(&second, Score::OnlyFirstCame),
            alternative(say!(language, "result-both-absent"), Some(Score::NeitherCame)),
        ]);
        let sections = vec![
            PageSection::titled(say!(language, "column-result"), vec![played.into()]),
            PageSection::titled(say!(language, "result-forfeit"), vec![forfeited.into()]),
        ];
        let mut page = Page::new(say!(language, "event-place", round = round, board = board), sections, Vec::new());
        if let Some((_, news)) = results::news(event, round, board, scene) {
            page.subtitle = say!(language, news);
        }
        Some(View::page(page))
    }

    fn directed(&mut self, _: &Direction, update: &mut Update<'_>) {
        update.go(Step::Pop);
    }
}

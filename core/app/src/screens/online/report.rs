//! Reporting or blocking the opponent in a game.

use gomoku_protocol::Complaint;

use crate::api::frame::{Card, Glyph, Page, PageRow, PageSection};
use crate::api::{OnlineRoute, Route, SlowRoute};
use crate::online::{Act, GameAct, WhichGame};
use crate::screens::{Screen, View};
use crate::state::Context;
use crate::text::{say, social};

const COMPLAINTS: [(Complaint, &str); 3] = [
    (Complaint::Name, "report-name"),
    (Complaint::Cheating, "report-cheating"),
    (Complaint::Stalling, "report-stalling"),
];

#[derive(Debug)]
pub(crate) struct Report(pub WhichGame);

impl Screen for Report {
    fn route(&self) -> Route {
        match self.0 {
            WhichGame::Live => OnlineRoute::Report.into(),
            WhichGame::Slow(id) => OnlineRoute::Slow(id, SlowRoute::Report).into(),
        }
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let mut page = Page::new(say!(language, "report-title"), Vec::new(), Vec::new());
        if let Some(game) = context.online.game(self.0) {
            let name = social::name(language, game.opponent());
            let complaints = COMPLAINTS.map(|(complaint, title)| {
                PageRow::from(Card::new(
                    say!(language, title),
                    String::new(),
                    Glyph::Report,
                    Act::Game(self.0, GameAct::Report(complaint)),
                ))
            });
            let is_blocked = game.has_blocked_opponent;
            let block = PageRow::toggle(
                say!(language, "report-block", name = name.as_str()),
                say!(language, "report-block-detail"),
                is_blocked,
                Act::Game(self.0, GameAct::Block(!is_blocked)),
            );
            page.sections = vec![
                PageSection::titled(say!(language, "report-why", name = name), complaints.into()),
                PageSection::untitled(vec![block]),
            ];
        }
        View::page(page)
    }
}

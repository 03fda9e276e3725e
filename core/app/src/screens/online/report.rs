//! Reporting or blocking the opponent in the game on the board.

use gomoku_protocol::Complaint;

use crate::api::frame::{Card, Glyph, Page, PageRow, PageSection};
use crate::api::{OnlineRoute, Route};
use crate::online::Act;
use crate::screens::{Screen, View};
use crate::state::Context;
use crate::text::online::player_name;
use crate::text::say;

const COMPLAINTS: [(Complaint, &str); 3] = [
    (Complaint::Name, "report-name"),
    (Complaint::Cheating, "report-cheating"),
    (Complaint::Stalling, "report-stalling"),
];

#[derive(Debug)]
pub(crate) struct Report;

impl Screen for Report {
    fn route(&self) -> Route {
        OnlineRoute::Report.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let mut page = Page::new(say!(language, "report-title"), Vec::new(), Vec::new());
        if let Some(game) = context.online.game() {
            let name = player_name(language, &game.snapshot.player(game.near.opponent()).name);
            let complaints = COMPLAINTS.map(|(complaint, title)| {
                PageRow::from(Card::new(say!(language, title), String::new(), Glyph::Report, Act::Report(complaint)))
            });
            let is_blocked = context.online.has_blocked_opponent();
            let block = PageRow::toggle(
                say!(language, "report-block", name = name.as_str()),
                say!(language, "report-block-detail"),
                is_blocked,
                Act::Block(!is_blocked),
            );
            page.sections = vec![
                PageSection::titled(say!(language, "report-why", name = name), complaints.into()),
                PageSection::untitled(vec![block]),
            ];
        }
        View::page(page)
    }
}

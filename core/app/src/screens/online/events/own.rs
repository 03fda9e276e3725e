//! An event as one of its players sees it.

use gomoku_events::{Entry, Number, Phase, Step, Venue};
use gomoku_protocol::{Direction, OwnBoard, OwnPart};
use gomoku_rules::Procedure;

use super::{Intent, Scene};
use crate::api::frame::{BannerKind, Card, Glyph, PageRow, PageSection, RankLine};
use crate::text::online::{own_result, player_name};
use crate::text::say;

impl Scene<'_> {
    /// For a player on real boards who has yet to say who they are.
    pub(super) fn choosing_sections(self) -> Vec<PageSection> {
        let card = |(number, entry): &(Number, Entry)| {
            let follow = Intent::Direct(Direction::Follow(Some(*number)));
            PageRow::from(Card::new(format!("{number}. {}", entry.name), entry.team.clone(), Glyph::Account, follow))
        };
        let (shown, pages) = self.paged(&self.view.listed);
        let mut sections = Vec::from_iter(pages);
        sections.push(PageSection::titled(say!(self.language, "event-who"), shown.iter().map(card).collect()));
        if self.view.phase != Phase::Finished {
            let enter = self.link("event-not-listed", String::new(), Glyph::Add, Intent::Direct(Direction::Enter));
            sections.push(PageSection::untitled(vec![enter]));
        }
        sections
    }

    /// None for an organiser who does not play.
    pub(super) fn own_sections(self) -> Vec<PageSection> {
        let (language, Some(own)) = (self.language, &self.view.own) else { return Vec::new() };
        let mut sections = vec![self.own_status(own)];
        if let Some(board) = &own.board {
            let title = say!(language, "event-round-of", round = board.round, rounds = self.view.plan.rounds);
            sections.push(PageSection::titled(title, self.own_board(board)));
        }
        if !own.has_been_paired && !own.is_listed {
            sections.push(PageSection::titled(
                say!(language, "event-own-entry"),
                self.entry_fields(own.number, &own.entry),
            ));
        }
        let mut rows = Vec::new();
        if self.view.round > 0 || own.is_listed {
            let line = RankLine {
                place: own.place.0.to_string(),
                name: own.entry.name.clone(),
                detail: say!(language, "event-own-place", place = own.place.0, players = own.place.1),
                figure: own.points.to_string(),
                is_own: true,
            };
            rows.push(PageRow::from(line));
        }
        rows.push(self.link("event-page-own", String::new(), Glyph::Leaderboard, Intent::ReadPage(own.number)));
        if own.is_listed {
            rows.push(self.link(
                "event-not-me",
                String::new(),
                Glyph::Account,
                Intent::Direct(Direction::Follow(None)),
            ));
        } else if !own.is_out && self.view.phase != Phase::Finished {
            let withdraw = Direction::Step(Step::Withdraw { player: own.number, is_out: true });
            rows.push(self.link("event-withdraw", String::new(), Glyph::Resign, Intent::Ask(withdraw)));
        }
        sections.push(PageSection::untitled(rows));
        sections
    }

    fn own_status(self, own: &OwnPart) -> PageSection {
        let plan = &self.view.plan;
        let is_online = plan.venue == Venue::Online;
        let open_board = own.board.as_ref().filter(|board| board.result.is_none());
        let (headline, detail, kind) = match (self.view.phase, open_board) {
            (Phase::Finished, _) => ("event-over", "event-over-detail", BannerKind::Done),
            (_, Some(_)) if is_online => ("event-awaiting", "event-awaiting-detail", BannerKind::Busy),
            (_, Some(_)) => ("event-go", "event-go-detail", BannerKind::Done),
            _ if own.is_out => ("event-out", "ask-withdraw-detail", BannerKind::Problem),
            _ if is_online => ("event-between", "event-between-online", BannerKind::Busy),
            _ => ("event-between", "event-between-boards", BannerKind::Busy),
        };
        let board = open_board.map_or(0, |board| board.number);
        let [headline, detail] = [headline, detail].map(|id| {
            say!(
                self.language,
                id,
                board = board,
                round = self.view.round + 1,
                minutes = plan.wait_seconds.div_ceil(60)
            )
        });
        PageSection::banner(headline, detail, kind)
    }

    fn own_board(self, board: &OwnBoard) -> Vec<PageRow> {
        let language = self.language;
        let Some(opponent) = &board.opponent else {
            return vec![PageRow::Paragraph { text: say!(language, "event-own-bye") }];
        };
        let side = match (self.view.plan.procedure, board.opens) {
            (Procedure::Free, true) => "event-own-black",
            (Procedure::Free, false) => "event-own-white",
            (_, true) => "event-own-opens",
            (_, false) => "event-own-replies",
        };
        let result = board.result.map(|score| own_result(score, board.opens));
        let name = player_name(language, &opponent.name);
        let name = [name.as_str(), &opponent.team].into_iter().filter(|part| !part.is_empty());
        let line = RankLine {
            place: String::new(),
            name: say!(language, "event-against", name = name.collect::<Vec<_>>().join(" · ")),
            detail: say!(language, side, board = board.number),
            figure: result.map(|(word, _)| say!(language, word)).unwrap_or_default(),
            is_own: false,
        };
        let absence = result.and_then(|(_, absence)| absence);
        let mut rows = vec![PageRow::from(line)];
        rows.extend(absence.map(|id| PageRow::Paragraph { text: say!(language, id) }));
        rows
    }
}

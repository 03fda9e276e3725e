//! A round before it starts, where players can be exchanged, and after, where results are tapped in.

use gomoku_events::{Board, Event, Flaw, Phase, Score, Step, System};
use gomoku_protocol::Direction;
use gomoku_rules::{Procedure, Stone};

use super::{Intent, Scene, name};
use crate::api::frame::{Alternative, BannerKind, Control, Glyph, Page, PageRow, PageSection, Picker};
use crate::text::say;

const PLAYED: [Score; 3] = [Score::FirstWon, Score::Drawn, Score::SecondWon];
const FORFEITED: [Score; 3] = [Score::OnlyFirstCame, Score::NeitherCame, Score::OnlySecondCame];
/// More would bury the pairings.
const FLAWS_SHOWN: usize = 5;

impl Scene<'_> {
    pub(super) fn draft(self, event: &Event) -> Page {
        let (language, round) = (self.language, event.rounds.len() + 1);
        let (title, is_busy) = (say!(language, "event-draft", round = round), self.context.online.is_directing());
        let Some(draft) = &event.draft else {
            let (sections, footer) =
                if is_busy { (vec![self.busy()], Vec::new()) } else { (Vec::new(), vec![self.next_step(event)]) };
            return Page::new(title, sections, footer);
        };
        let flaws = event.flaws();
        let mut sections: Vec<_> = flaws.iter().take(FLAWS_SHOWN).map(|&flaw| self.flaw(event, flaw)).collect();
        let how = match (event.plan.system, event.plan.procedure) {
            (System::Swiss, Procedure::Free) => "event-draft-how",
            (System::Swiss, _) => "event-draft-how-opens",
            (System::RoundRobin, Procedure::Free) => "event-draft-sides",
            (System::RoundRobin, _) => "event-draft-sides-opens",
        };
        let text = say!(language, how);
        sections.push(PageSection::untitled(vec![PageRow::Paragraph { text }]));
        let boards: Vec<_> = (1..).zip(draft.iter().copied()).collect();
        let (shown, pages) = self.paged(&boards);
        sections.extend(pages);
        for &(number, board) in shown {
            let row = self.draft_board(event, round, board);
            sections.push(PageSection::titled(self.board_title(number, board), vec![row]));
        }
        let can_start = !is_busy && !flaws.iter().any(|flaw| flaw.stops_start());
        let start = Intent::Ask(Direction::Step(Step::Start { round }));
        let footer = vec![
            Control::new(say!(language, "event-pair-again"), Glyph::Rematch, Intent::Direct(Direction::Pair(round)))
                .only_if(!is_busy),
            Control::new(say!(language, "event-start", round = round), Glyph::Play, start).only_if(can_start),
        ];
        Page::new(title, sections, footer)
    }

    /// In a round robin the table says who meets whom, so only the sides of a game that will be played can change.
    fn draft_board(self, event: &Event, round: usize, board: Board) -> PageRow {
        let label = |player| name(self.language, event, player);
        let turn_round = match (event.plan.system, board.second, board.result) {
            (System::Swiss, ..) => None,
            (System::RoundRobin, Some(second), None) => {
                Some(Intent::Direct(Direction::Step(Step::Exchange { round, players: [board.first, second] })))
            }
            (System::RoundRobin, _, result) => {
                let between = format!("  {}  ", result.map_or("", Score::sign));
                return PageRow::Paragraph { text: board.players().map(label).collect::<Vec<_>>().join(&between) };
            }
        };
        let seat = |(seat, player)| {
            let intent = turn_round.clone().unwrap_or(Intent::Pick(player));
            let alternative = Alternative::new(label(player), self.screen.picked == Some(player), intent);
            Alternative { stones: self.stones(board, seat), ..alternative }
        };
        PageRow::from(Picker::chips(board.players().enumerate().map(seat).collect()))
    }

    fn flaw(self, event: &Event, flaw: Flaw) -> PageSection {
        let (headline, detail, one, other) = match flaw {
            Flaw::Rematch(one, other) => ("flaw-rematch", "flaw-repeat-detail", one, other),
            Flaw::SecondBye(player) => ("flaw-bye", "flaw-repeat-detail", player, player),
            Flaw::ByeAfterForfeit(player) => ("flaw-bye-after-forfeit", "flaw-repeat-detail", player, player),
            Flaw::TeamMates(one, other) => ("flaw-team-mates", "flaw-repeat-detail", one, other),
            Flaw::ResultChanged => ("flaw-result-changed", "flaw-change-detail", 0, 0),
            Flaw::LeftOut(player) => ("flaw-left-out", "flaw-change-detail", player, player),
            Flaw::Withdrawn(player) => ("flaw-withdrawn", "flaw-change-detail", player, player),
        };
        let headline = say!(
            self.language,
            headline,
            name = name(self.language, event, one),
            other = name(self.language, event, other)
        );
        PageSection::banner(headline, say!(self.language, detail), BannerKind::Problem)
    }

    /// With an opening procedure, nobody has a colour yet.
    fn stones(self, board: Board, seat: usize) -> Vec<Stone> {
        let has_colour = self.view.plan.procedure == Procedure::Free && board.second.is_some();
        has_colour.then_some(Stone::after(seat)).into_iter().collect()
    }

    fn board_title(self, number: usize, board: Board) -> String {
        say!(self.language, if board.second.is_some() { "event-board" } else { "event-bye" }, board = number)
    }

    pub(super) fn round(self, event: &Event, round: usize) -> Page {
        let language = self.language;
        let title = say!(language, "event-round-of", round = round, rounds = event.plan.rounds);
        let Some(boards) = event.rounds.get(round - 1) else {
            return Page::new(
                title,
                self.context.online.is_directing().then(|| self.busy()).into_iter().collect(),
                Vec::new(),
            );
        };
        let is_latest = round == event.rounds.len();
        let [label, detail] = ["event-forfeits", "event-forfeits-detail"].map(|id| say!(language, id));
        let on = self.screen.shows_forfeits;
        let tools = vec![
            PageRow::Paragraph { text: say!(language, "event-results-how") },
            PageRow::toggle(label, detail, on, Intent::ShowForfeits(!on)),
        ];
        let boards: Vec<_> = (1..).zip(boards.iter().copied()).collect();
        let (shown, pages) = self.paged(&boards);
        let mut sections: Vec<_> = [PageSection::untitled(tools)].into_iter().chain(pages).collect();
        sections.extend(shown.iter().map(|&(number, board)| self.result(event, round, number, board)));
        if is_latest {
            let papers = [("event-print-pairings", "/pairings"), ("event-print-slips", "/slips")];
            sections.push(PageSection::untitled(
                papers.map(|(title, path)| self.web_link(title, Glyph::File, path)).into(),
            ));
        }
        let next = (is_latest && event.phase() != Phase::Playing).then(|| self.next_step(event));
        Page::new(title, sections, next.into_iter().collect())
    }

    fn result(self, event: &Event, round: usize, number: usize, board: Board) -> PageSection {
        let (language, title) = (self.language, self.board_title(number, board));
        let Some(second) = board.second else {
            return PageSection::titled(
                title,
                vec![PageRow::Paragraph { text: name(self.language, event, board.first) }],
            );
        };
        let online = &self.context.online;
        let result = board.result;
        let is_in_play = board.game.is_some() && result.is_none();
        let enter = |score| Intent::Result { round, board: number, score };
        let alternative = |score| {
            let (label, stones) = match score {
                Score::FirstWon => (name(self.language, event, board.first), self.stones(board, 0)),
                Score::SecondWon => (name(self.language, event, second), self.stones(board, 1)),
                Score::Drawn => (say!(language, "result-drawn"), Vec::new()),
                Score::OnlyFirstCame => {
                    (say!(language, "result-absent", name = name(self.language, event, second)), Vec::new())
                }
                Score::OnlySecondCame => {
                    (say!(language, "result-absent", name = name(self.language, event, board.first)), Vec::new())
                }
                Score::NeitherCame => (say!(language, "result-both-absent"), Vec::new()),
            };
            Alternative { stones, ..Alternative::new(label, result == Some(score), enter(Some(score))) }
        };
        let mut rows = vec![PageRow::from(Picker::chips(PLAYED.map(alternative).into()))];
        if self.screen.shows_forfeits || result.is_some_and(Score::is_forfeit) {
            // Each lies under the name of whoever stayed away.
            rows.push(PageRow::from(Picker::chips(FORFEITED.into_iter().rev().map(alternative).collect())));
        }
        // It is always there, so that entering a result does not move the boards below.
        let reopen = say!(language, if is_in_play { "result-replay" } else { "result-none" });
        let reopen = Alternative::new(reopen, result.is_none() && !is_in_play, enter(None));
        rows.push(PageRow::from(Picker::chips(vec![reopen])));
        let is_corrected = event.corrections.iter().any(|each| (each.round, each.board) == (round, number));
        let facts = [
            Some(title),
            result.map(|score| score.sign().to_owned()),
            is_in_play.then(|| say!(language, "result-playing")),
            is_corrected.then(|| say!(language, "result-corrected")),
            online.is_sending_result(self.view.id, round, number).then(|| say!(language, "online-sending")),
            online.was_overtaken(self.view.id, round, number).then(|| say!(language, "result-not-saved")),
        ];
        PageSection::titled(facts.into_iter().flatten().collect::<Vec<_>>().join(" · "), rows)
    }
}

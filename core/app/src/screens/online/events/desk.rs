//! An organiser's first page, the standings, and the event's settings.

use gomoku_events::{Event, Phase, Plan, Standing, Step, System, TeamTotal, Venue};
use gomoku_protocol::{Desk, Direction};

use super::{Intent, Scene, Sheet, local_date, name, new, page_notice, team};
use crate::api::Capability;
use crate::api::frame::{BannerKind, Card, CardState, Control, Glyph, Page, PageRow, PageSection, RankLine};
use crate::text::say;

impl Scene<'_> {
    pub(super) fn desk(self, desk: &Desk) -> Page {
        let (language, event) = (self.language, &desk.event);
        let show = |title, detail, glyph, sheet| self.link(title, detail, glyph, Intent::Show(sheet));
        let notice = page_notice(desk.expires, self.context);
        let is_open = notice.is_none();
        let mut sections = Vec::from_iter(notice.map(|headline| self.page_warning(headline)));
        sections.extend(self.own_sections());
        if event.plan.venue == Venue::Online && event.rounds.is_empty() {
            sections.push(self.invitation(desk));
        }
        let players = say!(language, "event-player-count", count = event.active().count());
        let mut rows = vec![show("event-players", players, Glyph::Friends, Sheet::Players)];
        if !event.rounds.is_empty() {
            rows.push(show("event-standings", String::new(), Glyph::Leaderboard, Sheet::Standings));
        }
        rows.extend((1..=event.rounds.len()).rev().map(|round| self.round_card(event, round)));
        sections.push(PageSection::untitled(rows));

        let has_begun = !event.rounds.is_empty();
        let until = |expires| say!(language, "event-page-until", date = local_date(expires, self.context));
        let until = desk.expires.filter(|_| is_open).map(until).unwrap_or_default();
        let page = Intent::Browse(format!("/event/{}", self.view.address));
        let papers = [
            Some(self.link("event-page", until, Glyph::Online, page)),
            self.context
                .can(Capability::Share)
                .then(|| self.link("event-share-page", String::new(), Glyph::Share, Intent::SharePage)),
            has_begun.then(|| self.web_link("event-print-table", Glyph::File, "/table")),
            has_begun.then(|| self.web_link("event-csv", Glyph::File, ".csv")),
            (has_begun && event.plan.venue == Venue::Online).then(|| self.web_link("event-sgf", Glyph::File, ".sgf")),
        ];
        sections.push(PageSection::titled(say!(language, "event-papers"), papers.into_iter().flatten().collect()));
        let manage = show("event-manage", say!(language, "event-manage-detail"), Glyph::Key, Sheet::Managing);
        sections.push(PageSection::untitled(vec![manage]));
        Page::new(event.plan.name.clone(), sections, vec![self.next_step(event)])
    }

    fn page_warning(self, headline: String) -> PageSection {
        let detail = say!(self.language, "event-page-closing-detail");
        PageSection::untitled(vec![
            PageRow::Banner { headline, detail, kind: BannerKind::Problem },
            self.link("event-keep-page", String::new(), Glyph::Online, Intent::Direct(Direction::KeepPage)),
        ])
    }

    /// The code by which players enter, and the ways to hand it out.
    pub(super) fn invitation(self, desk: &Desk) -> PageSection {
        let detail = say!(self.language, "event-code-how");
        let mut rows = vec![
            PageRow::Banner { headline: desk.code.to_string(), detail, kind: BannerKind::Code },
            self.link("event-qr", String::new(), Glyph::Picture, Intent::Browse(format!("/join/{}", desk.code))),
        ];
        if self.context.can(Capability::Share) {
            rows.push(self.link("event-share-code", String::new(), Glyph::Share, Intent::ShareInvitation));
        }
        PageSection::untitled(rows)
    }

    fn round_card(self, event: &Event, round: usize) -> PageRow {
        let games = event.rounds[round - 1].iter().filter(|board| board.second.is_some());
        let (done, total) = (games.clone().filter(|board| board.result.is_some()).count(), games.count());
        let title = say!(self.language, "event-round-of", round = round, rounds = event.plan.rounds);
        let detail = say!(self.language, "event-results-in", done = done, total = total);
        let card = Card::new(title, detail, Glyph::Study, Intent::Show(Sheet::Round(round)));
        Card { state: CardState::of(done == total, true), ..card }.into()
    }

    /// The one thing that moves the event on.
    pub(super) fn next_step(self, event: &Event) -> Control {
        let (round, can_pair) = (event.rounds.len(), event.active().count() >= 2);
        let control = |label, glyph, intent| Control::new(say!(self.language, label, round = round + 1), glyph, intent);
        match event.phase() {
            Phase::Pairing if !can_pair && event.plan.venue == Venue::Boards => {
                control("event-add", Glyph::Add, Intent::Show(Sheet::Adding))
            }
            Phase::Pairing => {
                control("event-pair", Glyph::Swap, Intent::Direct(Direction::Pair(round + 1))).only_if(can_pair)
            }
            Phase::Drafted => control("event-check", Glyph::Next, Intent::Show(Sheet::Draft(round + 1))),
            Phase::Playing => {
                let earliest_open = event.open_boards().next().map_or(round, |(round, _, _)| round);
                control("event-results", Glyph::Edit, Intent::Show(Sheet::Round(earliest_open)))
            }
            Phase::Finished => control("event-final", Glyph::Leaderboard, Intent::Show(Sheet::Standings)),
        }
    }

    pub(super) fn standings(self, event: &Event) -> Page {
        let (language, standings) = (self.language, event.standings());
        let row = |place: usize, name, detail, figure| {
            PageRow::from(RankLine { place: place.to_string(), name, detail, figure, is_own: false })
        };
        let is_swiss = event.plan.system == System::Swiss;
        let order = say!(language, if is_swiss { "event-order" } else { "event-order-round-robin" });
        let player = |each: &Standing| {
            let ties = if is_swiss {
                let [buchholz, median] = [each.buchholz, each.median].map(|points| points.to_string());
                say!(language, "event-ties", buchholz = buchholz, median = median, wins = each.wins)
            } else {
                say!(language, "event-ties-round-robin", score = each.sonneborn_berger.to_string(), wins = each.wins)
            };
            let who = [name(self.language, event, each.player), team(event, each.player)].join(" · ");
            row(each.place, who.trim_end_matches(" · ").to_owned(), ties, each.points.to_string())
        };
        let school = |each: TeamTotal| {
            row(
                each.place,
                each.team,
                say!(language, "event-player-count", count = each.players),
                each.points.to_string(),
            )
        };
        let (shown, pages) = self.paged(&standings);
        let schools: Vec<_> = event.team_totals(&standings).into_iter().map(school).collect();
        let sections = [
            pages,
            Some(PageSection::untitled(shown.iter().map(player).chain([PageRow::Paragraph { text: order }]).collect())),
            (!schools.is_empty()).then(|| PageSection::titled(say!(language, "event-teams"), schools)),
            Some(PageSection::untitled(vec![self.web_link("event-print-table", Glyph::File, "/table")])),
        ];
        let title = say!(language, if event.phase() == Phase::Finished { "event-final" } else { "event-standings" });
        Page::new(title, sections.into_iter().flatten().collect(), Vec::new())
    }

    pub(super) fn managing(self, Desk { event, .. }: &Desk) -> Page {
        let language = self.language;
        let detail = say!(language, "event-organiser-how");
        let mut code = Vec::new();
        if let Some((_, shown)) = self.context.online.events.code.filter(|&(event, _)| event == self.view.id) {
            code.push(PageRow::Banner { headline: shown.to_string(), detail, kind: BannerKind::Code });
            if self.context.can(Capability::Clipboard) {
                code.push(self.link("recovery-copy", String::new(), Glyph::Share, Intent::CopyOrganiserCode));
            }
        } else {
            code.push(self.link("event-show-code", detail, Glyph::Key, Intent::ShowOrganiserCode));
        }
        code.push(self.link(
            "event-new-code",
            say!(language, "event-new-code-detail"),
            Glyph::Key,
            Intent::Ask(Direction::NewCode),
        ));
        let mut sections = vec![PageSection::titled(say!(language, "event-organiser-code"), code)];
        let played = event.rounds.len() as u8;
        if event.plan.system == System::Swiss && played < *Plan::ROUNDS.end() {
            let set = |rounds| Intent::Direct(Direction::Step(Step::SetRounds { rounds }));
            let scale = new::rounds(language, played, event.plan.rounds, set);
            sections.push(PageSection::titled(say!(language, "event-length"), vec![scale]));
        }
        let delete = self.link("event-delete", String::new(), Glyph::Delete, Intent::Ask(Direction::Delete));
        sections.push(PageSection::untitled(vec![delete]));
        Page::new(say!(language, "event-manage"), sections, Vec::new())
    }
}

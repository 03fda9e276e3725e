//! The pages for an event's players: the list, adding to it, and one of them.

use gomoku_events::{Entrant, Entry, Event, Number, Phase, Step, Venue};
use gomoku_protocol::Direction;

use super::{Intent, Scene, Sheet, name};
use crate::api::frame::{BannerKind, Card, Control, Field, FieldKind, Glyph, Page, PageRow, PageSection};
use crate::text::say;

impl Scene<'_> {
    pub(super) fn players(self, event: &Event) -> Page {
        let (language, all) = (self.language, event.numbered().collect::<Vec<_>>());
        let card = |&(number, entrant): &(Number, &Entrant)| {
            let glyph = if entrant.is_out { Glyph::Block } else { Glyph::Account };
            let mut card = Card::new(
                name(self.language, event, number),
                entrant.team.clone(),
                glyph,
                Intent::Show(Sheet::Player(number)),
            );
            let why_out = if entrant.is_banned { "event-banned" } else { "event-withdrawn" };
            card.details.extend(entrant.is_out.then(|| say!(language, why_out)));
            PageRow::from(card)
        };
        let (shown, pages) = self.paged(&all);
        let is_open = event.phase() != Phase::Finished;
        let left_out = |detail| PageSection::banner(say!(language, "roster-unused"), detail, BannerKind::Problem);
        let sections = [
            self.screen.left_out.clone().map(left_out),
            self.context.online.is_directing().then(|| self.busy()),
            pages,
            (!shown.is_empty()).then(|| PageSection::untitled(shown.iter().map(card).collect())),
            self.view.desk.as_ref().filter(|_| is_open).map(|desk| self.invitation(desk)),
        ];
        let add = Control::new(say!(language, "event-add"), Glyph::Add, Intent::Show(Sheet::Adding));
        let mut footer =
            Vec::from_iter((is_open && event.plan.venue == Venue::Boards && event.room() > 0).then_some(add));
        footer.extend((event.phase() == Phase::Pairing && event.active().count() >= 2).then(|| self.next_step(event)));
        Page::new(say!(language, "event-players"), sections.into_iter().flatten().collect(), footer)
    }

    pub(super) fn adding(self) -> Page {
        let rows = vec![
            PageRow::Paragraph { text: say!(self.language, "roster-how") },
            self.field(["roster-field", "roster-add"], String::new(), FieldKind::Prose, Intent::Add),
        ];
        Page::new(say!(self.language, "event-add"), vec![PageSection::untitled(rows)], Vec::new())
    }

    pub(super) fn player(self, event: &Event, player: Number) -> Page {
        let Some(Entrant { name: own_name, team, is_out, is_banned, .. }) = event.entrant(player).cloned() else {
            return self.players(event);
        };
        if is_banned {
            let banner = PageSection::banner(say!(self.language, "event-banned"), String::new(), BannerKind::Problem);
            return Page::new(name(self.language, event, player), vec![banner], Vec::new());
        }
        let [label, detail] = ["event-withdrawn", "event-withdrawn-detail"].map(|id| say!(self.language, id));
        let command = Intent::Direct(Direction::Step(Step::Withdraw { player, is_out: !is_out }));
        let sections = vec![
            PageSection::untitled(self.entry_fields(player, &Entry { name: own_name, team })),
            PageSection::untitled(vec![PageRow::toggle(label, detail, is_out, command)]),
        ];
        Page::new(name(self.language, event, player), sections, Vec::new())
    }

    pub(super) fn entry_fields(self, player: Number, entry: &Entry) -> Vec<PageRow> {
        vec![
            self.field(["entry-name", "name-save"], entry.name.clone(), FieldKind::Words, Intent::Name(player)),
            self.field(["entry-team", "name-save"], entry.team.clone(), FieldKind::Words, Intent::Team(player)),
        ]
    }

    fn field(self, [label, button]: [&str; 2], value: String, kind: FieldKind, intent: Intent) -> PageRow {
        let remark = self.screen.complaint.as_ref().filter(|(about, _)| *about == intent).map(|(_, text)| text.clone());
        let submit = Control::new(say!(self.language, button), Glyph::Confirm, intent);
        let field = Field::single(say!(self.language, label), value, kind, submit);
        PageRow::Field { field: Field { is_wrong: remark.is_some(), remark, ..field } }
    }
}

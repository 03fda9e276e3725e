//! Events: the list of them, making one, and one as its players and its organisers see it.

mod actions;
mod desk;
mod new;
mod own;
mod pasting;
mod players;
mod rounds;

use std::collections::BTreeSet;

use gomoku_events::{Event, Number, Premise, Score};
use gomoku_protocol::{Direction, EventView, Involvement};
pub(crate) use new::NewEvent;
use serde::{Deserialize, Serialize};

use super::rows;
use crate::api::frame::{Alternative, BannerKind, Card, CardState, Control, Glyph, Page, PageRow, PageSection, Picker};
use crate::api::{self, Command, OnlineRoute, Route};
use crate::online::{Act, EventAct, Form, Online, PageState};
use crate::saved::FailedChange;
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Order, Step, Update};
use crate::text::{self, Language, narration, say};

pub(super) fn list(context: &Context) -> Page {
    let (language, online) = (context.language(), &context.online);
    let card = |each: &Involvement| {
        let role = say!(language, if each.is_organiser { "event-you-run" } else { "event-you-play" });
        let mut card =
            Card::new(each.name.clone(), role, Glyph::Tournament, super::Intent::Go(OnlineRoute::Event(each.event)));
        card.details.extend(page_notice(each.expires, context));
        PageRow::from(Card { state: CardState::of(false, each.is_expected), ..card })
    };
    let mut events: Vec<_> = online.events.list.iter().map(card).collect();
    if events.is_empty() {
        let [headline, detail] = ["events-empty", "events-empty-detail"].map(|id| say!(language, id));
        events.push(PageRow::Empty { glyph: Glyph::Tournament, headline, detail });
    }
    let joining = vec![
        PageRow::Paragraph { text: say!(language, "events-how") },
        rows::field(online, Form::Invitation, String::new(), language),
    ];
    let mut sections = trouble_sections(online, language);
    sections.extend(failure_sections(online, language, |_| true));
    sections.extend([PageSection::untitled(events), PageSection::untitled(joining)]);
    let new = Control::new(say!(language, "event-new"), Glyph::Add, super::Intent::Go(OnlineRoute::NewEvent));
    Page::new(say!(language, "events-title"), sections, vec![new])
}

/// With what is waiting to be sent.
fn trouble_sections(online: &Online, language: Language) -> Vec<PageSection> {
    let mut sections = rows::trouble_sections(online, language);
    let count = online.unsent_directions();
    if count > 0 {
        let headline = say!(language, "event-unsent", count = count);
        sections.push(PageSection::banner(headline, say!(language, "event-unsent-detail"), BannerKind::Busy));
    }
    sections
}

/// The changes that were not made, in a section for each event that `is_shown` accepts.
pub(super) fn failure_sections(
    online: &Online,
    language: Language,
    is_shown: impl Fn(Option<i64>) -> bool,
) -> Vec<PageSection> {
    let events: BTreeSet<_> = online.failed_changes().iter().map(FailedChange::event).collect();
    let section = |event: Option<i64>| {
        let failures: Vec<_> = online.failed_changes().iter().filter(|failed| failed.event() == event).collect();
        let mut rows = Vec::new();
        for alike in failures.chunk_by(|one, next| one.reason == next.reason) {
            let headline = text::online::failure_headline(language, alike[0]);
            let detail = text::online::failure_cause(language, alike[0]);
            rows.push(PageRow::Banner { headline, detail, kind: BannerKind::Problem });
            rows.extend(alike.iter().map(|it| PageRow::Paragraph { text: text::online::failed_change(language, it) }));
        }
        let dismiss = Act::Event(EventAct::DismissFailures(event));
        rows.push(Card::new(say!(language, "trouble-dismiss"), String::new(), Glyph::Close, dismiss).into());
        PageSection::untitled(rows)
    };
    events.into_iter().filter(|&event| is_shown(event)).map(section).collect()
}

fn local_date(unix_ms: i64, context: &Context) -> String {
    narration::date(context.language(), context.local_time(unix_ms.unsigned_abs()))
}

/// For an organiser, once the event's page is about to close.
fn page_notice(expires: Option<i64>, context: &Context) -> Option<String> {
    let language = context.language();
    match PageState::of(expires, context.unix_ms) {
        PageState::Open => None,
        PageState::Closing => Some(say!(language, "event-page-closing", date = local_date(expires?, context))),
        PageState::Closed => Some(say!(language, "event-page-closed")),
    }
}

/// The pages of one event. A player has only the first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Sheet {
    Main,
    Players,
    Adding,
    Player(Number),
    /// Of this round.
    Draft(usize),
    /// From 1.
    Round(usize),
    Standings,
    Managing,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
enum Intent {
    Show(Sheet),
    TurnTo(usize),
    Direct(Direction),
    /// The same, after a question.
    Ask(Direction),
    /// The answer to that question, with the state that it was asked about.
    Confirm(Direction, Option<Premise>),
    /// One of the two players of the draft who are to change places.
    Pick(Number),
    ShowForfeits(bool),
    Result {
        round: usize,
        board: usize,
        /// Nothing, to reopen the board.
        score: Option<Score>,
    },
    /// A path on the server.
    Browse(String),
    /// The public page, for the player with this number.
    ReadPage(Number),
    ShareInvitation,
    SharePage,
    ShowOrganiserCode,
    CopyOrganiserCode,
    // The buttons of fields.
    Add,
    Name(Number),
    Team(Number),
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct EventScreen {
    id: i64,
    sheet: Sheet,
    /// Of a long list.
    page: usize,
    picked: Option<Number>,
    shows_forfeits: bool,
    /// Why the last text was refused, and the button that it came with.
    complaint: Option<(Intent, String)>,
    /// What was left out of the list that has just been added.
    left_out: Option<String>,
}

/// What a page is made from.
#[derive(Clone, Copy)]
struct Scene<'a> {
    screen: &'a EventScreen,
    view: &'a EventView,
    context: &'a Context,
    language: Language,
}

impl Screen for EventScreen {
    fn route(&self) -> Route {
        OnlineRoute::Event(self.id).into()
    }

    fn view(&self, context: &Context) -> View {
        let (language, online) = (context.language(), &context.online);
        let mut page = online.events.view(self.id).map_or_else(
            || Page::new(say!(language, "events-title"), Vec::new(), Vec::new()),
            |view| Scene { screen: self, view, context, language }.page(),
        );
        page.sections.splice(..0, failure_sections(online, language, |event| event == Some(self.id)));
        page.sections.splice(..0, trouble_sections(online, language));
        View { leaf: usize::from(self.sheet != Sheet::Main), ..View::page(page) }
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        if let Some(act) = command.intent::<Act>() {
            update.order(Order::Online(act));
        } else if let (Some(intent), Some(view)) = (command.intent(), update.context().online.events.view(self.id)) {
            update.order(Order::Online(Act::DismissRemark));
            self.follow(intent, view, update);
        }
    }

    fn submit(&mut self, command: &Command, text: &str, update: &mut Update<'_>) {
        if let (Some(intent), Some(view)) = (command.intent(), update.context().online.events.view(self.id)) {
            update.order(Order::Online(Act::DismissRemark));
            self.complaint = self.take_text(&intent, text, view, update).err().map(|complaint| (intent, complaint));
            self.complaint.iter().for_each(|(_, complaint)| update.announce(complaint.clone()));
        }
    }

    fn back(&mut self, update: &mut Update<'_>) {
        update.order(Order::Online(Act::DismissRemark));
        update.order(Order::Online(Act::Event(EventAct::HideCode)));
        match self.sheet {
            Sheet::Main => update.go(Step::Pop),
            Sheet::Player(_) => self.show(Sheet::Players),
            _ => self.show(Sheet::Main),
        }
    }

    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        self.follow_round(&update.context().online);
        if is_seen {
            update.order(Order::Online(Act::Event(EventAct::Watch(self.id))));
        }
    }
}

impl EventScreen {
    pub const fn new(id: i64) -> Self {
        Self { id, sheet: Sheet::Main, page: 0, picked: None, shows_forfeits: false, complaint: None, left_out: None }
    }

    /// A draft gives way to its round when anybody starts it, and comes back if starting it was refused.
    fn follow_round(&mut self, online: &Online) {
        let Some(view) = online.events.view(self.id) else { return };
        match self.sheet {
            Sheet::Draft(round) if round <= view.round => self.show(Sheet::Round(round)),
            Sheet::Round(round) if round > view.round && !online.is_directing() => self.show(Sheet::Draft(round)),
            _ => {}
        }
    }

    /// The list of players stays on its page while one of them is looked at.
    fn show(&mut self, sheet: Sheet) {
        let keeps_page = [self.sheet, sheet].iter().any(|each| matches!(each, Sheet::Player(_)));
        *self = Self { sheet, page: if keeps_page { self.page } else { 0 }, ..Self::new(self.id) };
    }
}

impl Scene<'_> {
    fn page(self) -> Page {
        let Some(desk) = &self.view.desk else {
            let sections = if self.view.own.is_some() { self.own_sections() } else { self.choosing_sections() };
            return Page::new(self.view.plan.name.clone(), sections, Vec::new());
        };
        let event = &desk.event;
        match self.screen.sheet {
            Sheet::Main => self.desk(desk),
            Sheet::Players => self.players(event),
            Sheet::Adding => self.adding(),
            Sheet::Player(number) => self.player(event, number),
            Sheet::Draft(_) => self.draft(event),
            Sheet::Round(round) => self.round(event, round),
            Sheet::Standings => self.standings(event),
            Sheet::Managing => self.managing(desk),
        }
    }

    /// `title` is the id of a message.
    fn link(self, title: &str, detail: String, glyph: Glyph, intent: Intent) -> PageRow {
        Card::new(say!(self.language, title), detail, glyph, intent).into()
    }

    /// To one of the event's public pages or files.
    fn web_link(self, title: &str, glyph: Glyph, suffix: &str) -> PageRow {
        self.link(title, String::new(), glyph, Intent::Browse(format!("/event/{}{suffix}", self.view.address)))
    }

    fn busy(self) -> PageSection {
        PageSection::banner(say!(self.language, "online-sending"), String::new(), BannerKind::Busy)
    }

    /// The part of a list that is showing, and a way to the other parts if there are any.
    fn paged<T>(self, items: &[T]) -> (&[T], Option<PageSection>) {
        let shown = parts::PageRange::new(self.screen.page, items.len());
        let last = parts::PageRange::new(usize::MAX, items.len()).number;
        let alternative = |number| {
            let range = parts::PageRange::new(number, items.len()).range();
            Alternative::new(
                format!("{}–{}", range.start + 1, range.end),
                number == shown.number,
                Intent::TurnTo(number),
            )
        };
        let scale = || PageSection::untitled(vec![PageRow::from(Picker::chips((0..=last).map(alternative).collect()))]);
        (&items[shown.range()], (last > 0).then(scale))
    }
}

/// With their number, which tells two of one name apart.
fn name(language: Language, event: &Event, number: Number) -> String {
    let name = event.entrant(number).map_or("", |entrant| &entrant.name);
    format!("{number}. {}", text::online::player_name(language, name))
}

fn team(event: &Event, number: Number) -> String {
    event.entrant(number).map(|entrant| entrant.team.clone()).unwrap_or_default()
}

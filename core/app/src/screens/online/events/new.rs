//! The form that makes an event.

use gomoku_events::{Plan, System, Venue};
use gomoku_protocol::event_name;
use gomoku_rules::{Procedure, RuleSet, TimeControl};
use serde::{Deserialize, Serialize};

use super::super::pickers;
use super::change_sections;
use super::entry_form::name_problem;
use crate::api::frame::{Alternative, Control, Field, FieldKind, Glyph, Page, PageRow, PageSection, Picker, Role};
use crate::api::{self, Command, OnlineRoute, Route};
use crate::online::{Act, EventAct};
use crate::screens::{Screen, View};
use crate::state::{Context, Order, Update};
use crate::text::{Language, say};

const NAME_FIELD: &str = "event_name";
const WAIT_MINUTES: [u16; 6] = [1, 2, 3, 5, 10, 15];
const DELAY_MINUTES: [u16; 6] = [0, 1, 2, 5, 10, 15];

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Venue(Venue),
    System(System),
    Rounds(u8),
    Rule(RuleSet),
    Procedure(Procedure),
    Clock(Option<TimeControl>),
    KeepApart(bool),
    WaitSeconds(u16),
    DelaySeconds(u16),
    Create,
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct NewEvent {
    /// Nothing until the organiser has chosen anything.
    chosen: Option<Plan>,
    complaint: Option<String>,
}

impl NewEvent {
    pub const fn new(chosen: Option<Plan>) -> Self {
        Self { chosen, complaint: None }
    }

    fn plan(&self, context: &Context) -> Plan {
        self.chosen.clone().unwrap_or(Plan::new(String::new(), context.settings.rule))
    }

    fn create(&mut self, update: &mut Update<'_>) {
        let plan = self.plan(update);
        match event_name(update.typed(NAME_FIELD).unwrap_or_default()) {
            Ok(name) => update.order(Order::Online(Act::Event(EventAct::Create(Plan { name, ..plan })))),
            Err(bad) => {
                let complaint = name_problem(update.language(), bad);
                update.announce(complaint.clone());
                self.complaint = Some(complaint);
            }
        }
    }
}

impl Screen for NewEvent {
    fn route(&self) -> Route {
        OnlineRoute::NewEvent(self.chosen.clone()).into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let plan = self.plan(context);
        let name = Field::new(NAME_FIELD, say!(language, "event-name"), String::new(), FieldKind::Words);
        let name = Field { submit: Some(Intent::Create.into()), ..name.with_complaint(self.complaint.clone()) };
        let mut games = vec![pickers::rules(language, plan.rule, Intent::Rule)];
        games.extend(pickers::procedures(language, plan.rule, plan.procedure, Intent::Procedure));
        games.push(pickers::clocks(language, plan.clock, plan.venue == Venue::Online, Intent::Clock));
        let mut sections = change_sections(&context.online, language, |event| event.is_none());
        sections.extend([
            PageSection::untitled(vec![name.into()]),
            PageSection::untitled(venue_rows(&plan, language)),
            PageSection::untitled(system_rows(&plan, language)),
            PageSection::untitled(games),
        ]);
        let create = Control::new(say!(language, "event-create"), Glyph::Confirm, Intent::Create);
        View::page(Page::new(say!(language, "event-new"), sections, vec![create.with_role(Role::Primary)]))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let Some(intent) = command.intent() else { return };
        let mut plan = self.plan(update);
        match intent {
            Intent::Create => return self.create(update),
            Intent::Venue(venue) => plan.venue = venue,
            Intent::System(system) => plan.system = system,
            Intent::Rounds(rounds) => plan.rounds = rounds,
            Intent::Rule(rule) => plan.rule = rule,
            Intent::Procedure(procedure) => plan.procedure = procedure,
            Intent::Clock(clock) => plan.clock = clock,
            Intent::KeepApart(is_on) => plan.keeps_teams_apart = is_on,
            Intent::WaitSeconds(seconds) => plan.wait_seconds = seconds,
            Intent::DelaySeconds(seconds) => plan.delay_seconds = seconds,
        }
        if plan.procedure.rule().is_some_and(|rule| rule != plan.rule) {
            plan.procedure = Procedure::Free;
        }
        self.chosen = Some(plan);
    }

    fn typed(&mut self, _: &str, _: &str, _: &mut Update<'_>) {
        self.complaint = None;
    }
}

fn venue_rows(plan: &Plan, language: Language) -> Vec<PageRow> {
    let venue = |venue, label, detail| {
        Alternative::new(say!(language, label), venue == plan.venue, Intent::Venue(venue))
            .explained(say!(language, detail))
    };
    let venues = Picker::chips(vec![
        venue(Venue::Boards, "venue-boards", "venue-boards-detail"),
        venue(Venue::Online, "venue-online", "venue-online-detail"),
    ]);
    let mut rows = vec![venues.labelled(say!(language, "event-venue")).into()];
    if plan.venue == Venue::Online {
        let minutes = |label, offered: [u16; 6], chosen_seconds, pick: fn(u16) -> Intent| {
            let alternative = |minutes: u16| {
                let label = say!(language, "event-minutes", minutes = minutes);
                Alternative::new(label, 60 * minutes == chosen_seconds, pick(60 * minutes))
            };
            PageRow::from(Picker::chips(offered.map(alternative).into()).labelled(say!(language, label)))
        };
        rows.push(minutes("event-wait", WAIT_MINUTES, plan.wait_seconds, Intent::WaitSeconds));
        rows.push(minutes("event-delay", DELAY_MINUTES, plan.delay_seconds, Intent::DelaySeconds));
    }
    rows
}

fn system_rows(plan: &Plan, language: Language) -> Vec<PageRow> {
    let system = |system, label, detail| {
        let most = Plan { system, ..plan.clone() }.most_players();
        let alternative = Alternative::new(say!(language, label), system == plan.system, Intent::System(system));
        alternative.explained(say!(language, detail, most = most))
    };
    let systems = Picker::chips(vec![
        system(System::Swiss, "system-swiss", "system-swiss-detail"),
        system(System::RoundRobin, "system-all", "system-all-detail"),
    ]);
    let mut rows = vec![systems.labelled(say!(language, "event-system")).into()];
    if plan.system == System::Swiss {
        rows.push(rounds_picker(language, 1, plan.rounds, Intent::Rounds));
        rows.push(PageRow::toggle(
            say!(language, "event-apart"),
            say!(language, "event-apart-detail"),
            plan.keeps_teams_apart,
            Intent::KeepApart(!plan.keeps_teams_apart),
        ));
    }
    rows
}

/// How many rounds a Swiss event has, from `least` up.
pub(super) fn rounds_picker<C: Into<Command>>(language: Language, least: u8, chosen: u8, pick: fn(u8) -> C) -> PageRow {
    let alternative = |count: u8| Alternative::new(count.to_string(), count == chosen, pick(count));
    let alternatives = Plan::ROUNDS.filter(|&count| count >= least).map(alternative).collect();
    Picker::chips(alternatives).labelled(say!(language, "event-length")).into()
}

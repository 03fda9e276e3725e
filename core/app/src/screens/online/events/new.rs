//! The page that makes an event.

use gomoku_events::{Plan, System, Venue};
use gomoku_protocol::event_name;
use gomoku_rules::{Procedure, RuleSet, TimeControl};
use serde::{Deserialize, Serialize};

use super::pasting::name_problem;
use super::rows;
use crate::api::frame::{Alternative, Control, Field, FieldKind, Glyph, Page, PageRow, PageSection, Picker};
use crate::api::{self, Command, OnlineRoute, Route};
use crate::online::{Act, EventAct};
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Order, Update};
use crate::text::{Language, say};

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
    Wait(u16),
    Delay(u16),
    Create,
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct NewEvent {
    plan: Plan,
    complaint: Option<String>,
}

impl Screen for NewEvent {
    fn route(&self) -> Route {
        OnlineRoute::NewEvent.into()
    }

    fn view(&self, context: &Context) -> View {
        let (language, plan) = (context.language(), &self.plan);
        let titled = |title, rows| PageSection::titled(say!(language, title), rows);
        let is_online = plan.venue == Venue::Online;
        let no_clock =
            if is_online { ["invite-turns", "invite-turns-detail"] } else { ["clock-none", "clock-none-detail"] };
        let rules = vec![
            parts::rule_segments(language, &RuleSet::ALL, plan.rule, Intent::Rule),
            rows::procedures(language, plan.rule, plan.procedure, Intent::Procedure),
            rows::clocks(language, plan.clock, no_clock, Intent::Clock),
        ];
        let create = Control::new(say!(language, "event-create"), Glyph::Confirm, Intent::Create);
        let field = Field {
            remark: self.complaint.clone(),
            is_wrong: self.complaint.is_some(),
            ..Field::single(say!(language, "event-name"), String::new(), FieldKind::Words, create)
        };
        let mut sections = vec![
            titled("event-venue", self.venue_rows(language)),
            titled("event-system", self.system_rows(language)),
            titled("setup-rules", rules),
        ];
        // Beside the button that they may be about.
        sections.extend(rows::trouble_sections(&context.online, language));
        sections.push(PageSection::untitled(vec![PageRow::Field { field }]));
        View::page(Page::new(say!(language, "event-new"), sections, Vec::new()))
    }

    fn press(&mut self, command: &Command, _: &mut Update<'_>) {
        let plan = &mut self.plan;
        match command.intent() {
            Some(Intent::Venue(venue)) => plan.venue = venue,
            Some(Intent::System(system)) => plan.system = system,
            Some(Intent::Rounds(rounds)) => plan.rounds = rounds,
            Some(Intent::Rule(rule)) if rule != plan.rule => (plan.rule, plan.procedure) = (rule, Procedure::Free),
            Some(Intent::Procedure(procedure)) => {
                (plan.rule, plan.procedure) = (procedure.rule().unwrap_or(plan.rule), procedure);
            }
            Some(Intent::Clock(clock)) => plan.clock = clock,
            Some(Intent::KeepApart(on)) => plan.keeps_teams_apart = on,
            Some(Intent::Wait(seconds)) => plan.wait_seconds = seconds,
            Some(Intent::Delay(seconds)) => plan.delay_seconds = seconds,
            _ => {}
        }
    }

    fn submit(&mut self, command: &Command, text: &str, update: &mut Update<'_>) {
        let Some(Intent::Create) = command.intent() else { return };
        let name = event_name(text).map_err(|bad| name_problem(update.language(), bad));
        self.complaint = name.clone().err();
        update.order(Order::Online(Act::DismissRemark));
        match name {
            Ok(name) => update.order(Order::Online(Act::Event(EventAct::Create(Plan { name, ..self.plan.clone() })))),
            Err(complaint) => update.announce(complaint),
        }
    }
}

impl NewEvent {
    pub const fn new(rule: RuleSet) -> Self {
        Self { plan: Plan::new(String::new(), rule), complaint: None }
    }

    fn venue_rows(&self, language: Language) -> Vec<PageRow> {
        let plan = &self.plan;
        let venues = [
            (Venue::Boards, "venue-boards", "venue-boards-detail"),
            (Venue::Online, "venue-online", "venue-online-detail"),
        ];
        let alternatives = venues.map(|(venue, label, detail)| {
            Alternative::new(say!(language, label), venue == plan.venue, Intent::Venue(venue))
                .explained(say!(language, detail))
        });
        let minutes = |steps: [u16; 6], chosen, [label, detail]: [&str; 2], pick: fn(u16) -> Intent| {
            let alternatives = steps.map(|minutes| {
                Alternative::new(say!(language, label, minutes = minutes), 60 * minutes == chosen, pick(60 * minutes))
                    .explained(say!(language, detail))
            });
            PageRow::from(Picker::chips(alternatives.into()))
        };
        let mut rows = vec![PageRow::from(Picker::list(alternatives.into()))];
        if plan.venue == Venue::Online {
            rows.push(minutes(WAIT_MINUTES, plan.wait_seconds, ["event-wait", "event-wait-detail"], Intent::Wait));
            rows.push(minutes(DELAY_MINUTES, plan.delay_seconds, ["event-delay", "event-delay-detail"], Intent::Delay));
        }
        rows
    }

    fn system_rows(&self, language: Language) -> Vec<PageRow> {
        let plan = &self.plan;
        let systems = [
            (System::Swiss, "system-swiss", "system-swiss-detail"),
            (System::RoundRobin, "system-all", "system-all-detail"),
        ];
        let alternatives = systems.map(|(system, label, detail)| {
            let most = Plan { system, ..plan.clone() }.most_players();
            Alternative::new(say!(language, label), system == plan.system, Intent::System(system)).explained(say!(
                language,
                detail,
                most = most
            ))
        });
        let mut rows = vec![PageRow::from(Picker::list(alternatives.into()))];
        if plan.system == System::Swiss {
            let [label, detail] = ["event-apart", "event-apart-detail"].map(|id| say!(language, id));
            let on = plan.keeps_teams_apart;
            rows.push(rounds(language, 1, plan.rounds, Intent::Rounds));
            rows.push(PageRow::toggle(label, detail, on, Intent::KeepApart(!on)));
        }
        rows
    }
}

/// How many rounds a Swiss event has, from `least` up.
pub(super) fn rounds<C: Into<Command>>(language: Language, least: u8, chosen: u8, pick: fn(u8) -> C) -> PageRow {
    let alternative =
        |count| Alternative::new(say!(language, "event-rounds", count = count), count == chosen, pick(count));
    PageRow::from(Picker::chips(Plan::ROUNDS.filter(|&count| count >= least).map(alternative).collect()))
}

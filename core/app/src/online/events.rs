//! The events that the player is in or runs: following the one in view, and coming to a round.

use gomoku_events::{Entry, Layout, PageNumbers, Plan, Premise};
use gomoku_protocol::{Direction, EventView, Involvement, OrganiserCode, Refusal, Request};
use serde::{Deserialize, Serialize};

use super::{Online, Output, RemarkText, Summary};

/// The least time between two questions about an event that keeps changing. Players are many, so they wait longer.
const ORGANISER_PAUSE_MS: u64 = 2000;
const PLAYER_PAUSE_MS: u64 = 5000;
/// How long before an event's page closes its organisers are told.
const NOTICE_MS: i64 = 10 * 24 * 60 * 60 * 1000;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum EventAct {
    /// This one is in view, with these pages of its tables.
    Watch(i64, PageNumbers),
    Create(Plan),
    /// With the state that the player saw.
    Direct(i64, Direction, Option<Premise>),
    /// A list of any length.
    Add(i64, Vec<Entry>),
    /// Sets [`Events::checked_list`].
    KeepCheckedList(Option<(String, Layout)>),
    ShowCode(i64),
    HideCode,
    /// The player has read which changes failed: those to one event, or else those that made none.
    DismissFailures(Option<i64>),
    /// The player is leaving the app for their event's public page.
    ReadPage,
}

/// What an organiser has to know of an event's public page.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PageState {
    Open,
    Closing,
    Closed,
}

impl PageState {
    pub fn of(expires: Option<i64>, now: u64) -> Self {
        match expires.map(|expires| expires.saturating_sub(now as i64)) {
            Some(..=0) => Self::Closed,
            Some(..=NOTICE_MS) => Self::Closing,
            _ => Self::Open,
        }
    }
}

/// Where a player is who has chosen to read their event's page.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Reading {
    #[default]
    No,
    Leaving,
    OnPage,
}

#[derive(Debug, Default)]
pub(crate) struct Events {
    pub list: Vec<Involvement>,
    /// An event's id and its organiser's code, while that is being shown.
    pub code: Option<(i64, OrganiserCode)>,
    /// A list of players as it was last checked, with what was chosen for it, while its text is being corrected.
    pub checked_list: Option<(String, Layout)>,
    pub(super) watched: Option<i64>,
    /// It already shows the steps that are on their way.
    pub(super) view: Option<EventView>,
    /// Of the view's event, if the player runs it.
    pub summary: Option<Summary>,
    /// When to work out the standings again, after a change that was made here.
    pub(super) standings_due: Option<u64>,
    /// The pages of the tables that are wanted.
    pages: PageNumbers,
    /// The server has made a change that the view lacks.
    pub(super) is_behind: bool,
    /// The view has been changed here, so its version no longer describes it.
    pub(super) is_altered: bool,
    /// The server will say when the event changes, and has not yet.
    pub(super) is_followed: bool,
    asked_at: u64,
    attended_at: u64,
    /// The event and the round of the last call that was sounded.
    sounded: Option<(i64, usize)>,
    reading: Reading,
    /// The time of the latest event of the model.
    now: u64,
}

impl Events {
    /// Once the server has sent it.
    pub fn view(&self, id: i64) -> Option<&EventView> {
        self.view.as_ref().filter(|view| view.id == id)
    }

    /// Has the event in view asked about with no pause.
    pub(super) const fn ask_again(&mut self) {
        self.is_followed = false;
        self.asked_at = 0;
    }

    pub(super) fn summarise(&mut self) {
        let desk = self.view.as_ref().and_then(|view| view.desk.as_ref());
        self.summary = desk.map(|desk| Summary::of(&desk.event));
        self.standings_due = None;
    }
}

impl Online {
    pub(super) fn take_events(&mut self, list: Vec<Involvement>) {
        self.saved.is_expected = list.iter().any(|each| each.is_expected);
        if self.running.view().is_some_and(|view| !list.iter().any(|each| each.event == view.id && each.is_organiser)) {
            self.forget_running_event();
        }
        let closings = list.iter().filter_map(|each| each.expires);
        self.saved.page_closes = closings.filter(|&expires| expires > self.events.now as i64).min();
        if self.events.list != list {
            self.events.list = list;
            self.events.ask_again();
            self.events.attended_at = 0;
        }
    }

    /// Whether to be connected on any screen, and in the background: to be called to a round, or to send what is waiting.
    pub(super) fn has_business_with_events(&self) -> bool {
        self.saved.is_expected || !self.saved.directions.is_empty()
    }

    /// Whether the page of an event that the player runs is about to close.
    pub fn has_closing_page(&self) -> bool {
        PageState::of(self.saved.page_closes, self.events.now) == PageState::Closing
    }

    pub(super) fn act_on_event(&mut self, act: EventAct, now: u64) {
        match act {
            EventAct::Watch(event, pages) => self.watch(event, pages, now),
            EventAct::Create(plan) => self.create_event(plan, now),
            EventAct::Direct(event, direction, seen) => self.direct(event, direction, seen, now),
            EventAct::Add(event, entries) => self.add_players(event, entries, now),
            EventAct::ShowCode(event) => self.outbox.push(Request::OrganiserCode { event }),
            EventAct::KeepCheckedList(list) => self.events.checked_list = list,
            EventAct::HideCode => self.events.code = None,
            EventAct::DismissFailures(event) => self.saved.failed.retain(|failed| failed.event() != event),
            EventAct::ReadPage => self.events.reading = Reading::Leaving,
        }
    }

    fn watch(&mut self, event: i64, pages: PageNumbers, now: u64) {
        match self.events.standings_due {
            Some(due) if due <= now => self.events.summarise(),
            Some(due) => self.outputs.push(Output::WakeIn(due - now)),
            None => {}
        }
        let is_another_event = self.events.watched.replace(event) != Some(event);
        let has_other_pages = std::mem::replace(&mut self.events.pages, pages) != pages;
        let view = self.events.view(event);
        let is_organiser = view.is_some_and(|view| view.desk.is_some());
        // An organiser has the whole event, and turns its pages without asking.
        let is_new = is_another_event || has_other_pages && !is_organiser;
        let pause = if is_organiser { ORGANISER_PAUSE_MS } else { PLAYER_PAUSE_MS };
        let known = view.filter(|_| !is_new && !self.events.is_altered).map(|view| view.version);
        let pause_left = pause.saturating_sub(now.abs_diff(self.events.asked_at));
        let is_out_of_date = !self.events.is_followed && self.connection.is_ready();
        if is_new || is_out_of_date && pause_left == 0 {
            self.events.asked_at = now;
            self.events.is_followed = true;
            self.outbox.push(Request::Event { event, known, pages: Some(pages), follow: true });
        } else if is_out_of_date {
            self.outputs.push(Output::WakeIn(pause_left));
        }
    }

    /// It has been deleted, or the player no longer runs it.
    pub(super) fn lose_event(&mut self, event: i64) {
        if self.events.watched.take_if(|watched| *watched == event).is_some() {
            self.events.view = None;
            self.outputs.extend((!self.is_playing()).then_some(Output::ShowEvent(None)));
            self.remark(None, RemarkText::Refused(Refusal::UnknownEvent, String::new()));
        }
    }

    /// Comes to a round that has started, if the player is in the app or reading the event's page, which calls them too.
    /// A player who is elsewhere is alerted, and has the whole wait to come back in.
    pub fn answer_call(&mut self, now: u64) {
        let is_hidden = self.connection.is_hidden;
        self.events.now = now;
        self.events.reading = match self.events.reading {
            Reading::Leaving if is_hidden => Reading::OnPage,
            Reading::OnPage if !is_hidden => Reading::No,
            unchanged => unchanged,
        };
        let Some((event, round)) = self.events.list.iter().find_map(|each| Some((each.event, each.call?))) else {
            self.events.sounded = None;
            return;
        };
        if !self.connection.is_ready() || self.is_playing() {
            return;
        }
        if is_hidden && self.events.sounded.replace((event, round)) != Some((event, round)) {
            self.outputs.push(Output::Called);
        }
        let is_there = !is_hidden || self.events.reading == Reading::OnPage;
        if is_there && now.abs_diff(self.events.attended_at) >= PLAYER_PAUSE_MS {
            self.events.attended_at = now;
            self.waiting = None;
            self.seek = None;
            self.saved.game = None;
            self.outbox.push(Request::Attend { event, round });
            self.outputs.push(Output::ShowEvent(Some(event)));
            self.outputs.push(Output::WakeIn(PLAYER_PAUSE_MS));
        }
    }
}

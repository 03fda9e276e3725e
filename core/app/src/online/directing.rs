//! Changing an event. As with a move, a change shows at once, is saved before it is sent, and is kept until it is answered.

use std::collections::BTreeMap;

use gomoku_events::{Entry, Plan, Premise, Step};
use gomoku_protocol::{Direction, EventView, LONGEST_REQUEST, Request};

use super::events::Events;
use super::summary::Progress;
use super::{Online, Output};

/// What a request needs besides its list of players.
const ENVELOPE_BYTES: usize = 200;
/// The standings of a large event take too long to work out within a tap, so they follow this much later.
const STANDINGS_DELAY_MS: u64 = 100;

const fn is_direction(request: &Request) -> bool {
    matches!(request, Request::Direct { .. } | Request::CreateEvent { .. })
}

/// The round and the board whose result a direction changes.
const fn board_of(direction: &Direction) -> Option<(usize, usize)> {
    match *direction {
        Direction::Step(Step::Result { round, board, .. } | Step::Reopen { round, board }) => Some((round, board)),
        _ => None,
    }
}

/// A step that is shown before it is answered. Only the server says that players are in, or that a round has started.
const fn shown_at_once(direction: &Direction) -> Option<&Step> {
    match direction {
        Direction::Step(Step::Add { .. } | Step::Start { .. }) => None,
        Direction::Step(step) => Some(step),
        _ => None,
    }
}

impl Events {
    /// Shows in the view what a request will do.
    fn anticipate(&mut self, request: &Request) {
        let Request::Direct { event, direction, seen, .. } = request else { return };
        let Some(view) = self.view.as_mut().filter(|view| view.id == *event) else { return };
        let Some(step) = shown_at_once(direction) else { return };
        if let Some(desk) = &mut view.desk {
            // If it does not fit, the server will say why.
            let _ = desk.event.take_on(step.clone(), seen.as_ref(), 0);
        }
        if let (Step::Describe { player, entry }, Some(own)) = (step, &mut view.own)
            && own.number == *player
        {
            own.entry = entry.clone();
        }
        self.is_altered = true;
    }

    /// Brings the summary up to date with a change that was made here.
    fn note_change(&mut self, now: u64) {
        if let (Some(summary), Some(desk)) = (&mut self.summary, self.view.as_ref().and_then(|view| view.desk.as_ref()))
        {
            summary.progress = Progress::of(&desk.event);
            self.standings_due = Some(now + STANDINGS_DELAY_MS);
        }
    }
}

impl Online {
    pub(super) fn resume_directions(&mut self) {
        for request in &self.saved.directions {
            if let Request::Direct { ticket, .. } | Request::CreateEvent { ticket, .. } = *request {
                self.outbox.restore(request.clone(), ticket);
            }
        }
    }

    /// Brings the saved directions up to date. Call it before the [`Membership`](crate::saved::Membership) is saved.
    pub fn keep_directions(&mut self) {
        let unanswered = || self.outbox.iter().filter(|request| is_direction(request));
        if !unanswered().eq(&self.saved.directions) {
            self.saved.directions = unanswered().cloned().collect();
            self.saved.event_names = self.names_of_directed_events();
        }
    }

    fn names_of_directed_events(&self) -> Vec<(i64, String)> {
        let mut names = BTreeMap::new();
        for request in &self.saved.directions {
            if let Request::Direct { event, .. } = *request {
                let in_view = self.events.view(event).map(|view| &view.plan.name);
                names.extend(in_view.or_else(|| self.saved.event_name(event)).map(|name| (event, name.clone())));
            }
        }
        names.into_iter().collect()
    }

    /// Whether directions are waiting for a server that may have moved, and that can prove who it is at another address.
    pub(super) fn can_take_directions_along(&self) -> bool {
        self.unsent_directions() > 0 && self.saved.identity.is_some()
    }

    /// How many changes are waiting for a connection.
    pub fn unsent_directions(&self) -> usize {
        if self.connection.is_ready() { 0 } else { self.saved.directions.len() }
    }

    pub(super) fn create_event(&mut self, plan: Plan, now: u64) {
        if !self.outbox.iter().any(|request| matches!(request, Request::CreateEvent { .. })) {
            let request = Request::CreateEvent { ticket: self.outbox.ticket(now), plan };
            self.saved.supersede_failures(&request);
            self.outbox.push(request);
        }
    }

    pub(super) fn direct(&mut self, event: i64, direction: Direction, seen: Option<Premise>, now: u64) {
        let request = Request::Direct { event, ticket: self.outbox.ticket(now), direction, seen };
        self.saved.supersede_failures(&request);
        self.events.anticipate(&request);
        self.events.note_change(now);
        self.outbox.push(request);
        self.events.ask_again();
    }

    pub(super) fn add_players(&mut self, event: i64, entries: Vec<Entry>, now: u64) {
        for entries in batches(entries) {
            self.direct(event, Direction::Step(Step::Add { entries }), None, now);
        }
    }

    pub(super) fn take_view(&mut self, view: EventView) {
        if self.events.watched != Some(view.id) {
            return;
        }
        self.keep_running_event(&view);
        self.show_view(view);
    }

    /// Answers come in order, so the view lacks just the directions that are still unanswered.
    pub(super) fn show_view(&mut self, view: EventView) {
        self.events.view = Some(view);
        self.events.is_altered = false;
        for request in self.outbox.iter() {
            self.events.anticipate(request);
        }
        self.events.summarise();
    }

    /// Whether the player has asked for something that the event's view cannot show until the server has done it.
    pub fn is_awaiting_change(&self, id: i64) -> bool {
        let is_unshown = |request: &Request| {
            matches!(request, Request::Direct { event, direction, .. }
                if *event == id && shown_at_once(direction).is_none())
        };
        self.events.is_behind || self.outbox.iter().any(is_unshown)
    }

    /// Whether a board's result has been changed here, and the server has yet to confirm that.
    pub fn is_sending_result(&self, id: i64, round: usize, board: usize) -> bool {
        self.outbox.iter().any(|request| {
            matches!(request, Request::Direct { event, direction, .. }
                if *event == id && board_of(direction) == Some((round, board)))
        })
    }

    /// The server has done as it was directed.
    pub(super) fn directed(&mut self, event: i64, direction: &Direction) {
        if let Some(step) = shown_at_once(direction) {
            self.note_confirmed_step(event, step);
        }
        let is_watched = self.events.watched == Some(event);
        match direction {
            Direction::Delete if is_watched => {
                self.events.watched = None;
                self.events.view = None;
                self.outputs.push(Output::ShowEvent(None));
            }
            Direction::NewCode if is_watched => self.outbox.push(Request::OrganiserCode { event }),
            _ => self.events.is_behind |= is_watched && shown_at_once(direction).is_none(),
        }
    }
}

/// Each fits in a request.
fn batches(entries: Vec<Entry>) -> Vec<Vec<Entry>> {
    let mut batches: Vec<Vec<Entry>> = Vec::new();
    let mut room = 0;
    for entry in entries {
        let bytes = serde_json::to_string(&entry).map_or(0, |json| json.len() + 1);
        if let Some(batch) = batches.last_mut().filter(|_| bytes <= room) {
            batch.push(entry);
        } else {
            batches.push(vec![entry]);
            room = LONGEST_REQUEST - ENVELOPE_BYTES;
        }
        room = room.saturating_sub(bytes);
    }
    batches
}

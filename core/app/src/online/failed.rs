//! Changes to events that were not made. The answer can come while the player is anywhere, or in a later run, so each is
//! kept on the device until they dismiss it or make that change again.

use gomoku_events::{Number, Objection, Step};
use gomoku_protocol::{Direction, Refusal, Request};

use super::{Online, Output};
use crate::saved::{FailedChange, Membership};

/// The part of an event that a direction changes.
#[derive(PartialEq, Eq)]
enum Subject<'a> {
    Board { round: usize, board: usize },
    Draft { round: usize },
    Entry(Number),
    Length,
    Other(&'a Direction),
}

/// With the event's id.
const fn subject(request: &Request) -> Option<(i64, Subject<'_>)> {
    let Request::Direct { event, direction, .. } = request else { return None };
    let subject = match *direction {
        Direction::Step(Step::Result { round, board, .. } | Step::Reopen { round, board }) => {
            Subject::Board { round, board }
        }
        Direction::Pair(round) | Direction::Step(Step::Exchange { round, .. } | Step::Start { round }) => {
            Subject::Draft { round }
        }
        Direction::Step(Step::Describe { player, .. }) => Subject::Entry(player),
        Direction::Step(Step::SetRounds { .. }) => Subject::Length,
        _ => Subject::Other(direction),
    };
    Some((*event, subject))
}

impl Membership {
    pub(super) fn event_name(&self, event: i64) -> Option<&String> {
        self.event_names.iter().find(|(id, _)| *id == event).map(|(_, name)| name)
    }

    /// Forgets the failures that a later request takes the place of.
    pub(super) fn supersede_failures(&mut self, request: &Request) {
        self.failed.retain(|failed| subject(&failed.request) != subject(request));
    }

    pub(super) fn note_failure(&mut self, request: &Request, reason: Option<Refusal>) {
        let event_name = match request {
            Request::Direct { event, .. } => self.event_name(*event).cloned().unwrap_or_default(),
            Request::CreateEvent { plan, .. } => plan.name.clone(),
            _ => return,
        };
        self.supersede_failures(request);
        self.failed.push(FailedChange { event_name, request: request.clone(), reason });
    }
}

impl Online {
    pub fn failed_changes(&self) -> &[FailedChange] {
        &self.saved.failed
    }

    pub(super) fn direction_refused(&mut self, request: &Request, reason: Refusal) {
        self.saved.note_failure(request, Some(reason));
        self.events.ask_again();
        if let Request::Direct { event, .. } = *request {
            self.events.is_behind |= self.events.watched == Some(event);
        }
        self.outputs.push(Output::ChangeFailed);
    }

    /// Whether the last result that was tapped for a board was refused, because somebody else had changed it.
    pub fn was_overtaken(&self, event: i64, round: usize, board: usize) -> bool {
        self.saved.failed.iter().any(|failed| {
            failed.reason == Some(Objection::ChangedMeanwhile.into())
                && subject(&failed.request) == Some((event, Subject::Board { round, board }))
        })
    }
}

//! The event on real boards that the player is running, kept on the device for when the server is away.
//!
//! A large event takes long to write, and results come by the hundred. So each step goes in a short journal in the
//! [`Membership`](crate::saved::Membership), and the event itself is written only when the journal cannot account for it.

use gomoku_events::{Phase, Step, Venue};
use gomoku_protocol::{EventView, Involvement};

use super::Online;
use crate::saved::{EventJournal, RunningEvent};

/// After this many steps the event is written again, so that the journal stays short.
const LONGEST_JOURNAL: usize = 40;

#[derive(Debug, Default)]
pub(crate) struct Running {
    /// What the file and the journal come to. It lacks the directions that are waiting for an answer.
    event: Option<RunningEvent>,
    is_file_stale: bool,
}

impl Running {
    pub fn view(&self) -> Option<&EventView> {
        self.event.as_ref().map(|event| &event.view)
    }

    pub const fn file(&self) -> Option<&RunningEvent> {
        self.event.as_ref()
    }

    /// Whether the file has to be written or deleted. Asking settles that.
    pub const fn take_staleness(&mut self) -> bool {
        std::mem::replace(&mut self.is_file_stale, false)
    }

    pub(super) fn forget(&mut self) {
        self.is_file_stale |= self.event.take().is_some();
    }
}

impl Online {
    /// Takes up the event that the last run left.
    pub fn resume_running_event(&mut self, RunningEvent { mut view }: RunningEvent) {
        let follows = (view.id, view.version);
        let journal = self.saved.event_journal.take().filter(|journal| journal.follows == follows);
        let journal = journal.unwrap_or(EventJournal { follows, steps: Vec::new() });
        for step in &journal.steps {
            take_step(&mut view, step);
        }
        self.saved.event_journal = Some(journal);
        self.events.list = vec![Involvement {
            event: view.id,
            name: view.plan.name.clone(),
            is_organiser: true,
            is_expected: false,
            call: None,
            expires: view.desk.as_ref().and_then(|desk| desk.expires),
        }];
        self.running.event = Some(RunningEvent { view: view.clone() });
        self.show_view(view);
        self.events.is_altered = true;
    }

    /// Takes in the server's view of an event.
    pub(super) fn keep_running_event(&mut self, view: &EventView) {
        let kept = self.running.view().filter(|kept| kept.id == view.id);
        if view.desk.is_none() || view.plan.venue != Venue::Boards || view.phase == Phase::Finished {
            if kept.is_some() {
                self.forget_running_event();
            }
            return;
        }
        let has_room = self.saved.event_journal.as_ref().is_some_and(|it| it.steps.len() < LONGEST_JOURNAL);
        if has_room && kept.is_some_and(|kept| kept.desk == view.desk) {
            return;
        }
        self.running = Running { event: Some(RunningEvent { view: view.clone() }), is_file_stale: true };
        self.saved.event_journal = Some(EventJournal { follows: (view.id, view.version), steps: Vec::new() });
    }

    /// The server has taken a step that the player asked for.
    pub(super) fn note_confirmed_step(&mut self, event: i64, step: &Step) {
        if let Some(running) = self.running.event.as_mut().filter(|running| running.view.id == event)
            && let Some(journal) = &mut self.saved.event_journal
        {
            take_step(&mut running.view, step);
            journal.steps.push(step.clone());
        }
    }

    pub(super) fn forget_running_event(&mut self) {
        self.running.forget();
        self.saved.event_journal = None;
    }
}

fn take_step(view: &mut EventView, step: &Step) {
    if let Some(desk) = &mut view.desk {
        // If it does not fit, the next view will have it.
        let _ = desk.event.take(step.clone(), 0);
        view.phase = desk.event.phase();
    }
}

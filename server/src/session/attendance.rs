//! What connections mean to events.
//!
//! The server cannot tell a player who stays away from one whose network is down. So a round's wait ends in forfeits only
//! when some of the event's players have been in touch for the whole of it, up to that moment. What happened before, like
//! a game that was finished or a player who came, shows nothing about the wait.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use gomoku_protocol::State;

use crate::gate::{Origin, Pass};
use crate::node::Node;
use crate::reach::IN_TOUCH_MS;

/// A longer silence than this is a break in a connection.
const BREAK: Duration = Duration::from_millis(IN_TOUCH_MS as u64);
/// How long an event is remembered after the last word from any of its players.
const REMEMBERED: Duration = Duration::from_hours(3);
/// How often an event's wait is looked at, however many players it has.
const CHECKS: Duration = Duration::from_secs(1);

/// A stretch of time throughout which somebody was in touch.
#[derive(Clone, Copy)]
struct Contact {
    since: Instant,
    until: Instant,
}

struct EventContact {
    contact: Contact,
    checked: Instant,
    has_remote_players: bool,
}

/// By event, how long its players have been in touch with this node, one taking over from another.
#[derive(Default)]
pub struct Attendance(Mutex<HashMap<i64, EventContact>>);

impl Attendance {
    fn events(&self) -> MutexGuard<'_, HashMap<i64, EventContact>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds one player's contact, which lasts until now. Gives the length of the event's, if it is time for a check.
    /// A player on the server's own computer is heard even when the network is down, so they count only where no player is on another.
    fn add(&self, event: i64, own: Contact, is_local: bool) -> Option<Duration> {
        let mut events = self.events();
        let known =
            events.entry(event).or_insert(EventContact { contact: own, checked: own.since, has_remote_players: false });
        if is_local && known.has_remote_players {
            return None;
        }
        known.has_remote_players = !is_local;
        let overlaps = own.since <= known.contact.until;
        known.contact.since = if overlaps { known.contact.since.min(own.since) } else { own.since };
        known.contact.until = own.until;
        if own.until.duration_since(known.checked) < CHECKS {
            return None;
        }
        known.checked = own.until;
        Some(own.until - known.contact.since)
    }

    /// Forgets the events whose players have gone.
    pub fn tidy(&self) {
        self.events().retain(|_, known| known.contact.until.elapsed() < REMEMBERED);
    }
}

/// One connection's part in its account's events.
pub(super) struct Attendee {
    /// The connection's place at its address, once it has signed in.
    pub pass: Option<Pass>,
    contact: Contact,
    /// The online events that have games to come for this player.
    expected_in: Vec<i64>,
}

impl Attendee {
    pub fn new() -> Self {
        let now = Instant::now();
        Self { pass: None, contact: Contact { since: now, until: now }, expected_in: Vec::new() }
    }

    /// Takes in the player's state. A hall full of an event's players shares one address, so they are counted apart.
    pub fn see(&mut self, state: &State, node: &Node, origin: Origin) {
        self.expected_in = state.events.iter().filter(|each| each.is_expected).map(|each| each.event).collect();
        if let Some(pass) = &mut self.pass
            && state.events.iter().any(|each| !each.is_organiser || each.is_expected)
        {
            pass.count_as_entrant();
            node.limits.note_entrant(origin, state.profile.id);
        }
    }

    /// Notes any frame from the client, which may show that a wait is over.
    pub fn hear(&mut self, node: &Arc<Node>, origin: Origin) {
        let now = Instant::now();
        if now - self.contact.until > BREAK {
            self.contact.since = now;
        }
        self.contact.until = now;
        for &event in &self.expected_in {
            if let Some(reachable) = node.attendance.add(event, self.contact, node.is_own_computer(origin)) {
                let node = node.clone();
                // The player's own request is not kept waiting, and a check that fails is made again.
                tokio::spawn(async move {
                    node.writer.submit(None, move |tx| Box::pin(tx.end_wait(event, reachable))).await
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn players_take_over_from_each_other_but_a_gap_starts_the_count_again() {
        let attendance = Attendance::default();
        let start = Instant::now();
        let hear_from = |is_local, since, until| {
            let [since, until] = [since, until].map(|seconds| start + Duration::from_secs(seconds));
            attendance.add(1, Contact { since, until }, is_local).map(|length| length.as_secs())
        };
        let hear = |since, until| hear_from(false, since, until);
        assert_eq!(hear(0, 20), Some(20));
        assert_eq!(hear(15, 40), Some(40));
        assert_eq!(hear(15, 40), None);
        assert_eq!(hear_from(true, 0, 102), None);
        assert_eq!(hear(100, 105), Some(5));
    }
}

//! How long each event's players have been in touch.
//!
//! The server cannot tell a player who stays away from one whose network is down. So a round's wait ends in forfeits only
//! when some of the event's players have been in touch for the whole of it, up to that moment. What happened before, like
//! a game that was finished or a player who came, shows nothing about the wait.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// How long an event is remembered after the last word from any of its players.
const REMEMBERED: Duration = Duration::from_hours(3);
/// How often an event's wait is looked at, however many players it has.
const CHECKS: Duration = Duration::from_secs(1);

/// A stretch of time throughout which somebody was in touch.
#[derive(Clone, Copy)]
pub struct Contact {
    pub since: Instant,
    pub until: Instant,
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
    pub fn add(&self, event: i64, own: Contact, is_local: bool) -> Option<Duration> {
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

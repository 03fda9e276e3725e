//! How long each event's players have been in touch.
//!
//! The server cannot tell a player who stays away from one whose network is down. So a round's wait ends in forfeits only
//! when some of the event's players have been in touch for the whole of it, up to that moment. What happened before, like
//! a game that was finished or a player who came, shows nothing about the wait.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::{REMEMBERED, Stretch};
use crate::ids::EventId;

/// How often an event's wait is looked at, however many players it has.
const CHECKS: Duration = Duration::from_secs(1);

struct EventContact {
    stretch: Stretch,
    checked: Instant,
}

/// By event, how long its players have been in touch with this node, one taking over from another.
#[derive(Default)]
pub struct Attendance(Mutex<HashMap<EventId, EventContact>>);

impl Attendance {
    fn events(&self) -> MutexGuard<'_, HashMap<EventId, EventContact>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds one player's stretch, which lasts until now. Gives the length of the event's, if it is time for a check.
    /// A player on the server's own computer counts only where no player is on another.
    pub fn add(&self, event: EventId, own: Stretch) -> Option<Duration> {
        let mut events = self.events();
        let known = events.entry(event).or_insert(EventContact { stretch: own, checked: own.since });
        if own.is_local && !known.stretch.is_local {
            return None;
        }
        let overlaps = own.since <= known.stretch.until;
        known.stretch = Stretch { since: if overlaps { known.stretch.since.min(own.since) } else { own.since }, ..own };
        if own.until.duration_since(known.checked) < CHECKS {
            return None;
        }
        known.checked = own.until;
        Some(own.until - known.stretch.since)
    }

    /// Forgets the events whose players have gone.
    pub fn tidy(&self) {
        self.events().retain(|_, known| known.stretch.until.elapsed() < REMEMBERED);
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
            attendance.add(EventId(1), Stretch { since, until, is_local }).map(|length| length.as_secs())
        };
        let hear = |since, until| hear_from(false, since, until);
        assert_eq!(hear(0, 20), Some(20));
        assert_eq!(hear(15, 40), Some(40));
        assert_eq!(hear(15, 40), None);
        assert_eq!(hear_from(true, 0, 102), None);
        assert_eq!(hear(100, 105), Some(5));
    }
}

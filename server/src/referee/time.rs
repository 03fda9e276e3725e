//! A match's turns and main clock, by the server's time.

use std::time::Duration;

use gomoku_protocol::Reason;
use gomoku_rules::{Clock, Stone, TimeControl};
use serde::{Deserialize, Serialize};

use super::Match;
use crate::clock::DAY_MS;
use crate::ids::PlayerId;
use crate::reach::{IN_TOUCH_MS, Outage, Resumed, Sighting};

/// After an outage the player on move has at least this long, which their app needs in order to reconnect.
const RECONNECT_MS: i64 = 5000;
/// Nodes that notice the same outage agree on its end to within this long.
const SAME_OUTAGE_MS: i64 = 1000;
/// A game that seems deserted is left this long, for another node that may have one of its players.
const OTHER_NODES_MS: i64 = 2000;
/// After an outage or a restore, the player on move in a slow game has this long. No turn is shorter.
pub const SLOW_GRACE_MS: i64 = DAY_MS;

/// The time that outages have added to the present turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct GivenBack {
    pub ms: u32,
    /// When the latest of them ended.
    at: i64,
}

impl Match {
    /// Gives a game that has just been made a main clock.
    pub fn start_clock(&mut self, control: TimeControl, now: i64) {
        self.clock = Some(Clock::new(control));
        self.begin_turn(now);
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.clock.map(|clock| clock.control())
    }

    /// Whether it is played over days.
    pub fn is_slow(&self) -> bool {
        self.time_control().is_some_and(TimeControl::is_slow)
    }

    /// Ends a slow game if its turn has run out, unless that was during an outage or soon after a long one: the player may
    /// have tried to move. Each turn is spared once, so that games end on a server that is seldom running too.
    pub fn check_slow_turn(&mut self, now: i64, resumed: Resumed) {
        if self.given_back.is_none() && self.is_overdue(now) {
            self.grant_slow_grace(if self.is_overdue(resumed.after_any) {
                resumed.after_any
            } else {
                resumed.after_long
            });
        }
        self.expire(now);
    }

    /// Leaves the player on move at least [`SLOW_GRACE_MS`] from a time.
    pub fn grant_slow_grace(&mut self, from: i64) {
        let added = from + SLOW_GRACE_MS - self.deadline;
        if self.ending.is_none() && added > 0 {
            self.add_to_turn(added, from);
        }
    }

    /// `at` is the end of the outage that is being made up for.
    fn add_to_turn(&mut self, added: i64, at: i64) {
        let earlier = self.given_back.map_or(0, |given| given.ms);
        let ms = (i64::from(earlier) + added).clamp(0, u32::MAX.into()) as u32;
        self.given_back = Some(GivenBack { ms, at });
        self.deadline += added;
    }

    pub fn is_overdue(&self, now: i64) -> bool {
        self.deadline().is_some_and(|deadline| now >= deadline)
    }

    /// The player on move loses if their turn has run out.
    pub fn expire(&mut self, now: i64) {
        if self.is_overdue(now) {
            self.quitter = Some(self.contest.decider());
            self.end(Some(self.contest.decider().opponent()), Reason::Time);
        }
    }

    /// Ends the game if its turn had run out by `served`, the latest time at which the service could be reached.
    pub fn check_turn_timeout(&mut self, served: i64, last_seen: impl Fn(PlayerId) -> Option<Sighting>) {
        let mover = self.contest.decider();
        let sightings = [mover, mover.opponent()].map(|stone| last_seen(self.side(stone).player));
        if !self.was_cut_off(sightings) {
            self.expire(served);
        } else if self.is_overdue(served - OTHER_NODES_MS) {
            self.call_off();
        }
    }

    /// Whether both players are missing for a reason that is probably not their own. The player on move comes first.
    fn was_cut_off(&self, sightings: [Option<Sighting>; 2]) -> bool {
        let was_either_seen_since = |time: i64| sightings.iter().flatten().any(|sighting| sighting.at >= time);
        let gave_up_in_outage = self.given_back.is_some_and(|given| !was_either_seen_since(given.at - SAME_OUTAGE_MS));
        // An event's players mostly share one room, whose Wi-Fi can fail while the rest of the world plays on.
        let has_mover_left = sightings[0].is_some_and(|sighting| sighting.is_away);
        let lost_their_room =
            self.fixture.is_some() && !has_mover_left && !was_either_seen_since(self.deadline - IN_TOUCH_MS);
        gave_up_in_outage || lost_their_room
    }

    /// Adds to the present turn as much of an outage as fell within it.
    pub fn give_back(&mut self, outage: Outage) {
        let Outage { from, to } = outage;
        let is_done_already = self.given_back.is_some_and(|given| (given.at - to).abs() < SAME_OUTAGE_MS);
        if self.ending.is_some() || self.is_overdue(from) || is_done_already {
            return;
        }
        let left = (self.deadline - from).max(RECONNECT_MS).min(self.turn_ms.into());
        let added = to + left - self.deadline;
        let has_begun_since = from <= to && added <= 0;
        if !has_begun_since {
            self.add_to_turn(added, to);
        }
    }

    pub fn left_ms(&self, now: i64) -> u32 {
        self.deadline().map_or(0, |deadline| (deadline - now).clamp(0, self.turn_ms.into()) as u32)
    }

    /// Charges a player for the turn that they have just finished, and starts the next.
    pub(super) fn hand_over(&mut self, from: Stone, now: i64) {
        // A move that counts was made in time, however narrowly.
        let taken = self.turn_ms - self.left_ms(now).max(1);
        if let Some(clock) = &mut self.clock {
            clock.spend(from, Duration::from_millis(taken.into()));
            clock.end_turn(from);
        }
        self.begin_turn(now);
    }

    /// In an event, a main clock does not keep anybody waiting long for a player who never makes a move.
    fn begin_turn(&mut self, now: i64) {
        if let Some(clock) = self.clock {
            let most = self.fixture.as_ref().filter(|_| !self.have_both_played()).map_or(u32::MAX, |it| it.wait_ms);
            self.turn_ms = most.min(clock.left(self.contest.decider()).as_millis() as u32);
        }
        self.deadline = now + i64::from(self.turn_ms);
        self.given_back = None;
    }
}

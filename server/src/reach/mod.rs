//! Whether players can reach the service, and so whether their clocks run. No I/O, and the time is an argument.
//!
//! The service is *served* up to some time. Usually that is now. But when all the accounts that were in touch fall silent
//! together, the server's own network has probably failed, and the time stays where it is. It stays there too while no
//! node is running. No turn runs out beyond that time, and when it jumps forward, the jump is an [`Outage`] that every
//! live game is given back.

mod attendance;
mod contacts;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use attendance::Attendance;
pub use contacts::{Contacts, Departure, Sighting, Stretch};
use serde::{Deserialize, Serialize};

/// A quiet node asks its clients for a sign of life after this long.
pub const PROBE_AFTER_MS: i64 = 1000;
/// A silence of this length is an outage. It leaves two seconds for an answer to a probe.
pub const SHORTEST_OUTAGE_MS: i64 = 3000;
/// Clients speak every five seconds, so one that has been heard within this long is in touch.
pub const IN_TOUCH_MS: i64 = 8000;
pub const IN_TOUCH: Duration = Duration::from_millis(IN_TOUCH_MS as u64);
/// How long an account or an event is remembered after the last word from it. It is as long as the longest main clock.
const REMEMBERED: Duration = Duration::from_hours(3);
/// After this long, a silence is taken to mean that everybody has gone home.
const LONGEST_SILENCE_MS: i64 = 60 * 60 * 1000;

/// A stretch in which the service could not be reached. It runs backwards if the computer's clock was set back.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Outage {
    pub from: i64,
    pub to: i64,
}

/// An outage of this length may have taken the time that a player had set aside for a slow game.
const LONG_OUTAGE_MS: i64 = 60 * 60 * 1000;

/// When the service was last back from an outage.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resumed {
    pub after_any: i64,
    pub after_long: i64,
}

impl Resumed {
    pub const fn note(&mut self, outage: Outage) {
        self.after_any = outage.to;
        // A new database has never been served.
        if outage.from > 0 && outage.to - outage.from >= LONG_OUTAGE_MS {
            self.after_long = outage.to;
        }
    }

    /// Combines what two nodes know. Neither time is left in the future, as it could be if the clock was set back.
    pub fn latest(self, other: Self, now: i64) -> Self {
        Self {
            after_any: self.after_any.max(other.after_any).min(now),
            after_long: self.after_long.max(other.after_long).min(now),
        }
    }
}

/// When a node last heard from any account, and who was in touch at that time. They are counted only until the
/// evidence tells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    pub heard: i64,
    /// The accounts that were on their players' screens.
    pub present: u32,
    /// Those that were in the background, and so might be frozen at any moment.
    pub away: u32,
}

impl Evidence {
    /// What several nodes show between them.
    fn combined(all: &[Self]) -> Option<Self> {
        let heard = all.iter().map(|each| each.heard).max()?;
        let recent = || all.iter().filter(|each| heard - each.heard <= IN_TOUCH_MS);
        Some(Self {
            heard,
            present: recent().map(|each| each.present).sum(),
            away: recent().map(|each| each.away).sum(),
        })
    }

    /// Whether a silence from all of these accounts would point to the server. One phone in a tunnel does not, and nor do
    /// any number that were about to sleep.
    const fn is_telling(self) -> bool {
        self.present >= 1 && self.present + self.away >= 2
    }
}

/// What a node writes down at each beat, for the other nodes and for whichever one starts after it has died.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub served: i64,
    /// `None` if the node has heard from nobody since it started.
    pub evidence: Option<Evidence>,
    #[serde(default)]
    pub resumed: Resumed,
}

/// All that a node knows at a beat.
pub struct Knowledge<'a> {
    pub now: i64,
    pub has_live_games: bool,
    /// The latest served times of all nodes, living or dead, and this one too.
    pub served: &'a [i64],
    /// That of the living nodes, and this one too.
    pub evidence: &'a [Evidence],
    /// No other node is running, and this one has not served since it started. So any gap was an outage.
    pub is_restart: bool,
}

/// What follows from it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Assessment {
    pub served: i64,
    /// One that has just ended.
    pub outage: Option<Outage>,
    /// The service seems to be out of reach now, so the clocks stand still.
    pub is_cut_off: bool,
}

impl Knowledge<'_> {
    pub fn assess(&self) -> Assessment {
        let now = self.now;
        // The nearest is not the latest when the computer's clock has been set back.
        let before = self.served.iter().copied().min_by_key(|served| (now - served).abs()).unwrap_or(0);
        let is_unbroken =
            |evidence: &Evidence| before - evidence.heard < SHORTEST_OUTAGE_MS && now - before < LONGEST_SILENCE_MS;
        let served = match Evidence::combined(self.evidence) {
            _ if !self.has_live_games => now,
            // A server that has started again may be at another address, or have no network yet.
            None => return Assessment { served: before, outage: None, is_cut_off: true },
            Some(evidence) if evidence.is_telling() && is_unbroken(&evidence) => evidence.heard.max(before).min(now),
            Some(_) => now,
        };
        let is_outage = self.is_restart || (served - before).abs() >= SHORTEST_OUTAGE_MS;
        Assessment {
            served,
            outage: is_outage.then_some(Outage { from: before, to: served }),
            is_cut_off: now - served >= SHORTEST_OUTAGE_MS,
        }
    }
}

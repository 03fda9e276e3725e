//! When this node last heard from each account, on any of its connections.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::{Evidence, IN_TOUCH, PROBE_AFTER_MS, SHORTEST_OUTAGE_MS};

/// Longer than a node that is being reached stays silent while games are live, and shorter than any outage.
const LONG_SILENCE: Duration = Duration::from_millis((SHORTEST_OUTAGE_MS - PROBE_AFTER_MS) as u64);
/// Connections that one failure cuts all close within this long.
const TOGETHER: Duration = Duration::from_millis(PROBE_AFTER_MS as u64);
/// It is as long as the longest main clock.
const REMEMBERED: Duration = Duration::from_hours(3);

/// When a player was last heard from.
#[derive(Debug, Clone, Copy)]
pub struct Sighting {
    pub at: i64,
    /// Their app had said that it was leaving the screen.
    pub is_away: bool,
}

/// How a connection ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Departure {
    /// The client closed it, as a page does when it is reloaded.
    Goodbye,
    /// It broke, or fell silent.
    Dropped,
}

#[derive(Debug)]
struct Contact {
    /// The account's newest connection. What its older ones do means nothing.
    connection: i64,
    /// It comes from the server's own computer, and so is heard even when the network is down.
    is_local: bool,
    is_away: bool,
    heard: Instant,
    ended: Option<(Departure, Instant)>,
}

impl Contact {
    fn was_in_touch_at(&self, time: Instant) -> bool {
        match self.ended {
            Some((Departure::Goodbye, _)) => false,
            Some((Departure::Dropped, ended)) if ended + TOGETHER < time => false,
            _ => time <= self.heard + IN_TOUCH,
        }
    }
}

#[derive(Debug, Default)]
pub struct Contacts {
    accounts: HashMap<i64, Contact>,
    last_heard: Option<Instant>,
    last_heard_remotely: Option<Instant>,
    /// A long silence has ended since the last beat.
    has_woken: bool,
}

impl Contacts {
    /// An account has signed in.
    pub fn arrive(&mut self, player: i64, connection: i64, is_local: bool, now: Instant) {
        self.accounts.insert(player, Contact { connection, is_local, is_away: false, heard: now, ended: None });
        self.hear(player, now);
    }

    /// Any frame has come from an account.
    pub fn hear(&mut self, player: i64, now: Instant) {
        let Some(contact) = self.accounts.get_mut(&player) else { return };
        contact.heard = now;
        let mut before = self.last_heard.replace(now);
        if !contact.is_local {
            before = self.last_heard_remotely.replace(now);
        }
        self.has_woken |= before.is_none_or(|before| now - before >= LONG_SILENCE);
    }

    /// The app has left the player's screen.
    pub fn go_away(&mut self, player: i64, connection: i64) {
        if let Some(contact) = self.newest(player, connection) {
            contact.is_away = true;
        }
    }

    pub fn depart(&mut self, player: i64, connection: i64, departure: Departure, now: Instant) {
        if let Some(contact) = self.newest(player, connection) {
            contact.ended = Some((departure, now));
        }
    }

    fn newest(&mut self, player: i64, connection: i64) -> Option<&mut Contact> {
        self.accounts.get_mut(&player).filter(|contact| contact.connection == connection)
    }

    /// Whether an outage may just have ended. If so, its time has to be given back before any request is carried out.
    pub const fn take_has_woken(&mut self) -> bool {
        std::mem::replace(&mut self.has_woken, false)
    }

    /// Other computers' evidence, if they have any that tells, and otherwise everybody's. `unix_ms` is `now` by the
    /// database's clock.
    pub fn evidence(&mut self, now: Instant, unix_ms: i64) -> Option<Evidence> {
        self.accounts.retain(|_, contact| now < contact.heard + REMEMBERED);
        let count = |heard: Instant, with_local: bool| {
            let mut evidence = Evidence { heard: unix_ms - ms_between(heard, now), present: 0, away: 0 };
            for contact in self.accounts.values() {
                if contact.was_in_touch_at(heard) && (with_local || !contact.is_local) {
                    evidence.away += u32::from(contact.is_away);
                    evidence.present += u32::from(!contact.is_away);
                }
            }
            evidence
        };
        let remote = self.last_heard_remotely.map(|heard| count(heard, false));
        remote.filter(|remote| remote.is_telling()).or_else(|| Some(count(self.last_heard?, true)))
    }

    /// `unix_ms` is `now` by the database's clock.
    pub fn sighting(&self, player: i64, now: Instant, unix_ms: i64) -> Option<Sighting> {
        let contact = self.accounts.get(&player)?;
        Some(Sighting { at: unix_ms - ms_between(contact.heard, now), is_away: contact.is_away })
    }
}

fn ms_between(earlier: Instant, later: Instant) -> i64 {
    later.saturating_duration_since(earlier).as_millis() as i64
}

//! When this node last heard from each account, on any of its connections.

use std::collections::{BTreeSet, HashMap};
use std::time::{Duration, Instant};

use super::{Evidence, IN_TOUCH, PROBE_AFTER_MS, REMEMBERED, SHORTEST_OUTAGE_MS};
use crate::ids::{ConnectionId, PlayerId};

/// Longer than a node that is being reached stays silent while games are live, and shorter than any outage.
const LONG_SILENCE: Duration = Duration::from_millis((SHORTEST_OUTAGE_MS - PROBE_AFTER_MS) as u64);
/// Connections that one failure cuts all close within this long.
const TOGETHER: Duration = Duration::from_millis(PROBE_AFTER_MS as u64);

/// When a player was last heard from.
#[derive(Debug, Clone, Copy)]
pub struct Sighting {
    pub at: i64,
    /// Their app had said that it was leaving the screen.
    pub is_away: bool,
}

/// A stretch of time throughout which somebody was in touch.
#[derive(Debug, Clone, Copy)]
pub struct Stretch {
    pub since: Instant,
    pub until: Instant,
    /// They are on the server's own computer, and so are heard even when the network is down.
    pub is_local: bool,
}

/// How a connection ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Departure {
    /// The client closed it, as a page does when it is reloaded.
    Goodbye,
    /// It broke, or fell silent.
    Dropped,
}

#[derive(Debug, Clone, Copy)]
struct Link {
    connection: ConnectionId,
    is_away: bool,
}

#[derive(Debug)]
struct Contact {
    /// The account's open connections, or else the one that was last to close.
    links: Vec<Link>,
    /// How and when the last of them closed.
    ended: Option<(Departure, Instant)>,
    /// The latest stretch, which ends when the account was last heard from.
    stretch: Stretch,
}

impl Contact {
    /// No device has the app on its screen.
    fn is_away(&self) -> bool {
        self.links.iter().all(|link| link.is_away)
    }

    fn had_left_by(&self, time: Instant) -> bool {
        self.ended.is_some_and(|(departure, ended)| departure == Departure::Goodbye || ended + TOGETHER < time)
    }
}

#[derive(Debug, Default)]
pub struct Contacts {
    accounts: HashMap<PlayerId, Contact>,
    /// Every account, by when it was last heard from.
    by_time: BTreeSet<(Instant, PlayerId)>,
    last_heard_remotely: Option<Instant>,
    last_heard: Option<Instant>,
    /// A long silence has ended since the last beat.
    has_woken: bool,
}

impl Contacts {
    /// An account has signed in.
    pub fn arrive(&mut self, player: PlayerId, connection: ConnectionId, is_local: bool, now: Instant) {
        let stretch = Stretch { since: now, until: now, is_local };
        let contact = self.accounts.entry(player).or_insert(Contact { links: Vec::new(), ended: None, stretch });
        if contact.ended.take().is_some() {
            contact.links.clear();
            contact.stretch.since = now;
        }
        contact.links.push(Link { connection, is_away: false });
        self.hear(player, is_local, now);
    }

    /// Any frame has come from an account. Gives how long it has been in touch.
    pub fn hear(&mut self, player: PlayerId, is_local: bool, now: Instant) -> Option<Stretch> {
        let stretch = &mut self.accounts.get_mut(&player)?.stretch;
        self.by_time.remove(&(stretch.until, player));
        self.by_time.insert((now, player));
        let since = if now > stretch.until + IN_TOUCH { now } else { stretch.since };
        *stretch = Stretch { since, until: now, is_local };
        let mut before = self.last_heard.replace(now);
        if !is_local {
            before = self.last_heard_remotely.replace(now);
        }
        self.has_woken |= before.is_none_or(|before| now - before >= LONG_SILENCE);
        Some(*stretch)
    }

    /// The app has left the screen of one device.
    pub fn go_away(&mut self, player: PlayerId, connection: ConnectionId) {
        let links = self.accounts.get_mut(&player).into_iter().flat_map(|contact| &mut contact.links);
        for link in links.filter(|link| link.connection == connection) {
            link.is_away = true;
        }
    }

    pub fn depart(&mut self, player: PlayerId, connection: ConnectionId, departure: Departure, now: Instant) {
        let Some(contact) = self.accounts.get_mut(&player) else { return };
        if contact.links.iter().all(|link| link.connection == connection) {
            contact.ended = Some((departure, now));
        } else {
            contact.links.retain(|link| link.connection != connection);
        }
    }

    /// Whether an outage may just have ended. If so, its time has to be given back before any request is carried out.
    pub const fn take_has_woken(&mut self) -> bool {
        std::mem::replace(&mut self.has_woken, false)
    }

    /// Other computers' evidence, if they have any that tells, and otherwise everybody's. `unix_ms` is `now` by the
    /// database's clock.
    pub fn evidence(&mut self, now: Instant, unix_ms: i64) -> Option<Evidence> {
        while let Some(&(heard, player)) = self.by_time.first()
            && heard + REMEMBERED <= now
        {
            self.by_time.pop_first();
            self.accounts.remove(&player);
        }
        let count = |heard: Instant, with_local: bool| {
            let mut evidence = Evidence { heard: unix_ms - ms_between(heard, now), present: 0, away: 0 };
            // Counting stops once the evidence tells, which on a busy node is after two accounts.
            for (time, player) in self.by_time.iter().rev() {
                let contact = &self.accounts[player];
                if evidence.is_telling() || *time + IN_TOUCH < heard {
                    break;
                }
                if !contact.had_left_by(heard) && (with_local || !contact.stretch.is_local) {
                    evidence.away += u32::from(contact.is_away());
                    evidence.present += u32::from(!contact.is_away());
                }
            }
            evidence
        };
        let remote = self.last_heard_remotely.map(|heard| count(heard, false));
        remote.filter(|remote| remote.is_telling()).or_else(|| Some(count(self.last_heard?, true)))
    }

    /// `unix_ms` is `now` by the database's clock.
    pub fn sighting(&self, player: PlayerId, now: Instant, unix_ms: i64) -> Option<Sighting> {
        let contact = self.accounts.get(&player)?;
        Some(Sighting { at: unix_ms - ms_between(contact.stretch.until, now), is_away: contact.is_away() })
    }
}

fn ms_between(earlier: Instant, later: Instant) -> i64 {
    later.saturating_duration_since(earlier).as_millis() as i64
}

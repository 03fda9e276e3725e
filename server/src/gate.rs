//! Counts the connections that are open, in all and by origin.

use std::collections::{BTreeMap, HashMap};
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gomoku_events::Plan;
use tokio::sync::oneshot;

/// One household or school: an IPv4 address or an IPv6 /64.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Origin(IpAddr);

impl From<IpAddr> for Origin {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip @ IpAddr::V4(_) => ip,
        })
    }
}

#[derive(Clone)]
pub struct Gate {
    open: Arc<Mutex<Open>>,
    most: u32,
    most_each: u32,
}

#[derive(Default)]
struct Open {
    total: u32,
    /// How many passes have ever been given.
    given: u64,
    by_origin: HashMap<Origin, Crowd>,
}

#[derive(Default)]
struct Crowd {
    count: u32,
    /// How many of them are players of events. One event's worth does not count against the address.
    entrants: u32,
    /// The passes whose holders have said nothing yet, by number. Dropping a sender evicts the holder.
    silent: BTreeMap<u64, oneshot::Sender<()>>,
}

/// Gives its place back when dropped.
pub struct Pass {
    gate: Gate,
    origin: Origin,
    number: u64,
    is_entrant: bool,
    eviction: oneshot::Receiver<()>,
}

#[derive(Debug, Clone, Copy)]
pub enum Crowded {
    Server,
    Address,
}

impl Gate {
    pub fn new(most: u32, most_each: u32) -> Self {
        Self { open: Arc::default(), most, most_each }
    }

    fn open(&self) -> MutexGuard<'_, Open> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// At a full address, a newcomer takes the place of whoever has been silent longest. So one pupil's idle sockets
    /// cannot shut out a class.
    pub fn admit(&self, origin: Origin) -> Result<Pass, Crowded> {
        let open = &mut *self.open();
        if open.total >= self.most {
            return Err(Crowded::Server);
        }
        let crowd = open.by_origin.entry(origin).or_default();
        if crowd.count - crowd.entrants.min(Plan::MOST_PLAYERS as u32) >= self.most_each {
            crowd.silent.pop_first().ok_or(Crowded::Address)?;
        }
        let (sender, eviction) = oneshot::channel();
        (open.total, open.given, crowd.count) = (open.total + 1, open.given + 1, crowd.count + 1);
        crowd.silent.insert(open.given, sender);
        Ok(Pass { gate: self.clone(), origin, number: open.given, is_entrant: false, eviction })
    }

    pub fn len(&self) -> u32 {
        self.open().total
    }
}

impl Pass {
    /// Notes that the holder is a player of an event.
    pub fn count_as_entrant(&mut self) {
        if !self.is_entrant
            && let Some(crowd) = self.gate.open().by_origin.get_mut(&self.origin)
        {
            self.is_entrant = true;
            crowd.entrants += 1;
        }
    }

    /// Waits for the holder's first words, unless they are evicted first. After that they cannot be.
    pub async fn first<T>(&mut self, words: impl Future<Output = T>) -> Option<T> {
        let words = tokio::select! {
            biased;
            _ = &mut self.eviction => None,
            words = words => Some(words),
        };
        self.gate.open().by_origin.get_mut(&self.origin)?.silent.remove(&self.number).and(words)
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let open = &mut *self.gate.open();
        open.total -= 1;
        if let Some(mut crowd) = open.by_origin.remove(&self.origin).filter(|crowd| crowd.count > 1) {
            crowd.count -= 1;
            crowd.entrants -= u32::from(self.is_entrant);
            crowd.silent.remove(&self.number);
            open.by_origin.insert(self.origin, crowd);
        }
    }
}

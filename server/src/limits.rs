//! How much one address, account or connection may ask for. Each node counts for itself.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZero;
use std::sync::{Arc, Mutex, PoisonError};

use gomoku_protocol::Refusal;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::settings::Settings;

const MESSAGES_A_SECOND: NonZero<u32> = NonZero::new(20).unwrap();
const MESSAGE_BURST: NonZero<u32> = NonZero::new(100).unwrap();
/// Codes that one account may try at once, and in each minute after that.
const GUESS_BURST: NonZero<u32> = NonZero::new(10).unwrap();
const GUESSES_A_MINUTE: NonZero<u32> = NonZero::new(2).unwrap();
/// Codes that an address may try in an hour, for each connection that it is allowed.
const GUESSES_AN_HOUR: NonZero<u32> = NonZero::new(5).unwrap();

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

/// Counts what is open, in all and by origin.
#[derive(Clone)]
pub struct Gate {
    open: Arc<Mutex<(u32, HashMap<Origin, u32>)>>,
    most: u32,
    most_each: u32,
}

/// Gives its place back when dropped.
pub struct Pass(Gate, Origin);

#[derive(Debug, Clone, Copy)]
pub enum Crowded {
    Server,
    Address,
}

impl Gate {
    pub fn new(most: u32, most_each: u32) -> Self {
        Self { open: Arc::default(), most, most_each }
    }

    pub fn admit(&self, origin: Origin) -> Result<Pass, Crowded> {
        let (total, each) = &mut *self.open.lock().unwrap_or_else(PoisonError::into_inner);
        if *total >= self.most {
            return Err(Crowded::Server);
        }
        let count = each.entry(origin).or_default();
        if *count >= self.most_each {
            return Err(Crowded::Address);
        }
        (*total, *count) = (*total + 1, *count + 1);
        Ok(Pass(self.clone(), origin))
    }

    pub fn len(&self) -> u32 {
        self.open.lock().unwrap_or_else(PoisonError::into_inner).0
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let (total, each) = &mut *self.0.open.lock().unwrap_or_else(PoisonError::into_inner);
        *total -= 1;
        if let Some(count) = each.remove(&self.1).filter(|&count| count > 1) {
            each.insert(self.1, count - 1);
        }
    }
}

pub struct Limits {
    /// WebSockets.
    pub sockets: Gate,
    /// Connections that are still speaking HTTP.
    pub requests: Gate,
    accounts: DefaultKeyedRateLimiter<Origin>,
    guesses_by_origin: DefaultKeyedRateLimiter<Origin>,
    guesses_by_player: DefaultKeyedRateLimiter<i64>,
    /// Apart, because it takes no account and could otherwise use up a class's share.
    guesses_on_web: DefaultKeyedRateLimiter<Origin>,
}

impl Limits {
    pub fn new(settings: &Settings) -> Self {
        let (most, each) = (settings.max_connections.get(), settings.per_address);
        let few = Quota::per_minute(GUESSES_A_MINUTE).allow_burst(GUESS_BURST);
        Self {
            sockets: Gate::new(most, each.get()),
            // Roomier, so that one socket too many is refused with a reason. A proxy speaks for everyone.
            requests: Gate::new(most.max(1024), if settings.behind_proxy { u32::MAX } else { each.get().max(1024) }),
            accounts: RateLimiter::keyed(Quota::per_hour(each)),
            guesses_by_origin: RateLimiter::keyed(Quota::per_hour(each.saturating_mul(GUESSES_AN_HOUR))),
            guesses_by_player: RateLimiter::keyed(few),
            guesses_on_web: RateLimiter::keyed(few),
        }
    }

    pub fn messages() -> DefaultDirectRateLimiter {
        RateLimiter::direct(Quota::per_second(MESSAGES_A_SECOND).allow_burst(MESSAGE_BURST))
    }

    pub fn new_account(&self, origin: Origin) -> Result<(), Refusal> {
        self.accounts.check_key(&origin).map_err(|_| Refusal::TooManyAccounts)
    }

    pub fn guess(&self, origin: Origin, player: i64) -> Result<(), Refusal> {
        // The account first, so that one pupil cannot use up the class's share.
        let own = self.guesses_by_player.check_key(&player);
        own.and_then(|()| self.guesses_by_origin.check_key(&origin)).map_err(|_| Refusal::TooManyGuesses)
    }

    pub fn guess_on_web(&self, origin: Origin) -> Result<(), Refusal> {
        self.guesses_on_web.check_key(&origin).map_err(|_| Refusal::TooManyGuesses)
    }

    /// Forgets those who have their whole allowance back.
    pub fn tidy(&self) {
        self.accounts.retain_recent();
        self.guesses_by_origin.retain_recent();
        self.guesses_by_player.retain_recent();
        self.guesses_on_web.retain_recent();
    }
}

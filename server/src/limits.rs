//! How much one address, account or connection may ask for. Each node counts for itself.

use std::collections::{HashMap, HashSet};
use std::num::NonZero;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use gomoku_events::Plan;
use gomoku_protocol::Refusal;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::gate::{Gate, Origin, Pass};
use crate::ids::PlayerId;
use crate::settings::Settings;

const MESSAGES_A_SECOND: NonZero<u32> = NonZero::new(20).unwrap();
const MESSAGE_BURST: NonZero<u32> = NonZero::new(100).unwrap();
/// Codes that one account may try at once beyond its free misses, and in each minute after that.
const GUESS_BURST: NonZero<u32> = NonZero::new(10).unwrap();
const GUESSES_A_MINUTE: NonZero<u32> = NonZero::new(2).unwrap();
/// Codes that an address may try in an hour, for each connection that it is allowed.
const GUESSES_AN_HOUR: NonZero<u32> = NonZero::new(5).unwrap();
/// The kilobytes of files that an address may send at once, and in each second after that. They keep one address from
/// filling the disk through many accounts.
const UPLOAD_BURST: NonZero<u32> = NonZero::new(256 << 10).unwrap();
const UPLOADS_A_SECOND: NonZero<u32> = NonZero::new(4).unwrap();

/// Until an account has tried this many wrong codes, with no quiet hour between them, its tries are not limited.
const FREE_MISSES: u32 = 2;
/// The open files that are kept back for the database, the log and the like.
const OWN_FILES: u32 = 32;

/// The players of events who have been seen at one address within an hour. Each lets it make one more account.
struct Entrants {
    since: Instant,
    /// At most one event's worth.
    players: HashSet<PlayerId>,
    accounts_made: usize,
}

pub struct Limits {
    /// WebSockets.
    pub sockets: Gate,
    /// Connections that are still speaking HTTP.
    requests: Gate,
    /// How many connections of both kinds the system leaves room for.
    room: u32,
    /// Each account's wrong codes, and when the last was tried.
    misses: Mutex<HashMap<PlayerId, (u32, Instant)>>,
    accounts: DefaultKeyedRateLimiter<Origin>,
    entrants: Mutex<HashMap<Origin, Entrants>>,
    guesses_by_origin: DefaultKeyedRateLimiter<Origin>,
    guesses_by_player: DefaultKeyedRateLimiter<PlayerId>,
    /// Apart, because it takes no account and could otherwise use up a class's share.
    guesses_on_web: DefaultKeyedRateLimiter<Origin>,
    uploads: DefaultKeyedRateLimiter<Origin>,
}

impl Limits {
    pub fn new(settings: &Settings) -> Self {
        let (most, each) = (settings.max_connections.get(), settings.per_address);
        let few = Quota::per_minute(GUESSES_A_MINUTE).allow_burst(GUESS_BURST);
        let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(u64::MAX);
        let room = u32::try_from(files).unwrap_or(u32::MAX).saturating_sub(OWN_FILES).max(2);
        // Some are left over, to answer /healthz and to say that the server is full.
        let sockets = room - (room / 4).clamp(1, 64);
        if sockets < most {
            tracing::warn!(files, sockets, "the limit on open files allows fewer connections than --max-connections");
        }
        Self {
            room,
            misses: Mutex::default(),
            entrants: Mutex::default(),
            sockets: Gate::new(most.min(sockets), each.get()),
            // Roomier, so that one socket too many is refused with a reason. A proxy speaks for everyone.
            requests: Gate::new(most.max(1024), if settings.behind_proxy { u32::MAX } else { each.get().max(1024) }),
            accounts: RateLimiter::keyed(Quota::per_hour(each)),
            guesses_by_origin: RateLimiter::keyed(Quota::per_hour(each.saturating_mul(GUESSES_AN_HOUR))),
            guesses_by_player: RateLimiter::keyed(few),
            guesses_on_web: RateLimiter::keyed(few),
            uploads: RateLimiter::keyed(Quota::per_second(UPLOADS_A_SECOND).allow_burst(UPLOAD_BURST)),
        }
    }

    /// For a connection that has just been accepted.
    pub fn request(&self, origin: Origin) -> Option<Pass> {
        (self.sockets.len() + self.requests.len() < self.room).then(|| self.requests.admit(origin).ok())?
    }

    fn misses(&self) -> MutexGuard<'_, HashMap<PlayerId, (u32, Instant)>> {
        self.misses.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes that a code was wrong.
    pub fn miss(&self, player: PlayerId) {
        let mut misses = self.misses();
        let count = misses.get(&player).map_or(0, |miss| miss.0);
        misses.insert(player, (count.saturating_add(1), Instant::now()));
    }

    pub fn messages() -> DefaultDirectRateLimiter {
        RateLimiter::direct(Quota::per_second(MESSAGES_A_SECOND).allow_burst(MESSAGE_BURST))
    }

    fn entrants(&self) -> MutexGuard<'_, HashMap<Origin, Entrants>> {
        self.entrants.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes that an account at an address is a player of an event.
    pub fn note_entrant(&self, origin: Origin, player: PlayerId) {
        let mut all = self.entrants();
        let none = || Entrants { since: Instant::now(), players: HashSet::new(), accounts_made: 0 };
        let entrants = all.entry(origin).or_insert_with(none);
        if entrants.players.len() < Plan::MOST_PLAYERS {
            entrants.players.insert(player);
        }
    }

    pub fn new_account(&self, origin: Origin) -> Result<(), Refusal> {
        if self.accounts.check_key(&origin).is_ok() {
            return Ok(());
        }
        let mut all = self.entrants();
        let entrants = all.get_mut(&origin).filter(|entrants| entrants.accounts_made < entrants.players.len());
        entrants.ok_or(Refusal::TooManyAccounts)?.accounts_made += 1;
        Ok(())
    }

    pub fn guess(&self, origin: Origin, player: PlayerId) -> Result<(), Refusal> {
        // So nobody's guessing can stop a classmate who has a right code.
        if self.misses().get(&player).is_none_or(|miss| miss.0 < FREE_MISSES) {
            return Ok(());
        }
        // The account first, so that one pupil cannot use up the class's share.
        let own = self.guesses_by_player.check_key(&player);
        own.and_then(|()| self.guesses_by_origin.check_key(&origin)).map_err(|_| Refusal::TooManyGuesses)
    }

    pub fn guess_on_web(&self, origin: Origin) -> Result<(), Refusal> {
        self.guesses_on_web.check_key(&origin).map_err(|_| Refusal::TooManyGuesses)
    }

    pub fn upload(&self, origin: Origin, bytes: usize) -> Result<(), Refusal> {
        let kilobytes = NonZero::<u32>::MIN.saturating_add((bytes >> 10) as u32);
        if matches!(self.uploads.check_key_n(&origin, kilobytes), Ok(Ok(()))) { Ok(()) } else { Err(Refusal::TooOften) }
    }

    /// Forgets those who have their whole allowance back.
    pub fn tidy(&self) {
        self.misses().retain(|_, (_, last)| last.elapsed() < Duration::from_hours(1));
        self.entrants().retain(|_, entrants| entrants.since.elapsed() < Duration::from_hours(1));
        self.accounts.retain_recent();
        self.guesses_by_origin.retain_recent();
        self.guesses_by_player.retain_recent();
        self.guesses_on_web.retain_recent();
        self.uploads.retain_recent();
    }
}

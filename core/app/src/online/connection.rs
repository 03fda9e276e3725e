//! When to have a connection, and how it stands. The runtime does the dialling and redialling.

use gomoku_protocol::{Address, DeviceKind, Refusal, Request};

use super::greeting::Greeting;
use super::{Online, Output};
use crate::api::{DeviceKey, Effect, Language, PlayerId};

/// Being replaced this often, within this long, shows that another copy of the app has the same key.
const RIVALRY_ROUNDS: usize = 3;
const RIVALRY_MS: u64 = 30_000;
const WEEK_MS: u64 = 7 * 24 * 3600 * 1000;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) enum Stage {
    #[default]
    Off,
    Dialling,
    /// The socket is open, and the player is not signed in yet.
    Greeting,
    Ready,
    /// The server has said not to come back. It takes the player's word to try again.
    Barred(Refusal),
}

#[derive(Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts")]
pub(crate) struct Connection {
    pub stage: Stage,
    /// Why the last attempt failed, in the system's words.
    pub failure: Option<String>,
    pub(super) key: Option<DeviceKey>,
    /// Which of the device's accounts it signs in to.
    pub account: PlayerId,
    pub device_kind: DeviceKind,
    /// The player syncs through this server.
    pub is_syncing: bool,
    /// Sync has files to send.
    pub is_sending_files: bool,
    pub(super) greeting: Greeting,
    /// Why the shell cannot read the key, in the system's words.
    pub key_failure: Option<String>,
    pub(super) is_hidden: bool,
    /// The app shows how many slow games are waiting even while it is hidden, as a browser's tab does.
    pub counts_while_hidden: bool,
    /// It is barred because the server at the address is not the one that has the account.
    pub has_met_another_server: bool,
    /// The player's, in which a new guest is named.
    pub language: Language,
    /// There is a server to dial, and no key to greet it with.
    pub needs_key: bool,
    /// When another connection has lately taken the account from this one.
    replaced_at_ms: Vec<u64>,
    /// The server that the app came from.
    pub home: Option<Address>,
    /// Where the runtime has been told to stay connected.
    pub(super) dialled: Option<Address>,
    /// The server that last signed the player in, during this run.
    pub(super) reached: Option<Address>,
}

impl Connection {
    pub fn is_ready(&self) -> bool {
        self.stage == Stage::Ready
    }

    /// Whether the server has been reached before, so that its address is not in doubt, and is being dialled again.
    pub fn is_returning(&self) -> bool {
        matches!(self.stage, Stage::Dialling | Stage::Greeting)
            && self.reached.is_some()
            && self.reached == self.dialled
    }

    /// Notes that another connection has taken the account, and says whether to leave it the account. Once or twice it
    /// may be a late hello of our own. A copy of this app takes it back every time, and the two would never stop.
    pub fn yields_after_replacement(&mut self, unix_ms: u64) -> bool {
        self.replaced_at_ms.retain(|&earlier| earlier.abs_diff(unix_ms) < RIVALRY_MS);
        self.replaced_at_ms.push(unix_ms);
        let yields = self.replaced_at_ms.len() >= RIVALRY_ROUNDS;
        if yields {
            self.replaced_at_ms.clear();
        }
        yields
    }

    /// Has the next [`Online::keep_connection`] start afresh.
    pub fn retry(&mut self) {
        self.stage = Stage::Off;
        self.failure = None;
        self.has_met_another_server = false;
    }

    pub fn unlock(&mut self, key: DeviceKey) {
        self.key = Some(key);
        self.key_failure = None;
    }

    pub fn stay_locked(&mut self, cause: String) {
        self.key_failure = self.key.is_none().then_some(cause);
    }
}

impl Online {
    /// The app has come onto the player's screen, or left it.
    pub fn set_visible(&mut self, visible: bool) {
        let connection = &mut self.connection;
        let was_hidden = std::mem::replace(&mut connection.is_hidden, !visible);
        if !visible && connection.is_ready() {
            self.outbox.push(Request::Away);
        }
        // A socket may have died unnoticed while the app was away, and the clock has run on.
        if visible && was_hidden && !matches!(connection.stage, Stage::Barred(_)) {
            connection.retry();
        }
    }

    /// The player has offered something that somebody may take up while the app is closed.
    pub(super) const fn listen_for_a_week(&mut self, now: u64) {
        self.saved.listens_until = Some(now + WEEK_MS);
    }

    /// Connects or disconnects, to suit how things stand.
    pub fn keep_connection(&mut self, is_on_screen: bool, now: u64) {
        // A quick match is given up in the background, so that nobody is paired with an empty chair. An invitation's
        // players stay connected, to be alerted when the other is there.
        let is_wanted = if self.connection.is_hidden {
            self.is_playing()
                || self.has_business_with_events()
                || self.waiting.as_ref().is_some_and(|waiting| waiting.code.is_some())
                || self.slow.is_sending()
                || self.connection.is_sending_files && self.connection.is_ready()
                || self.connection.counts_while_hidden && !self.slow.is_empty()
        } else {
            is_on_screen
                || self.is_playing()
                || self.has_business_with_events()
                || self.saved.is_awaited
                || self.waiting.is_some()
                || self.saved.has_friends
                || self.connection.is_syncing
                || self.saved.listens_until > Some(now)
                || !self.slow.is_empty()
                || self.connection.is_ready() && !self.outbox.is_empty()
        };
        let is_barred = matches!(self.connection.stage, Stage::Barred(_));
        let server = (is_wanted && !is_barred).then(|| self.server()).flatten();
        let connection = &mut self.connection;
        connection.needs_key = server.is_some() && connection.key.is_none();
        let target = server.filter(|_| !connection.needs_key);
        match &target {
            Some(server) if connection.stage == Stage::Off || connection.dialled != target => {
                connection.stage = Stage::Dialling;
                self.outputs.push(Output::Effect(Effect::Connect(server.clone())));
            }
            Some(_) => {}
            None => {
                // The player has walked away from these, and would not expect them at their next visit.
                if connection.dialled.is_some() && !is_barred {
                    self.outbox.withdraw(|request| {
                        matches!(
                            request,
                            Request::DeleteAccount
                                | Request::Recover { .. }
                                | Request::AddDevice { .. }
                                | Request::LinkDevice { .. }
                        )
                    });
                }
                self.outputs.extend(connection.dialled.is_some().then_some(Output::Effect(Effect::Disconnect)));
                // Trying again would make a new account, which has to be the player's own choice.
                if !(is_barred && is_wanted) && connection.stage != Stage::Barred(Refusal::UnknownAccount) {
                    connection.retry();
                }
            }
        }
        connection.dialled = target;
    }
}

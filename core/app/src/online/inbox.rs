//! What the network says.

use chrono::{DateTime, FixedOffset};
use gomoku_protocol::{Refusal, Reply, Request, Snapshot, State};

use super::{Online, Output, RemarkText, Stage, SyncNews, WhichGame};
use crate::api::{GameId, Network};

/// When some news came, and the id to file a game under if the news begins one.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Arrival {
    pub unix_ms: u64,
    pub local_time: DateTime<FixedOffset>,
    pub free_id: GameId,
}

impl Online {
    pub fn hear(&mut self, news: Network, arrival: Arrival) {
        match news {
            _ if matches!(self.connection.stage, Stage::Off | Stage::Barred(_)) => return,
            Network::Opened => self.greet(None, arrival.unix_ms),
            Network::OpenedWithKey(key) => self.greet(Some(key), arrival.unix_ms),
            Network::Lost(cause) => {
                if self.connection.is_ready() && self.is_playing() {
                    self.outputs.push(Output::ConnectionLost);
                }
                self.connection.stage = Stage::Dialling;
                self.connection.failure = Some(cause);
            }
            Network::Received(reply) if self.connection.greeting.awaits_proof() => {
                self.check_server(&reply, arrival.unix_ms);
            }
            Network::Received(reply) => self.receive(reply, arrival),
        }
        self.reconcile_wait();
        self.refresh_friends();
    }

    fn receive(&mut self, reply: Reply, arrival: Arrival) {
        let is_greeting = self.connection.stage == Stage::Greeting;
        match reply {
            Reply::State(state) => self.take_state(*state, is_greeting, arrival),
            Reply::Game(snapshot) => self.take_snapshot(*snapshot, false, arrival),
            Reply::Watched(watched) => self.take_watched(*watched, arrival.unix_ms),
            Reply::FriendsChanged => self.circle.is_stale = true,
            Reply::SyncChanged { step } => self.outputs.push(Output::Sync(SyncNews::Changed(step))),
            Reply::EventChanged { .. } => self.events.is_followed = false,
            Reply::Pong { online } => self.crowd = online,
            Reply::Refused { reason: Refusal::Replaced, .. }
                if self.connection.yields_after_replacement(arrival.unix_ms) =>
            {
                self.barred(Refusal::Replaced);
                // The lobby says why, and has the way back.
                self.outputs.extend(self.is_playing().then_some(Output::ShowLobby));
            }
            // After these refusals the connection closes, and another will do: it may be our own late hello.
            Reply::Unknown | Reply::Refused { reason: Refusal::TooFast | Refusal::Replaced, .. } => {}
            Reply::Refused { reason, .. } if is_greeting || is_account_gone(reason) => self.barred(reason),
            _ if is_greeting => self.welcomed(),
            answer => {
                if let Some(request) = self.outbox.answered() {
                    self.take_answer(&request, answer);
                }
            }
        }
    }

    fn welcomed(&mut self) {
        self.connection.stage = Stage::Ready;
        self.connection.failure = None;
        self.connection.reached.clone_from(&self.connection.dialled);
        self.outbox.withdraw(is_for_one_connection);
        self.circle.is_stale = true;
        self.events.ask_again();
        self.outputs.push(Output::Sync(SyncNews::SignedIn));
        self.use_device_link();
        self.use_opened_links();
        if self.connection.is_hidden {
            self.outbox.push(Request::Away);
        }
    }

    fn take_state(&mut self, state: State, is_greeting: bool, arrival: Arrival) {
        let other_devices = self.profile.as_ref().filter(|_| !is_greeting).map_or(0, |profile| profile.other_devices);
        if other_devices != state.profile.other_devices {
            self.list_devices();
        }
        self.profile = Some(state.profile);
        self.crowd = state.online;
        self.take_wait(state.waiting);
        self.take_events(state.events);
        self.take_challenges(state.challenges);
        self.slow.set_invitations(state.invitations);
        self.remember_server();
        self.take_slow_games(state.slow_games, is_greeting, arrival);
        if is_greeting {
            self.reconcile_live_game(state.game.as_ref());
        }
        let Some(latest) = state.game else { return };
        let id = latest.id;
        let which = WhichGame::of(&latest);
        self.take_snapshot(latest, is_greeting, arrival);
        self.last_game = self.last_game.max(Some(id));
        if self.game(which).is_some_and(|game| game.has_blocked_opponent != state.has_blocked_opponent) {
            self.note_block(id, state.has_blocked_opponent);
        }
    }

    /// The first word on a connection is believed even if it goes back, as after a restored backup.
    fn reconcile_live_game(&mut self, latest: Option<&Snapshot>) {
        let latest_id = latest.map(|game| game.id);
        self.last_game = self.last_game.min(latest_id);
        let Some(game) = self.live_game().map(|game| game.snapshot.id).filter(|&id| Some(id) != latest_id) else {
            return;
        };
        if latest.is_some_and(Snapshot::is_slow) {
            // It is over, and a slow game has begun since.
            self.outbox.push_once(Request::GetGame { game });
        } else {
            self.lose_game(game);
        }
    }

    pub(super) fn note_block(&mut self, game: i64, is_blocked: bool) {
        if let Some(game) = self.game_by_id(game) {
            game.has_blocked_opponent = is_blocked;
        }
    }

    pub(super) fn barred(&mut self, reason: Refusal) {
        if reason == Refusal::UnknownAccount && self.outbox.contains(&Request::DeleteAccount) {
            return self.deleted();
        }
        if is_account_gone(reason) {
            self.outputs.extend(self.saved.game.is_some().then_some(Output::ShowLobby));
            self.lose_account();
        }
        self.waiting = None;
        self.connection.stage = Stage::Barred(reason);
        self.make_way_for_link();
    }

    /// The server has no account for this device any more. No new one is made until the player asks, even after a restart.
    fn lose_account(&mut self) {
        let identity = self.saved.identity;
        self.outputs.push(Output::Sync(SyncNews::Ended));
        self.forget_account();
        self.saved.known = true;
        self.saved.identity = identity;
    }

    /// Leaves only what is known of servers, any link that was opened, the changes that failed, and the connection.
    pub(super) fn forget_account(&mut self) {
        let unsent = std::mem::take(&mut self.saved.directions);
        for request in &unsent {
            self.saved.note_failure(request, None);
        }
        self.outputs.extend((!unsent.is_empty()).then_some(Output::ChangeFailed));
        self.slow.forget();
        self.running.forget();
        let old = std::mem::take(self);
        self.slow = old.slow;
        self.running = old.running;
        self.devices.joining = old.devices.joining;
        self.devices.form = old.devices.form;
        self.saved.befriending = old.saved.befriending;
        self.saved.encrypting = old.saved.encrypting;
        self.saved.failed = old.saved.failed;
        self.saved.server = old.saved.server;
        self.saved.former = old.saved.former;
        self.saved.invited = old.saved.invited;
        self.outputs = old.outputs;
        self.connection = old.connection;
        self.connection.retry();
    }

    /// Stays disconnected, because connecting would make another account.
    pub(super) fn deleted(&mut self) {
        self.lose_account();
        self.connection.stage = Stage::Barred(Refusal::UnknownAccount);
        self.remark(None, RemarkText::Done("account-deleted"));
        self.outputs.push(Output::ShowLobby);
    }
}

const fn is_account_gone(reason: Refusal) -> bool {
    matches!(reason, Refusal::UnknownAccount | Refusal::Banned)
}

/// Whether a request means nothing on the next connection, or is one that its screen makes again there.
const fn is_for_one_connection(request: &Request) -> bool {
    matches!(
        request,
        Request::Away
            | Request::Watch { .. }
            | Request::Unwatch
            | Request::Leaderboard { .. }
            | Request::PastGames { .. }
            | Request::Profile { .. }
            | Request::FriendCode
            | Request::StartSync
            | Request::Fetch { .. }
            | Request::Store { .. }
    )
}

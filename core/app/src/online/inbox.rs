//! What the network says.

use chrono::{DateTime, FixedOffset};
use gomoku_protocol::{Refusal, Reply, Request, State};

use super::{Form, Online, Output, RemarkText, Stage};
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
            Network::Opened => self.greet(arrival.unix_ms),
            Network::Lost(cause) => {
                if self.connection.is_ready() && self.is_playing() {
                    self.outputs.push(Output::ConnectionLost);
                }
                self.connection.stage = Stage::Dialling;
                self.connection.failure = Some(cause);
            }
            Network::Received(reply) => match self.connection.greeting.asked.take() {
                Some(asked) => self.check_server(&reply, asked, arrival.unix_ms),
                None => self.receive(reply, arrival),
            },
        }
        self.reconcile_wait();
    }

    fn receive(&mut self, reply: Reply, arrival: Arrival) {
        let is_greeting = self.connection.stage == Stage::Greeting;
        match reply {
            Reply::State(state) => self.take_state(*state, is_greeting, arrival),
            Reply::Game(snapshot) => self.take_snapshot(*snapshot, false, arrival),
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
                    self.answered(&request, answer);
                }
            }
        }
    }

    fn welcomed(&mut self) {
        self.connection.stage = Stage::Ready;
        self.connection.failure = None;
        self.connection.reached.clone_from(&self.connection.dialled);
        self.outbox.withdraw(|request| *request == Request::Away);
        self.join_if_invited();
        if self.connection.is_hidden {
            self.outbox.push(Request::Away);
        }
    }

    fn take_state(&mut self, state: State, is_greeting: bool, arrival: Arrival) {
        self.profile = Some(state.profile);
        self.crowd = state.online;
        self.blocked_in = state.game.as_ref().filter(|_| state.has_blocked_opponent).map(|game| game.id);
        self.take_wait(state.waiting);
        self.take_events(state.events);
        self.saved.known = true;
        self.saved.identity = self.connection.greeting.proved;
        // The first word on a connection is believed even if it goes back, as after a restored backup.
        if is_greeting {
            let id = state.game.as_ref().map(|game| game.id);
            self.last_game = self.last_game.min(id);
            self.outputs
                .extend(self.saved.game.take_if(|game| Some(game.snapshot.id) != id).map(|_| Output::ShowLobby));
        }
        if let Some(snapshot) = state.game {
            self.take_snapshot(snapshot, is_greeting, arrival);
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
    }

    /// The server has no account for this device any more. No new one is made until the player asks, even after a restart.
    fn lose_account(&mut self) {
        let identity = self.saved.identity;
        self.forget_account();
        self.saved.known = true;
        self.saved.identity = identity;
    }

    /// Leaves only the server's addresses, any invitation that was opened, the changes that failed, and the connection.
    pub(super) fn forget_account(&mut self) {
        let unsent = std::mem::take(&mut self.saved.directions);
        for request in &unsent {
            self.saved.note_failure(request, None);
        }
        self.outputs.extend((!unsent.is_empty()).then_some(Output::ChangeFailed));
        let old = std::mem::take(self);
        self.saved.failed = old.saved.failed;
        self.saved.server = old.saved.server;
        self.saved.former = old.saved.former;
        self.saved.invited = old.saved.invited;
        self.outputs = old.outputs;
        self.connection = old.connection;
        self.connection.retry();
    }

    /// Stays disconnected, because connecting would make another account.
    fn deleted(&mut self) {
        self.lose_account();
        self.connection.stage = Stage::Barred(Refusal::UnknownAccount);
        self.remark(None, RemarkText::Done("account-deleted"));
        self.outputs.push(Output::ShowLobby);
    }

    fn answered(&mut self, request: &Request, answer: Reply) {
        let form = match request {
            Request::Join { .. } | Request::Organise { .. } => self.code_form,
            Request::Rename { .. } => Some(Form::Name),
            Request::Recover { .. } => Some(Form::Recovery),
            _ => None,
        };
        self.events.is_behind &= !matches!(request, Request::Event { .. });
        match (answer, request) {
            (Reply::Refused { .. }, Request::Rematch { wanted: false, .. } | Request::Away) => {}
            (Reply::Refused { reason: Refusal::UnknownEvent, .. }, &Request::Event { event, .. }) => {
                self.lose_event(event);
            }
            (Reply::Refused { reason, .. }, Request::Direct { .. } | Request::CreateEvent { .. }) => {
                self.direction_refused(request, reason);
            }
            (Reply::Refused { reason, message }, _) => {
                match (request, &mut self.saved.game) {
                    (Request::Seek { .. } | Request::Host { .. }, _) => self.waiting = None,
                    (&Request::Move { game: id, ply, .. }, Some(game))
                        if (id, ply) == (game.snapshot.id, game.ply()) =>
                    {
                        game.pending = None;
                    }
                    (&Request::Decide { game: id, made, .. }, Some(game))
                        if (id, made) == (game.snapshot.id, game.made()) =>
                    {
                        game.deciding = None;
                    }
                    _ => {}
                }
                self.remark(form, RemarkText::Refused(reason, message));
            }
            (Reply::Leaderboard(leaderboard), _) => self.leaderboard = Some(leaderboard),
            (Reply::PastGames(page), &Request::PastGames { before }) => self.past_games = Some((before, page)),
            (Reply::Event(view), _) => self.take_view(*view),
            (Reply::OrganiserCode { code }, &Request::OrganiserCode { event }) => {
                self.events.code = Some((event, code));
            }
            (Reply::Entered { event }, _) => {
                self.outputs.extend((!self.is_playing()).then_some(Output::ShowEvent(Some(event))));
            }
            (_, Request::Direct { event, direction, .. }) => {
                self.saved.supersede_failures(request);
                self.directed(*event, direction);
            }
            // The friend is not there yet, or the game would have begun.
            (_, Request::Join { .. }) if self.listed.is_some() => self.outputs.push(Output::ShowWaiting),
            (Reply::RecoveryCode { code }, _) => self.recovery_code = Some(code),
            (_, Request::DeleteAccount) => self.deleted(),
            (_, Request::Recover { .. }) => {
                self.forget_account();
                self.saved.known = true;
                self.saved.identity = self.connection.greeting.proved;
                self.remark(form, RemarkText::Done("account-recovered"));
            }
            (_, Request::Rename { .. }) => self.remark(form, RemarkText::Done("account-renamed")),
            (_, Request::Report { .. }) => self.remark(form, RemarkText::Done("report-sent")),
            _ => {}
        }
    }
}

const fn is_account_gone(reason: Refusal) -> bool {
    matches!(reason, Refusal::UnknownAccount | Refusal::Banned)
}

//! Waiting for a live game: a quick match, or an invitation.

use gomoku_protocol::{Pool, Request, Waiting};
use gomoku_rules::RuleSet;
use serde::{Deserialize, Serialize};

use super::{Online, Output, RemarkText};

/// How often a screen that shows who is about asks the server.
const LOBBY_POLL_MS: u64 = 5000;

/// A quick match that the player wants.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seek {
    pub rule: RuleSet,
    pub pool: Pool,
    /// Strangers may not watch the game.
    pub is_private: bool,
    pub accepts_bot: bool,
}

impl Seek {
    const fn request(self, after: Option<i64>) -> Request {
        Request::Seek { rule: self.rule, pool: self.pool, bots: self.accepts_bot, private: self.is_private, after }
    }
}

impl Online {
    /// Whether the player is waiting for a game, or was when the app last heard from the server.
    pub const fn may_be_waiting(&self) -> bool {
        self.waiting.is_some() || self.saved.is_awaited
    }

    pub(super) fn seek(&mut self, seek: Seek) {
        if self.waiting.is_none() {
            self.wait(Waiting::in_pool(seek.rule, seek.pool), Some(seek), seek.request(self.last_game));
        }
    }

    /// Starts a wait with this request.
    pub(super) fn wait(&mut self, waiting: Waiting, seek: Option<Seek>, request: Request) {
        // A tap that crosses with the loss of the connection still counts.
        if self.profile.is_none() || self.is_playing() {
            return;
        }
        self.saved.game = None;
        self.seek = seek;
        self.waiting = Some(waiting);
        self.outbox.push(request);
        self.outputs.push(Output::ShowWaiting);
    }

    /// Whether the server has a bot for the player, who has yet to accept one.
    pub fn is_bot_offered(&self) -> bool {
        self.waiting.as_ref().is_some_and(|waiting| waiting.bot_offered) && self.seek.is_some_and(|it| !it.accepts_bot)
    }

    pub fn has_accepted_bot(&self) -> bool {
        self.is_seeking() && self.seek.is_some_and(|seek| seek.accepts_bot)
    }

    pub(super) fn accept_bot(&mut self) {
        if self.is_bot_offered()
            && let Some(seek) = &mut self.seek
        {
            seek.accepts_bot = true;
            self.outbox.push(seek.request(self.last_game));
        }
    }

    pub(super) fn follow_lobby(&mut self, now: u64) {
        if !self.connection.is_ready() {
            return;
        }
        if now.abs_diff(self.lobby_asked_at) >= LOBBY_POLL_MS {
            self.lobby_asked_at = now;
            self.outbox.push_once(Request::Lobby);
        }
        self.outputs.push(Output::WakeIn(LOBBY_POLL_MS - now.abs_diff(self.lobby_asked_at)));
    }

    /// Takes in what the server says that the player is waiting for.
    pub(super) fn take_wait(&mut self, waiting: Option<Waiting>) {
        let is_friend_here =
            |wait: &Option<Waiting>| wait.as_ref().and_then(|wait| wait.meeting).is_some_and(|it| it.is_friend_here);
        if is_friend_here(&waiting) && !is_friend_here(&self.listed) && self.connection.is_hidden {
            self.outputs.push(Output::FriendCame);
        }
        let is_bot_offered = |wait: &Option<Waiting>| wait.as_ref().is_some_and(|wait| wait.bot_offered);
        if is_bot_offered(&waiting) && !is_bot_offered(&self.listed) && !self.has_accepted_bot() {
            self.outputs.push(Output::BotOffered);
        }
        self.listed = waiting;
    }

    /// Once the server has heard all that the player wants, its word holds, except that a quick
    /// match which went with a connection is asked for again.
    pub(super) fn reconcile_wait(&mut self) {
        let is_about_waiting =
            |request| matches!(request, &(Request::Seek { .. } | Request::Host { ticket: None, .. } | Request::Cancel));
        if !self.connection.is_ready() || self.outbox.iter().any(is_about_waiting) {
            return;
        }
        if let (Some(_), None, Some(seek)) = (&self.waiting, &self.listed, self.seek) {
            return self.outbox.push(seek.request(self.last_game));
        }
        let invitation = self.waiting.as_ref().filter(|waiting| waiting.code.is_some());
        if self.listed.is_none() && (invitation.is_some() || self.saved.is_awaited) && !self.is_playing() {
            let was_challenge = invitation.is_some_and(|waiting| waiting.friend.is_some() && !waiting.is_guest());
            self.remark(None, RemarkText::Problem(if was_challenge { "challenge-gone" } else { "invite-gone" }));
        }
        self.saved.is_awaited = self.listed.as_ref().is_some_and(|listed| listed.code.is_some());
        self.waiting.clone_from(&self.listed);
        // A quick match that another of the account's devices is waiting for is not this one's to renew.
        self.seek.take_if(|_| self.listed.as_ref().is_none_or(|listed| listed.code.is_some()));
    }

    /// Whether the wait is for a quick match.
    pub const fn is_seeking(&self) -> bool {
        self.seek.is_some() && self.waiting.is_some()
    }

    pub fn pool_sought(&self) -> Option<Pool> {
        self.seek.filter(|_| self.is_seeking()).map(|seek| seek.pool)
    }

    /// Whether an invitation has ended without a game, and the player has yet to leave the screen that says so.
    pub fn has_lost_invitation(&self) -> bool {
        self.remark
            .as_ref()
            .is_some_and(|remark| matches!(remark.text, RemarkText::Problem("invite-gone" | "challenge-gone")))
    }
}

//! Finding a server and an opponent.

use gomoku_protocol::{BadAddress, InviteCode, Link, Request, Waiting};

use super::{Form, Online, Output, RemarkText};

/// Text with more letters and digits than this was meant for an organiser's code, and not for an invitation's.
const LONGEST_MISTYPED_INVITATION: usize = 8;

impl Online {
    /// Whether the player is waiting for a game, or was when the app last heard from the server.
    pub const fn may_be_waiting(&self) -> bool {
        self.waiting.is_some() || self.saved.is_awaited
    }

    /// Starts a quick match, or else an invitation, which takes the place of any wait.
    pub(super) fn wait(&mut self, waiting: Waiting, is_quick_match: bool) {
        // A tap that crosses with the loss of the connection still counts.
        if self.profile.is_none() || self.is_playing() || is_quick_match && self.waiting.is_some() {
            return;
        }
        let Waiting { rule, rated, clock, procedure, .. } = waiting;
        let after = self.last_game;
        self.saved.game = None;
        self.is_seeking = is_quick_match;
        self.waiting = Some(waiting);
        let invitation = Request::Host { rule, rated, clock, procedure, ticket: None, friend: None, after };
        self.outbox.push(if is_quick_match { Request::quick_match(rule, after) } else { invitation });
        self.outputs.push(Output::ShowWaiting);
    }

    pub(super) fn join(&mut self, code: InviteCode) {
        if self.connection.is_ready() {
            self.outbox.push(Request::Join { code, after: self.last_game });
        } else {
            self.saved.invited = Some(code);
        }
    }

    /// A link's invitation is for the player's own account, so it is kept while they are bringing that back.
    pub(super) fn join_if_invited(&mut self) {
        if let Some(code) = self.saved.invited.take_if(|_| !self.is_recovering) {
            self.join(code);
        }
    }

    /// Takes in what the server says that the player is waiting for.
    pub(super) fn take_wait(&mut self, waiting: Option<Waiting>) {
        let is_friend_here =
            |wait: &Option<Waiting>| wait.as_ref().and_then(|wait| wait.meeting).is_some_and(|it| it.is_friend_here);
        if is_friend_here(&waiting) && !is_friend_here(&self.listed) && self.connection.is_hidden {
            self.outputs.push(Output::FriendCame);
        }
        self.listed = waiting;
    }

    /// Once the server has heard all that the player wants, its word holds, except that a quick
    /// match which went with a connection is asked for again.
    pub(super) fn reconcile_wait(&mut self) {
        let is_about_waiting =
            |request| matches!(request, &(Request::Seek { .. } | Request::Host { .. } | Request::Cancel));
        if !self.connection.is_ready() || self.outbox.iter().any(is_about_waiting) {
            return;
        }
        match (&self.waiting, &self.listed) {
            (&Some(Waiting { rule, .. }), None) if self.is_seeking => {
                self.outbox.push(Request::quick_match(rule, self.last_game));
            }
            _ => {
                let was_invitation = self.waiting.as_ref().is_some_and(|waiting| waiting.code.is_some());
                if self.listed.is_none() && (was_invitation || self.saved.is_awaited) && !self.is_playing() {
                    self.remark(None, RemarkText::Problem("invite-gone"));
                }
                self.saved.is_awaited = self.listed.as_ref().is_some_and(|listed| listed.code.is_some());
                self.waiting.clone_from(&self.listed);
                self.is_seeking = self.listed.as_ref().is_some_and(|listed| listed.code.is_none());
            }
        }
    }

    /// Whether the wait is for a quick match.
    pub const fn is_seeking(&self) -> bool {
        self.is_seeking && self.waiting.is_some()
    }

    /// Whether an invitation has ended without a game, and the player has yet to leave the screen that says so.
    pub fn has_lost_invitation(&self) -> bool {
        self.remark.as_ref().is_some_and(|remark| matches!(remark.text, RemarkText::Problem("invite-gone")))
    }

    fn complain(&mut self, form: Option<Form>, cause: BadAddress) {
        let id = if cause == BadAddress::Unencrypted { "server-unencrypted" } else { "server-malformed" };
        self.remark(form, RemarkText::Problem(id));
    }

    /// Anyone can send a link, so a change of server is asked about first.
    pub(super) fn open_link(&mut self, text: &str) {
        match self.read_link(text) {
            _ if self.holds_player() => self.remark(None, RemarkText::Problem("refused-in-game")),
            Ok(link) if self.server().as_ref() == Some(&link.server) => self.follow(link),
            Ok(link) => self.outputs.push(Output::AskToFollow(link)),
            Err(cause) => {
                self.complain(None, cause);
                self.outputs.push(Output::ShowLobby);
            }
        }
    }

    /// The app's own server is reached as its page was, whatever its name would otherwise call for.
    fn read_link(&self, text: &str) -> Result<Link, BadAddress> {
        let own = self.connection.home.clone().and_then(|server| {
            let code = server.invitation_in(text);
            let is_named = [&server.to_string(), server.short()].contains(&text.trim().trim_end_matches('/'));
            (is_named || code.is_some()).then_some(Link { server, code })
        });
        own.map_or_else(|| text.parse(), Ok)
    }

    pub(super) fn follow_typed(&mut self, text: &str) {
        match self.read_link(text) {
            Ok(link) => {
                self.go_to_server(link);
                self.outputs.push(Output::ServerChosen);
            }
            Err(cause) => self.complain(Some(Form::Server), cause),
        }
    }

    pub(super) fn join_typed(&mut self, form: Form, text: &str) {
        self.code_form = Some(form);
        let is_long = text.chars().filter(|next| next.is_alphanumeric()).count() > LONGEST_MISTYPED_INVITATION;
        match (text.parse(), text.parse()) {
            (Ok(code), _) => self.join(code),
            (_, Ok(code)) => self.outbox.push(Request::Organise { code }),
            _ if text.contains("://") => self.open_link(text),
            _ if is_long || form == Form::EventCode => {
                self.remark(Some(form), RemarkText::Problem("event-code-malformed"));
            }
            _ => self.remark(Some(form), RemarkText::Problem("invite-malformed")),
        }
    }

    /// Whether the game in hand can be taken to another address, in case its server has moved there.
    pub fn can_look_for_game(&self) -> bool {
        self.is_playing() && self.saved.identity.is_some() && !self.connection.is_ready()
    }

    pub(super) fn follow(&mut self, link: Link) {
        self.go_to_server(link);
        self.outputs.push(Output::ShowLobby);
    }

    /// Joins any game or event that the link names, too.
    fn go_to_server(&mut self, link: Link) {
        if self.can_look_for_game() || self.can_take_directions_along() {
            self.saved.server = Some(link.server);
        } else if self.server().as_ref() != Some(&link.server) {
            if self.saved.known && self.saved.identity.is_none() {
                self.saved.former = self.server();
            }
            self.forget_account();
            self.saved.invited = None;
            self.saved.server = Some(link.server);
        }
        if !self.connection.is_ready() {
            self.connection.retry();
        }
        self.saved.game.take_if(|game| !game.is_live());
        if let Some(code) = link.code {
            self.code_form = None;
            self.join(code);
        }
    }
}

/// A message that was shared or pasted as if it were a record, if it invites the player to a game.
pub(crate) fn invitation_in(message: &[u8]) -> Option<&str> {
    let text = str::from_utf8(message).ok().filter(|text| text.len() < 1000)?;
    text.parse::<Link>().is_ok_and(|link| link.code.is_some()).then_some(text)
}

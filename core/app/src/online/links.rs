//! Links and typed codes, which lead to a server, a game, an event or a friend.

use gomoku_protocol::{Address, BadAddress, DeviceLink, FriendCode, FriendLink, Introduction, Link, Request};

use super::{Form, Online, Output, RemarkText};

/// Text with more letters and digits than this was meant for an organiser's code, and not for an invitation's.
const LONGEST_MISTYPED_INVITATION: usize = 8;

impl Online {
    /// A link is for the player's own account, so it is kept while they are bringing that back.
    pub(super) fn use_opened_links(&mut self) {
        if self.is_recovering {
            return;
        }
        if let Some(code) = self.saved.invited.take() {
            self.join(code);
        }
        if let Some(code) = self.saved.befriending.take() {
            self.befriend(code);
        }
    }

    fn complain(&mut self, form: Option<Form>, cause: BadAddress) {
        let id = if cause == BadAddress::Unencrypted { "server-unencrypted" } else { "server-malformed" };
        self.remark(form, RemarkText::Problem(id));
    }

    /// Anyone can send a link, so a change of server or a new friend is asked about first.
    pub(super) fn open_link(&mut self, text: &str) {
        if let Some(FriendLink { server, code }) = self.read_friend_link(text).filter(|_| !self.holds_player()) {
            return self.outputs.push(Output::AskToBefriend(server, code));
        }
        if let Some(link) = self.read_device_link(text).filter(|_| !self.holds_player()) {
            return self.outputs.push(Output::AskToLink(link));
        }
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

    fn read_friend_link(&self, text: &str) -> Option<FriendLink> {
        let own = self.connection.home.clone().and_then(|server| {
            let code = text.trim().strip_prefix(&format!("{server}/friend/"))?.parse().ok()?;
            Some(FriendLink { server, code })
        });
        own.or_else(|| text.parse().ok())
    }

    pub(super) fn follow_friend_link(&mut self, server: Address, code: FriendCode) {
        self.go_to_server(Link { server, code: None });
        self.code_form = None;
        self.befriend(code);
        self.outputs.push(Output::ShowFriends);
    }

    pub(super) fn befriend_typed(&mut self, text: &str) {
        self.code_form = Some(Form::FriendCode);
        match text.parse() {
            Ok(code) => self.befriend(code),
            Err(_) if text.contains("://") => self.open_link(text),
            Err(_) => self.remark(Some(Form::FriendCode), RemarkText::Problem("friend-code-malformed")),
        }
    }

    fn befriend(&mut self, code: FriendCode) {
        if self.connection.is_ready() {
            self.outbox.push(Request::AddFriend { by: Introduction::Code(code) });
        } else {
            self.saved.befriending = Some(code);
        }
    }

    pub(super) fn follow_typed(&mut self, text: &str) {
        if self.read_friend_link(text).is_some() || self.read_device_link(text).is_some() {
            return self.open_link(text);
        }
        match self.read_link(text) {
            Ok(link) if self.slow_games_left_for(&link.server) > 0 => self.outputs.push(Output::AskToFollow(link)),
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
        match (text.parse(), text.parse(), text.parse()) {
            (Ok(code), ..) => self.join(code),
            (_, Ok(code), _) => self.outbox.push(Request::Organise { code }),
            (.., Ok(code)) if form == Form::Invitation => self.befriend(code),
            _ if text.contains("://") => self.open_link(text),
            _ if is_long || form == Form::EventCode => {
                self.remark(Some(form), RemarkText::Problem("event-code-malformed"));
            }
            _ => self.remark(Some(form), RemarkText::Problem("invite-malformed")),
        }
    }

    /// How many slow games would go on out of sight if the player went to a server.
    pub fn slow_games_left_for(&self, server: &Address) -> usize {
        let in_play = self.slow.games().iter().filter(|game| game.is_in_play());
        if self.server().as_ref() == Some(server) { 0 } else { in_play.count() }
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
    pub(super) fn go_to_server(&mut self, link: Link) {
        let has_unsent_moves = self.slow.is_sending() && self.saved.identity.is_some();
        if self.can_look_for_game() || self.can_take_directions_along() || has_unsent_moves {
            self.saved.server = Some(link.server);
        } else if self.server().as_ref() != Some(&link.server) {
            if self.saved.known && self.saved.identity.is_none() {
                self.saved.former = self.server();
            }
            self.forget_account();
            self.saved.invited = None;
            self.saved.befriending = None;
            self.devices.joining = None;
            self.saved.server = Some(link.server);
        }
        if !self.connection.is_ready() {
            self.connection.retry();
        }
        self.saved.game.take_if(|game| !game.is_in_play());
        if let Some(code) = link.code {
            self.code_form = None;
            self.join(code);
        }
    }
}

/// A message that was shared or pasted as if it were a record, if it invites the player to a game, a friend or an account.
pub(crate) fn invitation_in(message: &[u8]) -> Option<&str> {
    let text = str::from_utf8(message).ok().filter(|text| text.len() < 1000)?;
    let is_invitation = text.parse::<Link>().is_ok_and(|link| link.code.is_some());
    (is_invitation || text.parse::<FriendLink>().is_ok() || text.parse::<DeviceLink>().is_ok()).then_some(text)
}

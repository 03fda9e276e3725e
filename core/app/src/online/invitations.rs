//! Invitations and challenges: those that the player makes, and those that friends make for them.

use gomoku_protocol::{Invitation, InviteCode, Person, Request, Waiting};
use gomoku_rules::{Procedure, RuleSet, TimeControl};
use serde::{Deserialize, Serialize};

use super::{Online, Output, RemarkText};

/// What game is being offered, and to whom.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub rule: RuleSet,
    pub rated: bool,
    pub clock: Option<TimeControl>,
    pub procedure: Option<Procedure>,
    /// The friend who is being challenged. Without one, whoever has the code may come.
    pub friend: Option<i64>,
}

impl Terms {
    pub fn is_slow(self) -> bool {
        self.clock.is_some_and(TimeControl::is_slow)
    }

    const fn request(self, ticket: Option<u64>, after: Option<i64>) -> Request {
        let Self { rule, rated, clock, procedure, friend } = self;
        Request::Host { rule, rated, clock, procedure, ticket, friend, after }
    }
}

/// The challenges that wait for the player's answer.
#[derive(Debug, Default)]
pub(crate) struct Challenges {
    pub list: Vec<Invitation>,
    /// Those that the player has been asked about in this run.
    asked: Vec<InviteCode>,
}

impl Challenges {
    pub fn has(&self, code: InviteCode) -> bool {
        self.list.iter().any(|challenge| challenge.code == code)
    }

    /// One that the player has yet to be asked about. It is given only once.
    pub fn take_unasked(&mut self) -> Option<Invitation> {
        let challenge = self.list.iter().find(|challenge| !self.asked.contains(&challenge.code))?;
        self.asked.push(challenge.code);
        Some(challenge.clone())
    }

    pub(super) fn ask_again(&mut self, code: InviteCode) {
        self.asked.retain(|&asked| asked != code);
    }

    fn remove(&mut self, code: InviteCode) {
        self.list.retain(|challenge| challenge.code != code);
    }
}

impl Online {
    /// It takes the place of any wait.
    pub(super) fn host_live_game(&mut self, terms: Terms) {
        let friend = terms.friend.and_then(|id| self.circle.friend(id));
        let waiting = Waiting {
            rated: terms.rated,
            clock: terms.clock,
            procedure: terms.procedure,
            friend: friend.map(|friend| Person { id: friend.id, name: friend.name.clone() }),
            ..Waiting::quick_match(terms.rule)
        };
        self.wait(waiting, None, terms.request(None, self.last_game));
    }

    /// A second tap, while the first is unanswered, makes no second invitation.
    pub(super) fn host_slow_game(&mut self, terms: Terms, now: u64) {
        if !self.is_inviting(terms.friend) {
            let ticket = self.outbox.ticket(now);
            self.ask_now(terms.request(Some(ticket), self.last_game));
        }
    }

    /// Whether the server has yet to answer an invitation to a slow game, for this friend or for anybody.
    pub fn is_inviting(&self, invited: Option<i64>) -> bool {
        self.outbox.iter().any(|it| matches!(it, &Request::Host { ticket: Some(_), friend, .. } if friend == invited))
    }

    pub(super) fn take_challenges(&mut self, mut challenges: Vec<Invitation>) {
        let is_answered = |code: InviteCode| {
            self.outbox.iter().any(|request| matches!(request, Request::Withdraw { code: it } | Request::Join { code: it, .. } if *it == code))
        };
        // A live one that has been accepted is listed until its host is there too.
        let accepted = self.listed.as_ref().and_then(|waiting| waiting.code);
        challenges.retain(|challenge| !is_answered(challenge.code) && Some(challenge.code) != accepted);
        self.challenges.list = challenges;
    }

    pub(super) fn accept_challenge(&mut self, code: InviteCode) {
        if self.connection.is_ready() {
            self.challenges.remove(code);
            self.code_form = None;
            self.join(code);
        } else {
            self.remark(None, RemarkText::Problem("link-needed"));
            self.outputs.push(Output::ShowLobby);
        }
    }

    pub(super) fn withdraw(&mut self, code: InviteCode) {
        if self.connection.is_ready() {
            self.challenges.remove(code);
        }
        self.ask_now(Request::Withdraw { code });
    }

    pub(super) fn join(&mut self, code: InviteCode) {
        if self.connection.is_ready() {
            self.slow.expect_game();
            self.outbox.push(Request::Join { code, after: self.last_game });
        } else {
            self.saved.invited = Some(code);
        }
    }

    /// A live game that has begun shows itself. A link that is opened again begins nothing, and leads to the games in play.
    pub(super) fn joined(&mut self, code: InviteCode) {
        if self.listed.as_ref().is_some_and(|waiting| waiting.code == Some(code)) {
            self.outputs.push(Output::ShowWaiting);
        } else if !self.is_playing() && !self.show_slow_game_just_begun() && !self.slow.games().is_empty() {
            self.outputs.push(Output::ShowSlowGames);
        }
    }
}

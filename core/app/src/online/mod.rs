//! Online play, with no screens and no words. It outlives its screens, because a wait, a game and a connection all do.
//! [`Act`]s and the network's news go in, and [`Output`]s come out.

mod connection;
mod directing;
mod events;
mod failed;
mod game;
mod greeting;
mod inbox;
mod matchmaking;
mod outbox;
mod reconnect;
mod summary;

use connection::Connection;
pub(crate) use connection::Stage;
use events::Events;
pub(crate) use events::{EventAct, PageState};
pub(crate) use game::WARNING_MS;
use gomoku_protocol::{
    Address, BadName, Complaint, DrawStep, Leaderboard, Link, Name, Order, PastGames, Profile, RecoveryCode, Refusal,
    Request, Standing, Waiting,
};
use gomoku_rules::{Decision, Move, RuleSet};
pub(crate) use inbox::Arrival;
pub(crate) use matchmaking::invitation_in;
use outbox::Outbox;
pub use reconnect::{Due, Reconnector};
use serde::{Deserialize, Serialize};
pub(crate) use summary::{Summary, namesakes};

use crate::api::{self, Effect, OnlineRoute};
use crate::saved::{Membership, OnlineGame};

/// The things that a player can type.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Form {
    Server,
    Invitation,
    /// An event's code, or an organiser's.
    EventCode,
    Name,
    Recovery,
}

/// What a player can do online. One that does not fit how things stand does nothing.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Act {
    DismissRemark,
    Submit(Form, String),
    /// A link from outside the app.
    Open(String),
    /// Goes to a link's server, and joins any game that it names.
    Follow(Link),
    Retry,
    /// Makes a new account in place of one that has gone. A recovery code needs one too, which it then replaces.
    NewGuest {
        is_recovering: bool,
    },
    ReplaceKey,
    Seek(RuleSet),
    /// It has no code yet.
    Host(Waiting),
    Cancel,
    Rank(RuleSet, Order),
    /// Asks for the latest games, or for those before one.
    PastGames(Option<i64>),
    Event(EventAct),
    Play(Move),
    /// Names how many decisions came before, so that a double tap does not make two.
    Decide(usize, Decision),
    Resign,
    Draw(DrawStep),
    Rematch,
    LeaveResult,
    Report(Complaint),
    Block(bool),
    UnblockAll,
    NewRecoveryCode,
    LeaveAccountPage,
    Recover(RecoveryCode),
    DeleteAccount,
}

impl api::Intent for Act {}

/// What the rest of the app has to do or show.
#[derive(Debug)]
pub(crate) enum Output {
    Effect(Effect),
    WakeAsSecondsChange {
        left_ms: u64,
    },
    /// Within this many milliseconds.
    WakeIn(u64),
    ShowLobby,
    ShowWaiting,
    /// The player has entered a server's address.
    ServerChosen,
    /// The game goes on, and the player should see it.
    ShowBoard,
    /// An event, or else the list of them.
    ShowEvent(Option<i64>),
    AskToFollow(Link),
    AskToRecover(RecoveryCode),
    ReplaceKey,
    /// There is a new [`Remark`].
    Remarked,
    /// There is a new [`FailedChange`](crate::saved::FailedChange).
    ChangeFailed,
    ConnectionLost,
    /// The other player of an invitation is there, and this one is not.
    FriendCame,
    /// An event has a game for the player, who is not looking.
    Called,
    Begun,
    Played(Move),
    Decided(Decision),
    /// The server has changed the game, which was like this.
    Changed(Box<OnlineGame>),
    Hurry {
        left_ms: u64,
    },
}

/// What came of the last thing tried: beside its field, or else at the top of the screen.
#[derive(Debug)]
pub(crate) struct Remark {
    pub form: Option<Form>,
    pub text: RemarkText,
    /// The screen that has shown it.
    shown_on: Option<OnlineRoute>,
}

/// What a [`Remark`] says.
#[derive(Debug)]
pub(crate) enum RemarkText {
    /// By its message id.
    Done(&'static str),
    /// By its message id.
    Problem(&'static str),
    /// With the server's own English.
    Refused(Refusal, String),
}

/// Screens read the public fields, and change them only through an [`Act`].
#[derive(Debug, Default)]
pub(crate) struct Online {
    saved: Membership,
    pub connection: Connection,
    pub outbox: Outbox,
    pub profile: Option<Profile>,
    /// How many players are online.
    pub crowd: u32,
    last_game: Option<i64>,
    /// What the player is waiting for.
    pub waiting: Option<Waiting>,
    /// What the server last said that they were waiting for.
    listed: Option<Waiting>,
    /// The wait is for a quick match. An invitation looks the same until its code comes.
    is_seeking: bool,
    /// The player has lost their account, and is about to enter a recovery code.
    is_recovering: bool,
    /// Where the latest code was typed, unless it came in a link.
    code_form: Option<Form>,
    /// The one that came last.
    pub leaderboard: Option<Leaderboard>,
    /// The page of past games that came last, after the `before` that it was asked for with.
    pub past_games: Option<(Option<i64>, PastGames)>,
    pub events: Events,
    pub recovery_code: Option<RecoveryCode>,
    pub remark: Option<Remark>,
    /// The game whose opponent the player has blocked.
    pub blocked_in: Option<i64>,
    /// The ply at which the player last offered a draw.
    pub offered_at: Option<usize>,
    /// The ply at which they were last warned of their time.
    warned_at: Option<usize>,
    outputs: Vec<Output>,
}

impl Online {
    /// Takes up where the last run left off.
    pub fn resume(&mut self, saved: Membership) {
        if let Some(game) = &saved.game {
            game.unacknowledged().for_each(|request| self.outbox.push(request));
            self.outputs.push(Output::ShowBoard);
        }
        self.saved = saved;
        self.resume_directions();
    }

    pub const fn membership(&self) -> &Membership {
        &self.saved
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    /// The one that the player chose, or else the one that the app came from or was built for.
    pub fn server(&self) -> Option<Address> {
        self.saved
            .server
            .as_ref()
            .or(self.connection.home.as_ref())
            .cloned()
            .or_else(|| option_env!("GOMOKU_SERVER")?.parse().ok())
    }

    pub fn standing(&self, rule: RuleSet) -> Option<&Standing> {
        self.profile.as_ref()?.standings.iter().find(|standing| standing.rule == rule)
    }

    fn remark(&mut self, form: Option<Form>, text: RemarkText) {
        self.remark = Some(Remark { form, text, shown_on: None });
        self.outputs.push(Output::Remarked);
    }

    /// A remark waits until an online screen has shown it, and goes when the player leaves that screen.
    pub fn keep_remark(&mut self, showing: Option<OnlineRoute>) {
        match &mut self.remark {
            _ if self.connection.is_hidden => {}
            Some(Remark { shown_on: unseen @ None, .. }) => *unseen = showing,
            Some(remark) if remark.shown_on != showing => self.remark = None,
            _ => {}
        }
    }

    pub fn act(&mut self, act: Act, now: u64) {
        match act {
            Act::DismissRemark => self.remark = None,
            Act::Submit(Form::Server, text) => self.follow_typed(&text),
            Act::Submit(form @ (Form::Invitation | Form::EventCode), text) => self.join_typed(form, &text),
            Act::Submit(Form::Name, text) => self.rename(&text),
            Act::Submit(Form::Recovery, text) => match text.parse() {
                Ok(code) => self.outputs.push(Output::AskToRecover(code)),
                Err(_) => self.remark(Some(Form::Recovery), RemarkText::Problem("recovery-malformed")),
            },
            Act::Open(text) => self.open_link(&text),
            Act::Follow(link) => self.follow(link),
            Act::Retry => self.connection.retry(),
            Act::NewGuest { is_recovering } => {
                self.saved.known = false;
                self.is_recovering = is_recovering;
                self.connection.retry();
            }
            Act::ReplaceKey => self.outputs.extend(self.connection.key_failure.take().map(|_| Output::ReplaceKey)),
            Act::Seek(rule) => self.wait(Waiting::quick_match(rule), true),
            Act::Host(waiting) => self.wait(waiting, false),
            Act::Event(act) => self.act_on_event(act, now),
            Act::Cancel => {
                self.waiting = None;
                self.saved.is_awaited = false;
                self.outbox.push(Request::Cancel);
            }
            Act::Rank(rule, order) => self.outbox.push(Request::Leaderboard { rule, order }),
            Act::PastGames(before) => self.outbox.push(Request::PastGames { before }),
            Act::UnblockAll => self.ask_now(Request::UnblockAll),
            Act::NewRecoveryCode => self.ask_now(Request::NewRecoveryCode),
            Act::LeaveAccountPage => {
                self.recovery_code = None;
                self.is_recovering = false;
                self.join_if_invited();
            }
            Act::Recover(code) => self.ask_now(Request::Recover { code }),
            Act::DeleteAccount => self.ask_now(Request::DeleteAccount),
            _ => self.act_in_game(&act),
        }
    }

    /// For a change to the account, which the player has to see happen. With no connection it is not kept for later.
    fn ask_now(&mut self, request: Request) {
        if self.connection.is_ready() {
            self.outbox.push(request);
        } else {
            self.remark(None, RemarkText::Problem("link-needed"));
        }
    }

    fn rename(&mut self, text: &str) {
        match Name::new(text) {
            Ok(name) => self.ask_now(Request::Rename { name: name.as_str().to_owned() }),
            Err(bad) => self.remark(Some(Form::Name), RemarkText::Problem(name_complaint(bad))),
        }
    }

    /// The requests that can go now. Call it only while the [`Membership`] has no save under way, so that a move which
    /// the server may have is never one that a restart forgets.
    pub fn take_unsent(&mut self) -> Vec<Request> {
        if self.connection.is_ready() { self.outbox.take_unsent() } else { Vec::new() }
    }
}

/// The id of the message that says what is wrong with a name.
pub(crate) const fn name_complaint(bad: BadName) -> &'static str {
    match bad {
        BadName::Empty => "name-empty",
        BadName::TooLong => "name-too-long",
        BadName::Character(_) => "name-character",
    }
}

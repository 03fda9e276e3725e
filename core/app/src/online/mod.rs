//! Online play, with no screens and no words. It outlives its screens, because a wait, a game and a connection all do.
//! [`Act`]s and the network's news go in, and [`Output`]s come out.

mod answers;
mod connection;
mod devices;
mod directing;
mod events;
mod failed;
mod fair_play;
mod friends;
mod game;
mod greeting;
mod inbox;
mod invitations;
mod links;
mod matchmaking;
mod outbox;
mod playing;
mod reconnect;
mod running_event;
mod slow;
mod summary;
mod watching;

use connection::Connection;
pub(crate) use connection::Stage;
use devices::Devices;
pub(crate) use devices::{DeviceAct, SyncNews};
use events::Events;
pub(crate) use events::{EventAct, PageState};
use friends::Circle;
pub(crate) use friends::{Acquaintance, FriendAct};
pub(crate) use game::WARNING_MS;
use gomoku_protocol::{
    Address, BadName, DeviceLink, FriendCode, InviteCode, Leaderboard, Link, Lobby, Name, Order, PastGames, Phrase,
    Profile, RecoveryCode, Refusal, Request, Standing, Waiting,
};
use gomoku_rules::{Decision, Move, RuleSet};
pub(crate) use greeting::Greeting;
pub(crate) use inbox::Arrival;
use invitations::Challenges;
pub(crate) use invitations::Terms;
pub(crate) use links::invitation_in;
pub(crate) use matchmaking::Seek;
use outbox::Outbox;
pub(crate) use playing::{GameAct, WhichGame};
pub use reconnect::{Due, Reconnector};
use running_event::Running;
use serde::{Deserialize, Serialize};
use slow::Slow;
pub(crate) use summary::{Summary, namesakes};
pub(crate) use watching::{WatchedGame, Watching};

use crate::api::{self, Effect, OnlineRoute};
use crate::saved::{Membership, OnlineGame};

/// The things that a player can type.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Form {
    Server,
    Invitation,
    /// An event's code, or an organiser's.
    EventCode,
    FriendCode,
    Name,
    Recovery,
    /// The code or the link that another device shows, or a recovery code.
    DeviceCode,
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
    /// Goes to a server, and becomes the friend of the code's owner there.
    Befriend(Address, FriendCode),
    Retry,
    /// Gives up the account on the server that used to be at this address, for one on the server that is there now.
    TrustServer,
    /// Makes a new account in place of one that has gone. A recovery code needs one too, which it then replaces.
    NewGuest {
        is_recovering: bool,
    },
    ReplaceKey,
    Seek(Seek),
    AcceptBot,
    Host(Terms),
    Cancel,
    /// Takes up a friend's challenge.
    Accept(InviteCode),
    /// Has the question about a challenge put again.
    Consider(InviteCode),
    /// Declines a challenge, or ends the player's own invitation to a slow game.
    Withdraw(InviteCode),
    /// A screen is showing who is about, which has to be kept up to date.
    FollowLobby,
    /// A friend's game, or else the best one in play.
    Watch(Option<i64>),
    Unwatch,
    Friend(FriendAct),
    Rank(RuleSet, Order),
    /// Asks for the latest games, or for those before one.
    PastGames(Option<i64>),
    Event(EventAct),
    Game(WhichGame, GameAct),
    UnblockAll,
    NewRecoveryCode,
    LeaveAccountPage,
    Device(DeviceAct),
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
    /// The slow game with this id.
    ShowSlowGame(i64),
    /// The invitation to a slow game that has this ticket.
    ShowInvitation(u64),
    ShowSlowGames,
    ShowFriends,
    /// An event, or else the list of them.
    ShowEvent(Option<i64>),
    AskToFollow(Link),
    AskToBefriend(Address, FriendCode),
    AskToAddDevice(RecoveryCode),
    /// The account has no room for this device beside its others.
    AskToRecover(RecoveryCode),
    AskToLink(DeviceLink),
    ShowJoining,
    ShowDevices,
    Sync(SyncNews),
    BotOffered,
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
    /// A live game has begun.
    Begun,
    Played(WhichGame, Move),
    WatchedMove,
    Decided(Decision),
    /// The server has changed a game, which was like this.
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
    /// The game that it is about, which is the only one whose board shows it.
    pub game: Option<i64>,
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
    /// The player has said this to their opponent.
    Said(Phrase),
    /// With the new friend's name.
    Befriended(String),
}

impl RemarkText {
    pub const fn is_good_news(&self) -> bool {
        matches!(self, Self::Done(_) | Self::Said(_) | Self::Befriended(_))
    }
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
    /// Who is about, as the server last said.
    pub lobby: Option<Lobby>,
    lobby_asked_at: u64,
    /// No live game of the player's has a greater id.
    last_game: Option<i64>,
    /// What the player is waiting for.
    pub waiting: Option<Waiting>,
    /// What the server last said that they were waiting for.
    listed: Option<Waiting>,
    /// The wait is for this quick match. An invitation looks the same until its code comes.
    seek: Option<Seek>,
    pub slow: Slow,
    pub challenges: Challenges,
    pub circle: Circle,
    pub watching: Watching,
    pub devices: Devices,
    /// The player has lost their account, and is about to enter a recovery code.
    is_recovering: bool,
    /// Where the latest code was typed, unless it came in a link.
    code_form: Option<Form>,
    /// The one that came last.
    pub leaderboard: Option<Leaderboard>,
    /// The page of past games that came last, after the `before` that it was asked for with.
    pub past_games: Option<(Option<i64>, PastGames)>,
    pub events: Events,
    pub running: Running,
    pub recovery_code: Option<RecoveryCode>,
    pub remark: Option<Remark>,
    /// The ply at which the player was last warned of their time.
    warned_at: Option<usize>,
    outputs: Vec<Output>,
}

impl Online {
    /// Takes up where the last run left off.
    pub fn resume(&mut self, saved: Membership) {
        if let Some(game) = &saved.game {
            self.outbox.extend(game.unacknowledged());
            self.outputs.push(Output::ShowBoard);
        }
        self.saved = saved;
        self.resume_directions();
    }

    /// Leaves the account of a player who has stopped playing. Gives what the next one starts with if they have none.
    pub fn change_account(&mut self) -> Membership {
        let old = std::mem::take(self);
        self.connection = old.connection;
        self.connection.retry();
        self.connection.reached = None;
        self.outputs.extend(self.connection.dialled.take().map(|_| Output::Effect(Effect::Disconnect)));
        self.saved = Membership { server: old.saved.server, encrypting: old.saved.encrypting, ..Membership::default() };
        self.saved.clone()
    }

    pub const fn membership(&self) -> &Membership {
        &self.saved
    }

    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    pub fn server(&self) -> Option<Address> {
        self.saved.server_or(self.connection.home.as_ref())
    }

    pub fn standing(&self, rule: RuleSet) -> Option<&Standing> {
        self.profile.as_ref()?.standings.iter().find(|standing| standing.rule == rule)
    }

    /// How many more real games the player needs before all of theirs count.
    pub fn newcomer_games_left(&self) -> u32 {
        self.profile.as_ref().map_or(0, |profile| profile.newcomer_games_left)
    }

    fn remark(&mut self, form: Option<Form>, text: RemarkText) {
        self.remark = Some(Remark { form, text, game: None, shown_on: None });
        self.outputs.push(Output::Remarked);
    }

    fn remark_on_game(&mut self, game: i64, text: RemarkText) {
        self.remark = Some(Remark { form: None, text, game: Some(game), shown_on: None });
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
            Act::Submit(Form::FriendCode, text) => self.befriend_typed(&text),
            Act::Submit(form @ (Form::Recovery | Form::DeviceCode), text) => self.join_account_typed(form, &text),
            Act::Open(text) => self.open_link(&text),
            Act::Follow(link) => self.follow(link),
            Act::Befriend(server, code) => self.follow_friend_link(server, code),
            Act::Retry => self.connection.retry(),
            Act::TrustServer if self.may_be_playing(now) => {}
            Act::TrustServer => self.forget_account(),
            Act::NewGuest { is_recovering } => {
                self.saved.known = false;
                self.is_recovering = is_recovering;
                self.connection.retry();
            }
            Act::ReplaceKey => self.outputs.extend(self.connection.key_failure.take().map(|_| Output::ReplaceKey)),
            Act::Seek(seek) => self.seek(seek),
            Act::AcceptBot => self.accept_bot(),
            Act::Host(terms) if terms.is_slow() => self.host_slow_game(terms, now),
            Act::Host(terms) => self.host_live_game(terms),
            Act::Accept(code) => self.accept_challenge(code),
            Act::Consider(code) => self.challenges.ask_again(code),
            Act::Withdraw(code) => self.withdraw(code),
            Act::FollowLobby => self.follow_lobby(now),
            Act::Watch(game) => self.watch_game(game),
            Act::Unwatch => self.stop_watching(),
            Act::Friend(act) => self.act_on_friends(act, now),
            Act::Game(which, act) => self.act_in_game(which, act, now),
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
                self.use_opened_links();
            }
            Act::Device(act) => self.act_on_devices(act, now),
            Act::DeleteAccount => self.ask_now(Request::DeleteAccount),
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

    /// The requests that can go now. Call it only while no file with a move in it is being saved, so that a move
    /// which the server may have is never one that a restart forgets.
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

//! What the server says.

use gomoku_events::Objection;
use gomoku_rules::{Procedure, RuleSet, TimeControl};
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{
    DeviceOffer, EventView, FriendCode, Friends, Identity, Invitation, InviteCode, Involvement, KnownDevice, Lobby,
    Order, OrganiserCode, Person, PlayerProfile, Pool, RecoveryCode, Snapshot, Standing, SyncStep, Synced, Turns,
    Watched,
};

/// A message to a client. [News](Reply::is_news) can come at any time. Every other message answers a request, after
/// any news that the request caused.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reply {
    /// All about the player.
    State(Box<State>),
    /// A game of the player's has begun or changed.
    Game(Box<Snapshot>),
    /// The game that this connection is watching has changed.
    Watched(Box<Watched>),
    /// The answer to [`Request::Friends`](crate::Request::Friends) is out of date.
    FriendsChanged,
    /// An event has changed since this connection asked about it with `follow`.
    EventChanged {
        /// Its id.
        event: i64,
    },
    /// The account's files may have changed. Only a connection that has fetched any is told.
    SyncChanged {
        /// The step that changed them, if that is known.
        step: Option<SyncStep>,
    },
    /// The request has been carried out, durably.
    Done,
    /// The request has changed nothing.
    Refused {
        /// Why, for a program.
        reason: Refusal,
        /// Why, in English.
        message: String,
    },
    /// The answer to a request for it.
    Identity(Box<Identity>),
    /// The answer to a ping.
    Pong {
        /// The players who are connected.
        online: u32,
    },
    /// The answer to a request for one.
    Leaderboard(Leaderboard),
    /// The answer to a request for them.
    PastGames(PastGames),
    /// The answer to a request for one.
    Event(Box<EventView>),
    /// The answer to a request for it.
    OrganiserCode {
        /// Whoever enters it can run the event.
        code: OrganiserCode,
    },
    /// The player has made this event, entered it or become its organiser.
    Entered {
        /// Its id.
        event: i64,
    },
    /// The answer to a request for one.
    RecoveryCode {
        /// It is not stored, and cannot be shown again.
        code: RecoveryCode,
    },
    /// Who is about.
    Lobby(Lobby),
    /// The only answer to a greeting with `peek`.
    Turns(Turns),
    /// The player's friends.
    Friends(Friends),
    /// The player is now the friend of the owner of a code.
    Befriended(Person),
    /// The code by which others become the player's friends.
    FriendCode {
        /// It lasts a week from now.
        code: FriendCode,
    },
    /// The record of the player or of a friend.
    Profile(PlayerProfile),
    /// The answer to a request for one.
    DeviceCode(DeviceOffer),
    /// The answer to a request for them.
    Devices {
        /// The one that asked is first.
        devices: Vec<KnownDevice>,
    },
    /// The answer to a request that fetches or stores files.
    Synced(Synced),
    /// News from a later version, to be ignored.
    #[serde(other)]
    Unknown,
}

impl Reply {
    /// Whether it comes by itself, and answers no request.
    pub const fn is_news(&self) -> bool {
        matches!(
            self,
            Self::State(_)
                | Self::Game(_)
                | Self::Watched(_)
                | Self::FriendsChanged
                | Self::EventChanged { .. }
                | Self::SyncChanged { .. }
                | Self::Unknown
        )
    }
}

/// A player's account and what they are doing.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct State {
    /// The account.
    pub profile: Profile,
    /// The players who are connected.
    pub online: u32,
    /// What they are waiting for.
    pub waiting: Option<Waiting>,
    /// Their live game if one is in play, and otherwise their latest game of either kind.
    pub game: Option<Snapshot>,
    /// They have blocked their opponent in that game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_blocked_opponent: bool,
    /// The events that they are in or run, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<Involvement>,
    /// Their slow games that are in play, and those in which the opponent waits for an answer about a rematch.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub slow_games: Vec<Snapshot>,
    /// Their open invitations to slow games, the oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub invitations: Vec<Invitation>,
    /// The invitations that friends have made for them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub challenges: Vec<Invitation>,
}

/// An account.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// Never reused.
    pub id: i64,
    /// Usually unique, but a guest may be given one that another has.
    pub name: String,
    /// One for each rule set that they have a counted game under.
    pub standings: Vec<Standing>,
    /// How many players they have blocked.
    pub blocked: u32,
    /// How many more real games they need before all of their results count.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub newcomer_games_left: u32,
    /// How many devices the account has beside this one.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub other_devices: u32,
    /// A recovery code has been made for it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_recovery_code: bool,
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde lends it")]
const fn is_zero(count: &u32) -> bool {
    *count == 0
}

/// A wait for an opponent.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waiting {
    /// For which rules.
    pub rule: RuleSet,
    /// Whether the game is meant to count.
    pub rated: bool,
    /// The invitation, or `None` for a quick match.
    pub code: Option<InviteCode>,
    /// The main clock that the game will have.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
    /// The opening procedure that it will have.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub procedure: Option<Procedure>,
    /// Once a guest has taken up the invitation, and its game waits for both players to be there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meeting: Option<Meeting>,
    /// In a challenge, the other player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub friend: Option<Person>,
    /// Nobody has come to a quick match for a while, and a bot is free.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot_offered: bool,
}

impl Waiting {
    /// A wait for a quick match.
    pub const fn quick_match(rule: RuleSet) -> Self {
        Self {
            rule,
            rated: true,
            code: None,
            clock: None,
            procedure: None,
            meeting: None,
            friend: None,
            bot_offered: false,
        }
    }

    /// A wait for a quick match in a pool.
    pub fn in_pool(rule: RuleSet, pool: Pool) -> Self {
        Self { clock: pool.clock(), procedure: pool.procedure(), ..Self::quick_match(rule) }
    }

    /// The pool of a quick match, or `None` for an invitation.
    pub fn pool(&self) -> Option<Pool> {
        Pool::ALL.into_iter().find(|pool| self.code.is_none() && pool.clock() == self.clock)
    }

    /// Whether the invitation is somebody else's.
    pub fn is_guest(&self) -> bool {
        self.meeting.is_some_and(|meeting| meeting.is_guest)
    }
}

/// An invitation that has been taken up, as its host or its guest sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meeting {
    /// The invitation is the other player's.
    pub is_guest: bool,
    /// The other player has the app on their screen, so the game starts as soon as this one does.
    pub is_friend_here: bool,
}

/// A page of a player's finished games.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGames {
    /// The latest first. Void games are left out.
    pub games: Vec<PastGame>,
    /// The `before` that gives the next page, if there is one.
    pub older: Option<i64>,
}

/// A finished game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGame {
    /// In milliseconds since 1970.
    pub started: i64,
    /// Whoever has this can replay the game at `/game/TOKEN`.
    pub token: String,
    /// How it ended.
    pub game: Snapshot,
}

/// The leading players under one rule set.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leaderboard {
    /// As asked.
    pub rule: RuleSet,
    /// As asked.
    pub order: Order,
    /// The best first.
    pub rows: Vec<Ranked>,
    /// The player's own row, wherever it is, once they have a counted game.
    pub own: Option<Ranked>,
}

/// A row of a leaderboard.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranked {
    /// From 1.
    pub rank: u32,
    /// The player's id.
    pub player: i64,
    /// Their name.
    pub name: String,
    /// Their record.
    #[serde(flatten)]
    pub standing: Standing,
}

/// Why a request was refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Refusal {
    #[error("this is not a request that the server understands")]
    BadRequest,
    #[error("the server does not speak this version of the protocol")]
    Version,
    #[error("no account has this secret: it has been moved or deleted")]
    UnknownAccount,
    #[error("the proof of identity does not hold")]
    Unproved,
    #[error("this is not the address that the server's --public-url gives")]
    WrongAddress,
    #[error("this account is banned")]
    Banned,
    #[error("the account has connected from somewhere else")]
    Replaced,
    #[error("too many new accounts from this address: try again later")]
    TooManyAccounts,
    #[error("too many codes have been tried: try again later")]
    TooManyGuesses,
    #[error("too many messages")]
    TooFast,
    #[error("the message is too long")]
    TooLong,
    #[error("the code is wrong or has expired")]
    UnknownCode,
    #[error("this is your own invitation")]
    OwnInvitation,
    #[error("finish your game first")]
    InGame,
    #[error("you are not playing in that game")]
    NotYourGame,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("the game has moved on from that ply")]
    WrongPly,
    #[error("the rules do not allow that move")]
    IllegalMove,
    #[error("the game is over")]
    GameOver,
    #[error("your opponent has left")]
    OpponentLeft,
    #[error("that name is not allowed")]
    BadName,
    #[error("another player has that name, or one that looks the same")]
    NameTaken,
    #[error("the server's operator chose your name, and it cannot be changed yet")]
    NameFixed,
    #[error("this server is closed to newcomers: ask whoever runs it to admit you")]
    Closed,
    #[error("you have left several quick matches early: wait a few minutes")]
    LeftEarly,
    #[error("you have asked for that too often")]
    TooOften,
    #[error("there is no such event, or you are not in it")]
    UnknownEvent,
    #[error("only an organiser of the event can do that")]
    NotOrganiser,
    #[error("you run too many events: delete an old one")]
    TooManyEvents,
    #[error("a player can have 30 slow games and invitations to them: finish or withdraw one first")]
    TooManyGames,
    #[error("an account can have 8 devices: remove the others first")]
    TooManyDevices,
    #[error("a player can have 200 friends, and one of you has that many")]
    TooManyFriends,
    #[error("that player is not your friend")]
    NotFriend,
    #[error("there is no such game for you to watch")]
    NothingToWatch,
    #[error("the server has no files for this account")]
    NotSyncing,
    #[error("sync has been turned off for this account")]
    SyncStopped,
    #[error("the server does not know that step: fetch from the beginning")]
    UnknownStep,
    #[error("the files have changed since that step: fetch them first")]
    Behind,
    #[error("the account's files would take more than its quota")]
    OverQuota,
    /// It is written as the objection alone, like any other reason.
    #[error(transparent)]
    #[serde(untagged)]
    Event(#[from] Objection),
    #[error("the server refused")]
    #[serde(untagged, serialize_with = "write_other", deserialize_with = "read_any")]
    Other,
}

fn write_other<S: Serializer>(serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str("other")
}

/// A later version may have reasons that this one lacks.
fn read_any<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    IgnoredAny::deserialize(deserializer).map(drop)
}

impl From<Refusal> for Reply {
    fn from(reason: Refusal) -> Self {
        Self::Refused { reason, message: reason.to_string() }
    }
}

//! What a client says.

use gomoku_events::{PageNumbers, Plan, Premise};
use gomoku_rules::{Decision, Move, Procedure, RuleSet, TimeControl};
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{
    Credential, DeviceCode, DeviceKind, Direction, Introduction, InviteCode, Nonce, OrganiserCode, Phrase, Pool,
    RecoveryCode, Secret, SyncStep, SyncedFile, VERSION,
};

/// The most minutes of a main clock, and the most seconds of its increment.
const MOST_ON_A_CLOCK: u16 = 180;

/// Whether an online game can have this in place of the server's timed turns.
pub const fn is_main_clock(control: TimeControl) -> bool {
    matches!(control, TimeControl::Game { minutes: 1..=MOST_ON_A_CLOCK, increment: ..=MOST_ON_A_CLOCK })
}

/// Whether a slow game can have this clock.
const fn is_slow_clock(control: TimeControl) -> bool {
    matches!(control, TimeControl::Days { days: 1..=TimeControl::MOST_DAYS })
}

fn online_clock<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<TimeControl>, D::Error> {
    match Option::deserialize(deserializer)? {
        Some(control) if !is_main_clock(control) && !is_slow_clock(control) => Err(de::Error::custom(format!(
            "a clock is of kind `game`, with 1 to {MOST_ON_A_CLOCK} minutes and up to {MOST_ON_A_CLOCK} seconds added, \
             or of kind `days`, with 1 to {} days",
            TimeControl::MOST_DAYS
        ))),
        clock => Ok(clock),
    }
}

/// A decision is written as its word, like `h8` or `swap`.
mod word {
    use serde::{Deserialize, Deserializer, Serializer, de};

    use super::Decision;

    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde lends it")]
    pub fn serialize<S: Serializer>(decision: &Decision, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(decision)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Decision, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// A message to the server. Each gets one answer, in order unless it is [`Numbered`](crate::Numbered), and
/// sending one twice is harmless.
///
/// `after` is the latest live game that the client knows of. If the player has had one since, the
/// request has been overtaken and does nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Request {
    /// The first message. With `create`, a `secret` that the server does not know makes a guest, who is named in
    /// `language` if the server has it. With `peek`, the connection only learns whose move it is, and closes.
    Hello {
        version: u32,
        secret: Secret,
        create: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        language: Option<String>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        peek: bool,
    },
    /// In place of a hello, for one of the operator's bots, which knows the server's `token`.
    BotHello { version: u32, secret: Secret, token: Secret },
    /// In place of a hello: asks the server to prove who it is.
    Identify { version: u32, nonce: Nonce },
    /// Follows the server's proof. `create`, `language` and `peek` are as in a hello. With `away`, the connection
    /// begins as it would stand after [`Request::Away`].
    SignIn {
        #[serde(flatten)]
        credential: Box<Credential>,
        create: bool,
        language: Option<String>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        away: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        peek: bool,
    },
    /// Keeps the connection alive.
    Ping,
    /// Says that the app has left the player's screen, for as long as this connection lasts. No invitation's game starts
    /// meanwhile, and if the connection falls silent, that is not taken for a failure of the server's.
    Away,
    /// Waits for anyone who wants the same rules and pool, for as long as this connection lasts. With `bots`, a bot will
    /// do if nobody comes. A `private` game is not shown to strangers.
    Seek {
        rule: RuleSet,
        #[serde(default, skip_serializing_if = "Pool::is_standard")]
        pool: Pool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        bots: bool,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        private: bool,
        after: Option<i64>,
    },
    /// Asks who is about.
    Lobby,
    /// Makes an invitation, which outlasts the connection. A main `clock` takes the place of the server's turns.
    /// One to a slow game has a `ticket` in place of `after`. One for a `friend` is a challenge, which only they can join.
    Host {
        rule: RuleSet,
        rated: bool,
        #[serde(default, deserialize_with = "online_clock", skip_serializing_if = "Option::is_none")]
        clock: Option<TimeControl>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        procedure: Option<Procedure>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        ticket: Option<u64>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        friend: Option<i64>,
        after: Option<i64>,
    },
    /// Takes up an invitation, to a game or to an event.
    Join { code: InviteCode, after: Option<i64> },
    /// Stops seeking or hosting.
    Cancel,
    /// Ends an invitation of the player's own, or declines a challenge.
    Withdraw { code: InviteCode },
    /// Asks to be sent one of the player's games as news.
    GetGame { game: i64 },
    /// Plays a move. `ply` is the number of moves before it.
    Move {
        game: i64,
        ply: usize,
        #[serde(rename = "move")]
        next: Move,
    },
    /// Takes a step in an opening procedure. `made` is the number of decisions before it.
    Decide {
        game: i64,
        made: usize,
        #[serde(with = "word")]
        decision: Decision,
    },
    /// Gives up a game.
    Resign { game: i64 },
    /// Offers or answers a draw, in the position after `ply` moves.
    Draw { game: i64, ply: usize, step: DrawStep },
    /// Asks for another game against the same opponent, or says no to one.
    Rematch { game: i64, wanted: bool },
    /// Says a phrase to the opponent in a game.
    Say { game: i64, phrase: Phrase },
    /// Watches a friend's game, or with `None` the best one in play.
    Watch { game: Option<i64> },
    /// Stops watching.
    Unwatch,
    /// Asks for the player's friends, and to be told whenever the answer is out of date.
    Friends,
    /// Asks somebody to be a friend, or agrees to be theirs.
    AddFriend {
        #[serde(flatten)]
        by: Introduction,
    },
    /// Ends a friendship, or a request for one.
    RemoveFriend { player: i64 },
    /// Asks for the code by which others become the player's friends.
    FriendCode,
    /// Asks for the record of a friend, or with `None` for the player's own.
    Profile { player: Option<i64> },
    /// Asks for a leaderboard.
    Leaderboard { rule: RuleSet, order: Order },
    /// Asks for a page of the player's finished games: the latest, or those whose ids are `before` one.
    PastGames { before: Option<i64> },
    /// Makes an event. A `ticket` is a number that the player has not used before: a request with the same one does nothing.
    CreateEvent { ticket: u64, plan: Plan },
    /// Becomes an organiser of an event.
    Organise { code: OrganiserCode },
    /// Asks for the code that makes someone an organiser. It is a secret, so no other answer has it.
    OrganiserCode { event: i64 },
    /// Changes an event, unless what that changes is no longer as the sender has `seen` it.
    Direct {
        event: i64,
        ticket: u64,
        direction: Direction,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seen: Option<Premise>,
    },
    /// Asks how an event stands, unless that is still the version that is `known`. A player who names `pages` is
    /// sent those pages of its tables too. With `follow`, the connection is told once when the event next changes.
    Event {
        event: i64,
        known: Option<i64>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pages: Option<PageNumbers>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        follow: bool,
    },
    /// Says that the player has come to a round. Their game begins when both have.
    Attend { event: i64, round: usize },
    /// Changes the player's name.
    Rename { name: String },
    /// Tells the operator of the opponent in a game.
    Report { game: i64, complaint: Complaint },
    /// Never to be paired with the opponent in a game, or to allow it again.
    Block { game: i64, blocked: bool },
    /// Lifts all of the player's blocks.
    UnblockAll,
    /// Asks for a recovery code, which replaces any earlier one.
    NewRecoveryCode,
    /// Moves the account that has this code onto this connection's secret, deleting the one there.
    Recover { code: RecoveryCode },
    /// As [`Request::Recover`], but the account keeps its other devices.
    AddDevice { code: RecoveryCode },
    /// Asks for a code that lets one more device in, for a few minutes. It replaces any earlier one.
    NewDeviceCode,
    /// As [`Request::AddDevice`], with such a code.
    LinkDevice {
        code: DeviceCode,
        #[serde(default)]
        kind: DeviceKind,
    },
    /// Says what this device is, and asks for the list of the account's devices.
    Devices { kind: DeviceKind },
    /// Shuts out the device that has this id in that list.
    RemoveDevice { id: String },
    /// Has the server keep the player's files.
    StartSync,
    /// Deletes them, and tells every device to stop sending them.
    StopSync,
    /// Asks for some of the files that have changed `after` a step, or else from the beginning.
    Fetch { after: Option<SyncStep> },
    /// Replaces some files, all or none, unless there has been a step `after` this one.
    Store { after: SyncStep, files: Vec<SyncedFile> },
    /// Deletes the account.
    DeleteAccount,
}

impl Request {
    /// A plain hello in this version of the protocol.
    pub const fn hello(secret: Secret, create: bool) -> Self {
        Self::Hello { version: VERSION, secret, create, language: None, peek: false }
    }

    /// Whether it, or its answer, can take many seconds on a poor connection.
    pub const fn carries_files(&self) -> bool {
        matches!(self, Self::Fetch { .. } | Self::Store { .. })
    }

    /// Seeks a person in the standard pool.
    pub const fn quick_match(rule: RuleSet, after: Option<i64>) -> Self {
        Self::Seek { rule, pool: Pool::Standard, bots: false, private: false, after }
    }
}

/// The steps of agreeing a draw.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum DrawStep {
    Offer,
    Accept,
    Decline,
}

/// What a leaderboard is sorted by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// The rating.
    #[default]
    Rating,
    /// The current streak, then the best one.
    Streak,
}

/// Why an opponent is reported.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Complaint {
    /// An offensive name.
    Name,
    /// Help from a computer.
    Cheating,
    /// Running the clock down on purpose.
    Stalling,
}

//! The player's place on a server.

use gomoku_events::Step;
use gomoku_protocol::{Address, EventView, FriendCode, InviteCode, PublicKey, Refusal, Request};
use serde::{Deserialize, Serialize};

use super::{Format, OnlineGame};

/// What has to outlast the process for online play. It holds no secret. It is written before every move and every
/// result is sent, so whatever can grow large has a file of its own.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts, and each is a field of the file")]
pub(crate) struct Membership {
    /// `None` leaves it to the build's default.
    pub server: Option<Address>,
    /// Who the server at that address last proved to be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub identity: Option<PublicKey>,
    /// The servers that have ever encrypted with their identity's own key. None of them may do without it, at any address.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub encrypting: Vec<PublicKey>,
    /// An address that was left while its account still had a secret, which is made from the address.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub former: Option<Address>,
    /// The server has had an account for this device, so its lack of one is worth telling.
    pub known: bool,
    /// An event has online games to come, so the app connects as it starts.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_expected: bool,
    /// An invitation waits for the player to be there, so the app connects as it starts.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_awaited: bool,
    /// The player has friends, or has asked for one, so the app connects as it starts to hear of their challenges.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_friends: bool,
    /// The app does so until this time too, because somebody may take up its friend code or a slow game's rematch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listens_until: Option<u64>,
    /// The code in a friend's link that was opened, to be used once the player is signed in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub befriending: Option<FriendCode>,
    /// The code in a link that was opened, to be used once the player is signed in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invited: Option<InviteCode>,
    /// What the player has asked of events, and the server has yet to answer, the oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub directions: Vec<Request>,
    /// The id and the name of each event that has directions waiting, since the server may never name it again.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub event_names: Vec<(i64, String)>,
    /// The directions that were not carried out, the oldest first, until the player dismisses them or tries again.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub failed: Vec<FailedChange>,
    /// What the server has confirmed since the [`RunningEvent`] was written. Without it there is no such file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event_journal: Option<EventJournal>,
    /// When the next page closes of the events that the player runs, so that they are told even without a connection.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page_closes: Option<i64>,
    /// The live game on the board, until the player leaves its result.
    #[serde(rename = "sitting")]
    pub game: Option<OnlineGame>,
}

impl Format for Membership {
    const VERSION: u32 = 4;
}

impl Membership {
    /// The server that the player chose, or else the one that the app came from or was built for.
    pub fn server_or(&self, home: Option<&Address>) -> Option<Address> {
        self.server.as_ref().or(home).cloned().or_else(|| option_env!("GOMOKU_SERVER")?.parse().ok())
    }
}

/// A change to an event that was not made.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FailedChange {
    pub event_name: String,
    pub request: Request,
    /// Nothing, if it was never answered because the server or the account has changed.
    pub reason: Option<Refusal>,
}

impl FailedChange {
    /// Nothing for an event that could not be made.
    pub const fn event(&self) -> Option<i64> {
        if let Request::Direct { event, .. } = self.request { Some(event) } else { None }
    }
}

/// The unfinished event on real boards that the player last looked at as its organiser. Its results can then be entered
/// after a restart with the server away.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RunningEvent {
    pub view: EventView,
}

impl Format for RunningEvent {
    const VERSION: u32 = 1;
}

/// The steps that bring the file of the [`RunningEvent`] up to date.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EventJournal {
    /// The id and the version of the event that they follow. A kill between the two saves leaves a later one in the file.
    pub follows: (i64, i64),
    pub steps: Vec<Step>,
}

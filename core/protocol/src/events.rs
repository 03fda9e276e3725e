//! What is said about events. Only a client that has asked about one is ever told of it.

use gomoku_events::{Entry, Event, Halves, Number, Phase, Plan, Score, Tables};
use serde::{Deserialize, Serialize};

use crate::{BadName, Code, InviteCode, Name};

/// Makes whoever enters it an organiser of an event.
pub type OrganiserCode = Code<16>;

/// What an organiser or a player asks of the server. A [`Step`](gomoku_events::Step) changes only the event itself.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// A player may describe themselves until they have been paired, and withdraw themselves.
    Step(gomoku_events::Step),
    /// Makes a draft of this round, in place of any that there is.
    Pair(usize),
    /// Keeps the event's page public for longer, or opens it again.
    KeepPage,
    /// For a player on real boards: which of the players that an organiser has listed they are, if any. It only
    /// chooses whose board they are shown, so a wrong choice harms nobody.
    Follow(Option<Number>),
    /// For a player on real boards who is not on the list: enters them under their account's name.
    Enter,
    /// Replaces the organisers' code, and leaves the sender as the only organiser.
    NewCode,
    /// Deletes the event and its page.
    Delete,
}

/// An event that a player is in, or runs.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Involvement {
    /// Its id.
    pub event: i64,
    /// Its name.
    pub name: String,
    /// They can direct it.
    pub is_organiser: bool,
    /// They have online games to come, and should stay connected.
    pub is_expected: bool,
    /// A round has started, and the server has yet to hear that they have come to it.
    pub call: Option<usize>,
    /// For an organiser: when its public page closes or closed, in milliseconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expires: Option<i64>,
}

/// An event as one player or organiser sees it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventView {
    /// Its id.
    pub id: i64,
    /// Goes up with each change.
    pub version: i64,
    /// Its page is at `/event/ADDRESS`.
    pub address: String,
    /// Its settings.
    pub plan: Plan,
    /// What it is waiting for.
    pub phase: Phase,
    /// How many rounds have started.
    pub round: usize,
    /// For a player.
    pub own: Option<OwnPart>,
    /// For a player who has yet to say who they are: those whom an organiser has listed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub listed: Vec<(Number, Entry)>,
    /// For a player who has asked for them, while the event's page is open.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tables: Option<Tables>,
    /// For an organiser.
    pub desk: Option<Desk>,
}

/// How an event stands for one player.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnPart {
    /// Their number.
    pub number: Number,
    /// Their name and team.
    pub entry: Entry,
    /// An organiser listed them, so only an organiser can rename or withdraw them.
    #[serde(default)]
    pub is_listed: bool,
    /// They have withdrawn.
    pub is_out: bool,
    /// They have been paired in some round, so only an organiser can change their name.
    pub has_been_paired: bool,
    /// Their place, and how many players there are.
    pub place: (usize, usize),
    /// Their points.
    pub points: Halves,
    /// Their board that is waiting to be played, or else that of the latest round.
    pub board: Option<OwnBoard>,
}

/// A board as one of its players sees it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnBoard {
    /// From 1.
    #[serde(default)]
    pub round: usize,
    /// From 1.
    pub number: usize,
    /// Nobody, for a bye.
    pub opponent: Option<Entry>,
    /// They are the first player.
    pub opens: bool,
    /// Once there is one.
    pub result: Option<Score>,
}

/// What only organisers see.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Desk {
    /// All of it.
    pub event: Event,
    /// By which players enter.
    pub code: InviteCode,
    /// When the public page closes or closed, in milliseconds since 1970.
    #[serde(default)]
    pub expires: Option<i64>,
}

/// An event's or a player's name, tidied.
///
/// # Errors
/// As [`Name::new`], but it may be as long as [`Plan::LONGEST_NAME`].
pub fn event_name(text: &str) -> Result<String, BadName> {
    Name::within(text, Plan::LONGEST_NAME).map(|name| name.as_str().to_owned())
}

/// Which part of an entry cannot be shown, and why.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BadEntry {
    /// The player's name.
    Name(BadName),
    /// The name of their school or team.
    Team(BadName),
}

/// With its name and its team tidied.
///
/// # Errors
/// As [`event_name`]. The team may be empty, or as long as [`Plan::LONGEST_TEAM`].
pub fn tidy_entry(Entry { name, team }: &Entry) -> Result<Entry, BadEntry> {
    let name = event_name(name).map_err(BadEntry::Name)?;
    match Name::within(team, Plan::LONGEST_TEAM) {
        Ok(team) => Ok(Entry { name, team: team.as_str().to_owned() }),
        Err(BadName::Empty) => Ok(Entry { name, team: String::new() }),
        Err(bad) => Err(BadEntry::Team(bad)),
    }
}

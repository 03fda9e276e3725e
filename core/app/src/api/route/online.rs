//! The routes of online play and events.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Route, Tab};

#[derive(Debug, Clone, Copy, Serialize, Deserialize, PartialEq, Eq)]
pub(crate) enum OnlineRoute {
    Lobby,
    Board,
    Leaderboard,
    Account,
    Profile,
    Server,
    Report,
    Events,
    NewEvent,
    /// By its id on the server.
    Event(i64),
}

impl OnlineRoute {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["online"] => Self::Lobby,
            ["online", "game"] => Self::Board,
            ["online", "leaderboard"] => Self::Leaderboard,
            ["online", "account"] => Self::Account,
            ["online", "games"] => Self::Profile,
            ["online", "server"] => Self::Server,
            ["online", "report"] => Self::Report,
            ["events"] => Self::Events,
            ["events", "new"] => Self::NewEvent,
            ["events", number] => Self::Event(number.parse().ok()?),
            _ => return None,
        })
    }

    pub(super) fn parent(self) -> Route {
        match self {
            Self::Lobby => Tab::Play.into(),
            Self::Board | Self::Leaderboard | Self::Account | Self::Profile | Self::Server | Self::Events => {
                Self::Lobby.into()
            }
            Self::Report => Self::Board.into(),
            Self::NewEvent | Self::Event(_) => Self::Events.into(),
        }
    }
}

impl fmt::Display for OnlineRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lobby => f.write_str("/online"),
            Self::Board => f.write_str("/online/game"),
            Self::Leaderboard => f.write_str("/online/leaderboard"),
            Self::Account => f.write_str("/online/account"),
            Self::Profile => f.write_str("/online/games"),
            Self::Server => f.write_str("/online/server"),
            Self::Report => f.write_str("/online/report"),
            Self::Events => f.write_str("/events"),
            Self::NewEvent => f.write_str("/events/new"),
            Self::Event(number) => write!(f, "/events/{number}"),
        }
    }
}

impl From<OnlineRoute> for Route {
    fn from(route: OnlineRoute) -> Self {
        Self::Online(route)
    }
}

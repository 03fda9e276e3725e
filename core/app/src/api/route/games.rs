//! The routes of games on this device.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Route, Tab};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum GameRoute {
    Setup(Mode),
    Openings,
    /// By the number of its file.
    Playing(u64),
    History,
    Replay(u64),
}

/// The ways to play on this device.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mode {
    Computer,
    SameScreen,
    Tournament,
}

impl Mode {
    /// The id of the message that names it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Computer => "mode-computer",
            Self::SameScreen => "mode-same-screen",
            Self::Tournament => "mode-tournament",
        }
    }
}

impl GameRoute {
    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        Some(match parts {
            ["computer"] => Self::Setup(Mode::Computer),
            ["same-screen"] => Self::Setup(Mode::SameScreen),
            ["tournament"] => Self::Setup(Mode::Tournament),
            ["openings"] => Self::Openings,
            ["game", number] => Self::Playing(number.parse().ok()?),
            ["history"] => Self::History,
            ["replay", number] => Self::Replay(number.parse().ok()?),
            _ => return None,
        })
    }

    pub(super) fn parent(&self) -> Route {
        match self {
            Self::Setup(_) | Self::Playing(_) => Tab::Play.into(),
            Self::Openings => Self::Setup(Mode::Tournament).into(),
            Self::History => Tab::You.into(),
            Self::Replay(_) => Self::History.into(),
        }
    }
}

impl fmt::Display for GameRoute {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Setup(Mode::Computer) => f.write_str("/computer"),
            Self::Setup(Mode::SameScreen) => f.write_str("/same-screen"),
            Self::Setup(Mode::Tournament) => f.write_str("/tournament"),
            Self::Openings => f.write_str("/openings"),
            Self::Playing(number) => write!(f, "/game/{number}"),
            Self::History => f.write_str("/history"),
            Self::Replay(number) => write!(f, "/replay/{number}"),
        }
    }
}

impl From<GameRoute> for Route {
    fn from(route: GameRoute) -> Self {
        Self::Game(route)
    }
}

//! The address of each screen. It is the screen's identity, the browser's URL, a deep link, and what a killed app
//! returns to. A route names what is saved or shipped, and never holds a secret.

mod games;
mod homework;
mod learning;
mod online;
pub(crate) mod studies;

use std::fmt;
use std::str::FromStr;

pub(crate) use games::{Branch, GameRoute, GameSource, Mode, ReviewPlace};
pub(crate) use homework::HomeworkRoute;
pub(crate) use learning::LearningRoute;
pub(crate) use online::{EventPosition, EventRoute, OnlineRoute, Ranking, SlowRoute};
use serde::{Deserialize, Serialize};
pub(crate) use studies::StudyRoute;

/// Written as a path, like `/lesson/3`. A shell sees only that text, so a new screen needs no new bindings.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) enum Route {
    Tab(Tab),
    Players,
    Settings,
    Guide,
    /// Devices and backup.
    Keeping,
    Game(GameRoute),
    Learning(LearningRoute),
    Homework(HomeworkRoute),
    Study(StudyRoute),
    Online(OnlineRoute),
}

/// The app's four main parts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tab {
    Play,
    Learn,
    Study,
    You,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Play, Self::Learn, Self::Study, Self::You];
}

impl Route {
    /// Where Back leads from a screen that was opened by its address. Only the Play tab has no parent.
    pub fn parent(&self) -> Option<Self> {
        Some(match self {
            Self::Tab(Tab::Play) => return None,
            Self::Tab(_) => Tab::Play.into(),
            Self::Players | Self::Settings | Self::Guide | Self::Keeping => Tab::You.into(),
            Self::Game(route) => route.parent(),
            Self::Learning(route) => route.parent(),
            Self::Homework(route) => route.parent(),
            Self::Study(route) => route.parent(),
            Self::Online(route) => route.parent(),
        })
    }

    /// The routes that lead from the Play tab, which is the first, to this one.
    pub fn trail(self) -> Vec<Self> {
        let mut trail: Vec<Self> = std::iter::successors(Some(self), Self::parent).collect();
        trail.reverse();
        trail
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tab(Tab::Play) => f.write_str("/"),
            Self::Tab(Tab::Learn) => f.write_str("/learn"),
            Self::Tab(Tab::Study) => f.write_str("/study"),
            Self::Tab(Tab::You) => f.write_str("/you"),
            Self::Players => f.write_str("/players"),
            Self::Settings => f.write_str("/settings"),
            Self::Guide => f.write_str("/rules"),
            Self::Keeping => f.write_str("/backup"),
            Self::Game(route) => route.fmt(f),
            Self::Learning(route) => route.fmt(f),
            Self::Homework(route) => route.fmt(f),
            Self::Study(route) => route.fmt(f),
            Self::Online(route) => route.fmt(f),
        }
    }
}

/// The path names no screen.
#[derive(Debug, thiserror::Error)]
#[error("no screen has this address")]
pub(crate) struct UnknownRoute;

impl FromStr for Route {
    type Err = UnknownRoute;

    fn from_str(path: &str) -> Result<Self, UnknownRoute> {
        let parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
        Ok(match parts[..] {
            [] => Tab::Play.into(),
            ["learn"] => Tab::Learn.into(),
            ["study"] => Tab::Study.into(),
            ["you"] => Tab::You.into(),
            ["players"] => Self::Players,
            ["settings"] => Self::Settings,
            ["rules"] => Self::Guide,
            ["backup"] => Self::Keeping,
            _ => GameRoute::parse(&parts)
                .map(Self::Game)
                .or_else(|| LearningRoute::parse(&parts).map(Self::Learning))
                .or_else(|| HomeworkRoute::parse(&parts).map(Self::Homework))
                .or_else(|| StudyRoute::parse(&parts).map(Self::Study))
                .or_else(|| OnlineRoute::parse(&parts).map(Self::Online))
                .ok_or(UnknownRoute)?,
        })
    }
}

impl From<Route> for String {
    fn from(route: Route) -> Self {
        route.to_string()
    }
}

impl TryFrom<String> for Route {
    type Error = UnknownRoute;

    fn try_from(path: String) -> Result<Self, UnknownRoute> {
        path.parse()
    }
}

impl From<Tab> for Route {
    fn from(tab: Tab) -> Self {
        Self::Tab(tab)
    }
}

// A control whose command is a route opens that screen, and the screen that offers it need do nothing.
impl super::Intent for Route {}

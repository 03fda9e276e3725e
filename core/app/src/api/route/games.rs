//! The routes of games on this device, and of replays and reviews.

use std::fmt;
use std::sync::Arc;

use gomoku_rules::RuleSet;
use serde::{Deserialize, Serialize};

use super::{Route, Tab};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum GameRoute {
    Setup(Mode),
    Openings,
    /// A game that has no file yet, because nothing has been done in it, in the words of a `WrittenGame`.
    Starting(Arc<str>),
    /// A game in play, by the number of its file.
    Playing(u64),
    History,
    /// A later page of the history, from 1.
    OlderHistory(usize),
    /// The end of a saved game, by the number of its file.
    Replay(u64),
    /// Any game after this many moves, or else at its end.
    ReplayAt(GameSource, Option<usize>),
    Review(GameSource, ReviewPlace),
}

/// Where a route's game is to be found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum GameSource {
    /// In the file with this number.
    File(u64),
    /// In the route itself, as the words of a `WrittenGame`.
    Written(Arc<str>),
}

/// What the board of a review is showing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ReviewPlace {
    /// How many of the game's moves. It is nothing until the player or the coach has chosen.
    pub shown: Option<usize>,
    /// A line that leaves the game at the last of those moves, and how many of its own moves are on the board.
    pub branch: Option<(Branch, usize)>,
}

/// The lines that a review gives for a turning point.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Branch {
    /// What could have been played instead.
    Better,
    /// How the move that was played loses.
    Refutation,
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
            ["game", "new", words @ ..] => Self::Starting(written_game(words)?),
            ["game", number] => Self::Playing(number.parse().ok()?),
            ["history"] => Self::History,
            ["history", page] => Self::OlderHistory(page.parse().ok()?),
            ["replay", rest @ ..] => {
                let mut rest = rest;
                let shown = take_count(&mut rest, "at");
                Self::replay(GameSource::parse(rest)?, shown)
            }
            ["review", rest @ ..] => {
                let mut rest = rest;
                let better = take_count(&mut rest, "better").map(|count| (Branch::Better, count));
                let branch = better.or_else(|| Some((Branch::Refutation, take_count(&mut rest, "loses")?)));
                let shown = take_count(&mut rest, "at");
                Self::Review(GameSource::parse(rest)?, ReviewPlace { shown, branch })
            }
            _ => return None,
        })
    }

    /// The replay of a game after `shown` moves, or at its end.
    pub fn replay(source: GameSource, shown: Option<usize>) -> Self {
        match (source, shown) {
            (GameSource::File(number), None) => Self::Replay(number),
            (source, shown) => Self::ReplayAt(source, shown),
        }
    }

    /// The number of the file that it names.
    pub const fn file_number(&self) -> Option<u64> {
        match *self {
            Self::Playing(number)
            | Self::Replay(number)
            | Self::ReplayAt(GameSource::File(number), _)
            | Self::Review(GameSource::File(number), _) => Some(number),
            _ => None,
        }
    }

    pub(super) fn parent(&self) -> Route {
        match self {
            Self::Openings => Self::Setup(Mode::Tournament).into(),
            Self::History | Self::OlderHistory(_) => Tab::You.into(),
            Self::Replay(_) | Self::ReplayAt(GameSource::File(_), _) => Self::History.into(),
            &Self::Review(GameSource::File(number), _) => Self::Replay(number).into(),
            Self::Setup(_) | Self::Starting(_) | Self::Playing(_) | Self::ReplayAt(..) | Self::Review(..) => {
                Tab::Play.into()
            }
        }
    }
}

/// Takes off a last part like `at-12`, if it has this name.
fn take_count(parts: &mut &[&str], name: &str) -> Option<usize> {
    let (last, rest) = parts.split_last()?;
    let count = last.strip_prefix(name)?.strip_prefix('-')?.parse().ok()?;
    *parts = rest;
    Some(count)
}

/// A written game begins with its rule set. The router reads the rest.
fn written_game(words: &[&str]) -> Option<Arc<str>> {
    words.first()?.parse::<RuleSet>().ok()?;
    let text = words.join("/");
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-./".contains(&byte)).then(|| text.into())
}

impl GameSource {
    fn parse(parts: &[&str]) -> Option<Self> {
        match parts {
            [only] if let Ok(number) = only.parse() => Some(Self::File(number)),
            words => written_game(words).map(Self::Written),
        }
    }
}

impl fmt::Display for GameSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(number) => number.fmt(f),
            Self::Written(words) => f.write_str(words),
        }
    }
}

impl fmt::Display for ReviewPlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(shown) = self.shown {
            write!(f, "/at-{shown}")?;
        }
        match self.branch {
            Some((Branch::Better, count)) => write!(f, "/better-{count}"),
            Some((Branch::Refutation, count)) => write!(f, "/loses-{count}"),
            None => Ok(()),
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
            Self::Starting(words) => write!(f, "/game/new/{words}"),
            Self::Playing(number) => write!(f, "/game/{number}"),
            Self::History => f.write_str("/history"),
            Self::OlderHistory(page) => write!(f, "/history/{page}"),
            Self::Replay(number) => write!(f, "/replay/{number}"),
            Self::ReplayAt(source, None) => write!(f, "/replay/{source}"),
            Self::ReplayAt(source, Some(shown)) => write!(f, "/replay/{source}/at-{shown}"),
            Self::Review(source, place) => write!(f, "/review/{source}{place}"),
        }
    }
}

impl From<GameRoute> for Route {
    fn from(route: GameRoute) -> Self {
        Self::Game(route)
    }
}

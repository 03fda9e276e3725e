//! What passes between the model and whatever runs it.

use std::{fmt, num::ParseIntError, str::FromStr, time::Duration};

use gomoku_protocol::{Address, Reply, Request};
use serde::{Deserialize, Serialize};

use crate::{Action, Finding, Search};

/// The kind of shell that draws the frames, which decides what settings and help make sense.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shell {
    /// A phone or tablet.
    Touch,
    /// A text terminal.
    Terminal,
}

/// Names a saved game or study. Later ones have greater ids.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub(crate) u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

/// One of the app's saved files. Each holds one JSON value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum File {
    /// What the player has chosen.
    Settings,
    /// Which game Continue opens, and recent results.
    Progress,
    /// The server, and the online game on the board.
    Online,
    /// The lessons and problems done, and the problems saved.
    Coach,
    /// One game, finished or not.
    Game(GameId),
    /// One study.
    Study(GameId),
}

/// A kind of [`File`] of which there are many.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shelf {
    /// [`File::Game`].
    Games,
    /// [`File::Study`].
    Studies,
}

impl Shelf {
    /// The file of this kind with an id.
    pub const fn file(self, id: GameId) -> File {
        match self {
            Self::Games => File::Game(id),
            Self::Studies => File::Study(id),
        }
    }
}

impl File {
    /// The file with this name, as [`fmt::Display`] writes it.
    pub fn named(name: &str) -> Option<Self> {
        let file = match name.strip_suffix(".json")? {
            "settings" => Self::Settings,
            "progress" => Self::Progress,
            "online" => Self::Online,
            "coach" => Self::Coach,
            other => match other.strip_prefix("study-") {
                Some(id) => Self::Study(id.parse().ok()?),
                None => Self::Game(other.parse().ok()?),
            },
        };
        (file.to_string() == name).then_some(file)
    }

    /// Its id, if it belongs on this shelf.
    pub const fn id_on(self, wanted: Shelf) -> Option<GameId> {
        match (self, wanted) {
            (Self::Game(id), Shelf::Games) | (Self::Study(id), Shelf::Studies) => Some(id),
            _ => None,
        }
    }
}

impl fmt::Display for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Settings => f.write_str("settings.json"),
            Self::Progress => f.write_str("progress.json"),
            Self::Online => f.write_str("online.json"),
            Self::Coach => f.write_str("coach.json"),
            Self::Game(id) => write!(f, "{id}.json"),
            Self::Study(id) => write!(f, "study-{id}.json"),
        }
    }
}

/// Something that the model has to react to. Errors arrive as the system's own words.
#[derive(Debug, Clone)]
pub enum Event {
    /// The first event.
    Started,
    /// From the shell.
    Action {
        /// What happened.
        action: Action,
        /// When, in milliseconds since 1970.
        unix_ms: u64,
    },
    /// The answer to [`Effect::Load`]: the file's bytes, or `None` if there is no such file.
    Loaded(File, Result<Option<Vec<u8>>, String>),
    /// The answer to [`Effect::List`], in any order.
    Listed(Result<Vec<GameId>, String>),
    /// An [`Effect::Save`] failed. It has to arrive before the next action.
    NotSaved {
        /// The file.
        file: File,
        /// What it should hold, for another try.
        contents: String,
        /// Why.
        cause: String,
    },
    /// An [`Effect::SetAside`] failed.
    NotSetAside(File, String),
    /// Deleting a file or flushing it to the disk failed.
    FileFailed(File, String),
    /// The answer to [`Effect::Search`].
    Searched {
        /// [`Search::id`].
        id: u64,
        /// What [`Search::run`] gave.
        finding: Finding,
        /// When, in milliseconds since 1970.
        unix_ms: u64,
    },
    /// From the connection that [`Effect::Connect`] last asked for.
    Network {
        /// What happened.
        news: Network,
        /// When, in milliseconds since 1970.
        unix_ms: u64,
    },
    /// The answer to [`Effect::Wake`].
    Woke {
        /// When, in milliseconds since 1970.
        unix_ms: u64,
    },
    /// The core panicked. The model starts again from its files and shows an error screen.
    Crashed(String),
}

impl Event {
    pub(crate) const fn time(&self) -> Option<u64> {
        match *self {
            Self::Action { unix_ms, .. }
            | Self::Searched { unix_ms, .. }
            | Self::Network { unix_ms, .. }
            | Self::Woke { unix_ms } => Some(unix_ms),
            _ => None,
        }
    }
}

/// What can happen to a connection.
#[derive(Debug, Clone)]
pub enum Network {
    /// A socket is open, and nothing has been sent on it.
    Opened,
    /// The server has said something.
    Received(Reply),
    /// The socket has closed or could not be opened, for this cause. Another will be tried.
    Lost(String),
}

/// Something that the model wants done. Effects are carried out in order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    /// Read a file.
    Load(File),
    /// Replace a file atomically, before the next frame is shown.
    Save(File, String),
    /// Remove a file.
    Delete(File),
    /// Move a damaged file to where nothing will overwrite it.
    SetAside(File),
    /// Find the ids of all the files of one kind.
    List(Shelf),
    /// Give the engine a job, stopping any earlier one.
    Search(Box<Search>),
    /// Stop the search. An answer that is already on its way does no harm.
    StopSearch,
    /// Drop any connection, and keep one open to this server from now on.
    Connect(Address),
    /// Drop the connection.
    Disconnect,
    /// Send this on the socket that last opened, if it still is.
    Send(Request),
    /// Send [`Event::Woke`] after this long, instead of any that is due.
    Wake(Duration),
}

//! The app's files, and what can be asked of whatever keeps them.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Names one of the people who share the device.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub(crate) u32);

impl PlayerId {
    /// The player that a device starts with. Only the other players' files have their id in their names.
    pub const FIRST: Self = Self(0);
}

/// Names a saved game or study. Of one player's, later ones have greater ids.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "WrittenId", into = "WrittenId")]
pub struct GameId {
    pub(crate) owner: PlayerId,
    /// About when it was started, in milliseconds since 1970.
    pub(crate) number: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum WrittenId {
    FirstPlayers(u64),
    Others(PlayerId, u64),
}

impl From<WrittenId> for GameId {
    fn from(written: WrittenId) -> Self {
        match written {
            WrittenId::FirstPlayers(number) => Self { owner: PlayerId::FIRST, number },
            WrittenId::Others(owner, number) => Self { owner, number },
        }
    }
}

impl From<GameId> for WrittenId {
    fn from(GameId { owner, number }: GameId) -> Self {
        if owner == PlayerId::FIRST { Self::FirstPlayers(number) } else { Self::Others(owner, number) }
    }
}

/// One of the app's saved files. Each holds one JSON value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum File {
    /// What the player has chosen.
    Settings,
    /// Who shares the device, and who is playing.
    Players,
    /// Which game a player's Continue opens, and their recent results.
    Progress(PlayerId),
    /// The server, and the live game on the board.
    Online,
    /// The slow games on that server, and the invitations to more.
    SlowGames,
    /// The event on real boards that the player is running.
    RunningEvent,
    /// Which screens are open, and what has been typed in them.
    Place,
    /// A player's lessons, problems and results, and the problems that they have saved.
    Coach(PlayerId),
    /// One game, finished or not.
    Game(GameId),
    /// One study.
    Study(GameId),
    /// The moves that a large study began with. It has the study's id, and is written only once.
    Library(GameId),
    /// One imported file of games for the database.
    Collection(GameId),
}

/// A kind of [`File`] of which there are many.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shelf {
    /// [`File::Game`].
    Games,
    /// [`File::Study`].
    Studies,
    /// [`File::Collection`].
    Collections,
}

impl Shelf {
    /// The file of this kind with an id.
    pub const fn file(self, id: GameId) -> File {
        match self {
            Self::Games => File::Game(id),
            Self::Studies => File::Study(id),
            Self::Collections => File::Collection(id),
        }
    }
}

impl File {
    /// The file with this name, as [`fmt::Display`] writes it.
    pub fn named(name: &str) -> Option<Self> {
        let stem = name.strip_suffix(".json")?;
        let (owner, stem) = match stem.strip_prefix("player-").and_then(|rest| rest.split_once('-')) {
            Some((owner, rest)) => (PlayerId(owner.parse().ok()?), rest),
            None => (PlayerId::FIRST, stem),
        };
        let id = |number: &str| Some(GameId { owner, number: number.parse().ok()? });
        let file = match stem {
            "settings" => Self::Settings,
            "players" => Self::Players,
            "progress" => Self::Progress(owner),
            "online" => Self::Online,
            "correspondence" => Self::SlowGames,
            "event" => Self::RunningEvent,
            "place" => Self::Place,
            "coach" => Self::Coach(owner),
            other => match other.split_once('-') {
                Some(("study", number)) => Self::Study(id(number)?),
                Some(("library", number)) => Self::Library(id(number)?),
                Some(("collection", number)) => Self::Collection(id(number)?),
                _ => Self::Game(id(other)?),
            },
        };
        (file.to_string() == name).then_some(file)
    }

    /// Its id, if it belongs on this shelf. A library counts as its study, so that one that has lost its study is found.
    pub const fn id_on(self, wanted: Shelf) -> Option<GameId> {
        match (self, wanted) {
            (Self::Game(id), Shelf::Games)
            | (Self::Study(id) | Self::Library(id), Shelf::Studies)
            | (Self::Collection(id), Shelf::Collections) => Some(id),
            _ => None,
        }
    }
}

impl fmt::Display for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Progress(owner)
        | Self::Coach(owner)
        | Self::Game(GameId { owner, .. })
        | Self::Library(GameId { owner, .. })
        | Self::Collection(GameId { owner, .. })
        | Self::Study(GameId { owner, .. }) = self
            && *owner != PlayerId::FIRST
        {
            write!(f, "player-{}-", owner.0)?;
        }
        match self {
            Self::Settings => f.write_str("settings.json"),
            Self::Players => f.write_str("players.json"),
            Self::Progress(_) => f.write_str("progress.json"),
            Self::Online => f.write_str("online.json"),
            Self::SlowGames => f.write_str("correspondence.json"),
            Self::RunningEvent => f.write_str("event.json"),
            Self::Place => f.write_str("place.json"),
            Self::Coach(_) => f.write_str("coach.json"),
            Self::Game(id) => write!(f, "{}.json", id.number),
            Self::Study(id) => write!(f, "study-{}.json", id.number),
            Self::Library(id) => write!(f, "library-{}.json", id.number),
            Self::Collection(id) => write!(f, "collection-{}.json", id.number),
        }
    }
}

/// One thing for storage to do. Only loads and listings are ever outstanding together, so they may be done in any
/// order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Operation {
    /// Read a file.
    Load(File),
    /// Read many games at once.
    LoadGames(Vec<GameId>),
    /// Replace a file atomically. Answer once the new contents would survive a kill. They are shared, since the model
    /// keeps them until then and they may be very long.
    Save(File, Arc<String>),
    /// Remove a file.
    Delete(File),
    /// Move a damaged file to where nothing will overwrite it.
    SetAside(File),
    /// Find the ids of all the files of one kind.
    List(Shelf),
}

/// What came of an [`Operation`] that worked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Stored {
    /// The bytes of the file to load.
    Contents(Vec<u8>),
    /// The text of each game to load, in order. It is empty for one that is missing or cannot be read.
    Games(Vec<String>),
    /// The ids on the shelf to list, in any order. One may come twice.
    Ids(Vec<GameId>),
    /// The change is made, or there is no such file to load.
    Nothing,
}

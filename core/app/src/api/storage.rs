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

/// Names a file on a [`Shelf`]. Of one player's games or studies, later ones have greater ids.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "WrittenId", into = "WrittenId")]
pub struct GameId {
    pub(crate) owner: PlayerId,
    /// About when it was started, in milliseconds since 1970. That of a page of the log is random.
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
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum File {
    /// What the player has chosen.
    Settings,
    /// Who shares the device, and who is playing.
    Players,
    /// Which game a player's Continue opens.
    Progress(PlayerId),
    /// An account's server, and the live game on the board.
    Online(PlayerId),
    /// The slow games on that server, and the invitations to more.
    SlowGames(PlayerId),
    /// The event on real boards that the account is running.
    RunningEvent(PlayerId),
    /// Which screens are open, and what has been typed in them.
    Place,
    /// All of a player's progress and homework, as releases before 0.3.0 kept it.
    Coach(PlayerId),
    /// What a player's log comes to.
    Summary(PlayerId),
    /// How far the device has got with syncing a player's files.
    Sync(PlayerId),
    /// One game, finished or not.
    Game(GameId),
    /// One study.
    Study(GameId),
    /// The moves that a large study began with. It has the study's id, and is written only once.
    Library(GameId),
    /// One imported file of games for the database.
    Collection(GameId),
    /// One set of homework, with its marks.
    Homework(GameId),
    /// One page of the log of what a player has done.
    Log(GameId),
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
    /// [`File::Homework`].
    Homework,
    /// [`File::Log`].
    Log,
}

impl Shelf {
    /// Every shelf, from the one that would be the worst to lose.
    pub const ALL: [Self; 5] = [Self::Log, Self::Homework, Self::Games, Self::Studies, Self::Collections];

    /// The file of this kind with an id.
    pub const fn file(self, id: GameId) -> File {
        match self {
            Self::Games => File::Game(id),
            Self::Studies => File::Study(id),
            Self::Collections => File::Collection(id),
            Self::Homework => File::Homework(id),
            Self::Log => File::Log(id),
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
            "online" => Self::Online(owner),
            "correspondence" => Self::SlowGames(owner),
            "event" => Self::RunningEvent(owner),
            "place" => Self::Place,
            "coach" => Self::Coach(owner),
            "summary" => Self::Summary(owner),
            "sync" => Self::Sync(owner),
            other => match other.split_once('-') {
                Some(("study", number)) => Self::Study(id(number)?),
                Some(("library", number)) => Self::Library(id(number)?),
                Some(("collection", number)) => Self::Collection(id(number)?),
                Some(("homework", number)) => Self::Homework(id(number)?),
                Some(("log", number)) => Self::Log(id(number)?),
                _ => Self::Game(id(other)?),
            },
        };
        (file.to_string() == name).then_some(file)
    }

    /// Its shelf and its id, if it is one of many. A library counts as its study, so that one that has lost its study is
    /// found.
    pub const fn place(self) -> Option<(Shelf, GameId)> {
        match self {
            Self::Game(id) => Some((Shelf::Games, id)),
            Self::Study(id) | Self::Library(id) => Some((Shelf::Studies, id)),
            Self::Collection(id) => Some((Shelf::Collections, id)),
            Self::Homework(id) => Some((Shelf::Homework, id)),
            Self::Log(id) => Some((Shelf::Log, id)),
            _ => None,
        }
    }

    /// Its id, if it belongs on this shelf.
    pub fn id_on(self, wanted: Shelf) -> Option<GameId> {
        self.place().filter(|&(shelf, _)| shelf == wanted).map(|(_, id)| id)
    }

    const fn owner_mut(&mut self) -> Option<&mut PlayerId> {
        match self {
            Self::Settings | Self::Players | Self::Place => None,
            Self::Progress(owner)
            | Self::Online(owner)
            | Self::SlowGames(owner)
            | Self::RunningEvent(owner)
            | Self::Coach(owner)
            | Self::Summary(owner)
            | Self::Sync(owner)
            | Self::Game(GameId { owner, .. })
            | Self::Study(GameId { owner, .. })
            | Self::Library(GameId { owner, .. })
            | Self::Collection(GameId { owner, .. })
            | Self::Homework(GameId { owner, .. })
            | Self::Log(GameId { owner, .. }) => Some(owner),
        }
    }

    /// Nobody owns the files that are the whole device's.
    pub(crate) fn owner(mut self) -> Option<PlayerId> {
        self.owner_mut().copied()
    }

    /// The same file of another player.
    pub(crate) const fn owned_by(mut self, player: PlayerId) -> Self {
        if let Some(owner) = self.owner_mut() {
            *owner = player;
        }
        self
    }

    /// What it is called on all of its owner's devices, on each of which they may have another id.
    pub(crate) const fn shared(self) -> Self {
        self.owned_by(PlayerId::FIRST)
    }
}

impl From<File> for String {
    fn from(file: File) -> Self {
        file.to_string()
    }
}

impl TryFrom<String> for File {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::named(&name).ok_or("no file has this name")
    }
}

impl fmt::Display for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(owner) = self.owner().filter(|&owner| owner != PlayerId::FIRST) {
            write!(f, "player-{}-", owner.0)?;
        }
        match self {
            Self::Settings => f.write_str("settings.json"),
            Self::Players => f.write_str("players.json"),
            Self::Progress(_) => f.write_str("progress.json"),
            Self::Online(_) => f.write_str("online.json"),
            Self::SlowGames(_) => f.write_str("correspondence.json"),
            Self::RunningEvent(_) => f.write_str("event.json"),
            Self::Place => f.write_str("place.json"),
            Self::Coach(_) => f.write_str("coach.json"),
            Self::Summary(_) => f.write_str("summary.json"),
            Self::Sync(_) => f.write_str("sync.json"),
            Self::Game(id) => write!(f, "{}.json", id.number),
            Self::Study(id) => write!(f, "study-{}.json", id.number),
            Self::Library(id) => write!(f, "library-{}.json", id.number),
            Self::Collection(id) => write!(f, "collection-{}.json", id.number),
            Self::Homework(id) => write!(f, "homework-{}.json", id.number),
            Self::Log(id) => write!(f, "log-{}.json", id.number),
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

//! The saved formats. Each is a JSON object with a `version`.

mod backup;
mod coach_file;
mod collection;
mod game;
mod homework;
mod learning;
mod log;
mod membership;
mod online_game;
mod outline;
mod place;
mod progress;
mod revision;
mod roster;
mod settings;
mod study;
pub(crate) mod sync;
mod work;
mod written_game;

pub(crate) use backup::{BackedUpPlayer, Backup, BackupWriter};
pub(crate) use coach_file::CoachFile;
pub(crate) use collection::SavedCollection;
pub(crate) use game::{Opponent, SavedGame, Score};
pub(crate) use homework::{Assignment, Homework, HomeworkChange, Mark, Message, Results};
pub(crate) use learning::{Learning, RatedResult};
pub(crate) use log::{Attempt, Entry, Learnt, LogPage, Played, Reviewed, Stamp, allowing_for_first_move, level_rating};
pub(crate) use membership::{EventJournal, FailedChange, Membership, RunningEvent};
pub(crate) use online_game::{Confirmed, OnlineGame, SlowGames};
pub(crate) use outline::{needs_library, outline};
pub(crate) use place::{OpenScreen, SavedPlace};
pub(crate) use progress::Progress;
pub(crate) use revision::{Deletions, Revised, Revision, fingerprint};
pub(crate) use roster::{Player, Roster, RosterChange};
use serde::{Deserialize, Serialize, de};
pub(crate) use settings::{Change, Colour, Rival, Settings, Switch};
pub(crate) use study::{Amendment, Edit, SavedLibrary, SavedStudy};
pub(crate) use work::{Fork, Merged, Work};
pub(crate) use written_game::WrittenGame;

/// What a file on a shelf holds.
#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "it is only ever passed on")]
pub(crate) enum Shelved {
    Game(SavedGame),
    Study(SavedStudy),
    Library(SavedLibrary),
    /// A library that is missing or has been set aside, and so will never be read.
    LostLibrary,
    Collection(SavedCollection),
    /// The finished ones among some of the player's games, and how many files have still to be read.
    OwnGames {
        games: gomoku_records::Collection,
        files_left: usize,
    },
}

/// A format that is stored in a file.
pub(crate) trait Format: de::DeserializeOwned {
    /// Raise it for any change that an older app would misread or drop, and keep reading the old ones.
    const VERSION: u32;
    /// The earliest version that is read.
    const OLDEST: u32 = 0;

    /// Fills in, from the bytes that it was read from, whatever an earlier version lacked.
    fn complete(&mut self, _bytes: &[u8]) {}

    /// Says what is wrong with a value whose fields are each sound but do not agree.
    fn flaw(&self) -> Option<&'static str> {
        None
    }
}

/// Why a file could not be understood.
#[derive(Debug, thiserror::Error)]
pub(crate) enum FormatError {
    #[error("format version {0} is newer than this app")]
    Newer(u32),
    #[error(transparent)]
    Damaged(#[from] serde_json::Error),
}

pub(crate) fn encode<T: Format + Serialize>(value: &T) -> String {
    let mut bytes = Vec::new();
    encode_into(&mut bytes, value);
    String::from_utf8(bytes).expect("JSON is text")
}

pub(crate) fn encode_into<T: Format + Serialize>(bytes: &mut Vec<u8>, value: &T) {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u32,
        #[serde(flatten)]
        value: &'a T,
    }
    let written = serde_json::to_writer(&mut *bytes, &Versioned { version: T::VERSION, value });
    written.expect("the formats are structs with string keys");
    bytes.push(b'\n');
}

pub(crate) fn decode<T: Format>(bytes: &[u8]) -> Result<T, FormatError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    // An editor on Windows may have added a byte order mark.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Header { version } = serde_json::from_slice(bytes)?;
    if version > T::VERSION {
        return Err(FormatError::Newer(version));
    }
    if version < T::OLDEST {
        return Err(FormatError::Damaged(de::Error::custom("its version is no longer read")));
    }
    let mut value: T = serde_json::from_slice(bytes)?;
    value.complete(bytes);
    value.flaw().map_or(Ok(value), |flaw| Err(FormatError::Damaged(de::Error::custom(flaw))))
}

//! Work that is too heavy for the model's thread. A job and its finding can be serialised, so a runtime may do it
//! in a worker that shares no memory with the model.

use std::time::Duration;

use gomoku_coach::problems::{Posed, Problem, Verdict};
use gomoku_coach::{Hint, Line, Review};
use gomoku_engine::Level;
use gomoku_records::{Collection, Format, Found, Omissions, Record, Search};
use gomoku_rules::{Decision, Game, Move, Opening, Point, Stone};
use serde::{Deserialize, Serialize};

use super::{GameId, Language};

/// What there is to do.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Choose the computer's move.
    Move(Game, Level),
    /// Choose the computer's step in an opening procedure.
    Decide(Opening, Level),
    /// Say whether the computer, playing this colour, takes a draw.
    Draw(Game, Stone),
    /// Find a hint for the side to move.
    Hint(Game),
    /// Judge a try at a problem.
    Judge(Problem, Game, Point),
    /// Find the rest of a problem's solution.
    Solution(Problem, Game),
    /// See whether a position makes a problem.
    Pose(Game),
    /// Find the best few lines.
    Lines {
        /// From where.
        game: Game,
        /// How many.
        count: usize,
        /// How far to search.
        nodes: u64,
    },
    /// Review one more move.
    Review(Review),
    /// Read the records in a file.
    Import {
        /// The file's name, or nothing for text.
        name: String,
        /// Its bytes.
        contents: Vec<u8>,
    },
    /// See whether these bytes are a whole backup.
    CheckBackup(Vec<u8>),
    /// Pack those of the player's saved games that are finished, for the database.
    Collect(GameFiles),
    /// Write a record.
    Export(Record, Format),
    /// Search the database. The number comes back with the answer, to tell it from those of earlier searches.
    Search(u64, Box<Search>),
}

/// Some of the player's saved games.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameFiles {
    pub(crate) ids: Vec<GameId>,
    /// The text of each file. A screen leaves this empty, and the model fills it in.
    pub(crate) contents: Vec<String>,
    /// The language in which the players are named.
    pub(crate) language: Language,
}

/// What came of the [`Task`] of the same name.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each task has the documentation")]
pub enum Finding {
    Move(Move),
    Decide(Decision),
    Draw(bool),
    Hint(Hint),
    Judge(Verdict),
    Solution(Vec<Move>),
    Pose(Posed),
    Lines(Vec<Line>),
    Review(Box<Review>),
    Import(Result<(Imported, Omissions), gomoku_records::Error>),
    /// With the bytes, if they are.
    CheckBackup(Result<Vec<u8>, BadBackup>),
    Collect {
        games: Collection,
        unreadable: Vec<GameId>,
    },
    Export(Format, Result<String, gomoku_records::Error>),
    Search(u64, Option<Found>),
}

/// Why a file is not opened as a backup.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum BadBackup {
    /// It does not begin as one does.
    SomethingElse,
    /// It is longer than any that the app makes.
    TooLong,
    /// A later version made it.
    Newer,
    /// Its end is missing.
    CutShort,
    /// It has been changed since it was made.
    Damaged,
}

/// The games of a file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Imported {
    /// Each whole.
    Records(Vec<Record>),
    /// One so large that its moves get a file of their own.
    Library {
        /// Its facts and its main line.
        outline: Box<Record>,
        /// The contents of its [`File::Library`](super::File::Library).
        file: Vec<u8>,
    },
    /// So many that only their main lines are kept, as the contents of a [`File::Collection`](super::File::Collection).
    Collection(Vec<u8>),
}

impl Task {
    /// The bytes of a file, which may be many megabytes. A runtime that serialises tasks takes them out first, and sends them
    /// as they are.
    pub const fn attachment(&mut self) -> Option<&mut Vec<u8>> {
        match self {
            Self::Import { contents, .. } | Self::CheckBackup(contents) => Some(contents),
            _ => None,
        }
    }
}

impl Finding {
    /// The bytes of a file to be saved, which a runtime treats as it does a [`Task::attachment`].
    pub const fn attachment(&mut self) -> Option<&mut Vec<u8>> {
        match self {
            Self::Import(Ok((Imported::Library { file, .. } | Imported::Collection(file), _)))
            | Self::CheckBackup(Ok(file)) => Some(file),
            _ => None,
        }
    }
}

/// A task, and how to go about it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    /// What to do.
    pub task: Task,
    /// Makes games differ.
    pub seed: u64,
    /// What the computer's clock can spare.
    pub time: Duration,
}

impl Job {
    /// The [`Job::delay`] that players get.
    pub const USUAL_DELAY: Duration = Duration::from_millis(400);

    /// Whether it searches. A job that does not should not have to wait for one that does.
    pub const fn needs_engine(&self) -> bool {
        !matches!(
            self.task,
            Task::Import { .. } | Task::CheckBackup(_) | Task::Collect(_) | Task::Export(..) | Task::Search(..)
        )
    }

    /// Whether it leaves something with its worker that the next job will use: the engine's table, or the database's
    /// collections. Search number 0 lets go of those.
    pub const fn leaves_state(&self) -> bool {
        self.needs_engine() || matches!(self.task, Task::Search(1.., _))
    }

    /// The least time to let pass before the answer. An opponent's takes the `usual` delay, so that it does not land
    /// together with the player's own stone.
    pub fn delay(&self, usual: Duration) -> Duration {
        let is_reply = matches!(self.task, Task::Move(..) | Task::Decide(..) | Task::Draw(..) | Task::Judge(..));
        if is_reply { usual.min(self.time) } else { Duration::ZERO }
    }
}

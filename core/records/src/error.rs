use std::fmt;

use gomoku_rules::Point;
use serde::{Deserialize, Serialize};

/// The most characters of the input that a message repeats.
const QUOTED: usize = 24;

/// Why a record could not be read or written, and where.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Error {
    /// What is wrong.
    pub cause: Cause,
    /// Which game, counted from 1. `None` where there is only one, or none before the fault.
    pub game: Option<usize>,
    /// Where in the game or the file.
    pub place: Option<Place>,
}

/// Where a fault lies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    /// A move of the line being read, counted from 1.
    Move(usize),
    /// A line of the text, counted from 1.
    Line(usize),
    /// An offset into a binary file, counted from 0.
    Byte(usize),
}

/// What is wrong. Text in a field is a short quotation of the input, never prose, so each cause can be translated.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Cause {
    /// The input is empty, or is a record with nothing in it.
    #[error("there are no moves in it")]
    NoMoves,
    /// The input is in no known format.
    #[error("no moves found: this is not move text (like h8 i9), a link, SGF, .psq, .lib, .pos, C5 or PlayOK")]
    Unrecognised,
    /// The input is some other text, in which a few words happen to be spelt like points.
    #[error("this is not a game record, though some of it looks like points; if it has a game, copy only the moves")]
    NotMoveText,
    /// The input is JSON, but not a collection of problems.
    #[error("this is JSON, and the only JSON that is read is a collection of problems with a \"puzzles\" list")]
    OtherJson,
    /// The input is a database of positions.
    #[error("this looks like a Rapfi or Yixin-Board database (.db), which is not read; export it as .lib instead")]
    PositionDatabase,
    /// The input is longer than [`MAX_BYTES`](crate::MAX_BYTES).
    #[error("it is too large: the limit is {megabytes} MB")]
    TooLarge {
        /// The limit, in units of 2^20 bytes.
        megabytes: usize,
    },
    /// A line of play is too long, or variations lie too deep inside each other.
    #[error("it is nested too deeply: the limit is {limit} moves or variations deep")]
    TooDeep {
        /// The most that is read.
        limit: usize,
    },
    /// The file holds too many games.
    #[error("it has too many games: the limit is {limit}")]
    TooManyGames {
        /// The most that are read.
        limit: usize,
    },
    /// The game is on another board.
    #[error("this board is {columns}x{rows}, and only 15x15 is supported")]
    BoardSize {
        /// Its width.
        columns: u32,
        /// Its height.
        rows: u32,
    },
    /// The record says that it is of another game, such as `C6` or `HEX`.
    #[error("this is a record of another game ({0}), not of Gomoku")]
    OtherGame(String),
    /// Coordinates, as written, that name no point.
    #[error("\"{0}\" is not a point of the 15x15 board")]
    OffBoard(String),
    /// A move in column p and none in column i: the record's letters mean other columns than ours.
    #[error("column p suggests a board that skips the letter I; here columns are a to o, so write J to P as I to O")]
    SkipsColumnI,
    /// A move on a stone.
    #[error("{0} is on a stone")]
    Occupied(Point),
    /// A link that only points at a game kept elsewhere.
    #[error("this link has no moves in it, and links are never fetched; copy the moves from the page instead")]
    LinkWithoutMoves,
    /// The input stops in the middle of something.
    #[error("the record is cut off before its end")]
    Truncated,
    /// Text that has no meaning where it stands.
    #[error("\"{0}\" was not expected here")]
    Unexpected(String),
    /// A colour is written beside a move that is the other side's.
    #[error("{0} is written as the wrong side's move, so a move before it is missing")]
    OutOfTurn(Point),
    /// A line of moves may go on from the line above, or be a game of its own.
    #[error("this line may or may not start another game; number the moves, or put an empty line between games")]
    UnclearGames,
    /// The words between two diagrams may be the caption of either.
    #[error("this caption could belong to the diagram above or below; put an empty line between it and the other one")]
    UnclearCaptions,
    /// Whoever was watching the read has stopped it.
    #[error("reading it was cancelled")]
    Stopped,
    /// Writing: the format has only moves that alternate from Black on an empty board.
    #[error("this format cannot hold set-up stones or moves out of turn; use SGF")]
    NeedsSgf,
    /// Writing: the format has no pass.
    #[error("this format cannot hold a pass; use SGF or move text")]
    NoPass,
    /// Writing: the format holds one game, and this many were given.
    #[error("this format holds one game, and there are {0}")]
    SeveralGames(usize),
}

impl Cause {
    pub(crate) fn at(self, place: Place) -> Error {
        Error { cause: self, game: None, place: Some(place) }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { cause, game: None, place: None }
    }
}

/// The start of some input, safe to print on one line of a terminal.
pub(crate) fn quote(text: &str) -> String {
    let shown = text.trim().chars().take_while(|&c| c != '\n' && c != '\r').take(QUOTED);
    shown.map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(game) = self.game {
            write!(f, "game {game}: ")?;
        }
        match (self.place, &self.cause) {
            (Some(Place::Move(number)), Cause::Occupied(point)) => write!(f, "move {number} ({point}) is on a stone"),
            (Some(Place::Move(number)), cause) => write!(f, "move {number}: {cause}"),
            (Some(Place::Line(number)), cause) => write!(f, "line {number}: {cause}"),
            (Some(Place::Byte(offset)), cause) => write!(f, "byte {offset}: {cause}"),
            (None, cause) => cause.fmt(f),
        }
    }
}

impl std::error::Error for Error {}

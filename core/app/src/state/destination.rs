//! Where a screen can ask to go. The router builds the screen for each.

use gomoku_coach::Review;
use gomoku_coach::problems::Problem;
use gomoku_engine::Level;
use gomoku_records::{Error, NodeId, Record};
use gomoku_rules::{Board, Game, RuleSet, Stone};
use serde::{Deserialize, Serialize};

use super::{Delivery, ProblemSet, RefusedLink};
use crate::api::GameId;
use crate::api::frame::Diagram;
use crate::saved::{SavedGame, SavedStudy};

/// A change to the stack of screens.
#[derive(Debug)]
pub(crate) enum Step {
    Push(Destination),
    /// In place of the screen that is showing.
    Swap(Destination),
    /// Directly on home, or on the online lobby if that is open.
    Restart(Destination),
    Pop,
}

#[derive(Debug)]
pub(crate) enum Destination {
    Home,
    Players,
    Path,
    Setup(Mode),
    Openings,
    NewGame(SavedGame),
    ResumeGame(GameId, SavedGame),
    History,
    /// The id is `None` while the game is open underneath, on a screen that owns its file.
    Replay(Option<GameId>, SavedGame),
    /// A game from the server, with the link that replays it.
    PastGame(SavedGame, String),
    Settings,
    Guide,
    Online(OnlinePlace),
    Coach,
    Lesson(usize),
    Exercise {
        lesson: usize,
        part: usize,
    },
    Problem(ProblemSet, Problem),
    ReviewGame(SavedGame),
    /// The line of a record that ends at a node.
    ReviewLine(Record, NodeId, RuleSet),
    TurningPoint {
        review: Review,
        /// The moves of the record before the game under review.
        earlier: usize,
        index: usize,
        sides: Sides,
    },
    Library,
    /// The games of a file that holds several, the file's name, and why any others were left out.
    Collection(Vec<Record>, String, Vec<Error>),
    /// The explorer, at the empty board.
    Database,
    AllHomework,
    /// One set, by its id.
    Homework(u64),
    /// One set, just after it or its results have come in.
    DeliveredHomework {
        set: u64,
        refused: Vec<RefusedLink>,
    },
    /// Asks which player the homework is for.
    WhoIsWorking(Delivery),
    /// Positions to be checked and added to a set.
    Checking(Vec<Game>),
    /// A study that is saved at once.
    NewStudy(Record),
    /// A study that has no file until it is changed, shown after this many moves.
    ScratchStudy(Record, usize),
    ResumeStudy(GameId, SavedStudy),
    /// Setting up a position, from these stones and this side to move.
    Arrange(RuleSet, Board, Stone),
    /// The position that was being set up before a reload, by the number of its study.
    ResumeArranging(u64),
    Share {
        study: SavedStudy,
        /// The position that was in view.
        shown: NodeId,
        /// The end of the line that was in view.
        end: NodeId,
        diagram: Box<Diagram>,
    },
    /// With the cause.
    Crash(String),
}

/// Who played a game that is under review, as far as trying it again needs to know.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Sides {
    /// The player's colour, if only one side was theirs.
    pub own_colour: Option<Stone>,
    /// The level of the other side, if that was the computer.
    pub computer: Option<Level>,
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum OnlinePlace {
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

//! Where a screen can ask to go. The router builds the screen for each.

use gomoku_coach::problems::Problem;
use gomoku_records::{Error, NodeId, Record};
use gomoku_rules::{Board, Game, RuleSet, Stone};

use super::{Delivery, ProblemSet, RefusedLink};
use crate::api::frame::Diagram;
use crate::api::{GameId, Route};
use crate::saved::{SavedGame, SavedStudy, Shelved};

/// A change to the stack of screens.
#[derive(Debug)]
pub(crate) enum Step {
    Push(Destination),
    /// In place of the screen that is showing.
    Swap(Destination),
    /// Directly on the tab that is open, or on the online lobby if that is.
    Restart(Destination),
    Pop,
}

/// A route, or a screen that is handed more than a route can say.
#[derive(Debug)]
pub(crate) enum Destination {
    Route(Route),
    /// A route, with the contents of the file that it names.
    Loaded(Route, Box<Shelved>),
    NewGame(SavedGame),
    ResumeGame(GameId, SavedGame),
    Replay(GameId, SavedGame),
    /// A game from the server, with the link that replays it.
    PastGame(SavedGame, String),
    Problem(ProblemSet, Problem),
    /// A game to review, with its id if it has a file.
    ReviewGame(Option<GameId>, SavedGame),
    /// The line of a record that ends at a node.
    ReviewLine(Record, NodeId, RuleSet),
    /// The games of a file that holds several, the file's name, and why any others were left out.
    Collection(Vec<Record>, String, Vec<Error>),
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

impl Destination {
    pub fn at(route: impl Into<Route>) -> Self {
        Self::Route(route.into())
    }
}

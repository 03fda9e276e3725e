//! One thing that a player has done.

use chrono::{DateTime, FixedOffset, NaiveDate};
use gomoku_coach::Weakness;
use gomoku_coach::problems::{Id, Problem};
use gomoku_rules::RuleSet;
use serde::{Deserialize, Serialize};

use super::Played;
use crate::api::File;
use crate::saved::Revision;

/// An entry's time and id. Every device takes entries in this order, so all come to the same ratings.
pub(crate) type Stamp = (u64, u64);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// In milliseconds since 1970. It is after that of every entry that its device knew, whatever the clock said.
    pub at: u64,
    /// It is random.
    pub id: u64,
    pub event: Learnt,
}

impl Entry {
    pub const fn stamp(&self) -> Stamp {
        (self.at, self.id)
    }
}

/// An older app keeps an event that it does not know, and passes it on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Learnt {
    /// The player has said whether they are experienced.
    Experience(bool),
    /// What the player is called, for their other devices.
    Named(String),
    /// By the message id of its prompt.
    Exercise(String),
    Attempt(Attempt),
    /// With or without a slip.
    Solved(Id),
    /// This day's problem has been solved.
    SolvedDaily(NaiveDate),
    OpenedDaily(NaiveDate, Id),
    Hinted(Id, NaiveDate),
    Revealed(Id, NaiveDate),
    ListedRule(RuleSet),
    Played(Played),
    Reviewed(Reviewed),
    Saved(Problem),
    Unsaved(Id),
    /// A teacher has sent the player their first set.
    BecamePupil,
    /// A pupil has deleted a set, which first came at this time.
    PutAwayHomework {
        set: u64,
        received: u64,
    },
    /// By its [shared name](File::shared). A change that the revision lacks outlives the deletion.
    Deleted(File, Revision),
}

impl Learnt {
    pub fn is_sound(&self) -> bool {
        !matches!(self, Self::Saved(problem) if problem.game().is_err())
    }
}

/// One go at a problem, as far as its first slip or its end.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub problem: Id,
    pub day: NaiveDate,
    /// It was solved without a slip.
    pub clean: bool,
    /// The problem's, if this go counts towards the player's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<u16>,
}

/// The player's own mistakes in one game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reviewed {
    /// Tells the game from any other.
    pub started: DateTime<FixedOffset>,
    pub mistakes: Vec<Weakness>,
}

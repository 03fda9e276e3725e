//! Homework, as a teacher and a pupil keep it.

mod link;
mod mark_book;

use std::collections::BTreeMap;

use gomoku_coach::problems::{Id, Problem};
use gomoku_protocol::event_name;
pub(crate) use link::Message;
use mark_book::MarkBook;
use serde::{Deserialize, Serialize};

/// A set of problems.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Assignment {
    /// When it was made, in milliseconds since 1970.
    pub id: u64,
    pub title: String,
    pub problems: Vec<Problem>,
}

impl Assignment {
    pub const MOST_PROBLEMS: usize = 40;

    /// The ids of its problems, in order. Each has to be worked out from its stones, so keep the result.
    pub fn problem_ids(&self) -> Vec<Id> {
        self.problems.iter().map(Problem::id).collect()
    }

    pub fn is_sound(&self) -> bool {
        event_name(&self.title).is_ok()
            && self.problems.len() <= Self::MOST_PROBLEMS
            && self.problems.iter().all(|it| it.game().is_ok())
    }
}

/// How a pupil did at one problem. A mark only ever changes to one further down this list, which is how the later of
/// two is known without trusting any clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mark {
    FirstTime,
    Missed,
    AfterASlip,
}

/// One pupil's marks. A problem that they have not tried has none.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Results {
    pub set: u64,
    /// When the pupil got the set, which tells two of one name apart.
    pub sender: u64,
    pub name: String,
    pub marks: BTreeMap<Id, Mark>,
}

/// A set on one player's device.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Homework {
    pub set: Assignment,
    /// The player made it.
    pub is_own: bool,
    /// When it came, in milliseconds since 1970.
    pub received: u64,
    /// The player's own.
    pub marks: BTreeMap<Id, Mark>,
    /// Those of a teacher's pupils.
    pub handed_in: MarkBook,
}

impl Homework {
    pub fn new(set: Assignment, is_own: bool, received: u64) -> Self {
        Self { set, is_own, received, marks: BTreeMap::new(), handed_in: MarkBook::default() }
    }

    /// How many of the set's problems the player has a mark for.
    pub fn tried(&self) -> usize {
        self.set.problems.iter().filter(|problem| self.marks.contains_key(&problem.id())).count()
    }

    /// A go has earned this mark. Only a miss can be improved on, and a solution never wipes out the slip.
    pub fn mark(&mut self, problem: Id, earned: Mark) {
        let mark = self.marks.entry(problem).or_insert(earned);
        if *mark == Mark::Missed && earned != Mark::Missed {
            *mark = Mark::AfterASlip;
        }
    }
}

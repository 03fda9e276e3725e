//! Homework, as a teacher and a pupil keep it.

mod link;
mod mark_book;
mod removals;

use std::collections::BTreeMap;

use gomoku_coach::problems::{Id, Problem};
use gomoku_protocol::event_name;
pub(crate) use link::Message;
use mark_book::MarkBook;
use removals::Removals;
use serde::{Deserialize, Serialize};

use super::{Format, Revised, Revision};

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
    /// By the ids of problems.
    #[serde(default, skip_serializing_if = "Removals::is_empty")]
    taken_out: Removals,
    #[serde(default, skip_serializing_if = "Revision::is_empty")]
    pub revision: Revision,
}

impl Format for Homework {
    const VERSION: u32 = 1;

    fn complete(&mut self, bytes: &[u8]) {
        self.revision.default_to_contents(bytes);
    }

    fn flaw(&self) -> Option<&'static str> {
        self.set
            .problems
            .iter()
            .any(|problem| problem.game().is_err())
            .then_some("one of its problems cannot be played")
    }
}

impl Revised for Homework {
    fn revision(&mut self) -> &mut Revision {
        &mut self.revision
    }
}

/// One change to a set.
#[derive(Debug)]
pub(crate) enum HomeworkChange {
    /// The set is new, or has been changed by its teacher, who is the player if `is_own`.
    Assigned {
        set: Assignment,
        is_own: bool,
    },
    /// A go at one of its problems has ended.
    Marked(Id, Mark),
    HandedIn(Vec<Results>),
    /// A teacher has taken the row with this id out of the results.
    RemovedResults(u64),
    Deleted,
}

impl Homework {
    pub fn new(set: Assignment, is_own: bool, received: u64) -> Self {
        Self {
            set,
            is_own,
            received,
            marks: BTreeMap::new(),
            handed_in: MarkBook::default(),
            taken_out: Removals::default(),
            revision: Revision::default(),
        }
    }

    /// A deletion is not for it to carry out.
    pub fn changed(mut self, change: HomeworkChange) -> Self {
        match change {
            // A teacher's own link may be older than their set.
            HomeworkChange::Assigned { is_own: false, .. } if self.is_own => {}
            HomeworkChange::Assigned { set, .. } => {
                let (before, after) = (self.set.problem_ids(), set.problem_ids());
                for id in before.iter().chain(&after) {
                    self.taken_out.set_out(id.to_string(), !after.contains(id));
                }
                self.set = set;
            }
            HomeworkChange::Marked(problem, mark) => self.mark(problem, mark),
            HomeworkChange::HandedIn(results) => self.handed_in.add(results),
            HomeworkChange::RemovedResults(pupil) => self.handed_in.remove(pupil),
            HomeworkChange::Deleted => {}
        }
        self
    }

    /// Takes in a copy that another device has changed meanwhile. Problems that only that one has go last, while there is
    /// room.
    pub fn absorb(&mut self, other: Self) {
        self.revision.join(&other.revision);
        self.is_own |= other.is_own;
        self.received = self.received.min(other.received);
        for (problem, mark) in other.marks {
            let own = self.marks.entry(problem).or_insert(mark);
            *own = mark.max(*own);
        }
        self.handed_in.absorb(other.handed_in);
        self.taken_out.join(other.taken_out);
        let known = self.set.problem_ids();
        let problems = &mut self.set.problems;
        problems.extend(other.set.problems.into_iter().filter(|problem| !known.contains(&problem.id())));
        problems.retain(|problem| !self.taken_out.is_out(&problem.id().to_string()));
        problems.truncate(Assignment::MOST_PROBLEMS);
    }

    /// How many of the set's problems the player has a mark for.
    pub fn tried(&self) -> usize {
        self.set.problems.iter().filter(|problem| self.marks.contains_key(&problem.id())).count()
    }

    /// A go has earned this mark. Only a miss can be improved on, and a solution never wipes out the slip.
    fn mark(&mut self, problem: Id, earned: Mark) {
        let mark = self.marks.entry(problem).or_insert(earned);
        if *mark == Mark::Missed && earned != Mark::Missed {
            *mark = Mark::AfterASlip;
        }
    }
}

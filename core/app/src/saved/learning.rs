use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, FixedOffset, NaiveDate};
use gomoku_coach::Weakness;
use gomoku_coach::problems::{Id, Problem};
use gomoku_engine::Level;
use gomoku_rules::{RuleSet, Stone};
use serde::{Deserialize, Serialize};

use super::{Format, Homework, Mark, Results};
use crate::api::GameId;

/// Only recent games say what a player should work on now.
const REVIEWS_KEPT: usize = 10;

/// What one player has done. Ratings, streaks and what is due are all derived from this.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, remote = "Self")]
pub(crate) struct Learning {
    /// What the player said of themselves, once they have been asked: an experienced one starts higher on the path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_experienced: Option<bool>,
    /// The lessons' exercises that have been done, by the message id of their prompts.
    pub exercises: BTreeSet<String>,
    /// With or without a slip.
    pub solved: BTreeSet<Id>,
    /// Oldest first, here and below.
    pub attempts: Vec<Attempt>,
    /// Whole games against the computer.
    pub games: Vec<Played>,
    pub reviews: Vec<Reviewed>,
    /// The days whose problem was solved.
    pub dailies: BTreeSet<NaiveDate>,
    /// The problem of each day of the last year on which it was opened.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub opened_dailies: BTreeMap<NaiveDate, Id>,
    /// The last day on which the player took a hint for each problem.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub hinted: BTreeMap<Id, NaiveDate>,
    /// The last day on which the player was shown each problem's answer.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub revealed: BTreeMap<Id, NaiveDate>,
    /// The rule set that the player has chosen for the list of problems by kind.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listed_rule: Option<RuleSet>,
    /// From the player's own games.
    pub saved: Vec<Problem>,
    /// The sets that the player has made or been sent.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub homework: Vec<Homework>,
    /// When each deleted set first came, by its id. That time names the pupil in their results, so a set that is opened
    /// again takes it back, and the teacher sees one pupil and not two.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    deleted_homework: BTreeMap<u64, u64>,
    /// Versions 1 and 2 had the day on which each problem was last missed. Reading moves them to `attempts`.
    #[serde(skip_serializing)]
    missed: BTreeMap<Id, NaiveDate>,
    /// Versions 1 and 2 had the last day whose problem was solved. Reading moves it to `dailies`.
    #[serde(skip_serializing)]
    daily: Option<NaiveDate>,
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Played {
    pub game: GameId,
    pub level: Level,
    pub colour: Stone,
    /// `None` for a draw.
    pub won: Option<bool>,
    /// A hint or an undo was used, or the result is from before that was recorded. Either way it is not rated.
    pub aided: bool,
    /// What the opponent counted as, allowing for the first move. Versions 1 to 3 did not record it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rating: Option<u16>,
    /// The player moved first on the empty board, against a level that the path has them meet from an even opening.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub had_head_start: bool,
}

/// The player's own mistakes in one game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reviewed {
    /// Tells the game from any other.
    pub started: DateTime<FixedOffset>,
    pub mistakes: Vec<Weakness>,
}

impl Format for Learning {
    const VERSION: u32 = 4;

    fn flaw(&self) -> Option<&'static str> {
        let is_playable =
            |problem: &Problem| problem.game().is_ok_and(|game| game.check(problem.answer.into()).is_ok());
        let set_problems = self.homework.iter().flat_map(|homework| &homework.set.problems);
        (!self.saved.iter().chain(set_problems).all(is_playable)).then_some("a saved problem cannot be played")
    }
}

impl Serialize for Learning {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Learning {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut learning = Self::deserialize(deserializer)?;
        for (problem, day) in std::mem::take(&mut learning.missed) {
            learning.attempts.push(Attempt { problem, day, clean: false, rating: None });
        }
        learning.dailies.extend(learning.daily.take());
        Ok(learning)
    }
}

/// Something that the player has done.
#[derive(Debug)]
pub(crate) enum Learnt {
    /// The player has said whether they are experienced.
    Experience(bool),
    /// By the message id of its prompt.
    Exercise(&'static str),
    Attempt(Attempt),
    Solved {
        problem: Id,
        /// The day whose problem it was.
        daily: Option<NaiveDate>,
    },
    OpenedDaily(NaiveDate, Id),
    Hinted(Id, NaiveDate),
    Revealed(Id, NaiveDate),
    ListedRule(RuleSet),
    Played(Played),
    /// Results that version 1 of [`Progress`](super::Progress) held. Those not in the log are older than all that are.
    PlayedEarlier(Vec<Played>),
    Reviewed(Reviewed),
    Saved(Problem),
    Deleted(Id),
    /// A set that is new, or has been changed by its teacher.
    Assigned(Homework),
    /// A go at a problem of a set has ended.
    Marked {
        set: u64,
        problem: Id,
        mark: Mark,
    },
    HandedIn(Vec<Results>),
    /// A teacher has taken a pupil's row out of the results of a set.
    RemovedResults {
        set: u64,
        /// The id of their row.
        pupil: u64,
    },
    DeletedHomework(u64),
}

impl Learning {
    /// Whether two days are too near to have the same problem of the day.
    pub fn is_within_a_year(day: NaiveDate, other: NaiveDate) -> bool {
        (day - other).num_days().abs() <= 366
    }

    /// Whether the player has finished a game against the computer, tried a problem or done an exercise.
    pub fn has_progress(&self) -> bool {
        !(self.games.is_empty() && self.attempts.is_empty() && self.solved.is_empty() && self.exercises.is_empty())
    }

    pub fn homework(&self, id: u64) -> Option<&Homework> {
        self.homework.iter().find(|homework| homework.set.id == id)
    }

    fn homework_mut(&mut self, id: u64) -> Option<&mut Homework> {
        self.homework.iter_mut().find(|homework| homework.set.id == id)
    }

    pub fn note(&mut self, learnt: Learnt) {
        match learnt {
            Learnt::Experience(is_experienced) => {
                self.is_experienced = Some(is_experienced);
                self.listed_rule = None;
            }
            Learnt::Exercise(prompt) => _ = self.exercises.insert(prompt.to_owned()),
            Learnt::Attempt(attempt) => self.attempts.push(attempt),
            Learnt::Solved { problem, daily } => {
                self.solved.insert(problem);
                self.dailies.extend(daily);
            }
            Learnt::OpenedDaily(day, problem) => {
                // Later days are kept too, because the device's clock may have been put back.
                self.opened_dailies.retain(|&other, _| other > day || Self::is_within_a_year(other, day));
                self.opened_dailies.insert(day, problem);
            }
            Learnt::Hinted(problem, day) => _ = self.hinted.insert(problem, day),
            Learnt::Revealed(problem, day) => _ = self.revealed.insert(problem, day),
            Learnt::ListedRule(rule) => self.listed_rule = Some(rule),
            Learnt::PlayedEarlier(mut games) => {
                games.retain(|earlier| self.games.iter().all(|logged| logged.game != earlier.game));
                self.games.splice(..0, games);
            }
            // A game can end again after an undo. Its first result stands, and another is noted only if it differs.
            Learnt::Played(played) if self.games.iter().any(|it| (it.game, it.won) == (played.game, played.won)) => {}
            Learnt::Played(played) => self.games.push(played),
            Learnt::Reviewed(reviewed) => {
                self.reviews.retain(|earlier| earlier.started != reviewed.started);
                self.reviews.push(reviewed);
                self.reviews.sort_by_key(|review| review.started);
                self.reviews.drain(..self.reviews.len().saturating_sub(REVIEWS_KEPT));
            }
            Learnt::Saved(problem) => self.saved.push(problem),
            Learnt::Deleted(problem) => self.saved.retain(|saved| saved.id() != problem),
            Learnt::Assigned(new) => match self.homework_mut(new.set.id) {
                // A teacher's own link may be older than their set.
                Some(known) if known.is_own && !new.is_own => {}
                Some(known) => known.set = new.set,
                None => {
                    let received = self.deleted_homework.remove(&new.set.id).unwrap_or(new.received);
                    self.homework.push(Homework { received, ..new });
                }
            },
            Learnt::Marked { set, problem, mark } => {
                if let Some(homework) = self.homework_mut(set) {
                    homework.mark(problem, mark);
                }
            }
            Learnt::HandedIn(mut batch) => {
                for homework in &mut self.homework {
                    let for_this_set: Vec<_> = batch.extract_if(.., |results| results.set == homework.set.id).collect();
                    if !for_this_set.is_empty() {
                        homework.handed_in.add(for_this_set);
                    }
                }
            }
            Learnt::RemovedResults { set, pupil } => {
                if let Some(homework) = self.homework_mut(set) {
                    homework.handed_in.remove(pupil);
                }
            }
            Learnt::DeletedHomework(id) => {
                for homework in self.homework.extract_if(.., |homework| homework.set.id == id) {
                    if !homework.is_own {
                        self.deleted_homework.insert(id, homework.received);
                    }
                }
            }
        }
    }
}

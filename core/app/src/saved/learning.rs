//! What a player's log comes to. It is saved only so that the app starts quickly, and can always be worked out again.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{Days, NaiveDate};
use gomoku_coach::problems::{Id, Problem};
use gomoku_engine::Level;
use gomoku_rules::RuleSet;
use serde::{Deserialize, Serialize};

use super::{Attempt, Deletions, Entry, Format, Learnt, Played, Reviewed, Stamp};

/// Only recent games say what a player should work on now.
const REVIEWS_KEPT: usize = 10;
/// Enough to find a run of results, and a game that has ended again after an undo.
const GAMES_KEPT: usize = 50;
/// The days until a missed problem comes back: after the miss, and after each time that it is then solved.
const INTERVALS: [u64; 4] = [1, 3, 7, 21];

/// A result that counts towards a rating: what the opponent or the problem counts as, and the player's half points.
pub(crate) type RatedResult = (u16, u8);

/// When a missed problem comes back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Return {
    pub day: NaiveDate,
    /// How often it has been solved on coming back.
    successes: usize,
}

#[derive(Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Learning {
    /// That of the last entry that has been noted.
    pub latest: Stamp,
    /// The number of the page that this device was adding to. Any later entries are on it and on those that follow.
    pub open_page: u64,
    pub name: Option<String>,
    /// What the player said of themselves, once they have been asked: an experienced one starts higher on the path.
    pub is_experienced: Option<bool>,
    /// The lessons' exercises that have been done, by the message id of their prompts.
    pub exercises: BTreeSet<String>,

    /// The latest games against the computer. Oldest first, here and below.
    pub games: Vec<Played>,
    pub game_results: Vec<RatedResult>,
    /// Each level that has been beaten, with the number of the game that first did it.
    pub beaten: BTreeMap<Level, u64>,
    pub reviews: Vec<Reviewed>,

    pub problem_results: Vec<RatedResult>,
    /// How many of those each day had.
    pub rated_on_day: BTreeMap<NaiveDate, usize>,
    /// How many goes there have been, and the problem of the last.
    pub attempts: (usize, Option<Id>),
    /// The problems that have been solved or missed.
    pub tried: BTreeSet<Id>,
    /// With or without a slip.
    pub solved: BTreeSet<Id>,
    pub returns: BTreeMap<Id, Return>,
    /// The last day on which the player slipped at each problem.
    pub slipped: BTreeMap<Id, NaiveDate>,
    /// The last day on which the player took a hint for each problem.
    pub hinted: BTreeMap<Id, NaiveDate>,
    /// The last day on which the player was shown each problem's answer.
    pub revealed: BTreeMap<Id, NaiveDate>,
    /// The days whose problem was solved.
    pub dailies: BTreeSet<NaiveDate>,
    /// The problem of each day of the last year on which it was opened.
    pub opened_dailies: BTreeMap<NaiveDate, Id>,
    /// The rule set that the player has chosen for the list of problems by kind.
    pub listed_rule: Option<RuleSet>,
    /// From the player's own games.
    pub saved: Vec<Problem>,

    /// The player has been given homework.
    pub is_pupil: bool,
    /// When each deleted set first came, by its id. That time names the pupil in their results, so a set that is opened
    /// again takes it back, and the teacher sees one pupil and not two.
    pub put_away_homework: BTreeMap<u64, u64>,
    pub deletions: Deletions,
}

/// A summary of any other version is thrown away, so raise this for any change to the fields or to [`Learning::note`].
impl Format for Learning {
    const VERSION: u32 = 1;
    const OLDEST: u32 = Self::VERSION;
}

impl Learning {
    /// Whether two days are too near to have the same problem of the day.
    pub fn is_within_a_year(day: NaiveDate, other: NaiveDate) -> bool {
        (day - other).num_days().abs() <= 366
    }

    /// Whether the player has finished a game against the computer, tried a problem or done an exercise.
    pub fn has_progress(&self) -> bool {
        !(self.games.is_empty() && self.tried.is_empty() && self.exercises.is_empty())
    }

    pub fn is_due(&self, problem: Id, today: NaiveDate) -> bool {
        self.returns.get(&problem).is_some_and(|next| next.day <= today)
    }

    /// Whether an event would tell it nothing.
    pub fn knows(&self, event: &Learnt) -> bool {
        match event {
            Learnt::Exercise(prompt) => self.exercises.contains(prompt),
            Learnt::Solved(problem) => self.solved.contains(problem),
            Learnt::SolvedDaily(day) => self.dailies.contains(day),
            Learnt::OpenedDaily(day, problem) => self.opened_dailies.get(day) == Some(problem),
            Learnt::Hinted(problem, day) => self.hinted.get(problem) == Some(day),
            Learnt::Revealed(problem, day) => self.revealed.get(problem) == Some(day),
            Learnt::ListedRule(rule) => self.listed_rule == Some(*rule),
            // A game can end again after an undo. Its first result stands, and another is noted only if it differs.
            Learnt::Played(played) => self.games.iter().any(|it| (it.game, it.won) == (played.game, played.won)),
            Learnt::Reviewed(reviewed) => self.reviews.contains(reviewed),
            Learnt::Saved(problem) => self.saved.contains(problem),
            Learnt::BecamePupil => self.is_pupil,
            _ => false,
        }
    }

    /// Notes, in order and once each, those of some entries that come after all that it has noted.
    pub fn note_all(&mut self, mut entries: Vec<Entry>) {
        entries.sort_unstable_by_key(Entry::stamp);
        for entry in entries {
            if entry.stamp() > self.latest {
                self.latest = entry.stamp();
                self.note(entry.event);
            }
        }
    }

    fn note(&mut self, event: Learnt) {
        if self.knows(&event) {
            return;
        }
        match event {
            Learnt::Experience(is_experienced) => {
                self.is_experienced = Some(is_experienced);
                self.listed_rule = None;
            }
            Learnt::Named(name) => self.name = Some(name),
            Learnt::Exercise(prompt) => _ = self.exercises.insert(prompt),
            Learnt::Attempt(attempt) => self.note_attempt(attempt),
            Learnt::Solved(problem) => {
                self.solved.insert(problem);
                self.tried.insert(problem);
            }
            Learnt::SolvedDaily(day) => _ = self.dailies.insert(day),
            Learnt::OpenedDaily(day, problem) => {
                // Later days are kept too, because the device's clock may have been put back.
                self.opened_dailies.retain(|&other, _| other > day || Self::is_within_a_year(other, day));
                self.opened_dailies.insert(day, problem);
            }
            Learnt::Hinted(problem, day) => _ = self.hinted.insert(problem, day),
            Learnt::Revealed(problem, day) => _ = self.revealed.insert(problem, day),
            Learnt::ListedRule(rule) => self.listed_rule = Some(rule),
            Learnt::Played(played) => self.note_game(played),
            Learnt::Reviewed(reviewed) => {
                self.reviews.retain(|earlier| earlier.started != reviewed.started);
                let place = self.reviews.partition_point(|earlier| earlier.started < reviewed.started);
                self.reviews.insert(place, reviewed);
                self.reviews.drain(..self.reviews.len().saturating_sub(REVIEWS_KEPT));
            }
            Learnt::Saved(problem) => self.saved.push(problem),
            Learnt::Unsaved(problem) => self.saved.retain(|saved| saved.id() != problem),
            Learnt::BecamePupil => self.is_pupil = true,
            Learnt::PutAwayHomework { set, received } => _ = self.put_away_homework.insert(set, received),
            Learnt::Deleted(file, revision) => self.deletions.entry(file).or_default().join(&revision),
        }
    }

    fn note_game(&mut self, played: Played) {
        if played.won == Some(true) && !played.had_head_start {
            self.beaten.entry(played.level).or_insert(played.game);
        }
        self.game_results.extend(played.rated_against().map(|against| (against, played.won.map_or(1, half_points))));
        self.games.push(played);
        self.games.drain(..self.games.len().saturating_sub(GAMES_KEPT));
    }

    fn note_attempt(&mut self, Attempt { problem, day, clean, rating }: Attempt) {
        self.attempts = (self.attempts.0 + 1, Some(problem));
        self.tried.insert(problem);
        if let Some(rating) = rating {
            self.problem_results.push((rating, half_points(clean)));
            *self.rated_on_day.entry(day).or_default() += 1;
        }
        if !clean {
            let last = self.slipped.entry(problem).or_insert(day);
            *last = day.max(*last);
        }
        let successes = match self.returns.get(&problem) {
            _ if !clean => 0,
            Some(next) if next.day <= day => next.successes + 1,
            // Solving it again before its day proves little.
            _ => return,
        };
        match INTERVALS.get(successes).and_then(|&days| day.checked_add_days(Days::new(days))) {
            Some(day) => self.returns.insert(problem, Return { day, successes }),
            None => self.returns.remove(&problem),
        };
    }
}

const fn half_points(won: bool) -> u8 {
    if won { 2 } else { 0 }
}

//! The problem of the day.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use chrono::NaiveDate;
use gomoku_coach::problems::{self, Entry, Id};
use rustc_hash::FxBuildHasher;

use super::Context;
use crate::saved::Learning;

/// It is drawn from this many of the problems nearest to the player's rating.
const CANDIDATES: usize = 30;

impl Context {
    /// The one that the player has opened on this day, or else one near their rating that no day within a year has had.
    /// The rating is the one that they began the day with, so that the day's other problems do not change the choice.
    pub(super) fn daily_problem(&self, day: NaiveDate) -> Option<&'static Entry<'static>> {
        let opened = &self.learning.opened_dailies;
        if let Some(entry) = opened.get(&day).and_then(|&id| problems::all().iter().find(|entry| entry.id == id)) {
            return Some(entry);
        }
        let recent: BTreeSet<Id> =
            opened.iter().filter(|&(&other, _)| Learning::is_within_a_year(other, day)).map(|(_, &id)| id).collect();
        let earlier: usize = self.learning.rated_on_day.range(..day).map(|(_, count)| count).sum();
        let rating = *self.scorecard.problems.history.get(earlier)?;
        let rule = self.problem_rule();
        let mut candidates: Vec<_> = problems::all()
            .iter()
            .filter(|entry| entry.rule == rule && !entry.kind.is_for_tournaments() && !recent.contains(&entry.id))
            .collect();
        // False comes before true, so a problem that has been tried in another list is the last resort.
        candidates.sort_by_cached_key(|entry| (self.learning.tried.contains(&entry.id), entry.rating.abs_diff(rating)));
        candidates.truncate(CANDIDATES);
        let draw = |entry: &&Entry<'_>| fastrand::Rng::with_seed(FxBuildHasher.hash_one((entry.id, day))).u64(..);
        candidates.into_iter().min_by_key(draw)
    }
}

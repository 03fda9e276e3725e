//! The ways that problems are grouped, and which one comes next.

use std::hash::{BuildHasher, Hash};

use chrono::NaiveDate;
use gomoku_coach::problems::{self, Entry, Id, Kind, Problem};
use gomoku_rules::RuleSet;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::{Context, Destination};
use crate::api::{HomeworkRoute, LearningRoute, Route};
use crate::text::{Language, say};

/// Problems are served about this near to the rating that is aimed at.
const SPREAD: u64 = 150;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ProblemSet {
    Daily(NaiveDate),
    /// Every kind that the chosen rule set has.
    Rated,
    /// Under the rule set that the player has chosen, if it has this kind.
    Kind(Kind),
    /// The same, as a stage of the path that ends when this many are solved.
    Stage(Kind, usize),
    /// Under this rule set, if it has this kind.
    Listed(Kind, RuleSet),
    /// The missed problems whose day has come. Any go at one puts it off to a later day, so the set runs out.
    Missed,
    Saved,
    /// The problems of a set, by its id, that the player has yet to try.
    Homework(u64),
}

impl ProblemSet {
    pub fn name(self, language: Language) -> String {
        let id = match self {
            Self::Daily(_) => "problems-daily",
            Self::Rated => "problems-rated",
            Self::Missed => "problems-missed",
            Self::Saved => "problems-saved",
            Self::Homework(_) => "homework-title",
            Self::Kind(kind) | Self::Stage(kind, _) | Self::Listed(kind, _) => match kind {
                Kind::WinNow => "kind-win-now",
                Kind::OnlyDefence => "kind-only-defence",
                Kind::DoubleThreat => "kind-double-threat",
                Kind::Fours => "kind-fours",
                Kind::Threats => "kind-threats",
                Kind::Forbidden => "kind-forbidden",
                Kind::Trap => "kind-trap",
            },
        };
        say!(language, id)
    }

    /// The address of one of its problems.
    pub fn route(self, id: Id) -> Route {
        let set = match self {
            Self::Daily(day) => format!("daily.{day}"),
            Self::Rated => "rated".to_owned(),
            Self::Kind(kind) => kind.to_string(),
            Self::Stage(kind, count) => format!("path.{kind}.{count}"),
            Self::Listed(kind, rule) => format!("{kind}.{rule}"),
            Self::Missed => "missed".to_owned(),
            Self::Saved => "saved".to_owned(),
            Self::Homework(set) => return HomeworkRoute::Problem(set, id).into(),
        };
        LearningRoute::Problem { set, id }.into()
    }

    /// The set that a [`LearningRoute::Problem`] names.
    pub fn from_route(name: &str) -> Option<Self> {
        Some(match name.split('.').collect::<Vec<_>>()[..] {
            ["daily", day] => Self::Daily(day.parse().ok()?),
            ["rated"] => Self::Rated,
            ["missed"] => Self::Missed,
            ["saved"] => Self::Saved,
            ["path", kind, count] => Self::Stage(Kind::named(kind)?, count.parse().ok()?),
            [kind] => Self::Kind(Kind::named(kind)?),
            [kind, rule] => Self::Listed(Kind::named(kind)?, rule.parse().ok()?),
            _ => return None,
        })
    }

    /// The problem with this id. One that has just been solved is still found, although it may have left the set.
    pub fn find(self, id: Id, context: &Context) -> Option<Problem> {
        let learning = &context.learning;
        let shipped = || problems::all().iter().find(|entry| entry.id == id);
        let among = |problems: &[Problem]| problems.iter().find(|problem| problem.id() == id).cloned();
        let was_open_at_midnight =
            |day: NaiveDate| day.succ_opt() == Some(context.today()) && learning.opened_dailies.contains_key(&day);
        match self {
            // An address must not be a way to solve the problem of a day that was missed, or has not come.
            Self::Daily(day) if day != context.today() && !was_open_at_midnight(day) => None,
            Self::Daily(day) => context.daily_problem(day).filter(|entry| entry.id == id)?.problem(),
            Self::Rated => shipped()?.problem(),
            Self::Kind(kind) | Self::Stage(kind, _) | Self::Listed(kind, _) => {
                shipped().filter(|entry| entry.kind == kind)?.problem()
            }
            Self::Missed => shipped().map_or_else(|| among(&learning.saved), Entry::problem),
            Self::Saved => among(&learning.saved),
            Self::Homework(set) => among(&context.homework.get(set)?.set.problems),
        }
    }

    /// A teacher wants to know what a pupil can do alone.
    pub const fn has_hints(self) -> bool {
        !matches!(self, Self::Homework(_))
    }

    fn shipped(self, context: &Context) -> Vec<&'static Entry<'static>> {
        let rule = if let Self::Listed(_, rule) = self { rule } else { context.problem_rule() };
        let all = problems::all().iter();
        match self {
            Self::Daily(day) => context.daily_problem(day).into_iter().collect(),
            Self::Rated => all.filter(|it| it.rule == rule).collect(),
            Self::Kind(kind) | Self::Stage(kind, _) | Self::Listed(kind, _) => {
                all.filter(|it| it.kind == kind && (it.rule == rule || kind.is_for_tournaments())).collect()
            }
            Self::Missed => {
                let today = context.today();
                all.filter(|it| context.learning.is_due(it.id, today)).collect()
            }
            Self::Saved | Self::Homework(_) => Vec::new(),
        }
    }

    fn saved(self, context: &Context) -> impl Iterator<Item = &Problem> {
        let is_missed = |problem: &Problem| context.learning.is_due(problem.id(), context.today());
        let homework = context.homework.all().iter().filter(move |it| self == Self::Homework(it.set.id));
        let untried =
            homework.flat_map(|it| it.set.problems.iter().filter(|problem| !it.marks.contains_key(&problem.id())));
        context
            .learning
            .saved
            .iter()
            .filter(move |it| self == Self::Saved || self == Self::Missed && is_missed(it))
            .chain(untried)
    }

    pub fn ids(self, context: &Context) -> Vec<Id> {
        self.shipped(context).into_iter().map(|entry| entry.id).chain(self.saved(context).map(Problem::id)).collect()
    }

    /// Its first problem.
    pub fn destination(self, context: &Context) -> Option<Destination> {
        Some(Destination::Problem(self, self.next(None, context)?))
    }

    /// The problem to follow `current`: a missed one whose day has come, or else an untried one near the player's rating.
    /// Skipping goes down that same order, so it never goes round in a small circle.
    pub fn next(self, current: Option<Id>, context: &Context) -> Option<Problem> {
        let card = &context.scorecard;
        let learning = &context.learning;
        let today = context.today();
        let (attempts, last_tried) = learning.attempts;
        // False comes before true.
        let urgency =
            |id: Id| (!learning.is_due(id, today), learning.tried.contains(&id), learning.solved.contains(&id));
        let shipped = self.shipped(context);
        let distances = shipped.iter().map(|it| (it.id, distance(it, card.problems.now(), attempts)));
        let saved = self.saved(context).zip(0..).map(|(problem, place)| (problem.id(), (0, place)));
        let mut order: Vec<_> = distances.chain(saved).map(|(id, distance)| (urgency(id), distance, id)).collect();
        order.sort_unstable();
        let is_skipping = last_tried != current;
        let place = order.iter().position(|&(.., id)| Some(id) == current);
        order.rotate_left(place.filter(|_| is_skipping).unwrap_or(0));
        let (.., id) = order.into_iter().find(|&(.., id)| Some(id) != current)?;
        let saved = || self.saved(context).find(|problem| problem.id() == id).cloned();
        shipped.into_iter().find(|entry| entry.id == id).map_or_else(saved, Entry::problem)
    }
}

impl Context {
    /// The day on which each missed problem comes back. One that was a teacher's own, or has been deleted, never does.
    pub fn missed_days(&self) -> impl Iterator<Item = NaiveDate> {
        let shipped = problems::all().iter().map(|entry| entry.id);
        let known = shipped.chain(self.learning.saved.iter().map(Problem::id));
        known.filter_map(|id| Some(self.learning.returns.get(&id)?.day))
    }
}

/// Orders problems by how far their ratings are from `rating`, with those that are near enough shuffled by `seed`.
fn distance(entry: &Entry<'_>, rating: u16, seed: impl Hash) -> (u64, u64) {
    let mut random = fastrand::Rng::with_seed(FxBuildHasher.hash_one((entry.id, seed)));
    (u64::from(entry.rating.abs_diff(rating)) / SPREAD, random.u64(..))
}

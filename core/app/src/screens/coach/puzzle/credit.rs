//! What a go at a puzzle earns. Help is read from the player's log, so leaving and coming back does not undo it.

use chrono::NaiveDate;
use gomoku_coach::problems::{self, Id};

use super::{Puzzle, Source};
use crate::saved::{Attempt, HomeworkChange, Learnt, Mark};
use crate::state::{Context, Order, ProblemSet, Update};

impl Puzzle {
    /// The problem's rating, if it is one of those shipped.
    pub(super) fn rating(&self) -> Option<u16> {
        let id = self.problem()?.id();
        problems::all().iter().find(|entry| entry.id == id).map(|entry| entry.rating)
    }

    /// Whether the player has been shown the answer too lately for a solution to count.
    pub(super) fn has_seen_answer(&self, context: &Context) -> bool {
        let Source::Problem(set, problem) = &self.source else { return false };
        context.learning.revealed.get(&problem.id()).is_some_and(|&day| day >= help_counts_from(*set, context))
    }

    /// A go counts once, at its first slip or its end. Only the first go at a problem is rated, and a success only if
    /// the problem has never had a hint.
    pub(super) fn log(&mut self, clean: bool, update: &mut Update<'_>) {
        let Source::Problem(set, problem) = &self.source else { return };
        let problem = problem.id();
        if let ProblemSet::Homework(id) = *set {
            let mark = if !clean || self.has_seen_answer(update) {
                Mark::Missed
            } else if has_had_slip_or_hint(problem, help_counts_from(*set, update), update) {
                Mark::AfterASlip
            } else {
                Mark::FirstTime
            };
            update.order(Order::Homework(id, HomeworkChange::Marked(problem, mark)));
        }
        if self.logged.is_some() {
            return;
        }
        let is_aided_success = clean && update.learning.hinted.contains_key(&problem);
        let is_rated = !update.learning.tried.contains(&problem) && !is_aided_success;
        let attempt = Attempt { problem, day: update.today(), clean, rating: self.rating().filter(|_| is_rated) };
        self.logged = Some(attempt);
        update.order(Order::Learn(Learnt::Attempt(attempt)));
    }

    pub(super) fn credit_solution(&mut self, update: &mut Update<'_>) {
        self.log(true, update);
        match &self.source {
            Source::Exercise(_, exercise) => update.order(Order::Learn(Learnt::Exercise(exercise.prompt.to_owned()))),
            Source::Problem(..) if self.has_seen_answer(update) => {}
            Source::Problem(set, problem) => {
                update.order(Order::Learn(Learnt::Solved(problem.id())));
                if let ProblemSet::Daily(day) = set {
                    update.order(Order::Learn(Learnt::SolvedDaily(*day)));
                }
            }
        }
    }
}

/// The first day whose help still counts against a solution. A missed problem comes back on the next day to be solved
/// afresh, but homework is marked on all that has happened since it was set, even if it was deleted and opened again.
fn help_counts_from(set: ProblemSet, context: &Context) -> NaiveDate {
    match set {
        ProblemSet::Daily(day) => day,
        ProblemSet::Homework(id) if let Some(homework) = context.homework.get(id) => {
            // The id is the time on the teacher's clock, which may be ahead.
            context.local_time(id.min(homework.received)).date_naive()
        }
        _ => context.today(),
    }
}

fn has_had_slip_or_hint(problem: Id, since: NaiveDate, context: &Context) -> bool {
    let learning = &context.learning;
    [&learning.hinted, &learning.slipped].iter().any(|days| days.get(&problem).is_some_and(|&day| day >= since))
}

//! Homework: the list of a player's sets, a set as its teacher or a pupil sees it, and problems on their way into one.

pub(crate) mod adding;
pub(crate) mod answer;
mod boards;
pub(crate) mod checking;
pub(crate) mod list;
pub(crate) mod marks;
pub(crate) mod naming;
mod papers;
mod pupil;
mod receiving;
mod results;
pub(crate) mod set;
mod teacher;

use gomoku_coach::problems::Problem;

use crate::api::Command;
use crate::api::frame::{Card, Glyph};
use crate::saved::{Assignment, Homework, HomeworkChange};
use crate::state::{Order, Update};
use crate::text::{Language, say};

/// The labels of the ways to the page before and the page after.
const PAGING_LABELS: [&str; 2] = ["rows-previous", "rows-next"];

/// A set in a list, as its teacher sees it.
fn own_set_card(language: Language, homework: &Homework, command: impl Into<Command>) -> Card {
    let total = homework.set.problems.len();
    let detail = say!(language, "homework-set-by-you", total = total, count = homework.handed_in.pupil_count());
    Card::new(homework.set.title.clone(), detail, Glyph::Coach, command)
}

/// Saves a teacher's set with whichever of these problems it lacks, as far as it has room.
fn save_set(mut set: Assignment, added: Vec<Problem>, update: &mut Update<'_>) {
    let mut ids = set.problem_ids();
    for problem in added {
        let id = problem.id();
        if !ids.contains(&id) && ids.len() < Assignment::MOST_PROBLEMS {
            ids.push(id);
            set.problems.push(problem);
        }
    }
    update.order(Order::Homework(set.id, HomeworkChange::Assigned { set, is_own: true }));
}

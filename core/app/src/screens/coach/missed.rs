//! The page that says that today's missed problems are done, and when the next come back.

use serde::{Deserialize, Serialize};

use crate::api::frame::{Control, Glyph, Page, PageRow, PageSection, Role};
use crate::api::{self, Command, LearningRoute, Route};
use crate::screens::{Screen, View};
use crate::state::{Context, ProblemSet, Update};
use crate::text::say;

#[derive(Debug, Serialize, Deserialize)]
struct Solve(ProblemSet);

impl api::Intent for Solve {}

#[derive(Debug)]
pub(crate) struct MissedProblems;

impl Screen for MissedProblems {
    fn route(&self) -> Route {
        LearningRoute::Missed.into()
    }

    /// Some may be due after all, if the page has stayed open overnight.
    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let today = context.today();
        let due = ProblemSet::Missed.ids(context).len();
        let mut detail = String::new();
        let (glyph, headline, start) = if due > 0 {
            let start = Control::new(say!(language, "puzzle-next"), Glyph::Play, Solve(ProblemSet::Missed));
            (Glyph::Rematch, say!(language, "problems-due", count = due), start)
        } else {
            if let Some(day) = context.missed_days().min() {
                detail = say!(language, "missed-next", days = (day - today).num_days());
            }
            let start = Control::new(ProblemSet::Rated.name(language), Glyph::Play, Solve(ProblemSet::Rated));
            (Glyph::Confirm, say!(language, "missed-done"), start)
        };
        let sections = vec![PageSection::untitled(vec![PageRow::Empty { glyph, headline, detail }]).wide()];
        View::page(Page::new(ProblemSet::Missed.name(language), sections, vec![start.with_role(Role::Primary)]))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        if let Some(Solve(set)) = command.intent() {
            update.open(set.destination(update));
        }
    }
}

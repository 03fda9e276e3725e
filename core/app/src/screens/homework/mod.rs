//! Homework: the list of a player's sets, one set, and positions on their way into one.

pub(crate) mod checking;
mod papers;
mod results;
pub(crate) mod set;

use gomoku_coach::problems::Problem;
use gomoku_events::Plan;
use gomoku_protocol::event_name;
use serde::{Deserialize, Serialize};

use crate::api::frame::{Card, CardState, Control, Cue, Field, FieldKind, Glyph, Page, PageRow, PageSection};
use crate::api::{self, Capability, Command, HomeworkRoute, Route};
use crate::online::name_complaint;
use crate::saved::{Assignment, Homework, Learnt};
use crate::screens::{Screen, View};
use crate::state::{Context, Destination, Order, Update};
use crate::text::{Language, say};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Open(u64),
    PickFile,
    // The buttons of fields.
    Create,
    Receive,
}

impl api::Intent for Intent {}

#[derive(Debug, Default)]
pub(crate) struct AllHomework {
    complaint: Option<String>,
}

impl Screen for AllHomework {
    fn route(&self) -> Route {
        HomeworkRoute::All.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let mut sets: Vec<_> =
            context.learning.homework.iter().rev().map(|it| card(language, it, Intent::Open(it.set.id))).collect();
        if sets.is_empty() {
            let [headline, detail] = ["homework-empty", "homework-empty-detail"].map(|id| say!(language, id));
            sets.push(PageRow::Empty { glyph: Glyph::Coach, headline, detail });
        }
        let sections = vec![
            PageSection::untitled(sets),
            PageSection::titled(
                say!(language, "homework-receive"),
                receiving_rows(context, Intent::Receive, Intent::PickFile),
            ),
            PageSection::titled(
                say!(language, "homework-new"),
                vec![name_field(language, CREATE, String::new(), self.complaint.clone(), Intent::Create)],
            ),
        ];
        View::page(Page::new(say!(language, "homework-title"), sections, Vec::new()))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::Open(id)) => update.push(Destination::at(HomeworkRoute::Set(id))),
            Some(Intent::PickFile) => update.cue(Cue::PickFile),
            _ => {}
        }
    }

    fn submit(&mut self, command: &Command, text: &str, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::Receive) => update.order(Order::Import(text.to_owned())),
            Some(Intent::Create) => {
                let made = create(text, Vec::new(), update);
                self.complaint = made.clone().err();
                update.open(made.ok().map(|id| Destination::at(HomeworkRoute::Set(id))));
            }
            _ => {}
        }
    }
}

/// The ids of the label and the button of the field that makes a set.
const CREATE: [&str; 2] = ["homework-name", "event-create"];

fn card(language: Language, homework: &Homework, command: impl Into<Command>) -> PageRow {
    let total = homework.set.problems.len();
    let title = homework.set.title.clone();
    if homework.is_own {
        let detail = say!(language, "homework-set-by-you", total = total, count = homework.handed_in.pupil_count());
        return Card::new(title, detail, Glyph::Coach, command).into();
    }
    let tried = homework.tried();
    let card = Card::new(title, say!(language, "homework-tried", total = total, count = tried), Glyph::Coach, command);
    Card { state: CardState::of(tried == total, false), ..card }.into()
}

/// The ways in for a set, or for results.
fn receiving_rows<C: Into<Command> + Copy>(context: &Context, submit: C, pick: C) -> Vec<PageRow> {
    let language = context.language();
    let field = |label, kind| {
        let open = Control::new(say!(language, "library-open"), Glyph::Confirm, submit);
        PageRow::Field { field: Field::single(say!(language, label), String::new(), kind, open) }
    };
    let file = if context.can(Capability::PickFile) {
        Card::new(say!(language, "library-file"), String::new(), Glyph::File, pick).into()
    } else {
        field("library-path", FieldKind::Path)
    };
    vec![field("homework-link", FieldKind::Address), file]
}

fn name_field(
    language: Language,
    [label, button]: [&str; 2],
    value: String,
    remark: Option<String>,
    submit: impl Into<Command>,
) -> PageRow {
    let field = Field::single(
        say!(language, label),
        value,
        FieldKind::Words,
        Control::new(say!(language, button), Glyph::Confirm, submit),
    );
    PageRow::Field { field: Field { is_wrong: remark.is_some(), remark, ..field } }
}

/// The name, tidied, or what is wrong with it.
fn checked_name(language: Language, text: &str) -> Result<String, String> {
    event_name(text).map_err(|bad| say!(language, name_complaint(bad), most = Plan::LONGEST_NAME))
}

/// Gives the new set's id, or what is wrong with its name.
fn create(name: &str, problems: Vec<Problem>, update: &mut Update<'_>) -> Result<u64, String> {
    let (title, id) = (checked_name(update.language(), name)?, update.new_id().number);
    extend(Assignment { id, title, problems: Vec::new() }, problems, update);
    Ok(id)
}

/// Saves a teacher's set with whichever of these it lacks. The caller sees to it that there is room.
fn extend(mut set: Assignment, problems: Vec<Problem>, update: &mut Update<'_>) {
    for problem in problems {
        if set.problems.iter().all(|other| other.id() != problem.id()) {
            set.problems.push(problem);
        }
    }
    update.order(Order::Learn(Learnt::Assigned(Homework::new(set, true, update.unix_ms))));
}

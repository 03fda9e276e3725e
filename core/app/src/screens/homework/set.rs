//! One set of homework, as its teacher makes and marks it or as a pupil does it.

use gomoku_coach::problems::{self, Entry, Id, Kind, Problem};
use gomoku_protocol::Name;
use gomoku_rules::RuleSet;
use serde::{Deserialize, Serialize};

use super::{checked_name, extend, name_field, papers, receiving_rows, results};
use crate::api::frame::{Alternative, Card, CardState, Control, Cue, Glyph, Page, PageRow, PageSection, Picker};
use crate::api::{self, Capability, Command, HomeworkRoute, Route};
use crate::board::Picture;
use crate::saved::{Assignment, Homework, Learnt, Mark, Message, Results, RosterChange};
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Destination, Order, ProblemSet, Question, RefusedLink, Step, Update};
use crate::text::{Language, narration, say};

/// How many of the app's problems are added at a time.
const BATCH: usize = 5;
/// The problems of a kind are cut by their ratings into this many parts.
const GRADES: usize = 3;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Solve(Id),
    Kind(Kind),
    Grade(usize),
    Rule(RuleSet),
    AddSome,
    AskToRemove(Id),
    Remove(Id),
    /// Whether the results are listed for the teacher to take one out.
    Removing(bool),
    SendLink,
    SendFile,
    Worksheet,
    Spreadsheet,
    PickFile,
    AskToDelete,
    Delete,
    // The buttons of fields.
    Receive,
    HandIn,
}

impl api::Intent for Intent {}

/// Takes a pupil's row out of the results, once the teacher has confirmed it.
#[derive(Debug, Serialize, Deserialize)]
struct RemoveResults {
    sender: u64,
    name: String,
    is_confirmed: bool,
}

impl api::Intent for RemoveResults {}

#[derive(Debug)]
pub(crate) struct SetPage {
    id: u64,
    /// The key of its view.
    key: String,
    /// The links that were left out of what has just come in.
    refused: Vec<RefusedLink>,
    is_removing_results: bool,
    /// This and the next two describe the problems to add.
    kind: Kind,
    grade: usize,
    rule: RuleSet,
    complaint: Option<String>,
}

impl Screen for SetPage {
    fn route(&self) -> Route {
        HomeworkRoute::Set(self.id).into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let Some(homework) = context.learning.homework(self.id) else {
            return View::page(Page::new(say!(language, "homework-title"), Vec::new(), Vec::new()));
        };
        let mut sections = results::refusals(language, &self.refused);
        sections.extend(if homework.is_own {
            self.teacher_sections(homework, context)
        } else {
            self.pupil_sections(homework, context)
        });
        sections.push(PageSection::untitled(vec![link(
            language,
            "homework-delete",
            Glyph::Delete,
            Intent::AskToDelete,
        )]));
        sections.retain(|section| !section.rows.is_empty());
        let untried = homework.set.problems.iter().map(Problem::id).find(|id| !homework.marks.contains_key(id));
        let solve = untried
            .filter(|_| !homework.is_own)
            .map(|id| Control::new(say!(language, "puzzle-next"), Glyph::Play, Intent::Solve(id)));
        View::page(Page::new(homework.set.title.clone(), sections, solve.into_iter().collect()))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        if let Some(removal) = command.intent() {
            return self.remove_results(removal, update);
        }
        let (Some(intent), Some(homework)) = (command.intent(), update.context().learning.homework(self.id)) else {
            return;
        };
        let (language, set) = (update.language(), &homework.set);
        let file = |name: &str, contents| Cue::ShareFile { name: name.to_owned(), contents };
        match intent {
            Intent::Solve(id) => {
                let problem = set.problems.iter().find(|problem| problem.id() == id).cloned();
                update.open(problem.map(|problem| Destination::Problem(ProblemSet::Homework(self.id), problem)));
            }
            Intent::Kind(kind) => self.kind = kind,
            Intent::Grade(grade) => self.grade = grade,
            Intent::Rule(rule) => self.rule = rule,
            Intent::Removing(is_removing) => self.is_removing_results = is_removing,
            Intent::AddSome => extend(set.clone(), self.batch(set, update), update),
            Intent::AskToRemove(id) => update.ask(Question::delete(language, "ask-delete-problem", Intent::Remove(id))),
            Intent::Remove(id) => {
                let problems = set.problems.iter().filter(|problem| problem.id() != id).cloned().collect();
                extend(Assignment { problems, ..set.clone() }, Vec::new(), update);
            }
            Intent::SendLink => update.cue(Cue::Share { text: invitation(set, update) }),
            Intent::SendFile => update.cue(file("homework.txt", invitation(set, update))),
            Intent::Worksheet => update.cue(file("worksheet.html", papers::worksheet(language, set))),
            Intent::Spreadsheet => update.cue(file("results.csv", papers::results(language, homework))),
            Intent::PickFile => update.cue(Cue::PickFile),
            Intent::AskToDelete => update.ask(Question::delete(language, "ask-delete-homework", Intent::Delete)),
            Intent::Delete => {
                update.order(Order::Learn(Learnt::DeletedHomework(self.id)));
                update.go(Step::Pop);
            }
            Intent::Receive | Intent::HandIn => {}
        }
    }

    fn submit(&mut self, command: &Command, text: &str, update: &mut Update<'_>) {
        match (command.intent(), update.context().learning.homework(self.id)) {
            (Some(Intent::Receive), _) => update.order(Order::Import(text.to_owned())),
            (Some(Intent::HandIn), Some(homework)) => {
                self.complaint =
                    checked_name(update.language(), text).map(|name| hand_in(homework, name, update)).err();
            }
            _ => {}
        }
    }

    fn closed(&mut self, update: &mut Update<'_>) {
        update.order(Order::DropSharedFiles);
    }
}

fn invitation(set: &Assignment, context: &Context) -> String {
    let link = Message::Set(set.clone()).link(context.browser_app().as_deref());
    say!(context.language(), "homework-message", title = set.title.as_str(), link = link)
}

fn hand_in(homework: &Homework, name: String, update: &mut Update<'_>) {
    name_player_if_unnamed(&name, update);
    let Homework { set, received, marks, .. } = homework;
    let results = Results { set: set.id, sender: *received, name: name.clone(), marks: marks.clone() };
    let link = Message::Results(results).link(update.browser_app().as_deref());
    let text =
        say!(update.language(), "homework-results-message", name = name, title = set.title.as_str(), link = link);
    update.cue(if update.can(Capability::Share) {
        Cue::Share { text }
    } else {
        Cue::ShareFile { name: "results.txt".to_owned(), contents: text }
    });
}

/// The next pupil on this device then sees whose marks it holds, and this one need not type their name again.
fn name_player_if_unnamed(name: &str, update: &mut Update<'_>) {
    let roster = &update.context().roster;
    let is_unnamed = roster.get(roster.current).is_some_and(|player| player.name.is_empty());
    let is_taken = roster.players.iter().any(|player| player.name.to_lowercase() == name.to_lowercase());
    if is_unnamed && !is_taken && Name::new(name).is_ok() {
        update.order(Order::Roster(RosterChange::Rename(roster.current, name.to_owned())));
    }
}

fn link(language: Language, title: &str, glyph: Glyph, intent: Intent) -> PageRow {
    Card::new(say!(language, title), String::new(), glyph, intent).into()
}

fn problem_rows(language: Language, homework: &Homework) -> Vec<PageRow> {
    let row = |(problem, number): (&Problem, usize)| {
        let (id, mark) = (problem.id(), homework.marks.get(&problem.id()).copied());
        let title = format!("{number}. {}", ProblemSet::Kind(problem.kind).name(language));
        let intent = if homework.is_own { Intent::AskToRemove(id) } else { Intent::Solve(id) };
        let mut card = Card::new(title, narration::to_move(language, problem.to_move), Glyph::Problem, intent);
        card.details
            .extend(homework.is_own.then(|| say!(language, "homework-answer", answer = problem.answer.to_string())));
        card.details.extend(mark.map(|mark| papers::mark_name(language, Some(mark))));
        let thumbnail = problem.game().ok().map(|game| Picture::plain(&game).cropped());
        Card { thumbnail, state: CardState::of(mark.is_some_and(|mark| mark != Mark::Missed), false), ..card }.into()
    };
    homework.set.problems.iter().zip(1..).map(row).collect()
}

impl SetPage {
    pub fn new(id: u64, context: &Context) -> Self {
        Self {
            id,
            key: format!("homework{id}"),
            refused: Vec::new(),
            is_removing_results: false,
            kind: Kind::DoubleThreat,
            grade: 0,
            rule: context.problem_rule(),
            complaint: None,
        }
    }

    /// Its key is a new one, so that the shell empties the field that was pasted into and goes back to the top.
    pub fn after_delivery(id: u64, refused: Vec<RefusedLink>, update: &mut Update<'_>) -> Self {
        Self { key: format!("homework{id} {}", update.new_id().number), refused, ..Self::new(id, update) }
    }

    fn remove_results(&mut self, removal: RemoveResults, update: &mut Update<'_>) {
        if removal.is_confirmed {
            let RemoveResults { sender, name, .. } = removal;
            update.order(Order::Learn(Learnt::RemovedResults { set: self.id, sender, name }));
            self.is_removing_results = false;
        } else {
            let language = update.language();
            let title = say!(language, "ask-remove-results", name = removal.name.as_str());
            let accept = ("ask-remove-yes", Glyph::Delete, RemoveResults { is_confirmed: true, ..removal }.into());
            update.ask(Question::new(title, say!(language, "ask-remove-results-detail"), accept, "wait-cancel"));
        }
    }

    fn result_rows(&self, language: Language, homework: &Homework) -> Vec<PageRow> {
        if homework.handed_in.pupil_count() == 0 {
            return Vec::new();
        }
        if self.is_removing_results {
            let ask = |sender, name| RemoveResults { sender, name, is_confirmed: false }.into();
            let mut rows = results::removal_cards(homework, ask);
            rows.push(link(language, "wait-cancel", Glyph::Close, Intent::Removing(false)));
            return rows;
        }
        let mut rows = results::table(homework);
        rows.push(PageRow::Paragraph { text: say!(language, "homework-key") });
        rows.push(link(language, "event-csv", Glyph::File, Intent::Spreadsheet));
        rows.push(link(language, "homework-remove-results", Glyph::Delete, Intent::Removing(true)));
        rows
    }

    /// Some of the app's problems that the set lacks, drawn by the set's id.
    fn batch(&self, set: &Assignment, context: &Context) -> Vec<Problem> {
        let ids = ProblemSet::Listed(self.kind, self.rule).ids(context);
        let part = ids.chunks(ids.len().div_ceil(GRADES).max(1)).nth(self.grade).unwrap_or_default();
        let had: Vec<_> = set.problems.iter().map(Problem::id).collect();
        let mut fresh: Vec<_> =
            problems::all().iter().filter(|it| part.contains(&it.id) && !had.contains(&it.id)).collect();
        fastrand::Rng::with_seed(set.id).shuffle(&mut fresh);
        fresh
            .into_iter()
            .filter_map(Entry::problem)
            .take(BATCH.min(Assignment::MOST_PROBLEMS.saturating_sub(had.len())))
            .collect()
    }

    fn pupil_sections(&self, homework: &Homework, context: &Context) -> Vec<PageSection> {
        let language = context.language();
        let name = context.roster.get(context.roster.current).map(|player| player.name.clone()).unwrap_or_default();
        let field = name_field(language, ["name-field", "homework-send"], name, self.complaint.clone(), Intent::HandIn);
        vec![
            PageSection::untitled(problem_rows(language, homework)),
            PageSection::titled(say!(language, "homework-hand-in"), vec![field]),
        ]
    }

    fn teacher_sections(&self, homework: &Homework, context: &Context) -> Vec<PageSection> {
        let (language, set) = (context.language(), &homework.set);
        let titled = |title, rows| PageSection::titled(say!(language, title), rows);
        let (mut sending, mut receiving) = (Vec::new(), Vec::new());
        if !set.problems.is_empty() {
            sending.extend(
                context
                    .can(Capability::Share)
                    .then(|| link(language, "homework-send-link", Glyph::Share, Intent::SendLink)),
            );
            sending.push(link(language, "homework-send-file", Glyph::File, Intent::SendFile));
            sending.push(link(language, "homework-worksheet", Glyph::Picture, Intent::Worksheet));
            receiving = receiving_rows(context, Intent::Receive, Intent::PickFile);
        }
        vec![
            titled("homework-results", self.result_rows(language, homework)),
            titled("homework-give", sending),
            titled("homework-collect", receiving),
            titled(
                "homework-add",
                if set.problems.len() < Assignment::MOST_PROBLEMS { self.adding_rows(context) } else { Vec::new() },
            ),
            PageSection::titled(
                say!(language, "homework-problems", count = set.problems.len()),
                problem_rows(language, homework),
            ),
        ]
    }

    fn adding_rows(&self, context: &Context) -> Vec<PageRow> {
        let language = context.language();
        let kind = |kind: Kind| {
            let rule = if kind.is_for_tournaments() { RuleSet::Renju } else { self.rule };
            Alternative::new(ProblemSet::Kind(kind).name(language), kind == self.kind, Intent::Kind(kind))
                .explained(narration::rule(language, rule))
        };
        let grades = ["grade-easier", "grade-middling", "grade-harder"].into_iter().enumerate();
        let grades = grades
            .map(|(grade, label)| Alternative::new(say!(language, label), grade == self.grade, Intent::Grade(grade)));
        let add = Card::new(
            say!(language, "homework-add-some", count = BATCH),
            say!(language, "homework-add-how"),
            Glyph::Add,
            Intent::AddSome,
        );
        vec![
            PageRow::from(Picker::chips(Kind::ALL.map(kind).into())),
            PageRow::from(Picker::chips(grades.collect())),
            parts::rule_segments(language, &problems::RULES, self.rule, Intent::Rule),
            add.into(),
        ]
    }
}

//! A set as its teacher makes it, gives it out and reads its results.

use serde::{Deserialize, Serialize};

use super::boards::SmallBoard;
use super::set::{self, SetPage};
use super::{PAGING_LABELS, adding, papers, receiving, results};
use crate::api::frame::{Card, Control, Cue, Glyph, Page, PageRow, PageSection, Pane, Role};
use crate::api::{self, Capability, Command, HomeworkRoute, Route};
use crate::saved::{Assignment, Homework, Message};
use crate::screens::parts::{self, PageRange};
use crate::state::{Context, Update};
use crate::text::say;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    SendLink,
    SendFile,
    Worksheet,
    Spreadsheet,
}

impl api::Intent for Intent {}

/// What takes a pass over every pupil, so that a frame has only to read one page of them.
#[derive(Debug, Default)]
pub(super) struct Class {
    /// The places of the mark book's rows, in the order of the pupils' names.
    by_name: Vec<usize>,
    /// For each problem, how many pupils solved it at their first go.
    first_time: Vec<usize>,
}

impl Class {
    pub fn of(homework: &Homework, boards: &[SmallBoard]) -> Self {
        let book = &homework.handed_in;
        let first_time = boards.iter().map(|board| book.first_time_count(board.id)).collect();
        Self { by_name: book.places_by_name(), first_time }
    }
}

pub(super) fn page(screen: &SetPage, homework: &Homework, context: &Context) -> Page {
    let language = context.language();
    let pupils = screen.class.by_name.len();
    let problems = Pane::new("problems", say!(language, "coach-problems"), problem_sections(screen, homework, context));
    let results = Pane::new("results", say!(language, "homework-results"), result_sections(screen, homework, context));
    Page {
        subtitle: say!(language, "homework-set-by-you", total = screen.boards.len(), count = pupils),
        panes: vec![Pane { weight: 2, ..problems }, Pane { weight: 3, selected: pupils > 0, ..results }],
        ..Page::new(homework.set.title.clone(), Vec::new(), footer(homework, context))
    }
}

pub(super) fn press(command: &Command, homework: &Homework, update: &mut Update<'_>) {
    let language = update.language();
    let set = &homework.set;
    let file = |name: &str, contents| Cue::ShareFile { name: name.to_owned(), contents };
    match command.intent() {
        Some(Intent::SendLink) => update.cue(Cue::Share { text: invitation(set, update) }),
        Some(Intent::SendFile) => update.cue(file("homework.txt", invitation(set, update))),
        Some(Intent::Worksheet) => update.cue(file("worksheet.html", papers::worksheet(language, set))),
        Some(Intent::Spreadsheet) => update.cue(file("results.csv", papers::results(language, homework))),
        None => receiving::press(command, update),
    }
}

fn invitation(set: &Assignment, context: &Context) -> String {
    let link = Message::Set(set.clone()).link(context.browser_app().as_deref());
    say!(context.language(), "homework-message", title = set.title.as_str(), link = link)
}

/// The main thing to do is to fill the set, and then to send it.
fn footer(homework: &Homework, context: &Context) -> Vec<Control> {
    let language = context.language();
    let set = &homework.set;
    let add = Control::new(say!(language, "homework-add"), Glyph::Add, adding::first_route(set.id, context));
    if set.problems.is_empty() {
        return vec![add.with_role(Role::Primary)];
    }
    let intent = if context.can(Capability::Share) { Intent::SendLink } else { Intent::SendFile };
    let send = Control::new(say!(language, "homework-give"), Glyph::Share, intent);
    vec![add.only_if(set.problems.len() < Assignment::MOST_PROBLEMS), send.with_role(Role::Primary)]
}

fn link(title: &str, glyph: Glyph, intent: Intent, context: &Context) -> PageRow {
    Card::new(say!(context.language(), title), String::new(), glyph, intent).into()
}

fn problem_sections(screen: &SetPage, homework: &Homework, context: &Context) -> Vec<PageSection> {
    let language = context.language();
    if screen.boards.is_empty() {
        let headline = say!(language, "homework-no-problems");
        let empty = PageRow::Empty { glyph: Glyph::Problem, headline, detail: say!(language, "homework-add-how") };
        return vec![PageSection::untitled(vec![empty])];
    }
    let pupils = screen.class.by_name.len();
    let grid = screen.grid(language, |board| {
        let route = Route::from(HomeworkRoute::Answer(homework.set.id, board.id));
        if pupils == 0 {
            return board.card(language, String::new(), route);
        }
        let solved = screen.class.first_time[board.number - 1];
        let detail = say!(language, "homework-first-time", count = solved, total = pupils);
        Card { progress: Some(parts::share(solved, pupils)), ..board.card(language, detail, route) }
    });
    let mut papers = vec![link("homework-worksheet", Glyph::Picture, Intent::Worksheet, context)];
    if context.can(Capability::Share) {
        papers.push(link("homework-send-file", Glyph::File, Intent::SendFile, context));
    }
    vec![grid, PageSection::untitled(papers).with_id("papers")]
}

fn result_sections(screen: &SetPage, homework: &Homework, context: &Context) -> Vec<PageSection> {
    let language = context.language();
    let collecting = PageSection::titled(say!(language, "homework-collect"), receiving::rows("results_link", context));
    let by_name = &screen.class.by_name;
    if by_name.is_empty() {
        let headline = say!(language, "homework-no-results");
        let detail = say!(language, "homework-no-results-detail");
        let empty = PageRow::Empty { glyph: Glyph::Leaderboard, headline, detail };
        return vec![PageSection::untitled(vec![empty]).with_id("no results"), collecting];
    }
    let page = PageRange::new(screen.results_page, by_name.len());
    let problems: Vec<_> = screen.boards.iter().map(|board| board.id).collect();
    let mut rows = vec![results::table(language, homework, &by_name[page.range()], &problems)];
    rows.extend(page.paging(language, PAGING_LABELS, set::Intent::TurnResultsTo));
    rows.push(PageRow::Paragraph { text: say!(language, "homework-key") });
    rows.push(link("event-csv", Glyph::File, Intent::Spreadsheet, context));
    vec![PageSection::untitled(rows), collecting]
}

//! A pasted list as it was read. The organiser says what its columns and lines are, and only then adds its players.

use gomoku_events::{ColumnUse, Doubt, Event, Layout, Line, LineUse, Roster, TablePage};
use gomoku_protocol::{BadEntry, BadName};
use serde::{Deserialize, Serialize};

use super::super::tables;
use super::EventPage;
use super::entry_form::entry_problem;
use super::pasting::LIST_FIELD;
use super::roster_check::{Earlier, RosterCheck, Verdict};
use super::scene::Scene;
use crate::api::frame::{
    Alternative, BannerKind, Cell, Control, DataColumn, DataRow, DataTable, Glyph, Page, PageRow, PageSection, Picker,
    Priority, Role,
};
use crate::api::{self, Command, EventRoute};
use crate::online::{Act, EventAct};
use crate::screens::View;
use crate::state::{Context, Order, Step, Update};
use crate::text::{Language, say};

/// The table shows this many columns at most, the used ones first. Every column has its picker.
const COLUMNS_SHOWN: usize = 6;
/// In characters.
const LONGEST_CELL: usize = 110;
const LONGEST_SAMPLE: usize = 16;
/// How many line numbers a banner gives.
const LINES_NAMED: usize = 8;
const COLUMN_USES: [ColumnUse; 3] = [ColumnUse::Name, ColumnUse::Team, ColumnUse::Unused];

#[derive(Debug, Serialize, Deserialize)]
enum Intent {
    Assign(usize, ColumnUse),
    Heading(bool),
    /// Leaves out the line with this number, or puts it back.
    Switch {
        line: u64,
        is_left_out: bool,
    },
    LeaveOutUnfit,
    LeaveOutRepeats,
    TurnTo(usize),
    Add,
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Checking {
    roster: Roster,
    layout: Layout,
    page: usize,
    /// Nothing until the event has come, and after each change of the layout until it has been checked again.
    check: Option<RosterCheck>,
}

impl Checking {
    /// The list is the text in the page underneath. There is nothing to check without one that fits the layout.
    pub fn new(chosen: Option<(Layout, usize)>, context: &Context) -> Option<Self> {
        let roster = Roster::read(context.typed(LIST_FIELD)?).ok()?;
        let (layout, page) = chosen.unwrap_or_else(|| (roster.guess.clone(), 0));
        (layout.columns.len() == roster.guess.columns.len()).then_some(Self { roster, layout, page, check: None })
    }

    fn leave_out(&mut self, number: u64, is_wanted_out: bool) {
        let line = self.roster.lines.iter().find(|line| line.number == number);
        if line.is_some_and(|line| (self.roster.use_of(line, &self.layout) == LineUse::LeftOut) != is_wanted_out) {
            self.layout.switch(number);
        }
    }

    fn has_names(&self) -> bool {
        self.layout.columns.contains(&ColumnUse::Name)
    }

    fn layout_rows(&self, language: Language) -> Vec<PageRow> {
        let lines = || self.roster.lines.iter().filter(|line| line.number >= self.roster.first_line);
        let picker = |(index, &chosen): (usize, &ColumnUse)| {
            let cells = lines().map(|line| line.cells[index].as_str()).filter(|cell| !cell.is_empty());
            let sample: Vec<_> = cells.take(2).map(|cell| shortened(cell, LONGEST_SAMPLE)).collect();
            let alternative =
                |each| Alternative::new(say!(language, use_name(each)), each == chosen, Intent::Assign(index, each));
            let label = say!(language, "roster-column", number = index + 1, sample = sample.join(" · "));
            let picker = Picker::chips(COLUMN_USES.map(alternative).into()).labelled(label);
            PageRow::from(Picker { id: format!("column {index}"), ..picker })
        };
        let mut rows = vec![PageRow::toggle(
            say!(language, "roster-has-heading", line = self.roster.first_line),
            lines().next().map(whole_line).unwrap_or_default(),
            self.layout.has_heading,
            Intent::Heading(!self.layout.has_heading),
        )];
        rows.extend(self.layout.columns.iter().enumerate().map(picker));
        rows
    }

    fn problem_rows(&self, check: &RosterCheck, event: &Event, language: Language) -> Vec<PageRow> {
        let banner = |headline, detail| PageRow::Banner { headline, detail, kind: BannerKind::Problem };
        let button = |label, count: usize, intent| PageRow::Buttons {
            controls: vec![Control::new(say!(language, label, count = count), Glyph::Close, intent).with_id(label)],
        };
        if !self.has_names() {
            return vec![banner(say!(language, "roster-no-name-column"), String::new())];
        }
        let mut rows = Vec::new();
        if let Some(doubt) = self.roster.doubt.filter(|_| self.layout == self.roster.guess) {
            rows.push(banner(doubt_words(doubt, language), String::new()));
        }
        if let Some(&(line, bad)) = check.unfit.first() {
            let headline = say!(language, "roster-bad-line", line = line, cause = unfit_words(bad, language));
            let lines = named_lines(check.unfit.iter().map(|&(line, _)| line));
            let count = check.unfit.len();
            rows.push(banner(headline, say!(language, "roster-unfit-lines", count = count, lines = lines)));
            rows.push(button("roster-leave-out-unfit", count, Intent::LeaveOutUnfit));
        }
        if !check.repeats.is_empty() {
            let count = check.repeats.len();
            let lines = named_lines(check.repeats.iter().copied());
            let headline = say!(language, "roster-repeats", count = count, lines = lines);
            rows.push(banner(headline, say!(language, "roster-repeats-detail", count = count)));
            rows.push(button("roster-leave-out-repeats", count, Intent::LeaveOutRepeats));
        }
        if check.entries.len() > event.room() {
            rows.push(banner(say!(language, "roster-too-many", room = event.room()), String::new()));
        }
        rows
    }

    fn table_rows(&self, check: &RosterCheck, language: Language) -> Vec<PageRow> {
        let uses = &self.layout.columns;
        let mut shown: Vec<usize> = (0..uses.len()).collect();
        shown.sort_by_key(|&index| uses[index] == ColumnUse::Unused);
        shown.truncate(COLUMNS_SHOWN);
        shown.sort_unstable();
        // What is said of a line goes under its name.
        let main = shown.iter().copied().find(|&index| uses[index] == ColumnUse::Name).unwrap_or(shown[0]);
        let column = |&index: &usize| {
            let is_lesser = uses[index] == ColumnUse::Unused && index != main && shown.len() > 2;
            let priority = if is_lesser { Priority::Wide } else { Priority::Always };
            DataColumn { priority, ..tables::words(language, use_name(uses[index])) }
        };
        let mut columns = vec![tables::figures(language, "column-line", Priority::Always)];
        columns.extend(shown.iter().map(column));
        columns.push(tables::untitled());
        let row = |index: usize, line: &Line| line_row(line, check.verdicts[index], &shown, main, language);
        let mut page = TablePage::of(&self.roster.lines, self.page, None, row);
        let table = DataTable { label: say!(language, "roster-field"), columns, rows: std::mem::take(&mut page.rows) };
        let mut rows = vec![PageRow::Paragraph { text: say!(language, "roster-tap-line") }];
        rows.extend(tables::paged(language, table, &page, Intent::TurnTo));
        rows
    }

    fn can_add(&self, check: &RosterCheck, event: &Event) -> bool {
        self.has_names() && check.unfit.is_empty() && (1..=event.room()).contains(&check.entries.len())
    }
}

impl EventPage for Checking {
    fn route(&self) -> EventRoute {
        let is_untouched = self.page == 0 && self.layout == self.roster.guess;
        EventRoute::Checking((!is_untouched).then(|| (self.layout.clone(), self.page)))
    }

    fn view(&self, scene: Scene<'_>) -> Option<View> {
        let language = scene.language;
        let event = scene.event()?;
        let check = self.check.as_ref()?;
        let mut list = self.problem_rows(check, event, language);
        list.extend(self.table_rows(check, language));
        let sections = vec![
            PageSection::untitled(self.layout_rows(language)).with_id("layout"),
            PageSection::untitled(list).with_id("list"),
        ];
        let add = Control::new(say!(language, "roster-add", count = check.entries.len()), Glyph::Add, Intent::Add);
        let footer = vec![add.with_role(Role::Primary).only_if(self.can_add(check, event))];
        Some(View { leaf: self.page, ..View::page(Page::new(say!(language, "roster-check"), sections, footer)) })
    }

    fn press(&mut self, command: &Command, scene: Scene<'_>, update: &mut Update<'_>) {
        let (Some(intent), Some(check), Some(event)) = (command.intent(), &self.check, scene.event()) else { return };
        match intent {
            Intent::TurnTo(page) => {
                self.page = page;
                return;
            }
            Intent::Add if self.can_add(check, event) => {
                update.order(Order::Online(Act::Event(EventAct::Add(scene.view.id, check.entries.clone()))));
                // The page that has the pasted text closes too.
                update.go(Step::Pop);
                update.go(Step::Pop);
            }
            Intent::Add => {}
            Intent::Assign(column, wanted) => self.layout.assign(column, wanted),
            Intent::Heading(has_heading) => self.layout.has_heading = has_heading,
            Intent::Switch { line, is_left_out } => self.leave_out(line, is_left_out),
            Intent::LeaveOutUnfit => {
                for &(line, _) in &check.unfit {
                    self.layout.switch(line);
                }
            }
            Intent::LeaveOutRepeats => {
                for &line in &check.repeats {
                    self.layout.switch(line);
                }
            }
        }
        self.check = None;
    }

    fn closed(&mut self, update: &mut Update<'_>) {
        let list = update.typed(LIST_FIELD).map(|text| (text.to_owned(), self.layout.clone()));
        update.order(Order::Online(Act::Event(EventAct::KeepCheckedList(list))));
    }

    fn keep_up(&mut self, scene: Scene<'_>) {
        if let Some(event) = scene.event()
            && self.check.as_ref().is_none_or(|check| check.entrants != event.entrants.len())
        {
            self.check = Some(RosterCheck::new(&self.roster, &self.layout, event));
        }
    }
}

/// `shown` are the columns that the table has, and `main` is the one that remarks go under.
fn line_row(line: &Line, verdict: Verdict, shown: &[usize], main: usize, language: Language) -> DataRow {
    let (glyph, remark) = match verdict {
        Verdict::Player => (Glyph::Confirm, String::new()),
        Verdict::Heading => (Glyph::Close, say!(language, "roster-heading")),
        Verdict::LeftOut => (Glyph::Close, say!(language, "roster-left-out")),
        Verdict::Repeat(Earlier::Line(line)) => (Glyph::Report, say!(language, "roster-same-as-line", line = line)),
        Verdict::Repeat(Earlier::Player(player)) => {
            (Glyph::Report, say!(language, "roster-same-as-player", player = player))
        }
        Verdict::Unfit(bad) => (Glyph::Block, unfit_words(bad, language)),
    };
    let is_left_out = matches!(verdict, Verdict::LeftOut);
    // A title is in the first column, which a phone may not show.
    let is_title = is_left_out && line.cells[main].is_empty();
    let cell = |&index: &usize| {
        let text = match (is_title, index == main) {
            (true, true) => whole_line(line),
            (true, false) => String::new(),
            (false, _) => shortened(&line.cells[index], LONGEST_CELL),
        };
        Cell::Text { text, detail: if index == main { remark.clone() } else { String::new() } }
    };
    let mut cells = vec![Cell::text(line.number.to_string())];
    cells.extend(shown.iter().map(cell));
    cells.push(Cell::Sign { glyph, spoken: if remark.is_empty() { say!(language, "roster-player") } else { remark } });
    let switch = Intent::Switch { line: line.number, is_left_out: !is_left_out };
    let command = (!matches!(verdict, Verdict::Heading)).then(|| switch.into());
    DataRow { command, ..DataRow::new(format!("line {}", line.number), cells) }
}

const fn use_name(column: ColumnUse) -> &'static str {
    match column {
        ColumnUse::Name => "entry-name",
        ColumnUse::Team => "roster-school",
        ColumnUse::Unused => "roster-unused",
    }
}

fn unfit_words(bad: BadEntry, language: Language) -> String {
    match bad {
        BadEntry::Name(BadName::Empty) => say!(language, "roster-no-name"),
        _ => entry_problem(language, bad),
    }
}

fn doubt_words(doubt: Doubt, language: Language) -> String {
    let (id, line) = match doubt {
        Doubt::UnclearColumns(line) | Doubt::UnclearName(line) => ("roster-unclear-name", line),
        Doubt::UnclearComma(line) => ("roster-unclear-comma", line),
        Doubt::SeveralNames(line) => ("roster-several", line),
        Doubt::Unnumbered(line) => ("roster-unnumbered", line),
        Doubt::UnclearTitle(line) => ("roster-unclear-title", line),
        Doubt::LateHeading(line) => ("roster-late-heading", line),
    };
    say!(language, id, line = line)
}

fn named_lines(lines: impl Iterator<Item = u64>) -> String {
    let mut named: Vec<_> = lines.take(LINES_NAMED + 1).map(|line| line.to_string()).collect();
    if let Some(further) = named.get_mut(LINES_NAMED) {
        "…".clone_into(further);
    }
    named.join(", ")
}

fn whole_line(line: &Line) -> String {
    let filled: Vec<_> = line.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
    shortened(&filled.join(" · "), LONGEST_CELL)
}

fn shortened(text: &str, longest: usize) -> String {
    text.char_indices().nth(longest).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

//! The page on which a teacher chooses from the app's own problems.

use gomoku_coach::problems::{self, Entry, Id, Kind, Problem};
use gomoku_rules::RuleSet;
use serde::{Deserialize, Serialize};

use super::boards::SmallBoard;
use super::save_set;
use crate::api::frame::{Alternative, Control, Glyph, Page, PageRow, PageSection, Picker, Role, TileSize};
use crate::api::{self, Command, HomeworkRoute, Route};
use crate::saved::{Assignment, Homework};
use crate::screens::{Screen, View};
use crate::state::{Context, ProblemSet, Step, Update};
use crate::text::{Language, narration, say};

/// How many problems are offered at a time.
const BATCH: usize = 5;
/// The problems of a kind are cut by their ratings into these parts.
const GRADES: [&str; 3] = ["grade-easier", "grade-middling", "grade-harder"];

#[derive(Debug, Serialize, Deserialize)]
enum Intent {
    Kind(Kind),
    Grade(usize),
    Rule(RuleSet),
    /// Adds one problem, and stays for more.
    AddOne(Id),
    /// Adds all those on offer, and goes back to the set.
    AddAll(Vec<Id>),
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Adding {
    set: u64,
    kind: Kind,
    grade: usize,
    rule: RuleSet,
    /// The problems on offer, or nothing once a choice or the set has changed and they have to be drawn again.
    offer: Option<Vec<SmallBoard>>,
}

/// The route of this page with its first choices.
pub(super) fn first_route(set: u64, context: &Context) -> Route {
    HomeworkRoute::Add { set, kind: Kind::DoubleThreat, grade: 0, rule: context.problem_rule() }.into()
}

fn shipped(ids: &[Id]) -> Vec<Problem> {
    let entry = |&id: &Id| problems::all().iter().find(|entry| entry.id == id);
    ids.iter().filter_map(entry).filter_map(Entry::problem).collect()
}

impl Adding {
    pub fn new(homework: &Homework, kind: Kind, grade: usize, rule: RuleSet) -> Option<Self> {
        let exists = grade < GRADES.len() && problems::RULES.contains(&rule);
        exists.then_some(Self { set: homework.set.id, kind, grade, rule, offer: None })
    }

    /// Problems that the set lacks and has room for, in an order that the set's id fixes.
    fn draw(&self, set: &Assignment, context: &Context) -> Vec<SmallBoard> {
        let all = ProblemSet::Listed(self.kind, self.rule).ids(context);
        let mut ids = all.chunks(all.len().div_ceil(GRADES.len()).max(1)).nth(self.grade).unwrap_or_default().to_vec();
        fastrand::Rng::with_seed(set.id).shuffle(&mut ids);
        let in_set = set.problem_ids();
        ids.retain(|id| !in_set.contains(id));
        ids.truncate(BATCH.min(Assignment::MOST_PROBLEMS.saturating_sub(in_set.len())));
        SmallBoard::all(&shipped(&ids), in_set.len() + 1)
    }

    fn add(&self, ids: &[Id], update: &mut Update<'_>) {
        if let Some(homework) = update.context().homework.get(self.set) {
            save_set(homework.set.clone(), shipped(ids), update);
        }
    }

    fn pickers(&self, language: Language) -> Vec<PageRow> {
        let picker = |label, alternatives| PageRow::from(Picker::chips(alternatives).labelled(say!(language, label)));
        let kind =
            |kind| Alternative::new(ProblemSet::Kind(kind).name(language), kind == self.kind, Intent::Kind(kind));
        let grade = |(grade, label)| Alternative::new(say!(language, label), grade == self.grade, Intent::Grade(grade));
        let rule = |rule| Alternative::new(narration::rule(language, rule), rule == self.rule, Intent::Rule(rule));
        let mut rows = vec![
            picker("homework-kind", Kind::ALL.map(kind).into()),
            picker("homework-grade", GRADES.into_iter().enumerate().map(grade).collect()),
        ];
        if !self.kind.is_for_tournaments() {
            rows.push(picker("homework-rule", problems::RULES.map(rule).into()));
        }
        rows
    }
}

impl Screen for Adding {
    fn route(&self) -> Route {
        HomeworkRoute::Add { set: self.set, kind: self.kind, grade: self.grade, rule: self.rule }.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let offer = self.offer.as_deref().unwrap_or_default();
        let mut sections = vec![PageSection::untitled(self.pickers(language))];
        let mut footer = Vec::new();
        if offer.is_empty() {
            let headline = say!(language, "homework-full");
            let detail = say!(language, "homework-full-detail", most = Assignment::MOST_PROBLEMS);
            sections.push(PageSection::untitled(vec![PageRow::Empty { glyph: Glyph::Confirm, headline, detail }]));
        } else {
            let cards = offer.iter().map(|board| board.card(language, String::new(), Intent::AddOne(board.id)));
            let tiles = PageRow::tiles(TileSize::Small, cards.collect());
            let other_ways = PageRow::Paragraph { text: say!(language, "homework-add-how") };
            sections.push(PageSection::titled(say!(language, "homework-add-one"), vec![tiles, other_ways]));
            let add_all = Intent::AddAll(offer.iter().map(|board| board.id).collect());
            let label = say!(language, "homework-add-some", count = offer.len());
            footer.push(Control::new(label, Glyph::Add, add_all).with_role(Role::Primary));
        }
        let count = context.homework.get(self.set).map_or(0, |homework| homework.set.problems.len());
        let subtitle = say!(language, "homework-problems", count = count);
        View::page(Page { subtitle, ..Page::new(say!(language, "homework-add"), sections, footer) })
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        let Some(intent) = command.intent() else { return };
        match intent {
            Intent::Kind(kind) => self.kind = kind,
            Intent::Grade(grade) => self.grade = grade,
            Intent::Rule(rule) => self.rule = rule,
            Intent::AddOne(id) => self.add(&[id], update),
            Intent::AddAll(ids) => {
                self.add(&ids, update);
                update.go(Step::Pop);
            }
        }
        self.offer = None;
    }

    fn after_event(&mut self, _: bool, update: &mut Update<'_>) {
        if self.offer.is_none() {
            self.offer = update.homework.get(self.set).map(|homework| self.draw(&homework.set, update));
        }
    }
}

//! The coach's front page: the lessons, and the problems.

pub(crate) mod lesson;
pub(crate) mod puzzle;

use gomoku_coach::problems::{self, Kind};
use gomoku_rules::RuleSet;
use serde::{Deserialize, Serialize};

use crate::api::frame::{Alternative, Card, CardState, Glyph, Page, PageRow, PageSection, Picker};
use crate::api::{self, Command, LearningRoute, Route};
use crate::board::Picture;
use crate::saved::{Learning, Learnt};
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Destination, Order, ProblemSet, Update};
use crate::text::say;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Tab {
    Lessons,
    Problems,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Tab(Tab),
    Lesson(usize),
    Solve(ProblemSet),
    /// Filters the list of problems by kind, and changes nothing else.
    List(RuleSet),
}

impl api::Intent for Intent {}

#[derive(Debug)]
pub(crate) struct Coach(Tab);

impl Coach {
    /// Opens at the lessons, until the player has tried a problem.
    pub fn new(learning: &Learning) -> Self {
        let is_new = learning.solved.is_empty() && learning.attempts.is_empty() && learning.saved.is_empty();
        Self(if is_new { Tab::Lessons } else { Tab::Problems })
    }
}

impl Screen for Coach {
    fn route(&self) -> Route {
        api::Tab::Learn.into()
    }

    fn view(&self, context: &Context) -> View {
        View::page(page(self.0, context))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::Tab(tab)) => self.0 = tab,
            Some(Intent::Lesson(lesson)) => update.push(Destination::at(LearningRoute::Lesson(lesson))),
            Some(Intent::Solve(set)) => update.open(set.destination(update)),
            Some(Intent::List(rule)) => update.order(Order::Learn(Learnt::ListedRule(rule))),
            None => {}
        }
    }
}

fn page(tab: Tab, context: &Context) -> Page {
    let language = context.language();
    let alternatives = [(Tab::Lessons, "coach-lessons"), (Tab::Problems, "coach-problems")]
        .map(|(each, label)| Alternative::new(say!(language, label), each == tab, Intent::Tab(each)));
    let mut sections = vec![PageSection::untitled(vec![PageRow::from(Picker::chips(alternatives.into()))])];
    match tab {
        Tab::Lessons => {
            sections.push(PageSection::untitled(lesson::cards(context, |index| Intent::Lesson(index).into())));
        }
        Tab::Problems => sections.extend(problem_sections(context)),
    }
    Page::new(say!(language, "coach-title"), sections, Vec::new())
}

fn problem_sections(context: &Context) -> [PageSection; 3] {
    let language = context.language();
    let own = [ProblemSet::Missed, ProblemSet::Saved].into_iter().filter_map(|set| {
        let count = set.ids(context).len();
        let glyph = if set == ProblemSet::Saved { Glyph::Bookmark } else { Glyph::Rematch };
        let mut card =
            Card::new(set.name(language), say!(language, "problems-count", count = count), glyph, Intent::Solve(set));
        card.details.extend((set == ProblemSet::Missed).then(|| match parts::due_count(context) {
            0 => say!(language, "problems-none-due"),
            due => say!(language, "problems-due", count = due),
        }));
        (count > 0).then_some(card)
    });
    let first = [parts::rated_card(context, Intent::Solve(ProblemSet::Rated)), daily_card(context)];
    let rule = context.learning.listed_rule.unwrap_or_else(|| context.problem_rule());
    let card = |kind| PageRow::from(kind_card(ProblemSet::Listed(kind, rule), context));
    let (tournament, general): (Vec<_>, Vec<_>) = Kind::ALL.into_iter().partition(|kind| kind.is_for_tournaments());
    let rules = parts::rule_segments(language, &problems::RULES, rule, Intent::List);
    [
        PageSection::untitled(first.into_iter().chain(own).map(PageRow::from).collect()),
        PageSection::titled(
            say!(language, "problems-graded"),
            [rules].into_iter().chain(general.into_iter().map(card)).collect(),
        ),
        PageSection::titled(say!(language, "problems-tournament"), tournament.into_iter().map(card).collect()),
    ]
}

fn daily_card(context: &Context) -> Card {
    let set = ProblemSet::Daily(context.today());
    let game = set.next(None, context).and_then(|problem| problem.game().ok());
    Card {
        thumbnail: game.map(|game| Picture::plain(&game).cropped()),
        ..parts::daily_card(context, Intent::Solve(set))
    }
}

fn kind_card(set: ProblemSet, context: &Context) -> Card {
    let language = context.language();
    let ids = set.ids(context);
    let solved = ids.iter().filter(|id| context.learning.solved.contains(id)).count();
    let detail = say!(language, "problems-solved", solved = solved, total = ids.len());
    let card = Card::new(set.name(language), detail, Glyph::Problem, Intent::Solve(set));
    Card { state: CardState::of(solved == ids.len(), false), ..card }
}

//! The sets of problems on the Learn tab, with how far the player has come in each.

use chrono::NaiveDate;
use gomoku_coach::problems::{self, Kind, Problem};
use gomoku_rules::RuleSet;
use serde::{Deserialize, Serialize};

use crate::api::frame::{Card, CardState, Diagram, Glyph, PageRow, PageSection, TileSize};
use crate::api::{self, Command, LearningRoute, Route};
use crate::board::Picture;
use crate::saved::Learnt;
use crate::screens::parts;
use crate::state::{Context, Order, ProblemSet, Update};
use crate::text::{Language, say};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    Solve(ProblemSet),
    /// Filters the list of problems by kind, and changes nothing else.
    List(RuleSet),
}

impl api::Intent for Intent {}

/// What was counted on one day, for one rule set.
#[derive(Debug, Default)]
pub(super) struct ProblemSets {
    day: NaiveDate,
    rule: RuleSet,
    daily: Option<Diagram>,
    has_missed: bool,
    missed_due: usize,
    kinds: Vec<KindProgress>,
}

#[derive(Debug)]
struct KindProgress {
    kind: Kind,
    solved: usize,
    total: usize,
    /// The easiest problem of the kind.
    example: Option<Diagram>,
}

/// Acts on a command of one of these cards. Any other command does nothing.
pub(super) fn press(command: &Command, update: &mut Update<'_>) {
    match command.intent() {
        Some(Intent::Solve(set)) => update.open(set.destination(update)),
        Some(Intent::List(rule)) => update.order(Order::Learn(Learnt::ListedRule(rule))),
        None => {}
    }
}

fn listed_rule(context: &Context) -> RuleSet {
    context.learning.listed_rule.unwrap_or_else(|| context.problem_rule())
}

fn thumbnail(problem: Option<Problem>) -> Option<Diagram> {
    Some(Picture::plain(&problem?.game().ok()?).cropped())
}

impl ProblemSets {
    pub fn count(context: &Context) -> Self {
        let day = context.today();
        let rule = listed_rule(context);
        let progress = |kind| {
            let set = ProblemSet::Listed(kind, rule);
            let ids = set.ids(context);
            let solved = ids.iter().filter(|id| context.learning.solved.contains(id)).count();
            let example = thumbnail(ids.first().and_then(|&id| set.find(id, context)));
            KindProgress { kind, solved, total: ids.len(), example }
        };
        Self {
            day,
            rule,
            daily: thumbnail(ProblemSet::Daily(day).next(None, context)),
            has_missed: context.missed_days().next().is_some(),
            missed_due: ProblemSet::Missed.ids(context).len(),
            kinds: Kind::ALL.map(progress).into(),
        }
    }

    pub fn is_out_of_date(&self, context: &Context) -> bool {
        self.day != context.today() || self.rule != listed_rule(context)
    }

    pub fn daily_card(&self, context: &Context) -> Card {
        let language = context.language();
        let set = ProblemSet::Daily(self.day);
        let detail = match context.streak() {
            0 => say!(language, "problems-daily-new"),
            days => say!(language, "problems-streak", days = days),
        };
        Card {
            thumbnail: self.daily.clone(),
            state: CardState::of(context.learning.dailies.contains(&self.day), true),
            ..Card::new(set.name(language), detail, Glyph::Problem, Intent::Solve(set))
        }
    }

    pub fn sections(&self, context: &Context) -> Vec<PageSection> {
        let language = context.language();
        let mut own = vec![parts::rated_card(context, Intent::Solve(ProblemSet::Rated))];
        if self.has_missed {
            own.push(self.missed_card(language));
        }
        if !context.learning.saved.is_empty() {
            let set = ProblemSet::Saved;
            let detail = say!(language, "problems-count", count = context.learning.saved.len());
            own.push(Card::new(set.name(language), detail, Glyph::Bookmark, Intent::Solve(set)));
        }
        let tiles = |for_tournaments: bool| {
            let kinds = self.kinds.iter().filter(|each| each.kind.is_for_tournaments() == for_tournaments);
            PageRow::tiles(TileSize::Small, kinds.map(|each| self.kind_card(language, each)).collect())
        };
        let rules = parts::rule_segments(language, &problems::RULES, self.rule, Intent::List);
        vec![
            PageSection::untitled(own.into_iter().map(PageRow::from).collect()).with_id("own problems"),
            PageSection::titled(say!(language, "problems-graded"), vec![rules, tiles(false)]),
            PageSection::titled(say!(language, "problems-tournament"), vec![tiles(true)]),
        ]
    }

    fn missed_card(&self, language: Language) -> Card {
        let title = ProblemSet::Missed.name(language);
        if self.missed_due > 0 {
            let detail = say!(language, "problems-due", count = self.missed_due);
            return Card::new(title, detail, Glyph::Rematch, Intent::Solve(ProblemSet::Missed));
        }
        let card = Card::new(title, say!(language, "missed-done"), Glyph::Rematch, Route::from(LearningRoute::Missed));
        Card { state: CardState::Done, ..card }
    }

    fn kind_card(&self, language: Language, progress: &KindProgress) -> Card {
        let KindProgress { kind, solved, total, .. } = *progress;
        let set = ProblemSet::Listed(kind, self.rule);
        let detail = say!(language, "problems-solved", solved = solved, total = total);
        Card {
            thumbnail: progress.example.clone(),
            progress: Some(parts::share(solved, total)),
            state: CardState::of(solved == total, false),
            ..Card::new(set.name(language), detail, Glyph::Problem, Intent::Solve(set))
        }
    }
}

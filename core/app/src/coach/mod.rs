//! The coach's front page: the lessons, and the problems.

pub(crate) mod lesson;
pub(crate) mod puzzle;
mod sets;

use gomoku_coach::lessons;
use gomoku_coach::problems::Kind;
use puzzle::Puzzle;
use serde::{Deserialize, Serialize};
use sets::Set;

use crate::context::Context;
use crate::frame::{Alternative, Card, Glyph, Page, PageRow, PageSection};
use crate::picture::Picture;
use crate::preferences::Change;
use crate::route::{Route, Step};
use crate::setup;
use crate::text::say;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tab {
    Lessons,
    Problems,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Intent {
    Tab(Tab),
    Lesson(usize),
    /// By its part of the lesson that is open.
    Exercise(usize),
    Set(Set),
}

/// The lessons, until the player has tried a problem.
pub(crate) fn first_tab(context: &Context) -> Tab {
    let learning = &context.learning;
    if learning.solved.is_empty() && learning.missed.is_empty() && learning.saved.is_empty() {
        Tab::Lessons
    } else {
        Tab::Problems
    }
}

pub(crate) fn update(intent: Intent, context: &Context) -> Step {
    match intent {
        Intent::Tab(tab) => Step::Swap(Route::Coach(tab)),
        Intent::Lesson(lesson) if lesson < lessons::all().len() => Step::Push(Route::Lesson(lesson)),
        Intent::Set(set) => Puzzle::next_in(set, None, context).map_or(Step::Stay, Step::Push),
        _ => Step::Stay,
    }
}

pub(crate) fn view(tab: Tab, context: &Context) -> Page {
    let language = context.language();
    let alternatives = [(Tab::Lessons, "coach-lessons"), (Tab::Problems, "coach-problems")]
        .map(|(each, label)| Alternative::new(say!(language, label), each == tab, Intent::Tab(each)));
    let mut sections = vec![PageSection::untitled(vec![PageRow::Segments { alternatives: alternatives.into() }])];
    match tab {
        Tab::Lessons => sections.push(PageSection::untitled(lesson::cards(context))),
        Tab::Problems => sections.extend(problem_sections(context)),
    }
    Page::new(say!(language, "coach-title"), sections, Vec::new())
}

fn problem_sections(context: &Context) -> [PageSection; 3] {
    let language = context.language();
    let own = [Set::Missed, Set::Saved].into_iter().filter_map(|set| {
        let (count, glyph) =
            (set.problems(context).len(), if set == Set::Saved { Glyph::Bookmark } else { Glyph::Rematch });
        let detail = say!(language, "problems-count", count = count);
        (count > 0).then(|| Card::new(set.name(language), detail, glyph, Intent::Set(set)).into())
    });
    let grade = |kind| PageRow::from(grade_card(kind, context));
    let (tournament, general): (Vec<_>, Vec<_>) =
        Kind::ALL.into_iter().partition(|&kind| sets::is_for_tournaments(kind));
    let rules = setup::rule_segments(language, context.settings.rule, Change::Rule);
    [
        PageSection::untitled(daily_card(context).map(PageRow::from).into_iter().chain(own).collect()),
        PageSection::titled(
            say!(language, "problems-graded"),
            [rules].into_iter().chain(general.into_iter().map(grade)).collect(),
        ),
        PageSection::titled(say!(language, "problems-tournament"), tournament.into_iter().map(grade).collect()),
    ]
}

fn daily_card(context: &Context) -> Option<Card> {
    let (language, today) = (context.language(), context.now().date_naive());
    let (_, problem) = *Set::Daily(today).problems(context).first()?;
    let detail = if context.learning.daily == Some(today) {
        say!(language, "problems-daily-done")
    } else {
        Set::Grade(problem.kind).name(language)
    };
    let card = Card::new(Set::Daily(today).name(language), detail, Glyph::Problem, Intent::Set(Set::Daily(today)));
    Some(Card { thumbnail: Some(Picture::plain(&problem.game().ok()?).cropped()), ..card })
}

fn grade_card(kind: Kind, context: &Context) -> Card {
    let (language, set) = (context.language(), Set::Grade(kind));
    let problems = set.problems(context);
    let solved = problems.iter().filter(|(id, _)| context.learning.solved.contains(id)).count();
    let glyph = if solved == problems.len() { Glyph::Confirm } else { Glyph::Problem };
    let detail = say!(language, "problems-solved", solved = solved, total = problems.len());
    Card::new(set.name(language), detail, glyph, Intent::Set(set))
}

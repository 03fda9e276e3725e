//! The Learn tab: today's problem and homework, over panes for the path, the lessons and the problems.

pub(crate) mod lesson;
pub(crate) mod missed;
mod problem_sets;
pub(crate) mod puzzle;

use problem_sets::ProblemSets;

use crate::api::frame::{Card, Glyph, Page, PageRow, PageSection, Pane, TileSize};
use crate::api::{Command, HomeworkRoute, LearningRoute, Route, Tab};
use crate::saved::Learning;
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Order, Update};
use crate::text::{narration, say};

#[derive(Debug)]
pub(crate) struct Coach {
    /// An experienced player comes for the problems, and anybody else starts on the path.
    opens_at_problems: bool,
    /// This and the next are counted whenever the tab comes on top, because that is too slow to do for every frame.
    sets: ProblemSets,
    /// The sets that the player has been sent and has not finished.
    homework_to_do: usize,
}

impl Coach {
    pub fn new(learning: &Learning) -> Self {
        let opens_at_problems = learning.is_experienced == Some(true);
        Self { opens_at_problems, sets: ProblemSets::default(), homework_to_do: 0 }
    }

    fn homework_card(&self, context: &Context) -> Card {
        let language = context.language();
        let detail = match (self.homework_to_do, context.homework.all().len()) {
            (_, 0) => say!(language, "homework-detail"),
            (0, count) => say!(language, "homework-sets", count = count),
            (count, _) => say!(language, "homework-to-do", count = count),
        };
        Card::new(say!(language, "homework-title"), detail, Glyph::Coach, Route::from(HomeworkRoute::All))
    }
}

impl Screen for Coach {
    fn route(&self) -> Route {
        Tab::Learn.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let today = PageRow::tiles(TileSize::Large, vec![self.sets.daily_card(context), self.homework_card(context)]);
        let lessons = PageSection::untitled(vec![PageRow::tiles(TileSize::Medium, lesson::cards(context))]);
        let problems = Pane::new("problems", say!(language, "coach-problems"), self.sets.sections(context));
        let panes = vec![
            Pane::new("path", say!(language, "path-pane"), path_sections(context)),
            Pane::new("lessons", say!(language, "coach-lessons"), vec![lessons.with_id("lessons")]),
            Pane { selected: self.opens_at_problems, ..problems },
        ];
        let sections = vec![PageSection::untitled(vec![today]).with_id("today")];
        View::page(Page { panes, ..Page::new(say!(language, "tab-learn"), sections, Vec::new()) })
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        parts::open_stage(command, update);
        problem_sets::press(command, update);
    }

    fn shown(&mut self, update: &mut Update<'_>) {
        self.sets = ProblemSets::count(update);
        update.order(Order::ReadHomework);
        let sent = update.homework.all().iter().filter(|homework| !homework.is_own);
        self.homework_to_do = sent.filter(|homework| homework.tried() < homework.set.problems.len()).count();
    }

    fn refresh(&mut self, update: &mut Update<'_>) {
        self.shown(update);
    }

    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        if is_seen && self.sets.is_out_of_date(update) {
            self.sets = ProblemSets::count(update);
        }
    }
}

/// Every opponent's face, and then what is left to do before the next of them.
fn path_sections(context: &Context) -> Vec<PageSection> {
    let language = context.language();
    let scorecard = &context.scorecard;
    let faces = scorecard.levels().map(|level| parts::face_card(level, context)).collect();
    let next = match scorecard.next_level() {
        Some(level) => {
            let title = say!(language, "path-towards", name = narration::rival(language, level));
            PageSection::titled(title, parts::rung_rows(level, context))
        }
        None => PageSection::untitled(vec![PageRow::Empty {
            glyph: Glyph::Tournament,
            headline: say!(language, "path-top"),
            detail: say!(language, "path-top-detail"),
        }]),
    };
    vec![
        PageSection::untitled(vec![PageRow::tiles(TileSize::Face, faces)]).with_id("faces"),
        next.with_id("rung"),
        PageSection::untitled(vec![path_card(context).into()]).with_id("whole path"),
    ]
}

fn path_card(context: &Context) -> Card {
    let language = context.language();
    let rating = &context.scorecard.games;
    let (beaten, total) = parts::beaten_on_path(context);
    let mut detail = say!(language, "path-beaten", count = beaten, total = total);
    if rating.count() > 0 {
        detail = say!(language, "path-rated", beaten = detail, rating = rating.now());
    }
    let card = Card::new(say!(language, "path-title"), detail, Glyph::LevelUp, Route::from(LearningRoute::Path(None)));
    Card { progress: Some(parts::share(beaten, total)), ..card }
}

//! A lesson as a page: its words, its figures, and the way to each exercise.

use std::sync::LazyLock;

use gomoku_coach::lessons::{self, Exercise, Figure, Lesson, Part, Tone};
use gomoku_coach::path::Stage;
use serde::{Deserialize, Serialize};

use crate::api::frame::{Card, CardState, Diagram, Glyph, Illustration, MarkKind, Page, PageRow, PageSection};
use crate::api::{self, Command, LearningRoute, Route};
use crate::board::{Picture, Window};
use crate::screens::{Screen, View, parts};
use crate::state::{Context, Destination, Step, Update};
use crate::text::{Language, say};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
enum Intent {
    /// Names the lesson, so that a double tap skips none.
    GoOnTo(usize),
    /// The next step on the path.
    Next,
}

impl api::Intent for Intent {}

/// By its place among the lessons.
#[derive(Debug)]
pub(crate) struct LessonPage(usize);

impl LessonPage {
    pub fn new(lesson: usize) -> Option<Self> {
        (lesson < lessons::all().len()).then_some(Self(lesson))
    }
}

impl Screen for LessonPage {
    fn route(&self) -> Route {
        LearningRoute::Lesson(self.0).into()
    }

    fn view(&self, context: &Context) -> View {
        View::page(page(self.0, context))
    }

    fn press(&mut self, command: &Command, update: &mut Update<'_>) {
        match command.intent() {
            Some(Intent::GoOnTo(next)) if next == self.0 + 1 => {
                update.go(Step::Swap(Destination::at(LearningRoute::Lesson(next))));
            }
            Some(Intent::Next) if update.is_done(Stage::Lesson(self.0)) => update.go_on(),
            _ => {}
        }
    }
}

fn is_done(exercise: &Exercise, context: &Context) -> bool {
    context.learning.exercises.contains(exercise.prompt)
}

pub(super) fn title(language: Language, lesson: usize) -> String {
    say!(language, "coach-numbered", number = lesson + 1, title = say!(language, lessons::all()[lesson].title))
}

/// The first figure of each lesson, without its marks.
static THUMBNAILS: LazyLock<Vec<Option<Diagram>>> = LazyLock::new(|| {
    let thumbnail = |lesson: &Lesson| {
        let figure = lesson.parts.iter().flat_map(|part| part.figures).next()?;
        Some(Picture::plain(&figure.position.game()).cropped())
    };
    lessons::all().iter().map(thumbnail).collect()
});

/// A tile for each lesson.
pub(super) fn cards(context: &Context) -> Vec<Card> {
    let language = context.language();
    let next_stage = context.next_stage();
    let card = |(index, lesson): (usize, &Lesson)| {
        let done = lesson.exercises().filter(|exercise| is_done(exercise, context)).count();
        let total = lesson.exercises().count();
        let route = Route::from(LearningRoute::Lesson(index));
        let mut card = Card::new(title(language, index), say!(language, lesson.summary), Glyph::Guide, route);
        card.thumbnail.clone_from(&THUMBNAILS[index]);
        card.state = CardState::of(done == total, next_stage == Some(Stage::Lesson(index)));
        if done > 0 {
            card.details.push(say!(language, "problems-solved", solved = done, total = total));
            card.progress = Some(parts::share(done, total));
        }
        card
    };
    lessons::all().iter().enumerate().map(card).collect()
}

/// Doing an exercise adds nothing above or between the parts, so the player comes back to the place that they left.
fn page(lesson: usize, context: &Context) -> Page {
    let language = context.language();
    let section = |(index, part): (usize, &Part)| {
        let mut rows = vec![PageRow::Paragraph { text: say!(language, part.text) }];
        for pair in illustrations(language, part.figures).chunks(2) {
            rows.push(PageRow::Figures { figures: pair.into() });
        }
        if let Some(exercise) = &part.exercise {
            let route = Route::from(LearningRoute::Exercise { lesson, part: index });
            let prompt = say!(language, exercise.prompt);
            let mut card = Card::new(say!(language, "exercise-title"), prompt, Glyph::Problem, route);
            card.thumbnail = Some(Picture::plain(&exercise.position.game()).cropped());
            card.state = CardState::of(is_done(exercise, context), true);
            rows.push(card.into());
        }
        PageSection::titled(say!(language, part.title), rows)
    };
    let mut sections: Vec<_> = lessons::all()[lesson].parts.iter().enumerate().map(section).collect();
    if context.is_done(Stage::Lesson(lesson)) {
        sections.push(PageSection::titled(
            say!(language, "path-next"),
            vec![parts::next_card(context, Intent::Next).into()],
        ));
    }
    sections.extend(lessons::all().get(lesson + 1).map(|_| {
        let next = Card::new(
            say!(language, "coach-next-lesson"),
            title(language, lesson + 1),
            Glyph::Guide,
            Intent::GoOnTo(lesson + 1),
        );
        PageSection::untitled(vec![next.into()])
    }));
    Page { is_prose: true, ..Page::new(title(language, lesson), sections, Vec::new()) }
}

/// All in one window, so that the eye can compare them.
fn illustrations(language: Language, figures: &[Figure]) -> Vec<Illustration> {
    let games: Vec<_> = figures.iter().map(|figure| figure.position.game()).collect();
    let pictures = figures.iter().zip(&games).map(|(figure, game)| {
        let mut picture = Picture::numbered(game);
        if figure.shapes {
            picture.name_shapes(language);
            picture.names.clear();
        }
        for mark in figure.marks {
            let kind = match mark.tone {
                Tone::Good => MarkKind::Good,
                Tone::Bad => MarkKind::Bad,
                Tone::Neutral => MarkKind::Plain,
            };
            picture.mark(mark.point(), kind, mark.label);
        }
        picture
    });
    let pictures: Vec<_> = pictures.collect();
    let window = Window::around(&pictures.iter().flat_map(Picture::extent).collect::<Vec<_>>(), 7);
    let illustration = |(figure, picture): (&Figure, Picture<'_>)| Illustration {
        diagram: picture.diagram(window),
        title: say!(language, figure.title),
        caption: say!(language, figure.caption),
    };
    figures.iter().zip(pictures).map(illustration).collect()
}

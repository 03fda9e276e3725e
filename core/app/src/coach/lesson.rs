//! A lesson as a page: its words, its figures, and the way to each exercise.

use gomoku_coach::lessons::{self, Exercise, Figure, Lesson, Part, Tone};

use super::Intent;
use super::puzzle::Puzzle;
use crate::context::Context;
use crate::frame::{Card, Glyph, Illustration, MarkKind, Page, PageRow, PageSection};
use crate::geometry::Window;
use crate::picture::Picture;
use crate::route::{Route, Step};
use crate::text::{Language, say};

pub(crate) fn update(intent: Intent, lesson: usize) -> Step {
    match intent {
        Intent::Lesson(next) if next == lesson + 1 && next < lessons::all().len() => Step::Swap(Route::Lesson(next)),
        Intent::Exercise(part) => {
            let exercise = lessons::all()[lesson].parts.get(part).and_then(|part| part.exercise.as_ref());
            exercise.map_or(Step::Stay, |exercise| Step::Push(Puzzle::exercise(lesson, exercise)))
        }
        _ => Step::Stay,
    }
}

fn is_done(exercise: &Exercise, context: &Context) -> bool {
    context.learning.exercises.contains(exercise.prompt)
}

pub(super) fn title(language: Language, lesson: usize) -> String {
    say!(language, "coach-numbered", number = lesson + 1, title = say!(language, lessons::all()[lesson].title))
}

pub(super) fn cards(context: &Context) -> Vec<PageRow> {
    let language = context.language();
    let card = |(index, lesson): (usize, &Lesson)| {
        let exercises = || lesson.parts.iter().filter_map(|part| part.exercise.as_ref());
        let (done, total) = (exercises().filter(|exercise| is_done(exercise, context)).count(), exercises().count());
        let glyph = if done == total { Glyph::Confirm } else { Glyph::Guide };
        let mut card = Card::new(title(language, index), say!(language, lesson.summary), glyph, Intent::Lesson(index));
        card.details.extend((done > 0).then(|| say!(language, "problems-solved", solved = done, total = total)));
        card.into()
    };
    lessons::all().iter().enumerate().map(card).collect()
}

pub(crate) fn view(lesson: usize, context: &Context) -> Page {
    let language = context.language();
    let section = |(index, part): (usize, &Part)| {
        let mut rows = vec![PageRow::Paragraph { text: say!(language, part.text) }];
        rows.extend(
            illustrations(language, part.figures).chunks(2).map(|pair| PageRow::Figures { figures: pair.into() }),
        );
        rows.extend(part.exercise.iter().map(|exercise| {
            let glyph = if is_done(exercise, context) { Glyph::Confirm } else { Glyph::Problem };
            Card::new(say!(language, "exercise-title"), say!(language, exercise.prompt), glyph, Intent::Exercise(index))
                .into()
        }));
        PageSection::titled(say!(language, part.title), rows)
    };
    let mut sections: Vec<_> = lessons::all()[lesson].parts.iter().enumerate().map(section).collect();
    sections.extend(lessons::all().get(lesson + 1).map(|_| {
        let next = Card::new(
            say!(language, "coach-next-lesson"),
            title(language, lesson + 1),
            Glyph::Guide,
            Intent::Lesson(lesson + 1),
        );
        PageSection::untitled(vec![next.into()])
    }));
    Page::new(title(language, lesson), sections, Vec::new())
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

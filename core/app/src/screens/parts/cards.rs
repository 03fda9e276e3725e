//! The cards for players, and for the stages of the path.

use gomoku_coach::lessons;
use gomoku_coach::path::Stage;
use gomoku_engine::Level;
use unicode_segmentation::UnicodeSegmentation;

use crate::api::frame::{Card, CardState, Glyph, PageRow, PageSection, Portrait};
use crate::api::{Command, LearningRoute, Route};
use crate::saved::Player;
use crate::saved::level_rating;
use crate::state::{Context, Destination, ProblemSet};
use crate::text::players::player_name;
use crate::text::{Language, advice, narration, say};

pub(crate) fn player_card(language: Language, player: &Player, command: impl Into<Command>) -> Card {
    let initial = player.name.graphemes(true).next().unwrap_or_default().to_uppercase();
    let card = Card::new(player_name(language, player), String::new(), Glyph::Account, command);
    Card { portrait: Some(Portrait::Person { initial, number: player.id.0 }), ..card }
}

/// For a card's bar of progress.
pub(crate) fn share(done: usize, total: usize) -> f32 {
    done as f32 / total.max(1) as f32
}

/// The player's face, which leads to the other players.
pub(crate) fn own_card(context: &Context) -> Option<Card> {
    let player = context.roster.get(context.roster.current)?;
    Some(player_card(context.language(), player, Route::Players))
}

/// How many of the opponents on the player's path they have beaten, and how many there are.
pub(crate) fn beaten_on_path(context: &Context) -> (usize, usize) {
    let scorecard = &context.scorecard;
    let beaten = scorecard.levels().filter(|level| context.learning.beaten.contains_key(level)).count();
    (beaten, scorecard.levels().count())
}

/// An opponent's face, which leads to their place on the path.
pub(crate) fn face_card(level: Level, context: &Context) -> Card {
    let scorecard = &context.scorecard;
    let name = narration::rival(context.language(), level);
    let route = Route::from(LearningRoute::Path(Some(level)));
    Card {
        portrait: Some(Portrait::Rival { level: level.number() }),
        state: CardState::of(context.learning.beaten.contains_key(&level), scorecard.next_level() == Some(level)),
        ..Card::new(name, level_rating(level).to_string(), Glyph::Computer, route)
    }
}

pub(crate) fn stage_card(stage: Stage, context: &Context, command: impl Into<Command>) -> Card {
    let language = context.language();
    let card = match stage {
        Stage::Lesson(lesson) => {
            let lesson = &lessons::all()[lesson];
            let title = say!(language, "stage-lesson", title = say!(language, lesson.title));
            Card::new(title, say!(language, lesson.summary), Glyph::Guide, command)
        }
        Stage::Problems(kind, count) => {
            let title = say!(language, "stage-problems", title = ProblemSet::Kind(kind).name(language));
            let solved = context.scorecard.solved(kind).min(count);
            let detail = say!(language, "problems-solved", solved = solved, total = count);
            Card { progress: Some(share(solved, count)), ..Card::new(title, detail, Glyph::Problem, command) }
        }
        Stage::Game(level) => {
            let title = say!(language, "stage-game", name = narration::rival(language, level));
            let detail = say!(
                language,
                "stage-game-detail",
                level = narration::level(language, level),
                strength = narration::level_name(language, level),
                rating = level_rating(level)
            );
            let portrait = Some(Portrait::Rival { level: level.number() });
            Card { portrait, ..Card::new(title, detail, Glyph::Computer, command) }
        }
    };
    Card { state: CardState::of(context.is_done(stage), context.next_stage() == Some(stage)), ..card }
}

/// It stands for [`Context::next_destination`].
pub(crate) fn next_card(context: &Context, command: impl Into<Command>) -> Card {
    match context.next_stage() {
        Some(stage) => stage_card(stage, context, command),
        None => rated_card(context, command),
    }
}

pub(crate) fn rated_card(context: &Context, command: impl Into<Command>) -> Card {
    let language = context.language();
    let detail = say!(language, "problems-rated-detail", rating = context.scorecard.problems.now());
    Card::new(ProblemSet::Rated.name(language), detail, Glyph::Chart, command)
}

/// The lesson and the problems for the player's commonest mistake. `open` is told whether it is for the lesson.
pub(crate) fn remedy_section<C: Into<Command>>(context: &Context, open: fn(bool) -> C) -> Option<PageSection> {
    let language = context.language();
    let (weakness, count) = context.weakness()?;
    let (lesson, kind) = weakness.remedy();
    let text = say!(
        language,
        "weakness-seen",
        mistake = advice::weakness(language, weakness),
        count = count,
        games = context.learning.reviews.len()
    );
    let problems = say!(language, "stage-problems", title = ProblemSet::Kind(kind).name(language));
    let rows = vec![
        PageRow::Paragraph { text },
        Card { state: CardState::Plain, ..stage_card(Stage::Lesson(lesson), context, open(true)) }.into(),
        Card::new(problems, String::new(), Glyph::Problem, open(false)).into(),
    ];
    Some(PageSection::titled(say!(language, "weakness-title"), rows))
}

/// Where a card of [`remedy_section`] leads.
pub(crate) fn remedy(context: &Context, is_lesson: bool) -> Option<Destination> {
    let (lesson, kind) = context.weakness()?.0.remedy();
    if is_lesson {
        Some(Destination::at(LearningRoute::Lesson(lesson)))
    } else {
        ProblemSet::Kind(kind).destination(context)
    }
}

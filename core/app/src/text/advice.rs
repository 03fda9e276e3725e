//! The coach's facts in words: shapes, hints and the referee's reasons.

use gomoku_coach::{FalseShape, Flaw, Reason, Ruling, Weakness};
use gomoku_rules::{Board, Direction, FoulKind, Game, Point, Shape, ShapeKind, Stone};

use super::{Language, narration, say};
use crate::api::frame::RowKind;

/// Sentences run together, with a space between them in the languages that have one.
pub(crate) fn sentences(language: Language, parts: impl IntoIterator<Item = String>) -> String {
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(if language == Language::English { " " } else { "" })
}

/// The word that messages select a shape by.
const fn selector(shape: &Shape) -> &'static str {
    match shape.kind {
        ShapeKind::Five => "five",
        ShapeKind::OpenFour => "open",
        ShapeKind::ClosedFour => "closed",
        ShapeKind::BrokenFour => "broken",
        ShapeKind::OpenThree => "three",
        ShapeKind::Overline | ShapeKind::Dead => "dead",
    }
}

/// Like "open three".
pub(crate) fn shape_name(language: Language, shape: &Shape) -> String {
    say!(language, "shape-name", kind = selector(shape))
}

/// Like "an open three".
pub(crate) fn a_shape(language: Language, shape: &Shape) -> String {
    say!(language, "shape-phrase", kind = selector(shape))
}

pub(crate) const fn is_diagonal(shape: &Shape) -> bool {
    matches!(shape.direction, Direction::Rising | Direction::Falling)
}

/// Like "g8–i8".
pub(crate) fn span(stones: &[Point]) -> String {
    match stones {
        [first, .., last] => format!("{first}–{last}"),
        _ => stones.iter().map(ToString::to_string).collect(),
    }
}

fn list(language: Language, items: impl Iterator<Item = String>) -> String {
    items.reduce(|first, second| say!(language, "two-items", first = first, second = second)).unwrap_or_default()
}

/// The fours and open threes of both sides, while the game goes on.
pub(crate) fn live_shapes(game: &Game) -> impl Iterator<Item = (Stone, Shape)> {
    let sides = [Stone::Black, Stone::White].into_iter().filter(|_| game.outcome().is_none());
    sides.flat_map(|stone| {
        gomoku_coach::live_shapes(game.board(), game.rule(), stone).into_iter().map(move |shape| (stone, shape))
    })
}

/// What the names on the board say, for those who cannot see them.
pub(crate) fn shapes(language: Language, game: &Game) -> Option<String> {
    let said = live_shapes(game).map(|(stone, shape)| {
        let colour = narration::colour(language, stone);
        let span = span(&shape.stones);
        say!(language, "shape-held", colour = colour, shape = a_shape(language, &shape), span = span)
    });
    Some(sentences(language, said)).filter(|text| !text.is_empty())
}

/// The first step of a hint for `side`.
pub(crate) fn nudge(language: Language, reason: &Reason, side: Stone) -> String {
    let colour = narration::colour(language, side.opponent());
    let theirs = |id, shape| say!(language, id, colour = colour.as_str(), shape = a_shape(language, shape));
    let id = match reason {
        Reason::Block(four) => return theirs("nudge-block", four),
        Reason::TooLate(four) => return theirs("nudge-too-late", four),
        Reason::StopThree(three) => return theirs("nudge-stop-three", three),
        Reason::Five => "nudge-five",
        Reason::OpenFour => "nudge-open-four",
        Reason::DoubleThreat => "nudge-double",
        Reason::Fours => "nudge-fours",
        Reason::Threats => "nudge-threats",
        Reason::StopFours => "nudge-stop-fours",
        Reason::StopThreats => "nudge-stop-threats",
        Reason::TwoJobs => "nudge-two-jobs",
        Reason::Press => "nudge-press",
        Reason::Hinder => "nudge-hinder",
        Reason::Build => "nudge-build",
        Reason::Begin => "nudge-begin",
    };
    say!(language, id, colour = colour.as_str())
}

/// The second step.
pub(crate) fn look_at(language: Language, rows: &[Vec<Point>]) -> String {
    say!(language, "hint-look", rows = list(language, rows.iter().map(|row| span(row))))
}

/// The referee's answer about a point, with the lines that show it.
pub(crate) struct Explanation {
    pub text: String,
    pub is_forbidden: bool,
    pub rows: Vec<(RowKind, Vec<Point>)>,
    /// Points that would turn a false three into a four, if Black could play them.
    pub spoilers: Vec<Point>,
}

pub(crate) fn ruling(language: Language, board: &Board, at: Point) -> Explanation {
    let ruling = gomoku_coach::ruling(board, at);
    let point = at.to_string();
    let spans = |shapes: &[Shape]| list(language, shapes.iter().map(|shape| span(&shape.stones)));
    let (text, kind, shapes, false_ones) = match &ruling {
        Ruling::Forbidden(foul) => {
            let id = match foul.kind {
                FoulKind::DoubleThree => "ruling-double-three",
                FoulKind::DoubleFour => "ruling-double-four",
                FoulKind::Overline => "ruling-overline",
            };
            (say!(language, id, point = point, rows = spans(&foul.shapes)), RowKind::Foul, &foul.shapes[..], &[][..])
        }
        Ruling::Five(shapes) => (say!(language, "ruling-five", point = point), RowKind::Win, &shapes[..1], &[][..]),
        Ruling::FourThree(shapes) => {
            (say!(language, "ruling-four-three", point = point), RowKind::Noted, &shapes[..], &[][..])
        }
        Ruling::LookAlike { real, false_ones } => {
            let flaws = false_ones.iter().map(|shape| flaw(language, shape));
            let text = sentences(language, [say!(language, "ruling-legal", point = point)].into_iter().chain(flaws));
            (text, RowKind::Noted, &real[..], &false_ones[..])
        }
        Ruling::Plain => (say!(language, "ruling-plain", point = point), RowKind::Noted, &[][..], &[][..]),
    };
    let rows = shapes.iter().map(|shape| (kind, shape.stones.clone()));
    let spoiler = |shape: &FalseShape| match shape.flaw {
        Flaw::Forbidden(point, _) | Flaw::MakesFive(point) => Some(point),
        Flaw::Overline | Flaw::Blocked => None,
    };
    Explanation {
        text,
        is_forbidden: kind == RowKind::Foul,
        rows: rows.chain(false_ones.iter().map(|shape| (RowKind::Void, shape.stones.clone()))).collect(),
        spoilers: false_ones.iter().filter_map(spoiler).collect(),
    }
}

fn flaw(language: Language, shape: &FalseShape) -> String {
    let span = span(&shape.stones);
    match shape.flaw {
        Flaw::Overline if shape.stones.len() > 3 => say!(language, "flaw-four", span = span),
        Flaw::Overline => say!(language, "flaw-overline", span = span),
        Flaw::Blocked => say!(language, "flaw-blocked", span = span),
        Flaw::Forbidden(point, _) => say!(language, "flaw-forbidden", span = span, point = point.to_string()),
        Flaw::MakesFive(point) => say!(language, "flaw-five", span = span, point = point.to_string()),
    }
}

/// A kind of mistake, as the subject of a sentence.
pub(crate) fn weakness(language: Language, weakness: Weakness) -> String {
    let id = match weakness {
        Weakness::Fives => "weakness-fives",
        Weakness::Blocking => "weakness-blocking",
        Weakness::Finishing => "weakness-finishing",
        Weakness::Fouls => "weakness-fouls",
        Weakness::Shape => "weakness-shape",
        Weakness::Fours => "weakness-fours",
        Weakness::Defence => "weakness-defence",
        Weakness::Threats => "weakness-threats",
    };
    say!(language, id)
}

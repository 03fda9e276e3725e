//! How `exact-five` differs from `renju`, and the advice that does not carry over.

use gomoku_rules::FoulKind::{DoubleFour, DoubleThree};
use gomoku_rules::RuleSet::{ExactFive, Renju};
use gomoku_rules::ShapeKind;
use gomoku_rules::ShapeKind::{ClosedFour, OpenThree};
use gomoku_rules::Stone::{Black, White};

use super::Claim::{After, Fives, Forbidden, Fouled, Has, Only, PlaysOn, Under, Wins, Won};
use super::Goal::{Defend, Make, WinIn};
use super::{Exercise, Figure, Lesson, Part, bad, exact, good, renju};

pub(super) const LESSON: Lesson = Lesson {
    name: "exact",
    title: "lesson-exact",
    summary: "lesson-exact-summary",
    parts: &[SIX, FALSE, FREE, OPENING, LONG, TRAP],
};

const SIX: Part = Part {
    title: "lesson-exact-six",
    text: "lesson-exact-six-text",
    figures: &[
        Figure {
            title: "lesson-exact-six-before",
            caption: "lesson-exact-six-before-caption",
            position: exact("e8 f8 g8 i8 j8", "h9 k7 k9 e7 e9", Black),
            marks: &[bad("A", "h8")],
            shapes: false,
            claims: &[Fives(Black, "")],
        },
        Figure {
            title: "lesson-exact-six-after",
            caption: "lesson-exact-six-after-caption",
            position: exact("e8 f8 g8 i8 j8", "h9 k7 k9 e7 e9", Black).then("h8"),
            marks: &[],
            shapes: false,
            claims: &[Has(Black, ShapeKind::Overline, "e8 f8 g8 h8 i8 j8"), PlaysOn],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-exact-six-prompt",
        praise: "lesson-exact-six-praise",
        position: exact("g5 g6 g8 g9 g10 h9 j7 k6", "f8 j5 h7 f9 j8 k9 k8 j6", Black),
        goal: WinIn(1),
        answers: "i8",
        claims: &[After("g7", &[Has(Black, ShapeKind::Overline, "g5 g6 g7 g8 g9 g10"), PlaysOn])],
    }),
};

const FALSE: Part = Part {
    title: "lesson-exact-false",
    text: "lesson-exact-false-text",
    figures: &[
        Figure {
            title: "lesson-exact-false-before",
            caption: "lesson-exact-false-before-caption",
            position: exact("f8 g8 h8 i8 k8", "h9 g9 i7 f7", White),
            marks: &[good("A", "e8"), bad("B", "j8")],
            shapes: true,
            claims: &[Has(Black, ClosedFour, "f8 g8 h8 i8"), Fives(Black, "e8"), Only(Defend, "e8")],
        },
        Figure {
            title: "lesson-exact-false-after",
            caption: "lesson-exact-false-after-caption",
            position: exact("f8 g8 h8 i8 k8", "h9 g9 i7 f7", White).then("e8 j8"),
            marks: &[],
            shapes: false,
            claims: &[Has(Black, ShapeKind::Overline, "f8 g8 h8 i8 j8 k8"), PlaysOn],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-exact-false-prompt",
        praise: "lesson-exact-false-praise",
        position: exact("g6 i6 i5 g8 i10", "h5 h7 h8 h9 h10", Black),
        goal: Defend,
        answers: "h11",
        claims: &[
            Fives(White, "h11"),
            After("h11 h6", &[Has(White, ShapeKind::Overline, "h5 h6 h7 h8 h9 h10"), PlaysOn]),
        ],
    }),
};

const FREE: Part = Part {
    title: "lesson-exact-free",
    text: "lesson-exact-free-text",
    figures: &[
        Figure {
            title: "lesson-exact-free-exact",
            caption: "lesson-exact-free-exact-caption",
            position: exact("f8 g8 i9 j10", "j11 i10 e9 k10", Black).then("h8"),
            marks: &[],
            shapes: true,
            claims: &[Has(Black, OpenThree, "f8 g8 h8"), Has(Black, OpenThree, "h8 i9 j10"), Wins(Black)],
        },
        Figure {
            title: "lesson-exact-free-renju",
            caption: "lesson-exact-free-renju-caption",
            position: renju("f8 g8 i9 j10", "j11 i10 e9 k10", Black).then("h8"),
            marks: &[],
            shapes: false,
            claims: &[Fouled(DoubleThree)],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-exact-free-prompt",
        praise: "lesson-exact-free-praise",
        position: exact("f9 g9 h9 i6 i7 i8", "e9 i5 f10 h7 j8 g10", Black),
        goal: Make(&[ClosedFour, ClosedFour]),
        answers: "i9",
        claims: &[After("i9", &[Wins(Black)]), Under(Renju, &[Forbidden("i9", DoubleFour)])],
    }),
};

const OPENING: Part =
    Part { title: "lesson-exact-opening", text: "lesson-exact-opening-text", figures: &[], exercise: None };

const LONG: Part = Part {
    title: "lesson-exact-long",
    text: "lesson-exact-long-text",
    figures: &[
        Figure {
            title: "lesson-exact-long-exact",
            caption: "lesson-exact-long-exact-caption",
            position: exact("j9 e9 h7 i9 f7 j10", "e8 f8 h8 i8 j8", White).then("g8"),
            marks: &[],
            shapes: false,
            claims: &[Has(White, ShapeKind::Overline, "e8 f8 g8 h8 i8 j8"), PlaysOn],
        },
        Figure {
            title: "lesson-exact-long-renju",
            caption: "lesson-exact-long-renju-caption",
            position: renju("j9 e9 h7 i9 f7 j10", "e8 f8 h8 i8 j8", White).then("g8"),
            marks: &[],
            shapes: false,
            claims: &[Won(White)],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-exact-long-prompt",
        praise: "lesson-exact-long-praise",
        position: renju("l10 h6 j11 g6 f5 i11", "f6 g7 h8 j10 k11", White),
        goal: WinIn(1),
        answers: "i9",
        claims: &[Under(ExactFive, &[Fives(White, "")])],
    }),
};

const TRAP: Part = Part {
    title: "lesson-exact-trap",
    text: "lesson-exact-trap-text",
    figures: &[
        Figure {
            title: "lesson-exact-trap-exact",
            caption: "lesson-exact-trap-exact-caption",
            position: exact("g9 h9 i10 i11 d4", "e5 f6 g7 c5", White).then("h8 i9"),
            marks: &[],
            shapes: true,
            claims: &[Has(Black, OpenThree, "g9 h9 i9"), Has(Black, OpenThree, "i9 i10 i11"), Wins(Black)],
        },
        Figure {
            title: "lesson-exact-trap-renju",
            caption: "lesson-exact-trap-renju-caption",
            position: renju("g9 h9 i10 i11 d4", "e5 f6 g7 c5", White).then("h8 i9"),
            marks: &[],
            shapes: false,
            claims: &[Fouled(DoubleThree)],
        },
    ],
    exercise: None,
};

//! What to ask before each move, in order.

use gomoku_rules::ShapeKind::{BrokenFour, ClosedFour, OpenFour, OpenThree};
use gomoku_rules::Stone::{Black, White};

use super::Claim::{After, Fives, Has, Makes, NoThreat, PlaysOn, Undecided, Wins, Won};
use super::Goal::{Defend, Make, WinIn};
use super::{Exercise, Figure, Lesson, Part, bad, exact, good, neutral};

pub(super) const LESSON: Lesson = Lesson {
    name: "checklist",
    title: "lesson-checklist",
    summary: "lesson-checklist-summary",
    parts: &[YOURS, THEIRS, FOLLOW, DOUBLE, LINES, EDGE],
};

const YOURS: Part = Part {
    title: "lesson-checklist-yours",
    text: "lesson-checklist-yours-text",
    figures: &[
        Figure {
            title: "lesson-checklist-yours-before",
            caption: "lesson-checklist-yours-before-caption",
            position: exact("f8 g8 h8 i8 f9", "e8 g9 h9 i9 j9", Black),
            marks: &[good("A", "j8"), bad("B", "k9")],
            shapes: true,
            claims: &[Fives(Black, "j8"), Fives(White, "k9")],
        },
        Figure {
            title: "lesson-checklist-yours-after",
            caption: "lesson-checklist-yours-after-caption",
            position: exact("f8 g8 h8 i8 f9", "e8 g9 h9 i9 j9", Black).then("j8"),
            marks: &[],
            shapes: false,
            claims: &[Won(Black)],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-checklist-yours-prompt",
        praise: "lesson-checklist-yours-praise",
        position: exact("g6 h6 i6 j6 h8 j7", "f6 f7 g8 i10 j11", White),
        goal: WinIn(1),
        answers: "h9",
        claims: &[Fives(Black, "k6")],
    }),
};

const THEIRS: Part = Part {
    title: "lesson-checklist-theirs",
    text: "lesson-checklist-theirs-text",
    figures: &[
        Figure {
            title: "lesson-checklist-theirs-slow",
            caption: "lesson-checklist-theirs-slow-caption",
            position: exact("g9 h9 i9 f7 i8", "g7 h7 i7 j7 e8", Black).then("j9 k7"),
            marks: &[],
            shapes: true,
            claims: &[Has(Black, OpenFour, "g9 h9 i9 j9"), Won(White)],
        },
        Figure {
            title: "lesson-checklist-theirs-block",
            caption: "lesson-checklist-theirs-block-caption",
            position: exact("g9 h9 i9 f7 i8", "g7 h7 i7 j7 e8", Black).then("k7"),
            marks: &[],
            shapes: true,
            claims: &[NoThreat(White), Has(Black, OpenThree, "g9 h9 i9")],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-checklist-theirs-prompt",
        praise: "lesson-checklist-theirs-praise",
        position: exact("j6 j7 j9 j10 f6", "f7 g8 h9 e5", White),
        goal: Defend,
        answers: "j8",
        claims: &[Has(White, OpenThree, "f7 g8 h9"), Has(Black, BrokenFour, "j6 j7 j9 j10")],
    }),
};

const FOLLOW: Part = Part {
    title: "lesson-checklist-follow",
    text: "lesson-checklist-follow-text",
    figures: &[
        Figure {
            title: "lesson-checklist-follow-none",
            caption: "lesson-checklist-follow-none-caption",
            position: exact("f8 g8 h8 i9 i10", "e8 g9 j10 e7 h9", Black).then("j8 i8"),
            marks: &[],
            shapes: true,
            claims: &[Fives(Black, ""), NoThreat(Black), Undecided],
        },
        Figure {
            title: "lesson-checklist-follow-both",
            caption: "lesson-checklist-follow-both-caption",
            position: exact("f8 g8 h8 i9 i10", "e8 g9 j10 e7 h9", Black).then("i8 j8 i7"),
            marks: &[],
            shapes: true,
            claims: &[Has(Black, OpenFour, "i7 i8 i9 i10"), Wins(Black)],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-checklist-follow-prompt",
        praise: "lesson-checklist-follow-praise",
        position: exact("f6 g7 h8 j9 k9", "e5 i7 g6 f5 k8", Black),
        goal: Make(&[ClosedFour, OpenThree]),
        answers: "i9",
        claims: &[After("i9", &[Wins(Black), Fives(Black, "j10")])],
    }),
};

const DOUBLE: Part = Part {
    title: "lesson-checklist-double",
    text: "lesson-checklist-double-text",
    figures: &[
        Figure {
            title: "lesson-checklist-double-attack",
            caption: "lesson-checklist-double-attack-caption",
            position: exact("f8 g8 h9 h10", "g9 e9 f7 i10", Black).then("h8"),
            marks: &[],
            shapes: true,
            claims: &[Has(Black, OpenThree, "f8 g8 h8"), Has(Black, OpenThree, "h8 h9 h10"), Wins(Black)],
        },
        Figure {
            title: "lesson-checklist-double-counter",
            caption: "lesson-checklist-double-counter-caption",
            position: exact("j8 j9 k9", "g7 h7 i7", Black).then("j7"),
            marks: &[],
            shapes: true,
            claims: &[NoThreat(White), Has(Black, OpenThree, "j7 j8 j9")],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-checklist-double-prompt",
        praise: "lesson-checklist-double-praise",
        position: exact("i7 k8 k5 f7 i6", "g6 h7 j7 k6", White),
        goal: Make(&[OpenThree, OpenThree]),
        answers: "i8",
        claims: &[After("i8", &[Has(White, OpenThree, "g6 h7 i8"), Has(White, OpenThree, "i8 j7 k6"), Wins(White)])],
    }),
};

const LINES: Part = Part {
    title: "lesson-checklist-lines",
    text: "lesson-checklist-lines-text",
    figures: &[
        Figure {
            title: "lesson-checklist-lines-trace",
            caption: "lesson-checklist-lines-trace-caption",
            position: exact("g8 h7 f11 j9", "f10 g9 i8", White).then("h8"),
            marks: &[neutral("A", "j8"), neutral("B", "h10"), neutral("C", "j10"), neutral("D", "j6")],
            shapes: false,
            claims: &[PlaysOn],
        },
        Figure {
            title: "lesson-checklist-lines-found",
            caption: "lesson-checklist-lines-found-caption",
            position: exact("g8 h7 f11 j9", "f10 g9 i8", White).then("h8"),
            marks: &[neutral("A", "j8"), neutral("B", "h10"), neutral("C", "j10"), bad("D", "j6")],
            shapes: true,
            claims: &[Has(White, OpenThree, "f10 g9 h8")],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-checklist-lines-prompt",
        praise: "lesson-checklist-lines-praise",
        position: exact("h8 f5 i7 i6 e7", "e6 g8 h9 h7 g4", Black),
        goal: Defend,
        answers: "d5 f7 i10",
        claims: &[Has(White, OpenThree, "e6 g8 h9")],
    }),
};

const EDGE: Part = Part {
    title: "lesson-checklist-edge",
    text: "lesson-checklist-edge-text",
    figures: &[
        Figure {
            title: "lesson-checklist-edge-shut",
            caption: "lesson-checklist-edge-shut-caption",
            position: exact("a8 b8 c8", "c9 d7 b7", Black),
            marks: &[neutral("A", "d8")],
            shapes: true,
            claims: &[NoThreat(Black), Makes(Black, "d8", &[ClosedFour])],
        },
        Figure {
            title: "lesson-checklist-edge-open",
            caption: "lesson-checklist-edge-open-caption",
            position: exact("b8 c8 d8", "c9 d7 b7", Black),
            marks: &[good("A", "e8")],
            shapes: true,
            claims: &[Has(Black, OpenThree, "b8 c8 d8"), Makes(Black, "e8", &[OpenFour])],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-checklist-edge-prompt",
        praise: "lesson-checklist-edge-praise",
        position: exact("l12 m13 n14", "n15 n12 m14", Black),
        goal: Make(&[OpenFour]),
        answers: "k11",
        claims: &[Makes(Black, "o15", &[ClosedFour]), After("k11", &[Fives(Black, "j10 o15")])],
    }),
};

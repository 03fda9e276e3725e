//! The shapes: what each threatens, and how to answer it.

use gomoku_rules::ShapeKind::{BrokenFour, ClosedFour, Dead, OpenFour, OpenThree};
use gomoku_rules::Stone::{Black, White};

use super::Claim::{After, Fives, Has, Makes, NoThreat, Only, Wins, Won};
use super::Goal::{Defend, Make};
use super::{Exercise, Figure, Lesson, Part, bad, exact, good, neutral};

pub(super) const LESSON: Lesson = Lesson {
    name: "shapes",
    title: "lesson-shapes",
    summary: "lesson-shapes-summary",
    parts: &[CLOSED, BROKEN, OPEN, THREE, SPLIT, DEAD],
};

const CLOSED: Part = Part {
    title: "lesson-shapes-closed",
    text: "lesson-shapes-closed-text",
    figures: &[
        Figure {
            title: "lesson-shapes-closed-threat",
            caption: "lesson-shapes-closed-threat-caption",
            position: exact("f8 g8 h8 i8", "e8 g9 h7", White),
            marks: &[neutral("A", "j8")],
            shapes: true,
            claims: &[Has(Black, ClosedFour, "f8 g8 h8 i8"), Fives(Black, "j8"), Only(Defend, "j8")],
        },
        Figure {
            title: "lesson-shapes-closed-defence",
            caption: "lesson-shapes-closed-defence-caption",
            position: exact("f8 g8 h8 i8", "e8 g9 h7", White).then("j8"),
            marks: &[],
            shapes: true,
            claims: &[NoThreat(Black)],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-shapes-closed-prompt",
        praise: "lesson-shapes-closed-praise",
        position: exact("f5 g8 h8 i7", "g6 h7 i8 j9", Black),
        goal: Defend,
        answers: "k10",
        claims: &[Has(White, ClosedFour, "g6 h7 i8 j9"), Fives(White, "k10")],
    }),
};

const BROKEN: Part = Part {
    title: "lesson-shapes-broken",
    text: "lesson-shapes-broken-text",
    figures: &[
        Figure {
            title: "lesson-shapes-broken-threat",
            caption: "lesson-shapes-broken-threat-caption",
            position: exact("f8 g8 i8 j8", "g9 h6 i9", White),
            marks: &[neutral("A", "h8")],
            shapes: true,
            claims: &[Has(Black, BrokenFour, "f8 g8 i8 j8"), Fives(Black, "h8"), Only(Defend, "h8")],
        },
        Figure {
            title: "lesson-shapes-broken-defence",
            caption: "lesson-shapes-broken-defence-caption",
            position: exact("f8 g8 i8 j8", "g9 h6 i9", White).then("h8"),
            marks: &[],
            shapes: true,
            claims: &[NoThreat(Black)],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-shapes-broken-prompt",
        praise: "lesson-shapes-broken-praise",
        position: exact("i6 i8 i9 i10 h8", "j10 h9 j7 g7", White),
        goal: Defend,
        answers: "i7",
        claims: &[Has(Black, BrokenFour, "i6 i8 i9 i10")],
    }),
};

const OPEN: Part = Part {
    title: "lesson-shapes-open",
    text: "lesson-shapes-open-text",
    figures: &[
        Figure {
            title: "lesson-shapes-open-threat",
            caption: "lesson-shapes-open-threat-caption",
            position: exact("f8 g8 h8 i8", "g9 h7 i9", White),
            marks: &[neutral("A", "e8"), neutral("B", "j8")],
            shapes: true,
            claims: &[Has(Black, OpenFour, "f8 g8 h8 i8"), Fives(Black, "e8 j8"), Wins(Black)],
        },
        Figure {
            title: "lesson-shapes-open-late",
            caption: "lesson-shapes-open-late-caption",
            position: exact("f8 g8 h8 i8", "g9 h7 i9", White).then("e8 j8"),
            marks: &[],
            shapes: false,
            claims: &[Won(Black)],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-shapes-open-prompt",
        praise: "lesson-shapes-open-praise",
        position: exact("g7 h8 i9 l10", "k11 g9 i7 h10", Black),
        goal: Make(&[OpenFour]),
        answers: "f6",
        claims: &[After("f6", &[Wins(Black)]), Makes(Black, "j10", &[ClosedFour])],
    }),
};

const THREE: Part = Part {
    title: "lesson-shapes-three",
    text: "lesson-shapes-three-text",
    figures: &[
        Figure {
            title: "lesson-shapes-three-threat",
            caption: "lesson-shapes-three-threat-caption",
            position: exact("g8 h8 i8", "h9 i7", White),
            marks: &[neutral("A", "f8"), neutral("B", "j8")],
            shapes: true,
            claims: &[
                Has(Black, OpenThree, "g8 h8 i8"),
                Makes(Black, "f8", &[OpenFour]),
                Makes(Black, "j8", &[OpenFour]),
                Only(Defend, "f8 j8"),
            ],
        },
        Figure {
            title: "lesson-shapes-three-defence",
            caption: "lesson-shapes-three-defence-caption",
            position: exact("g8 h8 i8", "h9 i7", White).then("j8"),
            marks: &[neutral("A", "f8")],
            shapes: true,
            claims: &[NoThreat(Black), Makes(Black, "f8", &[ClosedFour])],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-shapes-three-prompt",
        praise: "lesson-shapes-three-praise",
        position: exact("h9 g7 j9", "g9 h8 i7", Black),
        goal: Defend,
        answers: "f10 j6",
        claims: &[Has(White, OpenThree, "g9 h8 i7"), After("f10", &[NoThreat(White)]), After("j6", &[NoThreat(White)])],
    }),
};

const SPLIT: Part = Part {
    title: "lesson-shapes-split",
    text: "lesson-shapes-split-text",
    figures: &[
        Figure {
            title: "lesson-shapes-split-threat",
            caption: "lesson-shapes-split-threat-caption",
            position: exact("f8 h8 i8", "h9 i7", White),
            marks: &[good("A", "e8"), good("B", "g8"), good("C", "j8")],
            shapes: true,
            claims: &[Has(Black, OpenThree, "f8 h8 i8"), Makes(Black, "g8", &[OpenFour]), Only(Defend, "e8 g8 j8")],
        },
        Figure {
            title: "lesson-shapes-split-defence",
            caption: "lesson-shapes-split-defence-caption",
            position: exact("f8 h8 i8", "h9 i7", White).then("g8"),
            marks: &[],
            shapes: true,
            claims: &[NoThreat(Black)],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-shapes-split-prompt",
        praise: "lesson-shapes-split-praise",
        position: exact("g8 i7 j9", "h6 h7 h9", Black),
        goal: Defend,
        answers: "h5 h8 h10",
        claims: &[Has(White, OpenThree, "h6 h7 h9")],
    }),
};

const DEAD: Part = Part {
    title: "lesson-shapes-dead",
    text: "lesson-shapes-dead-text",
    figures: &[
        Figure {
            title: "lesson-shapes-dead-shut",
            caption: "lesson-shapes-dead-shut-caption",
            position: exact("g8 h8 i8", "f8 k8 h9", Black),
            marks: &[bad("A", "j8")],
            shapes: false,
            claims: &[Has(Black, Dead, "g8 h8 i8"), Makes(Black, "j8", &[])],
        },
        Figure {
            title: "lesson-shapes-dead-room",
            caption: "lesson-shapes-dead-room-caption",
            position: exact("g8 h8 i8", "f8 l8 h9", Black),
            marks: &[neutral("A", "j8"), neutral("B", "k8")],
            shapes: false,
            claims: &[Makes(Black, "j8", &[ClosedFour]), Makes(Black, "k8", &[BrokenFour])],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-shapes-dead-prompt",
        praise: "lesson-shapes-dead-praise",
        position: exact("f8 k8 h9 g7 j9", "g8 h8 i8 i9 i10", Black),
        goal: Defend,
        answers: "i7 i11",
        claims: &[Has(White, Dead, "g8 h8 i8"), Has(White, OpenThree, "i8 i9 i10")],
    }),
};

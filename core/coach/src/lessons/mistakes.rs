//! Five mistakes that beginners make, each beside the better move.

use gomoku_rules::ShapeKind::{BrokenFour, ClosedFour, Dead, OpenFour, OpenThree};
use gomoku_rules::Stone::{Black, White};

use super::Claim::{Fives, Has, Makes, NoThreat, Undecided, Wins, Won};
use super::Goal::{Defend, WinIn};
use super::{Exercise, Figure, Lesson, Part, exact};

pub(super) const LESSON: Lesson = Lesson {
    name: "mistakes",
    title: "lesson-mistakes",
    summary: "lesson-mistakes-summary",
    parts: &[FIVE, FOUR, THREE, DIAGONAL, DEAD],
};

const FIVE: Part = Part {
    title: "lesson-mistakes-five",
    text: "lesson-mistakes-five-text",
    figures: &[
        Figure {
            title: "lesson-mistakes-five-bad",
            caption: "lesson-mistakes-five-bad-caption",
            position: exact("f7 g7 i7 j7 f10", "g9 h9 i9 i8 g8", Black).then("j9 h7"),
            marks: &[],
            shapes: false,
            claims: &[Fives(Black, ""), NoThreat(White), Undecided],
        },
        Figure {
            title: "lesson-mistakes-five-good",
            caption: "lesson-mistakes-five-good-caption",
            position: exact("f7 g7 i7 j7 f10", "g9 h9 i9 i8 g8", Black).then("h7"),
            marks: &[],
            shapes: false,
            claims: &[Won(Black)],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-mistakes-five-prompt",
        praise: "lesson-mistakes-five-praise",
        position: exact("k6 k8 k9 k10 h10", "g7 h8 i9 l5 l6", Black),
        goal: WinIn(1),
        answers: "k7",
        claims: &[Has(White, OpenThree, "g7 h8 i9")],
    }),
};

const FOUR: Part = Part {
    title: "lesson-mistakes-four",
    text: "lesson-mistakes-four-text",
    figures: &[
        Figure {
            title: "lesson-mistakes-four-bad",
            caption: "lesson-mistakes-four-bad-caption",
            position: exact("h8 i7 f8 h9", "g6 g8 g9 g10", Black).then("g11 g7"),
            marks: &[],
            shapes: false,
            claims: &[Won(White)],
        },
        Figure {
            title: "lesson-mistakes-four-good",
            caption: "lesson-mistakes-four-good-caption",
            position: exact("h8 i7 f8 h9", "g6 g8 g9 g10", Black).then("g7"),
            marks: &[],
            shapes: false,
            claims: &[NoThreat(White), Undecided],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-mistakes-four-prompt",
        praise: "lesson-mistakes-four-praise",
        position: exact("f10 g9 i7 j6 g11 g6", "h7 i9 e10 k7 g5", White),
        goal: Defend,
        answers: "h8",
        claims: &[Has(Black, BrokenFour, "f10 g9 i7 j6")],
    }),
};

const THREE: Part = Part {
    title: "lesson-mistakes-three",
    text: "lesson-mistakes-three-text",
    figures: &[
        Figure {
            title: "lesson-mistakes-three-bad",
            caption: "lesson-mistakes-three-bad-caption",
            position: exact("h9 i9 h6", "g7 h7 i7", Black).then("j9 j7"),
            marks: &[],
            shapes: true,
            claims: &[Has(Black, OpenThree, "h9 i9 j9"), Has(White, OpenFour, "g7 h7 i7 j7"), Wins(White)],
        },
        Figure {
            title: "lesson-mistakes-three-good",
            caption: "lesson-mistakes-three-good-caption",
            position: exact("h9 i9 h6", "g7 h7 i7", Black).then("j7"),
            marks: &[],
            shapes: true,
            claims: &[NoThreat(White), Undecided],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-mistakes-three-prompt",
        praise: "lesson-mistakes-three-praise",
        position: exact("i7 i8 i9 f7", "g7 g8 h10", White),
        goal: Defend,
        answers: "i6 i10",
        claims: &[Has(Black, OpenThree, "i7 i8 i9"), Makes(White, "g9", &[OpenThree])],
    }),
};

const DIAGONAL: Part = Part {
    title: "lesson-mistakes-diagonal",
    text: "lesson-mistakes-diagonal-text",
    figures: &[
        Figure {
            title: "lesson-mistakes-diagonal-bad",
            caption: "lesson-mistakes-diagonal-bad-caption",
            position: exact("k6 h7 i9 j7 j8", "h6 i6 j6 i7 h8", Black).then("g6 g9"),
            marks: &[],
            shapes: true,
            claims: &[Has(White, Dead, "h6 i6 j6"), Has(White, OpenFour, "g9 h8 i7 j6"), Wins(White)],
        },
        Figure {
            title: "lesson-mistakes-diagonal-good",
            caption: "lesson-mistakes-diagonal-good-caption",
            position: exact("k6 h7 i9 j7 j8", "h6 i6 j6 i7 h8", Black).then("g9"),
            marks: &[],
            shapes: true,
            claims: &[NoThreat(White), Makes(White, "g6", &[ClosedFour]), Undecided],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-mistakes-diagonal-prompt",
        praise: "lesson-mistakes-diagonal-praise",
        position: exact("f6 g7 h8 i9 g9 h9", "e5 f9 i7 h10 g8", White),
        goal: Defend,
        answers: "j10",
        claims: &[Has(Black, ClosedFour, "f6 g7 h8 i9"), Makes(Black, "j9", &[ClosedFour])],
    }),
};

const DEAD: Part = Part {
    title: "lesson-mistakes-dead",
    text: "lesson-mistakes-dead-text",
    figures: &[
        Figure {
            title: "lesson-mistakes-dead-bad",
            caption: "lesson-mistakes-dead-bad-caption",
            position: exact("g8 h8 i8 i10", "f8 k8 f9 g7", Black).then("j8 i9"),
            marks: &[],
            shapes: true,
            claims: &[Has(Black, Dead, "g8 h8 i8 j8"), NoThreat(Black)],
        },
        Figure {
            title: "lesson-mistakes-dead-good",
            caption: "lesson-mistakes-dead-good-caption",
            position: exact("g8 h8 i8 i10", "f8 k8 f9 g7", Black).then("i9"),
            marks: &[],
            shapes: true,
            claims: &[Has(Black, OpenThree, "i8 i9 i10")],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-mistakes-dead-prompt",
        praise: "lesson-mistakes-dead-praise",
        position: exact("g6 h7 i8 e9 f9 h9", "f5 k10 e10 g10 g7 h8", Black),
        goal: WinIn(2),
        answers: "g9",
        claims: &[Has(Black, Dead, "g6 h7 i8"), Makes(Black, "g9", &[OpenFour])],
    }),
};

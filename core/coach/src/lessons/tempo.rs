//! Attack or defend first: three moves in one position, and where each leads.

use gomoku_rules::ShapeKind::{BrokenFour, ClosedFour, Dead, OpenFour, OpenThree};
use gomoku_rules::Stone::{Black, White};

use super::Claim::{After, Has, Makes, NoThreat, Only, Undecided, Wins, Won};
use super::Goal::{Defend, WinIn};
use super::{Exercise, Figure, Lesson, Part, Position, exact, neutral};

pub(super) const LESSON: Lesson = Lesson {
    name: "tempo",
    title: "lesson-tempo",
    summary: "lesson-tempo-summary",
    parts: &[CHOICE, ATTACK, BLOCK, QUIET, EMPTY],
};

/// White has an open three, and Black has a four-three to play.
const CROSSROADS: Position = exact("f8 g8 h8 i9 i10", "e8 e9 e10 h9 h11", Black);

const CHOICE: Part = Part {
    title: "lesson-tempo-choice",
    text: "lesson-tempo-choice-text",
    figures: &[
        Figure {
            title: "lesson-tempo-choice-threat",
            caption: "lesson-tempo-choice-threat-caption",
            position: CROSSROADS,
            marks: &[],
            shapes: true,
            claims: &[Has(White, OpenThree, "e8 e9 e10"), NoThreat(Black)],
        },
        Figure {
            title: "lesson-tempo-choice-moves",
            caption: "lesson-tempo-choice-moves-caption",
            position: CROSSROADS,
            marks: &[neutral("A", "i8"), neutral("B", "e7"), neutral("C", "j9")],
            shapes: false,
            claims: &[
                Makes(Black, "i8", &[ClosedFour, OpenThree]),
                After("e7", &[NoThreat(White)]),
                Makes(Black, "j9", &[]),
                Only(WinIn(3), "i8"),
            ],
        },
    ],
    exercise: None,
};

const ATTACK: Part = Part {
    title: "lesson-tempo-attack",
    text: "lesson-tempo-attack-text",
    figures: &[
        Figure {
            title: "lesson-tempo-attack-force",
            caption: "lesson-tempo-attack-force-caption",
            position: CROSSROADS.then("i8 j8"),
            marks: &[],
            shapes: true,
            claims: &[Has(Black, OpenThree, "i8 i9 i10"), Has(White, OpenThree, "e8 e9 e10"), Wins(Black)],
        },
        Figure {
            title: "lesson-tempo-attack-win",
            caption: "lesson-tempo-attack-win-caption",
            position: CROSSROADS.then("i8 j8 i7 i6 i11"),
            marks: &[],
            shapes: false,
            claims: &[Won(Black)],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-tempo-attack-prompt",
        praise: "lesson-tempo-attack-praise",
        position: exact("g11 j8 j9 j10 h11 f8", "g8 g9 g10 h6 i6", White),
        goal: WinIn(3),
        answers: "g6",
        claims: &[Has(Black, OpenThree, "j8 j9 j10"), Makes(White, "g6", &[BrokenFour, OpenThree])],
    }),
};

const BLOCK: Part = Part {
    title: "lesson-tempo-block",
    text: "lesson-tempo-block-text",
    figures: &[
        Figure {
            title: "lesson-tempo-block-safe",
            caption: "lesson-tempo-block-safe-caption",
            position: CROSSROADS.then("e7"),
            marks: &[neutral("A", "i8")],
            shapes: true,
            claims: &[NoThreat(White), Makes(Black, "i8", &[ClosedFour, OpenThree]), Undecided],
        },
        Figure {
            title: "lesson-tempo-block-gone",
            caption: "lesson-tempo-block-gone-caption",
            position: CROSSROADS.then("e7 i8"),
            marks: &[],
            shapes: true,
            claims: &[Has(Black, Dead, "f8 g8 h8"), Undecided],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-tempo-block-prompt",
        praise: "lesson-tempo-block-praise",
        position: exact("i9 k10 g7 f9 k11", "g8 h8 i8 j9 j10", Black),
        goal: Defend,
        answers: "j8",
        claims: &[
            Has(White, OpenThree, "g8 h8 i8"),
            After("f8", &[Makes(White, "j8", &[ClosedFour, OpenThree]), Wins(White)]),
        ],
    }),
};

const QUIET: Part = Part {
    title: "lesson-tempo-quiet",
    text: "lesson-tempo-quiet-text",
    figures: &[
        Figure {
            title: "lesson-tempo-quiet-free",
            caption: "lesson-tempo-quiet-free-caption",
            position: CROSSROADS.then("j9 e7"),
            marks: &[],
            shapes: true,
            claims: &[Has(White, OpenFour, "e7 e8 e9 e10"), Wins(White)],
        },
        Figure {
            title: "lesson-tempo-quiet-loss",
            caption: "lesson-tempo-quiet-loss-caption",
            position: CROSSROADS.then("j9 e7 i8 e6"),
            marks: &[],
            shapes: false,
            claims: &[Won(White)],
        },
    ],
    exercise: None,
};

const EMPTY: Part = Part {
    title: "lesson-tempo-empty",
    text: "lesson-tempo-empty-text",
    figures: &[
        Figure {
            title: "lesson-tempo-empty-rash",
            caption: "lesson-tempo-empty-rash-caption",
            position: exact("f8 g8 h8 k10 d10", "e8 e9 e10 j9 j10", Black).then("i8 j8"),
            marks: &[],
            shapes: true,
            claims: &[Has(White, OpenThree, "e8 e9 e10"), Has(White, OpenThree, "j8 j9 j10"), Wins(White)],
        },
        Figure {
            title: "lesson-tempo-empty-calm",
            caption: "lesson-tempo-empty-calm-caption",
            position: exact("f8 g8 h8 k10 d10", "e8 e9 e10 j9 j10", Black).then("e7"),
            marks: &[neutral("A", "i8")],
            shapes: true,
            claims: &[NoThreat(White), Makes(Black, "i8", &[ClosedFour]), Undecided],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-tempo-empty-prompt",
        praise: "lesson-tempo-empty-praise",
        position: exact("h7 h8 h9 k10 j11 j8", "f6 g6 h6 g10 i10 j9", Black),
        goal: Defend,
        answers: "e6 i6",
        claims: &[
            Has(White, OpenThree, "f6 g6 h6"),
            After("h10 h11", &[Has(White, OpenThree, "h11 i10 j9")]),
            After("h11 h10", &[Has(White, OpenThree, "g10 h10 i10")]),
        ],
    }),
};

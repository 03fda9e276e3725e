//! How a game is played, on the board and in this app.

use gomoku_rules::ShapeKind::{Dead, Five};
use gomoku_rules::Stone::{Black, White};

use super::Claim::{After, Fives, Has, PlaysOn, Won};
use super::Goal::{Defend, WinIn};
use super::{Exercise, Figure, Lesson, Part, exact, good};

pub(super) const LESSON: Lesson = Lesson {
    name: "basics",
    title: "lesson-basics",
    summary: "lesson-basics-summary",
    parts: &[BOARD, BLOCK, MODES, CLOCK, STREAK],
};

const BOARD: Part = Part {
    title: "lesson-basics-board",
    text: "lesson-basics-board-text",
    figures: &[
        Figure {
            title: "lesson-basics-board-turns",
            caption: "lesson-basics-board-turns-caption",
            position: exact("", "", Black).then("h8 h7 i9 i7"),
            marks: &[],
            shapes: false,
            claims: &[PlaysOn],
        },
        Figure {
            title: "lesson-basics-board-five",
            caption: "lesson-basics-board-five-caption",
            position: exact("", "", Black).then("h8 h7 i9 i7 g7 j7 j10 k11 f6"),
            marks: &[],
            shapes: false,
            claims: &[Won(Black), Has(Black, Five, "f6 g7 h8 i9 j10")],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-basics-board-prompt",
        praise: "lesson-basics-board-praise",
        position: exact("f8 g8 h8 i8", "e8 g9 h7 i9", Black),
        goal: WinIn(1),
        answers: "j8",
        claims: &[],
    }),
};

const BLOCK: Part = Part {
    title: "lesson-basics-block",
    text: "lesson-basics-block-text",
    figures: &[
        Figure {
            title: "lesson-basics-block-before",
            caption: "lesson-basics-block-before-caption",
            position: exact("f9 h8 g7 i10", "g9 h9 i9 j9", Black),
            marks: &[good("A", "k9")],
            shapes: true,
            claims: &[Fives(White, "k9")],
        },
        Figure {
            title: "lesson-basics-block-after",
            caption: "lesson-basics-block-after-caption",
            position: exact("f9 h8 g7 i10", "g9 h9 i9 j9", Black).then("k9"),
            marks: &[],
            shapes: true,
            claims: &[Fives(White, ""), PlaysOn],
        },
    ],
    exercise: Some(Exercise {
        prompt: "lesson-basics-block-prompt",
        praise: "lesson-basics-block-praise",
        position: exact("h6 h7 h8 h9", "h10 g8 i7", White),
        goal: Defend,
        answers: "h5",
        claims: &[Fives(Black, "h5"), After("h5", &[Has(Black, Dead, "h6 h7 h8 h9")])],
    }),
};

const MODES: Part =
    Part { title: "lesson-basics-modes", text: "lesson-basics-modes-text", figures: &[], exercise: None };

const CLOCK: Part =
    Part { title: "lesson-basics-clock", text: "lesson-basics-clock-text", figures: &[], exercise: None };

const STREAK: Part =
    Part { title: "lesson-basics-streak", text: "lesson-basics-streak-text", figures: &[], exercise: None };

//! Problems as a grid of small boards.

use gomoku_coach::problems::{Id, Kind, Problem};

use super::papers;
use crate::api::Command;
use crate::api::frame::{Card, CardState, Diagram, Glyph};
use crate::board::Picture;
use crate::saved::Mark;
use crate::state::ProblemSet;
use crate::text::{Language, say};

/// What a tile needs of a problem. Its id and its picture are too slow to work out for every frame.
#[derive(Debug)]
pub(super) struct SmallBoard {
    pub id: Id,
    kind: Kind,
    /// Its place in its set, from 1.
    pub number: usize,
    thumbnail: Option<Diagram>,
}

pub(super) fn thumbnail(problem: &Problem) -> Option<Diagram> {
    Some(Picture::plain(&problem.game().ok()?).cropped())
}

impl SmallBoard {
    /// One for each problem, with the first of them numbered `first_number`.
    pub fn all(problems: &[Problem], first_number: usize) -> Vec<Self> {
        let board = |(problem, number): (&Problem, usize)| Self {
            id: problem.id(),
            kind: problem.kind,
            number,
            thumbnail: thumbnail(problem),
        };
        problems.iter().zip(first_number..).map(board).collect()
    }

    /// Like "3. Win by fours".
    pub fn title(&self, language: Language) -> String {
        say!(language, "coach-numbered", number = self.number, title = ProblemSet::Kind(self.kind).name(language))
    }

    pub fn card(&self, language: Language, detail: String, command: impl Into<Command>) -> Card {
        Card { thumbnail: self.thumbnail.clone(), ..Card::new(self.title(language), detail, Glyph::Problem, command) }
    }

    /// It says the mark in words, and has a tick if the problem was solved.
    pub fn marked_card(&self, language: Language, mark: Option<Mark>, command: impl Into<Command>) -> Card {
        let is_solved = matches!(mark, Some(Mark::FirstTime | Mark::AfterASlip));
        Card {
            state: CardState::of(is_solved, false),
            ..self.card(language, papers::mark_name(language, mark), command)
        }
    }
}

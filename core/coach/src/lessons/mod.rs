//! The lessons: positions, what is claimed about them, and the ids of their words.
//!
//! Every title, summary, text, caption, prompt and praise is the id of a message in `gomoku-app`'s
//! `locales/lessons`. Points are written like `h8`, with spaces between them.

mod basics;
mod checklist;
mod claim;
mod counter;
mod exact;
mod fours;
mod mistakes;
mod openings;
mod quiet;
mod shapes;
mod tempo;
mod threats;
mod tournament;
mod trap;
mod twos;

use gomoku_rules::{Board, Game, Point, RuleSet, Stone};

pub use claim::{Claim, Goal};

use crate::problems::{Kind, Problem};

/// The lessons, in the order to read them.
pub fn all() -> &'static [Lesson] {
    &[
        basics::LESSON,
        shapes::LESSON,
        checklist::LESSON,
        tempo::LESSON,
        mistakes::LESSON,
        exact::LESSON,
        tournament::LESSON,
        twos::LESSON,
        fours::LESSON,
        counter::LESSON,
        threats::LESSON,
        quiet::LESSON,
        trap::LESSON,
        openings::LESSON,
    ]
}

/// Where the lesson with this name is among them.
pub(crate) fn place_of(name: &str) -> usize {
    all().iter().position(|lesson| lesson.name == name).expect("the tests go through every name that is used")
}

/// A few short parts on one subject.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lesson {
    /// One word. Progress is stored under it, so it never changes.
    pub name: &'static str,
    /// Its heading.
    pub title: &'static str,
    /// One line for the list of lessons.
    pub summary: &'static str,
    /// Its pages.
    pub parts: &'static [Part],
}

impl Lesson {
    /// Its exercises, in order.
    pub fn exercises(&self) -> impl Iterator<Item = &'static Exercise> {
        self.parts.iter().filter_map(|part| part.exercise.as_ref())
    }
}

/// One idea: a paragraph, its diagrams, and a move to find.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Part {
    /// Its heading.
    pub title: &'static str,
    /// One paragraph.
    pub text: &'static str,
    /// Up to four, shown two abreast in the same window of the board and without coordinates.
    pub figures: &'static [Figure],
    /// The learner's turn.
    pub exercise: Option<Exercise>,
}

/// A diagram.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Figure {
    /// A few words.
    pub title: &'static str,
    /// What to see in it.
    pub caption: &'static str,
    /// Its stones.
    pub position: Position,
    /// The letters that the words refer to.
    pub marks: &'static [Mark],
    /// Whether to draw lines on the fours and open threes.
    pub shapes: bool,
    /// What the words say of the board once the moves are played.
    pub claims: &'static [Claim],
}

/// A position that one move solves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Exercise {
    /// What to do.
    pub prompt: &'static str,
    /// Why the answer is right.
    pub praise: &'static str,
    /// Its stones. It has no moves, and the learner is the side to move.
    pub position: Position,
    /// What the prompt asks for.
    pub goal: Goal,
    /// Every point that meets the goal. None is forbidden.
    pub answers: &'static str,
    /// What else the words say of the board.
    pub claims: &'static [Claim],
}

impl Exercise {
    /// Every right point.
    pub fn answers(&self) -> Vec<Point> {
        points(self.answers)
    }

    /// The same task as a problem, if it takes the solver to say what is wrong with a try. For the other goals the rules,
    /// the book or the list of answers say it.
    pub fn problem(&self) -> Option<Problem> {
        let kind = match self.goal {
            Goal::Defend => Kind::OnlyDefence,
            Goal::Win => Kind::Threats,
            Goal::WinIn(_) | Goal::WinByFours | Goal::FollowBook | Goal::Make(_) | Goal::Trap => return None,
        };
        Some(Problem::new(kind, &self.position.game(), self.answers()[0]))
    }
}

/// Stones set up, and moves played from there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Position {
    /// The rule set in force.
    pub rule: RuleSet,
    /// Black's stones before the moves.
    pub black: &'static str,
    /// White's stones before the moves.
    pub white: &'static str,
    /// Who makes the first of the moves.
    pub to_move: Stone,
    /// Played in turn, and shown numbered from 1.
    pub moves: &'static str,
}

impl Position {
    /// The set-up with the moves played.
    ///
    /// # Panics
    /// If a point is misspelt or a move cannot be played, which the tests rule out for every lesson.
    pub fn game(&self) -> Game {
        let mut board = Board::default();
        for (stone, written) in [(Stone::Black, self.black), (Stone::White, self.white)] {
            for point in points(written) {
                board.set(point, Some(stone));
            }
        }
        let mut game = Game::from_board(self.rule, board, self.to_move).expect("a lesson's set-up has no winner");
        for point in points(self.moves) {
            game.play(point.into()).expect("a lesson's moves can be played");
        }
        game
    }

    const fn then(self, moves: &'static str) -> Self {
        Self { moves, ..self }
    }
}

/// A letter on an empty point.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    /// Where it is.
    pub point: &'static str,
    /// One capital letter.
    pub label: &'static str,
    /// How to colour it.
    pub tone: Tone,
}

impl Mark {
    /// Where it is.
    pub fn point(&self) -> Point {
        point(self.point)
    }
}

/// What a lesson thinks of a marked point.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    /// The place to play.
    Good,
    /// A mistake, a forbidden point or a danger.
    Bad,
    /// Only pointed out.
    Neutral,
}

const fn exact(black: &'static str, white: &'static str, to_move: Stone) -> Position {
    Position { rule: RuleSet::ExactFive, black, white, to_move, moves: "" }
}

const fn renju(black: &'static str, white: &'static str, to_move: Stone) -> Position {
    Position { rule: RuleSet::Renju, ..exact(black, white, to_move) }
}

const fn good(label: &'static str, point: &'static str) -> Mark {
    Mark { point, label, tone: Tone::Good }
}

const fn bad(label: &'static str, point: &'static str) -> Mark {
    Mark { point, label, tone: Tone::Bad }
}

const fn neutral(label: &'static str, point: &'static str) -> Mark {
    Mark { point, label, tone: Tone::Neutral }
}

fn point(written: &str) -> Point {
    written.parse().expect("a lesson's points are on the board")
}

fn points(written: &str) -> Vec<Point> {
    written.split_whitespace().map(point).collect()
}

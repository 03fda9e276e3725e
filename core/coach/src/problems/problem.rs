use gomoku_rules::{Board, Error, Game, Point, RuleSet, Stone};
use serde::{Deserialize, Serialize};

use super::{Id, Kind};

/// A position with a task. Its JSON is a line of `gomoku problems --json`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// The rule set in force.
    pub rule: RuleSet,
    /// The task.
    pub kind: Kind,
    /// Black's stones.
    pub black: Vec<Point>,
    /// White's stones.
    pub white: Vec<Point>,
    /// The learner's colour.
    pub to_move: Stone,
    /// The right point. A problem that a player saved may have others too.
    pub answer: Point,
}

impl Problem {
    /// The position that `game` has reached, without its history.
    pub fn new(kind: Kind, game: &Game, answer: Point) -> Self {
        let stones = |colour| game.board().stones().filter(move |&(_, stone)| stone == colour).map(|(point, _)| point);
        let (black, white) = (stones(Stone::Black).collect(), stones(Stone::White).collect());
        Self { rule: game.rule(), kind, black, white, to_move: game.to_move(), answer }
    }

    /// The position, as a game with no moves yet.
    ///
    /// # Errors
    /// [`Error::Occupied`] if two stones, or a stone and the answer, share a point, and
    /// [`Error::GameOver`] or [`Error::TwoWinners`] if there is nothing left to play for.
    pub fn game(&self) -> Result<Game, Error> {
        let mut board = Board::default();
        for (point, stone) in self.stones() {
            if board.get(point).is_some() {
                return Err(Error::Occupied(point));
            }
            board.set(point, Some(stone));
        }
        let game = Game::from_board(self.rule, board, self.to_move)?;
        game.check(self.answer.into())?;
        Ok(game)
    }

    /// What progress is kept under.
    pub fn id(&self) -> Id {
        Id::of(self)
    }

    /// Black's stones, then White's.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Stone)> {
        let black = self.black.iter().map(|&point| (point, Stone::Black));
        black.chain(self.white.iter().map(|&point| (point, Stone::White)))
    }
}

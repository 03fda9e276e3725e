use std::fmt;

use crate::{Board, Error, Foul, Move, Point, RuleSet, Shape, ShapeKind, Stone};

/// The first move that may be a pass.
const FIRST_PASS: usize = 6;

/// How a game ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    /// A winning row.
    Five {
        /// Who made it.
        winner: Stone,
        /// Every winning row that the last stone made.
        rows: Vec<Shape>,
    },
    /// Black played a forbidden point and lost.
    Foul(Foul),
    /// One side gave up.
    Resignation {
        /// The other side.
        winner: Stone,
    },
    /// One side's clock ran out.
    Time {
        /// The other side.
        winner: Stone,
    },
    /// A draw that the players agreed to.
    Agreement,
    /// A draw: 225 stones and no five.
    FullBoard,
    /// A draw: two passes in a row.
    TwoPasses,
}

impl Outcome {
    /// `None` for a draw.
    pub const fn winner(&self) -> Option<Stone> {
        match *self {
            Self::Five { winner, .. } | Self::Resignation { winner } | Self::Time { winner } => Some(winner),
            Self::Foul(_) => Some(Stone::White),
            Self::Agreement | Self::FullBoard | Self::TwoPasses => None,
        }
    }

    const fn is_on_the_board(&self) -> bool {
        !matches!(self, Self::Resignation { .. } | Self::Time { .. } | Self::Agreement)
    }
}

/// A legal sequence of moves and the position that it leads to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    rule: RuleSet,
    board: Board,
    /// Who makes the first of `moves`.
    first: Stone,
    moves: Vec<Move>,
    outcome: Option<Outcome>,
}

impl Game {
    /// An empty board with Black to move.
    pub fn new(rule: RuleSet) -> Self {
        Self { rule, board: Board::default(), first: Stone::Black, moves: Vec::new(), outcome: None }
    }

    /// Plays moves written like `h8 i9 pass`.
    ///
    /// # Errors
    /// [`Error::BadMove`] names the first move that cannot be read or played.
    pub fn parse(rule: RuleSet, moves: &str) -> Result<Self, Error> {
        Self::new(rule).followed_by(moves)
    }

    /// Plays further moves, written as for [`Game::parse`].
    ///
    /// # Errors
    /// [`Error::BadMove`], counting from the first of `moves`.
    pub fn followed_by(mut self, moves: &str) -> Result<Self, Error> {
        for (text, number) in moves.split_whitespace().zip(1..) {
            text.parse().and_then(|next: Move| self.play(next)).map_err(|cause| Error::BadMove {
                number,
                text: text.to_owned(),
                cause: Box::new(cause),
            })?;
        }
        Ok(self)
    }

    /// A game that starts from stones set up in any number, with `first` to move. It is already over
    /// if the board holds a winning row or is full. A foul is a move, so a set-up never holds one.
    ///
    /// # Errors
    /// [`Error::TwoWinners`] if both sides have a winning row.
    pub fn from_board(rule: RuleSet, board: Board, first: Stone) -> Result<Self, Error> {
        let five_of = |colour: Stone| {
            board
                .stones()
                .filter(|&(_, stone)| stone == colour)
                .find_map(|(point, _)| five(&board, rule, colour, point))
        };
        let outcome = match (five_of(Stone::Black), five_of(Stone::White)) {
            (Some(_), Some(_)) => return Err(Error::TwoWinners),
            (black, white) => black.or(white).or_else(|| board.is_full().then_some(Outcome::FullBoard)),
        };
        Ok(Self { rule, board, first, moves: Vec::new(), outcome })
    }

    /// The rule set in force.
    pub const fn rule(&self) -> RuleSet {
        self.rule
    }

    /// The stones as they stand.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The moves so far. Stones that were set up are not among them.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whose turn it is, or would be if the game went on.
    pub fn to_move(&self) -> Stone {
        self.mover(self.moves.len())
    }

    /// Who makes the move after `plies` of them.
    pub const fn mover(&self, plies: usize) -> Stone {
        if plies.is_multiple_of(2) { self.first } else { self.first.opponent() }
    }

    /// The result, once there is one.
    pub const fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Whether [`Game::play`] would accept a move. A forbidden move is accepted, and loses.
    ///
    /// # Errors
    /// The reason that it would be refused.
    pub fn check(&self, next: Move) -> Result<(), Error> {
        match next {
            _ if self.outcome.is_some() => Err(Error::GameOver),
            Move::Place(point) if self.board.get(point).is_some() => Err(Error::Occupied(point)),
            Move::Pass if !self.rule.has_pass() => Err(Error::NoPass),
            Move::Pass if self.board.stones().count() + 1 < FIRST_PASS => Err(Error::EarlyPass),
            _ => Ok(()),
        }
    }

    /// Makes a move for the side whose turn it is.
    ///
    /// # Errors
    /// As [`Game::check`]; the game is then unchanged.
    pub fn play(&mut self, next: Move) -> Result<(), Error> {
        self.check(next)?;
        self.outcome = match next {
            Move::Place(point) => self.place(point),
            Move::Pass => (self.moves.last() == Some(&Move::Pass)).then_some(Outcome::TwoPasses),
        };
        self.moves.push(next);
        Ok(())
    }

    fn place(&mut self, point: Point) -> Option<Outcome> {
        let stone = self.to_move();
        let foul = if self.rule.restricts(stone) { self.board.foul(point) } else { None };
        self.board.set(point, Some(stone));
        five(&self.board, self.rule, stone, point)
            .or(foul.map(Outcome::Foul))
            .or_else(|| self.board.is_full().then_some(Outcome::FullBoard))
    }

    /// Ends the game as a loss for `loser`, whoever's turn it is.
    ///
    /// # Errors
    /// [`Error::GameOver`] if it already has a result.
    pub fn resign(&mut self, loser: Stone) -> Result<(), Error> {
        self.end(Outcome::Resignation { winner: loser.opponent() })
    }

    /// Ends the game because the clock of `loser` has run out.
    ///
    /// # Errors
    /// [`Error::GameOver`] if it already has a result.
    pub fn lose_on_time(&mut self, loser: Stone) -> Result<(), Error> {
        self.end(Outcome::Time { winner: loser.opponent() })
    }

    /// Ends the game as a draw.
    ///
    /// # Errors
    /// [`Error::GameOver`] if it already has a result.
    pub fn agree_draw(&mut self) -> Result<(), Error> {
        self.end(Outcome::Agreement)
    }

    fn end(&mut self, outcome: Outcome) -> Result<(), Error> {
        if self.outcome.is_some() {
            return Err(Error::GameOver);
        }
        self.outcome = Some(outcome);
        Ok(())
    }

    /// Takes back the last thing done: an ending that was no move, or else a move. False if there was nothing.
    pub fn undo(&mut self) -> bool {
        if self.outcome.as_ref().is_none_or(Outcome::is_on_the_board) {
            match self.moves.pop() {
                Some(Move::Place(point)) => self.board.set(point, None),
                Some(Move::Pass) => {}
                None => return false,
            }
        }
        self.outcome = None;
        true
    }

    /// The game without any ending that was no move: a resignation, a loss on time or an agreed draw.
    #[must_use]
    pub fn unfinished(&self) -> Self {
        Self { outcome: self.outcome.clone().filter(Outcome::is_on_the_board), ..self.clone() }
    }

    /// The game as it stood after `plies` moves; all of it, result included, if it has no more.
    #[must_use]
    pub fn until(&self, plies: usize) -> Self {
        let mut game = self.clone();
        while game.moves.len() > plies {
            game.undo();
        }
        game
    }
}

fn five(board: &Board, rule: RuleSet, stone: Stone, point: Point) -> Option<Outcome> {
    board.wins(rule, stone, point).then(|| {
        let mut rows = board.shapes(rule, stone, point);
        rows.retain(|shape| shape.kind == ShapeKind::Five);
        Outcome::Five { winner: stone, rows }
    })
}

/// The moves, in the form that [`Game::parse`] reads.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, next) in self.moves.iter().enumerate() {
            write!(f, "{}{next}", if index == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

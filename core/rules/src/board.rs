use std::fmt;

use crate::line::{CELLS, CENTRE, Line};
use crate::{Direction, Point, RuleSet, SIZE, Stone};

/// 15 rows, 15 columns and twice 29 diagonals.
const LINES: usize = 88;

/// Which line holds a point in a direction, and its bit there.
const fn locate(point: Point, direction: Direction) -> (usize, u32) {
    let (column, row) = (point.column() as usize, point.row() as usize);
    match direction {
        Direction::Horizontal => (row, column as u32),
        Direction::Vertical => (15 + column, row as u32),
        Direction::Rising => (30 + 14 + column - row, column as u32),
        Direction::Falling => (59 + column + row, column as u32),
    }
}

/// The bits of each line that are on the board.
const ON_BOARD: [u16; LINES] = {
    let mut masks = [0; LINES];
    let mut index = 0;
    while let Some(point) = Point::from_index(index / 4) {
        let (line, bit) = locate(point, Direction::ALL[index % 4]);
        masks[line] |= 1 << bit;
        index += 1;
    }
    masks
};

/// Stones on points, with no notion of turns. [`Game`](crate::Game) adds those.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    lines: [[u16; LINES]; 2],
}

impl Default for Board {
    fn default() -> Self {
        Self { lines: [[0; LINES]; 2] }
    }
}

impl Board {
    /// The stone on a point.
    pub fn get(&self, point: Point) -> Option<Stone> {
        let (line, bit) = locate(point, Direction::Horizontal);
        [Stone::Black, Stone::White].into_iter().find(|&stone| self.lines[stone as usize][line] >> bit & 1 != 0)
    }

    /// Puts a stone on a point, or clears it, whatever was there.
    pub fn set(&mut self, point: Point, stone: Option<Stone>) {
        for direction in Direction::ALL {
            let (line, bit) = locate(point, direction);
            for colour in &mut self.lines {
                colour[line] &= !(1 << bit);
            }
            if let Some(stone) = stone {
                self.lines[stone as usize][line] |= 1 << bit;
            }
        }
    }

    /// Every stone, row by row from a1.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Stone)> {
        Point::all().filter_map(|point| Some((point, self.get(point)?)))
    }

    /// Every point without a stone, row by row from a1.
    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        Point::all().filter(|&point| self.get(point).is_none())
    }

    /// Whether no point is empty.
    pub fn is_full(&self) -> bool {
        (0..usize::from(SIZE)).all(|row| self.lines[0][row] | self.lines[1][row] == ON_BOARD[row])
    }

    /// Whether a `stone` on `point` is part of a winning five. The point is taken to hold it.
    pub fn wins(&self, rule: RuleSet, stone: Stone, point: Point) -> bool {
        self.lines_through(point, stone).iter().any(|line| line.is_five(rule.needs_exact_five(stone)))
    }

    /// The empty points where `stone` would win at once.
    ///
    /// ```
    /// use gomoku_rules::{Game, RuleSet, Stone};
    ///
    /// // j8 would make six.
    /// let game = Game::parse(RuleSet::ExactFive, "f8 a1 g8 a3 h8 a5 i8 a7 k8 a9")?;
    /// let wins: Vec<_> = game.board().winning_points(game.rule(), Stone::Black).collect();
    /// assert_eq!(wins, ["e8".parse()?]);
    /// # Ok::<(), gomoku_rules::Error>(())
    /// ```
    pub fn winning_points(&self, rule: RuleSet, stone: Stone) -> impl Iterator<Item = Point> {
        self.empty_points().filter(move |&point| self.wins(rule, stone, point))
    }

    /// The four lines through `point` as they are with `stone` on it, in [`Direction::ALL`] order.
    pub(crate) fn lines_through(&self, point: Point, stone: Stone) -> [Line; 4] {
        Direction::ALL.map(|direction| {
            let (line, bit) = locate(point, direction);
            let centred = |mask: u16| u32::from(mask) << CENTRE >> bit & CELLS;
            let own = centred(self.lines[stone as usize][line]) | 1 << CENTRE;
            let open = centred(ON_BOARD[line] & !self.lines[stone.opponent() as usize][line]);
            Line { own, empty: open & !own }
        })
    }
}

/// A text diagram with row 15 first: `X` is Black and `O` is White.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in (0..SIZE).rev() {
            write!(f, "{:2}", row + 1)?;
            for point in (0..SIZE).filter_map(|column| Point::new(column, row)) {
                f.write_str(match self.get(point) {
                    Some(Stone::Black) => " X",
                    Some(Stone::White) => " O",
                    None => " .",
                })?;
            }
            writeln!(f)?;
        }
        f.write_str("   a b c d e f g h i j k l m n o")
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

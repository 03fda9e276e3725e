//! What makes two positions the same.

use crate::{Game, POINTS, Point, RuleSet, Stone, Symmetry};

/// Bytes for the board, at two bits a point.
const BYTES: usize = POINTS.div_ceil(4);

/// The stones, the side to move and the rule set, however the board is turned and whatever the order of the moves.
///
/// ```
/// use gomoku_rules::{Game, Point, PositionKey, RuleSet};
///
/// let (key, here) = PositionKey::of(&Game::parse(RuleSet::Renju, "h8 h9 j10")?);
/// let (same, there) = PositionKey::of(&Game::parse(RuleSet::Renju, "j6 i8 h8")?);
/// assert_eq!(key, same);
/// // A move that is kept under the key can be shown in any game that has it.
/// let kept = here.apply("g9".parse()?);
/// assert_eq!(there.inverse().apply(kept), "i9".parse::<Point>()?);
/// # Ok::<(), gomoku_rules::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PositionKey {
    rule: RuleSet,
    to_move: Stone,
    /// By [`Point::index`], highest bits first: 0 is empty, 1 white and 2 black. The least of the eight turnings.
    cells: [u8; BYTES],
}

impl PositionKey {
    /// The key of the position that a game has reached, and the symmetry that takes the game's points to the key's.
    pub fn of(game: &Game) -> (Self, Symmetry) {
        Self::new(game.rule(), game.board().stones(), game.to_move())
    }

    /// The same for stones that may be in no game.
    pub fn new(rule: RuleSet, stones: impl IntoIterator<Item = (Point, Stone)>, to_move: Stone) -> (Self, Symmetry) {
        let mut turnings = Symmetry::ALL.map(|symmetry| ([0; BYTES], symmetry));
        for (point, stone) in stones {
            for (cells, symmetry) in &mut turnings {
                let (byte, shift) = place(symmetry.apply(point));
                cells[byte] = cells[byte] & !(3 << shift) | code(stone) << shift;
            }
        }
        let [first, rest @ ..] = turnings;
        let (cells, symmetry) = rest.into_iter().fold(first, |least, next| if next.0 < least.0 { next } else { least });
        (Self { rule, to_move, cells }, symmetry)
    }

    /// What is on one of the key's points.
    pub fn get(&self, point: Point) -> Option<Stone> {
        let (byte, shift) = place(point);
        [Stone::Black, Stone::White].into_iter().find(|&stone| self.cells[byte] >> shift & 3 == code(stone))
    }
}

const fn code(stone: Stone) -> u8 {
    match stone {
        Stone::White => 1,
        Stone::Black => 2,
    }
}

/// The byte that holds a point, and how far up in it.
const fn place(point: Point) -> (usize, usize) {
    (point.index() / 4, 6 - point.index() % 4 * 2)
}

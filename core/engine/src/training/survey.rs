//! What the engine sees in a position without its network, for a tree search to build on.

use std::sync::LazyLock;

use gomoku_rules::{Board, Game, POINTS, Point, RuleSet, Stone};

use crate::board::{Position, recent_moves};
use crate::cell::{Cell, Cells};
use crate::net::{Evaluator, NAT, Network, SCORE_SCALE};
use crate::pattern::Shape;
use crate::pattern::threat::{FIVE, FOUL, SUSPECT};
use crate::search::{Fours, only_block, threat_zone};
use crate::simd::Simd;

/// A position without its history, but for the last two moves. No referee checks what is played on it.
#[derive(Clone)]
pub struct Diagram {
    /// The rules of its game.
    pub rule: RuleSet,
    /// The side to move.
    pub side: Stone,
    board: Board,
    pub(super) recent: [Cell; 2],
}

/// A position in which the search would consult the network.
pub struct Situation {
    /// The position.
    pub diagram: Diagram,
    /// The moves that the search would have to order. None is forbidden.
    pub(super) candidates: Cells,
}

/// How a position stands for the side to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// It has a five, or a win by fours, in this many plies.
    Won(i32),
    /// It cannot stop a five, or a win by fours, in this many plies.
    Lost(i32),
    /// There is no point left that is worth playing.
    Drawn,
    /// It has to block a four here.
    Forced(Point),
    /// It takes judgment.
    Open,
}

/// A position as a word of flags for each point, by [`Point::index`].
///
/// | Bits | |
/// |---|---|
/// | 0 to 11 | What the mover's stone would make there, in its row, column, rising and falling diagonal: three bits each |
/// | 12 to 23 | The same for the opponent |
/// | 24, 25 | The mover's stone, the opponent's |
/// | 26 | A move to consider |
/// | 27 | Forbidden to Black |
/// | 28, 29 | On every point under `renju`: Black is to move, White is |
/// | 30 | The last move |
/// | 31 | On every point, which shows where the board ends |
pub type Planes = [u32; POINTS];

impl From<&Game> for Diagram {
    fn from(game: &Game) -> Self {
        Self { rule: game.rule(), side: game.to_move(), board: game.board().clone(), recent: recent_moves(game) }
    }
}

impl Diagram {
    /// Puts a stone of the side to move on an empty point.
    pub fn play(&mut self, point: Point) {
        self.board.set(point, Some(self.side));
        (self.side, self.recent) = (self.side.opponent(), [point.into(), self.recent[0]]);
    }

    pub(super) fn position(&self) -> Position {
        Position::of_board(self.rule, &self.board, self.side, self.recent, Simd::detect())
    }
}

/// A position on which a search tries moves, and takes them back.
pub struct Sandbox {
    /// The moves that are being tried.
    line: Vec<Point>,
    /// After those.
    now: Diagram,
    position: Position,
    fours: Fours,
    /// As the last survey found them.
    candidates: Cells,
}

impl From<Diagram> for Sandbox {
    fn from(now: Diagram) -> Self {
        Self { position: now.position(), now, line: Vec::new(), fours: Fours::default(), candidates: Cells::EMPTY }
    }
}

impl Sandbox {
    /// Leaves just these moves played. Those that the last line began with too stay where they are.
    pub fn follow(&mut self, line: &[Point]) {
        let shared = self.line.iter().zip(line).take_while(|(one, other)| one == other).count();
        for point in self.line.drain(shared..) {
            self.now.board.set(point, None);
            self.position.undo();
        }
        (self.now.side, self.now.recent) = (self.position.side(), self.position.recent());
        for &point in &line[shared..] {
            self.line.push(point);
            self.now.play(point);
            self.position.play(point.into());
        }
    }

    /// How it stands. Only a position that this has found to be open can be judged.
    pub fn survey(&mut self) -> Standing {
        let (side, position, fours) = (self.now.side, &mut self.position, &mut self.fours);
        if position.threats(side) & FIVE != 0 {
            return Standing::Won(1);
        }
        if position.threats(side.opponent()) & FIVE != 0 {
            return only_block(position).and_then(Cell::point).map_or(Standing::Lost(2), Standing::Forced);
        }
        if let Some(win) = fours.win(position) {
            return Standing::Won(win.plies);
        }
        let zone = threat_zone(position, fours);
        self.candidates = zone.as_ref().map_or(position.near(), |zone| zone.cells);
        if side == Stone::Black {
            self.candidates = self.candidates - forbidden(position);
        }
        if self.candidates.is_empty() {
            return zone.map_or(Standing::Drawn, |zone| Standing::Lost(zone.plies + 1));
        }
        Standing::Open
    }

    /// The open position, to keep.
    pub fn situation(&self) -> Situation {
        Situation { diagram: self.now.clone(), candidates: self.candidates }
    }

    /// The open position, for a network that reads the whole board.
    pub fn planes(&mut self) -> Planes {
        let Diagram { rule, side, ref board, recent } = self.now;
        let everywhere = 1 << 31 | u32::from(rule == RuleSet::Renju) << (28 + side as u32);
        let (mut planes, shape_flags) = ([0; POINTS], SHAPE_FLAGS.as_slice());
        for (flags, point) in planes.iter_mut().zip(Point::all()) {
            let shapes = |stone| shape_flags[self.position.shapes_at(stone, point.into()) as usize];
            let stone = board.get(point).map_or(0, |stone| 1 << (24 + u32::from(stone != side)));
            *flags = everywhere | shapes(side) | shapes(side.opponent()) << 12 | stone;
        }
        let last = recent.into_iter().take(1).collect();
        for (bit, cells) in [(26, self.candidates), (27, forbidden(&mut self.position)), (30, last)] {
            cells.filter_map(Cell::point).for_each(|point| planes[point.index()] |= 1 << bit);
        }
        planes
    }
}

impl From<&Situation> for Sandbox {
    fn from(situation: &Situation) -> Self {
        Self { candidates: situation.candidates, ..situation.diagram.clone().into() }
    }
}

fn forbidden(position: &mut Position) -> Cells {
    position.cells(Stone::Black, SUSPECT | FOUL).filter(|&cell| !position.allows(Stone::Black, cell)).collect()
}

/// From a cell's four shapes to a bit each for a closed three, an open three and a four, so that a network need not
/// decode them.
static SHAPE_FLAGS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let flags = |bits| match Shape::from_bits(bits) {
        Shape::Nothing | Shape::Foul => 0,
        Shape::ClosedThree => 0b001,
        Shape::OpenThree => 0b010,
        Shape::Four => 0b100,
        Shape::OpenFour | Shape::Five => 0b110,
    };
    (0..4096).map(|shapes| [0, 3, 6, 9].into_iter().map(|shift| flags(shapes >> shift) << shift).sum()).collect()
});

/// Gives a network's own output, as the engine computes it.
pub struct Oracle<'a>([Evaluator<'a>; RuleSet::ALL.len()]);

impl<'a> Oracle<'a> {
    /// One serves any number of positions.
    pub fn new(network: &'a Network) -> Self {
        let mut rules = RuleSet::ALL;
        rules.sort_by_key(|&rule| rule as usize);
        Self(rules.map(|rule| Evaluator::new(network, rule, Simd::detect())))
    }

    /// The logarithm of the odds of winning, and the moves to consider with their ordering scores in nats, the best first.
    pub fn ask(&mut self, open: &Sandbox) -> (f32, impl Iterator<Item = (Point, f32)> + use<>) {
        let evaluator = &mut self.0[open.now.rule as usize];
        let ranking = evaluator.order(&open.position, open.candidates);
        let scores = ranking.filter_map(|(cell, score)| Some((cell.point()?, score as f32 / NAT as f32)));
        (evaluator.value(&open.position).score as f32 / SCORE_SCALE, scores)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn survey(rule: RuleSet, moves: &str) -> (Standing, Planes) {
        let mut sandbox = Sandbox::from(Diagram::from(&Game::parse(rule, moves).unwrap()));
        (sandbox.survey(), sandbox.planes())
    }

    #[test]
    fn fours_and_fives_need_no_judgment() {
        let standing = |moves| survey(RuleSet::ExactFive, moves).0;
        assert!(matches!(standing("h8 a1 i8 o1 j8 a15"), Standing::Won(3)));
        assert!(matches!(standing("h8 a1 i8 o1 j8 a15 k8"), Standing::Lost(2)));
        assert!(matches!(standing("h8 g8 i8 o1 j8 a15 k8"), Standing::Forced(block) if block.to_string() == "l8"));
    }

    #[test]
    fn the_planes_are_laid_out_as_described() {
        let at = |planes: &Planes, name: &str| planes[name.parse::<Point>().unwrap().index()];
        // White is to move. Black has a two in a column, and another on a falling diagonal.
        let (_, planes) = survey(RuleSet::Renju, "h9 a1 h10 o1 i7 a15 j6");
        let everywhere = 1 << 31 | 1 << 29;
        assert_eq!(at(&planes, "h8"), everywhere | 1 << 27 | 1 << 26 | 0b010_000_010_000 << 12);
        assert_eq!(at(&planes, "j6"), everywhere | 1 << 30 | 1 << 25);
        assert_eq!(at(&planes, "a1"), everywhere | 1 << 24);
        // Black is to move, and has a two in a row and another on a rising diagonal.
        let (_, planes) = survey(RuleSet::ExactFive, "i8 a1 j8 o1 i9 a15 j10 o15");
        assert_eq!(at(&planes, "h8"), 1 << 31 | 1 << 26 | 0b000_010_000_010);
    }
}

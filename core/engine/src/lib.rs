//! The computer player.

mod level;

use std::sync::atomic::AtomicBool;

use gomoku_rules::{Game, Move, Point, ShapeKind, Stone};

pub use level::Level;

/// Chooses moves. One engine serves any number of games, of either rule set.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Engine {}

impl Engine {
    /// An engine that is ready to play.
    pub fn new() -> Self {
        Self::default()
    }

    /// A move that `game` accepts, or `None` if it is over. Another `seed` varies the choice.
    pub fn choose(&mut self, game: &Game, level: Level, seed: u64, _stop: &AtomicBool) -> Option<Move> {
        if game.outcome().is_some() {
            return None;
        }
        let mut rng = fastrand::Rng::with_seed(seed ^ game.moves().len() as u64);
        let side = game.to_move();
        let sees_threes = rng.u8(..3) + 1 < level.number();
        let allowed = |&point: &Point| !game.rule().restricts(side) || game.board().foul_kind(point).is_none();
        let best = game.board().empty_points().filter(allowed).max_by_key(|&point| {
            let defence = worth(game, side.opponent(), point);
            let overlooked = !sees_threes && defence < FIVE;
            3 * worth(game, side, point) + if overlooked { 0 } else { 2 * defence } + rng.u32(..8)
        });
        Some(best.map_or(Move::Pass, Move::Place))
    }
}

const FIVE: u32 = 1_000_000;

fn worth(game: &Game, stone: Stone, point: Point) -> u32 {
    let shapes = game.board().shapes(game.rule(), stone, point).into_iter().map(|shape| match shape.kind {
        ShapeKind::Five => FIVE,
        ShapeKind::OpenFour => 10_000,
        ShapeKind::ClosedFour | ShapeKind::BrokenFour | ShapeKind::OpenThree => 100,
        ShapeKind::Overline | ShapeKind::Dead => 0,
    });
    let distance = |to: Point| to.column().abs_diff(point.column()).max(to.row().abs_diff(point.row()));
    let near = game.board().stones().filter(|&(at, _)| distance(at) == 1).count() as u32;
    shapes.sum::<u32>() + 4 * near + u32::from(7 - distance(Point::CENTRE))
}

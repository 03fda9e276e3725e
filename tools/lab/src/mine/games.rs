//! Games between the engine's levels, which make the mistakes that problems come from.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use gomoku_coach::made_by;
use gomoku_engine::{Engine, Level, Options};
use gomoku_rules::{Board, Direction, Game, Point, RuleSet, ShapeKind, Stone};

/// Fewer stones hide nothing, and more are hard to read on a phone.
pub const FEWEST_STONES: usize = 10;
const MOST_STONES: usize = 56;

/// A game from a usual opening between two levels that are at most a step apart.
pub fn play(rule: RuleSet, rng: &mut Rng) -> Game {
    let mut engine = Engine::with_options(Options { table_bytes: 1 << 16, ..Options::ONE_THREAD });
    let weaker = rng.u8(3..=5);
    let levels = [(); 2].map(|()| Level::new(weaker + rng.u8(..=1)).expect("there are thirteen"));
    let (mut game, seed) = (opening(rule, rng), rng.u64(..));
    while game.moves().len() < MOST_STONES
        && let Some(next) = engine.choose(&game, levels[game.to_move() as usize], seed, &AtomicBool::new(false))
    {
        game.play(next).expect("the engine's moves are legal");
    }
    game
}

/// The centre, a stone that touches it, and two more close by.
fn opening(rule: RuleSet, rng: &mut Rng) -> Game {
    let mut game = Game::new(rule);
    while let Some(&reach) = [0, 1, 2, 2].get(game.moves().len()) {
        let mut near = || Point::CENTRE.row() - reach + rng.u8(..=2 * reach);
        if let Some(point) = Point::new(near(), near()) {
            // A point that is taken is simply drawn again.
            let _ = game.play(point.into());
        }
    }
    game
}

/// The positions after each move that a player might well choose in `game`: one that builds a line
/// of three, or blocks one. Few positions have exactly one right answer, and these cost far less
/// than more games would.
pub fn variations(game: &Game) -> impl Iterator<Item = Game> {
    let (board, rule, side) = (game.board(), game.rule(), game.to_move());
    let is_forced = [side, side.opponent()].into_iter().any(|stone| board.winning_points(rule, stone).next().is_some());
    let is_natural = move |&point: &Point| {
        let makes = |stone, kind: fn(ShapeKind) -> bool| {
            made_by(board, rule, stone, point).iter().any(|shape| kind(shape.kind))
        };
        crowded_lines(board, side, point) > 0 && !makes(side, ShapeKind::is_four)
            || crowded_lines(board, side.opponent(), point) > 0
                && makes(side.opponent(), |kind| kind == ShapeKind::OpenFour)
    };
    let moves = board.empty_points().take_while(move |_| !is_forced).filter(is_natural);
    moves.map(|point| with(game, point)).filter(|after| after.outcome().is_none())
}

/// `game` after an empty `point` is played.
pub fn with(game: &Game, point: Point) -> Game {
    let mut after = game.clone();
    after.play(point.into()).expect("the point is empty and the game is not over");
    after
}

/// The lines on which a `stone` at `point` would be one of three within four cells, live or not.
pub fn crowded_lines(board: &Board, stone: Stone, point: Point) -> usize {
    let is_crowded = |direction| {
        let worth = |steps: usize| match point.step(direction, steps as i8 - 3).map(|next| board.get(next)) {
            Some(None) => 0,
            Some(Some(found)) if found == stone => 1,
            _ => -3,
        };
        std::array::from_fn::<i8, 7, _>(worth).windows(4).any(|cells| cells.iter().sum::<i8>() >= 2)
    };
    Direction::ALL.into_iter().filter(|&direction| is_crowded(direction)).count()
}

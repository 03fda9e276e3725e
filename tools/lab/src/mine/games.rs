//! Games between the engine's levels, which make the mistakes that problems come from.

use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use gomoku_engine::{Engine, Level, Options};
use gomoku_rules::{Game, Point, RuleSet};

/// Fewer stones hide nothing, and more are hard to read on a phone.
pub const FEWEST_STONES: usize = 10;
const MOST_STONES: usize = 64;

/// A game from a usual opening between two levels that are at most a step apart.
pub fn play(rule: RuleSet, rng: &mut Rng) -> Game {
    let mut engine = Engine::with_options(Options { table_bytes: 1 << 16, ..Options::ONE_THREAD });
    let weaker = rng.u8(4..=6);
    let levels = [(); 2].map(|()| Level::new(weaker + rng.u8(..=1)).expect("there are ten"));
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

//! Positions to begin games from, and how long those go on.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use gomoku_engine::{Engine, Limits, Score};
use gomoku_rules::{Game, Point, RuleSet};

/// Most games are decided early, so only a share go on long enough to show a crowded board.
const USUAL_LENGTH: usize = 64;
const LONG_LENGTH: usize = 140;
const LONG_GAMES: f32 = 0.15;

/// The plies after which a game for training is given up.
pub fn length(rng: &mut Rng) -> usize {
    if rng.f32() < LONG_GAMES { LONG_LENGTH } else { USUAL_LENGTH }
}

/// One to eight stones scattered near each other, which a search of `nodes` scores within `margin`.
pub fn balanced(engine: &mut Engine, rule: RuleSet, nodes: u64, margin: i16, rng: &mut Rng) -> Game {
    // The margin widens with each failure, so that this ends whatever the network thinks.
    let mut margin = margin;
    loop {
        let game = scattered(rule, rng);
        if is_even(engine, &game, nodes, margin) {
            return game;
        }
        margin = margin.saturating_add(2);
    }
}

/// A start for a match: so many stones that training is unlikely to have met it, and even to a deep search too.
pub fn undecided(engine: &mut Engine, rule: RuleSet, rng: &mut Rng) -> Game {
    const LEAST_STONES: usize = 5;
    loop {
        let game = scattered(rule, rng);
        if game.moves().len() >= LEAST_STONES
            && is_even(engine, &game, 5000, 50)
            && is_even(engine, &game, 150_000, 100)
        {
            return game;
        }
    }
}

fn is_even(engine: &mut Engine, game: &Game, nodes: u64, margin: i16) -> bool {
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    let score = engine.analyse(game, limits, &AtomicBool::new(false)).map(|analysis| analysis.score);
    matches!(score, Some(Score::Estimate(score)) if score.abs() <= margin)
}

/// One to five stones from the centre outwards, as the opening procedures place them.
pub fn central(rule: RuleSet, rng: &mut Rng) -> Game {
    let mut game = Game::new(rule);
    for reach in 0..rng.u8(1..=5) {
        let is_free =
            |&point: &Point| point.distance(Point::CENTRE) <= reach.min(3) && game.board().get(point).is_none();
        let free: Vec<_> = Point::all().filter(is_free).collect();
        game.play(free[rng.usize(..free.len())].into()).expect("the game is not over");
    }
    game
}

/// One to eight stones near each other, anywhere on the board.
pub fn scattered(rule: RuleSet, rng: &mut Rng) -> Game {
    let (stones, width) = (rng.usize(1..=8), rng.u8(4..=8));
    let (left, bottom) = (rng.u8(1..=14 - width), rng.u8(1..=14 - width));
    let mut game = Game::new(rule);
    while game.moves().len() < stones && game.outcome().is_none() {
        if let Some(point) = Point::new(left + rng.u8(..width), bottom + rng.u8(..width)) {
            // A point that is taken is simply drawn again.
            let _ = game.play(point.into());
        }
    }
    game
}

/// Reads a file with one list of moves to a line.
pub fn read(path: &Path, rule: RuleSet) -> Result<Vec<Game>> {
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let parse = |line: &str| {
        let game = Game::parse(rule, line)?;
        ensure!(game.outcome().is_none(), "the game is already over");
        Ok(game)
    };
    let lines = text.trim_start_matches('\u{feff}').lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let starts = lines.map(|(line, number)| parse(line).with_context(|| format!("{}, line {number}", path.display())));
    let starts: Vec<_> = starts.collect::<Result<_>>()?;
    ensure!(!starts.is_empty(), "{} holds no starts", path.display());
    Ok(starts)
}

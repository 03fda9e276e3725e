//! Positions with the answers that the network should give.

use anyhow::{Result, ensure};
use gomoku_engine::training::{Diagram, Sandbox, Situation, Standing, cell};
use gomoku_rules::{Game, Point, RuleSet};

use crate::record::{PlayedGame, Turn, WON, sigmoid};

/// How much of a position's target comes from how the game went on, not from its own search.
const HINDSIGHT: f32 = 0.65;
/// Odds beyond this logarithm all count alike in the spread.
pub const DECIDED: f32 = 4.0;

pub struct Sample {
    pub situation: Situation,
    /// The chance that the side to move wins, a draw counting half.
    pub value: f32,
    /// The logarithm of the odds that its own search gave, within [`DECIDED`].
    pub searched: f32,
    /// Cells with their chances of being the best move, the likeliest first. A lost position may have none to teach.
    pub moves: Vec<(u8, f32)>,
}

impl Sample {
    /// From a better network's verdict: the logarithm of the odds of winning, and the moves' chances.
    pub fn judged(situation: Situation, odds: f32, moves: impl Iterator<Item = (Point, f32)>) -> Self {
        let moves = moves.map(|(point, chance)| (cell(point), chance)).collect();
        Self { situation, value: sigmoid(odds), searched: odds.clamp(-DECIDED, DECIDED), moves }
    }
}

/// Temporal-difference targets, which stop looking ahead at a proof or at a careless move.
fn values(turns: &[Turn]) -> Vec<f32> {
    let mut values = vec![0.0; turns.len()];
    let mut next = None;
    for (value, &turn) in values.iter_mut().zip(turns).rev() {
        let own = sigmoid(turn.odds());
        let later = next.filter(|_| !turn.is_careless() && turn.2.abs() != WON).map_or(own, |next: f32| 1.0 - next);
        *value = own + HINDSIGHT * (later - own);
        next = Some(*value);
    }
    values
}

/// The positions of a game in which the search would consult the network.
pub fn collect(record: &PlayedGame) -> Result<Vec<Sample>> {
    ensure!(record.rule != RuleSet::Freestyle, "freestyle has no weights of its own to learn");
    let (mut game, mut samples) = (Game::new(record.rule), Vec::new());
    record.start.iter().try_for_each(|&point| game.play(point.into()))?;
    for (&turn @ Turn(played, best, score), value) in record.turns.iter().zip(values(&record.turns)) {
        let mut sandbox = Sandbox::from(Diagram::from(&game));
        if sandbox.survey() == Standing::Open {
            let moves = (score != -WON).then_some((best, 1.0));
            samples.push(Sample { value, ..Sample::judged(sandbox.situation(), turn.odds(), moves.into_iter()) });
        }
        game.play(played.into())?;
    }
    Ok(samples)
}

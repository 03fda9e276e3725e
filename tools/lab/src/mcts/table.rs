//! One game after another of a network against itself, which become examples.

use fastrand::Rng;
use gomoku_engine::training::{Diagram, Sandbox, Situation, Standing};
use gomoku_rules::RuleSet;

use super::tree::{DISCOUNT, Tree, won_in};
use super::verdict::{Verdict, odds};
use crate::record::sigmoid;
use crate::starts;
use crate::train::Sample;

/// Most starts are thrown away if their value is further from even than this.
const BALANCE: f32 = 0.3;
/// The share of starts that are kept whatever their value, and of those that begin in the centre, as real games do.
const ANY_START: f32 = 0.04;
const CENTRAL_START: f32 = 0.04;
/// A search meets far more bad positions than good games do. So this share of moves also begin a *detour*: a careless
/// move, and a few plies after it.
const DETOURS: f32 = 0.12;
const DETOUR_LENGTH: usize = 3;
/// How much of what the next position shows is carried back into an example's value.
const HINDSIGHT: f32 = 0.65;

/// A position, with a better verdict than the network's own.
pub struct Example {
    pub situation: Situation,
    pub verdict: Verdict,
    /// The logarithm of the odds that its own search gave, without hindsight.
    searched: f32,
}

impl From<Example> for Sample {
    fn from(Example { situation, verdict, searched }: Example) -> Self {
        Self { value: sigmoid(verdict.odds), ..Self::judged(situation, searched, verdict.moves()) }
    }
}

/// A move of the game in progress.
struct Step {
    /// A forced move teaches nothing.
    example: Option<Example>,
    value: f32,
    value_of_move: f32,
}

/// A game or a detour that is yet to be played.
struct Start {
    diagram: Diagram,
    plies: usize,
    /// The furthest from even that it may be.
    balance: f32,
}

pub struct Table {
    rng: Rng,
    visits: u32,
    /// What is left of the game in progress.
    rest: Start,
    steps: Vec<Step>,
    detours: Vec<Start>,
    /// A position that is waiting for its first verdict.
    root: Option<Sandbox>,
    /// Once it has had that.
    search: Option<(Situation, Tree)>,
}

fn new_game(rng: &mut Rng) -> Start {
    let rule = if rng.bool() { RuleSet::ExactFive } else { RuleSet::Renju };
    let is_central = rng.f32() < CENTRAL_START;
    let game = if is_central { starts::central(rule, rng) } else { starts::scattered(rule, rng) };
    let plies = starts::length(rng);
    let balance = if is_central || rng.f32() < ANY_START { 1.0 } else { BALANCE };
    Start { diagram: Diagram::from(&game), plies, balance }
}

impl Table {
    /// Each move will get `visits` verdicts.
    pub fn new(visits: u32, mut rng: Rng) -> Self {
        let rest = new_game(&mut rng);
        Self { rng, visits, rest, steps: Vec::new(), detours: Vec::new(), root: None, search: None }
    }

    /// Plays on until a position needs a verdict, which is then owed to [`Table::hear`].
    pub fn ask(&mut self, examples: &mut Vec<Example>) -> &mut Sandbox {
        let finished = self.search.take_if(|(_, tree)| !tree.needs_verdict());
        if let Some((situation, tree)) = finished {
            self.play(situation, &tree);
        }
        if self.search.is_none() {
            let root = self.next_open(examples);
            return self.root.insert(root);
        }
        &mut self.search.as_mut().expect("a search is under way").1.sandbox
    }

    /// Plays forced moves, and begins new games, until a position takes judgment.
    fn next_open(&mut self, examples: &mut Vec<Example>) -> Sandbox {
        loop {
            let mut sandbox = Sandbox::from(self.rest.diagram.clone());
            match sandbox.survey() {
                Standing::Won(plies) => self.finish(Some(won_in(plies)), examples),
                Standing::Lost(plies) => self.finish(Some(-won_in(plies)), examples),
                Standing::Drawn => self.finish(Some(0.0), examples),
                Standing::Forced(block) => {
                    self.steps.push(Step { example: None, value: 0.0, value_of_move: 0.0 });
                    self.rest.diagram.play(block);
                }
                Standing::Open if self.rest.plies == 0 => self.finish(None, examples),
                Standing::Open => return sandbox,
            }
        }
    }

    pub fn hear(&mut self, verdict: &Verdict) {
        match (self.root.take(), &mut self.search) {
            (Some(root), search) if verdict.value().abs() <= self.rest.balance => {
                *search = Some((root.situation(), Tree::new(root, verdict, self.visits, &mut self.rng)));
            }
            (None, Some((_, tree))) => tree.hear(verdict),
            _ => self.rest.plies = 0,
        }
    }

    fn play(&mut self, situation: Situation, tree: &Tree) {
        if self.rng.f32() < DETOURS {
            let mut diagram = self.rest.diagram.clone();
            diagram.play(tree.careless_move(&mut self.rng));
            self.detours.push(Start { diagram, plies: DETOUR_LENGTH, balance: 1.0 });
        }
        let found = tree.conclude();
        let searched = odds(found.value);
        let example = Example { situation, verdict: Verdict::new(searched, found.scores.into_iter()), searched };
        self.steps.push(Step { example: Some(example), value: found.value, value_of_move: found.choice.1 });
        self.rest.diagram.play(found.choice.0);
        (self.rest.plies, self.rest.balance) = (self.rest.plies - 1, 1.0);
    }

    /// Ends the game, with the value of its last position if that is known, and begins the next.
    fn finish(&mut self, mut next: Option<f32>, examples: &mut Vec<Example>) {
        for Step { example, value, value_of_move } in self.steps.drain(..).rev() {
            next = next.map(|next| -DISCOUNT * next);
            if let Some(mut example) = example {
                // Only the surprise is carried back, so a move that was known to be second best does no harm.
                let surprise = next.map_or(0.0, |outcome| outcome - value_of_move);
                let value = (value + HINDSIGHT * surprise).clamp(-1.0, 1.0);
                (example.verdict.odds, next) = (odds(value), Some(value));
                examples.push(example);
            }
        }
        self.rest = self.detours.pop().unwrap_or_else(|| new_game(&mut self.rng));
    }
}

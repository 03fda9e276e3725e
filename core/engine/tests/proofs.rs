//! A win that the engine claims has to hold against every defence, as the referee sees it.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use gomoku_engine::{Engine, Limits, Means, Options, Score};
use gomoku_rules::{Board, Game, Move, Outcome, Stone};

static GO: AtomicBool = AtomicBool::new(false);
const LIMITS: Limits = Limits {
    nodes: Some(1_000_000),
    depth: None,
    time: None,
    brisk: false,
    thrifty: false,
    alone: false,
    variety: 0,
    seed: 0,
};

/// Wins in 3 to 17 plies, with and without traps on forbidden points.
fn tactics() -> impl Iterator<Item = Game> {
    include_str!("tactics.tsv").lines().skip(1).map(|line| {
        let (rule, moves) = line.split_once('\t').unwrap();
        Game::parse(rule.parse().unwrap(), moves).unwrap()
    })
}

/// Takes only the attacker's moves from the engine. The referee lists the defences and judges.
struct Replay {
    engine: Engine,
    prove: fn(&mut Engine, &Game) -> Option<Move>,
    attacker: Stone,
    won: HashSet<Board>,
    counter_fours: u32,
    forbidden_blocks: u32,
}

impl Replay {
    fn attack(&mut self, game: &mut Game) {
        if !self.won.insert(game.board().clone()) {
            return;
        }
        let next = (self.prove)(&mut self.engine, game).unwrap_or_else(|| panic!("the win is gone after {game}"));
        game.play(next).unwrap();
        if !self.is_over(game) {
            self.defend(game);
        }
        game.undo();
    }

    fn defend(&mut self, game: &mut Game) {
        let rule = game.rule();
        let threats: Vec<_> = game.board().winning_points(rule, self.attacker).collect();
        let defences: Vec<_> = game.board().empty_points().map(Move::Place).chain([Move::Pass]).collect();
        for defence in defences {
            if game.play(defence).is_err() {
                continue;
            }
            let board = game.board();
            if self.is_over(game) {
                self.forbidden_blocks += u32::from(threats.iter().any(|&five| defence == five.into()));
            } else if !threats.iter().any(|&five| board.get(five).is_none() && board.wins(rule, self.attacker, five)) {
                self.counter_fours += u32::from(board.winning_points(rule, self.attacker.opponent()).next().is_some());
                self.attack(game);
            }
            game.undo();
        }
    }

    fn is_over(&self, game: &Game) -> bool {
        game.outcome().inspect(|outcome| assert_eq!(outcome.winner(), Some(self.attacker), "{game}")).is_some()
    }
}

fn by_search(engine: &mut Engine, game: &Game) -> Option<Move> {
    engine.analyse(game, LIMITS, &GO).filter(|found| matches!(found.score, Score::Win(_))).map(|found| found.best)
}

fn by_solver(engine: &mut Engine, game: &Game) -> Option<Move> {
    engine.winning_move(game, LIMITS, &GO).map(Move::Place)
}

#[test]
fn every_listed_move_holds_against_every_defence() {
    let (mut checked, mut counter_fours) = (0, 0);
    for game in tactics().step_by(2) {
        let engine = Engine::with_options(Options::ONE_THREAD);
        let limits = Limits { nodes: Some(100_000), ..LIMITS };
        let by_fours = engine.winning_moves(&game, Means::Fours, limits, &GO).proved;
        let by_threats = engine.winning_moves(&game, Means::Threats, limits, &GO).proved;
        assert!(by_fours.iter().all(|first| by_threats.contains(first)), "{game}");
        let attacker = game.to_move();
        let mut replay =
            Replay { engine, prove: by_solver, attacker, won: HashSet::new(), counter_fours: 0, forbidden_blocks: 0 };
        for &first in by_threats.iter().filter(|first| !by_fours.contains(first)).take(1) {
            let mut game = game.clone();
            game.play(first.into()).unwrap();
            replay.defend(&mut game);
            checked += 1;
        }
        counter_fours += replay.counter_fours;
    }
    assert!(checked > 3 && counter_fours > 0, "{checked} moves, {counter_fours} counter-fours");
}

#[test]
fn proofs_hold_against_every_defence() {
    let (mut counter_fours, mut forbidden_blocks) = (0, 0);
    for mut game in tactics() {
        let (engine, attacker) = (Engine::with_options(Options::ONE_THREAD), game.to_move());
        let mut replay =
            Replay { engine, prove: by_search, attacker, won: HashSet::new(), counter_fours: 0, forbidden_blocks: 0 };
        replay.attack(&mut game);
        counter_fours += replay.counter_fours;
        forbidden_blocks += replay.forbidden_blocks;
    }
    assert!(counter_fours > 0 && forbidden_blocks > 0, "{counter_fours} counter-fours, {forbidden_blocks} traps");
}

#[test]
fn every_line_ends_in_the_attackers_five() {
    let mut engine = Engine::with_options(Options::ONE_THREAD);
    for mut game in tactics() {
        let attacker = game.to_move();
        let line = engine.solve(&game, LIMITS, &GO).unwrap_or_else(|| panic!("no win found in {game}"));
        for next in line {
            game.play(next).unwrap();
        }
        assert!(matches!(game.outcome(), Some(&Outcome::Five { winner, .. }) if winner == attacker), "{game}");
    }
}

#[test]
fn no_win_is_claimed_for_the_side_that_loses() {
    let mut engine = Engine::with_options(Options::ONE_THREAD);
    for mut game in tactics() {
        game.play(engine.analyse(&game, LIMITS, &GO).unwrap().best).unwrap();
        let mut fresh = Engine::with_options(Options::ONE_THREAD);
        assert_eq!(fresh.solve(&game, Limits { nodes: Some(10_000), ..LIMITS }, &GO), None, "{game}");
    }
}

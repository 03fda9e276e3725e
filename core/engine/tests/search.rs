//! Whole games, limits and threads.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use gomoku_engine::{Engine, Level, Limits, Options, Score};
use gomoku_rules::{Game, Outcome, RuleSet};

static GO: AtomicBool = AtomicBool::new(false);
const RULES: [RuleSet; 2] = [RuleSet::ExactFive, RuleSet::Renju];
const QUIET: &str = "h8 h9 i9 g7";

fn nodes(nodes: u64) -> Limits {
    Limits { nodes: Some(nodes), ..Limits::default() }
}

fn threads(count: usize) -> Engine {
    Engine::with_options(Options { threads: NonZero::new(count).unwrap(), ..Options::ONE_THREAD })
}

#[test]
fn games_against_itself_end_without_a_foul_and_proved_wins_are_won() {
    let mut proofs = 0;
    for (seed, rule) in (0..12).zip(RULES.into_iter().cycle()) {
        let mut engine = threads(1 + seed as usize % 3);
        let mut game = Game::parse(rule, "h8 h9").unwrap();
        let mut promised = None;
        while let Some(analysis) = engine.analyse(&game, Limits { variety: 60, seed, ..nodes(4000) }, &GO) {
            if matches!(analysis.score, Score::Win(_)) {
                assert_eq!(*promised.get_or_insert(game.to_move()), game.to_move(), "{game}");
            }
            game.play(analysis.best).unwrap();
        }
        assert!(!matches!(game.outcome(), Some(Outcome::Foul(_))), "{game}");
        assert_eq!(game.outcome().and_then(Outcome::winner), promised, "{game}");
        proofs += u32::from(promised.is_some());
    }
    assert!(proofs >= 6);
}

#[test]
fn vector_and_scalar_searches_are_identical() {
    for rule in RULES {
        let game = Game::parse(rule, QUIET).unwrap();
        let [fast, plain] = [true, false].map(|vectors| {
            Engine::with_options(Options { vectors, ..Options::ONE_THREAD }).analyse(&game, nodes(20_000), &GO)
        });
        assert_eq!(fast, plain);
    }
}

#[test]
fn a_node_limit_is_kept_on_any_number_of_threads() {
    for count in [1, 4] {
        let analysis = threads(count).analyse(&Game::parse(RuleSet::ExactFive, QUIET).unwrap(), nodes(30_000), &GO);
        assert!((30_000..33_000).contains(&analysis.unwrap().nodes), "{analysis:?}");
    }
}

#[test]
fn a_brisk_search_gives_the_same_clear_move_sooner_and_takes_its_time_over_a_close_choice() {
    let search = |moves, brisk| {
        let game = Game::parse(RuleSet::ExactFive, moves).unwrap();
        threads(1).analyse(&game, Limits { brisk, ..nodes(60_000) }, &GO).unwrap()
    };
    let [brisk, full] = [true, false].map(|brisk| search("f4 h6 i4 g6 h3 i5 j5", brisk));
    assert_eq!(brisk.best, full.best);
    assert!((6000..30_000).contains(&brisk.nodes) && full.nodes >= 60_000, "{brisk:?} {full:?}");
    assert!(search("h13 i9 j9", true).nodes >= 60_000);
}

#[test]
fn no_time_no_nodes_and_no_table_still_give_a_legal_move() {
    for moves in ["", "a1", QUIET, "h8 a1 i8 a3 j8 a5 k8", "h8 a1 i8 o1 g9 a15 g10 o15 g8"] {
        let game = Game::parse(RuleSet::ExactFive, moves).unwrap();
        for limits in [nodes(0), nodes(1), nodes(500), Limits { time: Some(Duration::ZERO), ..Limits::default() }] {
            let mut engine = Engine::with_options(Options { table_bytes: 0, ..Options::default() });
            assert_eq!(game.check(engine.analyse(&game, limits, &GO).unwrap().best), Ok(()));
        }
    }
}

#[test]
fn a_search_without_limits_ends_when_stopped() {
    let game = Game::parse(RuleSet::Renju, QUIET).unwrap();
    let stop = AtomicBool::new(false);
    let analysis = thread::scope(|scope| {
        let search = scope.spawn(|| threads(2).analyse(&game, Limits::default(), &stop));
        thread::sleep(Duration::from_millis(50));
        stop.store(true, Ordering::Relaxed);
        search.join().unwrap()
    });
    assert_eq!(game.check(analysis.unwrap().best), Ok(()));
}

#[test]
fn a_position_where_every_move_loses_is_called_lost() {
    let game = Game::parse(RuleSet::ExactFive, "h8 a1 i8 o1 g9 a15 g10 o15 g8").unwrap();
    assert!(matches!(threads(1).analyse(&game, Limits::default(), &GO).unwrap().score, Score::Loss(_)));
}

#[test]
fn a_pass_gives_the_turn_away() {
    let game = Game::parse(RuleSet::Renju, "h8 a1 i8 a3 j8 pass k8 pass").unwrap();
    for level in Level::all() {
        let mut after = game.clone();
        after.play(Engine::new().choose(&game, level, 0, &GO).unwrap()).unwrap();
        assert!(matches!(after.outcome(), Some(Outcome::Five { .. })));
    }
}

#[test]
fn a_loss_that_one_thread_proves_is_the_answer_of_them_all() {
    let moves = "f6 e5 g6 i8 g7 e9 d8 f10 h8 j10 f9 g11 i9 h11 g10 i11 g8";
    let game = Game::parse(RuleSet::ExactFive, moves).unwrap();
    for _ in 0..100 {
        let options = Options { threads: 4.try_into().unwrap(), table_bytes: 1 << 16, ..Options::ONE_THREAD };
        let found = Engine::with_options(options).analyse(&game, nodes(200_000), &GO).unwrap();
        assert!(matches!(found.score, Score::Loss(_)), "{found:?}");
    }
}

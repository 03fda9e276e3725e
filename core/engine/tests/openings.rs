//! The computer's part in the opening procedures.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gomoku_engine::{Engine, Level, Options};
use gomoku_rules::Procedure::{Chinese2013, Swap2, Taraguchi10};
use gomoku_rules::{Decision, Opening, Procedure};

fn decide(opening: &Opening, level: u8, seed: u64, is_stopped: bool) -> Option<Decision> {
    let mut engine = Engine::with_options(Options { table_bytes: 1 << 20, ..Options::ONE_THREAD });
    engine.decide(opening, Level::new(level).unwrap(), seed, Duration::MAX, &AtomicBool::new(is_stopped))
}

fn answer(procedure: Procedure, decisions: &str) -> String {
    decide(&Opening::parse(procedure, decisions).unwrap(), 9, 1, false).unwrap().to_string()
}

#[test]
fn it_plays_both_sides_of_every_procedure_legally_and_variously_even_when_stopped() {
    for procedure in [Chinese2013, Taraguchi10, Swap2] {
        let mut games = BTreeSet::new();
        for seed in 0..4 {
            let mut opening = Opening::new(procedure);
            while let Some(decision) = decide(&opening, 1, seed, seed == 0) {
                opening.decide(decision).unwrap();
            }
            assert_eq!(opening.decider(), None);
            games.insert(opening.game().to_string());
        }
        assert!(games.len() >= 3, "{games:?}");
    }
}

#[test]
fn it_takes_the_colour_that_stands_better() {
    assert_eq!(answer(Swap2, "h8 a1 i9"), "swap");
    assert_eq!(answer(Swap2, "a1 h8 o15"), "stay");
    assert_eq!(answer(Swap2, "a1 h8 o15 two i9 a15"), "swap");
    assert_eq!(answer(Chinese2013, "h8 h9 i9 2"), "swap", "花月 wins for Black");
    assert_eq!(answer(Chinese2013, "h8 i9 f6 3"), "stay", "彗星 wins for White");
}

#[test]
fn it_keeps_the_worst_offer_and_offers_ten_after_a_poor_fourth() {
    assert_eq!(answer(Chinese2013, "h8 h9 i9 3 stay g7 i8 a1 j10"), "a1");
    assert_eq!(answer(Taraguchi10, "h8 stay h9 stay i9 stay e11"), "ten");
}

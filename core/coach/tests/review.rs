//! A review's advice, checked by a search of its own.

use std::sync::atomic::AtomicBool;

use gomoku_coach::{Fault, Review};
use gomoku_engine::{Engine, Limits, Options, Score};
use gomoku_rules::{Game, RuleSet, Stone};

/// At move 40 the defender's search likes l11, which loses to j13.
const GAME: &str = "m12 k10 k8 i6 h9 j9 i8 j8 j7 k6 h6 h10 i9 j10 i10 j11 j12 i11 l9 h11 k11 h12 g13 m10 l10 \
    i13 g11 l8 k9 g10 f9 i12 h13 i5 f8 i14 i15 i3 i4 k12 j13 m6";

#[test]
fn a_move_is_not_blamed_when_the_other_defences_lose_too() {
    let (game, go) = (Game::parse(RuleSet::ExactFive, GAME).unwrap(), AtomicBool::new(false));
    let (mut review, mut engine) = (Review::new(game.clone(), 0), Engine::new());
    while !review.is_finished() {
        review.step(&mut engine, &go);
    }
    let defended = game.until(39).followed_by("l11").unwrap();
    let limits = Limits { nodes: Some(1_000_000), ..Limits::default() };
    let attack = Engine::with_options(Options::ONE_THREAD).analyse(&defended, limits, &go).unwrap();
    assert!(matches!(attack.score, Score::Win(_)));
    assert!(review.standings().nth(39).unwrap().chances(Stone::White) < 0.05);
    let blamed = review.turning_points().iter().find(|turn| turn.ply == 39);
    assert!(blamed.is_none_or(|turn| !matches!(turn.fault, Fault::AllowedWin { .. })), "{blamed:?}");
}

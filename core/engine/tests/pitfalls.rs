//! Faults that players have met in other apps' computer opponents.

use std::sync::atomic::AtomicBool;

use gomoku_engine::{Engine, Level};
use gomoku_rules::{Game, RuleSet};

#[test]
fn a_four_is_blocked() {
    let moves = "h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10";
    let game = Game::parse(RuleSet::ExactFive, moves).unwrap();
    for level in Level::all() {
        assert_eq!(Engine::new().choose(&game, level, 1, &AtomicBool::new(false)), "e7".parse().ok());
    }
}

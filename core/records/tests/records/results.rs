//! The result of each line: the stated one, or else the referee's.

use gomoku_records::{By, Ending, Format, Record};
use gomoku_rules::{RuleSet, Stone};

use crate::helpers::{game, node, won_by, written};

#[test]
fn the_referee_decides_a_game_that_states_no_result() {
    let double_three = "f8 a1 g8 a3 h6 a5 h7 a7 h8";
    for (text, winner) in [
        ("h8 a1 i8 a2 j8 a3 k8 a4 l8", Some(Stone::Black)),
        ("h8 a1 i8 a2 j8 a3 k9 a4 l8 a5", Some(Stone::White)),
        ("h8 a1 i8 a2 j8 a3 k8 a4 l8 a5", Some(Stone::Black)),
        ("h8 a1 i8 a2 j8 a3 k8 a4 l8 0-1", Some(Stone::White)),
        ("h8 a1 i8 a2 j8 a3 k8 a4", None),
        ("Rule: exact-five\nh8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8", None),
        ("Rule: freestyle\nh8 a1 i8 a3 j8 a5 l8 a7 m8 a9 k8", Some(Stone::Black)),
        (&format!("Rule: renju\n{double_three}"), Some(Stone::White)),
        // White may as well have resigned a game without forbidden points.
        (double_three, None),
    ] {
        assert_eq!(game(text).result(), winner.map(won_by), "{text}");
    }
}

#[test]
fn each_line_has_its_own_result_and_keeps_it_when_saved() {
    let record = game("(;RE[B+R];B[hh](;W[hg];B[aa])(;W[ig]RESULT[W+T])(;W[gg]))");
    let result = |line| record.result_at(node(&record.tree, line), RuleSet::ExactFive);
    assert_eq!(result("h8 h9 a15"), Some(Ending { winner: Some(Stone::Black), by: Some(By::Resignation) }));
    assert_eq!(result("h8 i9"), Some(Ending { winner: Some(Stone::White), by: Some(By::Time) }));
    assert_eq!([result("h8 h9"), result("h8 g9")], [None, None]);
    assert_eq!(game(written(&record, Format::Sgf).unwrap()), record);
    assert_eq!(serde_json::from_str::<Record>(&serde_json::to_string(&record).unwrap()).unwrap(), record);
}

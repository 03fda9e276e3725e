//! Piskvork's .psq.

use gomoku_records::{Cause, Format, Place, read, write};
use gomoku_rules::RuleSet;

use crate::helpers::{game, message, moves, written};

const HEADER: &str = "Piskvorky 15x15, 11:11, 0\r\n";

#[test]
fn moves_count_from_the_top_left_and_end_at_the_first_other_line() {
    for body in [
        "8,8,0\r\n9,7,1520\r\n1,15,31\r\n",
        "8,8\n9, 7\n1,15",
        "8,8,0\r\n9,7,0\r\n1,15,0\r\npbrain-a1.exe\r\n5ROW.ZIP\r\n-1\r\n1,Freestyle15_2\r\n",
        "8,8,0\n9,7,0\n1,15,0\n0\n",
        "\"8\";\"8\";\"0\"\n\n9\t7\t0\n1;15;0;;\n",
    ] {
        assert_eq!(moves(format!("{HEADER}{body}")), "h8 i9 a1", "{body:?}");
    }
}

#[test]
fn a_title_may_come_first_and_games_may_follow_each_other() {
    assert_eq!(moves(format!("Round 2\n\n{HEADER}8,8,0\n-1\n{HEADER}9,7,0\n")), "h8 | i9");
}

#[test]
fn the_tournament_line_names_the_rule_set() {
    for (name, rule) in [
        ("Renju", Some(RuleSet::Renju)),
        ("Standard2", Some(RuleSet::ExactFive)),
        ("Freestyle15_2", Some(RuleSet::Freestyle)),
        ("Fastgame", None),
    ] {
        assert_eq!(game(format!("{HEADER}8,8,0\na.zip\nb.zip\n-1\n1,{name}\n")).info.rule, rule);
    }
}

#[test]
fn faults_are_named_with_their_place() {
    assert_eq!(message("Piskvorky 20x20, 7:7, 0\n10,10,456\n"), "this board is 20x20, and only 15x15 is supported");
    for (body, expected) in [
        ("8,8,0\n8,8,5\n", "move 2 (h8) is on a stone"),
        ("8,8,0\n16,1,0\n", "move 2: \"16,1\" is not a point of the 15x15 board"),
        ("8,8,0\n9,?,0\n10,6,0\n", "line 3: \"9,?,0\" was not expected here"),
        ("8,8,0\n9,", "line 3: \"9,\" was not expected here"),
        ("-1\n", "there are no moves in it"),
    ] {
        assert_eq!(message(format!("{HEADER}{body}")), expected);
    }
}

#[test]
fn it_is_written_as_piskvork_writes_it() {
    assert_eq!(written(&game("h8 i9"), Format::Psq).unwrap(), format!("{HEADER}8,8,0\r\n9,7,0\r\n-1\r\n"));
}

#[test]
fn what_it_cannot_hold_is_refused() {
    let pass = written(&game("h8 pass"), Format::Psq).unwrap_err();
    assert_eq!((pass.cause, pass.place), (Cause::NoPass, Some(Place::Move(2))));
    assert_eq!(written(&game("(;AB[hh];W[ig])"), Format::Psq).unwrap_err().cause, Cause::NeedsSgf);
    assert_eq!(write(&read(b"(;B[hh])(;B[ig])").unwrap(), Format::Psq).unwrap_err().cause, Cause::SeveralGames(2));
}

#[test]
fn the_header_says_which_name_moved_first() {
    for (first, after_moves, expected) in [
        (0, "pbrain-kite.exe\r\nWren 2.ZIP\r\n-1\r\n", ["pbrain-kite", "Wren 2"]),
        (1, "pbrain-kite.exe\r\nWren 2.ZIP\r\n0\r\n1,Renju\r\n", ["Wren 2", "pbrain-kite"]),
        (0, "homo-1\nC:\\engines\\pbrain-kite1.5.exe\n", ["", "pbrain-kite1.5"]),
        (1, "homo-1\nkite\n-1\n", ["kite", ""]),
        (0, "-1\n", ["", ""]),
        (0, "Good game\nSee you\n", ["", ""]),
    ] {
        let info = game(format!("Piskvorky 15x15, 11:11, {first}\r\n8,8,0\r\n{after_moves}")).info;
        assert_eq!([info.black, info.white], expected, "{after_moves:?}");
    }
}

//! Reading SGF.

use gomoku_records::{By, Cause, Ending, Format, NodeId};
use gomoku_rules::{RuleSet, Stone};

use crate::helpers::{game, lines, message, moves, notes, point, written};

#[test]
fn the_quirks_of_real_files_are_read() {
    for text in [
        "(;GM[4]FF[4]SZ[15];B[hh];W[ig])",
        "(;GM[1]CA[gb2312]SZ[15]\r\n\t;B[hh]\r\n\t;W[ig]\r\n;)\r\n",
        "(\n;\nGM[5]SZ[15:15]DT[2024年04月25日]B[hh]W[ig])",
        "(;SZ[15]SZ[15]MULTIGOGM[1]LONG_PRIVATE_NAME[x][y];B[hh]B[hh];W[IG])",
        "(GM[4];Black[hh];White [ig])",
        "Here is my game (the second):\n(;B[hh];W[ig])\nSent from my phone",
    ] {
        assert_eq!(moves(text), "h8 i9", "{text:?}");
    }
}

#[test]
fn a_pass_is_empty_or_tt() {
    assert_eq!(moves("(;B[aa];W[];B[oo];W[tt])"), "a15 pass o1 pass");
}

#[test]
fn the_first_child_is_the_main_line() {
    let text = "(;SZ[15];B[hh](;W[ig](;B[jf])(;B[gi];W[aa]))(;W[hg];B[ig]))";
    assert_eq!(lines(&game(text).tree), ["h8 i9 j10", "h8 i9 g7 a15", "h8 h9 i9"]);
    assert_eq!(moves(format!("{text}\n\n(;B[gi])")), "h8 i9 j10 | g7");
}

#[test]
fn comments_labels_and_marks_stay_with_their_node() {
    let record = game("(;C[start];C[one\\\r\n line\r\ntwo]B[hh]LB[ig:a:b][zz:lost]TR[hh];C[more];W[ig])");
    assert_eq!(notes(&record, "").comment, "start");
    assert_eq!(notes(&record, "h8").comment, "one line\ntwo\nmore");
    assert_eq!(notes(&record, "h8").labels, [(point("i9"), "a:b".into()), (point("h8"), "△".into())]);
}

#[test]
fn brackets_left_unescaped_cost_no_move() {
    for name in ["[club]Lee", "Lee [2]", "Lee]2", ":-]", "a[b"] {
        let record = game(format!("(;SZ[15]PB[{name}]PW[Bo];B[hh];W[ig])"));
        assert_eq!([record.info.black, record.info.white], [name, "Bo"]);
        assert_eq!(lines(&record.tree), ["h8 i9"]);
    }
}

#[test]
fn the_game_s_particulars_are_kept() {
    let info = game("(;GN[ ]PB[Ann]PW[Bo]EV[Cup]DT[2024-04-25]RE[W+Resign]RU[Renju];B[hh])").info;
    assert_eq!([info.title, info.black, info.white, info.event, info.date], ["", "Ann", "Bo", "Cup", "2024-04-25"]);
    assert_eq!(info.result, Some(Ending { winner: Some(Stone::White), by: Some(By::Resignation) }));
    assert_eq!(info.rule, Some(RuleSet::Renju));
}

#[test]
fn stones_are_set_up_and_taken_off() {
    let record = game("(;AB[aa:bb][hh]AW[ig]PL[W];AE[aa];W[aa])");
    assert_eq!(record.tree.board(NodeId::ROOT).stones().count(), 5);
    assert_eq!(record.tree.to_move(NodeId::ROOT), Stone::White);
    assert_eq!(written(&record, Format::Moves).unwrap_err().cause, Cause::NeedsSgf);
}

#[test]
fn moves_out_of_turn_are_not_written_as_if_they_alternated() {
    let error = written(&game("(;B[hh];B[ig])"), Format::Moves).unwrap_err();
    assert_eq!(error.to_string(), "move 2: this format cannot hold set-up stones or moves out of turn; use SGF");
}

#[test]
fn a_comment_alone_is_not_written_as_an_empty_game() {
    for format in [Format::Moves, Format::Psq] {
        assert_eq!(written(&game("(;SZ[15]C[only words])"), format).unwrap_err().cause, Cause::NoMoves);
    }
}

#[test]
fn faults_are_named_with_their_place() {
    for (text, expected) in [
        ("(;GM[1]SZ[19];B[pd])", "this board is 19x19, and only 15x15 is supported"),
        ("(;SZ[15:20])", "this board is 15x20, and only 15x15 is supported"),
        ("(;B[hh];W[pd])", "move 2: \"pd\" is not a point of the 15x15 board"),
        ("(;B[hh](;W[ig])(;W[hg];B[hh]))", "move 3 (h8) is on a stone"),
        ("(;AB[hh];W[hh])", "move 1 (h8) is on a stone"),
        ("(;B[hh])(;B[hh];W[hh])", "game 2: move 2 (h8) is on a stone"),
        ("(;B[hh]\n;W[ig]", "line 2: the record is cut off before its end"),
        ("(;B[hh]\n\nC[never closed", "line 3: the record is cut off before its end"),
        ("(;B[hh]\n?;W[ig])", "line 2: \"?;W[ig])\" was not expected here"),
        ("(;B[hh]);W[ig])", "line 1: \";W[ig])\" was not expected here"),
    ] {
        assert_eq!(message(text), expected);
    }
}

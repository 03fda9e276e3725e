//! RenLib libraries.

use crate::helpers::{game, library, lines, message, moves, notes, point};

#[test]
fn flags_give_the_shape_of_the_tree() {
    let record = game(library(&[0x78, 0x00, 0x69, 0x80, 0x5a, 0xc0, 0x87, 0x40, 0x68, 0x10, 0x01, 0xc0, 0xef, 0x40]));
    assert_eq!(lines(&record.tree), ["h8 i9 j10", "h8 i9 g7", "h8 h9 a15", "h8 h9 o1"]);
}

#[test]
fn the_header_an_empty_first_node_and_padding_are_optional() {
    assert_eq!(moves([0x78, 0x00, 0x69, 0x40]), "h8 i9");
    assert_eq!(moves(library(&[0x00, 0x00, 0x78, 0x00, 0x69, 0x40])), "h8 i9");
    assert_eq!(moves(library(&[0x78, 0x00, 0x69, 0x40, 0x1a, 0, 0])), "h8 i9");
}

#[test]
fn a_comment_follows_its_move_and_a_label_comes_before_it() {
    let record = game(library(b"\x78\x08Head\x08one\r\ntwo\0\x69\xc9\0\x01ok\0\0a1\0\0\x68\x41\0\x01b\0"));
    assert_eq!(lines(&record.tree), ["h8 i9", "h8 h9"]);
    assert_eq!(notes(&record, "h8").comment, "Head\none\ntwo");
    assert_eq!(notes(&record, "h8").labels, [(point("i9"), "a1".into()), (point("h9"), "b".into())]);
    assert_eq!(notes(&record, "h8 i9").comment, "ok");
}

#[test]
fn a_label_needs_no_move() {
    let record = game(library(b"\x78\x00\x69\xc0\x78\x43\0\x01x\0"));
    assert_eq!(lines(&record.tree), ["h8 i9"]);
    assert_eq!(notes(&record, "h8").labels, [(point("h8"), "x".into())]);
}

#[test]
fn old_comments_are_swedish() {
    assert_eq!(notes(&game(library(b"\x78\x60h|rn\0\0")), "h8").comment, "hörn");
}

#[test]
fn a_variation_that_plays_on_a_stone_is_left_out_with_all_that_follows_it() {
    let unplayable = [0x78, 0x80, 0x11, 0x80, 0x12, 0x40, 0x13, 0x40];
    let nodes =
        [&[0x78, 0x00, 0x69, 0xc0, 0x68, 0x80], &unplayable[..], &[0x87, 0xc0, 0x68, 0x40, 0x5a, 0x40]].concat();
    assert_eq!(lines(&game(library(&nodes)).tree), ["h8 i9", "h8 h9 g7", "h8 j10"]);
}

#[test]
fn faults_are_named_with_their_place() {
    for (nodes, expected) in [
        (&[0x78, 0x00, 0x78, 0x40][..], "move 2 (h8) is on a stone"),
        (&[0x78, 0x00, 0xf1, 0x40], "byte 22: \"0xf1\" is not a point of the 15x15 board"),
        (&[0x78, 0x00, 0x69, 0xc0], "byte 24: the record is cut off before its end"),
        (&[0x78, 0x48, b'a'], "byte 23: the record is cut off before its end"),
        (&[0x78, 0x40, 0x69, 0x40], "byte 22: \"0x69\" was not expected here"),
        (&[], "there are no moves in it"),
    ] {
        assert_eq!(message(library(nodes)), expected);
    }
}

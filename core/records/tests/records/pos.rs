//! .pos files.

use crate::helpers::{message, moves};

#[test]
fn a_count_is_followed_by_a_byte_a_move() {
    assert_eq!(moves([4, 0x70, 0x62, 0, 224]), "h8 i9 a15 o1");
}

#[test]
fn a_count_may_look_like_white_space() {
    assert_eq!(moves(b"\npabcqrs`_^"), "h8 h9 i9 j9 i8 j8 k8 g9 f9 e9");
}

#[test]
fn text_whose_length_happens_to_fit_is_still_text() {
    assert_eq!(moves("\nh8 i9,j10\n"), "h8 i9 j10");
    assert_eq!(moves(format!("{:105}", "h8 i9")), "h8 i9");
}

#[test]
fn faults_name_the_move() {
    assert_eq!(message([2, 0x70, 0x70]), "move 2 (h8) is on a stone");
    assert_eq!(message([2, 0x70, 0xe1]), "move 2: \"0xe1\" is not a point of the 15x15 board");
}

//! PlayOK's records.

use gomoku_records::Cause;
use gomoku_rules::{Procedure, Stone};

use crate::helpers::{game, message, moves, notes, refusal, won_by};

const TAGS: &str = "[Event \"?\"]\n[Date \"2024.04.25\"]\n[Black \"ann\"]\n[White \"bo\"]\n[GameType \"61,15\"]\n\n";

#[test]
fn choices_of_colour_and_empty_slots_are_not_moves() {
    let text = format!("{TAGS}1. d11 e13 2. e14 white 3. -- d10 4. e9 f9 1-0");
    assert_eq!(moves(&text), "d11 e13 e14 d10 e9 f9");
    let info = game(text).info;
    assert_eq!([info.black, info.white, info.event, info.date], ["ann", "bo", "", "2024.04.25"]);
    assert_eq!((info.procedure, info.result), (Procedure::Swap2, Some(won_by(Stone::Black))));
}

#[test]
fn names_and_the_result_follow_a_swap() {
    let record = game(format!("{TAGS}1. d11 e13 2. e14 black 3. d10 e9 1-0"));
    assert!(notes(&record, "d11 e13 e14").swapped);
    assert_eq!([record.info.black, record.info.white], ["bo", "ann"]);
    assert_eq!(record.info.result, Some(won_by(Stone::White)));
}

#[test]
fn lines_wrap_anywhere_and_games_follow_each_other() {
    let text = format!("{TAGS}1. d11 e13 2.\ne14\nwhite 3. --\nd10\n0-1\n\n{TAGS}1. h8 i9 1/2-1/2\n");
    assert_eq!(moves(text), "d11 e13 e14 d10 | h8 i9");
}

#[test]
fn other_boards_and_games_are_refused() {
    assert_eq!(message("[GameType \"61,19\"]\n1. h8 i9"), "this board is 19x19, and only 15x15 is supported");
    assert_eq!(refusal("[GameType \"20\"]\n1. e4 e5").cause, Cause::OtherGame("GameType 20".into()));
    assert_eq!(refusal(TAGS).cause, Cause::NoMoves);
}

//! C5.

use encoding_rs::GBK;
use gomoku_records::Cause;
use gomoku_rules::Stone;

use crate::helpers::{game, message, moves, refusal, won_by};

#[test]
fn a_record_in_gbk_gives_its_teams_result_and_moves() {
    let bytes = GBK.encode("{[C5][先手队][后手队][后手胜][2024.4.25 沈阳][校赛];B(J,10)MARK[1];W(L,10);B(J,11)}").0;
    assert_eq!(moves(&bytes), "j10 l10 j11");
    let info = game(bytes).info;
    assert_eq!([info.black, info.white, info.date, info.event], ["先手队", "后手队", "2024.4.25 沈阳", "校赛"]);
    assert_eq!(info.result, Some(won_by(Stone::White)));
}

#[test]
fn the_quirks_of_home_made_exporters_are_read() {
    for text in [
        "{[C5][][][][][];B(h,8);W(i,9);}",
        "{[C5][a][b]平局[then][there]B(H,8)W(I,9)}",
        "{[C5][a][b][先手胜];\r\nB（H，8）；\r\nW(I, 9)MARK[-2]\r\n}",
    ] {
        assert_eq!(moves(text), "h8 i9", "{text}");
    }
}

#[test]
fn faults_are_named_with_their_place() {
    assert_eq!(refusal("{[C6][a][b];B(J,10)}").cause, Cause::OtherGame("C6".into()));
    assert_eq!(refusal("{[HEX][a][b];R(E,7)}").cause, Cause::OtherGame("HEX".into()));
    assert_eq!(message("{[C5];B(H,8);W(P,8)}"), "move 2: \"P,8\" is not a point of the 15x15 board");
    assert_eq!(message("{[C5];B(H,8);\nW(I"), "line 2: the record is cut off before its end");
}

//! Move text as people type it.

use gomoku_records::{Cause, read};
use gomoku_rules::Stone;

use crate::helpers::{game, message, moves, notes, refusal, salvaged, won_by};

#[test]
fn every_way_of_typing_a_game_reads_the_same() {
    for typed in [
        "h8i9j10k11",
        "H8I9J10K11",
        "h8, i9; j10\tk11",
        "h8\r\ni9\r\n\r\nj10\rk11\n",
        "1.h8 2.i9 3.j10 4.k11",
        "1. h8 i9 2. j10 k11 *",
        "1) H8\n2) I9\n3) J10\n4) K11",
        "１．Ｈ８，２．Ｉ９，３．Ｊ１０，４．Ｋ１１",
        "h8-i9-j10-k11",
        "h8→i9→j10→k11",
        "黑h8、白i9、黑j10、白k11。",
        "①h8 ②i9 ③j10 ④k11",
        "h08\u{a0}i09\u{3000}j10\u{200b} k11",
        "h8!? i9? j10 {forced} k11!",
        "\"h8\",\"i9\",\"j10\",\"k11\"",
        "move,black,white\n1,h8,i9\n2,j10,k11",
        "Round 3, table B2\nh8 i9 j10 k11",
        "第3輪 A組 陳大文 vs 李小明\n2024-04-25\n\nh8 i9 j10 k11",
        "15x15\nh8 i9 j10 k11",
        "Renju 15×15: h8 i9 j10 k11",
        "[25/12/2024, 14:03] Coach: h8 i9 j10 k11\nSee you on Monday",
        "h8 i9 j10 k11\r\n\x1a",
    ] {
        assert_eq!(moves(typed), "h8 i9 j10 k11", "{typed:?}");
    }
}

#[test]
fn digits_are_taken_greedily() {
    assert_eq!(moves("a1a15o1o15"), "a1 a15 o1 o15");
}

#[test]
fn a_pass_is_a_move() {
    assert_eq!(moves("h8 PASS j10 虛手"), "h8 pass j10 pass");
}

#[test]
fn the_title_and_the_result_are_kept() {
    let info = game("# School final\nh8 i9 j10 黑胜").info;
    assert_eq!((info.title.as_str(), info.result), ("School final", Some(won_by(Stone::Black))));
    assert_eq!(game("h8 i9\n0-1").info.result, Some(won_by(Stone::White)));
}

#[test]
fn a_swap_is_noted_on_the_move_before_it() {
    for typed in ["1. h8 i9 2. j10 swap 3. k11", "1. h8 2. i9 3. j10 交換 4. k11", "h8 i9 j10\nSwap\nk11"] {
        assert_eq!(moves(typed), "h8 i9 j10 k11", "{typed:?}");
        assert!(notes(&game(typed), "h8 i9 j10").swapped, "{typed:?}");
    }
    assert_eq!(game("h8 i9 j10 不交换 k11"), game("h8 i9 j10 k11"));
}

#[test]
fn a_line_starts_a_new_game_only_where_it_cannot_carry_on() {
    assert_eq!(moves("h8 i9 j10\ng7 g8 g9"), "h8 i9 j10 g7 g8 g9");
    for typed in ["h8 i9 j10\nh8 h9 g7", "Game 1\nh8 i9 j10\n\nGame 2\nh8 h9 g7", "1. h8 i9 2. j10\n1. h8 h9 2. g7"] {
        assert_eq!(moves(typed), "h8 i9 j10 | h8 h9 g7", "{typed:?}");
    }
    assert_eq!(moves("h8 i9 1-0\ng7 g8"), "h8 i9 | g7 g8");
}

#[test]
fn a_line_that_cannot_continue_the_game_above_starts_another() {
    for games in [
        ["d4 e6 g4 h7 f5 h5 i9 i8", "l11 j10 k8 i9 h6"].as_slice(),
        &["h8 i9 j10 g7", "g8 g7 f6 i6"],
        &["h8 a1 i8 a2 j8 a3 k8 a4 l8", "g9 g10 f9"],
        // The first two lines show that the file has a game on each.
        &["d4 e6 g4 h7", "f7 h7 g8 h9", "i8 j8 j9 k10", "b2 c3 c2"],
    ] {
        for title in ["", "Club night\n"] {
            assert_eq!(moves(format!("{title}{}", games.join("\r\n"))), games.join(" | "));
        }
    }
    assert_eq!(moves("h8 i9 j10\ng7 g8 g9\nh8 h9 h10"), "h8 i9 j10 g7 g8 g9 | h8 h9 h10");
    assert_eq!(message("h8 i9 j10\ng7 g8 g9\nf7 i9 f8"), "move 8 (i9) is on a stone");
    assert_eq!(message("1. h8 i9 2. j10 g7\n3. g8 i9 4. f8"), "move 6 (i9) is on a stone");
}

#[test]
fn a_line_that_starts_at_the_centre_is_never_taken_to_go_on_from_another_opening() {
    assert_eq!(refusal("g7 h7 g8 g9\nh9 i9 j10 j8\nh8 i8 h10").cause, Cause::UnclearGames);
    assert_eq!(moves("g7 h7 g8 g9\n\nh9 i9 j10 j8\n\nh8 i8 h10"), "g7 h7 g8 g9 | h9 i9 j10 j8 | h8 i8 h10");
}

#[test]
fn the_games_of_a_list_may_be_numbered() {
    for list in [
        "1. h8 h9 i8\n2. g7 i9 j8\n3. h8 h7 g7",
        "1、h8h9i8\n2、g7i9j8\n3、h8h7g7",
        "7) h8 h9 i8\n8) g7 i9 j8\n9) h8 h7 g7",
    ] {
        assert_eq!(moves(list), "h8 h9 i8 | g7 i9 j8 | h8 h7 g7", "{list}");
    }
    assert_eq!(moves("1. h8 h9 i8\n4. g7 i9 j8"), "h8 h9 i8 g7 i9 j8");
    assert_eq!(
        salvaged("1. h8 h9 i8\n2. h8 i9 h8\n3. g7 h7 g8"),
        ["1 h8 h9 i8", "3 g7 h7 g8", "game 2: move 3 (h8) is on a stone"]
    );
}

#[test]
fn a_table_s_header_names_its_columns() {
    for table in [
        "black,white,result,moves\nAmy,Ben,1-0,h8 h9 i8\nCat,Dan,0-1,g7 g8",
        "Club night\nMoves;Result;Black;White\r\n\"h8;h9;i8\";1-0;Amy;Ben\r\n;;;\r\ng7g8;0-1;Cat;Dan\r\n",
        "黑方\t白方\t結果\t棋譜\nAmy\tBen\t黑勝\th8\th9\ti8\nCat\tDan\t白勝\tg7\tg8",
    ] {
        assert_eq!(moves(table), "h8 h9 i8 | g7 g8", "{table}");
        let records = read(table.as_bytes()).unwrap();
        let facts: Vec<_> = records.iter().map(|it| (&*it.info.title, &*it.info.black, it.info.result)).collect();
        assert_eq!(facts, [("", "Amy", Some(won_by(Stone::Black))), ("", "Cat", Some(won_by(Stone::White)))]);
    }
    assert_eq!(
        salvaged("size,moves\n15,h8 i9\n19,j10 k11\n15,"),
        [
            "1 h8 i9",
            "game 2: this board is 19x19, and only 15x15 is supported",
            "game 3: line 4: there are no moves in it"
        ]
    );
    assert_eq!(game("Amy,Ben,0-1,h8 h9 i8").info.result, Some(won_by(Stone::White)));
}

#[test]
fn a_game_is_still_read_among_a_few_words() {
    for (typed, expected) in [
        ("Round 2, board 4\nd11 e13 e14 d10", "d11 e13 e14 d10"),
        ("Round 2\nD11 E13 E14 D10", "d11 e13 e14 d10"),
        ("Round 2\nC3 D5 F3 G6", "c3 d5 f3 g6"),
        ("Round 2\nJ10\nK11", "j10 k11"),
        ("Game 1 (h8 i9 g7)", "h8 i9 g7"),
        ("Game 3: k4 l5 l4 m4", "k4 l5 l4 m4"),
        ("花月 H8 H9 I9", "h8 h9 i9"),
        ("I played h8 i9 g7 and then got stuck", "h8 i9 g7"),
        ("Yesterday F6 E5 F7 E7 D8 E6 was hard to read", "f6 e5 f7 e7 d8 e6"),
        ("Hi all,\nhere is my game from Monday.\n\nh8 i9 g7\n\nAny advice?\nThanks,\nAnn", "h8 i9 g7"),
        ("h8+ i9 & g7: f6", "h8 i9 g7 f6"),
        ("h8+i9+g7", "h8 i9 g7"),
        ("h8 => i9 => g7", "h8 i9 g7"),
        ("1:h8 2:i9 3:g7", "h8 i9 g7"),
        ("Game, 1\nh8, i9, g7", "h8 i9 g7"),
        ("moves = h8 i9 g7", "h8 i9 g7"),
        ("寒星: H8, H9, H10", "h8 h9 h10"),
        ("Chess club, class size 20\nh8 i9 g7", "h8 i9 g7"),
        ("[Board \"19\"]\n[Game \"Gomoku\"]\nh8 i9 g7", "h8 i9 g7"),
        ("N=2\nh8 i9 g7", "h8 i9 g7"),
        ("Black: Ann\nWhite: Bo\nA1 B2", "a1 b2"),
    ] {
        assert_eq!(moves(typed), expected, "{typed:?}");
    }
}

#[test]
fn faults_are_named_with_their_place() {
    for (typed, expected) in [
        ("a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 l1 m1 c1", "move 14 (c1) is on a stone"),
        ("h8 i9 j16", "move 3: \"j16\" is not a point of the 15x15 board"),
        ("h8 i9 p10", "move 3: \"p10\" is not a point of the 15x15 board"),
        ("h8 i9\nj1O k11", "line 2: \"j1O k11\" was not expected here"),
        ("h8 i9 j", "line 1: \"j\" was not expected here"),
        ("1. h8 2. i9 4. j10", "line 1: \"4\" was not expected here"),
        ("h8 i9 (better j9) j10", "line 1: \"j9\" was not expected here"),
        ("Gomoku 20x20\nh8 i9", "line 1: this board is 20x20, and only 15x15 is supported"),
        ("1. h8 i9\n1. h8 h8", "game 2: move 2 (h8) is on a stone"),
    ] {
        assert_eq!(message(typed), expected);
    }
}

#[test]
fn a_board_that_skips_the_letter_i_is_not_misread() {
    assert_eq!(refusal("h8 j9 p10").cause, Cause::SkipsColumnI);
}

#[test]
fn what_is_no_record_is_refused() {
    assert_eq!(refusal("").cause, Cause::NoMoves);
    assert_eq!(refusal(" \r\n").cause, Cause::NoMoves);
    assert_eq!(refusal("See you in room B2").cause, Cause::Unrecognised);
    assert_eq!(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR h8 i9").cause, Cause::Unrecognised);
}

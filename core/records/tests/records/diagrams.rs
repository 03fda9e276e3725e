//! Sheets of diagrams, with their captions.

use encoding_rs::{BIG5, GBK, SHIFT_JIS};
use gomoku_records::{Cause, Format, NodeId, read};
use gomoku_rules::Stone::{self, Black, White};

use crate::helpers::{game, notes, refusal, stones, written};

/// Two stones of each colour, so that the count suggests Black's move.
fn diagram(has_edges: bool) -> String {
    let cell = |at| match at {
        (7, 8) | (9, 10) => '●',
        (7, 9) | (2, 11) => '○',
        _ => '┼',
    };
    let row = |row| {
        let number = if has_edges { format!("{row:02}") } else { String::new() };
        number + &(0..15).map(|column| cell((column, row))).collect::<String>() + "\n"
    };
    (1..=15).rev().map(row).collect::<String>()
        + if has_edges { "　ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯ\n" } else { "" }
}

/// Each `#` of the sheet stands for a diagram.
#[track_caller]
fn assert_captions(sheet: &str, expected: &[(&str, Stone)]) {
    for has_edges in [true, false] {
        for line_end in ["\n", "\r\n"] {
            let records = read(sheet.replace('#', &diagram(has_edges)).replace('\n', line_end).as_bytes()).unwrap();
            let captions: Vec<_> = records.iter().map(|it| (&*it.info.title, it.tree.to_move(NodeId::ROOT))).collect();
            assert_eq!(captions, expected, "{sheet:?}");
            assert!(records.iter().all(|record| stones(record) == "h8 j10 / h9 c11"));
        }
    }
}

#[test]
fn each_diagram_has_the_caption_above_it_and_its_side_to_move() {
    assert_captions(
        "甲　黑先勝\n#\n乙　白先勝\n#\n丙\n#",
        &[("甲　黑先勝", Black), ("乙　白先勝", White), ("丙", Black)],
    );
    assert_captions("1. White to play\n#2. 黑先白勝\n#", &[("1. White to play", White), ("2. 黑先白勝", Black)]);
    assert_captions("Term 1\n\nOne\n白先\n\n#\n------\nTwo\n黒先\n\n#", &[("One 白先", White), ("Two 黒先", Black)]);
    assert_captions("第1題 白先\n#", &[("第1題 白先", White)]);
    assert_captions("#White to move", &[("White to move", White)]);
}

#[test]
fn a_heading_covers_the_diagrams_under_it() {
    let first = ("1-3 白先勝", White);
    let second = ("4-5 黑先勝", Black);
    assert_captions("1-3 白先勝\n#\n#\n\n#\n4-5 黑先勝\n#\n#", &[first, first, first, second, second]);
    assert_captions("白先勝\n\n1\n#\n2\n#\n黑先勝\n\n3\n#", &[("1", White), ("2", White), ("3", Black)]);
    assert_eq!(read(diagram(true).repeat(300).as_bytes()).unwrap().len(), 300);
}

#[test]
fn an_answer_stays_with_the_diagram_above_it() {
    let sheet = "One\n#Answer: g7 f6\nTwo\n#Hard\n\nThree\n#\n答案：h7".replace('#', &diagram(true));
    let comments: Vec<_> = read(sheet.as_bytes()).unwrap().iter().map(|record| notes(record, "").comment).collect();
    assert_eq!(comments, ["One\nAnswer: g7 f6", "Two\nHard", "Three\n答案:h7"]);
}

#[test]
fn all_the_stones_are_in_the_root_of_the_sgf() {
    let sgf = written(&game(format!("白先\n{}", diagram(true))), Format::Sgf).unwrap();
    assert_eq!(sgf, "(;GM[4]FF[4]CA[UTF-8]SZ[15]GN[白先]AB[jf][hh]AW[ce][hg]PL[W]C[白先])\n");
}

#[test]
fn captions_below_their_diagrams_stay_with_them() {
    let expected = [("图1 白先胜", White), ("图2 黑先胜", Black), ("图3 白先胜", White)];
    for top in ["", "每周练习\n", "每周练习\n\n"] {
        for [before, after] in [["", "\n"], ["", ""], ["\n", "\n"], ["", "答案:h7\n\n"]] {
            let sheet = expected.map(|(caption, _)| format!("#{before}{caption}\n{after}")).concat();
            assert_captions(&format!("{top}{sheet}"), &expected);
        }
    }
    assert_captions("白先\n\n#1\n\n#2\n\n黑先\n\n#3", &[("1", White), ("2", White), ("3", Black)]);
    assert_captions("1\n#白先\n\n2\n#黑先", &[("1", White), ("2", Black)]);
    assert_captions("1 白先\n#2 黑先\n#Good luck", &[("1 白先", White), ("2 黑先", Black)]);
}

#[test]
fn a_caption_that_could_be_either_diagram_s_is_refused() {
    for sheet in ["1 白先\n#2 黑先\n#3 白先", "1 白先\n\n#2 黑先\n\n#"] {
        assert_eq!(refusal(sheet.replace('#', &diagram(true))).cause, Cause::UnclearCaptions, "{sheet}");
    }
}

#[test]
fn the_side_to_move_may_be_named_in_many_ways() {
    let white = [
        "White's turn",
        "White’s move",
        "4. O to play",
        "White (O) to move",
        "Problem 2 (White wins)",
        "To move: White",
        "○先",
        "轮到白棋",
        "輪到白方",
        "輪白走",
        "該白棋下",
        "執白先行",
        "黑先手已失,白先勝",
    ];
    for caption in white {
        assert_captions(&format!("{caption}\n#"), &[(caption, White)]);
    }
    for caption in ["Black to play (White wins)", "Who to play?", "第3輪 白方:陳", "黑先,白下h7之後"] {
        assert_captions(&format!("{caption}\n#"), &[(caption, Black)]);
    }
}

#[test]
fn a_sheet_is_read_in_each_code_page() {
    for (encoding, caption) in [(GBK, "第1题 白先胜"), (GBK, "1"), (BIG5, "第1題 白先勝"), (SHIFT_JIS, "第1問 白番")]
    {
        for has_edges in [true, false] {
            let sheet = format!("{caption}\n{}", diagram(has_edges));
            assert_eq!(game(encoding.encode(&sheet).0), game(&sheet), "{caption}");
        }
    }
}

//! Sheets of diagrams, with their captions.

use gomoku_records::{Format, NodeId, read};
use gomoku_rules::Stone::{self, Black, White};

use crate::helpers::{game, notes, stones, written};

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
    assert_captions("#White to move", &[("", White)]);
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

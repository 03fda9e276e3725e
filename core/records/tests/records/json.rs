//! Collections of problems in JSON.

use encoding_rs::GBK;
use gomoku_records::{Cause, Format, NodeId, Record, read};
use gomoku_rules::{RuleSet, Stone};

use crate::helpers::{game, message, moves, notes, point, refusal, salvaged, stones, written};

fn problem(fields: &str) -> Record {
    game(format!(r#"{{"puzzles":[{{{fields}}}]}}"#))
}

fn to_move(Record { tree, .. }: &Record) -> Stone {
    tree.to_move(tree.end_of_line(NodeId::ROOT))
}

#[test]
fn a_problem_inherits_the_defaults_wherever_they_stand() {
    let defaults = r#""defaultSettings": {"title": "每週練習", "rule": 2, "side": 2, "size": 15}"#;
    let puzzles = r#""puzzles": [{"stones": "H8I9J10"}, {"stones": "g7g8", "title": "Two", "rule": 0, "side": "1"}]"#;
    for file in
        [format!("{{{defaults},{puzzles}}}"), format!("\u{feff}\r\n{{\r\n{puzzles},\"link\":1,{defaults}}}\r\n")]
    {
        assert_eq!(moves(&file), "h8 i9 j10 | g7 g8");
        let records = read(file.as_bytes()).unwrap();
        let facts: Vec<_> = records.iter().map(|it| (&*it.info.title, it.info.rule, to_move(it))).collect();
        assert_eq!(
            facts,
            [("每週練習", Some(RuleSet::Renju), Stone::White), ("Two", Some(RuleSet::ExactFive), Stone::Black)]
        );
        assert_eq!(read(&GBK.encode(file.trim_start_matches('\u{feff}')).0).unwrap(), records);
    }
}

#[test]
fn it_may_be_in_a_block_of_code_and_have_its_numbers_with_a_point() {
    assert_eq!(moves("```json\n{\"puzzles\": [{\"size\": 15.0, \"stones\": \"H8I9\"}]}\n```\n"), "h8 i9");
    assert_eq!(refusal(r#"{"puzzles": []}"#).cause, Cause::NoMoves);
}

#[test]
fn the_solver_is_to_move_whatever_the_count_of_stones() {
    let set_up = problem(r#""blackStones": "H8G9", "whiteStones": "H7G8", "side": 2"#);
    assert_eq!((stones(&set_up).as_str(), to_move(&set_up)), ("h8 g9 / h7 g8", Stone::White));
    assert!(written(&set_up, Format::Sgf).unwrap().ends_with("SZ[15]AB[hh][gg]AW[hi][gh]PL[W])\n"));
    assert_eq!(to_move(&problem(r#""blackStones": "H8G9", "side": 1"#)), Stone::Black);
    assert_eq!(to_move(&problem(r#""stones": "H8G9", "side": 2"#)), Stone::White);
    let both = problem(r#""blackStones": "H8", "whiteStones": "H7", "stones": "F13A0F12", "side": 2"#);
    assert!(written(&both, Format::Sgf).unwrap().ends_with("AB[hh]AW[hi]\n;B[fc];W[];B[fd])\n"));
}

#[test]
fn comments_are_plain_text_and_labels_are_kept() {
    let comment = "<p>Find the <b>win</b> &amp; more</p>3 < 4&nbsp;&#x9ed1;<BR/><a href='x'>A & B</a> (;B[aa])";
    let record =
        problem(&format!(r#""stones": "H8I9", "comment": "{comment}", "labels": ["E12,A", "f1,1,2", "Z9,x"]"#));
    let notes = notes(&record, "h8 i9");
    assert_eq!(notes.comment, "Find the win & more\n3 < 4 黑\nA & B (;B[aa])");
    assert_eq!(notes.labels, [(point("e12"), "A".into()), (point("f1"), "1,2".into())]);
}

#[test]
fn a_problem_that_cannot_be_read_is_left_out_by_name() {
    let file = r#"{"defaultSettings": {"size": 6}, "puzzles": [{"stones": "C3D4"}, {"size": 15, "stones": "H8"},
        {"size": 15, "title": "Cover"}, {"size": 15, "blackStones": "H8", "whiteStones": "H8"}, {"size": 15, "stones": 7}]}"#;
    assert_eq!(
        salvaged(file),
        [
            "2 h8",
            "game 1: this board is 6x6, and only 15x15 is supported",
            "game 3: there are no moves in it",
            "game 4: h8 is on a stone",
            "game 5: \"7\" was not expected here",
        ]
    );
}

#[test]
fn any_other_json_is_refused_whole() {
    for file in [
        r#"{"moves": "h8 i9 j10"}"#,
        r#"["h8", "i9", "j10"]"#,
        "[\n\"h8i9j10\",\n\"h8h9j10\"\n]",
        r#"[1, "h8", "i9"]"#,
        r#"[{"stones": "H8I9"}]"#,
        r#"{"sgf": "(;GM[4];B[hh])", "link": "https://www.gomocalc.com/#/h8i9j10"}"#,
        r#"{"puzzles": ["H8I9J10"]}"#,
        r#"{"puzzles": [{"solution": "h8 i9 j10"}]}"#,
        "```json\n[\"h8\", \"i9\"]\n```",
        "// Saved games\n[\"h8\", \"i9\"]",
        "{\"a\": \"h8 i9\"}\n{\"a\": \"h8 h9\"}",
        r#"{"moves": ["h8", "i9""#,
    ] {
        assert_eq!(refusal(file).cause, Cause::OtherJson, "{file}");
    }
}

#[test]
fn a_damaged_or_oversized_collection_is_refused_whole() {
    assert_eq!(refusal(r#"{"puzzles": [{"stones": "H8I9"}, {"sto"#).cause, Cause::Truncated);
    assert_eq!(message("{\"puzzles\": [\n{\"stones\": \"H8\"} oops]}"), "line 2: \"oops]}\" was not expected here");
    let file = |defaults: &str, count| {
        format!(
            r#"{{"defaultSettings":{{"stones":"H8","comment":"{defaults}"}},"puzzles":[{}{{}}]}}"#,
            "{},".repeat(count)
        )
    };
    assert_eq!(refusal(file("", 200_000)).cause, Cause::TooManyGames { limit: 200_000 });
    assert_eq!(refusal(file(&"x".repeat(100_000), 1000)).cause, Cause::TooLarge { megabytes: 64 });
}

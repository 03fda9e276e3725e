//! Nothing that is not move text is read as move text, and other boards and games are refused by name.

use fastrand::Rng;
use gomoku_records::{Cause, Format, read_each};

use crate::helpers::{refusal, salvaged, written};

/// Not one game may come out of any, whatever else is left out.
#[track_caller]
fn assert_none_is_read<T: AsRef<[u8]>>(inputs: impl IntoIterator<Item = T>) {
    let mut misread = Vec::new();
    for input in inputs {
        let mut games = Vec::new();
        if read_each(input.as_ref(), &mut |_, game| games.push(written(&game, Format::Sgf))).is_ok() {
            misread.push((String::from_utf8_lossy(input.as_ref()).into_owned(), games));
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn prose_is_not_read() {
    let essay = "The hall was cold, and the caretaker had not yet found the key to the cupboard.\n".repeat(12);
    assert_none_is_read([
        "Please print it on A4 A3 paper",
        "Vitamins B6, B12 are good for you",
        "Take exits C2, D4, A1 for the market.",
        "Seats: F1 F2 F3 F4 F5 F6",
        "We have seats H8, H9, H10 for the concert",
        "請到 A1、B2、C3 課室集合",
        "Shopping list\nA4\nB5",
        "Exits\n1. A1\n2. B2\n3. C3",
        "Your seats: H8, H9, H10",
        "座位：H8、H9",
        "Saturday\nG7 G8 G9 G10",
        "H5N1",
        "a1b2c3d4e5f6",
        "e3b9f7a1",
        "Meeting room\nB2",
        "Press F1 F2 to open help",
        "commit a1b2c3d4 was reverted",
        "https://example.org/page#a1b2c3",
        "https://example.org/seats?pos=a1,a2,a3",
        &format!("{essay}h8 i9 j10\n{essay}"),
    ]);
}

#[test]
fn source_code_is_not_read() {
    assert_none_is_read([
        "a1 = b2 + c3;",
        "play(h8, i9, j10)",
        "let moves = \"h8 i9 j10\";",
        "    return \"h8 i9 j10\";",
        "print(B[ii])",
        "fn main() {\n    draw(\n        h8, i9, j10,\n    );\n}",
        "x = 1\ny = 2\n# h8 i9 j10\n",
        "h1, h2, h3 { color: red }",
        "h1, h2, h3 {\n  margin: 0;\n}",
        "int a1, b2, c3;",
        "SELECT a1, b2 FROM t;",
        "lw a0, a1\nadd a2, a3, a4",
        "[game]\nmoves=h8i9j10\n",
    ]);
}

#[test]
fn tables_logs_and_formulas_are_not_read() {
    assert_none_is_read([
        "name,seat\nAmy,A1\nBen,B2\nCat,C3",
        "id,cell\n1,A1\n2,B2\n3,C3",
        "from,to\nA1,B2\nC3,D4",
        "Amy,A1,B2",
        "Cells\nA1 A2 B1 B2",
        "class\troom\tlocker\n1A\tB2\tC14\n1B\tB3\tC15",
        "12,40,7\n13,41,9\nA1,B2\n",
        "2025-05-06 18:20:00 INFO moved h8 i9 j10",
        "DEBUG start\nh8 i9 j10\nERROR lost the connection",
        "May  6 18:20:00 host kernel: usb e4 f3 reset",
        "=A1+B2",
        "=H8+I9*J10",
        "=SUM(H8:J10)",
        "A1:B2",
        "H8:J10, K1:K5",
        "$A$1:$B$2",
        "Sheet1!A1:C10",
        "A1*B2+C3",
    ]);
}

#[test]
fn markup_and_data_files_are_not_read() {
    assert_none_is_read([
        "<p>h8 i9 j10</p>",
        "<h1><h2><h3>",
        "<html>\n<body>\nh8 i9 j10\n</body>\n</html>",
        "<?xml version=\"1.0\"?>\n<cells>\n<c r=\"A1\"/><c r=\"B2\"/>\n</cells>",
        "<path d=\"M10 10 h8 l5 5\"/>",
        "cells: [A1, B2, C3]",
        "moves:\n  first: h8 i9 j10\n",
        "name: build\non: push\njobs:\n  test:\n    sizes:\n      - h8\n      - i9\n",
        "tags:\n- h1\n- h2\n- h3\n",
        "{moves: \"h8 i9 j10\"}",
        "\"moves\": \"h8 i9 j10\",",
        "window.games = [\"h8i9j10\",\n\"h8h9j10\",\n\"h8h9h10\",\n\"h8g9j10\",\n\"h8h7j10\"];",
    ]);
}

#[test]
fn other_games_are_not_read() {
    assert_none_is_read([
        "1. e4 e5 2. Nf3 Nc6 3. Bb5",
        "1. e4 e5\n2. Nf3 Nc6",
        "1. Nf3 d5 2. c4 e6",
        "1. d4 d5 2. c4 e6",
        "1. b3 e5 2. Bb2 Nc6",
        "[Event \"Club\"]\n[White \"Ann\"]\n[Black \"Bo\"]\n\n1. e4 c5 2. c3 d5 1-0",
        "[White \"Ann\"]\n[Black \"Bo\"]\n\n1. Nf3 d5 2. g3 c5 1-0",
        "e2e4 e7e5 g1f3 b8c6",
        "https://example.org/analysis?moves=e2e4,e7e5",
        "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq e6 0 2",
        "f5d6c3d3c4f4c5b3c2e6",
        "B D4 W Q16 B C3",
        "boardsize 19\nplay B D4\nplay W K10",
        "(;GM[1]SZ[19];B[dd];W[jj])",
    ]);
}

#[test]
fn random_bytes_are_not_read() {
    let mut rng = Rng::with_seed(26);
    assert_none_is_read((0..600).map(|round| {
        // Some have no control characters, and some are all printable.
        let range = [0..=255, 32..=255, 32..=126][round % 3].clone();
        (0..rng.usize(300..900)).map(|_| rng.u8(range.clone())).collect::<Vec<_>>()
    }));
}

#[test]
fn pente_org_is_refused_by_its_size() {
    let board = Cause::BoardSize { columns: 19, rows: 19 };
    for tags in [
        "[Game \"Gomoku\"]\n[Site \"Pente.org\"]\n[Player 1 Name \"ann\"]\n[Player 1 Rating \"1600\"]",
        "[Game \"Pente\"]\r\n[Player 1 Name \"ann\"]\r\n[Player 2 Name \"bo\"]",
        "[Site \"https://pente.org/\"]",
        "\"[Site \"\"Pente.org\"\"]\"",
    ] {
        for moves in ["1. K10 L9 2. J11 M8 1-0", "1. K10 R16\n2. J11 M8"] {
            assert_eq!(refusal(format!("{tags}\n\n{moves}")).cause, board, "{tags}");
        }
    }
    let mixed = "[Site \"Pente.org\"]\n1. K10 L9 1-0\n\n[GameType \"61,15\"]\n1. h8 i9 0-1";
    assert_eq!(salvaged(mixed), ["2 h8 i9", "game 1: this board is 19x19, and only 15x15 is supported"]);
}

#[test]
fn a_heading_or_a_tag_that_names_another_board_or_game_is_refused_by_name() {
    let board = |side| Cause::BoardSize { columns: side, rows: side };
    let other = |name: &str| Cause::OtherGame(name.to_owned());
    for (heading, cause) in [
        ("[Board \"19x19\"]", board(19)),
        ("[Event \"gomoku.19x19\"]\n[Site \"example.org\"]", board(19)),
        ("[Size \"20\"]", board(20)),
        ("[Game \"Pente\"]", other("pente")),
        ("[Variant \"Connect6\"]", other("connect6")),
        ("19路棋盘", board(19)),
        ("十三路", board(13)),
        ("size: 20", board(20)),
        ("Go 19x19", board(19)),
        ("Board size: 20 × 20\n", board(20)),
        ("Gomoku 19x19\nBlack: Ann", board(19)),
        ("Game: Connect 6", other("connect6")),
        ("圍棋棋譜", other("圍棋")),
    ] {
        for moves in ["j10 k11 k10", "1. j10 k11 2. k10 1-0"] {
            assert_eq!(refusal(format!("{heading}\n{moves}")).cause, cause, "{heading}");
            assert_none_is_read([format!("{heading}\n{moves}")]);
        }
    }
    assert_none_is_read(["19x19\n1. j10 k11\n\n1. j10 k10", "j10 k11 k10\nPlayed on 19x19"]);
    assert_eq!(refusal(r#"{"puzzles": [{"boardSize": 19, "stones": "J10K11"}]}"#).cause, board(19));
    assert_eq!(refusal(r#"{"board_size": 19, "puzzles": [{"stones": "J10K11"}]}"#).cause, board(19));
    assert_eq!(
        salvaged("1. h8 h9\n\n19x19\n1. j10 k11\n\n15x15\n1. h8 i9"),
        ["1 h8 h9", "3 h8 i9", "game 2: line 3: this board is 19x19, and only 15x15 is supported"]
    );
}

#[test]
fn gomotur_is_refused_by_its_size() {
    for file in ["Kite\nWren\n9,9,10\n10,10,25\n", "kite.exe\r\nhomo-2\r\n0,19,0\r\n-1\r\n", "A1 B2\nC3\n7,7\n8,8"] {
        assert_eq!(refusal(file).cause, Cause::BoardSize { columns: 20, rows: 20 }, "{file}");
    }
}

#[test]
fn a_database_of_positions_is_refused_by_name() {
    let record = b"\x05\0\x02\x0f\x0f\x07\x07\0\0";
    // With 120 records it starts as the oldest libraries do.
    for count in [1, 120] {
        let file = [[count, 0, 0, 0].as_slice(), &record.repeat(count.into())].concat();
        assert_eq!(refusal(file).cause, Cause::PositionDatabase);
    }
    assert_eq!(refusal(b"\x04\x22\x4d\x18\x60\x40\x82(;B[hh])\0\0\0\0").cause, Cause::PositionDatabase);
}

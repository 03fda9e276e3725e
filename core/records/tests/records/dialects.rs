//! The ways that programs and people bend the formats, and the less common formats.

use gomoku_records::{Cause, Ending, NodeId, read};
use gomoku_rules::{RuleSet, Stone};

use crate::helpers::{game, library, message, moves, notes, point, refusal, set_up, won_by};

#[test]
fn every_format_puts_the_stones_on_the_same_points() {
    for input in [
        "2019,Cup=[Ann,Bo,+,8889AA7799,,-,]",
        "15\r\n15\r\n5\r\n7 7\r\n6 7\r\n5 9\r\n8 6\r\n6 8\r\n",
        "https://renjuportal.com/board?mvs=7776956886",
        "https://v1.renjuportal.com/board/?mv=7776956886",
        "v1.renjuportal.com/board/?lang=en&mv=7776956886#top",
        "https://example.org/board.html?id=a1b2c3&init_steps=h8_h9_j10_g7_i9",
        "{{C5}[甲][乙][先手胜];B(H,8);W(H,9);B(J,10);W(G,7);B(I,9)}",
        "<games><game><id>1</id><board>h8 h9 j10 g7 i9</board></game></games>",
        "[GameType \"60,15\"]\n1. h8 h9 2. j10 g7 3. i9",
        "1,h8,black\n2,h9,white\n3,j10,black\n4,g7,white\n5,i9,black",
    ] {
        assert_eq!(moves(input), "h8 h9 j10 g7 i9", "{input}");
    }
    assert_eq!(refusal("https://example.org/game?id=a1b2c3").cause, Cause::LinkWithoutMoves);
    assert_eq!(refusal("https://example.org/watch?mv=7776956886").cause, Cause::LinkWithoutMoves);
    assert_eq!(refusal("15 15 3 7 7 6 7").cause, Cause::Truncated);
    assert_eq!(refusal("20 20 1 7 7").cause, Cause::BoardSize { columns: 20, rows: 20 });
}

#[test]
fn points_in_a_heading_are_not_moves() {
    for heading in
        ["D4\n", "I13\n\n", "D4 ", "D4: ", "Kagetsu D4\n", "疏星４打　5a=7,11,g6,j7\n", "5A=g6,j7 ", "五手打點 g6 j7\n"]
    {
        for game in ["h8 h9 i9 g7", "1. h8 h9 2. i9 g7"].iter().take(if heading.ends_with('\n') { 2 } else { 1 }) {
            assert_eq!(moves(format!("{heading}{game}")), "h8 h9 i9 g7", "{heading:?} {game}");
        }
    }
    assert_eq!(moves("D4\nH8\nH9"), "d4 h8 h9");
    assert_eq!(moves("d4 h8 h9"), "d4 h8 h9");
}

#[test]
fn a_line_far_from_the_one_above_is_not_taken_to_go_on_from_it() {
    assert_eq!(refusal("c3 d5 f3 g6\nm12 k11 l9 j10").cause, Cause::UnclearGames);
    assert_eq!(moves("c3 d5 f3 g6\n\nm12 k11 l9 j10"), "c3 d5 f3 g6 | m12 k11 l9 j10");
    assert_eq!(moves("1. c3 d5 2. f3 g6\n3. m12 k11 4. l9"), "c3 d5 f3 g6 m12 k11 l9");
}

#[test]
fn lists_by_colour_are_a_set_up() {
    for input in [
        "Black: H8 G9\nWhite: H7 G8",
        "白：H7、G8\n黑：H8、G9",
        "黑子 h8 g9；白子 h7 g8",
        "Puzzle 3\nB: h8, g9\nW: h7, g8\nBlack to play",
    ] {
        assert_eq!(set_up(input), "h8 g9 / h7 g8", "{input}");
    }
    let record = game("Black: H8 G9\nWhite: H7\n1. a1 2. a2");
    assert_eq!((record.tree.to_move(NodeId::ROOT), record.tree.len()), (Stone::White, 3));
    assert_eq!(read(b"B: h8 g9\nW: h7\nB: a1 a2\nW: a3").unwrap().len(), 2);
    assert_eq!(moves("Black: H8\nWhite: I9\nBlack: J10"), "h8 i9 j10");
    assert_eq!(refusal("Black: H8 G9 I9").cause, Cause::Truncated);
}

#[test]
fn a_colour_out_of_turn_is_refused() {
    assert_eq!(
        message("黑H8 白G9 黑I7 黑J8 白G7"),
        "move 4: j8 is written as the wrong side's move, so a move before it is missing"
    );
    assert_eq!(refusal("W h8 B i9").cause, Cause::OutOfTurn(point("h8")));
    assert_eq!(refusal("h8 B i9 W j10 W").cause, Cause::OutOfTurn(point("j10")));
}

#[test]
fn labelled_fields_are_read_above_the_moves_or_below() {
    for input in [
        "Black: Ann Lee\nWhite: Bo\nRule: Renju\nResult: 0-1\n1. H8 2. G9",
        "黑方：Ann Lee　白方：Bo\n规则：有禁手\n\nh8 g9\n结果：白胜",
        "h8 g9\nBlack: Ann Lee, White: Bo\nrules: renju\nresult: W+",
    ] {
        let info = game(input).info;
        assert_eq!((&*info.black, &*info.white), ("Ann Lee", "Bo"), "{input}");
        assert_eq!(
            (info.rule, info.result, &*moves(input)),
            (Some(RuleSet::Renju), Some(won_by(Stone::White)), "h8 g9")
        );
    }
    let two = read(b"Black: Ann\nh8 i9\nBlack: Bo\nh8 h9").unwrap();
    assert_eq!([&two[0].info.black, &two[1].info.black], ["Ann", "Bo"]);
}

#[test]
fn a_diagram_is_a_set_up_unless_its_moves_are_given() {
    let diagram = |[empty, black, white]: [&str; 3], gap: &str| {
        let cell = |at| {
            [((7, 8), black), ((9, 9), black), ((7, 9), white)].iter().find(|it| it.0 == at).map_or(empty, |it| it.1)
        };
        let row =
            |row| format!("{row:02}{gap}{}\n", (0..15).map(|column| cell((column, row))).collect::<Vec<_>>().join(gap));
        (1..=15).rev().map(row).collect::<String>() + "  ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯ\n"
    };
    let boxed = diagram(["┼", "●", "○"], "");
    for input in
        [&boxed, &diagram([".", "X", "O"], " "), &diagram(["┼", "●", "○"], "─"), &format!("{boxed}Answer: g7 f6")]
    {
        assert_eq!(set_up(input), "h8 j9 / h9", "{input}");
    }
    assert_eq!(moves(format!("{boxed}h8 h9 j9")), "h8 h9 j9");
    assert_eq!(read(boxed.repeat(2).as_bytes()).unwrap().len(), 2);
    assert_eq!(refusal(boxed.replace('○', "②")).cause, Cause::Unexpected("②".into()));
    assert_eq!(refusal(boxed.split_once('\n').unwrap().1).cause, Cause::BoardSize { columns: 15, rows: 14 });
}

#[test]
fn playok_s_empty_slots_change_no_colours_and_its_offers_are_not_moves() {
    let tags = "[Black \"first\"]\n[White \"second\"]\n";
    let stray = game(format!("{tags}1. h8 c3 2. i8 white 3. -- c5 4. j8 g8 5. -- k8 6. c7 l8 1-0")).info;
    assert_eq!((&*stray.black, stray.result), ("first", Some(won_by(Stone::Black))));
    let offers = format!("{tags}1. h8 -- 2. i9 -- 3. j8 white 4. -- i8 5. i7 --\n6. g9 g9 7. -- i10 8. i11 1-0");
    assert_eq!(moves(&offers), "h8 i9 j8 i8 g9 i10 i11");
    assert_eq!(notes(&game(&offers), "h8 i9 j8 i8 g9").offers, [point("i7"), point("g9")]);
    assert_eq!(game(&offers).info.black, "first");
}

#[test]
fn rules_results_and_offers_are_read_as_other_programs_write_them() {
    let sgf = |root: &str| game(format!("(;GM[4]{root};B[hh];W[hg];B[jf];W[gi];B[ig])"));
    let rules = ["RU[0]", "RU[1]", "RU[4]"].map(|root| sgf(root).info.rule.unwrap());
    assert_eq!(rules, [RuleSet::Freestyle, RuleSet::ExactFive, RuleSet::Renju]);
    assert_eq!(sgf("RE[B+Draw]").info.result, Some(Ending { winner: None, by: None }));
    assert_eq!(notes(&sgf("SW[NO]5A[ii]"), "h8 h9 j10 g7 i9").offers, [point("i9"), point("i7")]);
    assert_eq!(game(library(&[0x78, 0x40])).info.rule, Some(RuleSet::Renju));
    let rif = r#"<rule id="1" name="Classic" category="1"/><tournament id="2" year="1999"/><game rule="1" tournament="2"><move>h8</move></game>"#;
    assert_eq!((game(rif).info.rule, &*game(rif).info.date), (Some(RuleSet::Renju), "1999"));
    let offline =
        game("<game><black>A &amp; B</black><rule>renju</rule><board>h8</board><winner>white</winner></game>").info;
    assert_eq!(
        (&*offline.black, offline.rule, offline.result),
        ("A & B", Some(RuleSet::Renju), Some(won_by(Stone::White)))
    );
}

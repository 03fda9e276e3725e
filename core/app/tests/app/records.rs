use gomoku_app::frame::{Cue, MarkKind, PageRow};
use gomoku_app::{Action, Device};

use crate::harness::{App, BLACK_FIVE};

const SGF: &str = r"(;GM[4]SZ[15]PB[Chan \] Tai]PW[Lee];B[hh]C[The centre]LB[aa:x](;W[ig];B[ii])(;W[hg]))";

fn shared(app: &mut App, format: &str) -> String {
    app.press(&[format]);
    match app.last_cue() {
        Cue::Share { text } | Cue::ShareFile { contents: text, .. } => text,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_record_opens_from_any_screen_with_its_names_comments_labels_and_variations() {
    let mut app = App::at("/settings");
    app.import("club.sgf", SGF);
    app.press(&["Next move"]);
    assert_eq!((app.board().title.as_str(), app.field("Comment").value.as_str()), ("Chan ] Tai – Lee", "The centre"));
    assert_eq!((app.marks(MarkKind::Plain), app.marks(MarkKind::Variation).len()), (vec!["x:a15".into()], 2));
    app.press(&["Next move", "Variation", "Share"]);
    assert_eq!(shared(&mut app, "Move text"), "h8 h9");
    let sgf = shared(&mut app, "SGF file");
    assert!([r"PB[Chan \] Tai]", "C[The centre]", "W[ig]", "W[hg]"].iter().all(|part| sgf.contains(part)), "{sgf}");
    app.press(&["Picture"]);
    let Cue::SharePicture { name, diagram } = app.last_cue() else { panic!("no picture") };
    assert_eq!((name.as_str(), diagram.stones[1].number), ("gomoku_20261225_1504.png", Some(2)));
}

#[test]
fn the_library_asks_the_shell_for_the_clipboard_or_a_file_and_takes_typed_moves() {
    let mut app = App::after(&["Study", "Paste"]);
    assert_eq!(app.last_cue(), Cue::Paste);
    app.press(&["Choose a file"]);
    assert_eq!(app.last_cue(), Cue::PickFile);
    app.submit("Open", "1. H8 I9 2. J10");
    assert_eq!(app.stones(), 3);
}

#[test]
fn a_game_travels_with_its_rules_result_and_swaps() {
    let mut app = App::after(&["Tournament practice", "Friend", "Chinese 2013", "Start game"]);
    app.play("h8 h9 i9");
    app.press(&["2", "Take Black"]);
    app.play("g7 i8 j10 j10 a1");
    app.press(&["Resign", "Resign", "Replay", "Share"]);
    let (sgf, psq) = (shared(&mut app, "SGF file"), shared(&mut app, "Piskvork file"));

    let mut other = App::new();
    other.import("game.psq", &psq);
    assert_eq!(other.stones(), 6);
    other.import("", &sgf);
    assert_eq!(other.board().title, "Player 2 – Player 1");
    assert!(other.status().detail.ends_with("Black resigned.") && other.board().subtitle.ends_with("Renju"));
    other.press(&["Previous move"]);
    assert_eq!(other.marks(MarkKind::Black), ["5:i8"]);
    other.press(&["Previous move", "Previous move"]);
    assert!(other.status().detail.ends_with("The players then changed colours."));
    other.press(&["Share"]);
    assert_eq!(shared(&mut other, "SGF file"), sgf);
}

#[test]
fn the_rule_set_is_the_one_that_the_moves_fit_until_the_player_changes_it() {
    let mut app = App::new();
    app.import("", "g8 a1 i8 a15 h7 o1 h9 o15 h8 a2 f8 a3 j8");
    assert_eq!((app.status().headline.as_str(), app.board().diagram.forbidden.len()), ("Black wins", 0));
    let rows = app.rows();
    let rules = rows.iter().find_map(|row| match row {
        PageRow::Picker { picker } if picker.label == "Rules" => Some(&picker.alternatives),
        _ => None,
    });
    let rules = rules.unwrap();
    assert!(rules[0].selected);
    assert!(rows.iter().any(|row| matches!(row, PageRow::Paragraph { text } if text.contains("names no rule"))));
    app.press(&[&rules[1].label]);
    assert!(app.board().diagram.forbidden.iter().any(|cross| cross.played));
}

#[test]
fn a_file_of_several_games_is_listed_and_a_game_makes_no_study_until_it_is_changed() {
    let mut app = App::new();
    app.import("round.sgf", "(;GM[4]SZ[15]PB[A]PW[B];B[hh])(;GM[4]SZ[15]PB[C]PW[D];B[hh];W[aa])");
    assert!(app.disk.is_empty());
    app.press(&["C – D", "Back", "C – D", "Back", "C – D"]);
    app.type_in("Black’s player", "C");
    assert_eq!((app.stones(), app.disk.len()), (2, 0));
    app.play("i9");
    assert_eq!((app.stones(), app.disk.len()), (3, 1));
    app.press(&["More", "Review this game"]);
    app.think();
    assert!(app.rows().iter().any(|row| matches!(row, PageRow::Chart { .. })));
}

#[test]
fn a_bad_record_names_the_cause_and_the_place_and_changes_nothing() {
    let mut app = App::at("/same-screen");
    app.press(&["Start game"]);
    app.play(BLACK_FIVE);
    let (disk, screen) = (app.disk.clone(), app.frame().screen);
    for (name, contents, notice) in [
        ("", "h8 i9 h8", "That could not be opened. Move 3: h8 is on a stone."),
        ("big.sgf", "(;GM[4]SZ[20];B[hh])", "This board is 20×20"),
        ("", "", "There are no moves in it."),
        ("cut.sgf", "(;GM[4]SZ[15];B[h", "cut.sgf could not be opened."),
    ] {
        app.import(name, contents);
        assert!(app.notice().contains(notice), "{}", app.notice());
    }
    app.act(Action::Unreadable { name: "gone.sgf".into(), cause: "No such file".into() });
    assert_eq!(app.notice(), "gone.sgf could not be opened. No such file");
    assert_eq!((&app.disk, app.frame().screen), (&disk, screen));
    app.act(Action::Configure { device: Device { locales: vec!["zh-HK".into()], utc_offset_seconds: 0 } });
    app.import("", "h8 i9 h8");
    assert!(app.notice().contains("第 3 手"), "{}", app.notice());
    app.act(Action::Back);
    assert_eq!(app.notice(), "");
}

#[test]
fn an_invitation_that_is_shared_to_the_app_is_not_taken_for_a_record() {
    let mut app = App::new();
    app.import("", "Play Gomoku with me. The code is ABC234: https://club.example/join/ABC234");
    assert!(app.command("Connect").is_some() && app.notice().is_empty(), "{}", app.notice());
}

#[test]
fn the_terminals_picture_is_of_the_position_in_view() {
    let mut app = App::with(&[], |_| {});
    app.import("", BLACK_FIVE);
    app.press(&["Previous move"; 6]);
    app.press(&["Share"]);
    let mut shorter = App::with(&[], |_| {});
    shorter.import("", "h8 a1 i8");
    shorter.press(&["Share"]);
    assert_eq!(shared(&mut app, "Picture"), shared(&mut shorter, "Picture"));
}

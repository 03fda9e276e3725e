use gomoku_app::frame::{MarkKind, PageRow};
use gomoku_app::{Action, BoardKey, File, Operation};

use crate::harness::App;

fn board(moves: &str) -> App {
    let mut app = App::after(&["Study", "New board"]);
    app.play(moves);
    app
}

#[test]
fn playing_elsewhere_makes_a_variation_that_is_kept() {
    let mut app = board("h8 h9 i9");
    app.press(&["Previous", "Previous"]);
    app.play("i7 g7");
    assert_eq!(app.status().headline, "Move 3 of 3 · Variation");

    let mut app = app.restarted();
    app.press(&["Study"]);
    app.act(Action::Press { command: app.cards().pop().unwrap().command });
    app.act(Action::Key { key: BoardKey::Later });
    assert_eq!(app.marks(MarkKind::White), ["A:h9", "B:i7"]);
    app.press(&["Next", "Variation"]);
    assert_eq!(app.status().detail, "White played i7.");
    app.press(&["More", "Make this the main line", "Previous"]);
    assert_eq!(app.marks(MarkKind::White), ["A:i7", "B:h9"]);
    app.press(&["Next", "More", "Delete from this move on", "Delete", "Next"]);
    assert_eq!((app.status().detail.as_str(), app.command("Variation")), ("White played h9.", None));
}

#[test]
fn an_untouched_board_leaves_no_file_and_a_deleted_study_none_either() {
    let mut app = board("");
    app.press(&["Back", "New board"]);
    assert!(app.disk.is_empty());
    app.play("h8");
    app.press(&["More"]);
    app.submit("Save", "a ] and a \\");
    assert_eq!((app.note().as_str(), app.disk.len()), ("a ] and a \\", 1));
    app.press(&["More", "Delete this study", "Delete"]);
    assert!(app.disk.is_empty() && app.command("New board").is_some());
}

#[test]
fn the_engine_shows_its_lines_and_says_forced_win_only_with_a_proof() {
    let mut app = board("h8 i9");
    app.press(&["Analyse"]);
    app.think_once(&mut None);
    assert_eq!((app.marks(MarkKind::Good).len(), app.marks(MarkKind::Plain).len()), (1, 2));
    assert!(app.note().contains('%') && !app.note().contains("Forced"), "{}", app.note());
    app.press(&["Stop"]);
    assert!(app.search.is_none());

    let mut app = board("e8 d8 f8 a1 g8 a15 h7 o1 h9 o15");
    app.press(&["Analyse"]);
    app.think();
    assert!(app.note().starts_with("Forced win for Black: h8 i8 "), "{}", app.note());
}

#[test]
fn a_position_is_set_up_and_played_on_against_the_computer() {
    let mut app = App::after(&["Study", "Set up a position"]);
    for point in ["h8", "h9", "a1", "a1"] {
        app.tap(point);
    }
    app.press(&["Place White"]);
    for point in ["c3", "c4", "c5"] {
        app.tap(point);
    }
    app.press(&["Let White start", "Done"]);
    assert_eq!((app.stones(), app.status().headline.as_str()), (5, "White to play"));
    app.press(&["Play on from here"]);
    app.play("c6 c7");
    let mut app = app.restarted();
    app.press(&["Continue"]);
    app.play("c2");
    assert_eq!((app.status().headline.as_str(), app.stones()), ("You win", 8));
}

#[test]
fn a_position_with_two_winners_is_refused() {
    let mut app = App::after(&["Study", "Set up a position"]);
    (1..=5).for_each(|row| app.tap(&format!("a{row}")));
    app.press(&["Place White"]);
    (1..=5).for_each(|row| app.tap(&format!("c{row}")));
    assert_eq!((app.command("Done"), app.status().detail.starts_with("Both sides have five")), (None, true));
}

#[test]
fn a_guessed_rule_set_does_not_change_under_later_moves() {
    let mut app = App::new();
    app.import("", "f8 a1 g8 a3 h6 a5 h7 a7");
    app.play("h8");
    let mut app = app.restarted();
    app.press(&["Study"]);
    app.act(Action::Press { command: app.cards().pop().unwrap().command });
    assert_eq!(
        (app.board().subtitle.as_str(), app.status().headline.as_str()),
        ("Exactly five (a guess)", "Move 9 of 9")
    );
}

#[test]
fn a_large_study_is_kept_and_a_change_to_it_writes_little() {
    let points = || (b'a'..=b'o').flat_map(|x| (b'a'..=b'o').map(move |y| format!("{}{}", x as char, y as char)));
    let replies =
        |first: &str| points().filter(|it| it != first).map(|it| ["(;W[", &it, "])"].concat()).collect::<String>();
    let lines: Vec<_> = points().take(100).map(|first| format!("(;B[{first}]{})", replies(&first))).collect();
    let mut app = App::new();
    app.import("book.sgf", &format!("(;GM[4]SZ[15]{})", lines.concat()));
    app.press(&["Next", "Next"]);
    app.effects.clear();
    app.play("h8 h9");
    app.press(&["Previous", "Previous", "Variation"]);
    app.play("j10");
    app.press(&["More"]);
    app.submit("Save", "Mine");
    app.press(&[
        "More",
        "Make this the main line",
        "Previous",
        "Variation",
        "More",
        "Delete from this move on",
        "Delete",
    ]);
    let written = |operation: &Operation| if let Operation::Save(_, text) = operation { text.len() } else { 0 };
    assert!(app.operations().iter().map(written).all(|bytes| bytes < 1000));
    let sgf = |app: &mut App| {
        app.press(&["Share", "SGF file"]);
        let contents = app.shared();
        app.press(&["Back"]);
        contents
    };
    let before = sgf(&mut app);
    assert!(before.contains("C[Mine]") && before.len() > 150_000);

    let mut app = app.restarted();
    app.press(&["Study", "book"]);
    assert!(sgf(&mut app) == before, "it has changed");
    app.press(&["More", "Delete this study", "Delete"]);
    assert_eq!(app.disk.len(), 0);
}

#[test]
fn a_very_long_comment_is_shown_in_part_and_kept_whole() {
    let comment = "黑勝".repeat(100_000);
    let mut app = App::new();
    app.import("essay.sgf", &format!("(;GM[4]SZ[15]C[{comment}];B[hh])"));
    app.act(Action::Key { key: BoardKey::Earlier });
    assert!(app.note().starts_with("This comment is too long") && app.note().ends_with("黑勝…"));
    assert!(app.note().len() < 31_000);
    app.effects.clear();
    app.play("a1");
    let is_small = |operation: &Operation| matches!(operation, Operation::Save(_, text) if text.len() < 1000);
    assert!(!app.operations().is_empty() && app.operations().iter().all(is_small));
    app.press(&["Previous", "More"]);
    assert!(!app.rows().iter().any(|row| matches!(row, PageRow::Field { field } if field.label == "Comment")));

    let mut app = app.restarted();
    app.press(&["Study", "essay", "Share", "SGF file"]);
    assert!(app.shared().contains(&comment) && app.shared().contains("B[ao]"));
}

#[test]
fn very_long_names_are_shown_in_part_and_kept_whole() {
    let name = "名".repeat(50_000);
    let record = format!("(;GM[4]SZ[15]GN[題{name}]PB[黑{name}]PW[白{name}]EV[賽{name}]DT[日{name}];B[hh])");
    let visit = |app: &mut App, labels: &[&str]| {
        for label in labels {
            app.press(&[label]);
            let screen = format!("{:?}", app.frame().screen);
            assert!(screen.matches('名').count() < 2000, "after {label}");
        }
    };
    let shown = format!("黑{}…", "名".repeat(199));
    let title = format!("{shown} – {}", shown.replace('黑', "白"));
    let mut app = App::new();
    app.import("both.sgf", &format!("{record}{}", record.replace("hh", "aa")));
    visit(&mut app, &["Add these to the database", &title, "More"]);
    app.fill("Black’s player", &shown);
    visit(&mut app, &["Back", "Share", "SGF file"]);
    assert!(['題', '黑', '白', '賽', '日'].iter().all(|first| app.shared().contains(&format!("[{first}{name}]"))));
    app.go_home();
    visit(&mut app, &["Study", "Database"]);
    assert!(app.cards().iter().any(|card| card.title == title));
}

#[test]
fn a_large_study_of_version_3_opens_with_its_changes() {
    let study = include_str!("../../../../tests/frozen/0.2.0/files/study-3.json");
    let library = include_str!("../../../../tests/frozen/0.2.0/files/library-1.json");
    let files = [("study-1.json", study), ("library-1.json", library)];
    let mut app = App::over(files.map(|(name, text)| (File::named(name).unwrap(), text.into())).into());
    app.press(&["Study", "Old", "Share", "SGF file"]);
    assert!(
        app.shared().replace('\n', "").ends_with("GN[Old](;B[hh]LB[ao:敗];W[hg]C[Best])(;B[aa]))"),
        "{}",
        app.shared()
    );
}

#[test]
fn a_study_can_be_named_and_a_guess_is_never_written_as_its_rule_set() {
    let mut app = App::new();
    app.import("", "h8 i9");
    app.play("a1");
    assert_eq!(app.board().subtitle, "Exactly five (a guess)");
    app.press(&["More"]);
    for (label, text) in [("Title", " Lesson  3 "), ("Black’s player", "陳大文")] {
        app.fill(label, text);
    }
    let mut app = app.restarted();
    app.press(&["Study"]);
    assert_eq!(app.details("陳大文 – White").last().unwrap(), "Lesson 3");
    app.press(&["陳大文 – White", "Share", "SGF file"]);
    assert!(app.shared().contains("GN[Lesson 3]") && !app.shared().contains("RU["));
}

#[test]
fn the_opening_book_follows_the_position_until_play_leaves_it() {
    let mut app = App::new();
    app.import("kagetsu.txt", "h8 h9 i9");
    app.press(&["More", "Show the opening book"]);
    let [best, others] = [MarkKind::Good, MarkKind::Plain].map(|kind| app.marks(kind));
    let (percent, point) = best[0].split_once(':').unwrap();
    let said = format!("White’s chances, by the opening book. The best is {point}, at {percent}.");
    assert!(app.note().ends_with(&said) && !others.is_empty(), "{}", app.note());
    app.play(point);
    assert!(app.note().contains("Black’s chances"), "{}", app.note());
    app.play("a1");
    assert_eq!(
        (app.note().as_str(), app.board().diagram.marks.len()),
        ("This position is not in the opening book.", 0)
    );
    app.press(&["Previous", "More", "Hide the opening book"]);
    assert_eq!((app.note().as_str(), app.board().diagram.marks.len()), ("", 0));
}

/// White resigned the main line, and makes five in the variation.
const RESIGNED: &str =
    "(;GM[4]SZ[15]RE[B+R];B[hh](;W[hg];B[ig])(;W[ao];B[ih];W[an];B[jh];W[am];B[kg];W[al];B[lh];W[ak]))";

/// What the study board shares in one format, without its line breaks.
fn shared_as(app: &mut App, format: &str) -> String {
    app.press(&["Share", format]);
    let contents = app.shared().replace('\n', "");
    app.press(&["Back"]);
    contents
}

#[test]
fn a_result_stays_with_its_line_when_another_is_promoted() {
    let mut app = App::new();
    app.import("game.sgf", RESIGNED);
    app.press(&["Next", "Next", "Variation", "More", "Make this the main line"]);
    let sgf = shared_as(&mut app, "SGF file");
    assert!(sgf.contains("RE[W+]") && sgf.ends_with("(;W[hg];B[ig]RESULT[B+R]))"), "{sgf}");

    let mut app = app.restarted();
    app.press(&["Study", "game", "Next", "Next", "Variation", "Next"]);
    assert!(app.status().detail.ends_with("White resigned."));
    app.press(&["More", "Make this the main line"]);
    let sgf = shared_as(&mut app, "SGF file");
    assert!(sgf.contains("RE[B+R]") && !sgf.contains("RESULT"), "{sgf}");
}

#[test]
fn a_line_that_is_extended_or_cut_does_not_keep_the_result() {
    let mut app = App::new();
    app.import("", "(;GM[4]SZ[15]RE[B+R];B[hh];W[hg];B[ig])");
    app.play("a1");
    assert_eq!(app.status().detail, "White played a1.");
    assert!(shared_as(&mut app, "SGF file").ends_with("SZ[15];B[hh];W[hg];B[ig]RESULT[B+R];W[ao])"));
    app.press(&["More", "Delete from this move on", "Delete"]);
    assert!(shared_as(&mut app, "SGF file").ends_with("RE[B+R];B[hh];W[hg];B[ig])"));
    app.press(&["More", "Delete from this move on", "Delete"]);
    let mut app = app.restarted();
    app.press(&["Study", "Study"]);
    assert!(shared_as(&mut app, "SGF file").ends_with("SZ[15];B[hh];W[hg])"));
}

#[test]
fn a_picture_has_the_result_of_the_line_that_it_shows() {
    let mut app = App::with(&[], |_| {});
    app.import("", RESIGNED);
    app.press(&["Next"; 3]);
    assert!(shared_as(&mut app, "Picture").contains("1–0"));
    app.press(&["Previous", "Variation"]);
    assert!(!shared_as(&mut app, "Picture").contains("1–0"));
    app.press(&["Next"; 8]);
    assert!(shared_as(&mut app, "Picture").contains("0–1"));
}

#[test]
fn the_result_of_any_line_can_be_edited() {
    let mut app = App::new();
    app.import("", "(;GM[4]SZ[15]RE[B+R];B[hh](;W[hg])(;W[ig]))");
    app.press(&["More", "Black wins", "Back"]);
    assert!(shared_as(&mut app, "SGF file").contains("RE[B+R]"));
    app.press(&["More", "Draw", "Back", "Next", "Next", "Variation", "More", "White wins", "Back"]);
    assert!(shared_as(&mut app, "SGF file").ends_with("RE[0];B[hh](;W[hg])(;W[ig]RESULT[W+]))"));
    app.press(&["More", "Not stated", "Back", "Variation", "More", "Not stated", "Back"]);
    assert!(shared_as(&mut app, "SGF file").ends_with("SZ[15];B[hh](;W[hg])(;W[ig]))"));
}

#[test]
fn a_result_that_has_been_played_past_can_be_removed() {
    let mut app = App::new();
    app.import("", "h8 h9 i8 g8 j8");
    app.press(&["More", "White wins", "Back"]);
    app.play("k8");
    app.press(&["Previous"]);
    assert!(app.status().detail.contains("White wins"));
    app.press(&["More", "Not stated", "Back"]);
    assert_eq!(app.status().detail, "Black played j8.");
    assert!(!shared_as(&mut app, "SGF file").contains("W+"));
}

#[test]
fn a_line_that_the_referee_has_decided_offers_no_other_result() {
    let five = "h8 a1 i8 a2 j8 a3 k9 a4 l8 a5";
    let mut app = App::new();
    app.import("", five);
    app.press(&["Previous", "More"]);
    assert!(["Black wins", "Draw", "Remove the stated result"].iter().all(|label| app.command(label).is_none()));
    app.press(&["Back"]);
    assert!(shared_as(&mut app, "SGF file").contains("RE[W+]"));

    let mut app = App::new();
    app.import("", &format!("{five} 1-0"));
    app.press(&["More", "Remove the stated result", "Back"]);
    assert!(shared_as(&mut app, "SGF file").contains("RE[W+]"));
}

#[test]
fn a_large_study_of_version_4_opens_with_the_results_of_its_lines() {
    let study = include_str!("../../../../tests/frozen/0.3.0/files/study-4.json");
    let library = include_str!("../../../../tests/frozen/0.3.0/files/library-2.json");
    let files = [("study-1.json", study), ("library-1.json", library)];
    let mut app = App::over(files.map(|(name, text)| (File::named(name).unwrap(), text.into())).into());
    app.press(&["Study", "Results"]);
    let sgf = shared_as(&mut app, "SGF file");
    assert!(sgf.ends_with("GN[Results];B[hh](;W[hg]RESULT[B+T];B[aa])(;W[ig]RESULT[W+R]))"), "{sgf}");
}

fn arranged() -> App {
    let mut app = App::after(&["Study", "Set up a position"]);
    app.tap("h8");
    app.tap("a15");
    app.press(&["Place White"]);
    app.tap("h9");
    app.press(&["Let White start"]);
    app
}

#[test]
fn a_position_that_is_being_set_up_is_kept_as_one_study() {
    for way_out in [["Back"].as_slice(), &["Done", "Back"]] {
        let mut app = arranged();
        app.press(way_out);
        assert_eq!(app.disk.len(), 1);
        app.press(&["Study"]);
        assert!(shared_as(&mut app, "SGF file").ends_with("AB[hh][aa]AW[hg]PL[W])"));
    }
}

#[test]
fn clearing_a_position_is_asked_about() {
    let mut app = arranged();
    app.press(&["Clear", "Keep the stones"]);
    assert_eq!((app.stones(), app.disk.len()), (3, 1));
    app.press(&["Clear", "Clear"]);
    assert_eq!((app.stones(), app.disk.len()), (0, 0));
}

#[test]
fn a_reload_brings_back_the_position_that_was_being_set_up() {
    let before = arranged();
    let mut app = before.restarted();
    app.act(Action::Reopen { route: before.route() });
    assert_eq!((app.stones(), app.status().note), (3, before.status().note));
    app.tap("c3");
    app.press(&["Done"]);
    assert_eq!((app.stones(), app.disk.len()), (4, 1));

    // Once the study has moves, that same place must not write over it.
    app.play("d4");
    let mut app = app.restarted();
    app.act(Action::Reopen { route: before.route() });
    app.wait(1);
    app.tap("e5");
    assert_eq!((app.stones(), app.disk.len()), (5, 2));
}

#[test]
fn the_explorer_lists_the_latest_game_first_and_scores_one_that_ends_in_five() {
    let mut app = App::new();
    let games = [("A", "25 April 2024"), ("B", ""), ("C", "2013.01.02"), ("D", "2019年6月1日")];
    let five = "B[hh];W[aa];B[ih];W[ab];B[jh];W[ac];B[kh];W[ad];B[lh]";
    app.import("club.sgf", &games.map(|(name, date)| format!("(;PB[{name}]PW[Z]DT[{date}];{five})")).concat());
    app.press(&["Add these to the database"]);
    let mut app = app.restarted();
    app.press(&["Study", "Database", "Only some games", "Black wins"]);
    let listed: Vec<_> = app.cards().into_iter().map(|card| card.title).filter(|title| title.ends_with('Z')).collect();
    assert_eq!(listed, ["A – Z", "D – Z", "C – Z", "B – Z"]);
}

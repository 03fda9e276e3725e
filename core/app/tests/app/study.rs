//! The study board, and the other screens of the Study tab.

mod engine;
mod moves;
mod notes;
mod results;
mod routes;
mod setting_up;

use gomoku_app::frame::{MoveLine, MoveToken, PageRow};
use gomoku_app::{Action, File, Operation};

use crate::harness::App;

fn board(moves: &str) -> App {
    let mut app = App::after(&["Study", "New board"]);
    app.play(moves);
    app
}

/// Opens the newest of the saved studies.
fn open_latest(app: &mut App) {
    app.visit("/study");
    let card = app.cards().into_iter().find(|card| card.thumbnail.is_some()).expect("there is no study");
    app.act(Action::Press { command: card.command });
}

/// The lines of moves in the pane with this title.
fn lines(app: &App, pane: &str) -> Vec<MoveLine> {
    let rows = app.pane(pane).sections.into_iter().flat_map(|section| section.rows);
    rows.flat_map(|row| if let PageRow::Moves { moves } = row { moves.lines } else { Vec::new() }).collect()
}

fn tap_token(app: &mut App, token: &MoveToken) {
    app.act(Action::Press { command: token.command.clone() });
}

/// The length of each file that has been saved since the effects were cleared.
fn saves(app: &App) -> Vec<usize> {
    let length = |operation| if let Operation::Save(_, text) = operation { Some(text.len()) } else { None };
    app.operations().into_iter().filter_map(length).collect()
}

/// SGF for a library of 225 moves for each of these first moves: the move itself, and every reply.
fn library(first_moves: usize) -> String {
    let points = || ('a'..='o').flat_map(|x| ('a'..='o').map(move |y| format!("{x}{y}")));
    let replies =
        |first: &str| points().filter(|it| it != first).map(|it| ["(;W[", &it, "])"].concat()).collect::<String>();
    let lines: Vec<_> = points().take(first_moves).map(|first| format!("(;B[{first}]{})", replies(&first))).collect();
    format!("(;GM[4]SZ[15]{})", lines.concat())
}

#[test]
fn an_untouched_board_leaves_no_file_and_a_deleted_study_none_either() {
    let mut app = board("");
    app.press(&["Back", "New board"]);
    assert!(app.disk.is_empty());
    app.play("h8");
    assert_eq!(app.disk.len(), 1);
    app.press(&["More", "Delete this study", "Delete"]);
    assert!(app.work().is_empty() && app.command("New board").is_some());
}

#[test]
fn a_guessed_rule_set_does_not_change_under_later_moves() {
    let mut app = App::new();
    app.import("", "f8 a1 g8 a3 h6 a5 h7 a7");
    app.play("h8");
    let mut app = app.restarted();
    open_latest(&mut app);
    assert_eq!(
        (app.board().subtitle.as_str(), app.status().headline.as_str()),
        ("Exactly five (a guess)", "Move 9 of 9")
    );
}

#[test]
fn a_large_study_is_kept_and_a_change_to_it_writes_little() {
    let mut app = App::new();
    app.import("book.sgf", &library(100));
    app.press(&["Next move", "Next move"]);
    app.effects.clear();
    app.play("h8 h9");
    app.press(&["Previous move", "Previous move", "Variation"]);
    app.play("j10");
    app.type_in("Comment", "Mine");
    app.press(&[
        "More",
        "Make this the main line",
        "Previous move",
        "Variation",
        "More",
        "Delete from this move on",
        "Delete",
    ]);
    assert!(saves(&app).iter().all(|&bytes| bytes < 1000));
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
    assert_eq!(app.work().len(), 0);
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
    visit(&mut app, &["Add these to the database", &title]);
    app.type_in("Black’s player", &shown);
    visit(&mut app, &["Share", "SGF file"]);
    assert!(['題', '黑', '白', '賽', '日'].iter().all(|first| app.shared().contains(&format!("[{first}{name}]"))));
    app.go_home();
    visit(&mut app, &["Study", "Database"]);
    assert_eq!(app.table("Games")[0][0], title);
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
    for (label, text) in [("Title", " Lesson  3 "), ("Black’s player", "陳大文")] {
        app.type_in(label, text);
    }
    let mut app = app.restarted();
    app.press(&["Study"]);
    assert_eq!(app.details("陳大文 – White").last().unwrap(), "Lesson 3");
    app.press(&["陳大文 – White", "Share", "SGF file"]);
    assert!(app.shared().contains("GN[Lesson 3]") && !app.shared().contains("RU["));
}

/// What the study board shares in one format, without its line breaks.
fn shared_as(app: &mut App, format: &str) -> String {
    app.press(&["Share", format]);
    let contents = app.shared().replace('\n', "");
    app.press(&["Back"]);
    contents
}

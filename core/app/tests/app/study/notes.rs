//! The comment, and the form about a study.

use gomoku_app::Action;

use super::{board, library, open_latest, saves, shared_as};
use crate::harness::App;

#[test]
fn a_comment_keeps_its_line_breaks_and_stays_with_its_move() {
    let text = "a ] and a \\\n\nthen more";
    let mut app = board("h8 i9");
    app.type_in("Comment", text);
    app.press(&["Previous move"]);
    assert_eq!(app.field("Comment").value, "");
    app.type_in("Comment", "First");

    let mut app = app.restarted();
    open_latest(&mut app);
    assert_eq!(app.field("Comment").value, text);
    app.press(&["Previous move"]);
    assert_eq!(app.field("Comment").value, "First");
}

#[test]
fn every_field_of_the_form_is_kept_without_a_button() {
    let mut app = board("h8");
    for (label, text) in [("Title", "Final "), ("Black’s player", "Ann"), ("White’s player", "Bo"), ("Comment", "Good")]
    {
        app.type_in(label, text);
    }
    app.press(&["Draw"]);
    assert!(app.fields().iter().all(|field| field.button.is_none()));
    assert_eq!(app.field("Title").value, "Final ");
    let mut app = app.restarted();
    open_latest(&mut app);
    assert!(shared_as(&mut app, "SGF file").ends_with("GN[Final]PB[Ann]PW[Bo]RE[0];B[hh]C[Good])"));
}

#[test]
fn a_study_that_opens_over_another_shows_nothing_that_was_typed_there() {
    let mut app = board("h8");
    app.type_in("Comment", "Mine");
    app.type_in("Title", "Under");
    app.import("over.txt", "h8 i9");
    assert_eq!((app.field("Comment").value, app.field("Title").value), (String::new(), "over".to_owned()));
    app.press(&["Back"]);
    assert_eq!((app.field("Comment").value, app.field("Title").value), ("Mine".to_owned(), "Under".to_owned()));
}

fn type_slowly(app: &mut App, text: &str) {
    for end in 1..=text.len() {
        app.type_in("Comment", &text[..end]);
        app.wait(100);
    }
}

#[test]
fn a_study_of_many_moves_is_not_written_at_every_key_and_loses_none_of_them() {
    let typed = |ending: &dyn Fn(&mut App)| {
        let mut app = App::new();
        app.import("book.sgf", &library(8));
        app.effects.clear();
        type_slowly(&mut app, "Ten keys..");
        assert!(saves(&app).is_empty());
        ending(&mut app);
        let mut app = app.restarted();
        open_latest(&mut app);
        app.field("Comment").value
    };
    assert_eq!(typed(&|app| app.wait(1000)), "Ten keys..");
    assert_eq!(typed(&|app| app.press(&["Next move"])), "Ten keys..");
    assert_eq!(typed(&|app| app.press(&["Back"])), "Ten keys..");
    assert_eq!(typed(&|app| app.act(Action::Visible { visible: false })), "Ten keys..");
    assert_eq!(typed(&|app| *app = app.resumed()), "Ten keys..", "the app was killed");
}

#[test]
fn typing_in_a_library_keeps_only_the_last_state_of_the_comment() {
    let mut app = App::new();
    app.import("book.sgf", &library(100));
    app.effects.clear();
    type_slowly(&mut app, "Twenty keys in a row");
    let saves = saves(&app);
    assert_eq!((saves.len(), saves[19] - saves[0]), (20, 19));
    assert_eq!(app.resumed().field("Comment").value, "Twenty keys in a row");
}

#[test]
fn a_very_long_comment_is_edited_in_parts_and_kept_whole() {
    let comment = "黑勝".repeat(100_000);
    let mut app = App::new();
    app.import("essay.sgf", &format!("(;GM[4]SZ[15]C[{comment}];B[hh])"));
    app.press(&["Previous move"]);
    let first = app.field("Comment").value;
    assert!(first.len() < 17_000 && comment.starts_with(&first));
    app.effects.clear();
    app.play("a1");
    assert!(matches!(saves(&app)[..], [0..1000]));

    app.press(&["Previous move", "Next page"]);
    let second = app.field("Comment").value;
    for added in ["1", "12", "123"] {
        app.type_in("Comment", &format!("{added}{second}"));
    }
    assert_eq!(saves(&app).len(), 2);
    app.wait(2000);
    let mut app = app.resumed();
    let sgf = shared_as(&mut app, "SGF file");
    assert!(sgf.contains(&format!("C[{first}123{}]", &comment[first.len()..])) && sgf.contains("B[ao]"));
}

#[test]
fn a_long_text_that_is_pasted_is_kept_once_across_a_restart() {
    let essay = "word ".repeat(10_000) + "end";
    let mut app = board("h8");
    app.type_in("Comment", &essay);
    assert_eq!(app.field("Comment").value, essay);
    assert!(shared_as(&mut app.resumed(), "SGF file").ends_with(&format!("C[{essay}])")));
}

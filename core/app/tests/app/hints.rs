use gomoku_app::frame::{MarkKind, RowKind};
use gomoku_app::{Action, BoardKey, TouchPhase};

use crate::harness::{App, point_at};

fn friends(moves: &str) -> App {
    let mut app = App::after(&["Same screen", "Start game"]);
    app.play(moves);
    app
}

/// A tournament game with these black stones, and Black to move.
fn with_black(black: &str, white: &str) -> App {
    let mut app = App::after(&["Tournament practice", "Friend", "Start game"]);
    let white = white.split_whitespace().chain(["a1", "a15", "o1", "o15", "c1", "c15", "m1", "m15"]);
    black.split(' ').zip(white).for_each(|(black, white)| app.play(&format!("{black} {white}")));
    app
}

fn rows(app: &App, kind: RowKind) -> Vec<String> {
    let rows = app.board().diagram.rows.into_iter().filter(|row| row.kind == kind);
    rows.map(|row| row.spots.into_iter().map(|spot| point_at(spot).to_string()).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn a_hint_is_a_nudge_then_the_stones_then_the_point() {
    let mut app = friends("a1 d8 a15 e8 o1 g8 o15 h8");
    app.press(&["Hint"]);
    app.think();
    assert_eq!((app.note().as_str(), rows(&app, RowKind::Noted)), ("White has a broken four.", vec![]));
    app.press(&["Show stones"]);
    assert_eq!((rows(&app, RowKind::Noted), app.board().crosshair), (vec!["d8 e8 g8 h8".into()], None));
    app.press(&["Show point"]);
    assert_eq!(app.announcement().unwrap(), "White has a broken four. Play f8.");
    app.tap("f8");
    assert_eq!((app.stones(), app.note().as_str(), app.command("Hint").is_some()), (9, "", true));
}

#[test]
fn hints_follow_the_checklist() {
    for (moves, nudge) in [
        ("", "Begin near the centre"),
        ("h8 a1 i8 a2 j8 a3 k8 a4", "You can make five now."),
        ("a1 d8 a15 e8 o1 f8 o15 g8", "White has an open four, and five cannot be stopped."),
        ("h8 b2 i8 b3 j8 b4", "You have an open three"),
        ("e8 d8 f8 a1 g8 a15 h7 o1 h9 o15", "One stone makes two threats"),
        ("a1 h8 a15 i8 o1 j8", "White has an open three."),
        ("h8 h9 i9 g7 j8", "Black threatens to win with threes and fours."),
    ] {
        let mut app = friends(moves);
        app.press(&["Hint"]);
        app.think();
        app.assert_fits_a_small_phone();
        assert!(app.note().starts_with(nudge), "{moves}: {}", app.note());
    }
}

#[test]
fn a_move_drops_the_hint_that_was_being_looked_for() {
    let mut app = friends("h8 h9");
    app.press(&["Hint"]);
    (0..2).for_each(|_| app.tap("i9"));
    assert_eq!((app.search.is_some(), app.note().as_str()), (false, ""));
}

#[test]
fn the_overlay_names_the_shapes_of_both_sides() {
    let mut app = friends("h8 a1 i8 a2 j8 a3 o15 a5");
    assert!(app.board().diagram.tags.is_empty());
    app.press(&["Show the shapes"]);
    let names: Vec<_> = app.board().diagram.tags.into_iter().map(|tag| tag.text).collect();
    assert_eq!(names, ["open three", "broken four"]);
    app.play("o13");
    assert!(app.announcement().unwrap().ends_with("Black has an open three, h8–j8. White has a broken four, a1–a5."));
}

#[test]
fn a_long_press_says_why_a_point_is_forbidden_or_is_not_and_places_nothing() {
    for (black, white, words, kind, lines) in [
        ("g8 i8 h7 h9", "", "a double three", RowKind::Foul, 2),
        ("e8 g8 i8 k8", "", "a double four", RowKind::Foul, 2),
        ("e8 f8 g8 i8 j8", "", "an overline", RowKind::Foul, 1),
        ("e8 f8 g8 h7 h9", "d8", "is a four-three", RowKind::Noted, 2),
        ("d8 e8 f8 g8 h7 h9 g7 i9", "", "exactly five wins", RowKind::Win, 1),
        ("g8 i8 h7 h9", "e8 k8", "no room for an open four", RowKind::Void, 1),
        ("d8 g8 i8 l8 h7 h9", "", "would make six", RowKind::Void, 1),
        ("f8 i8 h9 h10 g5 g6 g7", "g4", "its open-four point g8 is forbidden", RowKind::Void, 1),
        ("f8 i8 h9 h10 g4 g5 g6 g7", "g3", "its open-four point g8 makes five", RowKind::Void, 1),
    ] {
        let mut app = with_black(black, white);
        let stones = app.stones();
        app.tap("h8");
        app.touch(TouchPhase::Down, "h8", 0.0);
        app.wait(600);
        app.touch(TouchPhase::Up, "h8", 0.0);
        app.assert_fits_a_small_phone();
        assert!(app.status().detail.contains(words), "{black}: {:?}", app.status());
        assert_eq!((app.stones(), rows(&app, kind).len()), (stones, lines), "{black}");
        assert_eq!(app.marks(MarkKind::Bad).len(), usize::from(words.contains("g8")));
    }
}

#[test]
fn a_slow_tap_on_an_ordinary_point_still_places_and_a_key_asks_too() {
    let mut app = with_black("g8 i8 h7 h9", "");
    app.tap("h8");
    app.act(Action::Key { key: BoardKey::Explain });
    assert!(app.announcement().unwrap().starts_with("h8 is forbidden"));
    app.tap("c3");
    app.touch(TouchPhase::Down, "c3", 0.0);
    app.wait(2000);
    app.touch(TouchPhase::Up, "c3", 0.0);
    assert_eq!(app.stones(), 9);
}

#[test]
fn a_hint_in_a_lost_position_offers_undo_and_no_point() {
    let mut app = App::after(&["Computer", "Start game"]);
    app.play("a1 h8 a3 i8 a5 j8 a7 k8");
    app.press(&["Hint"]);
    app.think();
    app.press(&["Show stones"]);
    assert!(app.note().contains("Undo to try another way.") && app.command("Show point").is_none(), "{}", app.note());
}

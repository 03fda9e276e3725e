use gomoku_app::TouchPhase::{Cancel, Down, Drag, Up};
use gomoku_app::frame::{Cue, Occasion};
use gomoku_app::{Action, BoardKey};
use gomoku_rules::Point;

use crate::harness::App;

fn table() -> App {
    App::after(&["Same screen", "Start game"])
}

fn previewed(app: &App) -> Option<String> {
    app.controls().into_iter().find_map(|(label, _)| Some(label.strip_prefix("Place at ")?.to_owned()))
}

#[test]
fn a_slightly_misplaced_tap_is_previewed_adjusted_and_confirmed() {
    let mut app = table();
    app.touch(Down, "h8", 0.6);
    app.touch(Up, "h8", 0.6);
    assert_eq!((previewed(&app).as_deref(), app.stones()), (Some("i8"), 0));
    app.tap("h8");
    assert_eq!((previewed(&app).as_deref(), app.stones()), (Some("h8"), 0));
    app.press(&["Place at h8"]);
    assert_eq!((app.status().headline.as_str(), app.board().crosshair), ("White to play", None));
}

#[test]
fn every_point_is_hit_where_it_is_drawn() {
    let mut app = table();
    for point in Point::all().map(|point| point.to_string()) {
        for right in [-0.45, 0.45] {
            app.touch(Down, &point, right);
            assert_eq!(previewed(&app), Some(point.clone()));
        }
    }
}

#[test]
fn dragging_away_and_back_does_not_confirm_but_a_wobble_does() {
    let mut app = table();
    app.tap("h8");
    for (phase, right) in [(Down, 0.0), (Drag, 2.0), (Drag, 0.0), (Up, 0.0)] {
        app.touch(phase, "h8", right);
    }
    assert_eq!(app.stones(), 0);
    for (phase, right) in [(Down, 0.4), (Drag, 0.6), (Up, 0.6)] {
        app.touch(phase, "h8", right);
    }
    assert_eq!(app.announcement().unwrap(), "Black played h8.");
}

#[test]
fn a_tap_on_a_stone_changes_nothing() {
    let mut app = table();
    app.play("h8");
    let (before, effects) = (app.frame(), app.effects.len());
    app.play("h8");
    assert_eq!((app.frame().screen, app.frame().cues, app.effects.len()), (before.screen, before.cues, effects));
}

#[test]
fn one_tap_places_unless_it_is_cancelled_or_leaves_the_board() {
    let mut app = App::at("/settings");
    app.press(&["One-tap placing"]);
    app.visit("/game/new/exact-five/friend");
    for (phase, right) in
        [(Down, 0.0), (Cancel, 0.0), (Up, 0.0), (Down, 0.0), (Drag, 9.0), (Up, 9.0), (Down, 0.0), (Up, f32::NAN)]
    {
        app.touch(phase, "h8", right);
    }
    assert_eq!((app.stones(), app.board().crosshair), (0, None));
    app.tap("h8");
    assert_eq!(app.stones(), 1);
}

#[test]
fn keys_cross_stones_and_stop_at_the_edge() {
    let mut app = table();
    let mut press = |key, times| (0..times).for_each(|_| app.act(Action::Key { key }));
    press(BoardKey::Enter, 3);
    press(BoardKey::Left, 1);
    press(BoardKey::Right, 20);
    press(BoardKey::Down, 2);
    press(BoardKey::Up, 1);
    assert_eq!((app.stones(), previewed(&app).as_deref()), (1, Some("o7")));
}

#[test]
fn the_second_half_of_a_double_tap_does_nothing() {
    let mut app = App::new();
    let twice = |app: &mut App, label| {
        let command = app.command(label).unwrap();
        (0..2).for_each(|_| app.act(Action::Press { command: command.clone() }));
    };
    twice(&mut app, "Tournament practice");
    assert_eq!(app.frame().place.depth, 1);
    app.press(&["Friend", "Start game"]);
    app.play("h8 h9 i9 g7");
    app.tap("j10");
    twice(&mut app, "Place at j10");
    app.press(&["More"]);
    twice(&mut app, "Pass");
    assert_eq!((app.stones(), app.status().detail.as_str(), app.frame().prompt), (5, "White passed.", None));
}

#[test]
fn cues_are_numbered_without_gaps_and_obey_the_settings() {
    let mut app = table();
    app.play("h8");
    let cues = app.frame().cues;
    assert_eq!(cues.iter().map(|each| each.number).collect::<Vec<_>>(), [1, 2, 3, 4]);
    assert!(cues.iter().any(|each| each.cue == Cue::Sound { occasion: Occasion::Stone }));
    app.press(&["Settings", "Sound", "Haptics", "Back"]);
    app.play("i9");
    let later: Vec<_> = app.frame().cues.into_iter().skip(4).map(|each| (each.number, each.cue)).collect();
    assert_eq!(later, [(5, Cue::Announce { text: "White played i9.".into() })]);
}

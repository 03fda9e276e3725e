//! The second half of a double tap lands on whatever the first has brought there.

use gomoku_app::Action;

use crate::harness::{App, BLACK_FIVE};

fn in_game() -> App {
    let mut app = App::after(&["Same screen", "Start game"]);
    app.look();
    app
}

#[test]
fn a_control_takes_no_tap_until_it_has_been_there_for_350_ms() {
    for (delay, route) in [(160, "/same-screen"), (349, "/same-screen"), (350, "/")] {
        let mut app = App::new();
        app.look();
        app.tap_after(0, "Same screen");
        app.tap_after(delay, "Back");
        assert_eq!(app.route(), route, "after {delay} ms");
    }
}

#[test]
fn a_tap_counts_from_when_the_finger_came_down() {
    let mut app = App::new();
    app.look();
    app.tap_after(0, "Same screen");
    app.wait(600);
    app.act(Action::Tap { command: app.command("Back").unwrap(), held_ms: 400 });
    assert_eq!(app.route(), "/same-screen");
    app.act(Action::Tap { command: app.command("Back").unwrap(), held_ms: 200 });
    assert_eq!(app.route(), "/");
}

#[test]
fn a_double_tap_on_back_goes_back_once() {
    let mut app = App::at("/openings");
    app.look();
    app.tap_after(0, "Back");
    app.tap_after(160, "Back");
    assert_eq!(app.route(), "/tournament");
}

#[test]
fn a_double_tap_turns_a_switch_once() {
    let mut app = App::at("/settings");
    app.look();
    app.tap_after(0, "Sound");
    let once = app.rows();
    app.tap_after(160, "Sound");
    assert_eq!(app.rows(), once);
    app.tap_after(200, "Sound");
    assert_ne!(app.rows(), once);
}

#[test]
fn the_result_is_not_skipped_by_a_second_tap_on_place() {
    let mut app = in_game();
    app.play(BLACK_FIVE.strip_suffix(" l8").unwrap());
    app.tap("l8");
    app.model.present();
    app.tap_after(0, "Place at l8");
    app.tap_after(160, "Rematch");
    assert_eq!(app.stones(), 9);
}

#[test]
fn previewing_then_placing_stepping_and_changing_tabs_are_instant() {
    let mut app = in_game();
    for point in ["h8", "h9", "i9"] {
        app.tap(point);
        app.model.present();
        app.tap_after(20, &format!("Place at {point}"));
    }
    assert_eq!(app.stones(), 3);

    app.import("line.txt", "h8 i9 j10 k11");
    app.look();
    let [previous, next] = ["Previous move", "Next move"];
    for label in [previous, previous, previous, next] {
        app.tap_after(20, label);
    }
    assert_eq!(app.stones(), 2);

    app.go_home();
    app.look();
    app.tap_after(20, "Learn");
    app.tap_after(20, "You");
    assert_eq!(app.route(), "/you");
}

#[test]
fn a_second_tap_on_start_does_not_reach_the_board_under_it() {
    let mut app = App::at("/same-screen");
    app.look();
    app.tap_after(0, "Start game");
    app.wait(160);
    app.tap("h1");
    assert_eq!(app.board().crosshair, None);
    app.wait(200);
    app.tap("h1");
    assert!(app.board().crosshair.is_some());
}

#[test]
fn a_clock_that_is_put_back_locks_nothing() {
    let mut app = App::new();
    app.look();
    app.now -= 3_600_000;
    app.tap_after(0, "Same screen");
    assert_eq!(app.route(), "/same-screen");
}

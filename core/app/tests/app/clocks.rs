use std::time::Duration;

use gomoku_app::{Action, File};

use crate::harness::{App, assert_keeps_fields};

fn friends(clock: &str) -> App {
    App::after(&["Tournament practice", "Friend", clock, "Start game"])
}

fn clocks(app: &App) -> Vec<String> {
    app.board().near.seats.into_iter().map(|seat| seat.clock.unwrap().text).collect()
}

#[test]
fn a_turn_clock_starts_with_the_first_stone_and_ends_the_game_at_zero() {
    let mut app = friends("90 seconds");
    app.wait(200_000);
    app.play("h8");
    app.wait(89_000);
    assert_eq!(clocks(&app), ["1:30", "0:01"]);
    app.play("h9");
    assert_eq!(clocks(&app), ["1:30", "1:30"]);
    app.wait(90_000);
    assert_eq!((app.status().headline.as_str(), app.command("Undo")), ("White wins", None));
    assert!(app.status().detail.contains("time"), "{:?}", app.status());
}

#[test]
fn main_time_runs_down_and_gains_its_increment() {
    let mut app = friends("15+5");
    app.play("h8");
    app.wait(20_000);
    app.play("h9");
    app.wait(65_000);
    assert_eq!(clocks(&app), ["14:00", "14:45"]);
}

#[test]
fn undo_takes_the_increment_back_too() {
    let mut app = App::after(&["Tournament practice", "Friend", "Swap2", "90+30", "Start game"]);
    app.play("h8 h9 a1");
    app.press(&["Take Black"]);
    app.play("c3 c4");
    assert_eq!(clocks(&app), ["91:00", "91:00"]);
    app.press(&["Undo"; 4]);
    assert_eq!((app.stones(), clocks(&app)), (2, vec!["90:00".into(); 2]));
}

#[test]
fn no_time_passes_in_a_pause_the_background_the_settings_or_between_runs() {
    let mut app = friends("90 seconds");
    app.play("h8");
    app.wait(10_000);
    app.press(&["Pause"]);
    app.wait(600_000);
    app.play("h9");
    assert_eq!((app.stones(), app.status().headline.as_str()), (1, "Paused"));
    app.press(&["Resume"]);
    app.act(Action::Visible { visible: false });
    app.wait(600_000);
    app.act(Action::Visible { visible: true });
    app.press(&["Settings"]);
    app.wait(600_000);
    app.press(&["Back"]);
    app.wait(5000);
    app.press(&["Back"]);
    app.wait(600_000);
    let mut app = app.restarted();
    app.press(&["Continue"]);
    assert_eq!(clocks(&app), ["1:30", "1:15"]);
}

#[test]
fn the_clocks_follow_the_players_through_a_swap() {
    let mut app = App::after(&["Tournament practice", "Friend", "Swap2", "60+0", "Start game"]);
    app.play("h8");
    app.wait(30_000);
    app.play("h9 a1");
    app.press(&["Take Black"]);
    assert_eq!((app.seats()[0].starts_with("Player 1, White"), clocks(&app)[0].as_str()), (true, "59:30"));
}

#[test]
fn the_computer_is_given_a_share_of_its_own_clock() {
    let mut app = App::after(&["Tournament practice", "15+5", "Start game"]);
    app.play("h8");
    let fresh = app.search.as_ref().unwrap().job.time;
    app.wait(890_000);
    app.play("h9 i9");
    let pressed = app.search.as_ref().unwrap().job.time;
    assert!(
        fresh < Duration::from_mins(2) && pressed < fresh && pressed < Duration::from_secs(8),
        "{fresh:?} {pressed:?}"
    );
}

#[test]
fn time_that_was_used_stays_used_when_the_app_is_killed() {
    let mut app = friends("90 seconds");
    app.play("h8");
    for left in ["1:04", "0:38", "0:12"] {
        app.wait(25_300);
        app = app.restarted();
        app.press(&["Continue"]);
        assert_eq!(clocks(&app), ["1:30", left]);
    }
    for _ in 0..10 {
        app.wait(600);
        app = app.restarted();
        app.press(&["Continue"]);
    }
    app.wait(6000);
    assert_eq!(app.status().headline, "Black wins", "short runs count too");
}

#[test]
fn a_paused_game_comes_back_paused() {
    let mut app = friends("90 seconds");
    app.play("h8");
    app.wait(10_000);
    app.press(&["Pause"]);
    let frozen = include_bytes!("../../../../tests/frozen/0.3.0/files/game-4.json");
    let file = *app.disk.keys().find(|file| matches!(file, File::Game(_))).unwrap();
    assert_keeps_fields(frozen, &app.disk[&file]);
    app.disk.insert(file, frozen.into());

    let mut app = app.restarted();
    app.press(&["Continue"]);
    app.wait(60_000);
    assert_eq!((app.status().headline.as_str(), clocks(&app)[1].as_str()), ("Paused", "1:20"));
    app.press(&["Resume"]);
    let mut app = app.restarted();
    app.press(&["Continue"]);
    app.wait(5000);
    assert_eq!(clocks(&app)[1], "1:14");
}

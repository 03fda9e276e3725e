//! The log grows by entries, and damage to one costs only that one.

use gomoku_app::{File, Operation, PlayerId};
use serde_json::json;

use super::busy_player;
use crate::harness::App;

/// A player with this many attempts behind them.
fn veteran(attempts: usize) -> App {
    let attempt = json!({"problem": "0aeb5a89d469", "day": "2026-12-01", "clean": true, "rating": 900});
    let coach = json!({"version": 3, "attempts": vec![attempt; attempts]});
    App::over([(File::Coach(PlayerId::FIRST), coach.to_string().into())].into()).revived()
}

fn bytes_written(app: &App) -> usize {
    let length = |operation| if let Operation::Save(_, text) = operation { text.len() } else { 0 };
    app.operations().into_iter().map(length).sum()
}

#[test]
fn starting_and_saving_an_attempt_touch_no_more_files_after_many_attempts_than_after_ten() {
    let [few, many] = [10, 20_000].map(|attempts| {
        let mut app = veteran(attempts);
        let reads = app.operations().len();
        app.effects.clear();
        app.solve_the_daily_problem();
        (reads, app.operations().len(), bytes_written(&app))
    });
    assert_eq!((few.0, few.1), (many.0, many.1));
    assert!(few.2 > 0 && many.2 < 5000, "{few:?} {many:?}");
}

#[test]
fn a_damaged_entry_or_a_torn_page_costs_only_what_is_damaged() {
    let mut whole = busy_player(1);
    let is_page = |file: &&File| matches!(file, File::Log(_));
    let page = *whole.disk.keys().find(is_page).unwrap();
    let text = String::from_utf8(whole.disk[&page].clone()).unwrap();
    for damaged in [text.replace("solved_daily\":\"2026", "solved_daily\":\"x"), text.replace("solved_daily\":", "\0")]
    {
        let mut disk = whole.disk.clone();
        disk.insert(page, damaged.clone().into());
        disk.remove(&File::Summary(PlayerId::FIRST));
        let mut app = App::over(disk);
        assert!(app.notice().starts_with(&format!("An entry in {page} is damaged")), "{}", app.notice());
        assert_eq!(app.standing().split('[').next(), whole.standing().split('[').next());
        app.beat_the_computer();
        assert_eq!((&app.disk[&page], app.revived().notice()), (&damaged.into_bytes(), String::new()));
    }
}

#[test]
fn a_damaged_summary_is_worked_out_again_without_a_word() {
    let mut whole = busy_player(1).revived();
    let mut disk = whole.disk.clone();
    disk.insert(File::Summary(PlayerId::FIRST), b"{".into());
    let mut app = App::over(disk);
    assert_eq!((app.notice(), app.standing()), (String::new(), whole.standing()));
}

#[test]
fn the_frozen_log_homework_and_state_of_sync_open_whole() {
    macro_rules! frozen {
        ($($file:literal = $name:literal),+) => {
            [$((File::named($file).unwrap(), include_bytes!(concat!("../../../../../tests/frozen/0.3.0/files/", $name)).to_vec())),+]
        };
    }
    let files = frozen!(
        "log-1078230436650.json" = "log-1.json",
        "homework-1798182240003.json" = "homework-1.json",
        "summary.json" = "summary-1.json",
        "sync.json" = "sync-1.json",
        "online.json" = "online-4-syncing.json"
    );
    let mut without_summary =
        App::over(files.iter().filter(|(file, _)| !matches!(file, File::Summary(_))).cloned().collect());
    let mut app = App::over(files.into());
    assert!(app.standing().starts_with("1 of 13 beaten"));
    assert_eq!(app.standing(), without_summary.standing());
    app.press(&["Learn", "Homework", "Week 1"]);
    app.visit("/backup");
    assert_eq!((app.details("Sync and devices").concat(), app.notice()), ("Sync is on".into(), String::new()));
}

//! The coach's file of an earlier release becomes a log.

use std::collections::BTreeMap;

use gomoku_app::frame::PageRow;
use gomoku_app::{Capability, File, PlayerId};
use serde_json::{Value, json};

use crate::harness::App;

const COACH: File = File::Coach(PlayerId::FIRST);

macro_rules! frozen {
    ($name:literal) => {
        include_bytes!(concat!("../../../../../tests/frozen/", $name)).to_vec()
    };
}

/// It has homework with results, and enough attempts for several pages. The progress file has results of its own.
fn old_folder() -> BTreeMap<File, Vec<u8>> {
    let mut coach: Value = serde_json::from_slice(&frozen!("0.2.0/data/coach.json")).unwrap();
    let attempt = |it: u16| json!({"problem": "0aeb5a89d469", "day": "2026-12-01", "clean": !it.is_multiple_of(3), "rating": 900 + it});
    coach["attempts"] = (0..120).map(attempt).collect();
    [(COACH, coach.to_string().into()), (File::Progress(PlayerId::FIRST), frozen!("0.1.0/files/progress-1.json"))]
        .into()
}

#[test]
fn the_ratings_are_those_that_the_last_release_worked_out() {
    let game = |it: usize| {
        let (colour, won) = (if it % 4 < 2 { "black" } else { "white" }, [Some(true), Some(false), None][it % 3]);
        json!({"game": it + 1, "level": 1 + it % 10, "colour": colour, "won": won, "aided": it.is_multiple_of(7)})
    };
    let mut folder = old_folder();
    let mut coach: Value = serde_json::from_slice(&folder[&COACH]).unwrap();
    coach["games"] = (0..70).map(game).collect();
    folder.insert(COACH, coach.to_string().into());
    let mut upgraded = App::over(folder);
    for app in [&mut upgraded.revived(), &mut upgraded] {
        app.visit("/you");
        let rating = |row| if let PageRow::Chart { chart } = row { chart.headline } else { None };
        assert_eq!(app.rows().into_iter().filter_map(rating).collect::<Vec<_>>(), ["1857", "1179"]);
    }
}

#[test]
fn a_kill_at_any_step_loses_nothing_and_counts_nothing_twice() {
    let mut whole = App::over(old_folder());
    whole.assert_logs_all_of(&old_folder()[&COACH]);
    let mut app = App::with(Capability::PHONE, |app| {
        app.disk = old_folder();
        app.hold();
    });
    let mut steps = 0;
    while app.held_count() > 0 {
        app.release(0);
        let mut revived = app.revived();
        assert_eq!((revived.data(), revived.standing()), (whole.data(), whole.standing()), "step {steps}");
        assert!(!revived.disk.contains_key(&COACH) && revived.notice().is_empty());
        steps += 1;
    }
    assert!(steps > 15, "{steps}");
}

#[test]
fn on_a_full_disk_the_player_still_has_everything_and_the_old_files_stay() {
    let mut app = App::with(Capability::PHONE, |app| {
        app.disk = old_folder();
        app.read_only = true;
    });
    assert_eq!(app.standing(), App::over(old_folder()).standing());
    assert!(app.disk == old_folder() && app.notice().contains("the disk is full"));
}

#[test]
fn a_bad_entry_costs_only_itself_and_the_file_is_kept() {
    let mut folder = old_folder();
    let mut coach: Value = serde_json::from_slice(&folder[&COACH]).unwrap();
    coach["attempts"].as_array_mut().unwrap().push(json!({"problem": 7}));
    folder.insert(COACH, coach.to_string().into());
    let app = App::over(folder.clone());
    assert!(app.notice().starts_with("1 entry in coach.json was damaged"), "{}", app.notice());
    assert_eq!((app.data(), &app.set_aside[..]), (App::over(old_folder()).data(), &[folder[&COACH].clone()][..]));
}

#[test]
fn two_copies_of_a_folder_that_were_upgraded_apart_merge_into_one() {
    let [mut one, mut other] = [1, 2].map(|seed| App::seeded(seed, Capability::PHONE, |app| app.disk = old_folder()));
    assert_eq!(one.restore(other.back_up()), "Nothing new to add: ");
}

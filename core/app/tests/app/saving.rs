use std::collections::BTreeMap;

use gomoku_app::frame::{Appearance, CardState, PageRow};
use gomoku_app::{Action, Capability, File, Operation, PlayerId};
use serde_json::{Map, Value, json};

use crate::harness::{App, BLACK_FIVE, DAY_MS, assert_keeps_fields};

/// A file as release 0.1.0 wrote it.
macro_rules! frozen {
    ($name:literal) => {
        include_bytes!(concat!("../../../../tests/frozen/0.1.0/files/", $name))
    };
}

const FRIEND_GAME: &[u8] = frozen!("game-1-friend.json");

fn file(name: &str) -> File {
    File::named(name).unwrap()
}

/// Files as released. They are never edited: a new format adds new ones.
fn version_1() -> BTreeMap<File, Vec<u8>> {
    BTreeMap::from([
        (File::Settings, frozen!("settings-1.json").into()),
        (File::Progress(PlayerId::FIRST), frozen!("progress-1.json").into()),
        (file("1798182240000.json"), frozen!("game-1-computer.json").into()),
        (file("1798104600000.json"), FRIEND_GAME.into()),
    ])
}

#[test]
fn version_1_files_open_whole() {
    let mut app = App::over(version_1());
    assert_eq!((app.frame().appearance, app.notice()), (Appearance::Dark, String::new()));
    app.press(&["Continue"]);
    assert_eq!(app.seats(), ["You, White, 1 win", "Rusty, Black, 3 wins"]);
    assert_eq!((app.stones(), app.status().detail.as_str()), (6, "You resigned."));
    assert!(app.command("Level 6").is_some());
    // Changing each file and changing it back writes every field again. The undo makes the game one of version 3.
    app.press(&["Undo", "Resign", "Resign", "Settings", "Sound", "Sound"]);
    for (file, frozen) in version_1() {
        let [frozen, written]: [Map<_, _>; 2] =
            [&frozen, &app.disk[&file]].map(|it| serde_json::from_slice(it).unwrap());
        assert!(
            frozen.iter().all(|(field, value)| ["version", "results"].contains(&&**field) || written[field] == *value),
            "{file}: {written:?}"
        );
    }
    app.press(&["Back", "Back", "You", "History", "Unfinished", "Continue this game"]);
    assert_eq!((app.stones(), app.board().far.is_some()), (3, true));
    assert_keeps_fields(FRIEND_GAME, &app.disk[&file("1798104600000.json")]);
}

#[test]
fn the_results_in_an_old_progress_file_move_to_the_log_once_and_are_not_rated() {
    let mut app = App::over(version_1());
    for _ in 0..2 {
        app.press(&["Continue"]);
        assert!(app.command("Level 6").is_some());
        app = app.restarted();
    }
    let read = |file| serde_json::from_slice::<Value>(&app.disk[&file]).unwrap();
    assert_eq!(read(File::Progress(PlayerId::FIRST)).get("results"), None);
    assert_eq!(app.logged("played").len(), 3);
    app.visit("/path");
    assert!(app.cards().iter().all(|card| card.state != CardState::Done), "an old result beats nobody on the path");
}

#[test]
fn version_1_procedures_positions_studies_and_coaching_open_whole() {
    let frozen: BTreeMap<File, Vec<u8>> = BTreeMap::from([
        (File::Settings, frozen!("settings-1-tournament.json").into()),
        (File::Coach(PlayerId::FIRST), frozen!("coach-1.json").into()),
        (file("1.json"), frozen!("game-1-procedure.json").into()),
        (file("2.json"), frozen!("game-1-setup.json").into()),
        (file("study-3.json"), frozen!("study-1.json").into()),
    ]);
    let mut app = App::over(frozen.clone());
    let resume = |app: &mut App, card: usize| {
        app.press(&["You", "History"]);
        app.act(Action::Press { command: app.cards()[card].command.clone() });
        app.press(&["Continue this game"]);
    };
    resume(&mut app, 0);
    assert_eq!((app.stones(), app.status().headline.as_str()), (4, "Your turn"));
    app.press(&["Back"]);
    resume(&mut app, 1);
    assert!(app.status().detail.starts_with("Offer fifth move 2 of 3,"));
    assert_eq!(app.board().near.seats[1].clock.as_ref().unwrap().text, "14:56");
    app.visit("/study");
    app.press(&["陳大文 – Lee ] Wing", "Next move"]);
    assert_eq!((app.field("Comment").value.as_str(), app.board().diagram.marks.len()), ("The centre", 3));
    app.type_in("Comment", "The middle");
    app.type_in("Comment", "The centre");
    app.visit("/settings");
    app.press(&["Sound", "Sound"]);
    app.visit("/learn");
    assert_eq!(app.details("From your games"), ["1 problem"]);
    let mut tomorrow = app.restarted();
    tomorrow.now += DAY_MS;
    tomorrow.visit("/learn");
    assert!(tomorrow.details("Missed problems")[0].starts_with("1 problem"), "{:?}", tomorrow.cards());
    assert_eq!(app.details("Problem of the day"), ["1 day in a row"]);
    assert!(app.details("Double threat")[0].starts_with("1 of "));
    let lesson = app.card("1. How to play").unwrap();
    assert!(lesson.progress.is_some_and(|share| share > 0.0), "{lesson:?}");
    app.press(&["Problems", "From your games", "Show answer"]);
    app.disk.remove(&File::Progress(PlayerId::FIRST));
    let mut frozen = frozen;
    app.assert_logs_all_of(&frozen.remove(&File::Coach(PlayerId::FIRST)).unwrap());
    assert_eq!(app.logged("attempt")[0], json!({"problem": "0aeb5a89d469", "day": "2026-12-25", "clean": false}));
    assert_eq!(app.logged("solved_daily"), ["2026-12-25"]);
    assert!(app.work().keys().eq(frozen.keys()));
    for (file, before) in &frozen {
        assert_keeps_fields(before, &app.disk[file]);
    }
}

#[test]
fn a_kill_after_any_move_loses_nothing() {
    let mut app = App::after(&["Computer", "Start game"]);
    for next in BLACK_FIVE.split(' ') {
        app.play(next);
        let mut revived = app.restarted();
        revived.press(&["Continue"]);
        assert_eq!((revived.board().diagram, revived.status()), (app.board().diagram, app.status()));
        assert_eq!(revived.search.is_some(), app.search.is_some());
    }
    app.press(&["Back"]);
    assert_eq!(app.restarted().command("Continue"), None);
}

#[test]
fn a_new_game_displaces_nothing_until_its_first_move_and_loses_nothing_then() {
    let mut app = App::after(&["Same screen", "Start game"]);
    app.play("h8 h9");
    app.press(&["Back", "Computer", "Start game", "Back", "Continue"]);
    assert_eq!(app.stones(), 2);
    app.press(&["Back", "Same screen", "Start game"]);
    app.play(BLACK_FIVE);
    app.press(&["Back", "You", "History", "Unfinished", "Continue this game"]);
    let mut app = app.restarted();
    app.press(&["Continue"]);
    assert_eq!(app.stones(), 2);
}

#[test]
fn ten_thousand_games_are_not_touched_at_start_and_are_read_a_page_at_a_time() {
    let mut disk = version_1();
    disk.extend((1..=9998).map(|id| (file(&format!("{id}.json")), FRIEND_GAME.into())));
    let mut app = App::over(disk).restarted();
    let kind = |operation| match operation {
        Operation::Load(file) => file.to_string().split(['-', '.']).next().unwrap().to_owned(),
        other => panic!("{other:?}"),
    };
    assert_eq!(
        app.operations().into_iter().map(kind).collect::<Vec<_>>(),
        ["settings", "players", "online", "sync", "progress", "coach", "1798182240000", "summary", "log"]
    );
    app.effects.clear();
    app.press(&["You", "History", "Older"]);
    let is_second_page = |row: &PageRow| matches!(row, PageRow::Paging { paging } if paging.text == "26–50 of 10000");
    assert!(app.rows().iter().any(is_second_page));
    assert_eq!(app.effects.len(), 1 + 2 * 25);
}

#[test]
fn deleting_the_current_game_clears_continue() {
    let mut app = App::over(version_1());
    app.press(&["You", "History", "You lost", "Delete", "Keep it", "Delete", "Delete"]);
    assert_eq!((app.command("You lost"), app.command("Unfinished").is_some()), (None, true));
    app.press(&["Back"]);
    app.go_home();
    assert_eq!(app.command("Continue"), None);
    assert_eq!(app.disk.keys().filter(|file| matches!(file, File::Game(_))).count(), 1);
}

#[test]
fn a_damaged_file_is_set_aside_with_its_cause_and_takes_no_other_with_it() {
    let illegal = String::from_utf8_lossy(FRIEND_GAME).replace("o1", "h8");
    let damages: [(&[u8], &str); 4] = [
        (b"", "EOF"),
        (&FRIEND_GAME[..40], "EOF"),
        (b"\xff\xfe\0", "expected value"),
        (b"{}", "missing field `version`"),
    ];
    let every_file = version_1().into_keys().flat_map(|file| damages.map(|damage| (file, damage)));
    for (damaged, (bytes, cause)) in
        every_file.chain([(file("1798182240000.json"), (illegal.as_bytes(), "move 3 (h8)"))])
    {
        let mut disk = App::over(version_1()).disk;
        disk.insert(damaged, bytes.into());
        let mut app = App::over(disk.clone());
        app.press(&["You", "History"]);
        assert!(
            app.notice().starts_with(&format!("{damaged} was damaged")) && app.notice().contains(cause),
            "{}",
            app.notice()
        );
        disk.remove(&damaged);
        assert_eq!((app.set_aside, app.disk), (vec![bytes.to_vec()], disk));
    }
}

#[test]
fn a_file_that_is_newer_or_unreadable_or_cannot_be_moved_is_never_overwritten() {
    let settings = |bytes: &[u8]| BTreeMap::from([(File::Settings, bytes.to_vec())]);
    let mut newer = App::over(settings(br#"{"version":5,"sound":"loud"}"#));
    let mut stuck = App::with(Capability::PHONE, |app| {
        app.disk = settings(b"{");
        app.read_only = true;
    });
    let mut unreadable = App::with(Capability::PHONE, |app| {
        app.disk = settings(br#"{"version":1}"#);
        app.unreadable = Some(File::Settings);
    });
    for (app, words) in
        [(&mut newer, "newer version"), (&mut stuck, "the disk is full"), (&mut unreadable, "permission denied")]
    {
        assert!(app.notice().contains(words), "{}", app.notice());
        let before = app.disk.clone();
        app.read_only = false;
        app.press(&["You", "Settings", "Sound"]);
        assert_eq!(app.disk, before);
    }
}

#[test]
fn a_failed_save_is_reported_and_made_good_when_there_is_room() {
    let mut app = App::after(&["Same screen", "Start game"]);
    app.read_only = true;
    app.play("h8 h9");
    assert!(app.notice().ends_with("could not be saved. (the disk is full)"), "{}", app.notice());
    app.read_only = false;
    app.tap("a1");
    assert_eq!(app.notice(), "");
    let mut app = app.restarted();
    app.press(&["Continue"]);
    assert_eq!(app.stones(), 2);
}

/// A game whose second move could not be saved, on a disk that still has room for the game without it.
fn with_a_failed_save() -> App {
    let mut app = App::after(&["Same screen", "Start game"]);
    app.play("i8");
    app.room = app.disk.values().map(Vec::len).max().unwrap();
    app.play("j8");
    assert!(app.notice().contains("could not be saved"));
    app
}

#[test]
fn the_retry_of_a_failed_save_never_overwrites_a_later_save() {
    let mut app = with_a_failed_save();
    app.press(&["Undo"]);
    assert_eq!(app.notice(), "");
    app.room = usize::MAX;
    app.press(&["Back"]);
    let mut app = app.restarted();
    app.press(&["Continue"]);
    assert_eq!(app.stones(), 1);
}

#[test]
fn the_retry_of_a_failed_save_never_brings_back_a_deleted_game() {
    let mut app = with_a_failed_save();
    app.press(&["Back", "You", "History"]);
    app.act(Action::Press { command: app.cards()[0].command.clone() });
    app.press(&["Delete", "Delete"]);
    app.room = usize::MAX;
    app.press(&["Back"]);
    assert!(!app.disk.keys().any(|file| matches!(file, File::Game(_))), "{:?}", app.disk.keys());
}

#[test]
fn each_notice_is_seen_whatever_comes_after_it() {
    let mut app =
        App::over(BTreeMap::from([(File::Settings, b"{".to_vec()), (File::Coach(PlayerId::FIRST), b"{".to_vec())]));
    app.import("first.txt", "h8 h8");
    app.import("second.txt", "h8 h8");
    for name in ["second.txt", "coach.json", "settings.json"] {
        assert!(app.notice().contains(name), "{}", app.notice());
        app.press(&["Dismiss"]);
    }
    assert_eq!(app.notice(), "");
}

#[test]
fn a_save_that_keeps_failing_hides_no_other_notice_and_is_not_hidden_by_one() {
    let mut app = with_a_failed_save();
    app.import("notes.txt", "h8 h8");
    assert!(app.notice().contains("notes.txt"), "{}", app.notice());
    app.press(&["Dismiss"]);
    assert!(app.notice().contains("could not be saved"), "{}", app.notice());
}

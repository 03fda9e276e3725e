//! One file holds it all, and opening it only ever adds.

use gomoku_app::frame::Cue;
use gomoku_app::{Action, Capability, File, MAX_IMPORT_BYTES};

use super::busy_player;
use super::cloud::Cloud;
use crate::harness::{App, DAY_MS};

const ALL_ADDED: &str = "Added from the backup: 1 game, 1 study, 1 set of homework, ";

fn add_player(app: &mut App, name: &str) {
    app.visit("/players");
    app.submit("Add", name);
}

#[test]
fn a_new_device_gets_everything_and_a_second_opening_changes_nothing() {
    let (mut old, mut new) = (busy_player(1), App::device(2));
    let backup = old.back_up();
    new.import("backup.gomoku", &backup);
    new.rest();
    assert!(new.banner().starts_with(ALL_ADDED), "{}", new.banner());
    assert_eq!((new.data(), new.standing()), (old.data(), old.standing()));
    for app in [&mut new, &mut old] {
        let before = app.disk.clone();
        assert_eq!(app.restore(&backup), "Nothing new to add: ");
        assert!(app.disk == before);
    }
}

#[test]
fn later_work_is_not_overwritten_and_what_was_deleted_stays_deleted() {
    let mut app = busy_player(1);
    app.make_study("Doomed", "doomed");
    let backup = app.back_up();
    app.add_to_comment(app.studies()[0], "later");
    app.delete_study(app.studies()[1]);
    assert_eq!(app.restore(backup), "Nothing new to add: 1 item that you have deleted since stays deleted.");
    assert_eq!(app.comments(), ["first later"]);
}

#[test]
fn every_player_is_in_it_with_their_libraries_and_collections_but_no_account() {
    let mut old = busy_player(1);
    Cloud::default().enrol(&mut old);
    add_player(&mut old, "陳大文");
    old.import("book.sgf", &format!("(;GM[4]SZ[15];B[hh](;W[ig];B[ii])(;W[aa]C[{}]))", "long ".repeat(120_000)));
    old.import("league.sgf", &"(;GM[4]SZ[15];B[hh];W[ig])".repeat(10_001));
    let backup = old.back_up();
    for secret in ["the key of", "192.168", "online.json", "sync.json"] {
        assert!(!backup.contains(secret), "{secret}");
    }
    let mut new = App::device(2);
    assert!(new.restore(backup).contains("1 player, 1 game, 2 studies, 1 set of homework, 1 collection"));
    assert!(new.data() == old.data());
}

#[test]
fn a_player_who_only_has_the_same_name_is_asked_about() {
    let backup = busy_player(1).back_up();
    let mut other = App::device(2);
    other.now += DAY_MS;
    other.beat_the_computer();
    let before = other.data();
    other.import("backup.gomoku", &backup);
    other.press(&["Cancel"]);
    assert_eq!(other.data(), before);
    other.import("backup.gomoku", &backup);
    other.press(&["Put together"]);
    other.rest();
    assert_eq!(other.logged("played").len(), 2);
}

#[test]
fn a_file_as_mail_or_an_editor_leaves_it_opens_the_same() {
    let backup = busy_player(1).back_up();
    for changed in [format!("\u{feff}{backup}"), backup.replace('\n', "\r\n"), format!("\n{}", backup.trim_end())] {
        let mut app = App::device(2);
        app.import("attachment.txt", &changed);
        app.rest();
        assert!(app.banner().starts_with(ALL_ADDED));
    }
}

#[test]
fn a_damaged_or_oversized_file_is_refused_with_its_cause_and_changes_nothing() {
    let backup = busy_player(1).back_up();
    let without_last_line = &backup[..=backup.trim_end().rfind('\n').unwrap()];
    let mut app = App::device(2);
    app.make_study("Own", "own");
    let before = app.disk.clone();
    for (contents, cause) in [
        (backup[..backup.len() / 2].to_owned(), "The end of that backup is missing"),
        (without_last_line.to_owned(), "The end of that backup is missing"),
        (backup.replace("first", "firsT"), "has been damaged or edited"),
        (backup.repeat(2), "has been damaged or edited"),
        (backup.replacen(":1}", ":2}", 1), "comes from a newer version"),
        (String::new(), "is not a Gomoku backup"),
        ("h8 i9".to_owned(), "is not a Gomoku backup"),
        (backup.clone() + &" ".repeat(MAX_IMPORT_BYTES), "is over"),
    ] {
        let said = app.restore(contents);
        assert!(said.starts_with("Nothing was changed") && said.contains(cause), "{said}");
        assert!(app.disk == before);
    }
}

#[test]
fn a_second_tap_does_not_land_on_the_row_that_the_news_has_moved_under_the_finger() {
    let mut app = App::at("/backup");
    app.look();
    app.tap_after(0, "Save a backup");
    app.tap_after(120, "Use my account here");
    assert_eq!(app.route(), "/backup");
    app.tap_after(1000, "Use my account here");
    assert_eq!(app.route(), "/online/devices/join");
}

#[test]
fn the_wrong_file_under_open_a_backup_is_said_not_to_be_one() {
    let mut app = App::at("/backup");
    app.import("photo.png", "PNG");
    assert_eq!(app.banner(), "Nothing was changed: That file is not a Gomoku backup.");
}

#[test]
fn after_a_kill_at_any_step_or_a_full_disk_opening_it_again_brings_the_rest() {
    let mut old = busy_player(1);
    let backup = old.back_up();
    let mut new = App::device(2);
    new.hold();
    new.act(Action::Restore { contents: backup.clone().into() });
    let mut steps = 0;
    while new.held_count() > 0 {
        new.release(0);
        new.wait(1);
        let mut revived = new.revived();
        revived.restore(&backup);
        assert_eq!((revived.data(), revived.standing()), (old.data(), old.standing()), "step {steps}");
        steps += 1;
    }
    assert!(steps > 8, "{steps}");

    let mut full = App::device(3);
    full.room = 300;
    assert!(full.restore(&backup).starts_with("It could not be finished"), "{}", full.banner());
    full.room = usize::MAX;
    full.restore(&backup);
    assert_eq!(full.data(), old.data());
}

#[test]
fn a_browser_is_asked_for_lasting_storage_once_there_is_something_to_lose_and_the_player_is_told() {
    const WARNING: &str = "Keep your progress safe";
    let mut app = App::with(Capability::PHONE, |app| app.model.set_page_address("https://club.example/"));
    let has_asked = |app: &App| app.frame().cues.iter().any(|cue| cue.cue == Cue::KeepStorage);
    assert!(!has_asked(&app) && app.card(WARNING).is_none());
    app.make_study("Mine", "mine");
    assert!(has_asked(&app));
    app.act(Action::StorageKept { is_lasting: false });
    app.press(&[WARNING]);
    assert!(app.command("Save a backup").is_some() && app.command("Sync and devices").is_some());
    app.back_up();
    app.make_study("Another", "another");
    assert!(app.card(WARNING).is_none());
    app.wait(8 * DAY_MS);
    app.visit("/");
    assert!(app.card(WARNING).is_some());

    let mut phone = busy_player(1);
    phone.visit("/");
    assert!(!has_asked(&phone) && phone.card(WARNING).is_none());
}

#[test]
fn the_frozen_backup_opens_whole() {
    let mut app = App::device(2);
    let said = app.restore(include_bytes!("../../../../../tests/frozen/0.3.0/files/backup-1.gomoku"));
    assert!(said.starts_with(ALL_ADDED), "{said}");
    assert!(app.standing().starts_with("1 of 13 beaten") && app.comments() == ["first"]);
    app.press(&["Learn", "Homework", "Week 1"]);
    assert_eq!(app.disk.keys().filter(|file| matches!(file, File::Game(_))).count(), 1);
}

//! Two devices and their server.

use gomoku_app::File;
use gomoku_protocol::Request;

use super::busy_player;
use super::cloud::Cloud;
use crate::harness::{App, DAY_MS};

/// A phone with some of everything, and a tablet that has fetched it.
fn synced_pair() -> (Cloud, App, App) {
    let (mut cloud, mut phone, mut tablet) = (Cloud::default(), busy_player(1), App::device(2));
    cloud.enrol(&mut phone);
    cloud.enrol(&mut tablet);
    (cloud, phone, tablet)
}

fn status(app: &mut App) -> String {
    app.visit("/backup");
    app.details("Sync and devices").concat()
}

fn stored_names(cloud: &mut Cloud) -> Vec<String> {
    let files = |request| if let Request::Store { files, .. } = request { files } else { Vec::new() };
    cloud.heard.drain(..).flat_map(files).map(|file| file.name).collect()
}

#[test]
fn nothing_is_sent_until_the_player_says_yes_and_then_everything_follows_them() {
    let (mut cloud, mut shy) = (Cloud::default(), busy_player(3));
    shy.give_key();
    shy.act(gomoku_app::Action::Open { link: "192.168.1.5:7878".into() });
    shy.press(&["Connect"]);
    cloud.serve(&mut shy);
    assert!(!cloud.heard.is_empty() && !cloud.heard.iter().any(Request::carries_files));

    let (_, mut phone, mut tablet) = synced_pair();
    assert_eq!(tablet.data(), phone.data());
    assert_eq!(tablet.standing(), phone.standing());
    assert_eq!(tablet.revived().standing(), phone.standing());
    tablet.press(&["Learn", "Homework", "Week 1"]);
    assert_eq!(status(&mut tablet), "Up to date");
}

#[test]
fn after_the_first_time_only_what_is_new_is_sent_and_it_waits_while_offline() {
    let (mut cloud, phone, mut tablet) = synced_pair();
    let mut phone = phone.revived();
    phone.give_key();
    phone.make_study("Offline", "second");
    assert_eq!(status(&mut phone), "Changes go when you are online");
    let mut phone = phone.revived();
    phone.give_key();
    cloud.heard.clear();
    cloud.settle(&mut [&mut phone, &mut tablet]);
    assert_eq!(stored_names(&mut cloud), [phone.studies()[1].to_string()]);
    assert_eq!(tablet.comments(), ["first", "second"]);
}

#[test]
fn a_study_that_was_changed_on_both_is_kept_both_ways() {
    let (mut cloud, mut phone, mut tablet) = synced_pair();
    let study = phone.studies()[0];
    phone.add_to_comment(study, "phone");
    tablet.add_to_comment(study, "tablet");
    cloud.settle(&mut [&mut phone, &mut tablet]);
    assert_eq!(phone.comments(), ["first phone", "first tablet"]);
    assert_eq!(phone.data(), tablet.data());
    phone.visit("/study");
    let is_marked = |details: &[String]| details.iter().any(|it| it.starts_with("Changed on two devices"));
    assert_eq!(phone.cards().iter().filter(|card| is_marked(&card.details)).count(), 1);
}

#[test]
fn a_deletion_reaches_the_other_device_but_spares_a_change_that_it_had_not_seen() {
    let (mut cloud, mut phone, mut tablet) = synced_pair();
    let study = phone.studies()[0];
    tablet.add_to_comment(study, "more");
    phone.now += DAY_MS;
    phone.delete_study(study);
    cloud.settle(&mut [&mut phone, &mut tablet]);
    assert_eq!(phone.comments(), ["first more"]);
    phone.delete_study(study);
    cloud.settle(&mut [&mut phone, &mut tablet]);
    assert_eq!((tablet.studies(), cloud.database.files.contains_key(&study.to_string())), (vec![], false));
}

#[test]
fn a_deleted_version_does_not_return_for_having_clashed_with_another_meanwhile() {
    let (mut cloud, mut phone, mut tablet) = synced_pair();
    let study = phone.studies()[0];
    tablet.add_to_comment(study, "tablet");
    phone.now += DAY_MS;
    phone.add_to_comment(study, "phone");
    cloud.serve(&mut phone);
    phone.delete_study(study);
    cloud.serve(&mut tablet);
    cloud.settle(&mut [&mut phone, &mut tablet]);
    assert_eq!([phone.comments(), tablet.comments()], [["first tablet"]; 2]);
}

#[test]
fn two_games_that_began_in_the_same_millisecond_are_both_kept() {
    let (mut cloud, mut phone, mut tablet) = synced_pair();
    let now = phone.now.max(tablet.now) + DAY_MS;
    for (app, moves) in [(&mut phone, "h8 h9"), (&mut tablet, "g7 g8")] {
        app.now = now;
        app.press(&["Same screen", "Start game"]);
        app.play(moves);
        app.go_home();
    }
    cloud.settle(&mut [&mut phone, &mut tablet]);
    assert_eq!(phone.disk.keys().filter(|file| matches!(file, File::Game(_))).count(), 3);
    assert_eq!(phone.data(), tablet.data());
}

#[test]
fn a_study_that_is_open_shows_the_other_devices_change() {
    let (mut cloud, mut phone, mut tablet) = synced_pair();
    let study = phone.studies()[0];
    tablet.open_study(study);
    phone.add_to_comment(study, "phone");
    cloud.settle(&mut [&mut phone, &mut tablet]);
    assert_eq!(tablet.field("Comment").value, "first phone");
}

#[test]
fn collections_and_large_libraries_stay_where_they_are() {
    let (mut cloud, mut phone, mut tablet) = synced_pair();
    phone.import("book.sgf", &format!("(;GM[4]SZ[15];B[hh](;W[ig];B[ii])(;W[aa]C[{}]))", "long ".repeat(120_000)));
    phone.import("league.sgf", &"(;GM[4]SZ[15];B[hh];W[ig])".repeat(10_001));
    phone.go_home();
    let before = tablet.data();
    cloud.settle(&mut [&mut phone, &mut tablet]);
    assert_eq!((tablet.data(), status(&mut phone)), (before, "Up to date".into()));
    phone.visit("/online/devices");
    assert!(format!("{:?}", phone.rows()).contains("Imported collections and large libraries stay"));
}

#[test]
fn a_full_server_is_reported_and_a_deletion_makes_room() {
    let (mut cloud, mut phone, mut tablet) = synced_pair();
    let noise = |seed| -> String {
        let mut random = fastrand::Rng::with_seed(seed);
        (0..5000).map(|_| random.alphanumeric()).collect()
    };
    cloud.quota = Some(10_000);
    for seed in 0..2 {
        phone.make_study("Long", &noise(seed));
        cloud.serve(&mut phone);
    }
    assert!(status(&mut phone).starts_with("The server has no more room"), "{}", status(&mut phone));
    phone.delete_study(phone.studies()[1]);
    cloud.settle(&mut [&mut phone, &mut tablet]);
    assert_eq!((status(&mut phone), tablet.comments()), ("Up to date".into(), phone.comments()));
}

#[test]
fn turning_it_off_stops_every_device_and_each_keeps_what_it_has() {
    let (mut cloud, mut phone, mut tablet) = synced_pair();
    phone.visit("/online/devices");
    phone.press(&["Sync my progress", "Turn off"]);
    cloud.settle(&mut [&mut phone, &mut tablet]);
    assert_eq!([status(&mut phone), status(&mut tablet)], ["Sync is off"; 2]);
    assert!(cloud.database.files.is_empty() && tablet.comments() == ["first"]);
}

#[test]
fn a_file_that_is_damaged_here_comes_back_from_the_server() {
    let (mut cloud, mut phone, _) = synced_pair();
    phone.disk.insert(phone.studies()[0], b"{".into());
    phone.visit("/study");
    assert!(phone.notice().contains("was damaged"));
    cloud.serve(&mut phone);
    assert_eq!(phone.comments(), ["first"]);
}

#[test]
fn a_game_that_went_on_differently_on_both_is_kept_both_ways() {
    let (mut cloud, mut phone, mut tablet) = synced_pair();
    phone.press(&["Same screen", "Start game"]);
    phone.play("h8 h9");
    phone.go_home();
    cloud.settle(&mut [&mut phone, &mut tablet]);
    for (app, next) in [(&mut phone, "i9"), (&mut tablet, "g9")] {
        app.visit("/history");
        app.press(&["Unfinished", "Continue this game"]);
        app.play(next);
        app.go_home();
    }
    cloud.settle(&mut [&mut phone, &mut tablet]);
    phone.visit("/history");
    let unfinished = phone.cards().into_iter().filter(|card| card.title == "Unfinished");
    let is_marked: Vec<bool> = unfinished.map(|card| card.details.concat().contains("the other version")).collect();
    assert_eq!(is_marked, [true, false]);
}

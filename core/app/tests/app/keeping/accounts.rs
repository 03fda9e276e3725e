//! Each player of a device has an online account of their own.

use gomoku_app::Action;
use gomoku_protocol::{DeviceKind, Request};

use super::busy_player;
use super::cloud::Cloud;
use crate::harness::App;

/// The public key with which the player signs in.
fn key_online(app: &mut App, cloud: &mut Cloud) -> String {
    cloud.heard.clear();
    app.visit("/online");
    cloud.serve(app);
    let sign_in = cloud.heard.iter().find(|request| matches!(request, Request::SignIn { .. }));
    let key = serde_json::to_value(sign_in.expect("nobody signed in")).unwrap()["key"].to_string();
    assert!(key.len() > 30, "{sign_in:?}");
    key
}

#[test]
fn a_second_player_has_the_same_server_but_neither_the_account_nor_the_sync() {
    let (mut cloud, mut app) = (Cloud::default(), busy_player(1));
    cloud.enrol(&mut app);
    let mut app = app.revived();
    app.give_key();
    let first = key_online(&mut app, &mut cloud);

    app.visit("/players");
    app.submit("Add", "Mei");
    app.make_study("Hers", "hers");
    assert_ne!(key_online(&mut app, &mut cloud), first);
    assert!(!cloud.heard.iter().any(Request::carries_files));

    app.visit("/players");
    app.press(&["Player 1"]);
    assert_eq!(key_online(&mut app, &mut cloud), first);
    assert!(!cloud.heard.iter().any(|request| matches!(request, Request::Store { .. })));
}

#[test]
fn a_link_from_another_device_is_used_only_on_the_players_word_and_is_never_saved() {
    const CODE: &str = "ABCDEFGHJKLM";
    let (mut cloud, mut app) = (Cloud::default(), App::device(1));
    app.give_key();
    let link = Action::Open { link: format!("http://192.168.1.5:7878/device/{CODE}") };
    app.act(link.clone());
    app.press(&["Not now"]);
    assert_eq!(app.next_request(), None);

    app.act(link);
    app.press(&["Use it"]);
    cloud.serve(&mut app);
    assert!(
        cloud.heard.contains(&Request::LinkDevice { code: CODE.parse().unwrap(), kind: DeviceKind::App }),
        "{:?}",
        cloud.heard
    );
    assert!(app.disk.values().chain(&app.place).all(|bytes| !String::from_utf8_lossy(bytes).contains(CODE)));
    assert!(!cloud.heard.contains(&Request::StartSync), "an account that does not sync is not made to");
}

fn rename(app: &mut App, name: &str) {
    app.visit("/players");
    app.type_in("Your name", name);
    app.go_home();
}

fn name(app: &mut App) -> String {
    app.visit("/");
    app.page().player.unwrap().title
}

fn open_link(app: &mut App) {
    app.give_key();
    app.act(Action::Open { link: "http://192.168.1.5:7878/device/ABCDEFGHJKLM".into() });
}

fn join(app: &mut App, cloud: &mut Cloud) {
    open_link(app);
    app.press(&["Use it"]);
    cloud.serve(app);
    // The server ends the connection of a device that has changed its account.
    app.lose_connection();
    cloud.serve(app);
}

#[test]
fn on_a_shared_device_the_question_says_whose_progress_would_be_merged() {
    let mut app = App::device(1);
    app.visit("/players");
    app.submit("Add", "Ben");
    open_link(&mut app);
    let prompt = app.frame().prompt.unwrap();
    assert_eq!(prompt.title, "Is that Ben’s account?");
    assert!(prompt.detail.contains("cannot be undone"), "{prompt:?}");
}

#[test]
fn joining_does_not_rename_the_owner_but_a_renaming_follows_them() {
    let (mut cloud, mut phone, mut tablet) = (Cloud::default(), App::device(1), App::device(2));
    cloud.enrol(&mut phone);
    rename(&mut tablet, "Kid");
    join(&mut tablet, &mut cloud);
    cloud.settle(&mut [&mut phone, &mut tablet]);
    assert_eq!([name(&mut phone), name(&mut tablet)], ["Player 1", "Kid"]);

    rename(&mut tablet, "Mum");
    cloud.settle(&mut [&mut phone, &mut tablet]);
    assert_eq!(name(&mut phone), "Mum");
    rename(&mut phone, "Mary");
    let mut laptop = App::device(3);
    join(&mut laptop, &mut cloud);
    cloud.settle(&mut [&mut phone, &mut tablet, &mut laptop]);
    assert_eq!([&mut phone, &mut tablet, &mut laptop].map(name), ["Mary"; 3]);
}

//! Which server the app trusts, the device's key, and the files that hold an account.

use std::collections::BTreeMap;

use gomoku_app::frame::{Cue, PageRow};
use gomoku_app::{Action, DeviceKey, Effect, Event, File, Network, PlayerId};
use gomoku_protocol::{Ending, Reason, Refusal, Reply, Request, Snapshot, State};
use gomoku_rules::Stone;

use super::{CLUB, KEY, SCHOOL, game, i9, state};
use crate::harness::{App, assert_keeps_fields};

#[test]
fn offline_play_never_touches_the_network() {
    let mut app = App::in_game(game(2, "h8 h9", 1));
    app.hear(Reply::Game(
        Snapshot { ending: Some(Ending { winner: None, reason: Reason::Agreement }), ..game(3, "h8 h9", 0) }.into(),
    ));
    app.press(&["Back"]);
    app.hear(Reply::Done);
    app.press(&["Back"]);
    assert_eq!(app.effects.last(), Some(&Effect::Disconnect));

    let mut app = app.restarted();
    app.unlock();
    app.press(&["Same screen", "Start game"]);
    app.play("h8");
    assert!(!app.effects.iter().any(|effect| matches!(effect, Effect::Connect(_) | Effect::Wake(_))));
}

#[test]
fn an_account_belongs_to_a_server_at_any_address_and_no_file_holds_its_key() {
    let account = |address, server| {
        let mut app = App::on_server(address);
        let identity = app.open_socket_to(server);
        let Some(Request::SignIn { credential, .. }) = app.sent().pop() else { panic!("it did not sign in") };
        assert!(credential.answers(&identity));
        app.connect(Some(game(0, "", 90_000)));
        let disk = String::from_utf8(app.disk.into_values().flatten().collect()).unwrap();
        assert!(disk.contains("sitting") && !disk.contains(KEY));
        credential.key
    };
    assert_eq!(account("192.168.1.5:7878", CLUB), account("10.0.0.9:8000", CLUB));
    assert_ne!(account("192.168.1.5:7878", CLUB), account("192.168.1.5:7878", SCHOOL));
}

#[test]
fn a_server_that_cannot_prove_who_it_is_is_told_nothing() {
    for (reply, complaint) in [
        (None, "did not prove"),
        (Some(Reply::Done), "did not prove"),
        (Some(Refusal::BadRequest.into()), "too far apart in version"),
    ] {
        let mut app = App::on_server("192.168.1.5:7878");
        let overheard = app.open_socket_to(CLUB);
        app.network(Network::Opened);
        app.sent();
        app.hear(reply.unwrap_or(Reply::Identity(overheard.into())));
        assert!(format!("{:?}", app.rows()[0]).contains(complaint));
        assert_eq!(app.sent(), []);
    }
}

#[test]
fn another_server_at_the_same_address_gets_nothing_that_was_meant_for_the_first() {
    let frozen = include_bytes!("../../../../../tests/frozen/0.2.0/files/online-3.json");
    let open = || {
        let mut app = App::over(BTreeMap::from([(File::Online(PlayerId::FIRST), frozen.to_vec())]));
        app.unlock();
        app
    };
    assert_eq!(open().connect(Some(game(2, "h8 h9", 60_000))), [i9()]);

    let mut app = open();
    app.now += 1_000_000;
    app.open_socket_to(SCHOOL);
    assert_eq!(app.sent(), []);
    app.open_socket_to(SCHOOL);
    assert!(matches!(app.sent()[..], [Request::SignIn { create: true, .. }]));
    app.hear(Reply::Done);
    assert_eq!(app.sent(), []);
}

#[test]
fn a_connection_that_a_late_hello_of_our_own_replaced_just_comes_back() {
    let mut app = App::in_game(game(2, "h8 h9", 90_000));
    app.play("i9");
    app.hear(Refusal::Replaced.into());
    app.network(Network::Lost("closed".into()));
    assert_eq!(app.connect(Some(game(2, "h8 h9", 80_000))), [i9()]);
}

#[test]
fn version_1_online_files_open_whole() {
    let disk = BTreeMap::from([(
        File::Online(PlayerId::FIRST),
        include_bytes!("../../../../../tests/frozen/0.1.0/files/online-1.json").to_vec(),
    )]);
    let mut app = App::over(disk);
    app.unlock();
    assert!(app.effects.contains(&Effect::Connect("192.168.1.5:7878".parse().unwrap())));
    assert_eq!((app.stones(), app.clocks()[0].0.as_str()), (3, "1:00"));
    assert_eq!(app.connect(Some(game(2, "h8 h9", 60_000))), [i9(), Request::Resign { game: 8 }]);

    let ending = Some(Ending { winner: Some(Stone::White), reason: Reason::Time });
    app.hear(Reply::Game(Snapshot { ending, ..game(3, "h8 h9", 0) }.into()));
    let lost = File::named("1798182200000.json").unwrap();
    assert_keeps_fields(include_bytes!("../../../../../tests/frozen/0.1.0/files/game-1-online.json"), &app.disk[&lost]);

    app.disk.insert(
        File::named("1.json").unwrap(),
        include_bytes!("../../../../../tests/frozen/0.1.0/files/game-1-online-draw.json").into(),
    );
    app.press(&["Back"]);
    app.visit("/history");
    app.press(&["You lost", "Back", "Draw"]);
    assert_eq!(app.status().detail, "The players agreed to a draw.");
    assert_eq!(app.seats(), ["You, White", "A removed player, Black"]);
}

/// A player who has an account, after a restart in which the shell cannot read the key.
fn locked_out() -> App {
    let mut app = App::on_server("192.168.1.5:7878");
    app.connect(None);
    let mut app = app.restarted();
    app.act(Action::KeyUnreadable { cause: "Keystore operation failed".into() });
    app.press(&["Online"]);
    app
}

#[test]
fn a_key_that_cannot_be_read_is_replaced_on_the_players_word_and_recovery_is_offered() {
    let mut app = locked_out();
    assert!(format!("{:?}", app.rows()[0]).contains("Keystore operation failed"));
    app.press(&["Make a new key", "Not now"]);
    assert!(app.frame().cues.is_empty());
    app.press(&["Make a new key", "Make a new key"]);
    assert_eq!(app.last_cue(), Cue::ReplaceKey);

    app.act(Action::Unlock { key: DeviceKey("a new key".into()) });
    app.open_socket_to(CLUB);
    assert!(matches!(app.sent()[..], [Request::SignIn { create: false, .. }]));
    app.hear(Reply::Refused { reason: Refusal::UnknownAccount, message: String::new() });
    app.press(&["Use a recovery code"]);
    app.connect(None);
    app.submit("Use", "ABCD-EFGH-JKLM-NPQR");
    app.press(&["Use it"]);
    assert!(matches!(app.sent()[..], [Request::AddDevice { .. }]));
}

#[test]
fn a_key_that_comes_late_is_kept() {
    let mut app = locked_out();
    let offer = app.command("Make a new key").unwrap();
    app.act(Action::Press { command: offer.clone() });
    let yes = app.command("Make a new key").unwrap();
    app.unlock();
    for command in [yes, offer] {
        app.act(Action::Press { command });
    }
    assert_eq!((app.frame().prompt, app.frame().cues), (None, Vec::new()));
    app.connect(None);
    assert!(app.command("Quick match").is_some());
}

#[test]
fn a_copy_that_keeps_losing_its_account_to_another_stops_and_says_so() {
    let mut app = App::in_game(game(2, "h8 h9", 90_000));
    let replace = |app: &mut App| {
        let news = Network::Received(Refusal::Replaced.into());
        app.send(Event::Network(news));
    };
    // Now and then, it may be a late hello of the app's own.
    for pause in [0, 1000, 60_000, 1000] {
        app.now += pause;
        replace(&mut app);
        assert!(!app.effects.contains(&Effect::Disconnect));
        app.connect(Some(game(2, "h8 h9", 90_000)));
    }
    replace(&mut app);
    assert!(app.effects.contains(&Effect::Disconnect));
    assert!(format!("{:?}", app.rows()[0]).contains("Another copy of Gomoku is using this account"));
    app.press(&["Try again"]);
    app.connect(Some(game(2, "h8 h9", 90_000)));
    assert_eq!(app.stones(), 2);
}

#[test]
fn the_key_is_not_needed_until_there_is_a_server_to_greet() {
    let mut app = App::after(&["Online"]);
    assert!(!app.frame().needs_key);
    app.submit("Connect", "192.168.1.5:7878");
    assert!(app.frame().needs_key);
    app.unlock();
    assert!(!app.frame().needs_key);
}

/// On the page that says that the account has gone.
fn turned_away(app: &mut App) {
    app.open_socket_to(CLUB);
    assert!(matches!(app.sent()[..], [Request::SignIn { create: false, .. }]));
    app.hear(Refusal::UnknownAccount.into());
    assert!(app.command("Use a recovery code").is_some());
}

#[test]
fn a_lost_account_is_not_replaced_by_a_restart_and_an_invitation_waits_for_its_recovery() {
    let mut app = App::on_server("192.168.1.5:7878");
    app.connect(None);
    app.network(Network::Lost(String::new()));
    turned_away(&mut app);
    app.act(Action::Open { link: "http://192.168.1.5:7878/join/K7M2QX".into() });
    turned_away(&mut app);

    let mut app = app.restarted();
    app.unlock();
    app.press(&["Online"]);
    turned_away(&mut app);
    app.press(&["Use a recovery code"]);
    assert_eq!(app.connect(None), []);
    app.submit("Use", "ABCD-EFGH-JKLM-NPQR");
    app.press(&["Use it"]);
    app.hear(Reply::Done);
    let join = Request::Join { code: "K7M2QX".parse().unwrap(), after: None };
    assert_eq!(app.connect(None), [join, Request::Fetch { after: None }]);
}

#[test]
fn an_account_is_never_deleted_behind_the_player_s_back() {
    let mut app = App::on_server("192.168.1.5:7878");
    app.connect(None);
    app.press(&["Ann"]);
    app.network(Network::Lost("no route".into()));
    app.press(&["Delete account", "Delete account"]);
    assert!(format!("{:?}", app.rows()).contains("nothing was changed"));
    assert_eq!(app.details("Delete account"), ["It cannot be deleted without a connection"]);
    assert_eq!(app.connect(None), []);

    app.press(&["Delete account", "Delete account"]);
    app.network(Network::Lost("no route".into()));
    assert!(format!("{:?}", app.rows()).contains("Deleting your account"));
    app.press(&["Back", "Back", "Online"]);
    assert_eq!(app.connect(None), []);
}

#[test]
fn a_block_shows_as_the_server_has_it() {
    let mut app = App::in_game(game(2, "h8 h9", 60_000));
    app.hear(Reply::State(State { has_blocked_opponent: true, ..state(Some(game(2, "h8 h9", 60_000))) }.into()));
    app.press(&["Report or block"]);
    assert!(app.rows().iter().any(|row| matches!(row, PageRow::Toggle { toggle } if toggle.on)));
}

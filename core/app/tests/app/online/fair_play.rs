//! The engine is out of reach while an online game can be going on.

use gomoku_app::{Action, Effect, Event, Network};

use super::{SCHOOL, game, i9};
use crate::harness::App;

#[test]
fn the_study_board_stays_shut_during_a_game() {
    let mut app = App::in_game(game(3, "h8 h9 i9", 90_000));
    app.import("", "h8 h9 i9");
    assert!(app.notice().starts_with("Finish your online game"));
    app.send(Event::Network(Network::Lost("reset".into())));
    app.press(&["Back", "Back", "Study"]);
    assert!(app.frame().place.route == "/" && app.notice().starts_with("Finish your online game"));
}

#[test]
fn the_engine_is_out_of_reach_for_as_long_as_the_game_can_be_going_on() {
    let ways: [&[&str]; 4] = [&["Computer"], &["Same screen"], &["Study"], &["Learn", "Problem of the day"]];
    let cut_off = || {
        let mut app = App::in_game(game(2, "h8 h9", 90_000));
        app.network(Network::Lost("reset".into()));
        app.press(&["Back", "Back"]);
        app
    };
    for way in ways {
        let mut app = cut_off();
        app.press(&way[..way.len() - 1]);
        let place = app.frame().place;
        app.wait(269_000);
        app.press(&way[way.len() - 1..]);
        assert_eq!((app.frame().place, app.notice().as_str()), (place.clone(), "Finish your online game first."));
        // By now one side has lost on time, and a server that never comes back must not lock the app.
        app.wait(1000);
        app.press(&way[way.len() - 1..]);
        assert_eq!((app.frame().place.depth, app.notice().as_str()), (place.depth + 1, ""));
    }
}

#[test]
fn a_game_that_begins_stops_the_engine_and_refuses_a_record_that_was_on_its_way() {
    let mut app = App::on_server("192.168.1.5:7878");
    app.connect(None);
    app.press(&["Back", "Computer", "Start game"]);
    app.play("h8");
    assert!(app.search.is_some());
    app.held = Some(Vec::new());
    app.import("position.txt", "h8 h9");
    app.act(Action::Open { link: "192.168.1.5:7878".into() });
    app.connect(Some(game(2, "h8 h9", 90_000)));
    app.release_all();
    assert!(app.search.is_none());
    assert_eq!(
        (app.frame().place.route.as_str(), app.notice().as_str()),
        ("/online/game", "Finish your online game first.")
    );
}

#[test]
fn a_game_follows_its_server_to_a_new_address_and_another_server_is_no_way_to_the_engine() {
    let mut app = App::in_game(game(2, "h8 h9", 90_000));
    app.play("i9");
    app.network(Network::Lost("reset".into()));
    app.press(&["Back", "Server"]);
    app.submit("Connect", "192.168.1.6:7878");
    app.open_socket_to(SCHOOL);
    assert!(app.sent().is_empty() && app.frame().is_in_online_game);
    app.act(Action::Open { link: "192.168.1.7:7878".into() });
    app.press(&["Connect"]);
    assert!(app.effects.contains(&Effect::Connect("192.168.1.7:7878".parse().unwrap())));
    assert_eq!(app.connect(Some(game(2, "h8 h9", 60_000))), [i9()]);
    assert!(app.frame().is_in_online_game);
}

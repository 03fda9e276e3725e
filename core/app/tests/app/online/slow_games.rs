//! Slow games: inviting, moving with and without a connection, going from one to the next, and their end.

use std::collections::BTreeMap;

use gomoku_app::frame::PageRow;
use gomoku_app::{Action, Effect, File, Network, Operation, PlayerId};
use gomoku_protocol::{DrawStep, Ending, Invitation, Reason, Refusal, Rematch, Reply, Request, Snapshot, State};
use gomoku_rules::{RuleSet, Stone, TimeControl};

use super::{SCHOOL, SERVER, game, slow_game, state, with_slow_games};
use crate::harness::{App, DAY_MS, NOW};

fn played(game: i64, ply: usize, point: &str) -> Request {
    Request::Move { game, ply, next: point.parse().unwrap() }
}

fn lost_on_time(id: i64) -> Snapshot {
    let ending = Some(Ending { winner: Some(Stone::White), reason: Reason::Time });
    Snapshot { version: 9, ending, left_ms: 0, ..slow_game(id, "h8 h9") }
}

/// The titles of the cards under "Your move" on the Play tab.
fn your_move(app: &App) -> Vec<String> {
    let has_section = app.page().sections[0].title.as_deref() == Some("Your move");
    let PageRow::Tiles { tiles } = app.rows().remove(0) else { return Vec::new() };
    tiles.cards.into_iter().filter(|_| has_section).map(|card| card.title).collect()
}

#[test]
fn an_invitation_is_made_once_outlasts_the_app_and_becomes_its_game() {
    let mut app = App::in_lobby();
    app.press(&["Slow games", "New slow game", "7 days", "Get a code"]);
    assert!(app.shows("Sending…") && app.command("Sending…").is_none());
    let [Request::Host { clock, ticket: Some(ticket), friend: None, .. }] = app.sent()[..] else { panic!() };
    assert_eq!(clock, Some(TimeControl::Days { days: 7 }));
    let invitation = Invitation {
        code: "K7M2QX".parse().unwrap(),
        rule: RuleSet::ExactFive,
        rated: true,
        clock,
        procedure: None,
        expires: (NOW + 7 * DAY_MS) as i64,
        ticket: Some(ticket),
        friend: None,
    };
    app.hear(Reply::State(State { invitations: vec![invitation], ..state(None) }.into()));
    app.hear(Reply::Done);
    app.press(&["Share"]);
    assert!(app.shared().ends_with("/join/K7M2QX") && app.shows("7 days a move"));

    let mut app = app.resumed();
    app.unlock();
    assert!(app.shows("K7M2QX"));
    app.connect_with(with_slow_games(&[slow_game(20, "")]));
    assert_eq!(app.route(), "/online/slow/20");
}

#[test]
fn a_guest_goes_straight_to_the_new_game_and_the_rest_of_the_app_stays_open() {
    let mut app = App::with_slow_games(&[slow_game(19, "h8")]);
    app.act(Action::Open { link: format!("http://{SERVER}/join/K7M2QX") });
    app.hear(Reply::Game(slow_game(20, "").into()));
    app.hear(Reply::Done);
    assert_eq!((app.route().as_str(), app.clocks()[0].0.as_str()), ("/online/slow/20", "3d 0h"));
    app.assert_fits_a_small_phone();
    app.press(&["Back", "Computer", "Start game"]);
    assert!(app.frame().prompt.is_none() && !app.frame().is_in_online_game);
}

#[test]
fn play_shows_the_most_urgent_games_straight_after_a_launch_with_no_connection() {
    let urgent = Snapshot { left_ms: 5 * 3_600_000, ..slow_game(23, "h8 h9") };
    let offer = Snapshot { draw_offer: Some(Stone::White), ..slow_game(21, "h8") };
    let games = [slow_game(20, "h8 h9"), offer, slow_game(22, ""), urgent, slow_game(24, "h8 i9")];
    let mut app = App::with_slow_games(&games).restarted();
    assert_eq!(your_move(&app), ["Friend 23", "Friend 20", "2 more"]);
    assert_eq!(app.details("Friend 23"), ["5 hours left"]);
    assert_eq!(app.card("Friend 20").unwrap().thumbnail.unwrap().stones.len(), 2);
    assert_eq!((app.frame().games_waiting, app.frame().tabs[0].control.label.as_str()), (4, "Play (4)"));
    assert!(app.frame().needs_key, "it connects without being asked to");
    app.press(&["2 more"]);
    assert_eq!((app.cards().len(), app.details("Friend 21")), (5, vec!["Offers a draw".into()]));
}

#[test]
fn moves_made_offline_go_from_one_game_to_the_next_survive_a_kill_and_are_sent_later() {
    let games = [slow_game(20, "h8 h9"), slow_game(21, "h8 i9")];
    let mut app = App::with_slow_games(&games).relaunched();
    app.press(&["Friend 20"]);
    assert_eq!(app.status().headline, "Your turn");
    app.play("i9");
    assert_eq!(app.status().headline, "Not sent yet");
    app.assert_fits_a_small_phone();
    app.press(&["Next game"]);
    app.play("g7");
    assert_eq!((app.command("Next game"), app.frame().place.depth), (None, 1));

    let mut app = app.relaunched();
    assert_eq!((app.frame().games_waiting, your_move(&app)), (0, vec!["Friend 20".into(), "Friend 21".into()]));
    assert_eq!([app.details("Friend 20"), app.details("Slow games")], [["Not sent yet"]; 2]);
    assert_eq!(app.connect_with(with_slow_games(&games)), [played(20, 2, "i9"), played(21, 2, "g7")]);
    for confirmed in [slow_game(20, "h8 h9 i9"), slow_game(21, "h8 i9 g7")] {
        app.hear(Reply::Game(confirmed.into()));
        app.hear(Reply::Done);
    }
    assert_eq!(app.relaunched().details("Slow games"), ["2 in play"]);
}

#[test]
fn a_move_is_saved_before_it_is_sent_and_one_that_another_device_overtook_is_explained() {
    let mut app = App::with_slow_games(&[slow_game(20, "h8 h9")]);
    app.press(&["Friend 20"]);
    app.held = Some(Vec::new());
    app.play("i9");
    assert!(matches!(app.operations().last(), Some(Operation::Save(File::SlowGames(PlayerId::FIRST), _))));
    assert_eq!(app.sent(), []);
    app.release_all();
    assert_eq!(app.sent(), [played(20, 2, "i9")]);
    app.hear(Reply::Game(slow_game(20, "h8 h9 a1").into()));
    app.hear(Refusal::WrongPly.into());
    assert_eq!((app.stones(), app.note().as_str()), (3, "The game had moved on, so your move was not played."));
}

#[test]
fn a_game_that_ended_while_the_app_was_closed_waits_to_be_seen_and_is_filed_once() {
    let mut app =
        App::with_slow_games(&[slow_game(20, "h8 h9"), slow_game(21, "h8 h9"), slow_game(22, "h8")]).relaunched();
    assert_eq!(app.connect_with(state(None)), [20, 21, 22].map(|game| Request::GetGame { game }));
    for id in [20, 21] {
        app.hear(Reply::Game(lost_on_time(id).into()));
        app.hear(Reply::Done);
    }
    app.hear(Refusal::NotYourGame.into());
    let mut app = app.relaunched();
    for name in ["Friend 20", "Friend 21"] {
        assert_eq!(app.details(name), ["You lost"]);
        app.press(&[name, "Back"]);
    }
    assert_eq!(app.card("Slow games"), None);
    app.press(&["Online"]);
    assert_eq!(app.connect(Some(lost_on_time(21))), [], "the opponent is not told that the player has left");
    assert_eq!(app.disk.keys().filter(|file| matches!(file, File::Game(_))).count(), 2);
    assert_eq!(app.restarted().card("Friend 21"), None);
}

#[test]
fn a_rematch_that_is_asked_for_days_later_brings_the_result_back() {
    let mut app = App::on_server(SERVER);
    let mut asking = lost_on_time(20);
    asking.white.rematch = Rematch::Wanted;
    app.connect(Some(asking));
    app.go_home();
    assert_eq!(app.details("Friend 20"), ["Wants a rematch"]);
    app.press(&["Friend 20", "Accept rematch"]);
    let mut agreed = Snapshot { version: 10, ..lost_on_time(20) };
    agreed.white.rematch = Rematch::Wanted;
    agreed.black.rematch = Rematch::Wanted;
    for news in [agreed, slow_game(21, "")] {
        app.hear(Reply::Game(news.into()));
    }
    app.hear(Reply::Done);
    assert_eq!((app.route().as_str(), app.frame().place.depth), ("/online/slow/21", 1));
    assert_eq!(app.sent(), [Request::Rematch { game: 20, wanted: true }]);
}

#[test]
fn a_live_game_and_a_slow_one_go_on_side_by_side() {
    let mut app = App::with_slow_games(&[slow_game(20, "h8")]);
    app.hear(Reply::Game(game(1, "h8", 90_000).into()));
    app.hear(Reply::Game(slow_game(20, "h8 i9").into()));
    assert_eq!((app.route().as_str(), app.stones()), ("/online/game", 1));
    app.press(&["Your move in 1 slow game"]);
    assert_eq!(app.command("Try moves"), None);
    app.hear(Reply::Game(game(2, "h8 h9", 90_000).into()));
    assert_eq!(app.note(), "It is your turn in your live game.");
    app.play("g7");
    app.press(&["Live game"]);
    app.play("i9");
    assert_eq!(app.sent(), [played(20, 2, "g7"), played(8, 2, "i9")]);
}

#[test]
fn a_live_game_s_result_is_fetched_when_a_slow_game_has_begun_since() {
    let mut app = App::in_game(game(2, "h8 h9", 90_000)).relaunched();
    let slow = slow_game(20, "h8");
    let sent = app.connect_with(State { game: Some(slow.clone()), ..with_slow_games(&[slow]) });
    assert_eq!(sent, [Request::GetGame { game: 8 }]);
    app.hear(Reply::Game(Snapshot { ending: lost_on_time(8).ending, ..game(3, "h8 h9", 0) }.into()));
    app.hear(Reply::Done);
    assert_eq!(app.status().headline, "You lost");
    app.press(&["New opponent"]);
    assert_eq!(app.sent(), [Request::quick_match(RuleSet::Renju, Some(20))]);
}

#[test]
fn a_line_that_is_tried_is_never_sent_and_survives_a_kill() {
    let mut app = App::with_slow_games(&[slow_game(20, "h8 h9")]);
    app.press(&["Friend 20", "Try moves"]);
    for point in ["i9", "g7", "h8", "j10"] {
        app.tap(point);
    }
    app.press(&["Undo"]);
    assert_eq!((app.stones(), app.sent(), app.search.is_none()), (4, Vec::new(), true));
    let mut app = app.resumed();
    assert_eq!((app.route().as_str(), app.stones()), ("/online/slow/20/try/2/i9.g7", 4));
    app.press(&["Clear"]);
    assert_eq!((app.stones(), app.command("Undo")), (2, None));
    app.press(&["Back to the game"]);
    assert_eq!((app.stones(), app.status().headline.as_str()), (2, "Your turn"));
    for impossible in ["/online/slow/20/try/9", "/online/slow/20/try/2/h8"] {
        app.visit(impossible);
        assert_eq!(app.route(), "/online/slow/20");
    }
}

#[test]
fn only_a_browser_stays_connected_while_hidden_to_keep_its_count() {
    let phone = App::with_slow_games(&[slow_game(20, "h8")]);
    for stays in [false, true] {
        let mut app = if stays { App::with(&[], |app| app.disk = phone.disk.clone()) } else { phone.restarted() };
        app.unlock();
        app.connect_with(with_slow_games(&[slow_game(20, "h8")]));
        app.act(Action::Visible { visible: false });
        assert_eq!(!app.effects.contains(&Effect::Disconnect), stays);
        app.hear(Reply::Game(slow_game(20, "h8 h9").into()));
        assert_eq!(app.frame().games_waiting, u32::from(stays));
    }
}

#[test]
fn an_unsent_move_is_not_given_up_for_another_server_without_a_question() {
    let mut app = App::with_slow_games(&[slow_game(20, "h8 h9")]);
    app.network(Network::Lost("reset".into()));
    app.press(&["Friend 20"]);
    app.play("i9");
    app.act(Action::Open { link: "192.168.1.6:7878".into() });
    app.press(&["Connect"]);
    app.open_socket_to(SCHOOL);
    assert!(app.sent().is_empty() && app.relaunched().shows("Not sent yet"));
    app.press(&["Use this server", "Use this server"]);
    assert!(!app.relaunched().shows("Slow games"));
}

#[test]
fn version_1_of_the_file_opens_whole() {
    let mut app = App::over(BTreeMap::from([
        (
            File::Online(PlayerId::FIRST),
            include_bytes!("../../../../../tests/frozen/0.3.0/files/online-4.json").to_vec(),
        ),
        (
            File::SlowGames(PlayerId::FIRST),
            include_bytes!("../../../../../tests/frozen/0.3.0/files/correspondence-1.json").to_vec(),
        ),
    ]));
    app.visit("/online/slow");
    assert_eq!([app.details("小明"), app.details("Cho")], [["Not sent yet"], ["2 days left"]]);
    assert_eq!(app.details("Code K7M2QX"), ["Renju · 7 days a move"]);
    app.press(&["Cho"]);
    assert_eq!(app.note(), "Cho: “Good luck!”");
}

#[test]
fn a_link_to_another_server_says_which_games_it_would_leave_behind() {
    for link in ["http://192.168.1.66:7878", "http://192.168.1.66:7878/join/K7M2QX"] {
        let mut app = App::with_slow_games(&[slow_game(20, "h8"), slow_game(21, "h8 h9")]);
        app.act(Action::Open { link: link.into() });
        assert!(app.frame().prompt.unwrap().detail.contains("Your 2 slow games on 192.168.1.5:7878 go on"));
    }
}

#[test]
fn an_offer_of_a_draw_leaves_try_moves_in_its_place_and_is_accepted_only_after_a_question() {
    let mut app = App::with_slow_games(&[slow_game(20, "h8 h9")]);
    app.press(&["Friend 20"]);
    app.hear(Reply::Game(Snapshot { version: 9, draw_offer: Some(Stone::White), ..slow_game(20, "h8 h9") }.into()));
    assert_eq!(app.board().near.controls[0].label, "Try moves");
    app.press(&["Accept draw"]);
    assert_eq!(app.sent(), []);
    app.press(&["Accept draw"]);
    assert_eq!(app.sent(), [Request::Draw { game: 20, ply: 2, step: DrawStep::Accept }]);
}

#[test]
fn the_question_before_a_resignation_says_when_there_would_be_no_result() {
    for (moves, words) in [("h8", "no result"), ("h8 h9", "will win")] {
        let mut app = App::with_slow_games(&[slow_game(20, moves)]);
        app.visit("/online/slow/20");
        app.press(&["Resign"]);
        assert!(app.frame().prompt.unwrap().detail.contains(words), "{moves}");
    }
}

#[test]
fn an_invitation_that_is_opened_again_leads_to_the_games_in_play() {
    let mut app = App::with_slow_games(&[slow_game(20, "h8")]);
    app.act(Action::Open { link: format!("http://{SERVER}/join/K7M2QX") });
    app.hear(Reply::Done);
    assert_eq!(app.route(), "/online/slow");
}

//! Finding a game, moving in it, and its end.

use std::collections::BTreeMap;
use std::time::Duration;

use gomoku_app::frame::{Cue, Occasion, Tone};
use gomoku_app::{Action, Effect, Event, File, Network, Operation, PlayerId};
use gomoku_protocol::{Ending, Reason, Refusal, Reply, Request, Snapshot, Uncounted};
use gomoku_rules::{RuleSet, Stone};

use super::{game, i9};
use crate::harness::{App, NOW};

#[test]
fn a_result_that_does_not_count_says_why() {
    let (win, void) = (
        Ending { winner: Some(Stone::Black), reason: Reason::Resignation },
        Ending { winner: None, reason: Reason::Void },
    );
    for (ending, uncounted, why) in [
        (win, Some(Uncounted::Newcomer), "against a newcomer does not count"),
        (win, Some(Uncounted::TooShort), "too short to count"),
        (void, None, "Neither player could be reached"),
    ] {
        let mut app = App::in_game(game(2, "h8 h9", 90_000));
        app.hear(Reply::Game(Snapshot { ending: Some(ending), uncounted, ..game(3, "h8 h9", 0) }.into()));
        assert!(format!("{:?}", app.status()).contains(why), "{:?}", app.status());
    }
}

#[test]
fn a_counted_result_has_the_new_rating_as_its_badge() {
    let ending = Some(Ending { winner: Some(Stone::Black), reason: Reason::Resignation });
    let mut finished = Snapshot { ending, ..game(3, "h8 h9", 0) };
    finished.black.rating_change = Some(162);
    let mut app = App::in_game(game(2, "h8 h9", 90_000));
    app.hear(Reply::Game(finished.into()));
    let badge = app.status().badge.unwrap();
    assert!(badge.contains("1662") && badge.contains("+162"), "{badge}");
}

#[test]
fn a_move_is_saved_before_it_is_sent_and_resent_until_it_is_answered() {
    let mut app = App::in_game(game(2, "h8 h9", 90_000));
    app.play("i9");
    let steps: Vec<_> = app.effects.iter().filter(|effect| !matches!(effect, Effect::Wake(_))).collect();
    assert!(
        matches!(steps[..], [Effect::Store(_, Operation::Save(File::Online(PlayerId::FIRST), _)), Effect::Send(_)]),
        "{steps:?}"
    );
    assert_eq!((app.stones(), app.status().headline.as_str()), (3, "Sending…"));

    app.network(Network::Lost("reset".into()));
    assert_eq!(app.status().tone, Tone::Warning);
    assert_eq!(app.connect(Some(game(2, "h8 h9", 80_000))), [i9()]);
    app.hear(Reply::Game(game(3, "h8 h9 i9", 90_000).into()));
    app.hear(Reply::Done);
    assert_eq!((app.stones(), app.status().headline.as_str()), (3, "Their turn"));
    assert_eq!(app.connect(Some(game(3, "h8 h9 i9", 70_000))), []);
}

#[test]
fn a_move_that_came_too_late_is_taken_off_the_board() {
    let mut app = App::in_game(game(2, "h8 h9", 500));
    app.play("i9");
    let ending = Some(Ending { winner: Some(Stone::White), reason: Reason::Time });
    app.hear(Reply::Game(Snapshot { ending, ..game(3, "h8 h9", 0) }.into()));
    app.hear(Refusal::GameOver.into());
    let status = app.status();
    assert_eq!(
        (app.stones(), status.headline.as_str(), status.detail.as_str()),
        (2, "You lost", "You ran out of time.")
    );
    assert_eq!(status.note.as_deref(), Some("The game ended before your move arrived."));
}

#[test]
fn an_older_snapshot_changes_nothing() {
    let mut app = App::in_game(game(4, "h8 h9 i9 g7", 30_000));
    app.hear(Reply::Game(game(3, "h8 h9 i9", 90_000).into()));
    app.hear(Reply::Game(Snapshot { id: 7, ..game(9, "a1", 90_000) }.into()));
    assert_eq!((app.stones(), app.clocks()[0].0.as_str()), (4, "0:30"));
}

#[test]
fn the_countdown_ticks_on_the_second_warns_once_and_leaves_the_verdict_to_the_server() {
    let mut app = App::in_game(game(2, "h8 h9", 71_250));
    app.act(Action::Visible { visible: true });
    assert_eq!(app.effects.last(), Some(&Effect::Wake(Duration::from_millis(250))));
    let alerts =
        |app: &App| app.frame().cues.iter().filter(|each| each.cue == Cue::Sound { occasion: Occasion::Alert }).count();
    let mut at = |ms| {
        app.now = NOW + ms;
        app.send(Event::Woke);
        (app.clocks(), alerts(&app))
    };
    let clocks = |text: &str, is_urgent| vec![(text.to_owned(), is_urgent), ("1:30".to_owned(), false)];
    assert_eq!(at(250), (clocks("1:11", false), 1));
    assert_eq!(at(61_249), (clocks("0:11", false), 1));
    assert_eq!(at(61_250), (clocks("0:10", true), 2));
    assert_eq!(at(99_000), (clocks("0:00", true), 2));
    assert_eq!(app.status().tone, Tone::Plain);
}

#[test]
fn coming_back_from_the_background_starts_a_new_connection() {
    let mut app = App::in_game(game(3, "h8 h9 i9", 90_000));
    app.act(Action::Visible { visible: false });
    assert_eq!(app.effects, [Effect::Send(Request::Away)], "a live game keeps its connection, and needs no ticking");
    app.act(Action::Visible { visible: true });
    assert!(app.effects.iter().any(|effect| matches!(effect, Effect::Connect(_))));
    assert_eq!(app.connect(Some(game(4, "h8 h9 i9 g7", 42_000))), [], "it is no longer away");
    assert_eq!((app.announcement().as_deref(), app.clocks()[0].0.as_str()), (Some("White played g7."), "0:42"));
}

#[test]
fn a_wait_pauses_in_the_background_and_resumes() {
    let mut app = App::on_server("example.org");
    app.connect(None);
    app.press(&["Quick match"]);
    app.act(Action::Visible { visible: false });
    assert_eq!(app.effects.last(), Some(&Effect::Disconnect));
    app.act(Action::Visible { visible: true });
    assert_eq!(app.connect(None), [Request::quick_match(RuleSet::ExactFive, None)]);
}

#[test]
fn a_game_that_the_server_no_longer_has_leaves_the_screen() {
    let mut app = App::in_game(game(2, "h8 h9", 90_000));
    app.connect(None);
    assert!(app.command("Quick match").is_some());
}

#[test]
fn an_online_game_goes_into_the_history_of_the_player_who_began_it() {
    let frozen = include_bytes!("../../../../../tests/frozen/0.2.0/files/online-2.json");
    let mut app = App::over(BTreeMap::from([(File::Online(PlayerId::FIRST), frozen.to_vec())]));
    app.unlock();
    app.connect(Some(game(2, "h8 h9", 60_000)));
    let ending = Some(Ending { winner: Some(Stone::White), reason: Reason::Time });
    app.hear(Reply::Game(Snapshot { ending, ..game(3, "h8 h9", 0) }.into()));
    assert!(app.disk.contains_key(&File::named("player-2-1798182200000.json").unwrap()), "{:?}", app.disk.keys());
}

#[test]
fn an_invitation_whose_code_never_came_does_not_become_a_quick_match() {
    let mut app = App::on_server("example.org");
    app.connect(None);
    app.press(&["Invite a friend", "Get a code"]);
    app.hear(Reply::Done);
    assert!(matches!(app.sent()[..], [Request::Host { .. }]));
}

#[test]
fn an_answer_meant_for_one_question_does_nothing_to_the_question_that_replaced_it() {
    let mut app = App::after(&["Same screen", "Start game"]);
    app.play("h8");
    app.press(&["Resign"]);
    let resign = app.frame().prompt.unwrap();
    app.act(Action::Open { link: "gomoku://join?server=http://192.168.1.5:7878".into() });
    let join = app.frame().prompt.unwrap();
    assert_ne!(join.id, resign.id);
    for stale in [resign.accept, resign.decline] {
        app.act(Action::Press { command: stale.command.unwrap() });
        assert_eq!(app.frame().prompt.as_ref(), Some(&join));
    }
    app.press(&["Not now"]);
    assert_eq!((app.frame().prompt, app.status().headline.as_str()), (None, "White to play"));
}

#[test]
fn frames_tell_of_an_unfinished_game_on_any_screen_until_the_server_no_longer_has_it() {
    let mut app = App::in_game(game(2, "h8 h9", 90_000));
    app.network(Network::Lost("timed out".into()));
    app.press(&["Back"]);
    assert!(app.frame().place.route == "/online" && app.frame().is_in_online_game);
    app.connect(None);
    assert!(!app.frame().is_in_online_game);
}

#[test]
fn a_move_waits_for_its_save_and_goes_even_if_that_fails() {
    for is_disk_full in [false, true] {
        let mut app = App::in_game(game(2, "h8 h9", 90_000));
        app.held = Some(Vec::new());
        app.read_only = is_disk_full;
        app.play("i9");
        app.wait(2000);
        assert_eq!((app.stones(), app.sent()), (3, vec![]));
        app.release_all();
        assert_eq!(app.sent(), [i9()]);
        assert_eq!(app.restarted().stones(), if is_disk_full { 2 } else { 3 });
    }
}

#[test]
fn freestyle_can_be_played_online() {
    let mut app = App::on_server("192.168.1.5:7878");
    app.press(&["Freestyle"]);
    app.connect(None);
    app.press(&["Quick match"]);
    assert_eq!(app.sent(), [Request::quick_match(RuleSet::Freestyle, None)]);
}

#[test]
fn a_game_that_will_not_count_says_so_from_its_start() {
    let uncounted = Some(gomoku_protocol::Uncounted::Newcomer);
    let app = App::in_game(Snapshot { rated: false, uncounted, ..game(0, "", 90_000) });
    assert_eq!(app.board().title, "Friendly game");
    assert!(app.note().contains("both new here"));

    let start = gomoku_rules::Game::new(RuleSet::Renju);
    let opening = gomoku_rules::Contest::begin(start, gomoku_rules::Procedure::Chinese2013, None).opening().clone();
    let board = App::in_game(Snapshot { rated: false, opening, ..game(0, "", 90_000) }).board();
    assert!(board.title == "Friendly game" && board.subtitle.contains("2013"), "{}", board.subtitle);
}

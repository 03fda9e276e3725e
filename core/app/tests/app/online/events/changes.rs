//! An organiser's changes outlast a lost connection and a restart, and one that is refused is never lost without a word.

use std::collections::BTreeMap;

use gomoku_app::{Action, Effect, File, Network, Operation, PlayerId};
use gomoku_events::{Event, Objection, Premise, Score, Step};
use gomoku_protocol::{Direction, EventView, Refusal, Reply, State};

use super::super::{CLUB, slow_game, with_slow_games};
use super::{cup, desk, directions, drafted_cup, involvement, open_with, result};
use crate::harness::App;

#[test]
fn results_that_are_tapped_with_the_server_away_outlast_a_restart_and_are_then_sent() {
    let mut app = App::at_event(&desk(&cup()));
    app.network(Network::Lost("refused".into()));
    app.choose(1, "1–0");
    app.choose(2, "0–1");
    assert_eq!(app.result_on(1), ["1–0", "Sending…"]);
    assert_eq!(app.page().subtitle, "Offline · 2 not sent");

    let mut app = app.restarted();
    app.unlock();
    assert!(app.shows("Changes not sent yet: 2"));
    assert!(app.effects.iter().any(|effect| matches!(effect, Effect::Connect(_))));
    assert_eq!(directions(app.connect(None)), [result(1, Score::FirstWon), result(2, Score::SecondWon)]);
    app.hear(Reply::Done);
    let mut app = app.restarted();
    app.unlock();
    assert_eq!(directions(app.connect(None)), [result(2, Score::SecondWon)]);
}

#[test]
fn a_result_is_saved_before_it_is_sent() {
    let mut app = App::at_event(&desk(&cup()));
    app.held = Some(Vec::new());
    app.choose(1, "1–0");
    assert_eq!(app.sent(), []);
    app.release_all();
    assert_eq!(directions(app.sent()), [result(1, Score::FirstWon)]);
}

#[test]
fn waiting_results_follow_their_server_to_a_new_address() {
    let frozen = include_bytes!("../../../../../../tests/frozen/0.3.0/files/online-4.json");
    let mut app = App::over(BTreeMap::from([(File::Online(PlayerId::FIRST), frozen.to_vec())]));
    app.unlock();
    app.act(Action::Open { link: "192.168.1.9:7878".into() });
    app.press(&["Connect"]);
    assert_eq!(directions(app.connect(None)), [result(1, Score::Drawn)]);
}

#[test]
fn a_result_that_another_organiser_overtook_is_marked_and_shows_theirs() {
    let mut event = cup();
    let mut app = App::at_event(&desk(&event));
    app.choose(1, "1–0");
    event.take(Step::Result { round: 1, board: 1, score: Score::Drawn }, 0).unwrap();
    let sent = app.serve(&desk(&event), &Refusal::from(Objection::ChangedMeanwhile).into());
    assert_eq!(sent, [(result(1, Score::FirstWon), Some(Premise::Result(None)))]);
    app.choose(2, "0–1");
    assert_eq!(app.result_on(1), ["½", "Yours was not saved: somebody else changed it"]);
}

/// It has been restarted with a result unsent, and is on its first screen.
fn with_unsent_result() -> App {
    let mut app = App::at_event(&desk(&cup()));
    app.network(Network::Lost("refused".into()));
    app.choose(1, "1–0");
    let mut app = app.restarted();
    app.unlock();
    app
}

#[test]
fn a_refused_result_is_named_and_kept_until_it_is_dismissed() {
    let causes = [
        (Objection::ChangedMeanwhile.into(), "somebody else has changed it"),
        (Refusal::UnknownEvent, "no longer in it"),
    ];
    for (reason, cause) in causes {
        let mut app = with_unsent_result();
        app.connect(None);
        app.hear(reason.into());
        let is_told = |app: &App| app.shows("Not saved in Cup") && app.shows("Round 1 · board 1 · 1 : 0");
        assert!(is_told(&app));

        let mut app = app.restarted();
        app.unlock();
        assert!(is_told(&app));
        app.press(&["Online"]);
        app.connect(None);
        assert!(is_told(&app));
        app.press(&["Events"]);
        assert!(is_told(&app) && app.shows(cause));
        app.hear_of_event(involvement(true, None));
        app.press(&["Cup"]);
        app.serve(&desk(&cup()), &Reply::Done);
        assert_eq!(app.shows("Yours was not saved"), reason != Refusal::UnknownEvent);
        app.press(&["Dismiss"]);
        assert!(!app.shows("Not saved") && !app.restarted().shows("Not saved"));
    }
}

#[test]
fn a_result_that_is_lost_with_the_account_is_named_too() {
    let mut app = with_unsent_result();
    app.open_socket_to(CLUB);
    app.hear(Refusal::UnknownAccount.into());
    let app = app.restarted();
    assert!(app.shows("Not saved in Cup") && app.shows("Round 1 · board 1 · 1 : 0"));
}

#[test]
fn a_stored_refusal_and_a_stored_event_are_shown() {
    let frozen = include_bytes!("../../../../../../tests/frozen/0.3.0/files/online-4.json");
    let event = include_bytes!("../../../../../../tests/frozen/0.3.0/files/event-1.json");
    let mut app = App::over(BTreeMap::from([
        (File::Online(PlayerId::FIRST), frozen.to_vec()),
        (File::RunningEvent(PlayerId::FIRST), event.to_vec()),
    ]));
    assert!(app.shows("Not saved in Cup") && app.shows("Round 1 · board 2 · 0 : 1"));
    app.visit("/events");
    app.press(&["Cup"]);
    assert_eq!(app.result_on(1), ["½", "Sending…"]);
    assert!(app.shows("Daniel (4)"));
}

#[test]
fn a_refused_start_leaves_the_changed_draft_in_view() {
    let mut event = drafted_cup();
    let mut app = App::at_event(&desk(&event));
    app.press(&["Start round 2", "Start"]);
    assert!(app.shows("Sending") && !app.tables().iter().any(|table| table.label == "Boards"));
    event.take(Step::Exchange { round: 2, players: [1, 2] }, 0).unwrap();
    app.serve(&desk(&event), &Refusal::from(Objection::ChangedMeanwhile).into());
    assert!(app.shows("Round 2, not started") && app.shows("Not saved in Cup"));

    app.press(&["Start round 2", "Start"]);
    let changed = event.draft_premise();
    event.take(Step::Start { round: 2 }, 0).unwrap();
    assert_eq!(app.serve(&desk(&event), &Reply::Done), [(Direction::Step(Step::Start { round: 2 }), Some(changed))]);
    assert!(app.shows("Round 2 of") && !app.shows("Not saved"));
}

#[test]
fn an_organiser_still_has_the_boards_after_a_restart_with_the_server_away() {
    let mut app = App::at_event(&desk(&cup()));
    app.choose(1, "1–0");
    app.hear(Reply::Done);
    app.network(Network::Lost("refused".into()));
    let reopened = |app: &App| {
        let mut app = app.resumed();
        app.unlock();
        app
    };
    let mut app = reopened(&app);
    assert_eq!(app.result_on(1)[0], "1–0");
    app.choose(2, "0–1");
    let mut app = reopened(&app);
    assert_eq!(app.result_on(2), ["0–1", "Sending…"]);

    // The server no longer lists the event, so the device keeps none of its players.
    assert_eq!(directions(app.connect(None)), [result(2, Score::SecondWon)]);
    assert!(app.disk.values().all(|file| !String::from_utf8_lossy(file).contains("Ann")));
}

/// Taps a result, and has the server confirm it and send the event again. Gives how many bytes were saved.
fn enter_result(app: &mut App, event: &mut Event, board: usize) -> usize {
    event.take(Step::Result { round: 1, board, score: Score::FirstWon }, 0).unwrap();
    let view = EventView { version: 1 + board as i64, ..desk(event) };
    app.effects.clear();
    app.choose(board, "1–0");
    app.hear(Reply::Done);
    app.hear(Reply::Event(view.into()));
    let size = |operation: &Operation| if let Operation::Save(_, contents) = operation { contents.len() } else { 0 };
    app.operations().iter().map(size).sum()
}

#[test]
fn a_result_saves_no_more_with_500_players_and_30_slow_games_than_with_8_players() {
    let bytes_saved = |players, slow_games: Vec<_>| {
        let mut event = open_with(players);
        let mut app = App::at_event(&desk(&event));
        app.hear(Reply::State(State { events: vec![involvement(true, None)], ..with_slow_games(&slow_games) }.into()));
        let sizes = [1, 2, 3].map(|board| enter_result(&mut app, &mut event, board));
        assert_eq!(app.resumed().result_on(3)[0], "1–0");
        sizes
    };
    let small = bytes_saved(8, Vec::new());
    assert_eq!(bytes_saved(500, (100..130).map(|id| slow_game(id, "h8")).collect()), small);
    assert!(small.iter().all(|size| (1..1500).contains(size)), "{small:?}");
}

#[test]
fn a_long_run_of_results_is_folded_into_the_event_s_file_and_a_kill_between_the_two_saves_loses_none() {
    let mut event = open_with(100);
    let mut app = App::at_event(&desk(&event));
    let mut journal_before = Vec::new();
    for board in 1..=40 {
        if board == 26 {
            app.visit("/events/77/at/0.0.1.0.0.0");
            app.serve(&desk(&event), &Reply::Done);
        }
        journal_before.clone_from(&app.disk[&File::Online(PlayerId::FIRST)]);
        enter_result(&mut app, &mut event, board);
    }
    assert!(app.disk[&File::Online(PlayerId::FIRST)].len() < 400, "the journal has begun again");
    app.disk.insert(File::Online(PlayerId::FIRST), journal_before);
    assert_eq!(app.resumed().result_on(40)[0], "1–0");
}

#[test]
fn neither_a_lost_connection_nor_a_waiting_result_moves_the_boards() {
    let layout = |app: &App| (app.frame().place.key, app.rows().len(), app.field("Board and result").remark);
    let mut app = App::at_event(&desk(&open_with(24)));
    let before = layout(&app);
    app.network(Network::Lost("WebSocket 1006".into()));
    assert_eq!(app.page().subtitle, "Reconnecting…");
    assert_eq!(layout(&app), before);
    app.choose(9, "1–0");
    assert_eq!(app.page().subtitle, "Offline · 1 not sent");
    assert_eq!(layout(&app), before);

    let mut reopened = app.resumed();
    reopened.unlock();
    reopened.network(Network::Lost("refused".into()));
    assert!(reopened.page().sections.is_empty() && reopened.choices(9)[0].selected);

    app.connect(None);
    assert_eq!(layout(&app), before);
}

#[test]
fn a_tap_just_after_a_refusal_has_moved_the_boards_records_nothing() {
    let mut app = App::at_event(&desk(&cup()));
    app.choose(2, "½");
    app.look();
    app.serve(&desk(&cup()), &Refusal::from(Objection::ChangedMeanwhile).into());
    app.model.present();
    app.tap_after(160, "1–0");
    assert_eq!(directions(app.sent()), []);
    app.tap_after(400, "1–0");
    assert_eq!(directions(app.sent()), [result(1, Score::FirstWon)]);
}

//! The two pools, who is about, bots, and what a newcomer is told.

use gomoku_app::Network;
use gomoku_protocol::{Ending, Pool, Reason, Reply, Request, Seeking, Snapshot, State, Waiting};
use gomoku_rules::{RuleSet, Stone};

use super::{game, state};
use crate::harness::App;

fn seek(rule: RuleSet, pool: Pool, bots: bool, private: bool) -> Request {
    Request::Seek { rule, pool, bots, private, after: None }
}

#[test]
fn each_pool_is_one_tap_and_shows_who_is_waiting_in_it() {
    let mut app = App::in_lobby();
    app.press(&["Renju"]);
    app.routine.lobby.online = 12;
    app.routine.lobby.playing = 8;
    app.routine.lobby.seeking = vec![Seeking { rule: RuleSet::ExactFive, pool: Pool::Fast, players: 1 }];
    app.wait(5000);
    assert_eq!(app.page().subtitle, "12 players online · 8 playing");
    assert_eq!(app.details("Quick match"), ["Play anyone who chose Renju"]);
    assert_eq!(app.details("Fast match"), ["1 player is waiting now"]);
    app.press(&["Fast match"]);
    assert_eq!(app.sent(), [seek(RuleSet::ExactFive, Pool::Fast, false, false)]);
    assert!(app.page().title == "Fast match" && app.shows("Swap2 · 3+2"));
}

#[test]
fn a_player_can_keep_strangers_from_watching() {
    let mut app = App::in_lobby();
    app.visit("/settings");
    app.press(&["Let anyone watch"]);
    app.visit("/online");
    app.connect(None);
    app.press(&["Quick match"]);
    assert_eq!(app.sent(), [seek(RuleSet::ExactFive, Pool::Standard, false, true)]);
}

#[test]
fn a_bot_is_offered_when_the_server_has_one_and_stays_accepted_through_a_lost_connection() {
    let mut app = App::in_lobby();
    app.press(&["Quick match"]);
    let waiting = |bot_offered| {
        let waiting = Some(Waiting { bot_offered, ..Waiting::quick_match(RuleSet::ExactFive) });
        Reply::State(State { waiting, ..state(None) }.into())
    };
    app.hear(waiting(false));
    app.hear(Reply::Done);
    assert_eq!(app.command("Play a bot"), None);
    app.hear(waiting(true));
    assert!(app.announcement().unwrap().contains("a bot near your rating"));
    app.sent();
    app.press(&["Play a bot"]);
    let with_bots = [seek(RuleSet::ExactFive, Pool::Standard, true, false)];
    assert_eq!(app.sent(), with_bots);
    app.hear(Reply::Done);
    app.network(Network::Lost("reset".into()));
    assert_eq!(app.connect(None), with_bots);
    assert!(app.shows("will not count"));
}

#[test]
fn a_bot_is_marked_on_the_board_at_the_end_and_in_the_history_in_every_language() {
    let against_bot = |version, moves, ending| {
        let mut snapshot = Snapshot { rated: false, ending, ..game(version, moves, 90_000) };
        snapshot.white.bot = true;
        snapshot.white.name = "Bot".into();
        snapshot
    };
    let mut app = App::in_game(against_bot(1, "h8", None));
    let board = app.board();
    assert_eq!([board.title.as_str(), &board.near.seats[1].detail], ["Game with a bot", "Computer · 1500"]);
    let ending = Some(Ending { winner: Some(Stone::Black), reason: Reason::Resignation });
    app.hear(Reply::Game(against_bot(2, "h8 h9", ending).into()));
    assert_eq!(app.note(), "A game with a bot does not count.");
    assert!(["Add friend", "Say", "Report or block"].iter().all(|label| app.offered(label).is_none()));
    app.visit("/settings");
    app.press(&["繁體中文（香港）"]);
    app.visit("/history");
    assert!(app.shows("機械人"));
}

#[test]
fn a_newcomer_is_told_before_a_game_how_many_remain_until_all_count() {
    let mut app = App::in_lobby();
    let mut newcomer = state(None);
    newcomer.profile.newcomer_games_left = 2;
    app.hear(Reply::State(newcomer.into()));
    assert_eq!(app.details("Quick match")[1], "Every game counts after 2 more with people");
    for way in [&["Invite a friend"][..], &["Back", "Quick match"]] {
        app.press(way);
        assert!(app.shows("for 2 more games, only a win"));
    }
    app.hear(Reply::Game(game(0, "", 90_000).into()));
    assert!(app.note().contains("for 2 more games"));
    app.assert_fits_a_small_phone();
}

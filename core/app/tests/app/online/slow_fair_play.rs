//! The engine declines the positions of unfinished slow games, and nothing else.

use gomoku_protocol::{Ending, Reason, Reply, Snapshot};
use gomoku_rules::{Point, Stone, Symmetry};

use super::slow_game;
use crate::harness::{App, DAY_MS};

const MOVES: &str = "h8 h9 i9 g7 j10 k11 i7 j6";
const DECLINED: &str = "This position is in your game with Friend 20";

fn playing(moves: &str) -> App {
    App::with_slow_games(&[slow_game(20, moves)])
}

/// Whether the engine starts on a study of these moves. The player is told exactly when it does not.
fn analyses(app: &mut App, moves: &str) -> bool {
    app.go_home();
    app.import("", moves);
    app.press(&["Best lines"]);
    assert_eq!(app.notice().starts_with(DECLINED), app.search.is_none(), "{moves}: {}", app.notice());
    assert_eq!(app.stones(), moves.split(' ').count());
    app.search.is_some()
}

#[test]
fn the_position_is_declined_in_any_orientation_and_any_order_of_moves() {
    let mut app = playing(MOVES);
    for symmetry in Symmetry::ALL {
        let turned: Vec<_> =
            MOVES.split(' ').map(|name| symmetry.apply(name.parse::<Point>().unwrap()).to_string()).collect();
        assert!(!analyses(&mut app, &turned.join(" ")));
    }
    assert!(!analyses(&mut app, "i7 j6 j10 k11 i9 g7 h8 h9"));
    assert!(!analyses(&mut app, "h9 h8 g7 i9 k11 j10 j6 i7"), "with the colours exchanged");
}

#[test]
fn so_are_the_game_s_earlier_positions_and_the_lines_that_go_on_from_it_but_not_its_opening() {
    let mut app = playing(MOVES);
    for moves in ["h8 h9 i9 g7 j10", "h8 h9 i9 g7 j10 k11 i7", &format!("{MOVES} i8"), &format!("{MOVES} i8 i6 g8")] {
        assert!(!analyses(&mut app, moves), "{moves}");
    }
    for moves in ["h8 h9 i9", "h8 h9 i9 g7", "h8 h9 i9 g7 j10 k11 a1 a2"] {
        assert!(analyses(&mut app, moves), "{moves}");
    }
    let mut app = playing("h8 h9");
    assert!(!analyses(&mut app, "h8 i8") && analyses(&mut app, "h8 h9 i9"));
}

#[test]
fn hints_reviews_and_the_computer_decline_it_too() {
    let written = MOVES.replace(' ', "-");
    let mut app = playing(MOVES).relaunched();
    app.visit(&format!("/game/new/freestyle/friend/moves-{written}"));
    app.press(&["Hint"]);
    assert!(app.search.is_none() && app.notice().starts_with(DECLINED) && app.note().is_empty());

    app.visit(&format!("/game/new/renju/level-10/white/moves-{written}"));
    assert_eq!((app.status().headline.as_str(), app.search.is_none()), ("The computer declines", true));

    app.visit(&format!("/review/renju/friend/moves-{written}-a1-a3-a5-a7-a9-a11-a13-a15"));
    assert!(app.search.is_none() && app.notice().starts_with(DECLINED) && !app.route().starts_with("/review"));
    app.visit("/review/renju/friend/moves-h8-h9-i9-g7-j10-k11-a1-a3-i7-j6-a5-a7-a9-a11-a13-a15");
    assert!(app.search.is_some(), "this game has the same stones, but never had that position");
}

#[test]
fn an_ordinary_game_against_the_computer_may_begin_the_same_way() {
    let mut app = playing("h8");
    app.press(&["Computer", "Start game"]);
    app.play("h8");
    assert!(app.search.is_some() && app.notice().is_empty());
}

#[test]
fn a_search_stops_when_a_game_reaches_its_position_and_is_allowed_again_once_that_game_is_over() {
    let mut app = playing("h8 h9 i9");
    assert!(analyses(&mut app, MOVES));
    app.hear(Reply::Game(slow_game(20, MOVES).into()));
    assert!(app.search.is_none() && app.notice().starts_with(DECLINED));

    let mut cut_off = app.relaunched();
    cut_off.wait(9 * DAY_MS - 1);
    assert!(!analyses(&mut cut_off, MOVES));
    cut_off.wait(1);
    assert!(analyses(&mut cut_off, MOVES), "somebody has lost on time by now");

    let ending = Some(Ending { winner: Some(Stone::Black), reason: Reason::Resignation });
    app.hear(Reply::Game(Snapshot { version: 20, ending, ..slow_game(20, MOVES) }.into()));
    assert!(analyses(&mut app, MOVES));
}

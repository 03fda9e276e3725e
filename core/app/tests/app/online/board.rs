//! What the board of an online game says and offers.

use gomoku_app::Network;
use gomoku_app::frame::{Glyph, Tone};
use gomoku_protocol::{Ending, Reason, Reply, Snapshot};
use gomoku_rules::Stone;

use super::game;
use crate::harness::App;

#[test]
fn each_result_is_told_from_the_players_side_and_leads_to_the_review() {
    for (winner, reason, expected) in [
        (Some(Stone::Black), Reason::Resignation, ("You won", Tone::Won, Glyph::Tournament)),
        (Some(Stone::White), Reason::Time, ("You lost", Tone::Lost, Glyph::Resign)),
        (None, Reason::Agreement, ("Draw", Tone::Drawn, Glyph::Draw)),
    ] {
        let mut app = App::in_game(game(2, "h8 h9", 90_000));
        app.hear(Reply::Game(Snapshot { ending: Some(Ending { winner, reason }), ..game(3, "h8 h9", 0) }.into()));
        let status = app.status();
        assert_eq!((status.headline.as_str(), status.tone, status.glyph.unwrap()), expected);
        app.assert_fits_a_small_phone();
        app.press(&["Review"]);
        assert!(app.route().starts_with("/review/") && app.search.is_some(), "{}", app.route());
        assert_eq!(app.resumed().board(), app.board());
    }
}

#[test]
fn a_declined_draw_says_so_until_the_player_moves() {
    let mut app = App::in_game(game(2, "h8 h9", 90_000));
    app.press(&["Offer draw"]);
    app.hear(Reply::Game(Snapshot { draw_offer: Some(Stone::Black), ..game(3, "h8 h9", 80_000) }.into()));
    assert_eq!(app.note(), "You have offered a draw.");
    app.hear(Reply::Game(game(4, "h8 h9", 70_000).into()));
    assert_eq!(app.note(), "Your opponent declined the draw.");
    assert_eq!(app.announcement(), Some(app.note()));
    app.play("i9");
    assert_eq!(app.note(), "");
}

#[test]
fn a_resignation_that_waits_for_a_connection_is_not_called_a_move() {
    let mut app = App::in_game(game(2, "h8 h9", 90_000));
    app.press(&["Resign", "Resign"]);
    app.network(Network::Lost("reset".into()));
    assert_eq!(app.status().detail, "Your resignation will be sent as soon as possible.");
}

#[test]
fn the_header_has_one_menu_whose_controls_have_their_words() {
    let mut app = App::in_game(game(2, "h8 h9", 90_000));
    assert_eq!(app.board().tools.iter().map(|tool| &tool.label).collect::<Vec<_>>(), ["More"]);
    app.press(&["More"]);
    let labels: Vec<_> = app.frame().menu.unwrap().controls.into_iter().map(|control| control.label).collect();
    assert_eq!(labels, ["Say", "Report or block", "Hide forbidden points", "Settings"]);
}

//! Watching somebody else's game.

use gomoku_app::Network;
use gomoku_protocol::{Ending, Reason, Refusal, Reply, Request, Snapshot, Watched};
use gomoku_rules::Stone;

use super::game;
use crate::harness::App;

/// The watcher may know only Black's name.
fn watched(mut game: Snapshot, behind: usize) -> Reply {
    game.black.id = 5;
    game.white.name.clear();
    Reply::Watched(Watched { game, behind }.into())
}

#[test]
fn a_rated_game_says_that_it_is_shown_late_and_cannot_be_played_in() {
    let mut app = App::in_lobby();
    app.press(&["Watch"]);
    assert_eq!(app.sent(), [Request::Watch { game: None }]);
    app.hear(watched(game(5, "h8 h9", 0), 3));
    app.hear(Reply::Done);
    assert_eq!(app.status().detail, "Shown 3 moves behind, because the game is rated.");
    assert_eq!((app.seats(), app.clocks()), (vec!["Ann, Black".into(), "White, White".into()], Vec::new()));
    app.assert_fits_a_small_phone();
    app.play("i9");
    assert_eq!((app.stones(), app.sent(), app.frame().is_in_online_game), (2, Vec::new(), false));

    let ending = Some(Ending { winner: Some(Stone::White), reason: Reason::Resignation });
    app.hear(watched(Snapshot { ending, ..game(6, "h8 h9 i9 g7 j10", 0) }, 0));
    assert_eq!((app.stones(), app.status().detail.as_str()), (5, "Ann resigned."));
    app.press(&["Watch another"]);
    app.hear(Refusal::NothingToWatch.into());
    assert!(app.shows("No game to watch right now"));
    app.press(&["Back"]);
    assert_eq!(app.sent(), [Request::Watch { game: None }, Request::Unwatch]);
}

#[test]
fn a_friendly_game_has_running_clocks_and_is_asked_for_again_after_a_lost_connection() {
    let mut app = App::in_lobby();
    app.visit("/online/watch/8");
    app.hear(watched(game(2, "h8 h9", 60_000), 0));
    app.hear(Reply::Done);
    app.wait(2000);
    assert_eq!(app.clocks()[0].0, "0:58");
    app.network(Network::Lost("reset".into()));
    assert_eq!((app.connect(None), app.stones()), (vec![Request::Watch { game: Some(8) }], 2));
}

//! Games that have no file: before their first move, or because they are somebody else's.

use gomoku_app::File;

use crate::harness::{App, BLACK_FIVE};

fn game_files(app: &App) -> usize {
    app.disk.keys().filter(|file| matches!(file, File::Game(_))).count()
}

#[test]
fn a_new_game_reloads_into_itself_and_neither_makes_a_file_nor_displaces_the_one_to_continue() {
    for choices in [
        &["Same screen", "Freestyle"][..],
        &["Computer", "Bao", "Renju", "Alternate"],
        &["Tournament practice", "Friend", "Swap2", "90 seconds", "Strict"],
        &["Tournament practice", "Club Renju", "Start from", "Hogetsu 浦月 I7"],
    ] {
        let mut app = App::after(&["Same screen", "Start game"]);
        app.play("h8 h9");
        app.go_home();
        app.press(choices);
        app.press(&["Start game"]);
        let mut elsewhere = App::over(app.disk.clone());
        elsewhere.visit(&app.route());
        for reloaded in [&mut app.resumed(), &mut elsewhere] {
            assert_eq!((reloaded.route(), reloaded.board()), (app.route(), app.board()));
            assert_eq!(game_files(reloaded), 1);
            reloaded.press(&["Back", "Continue"]);
            assert_eq!(reloaded.stones(), 2, "{choices:?}");
        }
    }
}

#[test]
fn a_rematch_that_is_left_before_its_first_move_keeps_the_score() {
    let mut app = App::after(&["Same screen", "Start game"]);
    app.play(BLACK_FIVE);
    app.press(&["Rematch"]);
    let seats = ["Player 1, White, 1 win", "Player 2, Black, 0 wins"];
    assert_eq!(app.resumed().seats(), seats);
    app.press(&["Back", "Continue", "Back"]);
    let mut app = app.restarted();
    app.press(&["Continue"]);
    assert_eq!(app.seats(), seats);
    assert_eq!((app.stones(), game_files(&app)), (0, 1));
    app.play("h8");
    app.press(&["Back", "Continue"]);
    assert_eq!(app.seats(), seats);
    assert_eq!((app.stones(), game_files(&app)), (1, 2));
}

#[test]
fn going_back_to_an_old_result_leaves_continue_as_it_was() {
    let mut app = App::after(&["Same screen", "Start game"]);
    app.play(BLACK_FIVE);
    let result = app.route();
    app.press(&["Rematch"]);
    app.play("h8");
    app.visit(&result);
    assert_eq!(app.status().headline, "Black wins");
    app.press(&["Back", "Continue"]);
    assert_eq!(app.stones(), 1);
}

#[test]
fn a_game_whose_route_begins_with_stones_is_not_rated() {
    let mut app = App::at("/game/new/exact-five/level-9/moves-h8-a1-i8-a2-j8-a3-k8-a4");
    app.play("l8");
    assert_eq!((app.status().headline.as_str(), app.status().badge), ("You won", None));
}

#[test]
fn a_route_holds_an_online_game_with_its_opponent_its_time_and_its_result() {
    let mut app = App::at("/replay/renju/online-.e5.b0.8f.e6.98.8e/time-1798182240/white/moves-h8-h9/timeout-black");
    assert_eq!(app.board().title, "25 Dec 2026, 15:04");
    assert_eq!(app.status().detail, "小明 ran out of time.");
    let replay = app.route();
    app.press(&["Review this game"]);
    assert_eq!(app.route(), replay.replace("replay", "review"));
}

#[test]
fn a_route_that_describes_no_game_opens_none() {
    for route in [
        "/game/new",
        "/game/new/chess",
        "/game/new/renju/level-14",
        "/game/new/renju/clock-0-0",
        "/game/new/renju/swap2",
        "/game/new/renju/online-Ann",
        "/game/new/renju/taraguchi/moves-a1",
        "/game/new/renju/moves-h8/resigned-black",
        "/replay/renju/moves-h8-h8",
        "/replay/renju/online-.f",
        "/review/renju/moves-z99",
        "/review/renju/at-x",
        "/review/renju/小明",
    ] {
        assert_eq!(App::at(route).route(), "/", "{route}");
    }
}

#[test]
fn a_page_of_the_history_beyond_the_last_shows_the_games_that_there_are() {
    let mut app = App::at("/game/new/exact-five/level-1");
    app.play(BLACK_FIVE);
    app.visit(&format!("/history/{}", usize::MAX));
    assert_eq!(app.details("You won")[0], "Pip · Exactly five");
}

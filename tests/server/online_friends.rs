//! Friends with the real app, against the real server: slow games, challenges, watching and bots.

use std::time::Duration;

use gomoku_app::Action;
use gomoku_app::frame::PageRow;

use crate::harness::app::{App, Closed, play_out, seated};
use crate::harness::client::BLACK_FIVE;
use crate::harness::database::Database;
use crate::harness::server::Server;

on_both!(two_friends_finish_a_slow_game_without_ever_being_online_together);

const PATIENCE: Duration = Duration::from_secs(5);
const WITH_A_BOT: &str = "--bots 1 --bot-wait-seconds 0";

fn friend_link(app: &mut App) -> String {
    for label in ["Friends", "Add a friend", "Share"] {
        app.press(label);
    }
    app.shared()
}

fn befriend(app: &mut App, link: String) {
    app.act(Action::Open { link });
    app.press("Add friend");
    app.see("are now friends");
}

/// Opens the game that the Play tab has under "Your move", once it has one.
fn open_waiting_game(app: &mut App) {
    app.until(|app| app.frame.games_waiting == 1);
    app.see("Your move");
    let Some(PageRow::Tiles { tiles }) = app.rows().next() else { panic!("no game is first in {}", app.text()) };
    app.act(Action::Press { command: tiles.cards[0].command.clone() });
}

/// Opens the app, moves, and closes it again.
fn take_turn(phone: Closed, point: &str) -> Closed {
    let mut app = phone.open();
    open_waiting_game(&mut app);
    app.play(point);
    app.see("Their turn");
    app.close()
}

/// Only one of the two apps is ever running. The server is killed on the way, and the last move is made in the middle
/// of a live game with a bot.
fn two_friends_finish_a_slow_game_without_ever_being_online_together(database: &Database) {
    let server = Server::start(database, WITH_A_BOT);
    let address = server.address;
    let mut ann = App::at(address, "ann", PATIENCE);
    let link = friend_link(&mut ann);
    let ann = ann.close();

    let mut bob = App::at(address, "bob", PATIENCE);
    befriend(&mut bob, link);
    bob.see("Away");
    bob.press("Slow");
    bob.see("You have challenged");
    let bob = bob.close();

    let mut ann = ann.open();
    ann.see("3 days a move");
    ann.press("Accept");
    ann.until(|app| app.board().is_some());
    let [black, white] = if ann.frame.games_waiting == 1 { [ann.close(), bob] } else { [bob, ann.close()] };
    let black = take_turn(black, "h8");
    let white = take_turn(white, "a1");

    let mut black = black.open();
    black.until(|app| app.frame.games_waiting == 1);
    drop(server);
    let mut black = black.restart(|| {});
    open_waiting_game(&mut black);
    black.play("i8");
    black.see("Not sent yet");
    let black = black.close();
    let _server = Server::start_at(database, address, WITH_A_BOT);
    let mut black = black.open();
    black.see("1 in play");
    black.press("Slow games");
    black.until(|app| app.text().contains("Their move") && !app.text().contains("Not sent yet"));

    let mut phones = [white, black.close()];
    for point in ["a2", "j8", "a3", "k8", "a4"] {
        let [mover, other] = phones;
        phones = [other, take_turn(mover, point)];
    }
    let [black, white] = phones;

    let mut black = black.open();
    for label in ["Online", "Quick match", "Play a bot"] {
        black.press(label);
    }
    black.see("Game with a bot");
    play_anywhere(&mut black);
    black.press("More");
    black.press("Your move in 1 slow game");
    black.play("l8");
    black.see("You won");
    black.press("Live game");
    play_anywhere(&mut black);
    black.act(Action::Back);
    black.press("Resign");
    black.see("A game with a bot does not count");
    assert_eq!(black.history(), ["You lost", "You won"]);
    drop(black);

    let mut white = white.open();
    white.see("You lost");
    white.visit("/online/friends");
    white.see("0–1");
    assert_eq!(white.history(), ["You lost"]);
}

/// Waits for the turn, and plays on the first empty point.
fn play_anywhere(app: &mut App) {
    let first_free = |app: &App| app.board()?.points.iter().find_map(|point| point.command.clone());
    app.until(|app| first_free(app).is_some());
    app.act(Action::Press { command: first_free(app).unwrap() });
}

#[test]
fn opponents_in_a_fast_match_become_friends_and_challenge_each_other_while_a_third_watches() {
    let database = Database::sqlite();
    let server = Server::start(&database, "--bots 0");
    let [mut ann, mut bob, mut cho] = ["ann", "bob", "cho"].map(|who| App::at(server.address, who, PATIENCE));
    befriend(&mut cho, friend_link(&mut ann));
    ann.go(&["Online", "Fast match"]);
    bob.press("Fast match");
    for app in [&mut ann, &mut bob] {
        app.until(|app| app.board().is_some_and(|board| board.subtitle == "Swap2"));
    }
    ann.press("Say");
    ann.press("Oops!");
    ann.act(Action::Back);
    ann.press("Resign");
    bob.until(App::is_over);
    bob.see("“Oops!”");
    ann.press("Add friend");
    bob.see("wants to be your friend");
    bob.press("Add friend");
    bob.see("are now friends");

    ann.go(&["Learn"]);
    bob.go(&["Online", "Friends", "Live"]);
    ann.see("challenges you");
    ann.press("Accept");
    let mut players = seated([ann, bob]);
    let (opening, rest) = BLACK_FIVE.split_at("h8 a1 i8 a2 j8".len());
    play_out(&mut players, opening);
    cho.see("Playing");
    let friend_s_page =
        |row: &PageRow| if let PageRow::Table { table } = row { table.rows[0].command.clone() } else { None };
    let command = cho.rows().find_map(friend_s_page).unwrap();
    cho.act(Action::Press { command });
    cho.press("Watch their game");
    cho.until(|app| app.stones() == 2 && app.text().contains("3 moves behind"));
    players[1].until(|app| app.stones() == 5);
    play_out(&mut players, rest.trim());
    cho.until(|app| app.stones() == 9 && app.is_over());
    cho.act(Action::Back);
    cho.see("Over 1 counted game");
}

//! The real app against the real server.

use std::time::Duration;

use gomoku_app::Action;
use gomoku_app::frame::{BannerKind, Cue, PageRow};

use crate::harness::app::{App, play_out, quick_match, seated};
use crate::harness::client::BLACK_FIVE;
use crate::harness::database::Database;
use crate::harness::server::{Server, operate};

const PATIENCE: Duration = Duration::from_secs(5);

fn two(server: &Server) -> [App; 2] {
    ["ann", "bob"].map(|who| App::at(server.address, who, PATIENCE))
}

fn in_game(server: &Server, moves: &str) -> [App; 2] {
    let [ann, bob] = two(server);
    let mut apps = quick_match(ann, bob);
    play_out(&mut apps, moves);
    for app in &mut apps {
        app.until(|app| app.stones() == moves.split(' ').count() && !app.text().contains("Sending"));
    }
    apps
}

pub fn code(app: &mut App) -> String {
    app.see("kind: Code }");
    let headline = |row: &PageRow| {
        if let PageRow::Banner { headline, kind: BannerKind::Code, .. } = row { Some(headline.clone()) } else { None }
    };
    app.rows().find_map(headline).unwrap()
}

fn open_account(app: &mut App) {
    let command =
        app.rows().find_map(|row| if let PageRow::Link { card } = row { Some(card.command.clone()) } else { None });
    app.act(Action::Press { command: command.unwrap() });
}

#[test]
fn a_game_a_rematch_a_draw_the_leaderboard_and_the_history() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let [mut winner, mut loser] = in_game(&server, BLACK_FIVE);
    winner.see("1662 (+162)");
    loser.see("made five in a row");
    winner.press("Rematch");
    loser.press("Accept rematch");

    let mut apps = seated([winner, loser]);
    assert!(apps[1].text().contains("detail: \"1662\""), "the winner has White now");
    play_out(&mut apps, "h8 h9");
    apps[0].until(|app| app.stones() == 2);
    apps[0].press("Offer draw");
    apps[1].press("Decline");
    play_out(&mut apps, "i9");
    apps[1].until(|app| app.stones() == 3);
    apps[1].press("Offer draw");
    apps[0].press("Accept draw");
    apps[0].see("Accept the draw?");
    apps[0].press("Accept draw");
    let [mut loser, mut winner] = apps;
    winner.see("agreed to a draw");
    winner.act(Action::Back);
    loser.see("Your opponent has left");
    assert_eq!(loser.command("Rematch"), None);

    winner.press("Leaderboard");
    winner.press("By streak");
    winner.see("highlighted: true");
    assert_eq!(winner.history(), ["Draw", "You won"]);
    assert_eq!(loser.restart(|| {}).history().len(), 2);
}

#[test]
fn a_live_game_offers_no_undo_and_no_way_to_the_computer() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let [mut black, mut white] = in_game(&server, "h8 h9");
    assert_eq!((black.command("Undo"), white.command("a1, ")), (None, None));
    black.act(Action::Back);
    black.press("Keep playing");
    black.press("Resign");
    black.see("Resign this game?");
    black.press("Resign");
    white.see("resigned.");
}

#[test]
fn a_shared_link_leads_a_newcomer_into_a_private_game_that_need_not_count() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let [mut host, mut guest] = two(&server);
    for label in ["Invite a friend", "Renju", "Count the result", "Get a code", "Share"] {
        host.press(label);
    }
    let Some(Cue::Share { text }) = host.frame.cues.last().map(|cue| cue.cue.clone()) else {
        panic!("nothing was shared")
    };
    guest.enter("Join", "0000");
    guest.see("six letters and digits");
    guest.enter("Join", "AAAAAA");
    guest.see("wrong or has expired");

    guest.press("Server");
    guest.enter("Connect", "http://example.org");
    guest.see("begins with https://");
    let elsewhere = Database::sqlite();
    let elsewhere = Server::start(&elsewhere, "");
    guest.enter("Connect", &elsewhere.address.to_string());
    guest.act(Action::Open { link: text });
    guest.see(&format!("Play on {}?", server.address));
    guest.press("Connect");

    let mut apps = seated([host, guest]);
    play_out(&mut apps, "h8 h9 i9 g7 j10");
    apps[1].press("Pass");
    apps[0].press("Pass");
    apps[0].see("Pass and draw?");
    apps[0].press("Pass");
    apps[1].see("Both players passed");
    assert!(apps[1].text().contains("Friendly game") && apps[1].text().contains("detail: \"1500\""));
}

#[test]
fn the_computer_fills_the_wait_and_its_game_is_kept() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let [mut ann, mut bob] = two(&server);
    for label in ["Quick match", "Cancel", "Quick match"] {
        ann.press(label);
    }
    ann.see("2 players online");
    ann.press("Play the computer");
    ann.press("Start");
    ann.play("h8");
    ann.until(|app| app.stones() == 2);
    bob.press("Quick match");
    ann.until(|app| app.frame.place.route == "/online/game");

    ann.press("More");
    ann.press("Report or block");
    ann.press("Wasting time");
    ann.see("Your report has gone");
    ann.act(Action::Back);
    assert!(operate(&database, &["reports"]).unwrap().contains("stalling"));
    operate(&database, &["ban", "2"]).unwrap();
    ann.see("No result");
    assert_eq!(ann.history(), ["Unfinished"]);
}

#[test]
fn a_move_made_while_the_app_was_in_the_background_shows_with_the_true_time() {
    let database = Database::sqlite();
    let server = Server::start(&database, "--turn-seconds 13");
    let [mut black, mut white] = in_game(&server, "h8 h9 i9");
    black.act(Action::Visible { visible: false });
    white.play("j9");
    white.until(|app| app.board().unwrap().near.seats[1].clock.as_ref().unwrap().is_urgent);
    black.act(Action::Visible { visible: true });
    black.see("Your turn");
    let clock = black.board().unwrap().near.seats[0].clock.clone().unwrap();
    assert!(black.stones() == 4 && clock.text.as_str() <= "0:11", "{clock:?}");
    black.until(|app| format!("{:?}", app.frame.cues).contains("seconds left"));
}

#[test]
fn a_game_lost_while_the_app_was_closed_shows_its_result() {
    let database = Database::sqlite();
    let server = Server::start(&database, "--turn-seconds 4");
    let [black, mut white] = in_game(&server, "h8 h9");
    let mut black = black.restart(|| white.see("You won"));
    black.see("You ran out of time");
    assert_eq!(black.restart(|| {}).history().len(), 1);
}

#[test]
fn a_move_made_in_an_outage_outlasts_a_restart_and_is_applied_once() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let [mut black, mut white] = in_game(&server, "h8 h9");
    let address = server.address;
    drop(server);
    black.see("Reconnecting");
    black.play("i9");
    black.see("Your move is saved");
    let mut black = black.restart(|| {});
    assert_eq!(black.stones(), 3);

    let _server = Server::start_at(&database, address, "");
    white.play("j9");
    black.see(" played j9");
    assert_eq!((black.stones(), white.stones()), (4, 4));
}

#[test]
fn a_quick_match_is_asked_for_again_after_the_server_restarts() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let [mut ann, mut bob] = two(&server);
    ann.press("Quick match");
    let address = server.address;
    drop(server);
    bob.see("Reconnecting");
    let _server = Server::start_at(&database, address, "");
    // Long enough for the dead node's wait to be swept away.
    std::thread::sleep(Duration::from_secs(6));
    bob.press("Quick match");
    assert_eq!(seated([ann, bob])[0].stones(), 0);
}

#[test]
fn an_account_is_renamed_recovered_and_deleted() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let [mut old, mut new] = two(&server);
    open_account(&mut old);
    old.enter("Save", "a\u{202e}b");
    old.see("invisible or control");
    old.enter("Save", " 陳大文 ");
    old.see("Your name has been changed");
    old.press("Get a recovery code");
    let code = code(&mut old);

    open_account(&mut new);
    new.enter("Use", &code.to_lowercase());
    new.press("Use it");
    new.see("value: \"陳大文\"");

    new.press("Delete account");
    new.see("Delete your account?");
    new.press("Delete account");
    new.see("has been deleted");
    old.see("This device has been signed out");
    for visible in [false, true] {
        new.act(Action::Visible { visible });
    }
    assert!(new.command("Play as a new guest").is_some());
    assert_eq!(operate(&database, &["players"]).unwrap().lines().count(), 1, "only the heading");
    new.press("Play as a new guest");
    new.see("No counted games yet");
}

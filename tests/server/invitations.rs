//! An invitation's game waits until both players are there.

use gomoku_app::Action;
use gomoku_protocol::{Meeting, Request};
use gomoku_rules::RuleSet::{ExactFive, Freestyle};

use crate::harness::app::{App, seated};
use crate::harness::client::{Client, Pair};
use crate::harness::database::Database;
use crate::harness::server::{Server, eventually};

on_both!(
    a_guest_waits_for_a_host_who_has_closed_the_app,
    a_guest_waits_for_a_host_whose_network_has_died,
    a_game_waits_until_both_are_there_at_once,
    a_guest_is_let_go_when_the_invitation_ends,
    an_invitation_outlives_its_node,
);

fn meeting(client: &Client) -> Option<Meeting> {
    client.state().waiting.as_ref()?.meeting
}

fn a_guest_waits_for_a_host_who_has_closed_the_app(database: &Database) {
    let server = Server::start(database, "");
    let code = Client::new(&server, "ann").host(Freestyle, true);
    eventually("the host had gone", || database.number("SELECT count(connection) FROM waits") == 0);
    let mut guest = Client::new(&server, "bob");
    guest.join(code).unwrap();
    assert_eq!((guest.after(), meeting(&guest)), (None, Some(Meeting { is_guest: true, is_friend_here: false })));
    let mut stranger = Client::new(&server, "cho");
    stranger.seek(Freestyle).unwrap();
    assert_eq!(stranger.after(), None, "a guest is no quick match");

    let mut pair = Pair(Client::new(&server, "ann"), guest);
    pair.0.until(|host| host.game.is_some());
    pair.1.until(|guest| guest.game.is_some());
    pair.play("e8 a1 f8 a3 g8 a5 i8 a7 j8 a9 h8");
    assert_eq!(pair.0.ending().winner, Some(gomoku_rules::Stone::Black), "six wins under freestyle");
}

fn a_guest_waits_for_a_host_whose_network_has_died(database: &Database) {
    let server = Server::start(database, "");
    let mut host = Client::new(&server, "ann");
    let code = host.host(ExactFive, true);
    eventually("the host was missed", || database.number("SELECT count(connection) FROM waits") == 0);
    let mut guest = Client::new(&server, "bob");
    guest.join(code).unwrap();
    assert_eq!(guest.after(), None);
    host.ask(Request::Ping).unwrap();
    guest.until(|guest| guest.game.is_some());
}

fn a_game_waits_until_both_are_there_at_once(database: &Database) {
    let server = Server::start(database, "");
    let Pair(mut host, mut guest) = Pair::new(&server);
    let code = host.host(ExactFive, true);
    host.ask(Request::Away).unwrap();
    guest.join(code).unwrap();
    host.until(|host| meeting(host) == Some(Meeting { is_guest: false, is_friend_here: true }));
    guest.ask(Request::Away).unwrap();
    let mut host = Client::new(&server, "ann");
    guest.until(|guest| meeting(guest) == Some(Meeting { is_guest: true, is_friend_here: true }));
    assert_eq!(database.number("SELECT count(*) FROM games"), 0);

    let _guest = Client::new(&server, "bob");
    host.until(|host| host.game.is_some());
}

fn a_guest_is_let_go_when_the_invitation_ends(database: &Database) {
    let server = Server::start(database, "");
    let Pair(mut host, mut first) = Pair::new(&server);
    let mut second = Client::new(&server, "cho");
    let code = host.host(ExactFive, true);
    host.ask(Request::Away).unwrap();
    first.join(code).unwrap();
    second.join(code).unwrap();
    let _host = Client::new(&server, "ann");
    first.until(|first| first.game.is_some());
    second.until(|second| second.state().waiting.is_none());
    assert_eq!(second.after(), None);
}

fn an_invitation_outlives_its_node(database: &Database) {
    let server = Server::start(database, "");
    let mut host = Client::new(&server, "ann");
    let code = host.host(ExactFive, true);
    drop(server);
    let server = Server::start(database, "");
    eventually("the old node was forgotten", || database.number("SELECT count(*) FROM nodes") == 1);
    let mut guest = Client::new(&server, "bob");
    guest.join(code).unwrap();
    assert_eq!(guest.after(), None);
    let _host = Client::new(&server, "ann");
    guest.until(|guest| guest.game.is_some());
}

#[test]
fn a_host_whose_app_was_killed_while_sending_the_link_comes_back_to_the_game() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let patience = std::time::Duration::from_secs(5);
    let [mut host, mut guest] = ["ann", "bob"].map(|who| App::at(server.address, who, patience));
    host.press("Invite a friend");
    host.press("Get a code");
    host.see("Your friend enters this code");
    let text = host.text();
    let code = &text.split("/join/").nth(1).unwrap()[..6];
    host.act(Action::Visible { visible: false });
    eventually("the host had gone", || database.number("SELECT count(connection) FROM waits") == 0);
    guest.enter("Join", code);
    guest.see("Waiting for your friend to come back");
    seated([host.restart(|| {}), guest]);
}

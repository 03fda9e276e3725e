//! Games over days, on real processes. The server's own tests have the days themselves.

use gomoku_protocol::{InviteCode, Reason, Refusal, Reply, Snapshot, Turns};
use gomoku_rules::RuleSet::ExactFive;
use gomoku_rules::Stone::Black;
use serde_json::json;

use crate::harness::client::{BLACK_FIVE, Client, Pair, Socket, secret};
use crate::harness::database::Database;
use crate::harness::server::{Server, eventually, operate};

on_both!(
    two_players_finish_one_without_meeting_across_a_restart_and_a_restore,
    a_check_from_the_background_disturbs_no_connection,
    a_turn_runs_out_with_nobody_connected_and_a_ban_resigns_the_rest,
);

fn invite(host: &mut Client, ticket: u64) -> InviteCode {
    let clock = json!({"kind": "days", "days": 3});
    let request = json!({"type": "host", "rule": "exact-five", "rated": true, "clock": clock, "ticket": ticket});
    host.ask_in_json(&request).unwrap();
    host.state().invitations.last().unwrap().code
}

/// Asks whose move it is, as a phone in the background does.
fn peek(server: &Server, who: &str) -> Result<Turns, Refusal> {
    let mut socket = Socket::open(server.address).unwrap();
    let hello = json!({"type": "hello", "version": 1, "secret": secret(who), "create": true, "peek": true});
    socket.write(&hello.to_string());
    let answer = match socket.read() {
        Some(Reply::Turns(turns)) => Ok(turns),
        Some(Reply::Refused { reason, .. }) => Err(reason),
        other => panic!("{other:?}"),
    };
    assert_eq!(socket.read(), None);
    answer
}

/// Plays the next of Black's five or White's replies, as whichever of the two has to, with the other offline.
fn take_turn(server: &Server, ply: usize) -> Snapshot {
    let movers: Vec<_> =
        ["ann", "bob"].into_iter().filter(|who| !peek(server, who).unwrap().games.is_empty()).collect();
    assert_eq!(movers.len(), 1);
    let mut mover = Client::new(server, movers[0]);
    assert_eq!(mover.state().slow_games.len(), 1);
    mover.play(ply, BLACK_FIVE.split(' ').nth(ply).unwrap()).unwrap();
    mover.game().clone()
}

fn two_players_finish_one_without_meeting_across_a_restart_and_a_restore(database: &Database) {
    let server = Server::start(database, "");
    let code = invite(&mut Client::new(&server, "ann"), 1);
    drop(server);
    let server = Server::start(database, "");
    Client::new(&server, "bob").join(code).unwrap();
    for ply in 0..4 {
        take_turn(&server, ply);
    }
    operate(database, &["backup", "halfway"]).unwrap();
    drop(server);
    operate(database, &["restore", "halfway"]).unwrap();
    let server = Server::start(database, "");
    let game = (4..9).map(|ply| take_turn(&server, ply)).max_by_key(|game| game.version).unwrap();
    assert_eq!(game.ending.map(|ending| (ending.winner, ending.reason)), Some((Some(Black), Reason::Five)));

    let mut ann = Client::new(&server, "ann");
    assert!(ann.state().slow_games.is_empty());
    ann.game = None;
    ann.ask_in_json(&json!({"type": "get_game", "game": game.id})).unwrap();
    assert_eq!(ann.game(), &game);
    let standing = ann.standing(ExactFive).unwrap();
    assert_eq!(standing.wins + standing.losses, 1);
    let stranger = Client::new(&server, "cho").ask_in_json(&json!({"type": "get_game", "game": game.id}));
    assert_eq!(stranger, Err(Refusal::NotYourGame));
}

fn a_check_from_the_background_disturbs_no_connection(database: &Database) {
    let server = Server::start(database, "");
    let mut pair = Pair::after(&server, "h8");
    assert_eq!(peek(&server, "ann"), Ok(Turns::default()));
    pair.play("h9 i9");
    assert_eq!(peek(&server, "nobody"), Err(Refusal::UnknownAccount));
    assert_eq!(database.number("SELECT count(*) FROM players"), 2);
}

fn a_turn_runs_out_with_nobody_connected_and_a_ban_resigns_the_rest(database: &Database) {
    let server = Server::start(database, "");
    let mut pair = Pair::new(&server);
    for ticket in [1, 2] {
        pair.1.join(invite(&mut pair.0, ticket)).unwrap();
        pair.0.until(|ann| ann.after() == pair.1.after());
        pair.play("h8 h9");
    }
    let ann = pair.0.id();
    drop(pair);
    // The first game's three days end now.
    let due = database.number("SELECT due FROM games WHERE id = 1");
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis();
    database.execute(&format!("UPDATE games SET due = {now}, state = replace(state, '{due}', '{now}') WHERE id = 1"));
    eventually("it ended", || database.number("SELECT count(due) FROM games") == 1);
    assert!(database.text("SELECT state FROM games WHERE id = 1").contains(r#""reason":"time""#));

    let mut bob = Client::new(&server, "bob");
    operate(database, &["ban", &ann.to_string()]).unwrap();
    assert_eq!(bob.ending().winner, Some(bob.colour()));
    assert_eq!(peek(&server, "ann"), Err(Refusal::Banned));
}

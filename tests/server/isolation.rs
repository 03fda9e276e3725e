//! One bad row, request or pipe touches nobody else.

use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use gomoku_protocol::{Order, Reason, Refusal, Request};
use gomoku_rules::RuleSet::ExactFive;

use crate::harness::client::{BLACK_FIVE, Client, Pair};
use crate::harness::database::Database;
use crate::harness::server::{Server, eventually, operate};

on_both!(an_unreadable_game_is_set_aside, a_request_that_fails_fails_alone, reading_needs_no_lock);

fn two_games(server: &Server) -> [Pair; 2] {
    [0, 1].map(|desk| {
        let mut pair = Pair::at_desk(server, desk);
        pair.start(ExactFive, true);
        pair.play("h8 h9");
        pair
    })
}

fn an_unreadable_game_is_set_aside(database: &Database) {
    drop(two_games(&Server::start(database, "")));
    database.execute("UPDATE games SET state = '{' WHERE id = 1; INSERT INTO notices VALUES ('{')");
    let server = Server::start(database, "");
    let [mut unlucky, mut other] = [0, 1].map(|desk| Pair::at_desk(&server, desk));
    other.play("i9");
    assert_eq!(unlucky.0.ending().reason, Reason::Void);
    unlucky.decide(ExactFive, true, true);
    assert_eq!(database.number("SELECT id FROM unreadable_games WHERE state = '{'"), 1);
    eventually("it was logged", || server.log().contains("cannot be read"));
}

fn a_request_that_fails_fails_alone(database: &Database) {
    let server = Server::start(database, "");
    let [mut pair, _] = two_games(&server);
    database.execute("DROP TABLE reports");
    thread::scope(|scope| {
        let failing = scope.spawn(|| {
            for _ in 0..30 {
                assert_eq!(Client::new(&server, "cho").ask(Request::DeleteAccount), Err(Refusal::Other));
            }
        });
        while !failing.is_finished() {
            pair.0.ask(Request::Cancel).unwrap();
            thread::sleep(Duration::from_millis(60));
        }
    });
    pair.play("i9");
}

fn reading_needs_no_lock(database: &Database) {
    let server = Server::start(database, "");
    let _pairs = two_games(&server);
    let lock = if database.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN; SELECT * FROM players, games FOR UPDATE" };
    database.holding(lock, || {
        let mut player = Client::new(&server, "left 0");
        assert_eq!((player.ply(), player.leaderboard(ExactFive, Order::Rating).own), (2, None));
        assert_eq!(operate(database, &["players"]).unwrap().lines().count(), 5);
    });
}

#[test]
fn a_second_server_on_one_file_says_why_it_will_not_start() {
    let mut database = Database::sqlite();
    database.url = database.url.replace("gomoku.db", "in-memory-of.db");
    let _server = Server::start(&database, "");
    assert!(operate(&database, &["--listen", "127.0.0.1:0"]).unwrap_err().contains("a server is running on"));
}

#[test]
fn a_log_that_nobody_reads_stops_no_game() {
    let database = Database::sqlite();
    assert!(Command::new("mkfifo").arg(database.dir.path().join("pipe")).status().unwrap().success());
    let server = Server::start_after("exec 2<>pipe", &database, "");
    let mut pair = Pair::after(&server, "h8");
    // Each line is some 200 bytes, and a pipe holds 65,536.
    for _ in 0..500 {
        assert_eq!(Client::greet(server.address, "nobody", false).err(), Some(Refusal::UnknownAccount));
    }
    pair.play("h9");
}

#[test]
fn a_full_disk_is_unhealthy() {
    let database = Database::sqlite();
    drop(Server::start(&database, ""));
    let server = Server::start_after("trap '' XFSZ; ulimit -f 2000", &database, "");
    let full = (0..200).find(|number| Client::greet(server.address, &format!("guest {number}"), true).is_err());
    assert!(full.is_some());
    eventually("it was unhealthy", || {
        Client::greet(server.address, "one more", true).is_err() && server.get("/healthz").starts_with("HTTP/1.1 503")
    });
}

/// Two players are connected, and their game is over.
#[test]
fn an_idle_server_writes_nothing() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let _pair = Pair::after(&server, BLACK_FIVE);
    let files = || ["gomoku.db", "gomoku.db-wal"].map(|name| fs::read(database.dir.path().join(name)).unwrap());
    // A beat that began during the game may still be on its way to the disk.
    thread::sleep(Duration::from_secs(1));
    let before = files();
    thread::sleep(Duration::from_secs(6));
    assert!(files() == before, "the database was written to");
    assert!(server.get("/healthz").starts_with("HTTP/1.1 200"), "the server was running all along");
}

//! Killing, freezing and stopping real processes.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::net::SocketAddr;
use std::thread;
use std::time::Duration;

use gomoku_protocol::{Reason, Refusal, Reply, Request};
use gomoku_rules::RuleSet::ExactFive;
use gomoku_rules::Stone::{self, Black, White};

use crate::harness::client::{BLACK_FIVE, Client, Pair};
use crate::harness::database::Database;
use crate::harness::server::{Server, eventually};

on_both!(
    an_outage_longer_than_a_turn_forfeits_nobody,
    a_stop_is_orderly,
    a_server_that_nobody_can_reach_forfeits_nobody,
);

/// One player's view over many connections.
#[derive(Default)]
struct Memory {
    /// The moves of each game that the server has acknowledged or announced.
    plies: BTreeMap<i64, usize>,
    /// Each game's result: whether they won.
    results: BTreeMap<i64, bool>,
}

impl Memory {
    /// Plays quick matches until the connection fails.
    fn play(&mut self, address: SocketAddr, who: &str) -> Result<Infallible, Refusal> {
        let mut client = Client::greet(address, who, true)?;
        assert!(client.after() >= self.plies.keys().next_back().copied(), "a game was lost");
        loop {
            let Some(game) = client.game.clone().filter(|game| self.note(&client) && game.ending.is_none()) else {
                let before = client.after();
                client.seek(ExactFive)?;
                while client.after() == before {
                    client.hear()?;
                }
                continue;
            };
            let ply = client.ply();
            if Stone::after(ply) == client.colour() {
                client.play(ply, BLACK_FIVE.split(' ').nth(ply).unwrap())?;
                self.plies.insert(game.id, ply + 1);
                // Within the limit on messages.
                thread::sleep(Duration::from_millis(4));
            } else {
                client.hear()?;
            }
        }
    }

    fn note(&mut self, client: &Client) -> bool {
        let game = client.game();
        let known = self.plies.insert(game.id, client.ply());
        assert!(Some(client.ply()) >= known, "game {} went back to {:?} from {known:?} moves", game.id, game.moves);
        if let Some(ending) = game.ending {
            assert_eq!((ending.reason, game.moves.as_str()), (Reason::Five, BLACK_FIVE));
            self.results.insert(game.id, client.colour() == Black);
        }
        true
    }
}

fn kill_repeatedly(database: &Database, kills: usize) {
    const FLAGS: &str = "--pair-limit 1000000";
    let mut players: Vec<_> = (0..6).map(|index| (format!("player {index}"), Memory::default())).collect();
    let mut rng = fastrand::Rng::with_seed(9);
    let mut interrupted = 0;
    for _ in 0..kills {
        let server = Server::start(database, FLAGS);
        let address = server.address;
        thread::scope(|scope| {
            for (who, memory) in &mut players {
                scope.spawn(move || assert_eq!(memory.play(address, who).unwrap_err(), Refusal::Other));
            }

            eventually("a move was made", || !server.get("/metrics").contains("gomoku_moves_total 0"));
            thread::sleep(Duration::from_micros(rng.u64(..60_000)));
            drop(server);
        });
        interrupted += usize::from(players.iter().any(|(_, memory)| memory.plies.len() > memory.results.len()));
    }
    assert!(interrupted > kills * 9 / 10, "only {interrupted} kills fell in mid-game");

    let server = Server::start(database, FLAGS);
    for (who, memory) in &mut players {
        let mut client = Client::new(&server, who);
        memory.note(&client);
        let wins = memory.results.values().filter(|&&won| won).count();
        let own = client.standing(ExactFive).unwrap();
        assert_eq!((own.wins as usize, own.losses as usize), (wins, memory.results.len() - wins), "{who}");
    }
}

#[test]
fn a_hundred_kills_lose_no_acknowledged_move_and_count_no_result_twice_on_sqlite() {
    kill_repeatedly(&Database::sqlite(), 100);
}

#[test]
fn a_hundred_kills_lose_no_acknowledged_move_and_count_no_result_twice_on_postgres() {
    kill_repeatedly(&Database::postgres(), 100);
}

fn an_outage_longer_than_a_turn_forfeits_nobody(database: &Database) {
    let outage = Duration::from_millis(4500);
    let server = Server::start(database, "--turn-seconds 4");
    drop((Pair::after(&server, "h8 h9"), server));
    thread::sleep(outage);
    let server = Server::start(database, "--turn-seconds 4");
    let mut pair = Pair::new(&server);
    pair.play("i9");

    // A laptop whose lid was shut: the process lives, and the sockets stay open.
    server.signal("STOP");
    thread::sleep(outage);
    server.signal("CONT");
    pair.play("j9");
    assert_eq!((pair.0.game().ending, pair.0.ply()), (None, 4));
    assert_eq!(pair.0.ending().reason, Reason::Time, "turns still end afterwards");
}

fn a_server_that_nobody_can_reach_forfeits_nobody(database: &Database) {
    let server = Server::start(database, "--turn-seconds 3");
    let mut pairs = [0, 1].map(|desk| Pair::at_desk(&server, desk));
    for pair in &mut pairs {
        pair.start(ExactFive, true);
        pair.play("h8 h9");
    }
    // One pair's sockets stay open with nothing getting through, and the other's break.
    let [_silent, closed] = pairs;
    drop(closed);
    thread::sleep(Duration::from_secs(8));
    let mut pairs = [0, 1].map(|desk| Pair::at_desk(&server, desk));
    for pair in &mut pairs {
        pair.play("i9");
    }
}

fn a_stop_is_orderly(database: &Database) {
    let mut server = Server::start(database, "");
    let mut pair = Pair::after(&server, "h8");
    server.signal("TERM");
    for client in [&mut pair.0, &mut pair.1] {
        let Ok(tungstenite::Message::Close(Some(frame))) = client.socket.0.read() else { panic!("no close frame") };
        assert_eq!(u16::from(frame.code), 1012);
    }
    drop(pair);
    assert!(server.child.wait().unwrap().success());
    let server = Server::start(database, "");
    let mut ann = Client::new(&server, "ann");
    assert_eq!(ann.game().moves, "h8");
    thread::sleep(Duration::from_secs(2));
    assert_eq!(ann.ask(Request::Ping), Ok(Reply::Pong { online: 1 }), "the old node's players are gone");
}

#[test]
fn a_node_that_loses_its_postgres_connections_sends_its_players_to_catch_up() {
    let database = Database::postgres();
    let server = Server::start(&database, "");
    let mut pair = Pair::after(&server, "h8");
    database.execute("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()");
    assert_eq!(pair.0.socket.last_word(), None);
    let white = if pair.0.colour() == White { "ann" } else { "bob" };
    eventually("the node recovered", || {
        Client::greet(server.address, white, false).and_then(|mut white| white.play(1, "h9")).is_ok()
    });
}

#[test]
fn a_node_that_cannot_reach_its_database_says_so_instead_of_answering_pings() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let mut ann = Client::new(&server, "ann");
    database.holding("BEGIN IMMEDIATE", || {
        eventually("it was unhealthy", || server.get("/healthz").starts_with("HTTP/1.1 503"));
        assert_eq!(ann.ask(Request::Ping), Err(Refusal::Other));
    });
    eventually("it recovered", || Client::greet(server.address, "ann", false).is_ok());
}

//! Several nodes on one PostgreSQL database, and that database's own troubles.

use std::thread;
use std::time::Duration;

use gomoku_protocol::{InviteCode, Refusal, Reply, Request};
use gomoku_rules::RuleSet::ExactFive;
use gomoku_rules::Stone::{Black, White};

use crate::harness::client::{Client, Pair};
use crate::harness::database::Database;
use crate::harness::server::{Server, eventually};

#[test]
fn two_nodes_share_a_game_and_either_can_finish_it() {
    let database = Database::postgres();
    let [first, second] = [(); 2].map(|()| Server::start(&database, ""));
    let mut pair = Pair(Client::new(&first, "ann"), Client::new(&second, "bob"));
    pair.0.seek(ExactFive).unwrap();
    pair.1.seek(ExactFive).unwrap();
    pair.0.until(|ann| ann.game.is_some());
    pair.play("h8 a1 i8 a2");
    eventually("both are counted", || pair.0.ask(Request::Ping) == Ok(Reply::Pong { online: 2 }));

    drop(first);
    pair.0 = Client::new(&second, "ann");
    pair.play("j8 a3 k8 a4 l8");
    assert_eq!(pair.side(White).ending().winner, Some(Black));
    assert_eq!(pair.side(Black).standing(ExactFive).unwrap().wins, 1);
}

#[test]
fn a_change_that_a_dead_node_never_told_of_still_arrives() {
    let database = Database::postgres();
    let [first, second] = [(); 2].map(|()| Server::start(&database, ""));
    let mut pair = Pair(Client::new(&first, "ann"), Client::new(&second, "bob"));
    pair.start(ExactFive, true);
    eventually("both are counted", || pair.1.ask(Request::Ping) == Ok(Reply::Pong { online: 2 }));
    database.execute(r#"UPDATE games SET state = (state::jsonb || '{"moves": "h8", "version": 9}')::text"#);
    drop(first);
    pair.1.until(|bob| bob.game().moves == "h8");
}

#[test]
fn a_game_that_one_node_has_locked_holds_up_no_other() {
    let database = Database::postgres();
    let server = Server::start(&database, "");
    let [mut held, mut free] = [0, 1].map(|desk| Pair::at_desk(&server, desk));
    held.start(ExactFive, true);
    free.start(ExactFive, true);
    database.holding("BEGIN; SELECT * FROM games WHERE id = 1 FOR UPDATE", || {
        held.side(Black).socket.write(r#"{"type":"move","game":1,"ply":0,"move":"h8"}"#);
        eventually("it was put off", || !server.get("/metrics").contains("gomoku_lock_retries_total 0"));
        free.play("h8 h9 i9");
    });
    held.side(White).until(|white| white.ply() == 1);
}

#[test]
fn racing_to_match_join_and_rematch_across_nodes_seats_nobody_twice() {
    let database = Database::postgres();
    let nodes = [(); 2].map(|()| Server::start(&database, "--per-address 1000"));
    // The database itself refuses a second game, so that no moment between looks is missed.
    database.execute(
        "CREATE TABLE playing (player BIGINT PRIMARY KEY); \
         CREATE FUNCTION seat() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN \
           IF TG_OP = 'INSERT' THEN INSERT INTO playing VALUES (NEW.black), (NEW.white); \
           ELSIF OLD.deadline IS NOT NULL AND NEW.deadline IS NULL THEN \
             DELETE FROM playing WHERE player IN (NEW.black, NEW.white); \
           END IF; RETURN NULL; END $$; \
         CREATE TRIGGER seat AFTER INSERT OR UPDATE ON games FOR EACH ROW EXECUTE FUNCTION seat()",
    );
    let invitation = std::sync::Mutex::new(None::<InviteCode>);
    let race = |seed: u64| {
        let mut client = Client::new(&nodes[seed as usize % 2], &format!("racer {seed}"));
        let mut rng = fastrand::Rng::with_seed(seed);
        for _ in 0..90 {
            let (after, code) = (client.after(), *invitation.lock().unwrap());
            let request = match (client.game.as_ref().map(|game| (game.id, game.ending)), code, rng.u8(..8)) {
                (Some((game, None)), _, 0..6) => Request::Resign { game },
                (Some((game, _)), _, 0..3) => Request::Rematch { game, wanted: true },
                (_, Some(code), 3 | 4) => Request::Join { code, after },
                (.., 5) => Request::Host {
                    rule: ExactFive,
                    rated: true,
                    clock: None,
                    procedure: None,
                    ticket: None,
                    friend: None,
                    after,
                },
                _ => Request::quick_match(ExactFive, after),
            };
            assert_ne!(client.ask(request), Err(Refusal::Other), "{}", nodes[0].log());
            if let Some(code) = client.state().waiting.as_ref().and_then(|waiting| waiting.code) {
                *invitation.lock().unwrap() = Some(code);
            }
            thread::sleep(Duration::from_micros(rng.u64(..3000)));
        }
    };
    thread::scope(|scope| {
        for seed in 0..16 {
            scope.spawn(move || race(seed));
        }
    });
    assert!(database.number("SELECT count(*) FROM games") > 40);
    let metrics = nodes.map(|node| node.get("/metrics"));
    assert!(metrics.iter().all(|text| text.contains("gomoku_database_errors_total 0")), "{metrics:?}");
    assert!(metrics.iter().any(|text| !text.contains("gomoku_lock_retries_total 0")), "the nodes never met");
}

#[test]
fn a_database_that_was_read_only_for_a_while_is_played_on_again() {
    const DROP_CONNECTIONS: &str = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity \
                                    WHERE datname = current_database() AND pid <> pg_backend_pid()";
    let database = Database::postgres();
    let name = database.url.rsplit('/').next().unwrap();
    let server = Server::start(&database, "--turn-seconds 4");
    drop(Pair::after(&server, "h8 h9"));
    database.execute(&format!("ALTER DATABASE {name} SET default_transaction_read_only = on"));
    database.execute(DROP_CONNECTIONS);
    eventually("it was unhealthy", || server.get("/healthz").starts_with("HTTP/1.1 503"));
    thread::sleep(Duration::from_secs(5));
    database.execute(&format!("BEGIN READ WRITE; ALTER DATABASE {name} RESET ALL; COMMIT"));
    eventually("it recovered", || server.get("/healthz").starts_with("HTTP/1.1 200"));
    Pair::new(&server).play("i9");
}

#[test]
fn a_beat_from_the_future_keeps_no_seeker_waiting() {
    let database = Database::postgres();
    drop(Client::new(&Server::start(&database, ""), "ann"));
    database.execute(
        "UPDATE nodes SET beat = beat + 3600000; \
         INSERT INTO waits SELECT 1, 'exact-five', 1, beat, NULL, id, 1 FROM nodes",
    );
    let server = Server::start(&database, "");
    let mut bob = Client::new(&server, "bob");
    bob.seek(ExactFive).unwrap();
    assert_eq!(bob.after(), None);
}

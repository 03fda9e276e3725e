//! A PostgreSQL that stops answering without closing its sockets, as when a standby takes over its address.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;

use gomoku_protocol::Refusal;
use gomoku_rules::Stone::Black;

use crate::harness::client::{Client, Pair};
use crate::harness::database::Database;
use crate::harness::server::{Server, eventually};

/// Carries each connection until `era` changes. It then hangs up on the database, and leaves the client waiting.
fn proxy(database: String, era: Arc<AtomicU32>) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    thread::spawn(move || {
        let mut left_open = Vec::new();
        for near in listener.incoming().map(Result::unwrap) {
            let (far, born) = (TcpStream::connect(&database).unwrap(), era.load(Relaxed));
            for (from, to) in [(&near, &far), (&far, &near)] {
                let (mut from, mut to, era) = (from.try_clone().unwrap(), to.try_clone().unwrap(), era.clone());
                let far = far.try_clone().unwrap();
                to.set_nodelay(true).unwrap();
                thread::spawn(move || {
                    let mut bytes = [0; 8192];
                    while let Ok(count @ 1..) = from.read(&mut bytes)
                        && era.load(Relaxed) == born
                        && to.write_all(&bytes[..count]).is_ok()
                    {}
                    let _ = far.shutdown(std::net::Shutdown::Both);
                });
            }
            left_open.push(near);
        }
    });
    address
}

#[test]
fn a_database_that_falls_silent_is_given_up_for_the_one_that_takes_over() {
    let (mut database, era) = (Database::postgres(), Arc::new(AtomicU32::new(0)));
    let real = database.url.split(['@', '/']).nth(3).unwrap().to_owned();
    database.url = database.url.replace(&real, &proxy(real.clone(), era.clone()).to_string());
    let server = Server::start(&database, "--turn-seconds 8");
    let mut pair = Pair::after(&server, "h8 h9");

    era.store(1, Relaxed);
    assert_eq!(pair.side(Black).play(2, "i9"), Err(Refusal::Other), "a move that was not stored is not acknowledged");
    eventually("it had healed", || {
        server.get("/healthz").starts_with("HTTP/1.1 200") && Client::greet(server.address, "cho", true).is_ok()
    });
    let mut pair = Pair::new(&server);
    pair.play("i9 g7");
    assert_eq!((pair.0.game().moves.as_str(), pair.0.game().ending), ("h8 h9 i9 g7", None));
}

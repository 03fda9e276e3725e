//! `--domain`, against a certificate authority on loopback. Every command here names that authority.

use std::net::{SocketAddr, TcpListener, TcpStream};

use gomoku_protocol::{Credential, Nonce, Reply, Request, VERSION};
use rustls::pki_types::CertificateDer;
use serde_json::Value;

use crate::harness::database::Database;
use crate::harness::pebble::{Pebble, connect, free_address, get};
use crate::harness::server::{Server, eventually, operate};

on_both!(a_domain_gets_a_certificate_and_keeps_it_in_the_database);

const DOMAIN: &str = "gomoku.test";
const A_DAY: u32 = 86_400;

/// Waits until the server shows a certificate that a browser would take, and gives it.
fn certificate(server: &Server, pebble: &Pebble) -> CertificateDer<'static> {
    let mut stream = None;
    eventually("the server had a certificate", || {
        stream = connect(server.address, DOMAIN, &pebble.root).ok();
        stream.is_some()
    });
    stream.unwrap().conn.peer_certificates().unwrap()[0].clone()
}

/// Waits for a line of the log that has these words, and gives it.
fn logged(server: &Server, words: &str) -> Value {
    let line = || server.log().lines().find(|line| line.contains(words)).and_then(|it| serde_json::from_str(it).ok());
    eventually(&format!("the log said {words:?}"), || line().is_some());
    line().unwrap()
}

/// As the app does, which names the address that it dialled.
fn sign_in(server: &Server, pebble: &Pebble) -> Reply {
    let stream = connect(server.address, DOMAIN, &pebble.root).unwrap();
    let (mut socket, _) = tungstenite::client(format!("wss://{DOMAIN}/ws"), stream).unwrap();
    let mut ask = |request: Request| {
        socket.send(serde_json::to_string(&request).unwrap().into()).unwrap();
        let text = std::iter::repeat_with(|| socket.read().unwrap()).find(tungstenite::Message::is_text).unwrap();
        serde_json::from_str(text.to_text().unwrap()).unwrap()
    };
    let Reply::Identity(identity) = ask(Request::Identify { version: VERSION, nonce: Nonce([7; 32]) }) else {
        panic!("no identity")
    };
    let credential = Credential::new("phone", &identity, DOMAIN.parse().unwrap(), &[]).into();
    ask(Request::SignIn { credential, create: true, language: None, away: false, peek: false })
}

fn a_domain_gets_a_certificate_and_keeps_it_in_the_database(database: &Database) {
    let address = free_address();
    let mut pebble = Pebble::start(address.port(), A_DAY);
    let server = Server::start_at(database, address, &pebble.flags(DOMAIN));
    let first = certificate(&server, &pebble);
    assert!(get(connect(address, DOMAIN, &pebble.root).unwrap(), "/healthz").starts_with("HTTP/1.1 200"));
    assert!(matches!(sign_in(&server, &pebble), Reply::State(_)));

    let plain: SocketAddr = logged(&server, "redirecting")["listen"].as_str().unwrap().parse().unwrap();
    let response = get(TcpStream::connect(plain).unwrap(), "/join/K7M2QX?a=b");
    assert!(response.starts_with("HTTP/1.1 308"), "{response}");
    assert!(response.contains("location: https://gomoku.test/join/K7M2QX?a=b\r\n"), "{response}");
    assert!(server.get("/metrics").starts_with("HTTP/1.1 200"), "its own computer may speak plain HTTP");

    logged(&server, "got a new certificate");
    drop(server);
    pebble.stop();
    let server = Server::start(database, &pebble.flags(DOMAIN));
    assert_eq!(certificate(&server, &pebble), first);
}

#[test]
fn a_certificate_is_renewed_without_a_restart() {
    let database = Database::sqlite();
    let address = free_address();
    let pebble = Pebble::start(address.port(), 6);
    let server = Server::start_at(&database, address, &pebble.flags(DOMAIN));
    let first = certificate(&server, &pebble);
    eventually("it was renewed", || certificate(&server, &pebble) != first);
    eventually("the new one was stored", || server.log().matches("got a new certificate").count() > 1);
    assert_eq!(database.number("SELECT count(*) FROM certificates"), 2, "one account, and one certificate");
}

#[test]
fn the_log_says_when_the_port_leads_nowhere_or_the_authority_is_out_of_reach() {
    let database = Database::sqlite();
    let mut pebble = Pebble::start(free_address().port(), A_DAY);
    let server = Server::start(&database, &pebble.flags(DOMAIN));
    let line = logged(&server, "cannot get a certificate: port 443 of gomoku.test does not lead to this server");
    assert!(line["cause"].as_str().unwrap().contains("connect"), "{line}");
    logged(&server, "trying again in 15 minutes");

    drop(server);
    pebble.stop();
    logged(&Server::start(&database, &pebble.flags(DOMAIN)), "cannot reach the certificate authority");
}

#[test]
fn settings_that_cannot_work_are_refused_at_the_start() {
    let database = Database::sqlite();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = taken.local_addr().unwrap();
    let authority = format!("--http-port 0 --acme-directory https://{}/dir", free_address());
    for (flags, complaint) in [
        (format!("--listen {taken}"), "Stop the program that has this port"),
        ("--listen 127.0.0.1:0 --behind-proxy".to_owned(), "takes the place of a proxy"),
        ("--listen 127.0.0.1:0 --public-url https://other.test".to_owned(), "can only name a port"),
        ("--listen 127.0.0.1:0 --acme-root missing.pem".to_owned(), "cannot use --acme-root missing.pem"),
    ] {
        let flags = format!("--domain {DOMAIN} {authority} {flags}");
        let said = operate(&database, &flags.split(' ').collect::<Vec<_>>()).unwrap_err();
        assert!(said.contains(complaint), "{said}");
    }
}

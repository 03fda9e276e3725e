//! Signing in with a key, and what a server at another address can and cannot do.

use std::time::Duration;

use gomoku_protocol::{Credential, Identity, Nonce, Refusal, Reply, Request, Secret, VERSION};

use crate::harness::app::{App, play_out, quick_match};
use crate::harness::client::{Client, Socket, secret};
use crate::harness::database::Database;
use crate::harness::server::{Server, eventually, operate};

on_both!(a_key_takes_over_the_account_of_its_secret_and_of_no_other);

fn identify(server: &Server) -> (Socket, Identity) {
    let (mut socket, nonce) = (Socket::open(server.address).unwrap(), Nonce([7; 32]));
    socket.write(&serde_json::to_string(&Request::Identify { version: VERSION, nonce }).unwrap());
    let Some(Reply::Identity(identity)) = socket.read() else { panic!("no identity") };
    assert!(identity.answers(nonce) && !identity.answers(Nonce([8; 32])));
    (socket, *identity)
}

/// Gives the account's id.
fn present(mut socket: Socket, credential: Credential) -> Result<i64, Refusal> {
    let request =
        Request::SignIn { credential: credential.into(), create: true, language: None, away: false, peek: false };
    socket.write(&serde_json::to_string(&request).unwrap());
    match socket.read() {
        Some(Reply::State(state)) => Ok(state.profile.id),
        Some(Reply::Refused { reason, .. }) => Err(reason),
        other => panic!("{other:?}"),
    }
}

fn sign_in(server: &Server, device: &str, dialled: &str, secrets: &[Secret]) -> Result<i64, Refusal> {
    let (socket, identity) = identify(server);
    present(socket, Credential::new(device, &identity, dialled.parse().unwrap(), secrets))
}

fn a_key_takes_over_the_account_of_its_secret_and_of_no_other(database: &Database) {
    let server = Server::start(database, "");
    let ann = Client::new(&server, "ann").id();

    // A claim that was overheard is no use with another key.
    let (socket, identity) = identify(&server);
    let credential = |device| Credential::new(device, &identity, "127.0.0.1:1".parse().unwrap(), &[secret("ann")]);
    let mut thief = credential("thief");
    thief.claims = credential("phone").claims;
    assert_ne!(present(socket, thief).unwrap(), ann);

    assert_eq!(sign_in(&server, "phone", "127.0.0.1:1", &[secret("nobody"), secret("ann")]), Ok(ann));
    assert_eq!(sign_in(&server, "phone", "10.0.0.2:2", &[]), Ok(ann));
    assert_eq!(Client::greet(server.address, "ann", false).err(), Some(Refusal::UnknownAccount));
}

#[test]
fn a_proof_cannot_be_used_again_or_passed_on_from_another_address() {
    let database = Database::sqlite();
    let server = Server::start(&database, "--public-url https://gomoku.example.org");
    let (socket, identity) = identify(&server);
    let credential = Credential::new("phone", &identity, "https://gomoku.example.org".parse().unwrap(), &[]);
    assert_eq!(present(socket, credential.clone()), Ok(1));
    assert_eq!(present(identify(&server).0, credential), Err(Refusal::Unproved));
    for dialled in ["https://other.example.org", "192.168.1.5:7878"] {
        assert_eq!(sign_in(&server, "phone", dialled, &[]), Err(Refusal::WrongAddress));
    }
}

#[test]
fn a_server_that_moves_keeps_its_players_and_their_game() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let [ann, bob] = ["ann", "bob"].map(|who| App::at(server.address, who, Duration::from_secs(5)));
    let mut apps = quick_match(ann, bob);
    play_out(&mut apps, "h8 h9 i9");
    eventually("the server had the move", || {
        database.number("SELECT count(*) FROM games WHERE state LIKE '%i9%'") == 1
    });
    drop(server);

    let server = Server::start(&database, "");
    for app in &mut apps {
        app.see("Reconnecting");
        app.act(gomoku_app::Action::Open { link: format!("localhost:{}", server.address.port()) });
        app.press("Connect");
        app.until(|app| app.board().is_some() && app.stones() == 3 && !app.text().contains("Reconnecting"));
    }
    assert_eq!(operate(&database, &["players"]).unwrap().lines().count(), 3);
}

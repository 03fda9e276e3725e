//! A server on a club's network that has once encrypted with its identity's key has to go on doing so.

use gomoku_app::{Action, Network};
use gomoku_protocol::{Nonce, PublicKey, Reply, Request, ServerKey};

use super::{CLUB, SCHOOL, SERVER, state};
use crate::harness::App;

fn key_of(seed: u8) -> PublicKey {
    ServerKey::new(&[seed; 32]).identify(Nonce([0; 32]), Nonce([0; 32])).key
}

/// Opens a socket that is encrypted with one server's key, on which a server then proves who it is.
fn open_encrypted(app: &mut App, encrypting: u8, proving: u8) -> Vec<Request> {
    app.network(Network::OpenedWithKey(key_of(encrypting)));
    if let Some(Request::Identify { nonce, .. }) = app.sent().pop() {
        app.hear(Reply::Identity(ServerKey::new(&[proving; 32]).identify(nonce, Nonce([0; 32])).into()));
    }
    app.sent()
}

fn pinned() -> App {
    let mut app = App::on_server(SERVER);
    assert!(matches!(open_encrypted(&mut app, CLUB, CLUB)[..], [Request::SignIn { .. }]));
    app.hear(Reply::State(state(None).into()));
    app.hear(Reply::Done);
    let mut app = app.resumed();
    app.unlock();
    app
}

#[test]
fn a_relay_that_passes_on_the_server_s_proof_is_found_out() {
    let mut app = App::on_server(SERVER);
    assert!(open_encrypted(&mut app, SCHOOL, CLUB).is_empty() && app.shows("did not prove"));
    assert_eq!(app.command("Use this server"), None);
}

#[test]
fn nothing_is_sent_without_the_known_key_until_the_player_chooses_the_new_server() {
    for opened in [Network::Opened, Network::OpenedWithKey(key_of(SCHOOL))] {
        let mut app = pinned();
        app.network(opened.clone());
        assert!(app.sent().is_empty() && app.shows("did not prove"));
        app.press(&["Try again"]);
        assert!(matches!(open_encrypted(&mut app, CLUB, CLUB)[..], [Request::SignIn { create: false, .. }]));

        app.network(opened);
        app.press(&["Use this server", "Use this server"]);
        assert!(matches!(open_encrypted(&mut app, SCHOOL, SCHOOL)[..], [Request::SignIn { create: true, .. }]));
    }
}

#[test]
fn a_relay_at_another_address_gets_no_sign_in_without_encryption() {
    let mut app = pinned();
    app.act(Action::Open { link: "http://192.168.1.66:7878".into() });
    app.press(&["Connect"]);
    app.network(Network::Opened);
    let Some(Request::Identify { nonce, .. }) = app.sent().pop() else { panic!("it did not ask who is there") };
    app.hear(Reply::Identity(ServerKey::new(&[CLUB; 32]).identify(nonce, Nonce([0; 32])).into()));
    assert!(app.sent().is_empty() && app.shows("did not prove"));
    app.press(&["Try again"]);
    assert!(matches!(open_encrypted(&mut app, CLUB, CLUB)[..], [Request::SignIn { .. }]));
}

//! The real app on a club's network, where there is no certificate, seen through a proxy that records all that passes.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::harness::app::{App, play_out, quick_match};
use crate::harness::client::Client;
use crate::harness::database::Database;
use crate::harness::server::{Server, operate};

const PATIENCE: Duration = Duration::from_secs(5);
const TLS_HANDSHAKE: u8 = 0x16;

/// It lasts as long as the process.
struct Proxy {
    address: SocketAddr,
    wire: Arc<Mutex<Wire>>,
}

struct Wire {
    server: SocketAddr,
    /// Without it, the proxy answers a handshake as release 0.2.0 does.
    passes_tls: bool,
    recorded: Vec<u8>,
}

impl Proxy {
    fn to(server: &Server) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let wire = Arc::new(Mutex::new(Wire { server: server.address, passes_tls: true, recorded: Vec::new() }));
        let proxy = Self { address: listener.local_addr().unwrap(), wire: wire.clone() };
        thread::spawn(move || {
            for near in listener.incoming() {
                let wire = wire.clone();
                thread::spawn(move || join(near?, &wire));
            }
        });
        proxy
    }

    /// Whether this has passed in the clear since the last call. Only what a server sends can be read so simply, because
    /// a WebSocket's client masks its frames.
    fn has_seen(&self, words: &[&str]) -> bool {
        let recorded = std::mem::take(&mut self.wire.lock().unwrap().recorded);
        assert!(!recorded.is_empty(), "nothing went through the proxy");
        words.iter().any(|word| String::from_utf8_lossy(&recorded).contains(word))
    }
}

fn join(mut near: TcpStream, wire: &Mutex<Wire>) -> std::io::Result<()> {
    let mut first = [0; 4096];
    near.peek(&mut first)?;
    if first[0] == TLS_HANDSHAKE && !wire.lock().unwrap().passes_tls {
        let _ = near.read(&mut first)?;
        return near.write_all(b"HTTP/1.1 400 Bad Request\r\n\r\n");
    }
    let far = TcpStream::connect(wire.lock().unwrap().server)?;
    thread::scope(|scope| {
        scope.spawn(|| carry(&near, &far, wire));
        carry(&far, &near, wire)
    })
}

fn carry(mut from: &TcpStream, mut to: &TcpStream, wire: &Mutex<Wire>) -> std::io::Result<()> {
    let mut bytes = [0; 4096];
    to.set_nodelay(true)?;
    while let Ok(count @ 1..) = from.read(&mut bytes) {
        wire.lock().unwrap().recorded.extend(&bytes[..count]);
        to.write_all(&bytes[..count])?;
    }
    to.shutdown(Shutdown::Both)
}

fn accounts(database: &Database) -> usize {
    operate(database, &["players"]).unwrap().lines().count() - 1
}

#[test]
fn no_name_and_no_move_crosses_in_the_clear() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let proxy = Proxy::to(&server);
    let [mut ann, bob] = ["ann", "bob"].map(|who| App::at(proxy.address, who, PATIENCE));
    ann.visit("/online/account");
    ann.enter("Save", "Annabel Lee");
    ann.see("Your name has been changed");
    ann.visit("/online");
    let mut apps = quick_match(ann, bob);
    play_out(&mut apps, "h8 h9 i9");
    for app in &mut apps {
        app.until(|app| app.stones() == 3);
    }
    assert!(apps.iter().any(|app| app.text().contains("Annabel Lee")));
    assert!(!proxy.has_seen(&["Annabel", "h8 h9", "\"type\"", "GET /ws"]));

    // A script, like a browser, speaks in the clear on the same port. This shows that the proxy would have seen it.
    let script = Client::greet(proxy.address, "script", true).unwrap();
    assert!(proxy.has_seen(&[&script.state().profile.name]));
}

#[test]
fn another_identity_at_the_same_address_is_refused_and_the_account_is_kept() {
    let [database, other_database] = [Database::sqlite(), Database::sqlite()];
    let server = Server::start(&database, "");
    let other = Server::start(&other_database, "");
    let proxy = Proxy::to(&server);

    let mut app = App::at(proxy.address, "ann", PATIENCE).restart(|| proxy.wire.lock().unwrap().server = other.address);
    app.visit("/online");
    app.see("did not prove");
    assert_eq!(accounts(&other_database), 0);

    proxy.wire.lock().unwrap().server = server.address;
    app.press("Try again");
    app.until(|app| app.command("Quick match").is_some());
    assert_eq!(accounts(&database), 1);
}

#[test]
fn a_server_without_tls_is_spoken_to_only_until_it_has_been_known_to_have_it() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let proxy = Proxy::to(&server);
    let pass_tls = |passes| proxy.wire.lock().unwrap().passes_tls = passes;

    pass_tls(false);
    let mut app = App::at(proxy.address, "ann", PATIENCE).restart(|| {
        assert!(proxy.has_seen(&["\"profile\""]));
        pass_tls(true);
    });
    app.visit("/online");
    app.until(|app| app.command("Quick match").is_some());

    let mut app = app.restart(|| pass_tls(false));
    app.visit("/online");
    app.see("did not prove");
    assert!(!proxy.has_seen(&["\"type\""]));
    assert_eq!(accounts(&database), 1);
}

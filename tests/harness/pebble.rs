//! Pebble, a certificate authority for tests, with a name server of its own. Both are on loopback and reach nothing else.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream, UdpSocket};
use std::process::{Child, Command};
use std::thread;

use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use serde_json::json;

use crate::harness::server::eventually;

pub type TlsStream = StreamOwned<ClientConnection, TcpStream>;

pub struct Pebble {
    child: Child,
    directory: SocketAddr,
    /// The root of the certificates that it gives.
    pub root: CertificateDer<'static>,
    dir: tempfile::TempDir,
}

/// An address on loopback that nothing is listening on.
pub fn free_address() -> SocketAddr {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap()
}

impl Pebble {
    /// It takes every domain to be at 127.0.0.1, and checks it at `port` in place of 443.
    pub fn start(port: u16, validity_seconds: u32) -> Self {
        let program = std::env::var("GOMOKU_TEST_PEBBLE")
            .expect("NOT RUN: this needs Pebble. `cargo xtask test rust` installs it and sets GOMOKU_TEST_PEBBLE");
        let dir = tempfile::tempdir().unwrap();
        let own = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        let directory = free_address();
        let management = free_address();
        let config = json!({"pebble": {
            "listenAddress": directory,
            "managementListenAddress": management,
            "certificate": "own.pem",
            "privateKey": "own.key",
            "httpPort": port,
            "tlsPort": port,
            "certificateValidityPeriod": validity_seconds,
        }});
        fs::write(dir.path().join("own.pem"), own.cert.pem()).unwrap();
        fs::write(dir.path().join("own.key"), own.key_pair.serialize_pem()).unwrap();
        fs::write(dir.path().join("config.json"), config.to_string()).unwrap();
        let log = File::create(dir.path().join("log")).unwrap();
        let child = Command::new(program)
            .args(["-config", "config.json", "-dnsserver", &name_server().to_string()])
            // By default it dawdles and refuses at random, to try its clients.
            .envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0"), ("PEBBLE_AUTHZREUSE", "0")])
            .current_dir(&dir)
            .stdout(log.try_clone().unwrap())
            .stderr(log)
            .spawn()
            .unwrap();
        let mut pebble = Self { child, directory, root: own.cert.der().clone(), dir };
        eventually("Pebble listened", || [directory, management].iter().all(|at| TcpStream::connect(at).is_ok()));
        let response = get(connect(management, "127.0.0.1", own.cert.der()).unwrap(), "/roots/0");
        pebble.root = CertificateDer::from_pem_slice(response.as_bytes()).unwrap();
        pebble
    }

    /// The flags that make a server ask this authority, and no other, for a certificate.
    pub fn flags(&self, domain: &str) -> String {
        let own = self.dir.path().join("own.pem");
        let directory = self.directory;
        format!(
            "--domain {domain} --http-port 0 --acme-directory https://{directory}/dir --acme-root {}",
            own.display()
        )
    }

    pub fn stop(&mut self) {
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }
}

impl Drop for Pebble {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Gives 127.0.0.1 for the A record of any name, and has no other records. It lasts as long as the process.
fn name_server() -> SocketAddr {
    const A_RECORD: &[u8] = &[0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4, 127, 0, 0, 1];
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    let address = socket.local_addr().unwrap();
    thread::spawn(move || {
        let mut query = [0; 1500];
        while let Ok((_, asker)) = socket.recv_from(&mut query) {
            // After twelve bytes of header come the name, a zero, and two bytes each of type and class.
            let name_end = 12 + query[12..].iter().position(|&byte| byte == 0).unwrap();
            let is_for_address = query[name_end + 1..name_end + 3] == [0, 1];
            let header = [query[0], query[1], 0x81, 0x80, 0, 1, 0, is_for_address.into(), 0, 0, 0, 0];
            let records = if is_for_address { A_RECORD } else { &[] };
            socket.send_to(&[&header, &query[12..name_end + 5], records].concat(), asker).unwrap();
        }
    });
    address
}

/// Shakes hands with a server that has to show a valid certificate for `name` from `root`.
pub fn connect(address: SocketAddr, name: &str, root: &CertificateDer<'static>) -> io::Result<TlsStream> {
    let mut roots = RootCertStore::empty();
    roots.add(root.clone()).unwrap();
    #[allow(deprecated, reason = "the product uses ring too")]
    let builder = ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
    let config =
        builder.with_safe_default_protocol_versions().unwrap().with_root_certificates(roots).with_no_client_auth();
    let mut connection = ClientConnection::new(config.into(), name.to_owned().try_into().unwrap()).unwrap();
    let mut stream = TcpStream::connect(address)?;
    while connection.is_handshaking() {
        connection.complete_io(&mut stream)?;
    }
    Ok(StreamOwned::new(connection, stream))
}

/// The whole response, headers included.
pub fn get(mut stream: impl Read + Write, path: &str) -> String {
    stream.write_all(format!("GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n").as_bytes()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

//! `gomoku-server`, started and stopped as an operator or a crash would.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::harness::database::Database;
use crate::harness::programs::program;

pub struct Server {
    pub child: Child,
    pub address: SocketAddr,
    pub log: PathBuf,
}

impl Server {
    /// On this server any result counts, however short the game and new the players, unless `flags` say otherwise.
    pub fn start(database: &Database, flags: &str) -> Self {
        Self::start_at(database, "127.0.0.1:0".parse().unwrap(), flags)
    }

    pub fn start_at(database: &Database, address: SocketAddr, flags: &str) -> Self {
        let mut command = Command::new(program("gomoku-server"));
        command.envs(
            ["REAL_GAME_MOVES", "REAL_GAME_SECONDS", "NEWCOMER_GAMES"].map(|name| (format!("GOMOKU_{name}"), "0")),
        );
        Self::run(command, database, address, flags)
    }

    /// Through a shell, which runs `setup` first. It has the defaults of a real server.
    pub fn start_after(setup: &str, database: &Database, flags: &str) -> Self {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{setup}; exec \"$0\" \"$@\"")]).arg(program("gomoku-server"));
        Self::run(command, database, "127.0.0.1:0".parse().unwrap(), flags)
    }

    fn run(mut command: Command, database: &Database, address: SocketAddr, flags: &str) -> Self {
        let log = database.dir.path().join("log");
        let mut child = command
            // A test that wants bots asks for them with the flag.
            .env("GOMOKU_BOTS", "0")
            .current_dir(&database.dir)
            .args(["--database-url", &database.url, "--listen", &address.to_string()])
            .args(flags.split_whitespace())
            .stdout(Stdio::piped())
            .stderr(File::options().create(true).append(true).open(&log).unwrap())
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim().strip_prefix("Listening on ").map(|address| address.parse().unwrap());
        Self { child, address: address.unwrap_or_else(|| panic!("{}", fs::read_to_string(&log).unwrap())), log }
    }

    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("sh").args(["-c", &format!("kill -{name} {}", self.child.id())]).status().unwrap().success()
        );
    }

    /// Stops it as an operator would, and waits for it to end.
    pub fn stop(mut self) {
        self.signal("TERM");
        self.child.wait().unwrap();
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// The whole response, headers included.
    pub fn http(&self, request: &str, header: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(self.address).unwrap();
        let form = format!("Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {}", body.len());
        let text = format!("{request} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n{header}{form}\r\n\r\n{body}");
        stream.write_all(text.as_bytes()).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    pub fn get(&self, path: &str) -> String {
        self.http(&format!("GET {path}"), "", "")
    }
}

/// `kill -9`.
impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        self.child.wait().unwrap();
    }
}

/// Two nodes on PostgreSQL, and one on SQLite.
pub struct Nodes(Vec<Server>);

impl Nodes {
    pub fn start(database: &Database, flags: &str) -> Self {
        let count = if database.is_sqlite() { 1 } else { 2 };
        Self((0..count).map(|_| Server::start(database, flags)).collect())
    }

    pub fn first(&self) -> &Server {
        &self.0[0]
    }

    pub fn last(&self) -> &Server {
        &self.0[self.0.len() - 1]
    }
}

/// An operator's command: its output if it succeeds, and its complaint if not.
pub fn operate(database: &Database, arguments: &[&str]) -> Result<String, String> {
    let output = Command::new(program("gomoku-server"))
        .args(arguments)
        .current_dir(&database.dir)
        .env("GOMOKU_DATABASE_URL", &database.url)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// Polls for up to a minute.
pub fn eventually(what: &str, mut condition: impl FnMut() -> bool) {
    let started = Instant::now();
    for pause in (1..).map(|tries| Duration::from_millis(100.min(2 * tries))) {
        if condition() {
            return;
        }
        assert!(started.elapsed() < Duration::from_mins(1), "it never happened that {what}");
        thread::sleep(pause);
    }
}

//! A shell in a scratch folder, for following examples as a reader would.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Command, Stdio};

use portable_pty::CommandBuilder;
use wildmatch::WildMatchPattern;

use crate::harness::markdown::Step;
use crate::harness::programs::{PROGRAMS, program};
use crate::harness::server::Server;
use crate::harness::terminal::Terminal;

/// Examples say this for "the server". It becomes a free port when one is started, and that port afterwards.
const SERVER: &str = "127.0.0.1:7878";

/// The shell's own commands that an example may use.
const BUILT_IN: [&str; 2] = ["echo", "printf"];

/// The files that examples suppose a reader to have.
const FILES: [(&str, &[u8]); 3] = [
    // h8 i9 j10
    ("club.lib", b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x78\x00\x69\x00\x5a\x40"),
    ("games.sgf", b"(;GM[4]SZ[15];B[hh];W[hg])(;GM[4]SZ[15];B[hh];W[ig];B[gi])"),
    ("starts.txt", b"h8 i9 j9\n"),
];

pub struct Shell {
    /// The last one started. It is stopped before the folder goes.
    pub server: Option<Server>,
    /// Both the working directory and the home directory.
    dir: tempfile::TempDir,
}

impl Shell {
    pub fn new() -> Self {
        let dir = tempfile::tempdir().unwrap();
        for (name, contents) in FILES {
            fs::write(dir.path().join(name), contents).unwrap();
        }
        Self { server: None, dir }
    }

    /// Runs a command, which has to succeed and to print what is shown. A server is left running. For the terminal
    /// app, each line that is shown has to come on the screen.
    pub fn follow(&mut self, step: &Step) {
        let Step { command, shown } = step;
        match self.run(command) {
            Ok(printed) => {
                let Some(shown) = shown else { return };
                assert!(shows(shown, &printed), "`{command}` should print\n{shown}\nbut printed\n{printed}");
            }
            Err(complaint) if complaint.contains("playing needs a terminal") => {
                let mut terminal = self.in_terminal(command);
                for line in shown.as_deref().unwrap_or("Tournament practice").lines() {
                    terminal.see(line);
                }
            }
            Err(complaint) => panic!("`{command}` failed: {complaint}"),
        }
    }

    /// What a command prints, or its complaint. Of a server, this is only the first line.
    pub fn run(&mut self, line: &str) -> Result<String, String> {
        let log = self.dir.path().join("stderr");
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &self.script(line)?]).current_dir(&self.dir).env_clear().envs(self.environment());
        shell.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(File::create(&log).unwrap());
        let mut child = shell.spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        let mut printed = String::new();
        output.read_line(&mut printed).unwrap();
        if let Some(address) = printed.trim().strip_prefix("Listening on ") {
            let server = self.server.insert(Server { child, address: address.parse().unwrap(), log });
            let health = server.get("/healthz");
            return if health.starts_with("HTTP/1.1 200") { Ok(printed) } else { Err(health) };
        }
        output.read_to_string(&mut printed).unwrap();
        if child.wait().unwrap().success() { Ok(printed) } else { Err(fs::read_to_string(log).unwrap()) }
    }

    fn in_terminal(&self, line: &str) -> Terminal {
        let mut shell = CommandBuilder::new("/bin/sh");
        shell.args(["-c", &self.script(line).unwrap()]);
        shell.cwd(self.dir.path());
        shell.env_clear();
        for (name, value) in self.environment() {
            shell.env(name, value);
        }
        Terminal::running(shell)
    }

    fn script(&self, line: &str) -> Result<String, String> {
        let line = line.replace(&format!("--listen {SERVER}"), "--listen 127.0.0.1:0");
        let address = self.server.as_ref().map(|server| server.address);
        let line = address.map_or_else(|| line.clone(), |address| line.replace(SERVER, &address.to_string()));
        let line = line.trim_end_matches([' ', '&']);
        check_confined(line, address)?;
        // With `exec`, stopping the process stops the program and not only a shell around it.
        Ok(if BUILT_IN.iter().any(|name| line.starts_with(name)) { line.to_owned() } else { format!("exec {line}") })
    }

    fn environment(&self) -> [(&str, &Path); 3] {
        let programs = program("gomoku").parent().unwrap();
        [("PATH", programs), ("HOME", self.dir.path()), ("GOMOKU_LISTEN", Path::new("127.0.0.1:0"))]
    }
}

/// Whether `printed` is what is `shown`, where `…` stands for any text.
fn shows(shown: &str, printed: &str) -> bool {
    WildMatchPattern::<'…', '\0'>::new(shown).matches(printed.trim_end())
}

/// Refuses an example that names a program of someone else's, a path outside the scratch folder, or any socket but
/// that of the `server` that it started.
fn check_confined(line: &str, server: Option<SocketAddr>) -> Result<(), String> {
    let words = shell_words::split(line).map_err(|cause| cause.to_string())?;
    let words: Vec<_> = words.iter().flat_map(|word| word.splitn(2, '=')).collect();
    let is_own = |word: &str| server.is_some_and(|server| word == server.to_string());
    for (before, &word) in ["|"].iter().chain(&words).zip(&words) {
        let is_confined = match *before {
            "|" | "&&" | ";" => BUILT_IN.contains(&word) || PROGRAMS.contains(&word),
            "--listen" => word == "127.0.0.1:0",
            "--server" => is_own(word),
            // The server would ask a real certificate authority.
            "--domain" => false,
            "--database-url" => word.starts_with("sqlite://") && !word.contains(":///") && !word.contains(".."),
            _ if word.parse::<SocketAddr>().is_ok() => is_own(word),
            _ => !word.starts_with('/') && !word.contains("../"),
        };
        if !is_confined {
            return Err(format!("`{word}` leads out of the scratch folder, so the example was not run"));
        }
    }
    Ok(())
}

#[test]
fn output_is_compared_whole_but_for_the_gaps() {
    assert!(shows("a\n…\nd", "a\nb\nc\nd\n") && shows("", ""));
    for (shown, printed) in [("a", "a\nb"), ("", "a"), ("a…c", "ab"), ("a*", "ab"), ("a?", "ab")] {
        assert!(!shows(shown, printed), "{shown}");
    }
}

#[test]
fn an_example_is_kept_to_its_folder_and_its_own_server() {
    let server = "127.0.0.1:4000".parse().ok();
    check_confined("echo h8 | gomoku convert - --to sgf > a.sgf # or /elsewhere", server).unwrap();
    check_confined("gomoku --server 127.0.0.1:4000", server).unwrap();
    for line in [
        "cargo build",
        "echo h8 | less",
        "gomoku --server=club.example",
        "gomoku --data-dir /var/gomoku",
        "gomoku-load 127.0.0.1:4001",
        "gomoku-server --listen 0.0.0.0:7878",
        "gomoku-server --domain=club.example",
        "gomoku-server --database-url postgres://club.example/gomoku",
    ] {
        assert!(check_confined(line, server).is_err(), "{line}");
    }
}

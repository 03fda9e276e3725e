//! `gomoku-load` against a real server.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

const LOAD: &str = env!("CARGO_BIN_EXE_gomoku-load");

#[test]
fn a_small_load_is_played_and_timed() {
    let dir = tempfile::tempdir().unwrap();
    let mut server = Command::new(Path::new(LOAD).with_file_name("gomoku-server"));
    server.args(["--listen", "127.0.0.1:0"]).current_dir(&dir).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = server.spawn().expect("gomoku-server is not built: run `cargo test --workspace`");
    let greeting = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address = greeting.replace("Listening on ", "");
    let output =
        Command::new(LOAD).args([&address, "--games", "10", "--seconds", "2", "--move-ms", "100"]).output().unwrap();
    server.kill().unwrap();
    server.wait().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && report.contains("10 games began") && report.contains("p99"), "{output:?}");
}

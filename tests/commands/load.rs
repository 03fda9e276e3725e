//! `gomoku-load` against a real server.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use crate::harness::database::Database;
use crate::harness::programs::program;
use crate::harness::server::Server;

#[test]
fn a_small_load_is_played_and_timed_across_a_crash_of_the_server() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let address = server.address;
    let mut load = Command::new(program("gomoku-load"));
    load.arg(address.to_string()).args(["--games", "10", "--seconds", "2", "--move-ms", "100"]);
    let mut load = load.stdout(Stdio::piped()).spawn().unwrap();
    let mut output = BufReader::new(load.stdout.take().unwrap());
    let mut report = String::new();
    output.read_line(&mut report).unwrap();

    drop(server);
    let _server = Server::start_at(&database, address, "");

    output.read_to_string(&mut report).unwrap();
    assert!(load.wait().unwrap().success(), "{report}");
    for words in ["10 games began", "players reconnected 20 times", "a second: median", "p99"] {
        assert!(report.contains(words), "{report}");
    }
}

//! Holds a written conversation, like the one in `docs/protocol.md`, with a real server.

use gomoku_rules::{RuleSet, Stone};
use serde_json::Value;

use crate::harness::client::{Client, Pair, Socket};
use crate::harness::database::Database;
use crate::harness::server::Server;

/// The id of the game that the conversation's quick match starts.
const GAME: usize = 8;
/// Numbers that differ from one moment to the next.
const CHANGING: [&str; 2] = ["online", "left_ms"];

/// Sends each line that begins with `→`, and expects each that begins with `←`. A message may have more fields than
/// are written, and news that is not written may come in between.
pub fn hold(conversation: &str) {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let mut opponent = opponent_due_white(&server);
    let mut socket = Socket::open(server.address).unwrap();
    for line in conversation.lines() {
        if let Some(request) = line.strip_prefix("→ ") {
            socket.write(&request.replace("<32 to 128 random characters>", &"secret".repeat(6)));
            continue;
        }
        let written = parse(line.strip_prefix("← ").unwrap_or_else(|| panic!("who says {line}?")));
        if written["type"] == "game" && opponent.game().ending.is_some() {
            opponent.seek(RuleSet::Renju).unwrap();
        }
        let mut heard = Vec::new();
        while !heard.last().is_some_and(|message| includes(message, &written)) {
            let is_answered = heard.last().is_some_and(|last| last["type"] != "state" && last["type"] != "game");
            let next = if is_answered { None } else { socket.0.read().ok() };
            let next = next.unwrap_or_else(|| panic!("expected {line}\nbut heard {}", Value::from(heard.clone())));
            heard.push(serde_json::from_str(next.to_text().unwrap()).unwrap());
        }
    }
}

/// Plays the games before [`GAME`]. Whoever had Black in the last will have White against a newcomer.
fn opponent_due_white(server: &Server) -> Client {
    let mut pair = Pair::new(server);
    for _ in 1..GAME {
        pair.decide(RuleSet::ExactFive, false, true);
    }
    if pair.0.colour() == Stone::Black { pair.0 } else { pair.1 }
}

/// Reads JSON in which `...` stands for further fields.
fn parse(written: &str) -> Value {
    let json = written.replace(",...", "").replace("...", "");
    serde_json::from_str(&json).unwrap_or_else(|cause| panic!("{written}: {cause}"))
}

/// Whether a value is as written, apart from any further fields of its objects.
pub fn includes(message: &Value, written: &Value) -> bool {
    if let (Value::Array(items), Value::Array(written)) = (message, written) {
        return items.len() == written.len()
            && items.iter().zip(written).all(|(item, written)| includes(item, written));
    }
    let (Value::Object(message), Value::Object(written)) = (message, written) else { return message == written };
    written.iter().all(|(name, value)| {
        let agrees = |field: &Value| if CHANGING.contains(&&**name) { field.is_u64() } else { includes(field, value) };
        message.get(name).is_some_and(agrees)
    })
}

#[test]
fn a_message_has_to_include_every_field_that_is_written() {
    let message = parse(r#"{"online":1,"waiting":{"rule":"renju","code":null}}"#);
    assert!(includes(&message, &parse(r#"{"online":12,...,"waiting":{...}}"#)));
    for written in [r#"{"game":null}"#, r#"{"waiting":null}"#, r#"{"waiting":{"rule":"go"}}"#, r#"{"left_ms":1}"#] {
        assert!(!includes(&message, &parse(written)), "{written}");
    }
}

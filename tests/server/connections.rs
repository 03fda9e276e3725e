//! Several devices for an account, request ids, and news that takes the place of polling.

use std::collections::BTreeMap;
use std::thread;

use gomoku_events::{Entry, Step};
use gomoku_protocol::{DeviceKind, Direction, Order, Refusal, Reply, Request};
use gomoku_rules::RuleSet::ExactFive;
use gomoku_rules::Stone::Black;
use serde_json::{Value, json};

use super::accounts::recovery_code;
use super::events::{Member, plan};
use crate::harness::client::{Client, Pair};
use crate::harness::database::Database;
use crate::harness::server::{Server, operate};

on_both!(
    two_devices_play_one_game_until_one_shuts_the_other_out,
    a_restore_keeps_a_device_that_was_shut_out_since_out,
    an_answer_repeats_its_request_s_id,
    whoever_follows_an_event_is_told_of_its_next_change,
);

fn add_device(server: &Server, owner: &mut Client, who: &str) -> Client {
    Client::new(server, who).ask(Request::AddDevice { code: recovery_code(owner) }).unwrap();
    Client::greet(server.address, who, false).unwrap()
}

fn remove_other_device(client: &mut Client) {
    let Ok(Reply::Devices { devices }) = client.ask(Request::Devices { kind: DeviceKind::App }) else {
        panic!("no list")
    };
    let other = devices.into_iter().find(|device| !device.is_this).unwrap();
    client.ask(Request::RemoveDevice { id: other.id }).unwrap();
}

fn two_devices_play_one_game_until_one_shuts_the_other_out(database: &Database) {
    let server = Server::start(database, "");
    let mut pair = Pair::after(&server, "h8");
    let mut tablet = add_device(&server, &mut pair.0, "tablet");
    assert_eq!(tablet.ask(Request::Ping), Ok(Reply::Pong { online: 2 }));
    pair.play("h9 i9");
    tablet.until(|tablet| tablet.ply() == 3);
    tablet.resign();
    assert_eq!(pair.0.ending().winner, Some(pair.1.colour()));
    remove_other_device(&mut tablet);
    assert_eq!(pair.0.socket.last_word(), Some(Refusal::UnknownAccount));
}

fn a_restore_keeps_a_device_that_was_shut_out_since_out(database: &Database) {
    let server = Server::start(database, "");
    let mut phone = Client::new(&server, "phone");
    add_device(&server, &mut phone, "lost tablet");
    operate(database, &["backup", "before"]).unwrap();
    remove_other_device(&mut phone);
    add_device(&server, &mut phone, "new tablet");
    drop(server);
    operate(database, &["restore", "before"]).unwrap();
    let server = Server::start(database, "");
    let is_the_account = ["phone", "lost tablet", "new tablet"].map(|who| Client::new(&server, who).id() == phone.id());
    assert_eq!(is_the_account, [true, false, true]);
}

/// The next message that answers a request.
fn next_answer(client: &mut Client) -> Value {
    loop {
        if let tungstenite::Message::Text(text) = client.socket.0.read().unwrap()
            && !serde_json::from_str::<Reply>(&text).unwrap().is_news()
        {
            return serde_json::from_str(&text).unwrap();
        }
    }
}

fn an_answer_repeats_its_request_s_id(database: &Database) {
    let server = Server::start(database, "");
    let mut ann = Client::new(&server, "ann");
    for (id, kind) in ["ping", "cancel", "past_games", "no such request"].into_iter().enumerate() {
        ann.socket.write(&json!({"type": kind, "request_id": id}).to_string());
    }
    let answers: BTreeMap<_, _> = (0..4)
        .map(|_| next_answer(&mut ann))
        .map(|answer| (answer["request_id"].as_u64().unwrap(), answer["type"].clone()))
        .collect();
    assert_eq!(answers.into_values().collect::<Vec<_>>(), ["pong", "done", "past_games", "refused"]);
}

#[test]
fn a_look_up_that_postgres_keeps_waiting_holds_up_no_move() {
    let database = Database::postgres();
    let server = Server::start(&database, "");
    let mut pair = Pair::after(&server, "h8 h9");
    let black = pair.side(Black);
    let mut look_up = json!(Request::Leaderboard { rule: ExactFive, order: Order::Rating });
    look_up["request_id"] = json!(7);
    database.holding("BEGIN; LOCK TABLE standings", || {
        black.socket.write(&look_up.to_string());
        assert_eq!(black.play(2, "i9"), Ok(Reply::Done));
    });
    assert_eq!(next_answer(black)["request_id"], 7);
}

fn whoever_follows_an_event_is_told_of_its_next_change(database: &Database) {
    let server = Server::start(database, "");
    let mut teacher = Member::organiser(&server, gomoku_events::Plan { venue: gomoku_events::Venue::Boards, ..plan() });
    let mut pupil = teacher.player(&server, "pupil");
    let event = pupil.event;
    pupil.client.ask_in_json(&json!({"type": "event", "event": event, "follow": true})).unwrap();
    let path = format!("/event/{}", teacher.view().address);
    let page = server.get(&path);
    let tag = page.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    let headers = format!("If-None-Match: {tag}\r\nPrefer: wait\r\n");
    thread::scope(|scope| {
        let waiting = scope.spawn(|| server.http(&format!("GET {path}"), &headers, ""));
        let entries = vec![Entry { name: "Latecomer".into(), team: String::new() }];
        teacher.direct(Direction::Step(Step::Add { entries })).unwrap();
        assert!(waiting.join().unwrap().contains("Latecomer"));
    });
    let mut news = std::iter::from_fn(|| pupil.client.socket.read());
    assert_eq!(news.find(|reply| !matches!(reply, Reply::State(_))), Some(Reply::EventChanged { event }));
}

//! Farming, dodging, pestering and posing.

use std::thread;
use std::time::Duration;

use gomoku_protocol::{Complaint, Order, Refusal, Reply, Request, Uncounted};
use gomoku_rules::RuleSet::{ExactFive, Renju};
use gomoku_rules::Stone::White;

use super::accounts::recovery_code;
use crate::harness::client::{BLACK_FIVE, Client, Pair};
use crate::harness::database::Database;
use crate::harness::server::{Server, operate};

on_both!(
    only_a_real_win_over_an_established_player_counts,
    leaving_at_once_does_not_shed_white_and_soon_costs_a_wait,
    reports_and_rematch_requests_are_bounded,
    a_ban_outlasts_the_account,
    a_closed_server_lets_in_only_members_and_the_admitted,
    nobody_can_take_a_name_that_looks_like_another_s,
);

#[test]
fn throw_away_guests_give_no_streak_by_default() {
    let database = Database::sqlite();
    let server = Server::start_after("true", &database, "");
    let mut pair = Pair::new(&server);
    for guest in 0..12 {
        // Each guest plays long enough to be established, if hurried games were real ones.
        if guest % 6 == 0 {
            pair = Pair(Client::new(&server, "ann"), Client::new(&server, &format!("guest {guest}")));
        }
        pair.start(ExactFive, true);
        assert!(!pair.0.game().rated, "both are told from the start");
        pair.play(BLACK_FIVE);
        assert_eq!(pair.0.game().uncounted, Some(Uncounted::Newcomer));
    }
    assert_eq!(pair.0.leaderboard(ExactFive, Order::Streak).rows, []);
}

#[test]
fn a_class_of_newcomers_fills_the_board_in_four_rounds() {
    let database = Database::sqlite();
    let server = Server::start_after("true", &database, "--real-game-seconds 1");
    let mut class: Vec<_> = (0..15).map(|desk| Pair::at_desk(&server, desk)).collect();
    for listed in [0, 0, 0, 30] {
        for pair in &mut class {
            pair.start(ExactFive, true);
        }
        thread::sleep(Duration::from_millis(1100));
        for pair in &mut class {
            pair.play(BLACK_FIVE);
        }
        assert_eq!(class[0].0.leaderboard(ExactFive, Order::Rating).rows.len(), listed);
    }
}

fn only_a_real_win_over_an_established_player_counts(database: &Database) {
    let server = Server::start(database, "--newcomer-games 1 --real-game-moves 9");
    let mut pair = Pair::after(&server, BLACK_FIVE);
    assert_eq!((pair.0.game().uncounted, pair.0.standing(ExactFive)), (Some(Uncounted::Newcomer), None));

    pair.decide(ExactFive, true, true);
    assert_eq!((pair.0.game().uncounted, pair.0.standing(ExactFive)), (Some(Uncounted::TooShort), None));
    assert_eq!(pair.1.standing(ExactFive).unwrap().losses, 1, "an early resignation is no escape");

    // A newcomer's win counts.
    pair.0 = Client::new(&server, "cho");
    pair.start(ExactFive, true);
    pair.play("h8 a1 i8 a3 j10 a5 k12 a7 o1");
    pair.1.resign();
    pair.0.ending();
    assert_eq!((pair.0.game().uncounted, pair.0.standing(ExactFive).unwrap().streak), (None, 1));
}

fn leaving_at_once_does_not_shed_white_and_soon_costs_a_wait(database: &Database) {
    let server = Server::start(database, "");
    let Pair(ann, bob) = Pair::after(&server, BLACK_FIVE);
    let (mut other, mut dodger) = if ann.colour() == White { (ann, bob) } else { (bob, ann) };
    for _ in 0..3 {
        other.seek(Renju).unwrap();
        dodger.seek(Renju).unwrap();
        assert_eq!(dodger.colour(), White);
        dodger.resign();
        other.until(|other| other.after() == dodger.after() && other.game().ending.is_some());
    }
    assert_eq!((dodger.seek(Renju), other.seek(Renju)), (Err(Refusal::LeftEarly), Ok(Reply::Done)));
    database.execute("UPDATE players SET walked_out = walked_out - 30000");
    dodger.seek(Renju).unwrap();
    assert_eq!(dodger.game().ending, None);
}

fn reports_and_rematch_requests_are_bounded(database: &Database) {
    let server = Server::start(database, "");
    let mut pair = Pair::new(&server);
    let mut answers = Vec::new();
    for round in 0..8 {
        if round % 2 == 0 {
            pair.1 = Client::new(&server, &format!("victim {round}"));
        }
        pair.decide(Renju, false, true);
        for complaint in [Complaint::Name, Complaint::Cheating, Complaint::Stalling] {
            answers.push(pair.0.ask(Request::Report { game: pair.0.game().id, complaint }));
        }
    }
    assert_eq!((database.number("SELECT count(*) FROM reports"), answers.pop()), (10, Some(Err(Refusal::TooOften))));
    operate(database, &["dismiss", &pair.1.id().to_string()]).unwrap();
    assert_eq!(database.number("SELECT count(*) FROM reports"), 9);

    let game = pair.0.game().id;
    let answers = [true, false, true, false, true].map(|wanted| pair.0.ask(Request::Rematch { game, wanted }).err());
    assert_eq!(answers, [None, None, None, None, Some(Refusal::TooOften)]);
}

fn a_ban_outlasts_the_account(database: &Database) {
    let server = Server::start(database, "");
    let Pair(mut ann, mut bob) = Pair::after(&server, "h8 h9");
    let (id, code) = (bob.id().to_string(), recovery_code(&mut bob));
    ann.ask(Request::Report { game: ann.game().id, complaint: Complaint::Cheating }).unwrap();
    operate(database, &["ban", &id]).unwrap();
    assert!(server.http("POST /delete", "", &format!("code={code}")).contains("has been deleted"));
    assert_eq!(Client::greet(server.address, "bob", true).err(), Some(Refusal::Banned));
    assert!(operate(database, &["reports"]).unwrap().contains(&format!("cheating\t{id}")));

    operate(database, &["unban", &id]).unwrap();
    assert!(Client::new(&server, "bob").id() > bob.id());
    assert_eq!(database.number("SELECT count(*) FROM reports"), 0);
}

fn a_closed_server_lets_in_only_members_and_the_admitted(database: &Database) {
    let code = recovery_code(&mut Client::new(&Server::start(database, ""), "ann"));
    let server = Server::start(database, "--closed");
    Client::new(&server, "new phone").ask(Request::Recover { code }).unwrap();
    let invitation = Client::new(&server, "new phone").host(Renju, true);
    let mut bob = Client::new(&server, "bob");
    assert_eq!((bob.seek(Renju), bob.join(invitation)), (Err(Refusal::Closed), Err(Refusal::Closed)));
    assert!(operate(database, &["players"]).unwrap().contains("not admitted"));
    operate(database, &["admit", &bob.id().to_string()]).unwrap();
    bob.join(invitation).unwrap();
}

fn nobody_can_take_a_name_that_looks_like_another_s(database: &Database) {
    let server = Server::start(database, "");
    let Pair(mut ann, mut bob) = Pair::new(&server);
    let rename = |client: &mut Client, name: &str| client.ask(Request::Rename { name: name.into() }).err();
    assert_eq!([rename(&mut ann, "paul cole"), rename(&mut ann, "Paul Cole")], [None, None]);
    for name in ["Paul Cole", "paulcole", "Раul Соlе", "PauI C0le", "Ｐａｕｌ Cole"] {
        assert_eq!(rename(&mut bob, name), Some(Refusal::NameTaken), "{name}");
    }
    assert_eq!(rename(&mut bob, "Paula Cole"), None);
    operate(database, &["rename", &bob.id().to_string(), "Polite"]).unwrap();
    assert_eq!(rename(&mut bob, "Rude"), Some(Refusal::NameFixed));
}

//! A player's finished games and their links, and main clocks.

use std::time::Duration;

use gomoku_app::Action;
use gomoku_app::frame::{Cue, PageRow};
use gomoku_protocol::{PastGames, Refusal, Reply, Request};
use gomoku_rules::RuleSet::ExactFive;
use gomoku_rules::{Stone, TimeControl};

use crate::harness::app::{App, play_out, seated};
use crate::harness::client::{BLACK_FIVE, Client, Pair};
use crate::harness::database::Database;
use crate::harness::server::Server;

on_both!(past_games_come_in_pages_and_replay_by_link, a_main_clock_outlasts_a_restart_and_goes_on_to_the_rematch);

pub fn past_games(client: &mut Client, before: Option<i64>) -> PastGames {
    let Ok(Reply::PastGames(page)) = client.ask(Request::PastGames { before }) else { panic!("no games") };
    page
}

fn past_games_come_in_pages_and_replay_by_link(database: &Database) {
    let server = Server::start(database, "");
    let mut pair = Pair::after(&server, BLACK_FIVE);
    pair.0.ask(Request::Rename { name: "<b>Ann".into() }).unwrap();
    (0..21).for_each(|_| pair.decide(ExactFive, false, true));
    for _ in 0..21 {
        pair.start(ExactFive, true);
        pair.0.resign();
        pair.1.ending();
        std::thread::sleep(Duration::from_millis(100));
    }
    pair.start(ExactFive, true);

    let latest = past_games(&mut pair.1, None);
    let oldest = past_games(&mut pair.1, latest.older);
    let ids: Vec<_> = latest.games.iter().chain(&oldest.games).map(|past| past.game.id).collect();
    assert_eq!((ids, oldest.older), ((1..=22).rev().collect(), None), "neither the void games nor the live one");
    assert_eq!(latest.games.len(), 20);
    assert_eq!(past_games(&mut Client::new(&server, "cat"), None).games, []);

    let token = &oldest.games[1].token;
    let page = server.get(&format!("/game/{token}"));
    assert!(page.contains("Black won · five in a row") && page.contains("&lt;b&gt;Ann") && !page.contains("<b>Ann"));
    let stones = |page: &str| page.matches("Stone)").count();
    let early = server.get(&format!("/game/{token}?move=3"));
    assert_eq!([stones(&page), stones(&early), stones(&server.get(&format!("/game/{token}?move=99")))], [9, 3, 9]);
    for guess in ["1".to_owned(), "1-".to_owned(), token.replacen('1', "2", 1), token.replacen('1', "99", 1)] {
        assert!(server.get(&format!("/game/{guess}")).starts_with("HTTP/1.1 404"), "{guess}");
    }
    pair.0.ask(Request::DeleteAccount).unwrap();
    let page = server.get(&format!("/game/{token}"));
    assert!(page.contains("A deleted account") && !page.contains("Ann"));
}

fn a_main_clock_outlasts_a_restart_and_goes_on_to_the_rematch(database: &Database) {
    let server = Server::start(database, "");
    let mut pair = Pair::new(&server);
    let host = |clock| Request::Host {
        rule: ExactFive,
        rated: true,
        clock: Some(clock),
        procedure: None,
        ticket: None,
        friend: None,
        after: None,
    };
    for wrong in [TimeControl::Turn { seconds: 1 }, TimeControl::Game { minutes: 0, increment: 5 }] {
        assert_eq!(pair.0.ask(host(wrong)), Err(Refusal::BadRequest));
    }
    let control = TimeControl::Game { minutes: 5, increment: 100 };
    pair.0.ask(host(control)).unwrap();
    let invitation = pair.0.state().waiting.clone().unwrap();
    assert_eq!(invitation.clock, Some(control));
    pair.1.join(invitation.code.unwrap()).unwrap();
    pair.0.until(|host| host.game.is_some());
    pair.play("h8 h9");
    let before = pair.0.game().clone();
    assert!((340_000..=400_000).contains(&before.turn_ms), "{before:?}");
    assert_eq!(before.clock.unwrap().left(Stone::Black).as_millis(), before.turn_ms.into());

    drop(server);
    let server = Server::start(database, "");
    let mut pair = Pair::new(&server);
    assert_eq!((pair.0.game().clock, pair.0.game().turn_ms), (before.clock, before.turn_ms));
    pair.0.resign();
    for client in [&mut pair.0, &mut pair.1] {
        client.ask(Request::Rematch { game: before.id, wanted: true }).unwrap();
    }
    assert_eq!((pair.1.game().id, pair.1.game().turn_ms), (before.id + 1, 300_000));
}

#[test]
fn the_app_hosts_with_a_main_clock_and_shares_the_finished_game() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let [mut ann, mut bob] = ["ann", "bob"].map(|who| App::at(server.address, who, Duration::from_secs(5)));
    for label in ["Invite a friend", "10+5", "Get a code"] {
        ann.press(label);
    }
    bob.enter("Join", &super::online::code(&mut ann));
    let mut apps = seated([ann, bob]);
    assert_eq!(apps[0].board().unwrap().near.seats[1].clock.as_ref().unwrap().text, "10:00");
    play_out(&mut apps, BLACK_FIVE);

    let [mut winner, _] = apps;
    winner.until(App::is_over);
    winner.act(Action::Back);
    winner.press("Your games");
    winner.see("\"Won\"");
    let game = |row: &PageRow| if let PageRow::Table { table } = row { table.rows[0].command.clone() } else { None };
    let command = winner.rows().find_map(game).unwrap();
    winner.act(Action::Press { command });
    assert_eq!(winner.stones(), 9);
    winner.press("Share link");
    let Cue::Share { text } = &winner.frame.cues.last().unwrap().cue else { panic!("nothing was shared") };
    let path = text.strip_prefix(&format!("http://{}", server.address)).unwrap();
    assert!(server.get(path).contains("Black won"));
}

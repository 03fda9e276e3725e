//! Events whose games are played online, and opening procedures.

use std::collections::BTreeSet;
use std::process::Command;
use std::time::Duration;

use gomoku_app::frame::PageRow;
use gomoku_events::{Phase, Plan, Score, Step, Venue};
use gomoku_protocol::{Direction, Refusal, Reply, Request};
use gomoku_rules::{Procedure, RuleSet};

use super::events::{Member, describe, plan, published};
use crate::harness::app::{App, seated};
use crate::harness::client::{Client, Pair};
use crate::harness::database::Database;
use crate::harness::programs::program;
use crate::harness::server::{Server, eventually, operate};

on_both!(
    only_whoever_fails_to_come_forfeits,
    nobody_forfeits_for_a_wait_in_which_every_player_was_cut_off,
    one_pupil_on_mobile_data_does_not_make_the_room_forfeit,
    an_entered_result_ends_the_game_and_a_reopened_board_is_played_again,
    a_games_page_has_a_pupils_name_only_while_the_events_page_does,
    bots_play_a_whole_event
);

const PATIENCE: Duration = Duration::from_secs(5);

/// Keeps in touch, as the app does.
fn stay_until(player: &mut Member, phase: Phase) {
    eventually("the wait ended", || {
        std::thread::sleep(Duration::from_millis(60));
        player.view().phase == phase
    });
}

fn attend(player: &mut Member, round: usize) {
    player.client.until(|client| client.state().events[0].call == Some(round));
    player.client.ask(Request::Attend { event: player.event, round }).unwrap();
}

fn nobody_forfeits_for_a_wait_in_which_every_player_was_cut_off(database: &Database) {
    const WAIT: Duration = Duration::from_secs(4);
    let server = Server::start(database, "");
    let online = Plan { venue: Venue::Online, rounds: 1, wait_seconds: WAIT.as_secs() as u16, ..plan() };
    let mut teacher = Member::organiser(&server, online);
    let mut players: Vec<_> = (1..=6).map(|number| teacher.player(&server, &format!("pupil {number}"))).collect();
    teacher.start(1);
    // The boards are 1 and 4, 5 and 2, and 3 and 6. The first is finished, and one player comes to the second.
    for number in [1, 4, 5] {
        attend(&mut players[number - 1], 1);
    }
    players[3].client.resign();
    let mut back = players.swap_remove(4);
    players.clear();
    back.client.socket.0.close(None).unwrap();
    std::thread::sleep(WAIT + Duration::from_secs(1));

    // Neither the organiser's connection nor that of the first player to come back says anything of the wait.
    let results = |teacher: &mut Member| teacher.desk().event.rounds[0].iter().map(|it| it.result).collect::<Vec<_>>();
    let returned = std::time::Instant::now();
    back.client = Client::new(&server, "pupil 5");
    stay_until(&mut back, Phase::Finished);
    assert!(returned.elapsed() >= WAIT, "the others did not have a whole wait to come back in");
    assert_eq!(results(&mut teacher), [Score::FirstWon, Score::OnlyFirstCame, Score::NeitherCame].map(Some));
}

fn one_pupil_on_mobile_data_does_not_make_the_room_forfeit(database: &Database) {
    let server = Server::start(database, "");
    let mut teacher = Member::organiser(&server, Plan { venue: Venue::Online, rounds: 1, wait_seconds: 2, ..plan() });
    let mut players: Vec<_> = (1..=4).map(|number| teacher.player(&server, &format!("pupil {number}"))).collect();
    teacher.start(1);
    players.truncate(1);
    attend(&mut players[0], 1);
    for _ in 0..25 {
        players[0].client.ask(Request::Ping).unwrap();
        std::thread::sleep(Duration::from_millis(200));
    }
    assert!(teacher.desk().event.rounds[0].iter().all(|board| board.result.is_none()));
}

fn an_entered_result_ends_the_game_and_a_reopened_board_is_played_again(database: &Database) {
    let server = Server::start(database, "");
    let mut teacher = Member::organiser(&server, Plan { venue: Venue::Online, rounds: 2, ..plan() });
    let mut players = ["ann", "bob"].map(|who| teacher.player(&server, who));
    players[0].step(describe(1, "陳大文")).unwrap();
    let play = |players: &mut [Member; 2], round| {
        for player in &mut *players {
            attend(player, round);
        }
        players[0].client.until(|client| client.game().ending.is_none() && client.game().event.unwrap().round == round);
    };
    teacher.start(1);
    for player in &mut players {
        attend(player, 1);
    }
    assert_eq!(players[1].client.game().black.name, "陳大文");
    teacher.step(Step::Result { round: 1, board: 1, score: Score::Drawn }).unwrap();
    for player in &mut players {
        player.client.until(|client| client.game.as_ref().is_some_and(|game| game.ending.is_some()));
        assert_eq!(player.client.game().event.unwrap().ruling, Some(Score::Drawn));
    }
    teacher.start(2);
    play(&mut players, 2);
    // They are called to the earlier board once this game is over.
    teacher.step(Step::Reopen { round: 1, board: 1 }).unwrap();
    players[0].client.resign();
    play(&mut players, 1);
    players[0].client.resign();
    let event = teacher.desk().event;
    let results = [1, 2].map(|round| event.board(round, 1).unwrap().result);
    assert_eq!((results, event.phase()), ([Some(Score::SecondWon), Some(Score::FirstWon)], Phase::Finished));
}

fn only_whoever_fails_to_come_forfeits(database: &Database) {
    let server = Server::start(database, "");
    let online = Plan { venue: Venue::Online, rounds: 1, wait_seconds: 4, delay_seconds: 600, ..plan() };
    let mut teacher = Member::organiser(&server, online);
    let mut players: Vec<_> = (1..=6).map(|number| teacher.player(&server, &format!("pupil {number}"))).collect();
    teacher.start(1);
    let boards = teacher.desk().event.rounds.remove(0);
    let [first, second, lonely] =
        [Some(boards[0].first), boards[0].second, boards[1].second].map(|it| usize::from(it.unwrap()) - 1);
    for at in [first, second, lonely] {
        let Member { client, event, .. } = &mut players[at];
        client.until(|client| client.state().events.first().is_some_and(|event| event.call == Some(1)));
        client.ask(Request::Attend { event: *event, round: 1 }).unwrap();
    }
    let opener = &mut players[first].client;
    opener.until(|client| client.game.is_some());
    opener.play(0, "h8").unwrap();
    let address = teacher.view().address;
    let stones = || server.get(&format!("/event/{address}/1/1")).matches("Stone)").count();
    assert!(server.get(&format!("/event/{address}/1/1")).contains("600 seconds late") && stones() == 0);

    // The second player has come, though they never get to move.
    players[first].client.resign();
    stay_until(&mut players[lonely], Phase::Finished);
    let event = teacher.desk().event;
    let results: Vec<_> = event.rounds[0].iter().map(|board| board.result.unwrap()).collect();
    assert_eq!(
        (results, event.phase()),
        (vec![Score::SecondWon, Score::OnlySecondCame, Score::NeitherCame], Phase::Finished)
    );
    eventually("the finished game was shown", || stones() == 1);
    assert!(server.get(&format!("/event/{address}.sgf")).contains("B[hh]"));
}

fn a_games_page_has_a_pupils_name_only_while_the_events_page_does(database: &Database) {
    let server = Server::start(database, "");
    let mut teacher = Member::organiser(&server, Plan { venue: Venue::Online, rounds: 1, ..plan() });
    let mut players = ["ann", "bob"].map(|who| teacher.player(&server, who));
    players[0].step(describe(1, "陳大文")).unwrap();
    players[1].step(describe(2, "李小明")).unwrap();
    let [ann, bob] = players.each_ref().map(|player| player.client.state().profile.clone());
    teacher.start(1);
    for player in &mut players {
        attend(player, 1);
    }
    players[0].client.until(|client| client.game.is_some());
    players[0].client.play(0, "h8").unwrap();
    players[1].client.play(1, "h9").unwrap();
    players[1].client.resign();
    let Ok(Reply::PastGames(list)) = players[1].client.ask(Request::PastGames { before: None }) else { panic!() };
    let check = |names: [&str; 2]| {
        let page = server.get(&format!("/game/{}", list.games[0].token));
        for name in ["陳大文", "李小明", &ann.name, &bob.name, "A removed player"] {
            assert_eq!(page.contains(name), names.contains(&name), "{name} where there should be {names:?}");
        }
    };
    let moderate = |command| operate(database, &[command, &ann.id.to_string()]).unwrap();
    check(["陳大文", "李小明"]);
    moderate("ban");
    check(["A removed player", "李小明"]);
    moderate("unban");
    check(["陳大文", "李小明"]);

    database.execute("UPDATE events SET expires = 1, version = version + 1");
    check([&ann.name, &bob.name]);
    teacher.direct(Direction::KeepPage).unwrap();
    players[1].client.ask(Request::DeleteAccount).unwrap();
    check(["陳大文", "A removed player"]);
    teacher.direct(Direction::Delete).unwrap();
    check([&ann.name, "A removed player"]);
    moderate("ban");
    check(["A removed player"; 2]);
}

fn bots_play_a_whole_event(database: &Database) {
    let nodes: Vec<_> = (0..if database.is_sqlite() { 1 } else { 2 }).map(|_| Server::start(database, "")).collect();
    let mut load = Command::new(program("gomoku-load"));
    load.args(nodes.iter().map(|node| node.address.to_string())).args(["--event", "33", "--rounds", "7"]);
    let output = load.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let event = published(&nodes[0], String::from_utf8(output.stdout).unwrap().lines().last().unwrap());
    let boards: Vec<_> =
        event["rounds"].as_array().unwrap().iter().flat_map(|round| round.as_array().unwrap()).collect();
    let pairs: BTreeSet<_> =
        boards.iter().map(|it| BTreeSet::from([it["first"].as_u64(), it["second"].as_u64()])).collect();
    assert_eq!((boards.len(), pairs.len()), (7 * 17, 7 * 17), "no rematch, and no second bye");
    assert!(boards.iter().all(|board| board["forfeit"] == false));
    let points: f64 = event["standings"].as_array().unwrap().iter().map(|row| row["points"].as_f64().unwrap()).sum();
    assert_eq!(points.to_string(), "119");
}

#[test]
fn an_app_that_knows_no_procedures_is_kept_out_of_a_game_with_one() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let Pair(mut host, mut guest) = Pair::new(&server);
    let invitation = |rule| Request::Host {
        rule,
        rated: false,
        clock: None,
        procedure: Some(Procedure::Swap2),
        ticket: None,
        friend: None,
        after: None,
    };
    assert_eq!(host.ask(invitation(RuleSet::Renju)), Err(Refusal::BadRequest));
    host.ask(invitation(RuleSet::ExactFive)).unwrap();
    guest.join(host.state().waiting.clone().unwrap().code.unwrap()).unwrap();
    assert_eq!(guest.game().opening.procedure(), Procedure::Swap2);
}

#[test]
fn the_app_takes_players_to_their_game_through_a_swap_and_back_to_the_standings() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let [mut teacher, mut ann, mut bob] = ["teacher", "ann", "bob"].map(|who| App::at(server.address, who, PATIENCE));
    teacher.press("Events");
    teacher.press("New event");
    for label in ["In the app", "1", "Swap2"] {
        teacher.press(label);
    }
    teacher.enter("Create", "Spring Cup");
    let code = super::online::code(&mut teacher);
    for (app, name) in [(&mut ann, "Ann"), (&mut bob, "Bob")] {
        app.enter("Join", &code);
        app.enter("Save", name);
        app.see(&format!("value: \"{name}\""));
    }
    // One has closed the app and opened it again, and is on its first screen.
    let bob = bob.restart(|| ());
    teacher.press("Pair round 1");
    teacher.press("Start round 1");
    teacher.press("Start");

    let [mut opener, mut other] = seated([ann, bob]);
    opener.see("Round 1 · board 1");
    for point in ["h8", "a1", "i8"] {
        opener.play(point);
    }
    other.press("Take Black");
    opener.see("swapped and took Black");
    let mut opener = opener.restart(|| ());
    for (white, black) in [("a2", "j8"), ("a3", "k8"), ("a4", "l8")] {
        opener.play(white);
        other.play(black);
    }
    other.see("You won");
    other.press("Back to the event");
    other.see("The event is over");
    other.see("Place 1 of 2");
    let own_standing = |row: &PageRow| match row {
        PageRow::Table { table } if table.label == "Standings" => table.rows.iter().position(|row| row.highlighted),
        _ => None,
    };
    assert_eq!(other.rows().find_map(own_standing), Some(0));
    teacher.see("The event is over");
}

#[test]
fn a_private_game_follows_the_chinese_procedure() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let [mut ann, mut bob] = ["ann", "bob"].map(|who| App::at(server.address, who, PATIENCE));
    for label in ["Invite a friend", "Renju", "Chinese 2013", "Get a code"] {
        ann.press(label);
    }
    bob.enter("Join", &super::online::code(&mut ann));
    let [mut black, mut white] = seated([ann, bob]);
    black.see("The first stone goes on the centre");
    assert_eq!(black.command("a1, "), None);
    for point in ["h8", "h9", "i9"] {
        black.play(point);
    }
    black.press("2");
    white.press("Stay White");
    white.play("j10");
    black.play("g7");
    black.play("i7");
    white.play("i7");
    white.play("a1");
    black.until(|app| app.stones() == 6 && app.text().contains("Your turn"));
}

#[test]
fn a_long_list_is_added_whole_and_a_bad_one_not_at_all() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let mut teacher = App::at(server.address, "teacher", PATIENCE);
    teacher.press("Events");
    teacher.press("New event");
    teacher.enter("Create", "全港賽");
    teacher.press("Add players");
    let list = |count| format!("姓名\t學校\r\n{}", "陳大文\t香港培正中學\r\n".repeat(count));
    for (bad_list, cause) in [(list(2) + "\t喇沙書院", "Line 4: It has no name"), (list(501), "room for 500 more")]
    {
        teacher.enter("Check the list", &bad_list);
        teacher.see(cause);
        assert_eq!(teacher.command("Add "), None);
        teacher.press("Back");
    }
    teacher.enter("Check the list", &list(500));
    teacher.press("Add 500 players");
    teacher.see("1–25 of 500");
    teacher.press("Pair round 1");
    teacher.see("1–25 of 250");
}

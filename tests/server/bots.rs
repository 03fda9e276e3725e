//! The bots, as the real program that the real server starts.

use std::fs;

use gomoku_protocol::{DrawStep, Order, Refusal, Reply, Request, VERSION};
use gomoku_rules::RuleSet::{ExactFive, Renju};
use gomoku_rules::{Decision, Procedure};
use serde_json::{Value, json};

use crate::harness::client::{Client, Socket, secret};
use crate::harness::database::Database;
use crate::harness::server::{Server, eventually, operate};

/// A bot pauses for at most a tenth of its turn, so short turns make a quick test.
const WITH_BOTS: &str = "--bots 2 --bot-wait-seconds 0 --turn-seconds 10 --newcomer-games 3";

on_both!(a_bot_is_offered_plays_across_a_restart_and_counts_for_nothing);

fn seek(client: &mut Client, rule: &str, pool: &str, bots: bool) {
    let seek = json!({"type": "seek", "rule": rule, "pool": pool, "bots": bots, "after": client.after()});
    client.ask_in_json(&seek).unwrap();
}

fn wait_for_turn(client: &mut Client) {
    client.until(|client| client.game().contest().decider() == client.colour());
}

/// Plays on the edge, out of the bot's way, and waits for its reply.
fn play_and_wait(client: &mut Client, next: &str) {
    wait_for_turn(client);
    client.play(client.ply(), next).unwrap();
    wait_for_turn(client);
}

/// The process that the server last started for its bots.
fn process_of_bots(server: &Server) -> u64 {
    let lines = server.log();
    let line = lines.lines().rfind(|line| line.contains("the bots have started")).unwrap();
    serde_json::from_str::<Value>(line).unwrap()["process"].as_u64().unwrap()
}

fn is_running(process: u64) -> bool {
    fs::read_link(format!("/proc/{process}/exe")).is_ok()
}

fn a_bot_is_offered_plays_across_a_restart_and_counts_for_nothing(database: &Database) {
    let server = Server::start(database, WITH_BOTS);
    let mut ann = Client::new(&server, "ann");
    seek(&mut ann, "renju", "standard", false);
    ann.until(|ann| ann.state().waiting.as_ref().is_some_and(|waiting| waiting.bot_offered));
    assert_eq!(ann.game, None);
    seek(&mut ann, "renju", "standard", true);
    let bot = ann.game().player(ann.colour().opponent()).clone();
    assert_eq!((bot.bot, bot.name.as_str(), bot.rating, ann.game().rated), (true, "Bot", 1500, false));
    assert!(!ann.game().player(ann.colour()).bot);
    let Ok(Reply::Lobby(lobby)) = ann.ask(Request::Lobby) else { panic!("no lobby") };
    assert_eq!((lobby.online, lobby.playing, lobby.bots), (1, 1, true));
    wait_for_turn(&mut ann);

    // The bots end with a server that is killed, and the next server's bots carry on the game.
    let process = process_of_bots(&server);
    assert!(is_running(process));
    drop(server);
    eventually("the bots ended", || !is_running(process));
    let server = Server::start(database, WITH_BOTS);
    let mut ann = Client::new(&server, "ann");
    let next = if ann.ply() == 0 { "h8" } else { "a1" };
    play_and_wait(&mut ann, next);

    let game = ann.game().id;
    ann.ask(Request::Draw { game, ply: ann.ply(), step: DrawStep::Offer }).unwrap();
    ann.until(|ann| ann.game().draw_offer.is_none());
    assert_eq!(ann.game().ending, None);
    ann.resign();
    let colour = ann.colour();
    ann.ask(Request::Rematch { game, wanted: true }).unwrap();
    ann.until(|ann| ann.game().id > game);
    assert_eq!(ann.colour(), colour.opponent());
    assert_eq!(database.number("SELECT last_colour FROM players WHERE is_bot = 0"), 0, "her next game is not affected");
    assert!(ann.game().player(ann.colour().opponent()).bot && !ann.game().rated);

    assert_eq!(ann.leaderboard(Renju, Order::Rating).rows, []);
    assert_eq!(Client::new(&server, "ann").state().profile.newcomer_games_left, 3);
    let mut ann = Client::new(&server, "ann");
    assert_eq!(ann.ask_in_json(&json!({"type": "add_friend", "game": game})), Err(Refusal::BadRequest));
    let Ok(Reply::PastGames(past)) = ann.ask(Request::PastGames { before: None }) else { panic!("no games") };
    assert!(server.get(&format!("/game/{}", past.games[0].token)).contains("A computer player"));
    assert!(!operate(database, &["players"]).unwrap().contains("Bot"));
}

#[test]
fn bots_that_stop_are_started_again_and_play_the_swap_of_the_fast_pool() {
    let database = Database::sqlite();
    let server = Server::start(&database, WITH_BOTS);
    let mut ann = Client::new(&server, "ann");
    seek(&mut ann, "exact-five", "fast", true);
    ann.until(|ann| ann.game.is_some());
    assert_eq!((ann.game().rule, ann.game().opening.procedure()), (ExactFive, Procedure::Swap2));
    let process = process_of_bots(&server).to_string();
    assert!(std::process::Command::new("sh").args(["-c", "kill $0", &process]).status().unwrap().success());

    // Whoever opens, the bot has to place stones or choose a colour.
    let mut stones = ["h8", "h9", "j10"].into_iter();
    while ann.game().contest().is_opening() {
        if ann.game().contest().decider() == ann.colour() {
            let is_opener = ann.ply() < 3;
            let decision = if is_opener { stones.next().unwrap().parse().unwrap() } else { Decision::Swap };
            let made = ann.game().opening.decisions().len();
            ann.ask(Request::Decide { game: ann.game().id, made, decision }).unwrap();
        } else {
            ann.hear().unwrap();
        }
    }
    assert_eq!(ann.game().ending, None);
    assert_ne!(process_of_bots(&server).to_string(), process);
}

#[test]
fn nobody_else_can_be_a_bot_or_have_its_name() {
    let database = Database::sqlite();
    let server = Server::start(&database, "--bots 0");
    let mut socket = Socket::open(server.address).unwrap();
    socket.write(
        &json!(Request::BotHello { version: VERSION, secret: secret("eve"), token: secret("guess") }).to_string(),
    );
    assert_eq!(socket.last_word(), Some(Refusal::Unproved));
    let mut ann = Client::new(&server, "ann");
    assert_eq!(ann.ask(Request::Rename { name: "b o t".into() }), Err(Refusal::NameTaken));
    assert!(matches!(ann.ask(Request::Lobby), Ok(Reply::Lobby(lobby)) if !lobby.bots));
}

//! The commands, settings and routes in the manual of release 0.2.0. Never change what these expect.

use std::process::Command;

use super::stored_by_0_2_0::page_of;
use crate::harness::client::Client;
use crate::harness::conversation;
use crate::harness::frozen::Release;
use crate::harness::markdown::Page;
use crate::harness::programs::program;
use crate::harness::server::Server;
use crate::harness::shell::Shell;
use crate::server::past_games::past_games;

#[test]
fn its_commands_and_its_conversation_still_work() {
    let page = Page::read("tests/frozen/0.2.0/examples.md");
    assert_eq!(page.blocks.len(), 6);
    for mut block in page.blocks {
        // This rule set has a new English name, which the changelog's upgrade steps give.
        block.text = block.text.replace("Tournament rules", "Renju");
        if block.is_conversation() {
            conversation::hold(&block.text);
        } else {
            let mut shell = Shell::new();
            block.steps().unwrap().iter().for_each(|step| shell.follow(step));
        }
    }
}

#[test]
fn its_settings_keep_their_variables_and_defaults() {
    let help = Command::new(program("gomoku-server")).arg("--help").env_clear().output().unwrap().stdout;
    let help = String::from_utf8(help).unwrap();
    for (flag, variable, default) in [
        ("listen", "GOMOKU_LISTEN", Some("0.0.0.0:7878")),
        ("database-url", "GOMOKU_DATABASE_URL", Some("sqlite://gomoku.db")),
        ("public-url", "GOMOKU_PUBLIC_URL", None),
        ("turn-seconds", "GOMOKU_TURN_SECONDS", Some("90")),
        ("pair-limit", "GOMOKU_PAIR_LIMIT", Some("10")),
        ("real-game-moves", "GOMOKU_REAL_GAME_MOVES", Some("9")),
        ("real-game-seconds", "GOMOKU_REAL_GAME_SECONDS", Some("20")),
        ("newcomer-games", "GOMOKU_NEWCOMER_GAMES", Some("3")),
        ("closed", "GOMOKU_CLOSED", None),
        ("keep-backups", "GOMOKU_KEEP_BACKUPS", Some("7")),
        ("metrics-token", "GOMOKU_METRICS_TOKEN", None),
        ("max-connections", "GOMOKU_MAX_CONNECTIONS", Some("30000")),
        ("per-address", "GOMOKU_PER_ADDRESS", Some("240")),
        ("behind-proxy", "GOMOKU_BEHIND_PROXY", None),
        ("contact", "GOMOKU_CONTACT", None),
    ] {
        let entry = help.split("  --").find(|entry| entry.split_whitespace().next() == Some(flag));
        let entry = entry.unwrap_or_else(|| panic!("there is no --{flag}"));
        assert!(entry.contains(&format!("[env: {variable}")), "{entry}");
        assert!(default.is_none_or(|default| entry.contains(&format!("[default: {default}]"))), "{entry}");
    }
}

#[test]
fn its_routes_still_answer() {
    let database = Release("0.2.0").sqlite();
    let server = Server::start(&database, "--public-url https://gomoku.example.org --contact you@example.org");
    let token = past_games(&mut Client::new(&server, "ann"), None).games.remove(0).token;
    let event = page_of(&database, "全港賽");
    let online_event = page_of(&database, "Online Final");
    for (path, content) in [
        ("/", "gomoku://join?server=https%3A%2F%2Fgomoku.example.org"),
        ("/join/K7M2QX", "gomoku://join?server=https%3A%2F%2Fgomoku.example.org&amp;code=K7M2QX"),
        ("/privacy", "you@example.org"),
        ("/delete", "<form"),
        ("/healthz", "ok"),
        ("/metrics", "gomoku_moves_total 0"),
        (&format!("/game/{token}"), "Bob"),
        (&event, "陳大文"),
        (&format!("{event}/2"), "陳大文"),
        (&format!("{event}/pairings"), "陳大文"),
        (&format!("{event}/slips"), "陳大文"),
        (&format!("{event}/table"), "陳大文"),
        (&format!("{event}.csv"), ",陳大文,培正,"),
        (&format!("{event}.json"), r#""standings":["#),
        (&format!("{online_event}/1/1"), "<svg"),
        (&format!("{online_event}.sgf"), ";B[hh]"),
    ] {
        let response = server.get(path);
        assert!(response.starts_with("HTTP/1.1 200") && response.contains(content), "{path}: {response}");
    }
}

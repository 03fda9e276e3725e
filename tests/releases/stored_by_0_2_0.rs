//! The data folder and the databases that release 0.2.0 wrote, opened by the real runtime and the real server.
//!
//! Miss Wong runs five events. Cho and Eve are playing in one of them, and Dan and Fay have not yet come to their board.
//! The folder is Mum's, who has set homework for 陳大文, its second player, and is in an online game with Bob.

use std::fs;

use gomoku_app::Action;
use gomoku_app::frame::{Cell, PageRow};
use gomoku_protocol::{Order, Refusal};
use gomoku_rules::RuleSet::Renju;
use serde_json::{Value, json};

use crate::harness::app::App;
use crate::harness::client::{BLACK_FIVE, Client};
use crate::harness::conversation::includes;
use crate::harness::database::Database;
use crate::harness::frozen::Release;
use crate::harness::server::{Server, eventually, operate};
use crate::server::past_games::past_games;

const RELEASE: Release = Release("0.2.0");
/// Where the server was when the folder was written.
const OLD_ADDRESS: &str = "127.0.0.1:27879";
/// Each event's file in `pages`, which is what its `.json` page then said.
const EVENTS: [&str; 5] = ["swiss-finished", "round-robin-under-way", "drafted", "online-finished", "online-under-way"];

/// The path of an event's public page.
pub fn page_of(database: &Database, name: &str) -> String {
    let events = operate(database, &["events"]).unwrap();
    let line = events.lines().find(|line| line.contains(name)).unwrap_or_else(|| panic!("no {name} in {events}"));
    line.split('\t').find(|field| field.starts_with("/event/")).unwrap().to_owned()
}

fn published(server: &Server, page: &str) -> Value {
    let response = server.get(&format!("{page}.json"));
    serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap_or_else(|_| panic!("{response}"))
}

fn event_id(client: &Client, name: &str) -> i64 {
    client.state().events.iter().find(|event| event.name == name).unwrap().event
}

/// Checks all but the games that were under way, which a restore makes void.
fn assert_holds_everything(database: &Database, server: &Server, pages: &str) {
    let players = operate(database, &["players"]).unwrap();
    assert!(players.contains("\n1\tMiss Wong\t") && players.contains("\n8\tGus\tbanned"), "{players}");
    assert_eq!(Client::greet(server.address, "gus", false).err(), Some(Refusal::Banned));
    assert!(!players.contains("\n9\t"), "that account was deleted: {players}");

    let mut ann = Client::greet(server.address, "ann", false).unwrap();
    let board = ann.leaderboard(Renju, Order::Rating);
    let ratings: Vec<_> = board.rows.iter().map(|row| (row.name.as_str(), row.standing.rating)).collect();
    assert_eq!(ratings, [("Ann", 1662), ("Bob", 1338)]);
    let games: Vec<_> = past_games(&mut ann, None).games.into_iter().map(|past| past.game.moves).collect();
    assert_eq!(games, [BLACK_FIVE, "h8 h9"]);

    for file in EVENTS {
        let mut then: Value = serde_json::from_str(&RELEASE.read(&format!("pages/{pages}/{file}.json"))).unwrap();
        // Standings are worked out and not stored, and tie-breaks may improve. Points may not change.
        let standings_then = then.as_object_mut().unwrap().remove("standings").unwrap();
        let now = published(server, &page_of(database, then["name"].as_str().unwrap()));
        assert!(includes(&now, &then), "{file} was\n{then}\nand is now\n{now}");
        for row in standings_then.as_array().unwrap() {
            let same = now["standings"].as_array().unwrap().iter().find(|other| other["player"] == row["player"]);
            assert_eq!(same.unwrap()["points"], row["points"], "{file}");
        }
    }
    assert!(server.get(&format!("{}.sgf", page_of(database, "Online Final"))).contains("B[hh]"));
    assert!(Client::new(server, "newcomer").id() > 9, "no id is used again");
}

fn assert_opens_whole_and_its_events_go_on(database: &Database, pages: &str) {
    let server = Server::start(database, "");
    assert_holds_everything(database, &server, pages);

    let mut teacher = Client::greet(server.address, "teacher", false).unwrap();
    let steps = [
        ("Club Round Robin", json!({"step": "result", "round": 2, "board": 2, "score": "first_won"})),
        ("Draft Cup", json!({"step": "start", "round": 1})),
    ];
    for ((name, step), ticket) in steps.into_iter().zip(1000..) {
        let event = event_id(&teacher, name);
        let request = json!({"type": "direct", "event": event, "ticket": ticket, "direction": {"step": step}});
        teacher.ask_in_json(&request).unwrap();
    }

    let [mut cho, mut dan, mut eve, mut fay] =
        ["cho", "dan", "eve", "fay"].map(|who| Client::greet(server.address, who, false).unwrap());
    assert_eq!(eve.game().moves, "h8 i9 g7");
    eve.play(3, "j10").unwrap();
    cho.resign();
    for client in [&mut dan, &mut fay] {
        let event = event_id(client, "Online League");
        client.ask_in_json(&json!({"type": "attend", "event": event, "round": 1})).unwrap();
    }
    dan.until(|dan| dan.game.is_some());

    for (name, result, value) in [
        ("Club Round Robin", "/rounds/1/1/result", json!(1.0)),
        ("Draft Cup", "/phase", json!("playing")),
        ("Online League", "/rounds/0/0/result", json!(0.0)),
    ] {
        let page = page_of(database, name);
        eventually(&format!("{name} went on"), || published(&server, &page).pointer(result) == Some(&value));
    }
}

#[test]
fn its_database_opens_whole_and_its_events_go_on_with_sqlite() {
    assert_opens_whole_and_its_events_go_on(&RELEASE.sqlite(), "sqlite");
}

#[test]
fn its_database_opens_whole_and_its_events_go_on_with_postgres() {
    assert_opens_whole_and_its_events_go_on(&RELEASE.postgres(), "postgres");
}

fn assert_restores(backup: &str, database: &Database, pages: &str) {
    fs::copy(RELEASE.path(backup), database.dir.path().join("backup")).unwrap();
    operate(database, &["restore", "backup"]).unwrap();
    assert_holds_everything(database, &Server::start(database, ""), pages);
}

#[test]
fn its_sqlite_backup_restores() {
    assert_restores("gomoku.db", &Database::sqlite(), "sqlite");
}

/// Each version of the archive's format is laid out a little differently. No PostgreSQL is needed to read them.
#[test]
fn its_backups_by_each_version_of_pg_dump_restore() {
    for archive in ["postgres.dump", "postgres-client-16.dump", "postgres-client-17.dump"] {
        assert_restores(archive, &Database::sqlite(), "postgres");
    }
}

#[test]
fn an_archive_that_is_cut_short_or_altered_is_refused() {
    let database = Database::sqlite();
    let whole = fs::read(RELEASE.path("postgres.dump")).unwrap();
    let mut altered = whole.clone();
    altered[whole.len() - 1500] ^= 1;
    let cut_short = [8, 100, whole.len() / 2, whole.len() - 400, whole.len() - 1].map(|length| &whole[..length]);
    for bytes in cut_short.into_iter().chain([&altered[..]]) {
        fs::write(database.dir.path().join("bad"), bytes).unwrap();
        let complaint = operate(&database, &["restore", "bad"]).unwrap_err();
        assert!(complaint.contains("it is damaged"), "{complaint}");
    }
    assert!(!database.file().exists());
}

/// The archive also holds another program's `recipes`, and a `players` in the schema `football`.
#[test]
fn its_postgres_backup_restores_and_leaves_other_tables_as_they_are_now() {
    let empty = Database::postgres();
    assert_restores("postgres-client-17.dump", &empty, "postgres");
    assert_eq!(empty.number("SELECT count(*) FROM pg_tables WHERE tablename = 'recipes'"), 0);

    let shared = RELEASE.postgres();
    shared.execute("INSERT INTO recipes VALUES ('noodles'); DELETE FROM standings");
    assert_restores("postgres.dump", &shared, "postgres");
    assert_eq!(shared.number("SELECT count(*) FROM recipes"), 2);
    assert_eq!(shared.number("SELECT count(*) FROM football.players"), 1);
}

/// Opens the folder beside its server, and has Bob resign the game that is on the board.
fn after_the_online_game(folder: tempfile::TempDir, server: &Server) -> App {
    // An account is found by the server's identity, so the server may be at any address.
    let online = folder.path().join("online.json");
    fs::write(online, RELEASE.read("data/online.json").replace(OLD_ADDRESS, &server.address.to_string())).unwrap();
    let mut bob = Client::greet(server.address, "bob", false).unwrap();
    let mut app = App::over(folder, &RELEASE.read("data/key"));
    bob.play(4, "k11").unwrap();
    app.until(|app| app.stones() == 5);
    app.play("f6");
    bob.until(|bob| bob.ply() == 6);
    bob.resign();
    app.see("Bob resigned");
    app
}

#[test]
fn its_data_folder_opens_whole_and_finishes_its_online_game() {
    let database = RELEASE.sqlite();
    let server = Server::start(&database, "");
    let mut app = after_the_online_game(RELEASE.data_folder(), &server);
    assert_eq!(app.history(), ["You won", "Unfinished", "Black wins"]);
    app.go(&["Continue"]);
    assert_eq!(app.stones(), 2);

    app.go(&["Study", "陳大文 – Lee"]);
    let study = app.share("SGF file").replace('\n', "");
    assert!(study.contains("(;B[hh]C[The centre](;W[ig];B[ii])(;W[hg]))(;B[gi])"), "{study}");
    app.go(&["Study", "book"]);
    let library = app.share("SGF file");
    assert_eq!(library.matches(";W[").count(), 95 * 224);
    assert!(library.contains(";B[jf]C[Mine]"));
    app.go(&["Study", "Database"]);
    app.see("Ann");
    app.visit("/collections");
    app.see("club.txt");

    app.go(&["Learn", "Homework", "Week 1"]);
    let table = app.rows().find_map(|row| if let PageRow::Table { table } = row { Some(table) } else { None });
    let marks: Vec<_> = table.unwrap().rows[0].cells[1..4].iter().map(Cell::words).collect();
    assert_eq!(marks, ["Solved first time", "Missed", "–"]);
    app.go(&["You", "Settings"]);
    assert!(
        app.rows().any(|row| matches!(row, PageRow::Toggle { toggle } if toggle.on && toggle.label == "Move numbers"))
    );

    app.go(&["Mum", "陳大文"]);
    app.go(&["Continue"]);
    assert_eq!(app.stones(), 3);
    app.go(&["Learn", "Homework"]);
    app.see("Week 1");
    app.go(&["Learn", "Problems"]);
    app.see("Missed problems");
    assert_eq!(app.frame.notice, None);
}

#[test]
fn its_link_to_homework_opens() {
    let mut app = App::over(tempfile::tempdir().unwrap(), "pupil");
    app.act(Action::Import { name: String::new(), contents: RELEASE.read("homework.txt").into() });
    app.see("Week 1");
}

/// Android leaves libraries and collections out of a backup that has no room for them.
#[test]
fn without_its_library_and_its_collection_a_large_study_opens_at_its_main_line() {
    let folder = RELEASE.data_folder();
    fs::remove_dir_all(folder.path().join("collections")).unwrap();
    for name in ["studies/library-1798891036309.json", "online.json"] {
        fs::remove_file(folder.path().join(name)).unwrap();
    }
    let mut app = App::over(folder, "new phone");
    app.go(&["Study", "book"]);
    app.until(|app| app.board().is_some());
    assert!(app.frame.notice.is_some(), "nothing says that its variations are missing");
    let study = app.share("SGF file").replace('\n', "");
    assert!(study.contains(";B[hh];W[aa];B[jf]"), "{study}");
}

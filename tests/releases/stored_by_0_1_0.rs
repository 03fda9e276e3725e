//! The data folder and the database that release 0.1.0 wrote, opened by the real runtime and the real server.
//!
//! The folder's owner beat Bob online, and made a move in the rematch after the server had stopped.

use std::net::{SocketAddr, TcpListener};

use gomoku_app::frame::PageRow;
use gomoku_protocol::{Order, Reason, Refusal, Request};
use gomoku_rules::RuleSet::{ExactFive, Renju};

use crate::harness::app::App;
use crate::harness::client::{BLACK_FIVE, Client};
use crate::harness::frozen::Release;
use crate::harness::server::{Server, eventually, operate};
use crate::server::past_games::past_games;

/// Where the server was. An account's secret is made from its server's address, so no other port will do.
const ADDRESS: &str = "127.0.0.1:27878";
const RELEASE: Release = Release("0.1.0");

#[test]
fn its_database_opens_whole() {
    let database = RELEASE.sqlite();
    let server = Server::start(&database, "");
    let players = operate(&database, &["players"]).unwrap();
    let players: Vec<_> = players.lines().skip(1).map(str::trim_end).collect();
    assert_eq!(players, ["1\tBob", "2\t小貓", "3\tDan\tbanned", "5\t陳大文"]);
    assert!(operate(&database, &["reports"]).unwrap().contains("\tstalling\t2\t小貓\t小貓\t1\t1"));
    assert_eq!(Client::greet(server.address, "dan", false).err(), Some(Refusal::Banned));
    assert_eq!(Client::greet(server.address, "eve", false).err(), Some(Refusal::UnknownAccount));

    let mut bob = Client::greet(server.address, "bob", false).unwrap();
    assert_eq!(bob.state().profile.blocked, 1);
    assert_eq!((bob.game().id, bob.game().moves.as_str(), bob.game().ending), (3, "h8 i9 g7", None));
    for (rule, winner, loser) in [(ExactFive, "陳大文", "Bob"), (Renju, "Bob", "小貓")] {
        let board = bob.leaderboard(rule, Order::Rating);
        let rows = board.rows.iter().map(|row| (row.name.as_str(), row.standing.rating, row.standing.best_streak));
        assert_eq!(rows.collect::<Vec<_>>(), [(winner, 1662, 1), (loser, 1338, 0)]);
    }
    let finished = past_games(&mut bob, None).games.into_iter().map(|past| past.game.id);
    assert_eq!(finished.collect::<Vec<_>>(), [2, 1]);

    let mut new_phone = Client::new(&server, "new phone");
    assert_eq!(new_phone.id(), 6);
    new_phone.ask(Request::Recover { code: "4C52-V3AS-GDNA-TBQQ".parse().unwrap() }).unwrap();
    let mut recovered = Client::greet(server.address, "new phone", false).unwrap();
    assert_eq!((recovered.id(), recovered.game().moves.as_str()), (2, "h8 h9"));
    assert_eq!(recovered.ending().reason, Reason::Resignation);
}

#[test]
fn its_data_folder_opens_whole_and_finishes_its_online_game() {
    let address: SocketAddr = ADDRESS.parse().unwrap();
    eventually(&format!("{address} was free"), || TcpListener::bind(address).is_ok());
    let database = RELEASE.sqlite();
    let server = Server::start_at(&database, address, "");
    let mut bob = Client::greet(server.address, "bob", false).unwrap();
    let mut app = App::over(RELEASE.data_folder(), &RELEASE.read("data/key"));
    bob.until(|bob| bob.game().moves == "h8 i9 g7 j10");
    bob.resign();
    app.see("Bob resigned");

    assert_eq!(app.history(), ["You won", "You won", "Unfinished", "Black wins"]);
    for (row, moves) in ["h8 i9 g7 j10", BLACK_FIVE, "h8 i7", BLACK_FIVE].into_iter().enumerate() {
        app.history();
        app.open_card(row);
        let shared = app.share("Move text");
        let read = gomoku_records::read(shared.as_bytes()).unwrap();
        assert_eq!(gomoku_records::write(&read, gomoku_records::Format::Moves).unwrap().trim(), moves);
    }

    app.go(&["Continue"]);
    assert_eq!((app.stones(), app.board().unwrap().title.as_str()), (2, "Computer"));
    app.see("Level 2");

    app.go(&["Study", "陳大文 – Lee"]);
    let study = app.share("SGF file").replace('\n', "");
    assert!(study.contains("(;B[hh]C[The centre](;W[ig];B[ii])(;W[hg]))(;B[gi])"), "{study}");

    app.go(&["Learn", "Problems"]);
    let is_missed = |row: &PageRow| matches!(row, PageRow::Link { card } if card.title == "Missed problems" && card.details[0] == "1 problem to try again");
    assert!(app.rows().any(is_missed), "{}", app.text());

    app.go(&["You", "Settings"]);
    for setting in ["Move numbers", "Name the shapes"] {
        assert!(
            app.rows().any(|row| matches!(row, PageRow::Toggle { toggle } if toggle.on && toggle.label == setting))
        );
    }
    assert_eq!(app.frame.notice, None);
}

//! Accounts and the operator's commands, on both databases.

use std::fs;

use gomoku_protocol::{Complaint, Order, Reason, RecoveryCode, Refusal, Reply, Request};
use gomoku_rules::RuleSet::{ExactFive, Renju};

use super::backups::backups;
use crate::harness::client::{BLACK_FIVE, Client, Pair, secret};
use crate::harness::database::Database;
use crate::harness::server::{Server, eventually, operate};

on_both!(
    a_name_is_checked_and_kept,
    a_recovery_code_moves_the_account_and_shuts_out_the_old_device,
    deleting_an_account_resigns_and_leaves_no_name,
    blocked_players_are_never_paired,
    an_operator_sees_reports_and_can_rename_and_ban,
    the_first_format_still_opens,
);

pub fn recovery_code(client: &mut Client) -> RecoveryCode {
    let Ok(Reply::RecoveryCode { code }) = client.ask(Request::NewRecoveryCode) else { panic!("no code") };
    code
}

fn a_name_is_checked_and_kept(database: &Database) {
    let server = Server::start(database, "");
    assert_eq!(Client::greet(server.address, "ann", false).err(), Some(Refusal::UnknownAccount));
    let mut ann = Client::new(&server, "ann");
    ann.ask(Request::Rename { name: " 陳大文'; -- ".into() }).unwrap();
    for name in ["", "a\0b", "a\u{202e}b", "a name that goes on and on"] {
        assert_eq!(ann.ask(Request::Rename { name: name.into() }), Err(Refusal::BadName));
    }
    assert_eq!(Client::new(&server, "ann").state().profile.name, "陳大文'; --");
    assert_eq!(ann.socket.last_word(), Some(Refusal::Replaced));
}

fn a_recovery_code_moves_the_account_and_shuts_out_the_old_device(database: &Database) {
    let server = Server::start(database, "");
    let mut pair = Pair::after(&server, "h8");
    let (replaced, code) = (recovery_code(&mut pair.0), recovery_code(&mut pair.0));
    assert_eq!(pair.1.ask(Request::Recover { code }), Err(Refusal::InGame));
    assert_eq!(Client::new(&server, "new phone").ask(Request::Recover { code: replaced }), Err(Refusal::UnknownCode));
    for _ in 0..2 {
        assert_eq!(Client::new(&server, "new phone").ask(Request::Recover { code }), Ok(Reply::Done));
    }
    assert_eq!(pair.0.socket.last_word(), Some(Refusal::UnknownAccount));
    let moved = Client::greet(server.address, "new phone", false).unwrap();
    assert_eq!((moved.id(), moved.game().moves.as_str()), (pair.0.id(), "h8"));
    assert_eq!(Client::greet(server.address, "ann", false).err(), Some(Refusal::UnknownAccount));
}

#[test]
fn secrets_are_neither_stored_nor_logged() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let code = recovery_code(&mut Client::new(&server, "ann"));
    Client::new(&server, "bob").ask(Request::Recover { code }).unwrap();
    assert!(Client::greet(server.address, "cho", false).is_err());
    eventually("the refusal was logged", || server.log().contains("refused"));
    assert!(server.log().lines().all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok()));
    for file in
        fs::read_dir(database.dir.path()).unwrap().map(|file| file.unwrap().path()).filter(|file| file.is_file())
    {
        let text = String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
        assert!(!text.contains(&code.to_string()));
        assert!(
            ["ann", "bob", "cho"].iter().all(|who| !text.contains(serde_json::json!(secret(who)).as_str().unwrap()))
        );
    }
}

fn deleting_an_account_resigns_and_leaves_no_name(database: &Database) {
    let server = Server::start(database, "");
    let mut pair = Pair::after(&server, "h8 h9");
    let (id, colour) = (pair.0.id(), pair.0.colour());
    assert_eq!(pair.0.ask(Request::DeleteAccount), Ok(Reply::Done));
    assert_eq!(pair.1.ending().reason, Reason::Resignation);
    let mut bob = Client::new(&server, "bob");
    assert_eq!(bob.game().player(colour).name, "");
    assert_eq!(bob.leaderboard(ExactFive, Order::Rating).rows.len(), 1);
    assert_eq!(Client::greet(server.address, "ann", false).err(), Some(Refusal::UnknownAccount));
    assert!(Client::new(&server, "ann").id() > id.max(bob.id()));
}

fn blocked_players_are_never_paired(database: &Database) {
    let server = Server::start(database, "");
    let Pair(mut ann, mut bob) = Pair::after(&server, BLACK_FIVE);
    let game = ann.game().id;
    ann.ask(Request::Block { game, blocked: true }).unwrap();
    assert_eq!(ann.state().profile.blocked, 1);
    assert_eq!(bob.ask(Request::Rematch { game, wanted: true }), Err(Refusal::OpponentLeft));
    assert_eq!(bob.join(ann.host(Renju, true)), Err(Refusal::UnknownCode));
    for _ in 0..2 {
        ann.seek(Renju).unwrap();
        bob.seek(Renju).unwrap();
    }
    assert_eq!((ann.after(), bob.after()), (Some(game), Some(game)));
    ann.ask(Request::UnblockAll).unwrap();
    ann.seek(Renju).unwrap();
    assert_eq!(ann.after(), Some(game + 1));
}

fn an_operator_sees_reports_and_can_rename_and_ban(database: &Database) {
    let server = Server::start(database, "");
    let Pair(mut ann, mut bob) = Pair::after(&server, "h8 h9");
    let id = bob.id().to_string();
    bob.ask(Request::Rename { name: "Rude".into() }).unwrap();
    for _ in 0..2 {
        ann.ask(Request::Report { game: ann.game().id, complaint: Complaint::Name }).unwrap();
    }
    operate(database, &["rename", &id, "Polite"]).unwrap();
    bob.until(|bob| bob.state().profile.name == "Polite");
    let reports = operate(database, &["reports"]).unwrap();
    assert!(reports.lines().count() == 2 && reports.contains(&format!("\tname\t{id}\tRude\tPolite\t")), "{reports}");

    operate(database, &["ban", &id]).unwrap();
    assert_eq!((bob.socket.last_word(), ann.ending().winner), (Some(Refusal::Banned), Some(ann.colour())));
    assert_eq!(Client::greet(server.address, "bob", true).err(), Some(Refusal::Banned));
    assert_eq!(ann.leaderboard(ExactFive, Order::Rating).rows.len(), 1);
    assert!(operate(database, &["players"]).unwrap().contains("Polite\tbanned"));

    operate(database, &["unban", &id]).unwrap();
    assert_eq!(Client::new(&server, "bob").standing(ExactFive).unwrap().losses, 1);
    operate(database, &["delete", &id]).unwrap();
    assert!(operate(database, &["ban", &id]).unwrap_err().contains(&format!("there is no player {id}")));
}

/// The tables, the record of their migration and some rows, as the first version left them. Never change the file.
fn the_first_format_still_opens(database: &Database) {
    let is_sqlite = database.is_sqlite();
    if is_sqlite {
        fs::write(database.file(), "").unwrap();
    }
    let (blob, checksum) = if is_sqlite { ("BLOB", "x'CHECKSUM'") } else { ("BYTEA", "'\\xCHECKSUM'") };
    let sample = include_str!("../frozen/0.1.0/database-1.sql").replace("<blob>", blob);
    let (head, rest) = sample.split_once("<checksum ").unwrap();
    let (digits, tail) = rest.split_once('>').unwrap();
    database.execute(&format!("{head}{}{tail}", checksum.replace("CHECKSUM", digits)));

    assert!(operate(database, &["players"]).unwrap_err().contains("older server"));
    operate(database, &["backup", "by hand"]).unwrap();
    assert_eq!(database.number("SELECT max(version) FROM _sqlx_migrations"), 1, "only serving upgrades");

    let server = Server::start(database, "");
    assert!(backups(database).iter().any(|name| name.starts_with("format-1-")));
    assert_eq!(Client::new(&server, "cho").ask(Request::Rename { name: "安".into() }), Err(Refusal::NameTaken));
    let mut ann = Client::greet(server.address, "ann", false).unwrap();
    assert_eq!((ann.state().profile.name.as_str(), ann.game().moves.as_str()), ("安", "h8 h9"));
    assert_eq!(ann.standing(Renju).map(|own| (own.rating, own.wins, own.best_streak)), Some((1662, 3, 2)));
    ann.play(2, "i9").unwrap();
}

#[test]
fn a_bad_database_is_named() {
    let database = Database::sqlite();
    assert!(operate(&database, &["reports"]).unwrap_err().contains("cannot open the database"));
    assert!(operate(&database, &["--database-url", "mysql://x"]).unwrap_err().contains("sqlite:// or postgres://"));
    drop(Server::start(&database, ""));
    database.execute("INSERT INTO _sqlx_migrations SELECT 999, description, installed_on, success, checksum, 0 FROM _sqlx_migrations LIMIT 1");
    assert!(operate(&database, &["reports"]).unwrap_err().contains("newer server"));

    let whole = fs::read(database.file()).unwrap();
    let other = Database::sqlite();
    fs::write(other.file(), &whole[..whole.len() / 2]).unwrap();
    assert!(operate(&other, &["--listen", "127.0.0.1:0"]).unwrap_err().contains("malformed"));

    let other = Database::sqlite();
    fs::write(other.file(), "").unwrap();
    other.execute("CREATE TABLE recipes (name TEXT)");
    let before = fs::read(other.file()).unwrap();
    for command in [&["players"][..], &["ban", "1"], &["--listen", "127.0.0.1:0"]] {
        assert!(operate(&other, command).unwrap_err().contains("another program's"));
    }
    assert_eq!(fs::read(other.file()).unwrap(), before);
}

//! Backing up and restoring.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use gomoku_protocol::{Reason, Refusal, Reply, Request};
use gomoku_rules::RuleSet::ExactFive;
use serde_json::json;

use super::events::plan;
use crate::harness::client::{BLACK_FIVE, Client, Pair};
use crate::harness::database::Database;
use crate::harness::server::{Server, eventually, operate};

on_both!(
    a_backup_of_a_running_server_restores_and_what_it_replaced_does_too,
    a_bad_backup_replaces_nothing,
    the_day_s_backup_follows_play_in_bounded_room_and_rests_when_play_does,
    a_restore_carries_over_what_was_decided_about_accounts,
    a_restore_carries_over_deleted_events_and_replaced_codes,
    undoing_a_restore_mistakes_nobody_for_another_and_brings_newer_events_back,
    a_restore_over_a_new_database_says_that_it_could_carry_nothing_over,
    a_database_that_has_lost_tables_is_restored_with_its_bans,
);

/// The names of those that the server has made by itself.
pub fn backups(database: &Database) -> Vec<String> {
    let entries = fs::read_dir(database.dir.path().join("gomoku-backups")).into_iter().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

/// The file that a restore's report names as holding what it replaced.
fn replaced_in(report: &str) -> &str {
    report.split_once("What it replaced is in ").unwrap().1.trim().trim_end_matches('.')
}

fn rule_on(database: &Database, ruling: &str, player: i64) {
    operate(database, &[ruling, &player.to_string()]).unwrap();
}

fn create_event(organiser: &mut Client, ticket: u64, name: &str) -> i64 {
    let plan = gomoku_events::Plan { name: name.into(), ..plan() };
    let Ok(Reply::Entered { event }) = organiser.ask(Request::CreateEvent { ticket, plan }) else { panic!("no event") };
    event
}

fn direct(organiser: &mut Client, event: i64, direction: &str) -> Result<Reply, Refusal> {
    organiser.ask_in_json(&json!({"type": "direct", "event": event, "ticket": 100, "direction": direction}))
}

fn organiser_code(database: &Database, event: i64) -> String {
    database.text(&format!("SELECT organiser_code FROM events WHERE id = {event}"))
}

fn a_backup_of_a_running_server_restores_and_what_it_replaced_does_too(database: &Database) {
    // The manual once said to remove `gomoku.db*`.
    const FILE: &str = "gomoku.db it's.bak";
    let server = Server::start(database, "");
    let mut pair = Pair::after(&server, BLACK_FIVE);
    pair.start(ExactFive, true);
    pair.play("h8 h9 i9");
    operate(database, &["backup", FILE]).unwrap();
    assert_eq!(mode(&database.dir.path().join(FILE)), 0o600);
    assert!(operate(database, &["backup", FILE]).unwrap_err().contains("already exists"));
    assert!(operate(database, &["backup", ""]).is_err());
    let name = Client::new(&server, "cho").state().profile.name.clone();
    assert!(operate(database, &["restore", FILE]).unwrap_err().contains("a server is running"));

    drop(server);
    let report = operate(database, &["restore", FILE]).unwrap();
    assert!(!operate(database, &["players"]).unwrap().contains(&name));
    let server = Server::start(database, "");
    let mut ann = Client::greet(server.address, "ann", false).unwrap();
    let record = ann.standing(ExactFive).unwrap();
    assert_eq!(
        (ann.ending().reason, ann.game().moves.as_str(), record.wins + record.losses),
        (Reason::Void, "h8 h9 i9", 1)
    );
    assert_eq!(Client::greet(server.address, "cho", false).unwrap().game, None, "a newer account starts afresh");

    drop(server);
    assert!(report.contains("Nothing had to be carried over"), "{report}");
    operate(database, &["restore", replaced_in(&report)]).unwrap();
    assert!(operate(database, &["players"]).unwrap().contains(&name));
}

fn a_bad_backup_replaces_nothing(database: &Database) {
    drop(Pair::after(&Server::start(database, ""), BLACK_FIVE));
    operate(database, &["backup", "good"]).unwrap();
    let whole = fs::read(database.dir.path().join("good")).unwrap();
    for (name, bytes) in
        [("torn", &whole[..whole.len() - 100]), ("half", &whole[..whole.len() / 2]), ("empty", &[]), ("text", b"hello")]
    {
        fs::write(database.dir.path().join(name), bytes).unwrap();
        assert!(operate(database, &["restore", name]).unwrap_err().contains(&format!("cannot restore {name}: ")));
    }
    assert!(operate(database, &["restore", "missing"]).is_err());
    assert_eq!(
        (database.number("SELECT count(*) FROM standings"), database.number("SELECT count(*) FROM restores")),
        (2, 0)
    );
}

fn the_day_s_backup_follows_play_in_bounded_room_and_rests_when_play_does(database: &Database) {
    let server = Server::start(database, "--backup-seconds 1");
    let latest = || backups(database).into_iter().rfind(|name| name.starts_with("daily-"));
    eventually("the server was ready", || server.get("/healthz").contains("200 OK"));
    assert_eq!(latest(), None, "an empty database needs no backup");
    let mut pair = Pair::after(&server, BLACK_FIVE);
    eventually("the first backup was made", || latest().is_some());
    let folder = database.dir.path().join("gomoku-backups");
    for number in 0..9 {
        fs::write(folder.join(format!("earlier-2020-01-01-00000000{number}")), "").unwrap();
    }

    pair.0.ask(Request::Rename { name: "Late Arrival".into() }).unwrap();
    let has_the_name = |name: String| {
        let url = format!("sqlite://gomoku-backups/{name}");
        operate(database, &["players", "--database-url", &url]).is_ok_and(|list| list.contains("Late Arrival"))
    };
    eventually("a backup had the latest change", || latest().is_some_and(has_the_name));
    eventually("the backups came to rest", || {
        let before = backups(database);
        thread::sleep(Duration::from_millis(2500));
        backups(database) == before
    });
    let names = backups(database);
    assert_eq!(names.iter().filter(|name| name.starts_with("earlier-")).count(), 6, "{names:?}");
    assert!(names.iter().all(|name| name.starts_with("earlier-") || name.starts_with("daily-")), "{names:?}");

    drop(server);
    operate(database, &["restore", &format!("gomoku-backups/{}", latest().unwrap())]).unwrap();
    assert_eq!(database.number("SELECT count(*) FROM standings"), 2);
}

fn a_restore_carries_over_what_was_decided_about_accounts(database: &Database) {
    let server = Server::start(database, "");
    let [banned, pardoned, deleted, renamed] =
        ["banned", "pardoned", "deleted", "renamed"].map(|who| Client::new(&server, who).id());
    let mut lost_phone = Client::new(&server, "lost phone");
    let Ok(Reply::RecoveryCode { code }) = lost_phone.ask(Request::NewRecoveryCode) else { panic!("no code") };
    rule_on(database, "ban", pardoned);
    operate(database, &["backup", "before"]).unwrap();

    let newcomer = Client::new(&server, "newcomer").id();
    rule_on(database, "ban", banned);
    rule_on(database, "ban", newcomer);
    rule_on(database, "unban", pardoned);
    Client::new(&server, "deleted").ask(Request::DeleteAccount).unwrap();
    operate(database, &["rename", &renamed.to_string(), "Polite Name"]).unwrap();
    Client::new(&server, "new phone").ask(Request::Recover { code }).unwrap();
    drop(server);

    // The second restore finds only what the first has carried over.
    for _ in 0..2 {
        let report = operate(database, &["restore", "before"]).unwrap();
        for line in [
            format!("Players banned: {banned}, {newcomer}\n"),
            format!("Players whose bans were lifted: {pardoned}\n"),
            format!("Accounts deleted: {deleted}\n"),
        ] {
            assert!(report.contains(&line) && !report.contains("could not"), "{report}");
        }
        let players = operate(database, &["players"]).unwrap();
        assert!(players.contains("Polite Name") && !players.contains(&format!("\n{deleted}\t")), "{players}");
    }
    let server = Server::start(database, "");
    for who in ["banned", "newcomer"] {
        assert_eq!(Client::greet(server.address, who, true).err(), Some(Refusal::Banned), "{who}");
    }
    assert_eq!(Client::new(&server, "pardoned").id(), pardoned);
    assert_eq!(Client::new(&server, "new phone").id(), lost_phone.id());
    assert!(Client::new(&server, "lost phone").id() > newcomer);
    assert!(Client::new(&server, "deleted").id() > newcomer);
}

fn a_restore_carries_over_deleted_events_and_replaced_codes(database: &Database) {
    let server = Server::start(database, "");
    let mut teacher = Client::new(&server, "teacher");
    let deleted = create_event(&mut teacher, 1, "Deleted Cup");
    let kept = create_event(&mut teacher, 2, "Kept Cup");
    let leaked = json!({"type": "organise", "code": organiser_code(database, kept)});
    Client::new(&server, "intruder").ask_in_json(&leaked).unwrap();
    operate(database, &["backup", "before"]).unwrap();
    direct(&mut teacher, deleted, "delete").unwrap();
    direct(&mut teacher, kept, "new_code").unwrap();
    let new_code = organiser_code(database, kept);
    drop(server);

    let report = operate(database, &["restore", "before"]).unwrap();
    assert!(report.contains("Events deleted: Deleted Cup") && report.contains("replaced: Kept Cup"), "{report}");
    assert_eq!(database.number("SELECT count(*) FROM events"), 1);
    assert_eq!(organiser_code(database, kept), new_code);
    let server = Server::start(database, "");
    let mut intruder = Client::new(&server, "intruder");
    assert_eq!(intruder.state().events, []);
    assert_eq!(intruder.ask_in_json(&leaked), Err(Refusal::UnknownCode));
    assert!(Client::new(&server, "teacher").state().events[0].is_organiser);
}

fn undoing_a_restore_mistakes_nobody_for_another_and_brings_newer_events_back(database: &Database) {
    let server = Server::start(database, "");
    let ann = Client::new(&server, "ann").id();
    operate(database, &["backup", "too old"]).unwrap();
    let mut teacher = Client::new(&server, "teacher");
    create_event(&mut teacher, 1, "Newer Cup");
    drop(server);
    let report = operate(database, &["restore", "too old"]).unwrap();

    let server = Server::start(database, "");
    let mut stranger = Client::new(&server, "stranger");
    assert_eq!(stranger.id(), teacher.id(), "the two histories have given one id to different players");
    stranger.ask(Request::DeleteAccount).unwrap();
    rule_on(database, "ban", ann);
    drop(server);

    operate(database, &["restore", replaced_in(&report)]).unwrap();
    let server = Server::start(database, "");
    assert_eq!(Client::new(&server, "teacher").state().events[0].name, "Newer Cup");
    assert_eq!(Client::greet(server.address, "ann", true).err(), Some(Refusal::Banned));
}

fn a_restore_over_a_new_database_says_that_it_could_carry_nothing_over(database: &Database) {
    let lost = Database::sqlite();
    let server = Server::start(&lost, "");
    create_event(&mut Pair::after(&server, BLACK_FIVE).0, 1, "全港賽");
    let backup = database.dir.path().join("backup");
    operate(&lost, &["backup", backup.to_str().unwrap()]).unwrap();

    let report = operate(database, &["restore", "backup"]).unwrap();
    assert!(report.contains("could not be carried over: there was no database"), "{report}");
    let rating = "SELECT CAST(max(rating) * 1e12 AS BIGINT) / 10 FROM standings";
    assert_eq!(database.number(rating), lost.number(rating));

    let other = if database.is_sqlite() { Database::sqlite() } else { Database::postgres() };
    Client::new(&Server::start(&other, ""), "somebody else").ask(Request::DeleteAccount).unwrap();
    let report = operate(&other, &["restore", backup.to_str().unwrap()]).unwrap();
    assert!(report.contains("could not be carried over: the database that it replaced was another"), "{report}");
    assert_eq!(Client::new(&Server::start(&other, ""), "ann").state().events[0].name, "全港賽");
}

fn a_database_that_has_lost_tables_is_restored_with_its_bans(database: &Database) {
    let server = Server::start(database, "");
    let mut pair = Pair::after(&server, BLACK_FIVE);
    create_event(&mut pair.0, 1, "Spring Cup");
    operate(database, &["backup", "before"]).unwrap();
    rule_on(database, "ban", pair.1.id());
    drop(server);
    database.execute("DROP TABLE standings; DROP TABLE events");

    let report = operate(database, &["restore", "before"]).unwrap();
    assert!(report.contains("Players banned: 2") && report.contains("the events of the database"), "{report}");
    assert_eq!(database.number("SELECT count(*) FROM standings"), 2);
    assert_eq!(database.number("SELECT count(*) FROM events"), 1);
}

#[test]
fn a_backup_of_a_shared_postgres_database_holds_and_replaces_only_our_tables() {
    let database = Database::postgres();
    database.execute("CREATE TABLE recipes (name TEXT); INSERT INTO recipes VALUES ('congee')");
    let server = Server::start(&database, "");
    // There are more players than go into one statement.
    database.execute("INSERT INTO players (id, name) SELECT nextval('player_ids'), 'Bot' FROM generate_series(1, 250)");
    let _pair = Pair::after(&server, BLACK_FIVE);
    operate(&database, &["backup", "ours"]).unwrap();
    assert!(!String::from_utf8_lossy(&fs::read(database.dir.path().join("ours")).unwrap()).contains("congee"));
    drop(server);

    database.execute("INSERT INTO recipes VALUES ('noodles'); CREATE VIEW names AS SELECT name FROM players");
    operate(&database, &["restore", "ours"]).unwrap();
    assert_eq!(database.number("SELECT count(*) FROM recipes"), 2);
    assert_eq!(database.number("SELECT count(*) FROM names"), 252);
    let server = Server::start(&database, "");
    assert_eq!(Client::new(&server, "cho").id(), 253);
    Pair::after(&server, "h8");
}

#[test]
fn after_a_lost_disk_only_a_database_that_knows_better_lifts_a_ban() {
    let lost = Database::sqlite();
    let database = Database::sqlite();
    let back_up = |name| operate(&lost, &["backup", database.dir.path().join(name).to_str().unwrap()]).unwrap();
    let pair = Pair::new(&Server::start(&lost, ""));
    rule_on(&lost, "ban", pair.0.id());
    back_up("monday");
    rule_on(&lost, "ban", pair.1.id());
    back_up("tuesday");
    let bans = || database.number("SELECT count(*) FROM players WHERE banned = 1");

    operate(&database, &["restore", "monday"]).unwrap();
    rule_on(&database, "unban", pair.0.id());
    operate(&database, &["restore", "monday"]).unwrap();
    assert_eq!(bans(), 0);
    let report = operate(&database, &["restore", "tuesday"]).unwrap();
    assert_eq!(bans(), 2, "the database never knew of the second ban, so it cannot have lifted it");
    assert!(report.contains("could not be carried over"), "{report}");
}

#[test]
fn every_file_is_private_and_those_that_were_not_become_so() {
    let database = Database::sqlite();
    let folder = database.dir.path().join("gomoku-backups");
    let files = || {
        let entries = [database.dir.path(), &folder].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
        entries.map(|entry| entry.unwrap().path()).filter(|path| *path != database.dir.path().join("log"))
    };
    let assert_private = || {
        assert!(files().count() >= 6, "the database, its log, index and lock, the folder and a backup");
        for path in files() {
            assert_eq!(mode(&path), if path.is_dir() { 0o700 } else { 0o600 }, "{}", path.display());
        }
    };
    let server = Server::start_after("umask 0", &database, "--backup-seconds 1");
    let _ann = Client::new(&server, "ann");
    eventually("a backup was made", || matches!(&backups(&database)[..], [only] if only.starts_with("daily-")));
    assert_private();

    drop(server);
    let loosen = || files().for_each(|path| fs::set_permissions(path, fs::Permissions::from_mode(0o777)).unwrap());
    let assert_tightened = || files().for_each(|path| assert_eq!(mode(&path) & 0o077, 0, "{}", path.display()));
    loosen();
    drop(Server::start_after("umask 0", &database, ""));
    assert_tightened();
    loosen();
    operate(&database, &["restore", &format!("gomoku-backups/{}", backups(&database)[0])]).unwrap();
    assert!(backups(&database).iter().any(|name| name.starts_with("replaced-")));
    assert_tightened();
}

#[test]
fn what_a_killed_backup_left_goes_at_the_next_start() {
    let database = Database::sqlite();
    let killed = ["gomoku-backups/unfinished-a", "unfinished-b"].map(|name| database.dir.path().join(name));
    for folder in &killed {
        fs::create_dir_all(folder).unwrap();
        for name in ["gomoku-server.lock", "database", "database-journal"] {
            fs::write(folder.join(name), "").unwrap();
        }
    }
    let [plain, mine] = ["gomoku-backups/unfinished-c", "unfinished-thesis"].map(|name| database.dir.path().join(name));
    for file in [&plain, &mine] {
        fs::write(file, "").unwrap();
    }
    let _server = Server::start(&database, "");
    assert_eq!(backups(&database), Vec::<String>::new());
    assert!(!killed[1].exists());
    assert!(mine.exists());
}

#[test]
fn a_new_database_never_displaces_the_last_backup_of_a_lost_one() {
    let database = Database::sqlite();
    let server = Server::start(&database, "--backup-seconds 1");
    let _ann = Client::new(&server, "ann");
    eventually("a backup was made", || backups(&database).iter().any(|name| name.starts_with("daily-")));
    drop(server);
    for name in ["gomoku.db", "gomoku.db-wal", "gomoku.db-shm"] {
        fs::remove_file(database.dir.path().join(name)).unwrap();
    }
    drop(Server::start(&database, ""));
    let orphan = backups(&database).into_iter().find(|name| name.starts_with("orphaned-")).unwrap();
    operate(&database, &["restore", &format!("gomoku-backups/{orphan}")]).unwrap();
    assert_eq!(database.number("SELECT count(*) FROM players"), 1);
}

#[test]
fn a_club_s_server_keeps_its_latest_daily_backups() {
    let database = Database::sqlite();
    drop(Client::new(&Server::start(&database, "--keep-backups 0"), "ann"));
    let folder = database.dir.path().join("gomoku-backups");
    fs::create_dir(&folder).unwrap();
    for name in ["daily-2020-01-01", "daily-2020-01-02", "mine"] {
        fs::write(folder.join(name), "").unwrap();
    }
    let server = Server::start(&database, "--keep-backups 2");
    eventually("the oldest went", || backups(&database)[0] == "daily-2020-01-02");
    drop(server);
    let [_, today, mine] = backups(&database).try_into().unwrap();
    assert_eq!(mine, "mine");
    fs::remove_file(database.file()).unwrap();
    operate(&database, &["restore", &format!("gomoku-backups/{today}")]).unwrap();
    assert_eq!(database.number("SELECT count(*) FROM players"), 1);
}

//! Real apps keep a player's files through the real server.

use std::time::Duration;

use gomoku_app::Action;
use gomoku_protocol::{Refusal, Reply, Request, Synced, SyncedFile};

use super::online::code;
use crate::harness::app::App;
use crate::harness::client::Client;
use crate::harness::database::Database;
use crate::harness::server::{Server, operate};

on_both!(
    a_linked_device_gets_everything_until_it_is_removed,
    a_restored_server_gets_back_what_it_lost,
    a_restore_does_not_bring_back_the_files_of_a_player_who_has_turned_sync_off,
    files_are_for_their_own_account_within_its_quota_and_go_with_it,
);

const PATIENCE: Duration = Duration::from_secs(5);

fn add_study(app: &mut App, name: &str) {
    app.act(Action::Import { name: format!("{name}.txt"), contents: "h8 i9".into() });
    sync(app);
}

fn sync(app: &mut App) {
    app.visit("/online/devices");
    app.see("Up to date");
}

fn see_study(app: &mut App, name: &str) {
    app.visit("/study");
    app.see(name);
}

/// The phone has a study from before sync was turned on.
fn linked_pair(server: &Server) -> [App; 2] {
    let mut phone = App::at(server.address, "phone", PATIENCE);
    phone.act(Action::Import { name: "Early.txt".into(), contents: "h8".into() });
    phone.go(&["You", "Devices and backup", "Sync and devices", "Add a device", "Turn on"]);
    let link = format!("http://{}/device/{}", server.address, code(&mut phone));
    let mut tablet = App::over(tempfile::tempdir().unwrap(), "tablet");
    tablet.act(Action::Open { link });
    tablet.press("Use it");
    phone.see("Phone or tablet app");
    tablet.see("Up to date");
    [phone, tablet]
}

fn a_linked_device_gets_everything_until_it_is_removed(database: &Database) {
    let server = Server::start(database, "");
    let [mut phone, mut tablet] = linked_pair(&server);
    see_study(&mut tablet, "Early");
    add_study(&mut tablet, "Later");
    see_study(&mut phone, "Later");

    sync(&mut tablet);
    tablet.press("Phone or tablet app");
    tablet.press("Remove");
    tablet.see("Only this device has your account");
    phone.visit("/online");
    phone.see("This device has been signed out");
    see_study(&mut phone, "Later");
}

fn a_restored_server_gets_back_what_it_lost(database: &Database) {
    let server = Server::start(database, "");
    let [mut phone, tablet] = linked_pair(&server);
    let tablet = tablet.close();
    operate(database, &["backup", "before"]).unwrap();
    add_study(&mut phone, "Lost by the server");
    let address = server.address;
    drop(server);
    operate(database, &["restore", "before"]).unwrap();
    let _server = Server::start_at(database, address, "");
    let mut phone = phone.restart(|| {});
    sync(&mut phone);
    see_study(&mut tablet.open(), "Lost by the server");
}

fn fetch(client: &mut Client) -> Result<Synced, Refusal> {
    let Reply::Synced(synced) = client.ask(Request::Fetch { after: None })? else { panic!("it sent no files") };
    Ok(synced)
}

fn store(client: &mut Client, number: usize) -> Result<Reply, Refusal> {
    let after = client.ask(Request::Fetch { after: None }).and_then(|mut reply| {
        while let Reply::Synced(Synced { step, has_more: true, .. }) = reply {
            reply = client.ask(Request::Fetch { after: Some(step) })?;
        }
        let Reply::Synced(synced) = reply else { panic!("it sent no files") };
        Ok(synced.step)
    })?;
    let file = SyncedFile { name: format!("{number}.json"), contents: "A".repeat(120_000) };
    client.ask(Request::Store { after, files: vec![file] })
}

fn files_are_for_their_own_account_within_its_quota_and_go_with_it(database: &Database) {
    let server = Server::start(database, "--sync-quota-mb 1");
    let [mut ann, mut bob] = ["ann", "bob"].map(|who| Client::new(&server, who));
    assert_eq!(fetch(&mut ann), Err(Refusal::NotSyncing));
    for client in [&mut ann, &mut bob] {
        client.ask(Request::StartSync).unwrap();
    }
    let stored = (0..).map_while(|number| {
        // A connection may make twenty requests a second.
        std::thread::sleep(Duration::from_millis(500));
        store(&mut ann, number).inspect_err(|refusal| assert_eq!(*refusal, Refusal::OverQuota)).ok()
    });
    assert_eq!(stored.count(), 8);
    assert_eq!(fetch(&mut bob).map(|synced| (synced.files, synced.used)), Ok((vec![], 0)));

    ann.ask(Request::DeleteAccount).unwrap();
    assert_eq!(database.number("SELECT COUNT(*) FROM sync_files"), 0);
}

fn a_restore_does_not_bring_back_the_files_of_a_player_who_has_turned_sync_off(database: &Database) {
    let server = Server::start(database, "");
    let mut ann = Client::new(&server, "ann");
    ann.ask(Request::StartSync).unwrap();
    store(&mut ann, 0).unwrap();
    operate(database, &["backup", "before"]).unwrap();
    ann.ask(Request::StopSync).unwrap();
    drop(server);
    operate(database, &["restore", "before"]).unwrap();
    assert_eq!(database.number("SELECT COUNT(*) FROM sync_files"), 0);
    assert_eq!(fetch(&mut Client::new(&Server::start(database, ""), "ann")), Err(Refusal::SyncStopped));
}

//! The real app and the real server, through players' absences and the server's outages.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use gomoku_app::Action;
use gomoku_protocol::{Ending, Reason, Refusal, Request};
use gomoku_rules::RuleSet::ExactFive;
use gomoku_rules::Stone::{Black, White};
use gomoku_rules::TimeControl;

use crate::harness::app::{App, play_out, quick_match};
use crate::harness::client::{Client, Pair};
use crate::harness::database::Database;
use crate::harness::server::{Server, eventually};

on_both!(
    only_the_server_s_own_outages_are_given_back,
    a_player_who_leaves_loses_though_the_other_reloads,
    a_turn_runs_out_while_both_players_are_gone,
    a_restart_gives_a_main_clock_only_the_outage_back,
);

/// One player's way to the server, on loopback. While it is down nothing gets through, and nothing is closed.
struct Link {
    address: SocketAddr,
    is_down: Arc<AtomicBool>,
}

impl Link {
    fn to(server: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let link = Self { address: listener.local_addr().unwrap(), is_down: Arc::default() };
        let is_down = link.is_down.clone();
        thread::spawn(move || {
            for near in listener.incoming().map(Result::unwrap) {
                let Ok(far) = TcpStream::connect(server) else { continue };
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let (from, to, is_down) = (from.try_clone().unwrap(), to.try_clone().unwrap(), is_down.clone());
                    thread::spawn(move || carry(from, to, &is_down));
                }
            }
        });
        link
    }

    fn set_down(&self, is_down: bool) {
        self.is_down.store(is_down, Relaxed);
    }
}

fn carry(mut from: TcpStream, mut to: TcpStream, is_down: &AtomicBool) {
    let mut bytes = [0; 4096];
    to.set_nodelay(true).unwrap();
    loop {
        let count = from.read(&mut bytes).unwrap_or(0);
        while is_down.load(Relaxed) {
            thread::sleep(Duration::from_millis(10));
        }
        if count == 0 || to.write_all(&bytes[..count]).is_err() {
            let _ = to.shutdown(Shutdown::Both);
            return;
        }
    }
}

#[derive(Debug, Clone, Copy)]
enum Mishap {
    Reload,
    HiddenTabs,
    SleepingPhones,
    Tunnel,
    NetworkFails,
    ServerKilled,
    ServerFrozen,
}

fn deadline(database: &Database) -> i64 {
    database.number("SELECT deadline FROM games")
}

fn show(apps: &mut [App; 2], visible: bool) {
    for app in apps {
        app.act(Action::Visible { visible });
    }
}

fn only_the_server_s_own_outages_are_given_back(database: &Database) {
    use Mishap::*;
    const FLAGS: &str = "--turn-seconds 600";
    const LENGTH: Duration = Duration::from_secs(4);
    let mut rng = fastrand::Rng::with_seed(u64::from(database.is_sqlite()));
    let mut server = Server::start(database, FLAGS);
    let links = [(); 2].map(|()| Link::to(server.address));
    let [ann, bob] = [(&links[0], "ann"), (&links[1], "bob")].map(|(link, who)| App::at(link.address, who, LENGTH));
    let mut apps = quick_match(ann, bob);
    let set_down = |is_down| links.iter().for_each(|link| link.set_down(is_down));

    let mut mishaps = [Reload, HiddenTabs, SleepingPhones, Tunnel, NetworkFails, ServerKilled, ServerFrozen];
    rng.shuffle(&mut mishaps);
    for (mishap, moves) in mishaps.into_iter().zip(["a1 a15", "c1", "c15", "e1", "e15", "g1", "g15"]) {
        let stones = apps[0].stones() + moves.split(' ').count();
        play_out(&mut apps, moves);
        for app in &mut apps {
            app.until(|app| app.stones() == stones && !app.text().contains("Sending"));
        }
        // No turn is made longer than it began, so some of it has to be used before an excess could show.
        thread::sleep(LENGTH / 2);
        let (before, started) = (deadline(database), Instant::now());
        match mishap {
            Reload => {
                let [black, white] = apps;
                apps = [black.restart(|| thread::sleep(LENGTH)), white.restart(|| {})];
            }
            HiddenTabs | SleepingPhones => {
                show(&mut apps, false);
                thread::sleep(LENGTH / 4);
                set_down(matches!(mishap, SleepingPhones));
                thread::sleep(LENGTH);
                set_down(false);
                show(&mut apps, true);
            }
            Tunnel => {
                links[rng.usize(..2)].set_down(true);
                thread::sleep(LENGTH);
                set_down(false);
            }
            NetworkFails => {
                set_down(true);
                thread::sleep(LENGTH);
                set_down(false);
            }
            ServerKilled => {
                let address = server.address;
                drop(server);
                thread::sleep(LENGTH);
                server = Server::start_at(database, address, FLAGS);
            }
            ServerFrozen => {
                server.signal("STOP");
                thread::sleep(LENGTH);
                server.signal("CONT");
            }
        }
        if matches!(mishap, NetworkFails | ServerKilled | ServerFrozen) {
            for app in &mut apps {
                app.see("seconds were given back");
            }
            let given_back = Duration::from_millis((deadline(database) - before) as u64);
            assert!(
                LENGTH * 9 / 10 <= given_back && given_back <= started.elapsed() + LENGTH / 2,
                "{mishap:?}: {given_back:?}"
            );
        } else {
            thread::sleep(LENGTH / 4);
            assert_eq!(deadline(database), before, "{mishap:?}");
        }
    }
}

fn a_player_who_leaves_loses_though_the_other_reloads(database: &Database) {
    let server = Server::start(database, "--turn-seconds 6");
    let pair = Pair::after(&server, "h8 h9");
    let (black, white, name) = if pair.0.colour() == Black { (pair.0, pair.1, "bob") } else { (pair.1, pair.0, "ann") };
    let version = white.game().version;
    drop((black, white));
    let mut white = Client::new(&server, name);
    for _ in 0..4 {
        thread::sleep(Duration::from_secs(1));
        white = Client::new(&server, name);
    }
    assert_eq!(white.ending(), Ending { winner: Some(White), reason: Reason::Time });
    assert_eq!(white.game().version, version + 1, "nothing came before the loss");
}

fn a_turn_runs_out_while_both_players_are_gone(database: &Database) {
    let server = Server::start(database, "--turn-seconds 5");
    let Pair(mut ann, mut bob) = Pair::after(&server, "h8 h9");
    ann.socket.0.close(None).unwrap();
    bob.socket.0.close(None).unwrap();
    eventually("the game ended", || database.number("SELECT count(deadline) FROM games") == 0);
    let mut pair = Pair::new(&server);
    assert_eq!(pair.side(Black).play(2, "i9"), Err(Refusal::GameOver));
    assert_eq!(pair.0.ending(), Ending { winner: Some(White), reason: Reason::Time });
}

fn a_restart_gives_a_main_clock_only_the_outage_back(database: &Database) {
    let server = Server::start(database, "");
    let mut pair = Pair::new(&server);
    let clock = Some(TimeControl::Game { minutes: 10, increment: 5 });
    pair.0
        .ask(Request::Host {
            rule: ExactFive,
            rated: true,
            clock,
            procedure: None,
            ticket: None,
            friend: None,
            after: None,
        })
        .unwrap();
    pair.1.join(pair.0.state().waiting.clone().unwrap().code.unwrap()).unwrap();
    pair.0.until(|host| host.game.is_some());
    pair.play("h8 h9");
    let (whole, started) = (pair.0.game().turn_ms, Instant::now());
    while started.elapsed() < Duration::from_secs(5) {
        pair.0.ask(Request::Ping).unwrap();
        thread::sleep(Duration::from_millis(200));
    }
    drop(server);
    thread::sleep(Duration::from_secs(6));

    let server = Server::start(database, "");
    let used = whole - Client::new(&server, "ann").game().left_ms;
    assert!((3000..8000).contains(&used), "{used}");
}

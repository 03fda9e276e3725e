//! The real app over a network that delays, cuts and swallows traffic, by a seeded schedule.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use fastrand::Rng;
use gomoku_protocol::Order;
use gomoku_rules::RuleSet;

use crate::harness::app::{App, play_out, quick_match};
use crate::harness::client::Client;
use crate::harness::database::Database;
use crate::harness::server::Server;

const LONG_GAME: &str = "a1 a15 c1 c15 e1 e15 g1 g15 i1 i15 k1 k15 h8 m15 i8 o15 j8 a13 k8 c13 l8";

/// Counts its faults, and lasts as long as the process.
fn faulty_network(server: SocketAddr, seed: u64, faults: &Arc<AtomicU32>) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, faults, mut rng) = (listener.local_addr().unwrap(), faults.clone(), Rng::with_seed(seed));
    thread::spawn(move || {
        for near in listener.incoming().map(Result::unwrap) {
            let Ok(far) = TcpStream::connect(server) else { return };
            for (from, to) in [(&near, &far), (&far, &near)] {
                let (from, to, rng, faults) =
                    (from.try_clone().unwrap(), to.try_clone().unwrap(), rng.fork(), faults.clone());
                thread::spawn(move || carry(from, to, rng, &faults));
            }
        }
    });
    address
}

fn carry(mut from: TcpStream, mut to: TcpStream, mut rng: Rng, faults: &AtomicU32) {
    let (mut bytes, mut is_deaf) = ([0; 4096], false);
    to.set_nodelay(true).unwrap();
    while let Ok(count @ 1..) = from.read(&mut bytes) {
        let fate = rng.u8(..100);
        faults.fetch_add((fate < 9).into(), Relaxed);
        match fate {
            _ if is_deaf => {}
            // Nothing more gets through in this direction, and nobody is told.
            0..3 => is_deaf = true,
            // Cut with none, some or all of it delivered.
            3..9 => {
                let _ = to.write_all(&bytes[..[0, count / 2, count][usize::from(fate % 3)]]);
                break;
            }
            _ => {
                thread::sleep(Duration::from_millis(if fate < 30 { rng.u64(..80) } else { 0 }));
                if to.write_all(&bytes[..count]).is_err() {
                    break;
                }
            }
        }
    }
    if !is_deaf {
        let _ = (to.shutdown(Shutdown::Both), from.shutdown(Shutdown::Both));
    }
}

fn whole_game(seed: u64, faults: &Arc<AtomicU32>) {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let [ann, bob] = [("ann", 2 * seed), ("bob", 2 * seed + 1)]
        .map(|(who, seed)| App::at(faulty_network(server.address, seed, faults), who, Duration::from_millis(600)));
    let mut apps = quick_match(ann, bob);
    play_out(&mut apps, LONG_GAME);
    for app in &mut apps {
        app.until(App::is_over);
        assert!(app.stones() == 21 && app.text().contains("made five in a row"), "seed {seed}: {}", app.text());
        assert_eq!(app.history().len(), 1, "seed {seed}");
    }
    let rows = Client::new(&server, "onlooker").leaderboard(RuleSet::ExactFive, Order::Rating).rows;
    let records: Vec<_> = rows.iter().map(|row| (row.standing.wins, row.standing.losses)).collect();
    assert_eq!(records, [(1, 0), (0, 1)], "seed {seed}");
    assert_eq!(
        crate::harness::server::operate(&database, &["players"]).unwrap().lines().count(),
        4,
        "seed {seed}: an account twice"
    );
}

#[test]
fn whole_games_get_through_a_faulty_network() {
    let faults = Arc::new(AtomicU32::new(0));
    thread::scope(|scope| {
        for first in 0..4 {
            let faults = &faults;
            scope.spawn(move || (0..3).for_each(|round| whole_game(4 * round + first, faults)));
        }
    });
    assert!(faults.load(Relaxed) > 50, "only {faults:?} faults");
}

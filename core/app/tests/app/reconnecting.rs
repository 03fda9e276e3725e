use std::time::Duration;

use gomoku_app::{Due, Reconnector};
use gomoku_protocol::{Reply, Request};

const fn at(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn plan(line: &Reconnector) -> (Due, Duration) {
    (line.due(), line.deadline())
}

/// With a patience of 32 seconds, and a socket that opened at the first.
fn open(seed: u64) -> Reconnector {
    let mut line = Reconnector::new(at(32), seed);
    assert_eq!(plan(&line), (Due::Dial, at(0)));
    line.dialling(at(0));
    assert_eq!(plan(&line), (Due::GiveUp, at(64)));
    line.opened(at(1));
    line
}

#[test]
fn a_quiet_connection_is_pinged_and_news_does_not_put_that_off() {
    let mut line = open(0);
    line.received(&Reply::Unknown, at(20));
    assert_eq!(plan(&line), (Due::Ping, at(33)));
    line.sending(&Request::Ping, at(33));
    assert_eq!(plan(&line), (Due::GiveUp, at(65)));
    line.received(&Reply::Pong { online: 1 }, at(34));
    assert_eq!(plan(&line), (Due::Ping, at(66)));
}

#[test]
fn only_an_answer_buys_more_time_for_the_requests_behind_it() {
    let mut line = open(0);
    line.sending(&Request::Ping, at(2));
    line.sending(&Request::Ping, at(30));
    assert_eq!(plan(&line), (Due::GiveUp, at(34)));
    line.received(&Reply::Done, at(31));
    assert_eq!(plan(&line), (Due::GiveUp, at(63)));
}

#[test]
fn a_new_socket_is_owed_no_answer_from_the_last() {
    let mut line = open(0);
    line.sending(&Request::Ping, at(2));
    line.lost(at(3));
    line.dialling(at(5));
    line.opened(at(6));
    line.sending(&Request::Ping, at(6));
    line.received(&Reply::Done, at(7));
    assert_eq!(plan(&line), (Due::Ping, at(39)));
}

#[test]
fn pauses_double_up_to_a_limit_and_start_again_after_a_connection_that_lasted() {
    for seed in 0..50 {
        let mut line = open(seed);
        for (lasted, longest) in [(1, 2), (1, 4), (1, 8), (1, 16), (1, 16), (33, 1), (1, 2)] {
            let dialled = line.deadline();
            line.dialling(dialled);
            line.lost(dialled + at(lasted));
            let pause = line.deadline().checked_sub(dialled + at(lasted)).unwrap();
            assert!(line.due() == Due::Dial && (at(longest) / 2..=at(longest)).contains(&pause), "{pause:?}");
        }
    }
}

#[test]
fn two_devices_that_are_cut_off_together_do_not_dial_together() {
    let [first, second] = [1, 2].map(|seed| {
        let mut line = open(seed);
        line.lost(at(100));
        line.deadline()
    });
    assert_ne!(first, second);
}

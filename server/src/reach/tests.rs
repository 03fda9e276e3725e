//! Games played through absences and outages, in simulated time. `tests/server/clocks.rs` has real ones.

use std::time::{Duration, Instant};

use fastrand::Rng;
use gomoku_protocol::{Ending, Reason};
use gomoku_rules::{RuleSet, Stone, TimeControl};

use super::*;
use crate::ids::{ConnectionId, GameId, PlayerId};
use crate::referee::{Match, Side};
use crate::settings::Terms;

const BLACK: PlayerId = PlayerId(0);
const WHITE: PlayerId = PlayerId(1);
const TEACHER: PlayerId = PlayerId(2);
const CONNECTION: ConnectionId = ConnectionId(0);
const START: i64 = 1_800_000_000_000;
/// An outage is dated from the last answer to a probe, and ends at the next beat.
const SLACK_MS: i64 = PROBE_AFTER_MS + 3 * Terms::BEAT_MS;

/// One node with one game, which does at each beat what `commits.rs` does.
struct World {
    epoch: Instant,
    elapsed: i64,
    contacts: Contacts,
    /// The accounts whose frames get through.
    audible: Vec<PlayerId>,
    served: i64,
    is_restart: bool,
    game: Match,
}

impl World {
    fn new(minutes: u16) -> Self {
        let sides = [BLACK, WHITE].map(|player| Side { player, ..Side::default() });
        let mut game = Match::new(GameId(1), RuleSet::ExactFive, true, sides, 90_000, START);
        game.start_clock(TimeControl::Game { minutes, increment: 2 }, START);
        let mut world = Self {
            epoch: Instant::now(),
            elapsed: 0,
            contacts: Contacts::default(),
            audible: Vec::new(),
            served: START,
            is_restart: false,
            game,
        };
        world.connect(&[BLACK, WHITE]);
        world.play();
        world.play();
        world
    }

    fn now(&self) -> i64 {
        START + self.elapsed
    }

    fn instant(&self) -> Instant {
        self.epoch + Duration::from_millis(self.elapsed as u64)
    }

    fn left(&self) -> i64 {
        self.game.deadline().unwrap() - self.now()
    }

    fn play(&mut self) {
        let ply = self.game.snapshot(&Default::default(), 0).moves.split_whitespace().count();
        let point = format!("{}{}", ["a", "c", "e", "g", "i", "k", "m"][ply % 7], 1 + 2 * (ply / 7));
        self.game.play(Stone::after(ply), ply, point.parse().unwrap(), self.now()).unwrap();
    }

    fn connect(&mut self, players: &[PlayerId]) {
        for &player in players {
            self.contacts.depart(player, CONNECTION, Departure::Dropped, self.instant());
            self.contacts.arrive(player, CONNECTION, player == TEACHER, self.instant());
            self.audible.push(player);
        }
    }

    fn silence(&mut self, players: &[PlayerId]) {
        self.audible.retain(|player| !players.contains(player));
    }

    fn close(&mut self, players: &[PlayerId], departure: Departure) {
        self.silence(players);
        for &player in players {
            self.contacts.depart(player, CONNECTION, departure, self.instant());
        }
    }

    fn hide(&mut self, players: &[PlayerId]) {
        for &player in players {
            self.contacts.go_away(player, CONNECTION);
        }
    }

    fn run(&mut self, ms: i64) {
        for _ in 0..ms / Terms::BEAT_MS {
            self.elapsed += Terms::BEAT_MS;
            let (now, instant) = (self.now(), self.instant());
            let evidence = Vec::from_iter(self.contacts.evidence(instant, now));
            let served = &[self.served];
            let knowledge =
                Knowledge { now, has_live_games: true, served, evidence: &evidence, is_restart: self.is_restart };
            let reach = knowledge.assess();
            self.served = reach.served;
            self.is_restart &= reach.is_cut_off;
            if let Some(outage) = reach.outage {
                self.game.give_back(outage);
            }
            self.game.check_turn_timeout(reach.served, |player| self.contacts.sighting(player, instant, now));
            let is_probing = now - reach.served >= PROBE_AFTER_MS;
            for &player in &self.audible {
                if is_probing || (self.elapsed + 1250 * player.0) % 5000 == 0 {
                    self.contacts.hear(player, player == TEACHER, instant);
                }
            }
        }
    }

    fn kill_for(&mut self, ms: i64) {
        self.elapsed += ms;
        self.contacts = Contacts::default();
        self.audible.clear();
        self.is_restart = true;
    }

    /// Something happens for `ms`, and then both are back. Says whether it was the server's doing.
    fn suffer(&mut self, rng: &mut Rng, ms: i64) -> bool {
        let both = &[BLACK, WHITE][..];
        let one = &both[rng.usize(..2)..][..1];
        let some = if rng.bool() { one } else { both };
        let mishap = rng.u8(..9);
        match mishap {
            0 => self.close(some, Departure::Goodbye),
            1 => self.hide(some),
            // Phones are locked, and the system freezes the app.
            2 => {
                self.hide(some);
                self.silence(some);
            }
            // A tunnel, or an app that is killed.
            3 => self.silence(one),
            4 => self.close(one, Departure::Dropped),
            // The Wi-Fi fails, or a proxy dies.
            5 => self.silence(both),
            6 => self.close(both, Departure::Dropped),
            _ => {}
        }
        match mishap {
            7 => self.kill_for(ms),
            // A laptop's lid is shut.
            8 => self.elapsed += ms,
            _ => self.run(ms),
        }
        self.silence(both);
        self.connect(both);
        mishap >= 5
    }
}

#[test]
fn nobody_gains_by_their_own_absence_and_nobody_loses_by_the_server_s() {
    let mut outages = 0;
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let mut world = World::new(30);
        for _ in 0..20 {
            // The teacher's own browser is heard whatever happens to the network.
            if seed % 2 == 0 {
                world.silence(&[TEACHER]);
                world.connect(&[TEACHER]);
            }
            world.run(10_000);
            let (before, ms) = (world.left(), Terms::BEAT_MS * rng.i64(16..240));
            let was_outage = world.suffer(&mut rng, ms);
            world.run(1000);
            let charged = before - world.left() - 1000;
            if was_outage {
                assert!((-SLACK_MS..=0).contains(&charged), "seed {seed}: an outage of {ms} cost {charged}");
                outages += 1;
            } else {
                assert_eq!(charged, ms, "seed {seed}");
            }
            if rng.bool() {
                world.play();
            }
        }
    }
    assert!(outages > 1000, "{outages}");
}

#[test]
fn a_turn_runs_out_on_time_whoever_is_away() {
    let absences: [fn(&mut World); 4] = [
        |world| world.close(&[BLACK], Departure::Dropped),
        |world| world.close(&[BLACK, WHITE], Departure::Goodbye),
        |world| {
            world.hide(&[BLACK, WHITE]);
            world.silence(&[BLACK, WHITE]);
        },
        |world| {
            world.close(&[WHITE], Departure::Goodbye);
            world.silence(&[BLACK]);
        },
    ];
    for absence in absences {
        let mut world = World::new(3);
        absence(&mut world);
        world.run(world.left() - Terms::BEAT_MS);
        assert_eq!(world.game.ending, None);
        world.run(SLACK_MS);
        assert_eq!(world.game.ending, Some(Ending { winner: Some(Stone::White), reason: Reason::Time }));
    }
}

#[test]
fn an_outage_across_the_end_of_a_turn_leaves_time_to_reconnect() {
    let mut world = World::new(3);
    world.run(world.left() - 1000);
    world.silence(&[BLACK, WHITE]);
    world.run(600_000);
    world.connect(&[WHITE]);
    world.run(4000);
    let given_back = world.game.snapshot(&Default::default(), 0).given_back_ms;
    assert!(given_back > Some(600_000), "the players are told of all of it: {given_back:?}");
    assert_eq!(world.game.ending, None);
    world.run(2000);
    assert_eq!(world.game.ending.unwrap().reason, Reason::Time);
}

#[test]
fn a_game_that_both_players_gave_up_in_an_outage_is_void() {
    let mut world = World::new(3);
    world.kill_for(86_400_000);
    world.connect(&[TEACHER]);
    world.run(200_000);
    assert_eq!(world.game.ending.unwrap().reason, Reason::Void);
}

#[test]
fn setting_the_computer_s_clock_changes_no_player_s_time() {
    for step in [-3_600_000, 3_600_000] {
        let mut world = World::new(3);
        let (left, now) = (world.left(), world.now() + step);
        let evidence = &[Evidence { heard: now, present: 2, away: 0 }];
        let reach =
            Knowledge { now, has_live_games: true, served: &[world.now()], evidence, is_restart: false }.assess();
        // Two nodes may both notice it.
        world.game.give_back(reach.outage.unwrap());
        world.game.give_back(reach.outage.unwrap());
        assert_eq!(world.game.deadline(), Some(now + left));
    }
}

#[test]
fn nodes_pool_their_evidence() {
    let now = START + 20_000;
    let lost_one = Evidence { heard: START, present: 1, away: 0 };
    let is_cut_off = |evidence: &[Evidence]| {
        Knowledge { now, has_live_games: true, served: &[START], evidence, is_restart: false }.assess().is_cut_off
    };
    assert!(is_cut_off(&[lost_one, lost_one]));
    assert!(!is_cut_off(&[lost_one]));
    assert!(!is_cut_off(&[lost_one, lost_one, Evidence { heard: now, ..lost_one }]));
}

#[test]
fn an_account_is_present_while_any_of_its_devices_is() {
    let now = Instant::now();
    let [phone, laptop] = [1, 2].map(ConnectionId);
    let mut contacts = Contacts::default();
    let counts = |contacts: &mut Contacts| contacts.evidence(now, START).map(|it| (it.present, it.away));
    contacts.arrive(BLACK, phone, false, now);
    contacts.arrive(BLACK, laptop, false, now);
    contacts.go_away(BLACK, phone);
    assert_eq!(counts(&mut contacts), Some((1, 0)), "two devices are one account");
    contacts.depart(BLACK, laptop, Departure::Goodbye, now);
    assert_eq!(counts(&mut contacts), Some((0, 1)));
    contacts.depart(BLACK, phone, Departure::Goodbye, now);
    assert_eq!(counts(&mut contacts), Some((0, 0)));
}

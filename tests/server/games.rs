//! Pairing, refereeing and scoring, on both databases.

use std::thread;
use std::time::Duration;

use gomoku_protocol::{DrawStep, Ending, Order, Reason, Refusal, Reply, Request};
use gomoku_rules::RuleSet::{ExactFive, Renju};
use gomoku_rules::Stone::{Black, White};

use crate::harness::client::{BLACK_FIVE, Client, Pair};
use crate::harness::database::Database;
use crate::harness::server::{Server, eventually};

on_both!(
    a_quick_match_pairs_only_the_same_rules_and_never_oneself,
    a_wait_ends_with_cancel_or_its_connection_but_an_invitation_stays,
    the_server_judges_every_move,
    a_win_is_rated_once_however_often_it_is_sent,
    streaks_follow_wins_losses_draws_and_void_games,
    a_game_counts_unless_its_host_or_the_daily_limit_says_not,
    rematches_swap_colours,
    a_turn_runs_out_however_often_the_player_reconnects,
    a_move_racing_its_deadline_has_one_outcome,
);

fn a_quick_match_pairs_only_the_same_rules_and_never_oneself(database: &Database) {
    let server = Server::start(database, "");
    let [mut ann, mut bob, mut cho] = ["ann", "bob", "cho"].map(|who| Client::new(&server, who));
    for _ in 0..2 {
        ann.seek(Renju).unwrap();
    }
    bob.seek(ExactFive).unwrap();
    assert_eq!((ann.after(), bob.after(), cho.state().online), (None, None, 3));

    cho.seek(Renju).unwrap();
    ann.until(|ann| ann.game.is_some());
    assert_eq!((ann.game(), ann.game().rule, ann.game().turn_ms), (cho.game(), Renju, 90_000));
    assert_eq!(ann.seek(ExactFive), Err(Refusal::InGame));

    // The request that made the game, sent again after it, makes no other.
    ann.resign();
    assert_eq!(ann.ask(Request::quick_match(ExactFive, None)), Ok(Reply::Done));
    assert_eq!(ann.game().rule, Renju);
}

fn a_wait_ends_with_cancel_or_its_connection_but_an_invitation_stays(database: &Database) {
    let server = Server::start(database, "");
    let Pair(mut ann, mut bob) = Pair::new(&server);
    ann.seek(Renju).unwrap();
    ann.ask(Request::Cancel).unwrap();
    bob.seek(Renju).unwrap();
    assert_eq!(bob.after(), None);
    drop(bob);
    let mut bob = Client::new(&server, "bob");
    bob.until(|bob| bob.state().waiting.is_none());

    let code = ann.host(Renju, true);
    assert_eq!((ann.host(Renju, true), ann.join(code)), (code, Err(Refusal::OwnInvitation)));
    drop(ann);
    bob.join(code).unwrap();
    let ann = Client::new(&server, "ann");
    bob.until(|bob| bob.game.is_some());
    assert_eq!(ann.after(), bob.after());
    assert_eq!(Client::new(&server, "cho").join(code), Err(Refusal::UnknownCode));
}

fn the_server_judges_every_move(database: &Database) {
    let server = Server::start(database, "");
    let mut pair = Pair::after(&server, "h8 h9");
    let (before, game) = (pair.0.game().clone(), pair.0.game().id);
    assert_eq!(pair.side(White).play(2, "a1"), Err(Refusal::NotYourTurn));
    assert_eq!(pair.side(White).play(0, "h8"), Err(Refusal::NotYourTurn));
    for (ply, next, reason) in [
        (2, "h9", Refusal::IllegalMove),
        (2, "pass", Refusal::IllegalMove),
        (0, "a1", Refusal::WrongPly),
        (usize::MAX, "a1", Refusal::WrongPly),
    ] {
        assert_eq!(pair.side(Black).play(ply, next), Err(reason));
    }
    let mut stranger = Client::new(&server, "cho");
    for game in [game, game + 1, i64::MIN] {
        for request in [
            Request::Move { game, ply: 2, next: "a1".parse().unwrap() },
            Request::Resign { game },
            Request::Draw { game, ply: 2, step: DrawStep::Offer },
            Request::Rematch { game, wanted: true },
            Request::Block { game, blocked: true },
        ] {
            assert_eq!(stranger.ask(request), Err(Refusal::NotYourGame));
        }
    }
    assert_eq!(Client::new(&server, "ann").game().version, before.version);
}

fn a_win_is_rated_once_however_often_it_is_sent(database: &Database) {
    let server = Server::start(database, "");
    let mut pair = Pair::after(&server, BLACK_FIVE);
    assert_eq!(pair.side(Black).play(8, "l8"), Ok(Reply::Done));
    assert_eq!(pair.side(White).play(9, "a5"), Err(Refusal::GameOver));
    pair.side(Black).resign();
    assert_eq!(pair.0.ending(), Ending { winner: Some(Black), reason: Reason::Five });

    // Glicko-2 for two newcomers: 1500 ± 162.
    assert_eq!((pair.0.game().black.rating_change, pair.0.game().white.rating_change), (Some(162), Some(-162)));
    let rows = pair.0.leaderboard(ExactFive, Order::Rating).rows;
    let records: Vec<_> =
        rows.iter().map(|row| (row.rank, row.standing.rating, row.standing.wins, row.standing.losses)).collect();
    assert_eq!(records, [(1, 1662, 1, 0), (2, 1338, 0, 1)]);
    assert_eq!(pair.0.leaderboard(Renju, Order::Rating).rows, []);
}

fn streaks_follow_wins_losses_draws_and_void_games(database: &Database) {
    let server = Server::start(database, "");
    let mut pair = Pair::new(&server);
    let streaks = |pair: &mut Pair| pair.0.standing(Renju).map(|own| (own.streak, own.best_streak, own.draws));
    (0..2).for_each(|_| pair.decide(Renju, true, true));
    assert_eq!(streaks(&mut pair), Some((2, 2, 0)));

    pair.start(Renju, true);
    pair.play("h8 h9");
    let game = pair.0.game().id;
    pair.0.ask(Request::Draw { game, ply: 2, step: DrawStep::Offer }).unwrap();
    pair.1.ask(Request::Draw { game, ply: 2, step: DrawStep::Accept }).unwrap();
    assert_eq!(pair.0.ending(), Ending { winner: None, reason: Reason::Agreement });

    pair.start(Renju, true);
    pair.play("h8");
    pair.0.resign();
    assert_eq!(pair.1.ending(), Ending { winner: None, reason: Reason::Void });
    pair.decide(ExactFive, true, false);
    assert_eq!(streaks(&mut pair), Some((2, 2, 1)));

    pair.decide(Renju, true, false);
    assert_eq!(streaks(&mut pair), Some((0, 2, 1)));
    assert_eq!(pair.0.leaderboard(Renju, Order::Streak).own.unwrap().rank, 2);
}

fn a_game_counts_unless_its_host_or_the_daily_limit_says_not(database: &Database) {
    let server = Server::start(database, "--pair-limit 2");
    let mut pair = Pair::new(&server);
    let counted = |pair: &mut Pair, rated| {
        pair.decide(ExactFive, rated, true);
        (pair.0.game().rated, pair.0.standing(ExactFive).map_or(0, |own| own.wins))
    };
    assert_eq!(
        [false, true, true, true].map(|rated| counted(&mut pair, rated)),
        [(false, 0), (true, 1), (true, 2), (false, 2)]
    );
    database.execute("UPDATE games SET started = started - 86400000");
    assert_eq!(counted(&mut pair, true), (true, 3));
}

fn rematches_swap_colours(database: &Database) {
    let server = Server::start(database, "");
    let mut pair = Pair::after(&server, "h8 h9");
    let ask = |client: &mut Client, game, wanted| client.ask(Request::Rematch { game, wanted });
    for _ in 0..4 {
        let (game, colour) = (pair.0.game().id, pair.0.colour());
        assert_eq!(ask(&mut pair.0, game, true), Err(Refusal::InGame));
        pair.0.resign();
        for _ in 0..2 {
            ask(&mut pair.0, game, true).unwrap();
            ask(&mut pair.1, game, true).unwrap();
        }
        assert_eq!((pair.0.game().id, pair.0.colour()), (game + 1, colour.opponent()));
        pair.play("h8 h9");
    }
    let game = pair.0.game().id;
    pair.0.resign();
    pair.1.join(Client::new(&server, "cho").host(Renju, true)).unwrap();
    assert_eq!(ask(&mut pair.0, game, true), Err(Refusal::OpponentLeft));
}

fn a_turn_runs_out_however_often_the_player_reconnects(database: &Database) {
    let server = Server::start(database, "--turn-seconds 3");
    let mut pair = Pair::after(&server, "h8 h9");
    let black = if pair.0.colour() == Black { "ann" } else { "bob" };
    let mut seen = pair.0.game().clone();
    thread::scope(|scope| {
        scope.spawn(|| pair.side(White).ending());
        eventually("the turn ran out", || {
            let now = Client::new(&server, black).game().clone();
            // Only the server's own stall, which makes a new version, may give time back.
            assert!(now.left_ms <= seen.left_ms || now.version > seen.version);
            seen = now;
            seen.ending.is_some()
        });
    });
    assert_eq!(pair.side(White).ending(), Ending { winner: Some(White), reason: Reason::Time });
    assert_eq!(pair.side(White).standing(ExactFive).unwrap().wins, 1);
}

fn a_move_racing_its_deadline_has_one_outcome(database: &Database) {
    let server = Server::start(database, "--turn-seconds 4");
    let race = |index: u64| {
        let mut pair = Pair(Client::new(&server, &format!("a{index}")), Client::new(&server, &format!("b{index}")));
        pair.start(ExactFive, true);
        pair.play("h8 a1 i8 a2 j8 a3 k8 a4");
        // The first is surely in time and the last surely late. The rest are 2 ms apart around the deadline.
        match index {
            0 => {}
            21 => drop(pair.side(White).ending()),
            _ => thread::sleep(Duration::from_millis(3970 + 2 * index)),
        }
        let answer = pair.side(Black).play(8, "l8");
        let (winner, reason, plies) = if answer.is_ok() { (Black, Reason::Five, 9) } else { (White, Reason::Time, 8) };
        for client in [&mut pair.0, &mut pair.1] {
            assert_eq!((client.ending(), client.ply()), (Ending { winner: Some(winner), reason }, plies));
            let (own, has_won) = (client.standing(ExactFive).unwrap(), client.colour() == winner);
            assert_eq!((own.wins, own.losses), (has_won.into(), (!has_won).into()));
        }
        winner
    };
    let winners: Vec<_> = thread::scope(|scope| {
        let races: Vec<_> = (0..22).map(|index| scope.spawn(move || race(index))).collect();
        races.into_iter().map(|race| race.join().unwrap()).collect()
    });
    assert_eq!((winners[0], winners[21]), (Black, White));
}

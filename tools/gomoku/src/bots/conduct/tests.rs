use gomoku_protocol::{Ending, Reason};
use gomoku_rules::{Opening, Procedure, RuleSet};
use serde_json::json;

use super::*;

const BLACK: i64 = 1;
const WHITE: i64 = 2;

fn snapshot(contest: &Contest, rating: i32) -> Snapshot {
    let seat = |id: i64| json!({"id": id, "name": "Bot", "rating": rating, "rematch": "undecided"});
    let mut game: Snapshot = serde_json::from_value(json!({
        "id": 8, "version": 0, "rule": contest.game().rule(), "rated": false, "black": seat(BLACK), "white": seat(WHITE),
        "moves": contest.game().to_string(), "turn_ms": 90_000, "left_ms": 90_000,
    }))
    .unwrap();
    game.opening = contest.opening().clone();
    game
}

fn after(moves: &str) -> Snapshot {
    snapshot(&Game::parse(RuleSet::ExactFive, moves).unwrap().into(), 1500)
}

#[test]
fn bots_with_no_time_to_think_finish_legal_games_under_every_rule_and_with_a_swap() {
    let mut thinker = Thinker::new(1);
    let swap2 = Opening::new(Procedure::Swap2);
    let mut contests = RuleSet::ALL.map(|rule| Contest::from(Game::new(rule))).to_vec();
    contests.push(Contest::resume(swap2.game(), swap2, None).unwrap());
    for (mut contest, rating) in contests.into_iter().zip([800, 2700, 1500, 1650]) {
        while contest.game().outcome().is_none() {
            let game = snapshot(&contest, rating);
            let mover = game.player(contest.decider()).id;
            assert_eq!(next_duty(&game, BLACK + WHITE - mover), None);
            let (duty, pause) = next_duty(&game, mover).unwrap();
            assert!((Duration::from_millis(600)..=Duration::from_secs(9)).contains(&pause), "{pause:?}");
            match request_for(duty, &game, mover, &mut thinker).unwrap() {
                Request::Move { next, .. } if !contest.is_opening() => contest.play(next).unwrap(),
                Request::Decide { decision, .. } => contest.decide(decision).unwrap(),
                other => panic!("{other:?}"),
            }
        }
    }
}

#[test]
fn a_bot_that_is_short_of_time_hurries() {
    let game = Snapshot { turn_ms: 1000, left_ms: 1000, ..after("h8 h9 i8 i9") };
    assert_eq!(next_duty(&game, BLACK), Some((Duty::Play, Duration::from_millis(100))));
}

#[test]
fn a_bot_takes_a_draw_only_late_in_a_game_that_it_is_not_winning() {
    // These thirty stones make no shape, and then Black has an open four.
    let scattered = ["1", "15"].map(|row| ('a'..='o').map(|column| format!("{column}{row}")).collect::<Vec<_>>());
    let late = format!("{} f8 a4 g8 o4 h8 a12 i8", scattered.concat().join(" "));
    let mut thinker = Thinker::new(100);
    for (moves, bot, expected) in [
        ("h8 a1 i8 a3 g8", Stone::White, DrawStep::Decline),
        (&late, Stone::White, DrawStep::Accept),
        (&late, Stone::Black, DrawStep::Decline),
    ] {
        let game = Snapshot { draw_offer: Some(bot.opponent()), ..after(moves) };
        let player = game.player(bot).id;
        let (duty, _) = next_duty(&game, player).unwrap();
        let ply = moves.split(' ').count();
        assert_eq!(
            request_for(duty, &game, player, &mut thinker),
            Some(Request::Draw { game: 8, ply, step: expected })
        );
    }
}

#[test]
fn a_bot_accepts_a_rematch_and_never_asks_for_one() {
    let mut game = after("h8 h9");
    game.ending = Some(Ending { winner: Some(Stone::White), reason: Reason::Resignation });
    assert_eq!(next_duty(&game, WHITE), None);
    game.black.rematch = Rematch::Wanted;
    assert_eq!(next_duty(&game, WHITE).map(|(duty, _)| duty), Some(Duty::AcceptRematch));
}

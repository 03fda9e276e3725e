use Stone::{Black, White};

use gomoku_protocol::DrawStep;
use gomoku_rules::TimeControl;

use super::*;
use crate::reach::{Outage, Sighting};

fn after(rule: RuleSet, moves: &str) -> Match {
    let mut game = Match::new(GameId(1), rule, true, Default::default(), 90_000, 0);
    for (ply, next) in moves.split_whitespace().enumerate() {
        game.play(Stone::after(ply), ply, next.parse().unwrap(), 1000).unwrap();
    }
    game
}

fn result(game: &Match) -> Option<(Option<Stone>, Reason)> {
    game.ending.map(|ending| (ending.winner, ending.reason))
}

#[test]
fn each_ending_on_the_board_has_its_reason() {
    for (moves, ending) in [
        ("h8 a1 i8 a2 j8 a3 k8 a4 l8", (Some(Black), Reason::Five)),
        ("g8 a1 i8 a15 h7 o1 h9 o15 h8", (Some(White), Reason::Forbidden)),
        ("h8 h9 i9 g7 j10 pass pass", (None, Reason::TwoPasses)),
    ] {
        assert_eq!(result(&after(RuleSet::Renju, moves)), Some(ending));
    }
}

#[test]
fn a_turn_ends_on_its_last_millisecond_and_a_resent_move_adds_no_time() {
    let mut game = after(RuleSet::ExactFive, "h8 h9");
    assert_eq!(game.play(White, 1, "h9".parse().unwrap(), 50_000), Ok(()));
    game.expire(90_999);
    assert_eq!(result(&game), None);
    game.expire(91_000);
    assert_eq!(result(&game), Some((Some(White), Reason::Time)));
    assert_eq!(game.play(Black, 2, "a1".parse().unwrap(), 91_000), Err(Refusal::GameOver));
}

/// With five minutes each and three seconds added.
fn with_main_clock() -> Match {
    let mut game = after(RuleSet::ExactFive, "");
    game.start_clock(TimeControl::Game { minutes: 5, increment: 3 }, 0);
    game.play(Black, 0, "h8".parse().unwrap(), 200_000).unwrap();
    game.play(White, 1, "h9".parse().unwrap(), 210_000).unwrap();
    game
}

fn times(game: &Match) -> [u128; 2] {
    [Black, White].map(|stone| game.clock.unwrap().left(stone).as_millis())
}

#[test]
fn a_main_clock_carries_time_over_and_runs_out() {
    let mut game = with_main_clock();
    assert_eq!((times(&game), game.left_ms(211_000)), ([103_000, 293_000], 102_000));
    game.expire(312_999);
    assert_eq!(result(&game), None);
    game.expire(313_000);
    assert_eq!(result(&game), Some((Some(White), Reason::Time)));
}

#[test]
fn only_the_part_of_an_outage_that_fell_within_the_turn_is_given_back() {
    for (from, charged) in [(250_000, 50_000), (100_000, 10_000)] {
        let mut game = with_main_clock();
        game.give_back(Outage { from, to: 400_000 });
        game.play(Black, 2, "a1".parse().unwrap(), 410_000).unwrap();
        assert_eq!(times(&game), [106_000 - charged, 293_000]);
        assert_eq!(game.given_back, None);
    }
}

#[test]
fn an_event_s_game_is_called_off_only_if_its_room_seems_to_have_lost_its_network() {
    let seen = |at, is_away| Some(Sighting { at, is_away });
    for (black, white, reason) in [
        (seen(5000, false), seen(5000, false), Reason::Void),
        (seen(5000, false), seen(88_000, false), Reason::Time),
        (seen(5000, true), None, Reason::Time),
    ] {
        let mut game = after(RuleSet::ExactFive, "h8 h9");
        game.sides[1].player = PlayerId(1);
        game.fixture = Some(fixture());
        game.check_turn_timeout(95_000, |player| [black, white][player.0 as usize]);
        assert_eq!(game.ending.unwrap().reason, reason);
    }
}

fn fixture() -> Fixture {
    Fixture { place: EventBoard { id: 1, round: 1, board: 1, ruling: None }, wait_ms: 60_000, seconds: vec![] }
}

#[test]
fn a_swap_takes_each_player_s_name_and_time_to_their_new_colour() {
    let sides = [7, 8].map(PlayerId).map(|player| Side { player, ..Side::default() });
    let mut game = Match::new(GameId(1), RuleSet::ExactFive, true, sides, 90_000, 0);
    game.follow(Procedure::Swap2);
    game.start_clock(TimeControl::Game { minutes: 5, increment: 0 }, 0);
    assert_eq!(game.play(Black, 0, "h8".parse().unwrap(), 0), Err(Refusal::IllegalMove));
    for (made, stone) in ["h8", "h9", "j10"].into_iter().enumerate() {
        game.decide(Black, made, stone.parse().unwrap(), 10_000 * (made as i64 + 1)).unwrap();
    }
    let mut left = game.clone();
    left.expire(i64::MAX);
    assert_eq!(result(&left), Some((None, Reason::Void)), "three stones, but only one player");
    assert_eq!(game.decide(Black, 3, Decision::Stay, 0), Err(Refusal::NotYourTurn));
    for stone in [White, Black] {
        game.decide(stone, 3, Decision::Swap, 35_000).unwrap();
    }

    let game: Match = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    let Snapshot { black, white, left_ms, .. } = game.snapshot(&["Opener".into(), "Other".into()], 35_000);
    assert_eq!([(black.id, &*black.name), (white.id, &*white.name)], [(8, "Other"), (7, "Opener")]);
    assert_eq!((times(&game), left_ms, game.players()), ([295_000, 270_000], 270_000, [7, 8].map(PlayerId)));
}

#[test]
fn an_event_s_game_has_short_first_turns_and_can_be_shown_late() {
    let mut game = after(RuleSet::ExactFive, "");
    game.fixture = Some(fixture());
    game.start_clock(TimeControl::Game { minutes: 90, increment: 0 }, 0);
    game.play(Black, 0, "h8".parse().unwrap(), 5000).unwrap();
    let mut deserted = game.clone();
    deserted.expire(65_000);
    assert_eq!(result(&deserted), Some((Some(Black), Reason::Time)));
    game.play(White, 1, "h9".parse().unwrap(), 20_000).unwrap();
    assert_eq!(game.left_ms(20_000), 5_395_000);
    assert_eq!([4000, 19_000, 20_000].map(|time| game.seen_at(time).moves().len()), [0, 1, 2]);
}

#[test]
fn any_ending_before_both_have_a_stone_is_void() {
    let endings: [fn(&mut Match); 3] = [
        |game| game.expire(i64::MAX),
        |game| game.resign(White),
        |game| [Black, White].into_iter().for_each(|stone| game.draw(stone, game.plies(), DrawStep::Offer)),
    ];
    for (moves, end) in ["", "h8"].into_iter().flat_map(|moves| endings.map(|end| (moves, end))) {
        let mut game = after(RuleSet::ExactFive, moves);
        end(&mut game);
        assert_eq!((result(&game), game.rated), (Some((None, Reason::Void)), false));
    }
}

#[test]
fn a_declined_offer_cannot_be_repeated_or_accepted() {
    let mut game = after(RuleSet::ExactFive, "h8 h9");
    for (stone, step) in
        [(Black, DrawStep::Offer), (White, DrawStep::Decline), (Black, DrawStep::Offer), (White, DrawStep::Accept)]
    {
        game.draw(stone, 2, step);
    }
    assert_eq!((game.draw_offer, result(&game)), (None, None));
}

#[test]
fn an_offer_outlasts_its_makers_move_but_not_the_reply() {
    let mut game = after(RuleSet::ExactFive, "h8 h9");
    game.draw(Black, 2, DrawStep::Offer);
    game.draw(Black, 2, DrawStep::Accept);
    game.play(Black, 2, "a1".parse().unwrap(), 0).unwrap();
    let mut accepted = game.clone();
    accepted.draw(White, 2, DrawStep::Accept);
    assert_eq!(result(&accepted), Some((None, Reason::Agreement)));

    game.play(White, 3, "a2".parse().unwrap(), 0).unwrap();
    assert_eq!(game.draw_offer, None);
    game.draw(Black, 4, DrawStep::Offer);
    game.draw(White, 2, DrawStep::Accept);
    assert_eq!(result(&game), None, "a stale acceptance is not for the new offer");
}

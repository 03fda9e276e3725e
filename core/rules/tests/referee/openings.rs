use std::collections::BTreeSet;
use std::time::Duration;

use gomoku_rules::Procedure::{Chinese2013, Swap2, Taraguchi10};
use gomoku_rules::Stone::{Black, White};
use gomoku_rules::{
    Clock, Decision, Error, Game, NamedOpening, Opening, Point, Procedure, RuleSet, Stage, Symmetry, TimeControl,
};

/// A letter for the colour that made each decision, and the finished opening.
fn deciders(procedure: Procedure, decisions: &str) -> (String, Opening) {
    let (mut opening, mut letters) = (Opening::new(procedure), String::new());
    for decision in decisions.split(' ') {
        letters.push(if opening.decider().unwrap() == Black { 'B' } else { 'W' });
        let before = opening.clone();
        opening.decide(decision.parse().unwrap()).unwrap();
        let mut undone = opening.clone();
        assert_eq!((undone.undo().unwrap().to_string().as_str(), undone), (decision, before));
    }
    assert_eq!((opening.stage(), opening.game().to_move()), (Stage::Done, White));
    (letters, opening)
}

fn refusal(procedure: Procedure, decisions: &str) -> String {
    Opening::parse(procedure, decisions).unwrap_err().to_string()
}

#[test]
fn the_chinese_procedure_has_three_stones_a_count_a_swap_and_offers() {
    let (letters, opening) = deciders(Chinese2013, "h8 h9 i9 3 swap g7 i8 j10 g9 j10");
    assert_eq!(letters, "BBBBWWBBBW");
    assert_eq!((opening.game().to_string().as_str(), opening.swaps()), ("h8 h9 i9 g7 j10", &[3][..]));
}

#[test]
fn taraguchi_has_five_swaps_or_ten_offers() {
    let (letters, opening) = deciders(Taraguchi10, "h8 swap i9 stay j10 swap e5 swap l12 swap");
    assert_eq!((letters.as_str(), opening.swaps()), ("BWWBBWWBBW", &[1, 3, 4, 5][..]));
    let (letters, opening) = deciders(Taraguchi10, "h8 stay h9 stay i9 stay g7 ten a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a4");
    assert_eq!(letters, "BWWBBWWBBBBBBBBBBBW");
    assert_eq!(opening.game().to_string(), "h8 h9 i9 g7 a4");
}

#[test]
fn swap2_ends_with_white_to_move_whichever_way_is_taken() {
    assert_eq!(deciders(Swap2, "a1 o15 c3 stay").0, "BBBW");
    assert_eq!(deciders(Swap2, "a1 o15 c3 swap").1.swaps(), [3]);
    let (letters, opening) = deciders(Swap2, "a1 o15 c3 two d4 e5 swap");
    assert_eq!((letters.as_str(), opening.swaps()), ("BBBWWWB", &[5][..]));
}

#[test]
fn a_refusal_says_why() {
    for (procedure, decisions, cause) in [
        (Chinese2013, "h9", "h9 is outside the central 1x1"),
        (Chinese2013, "h8 h10", "h10 is outside the central 3x3"),
        (Chinese2013, "h8 h9 k8", "k8 is outside the central 5x5"),
        (Chinese2013, "h8 h8", "h8 already has a stone"),
        (Chinese2013, "h8 h9 i9 1", "does not allow that now"),
        (Chinese2013, "h8 h9 i9 2 ten", "does not allow that now"),
        (Chinese2013, "h8 h9 i9 2 stay g7 i8 i8", "i8 makes the same shape as i8"),
        (Chinese2013, "h8 h9 i9 2 stay g7 i8 j10 a1", "a1 was not offered"),
        (Taraguchi10, "h8 stay h9 stay i9 stay l8", "l8 is outside the central 7x7"),
        (Taraguchi10, "h8 stay h9 stay i9 stay k8 stay m8", "m8 is outside the central 9x9"),
        (Taraguchi10, "h8 stay h9 stay i9 stay k8 swap ten", "does not allow that now"),
        (Swap2, "a1 b2 c3 two d4 e5 two", "does not allow that now"),
        (Swap2, "a1 b2 c3 stay d4", "does not allow that now"),
    ] {
        assert!(refusal(procedure, decisions).contains(cause), "{decisions}: {}", refusal(procedure, decisions));
    }
}

#[test]
fn offers_are_the_same_shape_about_any_centre_but_colours_count() {
    let twins = |stones: &str, of: &str| {
        let (three, fourth) = stones.rsplit_once(' ').unwrap();
        let opening = Opening::parse(Chinese2013, &format!("{three} 2 stay {fourth} {of}")).unwrap();
        let refused = Point::all().filter(|&point| matches!(opening.check(point.into()), Err(Error::SameShape { .. })));
        refused.map(|point| point.to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(twins("h8 h9 i9 i8", "g7"), "g7 j10");
    assert_eq!(twins("h8 h9 i9 i8", "h7"), "h7 g8 j9 i10");
    assert_eq!(twins("h8 h9 h6 h7", "g8"), "g8 i8");
    assert_eq!(twins("h8 h9 i9 g7", "i8"), "i8");
    // A half turn about a point between the lines.
    assert_eq!(twins("h8 h9 j9 j8", "a1"), "a1");
    assert_eq!(twins("h8 h9 j9 j8", "g7"), "g7 k10");
}

#[test]
fn every_legal_chinese_start_is_one_of_the_26_in_any_orientation() {
    let mut seen = BTreeSet::new();
    for (second, third) in Point::all().flat_map(|second| Point::all().map(move |third| (second, third))) {
        let Ok(game) = Game::parse(RuleSet::Renju, &format!("h8 {second} {third}")) else { continue };
        let is_legal = Opening::parse(Chinese2013, &game.to_string()).is_ok();
        assert_eq!(NamedOpening::of(&game).is_some(), is_legal, "{game}");
        seen.extend(NamedOpening::of(&game).map(|opening| opening.to_string()));
    }
    assert_eq!(seen.len(), 26);
    for (code, moves) in [("D1", "h8 h9 h10"), ("D11", "h8 h9 h6"), ("I7", "h8 i9 i7"), ("I13", "h8 i9 f6")] {
        for symmetry in Symmetry::all() {
            let turned = moves.split(' ').map(|point| symmetry.apply(point.parse().unwrap()));
            let opening = Opening::starting_with(Taraguchi10, turned);
            assert_eq!(NamedOpening::of(&opening.game()).unwrap().to_string(), code);
            assert_eq!(opening.check(Decision::Swap), Ok(()));
        }
    }
}

#[test]
fn a_turn_clock_starts_afresh_and_a_game_clock_follows_its_player() {
    let seconds = Duration::from_secs;
    let mut turn = Clock::new(TimeControl::Turn { seconds: 90 });
    turn.spend(White, seconds(89));
    turn.end_turn(White);
    assert_eq!(turn.left(White), seconds(90));

    let mut game = Clock::new(TimeControl::Game { minutes: 1, increment: 5 });
    game.spend(Black, seconds(58));
    game.swap();
    assert_eq!((game.left(Black), game.left(White), game.allowance(White)), (seconds(60), seconds(2), seconds(2) / 4));
    game.spend(White, seconds(3));
    game.end_turn(White);
    assert_eq!(game.left(White), Duration::ZERO);
}

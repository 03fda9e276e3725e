use std::collections::HashSet;

use gomoku_rules::{Game, Point, PositionKey, RuleSet, Stone, Symmetry};

use crate::point;

fn key(rule: RuleSet, moves: &str) -> PositionKey {
    PositionKey::of(&Game::parse(rule, moves).unwrap()).0
}

#[test]
fn each_symmetry_is_undone_by_its_inverse() {
    for symmetry in Symmetry::all() {
        assert!(Point::all().all(|point| symmetry.inverse().apply(symmetry.apply(point)) == point), "{symmetry:?}");
    }
}

#[test]
fn every_turning_has_one_key_and_its_own_way_there() {
    let game = Game::parse(RuleSet::Renju, "h8 i8 g6 i7 a15 o1 h5 j9 k7").unwrap();
    for turning in Symmetry::all() {
        let stones: Vec<_> = game.board().stones().map(|(point, stone)| (turning.apply(point), stone)).collect();
        let (key, symmetry) = PositionKey::new(game.rule(), stones.clone(), game.to_move());
        assert_eq!(key, PositionKey::of(&game).0);
        assert!(stones.iter().all(|&(point, stone)| key.get(symmetry.apply(point)) == Some(stone)));
        assert_eq!(Point::all().filter_map(|point| key.get(point)).count(), stones.len());
    }
}

#[test]
fn the_rules_the_turn_the_colours_and_the_place_on_the_board_all_count() {
    let stone = |name, stone, to_move| PositionKey::new(RuleSet::Renju, [(point(name), stone)], to_move).0;
    let keys = [
        key(RuleSet::Renju, "h8"),
        key(RuleSet::ExactFive, "h8"),
        stone("h8", Stone::Black, Stone::Black),
        stone("h8", Stone::White, Stone::White),
        stone("h9", Stone::Black, Stone::White),
    ];
    assert_eq!(HashSet::from(keys).len(), keys.len());
}

#[test]
fn a_board_has_thirty_six_different_first_moves() {
    let keys: HashSet<_> = Point::all().map(|point| key(RuleSet::ExactFive, &point.to_string())).collect();
    assert_eq!(keys.len(), 36);
}

//! The opening book: what it covers, that it agrees with known theory, and how the levels use it.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gomoku_engine::{BookMove, Engine, Level, Options, book_moves};
use gomoku_rules::{Game, Move, NamedOpening, Opening, Point, PositionKey, Procedure, RuleSet, Stage, Symmetry};

/// With this set a search gives its first thought, so any knowledge has come from the book.
static STOPPED: AtomicBool = AtomicBool::new(true);

fn game(rule: RuleSet, stones: impl IntoIterator<Item = Point>) -> Game {
    let mut game = Game::new(rule);
    stones.into_iter().for_each(|stone| game.play(stone.into()).unwrap());
    game
}

fn after(game: &Game, point: Point) -> Game {
    let mut next = game.clone();
    next.play(point.into()).unwrap();
    next
}

fn named(code: &str) -> Game {
    game(RuleSet::Renju, NamedOpening::all().find(|opening| opening.to_string() == code).unwrap().stones())
}

/// Without those that a symmetry repeats.
fn distinct(game: &Game) -> Vec<BookMove> {
    let mut seen = HashSet::new();
    book_moves(game).into_iter().filter(|next| seen.insert(PositionKey::of(&after(game, next.point)).0)).collect()
}

#[test]
fn every_opening_is_there_to_the_fifth_move_however_it_is_turned() {
    for (rule, least_fifths) in [(RuleSet::Renju, 5), (RuleSet::ExactFive, 3)] {
        for opening in NamedOpening::all() {
            let three = game(rule, opening.stones());
            let fourths = book_moves(&three);
            assert!(distinct(&three).len() >= 4, "{opening}");
            for fourth in &fourths {
                let fifths = distinct(&after(&three, fourth.point));
                assert!(fifths.len() >= least_fifths && fifths[0].score == -fourth.score, "{opening} {fourth:?}");
            }
            for symmetry in Symmetry::all() {
                let turned = book_moves(&game(rule, opening.stones().map(|stone| symmetry.apply(stone))));
                let has = |next: &BookMove| turned.contains(&BookMove { point: symmetry.apply(next.point), ..*next });
                assert!(turned.len() == fourths.len() && fourths.iter().all(has), "{opening} {symmetry:?}");
            }
        }
    }
    assert_eq!(book_moves(&game(RuleSet::Freestyle, [Point::CENTRE])), []);
}

#[test]
fn it_agrees_with_known_theory() {
    let for_black = |code| -book_moves(&named(code))[0].score;
    // Kagetsu and Hogetsu are proved wins. 220 is odds of three to one.
    assert!(for_black("D4") > 220 && for_black("I7") > 220);
    // Yusei and Suisei favour White.
    assert!(for_black("D13") < 0 && for_black("I13") < 0);
    // Kinsei is Black's even when White may strike out the best fifth move.
    let kinsei = named("D7");
    assert!(book_moves(&kinsei).iter().all(|fourth| distinct(&after(&kinsei, fourth.point))[1].score > 0));
}

#[test]
fn the_top_levels_play_its_better_moves_with_variety_and_the_others_do_not_know_it() {
    let mut engine = Engine::with_options(Options { table_bytes: 1 << 16, ..Options::ONE_THREAD });
    let mut lines = |level| -> HashSet<_> {
        let line = |seed| {
            let mut game = game(RuleSet::Renju, [Point::CENTRE]);
            let mut is_in_book = true;
            for _ in 0..4 {
                let known = book_moves(&game);
                let next = engine.choose(&game, Level::new(level).unwrap(), seed, &STOPPED).unwrap();
                is_in_book &= known.iter().any(|it| Move::Place(it.point) == next && it.score > known[0].score - 150);
                game.play(next).unwrap();
            }
            (is_in_book, PositionKey::of(&game).0)
        };
        (0..40).map(line).collect()
    };
    let top = lines(Level::COUNT);
    assert!(top.len() >= 6 && top.iter().all(|&(is_in_book, _)| is_in_book), "{top:?}");
    assert!(lines(3).iter().any(|&(is_in_book, _)| !is_in_book));
}

#[test]
fn the_top_levels_open_swap2_with_one_of_many_balanced_starts() {
    let mut engine = Engine::with_options(Options { table_bytes: 1 << 16, ..Options::ONE_THREAD });
    let mut starts = HashSet::new();
    for seed in 0..60 {
        let mut opening = Opening::new(Procedure::Swap2);
        while matches!(opening.stage(), Stage::Place { .. }) {
            let seed = seed * 3 + opening.stones().len() as u64;
            let decision = engine.decide(&opening, Level::new(9).unwrap(), seed, Duration::MAX, &STOPPED);
            opening.decide(decision.unwrap()).unwrap();
        }
        assert!(book_moves(&opening.game())[0].score.abs() <= 40, "{}", opening.game());
        starts.insert(PositionKey::of(&opening.game()).0);
    }
    assert!(starts.len() >= 10, "only {} starts", starts.len());
}

//! Faults that players have met in other apps' computer opponents.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use gomoku_engine::{Engine, Level, Limits, Options, Score};
use gomoku_rules::{Board, Direction, Game, Move, Outcome, Point, RuleSet, ShapeKind, Stone};

static GO: AtomicBool = AtomicBool::new(false);
const RULES: [RuleSet; 2] = [RuleSet::ExactFive, RuleSet::Renju];

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

/// What every level plays, with several seeds, both left alone and stopped from the start.
fn all_choices(game: &Game) -> HashSet<Move> {
    let mut engine = Engine::new();
    let mut choices = HashSet::new();
    for level in Level::all() {
        for seed in 0..if level.number() < 8 { 8 } else { 1 } {
            for stop in [false, true] {
                choices.insert(engine.choose(game, level, seed, &AtomicBool::new(stop)).unwrap());
            }
        }
    }
    choices
}

fn only(next: &str) -> HashSet<Move> {
    HashSet::from([next.parse().unwrap()])
}

#[test]
fn a_four_is_blocked() {
    let moves = "h8 h7 i7 g9 h6 g5 g7 i6 g8 f8 f6 e5 f5 j10 i10 i11 k9 h10 j12 l10";
    assert_eq!(all_choices(&Game::parse(RuleSet::ExactFive, moves).unwrap()), only("e7"));
}

#[test]
fn every_level_takes_its_five_rather_than_block() {
    for rule in RULES {
        let game = Game::parse(rule, "d4 b1 e5 c1 g7 d1 h8 e1").unwrap();
        assert_eq!(all_choices(&game), only("f6"));
    }
}

#[test]
fn when_the_only_block_is_forbidden_the_move_is_still_legal() {
    let game = Game::parse(RuleSet::Renju, "h8 g6 f6 g5 f7 g4 h7 g3 g2 a1").unwrap();
    assert!(game.board().foul_kind("g7".parse().unwrap()).is_some());
    for choice in all_choices(&game) {
        let mut after = game.clone();
        after.play(choice).unwrap();
        assert_eq!(after.outcome(), None, "{choice}");
    }
}

#[test]
fn six_is_aimed_for_only_where_it_wins() {
    let six = "g8".parse().unwrap();
    let game = Game::parse(RuleSet::ExactFive, "c8 b8 d8 a1 e8 o1 f8 a15 h8 o15").unwrap();
    let analysis = Engine::new().analyse(&game, Limits { nodes: Some(2000), ..Limits::default() }, &GO).unwrap();
    assert_ne!(analysis.score, Score::Win(1));
    assert_ne!(analysis.best, six);

    // With a four to block, going for six would lose at once.
    let moves = "c8 b8 d8 a1 e8 a2 f8 a3 h8 a4";
    for rule in RULES {
        assert_eq!(all_choices(&Game::parse(rule, moves).unwrap()), only("a5"));
    }
    let swapped = "b8 c8 a1 d8 a2 e8 a3 f8 o15 h8 a4";
    assert_eq!(all_choices(&Game::parse(RuleSet::ExactFive, swapped).unwrap()), only("a5"));
    assert_eq!(all_choices(&Game::parse(RuleSet::Renju, swapped).unwrap()), only("g8"));
}

/// A board with no five, full but for a1, where Black would make six.
fn last_point_forbidden() -> Board {
    let mut board = Board::default();
    for point in Point::all().skip(1) {
        let is_black = point.row() == 0 && point.column() <= 6 || (point.column() + 2 * point.row()) % 4 < 2;
        board.set(point, Some(if is_black { Stone::Black } else { Stone::White }));
    }
    board
}

#[test]
fn the_last_point_is_filled_if_allowed_and_a_full_board_has_no_move() {
    let mut game = Game::from_board(RuleSet::ExactFive, last_point_forbidden(), Stone::Black).unwrap();
    assert_eq!(all_choices(&game), only("a1"));
    game.play("a1".parse().unwrap()).unwrap();
    assert_eq!(game.outcome(), Some(&Outcome::FullBoard));
    assert!(Level::all().all(|level| Engine::new().choose(&game, level, 0, &GO).is_none()));
}

#[test]
fn black_passes_rather_than_fill_a_forbidden_last_point() {
    // Reached by moves, with White passing while Black has more stones to place.
    let board = last_point_forbidden();
    let of = |colour| board.stones().filter(move |&(_, stone)| stone == colour).map(|(point, _)| point);
    let late: Vec<_> = of(Stone::Black).filter(|point| point.row() == 14).take(3).collect();
    let mut start = board.clone();
    for &point in &late {
        start.set(point, None);
    }
    let whites: Vec<_> = of(Stone::White).take(2).collect();
    for &point in &whites {
        start.set(point, None);
    }
    let mut game = Game::from_board(RuleSet::Renju, start, Stone::Black).unwrap();
    for next in [late[0].into(), whites[0].into(), late[1].into(), whites[1].into(), late[2].into(), Move::Pass] {
        game.play(next).unwrap();
    }
    assert_eq!(all_choices(&game), only("pass"));
}

#[test]
fn replaying_a_won_game_does_not_win_again() {
    let mut engine = Engine::with_options(Options::ONE_THREAD);
    for weak in [1, 4, 6].map(level) {
        let won = (0..50).find_map(|seed| {
            let mut game = Game::new(RuleSet::ExactFive);
            while let Some(next) =
                engine.choose(&game, if game.to_move() == Stone::Black { level(8) } else { weak }, seed, &GO)
            {
                game.play(next).unwrap();
            }
            (game.outcome().and_then(Outcome::winner) == Some(Stone::Black)).then_some(game)
        });
        let won = won.expect("level 8 wins a game");
        let repeats = (100..120).filter(|&seed| {
            let mut replies = (1..won.moves().len()).step_by(2);
            replies.all(|ply| engine.choose(&won.until(ply), weak, seed, &GO) == Some(won.moves()[ply]))
        });
        assert_eq!(repeats.count(), 0, "{weak:?} repeats {won}");
    }
}

#[test]
fn even_the_top_level_varies_with_the_seed() {
    let game = Game::parse(RuleSet::Renju, "h8").unwrap();
    let mut engine = Engine::new();
    let first = engine.choose(&game, level(Level::COUNT), 0, &GO);
    assert!((1..10).any(|seed| engine.choose(&game, level(Level::COUNT), seed, &GO) != first));
}

/// Someone who has just learnt the rules: lengthens their longest row, and blocks fours but only
/// half of the threes.
fn child(game: &Game, rng: &mut Rng) -> Move {
    let (board, rule, side) = (game.board(), game.rule(), game.to_move());
    let is_watching = rng.bool();
    let urge = |point: Point| {
        let run = |direction, way: i8| {
            (1..5)
                .take_while(|steps| point.step(direction, way * steps).and_then(|next| board.get(next)) == Some(side))
                .count()
        };
        let is_three = board.shapes(rule, side.opponent(), point).iter().any(|shape| shape.kind == ShapeKind::OpenFour);
        let longest = Direction::ALL.map(|direction| run(direction, -1) + run(direction, 1)).into_iter().max();
        (board.wins(rule, side, point), board.wins(rule, side.opponent(), point), is_three && is_watching, longest)
    };
    board.empty_points().max_by_key(|&point| (urge(point), rng.u32(..))).unwrap().into()
}

#[test]
fn a_child_beats_level_one_more_often_than_not_but_not_level_five() {
    let (mut engine, mut rng) = (Engine::new(), Rng::with_seed(1));
    let mut wins_against = |level| {
        let games = [Stone::Black, Stone::White].into_iter().cycle().take(100);
        let won = games.filter(|&colour| {
            let mut game = Game::new(RuleSet::ExactFive);
            while let Some(computer) = engine.choose(&game, level, rng.u64(..), &GO) {
                game.play(if game.to_move() == colour { child(&game, &mut rng) } else { computer }).unwrap();
            }
            game.outcome().and_then(Outcome::winner) == Some(colour)
        });
        won.count()
    };
    let (easy, middling) = (wins_against(level(1)), wins_against(level(5)));
    assert!(easy > 55 && middling < 5, "of 100 games the child won {easy} and {middling}");
}

#[test]
fn level_one_misses_diagonal_and_broken_threes_more_than_plain_ones() {
    let mut engine = Engine::new();
    let mut blocks = |moves, blocks: &[&str]| {
        let game = Game::parse(RuleSet::ExactFive, moves).unwrap();
        let choices = (0..300).map(|seed| engine.choose(&game, level(1), seed, &GO).unwrap().to_string());
        choices.filter(|choice| blocks.contains(&choice.as_str())).count()
    };
    let plain = blocks("h8 h10 g8 h11 i8", &["f8", "j8"]);
    let diagonal = blocks("h8 h10 g7 h11 i9", &["f6", "j10"]);
    let broken = blocks("h8 h10 g8 h11 j8", &["f8", "i8", "k8"]);
    assert!(plain < 250 && diagonal + 50 < plain && broken + 50 < plain, "{plain}, {diagonal}, {broken} of 300");
}

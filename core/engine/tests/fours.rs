//! Wins by fours alone, against a slow search that uses only the referee.

mod games;

use std::collections::{HashSet, VecDeque};
use std::sync::atomic::AtomicBool;

use games::positions;
use gomoku_engine::{ByFours, Engine, Limits, Means, Options, Score};
use gomoku_rules::{Board, Direction, Game, Outcome, Point, RuleSet, Shape, ShapeKind, Stone};

static GO: AtomicBool = AtomicBool::new(false);
const ANY: Limits =
    Limits { nodes: None, depth: None, time: None, brisk: false, thrifty: false, alone: false, variety: 0, seed: 0 };

fn engine() -> Engine {
    Engine::with_options(Options { table_bytes: 1 << 20, ..Options::ONE_THREAD })
}

fn points(text: &str) -> Vec<Point> {
    text.split_whitespace().map(|point| point.parse().unwrap()).collect()
}

/// The winner's stones in a shortest win that starts on a point that `may_start` allows, up to the first that cannot be
/// answered.
fn fewest_fours(game: &Game, may_start: impl Fn(Point) -> bool) -> Option<Vec<Point>> {
    let (rule, attacker, defender) = (game.rule(), game.to_move(), game.to_move().opponent());
    if game.outcome().is_some() {
        return None;
    }
    if let Some(five) = game.board().winning_points(rule, attacker).next() {
        return Some(vec![five]);
    }
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(game.board().clone(), Vec::<Point>::new())]);
    while let Some((board, line)) = queue.pop_front() {
        let urgent: Vec<_> = board.winning_points(rule, defender).collect();
        for point in board.empty_points().filter(|&point| urgent.iter().all(|&five| five == point)) {
            if line.is_empty() && !may_start(point)
                || !may_make_four(&board, attacker, point)
                || !allows(&board, rule, attacker, point)
            {
                continue;
            }
            let mut after = board.clone();
            after.set(point, Some(attacker));
            let line = [&line[..], &[point]].concat();
            if is_unanswerable(&after, rule, attacker) {
                return Some(line);
            }
            let Some(block) = after.winning_points(rule, attacker).next() else { continue };
            after.set(block, Some(defender));
            if seen.insert(after.clone()) {
                queue.push_back((after, line));
            }
        }
    }
    None
}

/// Whether `attacker`, who has just moved, makes five next whatever the reply.
fn is_unanswerable(board: &Board, rule: RuleSet, attacker: Stone) -> bool {
    let mut fives = board.winning_points(rule, attacker);
    fives.next().is_some_and(|first| fives.next().is_some() || !allows(board, rule, attacker.opponent(), first))
        && board.winning_points(rule, attacker.opponent()).next().is_none()
}

fn allows(board: &Board, rule: RuleSet, stone: Stone, point: Point) -> bool {
    !rule.restricts(stone) || board.foul_kind(point).is_none()
}

/// A cheap test that most points fail: a four takes three more stones within reach on one line.
fn may_make_four(board: &Board, stone: Stone, point: Point) -> bool {
    Direction::ALL.into_iter().any(|direction| {
        let within_reach = |way: i8| {
            let cells = (1..=4).map_while(|steps| point.step(direction, way * steps)).map(|next| board.get(next));
            cells.take_while(|&cell| cell != Some(stone.opponent())).flatten().count()
        };
        within_reach(1) + within_reach(-1) >= 3
    })
}

/// Stones scattered over the whole board, as in composed problems, with few enough fours for the slow search.
fn scattered(rule: RuleSet, random: &mut fastrand::Rng) -> Game {
    let attacker = if random.bool() { Stone::Black } else { Stone::White };
    let mut board = Board::default();
    for _ in 0..random.usize(50..80) {
        let point = Point::new(random.u8(..15), random.u8(..15)).unwrap();
        let stone = if random.bool() { Stone::Black } else { Stone::White };
        let mut next = board.clone();
        next.set(point, Some(stone));
        let is_quiet = |stone| next.winning_points(rule, stone).next().is_none();
        let is_open_three = |shape: &Shape| shape.kind == ShapeKind::OpenThree;
        if board.get(point).is_none()
            && is_quiet(Stone::Black)
            && is_quiet(Stone::White)
            && !board.shapes(rule, stone, point).iter().any(is_open_three)
        {
            board = next;
        }
    }
    Game::from_board(rule, board, attacker).unwrap()
}

#[test]
fn the_shortest_win_the_lack_of_one_and_the_first_moves_agree_with_the_slow_search() {
    let mut random = fastrand::Rng::with_seed(14);
    let mut engine = engine();
    let (mut long_wins, mut overlooked, mut without) = (0, 0, 0);
    for rule in RuleSet::ALL.into_iter().cycle().take(300) {
        let game = scattered(rule, &mut random);
        let found = engine.win_by_fours(&game, ANY, &GO);
        let Some(fours) = fewest_fours(&game, |_| true) else {
            assert_eq!(found, ByFours::NoWin, "{game:?}");
            without += 1;
            continue;
        };
        let ByFours::Win { line, is_shortest: true } = found else { panic!("{found:?} in {game:?}") };
        assert_eq!(line.len() / 2, fours.len(), "{game:?}");
        long_wins += u32::from(fours.len() > 3);
        let glance = engine.analyse(&game, Limits { depth: Some(0), nodes: Some(1), ..ANY }, &GO).unwrap();
        overlooked += u32::from(!matches!(glance.score, Score::Win(_)));
        if long_wins < 6 {
            let listed = engine.winning_moves(&game, Means::Fours, ANY, &GO);
            let wins = |&first: &Point| fewest_fours(&game, |point| point == first).is_some();
            assert_eq!((listed.proved, listed.undecided), (Point::all().filter(wins).collect(), vec![]), "{game:?}");
        }
    }
    assert!(long_wins > 10 && overlooked > 1 && without > 50, "{long_wins} long, {overlooked} overlooked, {without}");
}

#[test]
fn a_search_that_is_cut_short_claims_nothing() {
    let game = Game::parse(RuleSet::ExactFive, "h8 g8 i8 a1 j8 a3 k9 a5 k10 o1 k11 k12").unwrap();
    assert!(matches!(engine().win_by_fours(&game, ANY, &GO), ByFours::Win { .. }));
    let closed = Game::parse(RuleSet::ExactFive, "h8 g8 i8 a1 j8 a3").unwrap();
    assert_eq!(engine().win_by_fours(&closed, ANY, &GO), ByFours::NoWin);
    assert_eq!(engine().win_by_fours(&closed, ANY, &AtomicBool::new(true)), ByFours::Unknown);
    let listed = engine().winning_moves(&closed, Means::Threats, ANY, &AtomicBool::new(true));
    assert_eq!((listed.proved.len(), listed.undecided.len()), (0, 219));
}

#[test]
fn a_win_by_fours_leaves_no_choice_and_is_found_wherever_the_search_sees_one_at_once() {
    let (mut long_wins, mut traps) = (0, 0);
    for mut game in positions(300) {
        let (mut engine, attacker) =
            (Engine::with_options(Options { table_bytes: 0, ..Options::ONE_THREAD }), game.to_move());
        let glance = engine.analyse(&game, Limits { depth: Some(0), ..Limits::default() }, &GO).unwrap();
        let line = engine.win_by_fours(&game, ANY, &GO).line().unwrap_or_default();
        assert!(!line.is_empty() || !matches!(glance.score, Score::Win(_)), "{game}");
        for &next in &line {
            let is_block = game.board().wins(game.rule(), attacker, next.point().unwrap());
            assert!(game.to_move() == attacker || is_block, "{game}");
            let could_win = game.board().winning_points(game.rule(), game.to_move()).next().is_some();
            assert!(game.to_move() == attacker || !could_win, "{game}");
            game.play(next).unwrap();
        }
        assert_eq!(game.outcome().and_then(Outcome::winner), (!line.is_empty()).then_some(attacker), "{game}");
        long_wins += u32::from(line.len() > 6);
        traps += u32::from(matches!(game.outcome(), Some(Outcome::Foul(_))));
    }
    assert!(long_wins > 50 && traps > 0, "{long_wins} long wins, {traps} traps");
}

#[test]
fn a_trap_in_a_set_up_position_ends_on_the_forbidden_point() {
    let mut board = Board::default();
    for (stone, list) in [(Stone::Black, "g8 i8 h7 h9 c3"), (Stone::White, "d4 e5 f6")] {
        for point in points(list) {
            board.set(point, Some(stone));
        }
    }
    let win =
        |rule| engine().win_by_fours(&Game::from_board(rule, board.clone(), Stone::White).unwrap(), ANY, &GO).line();
    assert_eq!(win(RuleSet::Renju), Some(points("g7 h8").into_iter().map(Into::into).collect()));
    assert_eq!(win(RuleSet::ExactFive), None);
}

#[test]
fn a_finished_game_has_no_win_by_fours() {
    let game = Game::parse(RuleSet::Renju, "g8 a1 i8 a3 h7 a5 h9 a7 h8").unwrap();
    assert_eq!(engine().win_by_fours(&game, ANY, &GO), ByFours::NoWin);
}

#[test]
fn a_win_of_38_scattered_fours_is_found_by_the_solver_and_by_the_search() {
    let mut board = Board::default();
    let black = "m1 n1 f2 h2 l2 b3 j3 e4 h5 m5 e6 f6 b7 d7 e8 k8 k10 n10 h11 m12 j13 o13 d14 f14 o14 b15 f15 i15 j15";
    let white = "g1 h1 a3 d3 a4 f4 j4 a5 c6 i6 n6 c7 e7 f7 m7 n8 i9 e10 n11 g12 k12 k13 k14";
    for (stone, list) in [(Stone::Black, black), (Stone::White, white)] {
        for point in points(list) {
            board.set(point, Some(stone));
        }
    }
    let mut game = Game::from_board(RuleSet::ExactFive, board, Stone::Black).unwrap();
    assert_eq!(engine().win_by_fours(&game, ANY, &GO).line().unwrap().len(), 77);
    let limits = Limits { nodes: Some(100_000), ..ANY };
    assert!(matches!(engine().analyse(&game, limits, &GO).unwrap().score, Score::Win(77..)));
    for next in engine().solve(&game, limits, &GO).unwrap() {
        game.play(next).unwrap();
    }
    assert_eq!(game.outcome().and_then(Outcome::winner), Some(Stone::Black));
}

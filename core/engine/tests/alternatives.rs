//! Searches with moves left out, and wins by fours alone.

use std::sync::atomic::AtomicBool;

use gomoku_engine::{Analysis, Engine, Level, Limits, Options, Score};
use gomoku_rules::{Board, Game, Outcome, Point, RuleSet, Stone};

static GO: AtomicBool = AtomicBool::new(false);

fn engine() -> Engine {
    Engine::with_options(Options { table_bytes: 1 << 20, ..Options::ONE_THREAD })
}

fn points(text: &str) -> Vec<Point> {
    text.split_whitespace().map(|point| point.parse().unwrap()).collect()
}

fn except(engine: &mut Engine, moves: &str, excluded: &[Point]) -> Option<Analysis> {
    let game = Game::parse(RuleSet::ExactFive, moves).unwrap();
    engine.analyse_except(&game, excluded, Limits { nodes: Some(20_000), ..Limits::default() }, &GO)
}

/// Every position of some games between weak levels, which leave many wins about.
fn positions(games: u64) -> impl Iterator<Item = Game> {
    (0..games).zip([RuleSet::ExactFive, RuleSet::Renju].into_iter().cycle()).flat_map(|(seed, rule)| {
        let (mut engine, mut game) = (engine(), Game::new(rule));
        while game.moves().len() < 70
            && let Some(next) = engine.choose(&game, Level::new(4).unwrap(), seed, &GO)
        {
            game.play(next).unwrap();
        }
        (1..game.moves().len()).map(move |plies| game.until(plies))
    })
}

#[test]
fn a_second_win_is_found_even_when_the_first_is_remembered() {
    let (mut engine, three) = (engine(), "h8 a1 i8 a3 j8 a5");
    let first = except(&mut engine, three, &[]).unwrap().best.point().unwrap();
    let second = except(&mut engine, three, &[first]).unwrap();
    assert!(second.best != first.into() && matches!(second.score, Score::Win(_)), "{second:?}");
}

#[test]
fn without_its_defences_a_position_is_lost_and_stays_sound_afterwards() {
    for (moves, defences) in [("h8 h9 i8 i9 j8", "f8 g8 k8 l8"), ("h8 g8 i8 h9 j8 i9 k8", "l8")] {
        let mut engine = engine();
        let rest = except(&mut engine, moves, &points(defences)).unwrap();
        assert!(matches!(rest.score, Score::Loss(_)), "{rest:?}");
        let whole = except(&mut engine, moves, &[]).unwrap();
        assert!(matches!(whole.score, Score::Estimate(_)), "{whole:?}");
        assert!(points(defences).contains(&whole.best.point().unwrap()));
    }
}

#[test]
fn only_another_five_is_an_alternative_to_a_five() {
    let four = "h8 a1 i8 a3 j8 a5 k8 a7";
    assert_eq!(except(&mut engine(), four, &points("g8")).unwrap().best.to_string(), "l8");
    assert_eq!(except(&mut engine(), four, &points("g8 l8")), None);
}

#[test]
fn with_every_point_left_out_there_is_no_pass_under_exact_five() {
    assert_eq!(except(&mut engine(), "h8 h9", &Point::all().collect::<Vec<_>>()), None);
}

#[test]
fn a_loss_with_the_best_move_left_out_holds_for_every_other_point() {
    let (mut engine, mut losses) = (engine(), 0);
    let nodes = |nodes| Limits { nodes: Some(nodes), ..Limits::default() };
    for mut game in positions(4) {
        let excluded = Vec::from_iter(engine.analyse(&game, nodes(300), &GO).unwrap().best.point());
        let rest = engine.analyse_except(&game, &excluded, nodes(300), &GO);
        if !rest.is_some_and(|rest| matches!(rest.score, Score::Loss(_))) {
            continue;
        }
        losses += 1;
        for point in game.board().clone().empty_points().filter(|point| !excluded.contains(point)) {
            game.play(point.into()).unwrap();
            let reply = engine.analyse(&game, nodes(200_000), &GO);
            assert!(reply.is_none_or(|reply| matches!(reply.score, Score::Win(_))), "{game}");
            game.undo();
        }
    }
    assert!(losses > 10, "only {losses} losses");
}

#[test]
fn a_win_by_fours_leaves_no_choice_and_is_found_wherever_the_search_sees_one_at_once() {
    let (mut long_wins, mut traps) = (0, 0);
    for mut game in positions(300) {
        let (mut engine, attacker) =
            (Engine::with_options(Options { table_bytes: 0, ..Options::ONE_THREAD }), game.to_move());
        let glance = engine.analyse(&game, Limits { depth: Some(0), ..Limits::default() }, &GO).unwrap();
        let line = engine.win_by_fours(&game).unwrap_or_default();
        assert_eq!(!line.is_empty(), matches!(glance.score, Score::Win(_)), "{game}");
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
    let win = |rule| engine().win_by_fours(&Game::from_board(rule, board.clone(), Stone::White).unwrap());
    assert_eq!(win(RuleSet::Renju), Some(points("g7 h8").into_iter().map(Into::into).collect()));
    assert_eq!(win(RuleSet::ExactFive), None);
}

#[test]
fn a_finished_game_has_no_win_by_fours() {
    let game = Game::parse(RuleSet::Renju, "g8 a1 i8 a3 h7 a5 h9 a7 h8").unwrap();
    assert_eq!(engine().win_by_fours(&game), None);
}

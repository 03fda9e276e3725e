//! Every plausible wrong try in every exercise. Each sentence that answers one is checked by the rules or by a solver
//! that has no part in the app, and a sentence that this test does not know fails it.

use std::sync::atomic::AtomicBool;

use gomoku_app::Action;
use gomoku_coach::lessons::{self, Exercise, Goal};
use gomoku_coach::{is_unanswerable, made_by};
use gomoku_engine::{Engine, Limits, Means, Options, Score, book_moves};
use gomoku_rules::{Direction, Game, Move, Outcome, Point, ShapeKind};

use super::open;
use crate::harness::{App, point_at};

/// The board shows no more of a line than this.
const LONGEST_LINE_SHOWN: usize = 11;

static GO: AtomicBool = AtomicBool::new(false);

fn nodes(nodes: u64) -> Limits {
    Limits { nodes: Some(nodes), ..Limits::default() }
}

/// The empty points that touch a stone, and those that would make a three or a four for either side.
fn plausible(game: &Game) -> Vec<Point> {
    let board = game.board();
    let touches = |point: Point| {
        let mut neighbours = Direction::ALL.into_iter().flat_map(|line| [point.step(line, -1), point.step(line, 1)]);
        neighbours.any(|neighbour| neighbour.is_some_and(|at| board.get(at).is_some()))
    };
    let sides = [game.to_move(), game.to_move().opponent()];
    let makes_a_threat = |point| sides.iter().any(|&side| !made_by(board, game.rule(), side, point).is_empty());
    board.empty_points().filter(|&point| touches(point) || makes_a_threat(point)).collect()
}

fn after(game: &Game, moves: &[Move]) -> Game {
    let mut game = game.clone();
    for &next in moves {
        game.play(next).unwrap();
    }
    game
}

/// A prompt asks for "a four" whether or not it has a gap.
fn without_gaps(kinds: impl IntoIterator<Item = ShapeKind>) -> Vec<ShapeKind> {
    kinds.into_iter().map(|kind| if kind == ShapeKind::BrokenFour { ShapeKind::ClosedFour } else { kind }).collect()
}

/// Whether the side that has just moved is proved to win, against every reply.
fn has_won(solver: &mut Engine, tried: &Game) -> bool {
    let mut beaten = Vec::new();
    while let Some(reply) = solver.analyse_except(tried, &beaten, nodes(100_000), &GO) {
        if matches!(reply.score, Score::Loss(_)) {
            break;
        }
        if solver.winning_move(&after(tried, &[reply.best]), nodes(1_000_000), &GO).is_none() {
            return false;
        }
        beaten.extend(reply.best.point());
    }
    true
}

/// Whether the side that has just moved makes five within this many more of its moves, against every reply.
fn wins_within(tried: &Game, moves: u8) -> bool {
    let attacker = tried.to_move().opponent();
    if tried.outcome().is_some() || moves <= 1 {
        return tried.outcome().is_none() && is_unanswerable(tried.board(), tried.rule(), attacker);
    }
    tried.board().empty_points().all(|reply| {
        let defended = after(tried, &[reply.into()]);
        let wins = |point: Point| {
            defended.board().wins(defended.rule(), attacker, point)
                || wins_within(&after(&defended, &[point.into()]), moves - 1)
        };
        match defended.outcome() {
            Some(outcome) => outcome.winner() == Some(attacker),
            None => defended.board().empty_points().any(wins),
        }
    })
}

/// Whether `said` is true of a try. `replies` are the stones that the app has put on the board after it.
fn is_true(solver: &mut Engine, exercise: &Exercise, point: Point, said: &str, replies: &[Move]) -> bool {
    let game = exercise.position.game();
    let tried = after(&game, &[point.into()]);
    let opponent = tried.to_move();
    let made = made_by(game.board(), game.rule(), game.to_move(), point);
    let says = |words: &str| said.contains(words);
    if says(&format!("{opponent:?} wins as shown")) {
        let is_played_out = after(&tried, replies).outcome().and_then(Outcome::winner) == Some(opponent);
        (is_played_out || replies.len() == LONGEST_LINE_SHOWN)
            && solver.winning_move(&tried, nodes(1_000_000), &GO).is_some()
    } else if says("and the coach finds no win") {
        solver.winning_move(&after(&tried, replies), nodes(100_000), &GO).is_none()
    } else if says("still wins") {
        // Where the task is only to win, such a move belongs among the answers.
        exercise.goal != Goal::Win && has_won(solver, &tried)
    } else if says("There is a quick win") {
        matches!(exercise.goal, Goal::WinIn(moves) if !wins_within(&tried, moves - 1))
    } else if says("neither prove") {
        exercise.goal != Goal::Defend
    } else if says("is not a four whose only block is forbidden") {
        let fives: Vec<_> = tried.board().winning_points(game.rule(), game.to_move()).collect();
        !matches!(fives[..], [block] if tried.board().foul_kind(block).is_some())
    } else if says("is forbidden: ") {
        matches!(tried.outcome(), Some(Outcome::Foul(_)))
    } else if says("does not make five") {
        !game.board().wins(game.rule(), game.to_move(), point)
    } else if says("makes neither an open three nor a four") {
        made.is_empty()
    } else if says("does not do what the task asks") {
        let made = without_gaps(made.iter().map(|shape| shape.kind));
        matches!(exercise.goal, Goal::Make(wanted) if made != without_gaps(wanted.iter().copied()))
    } else if says("does not start a win by fours") {
        let firsts = solver.winning_moves(&game, Means::Fours, nodes(1_000_000), &GO);
        !firsts.proved.contains(&point) && !firsts.undecided.contains(&point)
    } else if says("The book has a better move") {
        let book = book_moves(&game);
        book.iter().all(|each| each.point != point || each.score < book[0].score)
    } else {
        false
    }
}

#[test]
fn every_plausible_try_in_every_exercise_gets_a_verdict_that_is_true() {
    let mut coach = Some(Engine::with_options(Options::ONE_THREAD));
    let mut solver = Engine::with_options(Options::ONE_THREAD);
    let mut app = App::after(&["Learn"]);
    let mut untrue = Vec::new();
    for (number, lesson) in lessons::all().iter().enumerate() {
        open(&mut app, number);
        for (card, exercise) in lesson.exercises().enumerate() {
            open(&mut app, card);
            let points = app.board().points;
            let game = exercise.position.game();
            for point in plausible(&game).into_iter().filter(|point| !exercise.answers().contains(point)) {
                let place = points.iter().find(|each| point_at(each.spot) == point).unwrap();
                app.act(Action::Press { command: place.command.clone().unwrap() });
                app.think_once(&mut coach);
                let board = app.board();
                let shown = &board.diagram.stones[game.board().stones().count() + 1..];
                let replies: Vec<Move> = shown.iter().map(|stone| point_at(stone.spot).into()).collect();
                let said = board.near.status.detail;
                if !is_true(&mut solver, exercise, point, &said, &replies) {
                    untrue.push(format!("{}: {said}", exercise.prompt));
                }
                app.act(Action::Press { command: board.near.primary.unwrap().command.unwrap() });
            }
            app.press(&["Back"]);
        }
        app.press(&["Back"]);
    }
    assert!(untrue.is_empty(), "\n{}", untrue.join("\n"));
}

#[test]
fn a_slower_win_is_never_said_to_have_a_defence_and_does_not_finish_the_exercise() {
    let mut app = App::after(&["Learn"]);
    open(&mut app, 4);
    open(&mut app, 4);
    let mut proved = 0;
    for point in ["i9", "f6", "f7", "g8"] {
        app.play(point);
        app.think();
        if app.status().headline == "That wins too" {
            assert_eq!(app.status().detail, format!("{point} still wins. Now find the more direct way."));
            proved += 1;
        } else {
            assert_eq!(app.status().detail, format!("There is a quick win, and {point} does not start it."));
        }
        app.press(&["Try again"]);
    }
    assert!(proved > 0);
}

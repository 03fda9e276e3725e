//! A new player's first hour, on the real runtime, engine and files.

use gomoku_app::Action;
use gomoku_app::frame::{CardState, PageRow, Tone};
use gomoku_coach::{lessons, problems};
use gomoku_rules::Point;

use crate::harness::app::App;

/// Plays far apart along the edges, and so loses.
fn lose(app: &mut App) {
    let edges = Point::all().filter(|point| point.row() % 14 == 0 || point.column() % 14 == 0);
    for point in edges.filter(|point| (point.row() + point.column()) % 2 == 0) {
        app.until(|app| app.board().unwrap().near.status.tone != Tone::Waiting);
        if let Some(command) = app.command(&format!("{point}, ")) {
            app.act(Action::Press { command });
        }
    }
    assert!(app.is_over(), "{}", app.text());
}

#[test]
fn from_first_launch_through_a_game_its_review_a_lesson_and_a_problem_across_a_restart() {
    let mut app = App::over(tempfile::tempdir().unwrap(), "newcomer");
    app.press("Play Pip");
    lose(&mut app);
    app.see("You lost");
    app.press("Review");
    app.see("Your chances");
    app.press("Move ");
    app.press("Better line");

    let mut app = app.restart(|| {});
    app.press("Lesson: ");
    for (place, exercise) in lessons::all()[0].exercises().enumerate() {
        let cards = app.rows().filter_map(|row| if let PageRow::Link { card } = row { Some(card) } else { None });
        let command = cards.map(|card| card.command.clone()).nth(place).unwrap();
        app.act(Action::Press { command });
        app.play(&exercise.answers()[0].to_string());
        app.press("Done");
    }

    app.go(&["Learn", "Problems", "Win now"]);
    let entry = problems::all().iter().find(|entry| app.frame.place.route.contains(&entry.id.to_string())).unwrap();
    app.play(&entry.problem().unwrap().answer.to_string());
    app.see("Solved");

    let mut app = app.restart(|| {});
    assert!(app.command("Play Pip").is_some());
    assert_eq!(app.history(), ["You lost"]);
    app.visit("/path");
    assert!(app.rows().any(|row| matches!(row, PageRow::Link { card } if card.state == CardState::Done)));
    app.visit("/you");
    for text in ["Your rating over 1 game", "Your rating over 1 problem", "What to work on"] {
        app.see(text);
    }
    assert_eq!(app.frame.notice, None);
}

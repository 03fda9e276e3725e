use gomoku_app::frame::{RowKind, Tone};
use gomoku_coach::problems::{self, Problem};
use gomoku_rules::Board;

use crate::harness::{App, point_at};

const DAY_MS: u64 = 24 * 3600 * 1000;

fn opened(set: &str) -> App {
    App::after(&["Coach", "Problems", set])
}

/// The shipped problem that is on the board.
fn shown(app: &App) -> &'static Problem {
    let mut board = Board::default();
    app.board().diagram.stones.iter().for_each(|stone| board.set(point_at(stone.spot), Some(stone.stone)));
    problems::all().iter().find(|problem| *problem.game().unwrap().board() == board).unwrap()
}

fn attempt(app: &mut App, point: &str) {
    app.play(point);
    app.think();
}

fn solve_in_one(app: &mut App) {
    attempt(app, &shown(app).answer.to_string());
    assert_eq!(app.status().headline, "Solved");
}

fn corner(app: &App) -> String {
    point_at(app.board().points.iter().find(|point| point.command.is_some()).unwrap().spot).to_string()
}

#[test]
fn a_solved_problem_counts_and_the_next_is_a_new_one() {
    let mut app = opened("Win now");
    let first = shown(&app);
    solve_in_one(&mut app);
    let mut app = app.restarted();
    app.press(&["Coach"]);
    assert!(app.details("Win now")[0].starts_with("1 of "));
    app.press(&["Win now"]);
    assert_ne!(shown(&app), first);
}

#[test]
fn a_missed_problem_comes_back_the_next_day_until_it_is_solved_cleanly() {
    let mut app = opened("Win now");
    let (first, wrong) = (shown(&app), corner(&app));
    attempt(&mut app, &wrong);
    assert_eq!((app.status().headline.as_str(), app.status().tone), ("Not that one", Tone::Warning));
    app.press(&["Try again"]);
    solve_in_one(&mut app);
    app.press(&["Back"]);
    assert_eq!(app.details("Missed problems"), ["1 problem"]);
    app.press(&["Win now"]);
    assert_ne!(shown(&app), first);
    app.wait(DAY_MS);
    app.press(&["Back", "Win now"]);
    assert_eq!(shown(&app), first);
    solve_in_one(&mut app);
    app.press(&["Back"]);
    assert_eq!(app.command("Missed problems"), None);
}

#[test]
fn the_app_defends_each_kind_until_its_own_answer_has_won() {
    for set in ["The only defence", "Double threat", "Win by fours", "Win by threats", "Trap Black"] {
        let mut app = opened(set);
        let start = app.stones();
        app.press(&["Show answer"]);
        app.think();
        assert_eq!(app.status().headline, "The answer", "{set}");
        let line: Vec<_> = app.board().diagram.stones[start..].iter().map(|stone| point_at(stone.spot)).collect();

        let mut app = opened(set);
        assert_eq!(line[0], shown(&app).answer);
        attempt(&mut app, &line[0].to_string());
        if app.status().headline != "Solved" {
            assert_eq!((app.status().headline.as_str(), app.stones()), ("Good. Keep going", start + 2), "{set}");
        }

        let mut app = opened(set);
        let wrong = corner(&app);
        attempt(&mut app, &wrong);
        assert!(app.status().detail.contains(&format!("After {wrong}, ")), "{set}: {:?}", app.status());
        assert!(app.stones() >= start + 2, "{set} shows no refutation");
    }
}

#[test]
fn every_kind_has_a_nudge_and_then_stones_to_look_at() {
    for set in
        ["Win now", "The only defence", "Double threat", "Win by fours", "Which point is forbidden?", "Trap Black"]
    {
        let mut app = opened(set);
        app.press(&["Hint"]);
        assert!(!app.note().is_empty() && app.board().diagram.rows.is_empty(), "{set}");
        app.press(&["Show stones"]);
        assert!(app.board().diagram.rows.iter().any(|row| row.kind == RowKind::Noted), "{set}");
    }
}

#[test]
fn the_forbidden_point_is_not_given_away_and_each_try_is_explained() {
    let mut app = opened("Which point is forbidden?");
    assert!(app.board().diagram.forbidden.is_empty());
    app.tap(&shown(&app).answer.to_string());
    assert_eq!(app.status().tone, Tone::Plain);
    let wrong = corner(&app);
    attempt(&mut app, &wrong);
    assert!(app.status().detail.starts_with(&format!("{wrong} is legal")), "{:?}", app.status());
    app.press(&["Try again"]);
    solve_in_one(&mut app);
    assert!(app.status().detail.contains("is forbidden: "), "{:?}", app.status());
}

#[test]
fn the_problem_of_the_day_stays_for_a_day() {
    let mut app = opened("Problem of the day");
    let today = shown(&app);
    app.wait(3600 * 1000);
    app.press(&["Back", "Problem of the day"]);
    assert_eq!(shown(&app), today);
    app.wait(DAY_MS);
    app.press(&["Back", "Problem of the day"]);
    assert_ne!(shown(&app), today);
}

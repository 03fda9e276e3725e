use std::collections::{BTreeMap, BTreeSet};

use gomoku_app::frame::{CardState, PageRow, RowKind, Tone};
use gomoku_app::{File, PlayerId};
use gomoku_coach::problems::{self, Kind, Problem};
use gomoku_rules::{RuleSet, ShapeKind};
use serde_json::{Value, json};

use crate::harness::{App, DAY_MS, point_at};

fn with_coach_file(contents: &Value) -> App {
    App::over(BTreeMap::from([(File::Coach(PlayerId::FIRST), contents.to_string().into())]))
}

fn opened_from_own_games(problem: &Problem) -> App {
    let mut app = with_coach_file(&json!({"version": 4, "saved": [problem]}));
    app.press(&["Learn", "From your games"]);
    app
}

fn opened(set: &str) -> App {
    App::after(&["Learn", set])
}

fn shown(app: &App) -> Problem {
    app.problem().problem().unwrap()
}

fn attempt(app: &mut App, point: &str) {
    app.play(point);
    app.think();
}

fn corner(app: &App) -> String {
    point_at(app.board().points.iter().find(|point| point.command.is_some()).unwrap().spot).to_string()
}

#[test]
fn a_solved_problem_counts_and_the_next_is_a_new_one() {
    let mut app = opened("Win now");
    let first = shown(&app);
    app.solve();
    let mut app = app.restarted();
    app.press(&["Learn"]);
    assert!(app.details("Win now")[0].starts_with("1 of "));
    app.press(&["Win now"]);
    assert_ne!(shown(&app), first);
}

#[test]
fn a_missed_problem_comes_back_at_growing_intervals_and_a_slip_starts_them_again() {
    let mut app = opened("Win now");
    let (first, wrong) = (shown(&app), corner(&app));
    attempt(&mut app, &wrong);
    assert_eq!((app.status().headline.as_str(), app.status().tone), ("Not that one", Tone::Warning));
    app.press(&["Try again"]);
    app.solve();
    for (days, slips) in [(1, false), (3, true), (1, false), (3, false), (7, false), (21, false)] {
        app.wait((days - 1) * DAY_MS);
        app.press(&["Back"]);
        assert_eq!(app.details("Missed problems"), ["Done for today"], "{days}");
        app.press(&["Win now"]);
        assert_ne!(shown(&app), first);
        app.wait(DAY_MS);
        app = app.restarted();
        app.press(&["Learn"]);
        assert_eq!(app.details("Missed problems"), ["1 problem to try again"], "{days}");
        app.press(&["Win now"]);
        assert_eq!(shown(&app), first);
        if slips { attempt(&mut app, &wrong) } else { app.solve() }
    }
    app.press(&["Back"]);
    assert_eq!(app.command("Missed problems"), None);
}

#[test]
fn problems_follow_the_rating_up_and_down() {
    let mut app = opened("Problems for you");
    let mut ratings = Vec::new();
    for round in 0..16 {
        ratings.push(app.problem().rating);
        if round < 8 {
            app.solve();
        } else {
            app.press(&["Show answer"]);
            app.think();
        }
        let badge = app.status().badge.unwrap();
        assert!(badge.contains(if round < 8 { "(+" } else { "(−" }), "{badge}");
        let rating: u16 = badge.split(' ').nth(1).unwrap().parse().unwrap();
        app.press(&["Next problem"]);
        assert!(app.problem().rating.abs_diff(rating) < 150, "{} for {rating}", app.problem().rating);
    }
    assert!(ratings[0] < 650 && ratings[8] > ratings[0] + 300 && ratings[15] < ratings[8], "{ratings:?}");
}

#[test]
fn only_a_first_go_is_rated_and_a_success_only_without_a_hint() {
    let mut app = opened("Problem of the day");
    app.press(&["Hint"]);
    app.solve();
    assert_eq!(app.status().badge, None);
    app.press(&["Back", "Problem of the day"]);
    app.solve();
    assert_eq!(app.status().badge, None);
    app.press(&["Back"]);
    assert_eq!(app.details("Problems for you"), ["Near your rating of 500"]);
}

#[test]
fn skipping_always_leads_somewhere_new() {
    let mut app = opened("Problems for you");
    for _ in 0..2 {
        app.press(&["Show answer"]);
        app.think();
        app.press(&["Next problem"]);
    }
    app.wait(DAY_MS);
    app.press(&["Back", "Problems for you"]);
    let mut seen = Vec::new();
    for _ in 0..30 {
        assert!(!seen.contains(&app.problem().id), "after {} skips", seen.len());
        seen.push(app.problem().id);
        app.press(&["Skip"]);
    }
}

#[test]
fn the_daily_streak_grows_by_the_day_and_ends_after_a_day_missed() {
    let mut app = App::new();
    for (days_later, before, after) in
        [(0, "A new one each day", "1 day"), (1, "1 day", "2 days"), (1, "2 days", "3 days"), (2, "A new", "1 day")]
    {
        app.wait(days_later * DAY_MS);
        app = app.restarted();
        app.press(&["Learn"]);
        assert!(app.details("Problem of the day")[0].starts_with(before), "{before}");
        app.press(&["Problem of the day"]);
        app.solve();
        app.press(&["Done"]);
        let card = app.card("Problem of the day").unwrap();
        assert_eq!((&card.details[0], card.state), (&format!("{after} in a row"), CardState::Done));
    }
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
    app.solve();
    assert!(app.status().detail.contains("is forbidden: "), "{:?}", app.status());
}

#[test]
fn the_problem_of_the_day_stays_for_a_day() {
    let mut app = opened("Problem of the day");
    let today = shown(&app);
    assert!(app.problem().rating < 800, "it suits a newcomer");
    app.press(&["Back", "Problems for you"]);
    app.solve();
    app.wait(3600 * 1000);
    app.press(&["Back", "Problem of the day"]);
    assert_eq!(shown(&app), today);
    app.wait(DAY_MS);
    app.press(&["Back", "Problem of the day"]);
    assert_ne!(shown(&app), today);
}

#[test]
fn a_hint_is_remembered_after_back_and_after_a_restart() {
    for restarts in [false, true] {
        let mut app = opened("Win now");
        let hinted = shown(&app);
        app.press(&["Hint", "Back"]);
        if restarts {
            app.wait(2 * DAY_MS);
            app = app.restarted();
            app.press(&["Learn", "Problems"]);
        }
        app.press(&["Win now"]);
        assert_eq!(shown(&app), hinted);
        app.solve();
        assert_eq!(app.status().badge, None);
        app.press(&["Back"]);
        assert_eq!(app.details("Problems for you"), ["Near your rating of 500"]);
    }
}

#[test]
fn an_answer_that_was_shown_earns_no_streak_and_is_not_solved_until_another_day() {
    for slips_first in [false, true] {
        let mut app = opened("Problem of the day");
        let kind = app.problem().kind;
        if slips_first {
            let wrong = corner(&app);
            attempt(&mut app, &wrong);
        }
        app.press(&["Show answer"]);
        let mut app = app.restarted();
        app.press(&["Learn", "Problem of the day"]);
        app.solve();
        assert_eq!(app.status().badge.unwrap(), "Not counted: you saw the answer");
        app.press(&["Done"]);
        assert_eq!(app.details("Problem of the day"), ["A new one each day"]);
        let solved = |app: &App| {
            app.cards().iter().filter(|card| card.thumbnail.is_some() && card.details[0].starts_with("1 of ")).count()
        };
        assert_eq!(solved(&app), 0, "{kind}");

        app.wait(DAY_MS);
        app.press(&["Problems", "Missed problems"]);
        app.solve();
        app.press(&["Back"]);
        assert_eq!(solved(&app), 1, "{kind}");
    }
}

/// A player who has had a long run of successes or of misses at problems of this rating.
fn after_a_run(clean: bool, rating: u16) -> App {
    let attempt = json!({"problem": "000000000000", "day": "2026-01-01", "clean": clean, "rating": rating});
    with_coach_file(&json!({"version": 4, "attempts": vec![attempt; 20]}))
}

#[test]
fn the_problem_of_the_day_does_not_repeat_within_a_year_at_any_rating_even_as_that_moves() {
    // The lowest rating, one above every problem's, and one that falls and then rises.
    let players = vec![
        (after_a_run(false, 200), ..450, false),
        (after_a_run(true, 2400), ..u16::MAX, false),
        (App::new(), ..800, true),
    ];
    for (mut app, first_rating, is_moving) in players {
        let mut seen = BTreeSet::new();
        for day in 0..366 {
            app.press(&["Learn", "Problem of the day"]);
            let entry = app.problem();
            assert!(seen.insert(entry.id), "day {day} repeats {}", entry.id);
            assert!(day > 0 || first_rating.contains(&entry.rating), "{}", entry.rating);
            if is_moving && day < 3 {
                app.press(&["Show answer"]);
            } else if is_moving && day % 30 == 0 {
                app.solve();
            }
            app.wait(DAY_MS);
            app = app.restarted();
        }
    }
}

#[test]
fn the_problem_of_the_day_stays_once_opened_even_if_the_rules_change() {
    let mut app = opened("Problem of the day");
    let today = shown(&app);
    app.visit("/computer");
    app.press(&["Renju", "Back", "Learn", "Problem of the day"]);
    assert_eq!(shown(&app), today);
}

#[test]
fn the_rule_switch_filters_the_list_by_kind_and_changes_nothing_else() {
    let daily = shown(&opened("Problem of the day"));
    let mut app = App::after(&["Learn", "Problems", "Renju"]).restarted();
    app.press(&["Learn", "Problems", "Win now"]);
    assert_eq!(app.problem().rule, RuleSet::Renju);
    app.press(&["Back", "Problems for you"]);
    assert_eq!(app.problem().rule, RuleSet::ExactFive);
    app.press(&["Back", "Problem of the day"]);
    assert_eq!(shown(&app), daily);
    app.go_home();
    app.press(&["Play Pip"]);
    assert_eq!(app.board().subtitle, "Exactly five");
}

#[test]
fn the_hint_for_every_defence_says_only_what_is_on_the_board() {
    let mut broken_fours = 0;
    for entry in problems::all().iter().filter(|entry| entry.kind == Kind::OnlyDefence) {
        let problem = entry.problem().unwrap();
        let game = problem.game().unwrap();
        let attacker = problem.to_move.opponent();
        let mut app = opened_from_own_games(&problem);
        app.press(&["Hint"]);
        let is_five = game.board().wins(problem.rule, attacker, problem.answer);
        let kind = gomoku_coach::live_shapes(game.board(), problem.rule, attacker).first().map(|shape| shape.kind);
        let expected = match (kind, is_five) {
            (Some(ShapeKind::BrokenFour), true) => format!("{attacker:?} has a broken four. Where would it make five?"),
            (Some(ShapeKind::ClosedFour), true) => format!("{attacker:?} has a closed four. Where would it make five?"),
            (Some(ShapeKind::OpenThree), false) => format!("{attacker:?} has an open three."),
            (None, false) => format!("Ask what {attacker:?} would do with the move."),
            other => panic!("{other:?} in {}", entry.id),
        };
        assert_eq!(app.note(), expected, "{}", entry.id);
        broken_fours += usize::from(kind == Some(ShapeKind::BrokenFour));
    }
    assert!(broken_fours > 0);
}

#[test]
fn a_stored_answer_that_the_solver_cannot_confirm_is_not_shown() {
    let game = gomoku_rules::Game::parse(RuleSet::ExactFive, "a1 h8 a15 i8 o1 j8 o15 k8").unwrap();
    let mut app = opened_from_own_games(&Problem::new(Kind::Fours, &game, "g8".parse().unwrap()));
    app.press(&["Show answer"]);
    app.think();
    assert_eq!((app.status().detail.as_str(), app.stones()), ("The coach can prove no answer here.", 8));
}

#[test]
fn the_missed_problems_run_out_and_are_then_done_for_today() {
    let mut app = opened("Win now");
    for _ in 0..3 {
        app.press(&["Show answer"]);
        app.think();
        app.press(&["Next problem"]);
    }
    app.wait(DAY_MS);
    app.press(&["Back"]);
    assert_eq!(app.details("Missed problems"), ["3 problems to try again"]);
    app.press(&["Missed problems"]);
    // One that is missed again waits for tomorrow too.
    app.press(&["Show answer"]);
    app.think();
    for _ in 0..2 {
        app.press(&["Next problem"]);
        app.solve();
    }
    assert_eq!(app.command("Next problem"), None);
    app.press(&["Back"]);
    let card = app.card("Missed problems").unwrap();
    assert_eq!((card.details, card.state), (vec!["Done for today".to_owned()], CardState::Done));
    app.press(&["Missed problems"]);
    assert!(matches!(&app.rows()[0], PageRow::Empty { detail, .. } if detail == "The next comes back tomorrow."));
}

#[test]
fn a_restart_returns_to_the_same_problem_of_the_same_set() {
    for set in ["Problem of the day", "Problems for you", "Win now", "Trap Black"] {
        let app = opened(set);
        let resumed = app.resumed();
        assert_eq!((resumed.board().title, resumed.route()), (set.to_owned(), app.route()));
    }
}

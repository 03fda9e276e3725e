use std::collections::BTreeSet;

use gomoku_app::frame::{CardState, PageRow, Portrait};
use gomoku_app::{Action, Event, File, PlayerId};
use gomoku_coach::lessons;
use gomoku_rules::RuleSet;

use crate::harness::{App, BLACK_FIVE};

const WHITE_FIVE: &str = "a1 h8 a3 i8 a5 j8 a7 k8 a9 l8";
/// White is to move after an even opening, and the edges are empty.
const BLACK_FIVE_AFTER_OPENING: &str = "o15 a1 o13 b1 o11 c1 o9 d1 o7 e1";
const WHITE_FIVE_AFTER_OPENING: &str = "a1 o15 b1 o13 c1 o11 d1 o9 e1";

fn badge(app: &App) -> String {
    app.status().badge.unwrap_or_default()
}

/// The numbers in a badge like `Rating 612 (+112)`.
fn rating_and_change(app: &App) -> (i32, i32) {
    let badge = badge(app).replace('−', "-");
    let (rating, change) = badge.strip_prefix("Rating ").unwrap().trim_end_matches(')').split_once(" (").unwrap();
    (rating.parse().unwrap(), change.parse().unwrap())
}

/// What the Learn tab says of the path.
pub fn progress(app: &App) -> String {
    let mut app = app.restarted();
    app.visit("/learn");
    app.details("Your path").remove(0)
}

fn titles(app: &App) -> Vec<String> {
    app.cards().into_iter().map(|card| card.title).collect()
}

fn do_exercises(app: &mut App, lesson: usize) {
    for (card, exercise) in lessons::all()[lesson].exercises().enumerate() {
        app.act(Action::Press { command: app.cards()[card].command.clone() });
        app.play(&exercise.answers()[0].to_string());
        app.press(&["Done"]);
    }
}

#[test]
fn a_first_launch_is_one_tap_from_a_game_against_the_gentlest_opponent() {
    let mut app = App::new();
    assert_eq!(app.page().sections[0].title.as_deref(), Some("New to the game?"));
    assert_eq!(
        titles(&app)[..6],
        ["Play Pip", "Computer", "Same screen", "Online", "Played before?", "Tournament practice"]
    );
    assert_eq!(app.cards()[0].portrait, Some(Portrait::Rival { level: 1 }));
    app.press(&["Play Pip"]);
    app.play("h8 i9 h6");
    assert_eq!(app.seats(), ["You, Black", "Pip, White"]);
    assert_eq!(app.board().subtitle, "Exactly five");
    assert_eq!(app.search.unwrap().turn().unwrap().1.number(), 1);
}

#[test]
fn a_loss_leads_to_the_first_lesson_and_that_back_to_the_game() {
    let mut app = App::after(&["Play Pip"]);
    app.play(WHITE_FIVE);
    assert!(rating_and_change(&app).1 < 0);
    app.go_home();
    app.press(&["Lesson: How to play"]);
    assert_eq!(app.command("Play Pip"), None);
    do_exercises(&mut app, 0);
    app.press(&["Play Pip"]);
    assert_eq!((app.frame().place.depth, app.status().headline.as_str()), (1, "Your turn"));
}

#[test]
fn a_win_leads_through_the_next_rung_s_lesson_and_problems_to_the_next_opponent() {
    let mut app = App::after(&["Play Pip"]);
    app.play(BLACK_FIVE);
    assert_eq!(app.note(), "Your first win against Pip!");
    assert!(rating_and_change(&app).1 > 0 && app.command("Rematch").is_some());
    app.press(&["Next step"]);
    do_exercises(&mut app, 1);
    app.press(&["Problems: Win now"]);
    for solved in 0..3 {
        assert_eq!(app.board().subtitle, format!("{solved} of 3 solved · Exactly five"));
        app.solve();
        app.press(&[if solved < 2 { "Next problem" } else { "Next step" }]);
    }
    assert_eq!(app.seats()[1], "Mochi, White");
    assert!(app.restarted().card("Play Mochi").is_some());
    assert!(progress(&app).starts_with("1 of 13 beaten · Rating "));
}

#[test]
fn above_the_beginners_levels_the_path_begins_from_varied_even_openings_that_survive_a_restart() {
    assert_eq!(App::after(&["Learn", "Coco", "Play Coco"]).stones(), 0);
    let mut routes = BTreeSet::new();
    for later in 0..8 {
        let mut app = App::after(&["Experienced"]);
        app.wait(later);
        app.press(&["Play Rusty"]);
        routes.insert(app.route());
        let mut app = app.resumed();
        assert_eq!(app.stones(), 5);
        app.play(BLACK_FIVE_AFTER_OPENING);
        assert_eq!(app.note(), "Your first win against Rusty!");
        assert!(rating_and_change(&app).1 > 0);
    }
    assert!(routes.len() > 4, "{routes:?}");
}

#[test]
fn a_look_at_an_opponent_who_moves_first_says_why_there_are_stones_and_displaces_nothing() {
    let mut app = App::after(&["Experienced", "Same screen", "Start game"]);
    app.play("h8 h9");
    app.go_home();
    let continued = app.details("Continue");
    app.press(&["Play Rusty"]);
    app.play("o15");
    assert_eq!((app.stones(), app.note().as_str()), (6, "This game starts from an even opening."));
    let mut resumed = app.resumed();
    resumed.play("a1 o13 b1 o11 c1 o9 d1 o7 e1");
    assert_eq!(resumed.note(), "Your first win against Rusty!");
    app.go_home();
    assert_eq!(app.details("Continue"), continued);
    assert_eq!(app.disk.keys().filter(|file| matches!(file, File::Game(_))).count(), 1);
}

#[test]
fn a_strong_opponent_is_not_passed_by_the_first_move_alone() {
    let mut app = App::after(&["Experienced", "Computer", "Start game"]);
    app.play(BLACK_FIVE);
    assert_eq!(app.note(), "Black had a head start. To pass Rusty, win from an even opening.");
    assert!(rating_and_change(&app).1 > 0 && progress(&app).starts_with("0 of 7 beaten"));
    app.press(&["Even opening"]);
    app.play(BLACK_FIVE_AFTER_OPENING);
    assert!(progress(&app).starts_with("1 of 7 beaten"));

    let mut app = App::after(&["Experienced", "Computer", "White", "Start game"]);
    app.play(WHITE_FIVE);
    assert_eq!(app.note(), "Your first win against Rusty!");
}

#[test]
fn a_game_from_a_position_that_is_not_an_even_opening_is_not_rated() {
    let mut app = App::at("/game/new/renju/level-7/moves-h8-h9-i9-m14-i8");
    app.play(BLACK_FIVE_AFTER_OPENING);
    assert_eq!((badge(&app).as_str(), progress(&app).as_str()), ("", "0 of 13 beaten"));
}

#[test]
fn the_top_level_of_0_2_0_is_still_jade_and_a_win_against_it_is_worth_what_it_was() {
    let log = r#"{"version":3,"games":[{"game":1798182240000,"level":10,"colour":"black","won":true,"aided":false}]}"#;
    let mut app = App::over([(File::Coach(PlayerId::FIRST), log.into())].into());
    assert_eq!(progress(&app), "1 of 13 beaten · Rating 1183");
    app.press(&["Learn"]);
    assert_eq!(["Frost", "Jade"].map(|name| app.card(name).unwrap().state), [CardState::Plain, CardState::Done]);
}

#[test]
fn nothing_is_locked_and_a_club_player_goes_on_from_the_highest_win() {
    let mut app = App::after(&["Learn", "Sage", "Play Sage"]);
    app.play(BLACK_FIVE_AFTER_OPENING);
    assert!(rating_and_change(&app).0 > 1000);
    app.press(&["Back", "Back"]);
    assert_eq!(["Sage", "Amber"].map(|name| app.card(name).unwrap().state), [CardState::Done, CardState::Current]);
    app.press(&["Your path"]);
    assert_eq!(app.page().sections[0].title.as_deref(), Some("Level 9 · Amber"));
    assert!(app.command("Pip").is_some());
    app.press(&["Play Jade"]);
    app.play(BLACK_FIVE_AFTER_OPENING);
    app.go_home();
    assert_eq!(titles(&app)[..2], ["Play Jade", "Computer"]);
    app.press(&["Learn"]);
    assert!(
        app.rows().iter().any(|row| matches!(row, PageRow::Empty { headline, .. } if headline.contains("the top")))
    );
}

#[test]
fn a_hint_or_an_undo_keeps_a_game_out_of_the_rating_even_across_a_restart() {
    for help in ["Hint", "Undo"] {
        let mut app = App::after(&["Play Pip"]);
        app.play("h8 a1 i8 a2");
        app.press(&[help]);
        app.think();
        let mut app = app.restarted();
        app.press(&["Continue"]);
        app.play(if help == "Undo" { "i8 a2 j8 a3 k8 a4 l8" } else { "j8 a3 k8 a4 l8" });
        assert_eq!(badge(&app), "Not rated: you had help", "{help}");
        assert_eq!(progress(&app), "1 of 13 beaten");
    }
}

#[test]
fn undoing_a_loss_does_not_take_it_off_the_rating() {
    let mut app = App::after(&["Play Pip"]);
    app.play("h8 a1 i8 a2 j8 a3 k8 a4 o15 a5");
    let (rating, _) = rating_and_change(&app);
    app.press(&["Undo"]);
    app.play("l8");
    assert_eq!(progress(&app), format!("1 of 13 beaten · Rating {rating}"));
}

#[test]
fn each_rating_has_a_chart_once_it_has_a_result() {
    let mut app = App::at("/you");
    assert_eq!(app.rows().iter().filter(|row| matches!(row, PageRow::Empty { .. })).count(), 2);
    app.press(&["Play", "Play Pip"]);
    app.play(BLACK_FIVE);
    app.press(&["Rematch"]);
    app.play(WHITE_FIVE);
    let (rating, _) = rating_and_change(&app);
    app.press(&["Back", "You"]);
    let chart =
        app.rows().into_iter().find_map(|row| if let PageRow::Chart { chart } = row { Some(chart) } else { None });
    let chart = chart.unwrap();
    assert_eq!(
        (chart.headline.clone(), chart.caption.as_str()),
        (Some(rating.to_string()), "Your rating over 2 games")
    );
    let [start, won, lost] = chart.plot.values[..] else { panic!("{:?}", chart.plot) };
    assert!(0.0 <= lost && lost < start && start < won && won <= 1.0, "{:?}", chart.plot);
}

#[test]
fn the_commonest_mistake_of_reviewed_games_leads_to_its_lesson_and_its_problems() {
    let mut app = App::after(&["Play Pip"]);
    app.play(WHITE_FIVE);
    for _ in 0..2 {
        app.press(&["Review"]);
        app.think();
        let advice = "Leaving a four or an open three unblocked: ";
        let is_advice = |row: &PageRow| matches!(row, PageRow::Paragraph { text } if text.starts_with(advice) && text.ends_with("the game you reviewed."));
        assert!(app.rows().iter().any(is_advice), "{:?}", app.rows().last_chunk::<3>());
        app.press(&["Problems: The only defence"]);
        assert_eq!(app.board().title, "The only defence");
        app.press(&["Back", "Back"]);
    }
    let mut app = app.restarted();
    app.press(&["You", "Lesson: Five common mistakes"]);
    assert_eq!(app.page().title, "5. Five common mistakes");
}

#[test]
fn an_experienced_player_is_offered_a_strong_opponent_under_renju_and_problems_to_match() {
    let mut app = App::after(&["Experienced"]).restarted();
    assert_eq!(app.command("Experienced"), None);
    for (start, moves) in [(&["Play Rusty"][..], ""), (&["Computer", "Start game"], "h8")] {
        let mut app = app.restarted();
        app.press(start);
        app.play(moves);
        let search = app.search.unwrap();
        let (game, level) = search.turn().unwrap();
        assert_eq!((game.rule(), level.number()), (RuleSet::Renju, 7), "{start:?}");
    }
    for set in ["Problem of the day", "Problems for you"] {
        app.visit("/learn");
        app.press(&[set]);
        assert!(app.problem().rule == RuleSet::Renju && app.problem().rating > 1400, "{:?}", app.problem());
    }

    // Not even a loss leads to the chick or the first lesson.
    app.visit("/");
    app.press(&["Play Rusty"]);
    app.play(WHITE_FIVE_AFTER_OPENING);
    for route in ["/", "/learn", "/path", "/you"] {
        app.visit(route);
        let is_for_newcomers = |title: &String| title.contains("Pip") || title == "Lesson: How to play";
        assert!(!titles(&app).iter().any(is_for_newcomers), "{route}: {:?}", titles(&app));
    }
    app.press(&["I’m new", "Play", "Play Pip"]);
    assert_eq!(app.board().subtitle, "Exactly five");
}

#[test]
fn the_question_is_asked_once_and_never_of_somebody_who_has_played() {
    assert_eq!(App::after(&["I’m new"]).restarted().command("Experienced"), None);
    let mut app = App::after(&["Same screen", "Start game"]);
    app.play("h8");
    assert_eq!(app.restarted().command("Experienced"), None);
    assert_eq!(titles(&app.restarted())[..3], ["Continue", "Play Pip", "Computer"]);
}

#[test]
fn a_second_tap_on_an_answer_does_not_start_the_game_that_moves_up_under_it() {
    let mut app = App::new();
    app.look();
    app.tap_after(0, "I’m new");
    app.tap_after(160, "Play Pip");
    assert_eq!(app.route(), "/");
}

#[test]
fn a_restart_after_a_crash_does_not_return_to_the_screen_that_crashed() {
    let mut app = App::at("/lesson/3");
    app.send(Event::Crashed("a fault".into()));
    assert_eq!(app.page().title, "Something went wrong");
    let mut reloaded = app.restarted();
    reloaded.visit(&app.route());
    for app in [&app.resumed(), &reloaded] {
        assert_eq!((app.page().title.as_str(), app.frame().place.depth), ("Gomoku", 0));
    }
}

#[test]
fn the_history_has_faces_and_results_and_stays_in_view_while_it_is_read_again() {
    let mut app = App::after(&["Play Pip"]);
    app.play(BLACK_FIVE);
    app.press(&["Rematch"]);
    app.play(WHITE_FIVE);
    app.visit("/history");
    let cards = app.cards();
    assert!(cards.iter().all(|card| card.portrait == Some(Portrait::Rival { level: 1 })));
    assert_eq!(cards.iter().map(|card| card.state).collect::<Vec<_>>(), [CardState::Plain, CardState::Done]);
    app.act(Action::Press { command: cards[1].command.clone() });
    assert_eq!(app.stones(), 9);
    app.held = Some(Vec::new());
    app.act(Action::Back);
    assert_eq!(app.cards(), cards);
}

#[test]
fn an_address_that_names_nothing_leaves_the_player_on_a_screen_above_it() {
    let problem = gomoku_coach::problems::all()[0].id;
    for (address, reached) in [
        ("/path/14".to_owned(), "/"),
        ("/lesson/0/exercise/99".to_owned(), "/lesson/0"),
        ("/problem/rated/000000000000".to_owned(), "/learn"),
        (format!("/problem/trap/{problem}"), "/learn"),
        (format!("/problem/daily.2026-01-01/{problem}"), "/learn"),
        ("/homework/who".to_owned(), "/"),
        ("/homework/7/pupil/1/0".to_owned(), "/homework"),
        ("/homework/check/renju.b.h8.h8".to_owned(), "/homework"),
    ] {
        assert_eq!(App::at(&address).route(), reached, "{address}");
    }
}

#[test]
fn continue_gives_the_score_of_a_rematch_that_has_not_begun() {
    let mut app = App::after(&["Same screen", "Start game"]);
    app.play(BLACK_FIVE);
    app.press(&["Rematch", "Back"]);
    assert_eq!(app.details("Continue")[1], "Rematch · 1–0");
}

use gomoku_app::Action;
use gomoku_app::frame::{CardState, PageRow};
use gomoku_coach::lessons;

use crate::harness::{App, BLACK_FIVE};

const WHITE_FIVE: &str = "a1 h8 a3 i8 a5 j8 a7 k8 a9 l8";

fn badge(app: &App) -> String {
    app.status().badge.unwrap_or_default()
}

/// The numbers in a badge like `Rating 612 (+112)`.
fn rating_and_change(app: &App) -> (i32, i32) {
    let badge = badge(app).replace('−', "-");
    let (rating, change) = badge.strip_prefix("Rating ").unwrap().trim_end_matches(')').split_once(" (").unwrap();
    (rating.parse().unwrap(), change.parse().unwrap())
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
    assert_eq!((app.home().next_heading.as_str(), app.home().next.title.as_str()), ("Start here", "Play Pip"));
    app.press(&["Play Pip"]);
    app.play("h8 i9 h6");
    assert_eq!(
        (app.seats(), app.board().subtitle),
        (vec!["You, Black".into(), "Pip, White".into()], "Exactly five".into())
    );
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
    let home = app.restarted().home();
    assert!(home.next.title == "Play Mochi" && home.path.details[0].starts_with("1 of 10 beaten · Rating "));
}

#[test]
fn nothing_is_locked_and_a_club_player_goes_on_from_the_highest_win() {
    let mut app = App::after(&["Your path", "Play Sage"]);
    app.play(BLACK_FIVE);
    assert!(rating_and_change(&app).0 > 1000);
    app.press(&["Back"]);
    assert_eq!(app.page().sections[1].title.as_deref(), Some("Level 9"));
    assert!(app.command("Play Pip").is_some());
    app.press(&["Play Jade"]);
    app.play(BLACK_FIVE);
    app.go_home();
    assert_eq!(app.home().next.title, "Problems for you");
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
        app.go_home();
        assert_eq!(app.home().path.details, ["1 of 10 beaten"]);
    }
}

#[test]
fn undoing_a_loss_does_not_take_it_off_the_rating() {
    let mut app = App::after(&["Play Pip"]);
    app.play("h8 a1 i8 a2 j8 a3 k8 a4 o15 a5");
    let (rating, _) = rating_and_change(&app);
    app.press(&["Undo"]);
    app.play("l8");
    app.go_home();
    assert_eq!(app.home().path.details, [format!("1 of 10 beaten · Rating {rating}")]);
}

#[test]
fn each_rating_has_a_chart_once_it_has_a_result() {
    let mut app = App::after(&["Your path", "Ratings"]);
    assert!(matches!(app.rows()[1..], [PageRow::Empty { .. }, PageRow::Empty { .. }]));
    app.press(&["Ladder", "Play Pip"]);
    app.play(BLACK_FIVE);
    app.press(&["Rematch"]);
    app.play(WHITE_FIVE);
    let (rating, _) = rating_and_change(&app);
    app.press(&["Back", "Ratings"]);
    let PageRow::Chart { chart } = &app.rows()[1] else { panic!("no chart") };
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
    app.press(&["Your path", "Ratings", "Lesson: Five common mistakes"]);
    assert_eq!(app.page().title, "5. Five common mistakes");
}

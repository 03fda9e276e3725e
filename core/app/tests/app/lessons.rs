mod figures;
mod tries;

use gomoku_app::frame::{Card, CardState, PageRow};
use gomoku_app::{Action, Device};
use gomoku_coach::lessons;

use crate::harness::App;

/// The tiles of the lessons on the Learn tab, or the cards of a lesson's exercises.
fn cards(app: &App) -> Vec<Card> {
    let Some(pane) = app.page().panes.into_iter().find(|pane| pane.id == "lessons") else { return app.cards() };
    let PageRow::Tiles { tiles } = &pane.sections[0].rows[0] else { panic!("no tiles in {pane:?}") };
    tiles.cards.clone()
}

fn open(app: &mut App, card: usize) {
    app.act(Action::Press { command: cards(app)[card].command.clone() });
}

#[test]
fn every_lesson_reads_and_every_exercise_is_solved_in_every_language() {
    for locale in ["en", "zh-HK", "zh-CN"] {
        let mut app = App::after(&["Learn"]);
        app.act(Action::Configure { device: Device { locales: vec![locale.into()], utc_offset_seconds: 0 } });
        assert_eq!(cards(&app).iter().filter(|card| card.thumbnail.is_some()).count(), 14);
        for (number, lesson) in lessons::all().iter().enumerate() {
            open(&mut app, number);
            assert!(app.rows().iter().any(|row| matches!(row, PageRow::Figures { .. })));
            for (card, exercise) in lesson.exercises().enumerate() {
                open(&mut app, card);
                app.play(&exercise.answers()[0].to_string());
                assert!(app.status().tone.is_over(), "{}", exercise.prompt);
                app.act(Action::Back);
            }
            app.act(Action::Back);
        }
        let mut app = app.restarted();
        app.press(&["Learn"]);
        assert!(cards(&app).iter().all(|card| card.state == CardState::Done && card.progress == Some(1.0)));
    }
}

#[test]
fn a_wrong_try_is_answered_and_a_shown_answer_earns_nothing() {
    let mut app = App::after(&["Learn"]);
    open(&mut app, 4);
    open(&mut app, 0);
    let stones = app.stones();
    app.play("o15");
    app.think();
    assert_eq!(app.status().headline, "Not that one");
    assert!(app.stones() > stones + 1, "{:?}", app.status());
    app.press(&["Try again", "Show answer"]);
    assert_eq!(app.stones(), stones + 1);
    app.press(&["Before"]);
    assert_eq!((app.stones(), app.board().diagram.marks.len()), (stones, 1));
    app.press(&["After", "Done"]);
    assert_eq!(app.cards()[0].state, CardState::Current);
}

#[test]
fn a_wrong_try_in_the_first_lesson_is_told_what_to_look_for() {
    let mut app = App::after(&["Learn"]);
    open(&mut app, 0);
    open(&mut app, 0);
    app.play("a1");
    app.think();
    assert_eq!(app.status().detail, "a1 does not make five. Look for four of your stones on one line.");
}

#[test]
fn a_figure_beside_the_edge_of_the_board_shows_the_edge() {
    let mut app = App::after(&["Learn"]);
    open(&mut app, 2);
    let figures =
        app.rows().into_iter().flat_map(|row| if let PageRow::Figures { figures } = row { figures } else { vec![] });
    let ends: Vec<_> = figures.map(|figure| (figure.diagram.grid.ends.left, figure.diagram.grid.xs[0])).collect();
    assert!(ends.iter().any(|(end, first)| (end - first).abs() < 1e-6) && ends.iter().any(|(end, _)| *end < 1e-6));
}

#[test]
fn an_exercise_survives_a_restart_and_returns_to_its_place_in_the_lesson() {
    let section_ids = |app: &App| app.page().sections.into_iter().map(|section| section.id).collect::<Vec<_>>();
    let mut app = App::at("/lesson/6");
    assert!(app.page().is_prose);
    let key = app.frame().place.key;
    let sections = section_ids(&app);
    open(&mut app, 3);
    let mut resumed = app.resumed();
    assert_eq!(resumed.board().diagram, app.board().diagram);
    resumed.act(Action::Back);
    assert_eq!(resumed.route(), "/lesson/6");

    app.play(&lessons::all()[6].exercises().nth(3).unwrap().answers()[0].to_string());
    app.press(&["Done"]);
    assert_eq!(app.frame().place.key, key, "a shell keeps the scroll position for as long as the key stays");
    assert_eq!(section_ids(&app), sections);
}

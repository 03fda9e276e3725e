//! Routes, and the place that a killed app or a reloaded page returns to.

use gomoku_app::{Action, File};

use crate::harness::{App, DAY_MS};

const SAVED: &[u8] = include_bytes!("../../../../tests/frozen/0.3.0/files/place.json");

fn routes_back(mut app: App) -> Vec<String> {
    let mut routes = vec![app.route()];
    while app.frame().back.is_some() {
        app.act(Action::Back);
        routes.push(app.route());
    }
    routes
}

#[test]
fn a_screen_that_is_opened_by_its_address_has_its_parents_under_it() {
    assert_eq!(routes_back(App::at("/settings")), ["/settings", "/you", "/"]);
    assert_eq!(routes_back(App::at("/openings")), ["/openings", "/tournament", "/"]);
}

#[test]
fn an_address_that_names_nothing_leads_to_the_nearest_screen_that_exists() {
    for (wanted, nearest) in [("/nonsense", "/"), ("/lesson/999", "/learn"), ("/replay/5", "/history"), ("", "/")] {
        assert_eq!(App::at(wanted).route(), nearest, "{wanted}");
    }
}

#[test]
fn a_reload_brings_back_the_screens_that_were_really_underneath() {
    let mut app = App::after(&["Same screen", "Start game"]);
    app.play("h8");
    let game = app.route();
    app.press(&["Settings"]);
    let mut reloaded = app.restarted();
    reloaded.visit("/settings");
    assert_eq!(routes_back(reloaded), ["/settings", &game, "/"]);
}

#[test]
fn a_phone_returns_to_its_place_on_the_same_day_but_not_on_the_next() {
    let mut app = App::at("/rules");
    assert_eq!(app.resumed().route(), "/rules");
    app.now += DAY_MS;
    assert_eq!(app.resumed().route(), "/");
}

#[test]
fn a_place_that_has_been_left_for_the_first_screen_is_not_returned_to() {
    let mut app = App::at("/rules").resumed();
    app.go_home();
    assert_eq!(app.resumed().route(), "/");
}

#[test]
fn version_1_opens_with_its_text_and_a_damaged_file_is_passed_over() {
    let mut app = App::new();
    app.place = Some(SAVED.into());
    let resumed = app.resumed();
    assert_eq!(resumed.route(), "/players");
    assert!(resumed.fields().iter().any(|field| field.value == "陳大"), "{:?}", resumed.fields());

    app.place = Some(SAVED[..20].into());
    let resumed = app.resumed();
    assert_eq!((resumed.route().as_str(), resumed.notice().as_str()), ("/", ""));
}

#[test]
fn text_is_forgotten_with_its_screen() {
    let mut app = App::at("/players");
    let field = app.fields().into_iter().find(|field| field.id == "player-name").unwrap();
    app.type_in(&field.label, "Mei");
    assert_eq!(app.field(&field.label).value, "Mei");
    app.press(&["Back", "Players"]);
    assert_eq!(app.field(&field.label).value, field.value);
}

#[test]
fn going_forward_keeps_the_screens_that_are_open() {
    let mut app = App::after(&["Same screen", "Start game", "Settings"]);
    let game = routes_back(app.resumed())[1].clone();
    app.visit("/settings");
    assert_eq!(routes_back(app), ["/settings", &game, "/"]);
}

#[test]
fn a_place_that_cannot_be_saved_is_no_trouble() {
    let mut app = App::new();
    app.read_only = true;
    app.press(&["You", "Rules", "Back", "Back"]);
    assert!(app.model.is_at_rest());
}

#[test]
fn the_last_run_s_text_does_not_come_back_over_what_has_been_done_since() {
    let mut app = App::at("/players");
    app.act(Action::Type { field: "player-name".into(), text: "Mei".into() });
    let mut app = app.restarted();
    app.press(&["You"]);
    app.visit("/players");
    assert!(app.fields().iter().all(|field| field.value != "Mei"));
}

#[test]
fn an_address_cannot_reopen_an_online_game_for_play() {
    let game = r#"{"version":4,"started":"2026-12-25T15:04:00+08:00","rule":"renju","moves":"h8 h9","resigned":"black",
        "opponent":{"kind":"online"},"name":"Bob","near":"black","earlier":{"near":0,"far":0}}"#;
    let mut app = App::over([(File::named("5.json").unwrap(), game.into())].into());
    app.visit("/game/5");
    assert!(app.route().starts_with("/replay/5"), "{}", app.route());
    assert_eq!(app.command("Undo"), None);
}

#[test]
fn a_game_that_an_address_has_made_up_is_neither_rated_nor_counted_among_the_player_s_mistakes() {
    let mut app = App::at("/game/new/renju/level-10/white/first-white");
    app.play("h8 a1 i8 a3 j8 a5 k8 a7 l8");
    assert_eq!((app.status().headline.as_str(), app.status().badge), ("You won", None));

    let mut app = App::at("/review/renju/level-3/moves-h8-i9-j10");
    app.think();
    assert!(app.route().starts_with("/review/") && app.disk.is_empty(), "{:?}", app.disk.keys());
}

#[test]
fn an_address_cannot_bring_back_the_problem_of_a_day_that_was_left_unsolved() {
    let mut app = App::after(&["Learn", "Problem of the day"]);
    let route = app.route();
    app.now += 2 * DAY_MS;
    let mut app = app.restarted();
    app.visit(&route);
    assert_eq!(app.route(), "/learn");
}

use std::collections::BTreeMap;

use gomoku_app::frame::CardState;
use gomoku_app::{Action, File};

use crate::harness::{App, BLACK_FIVE, assert_keeps_fields};
use crate::path::progress;

fn player(app: &App) -> String {
    app.page().player.unwrap().title
}

fn add(app: &mut App, name: &str) {
    app.press(&[&player(app)]);
    app.submit("Add", name);
}

fn switch_to(app: &mut App, name: &str) {
    app.go_home();
    app.press(&[&player(app), name]);
}

fn complaint(app: &App) -> Option<String> {
    app.fields().into_iter().find_map(|field| field.remark)
}

/// The first player has beaten Pip, and 陳大文 has a game and a study under way.
fn family() -> App {
    let mut app = App::after(&["Play Pip"]);
    app.play(BLACK_FIVE);
    app.go_home();
    add(&mut app, " 陳大文 ");
    app.press(&["Same screen", "Start game"]);
    app.play("h8 h9");
    app.import("club.txt", "h8 i9 j9");
    app.go_home();
    app
}

#[test]
fn each_player_has_their_own_path_games_and_studies() {
    let mut app = family().restarted();
    assert!(player(&app) == "陳大文" && app.card("Play Pip").is_some());
    app.press(&["You", "History"]);
    assert_eq!(app.cards().into_iter().map(|card| card.title).collect::<Vec<_>>(), ["Unfinished"]);
    app.press(&["Back", "Study", "club"]);

    switch_to(&mut app, "Player 1");
    assert!(app.card("Continue").is_none() && progress(&app).starts_with("1 of 13"));
    app.press(&["Study"]);
    assert_eq!(app.command("club"), None);
    app.press(&["Back", "You", "History"]);
    assert_eq!(app.cards().iter().map(|card| card.state).collect::<Vec<_>>(), [CardState::Done]);

    switch_to(&mut app, "陳大文");
    app.press(&["Continue"]);
    assert_eq!(app.stones(), 2);
}

#[test]
fn a_tap_that_comes_while_a_player_s_files_are_loading_waits_for_them() {
    let mut app = family();
    let learn = app.command("Learn").unwrap();
    app.press(&["陳大文"]);
    app.held = Some(Vec::new());
    app.press(&["Player 1"]);
    app.act(Action::Press { command: learn });
    assert!(app.model.view().is_none());
    app.release_all();
    assert!(app.details("Your path")[0].starts_with("1 of 13"), "the first player has beaten Pip");
}

#[test]
fn removing_a_player_deletes_their_files_and_nobody_else_s() {
    let mut app = family();
    let others: Vec<_> = app.disk.keys().copied().filter(|file| !file.to_string().starts_with("player-1-")).collect();
    assert_eq!(app.disk.len() - others.len(), 3, "their progress, game and study");
    app.press(&["陳大文", "Remove this player", "Cancel", "Remove this player", "Remove"]);
    assert_eq!((player(&app).as_str(), app.disk.keys().copied().collect::<Vec<_>>()), ("Player 1", others));
    app.press(&["Player 1"]);
    assert_eq!(app.command("Remove this player"), None);
    app.submit("Add", "Mei");
    app.press(&["Play Pip"]);
    app.play("h8");
    assert!(app.disk.contains_key(&File::named("player-2-progress.json").unwrap()), "an id is not used again");
}

#[test]
fn a_name_that_is_blank_taken_or_one_too_many_is_refused_with_the_reason() {
    let mut app = App::after(&["Player 1"]);
    app.type_in("Your name", "Mum");
    for (name, reason) in [(" ", "Enter a name."), ("MUM", "There is already a player called MUM.")] {
        app.submit("Add", name);
        assert_eq!(complaint(&app).as_deref(), Some(reason));
    }
    app.go_home();
    (1..=60).for_each(|number| add(&mut app, &format!("Pupil {number}")));
    assert_eq!(complaint(&app).as_deref(), Some("A device has room for 60 players."));
}

#[test]
fn the_files_of_several_players_open_whole() {
    macro_rules! frozen {
        ($file:literal, $name:literal) => {
            (
                File::named($file).unwrap(),
                include_bytes!(concat!("../../../../tests/frozen/0.2.0/files/", $name)).to_vec(),
            )
        };
    }
    let frozen = BTreeMap::from([
        frozen!("players.json", "players-1.json"),
        frozen!("settings.json", "settings-3.json"),
        frozen!("player-2-coach.json", "coach-3.json"),
        frozen!("player-2-progress.json", "progress-1-second-player.json"),
        frozen!("player-2-1798182240000.json", "game-3.json"),
    ]);
    let mut app = App::over(frozen.clone());
    assert_eq!((player(&app).as_str(), app.notice().as_str()), ("Mei", ""));
    assert_eq!(app.command("Experienced"), None);
    assert!(progress(&app).starts_with("1 of 13 beaten · Rating"), "{}", progress(&app));
    app.press(&["Learn"]);
    assert_eq!(app.details("Problem of the day"), ["2 days in a row"]);
    app.press(&["Play", "Continue"]);
    assert_eq!((app.stones(), app.command("Undo")), (2, None));
    app.visit("/settings");
    app.press(&["Sound", "Sound", "Back", "Problems: Win by fours"]);
    assert_keeps_fields(&frozen[&File::Settings], &app.disk[&File::Settings]);
    assert!(app.work().iter().all(|(file, contents)| *file == File::Settings || frozen.get(file) == Some(contents)));
    app.assert_logs_all_of(&frozen[&File::named("player-2-coach.json").unwrap()]);
    app.visit("/players");
    for name in ["May", "Mei"] {
        app.type_in("Your name", name);
    }
    assert_keeps_fields(&frozen[&File::Players], &app.disk[&File::Players]);
}

#[test]
fn each_player_answers_for_themselves_and_gets_back_the_opponent_and_rules_that_they_chose() {
    let computer_game = |app: &App| {
        let mut app = app.restarted();
        app.press(&["Computer", "Start game"]);
        (app.seats().remove(1), app.board().subtitle == "Exactly five")
    };
    let mut app = App::after(&["Experienced"]);
    add(&mut app, "Mei");
    assert!(app.command("Experienced").is_some() && app.card("Play Pip").is_some());
    assert_eq!(computer_game(&app), ("Pip, White".to_owned(), true));
    let mut app = app.restarted();
    switch_to(&mut app, "Player 1");
    assert!(app.card("Play Rusty").is_some());
    assert_eq!(computer_game(&app), ("Rusty, White".to_owned(), false));
}

#[test]
fn a_name_is_saved_as_it_is_typed_and_one_that_is_refused_says_why_even_after_a_restart() {
    let mut app = family();
    app.press(&["陳大文"]);
    app.type_in("New player’s name", "Be");
    app.type_in("Your name", "Ann ");
    assert_eq!((player(&app.restarted()).as_str(), app.field("Your name").value.as_str()), ("Ann", "Ann "));
    app.type_in("Your name", "player 1");
    let app = app.resumed();
    assert_eq!(complaint(&app).as_deref(), Some("There is already a player called player 1."));
    assert!(app.card("Ann").is_some() && app.field("New player’s name").value == "Be");
}

#[test]
fn the_sample_of_version_2_opens_whole_with_its_unclaimed_homework() {
    let sample = include_bytes!("../../../../tests/frozen/0.3.0/files/players-2.json");
    let mut app = App::over(BTreeMap::from([(File::Players, sample.to_vec())]));
    app.press(&["Mei"]);
    for name in ["May", "Mei"] {
        app.type_in("Your name", name);
    }
    assert_eq!(app.disk[&File::Players], sample);
    app.press(&["Back", "Who is working?", "Player 1"]);
    assert_eq!(app.page().title, "Week 1");
}

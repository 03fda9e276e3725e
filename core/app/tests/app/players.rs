use std::collections::BTreeMap;

use gomoku_app::frame::PageRow;
use gomoku_app::{Action, File};

use crate::harness::{App, BLACK_FIVE};

fn add(app: &mut App, name: &str) {
    app.press(&[&app.home().player.title]);
    app.submit("Add", name);
}

fn switch_to(app: &mut App, name: &str) {
    app.go_home();
    app.press(&[&app.home().player.title, name]);
}

fn complaint(app: &App) -> Option<String> {
    app.rows().into_iter().find_map(|row| if let PageRow::Field { field } = row { field.remark } else { None })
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
    let home = app.home();
    assert_eq!((home.player.title.as_str(), home.next.title.as_str()), ("陳大文", "Play Pip"));
    app.press(&["You", "History"]);
    assert!(app.command("Unfinished").is_some() && app.command("You win").is_none());
    app.press(&["Back", "Study", "club"]);

    switch_to(&mut app, "Player 1");
    assert!(app.home().resume.is_none() && app.home().path.details[0].starts_with("1 of 10"));
    app.press(&["Study"]);
    assert_eq!(app.command("club"), None);
    app.press(&["Back", "You", "History", "You win"]);

    switch_to(&mut app, "陳大文");
    app.press(&["Continue"]);
    assert_eq!(app.stones(), 2);
}

#[test]
fn a_tap_that_comes_while_a_player_s_files_are_loading_waits_for_them() {
    let mut app = family();
    let next = app.home().next.command;
    app.press(&["陳大文"]);
    app.held = Some(Vec::new());
    app.press(&["Player 1"]);
    app.act(Action::Press { command: next });
    assert!(app.model.view().is_none());
    app.release_all();
    assert!(app.page().title.starts_with("2. "), "the first player's next step is the second lesson");
}

#[test]
fn removing_a_player_deletes_their_files_and_nobody_else_s() {
    let mut app = family();
    let others: Vec<_> = app.disk.keys().copied().filter(|file| !file.to_string().starts_with("player-1-")).collect();
    assert_eq!(app.disk.len() - others.len(), 3, "their progress, game and study");
    app.press(&["陳大文", "Remove this player", "Cancel", "Remove this player", "Remove"]);
    assert_eq!((app.home().player.title.as_str(), app.disk.keys().copied().collect::<Vec<_>>()), ("Player 1", others));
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
    app.submit("Save", "Mum");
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
    let home = app.home();
    assert_eq!((home.player.title.as_str(), app.notice().as_str()), ("Mei", ""));
    assert!(home.path.details[0].starts_with("1 of 10 beaten · Rating"), "{:?}", home.path);
    assert_eq!(home.modes[4].details, ["2 days in a row"]);
    app.press(&["Continue"]);
    assert_eq!((app.stones(), app.command("Undo")), (2, None));
    app.press(&["Settings", "Sound", "Sound", "Back", "Back", "Your path", "Ratings", "Problems: Win by fours"]);
    app.go_home();
    app.press(&["Mei"]);
    for name in ["May", "Mei"] {
        app.submit("Save", name);
    }
    assert_eq!(app.disk, frozen);

    // Writing the coach's file again adds to it, and drops nothing.
    app.go_home();
    app.press(&["Problem of the day", "Show answer"]);
    let file = File::named("player-2-coach.json").unwrap();
    let [before, mut after]: [serde_json::Value; 2] =
        [&frozen, &app.disk].map(|it| serde_json::from_slice(&it[&file]).unwrap());
    after["attempts"].as_array_mut().unwrap().pop();
    for added in ["opened_dailies", "revealed"] {
        assert!(after.as_object_mut().unwrap().remove(added).is_some(), "{added}");
    }
    after["version"] = 3.into();
    assert_eq!(after, before);
}

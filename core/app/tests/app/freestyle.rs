use std::collections::BTreeMap;

use gomoku_app::frame::Tone;
use gomoku_app::{File, PlayerId};
use gomoku_rules::RuleSet;

use crate::harness::{App, assert_keeps_fields};

const BLACK_SIX: &str = "e8 f9 f8 g7 g8 i9 i8 i7 j8 h10 h8";

macro_rules! frozen {
    ($name:literal) => {
        include_bytes!(concat!("../../../../tests/frozen/0.2.0/files/", $name)).to_vec()
    };
}

#[test]
fn six_wins() {
    let mut app = App::after(&["Same screen", "Freestyle", "Start game"]);
    app.play(BLACK_SIX);
    assert_eq!((app.status().headline.as_str(), app.status().note), ("Black wins", None));
    assert_eq!(app.status().detail, "Black made 6 in a row. Five or more wins.");
}

#[test]
fn the_computer_blocks_a_six_and_a_hint_makes_one() {
    let mut app = App::after(&["Computer", "Freestyle", "Coco", "Start game"]);
    app.play("e8 f9 f8 g7 g8 i9 i8 i7 j8");
    app.think();
    assert_eq!(app.status().detail, "Coco played h8.");
    app.press(&["Undo"]);
    app.play("j8 h10");
    app.press(&["Hint"]);
    app.think();
    assert!(app.note().contains("five"), "{}", app.note());
}

#[test]
fn problems_stay_with_exactly_five() {
    let mut app = App::after(&["Computer", "Freestyle", "Back", "Learn", "Problems"]);
    assert_eq!(app.command("Freestyle"), None);
    app.press(&["Problem of the day"]);
    assert_eq!(app.problem().rule, RuleSet::ExactFive);
}

#[test]
fn version_2_files_open_whole() {
    let mut frozen = BTreeMap::from([
        (File::Settings, frozen!("settings-2.json")),
        (File::Coach(PlayerId::FIRST), frozen!("coach-2.json")),
        (File::named("1.json").unwrap(), frozen!("game-2.json")),
        (File::named("study-2.json").unwrap(), frozen!("study-2.json")),
    ]);
    let mut app = App::over(frozen.clone());
    app.visit("/history");
    app.press(&["Black wins"]);
    assert_eq!((app.stones(), app.board().subtitle.as_str()), (11, "Freestyle"));
    app.visit("/study");
    app.press(&["club", "Previous move"]);
    assert_eq!((app.field("Comment").value.as_str(), app.board().subtitle.as_str()), ("The centre", "Freestyle"));
    app.type_in("Comment", "The centre!");
    app.type_in("Comment", "The centre");
    app.visit("/settings");
    app.press(&["Sound", "Sound"]);
    app.assert_logs_all_of(&frozen.remove(&File::Coach(PlayerId::FIRST)).unwrap());
    for (file, before) in &frozen {
        assert_keeps_fields(before, &app.disk[file]);
    }
    app.visit("/learn");
    app.press(&["From your games"]);
    app.play("h8");
    app.think();
    assert_eq!(app.status().tone, Tone::Won);
}

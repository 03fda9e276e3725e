//! Setting up a position.

use super::{open_latest, shared_as};
use crate::harness::App;

#[test]
fn a_position_is_set_up_and_played_on_against_the_computer() {
    let mut app = App::after(&["Study", "Set up a position"]);
    for point in ["h8", "h9", "a1", "a1"] {
        app.tap(point);
    }
    app.press(&["Place White"]);
    for point in ["c3", "c4", "c5"] {
        app.tap(point);
    }
    app.press(&["White to play", "Done"]);
    assert_eq!((app.stones(), app.status().headline.as_str()), (5, "White to play"));
    app.press(&["Play on from here"]);
    app.play("c6 c7");
    let mut app = app.restarted();
    app.press(&["Continue"]);
    app.play("c2");
    assert_eq!((app.status().headline.as_str(), app.stones()), ("You won", 8));
}

#[test]
fn a_position_with_two_winners_is_refused() {
    let mut app = App::at("/arrange/board/exact-five");
    (1..=5).for_each(|row| app.tap(&format!("a{row}")));
    app.press(&["Place White"]);
    (1..=5).for_each(|row| app.tap(&format!("c{row}")));
    assert_eq!((app.command("Done"), app.status().detail.starts_with("Both sides have five")), (None, true));
}

fn arranged() -> App {
    let mut app = App::at("/arrange/board/exact-five");
    app.tap("h8");
    app.tap("a15");
    app.press(&["Place White"]);
    app.tap("h9");
    app.press(&["White to play"]);
    app
}

#[test]
fn a_position_that_is_being_set_up_is_kept_as_one_study() {
    for way_out in [["Back"].as_slice(), &["Done", "Back"]] {
        let mut app = arranged();
        app.press(way_out);
        assert_eq!(app.disk.len(), 1);
        open_latest(&mut app);
        assert!(shared_as(&mut app, "SGF file").ends_with("AB[hh][aa]AW[hg]PL[W])"));
    }
}

#[test]
fn clearing_a_position_is_asked_about() {
    let mut app = arranged();
    app.press(&["Clear", "Keep the stones"]);
    assert_eq!((app.stones(), app.disk.len()), (3, 1));
    app.press(&["Clear", "Clear"]);
    assert_eq!((app.stones(), app.work().len()), (0, 0));
}

#[test]
fn a_restart_brings_back_the_position_that_was_being_set_up_and_the_colour_in_hand() {
    let mut app = arranged().resumed();
    app.tap("c3");
    assert_eq!(app.status().headline, "2 black, 2 white");
    app.press(&["Done"]);
    assert_eq!((app.status().headline.as_str(), app.disk.len()), ("White to play", 1));
}

#[test]
fn editing_a_set_up_changes_its_own_study_and_keeps_its_moves_and_notes() {
    let mut app = arranged();
    app.press(&["Done"]);
    app.type_in("Title", "Week 2");
    app.type_in("Comment", "Find the defence");
    app.play("d4");
    app.press(&["Edit the starting position"]);
    app.tap("a15");
    app.tap("e5");
    app.tap("d4");
    assert_eq!(app.status().detail, "A move of this study is played at d4. Delete that move first.");

    let mut app = app.resumed();
    app.press(&["Back"]);
    assert_eq!((app.board().title.as_str(), app.disk.len()), ("Week 2", 1));
    let sgf = shared_as(&mut app, "SGF file");
    assert!(
        sgf.ends_with("AB[hh][ek]AW[hg]PL[W]C[Find the defence];W[dl])")
            || sgf.ends_with("AB[ek][hh]AW[hg]PL[W]C[Find the defence];W[dl])"),
        "{sgf}"
    );

    app.press(&["Edit the starting position", "Clear", "Clear", "Done", "Back"]);
    assert!(app.card("Week 2").is_some() && app.disk.len() == 1);
}

#[test]
fn setting_up_from_a_game_leaves_the_game_as_it_was() {
    let mut app = App::new();
    app.import("game.txt", "h8 i9");
    let game = app.disk.clone();
    app.press(&["Set up a position"]);
    assert_eq!(app.resumed().stones(), 2);
    app.tap("a1");
    assert_eq!(app.disk.len(), 2);
    assert!(game.iter().all(|(file, contents)| app.disk[file] == *contents));
}

#[test]
fn setting_up_takes_the_place_of_an_untouched_board() {
    let app = App::after(&["Study", "New board", "Set up a position", "Done", "Back"]);
    assert_eq!((app.route().as_str(), app.disk.len()), ("/study", 0));
}

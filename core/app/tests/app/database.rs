//! Collections of games, and the explorer.

use std::collections::BTreeMap;

use gomoku_app::frame::{Cell, DataRow, MarkKind};
use gomoku_app::{Effect, File, Task};

use crate::harness::{App, BLACK_FIVE};

const CLUB: &str = "Black: Ann\nWhite: Bo\nDate: 2019\nh8 h9 j10 g7 1-0\n\
                    Black: Cy\nWhite: Ann\nDate: 2024\nj6 i8 h8 g9 0-1\n\
                    Black: Di\nh8 h9 h8\n\n\
                    Black: Ed\nWhite: Bo\nh8 h9 j10 a1 1-0\n";

fn look_up(app: &mut App, moves: &str) {
    app.go_home();
    app.import("", moves);
    app.press(&["Database and book"]);
}

/// The moves that have been played from the position in view, each with its number of games and the mover's score.
fn played(app: &App) -> Vec<String> {
    let rows = app.table("Next moves").into_iter().filter(|row| row.len() > 2 && row[1] != "0");
    rows.map(|row| row[..3].join(" ")).collect()
}

fn players(app: &App) -> Vec<String> {
    app.table("Games").into_iter().map(|mut row| row.remove(0)).collect()
}

fn with_club() -> App {
    let mut app = App::new();
    app.import("club.txt", CLUB);
    app.press(&["Add these to the database"]);
    app
}

/// How many collections each search has carried since the effects were cleared.
fn enclosed(app: &App) -> Vec<usize> {
    let count = |effect: &Effect| {
        let Effect::Start(_, job) = effect else { return None };
        if let Task::Search(_, search) = &job.task { Some(search.enclosed.len()) } else { None }
    };
    app.effects.iter().filter_map(count).collect()
}

#[test]
fn the_explorer_counts_each_game_once_in_any_orientation_and_shows_it_in_ours() {
    let mut app = App::new();
    for name in ["club.txt", "again.txt"] {
        app.import(name, CLUB);
        assert_eq!(app.notice(), "One game was left out.\nGame 3: Move 3: h8 is on a stone.");
        app.press(&["Add these to the database"]);
    }
    let mut app = app.restarted();
    look_up(&mut app, "h8 h7 f6");
    assert_eq!(played(&app), ["i9 2 50%", "o15 1 0%"]);
    assert!(matches!(app.tables()[0].rows[0].cells[2], Cell::Bar { black: 0.5, white: 0.5, .. }));
    assert_eq!(app.marks(MarkKind::Good), ["2:i9"]);
    app.press(&["Cy – Ann", "Next move"]);
    assert_eq!(app.status().detail, "White played i9. White wins.");

    app.press(&["Back", "Collections"]);
    let duplicates = |app: &App| -> Vec<String> {
        let detail =
            |row: &DataRow| if let Cell::Text { detail, .. } = &row.cells[0] { detail.clone() } else { panic!() };
        app.tables()[0].rows.iter().map(detail).collect()
    };
    assert_eq!(duplicates(&app), ["", "3 are duplicates, and are not counted"]);
    app.press(&["club.txt", "Delete"]);
    assert_eq!(duplicates(&app), [""]);
    app.press(&["Back"]);
    assert_eq!(played(&app), ["i9 2 50%", "o15 1 0%"]);
    app.press(&["Collections", "again.txt", "Delete", "Back"]);
    assert!(app.command("Cy – Ann").is_none());
}

#[test]
fn every_filter_applies_as_it_is_typed_and_comes_back_after_a_restart() {
    let mut app = with_club();
    look_up(&mut app, "h8 h7 f6");
    app.press(&["Only some games"]);
    app.type_in("Player", "ann");
    assert_eq!(players(&app), ["Cy – Ann", "Ann – Bo"]);
    app.type_in("Years", "20");
    assert!(app.field("Years").is_wrong && players(&app).len() == 2);
    app.type_in("Years", "２０２０－２０２５");
    assert_eq!(played(&app), ["i9 1 100%"]);

    let mut app = app.resumed();
    assert_eq!((players(&app), app.field("Player").value), (vec!["Cy – Ann".to_owned()], "ann".to_owned()));
    app.press(&["Only some games", "Only some games"]);
    assert_eq!((players(&app).len(), app.field("Player").value), (3, String::new()));

    app.press(&["Database and book"]);
    assert!(app.tables().is_empty() && app.board().diagram.marks.is_empty());
}

#[test]
fn a_step_does_not_wait_for_its_search_and_a_late_answer_is_dropped() {
    let mut app = with_club();
    look_up(&mut app, "h8 h7 f6");
    app.held = Some(Vec::new());
    app.effects.clear();
    app.press(&["Previous move", "Previous move"]);
    assert_eq!((app.stones(), app.command("i9"), app.board().diagram.marks.len()), (1, None, 0));
    app.release_all();
    assert_eq!(played(&app), ["h9 2 0%"]);
    assert_eq!(enclosed(&app), [0, 0]);
}

#[test]
fn a_worker_that_has_lost_the_games_is_sent_them_again() {
    let mut app = with_club();
    look_up(&mut app, "h8 h7 f6");
    // Jobs run on the test's thread, so another app's search makes the worker let go of this one's games.
    App::at("/database");
    app.effects.clear();
    app.press(&["i9"]);
    assert_eq!((players(&app).len(), enclosed(&app)), (2, vec![0, 1]));
}

#[test]
fn the_games_are_listed_latest_first_a_page_at_a_time() {
    let mut app = App::new();
    let five = "B[hh];W[aa];B[ih];W[ab];B[jh];W[ac];B[kh];W[ad];B[lh]";
    let game = |(name, date): (&str, &str)| format!("(;PB[{name}]PW[Z]DT[{date}];{five})");
    let games = [("A", "25 April 2024"), ("B", ""), ("C", "2013.01.02"), ("D", "2019年6月1日")].map(game);
    let newer: Vec<String> = (10..24).map(|day| game((&format!("N{day}"), &format!("2025-01-{day}")))).collect();
    app.import("club.sgf", &(games.concat() + &newer.concat()));
    app.press(&["Add these to the database", "Open the database", "Only some games", "Black wins"]);
    assert_eq!(players(&app)[13..], ["N10 – Z", "A – Z"]);
    app.press(&["Next page"]);
    assert_eq!(players(&app.resumed()), ["D – Z", "C – Z", "B – Z"]);
    app.press(&["White wins"]);
    assert!(app.command("A – Z").is_none());
}

#[test]
fn the_opening_book_follows_the_position_until_play_leaves_it() {
    let mut app = App::new();
    look_up(&mut app, "h8 h9 i9");
    let [point, percent] = &app.table("Next moves")[0][..] else { panic!("{:?}", app.tables()) };
    assert_eq!(app.marks(MarkKind::Good), [format!("{percent}:{point}")]);
    assert!(!app.marks(MarkKind::Plain).is_empty());
    app.press(&[point]);
    assert!(app.stones() == 4 && !app.table("Next moves").is_empty());
    app.play("a1");
    assert!(app.tables().is_empty() && app.board().diagram.marks.is_empty());
}

#[test]
fn the_book_lists_moves_that_are_alike_only_once() {
    let mut app = App::new();
    look_up(&mut app, "h8");
    let moves: Vec<String> = app.table("Next moves").into_iter().map(|mut row| row.remove(0)).collect();
    let beside_the_centre = ["g8", "i8", "h7", "h9"];
    assert_eq!(moves.iter().filter(|point| beside_the_centre.contains(&point.as_str())).count(), 1, "{moves:?}");
}

#[test]
fn the_player_s_own_games_are_in_it() {
    let mut app = App::at("/same-screen");
    app.press(&["Start game"]);
    app.play(BLACK_FIVE);
    look_up(&mut app, "h8 o15");
    assert_eq!(played(&app), ["g8 1 100%"]);
}

#[test]
fn a_collection_of_the_first_version_opens_and_a_damaged_one_is_set_aside() {
    let sample = r#"{"version":1,"name":"old","games":{"texts":["Ann","Bo","","2019"],"games":[[2,7,[0,1,2,3],"renju","black"]],"moves":"cH8="}}"#;
    let opened = |text: &str| {
        let mut app = App::over(BTreeMap::from([(File::named("collection-1.json").unwrap(), text.into())]));
        app.press(&["Study", "Database"]);
        app
    };
    assert!(opened(sample).pane("Explorer").selected);
    assert_eq!(opened(sample).table("Games"), [["Ann – Bo", "1–0", "2"]]);
    assert_eq!(opened(&sample.replace("[[2,", "[[3,")).set_aside.len(), 1);
}

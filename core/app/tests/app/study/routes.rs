//! Each screen of the Study tab comes back at its address.

use gomoku_app::File;

use super::{board, library, shared_as};
use crate::harness::App;

/// Reloads the app on a device that has the same files and no memory of the place, and checks that it shows the same.
fn reloaded(app: &App) -> App {
    let mut again = App::over(app.disk.clone());
    again.visit(&app.route());
    assert_eq!((again.route(), again.notice()), (app.route(), String::new()));
    assert!(app.route().chars().all(|each| each.is_ascii_alphanumeric() || "-./".contains(each)));
    again
}

#[test]
fn a_study_comes_back_at_the_position_in_view() {
    let mut app = board("h8 i9 j10");
    app.press(&["Previous move"]);
    assert!(app.route().ends_with("/at/h8-i9"), "{}", app.route());
    assert_eq!(reloaded(&app).status().headline, "Move 2 of 3");

    app.import("twins.sgf", "(;GM[4]SZ[15](;B[hh];W[aa])(;B[hh];W[bb])(;C[Notes];B[cc]))");
    for last in ["2. White b14", "1. Black c13"] {
        app.press(&[last]);
        assert_eq!(reloaded(&app).board().diagram, app.board().diagram);
    }
}

#[test]
fn a_library_comes_back_with_all_its_moves_and_so_does_its_share_page() {
    let mut app = App::new();
    app.import("book.sgf", &library(100));
    app.press(&["Variation", "Variation", "Next move", "Variation"]);
    assert_eq!(reloaded(&app).board().diagram, app.board().diagram);
    app.press(&["Share"]);
    let mut again = reloaded(&app);
    again.press(&["Move text"]);
    assert_eq!(again.shared(), "a13 a14");
    again.press(&["Back"]);
    assert_eq!(again.status().detail, "White played a14.");
}

#[test]
fn a_study_with_no_file_is_carried_in_its_route() {
    let mut app = App::at("/board/renju/h8-i9-j10/at/h8");
    assert_eq!((app.status().headline.as_str(), app.disk.len()), ("Move 1 of 3", 0));
    app.press(&["Next move"]);
    assert_eq!(app.route(), "/board/renju/h8-i9-j10/at/h8-i9");

    app.import("第一輪.sgf", "(;GM[4]SZ[15]PB[陳]PW[B];B[hh]C[Good](;W[aa])(;W[bb]))(;GM[4]SZ[15]PB[C]PW[D];B[hh])");
    let mut app = reloaded(&app);
    assert_eq!(app.page().title, "第一輪.sgf");
    app.press(&["陳 – B", "Next move"]);
    let mut again = reloaded(&app);
    assert_eq!((again.field("Comment").value.as_str(), again.disk.len()), ("Good", 0));
    assert_eq!(shared_as(&mut again, "SGF file"), shared_as(&mut app, "SGF file"));
}

#[test]
fn a_file_that_is_too_large_for_a_route_falls_back_to_the_study_tab() {
    let mut app = App::at("/study");
    app.import("many.sgf", &"(;GM[4]SZ[15];B[hh];W[ig])".repeat(500));
    assert!(app.route().len() < 100 && app.cards().len() == 25);
    assert_eq!(app.resumed().route(), "/study");
}

#[test]
fn older_studies_are_on_pages_with_routes_of_their_own() {
    let file = board("h8").disk.into_values().next().unwrap();
    let disk = (1..=30).map(|id| (File::named(&format!("study-{id}.json")).unwrap(), file.clone())).collect();
    let mut app = App::over(disk);
    app.press(&["Study", "Next page"]);
    assert_eq!((app.route().as_str(), reloaded(&app).cards().len()), ("/studies/2", 5));
}

#[test]
fn an_address_that_names_nothing_opens_nothing() {
    for route in
        ["/study/7", "/arrange/study/7", "/share/study/7/line/h8/1", "/board/renju/h8-h8", "/record/tAAAA", "/unsaved"]
    {
        let app = App::at(route);
        assert_eq!((app.route().as_str(), app.notice().as_str(), app.disk.len()), ("/study", "", 0), "{route}");
    }
    for route in ["/board/chess", "/board/renju/at/z9", "/studies/0", "/board/renju/page/2", "/record/%%"] {
        assert_eq!(App::at(route).route(), "/", "{route}");
    }
}

//! The results that a study states for its lines.

use gomoku_app::File;

use super::{open_latest, shared_as};
use crate::harness::App;

/// White resigned the main line, and makes five in the variation.
const RESIGNED: &str =
    "(;GM[4]SZ[15]RE[B+R];B[hh](;W[hg];B[ig])(;W[ao];B[ih];W[an];B[jh];W[am];B[kg];W[al];B[lh];W[ak]))";

#[test]
fn a_result_stays_with_its_line_when_another_is_promoted() {
    let mut app = App::new();
    app.import("game.sgf", RESIGNED);
    app.press(&["Next move", "Next move", "Variation", "Make this the main line"]);
    let sgf = shared_as(&mut app, "SGF file");
    assert!(sgf.contains("RE[W+]") && sgf.ends_with("(;W[hg];B[ig]RESULT[B+R]))"), "{sgf}");

    let mut app = app.restarted();
    app.press(&["Study", "game", "Next move", "Next move", "Variation", "Next move"]);
    assert!(app.status().detail.ends_with("White resigned."));
    app.press(&["Make this the main line"]);
    let sgf = shared_as(&mut app, "SGF file");
    assert!(sgf.contains("RE[B+R]") && !sgf.contains("RESULT"), "{sgf}");
}

#[test]
fn a_line_that_is_extended_or_cut_does_not_keep_the_result() {
    let mut app = App::new();
    app.import("", "(;GM[4]SZ[15]RE[B+R];B[hh];W[hg];B[ig])");
    app.play("a1");
    assert_eq!(app.status().detail, "White played a1.");
    assert!(shared_as(&mut app, "SGF file").ends_with("SZ[15];B[hh];W[hg];B[ig]RESULT[B+R];W[ao])"));
    app.press(&["Delete from this move on", "Delete"]);
    assert!(shared_as(&mut app, "SGF file").ends_with("RE[B+R];B[hh];W[hg];B[ig])"));
    app.press(&["Delete from this move on", "Delete"]);
    let mut app = app.restarted();
    open_latest(&mut app);
    assert!(shared_as(&mut app, "SGF file").ends_with("SZ[15];B[hh];W[hg])"));
}

#[test]
fn a_picture_has_the_result_of_the_line_that_it_shows() {
    let mut app = App::with(&[], |_| {});
    app.import("", RESIGNED);
    app.press(&["Next move"; 3]);
    assert!(shared_as(&mut app, "Picture").contains("1–0"));
    app.press(&["Previous move", "Variation"]);
    assert!(!shared_as(&mut app, "Picture").contains("1–0"));
    app.press(&["Next move"; 8]);
    assert!(shared_as(&mut app, "Picture").contains("0–1"));
}

#[test]
fn the_result_of_any_line_can_be_edited() {
    let mut app = App::new();
    app.import("", "(;GM[4]SZ[15]RE[B+R];B[hh](;W[hg])(;W[ig]))");
    app.press(&["Black wins"]);
    assert!(shared_as(&mut app, "SGF file").contains("RE[B+R]"));
    app.press(&["Draw", "Next move", "Next move", "Variation", "White wins"]);
    assert!(shared_as(&mut app, "SGF file").ends_with("RE[0];B[hh](;W[hg])(;W[ig]RESULT[W+]))"));
    app.press(&["Not stated", "Variation", "Not stated"]);
    assert!(shared_as(&mut app, "SGF file").ends_with("SZ[15];B[hh](;W[hg])(;W[ig]))"));
}

#[test]
fn a_result_that_has_been_played_past_can_be_removed() {
    let mut app = App::new();
    app.import("", "h8 h9 i8 g8 j8");
    app.press(&["White wins"]);
    app.play("k8");
    app.press(&["Previous move"]);
    assert!(app.status().detail.contains("White wins"));
    app.press(&["Not stated"]);
    assert_eq!(app.status().detail, "Black played j8.");
    assert!(!shared_as(&mut app, "SGF file").contains("W+"));
}

#[test]
fn a_line_that_the_referee_has_decided_offers_no_other_result() {
    let five = "h8 a1 i8 a2 j8 a3 k9 a4 l8 a5";
    let mut app = App::new();
    app.import("", five);
    app.press(&["Previous move"]);
    assert!(["Black wins", "Draw", "Remove the stated result"].iter().all(|label| app.command(label).is_none()));
    assert!(shared_as(&mut app, "SGF file").contains("RE[W+]"));

    let mut app = App::new();
    app.import("", &format!("{five} 1-0"));
    app.press(&["Remove the stated result"]);
    assert!(shared_as(&mut app, "SGF file").contains("RE[W+]"));
}

#[test]
fn a_large_study_of_version_4_opens_with_the_results_of_its_lines() {
    let study = include_str!("../../../../../tests/frozen/0.3.0/files/study-4.json");
    let library = include_str!("../../../../../tests/frozen/0.3.0/files/library-2.json");
    let files = [("study-1.json", study), ("library-1.json", library)];
    let mut app = App::over(files.map(|(name, text)| (File::named(name).unwrap(), text.into())).into());
    app.press(&["Study", "Results"]);
    let sgf = shared_as(&mut app, "SGF file");
    assert!(sgf.ends_with("GN[Results];B[hh](;W[hg]RESULT[B+T];B[aa])(;W[ig]RESULT[W+R]))"), "{sgf}");
}

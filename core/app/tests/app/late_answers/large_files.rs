//! Libraries and collections are stored whole or not at all, and very many games never hold the model up.

use std::collections::BTreeMap;

use gomoku_app::frame::PageRow;
use gomoku_app::{Effect, File, Operation, Task};

use crate::harness::{App, BLACK_FIVE};

/// Its comment alone is too long to write at every change.
fn library() -> String {
    format!("(;GM[4]SZ[15];B[hh](;W[ig];B[ii])(;W[aa]C[{}]))", "long ".repeat(120_000))
}

fn names(app: &App) -> Vec<String> {
    let kind = |file: &File| file.to_string().split('-').next().unwrap().to_owned();
    app.work().keys().map(kind).collect()
}

fn studies(app: &mut App) -> Vec<String> {
    app.go_home();
    app.press(&["Study"]);
    app.cards().into_iter().filter_map(|card| card.thumbnail.map(|_| card.title)).collect()
}

fn sgf(app: &mut App) -> String {
    app.press(&["Share", "SGF file"]);
    app.shared()
}

#[test]
fn a_large_import_that_storage_refuses_is_absent_and_says_so() {
    let collection = "(;GM[4]SZ[15];B[hh];W[ig])".repeat(10_001);
    for contents in [library(), collection] {
        let mut app = App::with(&[], |app| app.room = 1000);
        app.import("big.sgf", &contents);
        assert!(app.notice().starts_with("big.sgf could not be opened. It could not be saved"), "{}", app.notice());
        app.room = usize::MAX;
        app.press(&["Dismiss"]);
        assert_eq!((names(&app), app.notice()), (vec![], String::new()));
        assert!(app.model.is_at_rest());
    }
}

#[test]
fn a_library_is_taken_back_if_there_is_no_room_left_for_its_study() {
    let mut app = App::new();
    app.hold();
    app.import("book.sgf", &library());
    app.release(0);
    app.release(0);
    assert_eq!(names(&app), ["library"]);
    app.room = 0;
    app.release_all();
    assert!(app.notice().contains("none of it was kept"), "{}", app.notice());
    assert!(app.disk.is_empty());
}

#[test]
fn a_kill_at_any_step_of_an_import_or_a_deletion_leaves_the_library_whole_or_absent() {
    let mut app = App::new();
    app.hold();
    let mut outcomes = Vec::new();
    let mut kill_at_each_step = |app: &mut App| {
        while app.held_count() > 0 {
            app.release(0);
            let mut revived = app.restarted();
            let listed = studies(&mut revived).concat();
            if !listed.is_empty() {
                revived.press(&[&listed]);
                assert!(sgf(&mut revived).contains("W[aa]C[long long"));
                revived.press(&["Back", "More", "Delete this study", "Delete"]);
            }
            assert!(revived.work().is_empty(), "{:?}", names(&revived));
            outcomes.push(listed);
        }
    };
    app.import("book.sgf", &library());
    kill_at_each_step(&mut app);
    app.press(&["More", "Delete this study", "Delete"]);
    kill_at_each_step(&mut app);
    outcomes.dedup();
    assert_eq!(outcomes, ["", "Recovered library", "book", "Recovered library", ""]);
}

#[test]
fn a_library_appears_only_once_it_is_saved_and_can_be_cancelled_until_then() {
    let mut app = App::new();
    app.hold();
    app.import("book.sgf", &library());
    app.release(0);
    app.release(0);
    app.wait(300);
    assert_eq!(app.frame().place.depth, 0);
    app.press(&["Cancel"]);
    app.release_all();
    assert_eq!((names(&app), app.frame().place.depth), (vec![], 0));
}

#[test]
fn a_study_that_becomes_a_library_is_not_written_before_its_moves_are() {
    let mut app = App::with(gomoku_app::Capability::PHONE, |app| app.room = 1000);
    app.import("two.sgf", &(library().replace("SZ[15]", "SZ[15]GN[Book]") + "(;GM[4]SZ[15];B[hh])"));
    app.press(&["Book"]);
    app.play("o1");
    assert!(app.notice().contains("could not be saved"), "{}", app.notice());
    assert!(app.disk.is_empty(), "{:?}", names(&app));

    app.room = usize::MAX;
    app.press(&["More"]);
    let mut app = app.restarted();
    app.press(&["Study", "Book"]);
    let sgf = sgf(&mut app);
    assert!(sgf.contains("W[aa]C[long long") && sgf.contains("[oo]"));
}

#[test]
fn a_study_without_its_library_says_so_and_keeps_later_changes() {
    let mut app = App::new();
    app.import("book.sgf", &library());
    app.disk.retain(|file, _| !matches!(file, File::Library(_)));
    let mut app = app.restarted();
    app.press(&["Study", "book"]);
    assert!(app.notice().starts_with("Only the main line of this study"), "{}", app.notice());
    app.press(&["Previous move"]);
    app.play("o1");

    let mut app = app.restarted();
    app.press(&["Study", "book"]);
    assert_eq!(app.notice(), "");
    let sgf = sgf(&mut app);
    assert!(sgf.contains("B[ii]") && sgf.contains("B[oo]"), "{sgf}");
}

#[test]
fn the_library_of_a_damaged_study_is_recovered() {
    let mut app = App::new();
    app.import("book.sgf", &library());
    let study = *app.disk.keys().find(|file| matches!(file, File::Study(_))).unwrap();
    app.disk.insert(study, b"{".into());
    let mut app = app.restarted();
    studies(&mut app);
    assert_eq!((app.set_aside.len(), studies(&mut app)), (1, vec!["Recovered library".to_owned()]));
    app.press(&["Recovered library"]);
    assert!(sgf(&mut app).contains("W[aa]C[long long"));
}

#[test]
fn the_explorer_opens_after_one_batch_of_own_games_and_ends_with_all() {
    let mut played = App::after(&["Same screen", "Start game"]);
    played.play(BLACK_FIVE);
    let game = played.disk.iter().find(|(file, _)| matches!(file, File::Game(_))).unwrap().1;
    let name = |id: usize| File::named(&format!("{id}.json")).unwrap();
    let mut disk: BTreeMap<_, _> = (1..=2100).map(|id| (name(id), game.clone())).collect();
    disk.insert(name(1500), b"{".to_vec());
    let mut app = App::over(disk);
    app.press(&["Study"]);
    app.hold();
    app.effects.clear();
    app.press(&["Database"]);
    while app.command("h8").is_none() {
        app.release(0);
    }
    let banner = |app: &App| {
        app.rows()
            .into_iter()
            .find_map(|row| if let PageRow::Banner { headline, .. } = row { Some(headline) } else { None })
    };
    assert_eq!(banner(&app).unwrap(), "Reading your games: 47%");
    assert_eq!(app.table("Next moves")[0][..3], ["h8", "1000", "100%"]);

    app.release_all();
    assert_eq!(banner(&app), None);
    assert_eq!(app.table("Next moves")[0][..3], ["h8", "2099", "100%"]);
    assert!(app.notice().starts_with("1500.json was damaged"), "{}", app.notice());
    let jobs = app
        .effects
        .iter()
        .filter(|effect| matches!(effect, Effect::Start(_, job) if matches!(job.task, Task::Collect(_))))
        .count();
    let single_loads = app.operations().iter().filter(|operation| matches!(operation, Operation::Load(_))).count();
    assert_eq!((jobs, single_loads), (3, 1));
}

#[test]
fn the_explorer_has_a_game_that_the_disk_has_refused() {
    let mut app = App::after(&["Same screen", "Start game"]);
    app.read_only = true;
    app.play(BLACK_FIVE);
    app.press(&["Back", "Study", "Database"]);
    assert_eq!(app.table("Next moves")[0][..3], ["h8", "1", "100%"]);
}

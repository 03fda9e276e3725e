//! Storage and jobs that answer late, out of order or not at all, as they do in a browser.

mod large_files;

use std::collections::BTreeMap;

use gomoku_app::frame::{Cue, Screen};
use gomoku_app::{Action, Capability, Effect, Event, File, Frame, Operation};
use gomoku_engine::{Engine, Options};

use crate::harness::{App, BLACK_FIVE};

/// Two games, of which Continue opens the unfinished one, a study, and a changed setting.
fn used_disk() -> BTreeMap<File, Vec<u8>> {
    let mut app = App::after(&["You", "Settings", "Sound", "Back", "Back", "Same screen", "Start game"]);
    app.play(BLACK_FIVE);
    app.press(&["Back", "Same screen", "Start game"]);
    app.play("h8 h9");
    app.import("Opening.txt", "h8 i9 j10");
    app.disk
}

#[test]
fn nothing_is_shown_or_done_until_the_first_files_have_come() {
    let disk = used_disk();
    let mut app = App::with(Capability::PHONE, |app| {
        app.disk = disk.clone();
        app.hold();
    });
    let haptics = App::at("/settings").command("Haptics").unwrap();
    app.act(Action::Press { command: haptics });
    while app.model.view().is_none() {
        assert_eq!(app.disk, disk);
        app.release(app.held_count() - 1);
    }
    assert!(app.command("Continue").is_some());
    app.release_all();
    let settings: serde_json::Value = serde_json::from_slice(&app.disk[&File::Settings]).unwrap();
    assert_eq!([&settings["sound"], &settings["haptics"]], [false, false]);
}

#[test]
fn a_listing_for_a_screen_that_has_gone_does_not_reach_the_next() {
    let mut app = App::over(used_disk());
    app.hold();
    app.effects.clear();
    app.press(&["You", "History"]);
    assert_eq!(app.rows(), [], "it must not say that there are no games");
    app.press(&["Back", "Study"]);
    app.release_all();
    let titles: Vec<_> = app.cards().into_iter().filter_map(|card| card.thumbnail.map(|_| card.title)).collect();
    assert_eq!(titles, ["Opening"]);
    assert!(app.operations().iter().all(|it| !matches!(it, Operation::Load(File::Game(_)))));
}

#[test]
fn a_page_of_files_is_shown_whole_and_in_order_however_they_come() {
    let mut app = App::over(used_disk());
    app.hold();
    app.press(&["You", "History"]);
    app.release(0);
    app.release(0);
    assert_eq!(app.cards(), [], "half a page is not shown");
    app.release(0);
    let in_order = app.cards();
    app.press(&["Back", "You", "History"]);
    app.release_all();
    assert_eq!(app.cards(), in_order);
    assert_eq!(in_order.into_iter().map(|card| card.title).collect::<Vec<_>>(), ["Unfinished", "Black wins"]);
}

#[test]
fn the_history_shows_a_game_that_the_disk_has_refused() {
    let mut app = App::after(&["Same screen", "Start game"]);
    app.read_only = true;
    app.play(BLACK_FIVE);
    app.press(&["Back", "You", "History", "Black wins"]);
    assert_eq!((app.stones(), app.disk.len()), (9, 0));
}

#[test]
fn a_slow_import_leaves_the_app_working_and_can_be_given_up() {
    let mut app = App::after(&["Same screen", "Start game"]);
    app.hold();
    let before = app.frame().handled;
    app.import("slow.txt", "h8 i9 j10");
    app.import("quick.txt", "h8");
    app.play("a1");
    assert_eq!((app.stones(), app.frame().handled, app.notice().as_str()), (1, before, ""));
    app.wait(300);
    assert_eq!(app.notice(), "Working on the record…");
    assert!(app.frame().notice.unwrap().is_busy);
    app.press(&["Cancel"]);
    assert!(app.effects.iter().any(|effect| matches!(effect, Effect::Stop(_))));
    app.release_all();
    assert_eq!((app.board().title.as_str(), app.frame().handled, app.notice().as_str()), ("quick", before + 7, ""));
    assert_eq!(app.disk.keys().filter(|file| matches!(file, File::Study(_))).count(), 1);
}

#[test]
fn a_long_import_says_how_far_it_is_and_stops_when_it_is_cancelled() {
    let mut app = App::new();
    app.hold();
    app.import("many.sgf", &format!("(;B[hh]C[{}])", "a".repeat(1014)).repeat(4090));
    let Some(Effect::Start(ticket, job)) = app.effects.iter().rfind(|it| matches!(it, Effect::Start(..))).cloned()
    else {
        panic!("nothing is being read")
    };
    app.wait(300);
    let mut notices = Vec::new();
    let stop = std::sync::atomic::AtomicBool::new(false);
    job.run(&mut None, &stop, &mut |percent| {
        app.send(Event::Advanced(ticket, percent));
        notices.push(app.notice());
        stop.store(percent >= 50, std::sync::atomic::Ordering::Relaxed);
    });
    assert_eq!(notices, ["Reading the file: 25%", "Reading the file: 50%"]);
    app.release_all();
    assert_eq!(app.notice(), "");
}

#[test]
fn an_export_that_ends_after_its_page_has_gone_shares_nothing() {
    let mut app = App::new();
    app.import("game.txt", "h8 i9 j10");
    app.hold();
    app.press(&["Share"]);
    app.act(Action::Press { command: app.cards()[1].command.clone() });
    assert_eq!(app.held_count(), 1);
    app.press(&["Back", "Share"]);
    app.release_all();
    assert!(app.frame().cues.iter().all(|each| !matches!(each.cue, Cue::ShareFile { .. })));
    app.act(Action::Press { command: app.cards()[1].command.clone() });
    app.release_all();
    assert!(matches!(app.last_cue(), Cue::ShareFile { .. }));
}

/// One step of someone who makes, changes and deletes many files.
fn next_action(app: &App, random: &mut fastrand::Rng) -> Action {
    if random.u8(..40) == 0 {
        return Action::Import { name: "sent.txt".into(), contents: "h8 i9 j10".into() };
    }
    if random.u8(..20) == 0 {
        return Action::Reopen { route: random.choice(["/history", "/study", "/same-screen"]).unwrap().into() };
    }
    let frame = app.frame();
    let mut commands = Vec::new();
    if let (Screen::Board { board }, None, true) = (frame.screen, frame.prompt, random.bool()) {
        commands.extend(board.points.into_iter().filter_map(|point| point.command));
    }
    if commands.is_empty() {
        let is_wanted =
            |label: &str| !["Learn", "Online", "Rules", "Language", "繁體中文", "简体中文"].contains(&label);
        commands.extend(app.controls().into_iter().filter(|(label, _)| is_wanted(label)).map(|(_, command)| command));
    }
    Action::Press { command: random.choice(commands).unwrap() }
}

/// The same actions go to an app whose storage is perfect, and to one whose storage is slow, answers in any order and
/// often fails. The second is given time only where the player would have to wait for a list or an import.
#[test]
fn slow_and_failing_storage_ends_with_the_same_files_as_perfect_storage() {
    let seen = |app: &App| app.model.view().map(|frame| Frame { notice: None, cues: Vec::new(), ..frame });
    let mut most_held = 0;
    let mut failures = 0;
    for seed in 0..12 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut engine = Some(Engine::with_options(Options { table_bytes: 1 << 18, ..Options::ONE_THREAD }));
        let mut perfect = App::over(used_disk());
        let mut faulty = App::over(used_disk());
        faulty.hold();
        for step in 0..200 {
            let action = next_action(&perfect, &mut random);
            perfect.act(action.clone());
            faulty.act(action);
            if let Some(search) = perfect.search.clone().filter(|search| search.turn().is_some()) {
                let finding = search.job.run(&mut engine, &false.into(), &mut drop).unwrap();
                for app in [&mut perfect, &mut faulty] {
                    let ticket = app.search.take().unwrap().ticket;
                    app.send(Event::Finished(ticket, finding.clone()));
                }
            }
            while faulty.held_count() > 0 && (random.u8(..3) == 0 || seen(&faulty) != seen(&perfect)) {
                most_held = most_held.max(faulty.held_count());
                faulty.read_only = random.u8(..3) == 0;
                faulty.release(random.usize(..faulty.held_count()));
                let notice = faulty.model.view().and_then(|frame| frame.notice);
                failures += usize::from(notice.is_some_and(|notice| notice.text.contains("could not be saved")));
            }
            assert_eq!(seen(&faulty), seen(&perfect), "seed {seed}, step {step}");
        }
        faulty.read_only = false;
        for app in [&mut perfect, &mut faulty] {
            app.act(Action::Visible { visible: false });
        }
        faulty.release_all();
        assert_eq!((faulty.notice(), faulty.entries()), (String::new(), perfect.entries()), "seed {seed}");
        assert!(faulty.work() == perfect.work(), "seed {seed}");
    }
    assert!(most_held > 2 && failures > 50, "{most_held} held at once, and {failures} failures");
}

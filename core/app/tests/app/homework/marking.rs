//! Marks: who earns them, how they travel, and how a teacher keeps them.

use std::collections::BTreeMap;

use gomoku_app::frame::PageRow;
use gomoku_app::{Action, Capability, File, Operation, PlayerId};

use crate::harness::{App, DAY_MS, assert_keeps_fields};

/// A teacher with a set of five easy problems, and the message that gives it out.
fn teacher() -> (App, String) {
    let mut app = App::at("/homework/new");
    app.fill("A new set’s name", "Week 1");
    app.press(&["Win now", "Add these 5", "Give it out"]);
    let message = app.shared();
    (app, message)
}

fn pupil(message: &str) -> App {
    let mut app = App::new();
    app.import("", message);
    app
}

fn solve(app: &mut App, number: usize) {
    app.press(&[&format!("{number}. Win now")]);
    app.solve();
    app.press(&["Back"]);
}

fn slip(app: &mut App, number: usize) {
    app.press(&[&format!("{number}. Win now")]);
    app.play("a1");
    app.think();
    app.press(&["Back"]);
}

fn hand_in(app: &mut App, name: &str) -> String {
    app.fill("Your name", name);
    app.shared()
}

/// The results of pupils who have each solved the first problem.
fn class<const N: usize>(message: &str, names: [&str; N]) -> [String; N] {
    let mut app = pupil(message);
    solve(&mut app, 1);
    names.map(|name| hand_in(&mut app, name))
}

/// Each pupil's name and marks.
fn table(app: &App) -> Vec<String> {
    let sign = |words: &String| match words.as_str() {
        "Solved first time" => "●".to_owned(),
        "Solved after a slip" => "◐".to_owned(),
        "Missed" => "○".to_owned(),
        other => other.to_owned(),
    };
    let line = |cells: Vec<String>| cells[..cells.len() - 1].iter().map(sign).collect::<Vec<_>>().join(" ");
    app.table("Results").into_iter().map(line).collect()
}

fn banners(app: &App) -> Vec<String> {
    let headline = |row| if let PageRow::Banner { headline, .. } = row { Some(headline) } else { None };
    app.rows().into_iter().filter_map(headline).collect()
}

#[test]
fn older_results_never_replace_newer_ones() {
    let (teacher, message) = teacher();
    let mut ann = pupil(&message);
    slip(&mut ann, 1);
    let older = hand_in(&mut ann, "Ann");
    solve(&mut ann, 1);
    solve(&mut ann, 2);
    let newer = hand_in(&mut ann, "Ann");
    for pastes in
        [vec![newer.clone(), older.clone()], vec![older.clone(), newer.clone()], vec![format!("{newer}\n{older}")]]
    {
        let mut teacher = teacher.restarted();
        for text in pastes {
            teacher = teacher.restarted();
            teacher.import("", &text);
        }
        assert_eq!(table(&teacher), ["Ann ◐ ● – – –"]);
    }
}

#[test]
fn a_wrong_row_can_be_removed_and_marks_follow_their_problems() {
    let (mut teacher, message) = teacher();
    teacher.import("", &class(&message, ["Amn", "Ann"]).join("\n"));
    teacher.press(&["Amn", "Remove these results", "Cancel", "Remove these results", "Remove"]);
    let mut teacher = teacher.restarted();
    teacher.press(&["Learn", "Homework", "Week 1"]);
    assert_eq!(table(&teacher), ["Ann ● – – – –"]);
    teacher.press(&["1. Win now", "Take it out of the set", "Delete"]);
    assert_eq!(table(&teacher), ["Ann – – – –"]);
}

#[test]
fn a_shown_answer_or_a_slip_is_remembered_even_if_the_homework_is_deleted_and_opened_again() {
    let (teacher, message) = teacher();
    for deletes in [false, true] {
        let mut ann = pupil(&message);
        ann.press(&["1. Win now", "Show answer", "Back"]);
        slip(&mut ann, 2);
        if deletes {
            ann.press(&["Delete this homework", "Delete"]);
            ann.wait(DAY_MS);
            ann.import("", &message);
        }
        let mut ann = ann.restarted();
        ann.press(&["Learn", "Homework", "Week 1"]);
        for number in 1..=3 {
            solve(&mut ann, number);
        }
        let mut teacher = teacher.restarted();
        teacher.import("", &hand_in(&mut ann, "Ann"));
        assert_eq!(table(&teacher), ["Ann ○ ◐ ● – –"]);
    }
}

#[test]
fn a_second_pupil_on_one_device_is_asked_who_is_working_and_has_marks_of_their_own() {
    let (mut teacher, message) = teacher();
    let mut device = pupil(&message);
    solve(&mut device, 1);

    device.act(Action::Open { link: message.clone() });
    let mut device = device.resumed();
    assert_eq!(device.page().title, "Who is working?");
    device.held = Some(Vec::new());
    device.fill("New player’s name", "Ben");
    device.release_all();
    device.held = None;
    solve(&mut device, 2);
    let ben = hand_in(&mut device, "Ben");

    let mut results = vec![ben];
    for row in ["Player 1", "Ann"] {
        device.import("", &message);
        device.press(&[row]);
        results.push(hand_in(&mut device, "Ann"));
    }
    device.import("", &message);
    assert_eq!(device.details("Ann"), ["1 of 5 tried"]);
    teacher.import("", &results.join("\n"));
    assert_eq!(table(&teacher), ["Ann ● – – – –", "Ben – ● – – –"]);
}

#[test]
fn the_field_is_emptied_after_a_paste_and_messages_that_run_together_are_still_read() {
    let (mut teacher, message) = teacher();
    // Their lengths put the end of a link at each of the three places in a group of Base64 digits.
    let [first, second, third, fourth] = class(&message, ["Al", "Ann", "Anna", "Ben"]);
    for text in [first.clone(), [first, second, third, fourth].concat()] {
        teacher.fill("Message or link", &text);
        assert_eq!(teacher.field("Message or link").value, "");
    }
    assert_eq!((table(&teacher).len(), banners(&teacher)), (4, vec!["4 pupils have handed in".to_owned()]));

    let mut reloaded = teacher.restarted();
    reloaded.visit(&teacher.route());
    assert_eq!(table(&reloaded), table(&teacher));
}

#[test]
fn a_link_that_mail_has_wrapped_and_quoted_is_read() {
    let (mut teacher, message) = teacher();
    let [results] = class(&message, ["陳大文"]);
    let (words, digits) = results.split_once('=').unwrap();
    let lines: Vec<_> = digits.as_bytes().chunks(50).map(|line| str::from_utf8(line).unwrap()).collect();
    teacher.import("", &format!("> {words}={}\r\n\r\nSent from my phone", lines.join("\r\n> ")));
    assert_eq!(table(&teacher), ["陳大文 ● – – – –"]);
}

#[test]
fn a_link_that_is_cut_anywhere_costs_only_itself_and_is_named() {
    let (teacher, message) = teacher();
    let [ann, ben, cat] = class(&message, ["Ann", "Ben", "Cat"]);
    // The last few digits hold only the line break that ends the message.
    for length in (ben.find('=').unwrap() + 1..ben.len() - 3).step_by(7) {
        let mut teacher = teacher.restarted();
        teacher.import("", &format!("{ann}\n{}\n{cat}", &ben[..length]));
        assert_eq!(table(&teacher), ["Ann ● – – – –", "Cat ● – – – –"], "{length}");
        assert!(banners(&teacher)[0].starts_with("Left out: Ben"), "{length}: {:?}", banners(&teacher));
    }
    let mut teacher = teacher.restarted();
    teacher.import("", &format!("{ann}\ngomoku://join#homework=eyJ2"));
    assert_eq!(banners(&teacher), ["Left out: link 2"]);
}

#[test]
fn results_for_another_teachers_set_are_named_and_the_rest_are_kept_in_one_save() {
    let (mut teacher, message) = teacher();
    let mut other = App::at("/homework/new");
    other.wait(DAY_MS);
    other.fill("A new set’s name", "Other");
    other.press(&["Win now", "Add these 5", "Give it out"]);
    let [stranger] = class(&other.shared(), ["Zoe"]);
    teacher.effects.clear();
    teacher.import("", &format!("{message}\n{stranger}\n{}", class(&message, ["Ann", "Ben", "Cat"]).join("\n")));
    assert_eq!((table(&teacher).len(), banners(&teacher)), (3, vec!["Left out: Zoe".to_owned()]));
    assert!(matches!(teacher.operations()[..], [Operation::Save(File::Homework(_), _)]));
}

#[test]
fn in_a_browser_both_links_lead_to_the_page_that_the_app_is_in() {
    let in_browser = |disk| {
        App::with(Capability::PHONE, |app| {
            app.disk = disk;
            app.model.set_page_address("https://school.example/club/gomoku/?from=mail#x");
        })
    };
    let mut teacher = in_browser(teacher().0.disk);
    teacher.press(&["Learn", "Homework", "Week 1", "Give it out"]);
    let mut pupil = in_browser(BTreeMap::new());
    pupil.import("", &teacher.shared());
    for message in [teacher.shared(), hand_in(&mut pupil, "Ann")] {
        assert!(message.contains(" https://school.example/club/gomoku/#homework="), "{message}");
    }
}

#[test]
fn results_that_the_coachs_file_kept_open_whole_and_move_to_the_file_of_their_set() {
    let sample = include_bytes!("../../../../../tests/frozen/0.3.0/files/coach-4.json");
    let progress = include_bytes!("../../../../../tests/frozen/0.3.0/files/progress-2.json");
    let coach = File::Coach(PlayerId::FIRST);
    let current: serde_json::Value = serde_json::from_slice(sample).unwrap();
    let mut old = current.clone();
    old["version"] = 3.into();
    old["homework"][0]["handed_in"] = serde_json::json!([
        {"set": 1, "sender": 5, "name": "Ann", "marks": {"bf3cd17faa1f": "after_a_slip"}},
        {"set": 1, "sender": 6, "name": "陳大文", "marks": {"bf3cd17faa1f": "first_time", "0aeb5a89d469": "missed"}},
    ]);
    for contents in [sample.to_vec(), old.to_string().into()] {
        let mut app =
            App::over(BTreeMap::from([(coach, contents), (File::Progress(PlayerId::FIRST), progress.into())]));
        app.press(&["Learn", "Homework", "Week 1"]);
        assert_eq!(table(&app), ["Ann ◐", "陳大文 ●"]);
        app.go_home();
        app.press(&["Learn", "Exactly five", "Renju", "Back", "Computer", "Alternate", "Start game"]);
        assert_eq!(app.seats()[0], "You, White");
        app.assert_logs_all_of(sample);
        let set = &app.disk[&File::named("homework-1.json").unwrap()];
        assert_keeps_fields(current["homework"][0].to_string().as_bytes(), set);
    }
}

#[test]
fn a_pupil_who_deletes_a_set_and_opens_it_again_keeps_their_one_row() {
    let (mut teacher, message) = teacher();
    let mut ann = pupil(&message);
    solve(&mut ann, 1);
    teacher.import("", &hand_in(&mut ann, "Ann"));
    ann.press(&["Delete this homework", "Delete"]);
    ann.wait(DAY_MS);
    let mut ann = ann.restarted();
    ann.import("", &message);
    solve(&mut ann, 2);
    ann.press(&["Hand it in"]);
    teacher.import("", &ann.shared());
    assert_eq!(table(&teacher), ["Ann ● ● – – –"]);
}

#[test]
fn homework_that_nobody_has_claimed_waits_on_the_play_tab_until_it_is_taken_or_declined() {
    let (_, message) = teacher();
    let mut device = pupil(&message);
    solve(&mut device, 1);
    device.import("", &message);
    for (answer, title) in [("Player 1", "Week 1"), ("Back", "Gomoku")] {
        let mut device = device.restarted();
        device.press(&["Who is working?", answer]);
        assert_eq!(device.page().title, title);
        assert_eq!(device.restarted().command("Who is working?"), None);
    }
}

#[test]
fn a_large_class_is_paged_by_name_and_a_row_leads_to_that_pupil_s_marks() {
    let (teacher, message) = teacher();
    let mut device = pupil(&message);
    slip(&mut device, 2);
    let links: Vec<_> = (0..300).rev().map(|number| hand_in(&mut device, &format!("P{number:03}"))).collect();
    let mut teacher = teacher.restarted();
    teacher.import("", &links.join("\n"));
    assert!(teacher.pane("Results").selected);
    teacher.press(&["Next page"]);
    let mut teacher = teacher.resumed();
    assert_eq!((table(&teacher).len(), table(&teacher)[0].as_str()), (25, "P025 – ○ – – –"));
    assert_eq!(teacher.details("2. Win now"), ["0 of 300 first time"]);
    teacher.press(&["P030"]);
    let mut teacher = teacher.resumed();
    assert_eq!((teacher.page().title.as_str(), teacher.details("2. Win now")), ("P030", vec!["Missed".to_owned()]));
    teacher.press(&["Back"]);
    assert!(table(&teacher)[0].starts_with("P025"));
}

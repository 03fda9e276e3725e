//! A pasted list is shown as it was read before anybody is added.

use gomoku_app::Action;
use gomoku_app::frame::PageRow;
use gomoku_events::{Event, Plan, Step};
use gomoku_protocol::Direction;
use gomoku_rules::RuleSet;

use super::{cup, desk, directions};
use crate::harness::App;

const LIST: &str = "Names and schools";

fn checking_for(event: &Event, list: &str) -> App {
    let mut app = App::at_event(&desk(event));
    app.press(&["Add players"]);
    app.type_in(LIST, list);
    app.press(&["Check the list"]);
    assert_eq!(directions(app.sent()), []);
    app
}

fn checking(list: &str) -> App {
    checking_for(&Event::new(Plan::new("Cup".into(), RuleSet::Renju)), list)
}

/// Says what a column, counted from 1, is.
fn assign(app: &mut App, column: usize, label: &str) {
    let is_its = |row| match row {
        PageRow::Picker { picker } if picker.label.starts_with(&format!("Column {column}:")) => Some(picker),
        _ => None,
    };
    let alternatives = app.rows().into_iter().find_map(is_its).unwrap().alternatives;
    let command = alternatives.into_iter().find(|alternative| alternative.label == label).unwrap().command;
    app.act(Action::Press { command });
}

/// Adds the players, and gives them like `name/school`.
fn add(app: &mut App) -> Vec<String> {
    app.act(Action::Press { command: app.page().footer[0].command.clone().expect("nobody can be added") });
    assert_eq!(app.route(), "/events/77");
    let [Direction::Step(Step::Add { entries })] = &directions(app.sent())[..] else { panic!("nobody was added") };
    entries.iter().map(|entry| format!("{}/{}", entry.name, entry.team)).collect()
}

#[test]
fn the_lists_that_teachers_paste_are_read_rightly_with_no_choice_made() {
    let lists = [
        ("#接龙 周日报名\n1. 周一心\n2. 吳二朗", ["周一心/", "吳二朗/"]),
        ("1. 周一心, 松柏小學\n2. 吳二朗, 海濱中學", ["周一心/松柏小學", "吳二朗/海濱中學"]),
        (
            "組別\t初級\t賽制\t瑞士制\n編號\t姓名\t級位\t學校\n1\t周一心\t3\t甲校\n2\t吳二朗\t4\t乙校",
            ["周一心/甲校", "吳二朗/乙校"],
        ),
        ("Name\nHO, Mei Ling\nMeyer, Jo", ["HO, Mei Ling/", "Meyer, Jo/"]),
    ];
    for (list, players) in lists {
        let mut app = checking(list);
        assert!(!app.shows("kind: Problem"), "{list}");
        assert_eq!(add(&mut app), players);
    }
}

#[test]
fn the_organiser_says_what_each_column_and_line_is_and_that_outlasts_a_restart() {
    let mut app = checking("姓名\t組別\t學校\n陳一\t初級\t甲校\n李二\t高級\t乙校");
    assert_eq!(
        app.table(LIST)[..2],
        [["1", "姓名", "組別", "學校", "Heading"], ["2", "陳一", "初級", "甲校", "Player"]]
    );
    assign(&mut app, 1, "Unused");
    assert!(app.shows("Choose the column that has the names") && app.page().footer[0].command.is_none());
    assign(&mut app, 1, "Name");
    assign(&mut app, 2, "School");
    app.press(&["Line 1 is a heading", "陳一"]);
    assert_eq!(app.resumed().table(LIST), app.table(LIST));
    assert_eq!(add(&mut app), ["姓名/組別", "李二/高級"]);
}

#[test]
fn a_list_that_can_be_read_in_two_ways_says_so() {
    let mut app = checking("HO, Mei Ling\nMeyer, Jo");
    assert!(app.shows("Line 1: check where the name ends"));
    assign(&mut app, 1, "Name");
    assign(&mut app, 2, "Name");
    assert!(!app.shows("kind: Problem"));
    assert_eq!(add(&mut app), ["HO, Mei Ling/", "Meyer, Jo/"]);
}

#[test]
fn names_that_are_too_long_stop_the_list_and_repeats_are_pointed_out() {
    let school = "S".repeat(53);
    let lines =
        ["Name\tSchool", "ann", &"N".repeat(41), &format!("Eve\t{school}"), &format!("EVE\t{school}"), "\tLions"];
    let mut app = checking_for(&cup(), &(lines.join("\n") + "\nFay\t" + &"S".repeat(101)));
    let verdicts: Vec<_> = app.table(LIST).into_iter().map(|mut row| row.pop().unwrap()).collect();
    let right = [
        "Heading",
        "Already entered, as number 1",
        "A name has at most 40 characters.",
        "Player",
        "Same as line 4",
        "It has no name.",
        "A school or team has at most 100 characters.",
    ];
    assert_eq!(verdicts, right);
    assert!(app.shows("correct lines 3, 6, 7, or") && app.page().footer[0].command.is_none());
    app.press(&["Leave them out"]);
    assert!(app.command("Add 3 players").is_some(), "two players can have one name");
    assert!(app.shows("Lines 2, 5 repeat players"));
    app.press(&["Leave out the repeats"]);
    assert_eq!(add(&mut app), [format!("Eve/{school}")]);
}

#[test]
fn text_that_is_no_list_stays_in_its_field_with_the_cause() {
    for (list, cause) in [("", "no names"), ("Ann\n\"Bob\nCat", "Line 2 has a quotation mark")] {
        let field = checking(list).field(LIST);
        assert!(field.value == list && field.remark.unwrap().contains(cause), "{list}");
    }
    let app = checking(&"Ann\n".repeat(501));
    assert!(app.shows("room for 500 more") && app.page().footer[0].command.is_none());
}

#[test]
fn back_asks_before_it_discards_a_list() {
    let mut app = checking("Ann\nBob");
    app.act(Action::Back);
    app.act(Action::Back);
    app.press(&["Keep editing"]);
    assert_eq!(app.field(LIST).value, "Ann\nBob");
    app.press(&["Back", "Discard"]);
    assert_eq!(app.route(), "/events/77");
    app.press(&["Add players", "Back"]);
    assert_eq!(app.route(), "/events/77", "an empty field needs no question");
}

#[test]
fn the_choices_for_a_list_outlast_a_correction_of_its_text() {
    let mut app = checking("Name\tClass\tSchool\nAnn\t1A\tOak\nBbo\t2B\tElm\nAnn\t1A\tOak");
    assign(&mut app, 3, "Unused");
    assign(&mut app, 2, "School");
    assert!(app.shows("Line 4 repeats a player"));
    app.press(&["Leave out the repeat", "Bbo", "Back"]);
    app.type_in(LIST, "Name\tClass\tSchool\nCat\t3C\tAsh\nAnn\t1A\tOak\nBob\t2B\tElm\nAnn\t1A\tOak");
    app.press(&["Check the list"]);
    assert_eq!(add(&mut app), ["Cat/3C", "Ann/1A", "Bob/2B"]);
}

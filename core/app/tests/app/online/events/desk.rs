//! Making an event, and running it from its desk.

use gomoku_app::Action;
use gomoku_app::frame::Role;
use gomoku_events::{Entry, Event, Plan, Premise, Score, Step, System, Venue};
use gomoku_protocol::{Direction, Reply, Request};
use gomoku_rules::{Procedure, RuleSet, TimeControl};

use super::{ID, cup, desk, directions, drafted_cup, entry, open_with, result};
use crate::harness::{App, DAY_MS};

const RESULT_FIELD: &str = "Board and result";

fn selected_pane(app: &App) -> String {
    app.page().panes.into_iter().find(|pane| pane.selected).unwrap().title
}

#[test]
fn a_new_event_s_choices_and_name_outlast_a_restart() {
    let mut app = App::on_server("192.168.1.5:7878");
    app.visit("/events/new");
    app.press(&["In the app", "7", "Swap2", "10+5", "Create"]);
    assert_eq!(app.field("The event’s name").remark.unwrap(), "Enter a name.");
    app.type_in("The event’s name", "Spring Cup");
    let mut app = app.resumed();
    app.unlock();
    app.press(&["Create"]);
    let [Request::CreateEvent { plan, .. }] = &app.connect(None)[..] else { panic!("it asked for no event") };
    let wanted = Plan {
        venue: Venue::Online,
        rounds: 7,
        procedure: Procedure::Swap2,
        clock: Some(TimeControl::Game { minutes: 10, increment: 5 }),
        ..Plan::new("Spring Cup".into(), RuleSet::ExactFive)
    };
    assert_eq!(*plan, wanted);
}

#[test]
fn the_next_step_is_in_view_at_every_stage_with_the_pane_that_it_is_about() {
    let mut event = Event::new(Plan { rounds: 1, ..Plan::new("Cup".into(), RuleSet::Renju) });
    let check = |event: &Event, step: &str, pane: &str| {
        let app = App::at_event(&desk(event));
        let page = app.page();
        assert_eq!([page.footer.last().unwrap().label.as_str(), &selected_pane(&app)], [step, pane]);
        assert!(page.sections.is_empty(), "nothing takes room from the panes");
    };
    check(&event, "Add players", "Players");
    event.enter(["Ann", "Bob"].map(entry).into(), None).unwrap();
    check(&event, "Pair round 1", "Players");
    event.propose(event.pair().unwrap());
    check(&event, "Start round 1", "Round 1");
    event.take(Step::Start { round: 1 }, 0).unwrap();
    check(&event, "1 result to come", "Round 1");
    event.take(Step::Result { round: 1, board: 1, score: Score::Drawn }, 0).unwrap();
    check(&event, "Full table to print", "Standings");
}

#[test]
fn a_double_tap_on_start_records_no_result() {
    let mut event = drafted_cup();
    let mut app = App::at_event(&desk(&event));
    app.look();
    app.tap_after(0, "Start round 2");
    app.tap_after(1000, "Start");
    event.take(Step::Start { round: 2 }, 0).unwrap();
    app.serve(&desk(&event), &Reply::Done);
    app.model.present();
    app.tap_after(160, "1–0");
    assert_eq!(directions(app.sent()), []);
    app.tap_after(400, "1–0");
    assert_eq!(directions(app.sent()).len(), 1);
}

#[test]
fn a_typed_result_is_entered_and_read_back_and_the_standings_follow() {
    let mut app = App::at_event(&desk(&cup()));
    app.fill(RESULT_FIELD, "２ ０－１");
    app.fill(RESULT_FIELD, "1 ½");
    assert_eq!(directions(app.sent()), [result(2, Score::SecondWon), result(1, Score::Drawn)]);
    let field = app.field(RESULT_FIELD);
    assert_eq!([field.value, field.remark.unwrap()], ["", "Entered: Board 1 · Ann (1)  ½ : ½  Cat (3)"]);
    assert_eq!(app.page().footer[0].label, "Pair round 2");
    app.wait(200);
    assert_eq!(app.table("Standings")[0][..3], ["1", "Bob", "1"]);

    app.fill(RESULT_FIELD, "1 1-0");
    assert_eq!(app.frame().prompt.unwrap().title, "Change board 1’s result?");
}

#[test]
fn text_that_is_no_result_stays_with_a_complaint() {
    let mut app = App::at_event(&desk(&open_with(5)));
    let slips = [
        ("1-0", "number first"),
        ("2 1-", "After board 2"),
        ("9 1-0", "Round 1 has no board 9"),
        ("3 1-0", "is a bye"),
    ];
    for (text, complaint) in slips {
        app.fill(RESULT_FIELD, text);
        let field = app.field(RESULT_FIELD);
        assert!(field.is_wrong && field.value == text && field.remark.unwrap().contains(complaint), "{text}");
    }
    assert_eq!(directions(app.sent()), []);
    app.type_in(RESULT_FIELD, "2");
    assert!(!app.field(RESULT_FIELD).is_wrong);
}

#[test]
fn each_result_in_a_row_has_keys_of_its_own() {
    let mut app = App::at_event(&desk(&open_with(6)));
    for (board, key) in [(1, '1'), (2, '='), (3, '０')] {
        let choices: Vec<_> = app.choices(board).into_iter().filter(|choice| choice.keys.contains(key)).collect();
        let [choice] = &choices[..] else { panic!("{key} picks {choices:?}") };
        app.act(Action::Press { command: choice.command.clone() });
    }
    let results = [result(1, Score::FirstWon), result(2, Score::Drawn), result(3, Score::SecondWon)];
    assert_eq!(directions(app.sent()), results);
}

#[test]
fn a_forfeit_is_entered_from_its_board_and_shows_in_its_row() {
    let mut app = App::at_event(&desk(&cup()));
    app.press(&["Ann (1)", "Cat (3) absent"]);
    assert_eq!(directions(app.sent()), [result(1, Score::OnlyFirstCame)]);
    assert_eq!(app.result_on(1)[0], "+:−");
}

#[test]
fn two_players_of_a_draft_change_places_and_an_earlier_round_can_be_corrected() {
    let mut app = App::at_event(&desk(&drafted_cup()));
    let pick = |app: &mut App, board: usize| {
        let choice = app.choices(board).remove(0);
        app.act(Action::Press { command: choice.command });
        choice.label.parse().unwrap()
    };
    let one = pick(&mut app, 1);
    assert!(app.choices(1)[0].selected);
    let other = pick(&mut app, 2);
    assert_eq!(directions(app.sent()), [Direction::Step(Step::Exchange { round: 2, players: [other, one] })]);
    assert_eq!(app.choices(1)[0].label, other.to_string());

    app.visit("/events/77/at/1.0.0.0.0.0");
    app.choose(1, "½");
    app.press(&["Change it"]);
    assert_eq!(directions(app.sent()), [result(1, Score::Drawn)]);
    assert!(app.shows("Round 1") && app.command("Start round 2").is_none());
}

#[test]
fn a_name_and_a_school_are_saved_together() {
    let mut app = App::at_event(&desk(&cup()));
    app.press(&["Bob"]);
    app.type_in("Name", "");
    app.type_in("School or team", "培正");
    app.press(&["Save"]);
    assert!(app.field("Name").is_wrong && app.field("School or team").value == "培正");
    app.fill("Name", "Robert");
    let entry = Entry { name: "Robert".into(), team: "培正".into() };
    assert_eq!(directions(app.sent()), [Direction::Step(Step::Describe { player: 2, entry })]);
    assert_eq!(app.table("Players")[1][1], "Robert");
}

#[test]
fn the_largest_event_is_shown_a_page_at_a_time_and_comes_back_to_its_page() {
    let mut app = App::at_event(&desk(&open_with(500)));
    assert!(app.tables().iter().all(|table| table.rows.len() == 25));
    let frame = app.frame();
    let turns = frame.targets().into_iter().filter(|target| target.role == Role::Step).filter_map(|it| it.command);
    assert_eq!(turns.count(), 3, "each table leads to its next page, and to none before");
    app.press(&["Next page", "Teams"]);
    assert_eq!(app.sent(), [], "an organiser has the whole event");
    let app = app.resumed();
    assert_eq!(app.table("Players")[0][..2], ["26", "P26"]);
    assert_eq!(app.table("Teams").len(), 10);
}

#[test]
fn an_address_that_names_no_part_of_the_event_leads_to_its_desk() {
    for route in ["player/9", "board/1/3", "board/0/0", "add/check", "at/9.9.9.9.9.9"] {
        let mut app = App::at_event(&desk(&cup()));
        app.visit(&format!("/events/77/{route}"));
        assert!(["Cup", "Add players"].contains(&app.page().title.as_str()), "{route}");
    }
}

#[test]
fn a_result_can_be_cleared() {
    let mut event = cup();
    event.take(Step::Result { round: 1, board: 1, score: Score::Drawn }, 0).unwrap();
    let mut app = App::at_event(&desk(&event));
    app.press(&["Ann (1)", "No result yet", "Reopen"]);
    assert_eq!(app.result_on(1)[0], "");
    let reopen = Direction::Step(Step::Reopen { round: 1, board: 1 });
    assert_eq!(app.serve(&desk(&event), &Reply::Done), [(reopen, Some(Premise::Board(Some(Score::Drawn), None)))]);
}

#[test]
fn a_round_is_started_on_the_draft_that_was_checked_and_not_on_a_stale_one() {
    let mut event = drafted_cup();
    let checked = event.draft_premise();
    let mut app = App::at_event(&desk(&event));
    app.press(&["Start round 2"]);
    // Another organiser changes it while the question is open.
    event.take(Step::Exchange { round: 2, players: [1, 2] }, 0).unwrap();
    app.wait(3000);
    app.serve(&desk(&event), &Reply::Done);
    app.press(&["Start"]);
    assert_eq!(app.serve(&desk(&event), &Reply::Done), [(Direction::Step(Step::Start { round: 2 }), Some(checked))]);

    event.take(Step::Result { round: 1, board: 1, score: Score::Drawn }, 0).unwrap();
    let app = App::at_event(&desk(&event));
    assert!(app.shows("A result has changed") && app.command("Start round 2").is_none());
}

#[test]
fn a_draft_that_another_organiser_starts_becomes_its_round() {
    let mut event = drafted_cup();
    let mut app = App::at_event(&desk(&event));
    event.take(Step::Start { round: 2 }, 0).unwrap();
    app.hear(Reply::EventChanged { event: ID });
    app.wait(3000);
    app.serve(&desk(&event), &Reply::Done);
    assert!(app.shows("Round 2 of") && app.choices(1).len() == 3);
}

#[test]
fn a_round_robins_draft_offers_only_to_swap_colours() {
    let mut event = Event::new(Plan { system: System::RoundRobin, ..Plan::new("Cup".into(), RuleSet::Renju) });
    event.enter(["Ann", "Bob", "Cat"].map(entry).into(), None).unwrap();
    event.propose(event.pair().unwrap());
    let mut app = App::at_event(&desk(&event));
    assert!(!app.shows("two players") && app.shows("Ann (1)") && app.command("Ann (1)").is_none(), "she has the bye");
    app.act(Action::Press { command: app.board_row(1).command.unwrap() });
    let [Direction::Step(step)] = &directions(app.sent())[..] else { panic!("one tap is one step") };
    let before = event.draft.clone();
    event.take(step.clone(), 0).unwrap();
    assert_ne!(event.draft, before);
}

#[test]
fn the_organisers_code_is_asked_for_only_by_a_tap() {
    let mut app = App::at_event(&desk(&cup()));
    app.press(&["Organisers and settings"]);
    assert_eq!(app.sent(), []);
    app.press(&["Show the code"]);
    assert_eq!(app.sent(), [Request::OrganiserCode { event: ID }]);
    app.hear(Reply::OrganiserCode { code: "2345678923456789".parse().unwrap() });
    assert!(app.shows("2345-6789-2345-6789"));
}

#[test]
fn an_organiser_is_told_before_the_page_closes_even_without_a_connection() {
    let mut app = App::at_event(&desk(&cup()));
    app.press(&["Show and print"]);
    assert!(app.shows("Public until 24 Jan") && !app.restarted().shows("closes soon"));
    app.now += 25 * DAY_MS;
    assert!(app.restarted().shows("An event’s page closes soon"));
    app.act(Action::Back);
    assert!(app.shows("Its page closes on 24 Jan"));
    app.press(&["Make it public for 30 more days"]);
    assert_eq!(directions(app.sent()), [Direction::KeepPage]);
}

#[test]
fn the_standings_number_only_the_players_whose_names_clash() {
    let mut event = open_with(30);
    event.take(Step::Describe { player: 30, entry: entry("P1") }, 0).unwrap();
    let standings = App::at_event(&desk(&event)).table("Standings");
    assert_eq!([&standings[0][1], &standings[1][1]], ["P1 (1)", "P2"], "the other P1 is on the next page");
}

//! Events, as an organiser and a player see them.

use std::collections::BTreeMap;

use gomoku_app::frame::{Cue, Occasion};
use gomoku_app::{Action, Effect, File, Network};
use gomoku_events::{Entry, Event, Halves, Objection, Plan, Premise, Score, Step, System, Venue};
use gomoku_protocol::{
    Desk, Direction, Ending, EventBoard, EventView, Involvement, OwnBoard, OwnPart, Profile, Reason, Refusal, Reply,
    Request, Snapshot, State,
};
use gomoku_rules::RuleSet;

use super::game;
use crate::harness::{App, DAY_MS, NOW};

const ID: i64 = 77;
const EXPIRES: i64 = (NOW + 30 * DAY_MS) as i64;

fn entry(name: &str) -> Entry {
    Entry { name: name.into(), team: String::new() }
}

/// Its first round has started: Ann against Cat, and Dan against Bob.
fn cup() -> Event {
    let mut event = Event::new(Plan::new("Cup".into(), RuleSet::Renju));
    event.enter(["Ann", "Bob", "Cat", "Dan"].map(entry).into(), None).unwrap();
    event.propose(event.pair().unwrap());
    event.take(Step::Start { round: 1 }, 0).unwrap();
    event
}

fn public_view(event: &Event) -> EventView {
    EventView {
        id: ID,
        version: 1,
        address: "abc".into(),
        plan: event.plan.clone(),
        phase: event.phase(),
        round: event.rounds.len(),
        own: None,
        listed: Vec::new(),
        desk: None,
    }
}

fn desk(event: &Event) -> EventView {
    let desk = Desk { event: event.clone(), code: "K7M2QX".parse().unwrap(), expires: Some(EXPIRES) };
    EventView { desk: Some(desk), ..public_view(event) }
}

fn involvement(is_organiser: bool, call: Option<usize>) -> Involvement {
    let expires = is_organiser.then_some(EXPIRES);
    Involvement { event: ID, name: "Cup".into(), is_organiser, is_expected: !is_organiser, call, expires }
}

impl App {
    fn hear_of_event(&mut self, involvement: Involvement) {
        let profile = Profile { id: 3, name: "Ann".into(), standings: Vec::new(), blocked: 0 };
        self.hear(Reply::State(
            State {
                profile,
                online: 2,
                waiting: None,
                game: None,
                has_blocked_opponent: false,
                events: vec![involvement],
            }
            .into(),
        ));
    }

    fn at_event(view: &EventView) -> Self {
        let mut app = Self::on_server("192.168.1.5:7878");
        app.connect(None);
        app.hear_of_event(involvement(view.desk.is_some(), None));
        app.press(&["Events", "Cup"]);
        app.serve(view, &Reply::Done);
        app
    }

    /// Answers every question about the event with `view`, and all else with `answer`. Gives the directions.
    fn serve(&mut self, view: &EventView, answer: &Reply) -> Vec<(Direction, Option<Premise>)> {
        let mut directions = Vec::new();
        loop {
            let requests = self.sent();
            if requests.is_empty() {
                return directions;
            }
            for request in requests {
                let is_question = matches!(request, Request::Event { .. });
                self.hear(if is_question { Reply::Event(view.clone().into()) } else { answer.clone() });
                if let Request::Direct { direction, seen, .. } = request {
                    directions.push((direction, seen));
                }
            }
        }
    }

    fn shows(&self, text: &str) -> bool {
        format!("{:?}", self.frame().screen).contains(text)
    }
}

fn result(board: usize, score: Score) -> Direction {
    Direction::Step(Step::Result { round: 1, board, score })
}

fn directions(requests: Vec<Request>) -> Vec<Direction> {
    let direction = |request| if let Request::Direct { direction, .. } = request { Some(direction) } else { None };
    requests.into_iter().filter_map(direction).collect()
}

#[test]
fn results_that_are_tapped_with_the_server_away_outlast_a_restart_and_are_then_sent() {
    let mut app = App::at_event(&desk(&cup()));
    app.network(Network::Lost("refused".into()));
    app.press(&["Results", "1. Ann", "2. Bob"]);
    assert!(app.shows("Board 1 · 1 : 0 · Sending") && app.shows("Changes not sent yet: 2"));

    let mut app = app.restarted();
    app.unlock();
    assert!(app.shows("Changes not sent yet: 2"));
    assert!(app.effects.iter().any(|effect| matches!(effect, Effect::Connect(_))));
    assert_eq!(directions(app.connect(None)), [result(1, Score::FirstWon), result(2, Score::SecondWon)]);
    app.hear(Reply::Done);
    let mut app = app.restarted();
    app.unlock();
    assert_eq!(directions(app.connect(None)), [result(2, Score::SecondWon)]);
}

#[test]
fn a_result_is_saved_before_it_is_sent() {
    let mut app = App::at_event(&desk(&cup()));
    app.held = Some(Vec::new());
    app.press(&["Results", "1. Ann"]);
    assert_eq!(app.sent(), []);
    app.release_all();
    assert_eq!(directions(app.sent()), [result(1, Score::FirstWon)]);
}

#[test]
fn waiting_results_follow_their_server_to_a_new_address() {
    let frozen = include_bytes!("../../../../../tests/frozen/0.3.0/files/online-4.json");
    let mut app = App::over(BTreeMap::from([(File::Online, frozen.to_vec())]));
    app.unlock();
    app.act(Action::Open { link: "192.168.1.9:7878".into() });
    app.press(&["Connect"]);
    assert_eq!(directions(app.connect(None)), [result(1, Score::Drawn)]);
}

#[test]
fn a_result_can_be_cleared() {
    let mut event = cup();
    event.take(Step::Result { round: 1, board: 1, score: Score::Drawn }, 0).unwrap();
    let mut app = App::at_event(&desk(&event));
    app.press(&["Results", "No result yet", "Reopen"]);
    assert!(!app.shows("½ : ½"));
    let reopen = Direction::Step(Step::Reopen { round: 1, board: 1 });
    assert_eq!(app.serve(&desk(&event), &Reply::Done), [(reopen, Some(Premise::Board(Some(Score::Drawn), None)))]);
}

#[test]
fn a_result_that_another_organiser_overtook_is_marked_and_shows_theirs() {
    let mut event = cup();
    let mut app = App::at_event(&desk(&event));
    app.press(&["Results", "1. Ann"]);
    event.take(Step::Result { round: 1, board: 1, score: Score::Drawn }, 0).unwrap();
    let sent = app.serve(&desk(&event), &Refusal::from(Objection::ChangedMeanwhile).into());
    assert_eq!(sent, [(result(1, Score::FirstWon), Some(Premise::Result(None)))]);
    app.press(&["2. Bob"]);
    assert!(app.shows("Board 1 · ½ : ½ · yours was not saved"));
}

#[test]
fn a_round_is_started_on_the_draft_that_was_checked_and_not_on_a_stale_one() {
    let mut event = cup();
    for board in [1, 2] {
        event.take(Step::Result { round: 1, board, score: Score::FirstWon }, 0).unwrap();
    }
    event.propose(event.pair().unwrap());
    let checked = event.draft_premise();
    let mut app = App::at_event(&desk(&event));
    app.press(&["Check the pairings", "Start round 2"]);
    // Another organiser changes it while the question is open.
    event.take(Step::Exchange { round: 2, players: [1, 2] }, 0).unwrap();
    app.wait(3000);
    app.serve(&desk(&event), &Reply::Done);
    app.press(&["Start"]);
    assert_eq!(app.serve(&desk(&event), &Reply::Done), [(Direction::Step(Step::Start { round: 2 }), Some(checked))]);

    event.take(Step::Result { round: 1, board: 1, score: Score::Drawn }, 0).unwrap();
    let mut app = App::at_event(&desk(&event));
    app.press(&["Check the pairings"]);
    assert!(app.shows("A result has changed") && app.command("Start round 2").is_none());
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
    assert!(app.shows("Public until 24 Jan") && !app.restarted().shows("closes soon"));
    app.now += 25 * DAY_MS;
    assert!(app.restarted().shows("An event’s page closes soon"));
    app.wait(1);
    assert!(app.shows("Its page closes on 24 Jan"));
    app.press(&["Make it public for 30 more days"]);
    assert_eq!(directions(app.sent()), [Direction::KeepPage]);
}

#[test]
fn a_pasted_list_says_what_was_left_out_and_takes_a_long_schools_name() {
    let view = desk(&Event::new(Plan::new("Cup".into(), RuleSet::Renju)));
    let mut app = App::at_event(&view);
    app.press(&["Add players"]);
    let list = |school: &str| format!("姓名\t組別\t學校\n陳一\t初級\t{school}");
    app.submit("Add", &list(&"S".repeat(101)));
    assert!(app.shows("Line 2: A school or team has at most 100 characters"));
    let team = "S".repeat(53);
    app.submit("Add", &list(&team));
    let entries = vec![Entry { name: "陳一".into(), team }];
    assert_eq!(app.serve(&view, &Reply::Done), [(Direction::Step(Step::Add { entries }), None)]);
    assert!(app.shows("Columns: 組別."));
}

#[test]
fn a_listed_pupil_picks_their_own_name() {
    let view = EventView { listed: vec![(1, entry("Ann")), (2, entry("Bob"))], ..public_view(&cup()) };
    let mut app = App::at_event(&view);
    app.press(&["2. Bob"]);
    assert_eq!(directions(app.sent()), [Direction::Follow(Some(2))]);
}

fn pupil_at(board: Option<OwnBoard>) -> App {
    let own = OwnPart {
        number: 2,
        entry: entry("Bob"),
        is_listed: false,
        is_out: false,
        has_been_paired: true,
        place: (1, 4),
        points: Halves(2),
        board,
    };
    let mut view = EventView { own: Some(own), ..public_view(&cup()) };
    view.plan.venue = Venue::Online;
    App::at_event(&view)
}

#[test]
fn a_pupil_who_is_reading_the_standings_is_taken_to_their_game_and_one_who_is_elsewhere_is_alerted() {
    let attend = Request::Attend { event: ID, round: 2 };
    for is_reading in [true, false] {
        let mut app = pupil_at(None);
        if is_reading {
            app.press(&["Pairings, standings and games"]);
            assert_eq!(app.last_cue(), Cue::Browse { url: "http://192.168.1.5:7878/event/abc#player=2".into() });
        }
        app.act(Action::Visible { visible: false });
        assert!(!app.effects.iter().any(|effect| matches!(effect, Effect::Disconnect)));
        app.hear_of_event(involvement(false, Some(2)));
        assert_eq!(app.announcement().unwrap(), "Your game is waiting");
        assert!(format!("{:?}", app.frame().cues).contains(&format!("{:?}", Occasion::Alert)));
        assert_eq!(app.sent().contains(&attend), is_reading);
    }
}

#[test]
fn a_player_is_told_the_result_with_which_an_organiser_ended_their_game() {
    let place = EventBoard { id: ID, round: 1, board: 1, ruling: None };
    let mut app = App::in_game(Snapshot { event: Some(place), ..game(2, "h8 h9", 60_000) });
    let event = Some(EventBoard { ruling: Some(Score::SecondWon), ..place });
    let ending = Some(Ending { winner: None, reason: Reason::Void });
    app.hear(Reply::Game(Snapshot { event, ending, ..game(3, "h8 h9", 0) }.into()));
    assert_eq!(app.status().headline, "The organiser entered a result");
    assert!(app.shows("You score 0, and your opponent 1."));
}

/// It has been restarted with a result unsent, and is on its first screen.
fn with_unsent_result() -> App {
    let mut app = App::at_event(&desk(&cup()));
    app.network(Network::Lost("refused".into()));
    app.press(&["Results", "1. Ann"]);
    let mut app = app.restarted();
    app.unlock();
    app
}

#[test]
fn a_refused_result_is_named_and_kept_until_it_is_dismissed() {
    let causes = [
        (Objection::ChangedMeanwhile.into(), "somebody else has changed it"),
        (Refusal::UnknownEvent, "no longer in it"),
    ];
    for (reason, cause) in causes {
        let mut app = with_unsent_result();
        app.connect(None);
        app.hear(reason.into());
        let is_told = |app: &App| app.shows("Not saved in Cup") && app.shows("Round 1 · board 1 · 1 : 0");
        assert!(is_told(&app));

        let mut app = app.restarted();
        app.unlock();
        assert!(is_told(&app));
        app.press(&["Online"]);
        app.connect(None);
        assert!(is_told(&app));
        app.press(&["Events"]);
        assert!(is_told(&app) && app.shows(cause));
        app.hear_of_event(involvement(true, None));
        app.press(&["Cup"]);
        app.serve(&desk(&cup()), &Reply::Done);
        app.press(&["Results"]);
        assert_eq!(app.shows("yours was not saved"), reason != Refusal::UnknownEvent);
        app.press(&["Dismiss"]);
        assert!(!app.shows("Not saved") && !app.restarted().shows("Not saved"));
    }
}

#[test]
fn a_result_that_is_lost_with_the_account_is_named_too() {
    let mut app = with_unsent_result();
    app.open_socket_to(super::CLUB);
    app.hear(Refusal::UnknownAccount.into());
    let app = app.restarted();
    assert!(app.shows("Not saved in Cup") && app.shows("Round 1 · board 1 · 1 : 0"));
}

#[test]
fn a_stored_refusal_and_a_stored_event_are_shown() {
    let frozen = include_bytes!("../../../../../tests/frozen/0.3.0/files/online-4.json");
    let mut app = App::over(BTreeMap::from([(File::Online, frozen.to_vec())]));
    assert!(app.shows("Not saved in Cup") && app.shows("Round 1 · board 2 · 0 : 1"));
    app.press(&["Online", "Events", "Cup", "Results"]);
    assert!(app.shows("Board 1 · ½ : ½ · Sending") && app.shows("4. Dan"));
}

/// Its second round is a draft.
fn drafted_cup() -> Event {
    let mut event = cup();
    for board in [1, 2] {
        event.take(Step::Result { round: 1, board, score: Score::FirstWon }, 0).unwrap();
    }
    event.propose(event.pair().unwrap());
    event
}

#[test]
fn a_refused_start_leaves_the_changed_draft_in_view() {
    let mut event = drafted_cup();
    let mut app = App::at_event(&desk(&event));
    app.press(&["Check the pairings", "Start round 2", "Start"]);
    assert!(app.shows("Sending") && app.command("1. Ann").is_none());
    event.take(Step::Exchange { round: 2, players: [1, 2] }, 0).unwrap();
    app.serve(&desk(&event), &Refusal::from(Objection::ChangedMeanwhile).into());
    assert!(app.shows("Round 2, not started") && app.shows("Not saved in Cup"));

    app.press(&["Start round 2", "Start"]);
    let changed = event.draft_premise();
    event.take(Step::Start { round: 2 }, 0).unwrap();
    assert_eq!(app.serve(&desk(&event), &Reply::Done), [(Direction::Step(Step::Start { round: 2 }), Some(changed))]);
    assert!(app.shows("Round 2 of") && !app.shows("Not saved"));
}

#[test]
fn a_draft_that_another_organiser_starts_becomes_its_round() {
    let mut event = drafted_cup();
    let mut app = App::at_event(&desk(&event));
    app.press(&["Check the pairings"]);
    event.take(Step::Start { round: 2 }, 0).unwrap();
    app.wait(3000);
    app.serve(&desk(&event), &Reply::Done);
    assert!(app.shows("Round 2 of") && app.shows("Tap the winner"));
}

#[test]
fn a_round_robins_draft_offers_only_to_swap_colours() {
    let mut event = Event::new(Plan { system: System::RoundRobin, ..Plan::new("Cup".into(), RuleSet::Renju) });
    event.enter(["Ann", "Bob", "Cat"].map(entry).into(), None).unwrap();
    event.propose(event.pair().unwrap());
    let mut app = App::at_event(&desk(&event));
    app.press(&["Check the pairings"]);
    assert!(!app.shows("change places") && app.shows("1. Ann") && app.command("1. Ann").is_none(), "she has the bye");
    app.press(&["2. Bob"]);
    let [Direction::Step(step)] = &directions(app.sent())[..] else { panic!("one tap is one step") };
    let before = event.draft.clone();
    event.take(step.clone(), 0).unwrap();
    assert_ne!(event.draft, before);
}

#[test]
fn a_removed_player_is_called_that() {
    let mut event = cup();
    event.entrants[1].name.clear();
    let mut app = App::at_event(&desk(&event));
    app.press(&["Results"]);
    assert!(app.shows("2. A removed player"));

    let board = OwnBoard { round: 1, number: 1, opponent: Some(entry("")), opens: true, result: None };
    assert!(pupil_at(Some(board)).shows("Against A removed player"));

    let mut snapshot = game(2, "h8 h9", 60_000);
    snapshot.white.name.clear();
    assert!(App::in_game(snapshot).shows("A removed player"));
}

#[test]
fn a_pupil_is_told_their_result_in_words() {
    let results = [
        (Score::SecondWon, false, "Won", None),
        (Score::SecondWon, true, "Lost", None),
        (Score::Drawn, true, "Draw", None),
        (Score::OnlyFirstCame, true, "Won", Some("Your opponent was absent")),
        (Score::OnlyFirstCame, false, "Absent", Some("You were marked absent")),
        (Score::NeitherCame, true, "Absent", Some("You were both marked absent")),
    ];
    for (score, opens, word, absence) in results {
        let board = OwnBoard { round: 1, number: 1, opponent: Some(entry("Dan")), opens, result: Some(score) };
        let app = pupil_at(Some(board));
        assert!(app.shows(&format!("figure: {word:?}")), "{score:?}");
        assert_eq!(app.shows(absence.unwrap_or("absent")), absence.is_some(), "{score:?}");
    }
}

#[test]
fn an_organiser_still_has_the_boards_after_a_restart_with_the_server_away() {
    let mut app = App::at_event(&desk(&cup()));
    app.press(&["Results", "1. Ann"]);
    app.hear(Reply::Done);
    app.network(Network::Lost("refused".into()));
    let reopened = |app: &App| {
        let mut app = app.restarted();
        app.unlock();
        app.press(&["Online", "Events", "Cup", "Round 1 of 5"]);
        app
    };
    let mut app = reopened(&app);
    assert!(app.shows("Board 1 · 1 : 0"));
    app.press(&["2. Bob"]);
    let mut app = reopened(&app);
    assert!(app.shows("Board 2 · 0 : 1 · Sending"));

    // The server no longer lists the event, so the device keeps none of its players.
    assert_eq!(directions(app.connect(None)), [result(2, Score::SecondWon)]);
    assert!(!String::from_utf8_lossy(&app.disk[&File::Online]).contains("Ann"));
}

//! An event as its players see it.

use gomoku_app::frame::{Cue, Occasion, Tone};
use gomoku_app::{Action, Effect};
use gomoku_events::{Entry, Event, Halves, PageNumbers, Score, Step, Venue};
use gomoku_protocol::{Direction, Ending, EventBoard, EventView, OwnBoard, OwnPart, Reason, Reply, Request, Snapshot};

use super::super::game;
use super::{ID, cup, desk, directions, entry, involvement, open_with, public_view};
use crate::harness::App;

/// What the server sends to player 100.
fn with_tables(event: &Event, pages: PageNumbers) -> EventView {
    let standings = event.standings();
    let tables = event.tables(&standings, &event.team_totals(&standings), pages, Some(100));
    EventView { own: Some(OwnPart { number: 100, ..bob(None) }), tables: Some(tables), ..public_view(event) }
}

/// What the rows that are picked out say in their second column.
fn own_rows(app: &App) -> Vec<String> {
    let rows = app.tables().into_iter().flat_map(|table| table.rows);
    rows.filter(|row| row.highlighted).map(|row| row.cells[1].words().to_owned()).collect()
}

#[test]
fn a_player_sees_the_pairings_and_the_standings_with_their_own_rows_and_is_kept_up_to_date() {
    let mut event = open_with(500);
    let mut app = App::at_event(&with_tables(&event, PageNumbers::default()));
    assert_eq!(own_rows(&app), ["P350 (350)", "P100"]);
    assert_eq!(app.table("Standings").len(), 26);

    event.take(Step::Result { round: 1, board: 100, score: Score::SecondWon }, 0).unwrap();
    app.wait(60_000);
    assert_eq!(app.sent(), [], "nothing is asked until the server says that there is a change");
    app.hear(Reply::EventChanged { event: ID });
    app.serve(&with_tables(&event, PageNumbers::default()), &Reply::Done);
    assert_eq!(app.table("Standings")[0][..3], ["1", "P100", "1"]);
    assert_eq!(app.board_row(100).cells[2].words(), "0 : 1");

    app.press(&["Next page"]);
    let pages = PageNumbers { boards: 1, ..PageNumbers::default() };
    assert_eq!(app.sent(), [Request::Event { event: ID, known: None, pages: Some(pages), follow: true }]);
    app.hear(Reply::Event(with_tables(&event, pages).into()));
    assert_eq!(app.table("Boards")[0][0], "26");
}

#[test]
fn nobody_waits_for_a_round_after_the_last() {
    let finished =
        OwnBoard { round: 1, number: 2, opponent: Some(entry("Dan")), opens: false, result: Some(Score::Drawn) };
    for (rounds, headline) in [(2, "Waiting for round 2"), (1, "Waiting for the last results")] {
        let mut view = EventView { own: Some(bob(Some(finished.clone()))), ..public_view(&cup()) };
        view.plan.rounds = rounds;
        assert!(App::at_event(&view).shows(headline), "{headline}");
    }
}

#[test]
fn a_pupil_gives_their_name_and_school_with_one_button() {
    let own = OwnPart { has_been_paired: false, ..bob(None) };
    let mut app = App::at_event(&EventView { own: Some(own), round: 0, ..public_view(&cup()) });
    app.type_in("Name", "陳大文");
    app.type_in("School or team", " 培正 ");
    app.press(&["Save"]);
    let entry = Entry { name: "陳大文".into(), team: "培正".into() };
    assert_eq!(directions(app.sent()), [Direction::Step(Step::Describe { player: 2, entry })]);
    assert_eq!(app.field("School or team").remark.unwrap(), "Saved.");
}

#[test]
fn a_pupil_finds_their_name_in_a_long_list() {
    let event = open_with(500);
    let listed = event.numbered().map(|(number, entrant)| (number, entrant.entry())).collect();
    let mut app = App::at_event(&EventView { listed, ..public_view(&event) });
    app.type_in("Find your name", "p437");
    assert_eq!(app.table("Players"), [["437", "P437"]]);
}

#[test]
fn a_listed_pupil_picks_their_own_name() {
    let view = EventView { listed: vec![(1, entry("Ann")), (2, entry("Bob"))], ..public_view(&cup()) };
    let mut app = App::at_event(&view);
    app.press(&["Bob"]);
    assert_eq!(directions(app.sent()), [Direction::Follow(Some(2))]);
}

fn bob(board: Option<OwnBoard>) -> OwnPart {
    OwnPart {
        number: 2,
        entry: entry("Bob"),
        is_listed: false,
        is_out: false,
        has_been_paired: true,
        place: (1, 4),
        points: Halves(2),
        board,
    }
}

fn pupil_at(board: Option<OwnBoard>) -> App {
    let mut view = EventView { own: Some(bob(board)), ..public_view(&cup()) };
    view.plan.venue = Venue::Online;
    App::at_event(&view)
}

#[test]
fn a_pupil_who_is_reading_the_event_s_page_is_taken_to_their_game_and_one_who_is_elsewhere_is_alerted() {
    let attend = Request::Attend { event: ID, round: 2 };
    for is_reading in [true, false] {
        let mut app = pupil_at(None);
        if is_reading {
            app.press(&["Watch the games on the event’s page"]);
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
    assert_eq!(app.status().tone, Tone::Lost);
    assert!(app.shows("You score 0, and your opponent 1."));
}

#[test]
fn a_removed_player_is_called_that() {
    let mut event = cup();
    event.entrants[1].name.clear();
    let app = App::at_event(&desk(&event));
    assert!(app.shows("A removed player (2)"));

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
        assert_eq!(app.table("Your board")[0][1], word, "{score:?}");
        assert_eq!(app.shows(absence.unwrap_or("absent")), absence.is_some(), "{score:?}");
    }
}

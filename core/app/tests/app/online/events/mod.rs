//! Events, as an organiser and a player see them.

mod changes;
mod desk;
mod pupils;
mod rosters;
mod walk;

use gomoku_app::Action;
use gomoku_app::frame::{Alternative, Cell, DataRow};
use gomoku_events::{Entry, Event, Plan, Premise, Score, Step};
use gomoku_protocol::{Desk, Direction, EventView, Involvement, Reply, Request, State};
use gomoku_rules::RuleSet;

use super::state;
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
        tables: None,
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
        self.hear(Reply::State(State { events: vec![involvement], ..state(None) }.into()));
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

    /// The row of the round's table for the board with this number.
    fn board_row(&self, board: usize) -> DataRow {
        let table = self.tables().into_iter().find(|table| table.label == "Boards").expect("no boards are showing");
        table.rows.into_iter().find(|row| row.cells[0].words() == board.to_string()).unwrap()
    }

    /// The choices in a board's row.
    fn choices(&self, board: usize) -> Vec<Alternative> {
        let Cell::Choices { alternatives } = self.board_row(board).cells.remove(2) else { panic!("it has no choices") };
        alternatives
    }

    fn choose(&mut self, board: usize, label: &str) {
        let command = self.choices(board).into_iter().find(|choice| choice.label == label).unwrap().command;
        self.act(Action::Press { command });
    }

    /// The result that a board shows, and what its sign says.
    fn result_on(&self, board: usize) -> [String; 2] {
        let cells = self.board_row(board).cells;
        [cells[2].words().to_owned(), cells[4].words().to_owned()]
    }
}

fn result(board: usize, score: Score) -> Direction {
    Direction::Step(Step::Result { round: 1, board, score })
}

fn directions(requests: Vec<Request>) -> Vec<Direction> {
    let direction = |request| if let Request::Direct { direction, .. } = request { Some(direction) } else { None };
    requests.into_iter().filter_map(direction).collect()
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

/// Its first round has started. Its players are P1, P2 and so on, in ten schools.
fn open_with(players: usize) -> Event {
    let mut event = Event::new(Plan::new("Cup".into(), RuleSet::Renju));
    let entry = |number| Entry { name: format!("P{number}"), team: format!("School {}", number % 10) };
    event.enter((1..=players).map(entry).collect(), None).unwrap();
    event.propose(event.pair().unwrap());
    event.take(Step::Start { round: 1 }, 0).unwrap();
    event
}

//! Events on real boards: who may do what, what survives, and what is published.

use std::thread;
use std::time::Duration;

use gomoku_events::{Entry, Phase, Plan, Score, Step};
use gomoku_protocol::{Desk, Direction, EventView, Refusal, Reply, Request};
use gomoku_rules::RuleSet::ExactFive;
use serde_json::{Value, json};

use crate::harness::client::Client;
use crate::harness::database::Database;
use crate::harness::server::{Server, operate};

on_both!(
    only_organisers_direct_an_event_and_the_role_can_be_shared_and_taken_back,
    killing_the_server_at_any_moment_loses_no_result_and_pairs_no_round_twice,
    the_pages_and_files_keep_names_as_text_and_go_with_the_event,
);

/// A client at one event.
pub struct Member {
    pub client: Client,
    pub event: i64,
    ticket: u64,
}

pub fn plan() -> Plan {
    Plan::new("Spring Cup".into(), ExactFive)
}

impl Member {
    fn entering(server: &Server, who: &str, request: Request) -> Self {
        let mut client = Client::new(server, who);
        let Ok(Reply::Entered { event }) = client.ask(request) else { panic!("{who} did not get in") };
        Self { client, event, ticket: 0 }
    }

    pub fn organiser(server: &Server, plan: Plan) -> Self {
        Self::entering(server, "teacher", Request::CreateEvent { ticket: 1, plan })
    }

    pub fn player(&mut self, server: &Server, who: &str) -> Self {
        Self::entering(server, who, Request::Join { code: self.desk().code, after: None })
    }

    pub fn view(&mut self) -> EventView {
        match self.client.ask(Request::Event { event: self.event, known: None }) {
            Ok(Reply::Event(view)) => *view,
            other => panic!("{other:?}"),
        }
    }

    pub fn desk(&mut self) -> Desk {
        self.view().desk.unwrap()
    }

    fn direct(&mut self, direction: Direction) -> Result<Reply, Refusal> {
        self.ticket += 1;
        self.client.ask(Request::Direct { event: self.event, ticket: self.ticket, direction })
    }

    fn step(&mut self, step: Step) -> Result<Reply, Refusal> {
        self.direct(Direction::Step(step))
    }

    pub fn start(&mut self, round: usize) {
        self.direct(Direction::Pair(round)).unwrap();
        self.step(Step::Start { round }).unwrap();
    }
}

fn adding(names: &[&str]) -> Step {
    Step::Add { entries: names.iter().map(|&name| Entry { name: name.into(), team: "培正".into() }).collect() }
}

pub fn published(server: &Server, address: &str) -> Value {
    serde_json::from_str(server.get(&format!("/event/{address}.json")).split_once("\r\n\r\n").unwrap().1).unwrap()
}

fn only_organisers_direct_an_event_and_the_role_can_be_shared_and_taken_back(database: &Database) {
    let server = Server::start(database, "");
    let first = Member::organiser(&server, plan()).event;
    let mut teacher = Member::organiser(&server, plan());
    assert_eq!(teacher.event, first, "a request that is sent again makes no second");
    teacher.step(adding(&["Ann"])).unwrap();
    let mut pupil = teacher.player(&server, "pupil");
    let mut stranger = Member { client: Client::new(&server, "stranger"), event: teacher.event, ticket: 0 };

    let entry = Entry { name: "陳大文".into(), team: String::new() };
    let describe = |player| Step::Describe { player, entry: entry.clone() };
    pupil.step(describe(2)).unwrap();
    teacher.start(1);
    let steps = [
        adding(&["Bob"]),
        describe(1),
        describe(2),
        Step::Withdraw { player: 1, is_out: true },
        Step::Withdraw { player: 2, is_out: false },
        Step::Exchange { round: 2, players: [1, 2] },
        Step::Start { round: 2 },
        Step::Result { round: 1, board: 1, score: Score::SecondWon },
        Step::SetRounds { rounds: 1 },
    ];
    let before = teacher.desk();
    for direction in
        steps.map(Direction::Step).into_iter().chain([Direction::Pair(2), Direction::NewCode, Direction::Delete])
    {
        assert_eq!(pupil.direct(direction.clone()), Err(Refusal::NotOrganiser), "{direction:?}");
        assert_eq!(stranger.direct(direction), Err(Refusal::UnknownEvent));
    }
    assert_eq!((teacher.desk(), pupil.view().desk), (before.clone(), None));
    assert_eq!(pupil.view().own.unwrap().board.unwrap().opponent.unwrap().name, "Ann");

    assert!(operate(database, &["events"]).unwrap().contains(&before.organiser_code.to_string()));
    let mut helper = Member::entering(&server, "helper", Request::Organise { code: before.organiser_code });
    helper.step(Step::Result { round: 1, board: 1, score: Score::Drawn }).unwrap();
    helper.direct(Direction::NewCode).unwrap();
    assert_eq!(teacher.direct(Direction::Delete), Err(Refusal::UnknownEvent));
    assert_eq!(teacher.client.ask(Request::Organise { code: before.organiser_code }), Err(Refusal::UnknownCode));

    pupil.client.ask(Request::DeleteAccount).unwrap();
    let left = helper.desk().event.entrants.remove(1);
    assert_eq!((&*left.name, left.is_out), ("", true));
}

fn killing_the_server_at_any_moment_loses_no_result_and_pairs_no_round_twice(database: &Database) {
    let mut server = Server::start(database, "");
    let mut teacher = Member::organiser(&server, Plan { rounds: 3, ..plan() });
    let mut rng = fastrand::Rng::with_seed(1);
    let mut directions = vec![Direction::Step(adding(&["A", "B", "C", "D", "E"]))];
    for round in 1..=3 {
        let results = [(1, Score::FirstWon), (2, Score::FirstWon), (2, Score::Drawn)];
        let results = results.map(|(board, score)| Direction::Step(Step::Result { round, board, score }));
        directions.extend([Direction::Pair(round), Direction::Step(Step::Start { round })].into_iter().chain(results));
    }
    for (direction, ticket) in directions.into_iter().zip(1..) {
        let request = Request::Direct { event: teacher.event, ticket, direction };
        teacher.client.socket.write(&serde_json::to_string(&request).unwrap());
        thread::sleep(Duration::from_micros(rng.u64(..12_000)));
        drop(server);
        server = Server::start(database, "");
        teacher.client = Client::new(&server, "teacher");
        for _ in 0..2 {
            teacher.client.ask(request.clone()).unwrap();
        }
    }
    let event = teacher.desk().event;
    assert_eq!((event.entrants.len(), event.phase(), event.corrections.len()), (5, Phase::Finished, 3));
    let results: Vec<_> = event.rounds.iter().flatten().map(|board| board.result.unwrap()).collect();
    assert_eq!(results, [Score::FirstWon, Score::Drawn, Score::FirstWon].repeat(3));
}

fn the_pages_and_files_keep_names_as_text_and_go_with_the_event(database: &Database) {
    let server = Server::start(database, "");
    let mut teacher = Member::organiser(&server, Plan { name: "<i>Cup".into(), ..plan() });
    teacher.step(adding(&["<i>Ann", "=1+2", "007"])).unwrap();
    teacher.start(1);
    teacher.step(Step::Result { round: 1, board: 1, score: Score::Drawn }).unwrap();
    let address = teacher.view().address;
    let get = |suffix: &str| server.get(&format!("/event/{address}{suffix}"));
    for suffix in ["", "/1", "/pairings", "/slips", "/table"] {
        let page = get(suffix);
        assert!(page.contains("&lt;i&gt;Ann") && !page.contains("<i>") && page.contains("noindex"), "{suffix}: {page}");
    }
    let csv = get(".csv");
    for cells in ["\r\n\r\n\u{feff}Place,", "\r\n1,3,007\t,培正,Bye,1,1,", ",'=1+2,培正,1,0.5,0.5,"] {
        assert!(csv.contains(cells), "{cells:?} in {csv:?}");
    }
    let event = published(&server, &address);
    let boards: Vec<_> =
        (0..2).map(|at| ["first", "second", "result"].map(|key| &event["rounds"][0][at][key])).collect();
    assert_eq!(json!(boards), json!([[1, 2, 0.5], [3, null, 1.0]]));
    assert_eq!(json!([event["standings"][0]["player"], event["standings"][0]["points"]]), json!([3, 1.0]));

    for path in [teacher.event.to_string(), format!("{address}/2"), format!("{address}/0/0"), format!("{address}/1/1")]
    {
        assert!(server.get(&format!("/event/{path}")).starts_with("HTTP/1.1 404"), "{path}");
    }
    teacher.direct(Direction::Delete).unwrap();
    assert!(get(".json").starts_with("HTTP/1.1 404"));
    assert_eq!(
        (database.number("SELECT count(*) FROM events"), database.number("SELECT count(*) FROM members")),
        (0, 0)
    );
}

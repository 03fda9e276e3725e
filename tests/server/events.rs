//! Events on real boards: who may do what, what survives, and what is published.

use std::thread;
use std::time::Duration;

use gomoku_events::{Entry, Objection, PageNumbers, Phase, Plan, Premise, Score, Step, System};
use gomoku_protocol::{Desk, Direction, EventView, OrganiserCode, Refusal, Reply, Request};
use gomoku_rules::RuleSet::ExactFive;
use serde_json::{Value, json};

use crate::harness::client::Client;
use crate::harness::database::Database;
use crate::harness::server::{Server, eventually, operate};

on_both!(
    only_organisers_direct_an_event_and_the_role_can_be_shared_and_taken_back,
    killing_the_server_at_any_moment_loses_no_result_and_pairs_no_round_twice,
    the_pages_and_files_keep_names_as_text_and_go_with_the_event,
    a_listed_pupil_picks_their_name_and_can_change_nothing_of_it,
    two_organisers_cannot_overwrite_each_other_unawares,
    the_operators_commands_reach_events,
    a_page_expires_and_an_organiser_can_open_it_again,
    a_player_is_sent_the_pages_that_they_ask_for_while_the_event_is_public,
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
        match self.client.ask(Request::Event { event: self.event, known: None, pages: None, follow: false }) {
            Ok(Reply::Event(view)) => *view,
            other => panic!("{other:?}"),
        }
    }

    pub fn desk(&mut self) -> Desk {
        self.view().desk.unwrap()
    }

    fn code(&mut self) -> Result<OrganiserCode, Refusal> {
        match self.client.ask(Request::OrganiserCode { event: self.event })? {
            Reply::OrganiserCode { code } => Ok(code),
            other => panic!("{other:?}"),
        }
    }

    fn direct_on(&mut self, seen: Option<Premise>, direction: Direction) -> Result<Reply, Refusal> {
        self.ticket += 1;
        self.client.ask(Request::Direct { event: self.event, ticket: self.ticket, direction, seen })
    }

    pub fn direct(&mut self, direction: Direction) -> Result<Reply, Refusal> {
        self.direct_on(None, direction)
    }

    pub fn step(&mut self, step: Step) -> Result<Reply, Refusal> {
        self.direct(Direction::Step(step))
    }

    pub fn start(&mut self, round: usize) {
        self.direct(Direction::Pair(round)).unwrap();
        self.step(Step::Start { round }).unwrap();
    }
}

pub fn describe(player: u16, name: &str) -> Step {
    Step::Describe { player, entry: Entry { name: name.into(), team: String::new() } }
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

    let describe = |player| describe(player, "陳大文");
    pupil.direct(Direction::Enter).unwrap();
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
        Step::Reopen { round: 1, board: 1 },
        Step::SetRounds { rounds: 1 },
    ];
    let before = teacher.desk();
    for direction in steps.map(Direction::Step).into_iter().chain([
        Direction::Pair(2),
        Direction::NewCode,
        Direction::KeepPage,
        Direction::Delete,
    ]) {
        assert_eq!(pupil.direct(direction.clone()), Err(Refusal::NotOrganiser), "{direction:?}");
        assert_eq!(stranger.direct(direction), Err(Refusal::UnknownEvent));
    }
    assert_eq!((teacher.desk(), pupil.view().desk), (before.clone(), None));
    assert_eq!(pupil.view().own.unwrap().board.unwrap().opponent.unwrap().name, "Ann");

    let code = teacher.code().unwrap();
    assert_eq!([pupil.code(), stranger.code()], [Err(Refusal::NotOrganiser), Err(Refusal::UnknownEvent)]);
    assert!(!serde_json::to_string(&teacher.view()).unwrap().contains(&code.to_string()));
    assert!(operate(database, &["events"]).unwrap().contains(&code.to_string()));
    let mut helper = Member::entering(&server, "helper", Request::Organise { code });
    helper.step(Step::Result { round: 1, board: 1, score: Score::Drawn }).unwrap();
    helper.direct(Direction::NewCode).unwrap();
    assert_eq!(teacher.direct(Direction::Delete), Err(Refusal::UnknownEvent));
    assert_eq!(teacher.client.ask(Request::Organise { code }), Err(Refusal::UnknownCode));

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
        let request = Request::Direct { event: teacher.event, ticket, direction, seen: None };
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

fn a_listed_pupil_picks_their_name_and_can_change_nothing_of_it(database: &Database) {
    let server = Server::start(database, "");
    let mut teacher = Member::organiser(&server, plan());
    teacher.step(adding(&["Ann", "Bob"])).unwrap();
    let mut pupil = teacher.player(&server, "pupil");
    let names: Vec<_> = pupil.view().listed.into_iter().map(|(_, entry)| entry.name).collect();
    assert_eq!(names, ["Ann", "Bob"]);
    assert_eq!(pupil.direct(Direction::Follow(Some(3))), Err(Objection::OutOfDate.into()));
    pupil.direct(Direction::Follow(Some(2))).unwrap();
    for step in [describe(2, "Rude"), Step::Withdraw { player: 2, is_out: true }] {
        assert_eq!(pupil.step(step), Err(Refusal::NotOrganiser));
    }
    teacher.start(1);
    assert_eq!(pupil.view().own.unwrap().board.unwrap().opponent.unwrap().name, "Ann");
    pupil.client.ask(Request::DeleteAccount).unwrap();
    let entrants = teacher.desk().event.entrants;
    assert_eq!(entrants.iter().map(|it| (&*it.name, it.is_out)).collect::<Vec<_>>(), [("Ann", false), ("Bob", false)]);
}

fn a_player_is_sent_the_pages_that_they_ask_for_while_the_event_is_public(database: &Database) {
    let server = Server::start(database, "");
    let mut teacher = Member::organiser(&server, plan());
    teacher.step(adding(&["Ann"; 40])).unwrap();
    teacher.start(1);
    let mut pupil = teacher.player(&server, "pupil");
    pupil.direct(Direction::Follow(Some(2))).unwrap();
    assert_eq!(pupil.view().tables, None, "a client that names no pages is sent none");
    let mut tables = || {
        let pages = Some(PageNumbers { standings: 1, ..PageNumbers::default() });
        let request = Request::Event { event: pupil.event, known: None, pages, follow: false };
        let Ok(Reply::Event(view)) = pupil.client.ask(request) else { panic!("no event") };
        view.tables
    };
    let sent = tables().unwrap();
    let players: Vec<_> = sent.standings.rows.iter().map(|row| row.player.number).collect();
    assert_eq!(players, [2].into_iter().chain(26..=40).collect::<Vec<_>>());
    assert_eq!([sent.boards.rows.len(), sent.teams.total], [20, 1]);
    database.execute("UPDATE events SET expires = 1, version = version + 1");
    assert_eq!(tables(), None);
}

fn two_organisers_cannot_overwrite_each_other_unawares(database: &Database) {
    let server = Server::start(database, "");
    let mut teacher = Member::organiser(&server, plan());
    let mut helper = Member::entering(&server, "helper", Request::Organise { code: teacher.code().unwrap() });
    let conflict = Err(Objection::ChangedMeanwhile.into());
    teacher.step(adding(&["A", "B", "C", "D"])).unwrap();
    teacher.direct(Direction::Pair(1)).unwrap();
    let paired = Some(teacher.desk().event.draft_premise());
    let exchange = Direction::Step(Step::Exchange { round: 1, players: [1, 2] });
    teacher.direct_on(paired.clone(), exchange.clone()).unwrap();
    assert_eq!(helper.direct_on(paired.clone(), exchange), conflict);
    assert_eq!(helper.direct_on(paired.clone(), Direction::Pair(1)), conflict);

    let exchanged = Some(teacher.desk().event.draft_premise());
    let start = Direction::Step(Step::Start { round: 1 });
    for _ in 0..2 {
        // The second time, it is sent again with the same ticket.
        helper.ticket = 10;
        helper.direct_on(exchanged.clone(), Direction::Pair(1)).unwrap();
    }
    assert_eq!(teacher.direct_on(exchanged, start.clone()), conflict);
    teacher.direct_on(paired.clone(), start).unwrap();
    assert_eq!(helper.direct_on(paired, Direction::Pair(1)), conflict);

    let result = |score| Direction::Step(Step::Result { round: 1, board: 1, score });
    teacher.direct_on(Some(Premise::Result(None)), result(Score::Drawn)).unwrap();
    assert_eq!(helper.direct_on(Some(Premise::Result(None)), result(Score::FirstWon)), conflict);
    assert_eq!(helper.desk().event.rounds[0][0].result, Some(Score::Drawn));
}

fn the_operators_commands_reach_events(database: &Database) {
    let server = Server::start(database, "");
    let mut teacher = Member::organiser(&server, plan());
    let mut pupils = ["one", "two", "three"].map(|who| teacher.player(&server, who));
    for (number, pupil) in (1..).zip(&mut pupils) {
        pupil.step(describe(number, &format!("Rude {number}"))).unwrap();
    }
    let [banned, renamed, _] = pupils.each_ref().map(|pupil| pupil.client.id().to_string());
    operate(database, &["ban", &banned]).unwrap();
    operate(database, &["rename", &renamed, "Polite"]).unwrap();
    assert_eq!(pupils[1].step(describe(2, "Rude again")), Err(Refusal::NameFixed));
    let put_back = Step::Withdraw { player: 1, is_out: false };
    assert_eq!(teacher.step(put_back.clone()), Err(Objection::PlayerBanned.into()));
    teacher.start(1);
    let address = teacher.view().address;
    let names = || {
        published(&server, &address)["players"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["name"].clone())
            .collect::<Value>()
    };
    assert_eq!(names(), json!(["", "Polite", "Rude 3"]));
    assert!(!teacher.desk().event.has_been_paired(1));
    operate(database, &["unban", &banned]).unwrap();
    teacher.step(put_back).unwrap();
    assert_eq!(names()[0], "Rude 1");

    assert!(operate(database, &["delete-event", "nothing"]).unwrap_err().contains("no event has the page"));
    assert_eq!(operate(database, &["delete-event", &format!("/event/{address}")]).unwrap(), "Deleted Spring Cup.\n");
    assert!(server.get(&format!("/event/{address}.json")).starts_with("HTTP/1.1 404"));
    pupils[2].client.until(|client| client.state().events.is_empty());
}

fn a_page_expires_and_an_organiser_can_open_it_again(database: &Database) {
    const DAY_MS: i64 = 86_400_000;
    let mut server = Server::start(database, "");
    let mut teacher = Member::organiser(&server, plan());
    teacher.step(adding(&["Ann", "Bob"])).unwrap();
    let page = format!("/event/{}.json", teacher.view().address);
    let days_left = |teacher: &mut Member| {
        let made = database.number("SELECT made FROM events");
        teacher.desk().expires.map(|expires| (expires - made - 1) / DAY_MS)
    };
    assert_eq!(days_left(&mut teacher), Some(30));
    assert_eq!(teacher.desk().expires, teacher.client.state().events[0].expires);

    // As the migration leaves an event from an older database.
    drop(server);
    database.execute("UPDATE events SET expires = NULL");
    server = Server::start(database, "");
    teacher.client = Client::new(&server, "teacher");
    eventually("the old event had its whole time", || days_left(&mut teacher) >= Some(30));

    let expire = || database.execute("UPDATE events SET expires = 1, version = version + 1");
    expire();
    teacher.step(describe(1, "Anne")).unwrap();
    assert!(server.get(&page).starts_with("HTTP/1.1 404"));
    let code = teacher.desk().code;
    assert_eq!(Client::new(&server, "stranger").join(code), Err(Objection::EventOver.into()));
    teacher.direct(Direction::KeepPage).unwrap();
    assert!(server.get(&page).contains("Anne"));

    teacher.client.ask(Request::DeleteAccount).unwrap();
    drop(server);
    expire();
    let _server = Server::start(database, "");
    eventually("the event that nobody runs was deleted", || database.number("SELECT count(*) FROM events") == 0);
}

#[test]
fn a_round_robins_table_has_its_own_tie_breaks_and_is_sent_compressed_and_only_when_changed() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let mut teacher = Member::organiser(&server, Plan { system: System::RoundRobin, ..plan() });
    teacher.step(adding(&["陳大文"; 30])).unwrap();
    teacher.start(1);
    let path = format!("/event/{}", teacher.view().address);
    let page = server.get(&path);
    assert!(page.contains("Ties are broken by Sonneborn-Berger") && !page.contains("Buchholz"));
    let header =
        |response: &str, name: &str| response.lines().find_map(|line| line.strip_prefix(name)).unwrap().to_owned();
    let packed = server.http(&format!("HEAD {path}"), "Accept-Encoding: br, gzip\r\n", "");
    assert_eq!(header(&packed, "content-encoding: "), "gzip");
    assert!(header(&packed, "content-length: ").parse::<usize>().unwrap() < page.len() / 4);
    let known = format!("If-None-Match: {}\r\n", header(&page, "etag: "));
    let again = || server.http(&format!("GET {path}"), &known, "");
    assert!(again().starts_with("HTTP/1.1 304"));
    teacher.step(Step::Result { round: 1, board: 1, score: Score::Drawn }).unwrap();
    eventually("the new page was sent", || again().contains("½ : ½"));
}

#[test]
fn the_largest_event_fits_on_one_address_and_others_there_are_still_limited() {
    let database = Database::sqlite();
    let server = Server::start(&database, "");
    let mut teacher = Member::organiser(&server, plan());
    teacher.step(adding(&["Ann"])).unwrap();
    let join = Request::Join { code: teacher.desk().code, after: None };
    let mut pupils: Vec<Member> = Vec::new();
    for number in 0..Plan::MOST_PLAYERS {
        pupils.push(Member::entering(&server, &format!("pupil {number}"), join.clone()));
        if number % 100 == 99 {
            for member in pupils.iter_mut().chain([&mut teacher]) {
                member.client.ask(Request::Ping).unwrap();
            }
        }
    }
    let others: Vec<_> =
        (0..300).map_while(|at| Client::greet(server.address, &format!("other {at}"), true).ok()).collect();
    assert!((200..300).contains(&others.len()), "{}", others.len());
}

//! A seeded walk over an event's desk, which the walk of the whole app cannot reach without a server.

use std::collections::BTreeSet;

use gomoku_app::{Action, Network};

use super::{desk, open_with};
use crate::harness::App;

const LIST: &str = "姓名\t班別\t學校\n陳一\t1A\t甲校\nP1\t2B\tSchool 1";
const TEXTS: [&str; 5] = ["3 1-0", "14 ½", "", LIST, "Ann"];

/// What a restart has to bring back.
fn place(app: &App) -> impl PartialEq + std::fmt::Debug + use<> {
    let page = app.page();
    let selected = page.panes.iter().find(|pane| pane.selected).map(|pane| pane.id.clone());
    let typed: Vec<_> = app.fields().into_iter().map(|field| field.value).collect();
    let rows: Vec<_> = app.tables().into_iter().flat_map(|table| table.rows).map(|row| row.id).collect();
    (app.route(), page.title, selected, typed, rows)
}

fn take_a_step(app: &mut App, random: &mut fastrand::Rng) {
    // Rows far outnumber the other controls, so a kind of label is chosen first.
    let controls = app.controls();
    let kind_of = |label: &str| label.replace(char::is_numeric, "");
    let kinds: BTreeSet<_> = controls.iter().map(|(label, _)| kind_of(label)).collect();
    let kind = random.choice(kinds).unwrap();
    let alike: Vec<_> = controls.iter().filter(|(label, _)| kind_of(label) == kind).collect();
    match random.choice(app.fields()).filter(|_| random.bool()) {
        Some(field) => app.act(Action::Type { field: field.id, text: random.choice(TEXTS).unwrap().into() }),
        None => app.act(Action::Press { command: random.choice(alike).unwrap().1.clone() }),
    }
    if !app.route().starts_with("/events/77") {
        app.visit("/events/77");
    }
    app.wait(200);
}

#[test]
fn an_organiser_who_is_killed_at_any_step_comes_back_to_the_same_place() {
    let mut random = fastrand::Rng::with_seed(1);
    for page in ["", "/add/check", "/player/7", "/board/1/2", "/papers", "/settings"] {
        let route = format!("/events/77{page}");
        let mut app = App::at_event(&desk(&open_with(31)));
        app.network(Network::Lost("refused".into()));
        app.visit("/events/77/add");
        app.type_in("Names and schools", LIST);
        app.visit(&route);
        assert_eq!(app.route(), route);
        for step in 0..35 {
            assert_eq!(place(&app.resumed()), place(&app), "{step} steps from {route}");
            take_a_step(&mut app, &mut random);
        }
    }
}

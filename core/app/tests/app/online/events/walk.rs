//! A seeded walk over an event's desk, which the walk of the whole app cannot reach without a server.

use std::collections::BTreeSet;

use gomoku_app::{Action, Network};

use super::{desk, open_with};
use crate::harness::App;

const TEXTS: [&str; 5] = ["3 1-0", "14 ½", "", "姓名\t班別\t學校\n陳一\t1A\t甲校\nP1\t2B\tSchool 1", "Ann"];

/// What a restart has to bring back.
fn place(app: &App) -> impl PartialEq + std::fmt::Debug + use<> {
    let page = app.page();
    let selected = page.panes.iter().find(|pane| pane.selected).map(|pane| pane.id.clone());
    let typed: Vec<_> = app.fields().into_iter().map(|field| field.value).collect();
    let rows: Vec<_> = app.tables().into_iter().flat_map(|table| table.rows).map(|row| row.id).collect();
    (app.route(), page.title, selected, typed, rows)
}

#[test]
fn an_organiser_who_is_killed_at_any_step_comes_back_to_the_same_place() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut app = App::at_event(&desk(&open_with(31)));
    app.network(Network::Lost("refused".into()));
    let mut titles = BTreeSet::new();
    for step in 0..250 {
        // Rows far outnumber the other controls, so one label is chosen from each kind of label.
        let controls = app.controls();
        let kinds: BTreeSet<_> = controls.iter().map(|(label, _)| label.replace(char::is_numeric, "")).collect();
        let kind = random.choice(kinds).unwrap();
        let alike: Vec<_> = controls.iter().filter(|(label, _)| label.replace(char::is_numeric, "") == kind).collect();
        match random.choice(app.fields()).filter(|_| random.bool()) {
            Some(field) => app.act(Action::Type { field: field.id, text: random.choice(TEXTS).unwrap().into() }),
            None => app.act(Action::Press { command: random.choice(alike).unwrap().1.clone() }),
        }
        if !app.route().starts_with("/events/77") {
            app.visit("/events/77");
        }
        app.wait(200);
        assert_eq!(place(&app.resumed()), place(&app), "at step {step}");
        titles.insert(app.page().title);
    }
    for title in ["Cup", "Add players", "Check the list", "Show and print", "Organisers and settings"] {
        assert!(titles.contains(title), "{title} is not among {titles:?}");
    }
}

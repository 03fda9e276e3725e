//! A seeded walk through the app by a hurried player, who taps twice, goes back, and is killed and restarted at any step.

use std::collections::BTreeSet;

use fastrand::Rng;
use gomoku_app::frame::{Cell, FieldKind, PageRow, Role, Screen};
use gomoku_app::{Action, Command, Event, File, Frame, PlayerId};
use gomoku_engine::{Engine, Options};

use crate::harness::{App, BLACK_FIVE};

/// About the time between the two halves of a double tap.
const SECOND_TAP_MS: u64 = 160;
const TEXTS: [&str; 5] = ["陳大文", "5+3", "h8 i9", "two\nlines", " 19"];
const STARTS: [&str; 12] = [
    "/",
    "/learn",
    "/study",
    "/you",
    "/computer",
    "/tournament",
    "/openings",
    "/history",
    "/homework",
    "/database",
    "/events",
    "/review/exact-five/friend/moves-h8-a1-i8-a2-j8-a3-k8-a4-l8",
];

struct Walk {
    app: App,
    random: Rng,
    engine: Option<Engine>,
    /// What has been done, for the message of a failure.
    steps: Vec<String>,
}

/// A player with a finished game, an unfinished one, and a study that has a variation and a comment.
fn regular() -> App {
    let mut app = App::after(&["Same screen", "Start game"]);
    app.play(BLACK_FIVE);
    app.visit("/same-screen");
    app.press(&["Start game"]);
    app.play("h8 h9");
    app.import("Opening.sgf", "(;GM[4]SZ[15];B[hh];W[ig]C[Solid](;B[jf];W[gg])(;B[ii];W[gi]))");
    app.go_home();
    app
}

impl Walk {
    fn step(&mut self) {
        self.app.look();
        match self.random.u8(..20) {
            0..=9 => self.tap_twice(),
            10 | 11 => self.note_and_act("back", Action::Back),
            12..=14 => self.type_something(),
            _ => self.play(),
        }
        self.let_engine_answer();
        self.app.model.present();
        let frame = self.app.frame();
        self.check(focus_has_somewhere_to_go(&frame), "the focus has nowhere to go");
        self.check(ids_are_unique(&frame), "two things have one id");
        self.check(keeps_to_the_vocabulary(&frame), "the screen has more than a shell has room for");
        self.kill_and_restart();
    }

    fn check(&self, holds: bool, complaint: &str) {
        assert!(holds, "{complaint} at {} after {:?}", self.app.route(), self.steps);
    }

    fn note_and_act(&mut self, what: &str, action: Action) {
        self.steps.push(what.to_owned());
        self.app.act(action);
    }

    fn tap_twice(&mut self) {
        let before = self.app.frame();
        let Some((label, command)) = self.random.choice(self.app.controls()) else { return };
        self.note_and_act(&label, Action::Tap { command, held_ms: 60 });
        self.app.model.present();
        self.app.wait(SECOND_TAP_MS);
        // This brings the model's time up to date, so that only the taps can make a difference.
        self.app.send(Event::Woke);
        let after = self.app.model.present().unwrap();
        for (label, command) in new_controls(&before, &after).into_iter().take(8) {
            self.app.act(Action::Tap { command, held_ms: 60 });
            let is_unchanged = Frame { handled: after.handled, ..self.app.frame() } == after;
            self.check(is_unchanged, &format!("a second tap acted on {label}"));
        }
    }

    fn type_something(&mut self) {
        let Some(field) = self.random.choice(self.app.fields()) else { return self.tap_twice() };
        let text = self.random.choice(TEXTS).unwrap();
        let text = if field.kind == FieldKind::Prose { text } else { text.lines().next().unwrap() };
        self.note_and_act(&format!("{}={text}", field.id), Action::Type { field: field.id.clone(), text: text.into() });
        let shown = self.app.fields().into_iter().find(|each| each.id == field.id).map(|each| each.value);
        self.check(shown.as_deref() == Some(text), &format!("the field shows {shown:?}"));
    }

    /// Near one corner, so that games end.
    fn play(&mut self) {
        let Screen::Board { board } = self.app.frame().screen else { return self.tap_twice() };
        let point = &board.points[self.random.usize(..5) * 15 + self.random.usize(..5)];
        if let Some(command) = point.command.clone() {
            self.note_and_act(&point.label, Action::Press { command });
        }
    }

    /// Only the cheapest searches are made. The others are still running when the player goes on.
    fn let_engine_answer(&mut self) {
        let is_cheap = |app: &App| app.search.as_ref()?.turn().filter(|(_, level)| level.number() < 9).map(drop);
        if is_cheap(&self.app).is_some() {
            self.app.think_once(&mut self.engine);
        }
    }

    /// Every step is checked against a restart, and the walk goes on from one in eight of them.
    fn kill_and_restart(&mut self) {
        let resumed = self.app.resumed();
        let before = place(&self.app);
        let after = place(&resumed);
        self.check(before == after, &format!("a restart turns {before:?} into {after:?}"));
        if self.random.u8(..8) == 0 {
            self.steps.push("restart".to_owned());
            self.app = resumed;
        }
    }
}

/// The route, the title, the pane that shows, and the text of each field.
fn place(app: &App) -> (String, String, Option<String>, Vec<(String, String)>) {
    let frame = app.frame();
    let title = match &frame.screen {
        Screen::Board { board } => board.title.clone(),
        Screen::Rows { page } => page.title.clone(),
    };
    let pane = frame.screen.panes().iter().find(|pane| pane.selected).map(|pane| pane.id.clone());
    let fields = app.fields().into_iter().filter(|field| field.kind != FieldKind::Secret && !field.value.is_empty());
    (frame.place.route, title, pane, fields.map(|field| (field.id, field.value)).collect())
}

/// Those that were not under the finger when it first came down, or that meant something else.
fn new_controls(before: &Frame, after: &Frame) -> Vec<(String, Command)> {
    let is_same_screen = before.place.key == after.place.key;
    let earlier = before.targets();
    let mut found = Vec::new();
    for target in after.targets() {
        let Some(command) = target.command else { continue };
        let is_tab = after.tabs.iter().any(|tab| tab.control.id == target.id);
        let is_steady = matches!(target.role, Role::Step | Role::Confirm);
        let was_there = earlier.iter().any(|old| old.command == Some(command) || is_steady && old.id == target.id);
        if !(was_there && (is_same_screen || is_tab)) {
            found.push((target.label.to_owned(), command.clone()));
        }
    }
    found
}

/// The board and the title are always there to take it, unless a question or a menu covers them.
fn focus_has_somewhere_to_go(frame: &Frame) -> bool {
    if frame.focus.is_empty() {
        return frame.prompt.is_none() && frame.menu.is_none();
    }
    frame.targets().iter().any(|target| target.id == frame.focus && target.command.is_some())
}

fn ids_are_unique(frame: &Frame) -> bool {
    let mut ids: Vec<&str> = frame.screen.sections().map(|section| section.id.as_str()).collect();
    let targets = frame.targets();
    // The alternatives of one picker, or of one row, share its id and come together.
    ids.extend(targets.iter().map(|target| target.id));
    ids.dedup();
    ids.extend(frame.screen.rows().filter_map(|row| match row {
        PageRow::Field { field } => Some(field.id.as_str()),
        _ => None,
    }));
    ids.iter().collect::<BTreeSet<_>>().len() == ids.len()
}

fn keeps_to_the_vocabulary(frame: &Frame) -> bool {
    let has_room = match &frame.screen {
        Screen::Rows { page } => page.tools.len() <= 2 && page.footer.len() <= 3,
        Screen::Board { board } => {
            let mut panels = [&board.near].into_iter().chain(&board.far);
            board.tools.len() <= 3
                && panels.all(|panel| panel.controls.len() <= if panel.primary.is_some() { 3 } else { 5 })
        }
    };
    let is_well_formed = |row: &PageRow| {
        let PageRow::Table { table } = row else { return true };
        let is_short = |cell: &Cell| !matches!(cell, Cell::Choices { alternatives } if alternatives.len() > 4);
        table.rows.iter().all(|row| row.cells.len() == table.columns.len() && row.cells.iter().all(is_short))
    };
    has_room && frame.screen.rows().all(is_well_formed)
}

#[test]
fn a_restart_keeps_the_place_a_second_tap_does_nothing_new_and_the_focus_is_never_lost() {
    let seeds = std::env::var("GOMOKU_WALKS").map_or(30, |count| count.parse().unwrap());
    let regular = regular();
    let mut visited = BTreeSet::new();
    for seed in 0..seeds {
        let mut app = if seed % 3 == 2 { App::new() } else { regular.restarted() };
        let start = STARTS[seed as usize % STARTS.len()];
        app.visit(start);
        let engine = Some(Engine::with_options(Options { table_bytes: 1 << 18, ..Options::ONE_THREAD }));
        let mut walk = Walk { app, random: Rng::with_seed(seed), engine, steps: vec![format!("seed {seed}: {start}")] };
        for _ in 0..50 {
            visited.insert(walk.app.route().split('/').nth(1).unwrap().to_owned());
            walk.step();
        }
    }
    for part in ["game", "replay", "review", "lesson", "study", "settings", "players", "openings", "homework"] {
        assert!(visited.contains(part), "the walk never came to /{part}, only to {visited:?}");
    }
}

#[test]
fn so_it_is_among_slow_games_with_no_connection() {
    let online = include_bytes!("../../../../tests/frozen/0.3.0/files/online-4.json");
    let slow_games = include_bytes!("../../../../tests/frozen/0.3.0/files/correspondence-1.json");
    for (seed, start) in (0..).zip(["/online/slow", "/online/slow/21", "/online/slow/21/try/2", "/online/friends"]) {
        let mut app = App::over(
            [(File::Online(PlayerId::FIRST), online.to_vec()), (File::SlowGames(PlayerId::FIRST), slow_games.to_vec())]
                .into(),
        );
        app.visit(start);
        assert_eq!(app.route(), start);
        let mut walk = Walk { app, random: Rng::with_seed(seed), engine: None, steps: vec![start.to_owned()] };
        for _ in 0..25 {
            walk.step();
        }
    }
}

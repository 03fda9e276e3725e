//! What a player does: presses, types, goes to an address, and plays.

use std::sync::atomic::AtomicBool;

use gomoku_app::{Action, Event, Finding, TouchPhase};
use gomoku_coach::problems::Verdict;
use gomoku_engine::{Engine, Options};
use gomoku_rules::Point;

use super::{App, Search};

impl App {
    pub fn import(&mut self, name: &str, contents: &str) {
        self.act(Action::Import { name: name.into(), contents: contents.into() });
    }

    /// Replaces the text of the field with this label.
    pub fn type_in(&mut self, label: &str, text: &str) {
        self.act(Action::Type { field: self.field(label).id, text: text.into() });
    }

    /// Types in the field with this label, and presses Enter.
    pub fn fill(&mut self, label: &str, text: &str) {
        self.type_in(label, text);
        self.act(Action::Press { command: self.field(label).submit.expect("Enter does nothing") });
    }

    /// Fills the field whose Enter does what this button does.
    pub fn submit(&mut self, button: &str, text: &str) {
        let command = self.command(button).unwrap_or_else(|| panic!("no {button} among {:?}", self.controls()));
        let field = self.fields().into_iter().find(|field| field.submit.as_ref() == Some(&command));
        self.fill(&field.expect("no field has that button").label, text);
    }

    /// Goes straight to a screen, as its address in a browser does.
    pub fn visit(&mut self, route: &str) {
        self.act(Action::Reopen { route: route.into() });
    }

    pub fn go_home(&mut self) {
        while self.frame().back.is_some() {
            self.act(Action::Back);
        }
    }

    /// Where the screen has no such control, it looks in the screen's menu.
    pub fn press(&mut self, labels: &[&str]) {
        for label in labels {
            let controls = self.controls();
            if let (None, Some(more)) = (self.command(label), self.command("More")) {
                self.act(Action::Press { command: more });
            }
            let command = self.command(label).unwrap_or_else(|| panic!("no {label} among {controls:?}"));
            self.act(Action::Press { command });
        }
    }

    /// Shows the frame, and lets as much time pass as a player takes to read it.
    pub fn look(&mut self) {
        self.model.present();
        self.wait(1000);
        self.model.present();
    }

    /// Taps a control with a finger, this long after the last frame was shown, and shows the frame that follows.
    pub fn tap_after(&mut self, milliseconds: u64, label: &str) {
        self.wait(milliseconds);
        let command = self.command(label).unwrap_or_else(|| panic!("no {label} among {:?}", self.controls()));
        self.act(Action::Tap { command, held_ms: 0 });
        self.model.present();
    }

    /// A touch `right` pitches from the centre of a point.
    pub fn touch(&mut self, phase: TouchPhase, point: &str, right: f32) {
        let (point, grid): (Point, _) = (point.parse().unwrap(), self.board().diagram.grid);
        let (x, y) =
            (grid.xs[usize::from(point.column())] + right * grid.pitch, grid.ys[usize::from(14 - point.row())]);
        self.act(Action::Touch { phase, x, y });
    }

    pub fn tap(&mut self, point: &str) {
        self.touch(TouchPhase::Down, point, 0.0);
        self.touch(TouchPhase::Up, point, 0.0);
    }

    /// Solves it without a slip.
    pub fn solve(&mut self) {
        let mut point = self.problem().problem().unwrap().answer;
        let mut engine = Some(Engine::with_options(Options::ONE_THREAD));
        loop {
            self.play(&point.to_string());
            let Search { ticket, job } = self.search.take().unwrap();
            let finding = job.run(&mut engine, &AtomicBool::new(false), &mut drop).unwrap();
            self.send(Event::Finished(ticket, finding.clone()));
            let Finding::Judge(Verdict::Right { next, .. }) = finding else { break };
            point = next;
        }
        assert_eq!(self.status().headline, "Solved");
    }

    /// Makes each move for whoever has the turn: by two taps, or as the computer's answer.
    pub fn play(&mut self, moves: &str) {
        for next in moves.split_whitespace() {
            match self.search.take() {
                Some(search) => self.answer(search.ticket, next.parse().unwrap()),
                None if next == "pass" => self.press(&["Pass"]),
                None => (0..2).for_each(|_| self.tap(next)),
            }
        }
    }
}

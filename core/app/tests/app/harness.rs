use std::collections::{BTreeMap, VecDeque};

use gomoku_app::frame::{BoardScreen, Control, Cue, PageRow, Screen, Status};
use gomoku_app::{Action, Command, Device, Effect, Event, File, Frame, Model, Search, Shell, TouchPhase};
use gomoku_rules::Point;

pub const BLACK_FIVE: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

/// 25 December 2026, 07:04 UTC, and never moving.
pub const NOW: u64 = 1_798_182_240_000;

pub struct App {
    model: Model,
    pub disk: BTreeMap<File, Vec<u8>>,
    pub set_aside: Vec<Vec<u8>>,
    pub read_only: bool,
    /// Every effect so far.
    pub effects: Vec<Effect>,
    pub search: Option<Search>,
}

impl App {
    pub fn new() -> Self {
        Self::over(BTreeMap::new())
    }

    pub fn over(disk: BTreeMap<File, Vec<u8>>) -> Self {
        Self::on(Shell::Touch, disk, false)
    }

    pub fn on(shell: Shell, disk: BTreeMap<File, Vec<u8>>, read_only: bool) -> Self {
        let device = Device { locales: vec!["en-GB".into()], utc_offset_seconds: 8 * 3600 };
        let model = Model::new(shell, device, 7);
        let mut app = Self { model, disk, set_aside: Vec::new(), read_only, effects: Vec::new(), search: None };
        app.send(Event::Started);
        app
    }

    /// A new app that has pressed these in turn.
    pub fn after(labels: &[&str]) -> Self {
        let mut app = Self::new();
        app.press(labels);
        app
    }

    /// What would start if the process were killed now.
    pub fn restarted(&self) -> Self {
        Self::over(self.disk.clone())
    }

    pub fn send(&mut self, event: Event) {
        let mut events = VecDeque::from([event]);
        while let Some(event) = events.pop_front() {
            for effect in self.model.update(event) {
                self.effects.push(effect.clone());
                events.extend(self.perform(effect));
            }
        }
    }

    fn perform(&mut self, effect: Effect) -> Option<Event> {
        match effect {
            Effect::Load(file) => return Some(Event::Loaded(file, Ok(self.disk.get(&file).cloned()))),
            Effect::ListGames => {
                let ids = self.disk.keys().filter_map(|file| if let File::Game(id) = file { Some(*id) } else { None });
                return Some(Event::Listed(Ok(ids.collect())));
            }
            Effect::Save(file, contents) if self.read_only => {
                return Some(Event::NotSaved { file, contents, cause: "the disk is full".into() });
            }
            Effect::SetAside(file) if self.read_only => {
                return Some(Event::NotSetAside(file, "the disk is full".into()));
            }
            Effect::Save(file, contents) => drop(self.disk.insert(file, contents.into())),
            Effect::Delete(file) => drop(self.disk.remove(&file)),
            Effect::SetAside(file) => self.set_aside.extend(self.disk.remove(&file)),
            Effect::Search(search) => self.search = Some(*search),
            Effect::StopSearch => self.search = None,
            Effect::Connect(_) | Effect::Disconnect | Effect::Send(_) | Effect::Wake(_) => {}
        }
        None
    }

    pub fn act(&mut self, action: Action) {
        self.send(Event::Action { action, unix_ms: NOW });
    }

    pub fn frame(&self) -> Frame {
        self.model.view()
    }

    pub fn board(&self) -> BoardScreen {
        let Screen::Board { board } = self.frame().screen else { panic!("no board in {:?}", self.frame().place) };
        board
    }

    pub fn status(&self) -> Status {
        self.board().near.status
    }

    pub fn stones(&self) -> usize {
        self.board().diagram.stones.len()
    }

    pub fn seats(&self) -> Vec<String> {
        self.board().near.seats.into_iter().map(|seat| seat.spoken).collect()
    }

    pub fn notice(&self) -> String {
        self.frame().notice.map(|notice| notice.text).unwrap_or_default()
    }

    pub fn announcement(&self) -> Option<String> {
        self.frame()
            .cues
            .into_iter()
            .rev()
            .find_map(|each| if let Cue::Announce { text } = each.cue { Some(text) } else { None })
    }

    /// Every enabled control but the board's points, by label.
    pub fn controls(&self) -> Vec<(String, Command)> {
        let frame = self.frame();
        let mut found = Vec::new();
        let mut controls: Vec<Control> = Vec::new();
        match (frame.prompt, frame.screen) {
            (Some(prompt), _) => controls.extend([prompt.accept, prompt.decline]),
            (_, Screen::Home { home }) => {
                found.extend(home.resume.into_iter().chain(home.modes).map(|card| (card.title, card.command)));
                controls.extend(home.links);
            }
            (_, Screen::Board { board }) => {
                controls.extend(board.tools);
                for panel in [board.near].into_iter().chain(board.far) {
                    controls.extend(panel.controls.into_iter().chain(panel.primary));
                }
            }
            (_, Screen::Rows { page }) => {
                controls.extend(page.footer);
                for row in page.sections.into_iter().flat_map(|section| section.rows) {
                    match row {
                        PageRow::Segments { alternatives }
                        | PageRow::Choice { alternatives }
                        | PageRow::Scale { alternatives } => {
                            found.extend(alternatives.into_iter().map(|each| (each.label, each.command)));
                        }
                        PageRow::Toggle { label, command, .. } => found.push((label, command)),
                        PageRow::Link { card } => found.push((card.title, card.command)),
                        PageRow::Field { field } => controls.push(field.submit),
                        _ => {}
                    }
                }
            }
        }
        controls.extend(frame.back.into_iter().chain(frame.notice.map(|notice| notice.dismiss)));
        found.extend(controls.into_iter().filter_map(|control| Some((control.label, control.command?))));
        found
    }

    pub fn command(&self, label: &str) -> Option<Command> {
        self.controls().into_iter().find_map(|(each, command)| (each == label).then_some(command))
    }

    pub fn press(&mut self, labels: &[&str]) {
        for label in labels {
            let command = self.command(label).unwrap_or_else(|| panic!("no {label} among {:?}", self.controls()));
            self.act(Action::Press { command });
        }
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

    /// Makes each move for whoever has the turn: by two taps, or as the computer's answer.
    pub fn play(&mut self, moves: &str) {
        for next in moves.split_whitespace() {
            match self.search.take() {
                Some(search) => self.send(Event::Searched { id: search.id, choice: next.parse().unwrap() }),
                None if next == "pass" => self.press(&["Pass"]),
                None => (0..2).for_each(|_| self.tap(next)),
            }
        }
    }
}

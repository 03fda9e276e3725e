//! The model, with the test as its runtime: its disk, its jobs and its time.

mod acting;
mod files;
mod reading;
mod routine;

use std::collections::{BTreeMap, VecDeque};
use std::fmt::Debug;
use std::sync::atomic::AtomicBool;

use gomoku_app::frame::Spot;
use gomoku_app::{
    Action, Capability, Device, Effect, Event, File, Finding, Job, Model, Operation, Stored, Task, Ticket,
};
use gomoku_engine::{Engine, Level, Options};
use gomoku_rules::{Game, Move, Point};
use routine::Routine;
use serde::{Serialize, de::DeserializeOwned};

pub const BLACK_FIVE: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

pub const DAY_MS: u64 = 24 * 3600 * 1000;

/// 25 December 2026, 07:04 UTC.
pub const NOW: u64 = 1_798_182_240_000;

/// A job for the engine, which only the test answers.
#[derive(Debug, Clone)]
pub struct Search {
    pub ticket: Ticket,
    pub job: Job,
}

impl Search {
    /// The game and the level, if it is for the computer's move.
    pub fn turn(&self) -> Option<(&Game, Level)> {
        if let Task::Move(game, level) = &self.job.task { Some((game, *level)) } else { None }
    }
}

pub struct App {
    pub model: Model,
    pub disk: BTreeMap<File, Vec<u8>>,
    /// The file of the player's place. It is kept apart from the disk, and never held up, since every step changes it.
    pub place: Option<Vec<u8>>,
    pub set_aside: Vec<Vec<u8>>,
    pub read_only: bool,
    pub unreadable: Option<File>,
    /// The most bytes that the disk takes in a file.
    pub room: usize,
    /// While this is `Some`, storage's work and the work on records wait here for [`App::release`].
    pub held: Option<Vec<Effect>>,
    /// Every effect so far.
    pub effects: Vec<Effect>,
    pub search: Option<Search>,
    pub routine: Routine,
    pub now: u64,
    /// When the model last asked to be woken.
    alarm: Option<u64>,
}

impl App {
    pub fn new() -> Self {
        Self::over(BTreeMap::new())
    }

    pub fn over(disk: BTreeMap<File, Vec<u8>>) -> Self {
        Self::with(Capability::PHONE, |app| app.disk = disk)
    }

    /// One that is started once `prepare` has had it.
    pub fn with(capabilities: &[Capability], prepare: impl FnOnce(&mut Self)) -> Self {
        Self::seeded(7, capabilities, prepare)
    }

    /// Real devices differ in their randomness, and so do the runs of one.
    pub fn seeded(seed: u64, capabilities: &[Capability], prepare: impl FnOnce(&mut Self)) -> Self {
        let device = Device { locales: vec!["en-GB".into()], utc_offset_seconds: 8 * 3600 };
        let mut app = Self {
            model: Model::new(capabilities, &device, seed),
            disk: BTreeMap::new(),
            place: None,
            set_aside: Vec::new(),
            read_only: false,
            unreadable: None,
            room: usize::MAX,
            held: None,
            effects: Vec::new(),
            search: None,
            routine: Routine::default(),
            now: NOW,
            alarm: None,
        };
        prepare(&mut app);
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
        Self::with(Capability::PHONE, |app| {
            app.disk = self.disk.clone();
            app.place.clone_from(&self.place);
            app.now = self.now;
        })
    }

    pub fn send(&mut self, event: Event) {
        let mut events = VecDeque::from([event]);
        while let Some(event) = events.pop_front().or_else(|| self.routine.answer()) {
            self.routine.hear(&event);
            for effect in self.model.update(event, self.now) {
                if let Some(answer) = self.keep_place(&effect) {
                    events.push_back(answer);
                    continue;
                }
                if self.routine.takes(&effect) {
                    continue;
                }
                self.effects.push(effect.clone());
                match (&mut self.held, &effect) {
                    (Some(held), Effect::Store(..)) => held.push(effect),
                    (Some(held), Effect::Start(_, job)) if !job.needs_engine() => held.push(effect),
                    _ => events.extend(self.perform(effect)),
                }
            }
        }
    }

    fn keep_place(&mut self, effect: &Effect) -> Option<Event> {
        let Effect::Store(ticket, operation) = effect else { return None };
        let stored = match operation {
            Operation::Load(File::Place) => self.place.clone().map_or(Stored::Nothing, Stored::Contents),
            Operation::Save(File::Place, _) if self.read_only => {
                return Some(Event::Stored(*ticket, Err("the disk is full".into())));
            }
            Operation::Save(File::Place, contents) => {
                self.place = Some(contents.as_bytes().into());
                Stored::Nothing
            }
            _ => return None,
        };
        Some(Event::Stored(*ticket, Ok(stored)))
    }

    pub fn hold(&mut self) {
        self.held = Some(Vec::new());
    }

    pub fn held_count(&self) -> usize {
        self.held.as_ref().unwrap().len()
    }

    /// Does one of the things that are held, by its place among them.
    pub fn release(&mut self, index: usize) {
        let effect = self.held.as_mut().unwrap().remove(index);
        let answer = self.perform(effect).unwrap();
        self.send(answer);
    }

    /// Does all that is held, and all that follows from it, newest first.
    pub fn release_all(&mut self) {
        while let Some(last) = self.held.as_ref().unwrap().len().checked_sub(1) {
            self.release(last);
        }
    }

    fn perform(&mut self, effect: Effect) -> Option<Event> {
        match effect {
            Effect::Store(ticket, operation) => return Some(Event::Stored(ticket, self.store(operation))),
            Effect::Start(ticket, job) if job.needs_engine() => self.search = Some(Search { ticket, job: sent(&*job) }),
            Effect::Start(ticket, job) => {
                let job = sent_apart(*job, |job| job.task.attachment());
                let finding = job.run(&mut None, &AtomicBool::new(false), &mut drop)?;
                return Some(Event::Finished(ticket, sent_apart(finding, Finding::attachment)));
            }
            Effect::Stop(ticket) => drop(self.search.take_if(|search| search.ticket == ticket)),
            Effect::Wake(after) => self.alarm = Some(self.now + after.as_millis() as u64),
            Effect::Connect(_) | Effect::Disconnect | Effect::Send(_) => {}
        }
        None
    }

    fn store(&mut self, operation: Operation) -> Result<Stored, String> {
        match operation {
            Operation::Load(file) if self.unreadable == Some(file) => return Err("permission denied".into()),
            Operation::Load(file) => {
                return Ok(self.disk.get(&file).cloned().map_or(Stored::Nothing, Stored::Contents));
            }
            Operation::LoadGames(ids) => {
                let text = |file| {
                    let bytes = self.disk.get(&file).filter(|_| self.unreadable != Some(file))?;
                    String::from_utf8(bytes.clone()).ok()
                };
                return Ok(Stored::Games(ids.into_iter().map(|id| text(File::Game(id)).unwrap_or_default()).collect()));
            }
            Operation::List(kind) => {
                return Ok(Stored::Ids(self.disk.keys().filter_map(|file| file.id_on(kind)).collect()));
            }
            _ if self.read_only => return Err("the disk is full".into()),
            Operation::Save(_, contents) if contents.len() > self.room => return Err("the disk is full".into()),
            Operation::Save(file, contents) => drop(self.disk.insert(file, contents.as_bytes().into())),
            Operation::Delete(file) => drop(self.disk.remove(&file)),
            Operation::SetAside(file) => self.set_aside.extend(self.disk.remove(&file)),
        }
        Ok(Stored::Nothing)
    }

    /// All that storage has been asked so far.
    pub fn operations(&self) -> Vec<Operation> {
        let operation = |effect: &Effect| if let Effect::Store(_, it) = effect { Some(it.clone()) } else { None };
        self.effects.iter().filter_map(operation).collect()
    }

    pub fn act(&mut self, action: Action) {
        self.send(Event::Action(action));
    }

    /// Lets time pass, waking the model only when it has asked.
    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.now + milliseconds;
        while let Some(unix_ms) = self.alarm.take_if(|alarm| *alarm <= end) {
            self.now = unix_ms;
            self.send(Event::Woke);
        }
        self.now = end;
    }

    /// A wait that is under way lasts as long as it would have.
    pub fn set_clock(&mut self, unix_ms: u64) {
        self.alarm = self.alarm.map(|alarm| unix_ms + alarm.saturating_sub(self.now));
        self.now = unix_ms;
    }

    pub fn answer(&mut self, ticket: Ticket, choice: Move) {
        self.send(Event::Finished(ticket, Finding::Move(choice)));
    }

    /// Has the real engine do the job in hand.
    pub fn think_once(&mut self, engine: &mut Option<Engine>) {
        let Search { ticket, job } = self.search.take().expect("the engine has nothing to do");
        self.send(Event::Finished(ticket, sent(&job.run(engine, &AtomicBool::new(false), &mut drop).unwrap())));
    }

    /// Has it do every job until none is left.
    pub fn think(&mut self) {
        let mut engine = Some(Engine::with_options(Options::ONE_THREAD));
        for _ in 0..300 {
            if self.search.is_none() {
                return;
            }
            self.think_once(&mut engine);
        }
        panic!("the engine is never left to rest");
    }

    /// A new app that has gone straight to a screen.
    pub fn at(route: &str) -> Self {
        let mut app = Self::new();
        app.visit(route);
        app
    }

    /// What a phone would show if it were killed now and started again.
    pub fn resumed(&self) -> Self {
        let mut app = self.restarted();
        app.act(Action::Resume);
        app
    }
}

/// A value as it arrives in another worker. Every job and finding of every test goes through this.
pub fn sent<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> T {
    let arrived = serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap();
    assert_eq!(*value, arrived);
    arrived
}

/// As [`sent`], with its attachment going beside it.
fn sent_apart<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    mut value: T,
    attachment: fn(&mut T) -> Option<&mut Vec<u8>>,
) -> T {
    let bytes = attachment(&mut value).map(std::mem::take);
    let mut arrived = sent(&value);
    if let Some(place) = attachment(&mut arrived) {
        *place = bytes.unwrap();
    }
    arrived
}

/// The point at a spot of a whole board.
pub fn point_at(spot: Spot) -> Point {
    Point::new(spot.column as u8, 14 - spot.row as u8).unwrap()
}

/// Fails unless a file that was written again still holds every field that an older version of it had.
pub fn assert_keeps_fields(older: &[u8], newer: &[u8]) {
    let older: serde_json::Map<_, _> = serde_json::from_slice(older).unwrap();
    let newer: serde_json::Value = serde_json::from_slice(newer).unwrap();
    for (field, value) in older.iter().filter(|(field, _)| *field != "version") {
        assert_eq!(&newer[field], value, "{field} in {newer}");
    }
}

//! The loop that feeds the model events, carries out its effects and publishes its frames.

use std::collections::VecDeque;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};

use gomoku_app::{Action, Effect, Event, File, Model, Operation, Stored};
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, timeout_at};

use crate::jobs::Jobs;
use crate::link::{Link, Signal};
use crate::store::Store;
use crate::{Config, NewestFrame, crashed, lock, unix_ms};

#[derive(Debug)]
pub(crate) enum Message {
    Event(Event),
    /// With the time that it was dispatched.
    Action(Action, u64),
    Signal(Signal),
    Shutdown,
    #[cfg(test)]
    Panic,
}

pub(crate) struct Driver {
    model: Model,
    store: Store,
    jobs: Jobs,
    link: Link,
    /// The address of the server that was last dialled.
    pub dialled: Arc<Mutex<Option<String>>>,
    alarm: Option<Instant>,
    /// Storage's answers, which the model has to get even if it panics over an earlier one.
    answers: VecDeque<Event>,
}

impl Driver {
    pub fn new(config: Config, inbox: mpsc::UnboundedSender<Message>) -> io::Result<Self> {
        // A report that arrives after shutdown has nobody to tell.
        let signals = inbox.clone();
        let report = move |event| drop(inbox.send(Message::Event(event)));
        let report_file = report.clone();
        Ok(Self {
            model: Model::new(&config.capabilities, &config.device, config.seed),
            store: Store::open(config.data_dir, move |file, cause| {
                report_file(Event::NotFlushed(file, cause.to_string()));
            })?,
            jobs: Jobs::new(config.reply_delay, report)?,
            link: Link::new(config.patience, move |signal| drop(signals.send(Message::Signal(signal)))),
            dialled: Arc::default(),
            alarm: None,
            answers: VecDeque::new(),
        })
    }

    pub async fn run(mut self, mut messages: mpsc::UnboundedReceiver<Message>, frames: watch::Sender<NewestFrame>) {
        self.store.recover();
        let mut batch = vec![Message::Event(Event::Started)];
        let mut is_shutting_down = false;
        loop {
            for message in batch.drain(..) {
                match message {
                    Message::Action(..) if is_shutting_down => {}
                    Message::Action(action, unix_ms) => self.handle(Event::Action(action), unix_ms),
                    Message::Event(event) => self.handle(event, unix_ms()),
                    Message::Signal(signal) => {
                        self.link
                            .admit(signal)
                            .into_iter()
                            .for_each(|news| self.handle(Event::Network(news), unix_ms()));
                    }
                    Message::Shutdown => is_shutting_down = true,
                    #[cfg(test)]
                    Message::Panic => self.guarded(|_| panic!("a fault in the model")).unwrap_or(()),
                }
            }
            // A record that has been handed over is saved once it has been read.
            if is_shutting_down && !self.jobs.has_record_work() {
                return;
            }
            let view = |driver: &mut Self| driver.model.present();
            if let Some(frame) = self.guarded(view).or_else(|| self.guarded(view)).flatten() {
                frames.send_replace(Some(frame).into());
            }
            let arrivals = messages.recv_many(&mut batch, usize::MAX);
            let arrived = match self.alarm {
                Some(alarm) => timeout_at(alarm, arrivals).await.ok(),
                None => Some(arrivals.await),
            };
            match arrived {
                Some(0) => return,
                Some(_) => {}
                None => {
                    self.alarm = None;
                    batch.push(Message::Event(Event::Woke));
                }
            }
        }
    }

    fn handle(&mut self, event: Event, unix_ms: u64) {
        self.guarded(|driver| driver.update(event, unix_ms));
    }

    /// Runs `work`. If it panics, the model drops what it was doing and goes to the error screen.
    fn guarded<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        catch_unwind(AssertUnwindSafe(|| work(self)))
            .map_err(|panic| {
                // The model opens the error screen before it does anything else, so a second panic changes nothing.
                let _ = catch_unwind(AssertUnwindSafe(|| self.update(crashed(&*panic), unix_ms())));
            })
            .ok()
    }

    /// Gives the model an event, and then storage's answers until there are no more. Files are small, and going through
    /// them here means that no frame shows a move that has not been written.
    fn update(&mut self, event: Event, unix_ms: u64) {
        if let Event::Finished(ticket, _) = event {
            self.jobs.stop(ticket);
        }
        let mut next = Some(event);
        while let Some(event) = next {
            self.model.update(event, unix_ms).into_iter().for_each(|effect| self.perform(effect));
            next = self.answers.pop_front();
        }
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Store(ticket, operation) => {
                let result = self.use_store(operation).map_err(|cause| cause.to_string());
                self.answers.push_back(Event::Stored(ticket, result));
            }
            Effect::Start(ticket, job) => self.jobs.start(ticket, job),
            Effect::Stop(ticket) => self.jobs.stop(ticket),
            Effect::Connect(address) => {
                *lock(&self.dialled) = Some(address.to_string());
                self.link.connect(address);
            }
            Effect::Disconnect => self.link.disconnect(),
            Effect::Send(request) => self.link.send(request),
            Effect::Wake(after) => self.alarm = Some(Instant::now() + after),
        }
    }

    fn use_store(&self, operation: Operation) -> io::Result<Stored> {
        match operation {
            Operation::Load(file) => return Ok(self.store.load(file)?.map_or(Stored::Nothing, Stored::Contents)),
            Operation::LoadGames(ids) => {
                let text = |id| String::from_utf8(self.store.load(File::Game(id)).ok()??).ok();
                return Ok(Stored::Games(ids.into_iter().map(|id| text(id).unwrap_or_default()).collect()));
            }
            Operation::List(kind) => return self.store.list(kind).map(Stored::Ids),
            Operation::Save(File::Place, contents) => self.store.save_place(contents),
            Operation::Save(file, contents) => self.store.save(file, &contents)?,
            Operation::Delete(file) => self.store.delete(file)?,
            Operation::SetAside(file) => self.store.set_aside(file)?,
        }
        Ok(Stored::Nothing)
    }
}

#[cfg(test)]
mod tests {
    use gomoku_app::frame::Screen;
    use gomoku_app::{Capability, Device, Frame};

    use super::*;
    use crate::Runtime;

    #[test]
    fn a_panic_shows_an_error_screen_and_the_game_is_still_saved() {
        let dir = tempfile::tempdir().unwrap();
        let runtime = Runtime::start(Config::new(dir.path().into(), Capability::PHONE, Device::default())).unwrap();
        let executor = tokio::runtime::Builder::new_current_thread().build().unwrap();
        let next = || executor.block_on(runtime.next_frame()).unwrap();
        let press = |command| {
            let number = runtime.dispatch(Action::Press { command }).unwrap();
            std::iter::repeat_with(next).find(|frame| frame.handled >= number).unwrap()
        };
        let choose = |frame: Frame, label: &str| {
            press(frame.targets().iter().find(|target| target.label == label).unwrap().command.unwrap().clone())
        };
        let setup = choose(next(), "Same screen");
        let Screen::Board { board } = choose(setup, "Start game").screen else { panic!("no board") };
        press(board.points[0].command.clone().unwrap());

        runtime.inbox.send(Message::Panic).unwrap();

        let crashed = std::iter::repeat_with(next).find(|frame| matches!(frame.screen, Screen::Rows { .. })).unwrap();
        let Screen::Rows { page } = crashed.screen else { panic!("no error screen") };
        assert_eq!(page.title, "Something went wrong");
        assert!(format!("{page:?}").contains("a fault in the model"));
        let home = press(page.footer[0].command.clone().unwrap());
        let Screen::Board { board } = choose(home, "Continue").screen else { panic!("no board") };
        assert_eq!(board.points[0].label, "a15, Black, last move");
    }
}

//! The loop that feeds the model events, carries out its effects and publishes its frames.

use std::any::Any;
use std::collections::VecDeque;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};

use gomoku_app::{Effect, Event, Frame, Model};
use tokio::sync::{mpsc, watch};

use crate::Config;
use crate::player::Player;
use crate::store::Store;

#[derive(Debug)]
pub(crate) enum Message {
    Event(Event),
    Shutdown,
    #[cfg(test)]
    Panic,
}

pub(crate) struct Driver {
    model: Model,
    store: Store,
    player: Player,
}

impl Driver {
    pub fn new(config: Config, inbox: mpsc::UnboundedSender<Message>) -> io::Result<Self> {
        // A report that arrives after shutdown has nobody to tell.
        let report = move |event| drop(inbox.send(Message::Event(event)));
        let report_file = report.clone();
        Ok(Self {
            model: Model::new(config.shell, config.device, config.seed),
            store: Store::open(config.data_dir, move |file, cause| {
                report_file(Event::FileFailed(file, cause.to_string()))
            })?,
            player: Player::start(config.reply_delay, report)?,
        })
    }

    pub async fn run(mut self, mut messages: mpsc::UnboundedReceiver<Message>, frames: watch::Sender<Option<Frame>>) {
        self.store.recover();
        let mut batch = vec![Message::Event(Event::Started)];
        loop {
            for message in batch.drain(..) {
                match message {
                    Message::Event(event) => self.guarded(|driver| driver.settle(event)),
                    Message::Shutdown => return,
                    #[cfg(test)]
                    Message::Panic => self.guarded(|_| panic!("a fault in the model")),
                };
            }
            if let Some(frame) =
                self.guarded(|driver| driver.model.view()).or_else(|| self.guarded(|driver| driver.model.view()))
            {
                frames.send_replace(Some(frame));
            }
            if messages.recv_many(&mut batch, usize::MAX).await == 0 {
                return;
            }
        }
    }

    /// Runs `work`. If it panics, the model drops what it was doing and goes to the error screen.
    fn guarded<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        catch_unwind(AssertUnwindSafe(|| work(self)))
            .map_err(|panic| {
                // The model shows the error screen before it rereads anything, so a second panic changes nothing.
                let _ = catch_unwind(AssertUnwindSafe(|| self.settle(crashed(&*panic))));
            })
            .ok()
    }

    /// Handles an event and all that follows from it at once. Files are small, and going through
    /// them here means that no frame shows a move that has not been written.
    fn settle(&mut self, event: Event) {
        let mut events = VecDeque::from([event]);
        while let Some(event) = events.pop_front() {
            for effect in self.model.update(event) {
                events.extend(self.perform(effect));
            }
        }
    }

    fn perform(&mut self, effect: Effect) -> Option<Event> {
        let words = |cause: io::Error| cause.to_string();
        match effect {
            Effect::Load(file) => Some(Event::Loaded(file, self.store.load(file).map_err(words))),
            Effect::ListGames => Some(Event::Listed(self.store.list_games().map_err(words))),
            Effect::Save(file, contents) => {
                let cause = words(self.store.save(file, &contents).err()?);
                Some(Event::NotSaved { file, contents, cause })
            }
            Effect::Delete(file) => Some(Event::FileFailed(file, words(self.store.delete(file).err()?))),
            Effect::SetAside(file) => Some(Event::NotSetAside(file, words(self.store.set_aside(file).err()?))),
            Effect::Search(search) => {
                self.player.search(*search);
                None
            }
            Effect::StopSearch => {
                self.player.stop();
                None
            }
        }
    }
}

pub(crate) fn crashed(panic: &(dyn Any + Send)) -> Event {
    let text = panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref::<&str>().copied());
    Event::Crashed(text.unwrap_or("panic").to_owned())
}

#[cfg(test)]
mod tests {
    use gomoku_app::frame::Screen;
    use gomoku_app::{Action, Device, Shell};

    use super::*;
    use crate::Runtime;

    #[test]
    fn a_panic_shows_an_error_screen_and_the_game_is_still_saved() {
        let dir = tempfile::tempdir().unwrap();
        let runtime = Runtime::start(Config::new(dir.path().into(), Shell::Touch, Device::default())).unwrap();
        let executor = tokio::runtime::Builder::new_current_thread().build().unwrap();
        let next = || executor.block_on(runtime.next_frame()).unwrap().screen;
        let press = |command| {
            runtime.dispatch(Action::Press { command }).unwrap();
            next()
        };
        let Screen::Home { home } = next() else { panic!("not at home") };
        let Screen::Rows { page } = press(home.modes[1].command) else { panic!("no set-up page") };
        let Screen::Board { board } = press(page.footer[0].command.unwrap()) else { panic!("no board") };
        press(board.points[0].command.unwrap());

        runtime.inbox.send(Message::Panic).unwrap();

        let Screen::Rows { page } = next() else { panic!("no error screen") };
        assert_eq!(page.title, "Something went wrong");
        assert!(format!("{page:?}").contains("a fault in the model"));
        let Screen::Home { home } = press(page.footer[0].command.unwrap()) else { panic!("not at home") };
        let Screen::Board { board } = press(home.resume.unwrap().command) else { panic!("no board") };
        assert_eq!(board.points[0].label, "a15, Black, last move");
    }
}

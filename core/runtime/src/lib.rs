//! Runs the app's model and carries out its effects. The model, the computer player, the reading of
//! records and the flushing of files each have a thread, and all of them sleep until there is work.

mod dial;
mod driver;
mod identity_tls;
mod jobs;
mod link;
mod store;
mod turns;

use std::any::Any;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};

use driver::{Driver, Message};
use gomoku_app::{Action, Capability, Device, Event, Frame, Job, Reconnector};
use tokio::sync::{mpsc, watch};
pub use turns::{TurnNews, check_turns};

/// How to start the app.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Config {
    /// Where its files are. It is made when first needed.
    pub data_dir: PathBuf,
    /// What the shell can do.
    pub capabilities: Vec<Capability>,
    /// The system settings at the start.
    pub device: Device,
    /// The source of all randomness.
    pub seed: u64,
    /// The computer never answers sooner, so that its stone does not land together with the player's.
    pub reply_delay: Duration,
    /// How long a connection may be quiet before it is pinged, and a request unanswered before it is given up.
    pub patience: Duration,
}

impl Config {
    /// The settings that players get, with a fresh seed.
    pub fn new(data_dir: PathBuf, capabilities: &[Capability], device: Device) -> Self {
        Self {
            data_dir,
            capabilities: capabilities.to_vec(),
            device,
            seed: RandomState::new().hash_one(()),
            reply_delay: Job::USUAL_DELAY,
            patience: Reconnector::USUAL_PATIENCE,
        }
    }
}

/// Why the runtime cannot do as asked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The system refused a thread or a timer.
    #[error("the core could not start: {0}")]
    Start(#[from] io::Error),
    /// [`Runtime::shutdown`] has been called.
    #[error("the core has been shut down")]
    Stopped,
}

/// A frame is given out once, so it is taken out of its channel: a copy would cost hundreds of allocations a tap.
type NewestFrame = Mutex<Option<Frame>>;

/// The running app.
#[derive(Debug)]
pub struct Runtime {
    inbox: mpsc::UnboundedSender<Message>,
    dispatched: Mutex<u64>,
    dialled: Arc<Mutex<Option<String>>>,
    frames: tokio::sync::Mutex<watch::Receiver<NewestFrame>>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

impl Runtime {
    /// Starts the threads and returns at once. The first frame follows when the files have been read.
    ///
    /// # Errors
    /// [`Error::Start`]. Trouble with files is shown in frames instead.
    pub fn start(config: Config) -> Result<Self, Error> {
        let (inbox, messages) = mpsc::unbounded_channel();
        let (publisher, frames) = watch::channel(NewestFrame::default());
        let executor = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let driver = Driver::new(config, inbox.clone())?;
        let dialled = driver.dialled.clone();
        let thread = thread::Builder::new().name("gomoku-model".into()).spawn(move || {
            executor.block_on(driver.run(messages, publisher));
            // A name lookup cannot be cancelled, and is not worth waiting for.
            executor.shutdown_background();
        })?;
        Ok(Self { inbox, dispatched: Mutex::new(0), dialled, frames: frames.into(), thread: Mutex::new(Some(thread)) })
    }

    /// The server that was last dialled, like `https://gomoku.example.org`. `None` until the player goes online.
    pub fn dialled_server(&self) -> Option<String> {
        lock(&self.dialled).clone()
    }

    /// Queues an action without blocking. Gives the [`Frame::handled`] of the first frame to reflect it.
    ///
    /// # Errors
    /// [`Error::Stopped`].
    pub fn dispatch(&self, action: Action) -> Result<u64, Error> {
        let unix_ms = unix_ms();
        let mut dispatched = lock(&self.dispatched);
        self.inbox.send(Message::Action(action, unix_ms)).map_err(|_| Error::Stopped)?;
        *dispatched += 1;
        Ok(*dispatched)
    }

    /// Waits for a frame newer than the last one given, and gives the newest. `None` after shutdown.
    /// Any executor can poll it.
    pub async fn next_frame(&self) -> Option<Frame> {
        let mut frames = self.frames.lock().await;
        frames.changed().await.ok()?;
        lock(&frames.borrow_and_update()).take()
    }

    /// Finishes the queued actions, flushes files, stops the threads and ends any wait for a frame.
    pub fn shutdown(&self) {
        let mut thread = lock(&self.thread);
        if let Some(thread) = thread.take() {
            // Either fails only if the thread has already ended, which is what is wanted.
            let _ = self.inbox.send(Message::Shutdown);
            let _ = thread.join();
        }
    }
}

impl Drop for Runtime {
    fn drop(&mut self) {
        self.shutdown();
    }
}

/// The event that tells the model of a panic.
fn crashed(panic: &(dyn Any + Send)) -> Event {
    let text = panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref::<&str>().copied());
    Event::Crashed(text.unwrap_or("panic").to_owned())
}

fn unix_ms() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

/// No lock here guards anything that a panic could leave half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

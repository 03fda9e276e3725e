//! What passes between the [`App`](crate::app::App) and the worker that it runs in.

use gomoku_app::{Action, Capability, Device, Ticket};
use serde::{Deserialize, Serialize};

/// How to start the app.
#[derive(Debug, Deserialize)]
pub struct Setup {
    pub capabilities: Vec<Capability>,
    pub device: Device,
    pub seed: u32,
    /// The address of the server that the app belongs to, if any.
    pub server: Option<String>,
    /// The address of the page, where homework links are to open.
    pub page: String,
}

/// Something that has happened.
#[derive(Debug, Deserialize)]
pub enum Input {
    Action(Action),
    Stored {
        ticket: Ticket,
        answer: Answer,
    },
    Advanced {
        ticket: Ticket,
        percent: u8,
    },
    /// It comes with the finding's attachment, if that has one.
    Finished {
        ticket: Ticket,
        finding: String,
    },
    /// The app has started, or [`Order::Wake`] has come due.
    Woke,
    Crashed(String),
    Socket(SocketNews),
}

/// From the socket that was last dialled, until it is hung up.
#[derive(Debug, Deserialize)]
pub enum SocketNews {
    Opened,
    Received(String),
    Closed(String),
    /// [`Order::WakeSocket`] has come due.
    Due,
}

/// What came of a [`FileOperation`].
#[derive(Debug, Deserialize)]
pub enum Answer {
    /// They come as an attachment.
    Contents,
    /// Empty for a file that is missing.
    Texts(Vec<String>),
    Names(Vec<String>),
    Nothing,
    Failed(String),
}

/// Something for the worker to do.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Store {
        ticket: Ticket,
        operation: FileOperation,
    },
    /// The answer is to come no sooner than the delay.
    Start {
        ticket: Ticket,
        job: String,
        needs_engine: bool,
        /// Its worker is kept afterwards, however much memory it has.
        leaves_state: bool,
        delay_ms: u32,
        /// The sink has been given bytes that go with the job.
        has_attachment: bool,
    },
    Stop(Ticket),
    /// After this many milliseconds, instead of any earlier order of the same kind.
    Wake(u32),
    WakeSocket(u32),
    Dial(String),
    Send(String),
    HangUp,
}

/// One of the app's storage operations, with files named as they are on a disk.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileOperation {
    Load(String),
    LoadMany(Vec<String>),
    /// The sink has been given the contents.
    Save(String),
    Delete(String),
    SetAside(String),
    List,
}

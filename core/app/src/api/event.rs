//! What passes between the model and whatever runs it.

use std::time::Duration;

use gomoku_protocol::{Address, PublicKey, Reply, Request};
use serde::{Deserialize, Serialize};

use super::{Action, File, Finding, Job, Operation, Stored};

/// Ties an answer to what was asked. No two are the same, and each save has a greater one than the save before.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Ticket(u64);

impl Ticket {
    /// Counts up, and gives the new ticket.
    pub(crate) const fn next(&mut self) -> Self {
        self.0 += 1;
        *self
    }
}

/// Something that the model has to react to. Errors arrive as the system's own words.
#[derive(Debug, Clone)]
pub enum Event {
    /// The first event.
    Started,
    /// From the shell.
    Action(Action),
    /// The answer to [`Effect::Store`]. Each has to get one, however late.
    Stored(Ticket, Result<Stored, String>),
    /// A file that was saved could not be flushed to the disk afterwards.
    NotFlushed(File, String),
    /// The job of an [`Effect::Start`] has done this percentage of its work.
    Advanced(Ticket, u8),
    /// The answer to [`Effect::Start`].
    Finished(Ticket, Finding),
    /// From the connection that [`Effect::Connect`] last asked for.
    Network(Network),
    /// The answer to [`Effect::Wake`].
    Woke,
    /// The model or a job panicked. The model gives up every job, and shows an error screen.
    Crashed(String),
}

/// What can happen to a connection.
#[derive(Debug, Clone)]
pub enum Network {
    /// A socket is open, and nothing has been sent on it.
    Opened,
    /// As [`Network::Opened`], over TLS in which the server has shown that it holds this identity key.
    OpenedWithKey(PublicKey),
    /// The server has said something.
    Received(Reply),
    /// The socket has closed or could not be opened, for this cause. Another will be tried.
    Lost(String),
}

/// Something that the model wants done.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    /// Have storage do something.
    Store(Ticket, Operation),
    /// Do a job away from the model's thread. Others may be running or waiting.
    Start(Ticket, Box<Job>),
    /// Give a job up. An answer that is already on its way does no harm.
    Stop(Ticket),
    /// Drop any connection, and keep one open to this server from now on.
    Connect(Address),
    /// Drop the connection.
    Disconnect,
    /// Send this on the socket that last opened, if it still is.
    Send(Request),
    /// Send [`Event::Woke`] after this long, instead of any that is due.
    Wake(Duration),
}
